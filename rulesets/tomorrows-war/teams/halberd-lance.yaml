format: 1
game: tomorrows-war
name: Halberd Lance
about: Our own sample force, not the book's. A few elite suits that close fast, with a sniper team.
units:
  - name: Point
    stats: {Figures: 3, TQ: D10, Morale: D10, Confidence: High, Armour: 3D, TL: 2}
    upgrades: [Powered Armour, Jump Troops]
    items:
      - {name: Capt Varga, kind: officer, stats: {Leadership: 1}}
      - SAW
      - RPG
  - name: Edge
    stats: {Figures: 3, TQ: D10, Morale: D10, Confidence: High, Armour: 3D, TL: 2}
    upgrades: [Powered Armour, Jump Troops]
    items: [SAW, RPG]
  - name: Whisper
    kind: snipers
    items: [Heavy sniper rifle]
