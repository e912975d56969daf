# The table: its zones and where things start.

map:
  size: "[across, down]"
  figures: on_field
  markers: places + (every('protocol_weapon') where locked)
  keep_clear: "[plot_at(site[0], site[1]) for site in likely_sites]"
  base: self.girth
  height: self.girth if self.model else 0
  front: 90
  blocks: self.model
  carrier: self.carrier or self.site
  goals: ways_out(self) + (within_grasp(self) where holder != self.side)
  reach: self.speed
  mark:
    self.model: "{self.number}"
    self.weapon: X
    self.cargo: C
    self.name == 'Center': Ctr
    self.name[:5] in ['Point', 'Flank']: "{self.name[:1]}{self.name[-1:]}"
    else: "{self.name[:3]}"
  meanings:
    - text: Touches {table_touching(place, within_grasp(self))}
      when: table_touching(place, within_grasp(self))
    - text: Within 2" of {table_within(place, 2, enemies_of(self))}
      when: table_within(place, 2, enemies_of(self))

derived:
  # The width of its base, which is also a model's height: 60 mm, 32 mm, or a 40 mm marker.
  girth:
    cases:
      self.zeoform: 2.4
      self.objective or self.structure: 1.6
      self.model: 1.25
      else: 0

data:
  # By seat. `x` and `y` point from the center to the side's zone.
  edges:
    - {name: the south zone, far: north, x: 0, y: 1}
    - {name: the north zone, far: south, x: 0, y: -1}
    - {name: the west zone, far: east, x: -1, y: 0}
    - {name: the east zone, far: west, x: 1, y: 0}
  quarters:
    - {name: the south-west corner, far: north, x: -1, y: 1}
    - {name: the north-east corner, far: south, x: 1, y: -1}
    - {name: the north-west corner, far: east, x: -1, y: -1}
    - {name: the south-east corner, far: west, x: 1, y: 1}
  compass: [north, east, south, west]

terms:
  across: 12 * table_width
  down: 12 * table_depth
  # The map is the truth, and so can forbid things.
  refereed: not table_allows(false)
  # The app plays this model, and has to give its moves in words.
  under_orders(who): is_app(who) and not table_at(who)
  seat_of(force): (quarters if scenario.corners else edges)[force.seat - 1]
  off_center(east, south): table_spot(across / 2 + east, down / 2 + south)
  quarter_center(east, south): off_center(east * across / 4, south * down / 4)
  # Terrain is dealt before objectives are placed, and one on a platform's edge is hard to touch.
  # These are the places that they may take, east and south of the center.
  likely_sites:
    cases:
      mission == 'front-lines':
        sum:
          - "[[step * across / 6, 0] for step in [-2, -1, 0, 1, 2]]"
          - "[[0, step * down / 6] for step in [-2, -1, 1, 2]]"
      mission in [raid, escort, executioner]: "[[0, 0]]"
      else: "[[east * across / 4, south * down / 4] for east in [-1, 0, 1] for south in [-1, 0, 1]]"
  plot_at(east, south): >-
    zone_of('an objective', [across / 2 + east - 1.5, across / 2 + east + 1.5],
    [down / 2 + south - 1.5, down / 2 + south + 1.5])
  # The two ends of a stretch of a table side: all of it, or what is `gap` past its middle.
  stretch(length, way, gap):
    cases:
      way > 0: "[min(length / 2 + gap, length - 1.5), length]"
      way < 0: "[0, max(length / 2 - gap, 1.5)]"
      else: "[0, length]"
  zone_of(called, wide, deep): table_zone(called, wide[0], deep[0], wide[1], deep[1])
  # Where the middle of a base can be, if it is to stay `gap` from the centerline or the center.
  ground_of(seat, gap):
    is: zone_of(seat.name, stretch(across, seat.x, gap), stretch(down, seat.y, gap))
  deployment_zone(who): >-
    ground_of(seat_of(who.side), (0.71 if scenario.corners else 1)
    * ((0 if who.infiltrator else scenario.zone_gap or 9) + who.girth / 2))
  entry_zone(who, seat):
    cases:
      who.losses and who.infiltrator: deployment_zone(who)
      scenario.corners:
        zone_of('its own edge', stretch(across, seat.x, 0), stretch(down, seat.y, down))
      else: ground_of(seat, across + down)
  home_spot(seat): off_center(seat.x * (across / 2 - 7), seat.y * (down / 2 - 7))
  far_edge(force): table_edge(seat_of(force).far)
  ways_out(who):
    cases:
      not may_leave(who): []
      scenario.exits or (scenario.escorted and who.side == first_player): "[far_edge(who.side)]"
      scenario.escorted: "[table_edge(way) for way in compass - [seat_of(first_player).far]]"
      else: "[table_edge(way) for way in compass]"

procedures:
  add_site(called, at, owner=none):
    - run: add_objective(called, owner)
    - {put: last(every('objective')), at: at}

  stand(unit, zone):
    - if: is_app(unit)
      then: {put: unit, within: zone, at: post_of(unit)}
      else: {put: unit, within: zone, by: unit}
