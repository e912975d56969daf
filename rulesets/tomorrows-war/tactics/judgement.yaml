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
      about: It sets overwatch, fires before it moves, and goes from cover to cover.
    aggressive:
      name: Aggressive
      about: It closes the range, and charges at even odds.
    driven:
      name: Driven
      about: It runs for the objectives, and shoots when it gets there.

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
  # An objective that only has to be held will keep until the firefight is won.
  can_wait: self.errand.role in ['objective', 'quarter'] and turn <= 3

  may_fire_again: self.fire_orders < (2 if self.crewed else 1)
  prey: self.foes where threatens(self, it) and (able or not disabled) and shows_to(it, self)
  # With no map, this is the one thing that an activation asks.
  in_sights:
    cases:
      - {when: not self.prey, is: "[]"}
      - {when: map_rules, is: "self.prey where can_engage(self, it)"}
      - is: table_in_sight(self, self.prey)
  # Whoever it fires at will fire back.
  fair_fights: self.in_sights where not it.can_fire or punch(self, it) >= 0.6 * punch(it, self)
  # The guns that outclass a vehicle.
  nemeses:
    when: self.armoured
    is: self.enemy.able_force where crewed and punch(it, self) > max(0.8, 2 * punch(self, it))
  worth_hunting:
    is: >-
      (self.foes where able and (afoot or arms_against(self, it)))
      or (self.enemy.force where helpless) or self.foes
  # Only a unit that could win the fight asks who is near enough to charge.
  pushovers: self.foes where afoot and not ride and shows_to(it, self) and outmatches(self, it)
  shaky_foes: self.pushovers where ducking or halved or self.brawler
  even_matches: self.foes where afoot and not ride and not hidden and brawn <= self.brawn
  spoils: self.enemy.force where helpless and not ride and humans_left
  stricken_friends: self.side.force where helpless and downed and not (ride or treatable)
  humans_left: self.present where not bot

terms:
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
      - when: target.armoured
        is: >-
          max([0] + [against_armour(w, target) for w in arms_against(who, target)])
          * who.TQ / (1 + plate_dice(target, 'Front') * plate_die(target, 'Front'))
      - is: >-
          max(0, who.raw_firepower - who.shots - who.rapid + target.rapid
          + (1 if target.cover == exposed else 0)) * who.TQ / target.TQ
          / (1 + min(target.fit, 5) + target.body_armour + cover_dice[target.cover]
          + (1 if in_cover(target, target.cover) else 0))
  # Guns go for armour, and everyone for whoever is about to score or about to break.
  appeal:
    params: [who, target]
    sum:
      - punch(who, target) * (2 if target.armoured else 1)
      - {is: -1, when: target not in who.fair_fights}
      - {is: 0.4, when: target.standing_at or target.escorting}
      - {is: 0.3, when: target.short_handed and not target.halved}
      - {is: -1, when: target.disabled or not target.able}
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
