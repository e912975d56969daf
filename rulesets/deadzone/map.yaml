# The mat on screen. A stack has one floor, its top, so a column and a row name a cube.
# The free rules lack the scenario maps, so the zones, objectives, caches and styles are ours.

map:
  size: [8, 8]
  cubes: true
  figures: models
  markers: objectives + caches + item_tokens + clouds + traps
  base: 1 if self.smoke_marker else 0.4
  height: 1 if self.smoke_marker else 0.5
  blocks: self.smoke_marker
  can_see: not self.model or not (self.cloud or in_cube(clouds, place))
  avoids: "['raised'] if self.vehicle and not self.walker and not self.airborne else []"
  flies: self.airborne
  reach: self.dash
  foes: self.hostiles
  goals: self.errands
  mark:
    cases:
      - {when: self.objective_marker, text: "{self.prize}VP"}
      - {when: self.cache_marker, text: X}
      - {when: self.item_marker, text: "{'!' if self.showing else '?'}"}
      - {when: self.smoke_marker, text: "~"}
      - {when: self.trap_marker, text: ^}
      - text: "{self.number}"
  meanings:
    - {text: "Assaults {in_cube(self.foes, place)}", when: "in_cube(self.foes, place)"}
    - {text: "On {in_cube(landmarks, place)}", when: "in_cube(landmarks, place)"}
    - {text: "Level {table_at(place)[2] + 1}", when: "table_at(place)[2]"}
    - {text: No room, when: "not has_room(self, place)"}
  style: scenario.style
  keep_clear: [zone_of('north'), zone_of('south')]

terrain:
  block:
    name: Building
    about: One cube high, with a roof to stand on.
    look: high
    height: 1
    raised: true
    see_through: 0
    cover: 1
    length: [1, 2]
    width: 1
    tags: [raised]
  tower:
    name: Tower
    about: Two cubes high, so the climb takes two cubes of a move.
    look: solid
    height: 2
    raised: true
    see_through: 0
    cover: 1
    length: 1
    width: 1
    tags: [raised]
  gantry:
    name: Walkway
    about: A half-cube on level 2, which does not block sight.
    page: Partial Cubes
    look: rough
    height: 1
    raised: true
    cover: 1
    length: [2, 3]
    width: 1
    tags: [raised]
  solid_wall:
    name: Wall
    about: Stops moves and sight between two cubes.
    page: The Effect of Scenery on Movement
    look: wall
    height: 1
    impassable: true
    see_through: 0
    cover: 1
    length: [1, 2]
    width: 0
  barricade:
    name: Barricade
    about: A low or broken wall, which only denies a Clear Shot.
    page: 21
    look: low
    height: 0.35
    cover: 1
    length: [1, 2]
    width: 0
  crates:
    name: Crates
    about: Deny a Clear Shot at whoever is among or behind them.
    page: 21
    look: low
    height: 0.35
    cover: 1
    length: 1
    width: 1

styles:
  hab_blocks:
    name: Hab blocks
    about: Low roofs and short streets.
    pieces: {block: 5, tower: 1, solid_wall: 2, barricade: 4, crates: 3}
  refinery:
    name: Refinery
    about: Towers and walkways, with long views from the top.
    pieces: {tower: 3, gantry: 2, block: 2, barricade: 3, crates: 4}
  ruins:
    name: Ruins
    about: A maze of walls that suits close combat.
    pieces: {solid_wall: 6, block: 3, barricade: 5, crates: 3}
  freight_yard:
    name: Freight yard
    about: Open lanes between containers, which suit rifles.
    pieces: {block: 4, gantry: 1, barricade: 3, crates: 7}

defaults:
  kinds: {side: battlefield}

# Patrol and Scour make these only on the map.
kinds:
  objective_marker: {name: Objective, page: 14}
  cache_marker: {name: Cache, page: Scour}
  item_marker: {name: Item token, page: 42}

data:
  # Across and down, in the order of the Scatter table.
  compass: [[-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0]]
  objective_sites:
    - {name: the west flank, across: 2, down: 5, vp: 1}
    - {name: the north centre, across: 4, down: 4, vp: 2}
    - {name: the south centre, across: 5, down: 5, vp: 2}
    - {name: the east flank, across: 7, down: 4, vp: 1}

variables:
  home: {for: side, default: north, one_of: [north, south]}
  cache_cube: {for: side, default: none}
  spotted: {for: side, default: []}
  prize: {for: objective_marker}
  # The team that cannot score it.
  guarded_by: {for: objective_marker, default: none}
  for_principals: {for: objective_marker, default: false}
  # What an order calls it.
  noun: {for: objective_marker, default: objective}
  scores_once: {for: objective_marker, default: false}
  showing: {for: item_marker, default: none}
  glimpsed: {for: item_marker, default: none, hidden: true, seen_by: self.glimpsed_by}
  glimpsed_by: {for: item_marker, default: none}
  came_from: {for: model, default: none, until: action}
  teleporting: {for: model, default: false, until: action}
  dropped: {for: model, until: action}
  # The objective on which its last move ended.
  post: {for: model, default: none}
  # The cube that a weapon is aimed at, and then where it lands.
  impact: {default: none, until: action}

derived:
  square: square_of(self)
  airborne: self.flight or self.jump_pack or self.teleporting
  hostiles: self.foes where side != player_of(self)
  errands:
    cases:
      - {when: self.found and self.side.cache_cube, is: "[self.side.cache_cube]"}
      - is: sites_for(self) or (item_tokens if self.can_carry else [])
  # Whom a weapon can reach. It is none while the map cannot tell.
  in_reach:
    cases:
      - when: self.needs_sight
        is: table_within_sight(self.parent, self.reach, self.parent.foes)
      - when: self.indirect
        is: >-
          (table_within(self.parent, self.reach, self.parent.foes) or [])
          - (table_within(self.parent, 2, self.parent.foes) or [])
      - is: table_within(self.parent, self.reach, self.parent.foes)

terms:
  mapped: table_at(table_spot(0, 0)) != none
  # With no miniatures, the map forbids what is impossible.
  map_rules: not table_allows(false)
  objectives: every('objective_marker')
  # Those that a model can score.
  sites_for(who): >-
    objectives where guarded_by != who.side and (not for_principals or who == who.side.principal)
  caches: every('cache_marker')
  item_tokens: every('item_marker')
  landmarks: objectives + caches + item_tokens + traps
  square_of(thing): table_at(thing)[:2] if table_at(thing) else none
  in_cube(things, place): things where square and square == square_of(place)
  cube_at(across, down): >-
    table_zone('cube ' + text(across) + '/' + text(down),
    across - 0.5, down - 0.5, across - 0.5, down - 0.5)
  cube_beside(thing, step):
    is: cube_at(ceil(table_at(thing)[0]) + step[0], ceil(table_at(thing)[1]) + step[1])
  cube_of(thing): cube_beside(thing, [0, 0]) if table_at(thing) else none
  is_on_the_mat(place): all(0 < n and n < 8 for n in square_of(place))
  storeys(place): 2 if table_on(place, 'tower') else 1 if table_on(place, 'raised') else 0
  # Whether something thrown from one cube to the next meets a wall.
  is_walled_off(start, place):
    any:
      - not is_on_the_mat(place)
      - storeys(place) > storeys(start)
      - not storeys(start) and table_crosses(start, place, 'solid_wall')
  has_room(who, place):
    is: who.berserk or not overstacked(unique(in_cube(models, place) + [who]), who.side)
  has_moved(who): who.came_from and who.square != square_of(who.came_from)
  # How far from the start of its move a model is after giving up one cube of it.
  backstep(who): table_range(who, who.came_from) - 1
  # The face-down items, from the nearest to a team's zone to the farthest.
  tokens_from(team): >-
    [t for n in range(0, 8) for t in item_tokens
    if not t.showing and table_range(t, zone_of(team.home)) == n]
  zone_of(edge): rows_from(edge, 1)
  rows_from(edge, rows):
    cases:
      - {when: edge == 'north', is: "table_zone('the north zone', 0, 0, 8, rows)"}
      - is: table_zone('the south zone', 0, 8 - rows, 8, 8)
  # A cube as a team counts from its own corner.
  own_cube(team, across, down):
    is: cube_at(across, down) if team.home == north else cube_at(9 - across, 9 - down)
  objective_vp(team):
    is: sum(o.prize for o in objectives if unique([m.side for m in in_cube(models, o)]) == [team])
  passes_smoke(who, place): >-
    any(table_within(table_offset(who, n, table_bearing(who, place)), 1, clouds)
    for n in range(table_range(who, place)) if clouds)
  sees_cube(who, place):
    is: table_in_sight(who, in_cube(models, place) + [place]) or in_cube([who], place)
  may_aim_at(weapon, place):
    cases:
      - {when: weapon.indirect, is: "table_range(weapon.parent, place) > 2"}
      - is: not weapon.needs_sight or sees_cube(weapon.parent, place)

procedures:
  # What follows any move on the map: a full cube turns the model back, and a trap goes off.
  arrive(actor):
    - require: actor.square
    - repeat:
        - say: There is no room for {actor} in that cube.
        - {walk: actor, toward: actor.came_from, up_to: 2, stop_at: "backstep(actor)"}
      times: 3
      while: map_rules and has_moved(actor) and not has_room(actor, actor)
    - set:
        actor.post: first(in_cube(sites_for(actor), actor))
    - run: spring_trap(actor)
      when: has_moved(actor) and in_cube(traps_against(actor), actor)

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

  lay_token(place, token=none):
    - require: mapped
    - {spawn: marker, kind: item_marker, called: "{token or 'an item'}"}
    - set: {marker.showing: token}
    - {put: marker, at: place}

  lay_objectives:
    - each: site in objective_sites
      steps:
        - {spawn: marker, kind: objective_marker, called: "{site.name} ({site.vp} VP)"}
        - set: {marker.prize: site.vp}
        - {put: marker, at: "cube_at(site.across, site.down)"}

  lay_caches:
    - each: team in teams
      steps:
        - {spawn: marker, kind: cache_marker, called: "the cache of {team}"}
        - set: {team.cache_cube: marker}
        - {put: marker, at: "own_cube(team, 4, 2)"}
