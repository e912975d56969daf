# Ours. On the map alone, a unit with time in hand weighs a few places against staying put.

data:
  # What each temperament gives for a casualty caused or suffered, and for a full move toward its
  # errand or toward the enemy.
  outlooks:
    profiles: |
      id         | caused | suffered | progress | closing
      methodical | 0.7    | 0.75     | 0.4      | 0
      aggressive | 0.8    | 0.6      | 0.3      | 0.65
      driven     | 0.6    | 0.55     | 1        | 0

derived:
  picks_its_ground: map_rules and not self.brawler and (self.can_wait or not self.errand)
  # A unit's `cover` is only what it had from the last shot, so the map knows better.
  well_placed:
    cases:
      map_rules: table_on(self, 'cover')
      # With no map, it is deployed in cover.
      else: self.sheltered or (turn == 1 and not (self.moved or self.cover_told))
  heading: self.errand or table_nearest(self, self.worth_hunting)
  heading_way: table_bearing(self, self.heading) or 0
  middle: table_offset(self, 0, 0)
  dashes: self.may_run and self.sprint > self.pace and not (self.burdened or self.ride)

  armed_foes: self.enemy.able_force where not ride
  nearest_troops: table_nearest(self, self.armed_foes where afoot)
  # Only the nearest five are weighed.
  duels: >-
    [volleys(self, near.foe) for near in
    sort([{'foe': foe, 'range': table_range(self, foe)} for foe in self.armed_foes], 'range')[:5]]

  side_steps:
    sum:
      - is: covered(steps_from(self, [2.5, 5], [0, 30, -30, 60, -60, 100, -100, 150, -150]))[:4]
        when: self.afoot
      - is: covered(steps_from(self, [7.5, 10], [0, 20, -20, 45, -45, 75, -75]))[:2]
        when: self.afoot and self.dashes
      - is: steps_from(self, [self.pace - 1], [70, -70, 140, -140])
        when: self.nemeses or (self.in_sights and not (self.afoot and self.well_placed))
  # The first is to stay where it is.
  prospects:
    sum:
      - "[prospect(self, self.middle, 0, false)]"
      - {is: "[straight_on(self, self.pace)]", when: self.heading}
      - is: "[straight_on(self, self.sprint)]"
        when: self.heading and self.dashes and table_range(self, self.heading) > self.pace + 4
      - >-
        [prospect(self, step.spot, step.far, false)
        for step in self.side_steps if can_stand(self, step.spot)]

terms:
  steps_from(who, distances, swings): >-
    [{'far': far, 'spot': table_offset(who, far, who.heading_way + swing)}
    for swing in swings for far in distances]
  covered(steps): steps where table_on(it.spot, 'cover')
  clear_of_the_edges: table_zone('the table', 1, 1, table_size()[0] - 1, table_size()[1] - 1)
  can_stand(who, spot):
    all:
      - table_within(spot, 0, clear_of_the_edges)
      - not table_within(who.side.able_force where it != who and not ride, who.breadth / 2, spot)
      - who.afoot or not (table_on(spot, 'building') or table_on(spot, 'thicket'))
  straight_on(who, far): >-
    prospect(who, table_offset(who, clamp(table_range(who, who.heading) - who.stand_off, 0, far),
    who.heading_way), far, true)

  # With no `spot`, the unit finds its own way to its heading, which may go round any cover.
  prospect(who, spot, far, is_straight): >-
    {'far': far,
    'spot': none if is_straight and not (who.afoot and table_on(spot, 'cover')) else spot,
    'progress': headway(who, spot) - headway(who, who.middle) if far else 0,
    'closing': (way_to_troops(who, who.middle) - way_to_troops(who, spot)) / who.pace,
    'fire': fire_at(who, who.duels where table_in_sight(spot, it.foe),
    shelter_at(who, spot, far), far)}
  way_to_troops(who, spot): max(4, table_range(spot, who.nearest_troops) or 0)
  # In moves. A hunter with a target gains nothing by closing inside its optimum range.
  headway(who, spot):
    cases:
      not who.heading: 0
      not who.errand:
        -max(table_range(spot, who.heading), who.TQ if who.in_sights else 0) / who.pace
      table_within(spot, who.leeway, who.errand): 1
      else: (who.leeway - table_range(spot, who.errand)) / who.pace
  # In Defence dice. A move costs some only with the initiative, while the enemy is still to fire.
  shelter_at(who, spot, far):
    sum:
      - {is: "2 if table_on(spot, 'cover') else -0.7", when: who.afoot}
      - {is: "-0.5 * ceil(far / who.pace)", when: who.afoot and phase == actions}
  # A vehicle allows for being caught on the flank.
  volleys(who, foe): >-
    {'foe': foe, 'theirs': volley_worth(foe, who, -1 if who.armoured else 0),
    'ours': 0 if foe.hidden else volley_worth(who, foe, foe.usual_shelter)}
  # A vehicle has a second weapon for infantry.
  volley_worth(who, target, shelter): >-
    punch_at(who, target, shelter) * target.stakes * (1.6 if who.armoured and target.afoot else 1)
  # An enemy that cannot see the place may yet move to where it can.
  fire_at(who, seen, shelter, far): >-
    {'caused': max([0] + [duel.ours for duel in seen]) * (0.7 if far > who.pace else 1)
    + (1.5 if who.hidden and not (far or who.creeps or turn > 2) else 0),
    'suffered': sum(duel.theirs * (1 if duel in seen else 0.4) for duel in who.duels)
    / max(0.5, 1 + 2 * shelter / (1 + who.fit + who.body_armour)) * (0.5 if who.side.pressed else 1)
    - 0.1 * shelter}

  edge_of(option, outlook): >-
    option.fire.caused * outlook.caused - option.fire.suffered * outlook.suffered
  worth_of(who, option, outlook):
    sum:
      - edge_of(option, outlook) - 0.01 * option.far
      - option.progress * outlook.progress * who.keenness
      - {is: option.closing * outlook.closing, when: who.afoot}
  best_prospect(who, mood): >-
    first(sort([{'option': option, 'cost': -worth_of(who, option, outlooks[mood])}
    for option in who.prospects], 'cost')).option
  stays_put(who, mood): >-
    who.on_station or (who.picks_its_ground and not best_prospect(who, mood).far)
