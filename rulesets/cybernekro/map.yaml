# The book leaves the board to the players, so its size is ours.

map:
  size: [30, 30]
  figures: models
  markers: every('element') + every('cloud') + corpses + on_the_ground
  base:
    cases:
      self.cloud: 3
      self.monstrous: 2
      self.big: 1.5
      else: 1
  # A prone model is lower than any obstacle, and so is hidden behind one.
  height:
    cases:
      self.cloud: 6
      self.monstrous: 2.5
      self.prone: 0.4
      else: 1.25
  blocks: self.cloud
  can_see:
    any:
      - not gloom or not viewer or viewer.darkborn
      - table_within(place, viewer.night_sight, self)
      - is_lit(viewer, self)
  carrier: self.parent if self.parent.model else none
  flies: self.leaping
  foes: self.opponents
  goals:
    sum:
      - every('element') where self.side in open_to
      - on_the_ground where prize
      - {is: "[self.side.home_edge]", when: self == hostage or self.prizes}
  reach: 1 if self.prone else distance(self, 6)
  mark:
    self.model: "{self.number}"
    self.site: S{self.number}
    self.terminal: T{self.number}
    else: "{self.name[:2]}"
  meanings:
    - text: Can fight {table_within(place, 0.5, self.enemies)}
      when: table_within(place, 0.5, self.enemies)
    - text: Can Interact with {table_within(place, 1, self.workable - models)}
      when: table_within(place, 1, self.workable - models)
    - {text: In the gas, when: "not self.sealed and table_touching(every('gas_cloud'), place)"}
    - {text: Near corpses, when: "table_within(corpses, 3, place)"}
  keep_clear: "[square('an objective', table_at(spot_at(at)), 1.5) for at in objective_spots]"

data:
  # Across and down, on a board of 30". `spot_at` scales them to any other.
  terminal_spots: [[15, 15], [7.5, 7.5], [22.5, 7.5], [7.5, 22.5], [22.5, 22.5]]
  site_spots:
    [[5, 10], [15, 10], [25, 10], [5, 20], [15, 20], [25, 20],
     [10, 15], [20, 15], [2, 15], [28, 15], [10, 7], [20, 23]]

variables:
  leaping: {about: It is jumping clear of the terrain., for: model, default: false, until: action}
  stops: {about: Where its last two moves ended., for: model, default: []}

terms:
  mapped: table_at(table_spot(0, 0)) != none
  # Whether the map is the truth, with no miniatures beside it.
  map_alone: mapped and not table_allows(false)
  board_width: table_size()[0]
  board_depth: table_size()[1]
  spot_at(at): table_spot(at[0] * board_width / 30, at[1] * board_depth / 30)
  objective_spots: site_spots[:6] if mission == 'exploration' else terminal_spots
  spot_of(thing): table_offset(thing, 0, 0)
  square(name, at, half): >-
    table_zone(name, at[0] - half, max(0, at[1] - half),
    at[0] + half, min(board_depth, at[1] + half))
  # The largest square that lies within so many inches of a marker.
  zone_around(thing, inches):
    when: table_at(thing)
    is: square('the ground near the ' + thing.name, table_at(thing), 0.7 * (inches + 1))
  level_of(thing): table_at(thing)[2] if table_at(thing) else none
  edges: "[table_edge(point) for point in ['north', 'east', 'south', 'west']]"
  is_lit(viewer, seen):
    any:
      - seen.has_light or viewer.spot_light
      - table_within((models + on_the_ground) where has_light and not spot_light, 3, seen)
      - table_within(viewer.allies where spot_light, 3, viewer)
  # In degrees, between the lines from one thing to two others.
  angle_at(corner, one, other):
    abs((table_bearing(corner, one) - table_bearing(corner, other) + 540) % 360 - 180)
  # Whether the line from one model to another crosses a third's base.
  is_in_the_way(body, viewer, seen):
    all:
      - angle_at(viewer, body, seen) < 30
      - angle_at(viewer, body, seen) * (table_range(viewer, body) + 1) < 30
      - angle_at(body, viewer, seen) > 90
  has_cover(viewer, seen):
    cases:
      table_touching(every('cloud'), seen): true
      (models - [viewer, seen]) where standing and is_in_the_way(it, viewer, seen): true
      else: table_cover(viewer, seen)
  touches_terrain(who): any(table_on(table_offset(who, 0.9, 45 * n), 'scenery') for n in range(8))
