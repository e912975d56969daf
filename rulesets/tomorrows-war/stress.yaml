defaults:
  states: {for: infantry, until: battle}

states:
  Stress (p.87):
    about: Each Quality die of a stress test must reach this level.
    max: 30
    quiet: true
  Taunted (p.161):
    about: A level more stress next turn, and the turn does not count as quiet.
    until: [upkeep, battle]
  rattled (p.88):
    name: Lost confidence
    about: Each failed stress test costs a Firepower die and a Confidence level.
    max: 10
    badge: rattled {level}
    tone: bad
    modifiers:
      - {name: stress, roll: [gunfire, melee, swarm], then_add: -level}
      - {stats: Confidence, shift: -level}

tests:
  stress_test(actor, leaders):
    name: Stress test
    about: A Quality die a figure. More than half must reach the unit's stress.
    page: 88
    mechanic: threshold
    title: "{actor} at stress {actor.stress}"
    values:
      dice:
        "{figures_word(actor.fit)}": actor.fit
        good leader: {is: 1, when: leaders where Leadership > 0}
        bad leaders: -count(leaders where Leadership < 0)
      die: actor.TQ
      target: actor.stress
    results: {passed: successes * 2 > dice}
    outcome: "{'holds up' if passed else 'fails'}"

rules:
  Combat stress (p.87):
    about: >-
      Time, fire, wounded and enemy success raise it. Cover, quiet, success and leaders lower it.
    when: combat_stress != 'unused'
    after open_turn:
      - each: actor in units where turn == 1 and feels_stress
        change: {actor.stress: combat_stress + (actor.weary if actor.flagging else 0)}
      - require: turn > 1
      - ask: Which units have no enemy in sight?
        optional: true
        fields:
          unseen:
            several: None in sight
            fact: other
            measure: out_of_all_sight(option)
            from: able_units where feels_stress and (rattled or not sheltered)
      - each: actor in able_units where feels_stress
        run: bear_stress(actor, actor in unseen)

derived:
  feels_stress: self.infantry and self.regular and not self.fearless

procedures:
  bear_stress(actor, unseen=false):
    - ask: What is near {actor}?
      fields:
        nearby:
          several: Leaders within 6"
          fact: within(actor, 6)
          from: >-
            [f for u in actor.side.able_force if u != actor for f in u.standing if f.Leadership]
          label: "{option} ({signed(option.Leadership)})"
          remember: actor
        reassured:
          toggle: Friendly armour in sight, or air support last turn
          fact: other
          measure: taken_as(table_in_sight(actor.side.able_armour, actor))
          key: a
          when: actor.rattled
    - let: {leaders: nearby + (actor.standing where Leadership)}
    - change:
        actor.stress:
          sum:
            - 1
            - {is: 1, when: actor.wounded or actor.dependents}
            - {is: 1, when: actor.fired_on}
            - {is: 1, when: actor.taunted}
            - {is: -1, when: not (actor.fired_on or actor.taunted)}
            - {is: -1, when: actor.sheltered or unseen}
            - actor.enemy.fresh_claims - actor.side.fresh_claims
            - -sum(f.Leadership for f in leaders)
    - roll: stress_test(actor, leaders)
      when: actor.stress > 1
    - require: not failed(stress_test)
      else:
        - change: {actor.rattled: 1}
        - run: retire(actor, 'ineffective')
          when: actor.rattled >= actor.raw_firepower
    - require: actor.rattled
    - roll: stress_test(actor, leaders)
      as: recovery
      ask: "{actor} regains its confidence"
      when:
        any:
          - reassured or unseen or actor.side.fresh_claims
          - leaders where Leadership > 0
          - not actor.fired_on and actor.cover != exposed
    - {change: {actor.rattled: -1}, when: recovery.passed}
