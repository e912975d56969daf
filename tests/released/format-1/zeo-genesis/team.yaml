format: 1
game: zeo-genesis
name: Slate Company
about: A GuardCorps force of our own. The Stormers' stats and the weapons are the book's. The Supports,
  the choice of skills, and the points of all but the weapons are made up.
design: '100'
units:
- name: Basalt
  kind: stormer_experienced
  stats: {points: 35}
  upgrades: [Leader, Ablative Armor]
  items:
  - {kind: gulo}
  - {kind: krait}
- name: Flint
  kind: stormer_rookie
  stats: {points: 26}
  items:
  - {kind: boomer}
  - {kind: okhara}
- name: Sergeant
  kind: support
  stats: {defenses: 1, impetus: 1, cohesion: 2, points: 10}
  upgrades: [Team Leader]
  items:
  - {kind: sar_79}
  - {kind: vibro_blade}
- name: Trooper
  kind: support
  stats: {points: 6}
  upgrades: [Team Player, Ranker]
  items:
  - {kind: carbine}
  - {kind: gpg_grenade}
- kind: data_relay
  stats: {points: 5}
