# Being thrown or pushed, and what a model can meet on the way.

actions:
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
          enemy: {name: An enemy, key: n, when: actor.foes, steps: {run: collide(actor)}}
          trap: {name: A trap, key: t, when: traps_against(actor), steps: {run: spring_trap(actor)}}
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
  throw:
    name: Thrown
    about: Blast and Frag scatter a model one cube and then Pin it. Solid models stay put.
    page: 27
    params: victim
    steps:
      - if: not victim.solid
        then:
          - table: scatter
          - remind: Throw {victim} {scatter.name} (h if it hits something)
          - {run: leave_cube, with: {mover: victim}}
      - set: {victim.pinned: 1}

  push:
    page: 27
    params: [victim, pusher]
    steps:
      - {end: , when: victim.solid or not victim.in_play}
      - remind: Push {victim} a cube away from {pusher} (h if it hits something)
      - {run: leave_cube, with: {mover: victim}}

  collide:
    name: Forced into an enemy
    about: The model must assault. If it is Pinned it is assaulted, and if both are, both stand.
    page: 26
    params: actor
    steps:
      - {choose: foe, ask: "Whom does {actor} meet?", from: actor.foes}
      - {run: gather, with: {crowd: "[actor, foe] + foe.mates"}}
      - if: not actor.pinned
        then: [{run: fight(actor), with: {victim: foe, moved_in: true}}, {end: }]
      - if: foe.pinned or foe.honourable
        then: {set: {actor.pinned: 0, foe.pinned: 0}}
        else: {run: fight, with: {actor: foe, victim: actor}}

  slam:
    name: Slammed into a wall
    about: The wall rolls 3 dice at 5+ against Survive. If it wins, it damages and Pins.
    page: 26
    params: victim
    steps:
      - {run: endure(victim), with: {cause: "'The wall'", dice: 3, target: 5}}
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
      - {run: endure(victim), with: {cause: "'Gravity'", dice: cubes + 1, target: 5}}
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

tables:
  scatter:
    name: Scatter
    about: A d8 picks a neighbouring cube, clockwise from the top left. Agree which way is north.
    page: 27
    die: 8
    rows:
      - {on: 1, name: north-west}
      - {on: 2, name: north}
      - {on: 3, name: north-east}
      - {on: 4, name: east}
      - {on: 5, name: south-east}
      - {on: 6, name: south}
      - {on: 7, name: south-west}
      - {on: 8, name: west}

  partial_floor:
    name: Partial floor
    about: Whatever scatters onto a walkway stays on it on 5+.
    page: 27
    die: 8
    rows:
      - {on: 1-4, name: falls past, value: false}
      - {on: 5-8, name: lands on it, value: true}
