format: 1
game: zeo-genesis
name: Granite Battery
about: >-
  A GuardCorps force of our own, of one slow, heavy suit and a screen of marksmen. The weapons are
  the book's. The stats, the choice of skills, and the points of all but the weapons are made up.
design: 100
units:
  - name: Tor
    kind: Zeoform
    stats:
      {speed: 5, target: 4+, armor: 7, melee: 2, defenses: 4, activations: 3, impetus: 2,
       cohesion: 4, points: 48}
    upgrades: [Leader, Gunner, Multi-target]
    items: [HAC-20 Auto Cannon, WS-16 'Druk' Howitzer]
  - name: Longshot
    kind: Support
    stats: {activations: 2, points: 12}
    upgrades: [Sniper]
    items: [SAZ-19 Heavy Rifle]
  - name: Eyes
    kind: Support
    stats: {points: 8}
    upgrades: [Spotter, Infiltrator]
    items: [SAR-79 Rifle]
  - name: Patch
    kind: Support
    stats: {defenses: 1, points: 9}
    upgrades: [Medic]
    items: [SAC-53 Carbine]
