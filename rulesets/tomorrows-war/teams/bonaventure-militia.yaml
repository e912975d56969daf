format: 1
game: tomorrows-war
name: Citizen's Militia
about: The book's force for Bonaventure Crossing.
units:
  - name: Vallin
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10}
    items: [Leader, RPG, SAW]
  - name: Squad 1
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10}
    items: [Leader, SAW]
  - name: Squad 2
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10}
    items: [Leader]
  - name: Squad 3
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10}
    items: [Leader, RPG]
  - name: Squad 4
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10}
    items: [Leader, SAW]
