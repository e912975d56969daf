# The map's pieces. Their sizes and the styles are ours.

# Troops in a building or a wood see out, and are seen, through 3" of it.
terrain:
  built:
    cover: 1
    tags: cover
    profiles: |
      id         | name       | look  | height | see_through | cost | length | width  | page
      building   | Building   | solid | 3      | 3           | 2    | [4, 6] | [4, 5] | 89
      bunker     | Bunker     | solid | 1.5    | 3           | 2    | 4      | 4      | 89
      earthworks | Earthworks | low   | 0.5    |             |      | [4, 6] | 2      | 57
      wall       | Wall       | low   | 0.8    |             |      | [4, 7] | 1      | 57
  natural:
    shape: round
    profiles: |
      id       | name        | look   | height | see_through | cost | length  | width  | page
      woods    | Woods       | trees  | 4      | 3           |      | [6, 9]  | [5, 7] | 93
      thicket  | Dense woods | trees  | 4      | 1           | 2    | [4, 7]  | [4, 5] | 93
      hill     | Hill        | high   | 2      | 2           |      | [7, 10] | [5, 7] | 93
      boulders | Boulders    | rough  | 0.8    |             | 2    | [3, 6]  | [3, 4] | 95
      water    | Stream      | water  |        |             | 2    | [8, 14] | 2      | 92
      dust     | Deep dust   | hazard |        |             |      | [4, 7]  | [3, 5] | 233
  woods: {cover: 1, tags: cover}
  thicket: {cover: 1, tags: [cover, woods]}
  hill: {raised: true}
  boulders: {cover: 1, tags: cover}
  water: {shape: box}

styles:
  Farmland:
    pieces: {building: 4, woods: 4, hill: 1, wall: 8, water: 1, earthworks: 1}
  Town:
    pieces: {building: 12, wall: 8, boulders: 2}
  Forest:
    pieces: {woods: 7, thicket: 4, hill: 2, boulders: 4}
  Front line:
    pieces: {hill: 4, woods: 5, bunker: 2, earthworks: 5, boulders: 4, building: 2}
  Moonscape:
    pieces: {building: 2, boulders: 4, dust: 3, hill: 1, wall: 2}
