format: 1
game: tomorrows-war
name: DPRG Patrol
about: The book's force for Bonaventure Crossing.
units:
  - name: Team 2A
    stats: {Figures: 5, TQ: D8, Morale: D8, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 2B
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 2C
    stats: {Figures: 4, TQ: D8, Morale: D8, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Type 88
    kind: vehicle
    stats: {Figures: 3, TQ: D8, Morale: D8, Armour: 2D, Weapon_TL: 3, Sensor_TL: 1,
            Class: Medium, Front: 3D10, Side: 2D10, Rear: 2D8, Deck: 1D6}
    upgrades: [Amphibious, Detonation Field (2)]
    items:
      - {name: Fusion gun, stats: {AP: 4, AT: 2, Gun: L, Type: EWS}}
