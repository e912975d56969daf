team:
  starters: [rust-pilgrims, the-hollow-choir, the-tithe-collectors, the-sump-litter]
  kinds: character
  design:
    budget: {name: Points, about: The agreed size of a crew., default: 150}
  totals:
    - {name: Points, value: self.spent, most: budget, page: 5}
    - {name: Characters, value: count(self.children), most: 7, page: 5}
    - {name: Cost, each: character, value: self.spent}
    - {name: Load, each: character, value: self.load, most: self.capacity, page: 11}
  limits:
    - {that: count(self.children) >= 3, else: A crew needs at least 3 characters., page: 5}
    # A +1 and a -1 may fall on one attribute and cancel.
    - each: character
      that:
        all:
          - sum(base(self, stat) for stat in attributes) == 1
          - sum(max(0, base(self, stat)) for stat in attributes) <= 4
      else: Attributes take four +1s and three -1s, so they add up to +1.
      page: 5
    - each: character
      that: worn(self, suits) <= 1
      else: Only one suit of armour can be worn.
      page: 12
    - each: character
      that: worn(self, shields) <= 1
      else: Only one shield can be carried.
      page: 12
    - each: character
      that: not (self.shield and ruled_out(self, self.weapons, 'shield'))
      else: The only two-handed weapon that goes with a shield is a spear.
      page: 12
    - each: character
      that: not (self.tower_shield and ruled_out(self, self.weapons, 'tower_shield'))
      else: A tower shield rules out Heavy guns, and two-handed melee weapons apart from a spear.
      page: 12
    - each: character
      that: count(self.spells) <= self.sorcerer
      else: Only a Sorcerer can choose a sorcery, and only one.
      page: 15
    - each: custom_weapon
      that: self.damage > 0
      else: No weapon in the book has this name. To make up your own, give it a damage.
  imports:
    character:
      columns:
        name: [Character, Model]
        strength: Str
        toughness: [Tou, Tgh, Tough]
        agility: [Agi, Agl]
        intellect: [Int, Intelligence]
        discipline: [Dis, Disc]
        upgrades: [Traits, Body-mods, Mods, Equipment, Gear, Armour, Sorcery]
        items: [Weapons, Weapon]
