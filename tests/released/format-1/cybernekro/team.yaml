format: 1
game: cybernekro
name: Rust Pilgrims
about: Scavengers with plain guns and one sorcerer. Our own crew, not the book's.
design: '150'
units:
- name: Marrow
  kind: character
  stats: {strength: 2, toughness: 1, agility: 1, intellect: -2, discipline: -1}
  upgrades: [Big, Medium armour, Shield, Lantern, Lockpicks]
  items:
  - {kind: hammer}
- name: Ione
  kind: character
  stats: {strength: -1, toughness: -1, agility: 1, intellect: -1, discipline: 3}
  upgrades: [Inspiring, Light armour, Extra ammo]
  items:
  - {kind: auto_rifle}
- name: Tallow
  kind: character
  stats: {strength: -2, toughness: 0, agility: -1, intellect: 3, discipline: 1}
  upgrades: [Sorcerer, Neural cabling, Cyber-jack]
  items:
  - {kind: pistol}
- name: Skit
  kind: character
  stats: {strength: 0, toughness: -1, agility: 2, intellect: 0, discipline: 0}
  upgrades: [Small, Light armour, Trauma kit, Gas grenade]
  items:
  - {kind: sword}
  - {kind: knife}
  - {kind: pistol}
