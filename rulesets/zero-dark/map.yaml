# The table as the map models it. The terrain's sizes and the styles are ours.

map:
  size: [48, 48]
  figures: "[] if at_base else (characters + bogeys where not carrier)"
  markers:
    sum:
      - markers_out + deployed_devices + clouds
      - {is: [field], when: aiming}
  base:
    cases:
      self.figure: cylinder_sizes[text(self.Cyl or 3)].across
      self.cloud: 2 + self.markers / 2
      self.objective: 1.5
      else: 1 if self.device else 0
  height: cylinder_sizes[text(self.Cyl or (3 if self.figure else 1))].tall
  # A character turns to act, but not while it is on overwatch.
  arc:
    cases:
      self.bogey or self.overwatch: self.field_of_view
      else: 180 if self.fan_mine else 360
  can_see: not self.hidden
  cloud: "{self.gas if self.cloud else ''}"
  carrier:
    cases:
      self.ai: self.host or first(friends_of(self))
      self.device and not self.deployed: self.holder
      else: self.carrier
  avoids:
    cases:
      self.bogey: "['dangerous'] + (['high'] if self.grunt else [])"
      self.gait == 'scaling' or not self.character: []
      else:
        sum:
          - "['dangerous']"
          - {is: "['broken']", when: self.gait == 'soft'}
          - is: "['steep']"
            when: not (self.crawler or self.jump_rig or table_on(self, 'steep'))
  flies: self.flyer
  reach: self.Att if self.bogey else 2 * (self.M or 0)
  foes: living if self.bogey else threats_to(self)
  goals: aims_of(self) if self.character and self.gait != 'bolting' else []
  mark:
    self.down or self.ooa: "{self.number}×"
    self.figure or self.device: "{self.number}"
    self.cloud: ~
    self.objective: "{self.mark or marker_letter(self) or '◎'}"
    else: x
  meanings:
    - text: Alerts {table_within(place, 12, unalerted)}
      when: self.gait != 'soft' and table_within(place, 12, unalerted)
    - text: Fights {table_touching(place, standing)}
      when: table_touching(place, standing)
    - {text: Broken ground, when: "table_on(place, 'broken')"}
    - {text: In the gas, when: "table_touching(place, gas_out('chem'))"}
    - {text: Leaves the table, when: "exit_open(self) and table_touching(place, exits_for(self))"}
  keep_clear:
    sum:
      - [around_centre(6 if mission == 'the-heist' else 3)]
      - "[corner_zone(name, 4) for name in table_corners]"
      - "[site_zone(table_at(site_spot(site))) for site in brief.sites or []]"
  style: brief.terrain

data:
  # Page 37, in inches.
  cylinder_sizes:
    "1": {across: 1, tall: 0.4}
    "2": {across: 1, tall: 0.8}
    "3": {across: 1, tall: 1.2}
    "4": {across: 1.2, tall: 1.6}
    "5": {across: 1.6, tall: 2}
    "6": {across: 2.4, tall: 2.8}

terrain:
  pieces:
    page: 32
    profiles: |
      id        | name          | look   | shape  | length | width  | height
      building  | Building      | solid  |        | [4, 8] |        | 4
      wall      | Wall          | wall   |        | [4, 8] | 1      | 3.5
      ruin      | Ruined corner | wall   | corner | [4, 6] | [3, 5] | 3.5
      container | Container     | high   |        | [4, 5] | 2      | 2
      roof      | Flat roof     | high   |        | [4, 6] | [3, 4] | 3
      barricade | Barricade     | low    |        | [3, 5] | 1      | 0.6
      hedge     | Hedge         | trees  |        | [4, 7] | 1      | 1.2
      rubble    | Rubble        | rough  | round  |        |        | 0.4
      spill     | Toxic spill   | hazard | round  | [3, 4] | [3, 4]

      id        | cover | see_through | impassable | raised | tags
      building  | 2     | 0           | true
      wall      | 1     | 0           | true
      ruin      | 2     | 0           | true
      container | 2     | 0           |            | true   | steep
      roof      | 2     | 0           |            | true   | [steep, high]
      barricade | 1
      hedge     | 2
      rubble    | 1     |             |            |        | broken
      spill     |       |             |            |        | dangerous

      id        | about
      building  | Nobody can enter it, or see through it.
      wall      | It hides any figure behind it, and must be gone round.
      ruin      | Two walls that meet.
      container | A character climbs or jumps onto it, and any bogey walks up.
      roof      | A low building to climb, which is too high for a Grunt.
      barricade | Cover 1, and low enough to cross in any move.
      hedge     | Cover 2, though it hides nobody entirely.
      rubble    | Broken ground, with cover 1.
      spill     | Dangerous ground. Every move but a jump goes round it.

styles:
  Compound:
    about: Buildings and walls, with lanes between them.
    pieces: {building: 6, roof: 2, wall: 6, container: 3, barricade: 12, hedge: 2}
  Ruins:
    about: Broken walls and rubble, where little is quiet.
    pieces: {building: 3, ruin: 8, roof: 2, wall: 3, rubble: 6, barricade: 8, spill: 1}
  Depot:
    about: Containers to hide behind or climb, and long lines of fire.
    pieces: {building: 2, roof: 2, container: 13, barricade: 12, spill: 2}

variables:
  # The sort of move that is being made, which settles the ground that it can cross.
  gait: {for: character, default: plain, one_of: [plain, soft, scaling, bolting], until: action}
  # Where a robot's program sends it.
  bound_for: {for: character, default: none, until: action}
  # While this holds, the ground has a place: the point that a shot or a grenade is aimed at.
  aiming: {default: false, until: action}

terms:
  mapped: table_at(table_spot(0, 0)) != none
  # Whether the map is the table, and so can forbid things.
  map_rules: not table_allows(false)
  next_to(who, other): not map_rules or who == other or table_within(who, 0.3, other)
  sight_allows(viewer, who): not map_rules or table_in_sight(viewer, who)
  # Terrain covers a bogey anywhere along the line, but a character only from close by (p.21).
  cover_on_map(viewer, who):
    cases:
      not (who.character and table_cover(viewer, who)): table_cover(viewer, who)
      else: >-
        min(table_cover(viewer, who),
        table_cover(table_offset(who, 2, table_bearing(who, viewer)), who))
  cover_or_unseen(viewer, who):
    4 if table_in_sight(viewer, who) == false else cover_on_map(viewer, who)
  markers_crossed(viewer, who, type): 2 * (table_crosses(viewer, who, type) or 0)
  exposed_to_fire(who): table_seen_by(who, threats_to(who))
  threats_to(who): enemies_of(who) where not down and not ooa
  on_bad_ground(who): table_through(who, 'broken') or table_through(who, 'dangerous')
  # What a character's next move is likely to be for.
  aims_of(who):
    cases:
      versus and who.carrying: who.camp.home
      versus: (goals_for(who) where not carrier) or objectives
      brief.generated and not nothing_left: next_markers(who) or exits_for(who)
      who.carrying or way_out: exits_for(who)
      won or danger_spot: (markers_out where in_reach(it)) + exits_for(who)
      main_objective.carrier.can_move: exits_for(who) + [main_objective.carrier]
      main_objective in goals_for(who): [main_objective]
      else: goals_for(who) or exits_for(who)

procedures:
  # What a move on the map sets off, which without one the players must notice.
  pass_by(mover):
    - require: mapped and playing
    - whoever: cloud
      when: not mover.synthetic and not mover.dead and gas_out('chem')
      from: gas_out('chem')
      fact: touching(mover)
      steps: {run: choke(mover)}
    - each: piece in primed
      when: piece in primed and tripped(piece)
      run: set_off(piece)
    - run: catch_eye(mover)

  catch_eye(mover):
    - each: watcher in watchers
      where: mapped and playing and mover.can_act and watcher.overwatch and notices(watcher, mover)
      steps:
        - say: "{watcher} is watching, and can interrupt {mover}."
        - run: interrupt(watcher)

  aim_at_ground(actor):
    - {aim: spot, from: actor, ask: "Where does {actor} aim?"}
    - {run: mark_ground(spot), when: spot}

  mark_ground(spot):
    - set: {aiming: true}
    - {put: field, at: spot}
