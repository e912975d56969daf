format: 1
game: deadzone
name: Ash Lance
about: Five armoured troopers. The Enforcer is the free rules' one profile; the rest are ours.
design: 100
units:
  - name: Captain
    stats:
      {SP: 1-2, RA: 4+, FI: 4+, SV: 4+, AR: 1, HP: 3, SZ: 1, Pts: 28, VP: 3, Recon: 4+,
       Order: "One Pinned friend stands up for free (P)"}
    upgrades: [Leader, Tactician (1), Combat Team Training]
    items:
      - {name: Rifle, stats: {Range: R6}, upgrades: [Rapid Fire]}
      - {name: Sabre, stats: {Range: CC, AP: AP1}}
  - name: Enforcer
    stats: {SP: 1-2, RA: 5+, FI: 4+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 14, VP: 1}
    upgrades: [Troop, Jump Pack]
    items:
      - {name: Pistol, stats: {Range: R3}}
      - {name: Wristblade, stats: {Range: CC, AP: AP1}}
  - name: Trooper
    stats: {SP: 1-2, RA: 4+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 14, Kit: 2, VP: 1}
    upgrades: [Troop, Frag Grenade]
    items:
      - {name: Rifle, stats: {Range: R6}, upgrades: [Rapid Fire]}
  - name: Marksman
    stats: {SP: 1-2, RA: 4+, FI: 6+, SV: 5+, AR: 1, HP: 2, SZ: 1, Pts: 22, VP: 2}
    upgrades: [Specialist, Scout]
    items:
      - {name: Long Rifle, stats: {Range: R10, AP: AP1}, upgrades: [Sniper Scope]}
  - name: Surgeon
    stats: {SP: 1-2, RA: 5+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 20, VP: 2}
    upgrades: [Specialist, Medic]
    items:
      - {name: Pistol, stats: {Range: R3}}
