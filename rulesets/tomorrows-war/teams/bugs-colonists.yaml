format: 1
game: tomorrows-war
name: Colonists and Legion
about: The book's force for Bugs in the Reactor. Squad leaders go with the A teams.
units:
  - name: Patrol A
    stats: {Figures: 4, TQ: D6, Morale: D8, Armour: 1D}
  - name: Patrol B
    stats: {Figures: 4, TQ: D6, Morale: D8, Armour: 1D}
  - name: Tractor
    kind: vehicle
    stats: {Figures: 3, TQ: D6, Morale: D8, Armour: 1D, Class: Light, Front: 1D8, Side: 1D8,
            Rear: 1D8}
    upgrades: [Fire Or Move, Technical, SMGs]
    items:
      - {name: Gauss LMG, stats: {AP: 4, Type: GWS}, upgrades: [Machine Gun]}
  - name: Legion 1A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
  - name: Legion 1B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
  - name: Legion 2A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
  - name: Legion 2B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
  - name: Legion 3A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
  - name: Legion 3B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 1D}
    items:
      - SAW
      - {name: Launcher, stats: {AP: 2}, upgrades: [Rocket]}
