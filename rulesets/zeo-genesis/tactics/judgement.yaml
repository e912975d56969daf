# The opponent is ours: the book has no solo rules. This is how it sizes up models and the table.
# With no map, each `table_` fact is a question to the player, so those paths ask few and ask last.

opponent:
  turn: turn if playing else none
  units:
    cases:
      active: "[active]"
      turn_used: followers
      else: sort(side.ready + side.reinforcements, 'patience') or sort(side.fighters, 'slowness')
  temperaments:
    methodical:
      name: Methodical
      about: It takes objectives, and shoots on the way.
    reckless:
      name: Reckless
      about: It charges whatever it can reach, and spends tokens on hitting back.
    wary:
      name: Wary
      about: It moves through cover, guards what it holds, and spends tokens on staying alive.
  worth: self.spent or (30 if self.zeoform else 5 if self.structure else 8)

data:
  charge_odds: {reckless: 0.1, methodical: 0.4, wary: 0.65}

derived:
  firepower: >-
    max([0] + [punch(arm.attacks, arm.damage, arm) for arm in self.weapons
    if not arm.melee_only and not arm.protocol_weapon])
  marksman: self.firepower and not (self.weapons where snaps and not protocol_weapon)
  blade_power: >-
    max([self.melee * self.armor / 10]
    + [punch(self.melee + arm.attacks, arm.damage, arm) for arm in self.weapons if arm.melee_only])
  brawler: self.blade_power > 1.15 * self.firepower
  gun_range: max([0] + [reach_of(arm) for arm in self.snapshot_arms])
  precious: self.marked or self.load
  # What a Defense taken from it is worth.
  bounty:
    sum:
      - (1 + self.cohesion) / (1 + self.defenses_left)
      - {is: 3, when: self.marked}
      - {is: 3, when: self.load}
      - {is: 0.5, when: self.beside}
      - {is: 0.3, when: self.tokens}
  # The lowest goes first. Fast models wait, so as to have the last word on the objectives.
  patience:
    sum:
      - -2 * self.tokens
      - self.speed / 4
      - {is: -3, when: self.load}
      - {is: -1, when: self.team_leader or self.drone_controller}
      - {is: 1, when: self.beside}
  slowness: -self.speed - self.firepower - (20 if self.load else 0)

  # Of a side. One that is `doomed` would lose the game by Regrouping.
  leads: all(self.score > rival.score for rival in contenders - [self])
  doomed:
    any:
      - self.regroup_cost >= self.force_cohesion
      - scenario.to_hold and self.lost_ground >= scenario.to_hold
  # Of a model: what it would like to touch, and whom it would most like to hurt.
  wants:
    cases:
      self.structure or self.runs_for_it or self.keeps_back: []
      else: >-
        liftable_by(self) + (static_objectives where holder != self.side and not carrier
        and not rivals_at(self, it))
  runs_for_it:
    cases:
      self.structure: false
      scenario.exits:
        all:
          - self.side.regroups or self.side.score > 2
          - not table_at(self) or 0 <= self.spare_inches < 2 * self.speed + 3
          # The game ends with the last model's going.
          - any:
              - count(self.side.fighters) > 1
              - all(self.side.force_cohesion + 2 > rival.force_cohesion for rival in teams)
      else: self.load where cargo
  # How much farther than the far edge it could still run in this game.
  spare_inches:
    sum:
      - {is: self.run_left, when: self == active}
      - 2 * self.speed * self.tokens
      - 2 * self.speed * self.activations * (scenario.regroup_limit - self.side.regroups)
      - -table_range(self, far_edge(self.side))
  # Losing it would lose a game that is otherwise going well.
  keeps_back:
    cases:
      self.marked: self.defenses_left < 2 and count(self.side.fighters) > 1
      scenario.regroup_limit and not scenario.exits and not self.load:
        count(self.side.fighters) == 1 and self.defenses_left < 2 and self.side.leads
  errands: ways_out(self) if self.runs_for_it else self.wants
  prey: >-
    (enemies_of(self) where precious) or (enemies_of(self) where beside) or enemies_of(self)
  guarding: self.beside.holder == self.side and not self.load

terms:
  punch(dice, power, arm): dice * (power + arm.armor_loss) / 10
  reach_of(arm): wedge.length if arm.range == -3 else arm.range
  # The chance that a hit gets through, before cover and reactions.
  harm(who, arm, foe, how): >-
    chance_of('attack', {
    'dice': (arm.attacks or 0) + (who.melee if arm.melee_only else arm.fusillade or 0),
    'target': foe.target - (arm.aim_bonus if how == 'aimed' else 0)
    - (2 if 2 * (arm.blast or 0) >= foe.girth else 0)
    + (1 if how in ['melee', 'charge'] and not arm.melee_only else 0),
    'counter': max(0, foe.armor - (arm.armor_loss or 0) - (1 if how == 'charge' else 0)),
    'damage': arm.damage or max(1, who.armor), 'focus': 1 if arm.focus else 0}, 1)
  best_harm(who, arms, foe, how): max([0] + [harm(who, arm, foe, how) for arm in arms])
  peril(who, arm, foe, how):
    is: harm(who, arm, foe, how) if arm else best_harm(who, who.melee_arms, foe, 'charge')

  # What an area weapon gains from the others under it. With no map, it knows only of melees.
  splash(who, arm, foe):
    cases:
      not arm.area: 0
      not table_at(foe): -2 if foe.grappling else 0
      else: toll(who, arm, table_offset(foe, 0, 0), on_field - [foe])
  toll(who, arm, center, models): >-
    sum(-2 if unit.side == who.side else 1
    for unit in (models where under_area(who, arm, center, it)))
  marker_worth(arm): toll(arm.parent, arm, table_offset(arm, 0, 0), on_field)
  may_mark(who, arm):
    cases:
      not table_at(who): true
      not arm.locked or marker_worth(arm) <= 0: >-
        enemies_of(who) where arm.minimum < table_range(who, it)
        and (who.may_aim or table_range(who, it) < arm.range)
  # Misses in a melee go on to a friend, which is only worth it for a kill that matters.
  clear_shot(who, foe):
    cases:
      not table_at(foe): not (foe.grappling and (friends_of(who) where grappling))
      else: >-
        all(friend.defenses_left > 1 and (foe.precious or not foe.defenses_left)
        for friend in table_touching(foe, friends_of(who) - [who]))
  safe_arms(who, arms, foe): arms where splash(who, it, foe) >= 0

  targets(who, how): enemies_of(who) where worth_a_shot(who, it, how)
  worth_a_shot(who, foe, how):
    cases:
      who.reserve or not clear_shot(who, foe): false
      table_at(who): safe_arms(who, bearing_on(who, foe, how), foe)
      not in_range(who): how == 'aimed' and foe in far_targets(who)
      (how == 'aimed' or who.moved) and crowded_out(who): false
      else: foe in (in_range(who) if how == 'aimed' else closest_of(who, in_range(who)))
  # With no map, this one question settles most shots. It also finds anyone within 2".
  in_range(who): table_within_sight(who, max(2, who.gun_range), enemies_of(who))
  far_targets(who):
    is: table_in_sight(who, enemies_of(who)) if (who.aimed_arms where range != -3) else []
  # The only one of its type must be the closest of them, which saves asking.
  closest_of(who, foes): (foes where count(of_a_type(it, foes)) == 1) or [table_nearest(who, foes)]
  chargeable(who):
    cases:
      who.reserve: []
      table_at(who): table_within(who, who.charge_reach - 1, enemies_of(who))
      else: table_within_sight(who, who.charge_reach, enemies_of(who))
  # Those whom it could charge with at least these odds of doing harm.
  soft_targets(who, odds):
    cases:
      who.precious or who.securing or who.keeps_back or in_melee(who): []
      else: >-
        enemies_of(who) where who.charge_reach and not outmatched(who, it)
        and best_harm(who, who.melee_arms, it, 'charge') >= odds and open_to_charge(who, it)
  # Even a reckless model leaves a far better fighter alone, unless one blow could finish it.
  outmatched(who, foe):
    is: foe.blade_power > 1.5 * who.blade_power and foe.defenses_left and not foe.precious
  # A charge that has to climb or go round something seldom ends in contact.
  open_to_charge(who, foe):
    cases:
      not table_at(who): foe in chargeable(who)
      abs(table_at(who)[2] - table_at(foe)[2]) >= 1: false
      table_crosses(who, foe, 'solid'): table_within(who, who.charge_reach - 7, foe)
      else: foe in chargeable(who)
  # The odds that a temperament wants of a charge. Holding ground or a last Defense raises them.
  nerve(who, temper):
    sum:
      - charge_odds[temper]
      - {is: 0.25, when: who.support}
      - {is: 0.3, when: who.guarding}
      - {is: 0.15, when: not who.defenses_left}
      - {is: -0.15, when: who.brawler}
  in_melee(who): engaged_with(who) if table_at(who) or who.grappling else []
  # On the map it goes a move at a time, and with none it asks once about the whole activation.
  in_stride(who, things):
    cases:
      who.reserve or not things or not who.has_move: []
      table_at(who): table_within(who, who.speed - 0.25, things)
      who.moves: []
      else: things where it in table_within(who, who.run_left, who.errands)
  in_reach(who, things):
    is: table_within(who, who.run_left - 0.5, things) if table_at(who) else in_stride(who, things)
  hiding_place(who): table_zone("a place out of " + who.name + "'s sight or reach", 0, 0, 0, 0)
  may_slip(who, foe, arm, how):
    cases:
      not table_at(who): table_within(who, who.speed, hiding_place(foe))
      how == 'marker': true
      how == 'charge': table_moved(foe) > foe.speed + 1
      else: how == 'snapshot' and table_range(foe, who) + who.speed - 1 > reach_of(arm)

  # Deployment: each model lines up on an objective, the first on the middle one.
  lanes: (static_objectives where not holder) or static_objectives or loose_cargo
  lane_of(who):
    is: lanes[(floor(count(lanes) / 2) + [0, -1, 1, -2, 2][(who.number - 1) % 5]) % count(lanes)]
    when: lanes
  post_of(who): lane_of(who) or off_center([0, -4, 4, -8, 8][(who.number - 1) % 5], 0)
  lane_words(who): lane_of(who) or 'the center'
  exit_words(who):
    text:
      count(ways_out(who)) == 1: the far edge
      scenario.escorted: the nearest edge but its own
      else: the nearest edge
  marker_order(arm, reach):
    when: under_orders(arm.parent)
    text: >-
      {''} on the nearest of your models that is over {arm.minimum}" from
      {arm.parent}{', or as near as its range allows' if reach else ''}
