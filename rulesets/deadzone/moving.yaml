actions:
  advance:
    name: Advance
    about: A short move, up to the first Speed value. Entering an enemy's cube starts an Assault.
    page: 17
    key: m
    like: standing_action
    when: actor.speeds
    needs:
      - that: can_take(actor, 'advance', 1)
        else: "{actor} has no action left for an Advance."
    steps:
      - {run: take_action, with: {type: "'advance'", length: 1}}
      - run: charge_up
      - {run: move, with: {cubes: actor.pace + actor.overcharged}}

  free_advance:
    name: Advance die
    about: Spends a Command Die on a free Advance of one cube.
    page: 16
    key: M
    like: commanded
    when: actor.speeds and actor.side.advance_dice > 0
    needs:
      - that: actor != active or 'advance' not in commands_spent
        else: "{actor} has already had an Advance die."
    steps:
      - {run: take_action, with: {type: "'advance'", length: 0, free: true}}
      - {run: move, with: {cubes: 1}}

  sprint:
    name: Sprint
    about: A long move, up to the second Speed value. It cannot start in a cube with an enemy.
    page: Actions
    key: s
    like: standing_action
    when: actor.speeds
    needs:
      - {that: "can_take(actor, 'sprint', 2)", else: "{actor} has no long action left."}
      - {that: not actor.adversaries, else: "{actor} shares a cube with an enemy."}
    steps:
      - {run: take_action, with: {type: "'sprint'", length: 2}}
      - {run: move, with: {cubes: actor.dash}}

  teleport:
    name: Teleport
    about: A long action that moves up to 3 cubes through anything. Breaking Away still applies.
    page: Keywords
    key: T
    like: standing_action
    when: actor.teleport
    needs:
      - {that: "can_take(actor, 'teleport', 2)", else: "{actor} has no long action left."}
    steps:
      - {run: take_action, with: {type: "'teleport'", length: 2}}
      - {run: move, with: {cubes: 3}}

  stand_up:
    name: Stand Up
    about: A short action. An enemy in the cube attacks at once, and the model can only Survive.
    page: Actions
    key: t
    like: activation
    when: actor.pinned
    steps:
      # Headstrong or Rampage may have stood it up for nothing.
      - {end: , when: not actor.pinned}
      - {run: take_action, with: {type: "'stand'", length: 1}}
      - run: rise

  hazard:
    name: Hazard
    about: What a model meets when it moves or is thrown, such as a wall, a drop or a trap.
    page: 26
    key: h
    for: model
    when: playing and actor.in_play
    steps:
      - choose: mishap
        ask: What does {actor} meet?
        options:
          wall: {name: A wall, key: w, steps: {run: slam, with: {victim: actor}}}
          drop: {name: A fall, key: f, steps: {run: fall, with: {victim: actor}}}
          walkway:
            name: A partial floor
            key: p
            steps:
              - table: partial_floor
              - {run: fall, with: {victim: actor}, when: not partial_floor.value}
          enemy: {name: An enemy, key: n, when: actor.foes, steps: {run: collide}}
          trap: {name: A trap, key: t, when: traps_against(actor), steps: {run: spring_trap}}
          gas:
            name: A toxic cloud
            key: g
            when: any(c.poison for c in clouds)
            steps:
              - {choose: marker, ask: "Which cloud?", from: clouds, where: option.poison}
              - set: {actor.cloud: marker}
              - {say: "{actor} is in {marker}."}

terms:
  traps_against:
    params: who
    is: "[t for t in traps if t.laid_with.side != who.side]"

procedures:
  # Charged hangs its offer here, before an Advance at the model's own Speed.
  charge_up:
    params: actor

  move:
    params: [actor, cubes]
    steps:
      - {run: break_away, when: actor.adversaries}
      - {end: , when: halted and break_away == 'struck'}
      - set: {arriving: true}
      - {end: , when: break_away == 'stays'}
      - {run: leave_cube, with: {mover: actor}}
      - remind: Move {actor} up to {plural(cubes, 'cube')}{move_words(actor)}
      - offer: It enters an enemy's cube
        key: a
        when: actor.foes
        steps: {run: fight_on_arrival}

  break_away:
    name: Breaking Away
    about: One enemy in the cube may assault a model that leaves, which can only Survive.
    page: 17
    params: actor
    steps:
      - choose: striker
        ask: Who assaults {actor} as it breaks away?
        from: actor.adversaries
        where: option.FI and not option.honourable
        none: Nobody
        options:
          stays:
            name: It stays in the cube
            key: s
            steps: [{say: "{actor} shifts within its cube."}, {end: "'stays'"}]
        else: {end: }
      - {run: fight, with: {actor: striker, victim: actor, leaving: true}}
      - end: "'struck'"

  rise:
    params: actor
    steps:
      - choose: striker
        ask: Who assaults {actor} as it stands?
        from: actor.adversaries
        where: not option.honourable and not option.pinned
        else: [{set: {actor.pinned: 0}}, {end: }]
      - {run: fight, with: {actor: striker, victim: actor}}

  collide:
    name: Forced into an enemy
    about: The model must assault. If it is Pinned it is assaulted, and if both are, both stand.
    page: 26
    params: actor
    steps:
      - {choose: foe, ask: "Whom does {actor} meet?", from: actor.foes}
      - {run: gather, with: {crowd: "[actor, foe] + foe.mates"}}
      - if: not actor.pinned
        then: [{run: fight, with: {victim: foe, moved_in: true}}, {end: }]
      - if: foe.pinned or foe.honourable
        then: {set: {actor.pinned: 0, foe.pinned: 0}}
        else: {run: fight, with: {actor: foe, victim: actor}}

  slam:
    name: Slammed into a wall
    about: The wall rolls 3 dice at 5+ against Survive. If it wins, it damages and Pins.
    page: 26
    params: victim
    steps:
      - {run: endure, with: {cause: "'The wall'", dice: 3, target: 5}}
      - {set: {victim.pinned: 1}, when: endure and victim.in_play}

  fall:
    name: Falling
    about: From 2 cubes up, gravity rolls a die more than the cubes, at 5+. The model is Pinned.
    page: 26
    params: victim
    steps:
      - if: victim.jump_pack or victim.flight
        then: [{say: "{victim} lands safely."}, {end: }]
      - ask: How far does {victim} fall?
        fields:
          cubes: {number: Cubes, min: 1, max: 8, default: 2}
      - if: cubes == 1
        then: [{say: "{victim} lands safely."}, {end: }]
      - {run: endure, with: {cause: "'Gravity'", dice: cubes + 1, target: 5}}
      - {set: {victim.pinned: 1}, when: victim.in_play}

  spring_trap:
    name: Trap
    page: Keywords
    params: actor
    steps:
      - {choose: marker, ask: "Which trap?", from: traps_against(actor)}
      - remove: marker
      - remind: Remove {marker}
      - {set: {halted: true}, when: actor == active}
      - if: actor.engineer
        then: {say: "{actor} defuses it.", tone: good}
        else: {run: payload, with: {weapon: marker.laid_with, known: "[actor] + actor.mates"}}
