format: 1
game: zeo-genesis
name: Ember Salvage
about: >-
  A Pact force of our own. The Amaroq's stats and the weapons are the book's. The Rakke, the
  Supports, the choice of skills, and the points of all but the weapons are made up.
design: 100
units:
  - name: Cinder
    kind: New Amaroq Pilot
    stats: {points: 38}
    upgrades: [Leader, Multi-target]
    items: [Meson Cannon, NanoSwarm, Combat Blade (Amaroq)]
  - name: Spark
    kind: Zeoform
    stats:
      {speed: 8, target: 6+, armor: 4, melee: 2, defenses: 2, activations: 2, impetus: 1,
       cohesion: 3, points: 22}
    upgrades: [Agile]
    items: [Light-Pulsar, Rakke Claw]
  - name: Lookout
    kind: Support
    stats: {points: 7}
    upgrades: [Spotter]
    items: [Pulsar Carbine, Utility Blade]
  - name: Tinker
    kind: Support
    stats: {defenses: 1, points: 8}
    upgrades: [Engineer]
    items: [Mini RIP]
  - kind: Resource Collector
    stats: {points: 5}
