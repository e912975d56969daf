# Ours. On the map alone, a unit with time in hand weighs a few places against staying put.
# Everything is counted in casualties.

data:
  # What a full move's progress is worth to each temperament.
  drive: {methodical: 0.45, aggressive: 0.7, driven: 0.9}

derived:
  picks_its_ground:
    all:
      - map_rules and not self.brawler
      - self.can_wait or not self.errands
  # It has found a fight, and somewhere to fight it from.
  settled: self.on_station or (self.has_fired and (self.armoured or self.well_placed))
  # A unit's `cover` is only what it had from the last shot, so the map knows better.
  well_placed: table_on(self, 'cover') if map_rules else self.sheltered
  heading: self.errand or table_nearest(self, self.worth_hunting)
  heading_way: table_bearing(self, self.heading) or 0
  armed_foes: self.enemy.able_force where not ride

  # Each is a bearing and a distance.
  covered_steps:
    when: self.afoot
    is: >-
      [[self.heading_way + swing, far] for swing in [0, 30, -30, 60, -60, 100, -100, 140, -140, 180]
      for far in [5, 2.5] if table_on(table_offset(self, far, self.heading_way + swing), 'cover')]
  side_steps:
    when: self.armoured or self.in_sights
    is: "[[self.heading_way + swing, self.pace - 1] for swing in [60, -60, 120, -120, 180]]"
  prospects:
    sum:
      - "[prospect(self, self, 0, 0)]"
      - when: self.heading
        is: "[step_to(self, self.heading_way, min(self.pace, table_range(self, self.heading)))]"
      - >-
        [step_to(self, step[0], step[1])
        for step in (self.covered_steps or [])[:5] + (self.side_steps or [])
        if can_stand(self, table_offset(self, step[1], step[0]))]

terms:
  clear_of_the_edges: table_zone('the table', 1, 1, table_size()[0] - 1, table_size()[1] - 1)
  can_stand:
    params: [who, spot]
    all:
      - table_within(spot, 0, clear_of_the_edges)
      - who.afoot or not (table_on(spot, 'building') or table_on(spot, 'thicket'))
  step_to:
    params: [who, way, far]
    is: prospect(who, table_offset(who, far, way), way, far)
  prospect:
    params: [who, spot, way, far]
    is: >-
      {'way': way, 'far': far, 'gain': ground_gained(who, spot) if far and who.heading else 0,
      'edge': edge_at(who, table_in_sight(spot, who.armed_foes) or [], shelter_at(who, spot, far))
      + (0.5 if who.hidden and not (far or who.creeps or turn > 2) else 0)}
  # In moves. A hunter with a target gains nothing by closing inside its optimum range.
  ground_gained:
    params: [who, spot]
    sum:
      - (way_to_go(who, table_offset(who, 0, 0)) - way_to_go(who, spot)) / who.pace
      - {is: 1, when: "who.errand and table_within(spot, who.errand.radius + 1, who.errand)"}
  way_to_go:
    params: [who, spot]
    is: max(table_range(spot, who.heading), who.TQ if who.in_sights and not who.errand else 0)
  # Moving with the initiative gives up the die for being In Cover. After the end phase it is back.
  shelter_at:
    params: [who, spot, far]
    cases:
      - {when: "not table_on(spot, 'cover')", is: -0.5}
      - is: 1.3 if far and phase == actions else 2
  edge_at:
    params: [who, seen, shelter]
    sum:
      - 0.7 * max([0] + [punch_at(who, foe, foe.usual_shelter) for foe in seen if not foe.hidden])
      - -(0.25 if who.side.pressed else 0.5) * sum(punch_at(foe, who, shelter) for foe in seen)
      - {is: 0.12 * shelter, when: who.afoot}

  prospect_worth:
    params: [who, option, mood]
    is: option.edge + option.gain * drive[mood] * who.keenness
  best_prospect:
    params: [who, mood]
    is: >-
      who.prospects[-max([prospect_worth(who, who.prospects[n - 1], mood), 1 - n]
      for n in range(count(who.prospects)))[1]]
  goes_straight:
    params: [who, option]
    is: option.far and option == who.prospects[1]
  # A walk ends when the unit's edge touches its goal, so the goal lies half a spread further on.
  aim_for:
    params: [who, option]
    cases:
      - {when: "goes_straight(who, option) and who.heading", is: who.heading}
      - is: table_offset(who, option.far + (who.breadth / 2 if option.far else 0), option.way)
