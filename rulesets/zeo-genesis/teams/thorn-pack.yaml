format: 1
game: zeo-genesis
name: Thorn Pack
about: >-
  A Pact force of our own, of three fast, light suits that fight up close. The weapons are the
  book's. The stats, the choice of skills, and the points of all but the weapons are made up.
design: 100
units:
  - name: Briar
    kind: Zeoform
    stats:
      {speed: 8, target: 6+, armor: 5, melee: 4, defenses: 3, activations: 2, impetus: 1,
       cohesion: 3, points: 34}
    upgrades: [Leader, Melee Specialist]
    items: [Light RIP Gun, Kulaq Claw]
  - name: Nettle
    kind: Zeoform
    stats: &runner
      {speed: 8, target: 6+, armor: 4, melee: 3, defenses: 2, activations: 2, impetus: 0,
       cohesion: 2, points: 27}
    upgrades: [Agile]
    items: [Light RIP Gun, Rakke Fusion Razor]
  - name: Burr
    kind: Zeoform
    stats: *runner
    upgrades: [Agile]
    items: [Meson Beamer, Rakke Claw]
