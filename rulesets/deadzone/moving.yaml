defaults:
  actions: {like: standing_action, group: Move}

actions:
  Advance (p.17):
    about: A short move up to the first Speed value, with a free Assault if it meets an enemy.
    key: m
    when: actor.speeds
    needs:
      can_take(actor, 'advance', 1): "{actor} has no action left for an Advance."
    steps:
      - run: take_action('advance')
      - run: charge_up(actor)
      - run: move(actor, actor.pace + actor.overcharged)

  free_advance (p.16):
    name: Advance die
    about: Spends a Command Die on a free Advance of one cube.
    key: M
    like: commanded
    group: Command
    when: actor.speeds and actor.side.advance_dice > 0
    needs:
      not had_die(actor, 'advance'): "{actor} has already had an Advance die."
    steps:
      - run: take_action('advance', free=true)
      - run: move(actor, 1)

  Sprint:
    about: A long move up to the second Speed value, which cannot start beside an enemy.
    key: s
    page: Actions
    when: actor.speeds
    needs:
      can_take(actor, 'sprint', 2): "{actor} has no long action left."
      not actor.adversaries: "{actor} shares a cube with an enemy."
    steps:
      - run: take_action('sprint', 2)
      - run: move(actor, actor.dash, 'sprints')

  Teleport:
    about: A long move of up to 3 cubes through anything, after any Breaking Away.
    key: T
    page: Keywords
    when: actor.teleport
    needs:
      can_take(actor, 'teleport', 2): "{actor} has no long action left."
    steps:
      - run: take_action('teleport', 2)
      - set: {actor.teleporting: true}
      - run: move(actor, 3, 'teleports')

  Stand Up:
    about: A short action that ends being Pinned, and lets an enemy in the cube attack.
    key: t
    page: Actions
    when: actor.pinned
    like: activation
    steps:
      # Headstrong or Rampage may have stood it up for nothing.
      - require: actor.pinned
      - run: take_action('stand')
      - run: rise(actor)

terms:
  gait_words(who):
    text:
      who.flight: (Flight)
      who.jump_pack: (Jump Pack)
      who.vehicle and not who.walker: (ramps only)

procedures:
  # Charged hangs its offer here, before an Advance at the model's own Speed.
  charge_up(actor): {}

  move(actor, cubes, verb='advances'):
    hook: true
    steps:
      - {run: break_away(actor), when: actor.adversaries}
      - require: not (halted and break_away == 'struck')
      - set: {arriving: true, rummaged: false}
      - require: break_away != 'stays'
      - run: leave_cube(actor)
      - say: "{actor} {verb}."
      - walk: actor
        by: player_of(actor)
        up_to: cubes
        remind:
          verb == 'teleports': Move {actor} up to {plural(cubes, 'cube')}, through anything
          else: >-
            Move {actor} up to {plural(cubes, 'cube')}{', +1 level' if actor.agile else ''}
            {gait_words(actor)}
      - run: arrive(actor)
      - require: not actor.square or (has_moved(actor) and actor.in_play and not actor.pinned)
      - whoever: foe
        from: actor.foes
        fact: within(actor, 0)
        steps:
          run: gather(actor.with_mates + [foe])
        unmapped:
          offer: It enters an enemy's cube
          fact: within(actor.foes, 0, actor)
          key: a
          when: actor.foes
          steps:
            - run: fight_on_arrival(actor)
            - end:
      - {run: fight_on_arrival(actor), when: actor.adversaries}

  # What follows any move on the map: a full cube turns the model back, and a trap goes off.
  arrive(actor):
    - require: actor.square
    - repeat:
        - say: There is no room for {actor} in that cube.
        - {walk: actor, toward: actor.came_from, up_to: 2, stop_at: "backstep(actor)"}
      times: 3
      while:
        all:
          - map_rules or (mapped and is_app(actor))
          - has_moved(actor) and not has_room(actor, actor)
    - set: {actor.post: actor.site_underfoot}
    - run: spring_trap(actor)
      when: has_moved(actor) and in_cube(traps_against(actor), actor)

  break_away(actor):
    name: Breaking Away
    about: One standing enemy in the cube may assault a model that leaves, which can only Survive.
    page: 17
    steps:
      - let: {able: actor.adversaries where FI and takes_openings}
      - choose: striker
        ask: Who assaults {actor} as it breaks away?
        by: rival_of(actor.side)
        from: actor.adversaries
        where: option in able
        default: able or [none]
        none: Nobody
        options:
          stays:
            name: It stays in the cube
            key: s
            steps:
              - say: "{actor} shifts within its cube."
              - end: {text: stays}
      - require: striker
      - run: fight(striker, actor, leaving=true)
      - end: {text: struck}

  rise(actor):
    - choose: striker
      ask: Who assaults {actor} as it stands?
      by: rival_of(actor.side)
      from: actor.adversaries
      where: option.takes_openings
    - require: striker
      else: {set: {actor.pinned: 0}}
    - run: fight(striker, actor)
