format: 1
game: tomorrows-war
name: Brazilian Home Defence
about: The book's force for Red Ridge. Squad leaders go with the A teams.
units:
  - name: Team 1A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Team 1B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Team 2A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Team 2B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Team 3A
    stats: {Figures: 5, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Team 3B
    stats: {Figures: 4, TQ: D8, Morale: D10, Confidence: High, Armour: 2D}
    items: [SAW, Grenade launcher]
  - name: Armoured car
    kind: vehicle
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 1D, Armour_TL: 3,
            Class: Medium, Front: 3D10, Side: 2D10, Rear: 2D8, Deck: 1D6}
    upgrades: [Lifesaver, Safe Haven, SMGs]
    items:
      - {name: Rotary laser, stats: {AP: 4, AT: 2, Gun: L, Type: LWS}}
      - {name: Gauss LMG, stats: {AP: 4, Type: GWS}, upgrades: [Machine Gun]}
