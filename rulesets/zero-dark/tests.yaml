tests:
  test:
    name: Test
    about: >-
      Roll d12s and make as many groups as you can that reach the target. Each group is a success,
      and so is each 12. A counter die removes a die of the same face, and a counter 12 also
      cancels a success.
    page: 13
    mechanic: groups
    values: {die: 12, dice: 1, target: 1, counter: 0}
    required: [dice, target]
    outcome: "{plural(successes, 'success')}"

  stat_test:
    like: test
    params: actor
    fields:
      token:
        toggle: Spend token
        key: t
        when: actor.character and actor.support
        pay:
          set: {actor.support: 0}

  cautious:
    name: Cautious move
    page: 14
    like: stat_test
    title: "{actor} moves cautiously"
    fields:
      distance: {number: Inches, min: 1, max: 40, default: "max(1, actor.M)"}
      near:
        number: Bogeys within 12"
        when: standing
        max: count(standing)
        default: 0
        remember: actor
    values:
      dice: {D: actor.D}
      target: {for distance: 2 * distance, bogeys near: near}
    outcome: "{'unseen' if successes else 'noticed'}{bonus_words(successes - 1)}"

  footing:
    name: Bad ground
    page: 32
    like: stat_test
    params: distance
    title: "{actor} crosses bad ground"
    values:
      dice: {D: actor.D}
      target: {inches: distance}

  leap:
    name: Jump up or down
    page: 15
    like: stat_test
    params: high
    title: "{actor} jumps"
    values:
      dice: {M: actor.M, AV: -actor.AV}
      target: 13 if high else 10
    outcome: "{'clears it' if successes else 'stopped'}{bonus_words(successes - 1)}"

  long_jump:
    name: Jump across
    page: 15
    like: stat_test
    title: "{actor} jumps a gap"
    fields:
      gap: {number: Gap, min: 1, max: 12}
    values:
      dice: {M: actor.M, AV: -actor.AV}
      target: {for the gap: 2 * gap}
      spring: 0
    results: {reach: successes + spring}
    outcome: "{'across' if reach >= gap else 'falls'}{bonus_words(reach - gap)}"

  landing:
    name: Falling
    about: Two hits an inch. Each armour die that shows that number, or a 12, saves one.
    page: 16
    mechanic: threshold
    params: actor
    title: "{actor} falls"
    fields:
      drop: {number: Full inches fallen, max: 24}
    values:
      die: 12
      exactly: 1
      always: 12
      dice: {AV: actor.AV}
      target: {hits: 2 * drop}
    results: {hits: "max(0, 2 * drop - successes)"}
    outcome: "{plural(hits, 'wound')}"

  haul:
    name: Drag
    page: 16
    like: stat_test
    params: [weight, load]
    title: "{actor} drags"
    values:
      dice: {M: actor.M, burden's AV: -weight}
      target: 10
      help: 0
    results: {reach: actor.M + successes + help}
    outcome: up to {reach}"

  first_aid:
    name: Medic
    page: 17
    like: stat_test
    params: patient
    title: "{actor} treats {patient}"
    values:
      dice: {A: actor.A}
      target: 13
    outcome: "{'treated' if successes else 'failed'}{bonus_words(successes - 1)}"

  recovery:
    name: Recover
    page: 18
    like: stat_test
    title: "{actor} recovers"
    values:
      dice: {D: actor.D}
      target: 10

  evasion:
    name: Shake off targeted
    page: 22
    like: stat_test
    title: "{actor} breaks the lock"
    values:
      dice: {D: actor.D}
      target: 13
    outcome: "{'clear' if successes else 'failed'}{bonus_words(successes - 1)}"

  interaction:
    name: Interact
    page: 17
    like: stat_test
    params: goal
    defaults: {needed: goal.needs_roll}
    title: "{actor} works on {goal}"
    values:
      dice: {A: actor.A}
      target: needed
    outcome: "{'done' if successes else 'failed'}{bonus_words(successes - 1)}"

  grid_square:
    mechanic: total
    quiet: true
    values: {die: 12, dice: 2}

terms:
  bonus_words:
    params: spare
    is: "', ' + text(spare) + ' bonus' if spare > 0 else ''"
