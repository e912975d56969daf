defaults:
  actions: {group: Set-up, rare: true}

# The kinds are the book's open, dense and impenetrable terrain. Their sizes are ours.
terrain:
  blocking:
    cover: 1
    see_through: 0
    tags: [shelter, solid]
    profiles: |
      id        | name      | look  | height | length | width  | impassable | raised
      building  | Building  | solid | 5      | [3, 6] | [3, 4] | true       |
      platform  | Platform  | high  | 3      | [4, 5] | [3, 4] |            | true
      high_wall | High wall | wall  | 3      | [4, 6] | 1      | true       |
  obscuring:
    cover: 1
    profiles: |
      id        |name        | look  |height| length | width  | shape |see_through| tags
      barricade |Barricade   | low   | 1    | [3, 5] | 1      |       |           | [shelter]
      thin_woods|Thin woods  | trees | 4    | [4, 6] | [4, 5] | round |           | [shelter]
      jungle    |Thick jungle| trees | 4    | [4, 6] | [4, 5] | round | 3         | [shelter, dense]
      wreckage  |Wreckage    | rough | 1    | [3, 4] | [2, 3] |       |           | [shelter, dense]

styles:
  Outpost:
    pieces: {building: 4, platform: 2, high_wall: 2, barricade: 6}
  refinery:
    name: Wrecked refinery
    pieces: {building: 2, platform: 3, high_wall: 3, wreckage: 3, barricade: 3}
  frontier:
    name: Jungle frontier
    pieces: {building: 2, platform: 2, jungle: 3, thin_woods: 3, barricade: 3}

actions:
  terrain_points (p.95):
    name: Share terrain points
    about: Split the points for placing terrain in turns, with a roll-off for any left over.
    steps:
      - let:
          total: terrain_budget[table_width - 2][table_depth - 2]
          takers: teams
      - say: >-
          {table_width * table_depth} squares and {total} terrain points:
          {floor(total / count(teams))} each.
      - times: total % count(teams)
        repeat:
          - run: roll_off(takers)
          - set: {takers: "takers - [roll_off]"}
          - say: "{roll_off} gets a spare point."

  pick_map (p.96):
    name: Roll for a map
    about: A d6 picks one of the book's six layouts.
    table: map_layout

  terrain_class (p.94):
    name: Class a terrain piece
    about: Its size class says how many a point buys, and how far from a table edge they must be.
    when: not refereed
    steps:
      - ask: Measure the piece
        fields:
          widest: {number: Widest, fact: other, min: 1, default: 4}
          narrowest: {number: Narrowest, fact: other, min: 1, default: 4}
          height: {number: Height, fact: other, default: 3}
      - let:
          footprint: count([1, 2, 4, 6, 11] where widest > it)
          thin: count([2, 4] where narrowest * it <= widest)
          tall: count([1, 5, 8] where height > it) - 1
          grade: 5 if widest > 12 or height > 12 else clamp(footprint - thin + tall, 0, 5)
          cost:
            text:
              grade == 5: one piece for 2 points
              else: "{5 - grade} for a point"
      - say: 'Class {grade}: {cost}, at least {grade}" from any table edge.'

data:
  # By width and depth, from 2 to 6 feet.
  terrain_budget:
    - [3, 4, 5, 6, 8]
    - [4, 6, 8, 10, 12]
    - [5, 8, 12, 14, 16]
    - [6, 10, 14, 16, 20]
    - [8, 12, 16, 20, 24]

tables:
  map_layout:
    name: Map layout
    about: The book does not number its maps, so these are in the order printed.
    page: 98
    roll: d6
    rows:
      1: Crossroads
      2: Outpost
      3: Minehead
      4: Perimeter
      5: Power Plant
      6: Landing Ground
