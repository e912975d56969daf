format: 1
game: tomorrows-war
name: Apex Solutions
about: The book's force for The Big Suck.
units:
  - name: Alpha
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Armour_TL: 3}
    upgrades: [Laser Rifles]
    items:
      - Grenade launcher
      - {name: Laser SAW, stats: {AP: 1, Type: LWS}}
  - name: Bravo
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Armour_TL: 3}
    upgrades: [Laser Rifles]
    items:
      - Grenade launcher
      - {name: Laser SAW, stats: {AP: 1, Type: LWS}}
  - name: Charlie
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Armour_TL: 3}
    upgrades: [Laser Rifles]
    items:
      - Grenade launcher
      - {name: Laser SAW, stats: {AP: 1, Type: LWS}}
  - name: Delta
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Armour_TL: 3}
    upgrades: [Laser Rifles]
    items:
      - Grenade launcher
      - {name: Laser SAW, stats: {AP: 1, Type: LWS}}
  - name: Ruffian
    kind: vehicle
    count: 2
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Sensor_TL: 3,
            Class: Medium, Front: 3D8, Side: 2D8, Rear: 2D6, Deck: 1D6}
    upgrades: [Hardened, Detonation Field (2)]
    items:
      - {name: Heavy laser, stats: {AP: 4, AT: 2, Gun: L, Type: LWS}}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
