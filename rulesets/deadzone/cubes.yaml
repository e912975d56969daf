# With no map, the app keeps only which models and clouds are known to share a cube.
# It learns that from the answers to attacks, and forgets it when a model moves. As a fact, a
# model's own cube is `within(model, 0)`.

variables:
  cube: {for: [model, smoke_marker]}
  cubes_known: {}
  # Where a thrown model stays, if it turns out that a wall is in the way.
  thrown_from: {for: model, until: activation}
  laid_with: {for: trap_marker, default: none}
  poison: {for: smoke_marker}

kinds:
  markers:
    side: battlefield
    numbered: true
    profiles: |
      id           | name  | page     | about
      smoke_marker | Smoke | 39       | Blocks sight. At the end of each Round it clears on 5+.
      trap_marker  | Trap  | Keywords | Its owner may set it off when an enemy enters the cube.

derived:
  mates:
    cases:
      self.square: models where square == self.square and it != self
      else: (models where cube == self.cube and it != self) if self.cube else []
  with_mates: "[self] + self.mates"
  adversaries: self.mates where side != self.side
  # A standing enemy in the cube leaves a model only Assault and Advance.
  engaged: any(not m.pinned for m in self.adversaries)
  foes: models where it != self and (side != self.side or self.berserk)
  # The most toxic cloud in its cube.
  cloud:
    cases:
      clouds and self.square: last(sort(in_cube(clouds, self), 'poison'))
      self.cube: last(sort(clouds where cube == self.cube, 'poison'))
  gassed: self.cloud.poison or 0

terms:
  clouds: every('smoke_marker')
  traps: every('trap_marker')
  overstacked(crowd, team):
    is: sum(m.SZ for m in models if m in crowd and m.side == team and not m.berserk) > 4

rules:
  Overstacked cubes:
    about: A model that starts its activation where its team has over 4 Size must move out first.
    page: Partial Cubes
    after begin_activation:
      priority: 1
      when: not halted and not actor.berserk and overstacked(actor.with_mates, actor.side)
      remind: "{actor} must first move out of its overstacked cube"

procedures:
  # Records that these share a cube. A cloud that covers one of them covers them all.
  gather(crowd):
    - let: {fumes: "clouds where cube and cube in [m.cube for m in crowd]"}
    - change: {cubes_known: 1}
    - each: member in crowd + fumes
      set: {member.cube: cubes_known}
    - each: team in teams
      when: overstacked(crowd, team)
      remind: "{team} has over 4 Size in one cube, and must move out"
      page: Partial Cubes

  leave_cube(mover, thrown=false):
    - set: {mover.thrown_from: mover.cube if thrown else 0}
    - set: {mover.cube: 0, mover.came_from: cube_of(mover)}

  # The first of those who are known to be there shows the map which cube it is.
  ask_who_is_there(place, known):
    - let: {centre: first(known)}
    - ask: Who is in {place}?
      fields:
        crowd:
          several: Models
          fact: within(centre or impact, 0)
          measure: option.square == square_of(centre or impact)
          from: rival_of(turn).fielded + turn.fielded
          default: known
    - run: gather(crowd + [centre] if centre.dead else crowd)
    - end: crowd

  make_smoke(poison=0, crowd=[]):
    name: Smoke
    page: 39
    steps:
      - {spawn: marker, kind: smoke_marker}
      - set: {marker.poison: poison}
      - {put: marker, at: first(crowd) or impact}
      - run: gather(crowd + [marker])
      - remind:
          poison: Place {marker}, Toxic ({poison})
          else: Place {marker}

  enter_cloud(actor, markers):
    - choose: marker
      ask: Which cloud?
      fact: within(actor, 0)
      from: clouds
      where: option in markers
    - let: {walks_in: just_moved(actor)}
    - run: gather(actor.with_mates + marker.with_mates)
    - say: "{actor} is in {marker}."
    - {run: fight_on_arrival(actor), when: walks_in and actor.adversaries}

tables:
  smoke_drift:
    name: Smoke
    about: Rolled for each smoke-filled cube at the end of a Round.
    page: 39
    roll: d8
    rows:
      1-4: {name: stays, value: false}
      5-8: {name: clears, value: true}
