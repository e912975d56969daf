# Ours: the book has no solo rules. How the opponent sizes up units, and whose turn it is.

opponent:
  turn: acting_side if playing else none
  # The active unit finishes first. Before anyone acts, any unit might go on overwatch.
  units:
    sum:
      - "[active] if active.side == side and active.activated and not active.balked else []"
      - waiting[:1] if turn_under_way else waiting
  worth:
    cases:
      - when: self.vehicle or self.field_gun
        is: (4 + 4 * self.Class + sum(w.AP + w.AT for w in self.weapons)) * self.TQ / 8
      - when: self.unit
        is: >-
          (self.Figures * (1 + self.Armour / 3) + sum(w.AP + w.AT / 2 for w in self.weapons))
          * self.TQ / 8 * (4 + self.TL) / 6
      - is: self.AP if self.asset else 0
  temperaments:
    methodical:
      name: Methodical
      about: It sets overwatch, and gives up ground to stay in cover.
    aggressive:
      name: Aggressive
      about: It closes the range, and charges at even odds.
    driven:
      name: Driven
      about: It runs for the objectives, and takes risks to reach them.

defaults:
  variables: {for: unit, until: [turn, battle]}

variables:
  hurrying: {default: false}
  fire_orders: {}
  # It failed a check to act, and does not try again.
  balked: {default: false}

derived:
  # Roles, from the profile.
  brawler: self.afoot and (self.unarmed or self.close_weapons)
  fire_base: self.weapon_team or self.field_gun or self.sniper or self.mortar_team
  brawn: >-
    (min(10, self.fit * (1 + self.close_weapons) + self.support_dice) + self.body_armour * 2)
    * self.TQ * min(self.fit, 4)

  errand:
    when: self.errands
    cases:
      - {when: self.standing_at in self.errands, is: self.standing_at}
      - {when: mapped, is: "table_nearest(self, self.errands)"}
      - {when: self.leaving, is: first(self.errands)}
      - is: self.errands[self.number % count(self.errands)]
  on_station: self.standing_at and self.standing_at in self.errands
  on_a_mission: self.errands and not self.on_station
  # An objective that nobody else can take will keep until the firefight is won.
  can_wait:
    all:
      - self.errand.role in ['objective', 'quarter', 'goal', 'escort'] and not self.errand.plan.prey
      - cases:
          - {when: not mapped, is: self.turns_in_hand > 4}
          # There is no hurry for one that it can no longer reach, either.
          - when: not table_within(self, self.top_speed * turns_to_go + 3, self.errand)
            is: true
          - is: table_range(self, self.errand) < self.pace * self.turns_in_hand
  # Anyone who is picked up still has to be brought out.
  turns_in_hand: turns_to_go - (3 if self.errand.role == 'escort' else 1)
  in_a_hurry: self.on_a_mission and not self.can_wait
  # The side must make something happen.
  pressed:
    any:
      - turn > 8 or (self == red and not (turn_limit or operation))
      - turn > 4 and self.banked < self.enemy.banked
      - self.enemy.able_force where leaving
  keenness: (1.5 if self.errand else 0.6) * (2 if self.side.pressed else 1) * max(1, turn - 7)

  held_down: self.ducking or self.cowed
  may_fire_again: self.fire_orders < (2 if self.crewed else 1)
  prey: self.foes where threatens(self, it) and (able or not disabled) and shows_to(it, self)
  # With no map, this is the one thing that an activation asks.
  in_sights:
    cases:
      - {when: not self.prey, is: "[]"}
      - {when: map_rules, is: "self.prey where can_engage(self, it)"}
      - is: table_in_sight(self, self.prey)
  # Whoever it fires at will fire back.
  fair_fights: self.in_sights where worth_a_shot(self, it)
  usual_shelter: shelter_in(self, self.cover)
  # The guns that outclass a vehicle.
  nemeses:
    when: self.armoured
    is: self.enemy.able_force where crewed and punch(it, self) > max(0.6, 3 * punch(self, it))
  worth_hunting:
    is: >-
      (self.foes where able and (afoot or arms_against(self, it)))
      or (self.enemy.force where helpless) or self.foes
  # Only a unit that could win the fight asks who is near enough to charge.
  pushovers: self.foes where afoot and not ride and shows_to(it, self) and outmatches(self, it)
  shaky_foes: self.pushovers where ducking or halved or self.brawler
  even_matches: self.foes where afoot and not ride and not hidden and brawn <= self.brawn
  wants_prisoners: operation or any(line.enemy == 'prisoners' for line in self.score_lines)
  spoils:
    cases:
      - {when: self.leaving or not self.side.wants_prisoners, is: "[]"}
      - is: self.enemy.force where helpless and not ride and humans_left
  stricken_friends: self.side.force where helpless and downed and not (ride or treatable)
  to_rescue:
    when:
      all:
        - mapped and self.stricken_friends
        - not (self.in_a_hurry or self.held_down or self.in_sights)
    is: within_reach(self, self.pace, self.stricken_friends)
  humans_left: self.present where not bot

terms:
  # A campaign's battle seldom goes past turn 6.
  turns_to_go: max(1, (turn_limit or 6) - turn + 1)
  shows_to:
    params: [who, watcher]
    is: not hidden_from(who, watcher) or (map_rules and watcher not in who.missed_by)
  outmatches:
    params: [who, target]
    is: who.unarmed or who.brawn >= 1.6 * target.brawn
  within_reach:
    params: [who, reach, among]
    is: table_within(who, reach, among) if among else []
  # Roughly the casualties, or on a vehicle the hits, that a volley is good for.
  punch:
    params: [who, target]
    cases:
      - {when: target.armoured, is: "punch_at(who, target, 0)"}
      - when: map_rules
        is: punch_at(who, target, shelter_in(target, cover_against(who, target)))
      - is: punch_at(who, target, target.usual_shelter)
  punch_at:
    params: [who, target, shelter]
    cases:
      - {when: who.unarmed, is: 0}
      - when: target.armoured
        is: >-
          hits_for(max([0] + [against_armour(w, target) for w in arms_against(who, target)]),
          who, target, plate_dice(target, 'Front'), plate_die(target, 'Front'))
      - is: >-
          1.4 * hits_for(who.raw_firepower - who.rapid + target.rapid, who, target,
          min(target.fit, who.raw_firepower) + target.body_armour + shelter, target.TQ)
  # Hits grow about as the square of the ratio of the two pools.
  hits_for:
    params: [power, who, target, guard, guard_die]
    cases:
      - {when: power <= who.shots, is: 0}
      - is: >-
          squared(min(1.7, (power - who.shots + tech_lead(who.weapon_tech, target.armour_tech))
          * who.TQ / guard_die
          / (1 + max(1, guard + tech_lead(target.armour_tech, who.weapon_tech)))))
  squared: {params: amount, is: amount * amount}
  # In Defence dice. Being Exposed gives the firer a die, which is much like losing one.
  shelter_in:
    params: [who, ground]
    sum:
      - -1 if ground == 'exposed' else cover_dice[ground]
      - {is: 1, when: "in_cover(who, ground) and not who.set_off"}
  worth_a_shot:
    params: [who, target]
    any:
      - not target.can_fire or turn > 8
      - punch(who, target) >= (0.3 if who.side.pressed else 0.7) * punch(target, who)
  # Guns go for armour, and everyone for whoever is about to score or about to break.
  appeal:
    params: [who, target]
    sum:
      - min(punch(who, target), target.fit + 0.5) * (2 if target.armoured else 1)
      - {is: -3, when: target not in who.fair_fights}
      - {is: 0.6, when: target.standing_at or target.leaving}
      - {is: "-0.4 * punch(target, who)", when: target.can_fire}
      - {is: 0.3, when: target.short_handed and not target.halved}
      - {is: -1, when: target.disabled or target.wrecked or not target.able}
      - {is: -0.5, when: "hidden_from(target, who)"}
      - {is: 0.3, when: "mapped and table_within(who, who.TQ, target)"}
  sees_the_mover:
    params: [who, mover]
    is: map_rules or who in table_seen_by(mover, who.side.able_force)

actions:
  stand_fast:
    name: Hold
    about: The opponent's unit does nothing this turn.
    group: Turn
    page: 35
    for: unit
    rare: true
    when: playing and is_app(actor) and actor in waiting
    steps: {run: activate(actor)}

rules:
  opponents_chores:
    name: The opponent's cards and assets
    about: It plays held cards and spends momentum at the start of a turn.
    page: 45
    when: any(is_app(s) for s in teams)
    triggers:
      - after: rouse
        when: not result and who == active
        steps: {set: {who.balked: true}}
      - after: open_turn
        steps:
          each: owner in teams where is_app(it)
          steps:
            - choose: held_card
              ask: Does {owner} play a card?
              by: owner
              from: owner.free_cards
              none: "No"
              default: none
            - run: use_card(owner, held_card)
              when: held_card
            - {run: go_shopping(owner), when: owner.momentum >= 2 and turn == 1}
