# The app plays Force B. With no `terrain` the map is off, and it asks for what it needs.

examples:
  it_takes_ground_and_shoots:
    name: With nobody in range, the opponent takes an objective, and then looks again
    opponent: hard
    teams: &gunners
      - units: [{name: Ace}]
      - units: [{name: Bea, items: [RIP Gun]}]
    given: &its_turn {set: {turn: force_b}}
    play:
      - next
      - ""
      - Center
      - next
      - Ace
      - ""
    expect:
      - named('Center').holder == force_b
      - "'Bea shoots Ace' in question"

  one_answer_for_a_plain_shot:
    name: One answer says that the opponent's target is obscured, for +1 Target (p.37)
    opponent: hard
    teams: *gunners
    given: *its_turn
    play: [next, Ace, aspect=obscured]
    expect: "'target 5 = 4 Target + 1 obscured' in working"

  a_shot_from_behind:
    name: Only an unusual shot asks for its arc, and the rear takes an Armor die (p.25)
    opponent: hard
    teams: *gunners
    given: *its_turn
    play: [next, Ace, "aspect=angled, arc=rear"]
    expect: "'4d10 = 5 Armor − 1 rear' in working"

  it_does_not_charge_through_a_wall:
    name: It does not charge an enemy that it would have to go round a wall to reach
    mission: executioner
    opponent: hard
    terrain: [{kind: high_wall, at: [10, 14], size: [16, 1]}]
    teams: *gunners
    given:
      - {put: named('Ace'), at: "table_spot(18, 20)"}
      - {put: named('Bea'), at: "table_spot(18, 10)"}
      - let: {walled: "open_to_charge(named('Bea'), named('Ace'))"}
      - {put: named('Ace'), at: "table_spot(28, 10)"}
    expect: not walled and open_to_charge(named('Bea'), named('Ace'))

  it_fights_when_in_contact:
    name: A model that was in a melee asks who touches it, and fights
    opponent: hard
    teams: *gunners
    given: {set: {turn: force_b, "named('Bea').grappling": true}}
    play: [next, Ace]
    expect: "'Bea strikes Ace' in question"

  it_puts_off_a_fatal_regroup:
    name: It buys a token when a Regroup would break it
    opponent: hard
    teams: *gunners
    given:
      set:
        turn: force_b
        force_b.force_cohesion: 2
        "named('Center').holder": force_a
        "named('Bea').tokens": 0
    play: [next, Center]
    expect: named('Bea').tokens == 1 and not force_b.regroups

  it_spares_its_friends:
    name: It does not fire a Blast at an enemy who stands beside a friend
    mission: executioner
    opponent: hard
    terrain: []
    teams:
      - units: [{name: Ace}]
      - units: [{name: Bea, items: ["TCL-3 'Boomer' Combat Launcher"]}, {name: Cal}]
    given:
      - {put: named('Ace'), at: "table_spot(18, 20)"}
      - {put: named('Bea'), at: "table_spot(18, 8)"}
      - {put: named('Cal'), at: "table_spot(30, 8)"}
      - let: {before: "targets(named('Bea'), 'snapshot')"}
      - {put: named('Cal'), at: "table_spot(21, 20)"}
    expect:
      - before == [named('Ace')]
      - not targets(named('Bea'), 'snapshot')

  it_leaves_with_the_cargo:
    name: A carrier within a move of an edge leaves
    mission: raid
    opponent: hard
    terrain: []
    teams: *gunners
    given:
      - *its_turn
      - {put: named('Bea'), at: "table_spot(32, 18)"}
      - set: {"first(loose_cargo).carrier": named('Bea')}
    play: [next]
    expect: force_b.score == 1
