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
  # It carries an item that it can cache.
  laden: scenario.cache and self.found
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
      - is: self.firearms where not (item_weapon and self.laden) and victims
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
      - {when: self.laden, is: "[self.side.cache_cube or somewhere]"}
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

  # The lowest acts first: fights and shots before the enemy's, and objectives after.
  patience:
    sum:
      - {is: -4, when: self.adversaries}
      - {is: -3, when: mapped and self.brawler and self.in_charge_range}
      - {is: -2, when: mapped and not self.pinned and self.main_gun.victims}
      - {is: -1, when: self.injured}
      - {is: 1, when: self.brawler}
      - -self.worth / 10

terms:
  somewhere: table_spot(4, 4)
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
  # Whether it leaves the mission to others, and looks for a fight or a firing position.
  roams(who, mood):
    cases:
      - {when: not who.destination, is: true}
      - {when: who.post or who.laden, is: false}
      - {when: "not who.hostiles or (who.destination where for_principals)", is: false}
      - {when: who.main_gun.indirect, is: true}
      - {when: mood == 'grasping' or scenario.hurried, is: false}
      - {when: who.marksman, is: true}
      - is: who.brawler and (mood == 'savage' or scenario.bounties) and not scenario.cache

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
