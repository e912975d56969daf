# No step here shows or hints at a card in a hand, except to an owner who asks. So each card is
# offered whenever it could be held, whether or not it is.

defaults:
  decks: {page: 27, jokers: 1}
  procedures: {page: 27}

decks:
  red_deck:
    name: Red Fate deck
    about: The hearts, the diamonds and one Joker, for the first crew.
    suits: [diamonds, hearts]
    discard: red_discards
  black_deck:
    name: Black Fate deck
    about: The clubs, the spades and one Joker, for the second crew.
    suits: [clubs, spades]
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
  holders: teams where hand
  card_of(side, rank): first(side.hand where it.rank == rank)
  # A deck has two of each rank, and one Joker, whose rank is ''.
  may_hold(rank): holders where count(it.discards where it.rank == rank) < (2 if rank else 1)
  face_down: red.helping + red.hindering + black.helping + black.hindering
  pips(cards): sum(card.number for card in cards)

derived:
  deck: red_deck if self == red else black_deck
  discards: red_discards if self == red else black_discards
  # With real cards the app only counts each hand, so any card not yet seen may be in it.
  playable: >-
    sort(sort(self.hand + (self.deck if real_cards and not is_app(self) else []), 'suit'),
    'number')
  best_number: last(sort(self.hand where rank not in ['A', 'J', 'Q', 'K', ''], 'number'))
  can_answer: self.alert and (not map_alone or table_in_sight(acted, self))

actions:
  fate (p.27):
    name: Fate cards
    about: Look at your hand, and play an Ace or a number on the next test, or a King to react.
    group: Turn
    key: c
    anytime: true
    when: [phase != over, holders where not is_app(it)]
    steps:
      - choose: side
        ask: Whose hand? The other player looks away.
        by: none
        from: teams
        where: option.hand and not is_app(option)
        none: Nobody's
      - require: side
      - choose: card
        ask: Fate cards of {side}
        by: side
        from: side.playable
        label: "{option.id if real_cards else option}"
        note: "Next test: Ace passes, 2-10 add or subtract. King: react. The rest are offered."
        none: Put them away
        default: [none]
        needs:
          - that: card.rank not in ['J', 'Q', '']
            else: That card is offered when its moment comes.
          - that: card.rank != 'K' or (playing and (side.crew where can_answer))
            else: None of your models can react now.
          - that: card.rank != 'K' or any(model.camp != side for model in acted)
            else: A King is played just after an enemy's action.
      - require: card
      - cases:
          - when: card.rank == 'A'
            run: play_ace(side, card)
          - when: card.rank == 'K'
            run: play_king(side, card)
          - run: lay_card(side, card)

procedures:
  draw_cards(side, cards):
    name: Fate cards
    about: >-
      A crew starts with 3 + its best Intellect. Down to two models it draws one each round, and
      down to one it draws two.
    steps:
      - let: {before: count(side.hand)}
      - times: cards
        repeat:
          - {move: red_discards, to: red_deck, shuffle: true, when: not red_deck}
          - {move: black_discards, to: black_deck, shuffle: true, when: not black_deck}
          - {move: first(side.deck), to: side.hand}
      - say: "{side} draws {plural(count(side.hand) - before, 'Fate card')}."

  # With real cards, the card named takes the place of one that stood in for it.
  produce(side, card):
    - require: card not in side.hand
    - {move: first(side.hand), to: red_deck, when: side == red}
    - {move: first(side.hand), to: black_deck, when: side == black}
    - {move: card, to: side.hand}

  discard(side, cards):
    - {move: cards, to: red_discards, when: side == red}
    - {move: cards, to: black_discards, when: side == black}

  # Plays a card face up. Gives whether it takes effect.
  play_card(side, card):
    - run: produce(side, card)
    - run: discard(side, card)
    - {say: "{side} plays {card}.", tone: card}
    - run: offer_joker(side, shown=card)
    - end: not offer_joker

  play_ace(side, card):
    - run: play_card(side, card)
    - {set: {ace_played: true}, when: play_card}

  # A crew that the app plays has no key to press, so it is offered its cards before the tests that
  # matter. Only it sees these offers, and no question lists its hand. The `stake` runs from 1 to 3.
  tempt_fate(actor, stake):
    - each: side in teams where is_app(it) and not helping and not hindering
      steps:
        - offer: Ace
          when: side == actor.side and card_of(side, 'A') and not ace_played
          key: Y
          by: side
          steps: {run: "play_ace(side, card_of(side, 'A'))"}
        - offer: Number
          when: side.best_number and not ace_played
          key: Z
          by: side
          steps:
            - run: lay_card(side, side.best_number, 'plus' if side == actor.side else 'minus')

  offer_king(actor):
    - each: side in teams where is_app(it) and it != actor.camp
      offer: King
      when: playing and not granted and card_of(side, 'K') and (side.crew where can_answer)
      key: K
      by: side
      steps: {run: "play_king(side, card_of(side, 'K'))"}

  # Plays a card of some rank for whichever side claims to have one.
  claim(rank, claimants, likely, taker):
    - choose: side
      ask: Who plays it?
      by: likely
      # Only at a shared screen can one player speak for the other's hand.
      from:
        cases:
          taker: "[taker]"
          is_app(likely): "[likely]"
          else: claimants where not is_app(it)
      default: likely
    - require: side
    - choose: card
      ask: Which one?
      label: "{option.id}"
      by: side
      from: (side.playable where it.rank == rank)[:2 if real_cards and not is_app(side) else 1]
    - require: card
      else: {say: "{side} has no such card.", tone: dim, seen_by: side}
    - run: play_card(side, card)
    - end: play_card

  lay_card(side, card, sign=none):
    name: Numbered cards
    about: Laid face down before a test, then added to it or taken from it.
    steps:
      - choose: sign
        when: not sign
        ask: On the next test, {card} counts as
        by: side
        options:
          plus: {name: "{card.number} more", key: "+"}
          minus: {name: "{card.number} less", key: "-"}
      - run: produce(side, card)
      - {say: "{side} lays a card face down for the next test.", tone: card}
      - run: offer_joker(side)
      - cases:
          - when: offer_joker
            run: discard(side, card)
          - {when: sign == 'plus', move: card, to: side.helping}
          - {move: card, to: side.hindering}

  # Gives the test as the waiting cards leave it.
  reveal_cards(actor, throw):
    - let:
        shift: pips(red.helping + black.helping) - pips(red.hindering + black.hindering)
        turned_up: text(face_down)
    - each: side in teams where helping or hindering
      run: discard(side, side.helping + side.hindering)
    - if: ace_played
      then:
        - set: {ace_played: false}
        - {say: The Ace passes the test., tone: card}
        - end: "{'passed': true, 'critical': false, 'fumble': false}"
    - {end: throw, when: not turned_up or not throw.dice}
    - run: reroll(actor, throw, faces=throw.faces or [throw.natural], more=shift)
      with:
        why: {text: "in the end, with {turned_up} as {signed(shift)}"}
    - end: reroll

  offer_jack(actor, throw):
    name: Jack
    about: After a test, makes a plain success a Critical or a plain failure a Fumble.
    steps:
      - let:
          gainer: actor.side if throw.passed else actor.side.rival
          # An NPC's test is in neither crew's gift, so either may take the offer.
          is_open: actor.side == wild
      - offer: Jack
        key: J
        by: none if is_open else gainer
        when: may_hold('J') and not throw.critical and not throw.fumble
        wait: card_stops
        steps:
          - run: claim('J', may_hold('J'), none if is_open and is_app(gainer) else gainer, taker)
          - require: claim
          - say: It is a {'Critical' if throw.passed else 'Fumble'}.
          - end: >-
              {'passed': throw.passed, 'critical': throw.passed, 'fumble': not throw.passed,
              'total': throw.total}

  play_king(side, card):
    name: King
    about: After an enemy's action, any of your models in its sight reacts, with no test.
    steps:
      - choose: actor
        ask: Who reacts?
        by: side
        from: side.crew
        where: option.can_answer
      - run: play_card(side, card)
      - require: play_card
      - set: {may_react: [], acted: []}
      - run: grant_reaction(actor, 1)

  # Gives whether the card that `side` has just played is countered.
  offer_joker(side, shown=none):
    name: Joker
    about: Counters a card that the other player has just played. Both are discarded.
    steps:
      - offer: "{side.rival}: Joker"
        key: X
        by: side.rival
        when: side.rival in may_hold('')
        wait: true
        steps:
          - run: claim('', [side.rival], side.rival, taker)
          - end: claim

rules:
  Queen (p.27):
    about: A model with fewer than 6 Wounds gains one in place of going out of action.
    before take_out:
      - offer: Queen to save {unit}
        when: unit.on_table and unit.wounded < 6 and may_hold('Q')
        key: Q
        by: none if unit.side == wild else unit
        wait: true
        steps:
          - run: claim('Q', may_hold('Q'), unit.side, taker)
          - require: claim
          - set: {spared: true}
          # A One-shotter must keep this Wound, or it would go out after all.
          - if: unit.one_shotter
            then: {change: {unit.wounded: 1}}
            else: {run: wound(unit)}
