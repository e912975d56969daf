# Each scenario's table, for the map and for the opponent's orders. Sizes and named edges are the
# book's. Its maps are not used, so every other position is ours. North is the top.
#   blue, red   where each deploys, as left, top, right and bottom. Units take the zones in turn.
#   from        those zones in words
#   arrives     where reserves come on, if not in the first zone
#   exits       the edge that a side leaves by, if not any
#   leaves      which of Blue's units are there to get away: all, or suits
#   clear       where no terrain is dealt
#   landmarks   each has the `side` that wants it, a `role` (see landmarks.yaml) unless it is a
#               plain objective, the line that it `scores`, and the line that the enemy scores by
#               taking it as `prey`. It stands `at` one place, or is numbered at several `places`.

data:
  layouts:
    encounter:
      size: [48, 36]
      blue: &south_edge [[0, 30, 48, 36]]
      red: &north_edge [[0, 0, 48, 6]]
      from: &facing_edges {blue: within 6" of the south edge, red: within 6" of the north edge}
      landmarks:
        - &major {name: major objective, at: [24, 10], side: blue, scores: Major objective}
        - {name: west objective, at: [8, 15], side: blue, scores: Minor objective}
        - {name: east objective, at: [40, 15], side: blue, scores: Minor objective}
        - {name: major objective, at: [24, 26], side: red, scores: Major objective}
        - {name: west objective, at: [8, 21], side: red, scores: Minor objective}
        - {name: east objective, at: [40, 21], side: red, scores: Minor objective}

    insurgency:
      size: [48, 36]
      style: town
      blue: *south_edge
      red: [[4, 4, 44, 14]]
      from: {blue: within 6" of the south edge, red: 9" from the north edge}
      landmarks: [*major]

    campaign:
      size: [48, 36]
      blue: *south_edge
      red: *north_edge
      from: *facing_edges
      landmarks:
        - {name: The north-west objective, mark: NW, at: [14, 10], role: quarter, half: red}
        - {name: The north-east objective, mark: NE, at: [34, 10], role: quarter, half: red}
        - {name: The south-west objective, mark: SW, at: [14, 26], role: quarter, half: blue}
        - {name: The south-east objective, mark: SE, at: [34, 26], role: quarter, half: blue}

    lost-and-found:
      size: [36, 36]
      style: farmland
      blue: [[0, 32, 36, 36]]
      red: [[2, 8, 10, 16], [26, 8, 34, 16], [9, 2, 17, 8], [19, 2, 27, 8]]
      from: {blue: on the south edge, red: in an arc 10" north of the pilot}
      exits: {blue: south}
      landmarks:
        - {name: The pilot, mark: P, at: [18, 15], side: blue, role: escort, heads: 1,
           scores: Pilot reached, saved: [Pilot out early, Pilot out]}

    tigers-by-the-tail:
      size: [48, 48]
      style: forest
      blue: [[0, 21, 18, 27]]
      red: [[24, 42, 48, 48]]
      from: {blue: on the road's western end, red: on the south edge}
      exits: {blue: east}
      leaves: all
      clear: [[0, 22, 48, 26]]

    vallin-farm:
      size: [48, 48]
      style: farmland
      blue: [[0, 0, 48, 6]]
      red: [[12, 24, 36, 34]]
      from: {blue: on the north edge, red: in the village}
      arrives: {red: [40, 40, 48, 48]}
      exits: {blue: south}
      leaves: all
      clear: [[22, 0, 26, 48]]

    bugs-in-the-reactor:
      size: [72, 48]
      style: town
      blue: [[36, 8, 48, 40]]
      red: [[6, 6, 16, 42]]
      from: {blue: in the settlement, red: round the reactor}
      exits: {blue: east}
      leaves: all
      landmarks:
        - {name: Colonists, mark: C, side: blue, role: escort, heads: 5,
           places: [[26, 12], [24, 24], [26, 36], [34, 6], [32, 28], [34, 42]],
           saved: [Colonists saved], prey: Colonists killed}

    bonaventure-crossing:
      size: [24, 24]
      style: town
      blue: [[5, 18, 19, 24]]
      red: [[0, 0, 24, 5]]
      from: {blue: on the south road, red: north of the crossroads}
      clear: [[10, 0, 14, 24], [0, 10, 24, 14]]
      landmarks:
        - {name: The wreck, mark: W, at: [12, 12], role: wreck}
        - {name: The collection point, mark: CCP, at: [8, 20], side: blue, role: aid post,
           scores: Wounded at the collection point}
        - {name: The strongpoint, mark: X, at: [16, 20], side: blue, role: goal}

    happy-home:
      size: [72, 48]
      style: farmland
      blue: [[26, 20, 44, 28]]
      red: [[66, 4, 72, 44]]
      from: {blue: outdoors in the village, red: on the east edge}
      landmarks:
        - {name: House, mark: H, side: blue, role: search,
           places: [[28, 16], [36, 14], [44, 17], [40, 33], [30, 32]],
           scores: Building searched by the Intel Team}
        - {name: Survivor, mark: S, side: blue, role: escort, heads: 1,
           places: [[48, 12], [52, 26], [46, 38]],
           saved: [Survivor escorted off], prey: Survivor killed or taken}

    red-ridge:
      size: [48, 48]
      style: forest
      blue: [[18, 20, 30, 28]]
      red: [&west [0, 12, 4, 36], *west, &south [12, 44, 36, 48], *south,
            &east [44, 12, 48, 36], *east, [12, 0, 36, 4]]
      from:
        blue: on the ridge
        red: within 4" of an edge, two teams each to the west, south and east, and the rest north

    big-suck:
      size: [24, 24]
      style: moonscape
      blue: [[0, 20, 24, 24]]
      red: [[0, 0, 24, 7]]
      from: {blue: on the south edge, red: round the generator}
      clear: [[10, 0, 14, 24]]
      landmarks: [{name: The generator, mark: G, at: [12, 3], side: blue, role: goal}]

    high-tide:
      size: [72, 48]
      style: front_line
      blue: [[0, 0, 72, 6]]
      red: [[0, 38, 72, 48]]
      from: {blue: on the north edge, red: within 10" of the south edge}

    red-star:
      size: [36, 36]
      style: town
      blue: [[2, 16, 34, 22]]
      red: [[0, 33, 36, 36]]
      from: {blue: across the middle of the table, red: on the south edge}
      exits: {blue: north}
      leaves: suits

  hot_spot_plan: {name: Hot spot, mark: h, role: hot spot}
  # As shares of the table's width and depth.
  hot_spot_places: [[0.1, 0.2], [0.5, 0.08], [0.9, 0.2], [0.12, 0.6], [0.88, 0.6]]
