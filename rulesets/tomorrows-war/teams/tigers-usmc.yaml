format: 1
game: tomorrows-war
name: USMC Strike Team
about: The book's force for Tigers by the Tail. Its vehicles are our reading of a garbled table.
units:
  - name: Perkins
    kind: vehicle
    count: 2
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 2D, TL: 3, Class: Heavy, Front: 4D12,
            Side: 3D12, Rear: 3D10, Deck: 2D8}
    upgrades: [Safe Haven, Detonation Field (3), Stealthy, Advanced Sensors,
               Energy Resistant Armour]
    items:
      - {name: Fusion gun, stats: {AP: 6, AT: 5, Gun: H, Type: EWS}}
      - {name: Gauss HMG, stats: {AP: 4, AT: 2, Gun: L, Type: ABW}, upgrades: [Machine Gun]}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
