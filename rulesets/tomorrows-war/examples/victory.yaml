examples:
  margins:
    name: A lead of ten is decisive, and a card can add to it
    page: 222
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    # 5 + 2 for objectives, 3 for the card, and 5 each for losing no prisoners.
    play: [do claim, "Us: Major", do claim, "Us: Minor", do draw_card, Us, star, do stop, ""]
    expect: verdict == 'Us wins a decisive victory, 15 to 5' and stage == 'over'

  the_pilot_must_get_out:
    name: In Lost & Found the DPRG wins outright while the pilot is on the table
    page: 98
    mission: lost-and-found
    play: [do claim, Pilot reached, do stop, ""]
    expect: verdict == 'DPRG Border Legion wins outright'

  an_early_rescue:
    name: Bringing the pilot out before turn 6 is worth 10, and cannot be scored twice
    page: 97
    mission: lost-and-found
    play: [do claim, Pilot reached, do claim, Pilot out early, set turn 6, refuse do claim,
           do stop, ""]
    expect: verdict == 'USMC wins a decisive victory, 13 to 0'

  vallin_farm:
    name: Arden's reserves come on turn 2, and a tank that leaves early is worth 3
    page: 139
    mission: vallin-farm
    play:
      - expect: count(red.fighting) == 5
      - do leave MBT 1!
      - ""
      - do end_phase
      - do end_phase
      - r1
      - "5"
    expect: blue.points == 3 and count(red.fighting) == 9 and blue.grid_down

  the_swarm_follows_its_monarchs:
    name: The broods have D12 Morale until both King and Queen are dead
    page: 165
    mission: bugs-in-the-reactor
    play:
      - expect: named('Brood 1').Morale == 12 and named('Brood 1').led
      - set King/Trooper 1.condition dead
      - set Queen/Trooper 1.condition dead
    expect: named('Brood 1').Morale == 8 and not named('Brood 1').led and blue.points == 10

  never_taken_alive:
    name: A Green Beret who passes a check dies rather than be captured
    page: 231
    mission: red-ridge
    play: [set Group 1.casualties 2, do tend Team 1A, seize, "4", "", r0, "3"]
    expect: blue.killed == 1 and blue.prisoners == 1 and red.points == 4

  campaign_scoring:
    name: Orders are worth 15, momentum counts, and twice the enemy's points is a victory
    page: 178
    mission: campaign
    teams: &platoons
      - {name: Us, units: [{name: Alpha, upgrades: [Firepower Rank]}, {name: Bravo}]}
      - {name: Them, units: [{name: Xray}]}
    given: {set: {blue.momentum: 7, red.momentum: 9}}
    play: [do buy_asset, Us, Sniper, do stop, "", done, ""]
    expect:
      - verdict == 'Us wins a victory, 20 to 9' and stage == 'debrief'
      - count(blue.force) == 3

  replacements_cost_advances:
    name: Two newcomers in four force a check at -2, and a 5 loses the team its advances
    page: 184
    mission: campaign
    teams: *platoons
    given:
      each: soldier
      in: named('Alpha').standing[:2]
      steps: {set: {soldier.condition: "'serious'"}}
    play: [do stop, "", "", "", 2 3, 3 3, "3", "2", "3", "3", "5",
           {expect: "'[5] -2 = 3 → failed' in log"}, next, 1 1, "", 1 1]
    expect: named('Alpha').firepower_rank == 0 and named('Alpha').fit == 4 and operation == 2

  the_recovering_miss_a_battle:
    name: An incapacitated soldier who fails to return is absent next time
    page: 179
    mission: campaign
    teams: *platoons
    given: {set: {first(named('Alpha').standing).condition: "'serious'"}}
    play: [do stop, "", "", "", 4 4, "3", next, 1 1, "", 1 1]
    expect: named('Alpha').strength == '3/3'

  development_and_fatigue:
    name: Blooded teams develop or tire, and resting cures fatigue
    page: 180
    mission: campaign
    teams: *platoons
    given:
      each: team
      in: blue.force
      steps: {set: {team.drew_blood: true, team.engaged: true}}
    play:
      - do stop
      - ""
      - ""
      - ""
      - "6"
      - "1"
      - 3 3
      - expect: named('Alpha').firepower_rank == 2 and named('Bravo').Morale == 6
      - next
      - 1 1
      - Bravo
      - 1 1
    expect: named('Bravo').fate == 'resting' and named('Bravo').Morale == 8

  the_insurgency_grows:
    name: Insurgents who win roll to develop, and the last battle decides the campaign
    page: 185
    mission: campaign
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Rebels, units: [{name: Band, kind: irregulars}]}
    given: {set: {operation: 3, blue.momentum: 4}}
    play: [do stop, "", "", "8"]
    expect: >-
      named('Band').stealthy and verdict == 'Rebels wins the campaign, 15 to 4' and stage == 'over'

  work_at_the_wreck:
    name: Sanitising takes the turn and a Quality check for 3 points, and the wounded are Dependents
    page: 171
    mission: bonaventure-crossing
    play:
      - do work_at_wreck Team 2A
      - sanitising
      - do work_at_wreck Team 2B
      - chore=taking the wounded
      - do end_phase
      - do work_at_wreck Vallin
      - ransacking
      - do end_phase
      - "4"
    expect: blue.points == 3 and red.points == 5 and named('Team 2B').dependents

  points_are_explained_each_turn:
    name: A unit below half strength is 1 point, and a major objective is 5, once only
    page: 222
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    given: {set: {holder: blue}}
    play: [set Xray.casualties 3, do claim, "Us: Major", do claim, "Us: Major", do end_phase,
           do end_phase]
    expect: "'Us has 6 VP: Major objective +5, Units below half strength +1' in log"
