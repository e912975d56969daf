examples:
  initiative_red_against_blue:
    name: The book's initiative roll is 8D8 against 11D6
    page: 40
    teams:
      - name: Holders
        units:
          - {name: HQ, items: [{kind: officer, stats: {Leadership: 1}}]}
          - {name: Section, count: 5}
          - {kind: apc, count: 3}
          - {kind: command, stats: {Initiative: D8}}
      - name: Many
        units:
          - {name: Squad, count: 10}
          - {kind: apc, count: 6}
          - {kind: command, stats: {Initiative: D6}}
    given: &blue_first {set: {holder: blue}}
    play: [do end_phase, do end_phase, 8 8 8 8 8 8 8 1, refuse 7 6 6 6 6 6 6 6 1 1 1,
           6 6 6 6 6 6 6 6 1 1 1]
    expect: turn == 2 and holder == red

  space_walks_through_the_turn:
    name: Space visits each unit with initiative, then those who did not react, then a new turn
    page: 36
    mission: &fixed_initiative bugs-in-the-reactor
    teams: &two_each
      - units: [{name: Alpha}, {name: Bravo}]
      - units: [{name: Xray}, {name: Yankee}]
    play:
      - next
      - expect: active.name == 'Bravo'
      - next
      - expect: phase == 'end' and active.name == 'Xray'
      - next
      - next
    expect: turn == 2 and active.name == 'Alpha'

  a_tie_goes_to_initiative:
    name: A tied reaction test lets the active unit fire first, and the loser only replies
    page: 42
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do fire Alpha
      - Xray
      - ""
      - "6"
      - "6"
      - expect: question == 'Alpha fires at Xray'
      - ""
      - r0
      - expect: question == 'Xray fires at Alpha'
      - ""
      - r0
      - next
      - do move Bravo
      - refuse reacting=Xray
    expect: named('Xray').outpaced and named('Xray').shots == 1

  the_reactor_can_go_first:
    name: Running is -1 to react, and gives the firer a die
    page: 47
    mission: *fixed_initiative
    teams: *two_each
    play: [do move Alpha, "fast, reacting=Xray", "5", "5"]
    expect: question == 'Xray fires at Alpha' and '1 rapid target' in working

  moving_out_of_the_way:
    name: A unit that wins the test can move before the shot, at the cost of a die
    page: 42
    mission: *fixed_initiative
    teams: *two_each
    play: [do fire Alpha, Xray, evading, "2", "4", "", using=0]
    expect: named('Xray').moved and named('Xray').shots == 1 and not named('Xray').can_dodge

  overwatch_interrupts:
    name: Overwatch wins on its +1, and a pin ends the enemy's reaction
    page: 70
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do go_on_overwatch Bravo
      - do move Alpha
      - reacting=Xray, covering=Bravo
      - "5"
      - "6"
      - ""
      - r1
      - 1 1 1
      - expect: question == 'Xray fires at Bravo' and '3d6' in working
      - ""
      - r0
    expect: not question and named('Bravo').overwatch and named('Xray').pinned

  overwatch_is_lost_with_the_test:
    name: A unit on overwatch that loses its test falls off it, and fires last
    page: 71
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do go_on_overwatch Bravo
      - do move Alpha
      - reacting=Xray, covering=Bravo
      - "2"
      - "6"
      - "2"
      - "6"
      - expect: question == 'Xray fires at Alpha'
      - using=0
      - using=0
    expect: question == 'Bravo fires at Xray' and not named('Bravo').overwatch

  ambush:
    name: A D6 ambush reaches 12", and on a pass there is no reaction test
    page: 71
    mission: *fixed_initiative
    teams:
      - units: [{name: Patrol, stats: {Armour: 0}}]
      - units: [{name: Militia, stats: {TQ: D6, TL: 1}}]
    play:
      - set Militia.hidden yes
      - do move Patrol
      - reacting=Militia
      - expect: "'within 12' in question and named('Patrol').sight == 8"
      - "5"
    expect: question == 'Militia fires at Patrol' and '4d6 = 4 figures ·' in working

  spotting_must_beat_the_hider:
    name: A tie leaves a unit hidden, and on the Grid one success shows it to everyone
    page: 81
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, {name: Bravo}, {kind: command, stats: {Grid: 2}}]
      - units: [{name: Lurkers, upgrades: [Stealthy]}]
    play: [do look Alpha, "6", "5", {expect: "named('Lurkers').hidden"}, do look Bravo, "7", "5"]
    expect: not named('Lurkers').hidden

  leaderless_irregulars_hesitate:
    name: Irregulars with no leader lose their action on a failed check
    page: 166
    teams:
      - units: [{name: Band, kind: irregulars}]
      - units: [{name: Others, kind: irregulars}]
    given: *blue_first
    play: [do move Band, "3"]
    expect: named('Band').activated and not named('Band').moved and not question

  close_assault:
    name: A pin in close assault drops a D6 unit below D6, so it surrenders
    page: 83
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray, stats: {Morale: D6}}]
    play:
      - do assault Alpha
      - "4"
      - "4"
      - fire
      - expect: >-
          '4d8 = 4 figures + 1 optimum range − 1 being charged' in working
          and '1 charging' in working
      - ""
      - r0
      - r1
      - 1 1 6
    expect: >-
      named('Xray').fate == 'surrendered' and red.prisoners == 4 and named('Alpha').dependents == 4

  breaching:
    name: A 3 with gear and specialists breaches reinforced walls, and six defenders fire four dice
    page: 92
    mission: *fixed_initiative
    teams:
      - units: [{name: Legion, stats: {TQ: D10}, upgrades: [Breaching Gear, Breach Specialists]}]
      - units: [{name: Staff, stats: {Figures: 6}}]
    play: [do breach_wall Legion, walls=Reinforced, "3", Staff, "4", refuse flee, fire]
    expect:
      - "'[3] +1 = 4 → passed' in log"
      - "'4d8 = 6 figures − 2' in working and '3 breach' in working"

  reinforcements_and_hot_spots:
    name: A roll equal to the Insurgency Level brings help, and a neutralised hot spot loses it
    page: 171
    mission: insurgency
    play:
      - do neutralise Alpha
      - Hot spot 2
      - do end_phase
      - do end_phase
      - "3"
      - 1 3
      - "5"
      - "2"
      - 2 4
      - "6"
    expect:
      - count(red.force) == 4 and last(red.force).fit == 3 and last(red.force).main_gun.rpg
      - "'they are lost' in log and 'any hot spot' in reminders"
      - blue.points == 3 and holder == blue

  dispersing_a_mob:
    name: A mob leaves only on more than the Insurgency Level
    page: 160
    mission: *fixed_initiative
    options: {civilians: true}
    teams: *two_each
    play: [do disperse Alpha, "", "4", {expect: blue.mobs_dispersed == 0}, do disperse Bravo,
           Friendly, "4"]
    expect: blue.mobs_dispersed == 1

  splitting_a_unit:
    name: A gunner takes his weapon with him
    page: 53
    teams:
      - units: [{name: Alpha, stats: {TQ: D10}, items: [SAW]}]
    play: [do split Alpha, Trooper 1]
    expect: named('Alpha').fit == 3 and named('Alpha B').TQ == 10 and named('Alpha B').main_gun.saw

  odds_of_going_first:
    name: A reactor's 4 to 8 beats 3, 4, 5, 6 and 7 faces of a D8, which is 25 of 64 pairs
    page: 42
    mission: *fixed_initiative
    teams: *two_each
    play: [do fire Alpha, Xray]
    expect: "'Xray first 39%' in odds and 'Alpha first 61%' in odds"

  reacting_with_a_charge:
    name: A unit can react by charging, and its target then loses the shot that it declared
    page: 41
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do fire Alpha
      - Yankee
      - reacting=Xray, storming
      - "2"
      - "6"
      - expect: "'Xray steels itself' in question"
      - "4"
      - "3"
      - flee
      - expect: not question and named('Alpha').pinned and named('Xray').reacted
      - refuse do fire Alpha
    expect: not named('Alpha').has_fired and not named('Xray').can_dodge

  a_pin_stops_a_reacting_charge:
    name: A charger that loses the reaction test is shot first, and stays put if it is Pinned
    page: 42
    mission: *fixed_initiative
    teams: *two_each
    play: [do fire Alpha, Xray, storming, "6", "2", "", r1, 1 1 1]
    expect: not question and named('Xray').pinned and not named('Xray').moved

  overwatch_in_the_end_phase:
    name: Overwatch that loses its test still fires before it is fired on
    page: 71
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do go_on_overwatch Bravo
      - next
      - do move Xray
      - reacting=Bravo
      - "8"
      - "2"
      - expect: question == 'Bravo fires at Xray'
      - ""
      - r0
    expect: question == 'Xray fires at Bravo'

  no_dice_no_reaction:
    name: A gun with AT 1 that has gone Rapid has no Firepower left to return
    page: 62
    mission: *fixed_initiative
    teams:
      - units: [{name: Mule, kind: apc}]
      - units: [{name: Tiger, kind: tank}]
    play: [do move Mule, fast, next, do fire Tiger]
    expect: question == 'Tiger fires at Mule'

  space_passes_over_those_who_only_react:
    name: A unit that is tending a serious wound takes no action of its own
    page: 66
    mission: *fixed_initiative
    teams: *two_each
    play: [set Alpha.casualties 1, do end_phase, do end_phase, "2"]
    expect:
      - turn == 2 and active.name == 'Bravo'
      - "'Alpha: 1 seriously wounded' in reminders"

  mopping_up:
    name: The wounded of a beaten force can be captured before the points are counted
    page: 65
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray, stats: {Figures: 2}}]
    given: *blue_first
    play: [set Xray.casualties 2, next, Xray]
    expect: red.prisoners == 2 and red.points == 0 and winner_side == blue

  a_medic_comes_to_a_wreck:
    name: The crew of a wreck are on foot, so they can call for a medic
    page: 67
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha, items: [Medic]}, {name: Mule, kind: apc}]
      - units: [{name: Xray}]
    play: [set Mule.wrecked yes, set Mule.casualties 2, do end_phase, do end_phase, Alpha, "5", "5"]
    expect: named('Mule').fit == 2 and not named('Mule').wounded

  winning_overwatch_covers_a_friend_in_the_end_phase:
    name: Overwatch that wins fires before the declared shot, and a pin ends that shot
    page: 70
    mission: *fixed_initiative
    teams: *two_each
    play:
      - do go_on_overwatch Bravo
      - next
      - do fire Xray
      - Alpha
      - reacting=Alpha+Bravo
      - "6"
      - "2"
      - "2"
      - "6"
      - expect: question == 'Bravo fires at Xray'
      - ""
      - r1
      - 1 1 1
      - expect: question == 'Xray fires at Bravo'
      - using=0
    expect: question == 'Alpha fires at Xray'

  rifles_do_not_interrupt_a_tank:
    name: Small arms have no effect on a heavy vehicle, so overwatch is not offered against one
    page: 114
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, {name: Bravo}]
      - units: [{name: Tiger, kind: tank}]
    play: [do go_on_overwatch Bravo, do move Alpha, "refuse reacting=Tiger, covering=Bravo"]
    expect: "'Alpha moves' in question"

  a_pinned_mover_makes_for_cover:
    name: Infantry Pinned in the open use what is left of their move to reach cover
    page: 86
    mission: *fixed_initiative
    teams: *two_each
    play: [do move Alpha, reacting=Xray, "2", "6", "", r1, 1 1 1, using=0]
    expect: "'heads for cover' in reminders and 'stops where' not in reminders"
