format: 1
game: tomorrows-war
name: Dust Valley Rebels
about: Our own sample force, not the book's. Irregulars for an insurgency.
units:
  - name: Elders
    kind: irregulars
    stats: {Figures: 6, TQ: D6, Morale: D10, Confidence: Low}
    upgrades: [Shrinks]
    items: [Leader, RPG]
  - name: Miners
    kind: irregulars
    stats: {Figures: 6, TQ: D6, Morale: D10, Confidence: Low}
    upgrades: [Shrinks]
    items: [Leader, SAW]
  - name: Drovers
    kind: irregulars
    stats: {Figures: 5, TQ: D6, Morale: D10, Confidence: Low}
    upgrades: [Shrinks]
  - {kind: command, stats: {Insurgency: 3}}
