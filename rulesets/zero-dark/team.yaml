team:
  starters: [first-light, nightjar, iron-choir]
  kinds: hero
  design:
    most_heroes: {name: Most heroes, default: 4}
    pool: {name: Upgrade pool, about: The upgrades that the whole team may have., default: 16}
    ration: {name: Upgrade ration, about: The upgrades that one hero may have., default: 4}
  totals:
    - {name: Heroes, value: count(heroes), most: most_heroes, page: 34}
    - {name: Pool, value: self.spent, most: pool, page: 39}
    - {name: Cards off the clock, value: slots_taken, page: 54}
    - name: Stat points
      each: hero
      value: sum(base(self, stat) for stat in core_stats)
      most: 15
      page: 35
    - {name: Ration, each: hero, value: self.spent, most: ration, page: 39}
  limits:
    - that: heroes
      else: A team needs at least one hero.
      page: 34
    - each: hero
      that: all(base(self, stat) >= 2 for stat in core_stats)
      else: M, F, A and D must each be at least 2.
      page: 35
    - each: hero
      that: base(self, 'AV') <= 2
      else: AV above 2 comes from armour upgrades, not from stats.
      page: 39
    - each: hero
      that: base(self, 'FW') == 1
      else: FW comes from upgrades, not from stats.
      page: 36
