format: 1
game: tomorrows-war
name: DPRG Spearhead
about: The book's force for Vallin Farm. Deck armour is ours.
units:
  - name: Team 1A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - TAC
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 1B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 2A
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 2B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 3A
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: Team 3B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items:
      - {name: Advanced SAW, stats: {AP: 1, TL: 3}}
      - {name: Launcher, stats: {AP: 2, AT: 2, Gun: L, TL: 3}, upgrades: [Rocket]}
  - name: APC
    kind: vehicle
    count: 3
    stats: {Figures: 2, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Class: Medium,
            Front: 2D8, Side: 1D8, Rear: 1D8}
    upgrades: [Detonation Field (2)]
    items:
      - {name: Autocannon, stats: {AP: 4, AT: 3, Gun: M}}
  - name: MBT
    kind: vehicle
    count: 3
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 2D, Class: Heavy,
            Front: 4D12, Side: 3D12, Rear: 3D8, Deck: 2D8}
    upgrades: [APD (2)]
    items:
      - {name: 120mm gun, stats: {AP: 4, AT: 6, Gun: H, TL: 3}}
      - {name: MGs, stats: {AP: 4}, upgrades: [Machine Gun]}
  - {kind: command, stats: {Grid: 2}}
