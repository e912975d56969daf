format: 1
game: tomorrows-war
name: Arden
about: The book's force for Happy Home. Its vehicles are our reading of a garbled table.
units:
  - name: Cadre 1
    stats: {Figures: 4, TQ: D8, Morale: D12, Confidence: High, Armour: 2D}
    items:
      - Officer
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: LRAC, stats: {AP: 2, AT: 2, Gun: M, TL: 3}, upgrades: [Rocket]}
  - name: Cadre 2
    stats: {Figures: 4, TQ: D8, Morale: D12, Confidence: High, Armour: 2D}
    items:
      - {name: Hecate, stats: {AP: 2, AT: 2, Gun: M}}
  - name: Intel Team
    stats: {Figures: 2, TQ: D8, Morale: D12, Confidence: High, Armour: 2D}
  - name: Guard
    count: 3
    stats: {Figures: 5, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: VAB
    kind: vehicle
    stats: {Figures: 2, TQ: D8, Morale: D12, Confidence: High, Armour: 2D, Class: Light,
            Front: 3D10, Side: 2D10, Rear: 2D8, Deck: 1D8}
    upgrades: [Amphibious]
    items:
      - {name: Plasma cannon, stats: {AP: 4, AT: 3, Gun: L, Type: EWS}}
      - MGs
  - name: VBL
    kind: vehicle
    stats: {Figures: 2, TQ: D8, Morale: D12, Confidence: High, Armour: 2D, Class: Soft-skin,
            Front: 2D6, Side: 2D6, Rear: 2D6}
    upgrades: [Up-Armoured Soft Skin, Remote Control]
    items:
      - {name: HMG, stats: {AP: 4, AT: 1, Gun: L}, upgrades: [Machine Gun]}
