# The scenery that the map deals, and its styles. These are ours.

terrain:
  scenery:
    cover: 1
    profiles: |
      id         | name      | look  | height | length | width | see_through | raised | tags
      block      | Building  | high  | 1      | [1, 2] | 1     | 0           | true   | raised
      tower      | Tower     | solid | 2      | 1      | 1     | 0           | true   | raised
      gantry     | Walkway   | rough | 1      | [2, 3] | 1     |             | true   | raised
      solid_wall | Wall      | wall  | 1      | [1, 2] | 0     | 0
      barricade  | Barricade | low   | 0.35   | [1, 2] | 0
      crates     | Crates    | low   | 0.35   | 1      | 1

      id        | page          | about
      block     |               | One cube high, with a roof to stand on.
      tower     |               | Two cubes high, so the climb takes two cubes of a move.
      gantry    | Partial Cubes | A half-cube on level 2, which does not block sight.
      barricade | 21            | A low or broken wall, which only denies a Clear Shot.
      crates    | 21            | Deny a Clear Shot at whoever is among or behind them.
  solid_wall:
    about: Stops moves and sight between two cubes.
    page: The Effect of Scenery on Movement
    impassable: true

styles:
  Hab blocks:
    about: Low roofs and short streets.
    pieces: {block: 5, tower: 1, solid_wall: 2, barricade: 4, crates: 3}
  Refinery:
    about: Towers and walkways, with long views from the top.
    pieces: {tower: 3, gantry: 2, block: 2, barricade: 3, crates: 4}
  Ruins:
    about: A maze of walls that suits close combat.
    pieces: {solid_wall: 6, block: 3, barricade: 5, crates: 3}
  Freight yard:
    about: Open lanes between containers, which suit rifles.
    pieces: {block: 4, gantry: 1, barricade: 3, crates: 7}
