format: 1
game: tomorrows-war
name: DPRG Tiger Force
about: The book's force for Tigers by the Tail. Its vehicles are our reading of a garbled table.
units:
  - name: Chonma-Ho
    kind: vehicle
    count: 5
    stats: {Figures: 3, TQ: D8, Morale: D10, Confidence: High, Armour: 1D, TL: 1, Class: Heavy,
            Front: 3D10, Side: 2D10, Rear: 1D8, Deck: 1D6}
    upgrades: [APD (1)]
    items:
      - {name: 100mm gun, stats: {AP: 4, AT: 4, Gun: H, Type: ABW, TL: 2}}
      - MGs
