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
    defaults: {stat: "'agility'", final: none, attacks: false, reacts: false}
    title: "{actor} tests {attribute_names[stat]}"
    values:
      sure: ace_played
      dice: 0 if sure else 1
      add: {"{attribute_names[stat]}": "actor[stat]"}
    between:
      - run: settle
        when: dice or sure
        as: final
        with:
          throw: >-
            {'faces': faces or [natural], 'dice': dice, 'add': add, 'edge': edge, 'total': total,
            'passed': made, 'critical': top, 'fumble': bottom, 'stat': stat, 'stim': stim,
            'attacks': attacks, 'reacts': reacts}
    # Later steps read these, which allow for whatever `settle` changed.
    results:
      passed: final.passed if final else made
      critical: final.critical if final else top
      fumble: final.fumble if final else bottom

  attack:
    like: attribute_test
    params: victim
    defaults: {attacks: true, paired: false, unpaid: false}
    outcome: "{verdict(made, top, bottom, 'hit', 'miss')}"

  shot:
    name: Shooting
    about: Discipline, at -4 for cover or melee and -2 beyond 12", or 6" if the target is prone.
    page: 21
    like: attack
    defaults: {stat: "'discipline'"}
    title: "{actor} shoots {victim}"
    fields:
      weapon:
        choice: Weapon
        key: v
        from: affordable(actor, actor.guns, unpaid)
        default: best(affordable(actor, actor.guns, unpaid))
      second:
        choice: Second weapon
        key: n
        from: off_hand(actor.guns, weapon) if actor.ambidextrous and not paired else []
        none: None
        default: [none]
      cover: {toggle: Cover, key: b, when: not victim.tower_shield, remember: [actor, victim]}
      crowded: {toggle: In melee, key: m, when: not victim.prone, default: victim.engaged}
      far:
        toggle: Over {far_beyond(victim)}"
        key: f
        when: weapon.range > far_beyond(victim)
        remember: [actor, victim, victim.prone]
      spread:
        toggle: Over {weapon.range / 2}"
        key: h
        when: weapon.short_ranged and not (far and weapon.range <= 2 * far_beyond(victim))
        remember: [actor, victim]
      burst: {toggle: "Auto {weapon.auto}", key: x, when: weapon.auto, remember: weapon}
      lit:
        toggle: Lit
        key: l
        when: gloom and not actor.darkborn and any(m.lantern or m.spot_light for m in models)
        default: actor.spot_light or victim.spot_light or victim.lantern
    values:
      add:
        Discipline: actor.discipline if weapon.range else 0
        Agility: 0 if weapon.range else actor.agility
        cover or melee: -4 if cover or crowded or victim.tower_shield else 0
        range: -2 if far else 0
        darkness: 0 if lit or actor.darkborn else -gloom
      power: >-
        weapon.damage
        - (weapon.short_ranged and (spread or (far and weapon.range <= 2 * far_beyond(victim))))

  strike:
    name: Fighting
    about: Agility, at +2 if the target is prone. The stronger model rolls one more damage die.
    page: 21
    like: attack
    title: "{actor} fights {victim}"
    fields:
      weapon:
        choice: Weapon
        key: v
        from: affordable(actor, actor.blades, unpaid)
        default: best(affordable(actor, actor.blades, unpaid))
      second:
        choice: Second weapon
        key: n
        from: off_hand(actor.blades, weapon) if actor.ambidextrous and not paired else []
        none: None
        default: [none]
    values:
      power: weapon.damage + (actor.strength > victim.strength)

  tough_it_out:
    name: Tough it Out
    about: >-
      An optional Toughness test. Success lowers an injury a step and a Critical two. Failure
      gives 1 Dread, and a Fumble also raises the injury a step.
    page: 23
    like: attribute_test
    params: [band, weapon]
    defaults: {stat: "'toughness'"}
    title: "{actor} toughs out a {injuries[band]}"
    fields:
      waived: {toggle: Take it without rolling, key: n, when: not actor.is_npc}
    values:
      dice: 0 if sure or waived else 1
      add: {Toughness: actor.toughness}
    outcome: >-
      {injuries[eased(band, made, top, bottom)]}
      {'and Dread' if dice and not (made or actor.is_npc or actor.artificial) else ''}

  reaction:
    name: Reaction test
    about: Agility. Success earns one action and a Critical two. A Fumble loses 1 AP.
    page: 17
    like: attribute_test
    defaults: {reacts: true}
    title: "{actor} reacts"

  casting:
    name: Sorcery test
    about: Intellect, at -4 in melee. A Fumble is a Neural Overload.
    page: 21
    like: attribute_test
    params: [spell, victim]
    defaults: {stat: "'intellect'"}
    title: "{actor} casts {spell.name}{' on ' + text(victim) if victim else ''}"
    fields:
      crowded: {toggle: In melee, key: m, default: actor.engaged}
    values:
      add: {Intellect: actor.intellect, melee: -4 if crowded else 0}

  morale_test:
    name: Morale Test
    about: Discipline, at +1 for each ally in sight. Each Dread means one test.
    page: 25
    like: attribute_test
    params: [company, leader]
    defaults: {stat: "'discipline'"}
    title: "{actor} tests morale"
    values:
      add: {Discipline: (leader or actor).discipline, allies: company}

  fixing:
    like: attribute_test
    defaults: {stat: "'intellect'"}
    title: "{actor} tries a Fix"
  hacking:
    like: attribute_test
    defaults: {stat: "'intellect'"}
    title: "{actor} works the terminal"
  opening:
    like: attribute_test
    defaults: {stat: "'strength' if actor.strength > actor.intellect else 'intellect'"}
    title: "{actor} tries the door"

  damage:
    name: Damage roll
    about: >-
      Roll the D6s, and one more if any shows 6. Add the best two and the target's Wounds, and
      take off its armour. 3 is a Light Injury, 6 Serious, 9 Critical and 12 Lethal.
    page: 23
    mechanic: total
    required: dice
    values:
      die: 6
      bonus_on: 6
      keep: 2
      dice: 1
      armour: 0
      wounds: 0
      add: {Wounds: wounds, armour: -armour}
    results: {band: "clamp(total // 3, 0, 4)"}
    outcome: "{injuries[band]}"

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

data:
  injuries: [no injury, Light Injury, Serious Injury, Critical Injury, Lethal Injury]

terms:
  far_beyond: {params: victim, is: 6 if victim.prone else 12}
  verdict:
    params: [made, top, bottom, good, bad]
    is: >-
      ('Critical' if top else good) + (' and Fumble' if bottom else '') if made
      else 'Fumble' if bottom else bad
  eased:
    params: [band, made, top, bottom]
    is: max(0, band - made - top + bottom)
  best: {params: weapons, is: "last(sort(weapons, 'worth'))"}
  # The first AP of an attack is paid before its form opens.
  affordable:
    params: [who, weapons, unpaid]
    is: "[w for w in weapons if unpaid or who.ap or not w.unwieldy] or weapons"
  off_hand:
    params: [weapons, weapon]
    is: "[w for w in weapons if w != weapon and w.hands == 1 and weapon.hands == 1]"

derived:
  worth: {about: Ranks weapons for the default., is: self.damage - self.feeble + (self.range > 0)}

procedures:
  # Everything that can happen between the die landing and the result standing.
  settle:
    params: [actor, throw]
    steps:
      - set: {actor.invisible: 0}
      - run: reveal_cards
      - let: {now: reveal_cards}
      - {end: now, when: not now.dice}
      - {run: second_chance, with: {throw: now}}
      - let: {now: second_chance or now}
      - {run: offer_jack, with: {throw: now}}
      - end: offer_jack or now

  # Each source of re-rolls is a trigger on this. The first one taken is the only one.
  second_chance: {params: [actor, throw]}

  reroll:
    params: throw
    defaults: {faces: none, more: 0, why: "'Re-roll'"}
    steps:
      - roll: test
        ask: "{why}"
        with: {dice: throw.dice, add: throw.add + more, edge: throw.edge, faces: faces}
      - end: >-
          {'faces': test.faces or [test.natural], 'dice': test.dice, 'add': test.add,
          'edge': test.edge, 'total': test.total, 'passed': test.made, 'critical': test.top,
          'fumble': test.bottom, 'stat': throw.stat, 'attacks': throw.attacks,
          'reacts': throw.reacts}

  # A test that a model is made to take. Gives whether it passed.
  resist:
    params: [actor, stat, danger]
    defaults: {pause: card_stops}
    steps:
      - {end: true, when: not actor.on_table}
      - ask: "{actor} is about to test {attribute_names[stat]} against {danger}. Any Fate cards?"
        when: pause and holders and not real_dice
      - roll: attribute_test
        ask: "{actor} tests {attribute_names[stat]} against {danger}"
        with: {stat: stat}
      - end: attribute_test.passed

rules:
  spending_dread:
    name: Spending Dread
    about: In the Action Phase, either player may remove a model's Dread to re-roll its success.
    page: 25
    when: phase == 'action'
    triggers:
      - after: second_chance
        when: throw.passed and actor.dread and not result
        steps:
          - offer: Remove {actor}'s Dread to re-roll
            key: D
            wait: true
            steps:
              - change: {actor.dread: -1}
              - {run: reroll, with: {more: -actor.driven_by_madness}}
              - end: reroll

  surrounded:
    name: Surrounded
    about: >-
      An attack may be re-rolled if a standing ally threatens the target from the far side, more
      than 90° round: in melee for a Fight, or unengaged with range and sight for a shot.
    page: 24
    triggers:
      - after: second_chance
        priority: 1
        when: >-
          throw.attacks and (throw.fumble or not throw.passed) and not result
          and any(m.camp == actor.camp and m != actor and not m.prone for m in models)
        steps:
          - {offer: Re-roll if surrounded, key: R, steps: [{run: reroll}, {end: reroll}]}

  weakening_wounds:
    name: Wounds
    when: wounds_weaken
    modifiers:
      - {roll: attribute_test, to: add, add: -actor.wounded, when: stat == 'toughness'}
      - {roll: morale_test, to: add, add: -actor.wounded}
