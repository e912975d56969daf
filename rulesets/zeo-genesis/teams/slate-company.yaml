format: 1
game: zeo-genesis
name: Slate Company
about: >-
  A GuardCorps force of our own. The Stormers' stats and the weapons are the book's. The Supports,
  the choice of skills, and the points of all but the weapons are made up.
design: 100
units:
  - name: Basalt
    kind: Stormer Experienced Pilot
    stats: {points: 35}
    upgrades: [Leader, Ablative Armor]
    items: [TAR-29d Gulo Assault Rifle, Krait V-Blade]
  - name: Flint
    kind: Stormer Rookie Pilot
    stats: {points: 26}
    items: [TCL-3 'Boomer' Combat Launcher, Tk-3 Okhara IM-Shield]
  - name: Sergeant
    kind: Support
    stats: {defenses: 1, impetus: 1, cohesion: 2, points: 10}
    upgrades: [Team Leader]
    items: [SAR-79 Rifle, Vibro blade]
  - name: Trooper
    kind: Support
    stats: {points: 6}
    upgrades: [Team Player, Ranker]
    items: [SAC-53 Carbine, GPG Grenade]
  - kind: Data Relay
    stats: {points: 5}
