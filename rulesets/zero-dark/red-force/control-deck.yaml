# A flip: which bogey acts, and whether it can (p.56).

actions:
  flip:
    name: Flip
    about: >-
      One card follows each action. Its value picks a class of bogey, and the one nearest to the
      character who acted follows the order of its suit. With none of that class standing, the
      next class up acts, and past the Boss comes a complication.
    page: 56
    key: space
    when: playing
    steps:
      - {run: flip_unprompted, when: not flips_owed}
      - repeat:
          - change: {flips_owed: -1}
          - run: turn_card
        while: flips_owed > 0 and control and fit
    last: {run: end_of_flip}

procedures:
  # A flip that follows no action of the app's.
  flip_unprompted:
    steps:
      - expire: reminders
      - expire: flip
      - set: {flips_owed: 1, acted: "[]", active: active if guided else none}

  turn_card:
    steps:
      - {draw: card, from: control, to: discard, ask: Flip a card}
      - set: {shown_card: card}
      - write: {order_title: "{'Joker' if card.joker else card}", order_text: ""}
      - run: settle_card(card)
      - set: {shown_card: settle_card}
      - if: control or last_card_counts
        then: {run: resolve_card, with: {card: settle_card}}
        else:
          - write: {order_title: Out of time, order_text: That was the last card.}
          - say: "{settle_card}: the last card."

  # Gives the card that counts, for rules that can swap the one turned over.
  settle_card:
    params: card
    steps: {end: card}

  resolve_card:
    params: card
    steps:
      - let: {called: called_for(card), unaware: cancelled}
      - set: {cancelled: false}
      - if: called
        then: {run: "activate_bogey(card, called, unaware)"}
        else:
          - say: "{card}: {'' if card.joker else 'no ' + wanted_by(card) + ' stands, so it is '}a complication."
            tone: card
          - {run: joker, when: card.joker}
          - {run: complication, when: not card.joker}
      - each: bogey
        in: bogeys
        steps: {change: {bogey.stunned: -1}, page: 22}

  activate_bogey:
    params: [card, called, unaware]
    steps:
      - write: {order_title: "{class_names[called]} · {order_names[card.suit]}"}
      - say: "{card}: {order_title}"
        tone: card
      - write: {order_text: "The nearest {class_names[called]} {order_words[card.suit]}"}
      - if: not asking
        then:
          - write: {order_text: "{order_text} An EWOp instead {ewop_words[card.suit]}"}
            when: called == 'grunt' and any(b.ewop_bogey for b in standing)
          - {write: {order_text: Its primary action is cancelled.}, when: unaware}
          - write: {order_text: "{order_text} Then it moves its Att toward {quarry}."}
          - end:
      - write: {order_text: "The nearest {class_names[called]}'s primary action is cancelled. It only moves."}
        when: unaware
      - choose: bogey
        ask: Which {class_names[called]} is nearest to {active or 'the character who acted'}?
        from: "[b for b in standing if b[called]]"
        remember: [active, called]
        else: {end: }
      - run: primary_action(bogey, card, unaware)
      - {run: secondary_action(bogey), when: bogey.can_act}

  primary_action:
    params: [bogey, card, unaware]
    steps:
      - if: unaware or bogey.stunned
        then:
          - write: {order_text: "{bogey}'s primary action is cancelled."}
          - {write: {order_text: "{bogey} is stunned, and loses its primary action."}, when: not unaware}
          - say: "{order_text}"
          - end:
      - if: bogey.engaged
        then:
          - write: {order_text: "{bogey} is engaged, so it fights whatever the suit."}
          - choose: foe
            ask: Whom is {bogey} fighting?
            from: fighting(bogey) or [c for c in living if c.engaged] or living
          - {run: close_combat(foe=foe), with: {actor: bogey}, when: foe, page: 20}
          - end:
      - let: {wording: ewop_words if bogey.ewop_bogey else order_words}
      - write: {order_text: "{bogey} {wording[card.suit]}"}
      - {table: orders(bogey), on: card.suit, when: not bogey.ewop_bogey}
      - {table: ewop_orders(bogey), on: card.suit, when: bogey.ewop_bogey}

  # The end of a whole activation, flip included.
  time_passes: {}

  end_of_flip:
    steps:
      - set: {flips_owed: 0}
      - run: time_passes
      - run: check_for_end

data:
  class_names: {grunt: Grunt, elite: Elite, boss: Boss}

terms:
  wanted_by:
    params: card
    is: "'bogey' if card.number <= 10 else 'Elite or Boss' if card.number <= 13 else 'Boss'"
  order_for:
    params: card
    is: >-
      class_names[called_for(card)] + ' ' + order_names[card.suit] if called_for(card)
      else 'complication'
  called_for:
    params: card
    is: >-
      none if card.joker
      else 'grunt' if card.number <= 10 and any(b.grunt for b in standing)
      else 'elite' if card.number <= 13 and any(b.elite for b in standing)
      else 'boss' if any(b.boss for b in standing)
      else none
