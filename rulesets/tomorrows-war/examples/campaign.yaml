# The skills and losses of a campaign.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  get_some_needs_the_first_shot:
    name: The extra die is on offer after winning the test, and not after losing it
    page: 183
    given: {set: {named('Alpha').get_some: 1, named('Xray').get_some: 1}}
    play: [do fire Alpha, "", "8", "2", bold, 1 1 1 1 1, 1 1 1 1 1 1, refuse bold]
    expect: question == 'Xray fires at Alpha' and '5d8 = 4 figures + 1 armour' in working

  reaction_rank_keeps_bonuses:
    name: Rank 2 drops the -1 for running, and leaves the +1 from Amped Up
    page: 182
    given: {set: {named('Alpha').reaction_rank: 2, named('Alpha').rapid: 1, blue.alertness: 1}}
    expect: "worked('reaction', {'actor': named('Alpha')}).add == 1"

  firepower_rank_against_a_vehicle:
    name: Rank 3 swarms a tank with D10s
    page: 182
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Brute, kind: tank}]
    given: {set: {named('Alpha').firepower_rank: 3}}
    expect: "worked('swarm', {'actor': named('Alpha'), 'victim': named('Brute')}).die == 10"

  joining_in_gives_a_team_away:
    name: A hidden team that adds its fire from overwatch is revealed
    page: 183
    teams:
      - units: [{name: Alpha}, {name: Bravo, upgrades: [Advanced Overwatch, Stealthy]}]
      - units: [{name: Xray}]
    play: [do go_on_overwatch Bravo, do fire Alpha, reacting=none, backers=Bravo, r0]
    expect: not named('Bravo').hidden

  hard:
    name: A death on the first aid table is rolled again
    page: 183
    given: {set: {named('Alpha').hard: 1}}
    play: [set Alpha.casualties 1, do end_phase, do end_phase, "1", take H, "6"]
    expect: named('Alpha').fit == 4

  able_and_willing:
    name: The first failed Morale check is rolled again, and the second is not
    page: 183
    given: {set: {named('Alpha').able_and_willing: 1}}
    play: [do check_morale Alpha, 1 1 1 1, 4 4 4 4, {expect: "not named('Alpha').pinned"},
           do check_morale Alpha, 1 1 1 1]
    expect: named('Alpha').pinned

  a_battle_cry:
    name: Once a game, the insurgents' Morale rises a die
    page: 185
    teams: &insurgency
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Band, kind: irregulars, stats: {Supply: Poor}}]}
    given: {set: {red.better_leaders: 3}}
    play: [do rally Band, refuse do rally Band]
    expect: named('Band').Morale == 12

  snapping_out_of_it_lifts_weariness:
    name: A passed check spares the team its extra level of stress
    page: 183
    mission: campaign
    options: {combat_stress: 1}
    teams: *insurgency
    given: {set: {named('Alpha').snap_out_of_it: 1, named('Alpha').weary: 1}}
    play: [do stop, "", "", 8 8, "2", next, 1 1, "", "4"]
    expect: named('Alpha').weary == 2 and named('Alpha').stress == 1

  mounts_and_crews_are_restored:
    name: Riders are back in the saddle for the next battle, and a back-up AI stands down
    page: 178
    mission: campaign
    teams:
      - units: [{name: Alpha, upgrades: [Mounted]}, {name: Mule, kind: apc, upgrades: [Back-Up AI]}]
      - units: [{name: Band, kind: irregulars}]
    given:
      - run: leave_saddle(named('Alpha'))
      - run: kill_figure(first(named('Mule').standing))
      - run: count_crew(named('Mule'))
    play: [do stop, "", "", "3", "2", next, 1 1, "", "", ""]
    expect: named('Alpha').mounted and named('Mule').fit == named('Mule').humans == 2

  improved_supplies_and_troops:
    name: A 6 gives the first rank, and a 4 before the next battle raises Supply a level
    page: 185
    mission: campaign
    teams: *insurgency
    given: {set: {blue.momentum: 2, red.better_troops: 1}}
    play: [do stop, "", "", "6", next, 1 1, "", "4", "4"]
    expect: named('Band').Supply == 0 and named('Band').TQ == 8

  a_speciality:
    name: A 9 and then a 7 make the team Cowboys, and the insurgents' 9 and 3 are Night Stalkers
    page: 183
    mission: campaign
    teams: *insurgency
    given: {set: {blue.momentum: 2, named('Alpha').drew_blood: true, named('Alpha').engaged: true}}
    play: [do stop, "", "", "9", "7", "9", "3"]
    expect: named('Alpha').most_targets == 3 and red.night_stalkers

  a_straggler_is_captured:
    name: A total of 5 makes a prisoner of one who was left behind, for 5 campaign points
    page: 179
    mission: campaign
    teams: *insurgency
    given: {set: {blue.momentum: 2}}
    play: [set Alpha.casualties 1, do tend Alpha, abandon, do stop, "", "", 2 3, "3", "2"]
    expect: blue.prisoners == 1 and blue.campaign_points == 2 - 1 - 5

  a_battle_may_end_on_turn_five:
    name: A 3 on the D6 ends it, and the orders are read out
    page: 177
    mission: campaign
    teams: *insurgency
    play: [do read_orders, Us, {expect: question == 'For Us only'}, "", set turn 5, do end_phase,
           do end_phase, "3"]
    expect: counting_up and 'Us had these orders' in log
