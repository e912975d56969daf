# The app plays the second team.

defaults:
  examples: {mission: destroy, opponent: hard}

examples:
  with_no_map_it_asks_one_thing_before_it_acts:
    given: {set: {turn: rival}}
    play: [next]
    expect: "'nearest in' in question"

  an_engaged_hero_fights_first:
    given:
      - set: {turn: rival}
      - run: touch(first(heroes_of(rival)), first(standing))
    play: [next]
    expect: "'has to fight clear' in log"

  a_carrier_hauls_its_load_home:
    mission: resupply
    given: {set: {turn: rival, main_objective.carrier: first(heroes_of(rival))}}
    play: [next]
    expect: "'hauls the main cache home' in log"
