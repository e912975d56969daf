format: 1
game: tomorrows-war
name: Green Berets
about: The book's force for Red Ridge.
units:
  - name: Group 1
    stats: {Figures: 2, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 3, Armour_TL: 2}
    upgrades: [Powered Armour]
    items: [SAW, SAW]
  - name: Group 2
    stats: {Figures: 2, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 3, Armour_TL: 2}
    upgrades: [Powered Armour]
    items: [SAW, SAW]
  - name: Group 3
    stats: {Figures: 2, TQ: D8, Morale: D10, Confidence: High, Armour: 3D, TL: 3, Armour_TL: 2}
    upgrades: [Powered Armour]
    items:
      - {name: Missile pack, stats: {AP: 4, AT: 4, Gun: H}, upgrades: [Rocket]}
      - SAW
      - SAW
