# A flip: which bogey acts, and whether it can (p.56).

actions:
  Flip (p.56):
    about: Turns the card that follows each action, and carries out its order for the Red Force.
    group: Turn
    key: space
    when: playing
    steps:
      - {run: flip_unprompted, when: not flips_owed}
      - repeat:
          - change: {flips_owed: -1}
          - run: turn_card
        while: flips_owed > 0 and control and holding_on
    last:
      - set: {flips_owed: 0}
      - run: time_passes
      - expire: activation
      - run: check_for_end

procedures:
  # A flip that follows no action of the app's.
  flip_unprompted:
    - expire: reminders
    - expire: flip
    - set: {flips_owed: 1, acted: [], active: active if guided else none}

  turn_card:
    name: Which bogey acts
    about: >-
      A card's value picks a class of bogey, and the one nearest to the character who acted follows
      the order of its suit. With none of that class standing, the next class up acts, and past the
      Boss comes a complication.
    page: 56
    steps:
      - expire: deed
      - {draw: card, from: control, to: discard, ask: Flip a card}
      - set: {shown_card: card}
      - write: {order_title: "{'Joker' if card.joker else card}", order_text: ""}
      - {run: settle_card(card), as: card}
      - set: {shown_card: card}
      - if: control or last_card_counts
        then: {run: resolve_card(card)}
        else:
          - write: {order_title: Out of time, order_text: That was the last card.}
          - say: "{card}: the last card."

  # Gives the card that counts, for rules that can swap the one turned over.
  settle_card(card):
    - end: card

  resolve_card(card):
    hook: true
    steps:
      - let: {unaware: cancelled}
      - set: {cancelled: false}
      - cases:
          - when: called_for(card)
            run: activate_bogey(card, called_for(card), unaware)
          - when: card.joker
            then:
              - {say: "{card}: a complication.", tone: card}
              - run: joker
          - then:
              - {say: "{card}: no {wanted_by(card)} stands, so it is a complication.", tone: card}
              - run: complication
      - {each: bogey in bogeys, change: {bogey.stunned: -1}, page: 22}

  activate_bogey(card, called, unaware):
    - let: {nearest: {text: "The nearest {bogey_names[called]}"}}
    - write:
        order_title: "{bogey_names[called]} · {order_names[card.suit]}"
        order_text: "{nearest} {order_words[card.suit]}"
    - {say: "{card}: {order_title}", tone: card}
    - require: asking
      else: {run: "read_out(card, called, unaware)"}
    - write: {order_text: "{nearest}'s primary action is cancelled. It only moves."}
      when: unaware
    - choose: bogey
      ask: >-
        Which {bogey_names[called]} is nearest to
        {'anyone in the team' if active.ai else active or 'the character who acted'}{"'s way out"
        if active.exited else ''}?
      fact: nearest(measured_from)
      from: standing where it[called]
      remember: [active, called]
    - require: bogey
    - run: catch_eye(bogey)
    - require: bogey.can_act
      else: {write: {order_text: "{bogey} is stopped before it can act."}}
    - run: primary_action(bogey, card, unaware)
    - expire: primary
    - {run: secondary_action(bogey), when: bogey.can_act}

  # With cards only, the players carry the order out themselves.
  read_out(card, called, unaware):
    - cases:
        - when: unaware
          write: {order_text: Its primary action is cancelled.}
        - when: called == 'grunt' and (standing where ewop_bogey)
          write: {order_text: "{order_text} An EWOp instead {ewop_words[card.suit]}"}
    # An Attack order always moves the bogey, so its secondary action is a second move.
    - let: {again: "' again' if card.suit == 'spades' and not unaware else ''"}
    - write: {order_text: "{order_text} Then it moves its Att{again} toward {quarry}."}
    - say: "{order_text}"

  primary_action(bogey, card, unaware):
    hook: true
    steps:
      - write:
          order_text:
            unaware: "{bogey}'s primary action is cancelled."
            bogey.stunned: "{bogey} is stunned, and loses its primary action."
            bogey.engaged: "{bogey} is engaged, so it fights whatever the suit."
            else: "{bogey} {(ewop_words if bogey.ewop_bogey else order_words)[card.suit]}"
      - cases:
          - {when: unaware or bogey.stunned, say: "{order_text}"}
          - when: bogey.engaged
            then:
              - choose: foe
                ask: Whom is {bogey} fighting?
                fact: touching(bogey)
                from: fighting(bogey) or (living where engaged) or living
              - {run: "close_combat(bogey, foe)", when: foe, page: 20}
          - {when: bogey.ewop_bogey, table: ewop_orders(bogey), on: card.suit}
          - {table: orders(bogey), on: card.suit}

  # The end of a whole activation, flip included.
  time_passes: {hook: true}

terms:
  called_for(card):
    when: not card.joker
    text:
      card.number <= 10 and (standing where grunt): grunt
      card.number <= 13 and (standing where elite): elite
      standing where boss: boss
  wanted_by(card):
    text:
      card.number <= 10: bogey
      card.number <= 13: Elite or Boss
      else: Boss
  order_for(card):
    text:
      called_for(card): "{bogey_names[called_for(card)]} {order_names[card.suit]}"
      else: complication
  # An AI has no miniature, and nor has a team that passes, so any of the team stands in.
  measured_from:
    cases:
      active.character and active.embodied: active
      else: friends_of(active or team) or living
  # With no bogey standing, one card is as good as another.
  cards_matter: standing
