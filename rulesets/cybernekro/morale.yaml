tests:
  morale_test:
    name: Morale Test
    about: Discipline, at +1 for each ally in sight. Each Dread means one test.
    page: 25
    like: attribute_test
    defaults: {stat: "'discipline'"}
    title: "{actor} tests morale, with {actor.dread} Dread"
    fields:
      company:
        number: Allies in sight
        when: allies(actor)
        max: count(allies(actor))
        default: 0
        remember: actor
      leader:
        choice: Inspired by
        from: "[a for a in allies(actor) if a.inspiring and a.discipline > actor.discipline]"
        when: company
        none: Nobody
    values:
      add: {Discipline: (leader or actor).discipline, allies: company}

procedures:
  frighten:
    params: unit
    defaults: {amount: 1}
    steps: {change: {unit.dread: amount}, when: unit.on_table}

  morale_phase:
    name: Morale Phase
    about: >-
      A test for each Dread: success removes one, a Critical two, and a Fumble adds one. Each one
      left is a Flee move, up to three, and with four left the character becomes an NPC.
    page: 25
    steps:
      - let:
          ours: "[c for c in characters if c.dread and c.side == turn]"
          theirs: "[c for c in characters if c.dread and c.side != turn]"
      - each: actor
        in: "[c for n in range(count(ours + theirs)) for c in ours[n - 1:n] + theirs[n - 1:n]]"
        where: actor.on_table
        steps: {run: morale(actor)}
      - {each: unit, in: models, steps: {run: recover(unit)}}

  morale:
    page: 25
    params: actor
    steps:
      - times: actor.dread
        while: actor.on_table
        keep: [morale_test]
        repeat:
          # Only the first test asks.
          - if: morale_test
            then:
              roll: morale_test(actor)
              with: {company: morale_test.company, leader: morale_test.leader}
            else: {roll: morale_test(actor)}
          - change: {actor.dread: -morale_test.passed - morale_test.critical}
          - {run: frighten, with: {unit: actor}, when: morale_test.fumble}
      - {end: , when: not actor.dread or not actor.on_table}
      - run: flee
        when: not actor.captive
        with: {unit: actor, moves: "min(3, actor.dread)"}
      - if: actor.dread >= 4 and actor.on_table
        then:
          - set: {actor.dread: 0, actor.ap: 0, actor.turned: 1}
          - {set: {actor.enthralled: 1}, when: any(n.maddening_terror for n in npcs)}

  flee:
    name: Flee move
    about: The model stands up, drops any treasure and runs 4" from the nearest enemy.
    page: 25
    params: unit
    defaults: {moves: 1, each_move: 4, way: "'from the nearest enemy'"}
    steps:
      - set: {unit.prone: 0}
      - run: drop_prizes(unit)
      - let: {inches: "moves * distance(unit, each_move)"}
      - run: displace(unit)
      - remind: '{unit} flees {inches}" {way}'
      - choose: ending
        ask: '{unit} flees {inches}" {way}. Does anything stop it?'
        optional: true
        none: "No"
        default: [none]
        options:
          k: {name: A corner, steps: {set: {unit.prone: 1}}}
          l: {name: A ledge, steps: {run: fall(unit)}}
          x: {name: It leaves the board, steps: {run: leave(unit)}}

  # The end of the Morale Phase, for one model.
  recover:
    params: unit
    steps:
      - if: unit.burning
        then:
          - {say: "{unit} burns.", tone: bad, page: 26}
          - {run: hit, with: {victim: unit, power: 1, weapon: flames}}

  # Gives whether a burning model keeps its head.
  brave_the_flames:
    name: On fire
    page: 26
    params: actor
    steps:
      - {run: resist(actor), with: {stat: "'discipline'", danger: "'panic'"}}
      - {end: true, when: resist}
      - {roll: dice_roll, ask: Inches fled, when: not actor.lobotomised}
      - {run: flee, with: {unit: actor, each_move: dice_roll.total, way: "'in a random direction'"}}
      - set: {actor.reacting: 0, actor.compelled: 0, actor.halted: true}
      - end: false
