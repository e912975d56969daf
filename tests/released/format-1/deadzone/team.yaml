format: 1
game: deadzone
name: Ash Lance
about: Five armoured troopers. The Enforcer is the free rules' one profile; the rest are ours.
design: '100'
units:
- name: Captain
  kind: model
  stats: {SP: 1-2, RA: 4+, FI: 4+, SV: 4+, AR: 1, HP: 3, SZ: 1, Pts: 28pts, VP: 3, Recon: 4+, Order: One
      Pinned friend stands up for free (P)}
  upgrades: [Leader, Tactician (1), Combat Team Training]
  items:
  - name: Rifle
    kind: weapon
    stats: {Range: R6}
    upgrades: [Rapid Fire]
  - name: Sabre
    kind: weapon
    stats: {Range: CC, AP: AP1}
- name: Enforcer
  kind: model
  stats: {SP: 1-2, RA: 5+, FI: 4+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 14pts, VP: 1}
  upgrades: [Troop, Jump Pack]
  items:
  - name: Pistol
    kind: weapon
    stats: {Range: R3}
  - name: Wristblade
    kind: weapon
    stats: {Range: CC, AP: AP1}
- name: Trooper
  kind: model
  stats: {SP: 1-2, RA: 4+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 14pts, Kit: 2, VP: 1}
  upgrades: [Troop, Frag Grenade]
  items:
  - name: Rifle
    kind: weapon
    stats: {Range: R6}
    upgrades: [Rapid Fire]
- name: Marksman
  kind: model
  stats: {SP: 1-2, RA: 4+, FI: 6+, SV: 5+, AR: 1, HP: 2, SZ: 1, Pts: 22pts, VP: 2}
  upgrades: [Specialist, Scout]
  items:
  - name: Long Rifle
    kind: weapon
    stats: {Range: R10, AP: AP1}
    upgrades: [Sniper Scope]
- name: Surgeon
  kind: model
  stats: {SP: 1-2, RA: 5+, FI: 5+, SV: 4+, AR: 1, HP: 2, SZ: 1, Pts: 20pts, VP: 2}
  upgrades: [Specialist, Medic]
  items:
  - name: Pistol
    kind: weapon
    stats: {Range: R3}
