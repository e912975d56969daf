examples:
  map_set_up:
    name: The terminals and both crews are placed
    page: 29
    terrain: []
    expect:
      - table_at(named('Centre'))[:2] == [15, 15] and table_at(named('SE'))[:2] == [22.5, 22.5]
      - all(abs(table_at(unit)[1] - 15) >= 10.5 for unit in characters)

  map_wall:
    name: Nobody shoots through a wall, or fights out of reach
    page: 21
    teams: &armed
      - units: [{name: Ash, items: [Rifle, Sword]}, {name: Al, items: [Rifle]}]
      - units: [Bo, Cy]
    terrain: [{kind: high_wall, at: [3, 13], size: [24, 1]}]
    given:
      - &calm
        # Red is to act, with no hazard. Ash is 9" north of Bo, and the others are in far corners.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: red}
          - {each: unit in characters, set: {unit.ap: 3}}
          - {move: red.hand, to: red_deck}
          - {move: black.hand, to: black_deck}
          - {put: ash, at: "table_spot(10, 10)"}
          - {put: bo, at: "table_spot(10, 20)"}
          - {put: al, at: "table_spot(1, 1)"}
          - {put: cy, at: "table_spot(29, 29)"}
    play: [refuse do shoot Ash, refuse do fight Ash, refuse do push Ash, refuse do interact Ash]
    expect: ash.ap == 3

  map_cover:
    name: Crates give cover
    page: 21
    teams: *armed
    terrain: &crates [{kind: crates, at: [8, 18], size: [4, 1]}]
    given: *calm
    play: [do shoot Ash, 14]
    expect: "'[14] -4 = 10' in log"

  map_prone:
    name: A prone model behind an obstacle is hidden
    page: 3
    teams: *armed
    terrain: *crates
    given: [*calm, set: {bo.prone: 1}]
    play: [refuse do shoot Ash]

  map_bodies:
    name: Another model gives cover
    page: 21
    teams: *armed
    terrain: []
    given: [*calm, {put: al, at: "table_spot(10, 15)"}]
    expect: has_cover(ash, bo) and not has_cover(al, bo)

  map_darkness:
    name: Darkness ends sight at 6", unless the target is lit
    page: 36
    teams: *armed
    terrain: []
    given: [*calm, set: {hazard: "'darkness'", cy.lantern: 1}]
    expect: not table_in_sight(ash, bo) and table_in_sight(ash, cy)

  map_reaction:
    name: Only a model whose nearest enemy in sight has moved may react
    page: 17
    teams: *armed
    terrain: []
    given: *calm
    play: [do move Al, 2 2, expect: not watchers, next, next, do move Ash, refuse 10 17, 10 14]
    expect: table_at(ash)[:2] == [10, 14] and bo in may_react

  map_terminal:
    name: A terminal is worked from within 1"
    page: 29
    teams: *armed
    terrain: []
    given: *calm
    play: [do move Ash, 9 8.5, do interact Ash, 15]
    expect: red.terminals == [named('NW')]

  map_contact:
    name: Models in contact are in melee
    page: 21
    teams: *armed
    terrain: []
    given: [*calm, {put: bo, at: "table_spot(10, 11.2)"}]
    play: [refuse do shoot Ash]
    expect: ash.engaged == [bo]

  map_surrounded:
    name: A miss is re-rolled if an ally threatens the far side
    page: 24
    teams: *armed
    terrain: []
    given: [*calm, {put: al, at: "table_spot(10, 26)"}]
    play: [do shoot Ash, 5, 6]
    expect: "'Ash re-rolls' in log"

  map_obstacle:
    name: A model pushed into a wall drops prone
    page: 21
    teams: *armed
    terrain: [{kind: high_wall, at: [6, 12], size: [8, 1]}]
    given: [*calm, {put: bo, at: "table_spot(10, 11.4)"}]
    play: [do push Ash, 6, 1]
    expect: bo.prone

  map_ledge:
    name: A model pushed off a platform falls
    page: 23
    teams: *armed
    terrain: [{kind: platform, at: [8, 8], size: [4, 3.5]}]
    given: [*calm, {put: bo, at: "table_spot(10, 11.1)"}]
    play: [do push Ash, 6, 1, 1]
    expect: bo.prone and level_of(bo) == 0 and 'Damage to Bo' in log

  map_gas:
    name: A cloud blocks sight
    page: 11
    teams: *armed
    terrain: []
    given: [*calm, set: {ash.gas_grenade: 1}]
    play: [do use Ash, refuse 10 18, 10 14, refuse do shoot Ash]
    expect: not table_in_sight(ash, bo)

  map_leaving:
    name: A model may leave only from an edge
    page: 19
    teams: *armed
    terrain: []
    given: *calm
    play: [do move Al, expect: "'Leave' not in offers", 0.5 1, do move Al, take B]
    expect: al.gone

  map_npc:
    name: An NPC advances on the nearest enemy in sight with no question
    page: 37
    teams: *armed
    terrain: []
    given:
      - *calm
      - {each: unit in characters, set: {unit.ap: 0}}
      - run: summon('tomb_bot', '', at=table_spot(25, 10))
    play: [next]
    expect: table_range(first(npcs), ash) == 2 and phase == between

  opponent_asks:
    name: With no map, the opponent asks who could react, and then tries at once
    page: 17
    teams: *armed
    opponent: hard
    given: *calm
    play: [do move Ash, expect: "'nearest enemy in sight' in question", Bo]
    expect: "'Bo sees a chance' in log"

  opponent_hand:
    name: The opponent's hand cannot be looked at, and its face-down card is not named
    page: 27
    teams: *armed
    opponent: hard
    given:
      - *calm
      - set: {round: 5}
      - {move: "first(black_deck where number == 10)", to: black.hand}
    play: [refuse do fate, do interact Ash, Centre]
    expect: count(black.hindering) == 1 and 'face down' in log and '10' not in log

  map_reality_warp:
    name: Reality Warp swaps two models' places
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Reality Warp]}, Al]
      - units: [Bo, Cy]
    terrain: []
    given: [*calm, set: {cy.out: 1}, {put: bo, at: "table_spot(10, 14)"}]
    play: [do cast Ash, 15]
    expect: table_at(bo)[:2] == [1, 1] and table_at(al)[:2] == [10, 14]

  map_kinesis:
    name: Kinesis leaves a weapon on the ground
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis]}, Al]
      - units: [{name: Bo, items: [Rifle]}, Cy]
    terrain: []
    given: [*calm, {put: bo, at: "table_spot(10, 14)"}]
    play: [do cast Ash, Bo, 15, Rifle, 2, 14 14]
    expect: table_at(first(on_the_ground))[:2] == [12, 14]

  map_prescience:
    name: Prescience makes a shot miss by stepping out of sight
    page: 15
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Sorcerer, Prescience]}, Cy]
    terrain: [{kind: high_wall, at: [10.6, 18], size: [6, 1]}]
    given: *calm
    play: [do shoot Ash, take P, 15, 12 20, ""]
    expect: "'The attack misses.' in log"

  map_corpses:
    name: A move that starts near corpses raises them where they lie
    page: Exploration
    mission: exploration
    teams: *armed
    terrain: []
    given: *calm
    play: [do move Ash, 6 10, do interact Ash, 1, do move Ash, 12 10, 4, 1, 1]
    expect: count(corpses) == 2 and table_within(table_spot(5, 10), 1, npcs)

  map_prisoner_home:
    name: The map knows the prisoner's home edge
    page: Prisoner
    mission: prisoner
    teams: *armed
    terrain: []
    given:
      - *calm
      - run: free_captive
      - set: {turn: hostage.side, hostage.ap: 1, hostage.name: "'Lost'"}
      - {put: hostage, at: "table_spot(15, 30)"}
    play: [do move Lost, take B]
    expect: winner == hostage.side
