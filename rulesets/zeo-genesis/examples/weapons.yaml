# Lines of the weapon tables, read back from the attack form against Target 4+ and Armor 5.

examples:
  thaler_aimed:
    name: An aimed Thaler has 2 dice, Damage 9, -1 Target and -2 Armor
    page: 121
    teams: [{units: [{name: Gun, items: [thaler]}]}, &mark {units: [{name: Mark}]}]
    given: &start {set: {turn: force_a}}
    play: [do aimed_fire Gun]
    expect:
      - "'2d10' in working and 'target 3' in working"
      - "'against 3d10' in working and 'at 9+' in working"

  hounslow_in_melee:
    name: A Hounslow adds 1 die to Melee, with Damage 8 and -1 Armor, and shocks
    page: 121
    teams: [{units: [{name: Gun, items: [hounslow]}]}, *mark]
    given: *start
    play: [do fight Gun, Hounslow melee, "", 4 1 1, 7 7 7 7, "1"]
    expect: named('Mark').overloaded and named('Mark').defense_down == 0
