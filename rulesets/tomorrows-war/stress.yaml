states:
  stress:
    name: Stress
    about: Each Quality die of a stress test must reach this level.
    page: 87
    for: infantry
    max: 30
    quiet: true
    until: battle
  taunted:
    name: Taunted
    about: A level more stress next turn, and the turn does not count as quiet.
    page: 161
    for: infantry
    until: [upkeep, battle]
  rattled:
    name: Lost confidence
    about: Each failed stress test costs a Firepower die and a Confidence level.
    page: 88
    for: infantry
    max: 10
    badge: rattled {level}
    tone: bad
    until: battle
    modifiers:
      - {name: stress, roll: gunfire, then_add: -level}
      - {stats: Confidence, shift: -level}

tests:
  stress_test:
    name: Stress test
    about: A Quality die a figure. More than half must reach the unit's stress.
    page: 88
    mechanic: threshold
    params: [actor, leaders]
    title: "{actor} at stress {actor.stress}"
    values:
      dice:
        "{figures_word(actor.fit)}": actor.fit
        good leader: any(f.Leadership > 0 for f in leaders)
        bad leaders: -count([f for f in leaders if f.Leadership < 0])
      die: actor.TQ
      target: actor.stress
    results: {passed: successes * 2 > dice}
    outcome: "{'holds up' if passed else 'fails'}"

rules:
  stress_rises:
    name: Combat stress
    about: Time, fire, wounded and enemy success raise it. Cover, quiet, success and leaders lower it.
    page: 87
    when: combat_stress != 'unused'
    triggers:
      - after: open_turn
        steps:
          each: actor
          in: "[u for u in able_units if u.infantry and u.regular and not u.fearless]"
          steps:
            - {change: {actor.stress: combat_stress + actor.weary}, when: turn == 1}
            - {run: bear_stress(actor), when: turn > 1}

procedures:
  bear_stress:
    params: actor
    steps:
      - ask: What is near {actor}?
        fields:
          nearby:
            several: Leaders within 6"
            from: >-
              [f for u in actor.side.force if u != actor and u.able for f in u.standing
              if f.Leadership]
            label: "{option} ({signed(option.Leadership)})"
            remember: actor
          reassured:
            toggle: Friendly armour in sight, no enemy in sight, or air support last turn
            key: a
            when: actor.rattled
      - let: {leaders: "nearby + [f for f in actor.standing if f.Leadership]"}
      - change:
          actor.stress: >-
            1 + (1 if actor.wounded or actor.dependents else 0)
            + (actor.fired_on + actor.taunted or -1)
            + actor.enemy.fresh_claims - actor.side.fresh_claims
            - (cover_dice[actor.cover] > 0) - sum(f.Leadership for f in leaders)
      - {roll: "stress_test(actor, leaders)", when: actor.stress > 1}
      - if: stress_test and not stress_test.passed
        then:
          - change: {actor.rattled: 1}
          - run: retire
            with: {who: actor, why: "'ineffective'"}
            when: actor.rattled >= actor.raw_firepower
          - end:
      - roll: stress_test(actor, leaders)
        as: recovery
        ask: "{actor} regains its confidence"
        when: >-
          actor.rattled and (any(f.Leadership > 0 for f in leaders) or actor.side.fresh_claims
          or reassured or (not actor.fired_on and actor.cover != 'exposed'))
      - {change: {actor.rattled: -1}, when: recovery.passed}
