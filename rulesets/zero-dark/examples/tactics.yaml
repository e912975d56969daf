# The app plays the last team, which in Versus is the second.

defaults:
  examples: {mission: destroy, opponent: hard}

examples:
  with_no_map_its_cautious_move_asks_only_how_many_bogeys_are_near:
    given: {set: {turn: rival}}
    play:
      - next
      - expect: "'away from the Red Force' in log"
      - "2"
      - 12 11 2 1
    expect: "'moves cautiously:' in log"

  with_no_map_its_ewop_hacks_a_synthetic_in_reach:
    mission: kidnap
    given:
      - let: {caster: first(heroes_of(rival) where ewop)}
      - set: {turn: rival, caster.pressed: 1}
    play: [next, Grunt 2, "9"]
    expect: "'hacks Grunt 2' in question"

  an_engaged_hero_fights_first:
    given:
      - set: {turn: rival}
      - run: touch(first(heroes_of(rival)), first(standing))
    play: [next]
    expect: "'has to fight clear' in log"

  a_carrier_hauls_its_load_home:
    mission: resupply
    given: {set: {turn: rival, main_objective.carrier: first(heroes_of(rival))}}
    play: [next, "no"]
    expect: "'hauls the main cache home' in log"

  with_no_map_its_runner_picks_up_what_it_has_reached:
    mission: resupply
    given: {set: {turn: rival, rival.runner.forays: 2}}
    play: [next, crate A]
    expect: "'has crate A' in log"

  with_no_map_a_carrier_drops_its_load_once_it_is_home:
    mission: resupply
    given: {set: {turn: rival, main_objective.carrier: first(heroes_of(rival))}}
    play: [next, "yes"]
    expect: "'drop the main cache' in question"

  a_hero_with_no_ground_to_gain_shoots:
    mission: data-grab
    terrain: []
    given:
      - {put: heroes, at: "table_spot(24, 44)"}
      - {put: "named('Wren')", at: "table_spot(24, 40)"}
      - {put: "named('Grunt 1')", at: "table_spot(24, 33)"}
    play: [next]
    expect: "'has a fair shot' in log"

  a_kidnapper_goes_for_a_bogey_that_is_down:
    mission: kidnap
    terrain: []
    given:
      - let: {captive: "named('Grunt 1')"}
      - set: {turn: rival, captive.down: 1}
      - {put: captive, at: "table_offset(rival.runner, 5, 0)"}
    play: [next]
    expect: table_touching(heroes_of(rival), captive)

  an_ewop_dominates_a_targeted_synthetic:
    terrain: []
    given:
      - let: {machine: first(standing where synthetic)}
      - set: {turn: rival, machine.targeted: 1}
      - put: machine
        at: table_offset(rival.runner, 12, table_bearing(rival.runner, table_centre))
    play: [next]
    expect: "'worth 2 points' in log"

  a_bonus_shot_spares_the_synthetic_just_marked:
    mission: kidnap
    terrain: []
    given:
      - let:
          caster: first(heroes_of(rival) where ewop)
          machine: first(standing where synthetic and elite)
          trooper: first(standing where grunt and not synthetic)
      - {put: "standing - [machine, trooper]", at: "table_spot(2, 2)"}
      - {put: heroes_of(team), at: "table_spot(46, 2)"}
      - {put: heroes_of(rival), at: "table_spot(46, 44)"}
      - {put: caster, at: "table_spot(24, 44)"}
      - {put: machine, at: "table_spot(24, 32)"}
      - {put: trooper, at: "table_spot(18, 44)"}
      - set: {turn: rival}
    play: [next, r2]
    expect: machine.targeted and ('shoots ' + trooper.name) in question
