examples:
  hit_and_damage:
    name: Two dice get through, so damage is a D10, and a 9 brews up a light vehicle
    page: 108
    teams:
      - units:
          - &hunter {name: Hunter, kind: vehicle, items: [{name: Cannon, stats: {AT: 4, Gun: M}}]}
      - units: [&carrier {name: Carrier, kind: vehicle, stats: {Class: Light}}]
    given: &blue_first {set: {holder: blue}}
    play:
      - do fire Hunter
      - reacting=none
      - expect: "'4d8' in working and 'against 3' in working"
      - ""
      - 3 4 6 8
      - 2 3 5
      - refuse 11
      - "9"
      - refuse 7 4 1
      - 6 4 1
    expect: named('Carrier').wrecked and named('Carrier').casualties == 1 and 'Brew up' in log

  typical_armour:
    name: A soft-skin defends with 1D6 and a light vehicle with 3D8
    page: 107
    teams:
      - units: [*hunter]
      - units: [{name: Lorry, kind: truck}, *carrier]
    given: *blue_first
    play: [do fire Hunter, Lorry, reacting=none]
    expect: "'against 1d6' in working and named('Carrier').Front == 308"

  machine_gun_against_light_armour:
    name: A GPMG's three dice are halved to one, and its damage is a light gun's at -2
    page: 114
    teams:
      - units: [{name: Section, items: [GPMG]}]
      - units: [*carrier]
    given: *blue_first
    play: [do fire Section, reacting=none, {expect: "'1d8' in working"}, "", "8", 1 1 1, "5",
           4 4 4, 4 4 4]
    expect: named('Carrier').slowed and not named('Carrier').bailed

  damage_stops_at_the_first_row:
    name: A 2 at -2 reads row 1
    page: 109
    teams:
      - units: [{name: Section, items: [GPMG]}]
      - units: [{name: Lorry, kind: truck}]
    given: *blue_first
    play: [do fire Section, reacting=none, "", r1, refuse 9, "2"]
    expect: named('Lorry').suppressed and not named('Lorry').half_power

  damage_stops_at_the_last_row:
    name: Five hits roll a D12, and 11 on a Deathtrap reads row 12
    page: 109
    teams:
      - units: [{name: Hunter, kind: tank}]
      - units:
          - {name: Coffin, kind: vehicle, stats: {Class: Medium}, upgrades: [Deathtrap]}
          - {name: Riders}
    given: {set: {holder: blue, named('Riders').ride: "named('Coffin')"}}
    play: [do fire Hunter, reacting=none, "", r5, "11"]
    expect: "'Catastrophic kill' in log and red.killed == 7"

  bailing_out:
    name: A crew that fails its check gets out, a Quality die the worse
    page: 112
    teams:
      - units: [*hunter]
      - units: [*carrier]
    given: *blue_first
    play: [do fire Hunter, reacting=none, "", r1, "3", 4 4 4, 1 1 4]
    expect: named('Carrier').immobilised and named('Carrier').afoot and named('Carrier').TQ == 6

  half_firepower_twice:
    name: A second weapon hit knocks out the main gun
    page: 108
    teams:
      - units: [*hunter]
      - units: [{name: Carrier, kind: apc}]
    given: {set: {holder: blue, named('Carrier').half_power: 1}}
    play: [do fire Hunter, reacting=none, "", r1, "1", 4 4, 4 4]
    expect: named('Carrier').main_gun.knocked_out and red.vehicles_disabled == 1

  guided_missiles:
    name: A TL2 missile strikes the deck, loses dice to a detonation field, and can be shot down
    page: 195
    teams:
      - units: [{name: Section, items: [ATGM launcher]}]
      - units: [{name: Target, kind: tank, upgrades: [Detonation Field (2), APD (2)]}]
    given: *blue_first
    play:
      - do fire Section
      - reacting=none
      - expect: >-
          '2d8 = 4 ATGM launcher − 2 detonation field' in working and 'against 2d8' in working
      - ""
      - r2
      - "4"
    expect: not question and not named('Target').wrecked

  rifles_cannot_hurt_armour:
    name: Small arms do nothing to a light vehicle, and half to an up-armoured soft-skin
    page: 114
    teams:
      - units: [{name: Section}]
      - units: [*carrier, {name: Jeep, kind: truck, upgrades: [Up-Armoured Soft Skin]}]
    expect:
      - against_armour(named('Section'), named('Carrier')) == 0
      - against_armour(named('Section'), named('Jeep')) == 2

  assault_on_a_vehicle:
    name: Charging armour needs a 5, and attacks with half Firepower plus charges
    page: 117
    teams:
      - units: [{name: Timid}, {name: Bold, items: [SAW]}]
      - units: [*carrier]
    given: *blue_first
    play: [do assault Timid, "4", {expect: not question}, do assault Bold, "5", "1",
           charges=Limpet, r1, "4", 4 4 4, 4 4 4]
    expect: named('Carrier').immobilised

  a_lone_crewman_leaves:
    name: A vehicle down to one of its crew counts as destroyed
    page: 111
    mission: bugs-in-the-reactor
    teams:
      - units: [{name: Carrier, kind: apc}]
      - units: [{name: Enemy}]
    play: [set Carrier.casualties 1, do end_phase, do end_phase, "2"]
    expect: named('Carrier').wrecked

  a_gun_is_fragile:
    name: Any real damage destroys a towed gun, and its crew take one die less
    page: 113
    teams:
      - units: [*hunter]
      - units: [{name: Gun, kind: field_gun, items: [Tank gun]}]
    given: *blue_first
    play: [do fire Hunter, reacting=none, "", r1, "1", 4 4 4 4]
    expect: named('Gun').wrecked and question == 'Gun is hit by 3D8'

  vtol_damage:
    name: Fire at a VTOL loses a die and has its own table
    page: 134
    teams:
      - units: [*hunter]
      - units: [{name: Bird, kind: helo}]
    given: *blue_first
    play: [do fire Hunter, reacting=none, {expect: "'3d8' in working"}, "", r1, "7"]
    expect: named('Bird').wrecked and red.killed == 2

  a_vtol_withdraws_and_returns:
    name: Driven off with its passengers, a VTOL comes back only on a passed Morale check
    page: 134
    mission: &fixed_initiative bugs-in-the-reactor
    teams:
      - units: [*hunter]
      - units: [{name: Bird, kind: helo}, {name: Riders}]
    given: {set: {named('Riders').ride: "named('Bird')"}}
    play:
      - do fire Hunter
      - reacting=none
      - ""
      - r1
      - "2"
      - expect: named('Bird').gone and named('Riders').gone
      - do end_phase
      - 4 1
      - expect: turn == 2 and named('Bird').gone
      - do end_phase
      - 4 4
    expect: named('Bird').able and named('Riders').able and named('Riders').ride

  reactive_armour:
    name: ERA adds a die against the first rocket, and hits infantry nearby with 4D8
    page: 195
    teams:
      - units: [{name: Section, items: [RPG]}]
      - units: [{name: Target, kind: tank, upgrades: [ERA]}, {name: Escort}]
    given: *blue_first
    play:
      - do fire Section
      - Target
      - reacting=none
      - expect: "'5d12 = 4 armour + 1 ERA' in working"
      - ""
      - r0
      - Escort
    expect: question == 'Escort is hit by 4D8' and named('Target').era_spent == ['Front']

  early_point_defence:
    name: Infantry under TL1 point defence take 6D8 unless they pass a check
    page: 194
    teams:
      - units: [{name: Section, items: [ATGM launcher]}]
      - units: [{name: Target, kind: tank, upgrades: [APD (1)]}, {name: Escort}]
    given: *blue_first
    play: [do fire Section, Target, reacting=none, "", r1, "4", Escort, "3"]
    expect: question == 'Escort is hit by 6D8'

  a_wreck_dismays_its_friends:
    name: A Confident crew that sees a friend destroyed tests Morale, and a High one does not
    page: 111
    teams:
      - units: [*hunter]
      - units:
          - *carrier
          - {name: Nervous, kind: vehicle}
          - {name: Steady, kind: vehicle, stats: {Confidence: High}}
    given: *blue_first
    play: [do fire Hunter, Carrier, reacting=none, "", r3, "12", refuse Steady, Nervous, 4 1 1]
    expect: named('Nervous').pinned

  an_assault_on_a_vehicle_goes_on:
    name: The attackers stick on a 5 and gain a die in the second round. On a 4 they are left behind
    page: 118
    mission: *fixed_initiative
    teams:
      - units: [{name: Bold}]
      - units: [*carrier]
    play:
      - do assault Bold
      - "5"
      - "1"
      - ""
      - r0
      - do end_phase
      - bolting
      - "5"
      - "4"
      - "1"
      - expect: "'3d8 = 2 half Firepower + 1 earlier rounds' in working"
      - ""
      - r0
      - do end_phase
      - bolting
      - "4"
    expect: turn == 3 and not named('Bold').swarming and not question

  firing_into_an_assault:
    name: Troops on a vehicle have only their armour, and a rocket fired at them hits it too
    page: 118
    mission: *fixed_initiative
    teams:
      - units: [{name: Friends, items: [RPG]}, *carrier]
      - units: [{name: Bold}]
    given:
      set:
        named('Bold').swarming: 1
        named('Bold').clinging_to: named('Carrier')
        named('Bold').cover: "'solid'"
    play:
      - do fire Friends
      - reacting=none
      - expect: "'against 5d8 = 4 figures + 1 armour' in working"
      - ""
      - r0
    expect: question == 'Friends fires at Carrier'

  a_suicide_vest:
    name: A lone bomber tests a die lower, dies, and hits with 6 dice
    page: 116
    mission: *fixed_initiative
    teams:
      - units: [{name: Bomber, stats: {Figures: 1, Morale: D10}}, {name: Others}]
      - units: [*carrier]
    play: [do plant_bomb Bomber, Suicide, refuse 9, "4", "", "4"]
    expect: question == 'Carrier is hit by 6D8' and blue.killed == 1

  mines_meet_mine_resistance:
    name: A hardened, mine resistant vehicle has two more dice against a mine, and none otherwise
    page: 196
    teams:
      - units: [{name: MRAP, kind: vehicle, upgrades: [Hardened, Mine Resistant]}]
    play:
      - do blast_unit MRAP
      - ""
      - expect: "'3 armour' in working and 'hardened' not in working"
      - ""
      - r0
      - do blast_unit MRAP
      - device=mine
    expect: "'3 armour + 1 hardened + 1 mine resistant' in working"

  restricted_arc:
    name: A second reaction shot needs a Quality check
    page: 196
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Casemate, kind: apc, upgrades: [Restricted Arc Of Fire]}]
    given: {set: {named('Casemate').shots: 1}}
    play: [do move Alpha, reacting=Casemate, "2", "8", "3"]
    expect: not question and named('Casemate').shots == 1

  odds_run_on_to_the_damage_table:
    name: One D8 beats a soft-skin's D6 in 24 of 48 pairs, and a light gun kills on 3 faces of 8
    page: 109
    teams:
      - units: [{name: Hunter, kind: apc}]
      - units: [{name: Lorry, kind: truck}]
    given: *blue_first
    # An attack of 4 to 8 gets past 3, 4, 5, 6 and 6 faces.
    play: [do fire Hunter, reacting=none]
    expect: "'no effect 50%' in odds and 'destroyed 19%' in odds"

  a_wreck_does_not_shoot_back:
    name: A vehicle that is destroyed in a round of fire loses its reply, though its crew get out
    page: 56
    teams:
      - units: [*hunter]
      - units: [{name: Mule, kind: apc}]
    given: *blue_first
    play: [do fire Hunter, reacting=Mule, "8", "2", "", r1, "5", 4 4]
    expect:
      - named('Mule').wrecked and named('Mule').fit == 2 and not question
      - "'beside the wreck' in reminders"

  a_wrecks_crew_act_in_the_end_phase:
    name: The crew of a wreck are a unit that has not reacted, so they get the end phase
    page: 36
    teams:
      - units: [*hunter]
      - units: [{name: Mule, kind: apc}]
    given: *blue_first
    play: [set Mule.wrecked yes, next]
    expect: turn == 1 and phase == 'end' and active.name == 'Mule'

  passengers_act_when_their_vehicle_has_reacted:
    name: Passengers who have not reacted can still dismount in the end phase
    page: 36
    teams:
      - units: [*hunter]
      - units: [{name: Mule, kind: apc}, {name: Riders}]
    given: {set: {holder: blue, named('Riders').ride: "named('Mule')"}}
    play: [set Mule.reacted yes, next]
    expect: turn == 1 and phase == 'end' and active.name == 'Riders'

  mounted_machine_guns_take_the_penalty_too:
    name: A tank's MGs have no AT rating, so a 5 reads row 3, Half Movement
    page: 114
    teams:
      - units: [{name: Hunter, kind: tank}]
      - units: [*carrier]
    given: *blue_first
    play: [do fire Hunter, reacting=none, using=MGs, r1, "5", 4 4 4, 4 4 4]
    expect: named('Carrier').slowed and not question

  a_wrecks_crew_check_morale_for_their_losses:
    name: A casualty in a vehicle kill calls for a Morale check by the two who are left
    page: 111
    teams:
      - units: [*hunter]
      - units: [*carrier]
    given: *blue_first
    play: [do fire Hunter, reacting=none, "", r1, "5", 4 4 1, 6 1]
    expect: named('Carrier').wrecked and named('Carrier').pinned
