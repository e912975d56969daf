# On the map alone. Ann and Bob start where `given` stands them, and cubes count from 1.

examples:
  a_wall_hides:
    name: A wall blocks sight, so there is nobody to shoot
    page: 12
    terrain: [&wall {kind: solid_wall, at: [1, 3.9], size: [4, 0.2]}]
    teams: &pair
      - units:
          - name: Ann
            stats: {HP: 9}
            items:
              - {name: Rifle, stats: {Range: R4}}
      - units: [&bob {name: Bob, stats: {HP: 9}}]
    given: &apart
      - expire: round
      - remove: item_tokens
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')"}
      - {put: ann, at: "cube_at(3, 3)"}
      - {put: bob, at: "cube_at(3, 5)"}
    play: [refuse do shoot Ann]
    expect: not ann.main_gun.in_reach

  a_clear_shot:
    name: A target in the open gives 2 more dice
    page: 21
    terrain: &open [{kind: crates, at: [7, 1], size: [1, 1]}]
    teams: *pair
    given: *apart
    play: [do shoot Ann, 5 5 1 1 1, 1 1 1]
    expect: bob.damage == 2

  a_barricade_covers:
    name: A barricade denies the Clear Shot
    page: 21
    terrain: [{kind: barricade, at: [1, 3.9], size: [4, 0.2]}]
    teams: *pair
    given: *apart
    play: [do shoot Ann, 5 1 1, 1 1 1]
    expect: bob.damage == 1

  a_roof_is_high_ground:
    name: A shot from a roof gains a die
    page: 21
    terrain: [{kind: block, at: [2, 2], size: [1, 1]}]
    teams: *pair
    given: *apart
    play: [do shoot Ann, 5 1 1 1 1 1, 1 1 1]
    expect: bob.damage == 1

  a_move_is_limited:
    name: An Advance goes no farther than the first Speed value
    page: 17
    terrain: *open
    teams: *pair
    given: *apart
    play: [do advance Ann, refuse 4.5 2.5, 3.5 1.5]
    expect: ann.square == [3.5, 1.5] and actions_used == 1

  moving_in_starts_a_fight:
    name: A move that ends in an enemy's cube is an Assault
    page: 22
    terrain: *open
    teams: *pair
    given: *apart
    play: [do sprint Ann, 2.5 4.5, "", 5 1 1 1, 1 1 1]
    expect: bob.damage == 1 and ann.adversaries == [bob]

  an_assault_needs_reach:
    name: An enemy beyond a Sprint cannot be assaulted
    page: 22
    terrain: *open
    teams: [{units: [{name: Ann, stats: {SP: 1-1}}]}, {units: [*bob]}]
    given: *apart
    play: [refuse do assault Ann]

  objectives_are_counted:
    name: The map scores an objective that one team holds alone
    page: 14
    terrain: *open
    teams: *pair
    given: *apart
    play: [do advance Ann, 3.5 3.5, next, do advance Bob, 1.5 4.5, next]
    expect: red.vp == 2 and blue.vp == 1

  a_grenade_scatters:
    name: A grenade that misses hits whoever is in the cube that it scatters to
    page: 27
    terrain: *open
    teams: &grenadier [{units: [{name: Ann, upgrades: [Stun Grenade]}]}, {units: [*bob]}]
    given: *apart
    play: [do shoot Ann, 2.5 3.5, 1 1 1, "6"]
    expect: bob.activated

  thrown_into_a_wall:
    name: A model that Frag throws at a wall stays in its cube, and the wall attacks it
    page: 26
    terrain: [*wall]
    teams: &fragger [{units: [{name: Ann, upgrades: [Frag Grenade]}]}, {units: [*bob]}]
    given: *apart
    play: [do shoot Ann, 2.5 4.5, 5 1 1, 1 1 1, "2", 5 5 1, 1 1 1]
    expect: bob.square == [2.5, 4.5] and bob.damage == 2 and bob.pinned

  thrown_off_a_tower:
    name: A model that is thrown off a tower falls two cubes
    page: 26
    terrain: [{kind: tower, at: [2, 4], size: [1, 1]}]
    teams: *fragger
    given: *apart
    play: [do shoot Ann, 2.5 4.5, 5 1 1, 1 1 1, "4", 5 1 1, 1 1 1]
    expect: bob.square == [3.5, 4.5] and bob.damage == 1

  smoke_blocks_sight_on_the_map:
    name: Smoke in a cube between two models hides them from each other
    page: 39
    terrain: *open
    teams: [{units: [{name: Ann, upgrades: [Smoke Grenade]}]}, {units: [*bob]}]
    given: *apart
    play: [do shoot Ann, 2.5 3.5, 5 1 1]
    expect: not table_in_sight(bob, ann)

  a_trap_goes_off:
    name: A trap goes off under an enemy whose move ends on it
    page: Keywords
    terrain: *open
    teams: [{units: [{name: Ann, upgrades: [Trip Mine]}]}, {units: [*bob]}]
    given: *apart
    play: [do shoot Ann, 3.5 4.5, 5 1 1, do advance Bob, 3.5 4.5, 1 1 1, "4"]
    expect: not traps and bob.pinned

  loot_goes_to_the_cache:
    name: An item is picked up in its cube, and scores only at the cache
    page: Scour
    mission: scour
    terrain: *open
    teams: *pair
    given:
      - expire: round
      - remove: item_tokens
      - set: {turn: red, red.advance_dice: 1, bag: "item_types where it.id == 'ammo'"}
      - let: {ann: "named('Ann')"}
      - {put: red.cache_cube, at: "cube_at(4, 2)"}
      - {put: ann, at: "cube_at(2, 2)"}
      - run: lay_token(cube_at(3, 2))
    play:
      - do advance Ann
      - 2.5 1.5
      - do pick_up Ann
      - refuse do cache_item Ann
      - do free_advance Ann
      - 3.5 1.5
      - do cache_item Ann
    expect: red.vp == 2 and not item_tokens
