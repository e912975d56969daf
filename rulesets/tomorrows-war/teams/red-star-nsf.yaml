format: 1
game: tomorrows-war
name: NSF Shock Army
about: The book's force for Red Star, Red Streets.
units:
  - name: Team 1A
    stats: {Figures: 6, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - Medic
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 1B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 2A
    stats: {Figures: 5, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 2B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 3A
    stats: {Figures: 5, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 3B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 1}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
