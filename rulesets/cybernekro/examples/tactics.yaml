examples:
  opponent_takes_a_terminal:
    name: The opponent's cleverest model goes to a terminal and works it
    teams: &crews
      - units: [Ash, Al]
      - units: [{name: Bo, items: [Rifle]}, {name: Cy, stats: {I: 2}, items: [Sword]}]
    opponent: hard
    terrain: []
    given:
      - &calm
        # Black is to act, with no hazard, cards or AP. Everyone is in a corner.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: black, active: none}
          - {each: unit in characters, set: {unit.ap: 0}}
          - {move: red.hand, to: red_deck}
          - {move: black.hand, to: black_deck}
          - {put: ash, at: "table_spot(1, 1)"}
          - {put: al, at: "table_spot(29, 1)"}
          - {put: bo, at: "table_spot(1, 29)"}
          - {put: cy, at: "table_spot(29, 29)"}
      - set: {cy.ap: 2}
      - {put: cy, at: "table_spot(22.5, 28)"}
    play: [next, 15]
    expect: black.terminals == [named('SE')]

  opponent_finishes_the_fallen:
    name: The opponent shoots a prone enemy before a standing one
    teams: *crews
    opponent: hard
    terrain: []
    given:
      - *calm
      - set: {bo.ap: 1, al.prone: 1}
      - {put: ash, at: "table_spot(1, 24)"}
      - {put: al, at: "table_spot(6, 29)"}
    play: [next, 2]
    expect: "'Bo shoots Al' in log"

  opponent_spares_its_ally:
    name: The opponent does not shoot into an ally's melee
    teams: *crews
    opponent: hard
    terrain: []
    given:
      - *calm
      - set: {bo.ap: 1}
      - {put: ash, at: "table_spot(1, 24)"}
      - {put: cy, at: "table_spot(2.1, 24)"}
    play: [next]
    expect: "not bo.ap and 'shoots' not in log"

  opponent_climbs:
    name: A brawler climbs to an enemy on the lip of a platform
    teams: &brawler
      - units: [Ash, Al]
      - units: [{name: Bo, items: [Sword]}, {name: Cy, stats: {I: 2}}]
    opponent: hard
    terrain: [{kind: platform, at: [10, 24], size: [5, 4]}]
    given:
      - *calm
      - set: {bo.ap: 1}
      - {put: ash, at: "table_spot(10.2, 26)"}
      - {put: bo, at: "table_spot(9.2, 26)"}
    play: [next]
    expect: bo.engaged == [ash]

  opponent_cheats_death:
    name: The opponent plays a Queen for its own model, and the player is not offered its hand
    teams: *brawler
    opponent: hard
    given:
      - *calm
      - {move: "first(black_deck where rank == 'Q')", to: black.hand}
      - run: take_out(bo)
    expect: not bo.out and not black.hand and 'Queen' not in offers

  opponent_orders_a_move:
    name: With no map, the opponent says who moves, how far and toward what
    teams: *crews
    opponent: hard
    given: [*calm, set: {cy.ap: 1}]
    play: [next]
    expect: "'Cy moves 6\" toward the nearest of Centre' in reminders"

  opponent_keeps_its_sorcerer_back:
    name: A sorcerer with no gun comes only as near as its sorcery needs
    mission: stop-the-ritual
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Sorcerer, Nightmares], items: [Knife]}, Cy]
    opponent: hard
    terrain: []
    given:
      - *calm
      - set: {bo.ap: 3, defender: red}
      - {put: ash, at: "table_spot(1, 14)"}
    play: [next, 2]
    expect: "'Bo casts Nightmares on Ash' in log and table_range(bo, ash) > 6"

  opponent_pushes_clear:
    name: A shooter with only fists pushes its attacker away
    teams: *crews
    opponent: hard
    terrain: []
    given:
      - *calm
      - set: {bo.ap: 2}
      - {put: ash, at: "table_spot(2.1, 29)"}
    play: [next]
    expect: "'Bo pushes Ash' in question"

  opponent_steps_back:
    name: A shooter that is too weak to push leaves the melee
    teams:
      - units: [{name: Ash, stats: {S: 2}}, Al]
      - units: [{name: Bo, items: [Rifle]}, {name: Cy, stats: {I: 2}}]
    opponent: hard
    given:
      - *calm
      - set: {bo.ap: 2}
      - run: engage(bo, ash)
    play: [next, none]
    expect: "'Bo moves 6\" straight away from Ash' in reminders"

  opponent_avoids_a_guarded_terminal:
    name: A shooter does not walk into melee to reach a terminal
    teams: *crews
    opponent: hard
    terrain: []
    given:
      - *calm
      - set: {bo.ap: 1}
      - {put: ash, at: "table_spot(7.5, 23.6)"}
      - {put: bo, at: "table_spot(7.5, 28)"}
    play: [next]
    expect: not bo.engaged and not table_within(bo, 1, named('SW'))

  opponent_skips_a_pointless_move:
    name: The opponent does not move with its last AP of the game
    teams: *crews
    opponent: hard
    given: [*calm, set: {cy.ap: 1, round: 6}]
    play: [next]
    expect: "'Cy moves' not in log"
