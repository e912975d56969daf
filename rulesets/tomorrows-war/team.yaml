# The book has no points and no army lists, so only impossible entries are queried.
team:
  starters: [kestrel-platoon, ironside-company, halberd-lance, granite-troop]
  kinds: [infantry, vehicle, field_gun, battery, aircraft, command]
  unknown_upgrades: remind
  totals:
    - {name: Units, value: count(self.force), page: 48}
    - {name: Figures, value: sum(u.Figures for u in self.force if u.infantry), page: 48}
    - name: Initiative dice
      value: force_dice(self.force)
      page: 38
    - name: Firepower
      each: infantry
      value: >-
        min(10, self.Figures + sum(w.AP + w.pooled_dice for w in self.weapons if not w.flamer)
        + 2 * self.weapon_team)
      page: 60
  limits:
    - {that: self.force, else: A force needs at least one unit.}
    - that: count(self.children where command) < 2
      else: A force has one Force sheet.
    - each: unit
      that: base(self, 'TQ') in [6, 8, 10, 12] and base(self, 'Morale') in [6, 8, 10, 12]
      else: Troop Quality and Morale are D6, D8, D10 or D12.
      page: 49
    - each: unit
      that: self.TL
      else: A unit needs a Tech Level.
      page: 52
    - each: unit
      that: count(self.members) <= self.Figures
      else: It lists more figures than its size. Figures counts leaders and specialists too.
    - each: irregulars
      that: base(self, 'TQ') <= 10
      else: Irregulars are D10 at best.
      page: 50
    - each: infantry
      that: base(self, 'TQ') >= 8 or not (self.cavalry or any(w.flamer for w in self.weapons))
      else: Cavalry and flamethrowers need D8 or better.
      page: 77
    - each: infantry
      that: self.awareness_drugs + self.performance_drugs + self.frenzy_drugs < 2
      else: Combat drugs cannot be mixed.
      page: 73
    - each: [vehicle, field_gun]
      that: >-
        all(self[face] > 100 and self[face] % 100 in [6, 8, 10, 12] for face in ['Front', 'Side',
        'Rear', 'Deck'])
      else: Write armour like 3D8.
      page: 107
    - each: vehicle
      that: self.conventional_armour + self.energy_armour + self.laser_armour <= 2
      else: A vehicle has two special armours at most.
      page: 197
  imports:
    infantry:
      columns:
        name: [Unit, Fireteam, Squad, Team]
        Figures: [Size, Strength, Men, Models]
        TQ: [Troop Quality, Quality]
        Confidence: [Confidence Level, Conf]
        Supply: [Supply Quality, Supplies]
        Armour: [Armor, Body Armor, Body Armour]
        TL: [Tech Level, Tech]
        upgrades: [Attributes, Special]
        items: [Weapons, Support Weapons]
    vehicle:
      columns:
        name: Vehicle
        Figures: Crew
        TQ: [Troop Quality, Quality]
        Front: [Front Armor, Front Armour]
        Side: [Side Armor, Side Armour]
        Rear: [Rear Armor, Rear Armour]
        Deck: [Deck Armor, Deck Armour, Top]
        TL: [Tech Level, Basic TL]
        upgrades: [Attributes, Attributes/Notes]
        items: [Weapons, Firepower]
    weapon:
      columns:
        name: Weapon
        AP: AP Value
        AT: AT Value
        Gun: Gun Class
