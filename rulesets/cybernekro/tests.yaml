tests:
  test:
    name: D20 test
    about: A D20 and its modifiers need 11. A natural 20 is a Critical, and a natural 1 a Fumble.
    page: 5
    mechanic: total
    # `edge` is how many faces at each end are Criticals and Fumbles. `sure` passes with no roll.
    values: {die: 20, keep: 1, edge: 1, sure: 0, attacks: 0, dice: 1, add: 0}
    # Of several dice the best decides success, but any of them can Fumble.
    results:
      top: natural > 20 - edge
      bottom: dice > 0 and (natural <= edge or (dice > 1 and any(face <= edge for face in faces)))
      made: sure > 0 or top or (natural > edge and total >= 11)
      good: "'hit' if attacks else 'success'"
      bad: "'miss' if attacks else 'failure'"
    outcome:
      made and bottom: "{'Critical' if top else good} and Fumble"
      top: Critical
      made: "{good}"
      bottom: Fumble
      else: "{bad}"

  attribute_test(actor, stat=agility, final=none, attacks=false, reacts=false):
    name: Attribute Test
    about: A D20 test with an attribute added. Fate cards and re-rolls can change how it ends.
    hook: true
    like: test
    one_of: &stat {stat: [strength, toughness, agility, intellect, discipline]}
    title: "{actor} tests {titled(stat)}"
    values:
      sure: ace_played
      dice: 0 if sure else 1
      add: {"{titled(stat)}": "actor[stat]"}
      # Settling reads the die face by face, which is too slow for the odds of a chain of rolls.
      # So the tests in an attack or a sorcery set this, and their callers run `settle` next.
      settled_later: 0
    between:
      - run: settle(actor)
        when: not settled_later and (dice or sure)
        as: final
        with:
          throw: >-
            {'faces': faces, 'natural': natural, 'dice': dice, 'add': add, 'edge': edge,
            'total': total, 'passed': made, 'critical': top, 'fumble': bottom,
            'stat': stat, 'stim': stim, 'attacks': attacks, 'reacts': reacts}
    results:
      passed: final.passed if final else made
      critical: final.critical if final else top
      fumble: final.fumble if final else bottom

  # A test that the model's player may turn down.
  optional_test:
    like: attribute_test
    fields:
      waived: {toggle: Do not roll, key: n, when: not actor.is_npc}
    values:
      dice: 0 if sure or waived else 1
    results:
      bad: "'waived' if waived else 'failure'"

  dice_roll: {mechanic: total, values: {die: 6, dice: 1, add: 0}}

  contest:
    name: Opposed roll
    about: Each side rolls a die and adds to it, and the higher total wins.
    page: 21
    like: dice_roll
    values: {counter: 1, counter_add: 0}
    results: {lead: total - counter_total}
    result: lead
    outcome:
      lead > 0: wins
      lead < 0: loses
      else: a tie

terms:
  titled(word): upper(word[0]) + word[1:]

procedures:
  # Everything that can happen between the die landing and the result standing. Gives that result.
  settle(actor, throw):
    - set: {actor.invisible: 0}
    - run: reveal_cards(actor, throw)
      as: now
    - {end: now, when: not now.dice}
    - run: second_chance(actor, now)
    - run: offer_jack(actor, second_chance or now)
    - let: {now: offer_jack or second_chance or now}
    - {run: backfire(actor), when: now.fumble}
    - end: now

  # What any Fumble costs. No trigger runs inside itself, and these can lead to another Fumble.
  backfire(actor):
    - run: overload(actor)
      when: actor.reinforced_body
      page: 9
    - run: hit(actor, 1, lightning)
      when: hazard == discharges
      page: 36

  # A test that a model is made to take. Gives whether it passed.
  resist(actor, stat, danger, pause=card_stops):
    hook: true
    one_of: *stat
    steps:
      - {end: true, when: not actor.on_table}
      - ask: "{actor} is about to test {titled(stat)} against {danger}"
        when: pause and holders and not real_dice
        note: Either player may press c for a Fate card first.
        by: none
        assumed: true
      - roll: attribute_test(actor, stat, settled_later=1)
        ask: "{actor} tests {titled(stat)} against {danger}"
      - run: settle(actor, attribute_test)
      - end: settle.passed

  resist_or_be(state, actor, stat, danger, pause=card_stops):
    one_of: *stat
    steps:
      - run: resist(actor, stat, danger, pause)
      - {set: {"actor[state]": 1}, when: not resist}

rules:
  Wounds:
    when: wounds_weaken
    modifiers:
      - {roll: attribute_test, to: add, add: -actor.wounded, when: stat == toughness}
      - {roll: morale_test, to: add, add: -actor.wounded}
