# The app cannot see the table, so it keeps only who is known to share a cube. It learns that from
# the answers to attacks, and forgets it when a model moves.

variables:
  cube: {for: model}
  cubes_known: {}
  cloud: {for: model, default: none}
  laid_with: {for: trap_marker, default: none}
  poison: {for: smoke_marker}

kinds:
  smoke_marker:
    name: Smoke
    about: Blocks sight. At the end of each Round it clears on 5+.
    page: 39
    side: battlefield
    numbered: true
  trap_marker:
    name: Trap
    about: Its owner may set it off when an enemy enters the cube.
    page: Keywords
    side: battlefield
    numbered: true

derived:
  mates: "[m for m in models if m.cube == self.cube and m != self] if self.cube else []"
  adversaries: [m for m in self.mates if m.side != self.side]
  foes: [m for m in models if m != self and (m.side != self.side or self.berserk)]
  gassed: self.cloud.poison if self.cloud and not self.cloud.removed else 0

terms:
  clouds: every('smoke_marker')
  traps: every('trap_marker')
  # Those whose presence in the cube changes an attack on a model.
  protectors:
    params: who
    is: >-
      [m for m in models if m != who and (m.shield_generator or (m.side == who.side
      and ((m.medic and not who.machine) or (m.defender_shield and m.SZ <= 2 and who.SZ <= 2))))]

procedures:
  gather:
    params: crowd
    steps:
      - change: {cubes_known: 1}
      - {each: member, in: crowd, steps: {set: {member.cube: cubes_known}}}
      - each: team
        in: teams
        where: sum(m.SZ for m in crowd if m.side == team) > 4
        steps:
          remind: "{team} has over 4 Size in one cube, and must move out"
          page: Partial Cubes

  leave_cube:
    params: mover
    steps:
      - set: {mover.cube: 0, mover.cloud: none}
      - {expire: answers, of: mover}

  ask_who_is_there:
    params: place
    defaults: {known: "[]", power: 0, needed: 4, weapon: none}
    steps:
      - ask: Who is in {place}?
        fields:
          crowd: {several: Models, from: rival_of(turn).fielded + turn.fielded, default: known}
      - run: gather(crowd)
      - end: crowd

  make_smoke:
    name: Smoke
    page: 39
    defaults: {poison: 0, crowd: "[]"}
    steps:
      - {spawn: marker, kind: smoke_marker}
      - set: {marker.poison: poison}
      - {each: member, in: crowd, where: poison, steps: {set: {member.cloud: marker}}}
      - remind: "Place {marker}{', Toxic (' + text(poison) + ')' if poison else ''}"

tables:
  smoke_drift:
    name: Smoke
    about: Rolled for each smoke-filled cube at the end of a Round.
    page: 39
    die: 8
    rows:
      - {on: 1-4, name: stays, value: false}
      - {on: 5-8, name: clears, value: true}
