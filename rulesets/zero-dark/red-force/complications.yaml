procedures:
  joker:
    - run: complication

  complication:
    name: Complication
    about: Roll on the table. Each hero who is not out of action earns 1 XP.
    page: 59
    hook: true
    steps:
      - {each: hero in heroes where not ooa, change: {hero.earned: 1}, when: not versus}
      - if: complications == basic or (complications == usual and versus)
        then: {table: basic_complications}
        else: {table: advanced_complications}
      - {say: Heroes who were in action earn 1 XP., tone: good, page: 63, when: not versus}

  # Deploys the first of `types` that is not on the table, and gives whether there was one.
  deploy_special(types):
    - let: {type: "first(types - [b.kind for b in standing + reserves])"}
    - say: The Red Force has that bogey already, so the roll passes down the table.
      when: type != first(types)
    - require: type
    - run: bring_on(type)
    - write: {order_title: "Complication · {bring_on.kind_name or 'none'}"}
    - end: true

  bring_on(type):
    - {run: "deploy_bogey(type, alert=true)", as: bogey}
    - if: bogey
      then: {write: {order_text: "{arrival(bogey)}, already alert."}}
      else: {write: {order_text: No such bogey is left in reserve.}}
    - {say: "{order_text}", when: bogey}
    - end: bogey

  basic_special(start):
    - run: deploy_special(specials[start:] + specials[:start])
    - require: not deploy_special
    - write: {order_title: Complication · none, order_text: Every special bogey is out already.}
    - say: "{order_text}"

  advanced_special(start):
    - run: deploy_special(specials[start:])
    - {table: advanced_complications, on: 8, when: not deploy_special}

  unnerve(victim, shaken=victim.stressed):
    - if: victim.synthetic or shaken
      then: {change: {victim.stunned: 1}}
      else: {change: {victim.stressed: 1}}

  reinforce(count):
    name: Reinforcements
    about: A number brings a Grunt, a face an Elite and an Ace a Boss. Black cards are synthetic.
    page: 55
    steps:
      - {draw: cards, from: control, to: discard, count: count, ask: Flip for reinforcements}
      - {say: "Reinforcements: {cards}.", when: cards}
      - each: card in cards
        where: not card.joker
        steps:
          - run: deploy_bogey(class_of(card), machine=not card.red, alert=true)
          - {say: "{arrival(deploy_bogey)}.", when: deploy_bogey}
      - {each: card in cards, run: joker, when: card.joker}

  pulse:
    - {each: victim in living where synthetic, run: "harm(victim, 1, none)"}

terms:
  class_of(card):
    text:
      card.number <= 10: grunt
      card.number <= 13: elite
      else: boss
  arrival(bogey):
    text: "{bogey} joins the {'Red Force' if bogey.serving else 'reserves'}"

data:
  specials: [ewop_bogey, sniper, heavy, mech]

variables:
  priority: {name: Priority target, for: bogey, default: false}

tables:
  basic_complications:
    name: Basic complications
    about: Each brings on a special bogey, or the next if that one is out already.
    page: 59
    die: 12
    rows:
      1-3: {name: EWOp, run: basic_special(0)}
      4-6: {name: Sniper, run: basic_special(1)}
      7-9: {name: Heavy, run: basic_special(2)}
      10-12: {name: Mech, run: basic_special(3)}

  advanced_complications:
    name: Advanced complications
    about: A special bogey that is out already passes to the next row.
    page: 60
    die: 12
    rows:
      1:
        name: Last-minute Intel
        steps:
          - write:
              order_title: Complication · Last-minute Intel
              order_text: The three bogeys furthest from any hero deploy afresh.
          - {say: No bogey is standing to deploy again., when: not standing}
          - ask: Which three bogeys are furthest from a hero?
            when: asking
            fields:
              distant:
                several: Bogeys
                fact: farthest(hunted)
                measure: >-
                  count(standing where table_range(hunted, it) > table_range(hunted, option)) < 3
                from: standing
                min: 3
                max: 3
          - each: bogey in distant
            steps:
              - run: send_in(bogey)
              - set: {bogey.alert: 1}
      2:
        name: Priority Target
        steps:
          - write: {order_title: Complication · Priority Target}
          - if: count(standing where boss) < 2
            then: {run: bring_on('boss')}
            else:
              - {choose: mark, from: standing where boss, random: true}
              - set: {mark.priority: true}
              - write: {order_text: "{mark} is now a secondary objective. Kill it."}
              - say: "{order_text}"
      3:
        name: Poor Intel
        steps:
          - write: {order_title: Complication · Poor Intel}
          - run: poor_intel
      4: {name: EWOp, run: advanced_special(0)}
      5: {name: Sniper, run: advanced_special(1)}
      6: {name: Heavy, run: advanced_special(2)}
      7: {name: Defence Mech, run: advanced_special(3)}
      8:
        name: Perimeter Alarm
        steps:
          - write:
              order_title: Complication · Perimeter Alarm
              order_text: Everyone is targeted. Any who were already are stressed, or else stunned.
          - say: "The alarm sounds. {order_text}"
          - each: victim in living
            if: victim.targeted
            then: {run: unnerve(victim)}
            else: {set: {victim.targeted: 1}}
      9:
        name: Betrayal
        steps:
          - write:
              order_title: Complication · Betrayal
              order_text: Each bogey gains a token. One with no room unnerves the nearest character.
          - {say: No bogey is standing to gain a token., when: not standing}
          # States land at the end of the card (p.20), so only earlier stress turns into stun.
          - let: {shaken: living where stressed}
          - each: bogey in standing
            cases:
              - when: bogey.support < bogey.rank
                change: {bogey.support: 1}
              - when: asking
                then:
                  - choose: victim
                    ask: Who is nearest to {bogey}?
                    fact: nearest(bogey)
                    from: living
                  - {run: "unnerve(victim, victim in shaken)", when: victim}
      10:
        name: E/M Pulse
        steps:
          - write:
              order_title: Complication · E/M Pulse
              order_text: Each synthetic character takes a wound, and every gadget switches off.
          - run: pulse
      11:
        name: Reinforcements
        steps:
          - write:
              order_title: Complication · Reinforcements
              order_text: Three more cards each bring on a bogey.
          - run: reinforce(3)
      12:
        name: Booby Trap
        steps:
          - run: pick_reference
          - write:
              order_title: Complication · Booby Trap
              order_text: The nearest to {reference} takes two wounds, and is stunned if still up.
          - choose: victim
            when: asking
            ask: Who is nearest to {reference}?
            fact: nearest(reference)
            from: "[reference] if reference in living else living"
          - require: victim
          - run: harm(victim, 2, none)
          - {change: {victim.stunned: 1}, when: not victim.ooa}
          - write:
              order_text: >-
                {victim}, the nearest to {reference}, takes two
                wounds{'' if victim.ooa else ' and is stunned'}.
