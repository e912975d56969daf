team:
  starters: [first-light]
  kinds: hero
  design: {most_heroes: 4, pool: 16, ration: 4}
  totals:
    - {name: Heroes, value: count(heroes), most: most_heroes, page: 34}
    - {name: Pool, value: self.spent, most: pool, page: 39}
    - {name: Cards off the clock, value: slots_taken, page: 54}
    - name: Stat points
      each: hero
      value: sum(base(self, stat) for stat in ['M', 'F', 'A', 'D'])
      most: 15
      page: 35
    - {name: Ration, each: hero, value: self.spent, most: ration, page: 39}
  limits:
    - each: hero
      that: all(base(self, stat) >= 2 for stat in ['M', 'F', 'A', 'D'])
      else: M, F, A and D must each be at least 2.
      page: 35
