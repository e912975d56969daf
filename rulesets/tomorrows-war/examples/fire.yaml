# Infantry fire. Each example starts with Blue holding the initiative.

examples:
  marines_against_rebels:
    name: The book's worked firefight is 8D10 against 6D8, for two casualties
    page: 63
    teams:
      - units:
          - {name: Marines, stats: {Figures: 5, TQ: D10, TL: 1}, items: [SAW, Grenade launcher]}
      - units: [&rebels {name: Rebels, stats: {Figures: 4, Armour: 0}}]
    given: &blue_first {set: {holder: blue}}
    play:
      - do fire Marines
      - reacting=none
      - expect: "'7d10' in working"
      - near, cover=solid
      - 10 9 7 5 4 3 1 1
      - 8 5 4 4 3 2
      - 4 4
    expect:
      - named('Rebels').casualties == 2 and named('Rebels').fit == 2
      - named('Marines').kills == 2 and not named('Rebels').pinned

  defence_is_limited_by_firepower:
    name: Eight figures facing five dice defend with five, and cover goes on after
    page: 57
    teams:
      - units: [&five {name: Rifles, stats: {Figures: 5, TL: 1}}]
      - units: [{name: Militia, stats: {Figures: 8, TQ: D6, Armour: 0}}]
    given: {set: {holder: blue, named('Militia').moved: 1, named('Militia').cover: "'solid'"}}
    play: [do fire Rifles, reacting=none]
    expect: "'against 6d6 = 5 figures + 1 cover' in working"

  cap_comes_before_penalties:
    name: Nineteen dice are cut to ten, and poor supplies make that nine
    page: 63
    teams:
      - units: [{name: Mob, stats: {Figures: 16, Supply: Poor, TL: 1}, items: [SAW, RPG]}]
      - units: [*rebels]
    given: *blue_first
    play: [do fire Mob, reacting=none]
    expect: "'9d8 = 16 figures + 3 support − 9 over the cap − 1 supplies' in working"

  light_support_and_optimum_range:
    name: Four figures and a SAW have five dice, and six in optimum range
    page: 62
    teams:
      - units: [{name: Mercs, stats: {TL: 1}, items: [SAW]}]
      - units: [*rebels]
    given: *blue_first
    play: [do fire Mercs, reacting=none, {expect: "'5d8' in working"}, near, "1 1 1 1 1 1",
           "1 1 1 1 1"]
    expect: named('Mercs').shots == 1 and named('Rebels').fit == 4

  support_weapons_double_optimum_range:
    name: Rifles are in optimum range to 8", and support weapons alone to 16"
    page: 61
    teams:
      - units: [{name: Section, stats: {TL: 1}, items: [SAW, Grenade launcher]}]
      - units: [*rebels]
    given: [*blue_first, {let: {team: "named('Section')"}}]
    play: [do fire Section, reacting=none, {expect: "'6d8' in working"}, "split, shooters=2, near",
           1 1 1 1 1]
    expect:
      - optimum(team, team.weapons, 4) == 8
      - optimum(team, team.weapons, 2) == 16

  supplies:
    name: Four riflemen have four, three or five dice, by their supplies
    page: 52
    teams:
      - units:
          - {name: Normal, stats: {TL: 1}}
          - {name: Poor, stats: {TL: 1, Supply: Poor}}
          - {name: Abundant, stats: {TL: 1, Supply: Abundant}}
      - units: [*rebels]
    given: *blue_first
    play:
      - do fire Normal
      - reacting=none
      - expect: "'4d8 = 4 figures ·' in working"
      - using=0
      - do fire Poor
      - reacting=none
      - expect: "'3d8 = 4 figures − 1 supplies' in working"
      - using=0
      - do fire Abundant
      - reacting=none
      - expect: "'5d8 = 4 figures + 1 supplies' in working"

  tech_level:
    name: An unarmoured target counts as TL1, so TL2 weapons gain a die
    page: 53
    teams:
      - units: [{name: Troops}]
      - units: [{name: Rebels, stats: {Armour: 0, TL: 3}}]
    given: *blue_first
    play: [do fire Troops, reacting=none]
    expect: >-
      '5d8 = 4 figures + 1 tech · target 4 · against 5' in working and '4 figures
      + 1 In Cover' in working

  weapon_team:
    name: Two figures with a light weapon have five dice as a Weapon Team
    page: 78
    teams:
      - units:
          - {name: Gunners, stats: {Figures: 2, TL: 1}, items: [SAW], upgrades: [Weapon Team]}
          - {name: Green, stats: {Figures: 2, TQ: D6}, items: [SAW], upgrades: [Weapon Team]}
      - units: [*rebels]
    given: *blue_first
    play: [do fire Gunners, reacting=none]
    expect: >-
      '5d8 = 2 figures + 1 support + 2 weapon team' in working and not named('Green').crack_team

  split_fire:
    name: A D8 team splits into two groups of three dice, and no more
    page: 63
    teams:
      - units: [{name: Guards, stats: {TL: 1}, items: [SAW, Grenade launcher]}]
      - units: [{name: Left, stats: {Armour: 0}}, {name: Right, stats: {Armour: 0}}]
    given: *blue_first
    play:
      - do fire Guards
      - Left
      - reacting=none
      - split, shooters=2, support=SAW
      - 1 1 1
      - 1 1 1 1
      - do fire Guards
      - Right
      - reacting=none
      - expect: "'3d8 = 2 figures + 1 support ·' in working"
      - ""
      - r0
      - refuse do fire Guards
    expect: named('Guards').shots == 1 and named('Guards').most_targets == 2

  mixed_quality:
    name: Under the optional rule, one veteran rolls his own dice
    page: 54
    options: {mixed_quality: true}
    teams:
      - units:
          - name: Section
            stats: {Figures: 5, TQ: D8, Morale: D10, TL: 1}
            items: [{name: Veteran, kind: figure, stats: {TQ: D10, Morale: D8}}]
      - units: [*rebels]
    given: *blue_first
    play:
      - do check_morale Section
      - refuse 10 10 10 10 9
      - 10 10 10 10 8
      - do fire Section
      - reacting=none
    expect: "'4d8+1d10' in working and named('Section').TQ == 8"

  an_even_split_takes_the_smaller_die:
    name: A merged unit uses the dice of most of its figures
    page: 54
    teams:
      - units:
          - {name: Pair, stats: {Figures: 2, TQ: D10}}
          - {name: Recruits, stats: {Figures: 2, TQ: D6}}
    play: [do merge Recruits!]
    expect: named('Pair').fit == 4 and named('Pair').TQ == 6 and count(blue.force) == 1

  night_without_optics:
    name: In the dark, six dice become five and 6" becomes 3"
    page: 80
    options: {night: true}
    teams:
      - units: [{name: Militia, stats: {Figures: 6, TQ: D6, TL: 1}, upgrades: [No Night Vision]}]
      - units: [*rebels]
    given: *blue_first
    play: [do fire Militia, reacting=none]
    expect: ["'5d6' in working", "optimum(named('Militia'), [], 6) == 3"]

  moved_support_weapons:
    name: After a move a medium weapon loses one die and a heavy two. After a run it is silent
    page: 61
    teams:
      - units:
          - {name: Medium, stats: {Figures: 3, TL: 1}, items: [RPG]}
          - {name: Heavy, stats: {Figures: 3, TL: 1}, items: [HMG], upgrades: [Weapon Team]}
      - units: [{name: Rebels, stats: {Armour: 0, Confidence: High}}]
    given: *blue_first
    play:
      - do move Medium
      - ""
      - do fire Medium
      - reacting=none
      - expect: "'4d8 = 3 figures + 2 support − 1 moved' in working"
      - using=0
      - do move Heavy
      - ""
      - do fire Heavy
      - reacting=none
      - expect: "'6d8 = 3 figures + 3 support + 2 weapon team − 2 moved' in working"
      - set Heavy.rapid yes
    expect: not named('Heavy').usable

  matching_is_the_best_possible:
    name: The 7 stops the 6 and the 5 stops the 5, so only the 8 hits
    page: 63
    teams:
      - units: [{name: Three, stats: {Figures: 3, TL: 1}}]
      - units: [*rebels]
    given: {set: {holder: blue, named('Rebels').moved: 1}}
    play: [do fire Three, reacting=none, "", 8 6 5, 7 5 4, 4 4 4]
    expect: named('Rebels').casualties == 1

  earlier_shots_and_least_defence:
    name: Twelve dice are cut to ten and lose two, and a lone charger still has one Defence die
    page: 62
    teams:
      - units: [{name: Platoon, stats: {Figures: 9, TL: 1}, items: [RPG]}]
      - units: [{name: Loner, stats: {Figures: 1, Armour: 0}}]
    given: {set: {holder: blue, named('Platoon').shots: 2}}
    play:
      - do fire Platoon
      - reacting=none
      - set Loner.charging yes
      - near
      - refuse 1 1 1 1 1 1 1
      - 1 1 1 1 1 1 1 4
      - refuse 4 4
      - "4"
    expect: named('Loner').fit == 1

  suppression_fire:
    name: Suppression costs two dice, and one 4 is enough to force a check
    page: 70
    teams:
      - units: [*five]
      - units: [*rebels]
    given: *blue_first
    play: [do fire Rifles, reacting=none, suppressing, 4 1 1, 8 8 8 8, 4 4 1 1]
    expect: named('Rebels').suppressed and named('Rebels').TQ == 6 and not named('Rebels').pinned

  heavy_fire_tests_morale_first:
    name: A heavy machine gun pins before it hits, and its casualty then forces a Pull Back
    page: 86
    teams:
      - units: [{name: Gun, stats: {Figures: 2, TL: 1}, items: [HMG]}]
      - units: [*rebels]
    given: *blue_first
    play: [do fire Gun, reacting=none, "", 1 1 4 4, 8 1 1 1 1, refuse 8 1 1 1 1, 6 1 1 1 1, 1 1 4]
    expect: named('Rebels').pulled_back and named('Rebels').casualties == 1

  flame_ignores_cover:
    name: A flamethrower meets only basic Defence, and a failed check is a Pull Back
    page: 77
    teams:
      - units: [{name: Pioneers, items: [Flamethrower]}]
      - units: [{name: Garrison, stats: {Armour: 2D}}]
    given: {set: {holder: blue, named('Garrison').cover: "'bunker'"}}
    play: [do fire Pioneers, reacting=none, using=Flamethrower, 1 1 1 1, 8 1 1 1 1 1, 1 1 1 1,
           4 4 4]
    expect: named('Garrison').pulled_back and first(named('Garrison').downed).burned

  advanced_weapons:
    name: A gauss gun adds a die, an energy gun strips one, and a laser lengthens optimum range
    page: 76
    teams:
      - units:
          - name: Section
            items:
              - {name: Gauss, stats: {AP: 2, Type: GWS}}
              - {name: Plasma, stats: {AP: 2, Type: EWS}}
              - {name: Laser, stats: {AP: 2, Type: LWS}}
      - units: [{name: Target}]
    given: *blue_first
    play: [do fire Section, reacting=none]
    expect:
      - "'6 support + 1 advanced' in working and '− 1 pierced' in working"
      - optimum(named('Section'), named('Section').weapons, 4) == 12

  building_stands_then_falls:
    name: A building survives one shell and falls to the next, with 5 and then 7 dice inside
    page: 91
    teams:
      - units:
          - {name: MBT, kind: vehicle, count: 2, stats: {Class: Heavy}, items: [Tank gun]}
      - units: [{name: Gunners, stats: {Confidence: High}}]
    given: *blue_first
    play:
      - do fire MBT 1
      - reacting=none
      - cover=building
      - 4 4 4 4
      - works=1
      - 4 4 4 4 1 1
      - 4 4 4 4 4 1 1
      - expect: "'5d8' in working"
      - ""
      - r0
      - do fire MBT 2
      - reacting=none
      - ""
      - 4 4 4 4
      - Building 1
      - 4 4 4 4 4 4
      - 4 4 4 4 1 1
    expect: "'7d8' in working and not every('structure')"

  anti_tank_fire_is_no_split:
    name: D6 troops, who cannot split their fire, shoot rifles at infantry and an RPG at a vehicle
    page: 63
    teams:
      - units: [{name: Militia, stats: {TQ: D6}, items: [RPG]}]
      - units: [{name: Left}, {name: Right}, {name: Carrier, kind: vehicle}]
    given: *blue_first
    play: [do fire Militia, Left, reacting=none, "split, shooters=3, support=none", 1 1 1,
           1 1 1 1 1, do fire Militia, reacting=none]
    expect: [question == 'Militia fires at Carrier', "'2d6 = 2 RPG' in working"]
