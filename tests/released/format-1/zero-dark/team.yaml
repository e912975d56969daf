format: 1
game: zero-dark
name: First Light
about: Four heroes with no upgrades, for learning the game. Our own team, not the book's.
design: 4/0/0
units:
- name: Rook
  kind: hero
  stats: {M: 4, F: 4, A: 3, D: 4}
- name: Wren
  kind: hero
  stats: {M: 3, F: 5, A: 3, D: 4}
- name: Moss
  kind: hero
  stats: {M: 3, F: 3, A: 5, D: 4}
- name: Vesper
  kind: hero
  stats: {M: 5, F: 3, A: 3, D: 4}
