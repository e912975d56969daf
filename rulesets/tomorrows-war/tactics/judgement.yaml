# Ours. How the opponent sizes up units and shots.

derived:
  # Roles, from the profile.
  brawler: self.afoot and (self.unarmed or self.close_weapons)
  fire_base: self.weapon_team or self.field_gun or self.sniper or self.mortar_team
  brawn: >-
    (min(10, self.fit * (1 + self.close_weapons) + self.support_dice) + self.body_armour * 2)
    * self.TQ * min(self.fit, 4)

  # A hit on a vehicle counts as two casualties.
  stakes: 2 if self.armoured else 1
  # A crew that has bailed out stays by its vehicle.
  held_down: self.ducking or self.cowed or self.bailed
  # It has found a fight, and somewhere to fight it from.
  settled: self.in_sights and (self.armoured or self.well_placed)
  safe_reach: self.sprint if self.dashes and not (mapped and self.in_sights) else self.pace
  may_fire_again: self.fire_orders < (2 if self.crewed else 1)
  # With no map, this is the one thing that an activation asks.
  in_sights:
    cases:
      map_rules: self.in_view where is_prey(self, it)
      else: self.foes where is_prey(self, it) and it in self.told_in_sight
  # One broad question serves all of a unit's tactics, and the enemy's reactions to it.
  told_in_sight: table_in_sight(self, self.foes) or []
  # Whoever it fires at will fire back.
  fair_fights: self.in_sights where worth_a_shot(self, it)
  easy_shots: self.fair_fights where not can_fire or punch(self, it) >= 1.5 * punch(it, self)
  usual_shelter: shelter_in(self, self.cover) if self.afoot else 0
  # The guns that outclass a vehicle.
  nemeses:
    when: self.armoured
    is: self.enemy.able_force where crewed and punch(it, self) > max(0.8, 3 * punch(self, it))
  worth_hunting: >-
    (self.foes where able and (afoot or arms_against(self, it)))
    or (self.enemy.force where helpless) or self.foes
  # Only a unit that could win the fight asks who is near enough to charge.
  pushovers: self.foes where afoot and not ride and shows_to(it, self) and outmatches(self, it)
  shaky_foes: self.pushovers where ducking or halved or self.brawler
  # The charge strikes first, which is worth a little brawn.
  fair_game: self.foes where able and afoot and not (ride or hidden) and brawn <= 1.2 * self.brawn
  free_to_hunt:
    all:
      - self.afoot and self.fair_game and (self.can_wait or not self.errand)
      - not (self.fire_base or self.held_down or self.on_station or self.short_handed)
      # It does not cross the whole table, or pass under the guns of a tank.
      - not mapped or table_within(self.fair_game, 2 * self.sprint, self)
      - not (map_rules and (self.in_view where armoured and punch(it, self) > 1))
  # It has somewhere to be, and nobody there to fight.
  passing_through:
    all:
      - self.afoot and self.on_a_mission
      - not (self.fire_base or self.on_guard or self.errand.disputed)
  bolt_hole: >-
    first(covered(steps_from(self, [2.5, 5], [0, 45, -45, 90, -90, 135, -135, 180]))
    where can_stand(self, it.spot)).spot

terms:
  is_prey(who, target):
    all:
      - (target.able or not target.disabled) and shows_to(target, who) and threatens(who, target)
      # A second shot at armour needs a second anti-tank weapon.
      - target.afoot or not who.opened_fire or who.anti_tank_arms - who.volley
  shows_to(who, watcher):
    is: not hidden_from(who, watcher) or (map_rules and watcher not in who.missed_by)
  outmatches(who, target): who.unarmed or who.brawn >= 1.6 * target.brawn
  within_reach(who, reach, among): table_within(who, reach, among) if among else []
  # Roughly the casualties, or on a vehicle the hits, that a volley is good for.
  punch(who, target):
    cases:
      map_rules and target.afoot:
        punch_at(who, target, shelter_in(target, cover_against(who, target)))
      else: punch_at(who, target, target.usual_shelter)
  punch_at(who, target, shelter):
    cases:
      who.unarmed: 0
      target.armoured: >-
        hits_for(max([0] + [against_armour(w, target) for w in arms_against(who, target)]),
        who, target, plate_dice(target, 'Front') + shelter, plate_die(target, 'Front'))
      else: >-
        1.1 * hits_for(who.raw_firepower - who.rapid + target.rapid, who, target,
        min(target.fit, who.raw_firepower) + target.body_armour + shelter, target.TQ)
  hits_for(power, who, target, guard, guard_die):
    cases:
      power <= who.shots: 0
      else: >-
        hits_at(min(1.6, (power - who.shots + tech_lead(who.weapon_tech, target.armour_tech))
        * who.TQ / guard_die
        / (1 + max(1, guard + tech_lead(target.armour_tech, who.weapon_tech)))))
  # A curve that is fitted to the dice, from the ratio of the two pools.
  hits_at(ratio): ratio * (ratio + 0.4)
  # In Defence dice. Being Exposed gives the firer a die, which is much like losing one.
  shelter_in(who, ground):
    sum:
      - -1 if ground == 'exposed' else covers[ground].dice
      - {is: 1, when: "in_cover(who, ground) and not who.set_off"}
  worth_a_shot(who, target):
    any:
      - not target.can_fire or turn > 8
      - >-
        punch(who, target)
        >= (0.3 if who.side.pressed or ties_down(who, target) else 0.7) * punch(target, who)
  # The target would fire in the end phase anyway, and gives that up if it fires back now.
  ties_down(who, target): who.side == holder and phase == actions and not target.reacted
  # Guns go for armour, and everyone for whoever is about to score or about to break.
  appeal(who, target):
    sum:
      - min(punch(who, target), target.fit + 0.5) * target.stakes
      - {is: -3, when: target not in who.fair_fights}
      - {is: 0.6, when: target.standing_at or target.leaving}
      - {is: "-0.4 * punch(target, who)", when: target.can_fire}
      - {is: 1 if target.armoured else 0.2, when: "ties_down(who, target)"}
      - {is: 0.3, when: target.short_handed and not target.halved}
      - {is: -1, when: target.disabled or target.wrecked or not target.able}
      - {is: -0.5, when: "hidden_from(target, who)"}
      - {is: 0.3, when: "mapped and table_within(who, who.TQ, target)"}
  # In the end phase it could move as well, and a vehicle could fire two weapons.
  saves_its_action(who, mover, target):
    when: who.side != holder and not who.reacted
    cases:
      who.in_a_hurry: true
      who == target: who.armoured and not who.stuck and punch(mover, who) < 0.5
      who.armoured: mover.afoot or punch(mover, who) < 0.45
      else:
        all:
          - who.on_a_mission and not (who.on_guard or who.held_down)
          - punch(who, mover) < max(0.4, 1.2 * punch(mover, who))
  ducks_away(who, firer, mood):
    all:
      - mood != 'aggressive' and who.afoot and who.can_dodge
      - not (who.on_station or who.in_a_hurry or who.brawler or who.held_down)
      - punch(who, firer) < 0.5 * punch(firer, who)
      - not who.well_placed and (who.bolt_hole if map_rules else who.cover_told)
  sees_the_mover(who, mover): map_rules or who in mover.told_in_sight
