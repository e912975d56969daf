format: 1
game: cybernekro
name: Rust Pilgrims
about: Scavengers with plain guns and one sorcerer. Our own crew, not the book's.
units:
  - name: Marrow
    stats: {strength: 2, toughness: 1, agility: 1, intellect: -2, discipline: -1}
    upgrades: [Big, Medium armour, Shield, Lantern, Lockpicks]
    items: [Hammer]
  - name: Ione
    stats: {strength: -1, toughness: -1, agility: 1, intellect: -1, discipline: 3}
    upgrades: [Inspiring, Light armour, Extra ammo]
    items: [Auto rifle]
  - name: Tallow
    stats: {strength: -2, toughness: 0, agility: -1, intellect: 3, discipline: 1}
    upgrades: [Sorcerer, Neural cabling, Cyber-jack]
    items: [Pistol]
  - name: Skit
    stats: {strength: 0, toughness: -1, agility: 2, intellect: 0, discipline: 0}
    upgrades: [Small, Light armour, Trauma kit, Gas grenade]
    items: [Sword, Knife, Pistol]
