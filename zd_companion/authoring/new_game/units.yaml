stats:
  aim: {name: Aim, label: Aim, about: Dice for shooting., min: 1, max: 5}
  grit: {name: Grit, label: Grit, about: Wounds that put a fighter out., min: 1, max: 5}

kinds:
  Fighter:
    numbered: true
    stats: {aim: 3, grit: 2}
    edit: [aim, grit]
    cost: base(self, 'aim') + base(self, 'grit')

states:
  Wounds:
    about: A wounded fighter has one die fewer.
    for: fighter
    key: w
    max: self.grit
    tone: bad
    modifiers:
      - {stats: aim, add: -1}

derived:
  out: self.wounds >= self.grit

upgrades:
  Scope:
    about: Hits on one less.
    cost: 2
    modifiers:
      - {roll: shot, to: target, add: -1}

team:
  kinds: fighter
  totals:
    - {name: Points, value: self.spent, most: 12}
