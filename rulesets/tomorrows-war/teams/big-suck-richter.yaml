format: 1
game: tomorrows-war
name: Richter Security
about: The book's force for The Big Suck.
units:
  - name: Team 1
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [RPG]
  - name: Team 2
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
  - name: Team 3
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
  - name: Team 4
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
  - name: Team 5
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [RPG, SAW]
