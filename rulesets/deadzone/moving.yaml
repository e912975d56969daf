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
      - run: charge_up(actor)
      - {run: move(actor), with: {cubes: actor.pace + actor.overcharged}}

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
      - {run: move(actor), with: {cubes: 1}}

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
      - {run: move(actor), with: {cubes: actor.dash, verb: "'sprints'"}}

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
      - {run: move(actor), with: {cubes: 3, verb: "'teleports'"}}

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
      - run: rise(actor)

procedures:
  # Charged hangs its offer here, before an Advance at the model's own Speed.
  charge_up:
    params: actor

  move:
    params: [actor, cubes]
    defaults: {verb: "'advances'"}
    steps:
      - {run: break_away(actor), when: actor.adversaries}
      - {end: , when: halted and break_away == 'struck'}
      - set: {arriving: true}
      - {end: , when: break_away == 'stays'}
      - {run: leave_cube, with: {mover: actor}}
      - say: "{actor} {verb}."
      - remind: Move {actor} up to {plural(cubes, 'cube')}{move_words(actor)}
      - offer: It enters an enemy's cube
        key: a
        when: actor.foes
        steps: {run: fight_on_arrival(actor)}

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
