actions:
  move:
    name: Move
    about: >-
      Up to 6", less 2" for climbing and 2" for difficult ground, and never under 1". A prone
      model crawls 1". Leaving melee gives each enemy there a free Fight, but no reaction.
    page: 19
    key: m
    like: model_action
    steps: {run: walk(actor)}

  jump:
    name: Jump
    about: An Agility test clears a 3" gap, landing at most ½" higher or 2" lower. Failure falls.
    page: 19
    key: j
    like: standing_action
    steps:
      - run: break_away(actor)
      - {end: , when: actor.prone or not actor.on_table}
      - {roll: attribute_test(actor), ask: "{actor} jumps"}
      - if: not attribute_test.passed
        then: [{run: displace, with: {unit: actor}}, {run: fall, with: {unit: actor}}, {end: }]
      - remind: >-
          {actor} jumps up to {distance(actor, 6 if actor.jump_augmentation else 3)}"
          {'in any direction' if actor.jump_augmentation else 'across'}
      - {run: arrive(actor), with: {quietly: break_away}}

  get_up:
    name: Get up
    about: The model is no longer prone.
    page: 21
    key: g
    like: model_action
    when: actor.prone
    steps: {run: stand(actor)}

terms:
  distance: {params: [who, inches], is: "max(1, inches - who.drag)"}

procedures:
  stand: {params: actor, steps: {set: {actor.prone: 0}}}

  walk:
    params: actor
    defaults: {way: "''"}
    steps:
      - run: break_away(actor)
      - {end: , when: not actor.on_table}
      - if: actor.prone
        then: {remind: '{actor} crawls 1" {way}'}
        else:
          - remind: >-
              Move {actor} {distance(actor, 6)}"
              {way or '(' + text(distance(actor, 4)) + '" if rough' + (')' if actor.extra_limbs
              else ' or climbing)')}
      - if: not actor.is_npc
        then:
          - offer: Leave the board
            key: B
            when: not break_away
            steps: [{run: leave, with: {unit: actor}}, {end: }]
          - {offer: End prone, key: P, when: not actor.prone, steps: {set: {actor.prone: 1}}}
      - {run: arrive(actor), with: {quietly: break_away}}

  # Gives whether the model was leaving melee.
  break_away:
    name: Moving out of melee
    page: 19
    params: actor
    steps:
      - let: {leaving: actor.engaged, guards: "[e for e in enemies(actor) if not e.prone]"}
      - offer: Was in melee
        key: F
        when: guards and not leaving and not actor.prone
        steps: {let: {leaving: true}}
      - {end: false, when: not leaving}
      - ask: Who takes a free Fight as {actor} leaves melee?
        fields: {strikers: {several: Enemies, from: guards, default: actor.engaged}}
      - each: striker
        in: strikers
        where: actor.on_table and not actor.invisible
        steps: {run: assault, with: {actor: striker, victim: actor, in_melee: true, unpaid: true}}
      - end: strikers or actor.engaged

  arrive:
    params: [actor, quietly]
    steps:
      - {run: displace, with: {unit: actor}}
      - run: provoke(actor)
        when: not quietly and not actor.invisible
        with: {who: enemies(actor), by_moving: true}

  displace:
    params: unit
    steps:
      - set: {unit.foes: "[]"}
      - {expire: answers, of: unit}

  leave:
    name: Leaving the board
    about: A model that starts its move on an edge, and is not in melee, may leave with its items.
    page: 19
    params: unit
    steps:
      - set: {unit.gone: 1}
      - run: clear_away(unit)
