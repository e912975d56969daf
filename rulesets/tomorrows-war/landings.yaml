# Troops who arrive from the air.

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
