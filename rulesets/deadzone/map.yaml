# The mat on screen. A stack has one floor, its top, so a column and a row name a cube.
# The free rules lack the scenario maps, so the zones, objectives and caches are ours.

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
    self.objective_marker: "{self.prize}VP"
    self.cache_marker: X
    self.item_marker: "{'!' if self.showing else '?'}"
    self.smoke_marker: ~
    self.trap_marker: ^
    else: "{self.number}"
  meanings:
    - {text: "Assaults {in_cube(self.foes, place)}", when: "in_cube(self.foes, place)"}
    - {text: "On {in_cube(landmarks, place)}", when: "in_cube(landmarks, place)"}
    - {text: "Level {table_at(place)[2] + 1}", when: "table_at(place)[2]"}
    - {text: No room, when: "not has_room(self, place)"}
  style: scenario.style
  keep_clear: [zone_of('north'), zone_of('south')]

# Patrol and Scour make these only on the map.
kinds:
  objective_marker (p.14): {name: Objective, side: battlefield}
  cache_marker: {name: Cache, side: battlefield, page: Scour}
  item_marker (p.42): {name: Item token, side: battlefield}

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
  site_underfoot: first(in_cube(sites_for(self), self))
  errands:
    cases:
      self.found and self.side.cache_cube: "[self.side.cache_cube]"
      else: sites_for(self) or (item_tokens if self.can_carry else [])
  # Whom a weapon can reach. It is none while the map cannot tell.
  in_reach:
    cases:
      self.needs_sight: table_within_sight(self.parent, self.reach, self.parent.foes)
      self.indirect: >-
        (table_within(self.parent, self.reach, self.parent.foes) or [])
        - (table_within(self.parent, 2, self.parent.foes) or [])
      else: table_within(self.parent, self.reach, self.parent.foes)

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
      edge == 'north': table_zone('the north zone', 0, 0, 8, rows)
      else: table_zone('the south zone', 0, 8 - rows, 8, 8)
  # A cube as a team counts from its own corner.
  own_cube(team, across, down):
    is: cube_at(across, down) if team.home == north else cube_at(9 - across, 9 - down)
  is_held_by(team, marker):
    all:
      - unique([m.side for m in in_cube(models, marker)]) == [team]
      - any(marker in sites_for(m) for m in in_cube(models, marker))
  objective_vp(team): sum(o.prize for o in objectives if is_held_by(team, o))
  passes_smoke(who, place): >-
    any(table_within(table_offset(who, n, table_bearing(who, place)), 1, clouds)
    for n in range(table_range(who, place)) if clouds)
  sees_cube(who, place):
    is: table_in_sight(who, in_cube(models, place) + [place]) or in_cube([who], place)
  may_aim_at(weapon, place):
    cases:
      weapon.indirect: table_range(weapon.parent, place) > 2
      else: not weapon.needs_sight or sees_cube(weapon.parent, place)
