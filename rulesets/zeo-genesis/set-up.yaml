actions:
  set_up:
    escapable: false
    steps:
      - while: mission == random
        repeat:
          - table: scenario_generator
          - set: {mission: scenario_generator.value}
      - {each: force in teams, run: prepare_force(force)}
      - run: place_objectives
      - {put: every('objective') where not table_at(it)}
      - run: roll_off
      - run: bid_for_initiative(roll_off)
      - run: deploy
      # Infiltrators come last.
      - each: unit in sort(in_turns('fighters') where not reserve, 'infiltrator')
        steps:
          - run: stand(unit, deployment_zone(unit))
          - remind: Deploy {unit} as far forward as it may go, opposite {lane_words(unit)}
            when: under_orders(unit)
      - set: {turn: first_player, spotlight: first(first_player.ready)}

terms:
  # The sides' lists of that name, dealt out one at a time from the First Player.
  in_turns(things): >-
    [thing for rank in range(max(count(force[things]) for force in teams))
    for force in from_first for thing in force[things][rank - 1:rank]]

procedures:
  prepare_force(force):
    - choose: allegiance
      ask: Which Combat Die does {force} roll?
      by: force
      from: force.factions or all_factions
      label: "{faction_names[option]}"
    - set:
        force.seat: 1 + max(rival.seat for rival in teams)
        force.faction: allegiance
        force.full_cohesion: force.starting_cohesion
        force.force_cohesion: force.starting_cohesion
        force.impetus_pool: force.starting_impetus
    - run: refill_tokens(force)
    - run: assign(force, 'team_leader', 'team_player', link='led_by', most=3)
    - run: assign(force, 'drone_controller', 'drone', link='flown_by', most=4)

  # The last leader takes whoever is left, so with one leader nothing is asked.
  assign(force, head, hand, link, most):
    - let:
        heads: force.models where it[head]
    - each: chief in heads
      steps:
        - let:
            free: force.models where it[hand] and not it[link] and it != chief
        - ask: Who is assigned to {chief}?
          by: force
          fields:
            picked:
              several: Assigned
              from: free
              default: free
              min: most if chief == last(heads) else 0
              max: most
        - each: unit in picked
          set:
            unit[link]: chief

  # Gives the winner.
  roll_off(rollers=teams):
    name: Roll-off
    page: 92
    steps:
      - while: count(rollers) > 1
        repeat:
          - let: {best: 0, leaders: []}
          - each: force in rollers
            steps:
              - {roll: plain_die, ask: "{force} rolls off"}
              - {set: {best: plain_die.natural, leaders: []}, when: plain_die.natural > best}
              - {change: {leaders: [force]}, when: plain_die.natural == best}
          - set: {rollers: leaders}
      - end: first(rollers)

  bid_for_initiative(initiative):
    name: Seizing the initiative
    about: Sides may outbid the roll-off, 1 Impetus at a time. The last to pay picks who goes first.
    page: 92
    steps:
      - let: {seized: false}
      - until: not bidder
        repeat:
          - let:
              bidders: teams where it != initiative and impetus_pool
          - choose: bidder
            ask: "{initiative} has the initiative. Does anyone seize it for 1 Impetus?"
            by: first(bidders) if count(bidders) == 1 else none
            from: bidders
            optional: true
            none: Nobody
            default: none
          - {set: {initiative: bidder, seized: true}, when: bidder}
          - change: {bidder.impetus_pool: -1}
      - choose: chosen
        when: seized
        ask: "{initiative} picks the First Player"
        by: initiative
        from: teams
        default: initiative
      - set: {first_player: chosen or initiative}

  # Each scenario replaces this.
  place_objectives:
    hook: true

  add_objective(called, owner=none):
    hook: true
    steps:
      - {spawn: made, kind: objective, called: "{called}"}
      - set: {made.holder: owner}

  add_cargo(pieces, rolled=false):
    hook: true
    steps:
      - {roll: check, ask: Fragile on 6+, when: pieces > 2 and rolled}
      - let: {size: "['Large', 'Medium', 'Small'][min(pieces, 3) - 1]"}
      - each: piece in range(pieces)
        steps:
          - spawn: made
            kind: cargo
            called: "{size} {piece if pieces > 1 else 'cargo'}"
          - set: {made.bulk: "max(1, 4 // pieces)"}
          - {set: {made.fragile: true, made.rating: 8}, when: check.successes}

  deploy:
    name: Deployment
    about: The First Player picks a zone. Sides take turns to place Structures, and then models.
    page: 92
    hook: true
    steps:
      - each: thing in in_turns('static_structures')
        run: place_structure(thing, free_sites)
      - remind: "{first_player} deploys first, then alternate: {scenario.zones or 'as agreed'}"
      - let: {sneaks: on_field where infiltrator}
      - remind: Deploy {sneaks} last, outside enemy zones, 6" from enemies and 9" from Sensor Arrays
        when: sneaks

tables:
  scenario_generator:
    name: Scenario Generator
    about: A d10 picks the scenario.
    page: 90
    roll: d10
    rows:
      1: {name: Front Lines, value: front-lines}
      2: {name: Raid, value: raid}
      3: {name: Dug In, value: dug-in}
      4: {name: Assault, value: assault}
      5: {name: Breakthrough, value: breakthrough}
      6: {name: Escort, value: escort}
      7: {name: Meeting Engagement, value: meeting-engagement}
      8: {name: Executioner, value: executioner}
      9+: {name: Roll again, value: random}
