# No step here shows or hints at a card in a hand, except to an owner who asks. So each card is
# offered whenever it could be held, whether or not it is.

decks:
  red_deck:
    name: Red Fate deck
    about: The hearts, the diamonds and one Joker, for the first crew.
    page: 27
    suits: [diamonds, hearts]
    jokers: 1
    discard: red_discards
  black_deck:
    name: Black Fate deck
    about: The clubs, the spades and one Joker, for the second crew.
    page: 27
    suits: [clubs, spades]
    jokers: 1
    discard: black_discards

piles:
  red_discards: {name: Red discards}
  black_discards: {name: Black discards}
  hand: {name: Fate hand, for: side, hidden: true}
  helping: {name: Face down to add, for: side, hidden: true}
  hindering: {name: Face down to subtract, for: side, hidden: true}

variables:
  ace_played: {name: The next test passes (Ace), default: false}

terms:
  deck_of: {params: side, is: red_deck if side == red else black_deck}
  discards_of: {params: side, is: red_discards if side == red else black_discards}
  holders: [s for s in teams if s.hand]
  headcount: {params: side, is: "count([c for c in characters if c.side == side])"}
  # With real cards the app only counts each hand, so any card not yet seen may be in it.
  playable:
    params: side
    is: sort(sort(side.hand + (deck_of(side) if real_cards else []), 'suit'), 'number')
  may_hold:
    params: rank
    is: >-
      [s for s in holders
      if count([c for c in discards_of(s) if c.rank == rank]) < (2 if rank else 1)]
  face_down: [c for s in teams for c in s.helping + s.hindering]

actions:
  fate:
    name: Fate cards
    about: >-
      Look at your hand, and play an Ace or a number on the next test, or a King to react. Jacks,
      Queens and Jokers are offered when their moment comes.
    page: 27
    key: c
    anytime: true
    when: [phase != 'over', holders]
    steps:
      - choose: side
        ask: Whose hand? The other player looks away.
        from: teams
        where: option.hand
        none: Nobody's
        else: {end: }
      - choose: card
        ask: Fate cards of {side}
        from: playable(side)
        label: "{option.id if real_cards else option}"
        note: "Next test: Ace passes, 2-10 add or subtract. King: react. The rest are offered."
        none: Put them away
        default: [none]
        needs:
          - that: card.rank not in ['J', 'Q', '']
            else: That card is offered when its moment comes.
          - that: card.rank != 'K' or (playing and any(c.alert for c in crew(side)))
            else: None of your models can react now.
        else: {end: }
      - if: card.rank == 'A'
        then: [{run: "play_card(side, card)"}, {set: {ace_played: true}, when: play_card}]
      - {run: "play_king(side, card)", when: card.rank == 'K'}
      - {run: "lay_card(side, card)", when: card.number <= 10}

procedures:
  draw_cards:
    name: Fate cards
    about: >-
      A crew starts with 3 + its best Intellect. Down to two models it draws one each round, and
      down to one it draws two.
    page: 27
    params: [side, cards]
    steps:
      - let: {before: count(side.hand)}
      - times: cards
        repeat:
          - {move: red_discards, to: red_deck, shuffle: true, when: not red_deck}
          - {move: black_discards, to: black_deck, shuffle: true, when: not black_deck}
          - {move: first(deck_of(side)), to: side.hand}
      - say: "{side} draws {plural(count(side.hand) - before, 'Fate card')}."

  # With real cards, the card named takes the place of one that stood in for it.
  produce:
    params: [side, card]
    steps:
      - {end: , when: card in side.hand}
      - {move: first(side.hand), to: red_deck, when: side == red}
      - {move: first(side.hand), to: black_deck, when: side == black}
      - {move: card, to: side.hand}

  discard:
    params: [side, cards]
    steps:
      - {move: cards, to: red_discards, when: side == red}
      - {move: cards, to: black_discards, when: side == black}

  # Plays a card face up. Gives whether it takes effect.
  play_card:
    params: [side, card]
    steps:
      - run: produce(side, card)
      - {run: discard(side), with: {cards: card}}
      - {say: "{side} plays {card}.", tone: card}
      - run: offer_joker(side)
      - end: not offer_joker

  # Plays a card of some rank for whichever side claims to have one.
  claim:
    params: [rank, claimants]
    defaults: {likely: none}
    steps:
      - {choose: side, ask: "Who plays it?", from: claimants, default: likely}
      - choose: card
        ask: Which one?
        label: "{option.id}"
        from: "[c for c in playable(side) if c.rank == rank][:2 if real_cards else 1]"
        else: [{say: "{side} has no such card.", tone: dim}, {end: false}]
      - run: play_card(side, card)
      - end: play_card

  lay_card:
    name: Numbered cards
    about: Laid face down before a test, then added to it or taken from it.
    page: 27
    params: [side, card]
    steps:
      - choose: sign
        ask: On the next test, {card} counts as
        options:
          plus: {name: "{card.number} more", key: "+"}
          minus: {name: "{card.number} less", key: "-"}
      - run: produce(side, card)
      - {say: "{side} lays a card face down for the next test.", tone: card}
      - run: offer_joker(side)
      - if: offer_joker
        then: [{run: discard(side), with: {cards: card}}, {end: }]
      - {move: card, to: side.helping, when: sign == 'plus'}
      - {move: card, to: side.hindering, when: sign == 'minus'}

  # Gives the test as the waiting cards leave it.
  reveal_cards:
    page: 27
    params: [actor, throw]
    steps:
      - let:
          shift: sum(c.number * (1 if c in red.helping + black.helping else -1) for c in face_down)
          turned_up: text(face_down)
      - each: side
        in: teams
        where: side.helping or side.hindering
        steps: {run: discard(side), with: {cards: side.helping + side.hindering}}
      - if: ace_played
        then:
          - set: {ace_played: false}
          - {say: The Ace passes the test., tone: card}
          - end: "{'passed': true, 'critical': false, 'fumble': false}"
      - {end: throw, when: not turned_up or not throw.dice}
      - run: reroll(actor, throw)
        with:
          faces: throw.faces
          more: shift
          why: "' in the end, with ' + turned_up + ' as ' + signed(shift)"
      - end: reroll

  offer_jack:
    name: Jack
    about: After a test, makes a plain success a Critical or a plain failure a Fumble.
    page: 27
    params: [actor, throw]
    steps:
      - offer: Jack
        key: J
        when: may_hold('J') and not throw.critical and not throw.fumble
        wait: card_stops
        steps:
          - run: claim
            with:
              rank: "'J'"
              claimants: may_hold('J')
              likely: actor.side if throw.passed else rival(actor.side)
          - {end: , when: not claim}
          - say: It is a {'Critical' if throw.passed else 'Fumble'}.
          - end: >-
              {'passed': throw.passed, 'critical': throw.passed, 'fumble': not throw.passed,
              'total': throw.total}

  play_king:
    name: King
    about: After an enemy's action, any of your models in its sight reacts, with no test.
    page: 27
    params: [side, card]
    steps:
      - {choose: actor, ask: "Who reacts?", from: crew(side), where: option.alert}
      - run: play_card(side, card)
      - {end: , when: not play_card}
      - set: {may_react: "[]"}
      - {run: grant_reaction(actor), with: {actions: 1}}

  # Gives whether the card that `side` has just played is countered.
  offer_joker:
    name: Joker
    about: Counters a card that the other player has just played. Both are discarded.
    page: 27
    params: side
    steps:
      - offer: "{rival(side)}: Joker"
        key: X
        when: rival(side) in may_hold('')
        wait: true
        steps:
          - {run: claim, with: {rank: "''", claimants: "[rival(side)]"}}
          - end: claim

rules:
  queen:
    name: Queen
    about: A model with fewer than 6 Wounds gains one in place of going out of action.
    page: 27
    triggers:
      - before: take_out
        when: unit.on_table and unit.wounded < 6 and may_hold('Q')
        steps:
          - offer: Queen to save {unit}
            key: Q
            wait: true
            steps:
              - {run: claim, with: {rank: "'Q'", claimants: "may_hold('Q')", likely: unit.side}}
              - {set: {spared: true, unit.wounded: unit.wounded + 1}, when: claim}
