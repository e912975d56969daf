tests:
  test:
    name: D20 test
    about: A D20 and its modifiers need 11. A natural 20 is a Critical, and a natural 1 a Fumble.
    page: 5
    mechanic: total
    # `edge` is how many faces at each end are Criticals and Fumbles. `sure` passes with no roll.
    values: {die: 20, keep: 1, edge: 1, sure: 0, dice: 1, add: 0}
    # Of several dice the best decides success, but any of them can Fumble.
    results:
      top: natural > 20 - edge
      bottom: dice > 0 and min(faces or [natural]) <= edge
      made: sure > 0 or top or (natural > edge and total >= 11)
    outcome: "{verdict(made, top, bottom, 'success', 'failure')}"

  attribute_test:
    name: Attribute Test
    about: A D20 test with an attribute added. Fate cards and re-rolls can change how it ends.
    like: test
    params: actor
    defaults: {stat: "'agility'", final: none, attacks: false, reacts: false, words: none}
    title: "{actor} tests {attribute_names[stat]}"
    values:
      sure: ace_played
      dice: 0 if sure else 1
      add: {"{attribute_names[stat]}": "actor[stat]"}
    between:
      - run: settle(actor)
        when: dice or sure
        as: final
        with:
          throw: >-
            {'faces': faces or [natural], 'dice': dice, 'add': add, 'edge': edge, 'total': total,
            'passed': made, 'critical': top, 'fumble': bottom, 'stat': stat, 'stim': stim,
            'attacks': attacks, 'reacts': reacts, 'words': words}
    # Later steps read these, which allow for whatever `settle` changed.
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

  contest:
    name: Opposed roll
    about: Each side rolls a die and adds to it, and the higher total wins.
    page: 21
    mechanic: total
    values: {die: 6, dice: 1, counter: 1, add: 0, counter_add: 0}
    results: {lead: total - counter_total}
    result: lead
    outcome: "{'wins' if lead > 0 else 'loses' if lead < 0 else 'a tie'}"

  dice_roll: {mechanic: total, values: {die: 6, dice: 1, add: 0}}

terms:
  verdict:
    params: [made, top, bottom, good, bad]
    is: >-
      ('Critical' if top else good) + (' and Fumble' if bottom else '') if made
      else 'Fumble' if bottom else bad
  # `words` are a test's own names for a Fumble, a failure, a success and a Critical.
  worded:
    params: [words, made, top, bottom]
    is: words[3 if top else 2 if made else 0 if bottom else 1]

procedures:
  # Everything that can happen between the die landing and the result standing.
  settle:
    params: [actor, throw]
    steps:
      - set: {actor.invisible: 0}
      - run: reveal_cards(actor, throw)
      - let: {now: reveal_cards}
      - {end: now, when: not now.dice}
      - {run: second_chance(actor), with: {throw: now}}
      - let: {now: second_chance or now}
      - {run: offer_jack(actor), with: {throw: now}}
      - end: offer_jack or now

  # A test that a model is made to take. Gives whether it passed.
  resist:
    params: [actor, stat, danger]
    defaults: {pause: card_stops}
    steps:
      - {end: true, when: not actor.on_table}
      - ask: "{actor} is about to test {attribute_names[stat]} against {danger}"
        when: pause and holders and not real_dice
        note: Either player may press c for a Fate card first.
      - roll: attribute_test(actor)
        ask: "{actor} tests {attribute_names[stat]} against {danger}"
        with: {stat: stat}
      - end: attribute_test.passed

rules:
  weakening_wounds:
    name: Wounds
    when: wounds_weaken
    modifiers:
      - {roll: attribute_test, to: add, add: -actor.wounded, when: stat == 'toughness'}
      - {roll: morale_test, to: add, add: -actor.wounded}
