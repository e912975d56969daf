format: 1
game: deadzone
name: Sump Rats
about: Scavengers with a flamer and a brute. Every profile is our own, not the book's.
design: 100
units:
  - name: Chief
    stats:
      {SP: 1-2, RA: 4+, FI: 4+, SV: 4+, AR: 0, HP: 3, SZ: 1, Pts: 25, VP: 3, Recon: 5+,
       Order: One friend moves a cube for free}
    upgrades: [Leader, Tactician (1), Energy Shield (2), Under Control]
    items:
      - {name: Carbine, stats: {Range: R5}, upgrades: [Rapid Fire, Weight of Fire (1)]}
  - name: Scav
    count: 2
    stats: {SP: 2-3, RA: 5+, FI: 5+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 11, Kit: 1, VP: 1}
    upgrades: [Troop, Horde, Smoke Grenade]
    items:
      - {name: Scrap Gun, stats: {Range: R4}, upgrades: [Rapid Fire]}
  - name: Torch
    stats: {SP: 1-2, RA: 4+, FI: 6+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 19, VP: 2}
    upgrades: [Specialist, BOOM! (3)]
    items:
      - {name: Flamer, stats: {Range: R3}, upgrades: [It Burns!]}
  - name: Brute
    stats: {SP: 1-3, RA: "-", FI: 4+, SV: 4+, AR: 1, HP: 4, SZ: 3, Base: 40mm, Pts: 32, VP: 3}
    upgrades: [Support, Beast, Rampage, Tough]
    items:
      - {name: Claws, stats: {Range: CC, AP: AP2}, upgrades: [Frenzy (1), Knockback]}
