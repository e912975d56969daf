format: 1
game: tomorrows-war
name: USMC
about: The book's force for Lost & Found. The squad leader goes with Alpha.
units:
  - name: Alpha
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, TL: 3}
    items:
      - SAW
      - {name: SLAM, stats: {AP: 2, AT: 2, Gun: M}, upgrades: [Rocket]}
  - name: Bravo
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, TL: 3}
    items:
      - SAW
      - {name: SLAM, stats: {AP: 2, AT: 2, Gun: M}, upgrades: [Rocket]}
  - name: Charlie
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, TL: 3}
    items:
      - SAW
      - {name: SLAM, stats: {AP: 2, AT: 2, Gun: M}, upgrades: [Rocket]}
  - {kind: command, stats: {Initiative: D8}}
