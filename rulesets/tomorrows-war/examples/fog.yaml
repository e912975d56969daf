# The Fog of War cards.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  an_excellent_position_is_not_a_bunker:
    name: Of two units, it goes to the one that is not fortified
    page: &cards Fog of War cards
    teams:
      - {name: Us, units: [{name: Alpha}, {name: Bravo}]}
      - &them {name: Them, units: [{name: Xray}]}
    given: {set: {named('Alpha').cover: bunker}}
    play: [do draw_card, Us, excellent]
    expect: named('Bravo').good_spot and not question

  cards_left_to_the_table:
    name: Swiss Cheese and Fire! Fire! are reminders
    page: *cards
    play: [do draw_card, Us, swiss_cheese, do draw_card, Us, fire_fire]
    expect: "'Them picks' in reminders and 'alight' in reminders"

  the_bell_tolls:
    name: A 4 raises the force's Morale, and the next card leaves it poorly supplied
    page: *cards
    play: [do draw_card, Us, bell, "4", do draw_card, Us, ammunition]
    expect: named('Alpha').Morale == 10 and named('Alpha').Supply == -1

  a_storm_shortens_every_optimum_range:
    name: Even a sniper's is 6", until the clouds break
    page: *cards
    given: {set: {named('Alpha').sniper: 1}}
    play:
      - do draw_card
      - Us
      - grounded
      - expect: optimum(named('Alpha'), [], 4) == 6 and not always_near(named('Alpha'), [], 4)
      - do draw_card
      - Us
      - clouds
    expect: always_near(named('Alpha'), [], 4)

  mist_shortens_a_charge:
    name: With no Rapid moves, a charge and a flight from it both reach 6"
    page: *cards
    play: [do draw_card, Us, who_goes_there, do assault Alpha, "4", "4", flee]
    expect: "'Xray moves 6' in reminders and not named('Xray').rapid"

  friendly_fire_on_a_crew_on_foot:
    name: The crew of a wreck roll to survive like any infantry
    page: *cards
    teams: &apc
      - {name: Us, units: [{name: Mule, kind: apc}]}
      - *them
    play: [set Mule.wrecked yes, do draw_card, Us, friendly_fire, 4 3, "1"]
    expect: named('Mule').casualties == 1 and named('Mule').pinned

  a_mine_hits_the_vehicle_that_a_unit_is_in:
    name: Whichever is picked, the APC takes two dice
    page: *cards
    teams:
      - {name: Us, units: [{name: Riders, count: 5}, {name: Mule, kind: apc}]}
      - *them
    given: {each: rider in blue.force where infantry, set: {rider.ride: "named('Mule')"}}
    play: [do draw_card, Us, watch_step]
    expect: question == 'Mule is hit by 2D8'

  incoming_is_a_salvo:
    name: The unit tests Morale first, and has its C-RAM against the 6D6
    page: *cards
    given: {set: {blue.hq.C_RAM: 1}}
    play: [do draw_card, Us, incoming, 4 4 4 4]
    expect: question == 'Alpha is hit by 6D6' and '1 C-RAM' in working

  hunted:
    name: The enemy gains two hidden D10 snipers
    page: *cards
    play: [do draw_card, Us, hunted]
    expect: last(red.force).hidden and last(red.force).fit == 2 and last(red.force).TQ == 10

  mad_minute:
    name: A failed check at the end of the turn leaves the unit poorly supplied
    page: *cards
    play: [do draw_card, Us, mad_minute, do end_phase, do end_phase, "3"]
    expect: named('Alpha').Supply == -1 and not named('Alpha').blazing

  a_hack_costs_an_initiative_die:
    name: The holder's two dice become one
    page: *cards
    mission: encounter
    given: {set: {holder: blue}}
    play: [do draw_card, Them, hack, do play_card, Hack, do end_phase, do end_phase]
    expect: "'1d8 = 1 basic + 1 for holding it − 1 hacked' in working"

  a_recalled_vehicle_stays_a_whole_turn:
    name: After a 5 it rolls again at the end of the next turn, not of this one
    page: *cards
    teams: *apc
    play: [do draw_card, Us, recall, "5", do end_phase, do end_phase, {expect: turn == 2},
           do end_phase, do end_phase, "2"]
    expect: named('Mule').fate == 'recalled'

  general_confusion_overrides_a_scenario:
    name: A force that the scenario gives turn 2 loses it
    page: *cards
    mission: high-tide
    play: [do draw_card, Us, confusion, do end_phase, do end_phase, "4"]
    expect: turn == 2 and holder == red

  in_the_zone:
    name: Larger dice and High Confidence
    page: *cards
    play: [do draw_card, Us, zone]
    expect: named('Alpha').TQ == 10 and named('Alpha').Confidence == 3

  man_down:
    name: The unit tests Morale, and only the new casualty is treated
    page: *cards
    play: [set Alpha.casualties 1, do draw_card, Us, man_down, 4 4, "6"]
    expect: named('Alpha').casualties == 1 and not question

  a_smack_does_not_mend_battle_damage:
    name: Of two breakdowns it mends the engine and the MGs, but not a gun that was shot away
    page: *cards
    teams:
      - {name: Us, units: [{name: Brute, kind: tank}]}
      - *them
    given: {set: {named('Brute').main_gun.knocked_out: 1}}
    play: [do draw_card, Us, bidder, "2", do draw_card, Us, bidder, "4",
           {expect: "not named('Brute').usable"}, do draw_card, Us, smack, do play_card, Smack]
    expect: not named('Brute').immobilised and [w.name for w in named('Brute').usable] == ['MGs']

  support_is_taken_away:
    name: Aircraft are off until turn 3, and the guns for good
    page: *cards
    teams: &supported
      - {name: Us, units: [{name: Alpha, items: [TAC]}, Light artillery, Light PGM]}
      - *them
    play: [do draw_card, Us, stack, do draw_card, Us, bug_out,
           {expect: "not named('Alpha').callable"}, set turn 3]
    expect: count(named('Alpha').callable) == 1

  negative_on_your_request:
    name: It cancels an air request that has passed
    page: *cards
    teams: *supported
    play: [do draw_card, Them, negative, do call_support Alpha, PGM, "", "8", Negative]
    expect: not any(a.inbound_for for a in blue.assets) and not red.hand

  the_grid_fails_and_returns:
    name: With no Grid of its own, the drawer cuts the enemy's
    page: *cards
    given: {set: {red.hq.Grid: 1}}
    play: [do draw_card, Us, grid_fails, {expect: red.grid_down}, do draw_card, Them, grid_up,
           do play_card, Grid Up, do draw_card, Us, solar_flares]
    expect: red.networked and flares

  bots_shut_down:
    name: Dust stops one on a 3 and a bug the other, which leaves the unit wiped out
    page: *cards
    teams:
      - {name: Us, units: [{name: Tin, kind: dumb_bots, stats: {Figures: 2}}]}
      - *them
    play: [do draw_card, Us, dust, "3", "4", {expect: "named('Tin').fit == 1"}, do draw_card, Us,
           bug]
    expect: named('Tin').wiped_out

  the_field_book_leaves_a_lone_crewman:
    name: One of a crew of two is killed, so the other abandons the vehicle
    page: *cards
    teams: *apc
    play: [do draw_card, Us, field_book, "6"]
    expect: blue.killed == 1 and named('Mule').Morale == 6 and named('Mule').wrecked

  moods:
    name: A bad day and a good day cancel out, and a noise on a 5 is -1 to react
    page: *cards
    play: [do draw_card, Us, bad_day, {expect: "named('Alpha').Confidence == 1"}, do draw_card, Us,
           good_day, do draw_card, Us, stomach, "5"]
    expect: named('Alpha').Morale == 8 and named('Alpha').alertness == -1

  covered_in_crap:
    name: An enemy stops being Stealthy
    page: *cards
    given: {set: {named('Xray').stealthy: 1}}
    play: [do draw_card, Us, crap, do play_card, Crap]
    expect: not named('Xray').stealthy

  a_virus_in_the_suits:
    name: The unit is off the Grid, and a 1 counts as a serious wound
    page: *cards
    given: {set: {named('Alpha').powered_armour: 1, blue.hq.Grid: 2}}
    play: [do draw_card, Us, hal, "1", "2", "2", "2"]
    expect: blue.maimed == 1 and not named('Alpha').on_grid

  the_golden_bb_shakes_the_survivors:
    name: A crew that loses one in the brew-up tests Morale
    page: 111
    teams:
      - {name: Us, units: [{name: Alpha, items: [RPG]}]}
      - {name: Them, units: [{name: Brute, kind: tank}]}
    play: [do draw_card, Us, golden_bb, do fire Alpha, reacting=none, "", r0, 4 4 1, 1 1]
    expect: named('Brute').wrecked and named('Brute').pinned

  frequent_fog:
    name: A failed check at the start of a turn draws a card
    page: 44
    play: [set fog_of_war frequent, do end_phase, do end_phase, "3", amped]
    expect: blue.alertness == 1
