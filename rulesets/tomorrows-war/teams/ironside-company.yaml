format: 1
game: tomorrows-war
name: Ironside Company
about: Our own sample force, not the book's. Mercenaries with a gun team and a light tank.
units:
  - name: Anvil
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 2}
    items: [SAW, RPG]
  - name: Hammer
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 1D, TL: 2}
    items: [SAW, RPG]
  - name: Tongs
    stats: {Figures: 3, TQ: D8, Morale: D8, Armour: 1D, TL: 2}
    upgrades: [Weapon Team]
    items: [GPMG]
  - name: Furnace
    kind: vehicle
    stats: {Figures: 3, TQ: D8, Morale: D8, Class: Medium, Front: 3D10, Side: 2D10, Rear: 2D8}
    items:
      - {name: Cannon, stats: {AP: 4, AT: 4, Gun: M}}
      - MGs
