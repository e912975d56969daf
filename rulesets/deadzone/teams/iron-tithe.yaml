format: 1
game: deadzone
name: Iron Tithe
about: A slow gun line with a mortar and a walker. Every profile is our own, not the book's.
design: 100
units:
  - name: Assessor
    stats:
      {SP: 1-2, RA: 4+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 23, VP: 3, Recon: 5+,
       Order: "One Pinned friend stands up for free (P)"}
    upgrades: [Leader, Tactician (1), Engineer]
    items:
      - {name: Rivet Gun, stats: {Range: R5, AP: AP1}}
  - name: Bailiff
    count: 2
    stats: {SP: 1-2, RA: 5+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 13, VP: 1}
    upgrades: [Troop, Headstrong]
    items:
      - {name: Slug Rifle, stats: {Range: R6}, upgrades: [Rapid Fire]}
  - name: Mortar
    stats: {SP: 1-2, RA: 5+, FI: 6+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 17, VP: 2}
    upgrades: [Specialist]
    items:
      - {name: Mortar Tube, stats: {Range: R8}, upgrades: [Indirect (Frag(3))]}
  - name: Collector
    stats: {SP: 1-2, RA: 4+, FI: 5+, SV: 5+, AR: 2, HP: 3, SZ: 3, Base: 40mm, Pts: 34, VP: 3}
    upgrades: [Support, Walker, Remote]
    items:
      - {name: Autocannon, stats: {Range: R7, AP: AP1}, upgrades: [Weight of Fire (1)]}
