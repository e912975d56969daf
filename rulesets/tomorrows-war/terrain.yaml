stats:
  Structure:
    name: Structure
    about: A building's dice against collapse.
    page: 89
    words: {Weak: 3, Average: 6, Reinforced: 9}
    default: 6
    max: 9
  Fortified: {name: Fortified, about: Up to 3 more Structure dice., page: 90, max: 3}
  Construction:
    name: Construction
    about: The size of its Structure dice.
    page: 90
    format: "D{}"
    default: 8
    max: 12

kinds:
  structure:
    name: Building
    about: The app starts tracking a building when it is first shelled.
    page: 89
    side: terrain
    numbered: true

variables:
  cracks: {for: structure}

tests:
  demolition:
    name: Destroying a building
    about: More 4s than the building brings it down. If it stands, it loses a die.
    page: 90
    mechanic: threshold
    params: [actor, site, power]
    defaults: {holing: false}
    title: "{actor} shells {site}"
    values:
      dice: {Firepower: power}
      die: actor.TQ
      target: 4
      counter:
        structure: site.Structure
        fortified: site.Fortified
        damage: -site.cracks
        breach: -holing
      counter_die: site.Construction
    outcome: "{'stands' if margin < 1 else 'breached' if holing else 'collapses'}"

  breach:
    name: Breaching
    about: A Quality check to blow a way in, after which any occupants are assaulted.
    page: 91
    like: check
    title: "{actor} sets a charge"
    fields:
      walls: &walls {choice: Walls, key: l, options: {6: Average, 3: Weak, 9: Reinforced}}
      works: &works {number: Fortified, max: 3, default: 0}
    values:
      add:
        gear: actor.breaching_gear
        specialists: actor.breachers
        walls: (6 - walls) // 3
        fortified: -works

tables:
  dropship:
    name: Dropship landing
    about: A D6 against air defence. Rows 3 to 5 are worse under heavier fire.
    page: 130
    die: 6
    params: defended
    rows:
      - {on: 1, name: deviates 6", value: deviate}
      - {on: 2, name: hit, value: hit}
      - on: 3
        name: "{'crash landing' if defended > 1 else 'safe'}"
        steps: {end: "'crash' if defended > 1 else 'safe'"}
      - on: 4
        name: "{'destroyed' if defended > 2 else 'safe'}"
        steps: {end: "'lost' if defended > 2 else 'safe'"}
      - on: 5
        name: "{'destroyed' if defended > 3 else 'safe'}"
        steps: {end: "'lost' if defended > 3 else 'safe'"}
      - {on: 6, name: safe, value: safe}

actions:
  shell:
    name: Shell a building
    about: Bring a building down, or from within 6" blow a hole in it.
    page: 90
    key: B
    like: activation
    rare: true
    when: any(w.AP >= 2 for w in actor.usable)
    needs: {that: actor.can_fire, else: "{actor} cannot fire now."}
    steps:
      - ask: "{actor} shells a building"
        fields:
          arm: {choice: With, key: a, from: "[w for w in actor.usable if w.AP >= 2]"}
          holing: {toggle: Only breach it, key: b}
          occupants:
            several: Inside
            from: "[u for u in actor.enemy.force if u.targetable and u.afoot]"
      - {run: shell_building, with: {power: arm.AP, holing: holing}}
      - change: {actor.shots: 1}
      - set: {actor.has_fired: true}

  breach_wall:
    name: Breach
    about: Blow a way into a building that the unit is touching.
    page: 91
    key: H
    like: activation
    rare: true
    when: actor.infantry
    steps:
      - roll: breach
      - {set: {actor.react_only: 1}, when: not breach.passed}
      - choose: foe
        when: breach.passed
        ask: Who is inside?
        from: "[u for u in actor.enemy.force if u.able and u.afoot and not u.ride]"
        none: Nobody
      - {end: , when: not foe}
      - set: {actor.breaching: true, actor.charging: 1}
      - run: close_assault

  blast_unit:
    name: Hazard
    about: Attack this unit with a fixed Firepower, for a mine, a bomb, ambient fire or a mishap.
    page: 116
    key: X
    for: unit
    rare: true
    when: playing and actor.targetable
    steps:
      - ask: What hits {actor}?
        fields:
          power: {number: Dice, min: 1, max: 20, default: 4}
          sides: {choice: Size, key: s, options: {8: D8, 6: D6, 10: D10, 12: D12}}
          size:
            choice: Gun
            key: g
            when: actor.armoured
            default: 1
            options: {1: Light, 2: Medium, 3: Heavy}
          bare: {toggle: No armour or cover, key: n, when: actor.afoot}
      - run: hazard
        with: {victim: actor, sides: sides, armour_power: power, gun_size: size, bare: bare}

  check_morale:
    name: Morale check
    about: For a cause that only the table shows, such as a friend destroyed nearby.
    page: 85
    key: C
    for: unit
    rare: true
    when: playing and actor.able
    steps: {run: test_morale, with: {who: actor}}

  check_quality:
    name: Quality check
    about: For terrain, a scenario's task, or anything else that asks for one.
    page: 38
    key: Q
    for: unit
    rare: true
    when: playing and actor.able
    steps:
      roll: check

  drop_in:
    name: Drop in
    about: Arrive by hot drop, parasail, rope or dropship. The unit only reacts this turn.
    page: 135
    key: D
    for: unit
    rare: true
    when: playing and actor.able
    steps:
      - choose: method
        ask: How does {actor} arrive?
        options: {chute: Hot drop or parasail, rope: Fast rope or grav belt, ship: Dropship}
      - set: {actor.react_only: method != 'ship'}
      - if: method == 'chute'
        then:
          - {roll: check, ask: "{actor} lands together"}
          - remind: "Scatter each figure of {actor} D{14 - 2 * actor.TL} inches"
            when: not check.passed
      - {end: , when: method != 'ship' or not actor.enemy.hq.Air_defence}
      - ask: The dropship comes in
        fields:
          edge: {number: "Modifier for TL lead, agile or slow", min: -3, max: 3, default: 0}
          aboard:
            several: Aboard
            from: "[u for u in actor.side.force if u.able]"
            default: actor
            min: 1
      - {table: dropship, add: edge, with: {defended: actor.enemy.hq.Air_defence}}
      - remind: The dropship lands 6" off in a random direction
        when: "dropship.value not in ['safe', 'lost']"
      - if: dropship.value == 'hit'
        then:
          - {roll: plain_die, ask: Casualties aboard}
          - repeat:
              - {choose: victim, from: "[u for u in aboard if u.fit]", random: true}
              - {run: take_hits, with: {actor: none, hits: 1}, when: victim}
            times: plain_die.total
      - each: victim
        in: aboard
        steps:
          - {run: casualty_check, when: dropship.value == 'crash'}
          - run: damage_vehicle
            with: {hits: 1, column: 3}
            when: dropship.value == 'crash' and victim.armoured
          - if: dropship.value == 'lost'
            then: [{run: kill_all_aboard}, {run: wreck, when: victim.crewed}]

procedures:
  shell_building:
    name: Buildings
    about: >-
      A weapon of 4 dice aims at the building. Those inside take a die more if it falls,
      else one less.
    page: 90
    params: [actor, power, occupants]
    defaults: {holing: false}
    steps:
      - choose: site
        ask: Which building?
        from: every('structure')
        none: One not yet shelled
        remember: occupants
      - if: not site
        then:
          - ask: What is it like?
            fields:
              walls: *walls
              works: *works
              build:
                choice: Construction
                key: c
                options: {8: Decent, 6: Shoddy, 10: Quality, 12: Exceptional}
          - {spawn: site, kind: structure}
          - set: {site.Structure: walls, site.Fortified: works, site.Construction: build}
      - {roll: demolition, with: {holing: holing}}
      - let: {falls: demolition.margin > 0}
      - {change: {site.cracks: 1}, when: not falls and not holing}
      - if: falls and not holing
        then: [{remind: "{site} is rubble"}, {remove: site}]
      - each: victim
        in: occupants
        steps: {run: hazard, with: {power: power + (1 if falls else -1), sides: actor.TQ}}
