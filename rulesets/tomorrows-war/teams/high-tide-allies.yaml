format: 1
game: tomorrows-war
name: USMC and Arden
about: The book's force for The High Tide. Its vehicles are our reading of a garbled table.
units:
  - name: Perkins
    kind: vehicle
    count: 4
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 3, Class: Heavy, Front: 4D12,
            Side: 3D12, Rear: 3D10, Deck: 2D8}
    upgrades: [Safe Haven, Detonation Field (3), Stealthy, Advanced Sensors,
               Energy Resistant Armour]
    items:
      - {name: Fusion gun, stats: {AP: 6, AT: 5, Gun: H, Type: EWS}}
      - {name: Gauss HMG, stats: {AP: 4, AT: 2, Gun: L, Type: ABW}, upgrades: [Machine Gun]}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
  - name: Gunslinger
    kind: vehicle
    count: 4
    stats: {Figures: 1, TQ: D8, Morale: D10, Armour: 2D, Sensor_TL: 3, Class: Light, Front: 3D8,
            Side: 3D8, Rear: 3D8, Deck: 2D6}
    upgrades: [Walker, Hardened, Lifesaver, Detonation Field (3)]
    items:
      - {name: Laser cannon, stats: {AP: 3, AT: 4, Gun: M, Type: LWS}}
      - {name: GPMG, stats: {AP: 4}, upgrades: [Machine Gun]}
  - name: Destrier
    kind: vehicle
    count: 4
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 3, Sensor_TL: 2, Class: Heavy,
            Front: 5D12, Side: 4D12, Rear: 4D10, Deck: 3D8}
    upgrades: [Allied, Energy Resistant Armour, Safe Haven, Lifesaver, Advanced Sensors,
               Stealthy, Detonation Field (3), Back-Up AI, APD (3)]
    items:
      - {name: Fusion gun, stats: {AP: 6, AT: 7, Gun: H, Type: EWS}}
      - {name: Gauss HMG, stats: {AP: 4, AT: 2, Gun: L}, upgrades: [Machine Gun]}
      - {name: MGs, stats: {AP: 6}, upgrades: [Machine Gun]}
  - {kind: command, stats: {Grid: 3}}
