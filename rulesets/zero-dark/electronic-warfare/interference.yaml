defaults:
  states: {page: 29, for: character, until: mission, tone: good}
  actions: {page: 29, group: EW, like: deep_dive}
  tests: {page: 29, like: acuity_test}

states:
  Interference:
    about: >-
      The EWOp is inside the enemy's net, and can only Conceal, Confound, Duel, Foretell or come
      out. Any other change of state ends it.
    ended: out of interference
    after interference:
      when: not new
      set: {unit.confounding: 0}

  Confounding: At each flip, the EWOp can test to turn more cards and pick the one that counts.

  Concealed:
    about: The character is Stealthy until the EWOp who hid it acts again.
    modifiers:
      - {stats: stealthy, floor: 1}

variables:
  concealing: {for: character, default: none, until: mission}

piles:
  foretold: {name: Cards being foretold}

actions:
  deep_dive:
    like: activation
    when: actor.interference

  Conceal:
    about: Makes another friend Stealthy until this EWOp acts again.
    key: c
    when: friends_of(actor) - [actor]
    steps:
      - {choose: friend, ask: "Conceal whom?", from: "friends_of(actor) - [actor]"}
      - set: {friend.concealed: 1, actor.concealing: friend}

  Confound:
    about: >-
      At each flip but a Joker, tests A against the card's value to turn one or two more and pick
      any, until a test fails or this EWOp acts again.
    key: o
    set: {actor.confounding: 1}

  Duel:
    about: CQB at any distance with an enemy EWOp, with A in place of F in the target number.
    key: q
    when: rival_ewops(actor)
    steps:
      - {choose: foe, ask: "Duel whom?", from: rival_ewops(actor)}
      - require: foe
      - run: trade_blows(actor, foe, guard='A')
      - run: bonus_actions(actor, trade_blows)

  Foretell:
    about: Tests A against 13, looks at one card for each success, and puts them back in any order.
    key: f
    steps:
      - roll: foresight(actor)
      - require: foresight.successes
      - ask: Look at the cards now? Any re-roll comes first
        when: foresight.faces and can_reroll(actor)
      - draw: cards
        from: control
        to: foretold
        count: foresight.successes
        ask: Look at the top {plural(foresight.successes, 'card')}
      - ask: Put them back in what order? The first goes on top
        fields:
          wanted: {order: Cards, from: cards}
      - let: {ordered: wanted if count(cards) > 1 else cards}
      - {move: ordered, to: control}
      - {say: "Next come {join(ordered, ', ')}.", when: not versus}
    last: {move: foretold, to: control}

  surface:
    name: End interference
    about: Spends an action to come out of the enemy's net.
    key: i
    set: {actor.interference: 0}

tests:
  foresight(target=13):
    name: Foretell
    title: "{actor} foretells"
    outcome: "{plural(successes, 'card')}"

  confusion(card):
    name: Confound
    title: "{actor} confounds {card}"
    values:
      target: {card: "min(10, card.number)"}
    outcome: "{'confounded' if successes else 'failed'}"

terms:
  can_reroll(who): leader_allows(who) or (squad where journalist and films(it, who))
  rival_ewops(who):
    sum:
      - standing where ewop_bogey
      - squad where camp != who.camp and (ewop or ai) and on_table and not dead

procedures:
  # Gives the card that counts.
  confound_card(actor, card):
    - choose: trying
      ask: Does {actor} confound {card}?
      optional: true
      none: Let it stand
      options: {y: Test}
      else: {end: card}
    - roll: confusion(actor, card)
    - require: confusion.successes
      else:
        - set: {actor.confounding: 0}
        - end: card
    - choose: more
      ask: Turn how many more?
      options: {1: One, 2: Two}
      none: None
      else: {end: card}
    - {draw: cards, from: control, to: discard, count: more}
    - say: "{actor} turns {cards}."
    - choose: kept
      ask: Which card counts?
      from: (cards where joker)[:1] or [card] + cards
    - {move: kept, to: discard}
    - end: kept

rules:
  interfering:
    before take_part:
      set: {actor.confounding: 0, actor.concealing.concealed: 0, actor.concealing: none}
    # Confound comes before a Spook's card.
    after settle_card:
      priority: 1
      each: actor in squad where confounding
      where: control and not result.joker
      steps:
        - run: confound_card(actor, result)
        - set: {result: confound_card, shown_card: confound_card}
