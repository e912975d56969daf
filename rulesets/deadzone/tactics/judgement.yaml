# The opponent is ours: the book has no solo rules. This file is how it sizes things up.
# With no map, reading `in_reach`, `victims` or `in_charge_range` puts a question to the player.

opponent:
  turn:
    cases:
      playing and active: player_of(active)
      playing and next_to_act.waiting: next_to_act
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
      not mapped and not self.fire_control and self.main_gun.victims: "[self.main_gun]"
      else: self.firearms where not (item_weapon and self.laden) and victims
  longest_way: first(ways where can_afford(self, it))
  charge_range: stride(self, self.longest_way) if self.longest_way else 0
  in_charge_range:
    cases:
      not self.charge_range or not self.FI: "[]"
      mapped: >-
        self.hostiles where trek(self, it) <= self.charge_range and not spares(self, it)
        and has_room(self, it)
      else: >-
        (table_within(self, self.charge_range, self.hostiles) or []) where not spares(self, it)
        and not overstacked(with_mates + [self], self.side)

  # Where the mission wants it. With no map, the words of the order say which.
  prospects:
    cases:
      self.berserk: "[]"
      self.laden: "[self.side.cache_cube or somewhere]"
      scenario.cache and not self.can_carry: "[]"
      scenario.cache and caches: item_tokens where glimpsed.id != 'booby_trap'
      scenario.cache: "[somewhere] if face_down > 0 else []"
      self.post: "[self.post]"
      objectives: sites_for(self) - [m.post for m in self.side.fielded]
      else: "[somewhere] if mission == patrol else []"
  appeals: "[appeal(self, place) for place in self.prospects]"
  destination:
    cases:
      mapped: (self.prospects where appeal(self, it) == max(self.appeals))[:1]
      else: self.prospects
  next_stop: first(self.destination)
  # Cubes to go, which only the map knows.
  to_go: trek(self, self.next_stop) if mapped and self.destination else 9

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
      not who.destination: true
      who.post or who.laden: false
      not who.hostiles or (who.destination where for_principals): false
      who.main_gun.indirect: true
      mood == 'grasping' or scenario.hurried: false
      who.marksman: true
      else: who.brawler and (mood == 'savage' or scenario.bounties) and not scenario.cache

variables:
  # The Round after the last in which the team scored an objective.
  holding_in: {for: side, default: none}

rules:
  opponents_notes:
    after claim_objectives: {set: {team.holding_in: round + 1}}
    # It picks a model in this way only when none has anything to do.
    after pick_a_model:
      when: result and is_app(result)
      say: "{result} {'will not risk a blow' if result.adversaries else 'stays where it is'}."
