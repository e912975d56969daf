# Artillery, aircraft, and what they do to buildings.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  a_salvo_tests_a_building_once:
    name: It falls to 8D8, and each of the two units inside takes nine dice
    page: 90
    teams:
      - units: [{name: Alpha}, Light artillery]
      - units: [{name: Xray}, {name: Yankee}]
    play:
      - do call_support Alpha
      - ""
      - "5"
      - caught=Xray+Yankee
      - 4 4 4 4
      - cover=building
      - ""
      - 4 4 4 4 4 4 4 4
      - 4 1 1 1 1 1
      - expect: question == 'Xray is hit by 9D8'
      - r0
      - 4 4 4 4
      - cover=building
      - Building 1
    expect: question == 'Yankee is hit by 9D8' and not every('structure')

  a_machine_gun_does_not_demolish:
    name: Four dice of machine gun fire go at the troops, not at their building
    page: 90
    teams:
      - units:
          - {name: Car, kind: vehicle, items: [{kind: mgs, stats: {AP: 4}}]}
      - units: [{name: Xray}]
    given: {set: {named('Xray').cover: building}}
    play: [do fire Car, reacting=none]
    expect: "'4d8 = 4 MGs ·' in working"

  shelling_is_the_weapons_shot:
    name: The occupants test Morale, the tank is revealed, and its gun cannot fire again
    page: 90
    teams: &tank
      - units: [{name: Brute, kind: tank}]
      - units: [{name: Xray}]
    given: {set: {named('Brute').hidden: 1}}
    play: [do shell Brute, occupants=Xray, 1 1 1 1, "", 1 1 1 1 1 1, 1 1 1 1 1 1, "", r0,
           refuse do shell Brute]
    expect: named('Xray').pinned and not named('Brute').hidden

  shelling_draws_reactions:
    name: Those in sight may react before the shell is fired
    page: 41
    teams:
      - units: [{name: Brute, kind: tank}]
      - units: [{name: Xray, items: [RPG]}]
    play: [do shell Brute, watched, reacting=Xray, "2", "8", "", r0, using=0]
    expect: question == 'What is it like?' and named('Xray').has_fired

  a_soft_skin_takes_the_whole_salvo:
    name: Light artillery hits a truck with eight dice and an APC with two
    page: 138
    teams:
      - units: [{name: Alpha}, Light artillery]
      - units:
          - {name: Lorry, kind: truck, stats: {Confidence: High}}
          - {name: Mule, kind: apc, stats: {Confidence: High}}
    play: [do call_support Alpha, "", "5", caught=Lorry+Mule,
           {expect: question == 'Lorry is hit by 8D8'}, r0]
    expect: question == 'Mule is hit by 2D8'

  a_salvo_can_wreck_a_towed_gun:
    name: The crew take eight dice, and the gun two
    page: 113
    teams:
      - units: [{name: Alpha}, Light artillery]
      - units: [{name: Gun, kind: field_gun, items: [Tank gun]}]
    play: [do call_support Alpha, "", "5", caught=Gun, 4 4 4 4, "", r0, r1, "1", 4 4 4 4]
    expect: named('Gun').wrecked

  only_aircraft_are_called_on_the_move:
    name: A TL2 unit that has walked is offered its aircraft, but not its guns
    page: 137
    teams: &both
      - units: [{name: Alpha, items: [TAC]}, Light artillery, Light PGM]
      - units: [{name: Xray}]
    play: [do move Alpha, "", do call_support Alpha]
    expect: question == 'Alpha calls Light PGM'

  calling_aircraft_limits_a_later_move:
    name: At TL2 the caller may then walk but not run, and at TL1 not move at all
    page: 126
    teams: *both
    play: [do call_support Alpha, PGM, "", "3", do move Alpha, refuse fast, esc, set Alpha.TL 1,
           refuse do move Alpha]
    expect: not named('Alpha').moved

  a_unit_that_lost_its_test_calls_nothing:
    name: A request is a reaction, so it is barred once the unit can only return fire
    page: 43
    teams: *both
    play: [set Alpha.outpaced yes, refuse do call_support Alpha]
    expect: not blue.called

  mortars_do_not_share_a_turn_with_aircraft:
    name: After an air request, the on-table mortars are not on call
    page: 137
    teams:
      - units: [{name: Alpha, items: [TAC]}, {name: Tube, upgrades: [Mortar Team]}, Light PGM]
      - units: [{name: Xray}]
    play: [do call_support Alpha, PGM, "", "3"]
    expect: not named('Alpha').callable

  on_table_mortars_meet_c_ram_and_counter_battery:
    name: Their target has C-RAM dice, and heavy artillery then falls on them
    page: 138
    teams:
      - units: [{name: Alpha}, {name: Tube, upgrades: [Mortar Team]}]
      - units: [{name: Xray}, {kind: command, stats: {C_RAM: 2, Counter_battery: 2}}]
    play: [do call_support Alpha, "", "5", {expect: "'2 C-RAM' in working"}, "", r0, "", 4 4 4 4]
    expect: question == 'Tube is hit by 10D8'

  counter_battery:
    name: A 3, at +1 for a Tech Level's lead, silences the guns
    page: 138
    teams: &countered
      - {name: Us, units: [{name: Alpha}, Light mortars]}
      - {name: Them, units: [{name: Xray}, {kind: command, stats: {Counter_battery: 3}}]}
    play: [do call_support Alpha, "", "5", caught=Xray, 4 4 4 4, "", r0, "3"]
    expect: first(blue.assets).withdrawn

  a_salvo_on_its_caller_draws_no_counter_battery:
    name: Of Course I Know turns it on the caller, and the enemy's guns stay quiet
    page: 138
    teams: *countered
    play: [do draw_card, Them, of_course, do call_support Alpha, "", "5", Course, "", 4 4 4 4,
           {expect: question == 'Alpha is hit by 3D8'}, "", r0]
    expect: not question and not red.hand

  synchronised_fire_thins_a_salvo:
    name: A 3 takes one die off, and the vehicle does nothing else
    page: 157
    teams:
      - units: [{name: Alpha}, Light artillery]
      - units: [{name: Xray}, {name: Mule, kind: apc}, {kind: command, stats: {Grid: 2}}]
    play: [do call_support Alpha, "", "5", "caught=Xray, flak", "3", 4 4 4 4]
    expect: question == 'Xray is hit by 7D8' and named('Mule').busy

  cluster_bombs_spare_those_indoors:
    name: A unit in a building is not attacked
    page: 129
    teams:
      - units: [{name: Alpha, items: [TAC]}, {kind: cluster, upgrades: [Priority]}]
      - units: [{name: Xray}]
    given: {set: {named('Xray').cover: building}}
    play: [do call_support Alpha, "", "4", "", "4", caught=Xray]
    expect: not question and not named('Xray').fired_on

  a_strafing_run:
    name: Casualties make the Morale check a die lower, and the caller's force takes heart
    page: 128
    teams:
      - units: [{name: Alpha, items: [TAC]}, {kind: strafing, upgrades: [Priority]}]
      - units: [{name: Xray}]
    play: [do call_support Alpha, "", "4", "", "4", caught=Xray, "", r1,
           {expect: "'3d6' in working"}, 4 4 4]
    expect: named('Alpha').Morale == 10

  an_interface_strike_is_a_pin_like_any_other:
    name: It pulls back troops who were already Pinned, and means nothing to dumb bots
    page: 127
    teams:
      - units: [{name: Alpha, items: [TAC]}, {kind: interface, upgrades: [Priority]}]
      - units: [{name: Xray}, {name: Tin, kind: dumb_bots}]
    given: {set: {named('Xray').pinned: 1}}
    play: [do call_support Alpha, "", "4", "", "4", caught=Xray+Tin, "", r0, "", r0]
    expect: named('Xray').pulled_back and not named('Tin').pinned and first(blue.assets).withdrawn

  a_downed_aircraft_is_a_destroyed_vehicle:
    name: A 1 against light air defence scores 2 in an encounter, and ends air support
    page: 127
    mission: encounter
    teams:
      - units: [{name: Alpha, items: [TAC]}, {kind: aircraft, upgrades: [Priority]}]
      - units: [{name: Xray}, {kind: command, stats: {Air_defence: Light}}]
    play: [do call_support Alpha, "", "4", "", "1"]
    expect: red.points == 2 and first(blue.assets).withdrawn

  casualties_in_a_dropship_test_morale:
    name: A hit fells a D6 of those aboard, and the rest check once
    page: 130
    teams: &flak
      - units: [{name: Alpha}, {name: Mule, kind: apc}]
      - units: [{name: Xray}, {kind: command, stats: {Air_defence: Heavy}}]
    play: [do drop_in Alpha, ship, "", "2", "2", 1 1]
    expect: named('Alpha').casualties == 2 and named('Alpha').pinned

  a_crash_landing_checks_each_figure_once:
    name: Passengers roll once, and their vehicle takes a heavy hit
    page: 130
    teams: *flak
    given: {set: {named('Alpha').ride: "named('Mule')"}}
    play: [do drop_in Alpha, ship, aboard=Alpha+Mule, "3", 4 4 4 4, 4 4]
    expect: question == 'Damage to Mule'

  a_dropship_is_destroyed:
    name: A 4 under heavy air defence kills all six aboard
    page: 130
    teams: *flak
    play: [do drop_in Alpha, ship, aboard=Alpha+Mule, "4"]
    expect: blue.killed == 6 and named('Mule').wrecked

  synchronised_rifles:
    name: Four laser rifles on the Grid put three dice on armour, and then only return fire
    page: 157
    teams:
      - units: [{name: Alpha, upgrades: [Laser Rifles]}, {kind: command, stats: {Grid: 2}}]
      - units: [{name: Hulk, kind: vehicle}]
    play: [do fire Alpha, reacting=none, {expect: "'3d8 = 3 small arms' in working"}, "", r0]
    expect: named('Alpha').outpaced
