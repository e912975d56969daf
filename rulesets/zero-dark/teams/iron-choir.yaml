format: 1
game: zero-dark
name: Iron Choir
about: Armour, explosives and a robot, with little time on the clock. Our own team, not the book's.
design: 4/16/4
units:
  - name: Anvil
    stats: {M: 3, F: 5, A: 3, D: 4}
    upgrades: [{name: heavy armour, AV: 5}, exoskeleton, explosive]
  - name: Cinder
    stats: {M: 4, F: 4, A: 2, D: 5}
    upgrades: [spray, combat shield, fragmenting grenades, courageous]
  - name: Stitch
    stats: {M: 4, F: 3, A: 4, D: 4}
    upgrades: [doc, light armour, {name: cp dog, called: Biscuit}, heatlight visor]
  - name: Tenor
    stats: {M: 4, F: 6, A: 2, D: 3}
    upgrades: [{name: robot, program: assault}, medium armour, starlight visor, starlight visor]
