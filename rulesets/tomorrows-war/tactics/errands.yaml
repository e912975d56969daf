# Ours. Where each of the opponent's units is needed, and how soon.

derived:
  errand:
    cases:
      self.standing_at in self.errands and not self.standing_at.disputed: self.standing_at
      self.on_guard and not self.leaving: self.side.at_stake
      not (self.errands or (mapped and self.spoils)): none
      self.leaving: table_nearest(self, self.errands) if mapped else first(self.errands)
      not mapped and self.bound_for in self.errands: self.bound_for
      not mapped: self.errands[self.number % count(self.errands)]
      else: >-
        last(sort([{'spot': spot, 'pull': pull(self, spot)}
        for spot in self.errands + self.spoils], 'pull')).spot
  lane: >-
    layout.size[frontage] * count(self.side.force where number <= self.number)
    / (count(self.side.force) + 1)
  on_station: self.standing_at and self.standing_at == self.errand
  on_a_mission: self.errand and not self.on_station
  # How near its edge means to come, and how near its middle must.
  stand_off: 4 if self.on_guard else 0 if self.errand else 2
  leeway: (5 if self.on_guard else self.errand.radius) + self.breadth / 2 - 0.3
  # In victory points. The first prisoner also spoils the enemy's clean sheet.
  prize:
    cases:
      self.unit: count(self.humans_left) + (0 if self.side.prisoners else 4)
      else: first(self.claimant.score_lines where it.name == self.plan.scores).points or 3

  # An objective cannot be scored with an enemy within 5", so one unit stays by the enemy's best.
  disputed:
    when: mapped and self.role == 'objective'
    is: table_within(self.claimant.enemy.able_force, 5, self)
  at_stake: >-
    first(landmarks where it.role == 'objective' and claimant != self and prize >= 5
    and table_within(self.enemy.able_force, 24, it))
  on_guard:
    when: map_rules and self.side.at_stake and count(self.side.able_force) > 1
    is: self == table_nearest(self.side.at_stake, self.side.able_force where afoot and not ride)

  # An errand that nobody else can take will keep until the firefight is won.
  can_wait:
    cases:
      self.on_guard: true
      self.leaving or not self.errand or self.errand.plan.prey: false
      self.errand.role in ['search', 'wreck', 'aid post']: false
      not mapped: self.turns_in_hand > 3
      # There is no hurry for one that it can no longer reach, either.
      out_of_reach(self, self.errand): true
      else: self.moves_to_go < self.turns_in_hand * (1.4 if self.dashes else 1)
  moves_to_go: table_range(self, self.errand) / self.pace
  # Anyone who is picked up still has to be brought out.
  turns_in_hand: turns_to_go - (3 if self.errand.role == 'escort' else 1)
  in_a_hurry: self.on_a_mission and not self.can_wait
  # The side must make something happen.
  pressed:
    any:
      - turn > 8 or (self == red and not (turn_limit or operation))
      - turn > 4 and self.banked < self.enemy.banked
      - self.enemy.able_force where leaving
  keenness: self.urgency * (2 if self.side.pressed else 1) * max(1, turn - 7)
  urgency:
    cases:
      not self.errand: 0.6
      self.on_guard: 1
      self.nemeses and turns_to_go > 4: 0.2
      else: >-
        clamp(self.errand.prize / 4, 0.7, 1.6)
        * (0.4 + min(1.2, (1 + self.moves_to_go) / max(1, self.turns_in_hand)))

  wants_prisoners: operation or any(line.enemy == 'prisoners' for line in self.score_lines)
  spoils:
    cases:
      not (self.afoot and self.side.wants_prisoners) or self.leaving: "[]"
      else: self.enemy.force where helpless and not ride and humans_left
  humans_left: self.present where not bot
  stricken_friends: >-
    self.force where helpless and downed and not (ride or treatable)
    and not table_within(self.able_force, 0, it)
  to_rescue:
    when: mapped and self.side.stricken_friends and not (self.in_a_hurry or self.in_sights)
    is: within_reach(self, self.pace, self.side.stricken_friends)

terms:
  # The coordinate along which the forces are spread.
  frontage: 0 if is_wide(first(layout.blue)) else 1
  # A campaign's battle seldom goes past turn 6.
  turns_to_go: max(1, (turn_limit or 6) - turn + 1)
  out_of_reach(who, spot): not table_within(who, who.top_speed * turns_to_go + spot.radius, spot)
  first_in_line(owner, spot): >-
    table_nearest(spot, owner.able_force where not on_guard and (afoot or spot.landmark))
  # Points for each turn spent, and much less if it is hard to get or a friend is nearer.
  pull(who, spot): >-
    spot.prize / (1 + table_range(who, spot) / who.pace)
    * (0.1 if out_of_reach(who, spot) else 0.4 if spot.disputed else 1)
    * (1 if who == first_in_line(who.side, spot) else 0.5)
