# The app cannot see the table, so it keeps only who is known to share a cube. It learns that from
# the answers to attacks, and forgets it when a model moves. As a fact, a model's own cube is
# `within(model, 0)`.

defaults:
  kinds: {side: battlefield, numbered: true}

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
  trap_marker:
    name: Trap
    about: Its owner may set it off when an enemy enters the cube.
    page: Keywords

derived:
  mates: (models where cube == self.cube and it != self) if self.cube else []
  with_mates: "[self] + self.mates"
  adversaries: self.mates where side != self.side
  foes: models where it != self and (side != self.side or self.berserk)
  gassed: self.cloud.poison if self.cloud and not self.cloud.removed else 0

terms:
  clouds: every('smoke_marker')
  traps: every('trap_marker')

procedures:
  gather:
    params: crowd
    steps:
      - change: {cubes_known: 1}
      - each: member in crowd
        set: {member.cube: cubes_known}
      - each: team in teams
        when: sum(m.SZ for m in crowd if m.side == team) > 4
        remind: "{team} has over 4 Size in one cube, and must move out"
        page: Partial Cubes

  leave_cube:
    params: mover
    steps:
      set: {mover.cube: 0, mover.cloud: none}

  # `centre` is a model that stands in the cube, if the rules know of one.
  ask_who_is_there:
    params: place
    defaults: {known: [], centre: none}
    steps:
      - let: {everyone: rival_of(turn).fielded + turn.fielded}
      - cases:
          - when: centre
            ask: Who is in {place}?
            fields:
              crowd: {several: Models, fact: "within(centre, 0)", from: everyone, default: known}
          - ask: Who is in {place}?
            fields:
              crowd: {several: Models, fact: other, from: everyone, default: known}
      - run: gather(crowd)
      - end: crowd

  make_smoke:
    name: Smoke
    page: 39
    defaults: {poison: 0, crowd: []}
    steps:
      - {spawn: marker, kind: smoke_marker}
      - require: poison
        else: {remind: "Place {marker}"}
      - set: {marker.poison: poison}
      - each: member in crowd
        set: {member.cloud: marker}
      - remind: Place {marker}, Toxic ({poison})

tables:
  smoke_drift:
    name: Smoke
    about: Rolled for each smoke-filled cube at the end of a Round.
    page: 39
    roll: d8
    rows:
      - {on: 1-4, name: stays, value: false}
      - {on: 5-8, name: clears, value: true}
