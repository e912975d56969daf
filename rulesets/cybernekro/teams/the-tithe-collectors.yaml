format: 1
game: cybernekro
name: Tithe Collectors
about: Three armoured professionals who settle things at long range. Our own crew, not the book's.
units:
  - name: Reeve
    stats: {strength: 0, toughness: 1, agility: -2, intellect: 0, discipline: 2}
    upgrades: [Gifted, Inspiring, Medium armour, Gas mask]
    items: [Heavy rifle, Sword]
  - name: Tally
    stats: {strength: -1, toughness: 0, agility: -2, intellect: 2, discipline: 2}
    upgrades: [Auto senses, Neural cabling, Medium armour, Cyber-jack]
    items: [Auto rifle]
  - name: Distraint
    stats: {strength: 1, toughness: 1, agility: -1, intellect: -2, discipline: 2}
    upgrades: [Reinforced body, Heavy armour, Night vision goggles, Extra ammo]
    items: [Energy rifle]
