# The book leaves the terrain to the players, so these pieces and styles are ours.

defaults:
  terrain: {tags: scenery}

terrain:
  barriers:
    cover: 1
    see_through: 0
    profiles: |
      id        | name      | page | look  | shape  | height | length | width  | impassable | raised
      building  | Building  | 29   | solid | box    | 5      | [4, 6] | [3, 4] | true       |
      high_wall | High wall | 31   | wall  | box    | 3      | [4, 7] | 1      | true       |
      ruin      | Ruin      | 31   | wall  | corner | 3      | [4, 5] | [3, 4] | true       |
      platform  | Platform  | 19   | high  | box    | 3      | [3, 5] | [3, 4] |            | true
      crates    | Crates    | 31   | low   | box    | 0.9    | [2, 4] | 1      |            |
  building: {about: "Blocks sight, and cannot be entered or climbed."}
  high_wall: {about: "Blocks sight, and cannot be climbed."}
  ruin: {about: "The corner of a fallen building. It blocks sight, and cannot be climbed."}
  platform: {about: It is 3" high and can be climbed. A push over its edge is a fall.}
  crates: {about: "Low enough to cross freely. They give cover, and hide a prone model."}

  difficult:
    page: 19
    cost: 1.5
    profiles: |
      id       | name     | look  | shape | height | length | width  | cover | see_through | tags
      rubble   | Rubble   | rough | box   | 0.5    | [3, 5] | [2, 4] | 1     |             |
      thicket  | Thicket  | trees | round | 3      | [4, 5] | [3, 5] | 1     | 2           |
      shallows | Shallows | water | round |        |        |        |       |             | []
  rubble: {about: Difficult terrain that gives cover.}
  thicket: {about: Difficult terrain that gives cover. Sight reaches 2" into it.}
  shallows: {about: Difficult terrain.}

styles:
  Dead city:
    about: Streets between buildings and ruins, with rubble to crouch in.
    pieces: {building: 2, ruin: 3, platform: 2, rubble: 4, crates: 7}
  Catacombs:
    about: Long walls, short sight lines and a few raised tombs.
    pieces: {high_wall: 7, ruin: 2, platform: 2, rubble: 2, crates: 6}
  Overgrown works:
    about: Gantries and thickets around flooded ground.
    pieces: {platform: 3, thicket: 4, high_wall: 2, shallows: 2, crates: 8}
