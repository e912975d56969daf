# The book leaves the board to the players, so its size, the terrain and the styles are ours.

map:
  size: [30, 30]
  figures: models
  markers: every('element') + every('cloud') + corpses + on_the_ground
  base:
    cases:
      - {when: self.cloud, is: 3}
      - {when: self.monstrous, is: 2}
      - {when: self.big, is: 1.5}
      - {is: 1}
  # A prone model is lower than any obstacle, and so is hidden behind one.
  height:
    cases:
      - {when: self.cloud, is: 6}
      - {when: self.monstrous, is: 2.5}
      - {when: self.prone, is: 0.4}
      - {is: 1.25}
  blocks: self.cloud
  can_see:
    any:
      - not gloom or not viewer or viewer.darkborn
      - table_within(place, night_sight(viewer), self)
      - is_lit(viewer, self)
  carrier: self.parent if self.parent.model else none
  flies: self.leaping
  foes: opponents(self)
  goals:
    sum:
      - every('element') where self.side in open_to
      - on_the_ground where prize
      - {is: "[home_edge(self.side)]", when: self == hostage or self.prizes}
  reach: 1 if self.prone else distance(self, 6)
  mark:
    cases:
      - {when: self.model, text: "{self.number}"}
      - {when: self.site, text: "S{self.number}"}
      - {when: self.terminal, text: "T{self.number}"}
      - {text: "{self.name[:2]}"}
  meanings:
    - text: Can fight {table_within(place, 0.5, enemies(self))}
      when: table_within(place, 0.5, enemies(self))
    - text: Can Interact with {table_within(place, 1, workable(self) - models)}
      when: table_within(place, 1, workable(self) - models)
    - {text: In the gas, when: "not self.sealed and table_touching(every('gas_cloud'), place)"}
    - {text: Near corpses, when: "table_within(corpses, 3, place)"}
  keep_clear: >-
    [table_zone('', at[0] - 1.5, at[1] - 1.5, at[0] + 1.5, at[1] + 1.5)
    for at in (site_spots[:6] if mission == 'exploration' else terminal_spots)]

defaults:
  terrain: {tags: scenery}

terrain:
  building:
    name: Building
    about: Blocks sight, and cannot be entered or climbed.
    page: 29
    height: 5
    cover: 1
    see_through: 0
    impassable: true
    length: [4, 6]
    width: [3, 4]
  high_wall:
    name: High wall
    about: Blocks sight, and cannot be climbed.
    page: 31
    look: wall
    height: 3
    cover: 1
    see_through: 0
    impassable: true
    length: [4, 7]
    width: 1
  ruin:
    name: Ruin
    about: The corner of a fallen building. It blocks sight, and cannot be climbed.
    page: 31
    look: wall
    shape: corner
    height: 3
    cover: 1
    see_through: 0
    impassable: true
    length: [4, 5]
    width: [3, 4]
  platform:
    name: Platform
    about: It is 3" high and can be climbed. A push over its edge is a fall.
    page: 19
    look: high
    height: 3
    cover: 1
    see_through: 0
    raised: true
    length: [3, 5]
    width: [3, 4]
  crates:
    name: Crates
    about: Low enough to cross freely. They give cover, and hide a prone model.
    page: 31
    look: low
    height: 0.9
    cover: 1
    see_through: 0
    length: [2, 4]
    width: 1
  rubble:
    name: Rubble
    about: Difficult terrain that gives cover.
    page: 19
    look: rough
    height: 0.5
    cover: 1
    cost: 1.5
    length: [3, 5]
    width: [2, 4]
  thicket:
    name: Thicket
    about: Difficult terrain that gives cover. Sight reaches 2" into it.
    page: 19
    look: trees
    shape: round
    height: 3
    cover: 1
    see_through: 2
    cost: 1.5
    length: [4, 5]
    width: [3, 5]
  shallows:
    name: Shallows
    about: Difficult terrain.
    page: 19
    look: water
    shape: round
    cost: 1.5
    tags: []

styles:
  dead_city:
    name: Dead city
    about: Streets between buildings and ruins, with rubble to crouch in.
    pieces: {building: 2, ruin: 3, platform: 2, rubble: 4, crates: 7}
  catacombs:
    name: Catacombs
    about: Long walls, short sight lines and a few raised tombs.
    pieces: {high_wall: 7, ruin: 2, platform: 2, rubble: 2, crates: 6}
  overgrown_works:
    name: Overgrown works
    about: Gantries and thickets around flooded ground.
    pieces: {platform: 3, thicket: 4, high_wall: 2, shallows: 2, crates: 8}

data:
  # Across and down, on a board of 30". `spot_at` scales them to any other.
  terminal_spots: [[15, 15], [7.5, 7.5], [22.5, 7.5], [7.5, 22.5], [22.5, 22.5]]
  site_spots:
    [[5, 10], [15, 10], [25, 10], [5, 20], [15, 20], [25, 20],
     [10, 15], [20, 15], [2, 15], [28, 15], [10, 7], [20, 23]]

variables:
  holds_north: {about: The crew whose home edge is the top of the map., default: none}
  leaping: {about: It is jumping clear of the terrain., for: model, default: false, until: action}
  stops: {about: Where its last two moves ended., for: model, default: []}

terms:
  mapped: table_at(table_spot(0, 0)) != none
  # Whether the map is the truth, with no miniatures beside it.
  map_alone: mapped and not table_allows(false)
  board_width: table_size()[0]
  board_depth: table_size()[1]
  spot_at:
    params: at
    is: table_spot(at[0] * board_width / 30, at[1] * board_depth / 30)
  spot_of:
    params: thing
    is: table_offset(thing, 0, 0)
  level_of:
    params: thing
    is: table_at(thing)[2] if table_at(thing) else none
  edges: "[table_edge(point) for point in ['north', 'east', 'south', 'west']]"
  home_edge:
    params: side
    cases:
      - {when: not holds_north, is: "{'name': 'its home edge'}"}
      - {is: "table_edge('north' if side == holds_north else 'south')"}
  # The zones hold the middles of bases, so each is half a base short.
  home_zone:
    params: side
    cases:
      - when: side == holds_north
        is: table_zone('its deployment zone', 0, 0, board_width, board_depth / 2 - 10.5)
      - is: table_zone('its deployment zone', 0, board_depth / 2 + 10.5, board_width, board_depth)
  # The largest square that lies within so many inches of a marker.
  zone_around:
    params: [thing, inches]
    when: table_at(thing)
    is: >-
      table_zone('the ground near the ' + thing.name,
      table_at(thing)[0] - 0.7 * (inches + 1), max(0, table_at(thing)[1] - 0.7 * (inches + 1)),
      table_at(thing)[0] + 0.7 * (inches + 1),
      min(board_depth, table_at(thing)[1] + 0.7 * (inches + 1)))
  night_sight:
    params: who
    is: dim_light[hazard].sight * (2 if who.night_vision_goggles else 1)
  is_lit:
    params: [viewer, seen]
    any:
      - seen.has_light or viewer.spot_light
      - table_within((models + on_the_ground) where has_light and not spot_light, 3, seen)
      - table_within(allies(viewer) where spot_light, 3, viewer)
  # In degrees, between the lines from one thing to two others.
  angle_at:
    params: [corner, one, other]
    is: abs((table_bearing(corner, one) - table_bearing(corner, other) + 540) % 360 - 180)
  # Whether the line from one model to another crosses a third's base.
  is_in_the_way:
    params: [body, viewer, seen]
    all:
      - angle_at(viewer, body, seen) < 30
      - angle_at(viewer, body, seen) * (table_range(viewer, body) + 1) < 30
      - angle_at(body, viewer, seen) > 90
  has_cover:
    params: [viewer, seen]
    cases:
      - when: table_touching(every('cloud'), seen)
        is: true
      - when: (models - [viewer, seen]) where standing and is_in_the_way(it, viewer, seen)
        is: true
      - is: table_cover(viewer, seen)
  touches_terrain:
    params: who
    is: any(table_on(table_offset(who, 0.9, 45 * n), 'scenery') for n in range(8))

procedures:
  pick_halves:
    params: side
    steps:
      - require: mapped
        else: {remind: "{side} takes the half farthest from you", when: is_app(side)}
      - choose: half
        ask: "{side} takes which half?"
        by: side
        options: {n: North, s: South}
      - set: {holds_north: side if half == 'n' else rival(side)}

  # A crew that the app plays spreads out along the side of its zone that is nearest the middle.
  deploy_crew:
    params: [side, zone]
    defaults: {frontage: board_width}
    steps:
      - if: is_app(side)
        then:
          - remind: >-
              Line up {crew(side)} in that order from your left, evenly spaced along the front of
              their zone
            when: not mapped
          - each: n in range(count(crew(side)))
            when: mapped
            put: crew(side)[n - 1]
            within: zone
            at: >-
              table_spot(board_width / 2 + frontage * (n / (count(crew(side)) + 1) - 0.5),
              board_depth / 2 + (2 if side == holds_north else -2))
        else:
          - {each: member in crew(side), put: member, within: zone, by: side}
