format: 1
game: zero-dark
name: Nightjar
about: One of each way to bend the odds, for a quiet raid. Our own team, not the book's.
design: 4/16/4
units:
  - name: Rook
    stats: {M: 4, F: 4, A: 3, D: 4}
    upgrades: [leader, medium armour, lethal]
  - name: Wren
    stats: {M: 3, F: 4, A: 4, D: 4}
    upgrades: [sapper, {name: zipper, called: Midge}, sentry gun, smoke grenades]
  - name: Moss
    stats: {M: 3, F: 3, A: 5, D: 4}
    upgrades: [ewop, firewall]
  - name: Vesper
    stats: {M: 5, F: 3, A: 3, D: 4}
    upgrades: [spook, stealthy, starlight visor]
