# What the bogey then does (p.56), and what an EWOp does instead (p.58).

procedures:
  secondary_action:
    name: Secondary action
    about: After its primary action, even a cancelled one, the bogey moves toward the nearest hero.
    page: 56
    params: bogey
    steps:
      - {run: advance(bogey), with: {lead: "'then '"}, when: not bogey.engaged}

  advance:
    name: Red Force movement
    about: A bogey moves its Att in inches, 1" less on broken ground and never on dangerous ground.
    page: 57
    params: bogey
    defaults: {lead: "''", toward: quarry}
    steps:
      - {end: , when: not bogey.can_act or bogey.engaged}
      - remind: "{bogey} {lead}moves {bogey.Att}\" toward {toward}"
      - {expire: answers, of: bogey}
      - set: {bogey.hidden: 0, bogey.obscured: 0}
      - offer: Made contact
        key: C
        steps:
          - choose: foe
            ask: Whom does {bogey} reach?
            from: living
            default: likeliest(living)
          - {expire: reminders, of: bogey, when: foe}
          - {run: close_combat(foe=foe), with: {actor: bogey}, when: foe}

  revive_bogey:
    steps:
      - choose: fallen
        ask: Which down bogey is nearest to a hero?
        from: downed
      - set: {fallen.down: 0}
      - {remind: "Stand {fallen} up", when: fallen}
      - end: fallen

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
            default: likeliest([c for c in marks if not c.hidden])
            none: Nobody in sight
            else: {run: advance(bogey)}
          - write:
              order_text: >-
                {bogey} {'shoots ' + victim.name if victim else 'sees nobody, moves'},
                and gains a token.
          - run: bogey_attack(bogey, victim)
          - {change: {bogey.support: 1}, when: bogey.can_act}
      - on: diamonds
        name: "Technical: gain a token, then target or shoot"
        steps:
          - change: {bogey.support: 1}
          - let: {unmarked: "[c for c in marks if not c.targeted]"}
          - choose: victim
            ask: "{bogey} {'targets' if unmarked else 'shoots'} whom? The nearest of these"
            from: unmarked or marks
            default: likeliest(unmarked or marks)
          - write:
              order_text: "{bogey} gains a token, and {'targets' if unmarked else 'shoots'} {victim}."
            when: victim
          - if: unmarked
            then: {set: {victim.targeted: 1}}
            else: {run: "bogey_attack(bogey, victim)"}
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
            default: likeliest([c for c in marks if not c.hidden and not c.ooa])
            none: Nobody in sight
          - write:
              order_text: >-
                {bogey} {'shoots ' + victim.name + ', then closes' if victim
                else 'sees nobody, and moves'}.
          - run: bogey_attack(bogey, victim)
          - run: advance(bogey)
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
          - {each: victim, in: seen, keep: [victim], steps: {set: {victim.targeted: 1}}}
          - if: not seen
            then:
              - {run: advance(bogey), with: {toward: "'the nearest character'"}}
              - change: {bogey.support: 1}
      - on: diamonds
        name: Target the nearest, or attack it if targeted
        steps:
          - choose: victim
            ask: Who is nearest to {bogey}?
            from: marks
          - if: victim.targeted
            then: {run: "bogey_attack(bogey, victim)", with: {by_signal: true}}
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
            keep: [victim]
            steps: {run: "bogey_attack(bogey, victim)", with: {by_signal: true, blind: true}}
          - choose: machine
            when: not marked
            ask: Which synthetic is nearest to {bogey}?
            from: [c for c in living if c.synthetic]
          - change: {machine.wounded: 1}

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
  likeliest:
    params: candidates
    is: active if active in candidates else first(candidates)
  quarry: "'the nearest hero' if any(c.hero for c in living) else 'the nearest character'"
  # The Red Force treats a sentry gun as a character.
  marks: living + [d for d in deployed_devices if d.turret]
