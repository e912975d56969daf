# The opponent is ours: the book has no solo rules. This file is how it sizes things up.
# With no map, reading `in_reach`, `victims` or `in_charge_range` puts a question to the player.

opponent:
  turn:
    cases:
      - {when: playing and active, is: player_of(active)}
      - {when: playing and next_to_act.waiting, is: next_to_act}
  units: "[active] if active else sort(side.waiting, 'patience')"
  worth: self.spent or 10 * self.worth
  temperaments:
    grasping:
      name: Grasping
      about: All but its artillery run for the objectives and the loot, and shoot from there.
    savage:
      name: Savage
      about: Its fighters hunt, and anyone will charge at even odds.
    wary:
      name: Wary
      about: It keeps to cover, Pins whoever comes close, and backs out of a bad fight.

derived:
  # Roles come from the profile.
  brawler:
    all:
      - self.FI
      - any:
          - not self.main_gun or self.FI < self.RA
          - self.FI == self.RA and self.main_gun.reach < 4 and not self.medic
  marksman:
    any:
      - self.main_gun.sniper_scope or self.main_gun.indirect
      - self.main_gun.heavy and self.main_gun.reach > 5
  firearms: self.guns where not invigorate and (touches_models or not hits_a_cube)
  main_gun: last(sort(self.firearms where not single_use, 'reach'))
  health: self.HP - self.damage
  blade_ap: max([w.AP for w in self.blades] + [0])
  fight_dice: 3 + max([w.smash + w.frenzy / 2 for w in self.blades] + [0])

  # The enemies that a weapon can reach, and that it would be sane to use it on.
  victims: >-
    (self.in_reach or []) where side != player_of(self.parent) and not spares(self.parent, it)
    and not (self.hits_a_cube and player_of(self.parent) in sides_near)
  # With no map it asks about a second weapon only if the first has no target.
  ready_guns:
    cases:
      - when: not mapped and not self.fire_control and self.main_gun.victims
        is: "[self.main_gun]"
      - is: self.firearms where not is_loot(it) and victims
  charge_range:
    cases:
      - {when: "can_afford(self, 'sprint')", is: self.dash}
      - {when: "can_afford(self, 'advance')", is: "stride(self, 'advance')"}
      - is: 1 if can_afford(self, 'die') else 0
  in_charge_range:
    cases:
      - {when: not self.charge_range or not self.FI, is: "[]"}
      - when: mapped
        is: >-
          self.hostiles where trek(self, it) <= self.charge_range and not spares(self, it)
          and has_room(self, it)
      - is: >-
          (table_within(self, self.charge_range, self.hostiles) or []) where not spares(self, it)
          and not overstacked(with_mates + [self], self.side)

  # Where the mission wants it. With no map, the words of the order say which.
  prospects:
    cases:
      - {when: self.berserk, is: "[]"}
      - {when: scenario.cache and self.found, is: "[self.side.cache_cube or somewhere]"}
      - {when: scenario.cache and not self.can_carry, is: "[]"}
      - when: scenario.cache and caches
        is: item_tokens where glimpsed.id != 'booby_trap'
      - {when: scenario.cache, is: "[somewhere] if face_down > 0 else []"}
      - {when: self.post, is: "[self.post]"}
      - when: objectives
        is: sites_for(self) - [m.post for m in self.side.fielded]
      - is: "[somewhere] if mission == patrol else []"
  appeals: "[appeal(self, place) for place in self.prospects]"
  destination:
    cases:
      - when: mapped
        is: (self.prospects where appeal(self, it) == max(self.appeals))[:1]
      - is: self.prospects
  # Cubes to go, which only the map knows.
  to_go: trek(self, first(self.destination)) if mapped and self.destination else 9
  on_errand: self.destination and not self.post and self.to_go

  # The lowest acts first: fights and shots before the enemy's, and objectives after.
  patience:
    sum:
      - {is: -4, when: self.adversaries}
      - {is: -3, when: mapped and self.brawler and self.in_charge_range}
      - {is: -2, when: mapped and not self.pinned and self.main_gun.victims}
      - {is: -1, when: self.injured}
      - {is: 1, when: self.brawler}
      - -self.worth / 10
  spare_dice: self.order_dice + self.model_dice + self.assault_dice

terms:
  somewhere: table_spot(4, 4)
  is_loot(weapon): scenario.cache and weapon.item_weapon and weapon.parent.found
  trek(who, place):
    sum:
      - table_range(who, place)
      - {is: 1, when: "not who.airborne and table_crosses(who, place, 'solid_wall')"}
      - {is: 1, when: "is_a_climb(table_at(who), table_at(place)) and not who.airborne"}
  # Range hides the cost of scaling a tower, except from its foot.
  is_a_climb(start, end): >-
    start and end and abs(end[2] - start[2]) > 1
    and max(abs(end[0] - start[0]), abs(end[1] - start[1])) > 1
  # Whether a friend is better placed to get there.
  is_covered(who, place): >-
    table_within(place, table_range(who, place) - 1,
    (who.side.fielded where not post and not found and can_carry) - [who])
  appeal(who, place):
    sum:
      - -trek(who, place)
      - 1.5 * (place.prize or 0)
      - {is: -1.5, when: "not place.cache_marker and is_covered(who, place)"}
      - {is: 3, when: place.glimpsed.id == 'intel'}
      - {is: -2, when: "not who.brawler and in_cube(who.hostiles, place)"}
      - {is: "-table_range(place, who.side.cache_cube) / 2", when: place.item_marker}

  # Rough means, which are much quicker than the true odds.
  hits_from(dice, needed): dice * (9 - needed) / 7 if needed else 0
  wounds_from(lead): max(0.02, 0.3 + 0.12 * lead, 0.6 + 0.5 * lead, lead)
  soak(foe, piercing): max(0, foe.AR - piercing) + foe.tough + foe.energy_shield * 0.4
  shot_dice(weapon, foe):
    sum:
      - weapon.frag or 3
      - weapon.holo_sight + 2 * weapon.sniper_scope + weapon.weight_of_fire / 2
      - is: 2
        when:
          all:
            - mapped and not weapon.hits_a_cube and not foe.stealthy
            - not table_cover(weapon.parent, foe)
      - {is: 1, when: not mapped and not weapon.hits_a_cube and not foe.stealthy}
      - {is: -2, when: weapon.side in foe.sides_near}
  shot_wounds(weapon, foe): >-
    wounds_from(hits_from(shot_dice(weapon, foe), 4 if weapon.frag else weapon.parent.RA)
    - hits_from(3, foe.SV) - soak(foe, weapon.AP))
  # What it is worth to take so many HP off a model.
  gain(foe, wounds): min(1, wounds / foe.health) * (1 + kill_value(foe) + stakes(foe))
  stakes(foe):
    sum:
      - 1.5 * (foe.post.prize or 0)
      - {is: 2, when: scenario.cache and foe.found}
      - {is: 0.5, when: not foe.activated}
  shot_gain(weapon, foe):
    cases:
      - when: weapon.hits_a_cube
        is: sum(gain(m, shot_wounds(weapon, m)) + 0.3 for m in foe.with_mates)
      - is: gain(foe, shot_wounds(weapon, foe))
  best_gain(weapon): max([shot_gain(weapon, foe) for foe in weapon.victims] + [0])
  blows(who, foe, more): >-
    hits_from(who.fight_dice + more + one_if(foe.injured) + one_if(who.SZ > foe.SZ), who.FI)
  # By how many successes it should win a fight. `more` is its dice for moving in.
  lead_over(who, foe, more):
    cases:
      - {when: foe.pinned or not foe.FI, is: "blows(who, foe, more + 1) - hits_from(3, foe.SV)"}
      - is: blows(who, foe, more) - blows(foe, who, 0)
  impetus: 1 + (scenario.charge_dice or 0)
  fight_gain(who, foe, more):
    sum:
      - gain(foe, wounds_from(lead_over(who, foe, more) - soak(foe, who.blade_ap)))
      - is: -gain(who, wounds_from(-lead_over(who, foe, more) - soak(who, foe.blade_ap)))
        when: foe.FI and not foe.pinned
      # Sharing an objective's cube stops it scoring.
      - {is: foe.post.prize or 0, when: more and not foe.adversaries}
      - {is: -(who.post.prize or 0), when: more}
  best_charge(who): max([fight_gain(who, foe, impetus) for foe in who.in_charge_range] + [-9])
  best_fight(who): max([fight_gain(who, foe, 0) for foe in who.adversaries] + [-9])
  can_slip_out(who): >-
    all(blows(foe, who, 0) - hits_from(3, who.SV) - soak(who, foe.blade_ap) < who.health - 1.5
    for foe in who.adversaries if foe.takes_openings)
  is_exposed(who):
    is: any(not table_cover(foe, who) for foe in table_seen_by(who, who.hostiles where main_gun))
  # Whether it leaves the mission to others, and looks for a fight or a firing position.
  roams(who, mood):
    cases:
      - {when: not who.destination, is: true}
      - {when: who.post or (scenario.cache and who.found), is: false}
      - {when: "not who.hostiles or (who.destination where for_principals)", is: false}
      - {when: who.main_gun.indirect, is: true}
      - {when: mood == 'grasping' or scenario.hurried, is: false}
      - {when: who.marksman, is: true}
      - is: who.brawler and (mood == 'savage' or scenario.bounties) and not scenario.cache
  # Enemies that a shot would barely scratch, and that a Pin would slow.
  worth_pinning(weapon, below): >-
    weapon.victims where can_be_pinned and not pinned and not adversaries
    and best_gain(weapon) < below

variables:
  # The Round after the last in which the team scored an objective.
  holding_in: {for: side, default: none}

rules:
  opponents_notes:
    triggers:
      - {after: claim_objectives, steps: {set: {team.holding_in: round + 1}}}
      # It picks a model in this way only when none has anything to do.
      - after: pick_a_model
        when: result and is_app(result)
        steps:
          say: "{result} {'will not risk a blow' if result.adversaries else 'stays where it is'}."
