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
      - {run: roll_off, as: initiative}
      - run: bid_for_initiative(initiative)
      - set: {first_player: bid_for_initiative}
      - run: deploy
      - run: deploy_models
      - set: {turn: first_player, spotlight: first(first_player.ready)}

  terrain_points:
    name: Share terrain points
    about: Split the points for placing terrain in turns, with a roll-off for any left over.
    group: Set-up
    page: 95
    rare: true
    steps:
      - let:
          total: terrain_budget[table_width - 2][table_depth - 2]
          takers: teams
      - say: >-
          {table_width * table_depth} squares and {total} terrain points:
          {floor(total / count(teams))} each.
      - times: total % count(teams)
        repeat:
          - run: roll_off(takers)
          - set: {takers: "takers - [roll_off]"}
          - say: "{roll_off} gets a spare point."

  pick_map:
    name: Roll for a map
    about: A d6 picks one of the book's six layouts.
    group: Set-up
    page: 96
    rare: true
    steps: {table: map_layout}

  terrain_class:
    name: Class a terrain piece
    about: Its size class says how many a point buys, and how far from a table edge they must be.
    group: Set-up
    page: 94
    rare: true
    when: not refereed
    steps:
      - ask: Measure the piece
        fields:
          widest: {number: Widest, fact: other, min: 1, default: 4}
          narrowest: {number: Narrowest, fact: other, min: 1, default: 4}
          height: {number: Height, fact: other, default: 3}
      - let:
          footprint: count([1, 2, 4, 6, 11] where widest > it)
          thin: count([2, 4] where narrowest * it <= widest)
          tall: count([1, 5, 8] where height > it) - 1
          grade: 5 if widest > 12 or height > 12 else clamp(footprint - thin + tall, 0, 5)
          cost:
            cases:
              - {when: grade == 5, text: one piece for 2 points}
              - {text: "{5 - grade} for a point"}
      - say: 'Class {grade}: {cost}, at least {grade}" from any table edge.'

data:
  # By width and depth, from 2 to 6 feet.
  terrain_budget:
    - [3, 4, 5, 6, 8]
    - [4, 6, 8, 10, 12]
    - [5, 8, 12, 14, 16]
    - [6, 10, 14, 16, 20]
    - [8, 12, 16, 20, 24]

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
          when: free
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

  # Gives the First Player.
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
          - if: bidder
            then:
              - set: {initiative: bidder, seized: true}
              - change: {bidder.impetus_pool: -1}
      - choose: chosen
        when: seized
        ask: "{initiative} picks the First Player"
        by: initiative
        from: teams
        default: initiative
      - end: chosen or initiative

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
      - each: piece in range(pieces)
        steps:
          - cases:
              - when: pieces == 1
                let: {called: {text: Large cargo}, bulk: 4}
              - when: pieces == 2
                let: {called: {text: "Medium {piece}"}, bulk: 2}
              - let: {called: {text: "Small {piece}"}, bulk: 1}
          - {spawn: made, kind: cargo, called: "{called}"}
          - set: {made.bulk: bulk}
          - {set: {made.fragile: true, made.rating: 8}, when: check.successes}

  deploy:
    name: Deployment
    about: The First Player picks a zone. Sides take turns to place Structures, and then models.
    page: 92
    hook: true
    steps:
      - times: max(count(force.children) for force in teams)
        repeat:
          each: force in [first_player] + (sides_after(first_player) - [first_player])
          steps:
            - let: {thing: first(force.unplaced where not deployable)}
            - run: place_structure(thing, free_sites)
              when: thing
      - remind: "{first_player} deploys first, then alternate: {scenario.zones or 'as agreed'}"
      - let: {sneaks: on_field where infiltrator}
      - remind: Deploy {sneaks} last, outside enemy zones, 6" from enemies and 9" from Sensor Arrays
        when: sneaks

tables:
  map_layout:
    name: Map layout
    about: The book does not number its maps, so these are in the order printed.
    page: 98
    roll: d6
    rows:
      - {on: 1, name: Crossroads}
      - {on: 2, name: Outpost}
      - {on: 3, name: Minehead}
      - {on: 4, name: Perimeter}
      - {on: 5, name: Power Plant}
      - {on: 6, name: Landing Ground}
  scenario_generator:
    name: Scenario Generator
    about: A d10 picks the scenario.
    page: 90
    roll: d10
    rows:
      - {on: 1, name: Front Lines, value: front-lines}
      - {on: 2, name: Raid, value: raid}
      - {on: 3, name: Dug In, value: dug-in}
      - {on: 4, name: Assault, value: assault}
      - {on: 5, name: Breakthrough, value: breakthrough}
      - {on: 6, name: Escort, value: escort}
      - {on: 7, name: Meeting Engagement, value: meeting-engagement}
      - {on: 8, name: Executioner, value: executioner}
      - {on: 9+, name: Roll again, value: random}
