# What a hit does to a vehicle and its crew.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  repeated_damage_is_one_casualty_check:
    name: Immobilised with a casualty check, on an immobilised vehicle, is one check and no more
    page: 110
    teams: &duel
      - units:
          - &hunter {name: Hunter, kind: vehicle, items: [{name: Cannon, stats: {AT: 4, Gun: L}}]}
      - units: [{name: Hulk, kind: vehicle, stats: {Class: Medium}}]
    given: {set: {named('Hulk').immobilised: 1}}
    play: [do fire Hunter, "", r3, "11", 8 8 8]
    expect: not question and named('Hulk').fit == 3

  repeated_damage_that_hurts_the_crew:
    name: A casualty from a second optics hit calls for Morale, but not for bailing out
    page: 111
    teams: *duel
    given: {set: {named('Hulk').blinded: 1}}
    play: [do fire Hunter, reacting=none, "", r1, "4", 8 8 1, 1 1]
    expect: not question and named('Hulk').pinned and not named('Hulk').bailed

  optics_then_mobility:
    name: Optics call only for a bail-out check, and a second mobility hit immobilises
    page: 108
    teams: *duel
    given: {set: {named('Hulk').slowed: 1}}
    play: [do fire Hunter, reacting=none, "", r1, "4", 4 4 4, {expect: not question},
           do blast_unit Hulk, "", "", r1, "6", 4 4 4, 4 4 4]
    expect: named('Hulk').blinded and named('Hulk').immobilised

  a_suppressed_crew_keeps_its_die_to_survive:
    name: Suppression makes it a D6 to react, but leaves the casualty check on D8s
    page: 108
    teams: *duel
    given: {set: {named('Hulk').suppressed: 1}}
    play: [do fire Hunter, reacting=none, "", r3, "12"]
    expect:
      - "'Casualty check' in question and '3d8' in working"
      - "worked('reaction', {'actor': named('Hulk')}).die == 6"

  a_nervous_crew_tests_under_any_gun:
    name: Low Confidence tests for being fired on, and again to stay in after Suppressed
    page: 111
    teams:
      - units: [*hunter]
      - units: [{name: Hulk, kind: vehicle, stats: {Class: Medium, Confidence: Low}}]
    play: [do fire Hunter, reacting=none, "", r1, 1 1 1, "1"]
    expect: named('Hulk').pinned and question == 'Bail-out check, Hulk'

  suppression_may_shut_the_hatch:
    name: A Suppressed result from a machine gun makes the commander test to stay up
    page: 108
    teams:
      - units: [{name: Alpha, items: [GPMG]}]
      - units: [{name: Hulk, kind: vehicle}]
    play: [do unbutton Hulk, "4", do fire Alpha, reacting=none, hull, "", r1, "2", "3"]
    expect: named('Hulk').suppressed and not named('Hulk').unbuttoned

  a_commander_is_hit_on_a_one:
    name: The crew then test Morale a die lower
    page: 104
    teams: *duel
    given: &hatch_open {set: {named('Hulk').unbuttoned: 1}}
    play: [do fire Hunter, reacting=none, hull, "", r1, "1"]
    expect: named('Hulk').casualties == 1 and '2d6' in working

  firing_at_a_commander:
    name: He has two dice of cover, and ducks on a failed check
    page: 104
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Hulk, kind: vehicle}]
    given: *hatch_open
    play: [do fire Alpha, reacting=none, commander, {expect: "'2 vehicle' in working"}, "", r0, "3"]
    expect: not named('Hulk').unbuttoned

  a_gigantic_vehicles_weapons:
    name: A halved weapon calls for Morale alone, and a lost one for a bail-out check too
    page: 119
    teams: &giant
      - units: [*hunter]
      - units: [{name: Titan, kind: vehicle, stats: {Class: Gigantic}, items: [MGs]}]
    play:
      - do fire Hunter
      - reacting=none
      - ""
      - r1
      - "6"
      - 4 4 4
      - expect: named('Titan').main_gun.half_power and not question
      - do blast_unit Titan
      - ""
      - ""
      - r2
      - "10"
      - 4 4 4
    expect: named('Titan').main_gun.knocked_out and question == 'Bail-out check, Titan'

  a_gigantic_vehicles_crew:
    name: A 7 from a light gun is one crew casualty, and a Morale check
    page: 119
    teams: *giant
    play: [do fire Hunter, reacting=none, "", r1, "7", 1 1]
    expect: named('Titan').casualties == 1 and named('Titan').pinned

  a_gigantic_vehicles_ai:
    name: A TL1 AI fires two of three weapons
    page: 119
    teams:
      - units:
          - name: Titan
            kind: vehicle
            stats: {Class: Gigantic, TL: 1}
            items: [SAW, Grenade launcher, RPG]
            upgrades: [AI]
      - units: [{name: Xray}]
    play: [do fire Titan, reacting=none, "", r0, do fire Titan, reacting=none, "", r0,
           refuse do fire Titan]
    expect: count(named('Titan').volley) == 2

  a_vtol_jinks:
    name: A Ping and a failed Morale check stop it firing, and so does a Jink
    page: 134
    teams:
      - units: [*hunter]
      - units: [{name: Bird, kind: gunship}, {name: Wren, kind: helo}]
    play: [do blast_unit Bird, "", "", r1, "1", 1 1, do blast_unit Wren, "", "", r1, "1"]
    expect: not (named('Bird').can_fire or named('Wren').can_fire)

  a_forced_landing:
    name: Crew and passengers take casualty checks, and the passengers get out
    page: 135
    teams:
      - units: [*hunter]
      - units: [{name: Wren, kind: helo}, {name: Riders}]
    given: {set: {named('Riders').ride: "named('Wren')"}}
    play: [do blast_unit Wren, "", "", r1, "6", 4 4, 4 4 4 1, 4 4 4]
    expect: named('Wren').wrecked and named('Riders').casualties == 1 and not named('Riders').ride

  remounting:
    name: A turn after bailing out, a Morale check gets the crew back in
    page: 112
    teams: *duel
    play: [set Hunter.bailed yes, do remount Hunter, 4 4 1]
    expect: named('Hunter').armoured and named('Hunter').react_only

  an_ai_is_one_mind:
    name: It rolls once to survive, and does not walk away from the wreck
    page: 194
    teams:
      - units: [*hunter]
      - units: [{name: Hulk, kind: vehicle, upgrades: [AI]}, {name: Xray}]
    play:
      - expect: named('Hulk').fit == 1
      - do fire Hunter
      - Hulk
      - reacting=none
      - ""
      - r1
      - "6"
      - "8"
    expect: named('Hulk').wrecked and not named('Hulk').able

  a_back_up_ai_takes_over:
    name: With all three of the crew down, the AI fights the vehicle at no penalty
    page: 194
    teams:
      - units: [{name: Brute, kind: tank, upgrades: [Back-Up AI]}, {name: Alpha}]
      - units: [{name: Xray}]
    play: [set Brute.casualties 3, do end_phase, do end_phase, "1", "1", "1", "4"]
    expect: named('Brute').able and not (named('Brute').crew_lost or named('Brute').short_handed)

  a_primitive_missile_is_thrown_off:
    name: The target sees the launch and the firers fail, and a second launch needs a check
    page: 115
    teams:
      - units: [{name: Alpha, items: [{kind: missile_launcher, upgrades: [Primitive]}]}]
      - units: [{name: Hulk, kind: vehicle}]
    play: [do fire Alpha, reacting=none, "", r3, "4", "3", {expect: not question}, do end_phase,
           do end_phase, do fire Alpha, reacting=none]
    expect: question == 'Has Alpha another missile ready?'

  flame_sets_a_vehicle_alight:
    name: A 1 and a failed check destroy it, even with no hit
    page: 78
    teams:
      - units: [{name: Alpha, items: [Flamethrower]}]
      - units: [{name: Hulk, kind: vehicle}]
    play: [do fire Alpha, reacting=none, {expect: "'5d8' in working"}, "", r0, "1", "3"]
    expect: named('Hulk').wrecked

  passengers_hold_their_rockets:
    name: From firing ports only rifles and the SAW fire, and an open top adds a machine gun
    page: 106
    teams:
      - units:
          - {name: Mule, kind: apc, upgrades: [Firing Ports]}
          - {name: Alpha, items: [SAW, GPMG, RPG]}
      - units: [{name: Xray}]
    given: {set: {named('Alpha').ride: "named('Mule')"}}
    play: [{expect: "named('Alpha').support_dice == 1"}, set Mule.open_topped 1]
    expect: named('Alpha').support_dice == 3

  passengers_have_their_cover_against_blasts:
    name: An open-topped APC gives two dice
    page: 112
    teams:
      - units: [{name: Mule, kind: apc, upgrades: [Open Topped]}, {name: Alpha}]
      - units: [{name: Xray}]
    given: {set: {named('Alpha').ride: "named('Mule')"}}
    play: [do blast_unit Alpha, ""]
    expect: "'7d8 = 4 figures + 1 armour + 2 vehicle' in working"

  a_technical_has_an_optimum_range_against_vehicles:
    name: Beyond 16" its four dice are three
    page: 197
    teams: *duel
    given: {set: {named('Hunter').technical: 1}}
    play: [do fire Hunter, reacting=none]
    expect: "'3d8 = 4 Cannon − 1' in working"

  an_ied:
    name: A failed check by the jammer lets it off, and those within 10" test Morale first
    page: 196
    teams:
      - units: [{name: Alpha}, {name: Mule, kind: apc, upgrades: [IED Countermeasures]}]
      - units: [{name: Xray}]
    play: [do blast_unit Alpha, "device=ied, jammer=Mule", "3", "", 1 1 1 1]
    expect: named('Alpha').pinned and question == 'Alpha is hit by 4D8'
