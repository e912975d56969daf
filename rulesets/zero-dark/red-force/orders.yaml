# What the bogey then does (p.56), and what an EWOp does instead (p.58).

procedures:
  secondary_action(bogey):
    name: Secondary action
    about: After its primary action, even a cancelled one, the bogey moves toward the nearest hero.
    page: 56
    hook: true
    run: advance(bogey, lead='then ')

  advance(bogey, lead='', toward=hunted):
    name: Red Force movement
    about: A bogey moves its Att in inches, 1" less on broken ground and never on dangerous ground.
    page: 57
    hook: true
    steps:
      - require: bogey.can_act and not bogey.engaged
      - walk: bogey
        toward: toward
        up_to: bogey.Att - (1 if table_on(bogey, 'broken') else 0)
        remind: '{bogey} {lead}moves {bogey.Att}" toward {heading(toward)}'
      - run: leave_position(bogey)
      - run: pass_by(bogey)
      # It fights only one of those whom it reaches.
      - whoever: foe
        from: living
        fact: touching(bogey)
        steps:
          if: bogey.engaged or not bogey.can_act
          then: {run: "touch(bogey, foe)", when: bogey.on_table}
          else: {run: "make_contact(bogey, foe)"}
        unmapped:
          offer: Made contact
          key: C
          fact: touching(living, bogey)
          steps:
            - choose: foe
              ask: Whom does {bogey} reach?
              fact: touching(bogey)
              from: living
              default: likeliest(living)
              fields:
                crowded: {toggle: Touches others too, fact: other, key: o, when: count(living) > 1}
            - {run: "touch_others(bogey, living - [foe])", when: crowded}
            - {run: "make_contact(bogey, foe)", when: foe}

  make_contact(bogey, foe):
    - {expire: reminders, of: bogey}
    - run: close_combat(bogey, foe)

  # Gives the nearest of them that the bogey sees, or none.
  take_aim(bogey, candidates):
    - choose: victim
      when: bogey.can_act
      ask: "{bogey} shoots whom? The nearest in its sight{arc_words(bogey)}"
      fact: nearest_in_sight(bogey)
      from: exposed where it in candidates
      default: likeliest(exposed where it in candidates)
      none: Nobody in sight
    - end: victim

  revive_bogey:
    - choose: fallen
      ask: Which down bogey is nearest to a hero?
      fact: nearest(hunted)
      from: downed
    - require: fallen
    - set: {fallen.down: 0}
    - remind: Stand {fallen} up
    - end: fallen

tables:
  orders(bogey):
    name: Red Force orders
    about: What a bogey does for each suit.
    page: 56
    rows:
      clubs:
        name: "Command: shoot or move, then gain a token"
        steps:
          - {run: "take_aim(bogey, marks)", as: victim}
          - if: victim
            then:
              - write: {order_text: "{bogey} shoots {victim}, and gains a token."}
              - run: bogey_attack(bogey, victim)
            else:
              - run: advance(bogey)
              - write: {order_text: "{bogey} sees nobody, moves, and gains a token."}
          - {change: {bogey.support: 1}, when: bogey.can_act}
      diamonds:
        name: "Technical: gain a token, then target or shoot"
        steps:
          - change: {bogey.support: 1}
          - let:
              unmarked: marks where not targeted
              deed: "'targets' if unmarked else 'shoots'"
          - choose: victim
            ask: "{bogey} {deed} whom? The nearest of these"
            fact: nearest(bogey)
            from: unmarked or marks
            default: likeliest(unmarked or marks)
          - require: victim
          - write: {order_text: "{bogey} gains a token, and {deed} {victim}."}
          - if: unmarked
            then: {set: {victim.targeted: 1}}
            else: {run: "bogey_attack(bogey, victim)"}
      hearts:
        name: "Support: two tokens, and a down bogey gets up"
        steps:
          - change: {bogey.support: 1}
          - choose: ally
            when: standing - [bogey] where support < rank
            ask: Which bogey is nearest to {bogey}?
            fact: nearest(bogey)
            from: standing - [bogey]
            remember: bogey
          - change: {ally.support: 1}
          - {run: revive_bogey, as: risen}
          - write: {order_text: "Tokens for {bogey} and {ally or 'its nearest ally'}."}
          - {write: {order_text: "{order_text} {risen} gets up."}, when: risen}
      spades:
        name: "Attack: shoot, then close in"
        steps:
          - {run: "take_aim(bogey, fit_marks)", as: victim}
          - require: victim
            else:
              - write: {order_text: "{bogey} sees nobody, and moves."}
              - run: advance(bogey)
          - write: {order_text: "{bogey} shoots {victim}, then closes."}
          - run: bogey_attack(bogey, victim)
          - if: victim in fit_marks
            then: {run: "advance(bogey, toward=victim)"}
            else:
              whoever: other
              from: exposed where not ooa
              fact: nearest_in_sight(bogey)
              steps: {run: "advance(bogey, toward=other)"}
              unmapped:
                run: advance(bogey, toward='the nearest fit character in its sight, if any')

  ewop_orders(bogey):
    name: EWOp orders
    about: What an enemy EWOp does for each suit.
    page: 58
    rows:
      clubs:
        name: Target all in sight, or move and gain a token
        steps:
          - ask: Whom can {bogey} see{arc_words(bogey)}?
            fields:
              seen: {several: In sight, fact: in_sight(bogey), from: exposed}
          - {each: victim in seen, set: {victim.targeted: 1}}
          - require: not seen
          - run: advance(bogey, toward=living)
          - change: {bogey.support: 1}
      diamonds:
        name: Target the nearest, or attack it if targeted
        steps:
          - {choose: victim, ask: "Who is nearest to {bogey}?", fact: nearest(bogey), from: marks}
          - if: victim.targeted
            then: {run: "bogey_attack(bogey, victim, by_signal=true)"}
            else: {set: {victim.targeted: 1}}
      hearts:
        name: Free a targeted bogey, and a down bogey gets up
        steps:
          - choose: ally
            ask: Which targeted bogey is nearest to {bogey}?
            fact: nearest(bogey)
            from: standing where targeted
          - set: {ally.targeted: 0}
          - run: revive_bogey
      spades:
        name: Attack all who are targeted, or wound a synthetic
        if: marks where targeted
        then:
          each: victim in marks where targeted
          run: bogey_attack(bogey, victim, by_signal=true, blind=true)
        else:
          - choose: machine
            ask: Which synthetic is nearest to {bogey}?
            fact: nearest(bogey)
            from: living where synthetic
          - {run: "harm(machine, 1, bogey)", when: machine}

data:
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

terms:
  # The bogey was picked for being nearest to whoever acted, so that is the usual answer.
  likeliest(candidates): active if active in candidates else first(candidates)
  arc_words(bogey): "'' if bogey.alert else ', to its front'"
  hunted: (living where hero) or living
  quarry: {text: "the nearest {'hero' if (living where hero) else 'character'}"}
  heading(goal):
    cases:
      goal == hunted: quarry
      goal == living: {text: the nearest character}
      else: goal
  # The Red Force treats a sentry gun as a character.
  marks: living + (deployed_devices where turret)
  fit_marks: marks where not ooa
  exposed: marks where not hidden
