examples:
  inspiring:
    name: Friends in sight gain Confidence, and test for a pin when the unit is cut below half
    page: 192
    mission: &fixed_initiative bugs-in-the-reactor
    teams:
      - units: [{name: Heroes, upgrades: [Inspiring]}, {name: Near}, {name: Far}]
      - units: [&xray {name: Xray}]
    play:
      - do inspire Heroes
      - Near
      - set Heroes.casualties 2
      - expect: named('Near').Confidence == 3 and named('Far').Confidence == 2
      - set Heroes.casualties 3
      - "3"
    expect: named('Near').pinned and named('Near').Confidence == 2 and not named('Far').pinned

  animosity_over_an_objective:
    name: A friend's objective and a failed check start 2 dice of fire each way
    page: 190
    teams:
      - {name: Us, units: [{name: Proud}, {name: Jealous, stats: {TQ: D6}, upgrades: [Animosity]}]}
    play:
      - do claim
      - "Us: Major"
      - Proud
      - "3"
      - expect: question == 'Proud is hit by 2D6'
      - ""
      - r0
    expect: question == 'Jealous is hit by 2D8'

  animosity_after_two_ones:
    name: Failing Morale with two 1s calls for the check, and with one does not
    page: 190
    teams:
      - units: [{name: Proud}, {name: Jealous, upgrades: [Animosity]}]
    play: [do check_morale Jealous, 1 2 4 4, {expect: not question},
           do check_morale Jealous, 1 1 4 4]
    expect: question == 'Jealous keeps its temper with Proud'

  hungry:
    name: A failed check eats the wounded, so there are no prisoners
    page: 191
    teams:
      - units: [{name: Ghouls, upgrades: [Hungry]}]
      - units: [{name: Pair, stats: {Figures: 2}}, *xray]
    play: [set Pair.casualties 2, do tend Ghouls, seize, "3"]
    expect: red.killed == 2 and red.prisoners == 0 and not named('Ghouls').dependents

  a_scout_spots_and_slips_away:
    name: A scout spots at any range on 4+, and leaves on a 3 under first fire
    page: 192
    mission: *fixed_initiative
    teams:
      - units: [{name: Patrol, upgrades: [Indigenous Scout]}]
      - units: [{name: Lurkers, upgrades: [Stealthy]}]
    play:
      - do look Patrol
      - "8"
      - "4"
      - expect: named('Patrol') in named('Lurkers').spotted_by
      - do move Patrol
      - reacting=Lurkers
      - "2"
      - "6"
      - ""
      - "3"
    expect: not named('Patrol').scout

  drones_search_each_turn:
    name: A drone looks for every hidden enemy as the turn starts
    page: 80
    mission: *fixed_initiative
    teams:
      - units:
          - {name: Eye, kind: dumb_bots, upgrades: [Drone (1)]}
          - {kind: command, stats: {Grid: 2}}
      - units: [*xray]
    play: [set Xray.hidden yes, do end_phase, do end_phase, "6", "5"]
    expect: turn == 2 and not named('Xray').hidden

  distributed_drones:
    name: A TL2 chameleon suit rolls a D10, and a tie goes to the TL3 Grid
    page: 148
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, {kind: command, stats: {Grid: 3}, upgrades: [Distributed Drones]}]
      - units: [*xray]
    given: {set: {named('Xray').chameleon: 1, named('Xray').hidden: 1}}
    play: [do end_phase, do end_phase, "10", "10"]
    expect: not named('Xray').hidden

  mixed_mob:
    name: Three rifles and four supporters defend with seven dice, and two supporters fall
    page: 161
    mission: *fixed_initiative
    teams:
      - units: [{name: Troops, stats: {Figures: 8, TL: 1}}]
      - units:
          - name: Mob
            kind: irregulars
            stats: {Figures: 3}
            items: [Leader]
            upgrades: [Mixed Mob (4)]
    play:
      - do fire Troops
      - reacting=none
      - expect: "'7d6 = 7 figures' in working and named('Mob').raw_firepower == 3"
      - ""
      - r2
      - ""
      - 4 4 4 4 4 4 4 4
      - 4 4 4
    expect: named('Mob').fit == 3 and named('Mob').supporters == 2 and blue.civilians_hurt == 2

  taunts:
    name: A taunted unit gains 1 for the turn and 1 for the taunt, and loses the -1 for quiet
    page: 87
    mission: *fixed_initiative
    options: {combat_stress: 0, civilians: true}
    teams:
      - units: [{name: Alpha}]
      - units: [*xray]
    play: [do taunt, Alpha, do end_phase, do end_phase, "", 2 2 2 2]
    expect: named('Alpha').stress == 2 and named('Xray').stress == 0

  losing_a_mentor:
    name: Irregulars are led by their Control unit, and lose a Morale die when it is wiped out
    page: 166
    teams:
      - units: [{name: Advisers, stats: {Figures: 2}}, {name: Levy, kind: irregulars}]
    play: [do supervise Levy, Advisers, {expect: "named('Levy').led"}, set Advisers.casualties 2]
    expect: not named('Levy').led and named('Levy').Morale == 8

  a_superior_in_sight:
    name: A D8 team uses the D10 Morale of an officer that it can see
    page: 54
    teams:
      - units:
          - {name: Alpha}
          - {name: HQ, items: [{name: Major, kind: officer, stats: {Morale: D10}}]}
    play: [do check_morale Alpha, {expect: "'4d8' in working"}, Major, 10 9 9 1]
    expect: not named('Alpha').pinned and not question

  advanced_overwatch:
    name: A team of five dice on overwatch adds two to a friend's four
    page: 183
    mission: *fixed_initiative
    teams:
      - units:
          - {name: Alpha, stats: {TL: 1}}
          - {name: Bravo, items: [SAW], upgrades: [Advanced Overwatch]}
      - units: [{name: Xray, stats: {Armour: 0}}]
    play: [do go_on_overwatch Bravo, do fire Alpha, reacting=none, backers=Bravo, 1 1 1 1 1 1]
    expect: named('Bravo').shots == 1

  light_of_the_revolution:
    name: Before the next battle a scout stays on a 4, and an interpreter leaves on a 3
    page: 185
    mission: campaign
    teams:
      - units: [{name: Alpha, upgrades: [Indigenous Scout, Interpreter]}]
      - units: [{name: Band, kind: irregulars}]
    given: {set: {red.revolutionary_light: 1}}
    play: [do stop, "", "", "2", next, 1 1, "", "4", refuse 7, "3"]
    expect: named('Alpha').scout and not named('Alpha').interpreter

  unpredictable:
    name: The enemy is made to draw a card, once
    page: 185
    given: {set: {red.unpredictable: 1}}
    play: [do confound, gas, refuse do confound]
    expect: blue.gassed
