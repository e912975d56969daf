examples:
  jinxed_fumble:
    name: A Jinxed 2 is a Fumble, whatever a card adds
    page: 7
    teams:
      - units: [{name: Ash, stats: {A: 3}, upgrades: [Jinxed]}, Al]
      - units: [Bo, Cy]
    given:
      - &calm
        # Red is to act, with no hazard. Everyone has all the AP they can hold.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: red}
          - {each: unit, in: characters, steps: {set: {unit.sapped: 0, unit.ap: unit.most_ap}}}
    play: [do fate, 1, 10H, "+", do fight Ash, Bo, 2]
    expect:
      - "'[2] +13 = 15 → Fumble' in log"
      - ash.prone

  hands:
    name: A hand is 3 + the best Intellect, and one more when down to two models
    page: 27
    teams:
      - units: [{name: Ash, stats: {I: 2}}, Al]
      - units: [Bo, Cy]
    given: *calm
    expect:
      - count(red.hand) == 6 and all(c.red or c.joker for c in red.hand)
      - count(black.hand) == 4 and not any(c.red for c in black.hand)

  face_down:
    name: Numbers stay secret until the die is rolled, and both sides count
    page: 27
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do fate
      - 1
      - 3H
      - "+"
      - do fate
      - 2
      - 7S
      - "-"
      - do jump Ash
      - expect: "'3♥' not in log and '7♠' not in log"
      - 14
      - 0
    expect:
      - "'[14] -4 = 10 → failure' in log"
      - count(red_discards) == 1 and count(black_discards) == 1

  ace:
    name: An Ace passes with no roll
    page: 27
    teams: *plain
    given: *calm
    play: [do fate, 1, AH, do interact Ash, Centre]
    expect: count(red.terminals) == 1 and not ace_played and count(red.hand) == 3

  joker:
    name: A Joker counters a card, and both are discarded
    page: 27
    teams: *plain
    given: *calm
    play: [do fate, 1, AH, take X]
    expect: not ace_played and count(red_discards) == 1 and count(black_discards) == 1

  jack:
    name: A Jack makes a failure a Fumble
    page: 27
    teams: *plain
    given: *calm
    play: [do fight Ash, Bo, 5, take J, 2, JS]
    expect: ash.prone

  queen:
    name: A Queen trades going out of action for a Wound
    page: 27
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 2, 5 5, waived, take Q, 2, QS]
    expect: not bo.out and bo.wounded == 2 and bo.prone

  king:
    name: A King is a reaction with no test
    page: 27
    teams: *plain
    given: *calm
    play: [do move Ash, do fate, 2, KS, Cy, do move Cy]
    expect: cy.ap == 2 and active == ash

  no_bluffing:
    name: A card that is not in the hand cannot be played
    page: 27
    options: {real_cards: false}
    teams: *plain
    given:
      - *calm
      - {move: "[c for c in black.hand if c.rank == 'J']", to: black_deck}
    play: [do fight Ash, Bo, 5, take J, 2]
    expect: not ash.prone and 'no such card' in log

  reshuffle:
    name: An empty deck is remade from its discards
    page: 27
    teams: *plain
    given:
      - *calm
      - {move: red_deck, to: red_discards}
      - {run: draw_cards, with: {side: red, cards: 2}}
    expect: count(red.hand) == 6 and count(red_deck) == 21 and not red_discards

  card_on_tough_it_out:
    name: A number that saves a Tough it Out leaves a Serious Injury, and no Dread
    page: 27
    teams: *plain
    given: *calm
    play: [do fate, 2, 9S, "+", do hurt Bo, h, 2, 5 5, "", 2]
    expect: bo.prone and not bo.out and not bo.dread and '[2] +9 = 11 → success' in log

  king_is_the_reaction:
    name: After a King's reaction, no other model reacts to the same move
    page: 17
    teams: *plain
    given: *calm
    play: [do move Ash, do fate, 2, KS, Cy, do move Cy, refuse do react]
    expect: not watchers

  king_needs_an_enemy_action:
    name: A King is refused until an enemy has just acted
    page: 27
    teams: *plain
    given: *calm
    play:
      - do fate
      - 2
      - refuse KS
      - ""
      - do move Ash
      - do fate
      - 1
      - refuse KH
      - ""
    expect: not granted and not red_discards and not black_discards

  king_after_the_activation:
    name: A King can answer the last action of an activation that has just ended
    page: 27
    teams: *plain
    given: *calm
    play: [do move Ash, next, do fate, 2, KS, Cy]
    expect: cy.reacting

  king_after_a_pass:
    name: A King is too late once a crew has passed
    page: 27
    teams: *plain
    given: *calm
    play: [do move Ash, next, next, do fate, 2, refuse KS]
    expect: not granted

  king_answers_a_reaction:
    name: A King can answer an enemy's reaction, and what it grants provokes nothing
    page: 27
    teams: *plain
    given: *calm
    play: [do move Ash, do react, Bo, 11, do move Bo, do fate, 1, KH, Ash, do move Ash]
    expect: ash.ap == 1 and not watchers

  queen_and_organs:
    name: Extra organs can cancel the Wound that a Queen gives
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Explode Head]}]
      - units: [{name: Bo, upgrades: [Extra organs]}]
    given: *calm
    play: [do cast Ash, "", 11, 6, 1, take Q, 2, QS, "", 11]
    expect: not bo.out and not bo.wounded and bo.organs_used

  queen_for_a_one_shotter:
    name: A One-shotter that a Queen saves keeps the Wound
    page: 27
    teams:
      - units: [Ash]
      - units: [{name: Bo, upgrades: [One-shotter]}]
    given:
      - *calm
      - set: {bo.prone: 1}
    play: [do hurt Bo, h, 1, 3, waived, take Q, 2, QS]
    expect: not bo.out and bo.wounded == 1

  no_queen_at_five_wounds:
    name: A Critical Injury gives the sixth Wound first, so a Queen is too late
    page: 23
    teams: *plain
    given:
      - *calm
      - set: {bo.wounded: 5}
    play: [do hurt Bo, h, 1, 4, waived]
    expect: bo.out and 'Queen' not in offers
