# The opponent's main habits. It plays Red.

defaults:
  examples:
    mission: encounter
    opponent: hard
    options: {fog_of_war: never}
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    given: &face_to_face
      - set: {holder: red, active: named('Xray')}
      - put: named('Alpha')
        at: table_spot(24, 30)
      - put: named('Xray')
        at: table_spot(24, 6)

examples:
  the_opponent_fires_from_cover:
    terrain: [{kind: building, at: [22, 4], size: [4, 4]}]
    play: [next]
    expect: "'likes its chances' in log"

  the_opponent_takes_cover_before_it_fires:
    terrain: [{kind: earthworks, at: [20, 9], size: [8, 3]}]
    play: [next]
    expect: ["'finds better ground' in log", "table_on(named('Xray'), 'cover')"]

  the_opponent_declines_a_bad_exchange:
    teams:
      - units: [{name: Alpha, stats: {Figures: 8, Armour: 3D}}]
      - units: [{name: Xray, stats: {Figures: 2}}]
    terrain: [{kind: building, at: [22, 28], size: [4, 4]}]
    expect: named('Xray').in_sights and not named('Xray').fair_fights

  the_opponent_ducks_away_when_outgunned_in_the_open:
    teams:
      - units: [{name: Alpha, stats: {Figures: 8, Armour: 3D}}]
      - units: [{name: Xray, stats: {Figures: 2}}]
    terrain: [{kind: earthworks, at: [27, 4], size: [4, 4]}]
    expect:
      - ducks_away(named('Xray'), named('Alpha'), 'methodical')
      - not ducks_away(named('Xray'), named('Alpha'), 'aggressive')

  the_opponent_runs_when_time_is_short:
    terrain: [{kind: wall, at: [0, 0], size: [4, 1]}]
    expect: named('Xray').in_a_hurry
    given:
      - set: {turn: 7}
      - put: named('Xray')
        at: table_spot(24, 6)

  the_opponent_keeps_its_cards_to_itself:
    play: [do draw_card, Them, valor]
    expect: ["'draws a card, and keeps it' in log", not last_card]

  with_no_map_the_opponent_asks_whom_it_sees:
    given:
      - set: {holder: red, active: named('Xray'), turn: 2}
      - set: {named('Xray').moved: 1}
    play: [next]
    expect: "'Whom can Xray see' in question"

  a_stand_off_ends_red_ridge:
    mission: red-ridge
    given:
      - set: {turn: 12}
      - run: end_turn
    expect: stage == over

  the_opponent_goes_right_into_a_building:
    terrain: [{kind: building, at: [26, 8], size: [4, 4]}]
    play: [next]
    expect: table_on(named('Xray'), 'building')

  the_opponent_guards_your_major_objective:
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray}, {name: Yankee}]
    terrain: [{kind: wall, at: [0, 0], size: [4, 1]}]
    expect: count(red.force where on_guard and errand.claimant == blue) == 1

  the_opponent_gives_up_an_idle_watch:
    given:
      - set: {named('Xray').overwatch: 1}
      - run: close_turn
    expect: named('Xray').restless_until > turn + 1

  a_range_that_was_told_holds_until_a_move:
    given:
      - set: {active: named('Xray')}
      - set: {ranges_told: "[{'pair': units, 'reach': 8, 'near': true}]"}
      - let: {before: "told_within(named('Alpha'), 10, named('Xray'))"}
      - run: shift_position(named('Alpha'))
    expect: ["before == true", "told_within(named('Alpha'), 10, named('Xray')) == none"]

  objectives_are_named_after_the_forces:
    terrain: [{kind: wall, at: [0, 0], size: [4, 1]}]
    expect: first(landmarks).name == blue.name + "'s major objective"
