# Being thrown or pushed, and what a model can meet on the way.

defaults:
  tables: {page: 27, roll: d8}

actions:
  Hazard (p.26):
    about: Resolves a wall, drop, enemy, trap or cloud that a model meets on its way.
    group: Move
    key: h
    like: model_action
    when: not map_rules
    choose: mishap
    ask: What does {actor} meet?
    fact: ground(actor)
    options:
      wall: {name: A wall, key: w, run: slam(actor)}
      drop: {name: A fall, key: f, run: fall(actor)}
      walkway:
        name: A partial floor
        key: p
        steps:
          - table: partial_floor
          - {run: fall(actor), when: not partial_floor.value}
      enemy: {name: An enemy, key: n, when: actor.foes, run: collide(actor)}
      trap: {name: A trap, key: t, when: traps_against(actor), run: spring_trap(actor)}
      gas:
        name: A toxic cloud
        key: g
        when: clouds where poison
        run: enter_cloud(actor, clouds where poison)
      fog:
        name: Smoke
        key: s
        when: clouds where not poison
        run: enter_cloud(actor, clouds where not poison)

terms:
  traps_against(who): traps where laid_with.side != who.side
  # From a shared cube, the map pushes a model toward its own zone.
  step_away(who, pusher):
    cases:
      who.square == pusher.square: "[0, -1 if who.side.home == north else 1]"
      else: compass[floor(table_bearing(pusher, who) / 45 + 1.5) % 8]

procedures:
  throw(victim):
    name: Thrown
    about: Blast and Frag scatter a model one cube and then Pin it. Solid models stay put.
    page: 27
    steps:
      - require: not victim.solid
        else: {run: pin(victim)}
      - table: scatter
      - require: not victim.square
        else:
          run: shove(victim, compass[scatter.roll - 1], pins=true)
      - walk: victim
        toward: scatter.name
        up_to: 1
        remind: Throw {victim} {scatter.name} (h if it hits something)
      - run: leave_cube(victim, thrown=true)
      - run: pin(victim)

  push(victim, pusher):
    page: 27
    steps:
      - require: victim.in_play and not victim.solid
      - require: not victim.square
        else:
          run: shove(victim, step_away(victim, pusher))
      - walk: victim
        away_from: pusher
        up_to: 1
        remind:
          is_app(pusher) and pusher in victim.mates:
            Push {victim} a cube toward its own zone (h if it hits something)
          else: Push {victim} a cube away from {pusher} (h if it hits something)
      - run: leave_cube(victim, thrown=true)

  # A forced move of one cube on the map, and whatever the model meets there.
  shove(victim, step, pins=false):
    - let:
        place: cube_beside(victim, step)
        height: table_at(victim)[2]
        blocked: is_walled_off(victim, place) or not has_room(victim, place)
    - if: not blocked
      then:
        - run: leave_cube(victim)
        - {walk: victim, toward: place, up_to: 1, thrown: true}
    - {run: pin(victim), when: pins}
    - require: not blocked
      else:
        - say: "{victim} is slammed into a wall."
        - run: slam(victim)
    - set:
        victim.dropped: floor(height - table_at(victim)[2])
    - {run: fall(victim), when: victim.dropped > 1}
    - {run: arrive(victim), when: victim.in_play}
    - {run: collide(victim), when: victim.in_play and victim.adversaries}

  collide(actor):
    name: Forced into an enemy
    about: The model must assault. If it is Pinned it is assaulted, and if both are, both stand.
    page: 26
    steps:
      - choose: foe
        ask: Whom does {actor} meet?
        fact: within(actor, 0)
        from: actor.foes
      - {run: leave_cube(actor), when: foe not in actor.mates}
      - run: gather([actor] + foe.with_mates)
      - cases:
          - when: actor.pinned and foe.pinned
            set: {actor.pinned: 0, foe.pinned: 0}
          # If the one that it meets is Honourable, another enemy in the cube may not be.
          - when: spares(foe, actor)
            run: rise(actor)
          - when: actor.pinned
            run: fight(foe, actor)
          - when: spares(actor, foe)
            run: fight_on_arrival(actor, among=actor.adversaries)
          - run: fight(actor, foe, moved_in=true)

  slam(victim):
    name: Slammed into a wall
    about: The wall rolls 3 dice at 5+ against Survive. If it wins, it damages and Pins.
    page: 26
    steps:
      - set: {victim.cube: victim.cube or victim.thrown_from}
      - run: endure(victim, 'The wall', dice=3, target=5)
      - {run: pin(victim), when: endure}

  fall(victim):
    name: Falling
    about: From 2 cubes up, gravity rolls a die more than the cubes, at 5+. The model is Pinned.
    page: 26
    hook: true
    steps:
      - ask: How far does {victim} fall?
        when: not victim.jump_pack and not victim.flight
        fields:
          cubes:
            number: Cubes
            fact: moved(victim)
            measure: victim.dropped or none
            min: 1
            max: 8
            default: 2
      - require: cubes and cubes > 1
        else: {say: "{victim} lands safely."}
      - run: endure(victim, 'Gravity', dice=cubes + 1, target=5)
      - run: pin(victim)

  spring_trap(actor):
    name: Trap
    page: Keywords
    steps:
      - choose: marker
        ask: Which trap?
        fact: within(actor, 0)
        from: traps_against(actor)
      - remove: marker
      - remind: Remove {marker}
      - run: halt(actor)
      - cases:
          - {when: actor.engineer, say: "{actor} defuses it.", tone: good}
          - run: payload(marker.laid_with, known=actor.with_mates)

tables:
  scatter:
    name: Scatter
    about: A d8 picks a neighbouring cube, clockwise from the top left. Agree which way is north.
    rows:
      1: north-west
      2: north
      3: north-east
      4: east
      5: south-east
      6: south
      7: south-west
      8: west

  partial_floor:
    name: Partial floor
    about: Whatever scatters onto a walkway stays on it on 5+.
    rows:
      1-4: {name: falls past, value: false}
      5-8: {name: lands on it, value: true}
