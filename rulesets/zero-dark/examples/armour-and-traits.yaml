# Unless it says otherwise a hero is M4 F4 A3 D4, and a lone one faces Grunts 1-4, Elite 5 and Boss
# 6.

examples:
  upgrade_extra_m:
    name: +1 M lets a cautious move go 5"
    page: 39
    teams: [units: [{name: Ash, upgrades: +1 M}]]
    play: [do sneak Ash, "refuse 6, 0", "5, 0", r1]
    expect: cancelled

  upgrade_extra_f:
    name: +1 F twice shoots with six dice
    page: 39
    teams: [units: [{name: Ash, upgrades: [+1 F, +1 F]}]]
    play: [do shoot Ash, Grunt 1]
    expect: "'6d12' in working and not fits(named('Ash'), 'extra_f')"

  upgrade_extra_a:
    name: +1 A gives the fourth die that takes the node
    page: 39
    teams: [units: [{name: Ash, upgrades: +1 A}]]
    play: [do interact Ash, node, 2 2 3 3]
    expect: named('Ash').carrying

  upgrade_extra_d:
    name: +1 D makes a hero harder to hit in CQB
    page: 39
    teams: [units: [{name: Ash, upgrades: +1 D}]]
    play: [do fight Ash, Boss, r0, 8 1 7]
    expect: named('Ash').wounded == 1

  three_stat_points:
    name: A hero and its allies share three stat points
    page: 39
    teams: [units: [{name: Ash, upgrades: [+1 M, +1 A, {name: cp dog, upgrades: +1 D}]}]]
    expect: not fits(named('Ash'), 'extra_f')

  upgrade_no_armour:
    name: With no armour a jump has all four dice, and medium armour would cost two slots
    page: 39
    teams: [units: [{name: Ash, upgrades: no armour}]]
    play: [do jump Ash, low, 2 2 3 3]
    expect: "'clears it' in log and price(named('Ash'), 'medium_armour') == 2"

  upgrade_light_armour:
    name: AV 2 is free, and its second die saves a hit
    page: 39
    teams: [units: [{name: Ash, upgrades: light armour}]]
    play: [next, 2s, Grunt 1, Ash, "9", 8 10, 4 12, r1]
    expect: named('Ash').wounded == 0 and named('Ash').spent == 0

  upgrade_medium_armour:
    name: AV 3 adds 3 to the target, and three counter dice
    page: 39
    teams: [units: [{name: Ash, upgrades: medium armour}]]
    play: &shot_from_nine [next, 2s, Grunt 1, Ash, "9", r0, revise]
    expect: "'target 17' in working and 'against 3d12' in working"

  upgrade_heavy_armour:
    name: Heavy armour listed alone costs two slots
    page: 39
    teams: [units: [{name: Ash, upgrades: {name: heavy armour, AV: 5}}]]
    play: *shot_from_nine
    expect: "'target 19' in working and named('Ash').Cyl == 4 and named('Ash').spent == 2"

  upgrade_superheavy_armour:
    name: Superheavy armour cannot go prone
    page: 39
    teams: [units: [{name: Ash, upgrades: [medium armour, superheavy armour]}]]
    play: [next, 2s, Grunt 1, Ash, "9, cover=1", r0, r0]
    expect:
      - named('Ash').stressed and not named('Ash').prone
      - named('Ash').AV == 6 and named('Ash').Cyl == 5 and named('Ash').spent == 3

  upgrade_ablative:
    name: Ablative gives one more die against the first shot only
    page: 39
    teams: [units: [{name: Ash, upgrades: ablative}]]
    play:
      - next
      - 2s
      - Grunt 1
      - Ash
      - expect: "'against 2d12' in working"
      - "9"
      - r0
      - r1
      - next
      - 3s
      - Grunt 1
      - Ash
    expect: "'against 1d12' in working"

  upgrade_fractal_camouflage:
    name: Fractal camouflage adds 1 to the target
    page: 39
    teams: [units: [{name: Ash, upgrades: fractal camouflage}]]
    play: *shot_from_nine
    expect: "'target 16' in working"

  upgrade_athlete:
    name: An athlete needs no low test, 10 for a high one, and gains an inch across
    page: 48
    teams: [units: [{name: Ash, upgrades: athlete}]]
    play:
      - do jump Ash
      - low
      - expect: not question
      - do jump Ash!
      - high
      - 5 4 1
      - expect: "'clears it' in log"
      - do jump Ash!
      - across
      - "3"
      - r2
    expect: not question and '→ across' in log

  athlete_climbs_again:
    name: An athlete's test gives a second climb, and then bonus actions
    page: 48
    teams: [units: [{name: Ash, upgrades: athlete}]]
    play: [do climb Ash, "", take T, "3", 6 7 1, ""]
    expect: question == '1 bonus action'

  upgrade_courageous:
    name: The fifth die passes a stress test
    page: 48
    teams: [units: [{name: Ash, upgrades: courageous}]]
    play: [next, 2s, Grunt 1, Ash, "9", r0, 2 2 2 2 2]
    expect: not named('Ash').stressed and 'passed' in log

  upgrade_gun_fu:
    name: Two bonus shots kill two Grunts
    page: 48
    teams: [units: [{name: Ash, upgrades: gun-fu}]]
    play: [do sneak Ash, "2, 0", r3, Shoot, Grunt 1, "5", r2, Shoot, Grunt 2, "5", r2]
    expect: named('Ash').kills == 2

  upgrade_inhuman:
    name: No stress test follows a shot
    page: 48
    teams: [units: [{name: Ash, upgrades: inhuman}]]
    play: [next, 2s, Grunt 1, Ash, "9", r0]
    expect: not question and 'stress' not in log

  upgrade_second:
    name: The Second keeps the re-rolls until it falls too
    page: 48
    teams: [units: [{name: Ash, upgrades: leader}, {name: Bo, upgrades: second}, Cy]]
    play: [set Ash.wounded 3, {expect: team.rerolls == 4}, set Bo.wounded 3]
    expect: team.rerolls == 0 and not fits(named('Cy'), 'second')

  upgrade_stealthy:
    name: After a cautious move, every bonus action can be a move
    page: 48
    teams: [units: [{name: Ash, upgrades: stealthy}]]
    play: [do sneak Ash, "2, 0", r4, Move, Move, Move]
    expect: not question

  stunned_is_not_stealthy:
    name: A stunned hero has only the one
    page: 22
    teams: [units: [{name: Ash, upgrades: stealthy}]]
    play: [set Ash.stunned 1, do sneak Ash, "2, 0", r3, Move, refuse Move]
    expect: question == '1 bonus action'

  upgrade_vigilant:
    name: A vigilant hero on overwatch covers every direction
    page: 49
    teams: [units: [{name: Ash, upgrades: vigilant}, Bo]]
    play: [do watch Bo, {expect: "'180°' in reminders"}, do watch Ash!]
    expect: "'360°' in reminders"
