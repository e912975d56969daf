tests:
  morale_test(stat=discipline):
    name: Morale Test
    about: Discipline, at +1 for each ally in sight. Each Dread means one test.
    page: 25
    like: attribute_test
    title: "{actor} tests morale, with {actor.dread} Dread"
    fields:
      company:
        number: Allies in sight
        fact: other
        measure: table_in_sight(actor, actor.allies)
        when: actor.allies
        max: count(actor.allies)
        default: 0
        remember: actor
      leader:
        choice: Inspired by
        fact: in_sight(actor)
        from: actor.allies where inspiring and discipline > actor.discipline
        when: company
        none: Nobody
    values:
      add: {Discipline: (leader or actor).discipline, allies: company}

procedures:
  frighten(unit, amount=1):
    hook: true
    steps: {change: {unit.dread: amount}, when: unit.on_table}

  morale_phase:
    name: Morale Phase
    about: >-
      A test for each Dread: success removes one, a Critical two, and a Fumble adds one. Each one
      left is a Flee move, up to three, and with four left the character becomes an NPC.
    page: 25
    steps:
      - let:
          ours: characters where dread and side == turn
          theirs: characters where dread and side != turn
      # The crews take turns, a model at a time.
      - each: n in range(count(ours + theirs))
        steps:
          - each: actor in ours[n - 1:n] + theirs[n - 1:n]
            run: morale(actor)
      - each: unit in models
        run: recover(unit)

  morale(actor):
    page: 25
    steps:
      - let: {earlier: none}
      - times: actor.dread
        while: actor.on_table
        repeat:
          # Only the first test asks.
          - cases:
              - when: earlier
                roll: morale_test(actor, company=earlier.company, leader=earlier.leader)
              - roll: morale_test(actor)
          - set: {earlier: morale_test}
          - cases:
              - {when: morale_test.critical, change: {actor.dread: -2}}
              - {when: morale_test.passed, change: {actor.dread: -1}}
              - {when: morale_test.fumble, run: frighten(actor)}
      - require: actor.dread and actor.on_table
      - run: flee(actor, moves=min(3, actor.dread))
        when: not actor.captive
      - require: actor.dread >= 4 and actor.on_table
      - set: {actor.dread: 0, actor.ap: 0, actor.turned: 1}
      - {set: {actor.enthralled: 1}, when: npcs where maddening_terror}

  flee(unit, moves=1, each_move=4, way=none):
    name: Flee move
    about: The model stands up, drops any treasure and runs 4" from the nearest enemy.
    page: 25
    steps:
      - set: {unit.prone: 0}
      - run: drop_prizes(unit)
      - let:
          inches: moves * distance(unit, each_move)
          flight:
            text: "{unit} flees {inches}\" {way or 'from the nearest enemy'}"
          at_edge: table_touching(edges, unit)
      - {choose: heading, from: range(12), random: true, when: mapped and way}
      - walk: unit
        away_from: {is: unit.enemies, when: not way}
        toward: heading and table_offset(unit, inches + 0.5, 30 * heading)
        up_to: inches
        by: wild
        remind: "{flight}"
      - choose: ending
        ask: "{flight}. Does anything stop it?"
        fact: ground(unit)
        measure:
          cases:
            at_edge: "'x'"
            # It reached the edge with a whole Flee move still to make.
            table_touching(edges, unit):
              table_moved(unit) <= inches - distance(unit, each_move) and 'x'
            unit.enemies and table_moved(unit) < inches / 2: "'k'"
            else: false
        optional: true
        none: "No"
        default: [none]
        options:
          k: {name: A corner, set: {unit.prone: 1}}
          l: {name: A ledge, run: fall(unit)}
          x: {name: It leaves the board, run: leave(unit)}
      - run: displace(unit)

  # The end of the Morale Phase, for one model.
  recover(unit):
    - require: unit.burning
    - {say: "{unit} burns.", tone: bad, page: 26}
    - run: hit(unit, 1, flames)

  # Gives whether the model keeps its head, as one that is not burning always does.
  # The AP that a panic costs is the action's own, if it was `paid`.
  brave_the_flames(actor, paid=true):
    name: On fire
    page: 26
    steps:
      - {end: true, when: not actor.burning}
      - run: resist(actor, discipline, 'panic')
      - {end: true, when: resist}
      - {dice: d6, as: inches, ask: Inches fled, when: not actor.lobotomised}
      - run: flee(actor, each_move=inches, way='in a random direction')
      - {run: lose_ap(actor), when: not paid}
      - set: {actor.reacting: 0, actor.compelled: 0, actor.halted: true}
      - end: false
