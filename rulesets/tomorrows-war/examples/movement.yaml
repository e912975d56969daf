# Moving, taking cover, and getting in and out of vehicles.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  one_try_at_cover:
    name: A failed check for cover cannot be rolled again until the next turn
    page: 57
    play: [do take_cover Alpha, "3", refuse do take_cover Alpha, do end_phase, do end_phase,
           do take_cover Alpha, "4"]
    expect: named('Alpha').dug_in

  dismounting_draws_reactions:
    name: Troops who dismount can be shot at, and cannot run
    page: 103
    teams: &with_an_apc
      - units: [{name: Alpha}, {name: Mule, kind: apc}]
      - units: [{name: Xray}]
    given: &aboard {set: {named('Alpha').ride: "named('Mule')"}}
    play: [do dismount Alpha, refuse fast, reacting=Xray, "2", "8"]
    expect: question == 'Xray fires at Alpha' and named('Mule').stuck

  boarding_draws_reactions:
    name: Troops who are Pinned on the way to a vehicle do not get in
    page: 103
    teams: *with_an_apc
    play: [do board Alpha, reacting=Xray, "2", "8", "", r1, 1 1 1, using=0]
    expect: named('Alpha').pinned and not named('Alpha').ride and not question

  boarding_is_the_units_move:
    name: Troops may run to a vehicle, which then stays still, and they cannot get out that turn
    page: 103
    teams: *with_an_apc
    play: [do board Alpha, fast, refuse do dismount Alpha, refuse do move Mule]
    expect: named('Alpha').ride == named('Mule') and named('Alpha').rapid

  a_vehicle_that_has_moved_does_not_load:
    name: Boarding a vehicle that has moved is queried
    page: 103
    teams: *with_an_apc
    play: [do move Mule, "", do board Alpha, {expect: "'may not load' in question"}, esc]
    expect: not named('Alpha').ride

  a_halted_force_makes_no_move_of_any_kind:
    name: Under garbled orders, with the initiative fixed, nobody moves, charges or boards
    page: Fog of War cards
    teams:
      - {name: Us, units: [{name: Alpha}, {name: Mule, kind: apc}]}
      - units: [{name: Xray}]
    play: [do draw_card, Us, colonel, refuse do move Alpha, refuse do assault Alpha,
           refuse do board Alpha, refuse do plant_bomb Alpha]
    expect: blue.halted

  dismounted_troops_only_suppress:
    name: Five riflemen who have just dismounted throw three dice, even at High Confidence
    page: 103
    teams:
      - units: [{name: Alpha, stats: {Figures: 5, TL: 1}}]
      - units: [{name: Xray, stats: {Armour: 0, Confidence: High}}]
    given: &just_out {set: {named('Alpha').dismounted: true, named('Alpha').moved: 1}}
    play: [do fire Alpha, reacting=none]
    expect: "'3d8 = 5 figures − 2 suppressing' in working"

  dismounted_troops_react_in_full:
    name: Their return fire is not suppression fire, so it keeps all four dice
    page: 103
    given: *just_out
    play: [do end_phase, do fire Xray, "", "2", "8"]
    expect: question == 'Alpha fires at Xray' and '4d8 = 4 figures ·' in working

  an_immobilised_vehicle_stays_put:
    name: A second pin neither moves an immobilised APC nor costs it a die
    page: 108
    teams: *with_an_apc
    given: {set: {named('Mule').immobilised: 1, named('Mule').pinned: 1}}
    play: [do check_morale Mule, 1 1]
    expect: not (named('Mule').moved or named('Mule').shots or 'Pull Mule back' in reminders)

  passengers_stay_aboard_when_pinned:
    name: Passengers who are pinned twice do not run off from inside their vehicle
    page: 86
    teams: *with_an_apc
    given: *aboard
    play: [do check_morale Alpha, 1 1 1 1, do check_morale Alpha, 1 1 1 1]
    expect: named('Alpha').pulled_back and not named('Alpha').moved and 'Alpha' not in reminders

  a_defensible_position:
    name: A second pin in a bunker is no Pull Back
    page: 86
    given: {set: {named('Alpha').pinned: 1, named('Alpha').cover: bunker}}
    play: [do check_morale Alpha, 1 1 1 1, ""]
    expect: not named('Alpha').pulled_back and not question

  poor_initiative:
    name: With no leader, a failed check keeps the unit where it is
    page: 193
    teams:
      - units: [{name: Alpha, upgrades: [Poor Initiative]}]
      - units: [{name: Xray}]
    play: [do move Alpha, "", "3"]
    expect: not named('Alpha').moved and named('Alpha').can_fire

  running_in_strange_gravity:
    name: A failed check turns a Rapid move into a Tactical one
    page: 96
    options: {odd_gravity: true}
    play: [do move Alpha, fast, "3"]
    expect: named('Alpha').moved and not named('Alpha').rapid

  jumping:
    name: A jump is -1 to react, and takes a die from fire at the jumpers
    page: 47
    teams:
      - units: [{name: Alpha, upgrades: [Jump Troops]}]
      - units: [{name: Xray}]
    play: [do move Alpha, "flying, reacting=Xray", "5", "5"]
    expect: question == 'Xray fires at Alpha' and '3d8' in working

  smoke_grenades:
    name: Smoke takes a check, once a turn, and costs its user a die
    page: 74
    play: [do lay_smoke Alpha, "4", refuse do lay_smoke Alpha, do fire Alpha, reacting=none]
    expect: "'3d8 = 4 figures − 1 smoke' in working"

  a_drop_leaves_only_return_fire:
    name: Troops who scatter on a D10 at TL2 cannot react to a move that turn
    page: 136
    play: [do drop_in Xray, chute, "3", {expect: "'D10 inches' in reminders"}, do move Alpha,
           refuse reacting=Xray]
    expect: not named('Xray').can_dodge
