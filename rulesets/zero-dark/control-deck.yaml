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

terms:
  called_for:
    params: card
    is: >-
      none if card.joker
      else 'grunt' if card.number <= 10 and any(b.grunt for b in standing)
      else 'elite' if card.number <= 13 and any(b.elite for b in standing)
      else 'boss' if any(b.boss for b in standing)
      else none
  quarry: "'the nearest hero' if any(c.hero for c in living) else 'the nearest character'"
  # The Red Force treats a sentry gun as a character.
  marks: living + [d for d in deployed_devices if d.turret]

data:
  class_names: {grunt: Grunt, elite: Elite, boss: Boss}
  order_names: {clubs: Command, diamonds: Technical, hearts: Support, spades: Attack}
  order_words:
    clubs: shoots the nearest character that it sees, or moves if it sees none. It gains a token.
    diamonds: >-
      gains a token and targets the nearest untargeted character. With all targeted, it shoots the
      nearest, seen or not.
    hearts: and its nearest ally each gain a token. The down bogey nearest a hero gets up.
    spades: shoots the nearest fit character that it sees, then closes. Seeing none, it just moves.
  ewop_words:
    clubs: targets everyone that it sees. Seeing none, it moves and gains a token.
    diamonds: targets the nearest character, or attacks it if it is targeted already.
    hearts: frees the nearest targeted bogey. The down bogey nearest a hero gets up.
    spades: attacks every targeted character. With none, it wounds the nearest synthetic one.

procedures:
  # A flip that follows no action of the app's.
  flip_unprompted:
    steps:
      - expire: reminders
      - set: {flips_owed: 1, acted: "[]", active: active if guided else none}

  turn_card:
    steps:
      - {draw: card, from: control, to: discard, ask: Flip a card}
      - set: {shown_card: card}
      - write: {order_title: "{'Joker' if card.joker else card}", order_text: ""}
      - run: settle_card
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
        then: {run: activate_bogey}
        else:
          - say: "{card}: {'' if card.joker else 'no such bogey stands, so it is '}a complication."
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
      - choose: bogey
        ask: Which {class_names[called]} is nearest to {active or 'the character who acted'}?
        from: "[b for b in standing if b[called]]"
        remember: [active, called]
        else: {end: }
      - run: primary_action
      - {run: secondary_action, when: bogey.can_act}

  primary_action:
    params: [bogey, card, unaware]
    steps:
      - if: unaware or bogey.stunned
        then:
          - let: {why: "'has noticed nothing' if unaware else 'is stunned'"}
          - write: {order_text: "{bogey} {why}, and loses its primary action."}
          - say: "{order_text}"
          - end:
      - if: bogey.engaged
        then:
          - write: {order_text: "{bogey} is engaged, so it fights whatever the suit."}
          - choose: foe
            ask: Whom is {bogey} fighting?
            from: fighting(bogey) or [c for c in living if c.engaged] or living
          - {run: close_combat, with: {actor: bogey}, when: foe, page: 20}
          - end:
      - let: {wording: ewop_words if bogey.ewop_bogey else order_words}
      - write: {order_text: "{bogey} {wording[card.suit]}"}
      - {table: orders, on: card.suit, when: not bogey.ewop_bogey}
      - {table: ewop_orders, on: card.suit, when: bogey.ewop_bogey}

  secondary_action:
    name: Secondary action
    about: After its primary action, even a cancelled one, the bogey moves toward the nearest hero.
    page: 56
    params: bogey
    steps:
      - {run: advance, with: {lead: "'then '"}, when: not bogey.engaged}

  advance:
    name: Red Force movement
    about: A bogey moves its Att in inches, 1" less on broken ground and never on dangerous ground.
    page: 57
    params: bogey
    defaults: {lead: "''", toward: quarry}
    steps:
      - {end: , when: not bogey.can_act or bogey.engaged}
      - remind: "{bogey}: {lead}{bogey.Att}\" toward {toward}"
      - {expire: answers, of: bogey}
      - set: {bogey.hidden: 0, bogey.obscured: 0}
      - offer: Made contact
        key: C
        steps:
          - choose: foe
            ask: Whom does {bogey} reach?
            from: living
          - {run: close_combat, with: {actor: bogey}, when: foe}

  revive_bogey:
    steps:
      - choose: fallen
        ask: Which down bogey is nearest to a hero?
        from: downed
      - set: {fallen.down: 0}
      - {remind: "Stand {fallen} up", when: fallen}
      - end: fallen

  # The end of a whole activation, flip included.
  time_passes: {}

  end_of_flip:
    steps:
      - set: {flips_owed: 0}
      - run: time_passes
      - run: check_for_end

tables:
  orders:
    name: Red Force orders
    about: What a bogey does for each suit.
    page: 56
    params: bogey
    rows:
      - on: clubs
        name: "Command: shoot or move, then gain a token"
        steps:
          - choose: victim
            when: bogey.can_act
            ask: "{bogey} shoots whom? The nearest in its sight"
            from: [c for c in marks if not c.hidden]
            none: Nobody in sight
            else: {run: advance}
          - write:
              order_text: >-
                {bogey} {'shoots ' + victim.name if victim else 'sees nobody, moves'}, and gains a token.
          - run: bogey_attack
          - {change: {bogey.support: 1}, when: bogey.can_act}
      - on: diamonds
        name: "Technical: gain a token, then target or shoot"
        steps:
          - change: {bogey.support: 1}
          - let: {unmarked: "[c for c in marks if not c.targeted]"}
          - choose: victim
            ask: "{bogey} {'targets' if unmarked else 'shoots'} whom? The nearest of these"
            from: unmarked or marks
          - write: {order_text: "{bogey} gains a token, and {'targets' if unmarked else 'shoots'} {victim}."}
            when: victim
          - if: unmarked
            then: {set: {victim.targeted: 1}}
            else: {run: bogey_attack}
      - on: hearts
        name: "Support: two tokens, and a down bogey gets up"
        steps:
          - change: {bogey.support: 1}
          - choose: ally
            when: any(b != bogey and b.support < b.rank for b in standing)
            ask: Which bogey is nearest to {bogey}?
            from: standing - [bogey]
            remember: bogey
          - change: {ally.support: 1}
          - run: revive_bogey
          - write:
              order_text: >-
                Tokens for {bogey} and {ally or 'its nearest ally'}.
                {revive_bogey.name + ' gets up.' if revive_bogey else ''}
      - on: spades
        name: "Attack: shoot, then close in"
        steps:
          - choose: victim
            when: bogey.can_act
            ask: "{bogey} shoots whom? The nearest in its sight"
            from: [c for c in marks if not c.hidden and not c.ooa]
            none: Nobody in sight
          - write:
              order_text: >-
                {bogey} {'shoots ' + victim.name + ', then closes' if victim else 'sees nobody, and moves'}.
          - run: bogey_attack
          - run: advance
            with:
              toward: >-
                quarry if not victim
                else victim if victim in marks and not victim.ooa
                else 'the nearest fit character in its sight, if any'

  ewop_orders:
    name: EWOp orders
    about: What an enemy EWOp does for each suit.
    page: 58
    params: bogey
    rows:
      - on: clubs
        name: Target all in sight, or move and gain a token
        steps:
          - ask: Whom can {bogey} see?
            fields:
              seen: {several: In sight, from: "[c for c in marks if not c.hidden]"}
          - {each: victim, in: seen, steps: {set: {victim.targeted: 1}}}
          - if: not seen
            then:
              - {run: advance, with: {toward: "'the nearest character'"}}
              - change: {bogey.support: 1}
      - on: diamonds
        name: Target the nearest, or attack it if targeted
        steps:
          - choose: victim
            ask: Who is nearest to {bogey}?
            from: marks
          - if: victim.targeted
            then: {run: bogey_attack, with: {by_signal: true}}
            else: {set: {victim.targeted: 1}}
      - on: hearts
        name: Free a targeted bogey, and a down bogey gets up
        steps:
          - choose: ally
            ask: Which targeted bogey is nearest to {bogey}?
            from: [b for b in standing if b.targeted]
          - set: {ally.targeted: 0}
          - run: revive_bogey
      - on: spades
        name: Attack all who are targeted, or wound a synthetic
        steps:
          - let: {marked: "[c for c in marks if c.targeted]"}
          - each: victim
            in: marked
            steps: {run: bogey_attack, with: {by_signal: true, blind: true}}
          - choose: machine
            when: not marked
            ask: Which synthetic is nearest to {bogey}?
            from: [c for c in living if c.synthetic]
          - change: {machine.wounded: 1}
