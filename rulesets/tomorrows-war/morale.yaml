# Morale for infantry. Vehicle crews add their own causes in damage.yaml.

tests:
  morale:
    name: Morale check
    about: A Morale die for each figure on its feet, bots aside. More than half must reach 4.
    page: 85
    mechanic: threshold
    params: actor
    defaults: {steps_down: 0}
    title: "{actor}'s Morale"
    fields:
      superior:
        choice: Superior in sight
        key: l
        from: >-
          [f for u in actor.side.fighting if u != actor and u.regular and actor.humans
          for f in u.standing if f.officer and f.Morale and f.Morale != actor.Morale]
        label: "{option}, D{option.Morale}"
        none: Nobody
        default: none
        remember: actor
    values:
      dice: {"{figures_word(actor.humans or actor.fit)}": actor.humans or actor.fit}
      die: die_step(superior.Morale or actor.Morale, -steps_down)
      target: 4
      odd_dice: 0 if superior or actor.chief.Morale else count(unlike(actor, 'Morale'))
      odd_die: die_step(odd_die_of(actor, 'Morale'), -steps_down) if odd_dice else 6
    results: {passed: successes * 2 > dice}
    outcome: "{'stands' if passed else 'fails'}"

procedures:
  come_under_fire:
    name: Morale under fire
    about: >-
      Low Confidence tests at any fire, Confident at a weapon of 3 dice, and everyone at 4 dice or
      flame. Irregulars test if they have no leader.
    page: 85
    params: [victim, actor, calibre, burning]
    steps:
      - set: {victim.fired_on: true, victim.engaged: true}
      - set:
          victim.tested: >-
            burning or any(w.flamer for w in victim.usable) or (not victim.led if victim.irregulars
            else calibre >= [0, 3, 4][victim.Confidence - 1])
      - {run: test_morale, with: {who: victim, routs: burning, feared: actor}, when: victim.tested}

  suppress:
    name: Suppression
    about: >-
      Two dice less, unless from a machine gun or weapon team. One 4+ forces a Morale check, a die
      lower for Low Confidence. Confident troops ignore under 3 dice, and High ignore it all.
    page: 70
    params: victim
    steps:
      - end:
        when: not victim.able or victim.fearless or victim.ducking or victim.Confidence == 3
      - roll: morale
        ask: "{victim} against suppression"
        with: {actor: victim, steps_down: victim.Confidence == 1}
      - {set: {victim.suppressed: 1}, when: not morale.passed}

  # Gives whether the unit stood.
  test_morale:
    name: Morale
    page: 85
    params: who
    defaults: {steps_down: 0, routs: false, feared: none}
    steps:
      - {end: true, when: not who.able or who.fearless}
      - {roll: morale, with: {actor: who, steps_down: steps_down}}
      - {run: shrink(who), with: {faces: morale.faces, feared: feared}, when: who.shrinking}
      - {run: lose_nerve(who), with: {routs: routs}, when: who.able and not morale.passed}
      - end: morale.passed

  shrink:
    name: Shrinkage
    about: Irregulars who roll a 1 slip away, gunners last. Leaders' dice come first, and they stay.
    page: 167
    params: [who, faces, feared]
    steps:
      - let:
          rank_and_file: "[f for f in who.standing if not f.leader]"
          rolled: faces[who.fit - count(rank_and_file):]
          quitters: count([face for face in rolled if face <= (2 if feared.fearsome else 1)])
          plain: "[f for f in rank_and_file if not f.carries]"
      - each: deserter
        in: (plain + (rank_and_file - plain))[:quitters]
        steps: {set: {deserter.place: "'fled'", deserter.carries.knocked_out: 1}}
      - {say: "{who} shrinks by {quitters}.", tone: bad, when: quitters}

  lose_nerve:
    params: who
    defaults: {routs: false}
    steps:
      - if: who.irregulars
        then:
          - {run: retire(who), with: {why: "'broken'"}, when: who.Morale == 6}
          - {end: , when: who.gone}
          - change: {who.shaken: 1}
          - set: {who.cowed: 2}
          - remind: "{who} heads for cover, away from the enemy"
          - end:
      - let: {again: routs or who.pinned or who.regrouping}
      - set: {who.pinned: 1}
      - ask: Is {who} in a defensible position?
        when: again and not routs and who.afoot and cover_dice[who.cover] > 0
        fields:
          stays: {toggle: "Yes, it need not pull back", key: y, default: who.cover != 'solid'}
      - if: again and not stays
        then:
          - set: {who.pulled_back: 1, who.overwatch: 0}
          - run: shift_position(who)
          - change: {who.shots: 1}
          - remind: >-
              Pull {who} back {'out of sight, or a Tactical move' if who.armoured
              else 'up to 6" to cover'}
        else:
          remind: "{who} heads for cover with any move it has left"
          when: who.afoot and cover_dice[who.cover] == 0

  retire:
    params: [who, why]
    steps:
      - set: {who.fate: why, who.gone: 1, who.overwatch: 0}
      - say: "{who}: {why}."
        tone: note
      - {each: rider, in: who.passengers, steps: {run: retire(why=why), with: {who: rider}}}

actions:
  check_morale:
    name: Morale check
    about: For a cause that only the table shows or that a scenario adds.
    page: 85
    key: C
    for: unit
    rare: true
    when: playing and actor.able
    steps: {run: test_morale, with: {who: actor}}

variables:
  tested: {for: unit, default: false, until: action}
