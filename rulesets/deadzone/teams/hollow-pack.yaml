format: 1
game: deadzone
name: Hollow Pack
about: Fast hunters with claws and hardly a gun. Every profile is our own, not the book's.
design: 100
units:
  - name: Matriarch
    stats:
      {SP: 2-3, RA: "-", FI: 4+, SV: 4+, AR: 1, HP: 3, SZ: 2, Pts: 32, VP: 3, Recon: 4+,
       Order: One friend moves a cube for free}
    upgrades: [Leader, Tactician (1), Tenacious]
    items:
      - {name: Talons, stats: {Range: CC, AP: AP1}, upgrades: [Frenzy (1)]}
  - name: Stalker
    count: 2
    stats: {SP: 2-3, RA: "-", FI: 4+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 14, VP: 1}
    upgrades: [Troop, Stealthy, Horde]
    items:
      - {name: Hooks, stats: {Range: CC, AP: AP1}}
  - name: Whelp
    count: 2
    stats: {SP: 2-3, RA: "-", FI: 5+, SV: 6+, AR: 0, HP: 2, SZ: 1, Pts: 9, VP: 1}
    upgrades: [Troop, Horde, Evade]
  - name: Spitter
    stats: {SP: 1-2, RA: 4+, FI: 6+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 21, VP: 2}
    upgrades: [Specialist, Ink Sac]
    items:
      - {name: Bile, stats: {Range: R4}, upgrades: [Toxic (1)]}
