defaults:
  actions: {group: Move, page: 19, like: model_action}

actions:
  Move:
    about: Go up to 6", or crawl 1" if prone.
    key: m
    run: walk(actor)

  Jump:
    about: Test Agility to clear a gap of 3", and fall on a failure.
    key: j
    like: standing_action
    steps:
      - run: break_away(actor)
      - require: actor.standing
      - {roll: attribute_test(actor), ask: "{actor} jumps"}
      - let:
          inches: distance(actor, 6 if actor.jump_augmentation else 3)
          way: "'in any direction' if actor.jump_augmentation else 'across'"
      - set: {actor.leaping: true}
        when: mapped and (actor.jump_augmentation or level_of(actor))
      - walk: actor
        when: attribute_test.passed or not (mapped or is_app(actor.commander))
        up_to: inches
        by: actor.commander
        remind:
          text: '{actor} jumps up to {inches}" {way}'
          when: attribute_test.passed
      - run: fall(actor, drop=level_of(actor))
        when: not attribute_test.passed
      - run: arrive(actor, quietly=break_away, fell=not attribute_test.passed)

  Get up (p.21):
    about: Stand a prone model up.
    key: g
    when: actor.prone
    run: stand(actor)

terms:
  distance(who, inches): max(1, inches - who.drag)
  may_leave(who):
    hook: true
    is: true

procedures:
  stand(actor):
    - {set: {actor.prone: 0}}

  # A `way` is the flowchart's wording of an advance on the enemy.
  walk(actor, way=none):
    - run: break_away(actor)
    - require: actor.on_table
    - let:
        inches: 1 if actor.prone else distance(actor, 6)
        slowed: distance(actor, 4)
        free_to_go: not actor.is_npc and not break_away and may_leave(actor)
        # Where the move itself is a question, leaving has to be offered before it.
        asks_where: not way and (mapped or is_app(actor.commander))
    - offer: Leave the board
      when: free_to_go and asks_where and table_allows(table_touching(edges, actor))
      key: B
      by: actor.commander
      steps:
        - run: leave(actor)
        - run: arrive(actor, quietly=false)
        - end:
    - walk: actor
      toward:
        is: table_nearest_in_sight(actor, actor.quarry) or actor.quarry
        when: way
      up_to: inches
      by: actor.commander
      remind:
        actor.prone: '{actor} crawls 1" {way}'
        way: Move {actor} {inches}" {way}
        actor.extra_limbs: Move {actor} {inches}" ({slowed}" if rough)
        else: Move {actor} {inches}" ({slowed}" if rough or climbing)
    - offer: Leave the board
      when: free_to_go and not asks_where and not map_alone
      key: B
      by: actor.commander
      steps: {run: leave(actor)}
    - run: arrive(actor, quietly=break_away)

  # Gives whether the model was leaving melee.
  break_away(actor):
    name: Moving out of melee
    about: Each enemy within ½" may first take a free Fight. Nobody can react to the move.
    page: 19
    steps:
      - let:
          guards: actor.opponents where not prone
          claimed: false
      - whoever: guard
        when: guards and not actor.engaged and not actor.prone
        from: guards
        fact: within(actor, 0.5)
        steps:
          - run: engage(actor, guard)
        unmapped:
          offer: Was in melee
          key: F
          fact: within(guards, 0.5, actor)
          steps: {set: {claimed: true}}
      - require: claimed or actor.engaged
      - ask: Who takes a free Fight as {actor} leaves melee?
        fields:
          strikers:
            several: Enemies
            fact: within(actor, 0.5)
            from: guards
            default: actor.engaged
      - each: striker in strikers
        when: actor in targets and striker.standing
        run: free_fight(striker, actor)
      - end: true

  free_fight(actor, victim):
    page: 19
    steps:
      - run: brave_the_flames(actor, paid=false)
      - run: assault(actor, in_melee=true, unpaid=true, victim=victim, quietly=true)
        when: brave_the_flames
      - run: conclude(actor, aside=true)

  # Every Move action ends here, even one that leaves the board or is a failed jump.
  arrive(actor, quietly, fell=false):
    hook: true
    steps:
      - offer: End prone
        when: actor.standing and not actor.is_npc
        key: P
        by: actor.commander
        steps: {set: {actor.prone: 1}}
      - run: displace(actor)
      - run: provoke(actor, actor.opponents, by_moving=true)
        when: not quietly and not actor.invisible

  # Every move ends here, willing or not. The model is no longer in melee.
  displace(unit):
    - set: {unit.foes: []}
    - set:
        unit.stops: unit.stops[-1:] + [spot_of(unit)]
      when: mapped

  leave(unit):
    name: Leaving the board
    about: A model that starts its move on an edge, and is not in melee, may leave with its items.
    page: 19
    steps:
      - set: {unit.gone: 1}
      - run: clear_away(unit)
