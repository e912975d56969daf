# Jumping, climbing, falling and dragging (p.15).

defaults:
  actions: {group: Move, page: 15}
  tests: {page: 15}

actions:
  Jump:
    about: Jumps up, down or across on M less AV, and falls if it fails to cross a gap.
    key: j
    like: movement
    needs: &upright
      that: not actor.prone
      else: "{actor} is prone, and gets up only at the start of a basic move."
    steps:
      - run: jump(actor)
      - run: wrap_up(actor, jump)

  Climb:
    about: Climbs up to M less AV, or twice M less AV on a ladder.
    key: l
    like: free_action
    when: guided and actor.mobile
    needs:
      - *upright
      - that: 2 * actor.M > actor.AV
        else: "{actor} is too heavy to climb."
    steps:
      - run: climb_on(actor)
      - run: raise_alarm(actor)
      - run: offer_hazards(actor, 2 * actor.M)
      - run: bonus_actions(actor, (climb_on or 0) + (offer_hazards or 0))

  Fall (p.16):
    about: Takes two hits for each full inch, less those that armour saves, and costs no action.
    key: v
    for: character
    when: playing and guided and actor in living
    anytime: true
    rare: true
    run: fall(actor)

  Drag (p.16):
    about: Moves M, and 1" more for each success, with a burden of up to twice its own AV.
    key: y
    like: free_action
    when: guided and actor.can_move
    needs:
      not actor.climbing: "{hindrance(actor)}"
    run: drag_load(actor)

tests:
  leap(high):
    name: Jump up or down
    like: stat_test
    title: "{actor} jumps"
    values:
      dice: {M: actor.M, AV: -actor.AV}
      target: 13 if high else 10
    outcome: "{pass_words(successes, 'clears it', 'stopped')}"

  long_jump:
    name: Jump across
    like: stat_test
    title: "{actor} jumps a gap"
    fields:
      gap: {number: Gap, fact: other, measure: table_moved(actor), min: 1, max: 12}
    values:
      dice: {M: actor.M, AV: -actor.AV}
      target: {for the gap: 2 * gap}
      spring: 0
    results: {reach: successes + spring}
    outcome: "{'across' if reach >= gap else 'falls'}{bonus_words(reach - gap)}"

  landing(actor):
    name: Falling
    about: Two hits an inch. Each armour die that shows that number, or a 12, saves one.
    page: 16
    mechanic: threshold
    title: "{actor} falls"
    fields:
      drop: {number: Full inches fallen, fact: other, measure: "table_at(actor)[2]", max: 24}
    values:
      die: 12
      exactly: 1
      always: 12
      dice: {AV: actor.AV}
      target: {hits: 2 * drop}
    results: {hits: "max(0, 2 * drop - successes)"}
    outcome: "{plural(hits, 'wound')}"

  haul(weight, load):
    name: Drag
    page: 16
    like: stat_test
    title: "{actor} drags"
    values:
      dice: {M: actor.M, burden's AV: -weight}
      target: 10
      help: 0
    results: {reach: actor.M + successes + help}
    outcome: up to {reach}"

procedures:
  jump(actor):
    - choose: way
      ask: "{actor} jumps"
      options:
        low: Up to own height
        high: Up to twice that
        across: Across a gap
    - if: way == across
      then: {run: cross_gap(actor), as: spare}
      else:
        - run: vault(actor, way == high)
        - {set: {actor.gait: scaling}, when: vault}
        - run: relocate(actor, reach=4 if way == high else 3)
        - let: {spare: beyond_one(vault)}
    - run: offer_hazards(actor, 12)
    - end: spare + (offer_hazards or 0)

  # Gives the spare successes.
  cross_gap(actor):
    - set: {actor.gait: scaling}
    - {walk: actor, up_to: "max(1, actor.M)", by: actor.camp, ahead: true}
    - roll: long_jump(actor)
    - run: relocate(actor, reach=long_jump.gap)
    - {run: fall(actor), when: long_jump.reach < long_jump.gap}
    - end: max(0, long_jump.reach - long_jump.gap)

  vault(actor, high):
    - roll: leap(actor, high)
    - end: leap.successes

  climb_on(actor):
    - set: {actor.gait: scaling}
    - ask: "{actor} climbs"
      optional: true
      note: Up to {max(0, actor.M - actor.AV)}", or {max(0, 2 * actor.M - actor.AV)}" on a ladder
      fields:
        part_way: {toggle: Ends part way up, fact: other, measure: "false", key: p}
    - say: "{actor} climbs."
    - run: relocate(actor, reach=max(0, 2 * actor.M - actor.AV))
    - set: {actor.climbing: part_way}

  fall(actor):
    - set: {actor.climbing: 0}
    - roll: landing(actor)
    - run: relocate(actor, stays_prone=true, reach=2)
    - run: harm(actor, landing.hits, none)

  drag_load(actor):
    - choose: load
      when: not actor.burdened
      ask: What does {actor} drag?
      from: characters - [actor] where camp == actor.camp
      where: option.AV <= 2 * actor.AV and next_to(actor, option)
      default: actor.burden or first(friends_of(actor) where ooa)
      none: Something else
    - ask: How heavy is it?
      when: not load and not actor.burdened
      fields:
        weight: {number: Its AV, fact: other, measure: 0, max: 2 * actor.AV, default: 0}
    - let: {in_tow: sum(c.AV for c in actor.carrying if c.character)}
    - roll: haul(actor, load.AV or weight or in_tow, load)
    - remind: Move {actor}{' and ' + load.name if load else ''} up to {haul.reach}"
    - run: relocate(actor, reach=haul.reach)
    - {walk: load, toward: actor, ahead: true, when: load and mapped}
    - {run: "relocate(load, stays_prone=true, reach=haul.reach)", when: load}
    - set: {actor.burden: load}
    - run: raise_alarm(actor)
    - run: offer_hazards(actor, haul.reach)
    - run: bonus_actions(actor, offer_hazards)
