format: 1
game: tomorrows-war
name: DPRG Grav Tanks
about: The book's force for The High Tide. Its vehicles are our reading of a garbled table.
units:
  - name: Sana-Oon
    kind: vehicle
    count: 9
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 1D, Class: Heavy,
            Front: 4D12, Side: 3D12, Rear: 2D10, Deck: 2D8}
    upgrades: [Advanced Sensors, Safe Haven, APD (2), ERA]
    items:
      - {name: Pulse laser, stats: {AP: 4, AT: 5, Gun: H, Type: LWS}}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
  - name: Dear Leader
    kind: vehicle
    count: 3
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 1D, Class: Heavy,
            Front: 5D12, Side: 4D12, Rear: 3D10, Deck: 2D8}
    upgrades: [Advanced Sensors, Safe Haven, APD (2), ERA, Lifesaver, Advanced Conventional Armour]
    items:
      - {name: Railgun, stats: {AP: 4, AT: 5, Gun: H, Type: GWS}}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
  - {kind: command, stats: {Grid: 2}}
