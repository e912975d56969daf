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
      near: {number: Bogeys within 12", max: count(standing), default: 0, when: standing, remember: actor}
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
    results: {reach: successes}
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
    params: weight
    title: "{actor} drags"
    values:
      dice: {M: actor.M, burden's AV: -weight}
      target: 10
    results: {reach: actor.M + successes}
    outcome: up to {reach}"

  shot:
    name: Shooting
    about: The target number is range, darkness, cover, and the victim's AV or Def.
    page: 16
    like: stat_test
    params: victim
    defaults: {shielded: false}
    title: "{actor} shoots {victim}"
    fields:
      range: {number: Range, min: 1, remember: "sort([actor, victim], 'id')"}
      cover:
        choice: Cover
        key: b
        options: {0: "0", 1: "1", 2: "2"}
        default: victim.obscured
        remember: [actor, victim, victim.obscured]
      brace:
        toggle: "{victim}'s token on stress"
        key: T
        when: victim.character and victim.support and not victim.ooa and not victim.fearless
    values:
      darkness: visibility
      screening: cover_level(victim, cover) + (actor.character and actor.stunned > 0)
      dice: {"{'Att' if actor.bogey else 'F'}": actor.Att if actor.bogey else actor.F}
      target:
        range: range
        dark: darkness
        AV: victim.AV + (screening if victim.character and cover_counts_twice else 0)
        Def: victim.Def
        cover: screening
      counter: {AV: victim.AV, cover: screening if victim.character else 0}
    between:
      - choose: shielded
        when: victim.character and victim.support and (successes or victim.targeted)
        ask: "{plural(successes, 'success')} before armour. Spend {victim}'s token to cancel a hit?"
        page: 30
        optional: true
        none: Keep it
        options:
          t: {name: Spend it, steps: {set: {victim.support: 0}}}
    results:
      deadly: lethal or (actor.bogey and actor.lethal)
      struck: (successes + 1 if successes > 1 else 0) if deadly else successes
      extra: victim.targeted and (victim.character or targeted_hits_bogeys)
      hits: max(0, struck + extra - (1 if shielded else 0))
    outcome: "{harm_words(victim, hits)}"

  signal_attack:
    name: EWOp attack
    about: An enemy EWOp's attack ignores sight and cover, and loses a die for each level of FW.
    page: 58
    like: shot
    defaults: {cover: 0}
    title: "{actor} attacks {victim}"
    values:
      darkness: visibility
      screening: 0
      dice: {Att: actor.Att, FW: -victim.FW}
      target: {range: range, dark: darkness, AV: victim.AV}
      counter: {AV: victim.AV}

  melee:
    name: CQB
    about: Both sides roll at once, and each success is a hit. Armour does not help.
    page: 17
    like: stat_test
    params: victim
    title: "{actor} strikes {victim}"
    values:
      dice: {"{'Att' if actor.bogey else 'D'}": actor.Att if actor.bogey else actor.D}
      target: >-
        4 + victim.rank if victim.bogey else base(victim, 'F') + base(victim, 'D') - victim.wounded
    results: {hits: successes}
    outcome: "{harm_words(victim, hits)}"

  stress:
    name: Stress test
    about: Taken after being shot at, hit or not. Failing adds a level of stress.
    page: 25
    like: stat_test
    title: "{actor}'s stress test"
    values:
      dice: {D: actor.D}
      target: 10
    results:
      spare: successes - max(actor.stressed, 0 if generous_stress else 1)
    outcome: "{'passed' if successes else 'failed'}{bonus_words(spare)}"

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
    defaults: {needed: 10}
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
  cover_level:
    params: [who, terrain]
    is: min(2, (terrain or 0) + who.prone) + who.dug_in
  bonus_words:
    params: spare
    is: "', ' + text(spare) + ' bonus' if spare > 0 else ''"
  harm_words:
    params: [who, hits]
    is: >-
      'miss' if not hits
      else plural(hits, 'wound') if not who.bogey
      else 'dead' if hits - who.support + who.hurt > who.Wnd
      else 'down' if hits - who.support + who.hurt == who.Wnd
      else 'hit, still up'
