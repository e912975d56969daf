format: 1
game: cybernekro
name: Sump Litter
about: Six mutants with no armour, who swarm in with blades. Our own crew, not the book's.
units:
  - name: Dam
    stats: {strength: 2, toughness: 1, agility: 1, intellect: -2, discipline: -1}
    upgrades: [Big, Demonic]
    items: [Heavy weapon]
  - name: Whisper
    stats: {strength: -2, toughness: 0, agility: 0, intellect: 3, discipline: 0}
    upgrades: [Sorcerer, Nightmares, Cyber-jack]
    items: [Knife]
  - name: Snip
    stats: {strength: 0, toughness: 0, agility: 3, intellect: -1, discipline: -1}
    upgrades: [Ambidextrous]
    items: [Sword, Axe]
  - name: Gristle
    stats: {strength: 1, toughness: 1, agility: 2, intellect: -2, discipline: -1}
    upgrades: [Bestial]
    items: [Brutal weapon]
  - name: Eel
    stats: {strength: -1, toughness: 0, agility: 2, intellect: 1, discipline: -1}
    upgrades: [Extra limbs]
    items: [Spear]
  - name: Runt
    stats: {strength: -1, toughness: -1, agility: 0, intellect: 1, discipline: 2}
    items: [Shotgun]
