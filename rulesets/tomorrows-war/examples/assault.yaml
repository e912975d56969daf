# Close assault, on foot and against vehicles.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  lost_firepower_counts_in_close_assault:
    name: Prisoners and a failed stress test each take a die from four figures and point blank
    page: 83
    given: {set: {named('Alpha').dependents: 2, named('Xray').rattled: 1}}
    expect:
      - "worked('melee', {'actor': named('Alpha'), 'victim': named('Xray')}).dice == 4"
      - "worked('melee', {'actor': named('Xray'), 'victim': named('Alpha')}).dice == 4"

  poor_supplies_come_after_the_cap_in_close_assault:
    name: Twelve poorly supplied figures strike with nine dice
    page: 63
    teams:
      - units: [{name: Alpha, stats: {Figures: 12, Supply: Poor}}]
      - units: [{name: Xray}]
    expect: "worked('melee', {'actor': named('Alpha'), 'victim': named('Xray')}).dice == 9"

  darkness_and_stimulants_count_in_close_assault:
    name: Each takes a die from five, and a mad minute gives one
    page: 83
    options: {night: true}
    given:
      set: {named('Alpha').night_blind: 1, named('Alpha').stimulants: 2, named('Xray').blazing: 1}
    expect:
      - "worked('melee', {'actor': named('Alpha'), 'victim': named('Xray')}).dice == 3"
      - "worked('melee', {'actor': named('Xray'), 'victim': named('Alpha')}).dice == 6"

  advanced_weapons_count_in_close_assault:
    name: A gauss gun adds a die to 4 + 2 + 1
    page: 76
    teams:
      - units: [{name: Alpha, items: [{name: Gauss, stats: {AP: 2, Type: GWS}}]}]
      - units: [{name: Xray}]
    expect: "worked('melee', {'actor': named('Alpha'), 'victim': named('Xray')}).dice == 8"

  a_flamethrower_is_not_pooled_against_a_vehicle:
    name: Four figures with a flamethrower swarm a tank with two dice
    page: 77
    teams:
      - units: [{name: Alpha, items: [Flamethrower]}]
      - units: [{name: Brute, kind: tank}]
    expect: "worked('swarm', {'actor': named('Alpha'), 'victim': named('Brute')}).dice == 2"

  fire_and_assault_do_not_mix:
    name: A unit that has fired cannot charge, and one that has charged cannot fire
    page: 41
    teams:
      - units: [{name: Alpha}, {name: Bravo}]
      - units: [{name: Xray}]
    play: [do fire Alpha, reacting=none, "", r0, refuse do assault Alpha, do assault Bravo, "4",
           "4", flee, refuse do fire Bravo]
    expect: named('Xray').rapid and not named('Xray').pinned

  fleeing_costs_a_die:
    name: Running from a charge is a move that takes a die from later fire
    page: 62
    play: [do assault Alpha, "4", "4", flee]
    expect: named('Xray').shots == 1

  suppression_stops_a_charge:
    name: Chargers who are suppressed by a machine gun fall back
    page: 83
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray, items: [GPMG]}]
    play: [do assault Alpha, "4", "4", fire, "", 4 1 1 1 1 1, 8 8 8 8, 1 1 1 1]
    expect: named('Alpha').suppressed and 'falls back' in reminders and not question

  a_tank_repels_a_charge_with_its_machine_guns:
    name: The main gun is not on offer
    page: 117
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Brute, kind: tank}]
    play: [do assault Alpha, "8", "8", fire, refuse using=Tank gun]
    expect: "'2d8 = 3 MGs − 1 being charged' in working"

  passengers_add_to_defensive_fire:
    name: Half of four passengers add their dice through firing ports
    page: 117
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Brute, kind: tank, upgrades: [Firing Ports]}, {name: Riders}]
    given: &aboard {set: {named('Riders').ride: first(red.force)}}
    play: [do assault Alpha, "8", "", "8", fire]
    expect: "'4d8 = 3 MGs + 2 passengers − 1 being charged' in working"

  passengers_defend_a_vehicle_with_no_machine_gun:
    name: Half of four figures fire from an open top, with a die for range and one less for haste
    page: 117
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Mule, kind: apc, upgrades: [Open Topped]}, {name: Riders}]
    given: *aboard
    play: [do assault Alpha, Mule, "8", "", "8", fire]
    expect: question == 'Riders fires at Alpha' and '2d8' in working

  anti_personnel_grenades:
    name: An APC with only a cannon can still set off its grenades
    page: 194
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Mule, kind: apc, upgrades: [Anti-Personnel Grenades]}]
    play: [do assault Alpha, "8", "8", fire]
    expect: question == 'Alpha is hit by 3D8'

  attackers_who_lose_heart_run_from_a_vehicle:
    name: A failed check to go on sends them a Rapid move away
    page: 118
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Mule, kind: apc}]
    play: [do assault Alpha, "5", "1", "", r0, do end_phase, "", "3"]
    expect: "not named('Alpha').swarming and 'Alpha runs up to 12' in reminders"

  irregulars_shrink_and_recover_after_close_assault:
    name: A 1 deserts in mid-fight, and the Shaken winners must recover
    page: 167
    teams:
      - units: [{name: Alpha, stats: {Figures: 1}}]
      - units: [{name: Band, kind: irregulars, upgrades: [Shrinks]}]
    play: [do assault Alpha, "4", "1", stand, r1, 1 2 2 2, r1, "1"]
    expect:
      - named('Band').fit == 3 and named('Band').shaken and not named('Band').can_fire
      - named('Alpha').fate == 'overrun' and blue.prisoners == 1

  regulars_waver:
    name: A pin in close assault makes D8 Morale a D6, and those overrun on a 2 are dead
    page: 83
    play: [do assault Alpha, "4", "1", stand, r1, 1 1 1, {expect: "named('Xray').Morale == 6"}, r0,
           r3, "2", "2", "2", "1"]
    expect: red.killed == 3 and red.prisoners == 1

  riders_dismount_to_meet_a_charge:
    name: Mounted troops who are not cavalry take no check, and fight on foot
    page: 149
    given: {set: {named('Xray').mounted: 1}}
    play: [do assault Alpha, "4"]
    expect: question == 'Alpha fights Xray' and not named('Xray').mounted

  a_charge_breaks_off_jamming:
    name: Jammers who have to fight or flee lose their attempt
    page: 158
    given: {write: {named('Xray').task: jamming}}
    play: [do assault Alpha, "4", "4", flee]
    expect: not named('Xray').busy

  a_car_bomb_that_is_hit_goes_off_early:
    name: Any damage on the way in sets it off harmlessly
    page: 116
    teams:
      - units: [{name: Van, kind: truck}, {name: Alpha}]
      - units: [{name: Mule, kind: apc}]
    play: [do plant_bomb Van, Car, "4", reacting=Mule, "2", "8", "", r1, "1"]
    expect: named('Van').wrecked and not named('Mule').damage_taken and not question

  a_planted_bomb_is_a_mine:
    name: A hardened vehicle has its extra die against a limpet, and bystanders are asked for
    page: 196
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Mule, kind: apc, upgrades: [Hardened]}]
    play: [do plant_bomb Alpha, Satchel, 4 4 4 4, "", "4", {expect: "'1 hardened' in working"}, "",
           r0]
    expect: "'within 4' in question"

  a_breach_draws_reactions:
    name: A team that is Pinned as it sets the charge makes no Breach test
    page: 41
    play: [do breach_wall Alpha, watched, reacting=Xray, "2", "8", "", r1, 1 1 1, using=0]
    expect: named('Alpha').pinned and not question

  passengers_defend_a_soft_skin:
    name: An assault on a truck is an infantry fight, in which its passengers take part
    page: 117
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Lorry, kind: truck}, {name: Xray}]
    given: {set: {named('Xray').ride: named('Lorry')}}
    play: [do assault Alpha, Lorry, "6", "", "6", s]
    expect: [question == 'Alpha fights Xray', not named('Xray').ride]
