# Each scenario's table, for the map and for the opponent's orders. Sizes and named edges are the
# book's. Its maps are not used, so every other position is ours. North is the top.
#   blue, red   where each deploys, as left, top, right and bottom. Units take the zones in turn.
#   from        those zones in words
#   arrives     where reserves come on, if not in the first zone
#   exits       the edge that a side leaves by, if not any
#   leaves      which of Blue's units are there to get away: all, or suits
#   clear       where no terrain is dealt
#   landmarks   each has a `role` (see landmarks.yaml), the `side` that wants it, the line that it
#               `scores`, and the line that the enemy scores by taking it as `prey`

data:
  layouts:
    encounter:
      size: [48, 36]
      blue: &south_edge [[0, 30, 48, 36]]
      red: &north_edge [[0, 0, 48, 6]]
      from: &facing_edges {blue: within 6" of the south edge, red: within 6" of the north edge}
      landmarks:
        - &major {name: Blue's major objective, mark: B, at: [24, 10], side: blue,
                  role: objective, scores: Major objective}
        - {name: Blue's west objective, mark: b, at: [8, 15], side: blue,
           role: objective, scores: Minor objective}
        - {name: Blue's east objective, mark: b, at: [40, 15], side: blue,
           role: objective, scores: Minor objective}
        - {name: Red's major objective, mark: R, at: [24, 26], side: red,
           role: objective, scores: Major objective}
        - {name: Red's west objective, mark: r, at: [8, 21], side: red,
           role: objective, scores: Minor objective}
        - {name: Red's east objective, mark: r, at: [40, 21], side: red,
           role: objective, scores: Minor objective}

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
        - {name: Colonists 1, mark: C1, at: [26, 12], side: blue, role: escort, heads: 5,
           saved: [Colonists saved], prey: Colonists killed}
        - {name: Colonists 2, mark: C2, at: [24, 24], side: blue, role: escort, heads: 5,
           saved: [Colonists saved], prey: Colonists killed}
        - {name: Colonists 3, mark: C3, at: [26, 36], side: blue, role: escort, heads: 5,
           saved: [Colonists saved], prey: Colonists killed}
        - {name: Colonists 4, mark: C4, at: [34, 6], side: blue, role: escort, heads: 5,
           saved: [Colonists saved], prey: Colonists killed}
        - {name: Colonists 5, mark: C5, at: [32, 28], side: blue, role: escort, heads: 5,
           saved: [Colonists saved], prey: Colonists killed}
        - {name: Colonists 6, mark: C6, at: [34, 42], side: blue, role: escort, heads: 5,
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
        - {name: House 1, mark: H1, at: [28, 16], side: blue, role: search,
           scores: &searched Building searched by the Intel Team}
        - {name: House 2, mark: H2, at: [36, 14], side: blue, role: search, scores: *searched}
        - {name: House 3, mark: H3, at: [44, 17], side: blue, role: search, scores: *searched}
        - {name: House 4, mark: H4, at: [40, 33], side: blue, role: search, scores: *searched}
        - {name: House 5, mark: H5, at: [30, 32], side: blue, role: search, scores: *searched}
        - {name: Survivor 1, mark: S1, at: [48, 12], side: blue, role: escort, heads: 1,
           saved: [Survivor escorted off], prey: Survivor killed or taken}
        - {name: Survivor 2, mark: S2, at: [52, 26], side: blue, role: escort, heads: 1,
           saved: [Survivor escorted off], prey: Survivor killed or taken}
        - {name: Survivor 3, mark: S3, at: [46, 38], side: blue, role: escort, heads: 1,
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

  # As shares of the table's width and depth.
  hot_spot_places: [[0.1, 0.2], [0.5, 0.08], [0.9, 0.2], [0.12, 0.6], [0.88, 0.6]]
