format: 1
game: tomorrows-war
name: DPRG Search Party
about: The book's force for Happy Home. Its vehicles are our reading of a garbled table.
units:
  - name: Team 1A
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - Officer
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 1B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 2A
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 2B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 3A
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Team 3B
    stats: {Figures: 4, TQ: D8, Morale: D10, Armour: 1D}
    items:
      - SAW
      - {name: RPG, stats: {AP: 2, AT: 2, Gun: L}, upgrades: [Rocket]}
  - name: Dragon
    kind: vehicle
    count: 3
    stats: {Figures: 3, TQ: D8, Morale: D10, Armour: 1D, Class: Light, Front: 3D8, Side: 2D8,
            Rear: 2D6, Deck: 1D6}
    upgrades: [Amphibious, Detonation Field (2)]
    items:
      - {name: Fusion gun, stats: {AP: 3, AT: 3, Gun: L, Type: EWS, TL: 3}}
