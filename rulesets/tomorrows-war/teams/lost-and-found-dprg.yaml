format: 1
game: tomorrows-war
name: DPRG Border Legion
about: The book's force for Lost & Found.
units:
  - name: Team One
    stats: {Figures: 7, TQ: D6, Morale: D10, Confidence: High, Armour: 2D, TL: 2}
    items:
      - Medic
      - {name: SAW, stats: {AP: 1, TL: 1}}
      - RPG
  - name: Team Two
    stats: {Figures: 5, TQ: D6, Morale: D10, Confidence: High, Armour: 2D, TL: 2}
    items:
      - {name: SAW, stats: {AP: 1, TL: 1}}
      - RPG
  - name: Team Three
    stats: {Figures: 5, TQ: D6, Morale: D10, Confidence: High, Armour: 2D, TL: 2}
    items:
      - {name: SAW, stats: {AP: 1, TL: 1}}
      - RPG
  - name: Team Four
    stats: {Figures: 5, TQ: D6, Morale: D10, Confidence: High, Armour: 2D, TL: 2}
    items:
      - {name: SAW, stats: {AP: 1, TL: 1}}
      - RPG
  - {kind: command, stats: {Initiative: D6}}
