# Splitting and merging, medics, prisoners, stress and mobs.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  a_part_keeps_its_penalties:
    name: Both parts of a D10 unit that left its wounded and is suppressed are D6
    page: 53
    teams:
      - units: [{name: Alpha, stats: {TQ: D10}}]
      - units: [{name: Xray}]
    given: {set: {named('Alpha').disgraced: 1, named('Alpha').suppressed: 1}}
    play: [do split Alpha, Trooper 1]
    expect: all(u.TQ == 6 and u.Morale == 6 for u in blue.force)

  a_part_must_still_recover:
    name: Neither part of a Shaken band can fire
    page: 167
    given: {set: {named('Band').shaken: 1, named('Band').cowed: 2}}
    teams: &band
      - units: [{name: Alpha}]
      - units: [{name: Band, kind: irregulars}]
    play: [do split Band, Trooper 1]
    expect: not any(u.can_fire for u in red.force)

  a_merger_keeps_the_majoritys_penalties:
    name: Four disgraced figures who join one other are still a die lower
    page: 54
    teams: &unequal
      - units: [{name: Alpha}, {name: Loner, stats: {Figures: 1}}]
      - units: [{name: Xray}]
    given: {set: {named('Alpha').disgraced: 1}}
    play: [do merge Alpha!]
    expect: named('Loner').fit == 5 and named('Loner').TQ == 6

  merging_waits_for_a_new_turn:
    name: A figure that has moved cannot join a unit and act again
    page: 54
    teams: *unequal
    play: [do move Loner, "", refuse do merge Loner]
    expect: count(blue.force) == 2

  split_fire_shares_ten_dice:
    name: Sixteen figures that put eight dice on one target have two for the other
    page: 63
    teams:
      - units: [{name: Mob, stats: {Figures: 16}}]
      - units: &targets [{name: Xray}, {name: Yankee}]
    play: [do fire Mob, Xray, reacting=none, "split, shooters=8", r0, do fire Mob, Yankee,
           reacting=none]
    expect: "'2d8 = 8 figures − 6 over the cap' in working"

  split_fire_has_one_team_bonus:
    name: A Weapon Team's two dice go with the first share only
    page: 78
    teams:
      - units: [{name: Gun, items: [SAW], upgrades: [Weapon Team]}]
      - units: *targets
    play: [do fire Gun, Xray, reacting=none, "split, shooters=2", 1 1 1 1 1, 1 1 1 1 1 1,
           do fire Gun, Yankee, reacting=none]
    expect: "'2d8 = 2 figures ·' in working"

  who_got_hit_among_seven:
    name: A D8 is rolled, and again on an 8
    page: 64
    teams:
      - units: [{name: Alpha, stats: {Figures: 7}, items: [Medic]}]
      - units: [{name: Xray}]
    play: [do blast_unit Alpha, "", "", r1, {expect: "'d8' in working"}, "8", "1"]
    expect: first(named('Alpha').downed).medic

  who_got_hit_among_nine:
    name: A D10 is rolled
    page: 64
    teams:
      - units: [{name: Alpha, stats: {Figures: 9}, items: [Medic]}]
      - units: [{name: Xray}]
    play: [do blast_unit Alpha, "", "", r1]
    expect: "'d10' in working"

  a_medic_treats_one_unit_a_turn:
    name: One who has treated its own unit is not on call, so the next unit's 3 is serious
    page: 67
    teams:
      - units: [{name: HQ, items: [Medic]}, {name: Alpha}]
      - units: [{name: Xray}]
    play: [set HQ.casualties 1, set Alpha.casualties 1, do end_phase, do end_phase, "6", "3"]
    expect: named('HQ').fit == 4 and blue.maimed == 1

  special_forces_are_medics:
    name: One can be called over, which makes a 3 a light wound
    page: 67
    teams:
      - units: [{name: Alpha}, {name: Ghosts, upgrades: [Special Forces]}]
      - units: [{name: Xray}]
    play: [set Alpha.casualties 1, do end_phase, do end_phase, Ghosts, "3"]
    expect: named('Alpha').fit == 4 and blue.hurt == 1

  prisoners_can_be_let_go:
    name: It costs no Quality, and they score nothing
    page: 68
    teams: &pair
      - units: [{name: Alpha}]
      - units: [{name: Pair, stats: {Figures: 2}}, {name: Xray}]
    play: [set Pair.casualties 2, do tend Alpha, seize, do tend Alpha, refuse abandon, release]
    expect: named('Alpha').TQ == 8 and not (named('Alpha').dependents or red.prisoners)

  prisoners_can_be_handed_over:
    name: They still count, and no longer slow their captors
    page: 65
    teams: *pair
    play: [set Pair.casualties 2, do tend Alpha, seize, do tend Alpha, deliver]
    expect: red.prisoners == 2 and not named('Alpha').dependents

  irregulars_need_not_keep_prisoners:
    name: Those whom they finish off count as killed
    page: 85
    teams:
      - units: [{name: Pair, stats: {Figures: 2}}, {name: Alpha}]
      - units: [{name: Band, kind: irregulars}]
    play: [set Pair.casualties 2, do tend Band, seize, do tend Band, finish]
    expect: blue.killed == 2 and not (blue.prisoners or named('Band').dependents)

  evacuating_the_wounded:
    name: Once the light and the serious are both away, the unit runs freely
    page: 67
    play: [set Alpha.casualties 2, do end_phase, do end_phase, "2", "4", do tend Alpha, walk,
           {expect: "named('Alpha').burdened"}, do tend Alpha, evacuate]
    expect: named('Alpha').fit == 2 and not named('Alpha').burdened

  a_dependent_gets_first_aid:
    name: A 1 kills one of two
    page: 68
    given: {set: {named('Alpha').dependents: 2, named('Alpha').dependents_down: 1}}
    play: [do end_phase, do end_phase, "1"]
    expect: named('Alpha').dependents == 1 and not named('Alpha').dependents_down

  a_fuel_tank_bursts:
    name: When the flamethrower man falls, a 1 hits his unit with 8D6
    page: 77
    teams:
      - units: [{name: Alpha, stats: {Figures: 3}, items: [Flamethrower]}]
      - units: [{name: Xray}]
    play: [do blast_unit Alpha, "", "", r1, "1", "1", {expect: "'8d6' in working"}, r1, "4"]
    expect: named('Alpha').casualties == 2 and not named('Alpha').usable

  correcting_a_figure:
    name: A figure that is marked dead leaves three standing
    page: 65
    play: [do correct_figure Alpha, Trooper 1, wound=dead]
    expect: named('Alpha').fit == 3 and blue.killed == 1

  riders_under_fire:
    name: A 4 hits the rider, who is thrown, and a failed check puts the rest on foot for the game
    page: 149
    given: {set: {named('Xray').mounted: 1}}
    play: [do fire Alpha, reacting=none, "", r2, "4", "3", "1", "4", 4 4 4, "3"]
    expect:
      - named('Xray').casualties == 1 and first(named('Xray').downed).thrown
      - not named('Xray').mounted and base(named('Xray'), 'mounted')

  frenzy:
    name: A pin sends drugged troops at the enemy
    page: 73
    given: {set: {named('Alpha').frenzy_drugs: 1}}
    play: [do check_morale Alpha, 1 1 1 1]
    expect: "'frenzied' in reminders and not named('Alpha').pinned"

  irregulars_shrink_under_suppression:
    name: A 1 deserts in a check against suppression as in any other
    page: 167
    teams:
      - units: [{name: Alpha, items: [GPMG]}]
      - units: [{name: Band, kind: irregulars, items: [Leader], upgrades: [Shrinks]}]
    play: [do fire Alpha, reacting=none, "", 4 1 1 1 1 1 1, 6 6 6 6 6, 4 4 4 4 1]
    expect: named('Band').fit == 4 and not named('Band').suppressed

  stress_falls_out_of_sight:
    name: From level 3, a quiet turn with no enemy in sight leaves 2
    page: 87
    options: {combat_stress: 3}
    play: [do end_phase, do end_phase, Alpha, 2 2 2 2, 3 3 3 3]
    expect: named('Alpha').stress == 2 and named('Xray').stress == 3

  regaining_confidence:
    name: With no enemy in sight, a second test wins back the die
    page: 88
    options: {combat_stress: 0}
    given: {set: {named('Alpha').rattled: 1, named('Alpha').fired_on: true}}
    play: [do end_phase, do end_phase, Alpha, "", 1 1 1 1]
    expect: not named('Alpha').rattled and not question

  reserves_share_the_background_stress:
    name: Units that are still off the table start at the scenario's level
    page: 87
    options: {combat_stress: 2}
    teams:
      - units: [{name: Alpha}, {name: Late, upgrades: [Arrives On Turn (3)]}]
      - units: [{name: Xray}]
    expect: named('Late').gone and named('Late').stress == 2

  firing_past_a_mob:
    name: A 2 hurts a civilian, and the firers test Morale
    page: 160
    options: {civilians: true}
    play: [do fire Alpha, reacting=none, past_mob, r0, "2", 1 1 1 1]
    expect: blue.civilians_hurt == 1 and named('Alpha').pinned

  arming_a_mob:
    name: A 3 and four helpers make 7, which is D6+2 rifles and an RPG
    page: 161
    options: {civilians: true}
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Band, kind: irregulars, items: [Leader]}]
    play: [do end_phase, do incite Band, arming, "3", "3", "2"]
    expect: last(red.force).fit == 5 and last(red.force).main_gun.rpg and red.mobs_roused == 1

  a_regular_leader_brings_the_grid:
    name: Irregulars are on the Grid once a Regular leader joins them, but cannot synchronise fire
    page: 159
    teams:
      - units:
          - {name: Adviser, stats: {Figures: 1}, items: [Leader]}
          - {name: Levy, kind: irregulars, upgrades: [Laser Rifles]}
          - {kind: command, stats: {Grid: 2}}
      - units: [{name: Carrier, kind: vehicle}]
    play: [{expect: not named('Levy').on_grid}, do merge Adviser]
    expect: named('Levy').on_grid and not can_synchronise(named('Levy'), named('Carrier'))
