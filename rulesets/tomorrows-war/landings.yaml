# Troops who arrive from the air.

actions:
  Drop in (p.135):
    about: Arrive by dropship, or by hot drop, parasail or rope and only return fire this turn.
    group: Move
    key: D
    like: effort
    rare: true
    steps:
      - choose: method
        ask: How does {actor} arrive?
        options: {chute: Hot drop or parasail, rope: Fast rope or grav belt, ship: Dropship}
      - {put: actor, within: "zone_of([0, 0] + layout.size)", by: actor}
      - {walk: actor, when: not mapped}
      - {set: {actor.react_only: 1, actor.outpaced: 1}, when: method != 'ship'}
      - {roll: check(actor), ask: "{actor} lands together", when: method == 'chute'}
      - remind: "Scatter each figure of {actor} D{14 - 2 * actor.TL} inches"
        when: failed(check)
      - require: method == 'ship' and actor.enemy.hq.Air_defence
      - roll: dropship(actor)
      - let:
          aboard: unique(dropship.aboard + (able_units where ride in dropship.aboard))
          landing: dropship.landing
      - require: landing not in ['lands', 'is destroyed']
        else:
          each: victim in aboard where landing == 'is destroyed'
          steps:
            - run: kill_all_aboard(victim)
            - {run: wreck(victim), when: victim.crewed}
      - remind: The dropship lands 6" off in a random direction
      - {dice: 1d12, as: hour, quiet: true, when: mapped}
      - {put: aboard, at: "table_offset(actor, 6, 30 * hour)", when: mapped}
      - each: victim in aboard where landing == 'crashes'
        steps:
          - run: roll_to_survive(victim)
          - run: damage_vehicle(victim, hits=1, column=3)
            when: victim.armoured
      - require: landing == 'is hit'
      - {roll: plain_die, ask: Casualties aboard}
      - let: {hurt: []}
      - times: plain_die.total
        repeat:
          - {choose: victim, from: aboard where fit, random: true}
          - run: take_hits(victim, none, hits=1)
            when: victim
          - {change: {hurt: [victim]}, when: take_hits}
      - {each: victim in unique(hurt), run: test_morale(victim)}

data:
  # A D6 from 1 up, against light, medium, heavy and overwhelming air defence.
  landing_results:
    - [deviates, is hit, lands, lands, lands, lands]
    - [deviates, is hit, crashes, lands, lands, lands]
    - [deviates, is hit, crashes, is destroyed, lands, lands]
    - [deviates, is hit, crashes, is destroyed, is destroyed, lands]

tests:
  dropship(actor):
    name: Dropship landing
    about: A D6 against air defence. Low rolls deviate 6", and worse ones hurt those aboard.
    page: 130
    mechanic: total
    title: The dropship comes in
    fields:
      edge:
        number: Modifier for TL lead, agile or slow
        fact: other
        measure: taken_as(0)
        min: -3
        max: 3
        default: 0
      aboard: {several: Aboard, from: actor.side.fighting, default: actor, min: 1}
    values: {dice: 1, die: 6, add: edge}
    results: {landing: "landing_results[actor.enemy.hq.Air_defence - 1][clamp(total, 1, 6) - 1]"}
    outcome: "it {landing}"
