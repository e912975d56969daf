format: 1
game: cybernekro
name: Hollow Choir
about: A cult with a machine, a hound and a prophet. Our own crew, not the book's.
units:
  - name: Cantor
    stats: {strength: -1, toughness: 0, agility: -1, intellect: 2, discipline: 1}
    upgrades: [Sorcerer, Driven by madness, Light armour]
    items: [Energy pistol]
  - name: Bell
    stats: {strength: 1, toughness: 1, agility: -2, intellect: -1, discipline: 2}
    upgrades: [Artificial, Reinforced body, Light armour, Spot light]
    items: [Heavy rifle]
  - name: Gnash
    stats: {strength: 1, toughness: 0, agility: 3, intellect: -2, discipline: -1}
    upgrades: [Bestial, Reckless sprinter, Extra organs]
    items: [Brutal weapon]
  - name: Ember
    stats: {strength: 0, toughness: 1, agility: -1, intellect: 0, discipline: 1}
    upgrades: [Jinxed, Hazard suit, Esoteric concoction, Repair kit]
    items: [Flamethrower, Knife]
