tests:
  check:
    name: Quality check
    about: One Troop Quality die, needing 4 or more after modifiers.
    page: 38
    mechanic: total
    params: actor
    title: "{actor}'s Quality check"
    values: {dice: 1, die: actor.TQ, add: 0}
    results: {passed: total >= 4}
    outcome: "{'passed' if passed else 'failed'}"

  # The second unit to roll is told the score to beat, and gives the verdict.
  reaction:
    name: Reaction test
    about: >-
      Each unit rolls a Quality die, and the higher score of 4 or more goes first. Ties and double
      failures go to the side with initiative. A natural 1 draws a Fog of War card.
    page: 42
    like: check
    defaults: {rival: none, rival_score: 0}
    title: Reaction test, {actor}
    results:
      ahead: >-
        (total >= 4 and total > rival_score) if actor.side != holder
        else not (rival_score >= 4 and rival_score > total)
    outcome: "{text(actor if ahead else rival) + ' first' if rival else total}"

  opposed:
    name: Opposed check
    about: The first unit needs 4 or more, and more than the other.
    page: 38
    mechanic: total
    params: [actor, victim]
    values: {dice: 1, die: actor.TQ, add: 0, counter: 1, counter_die: victim.TQ, counter_add: 0}
    results: {passed: total >= 4 and total > counter_total}
    outcome: "{'won' if passed else 'lost'}"

  spotting:
    name: Spotting
    about: An opposed check to find a hidden unit within optimum range.
    page: 81
    like: opposed
    title: "{actor} looks for {victim}"
    values:
      add:
        stealthy: actor.stealthy
        large target: victim.vehicle or victim.field_gun
        sensors: max(0, actor.sensor_tech - victim.stealth_tech)
      counter_add:
        rapid spotter: actor.rapid
        buttoned spotter: actor.buttoned
        stealthy: victim.stealthy
        camouflage: victim.camouflaged
        stealth tech: max(0, victim.stealth_tech - actor.sensor_tech)
    outcome: "{'spotted' if passed else 'not seen'}"

  ambush:
    name: Ambush
    about: A hidden unit that passes fires first, out to twice its Quality in inches.
    page: 71
    like: check
    params: victim
    title: "{actor} springs an ambush (within {2 * base(actor, 'TQ')}\")"

  morale:
    name: Morale check
    about: A Morale die for each figure on its feet, bots aside. More than half must reach 4.
    page: 85
    mechanic: threshold
    params: actor
    defaults: {steps_down: 0}
    title: "{actor}'s Morale"
    values:
      dice: {figures: actor.humans or actor.fit}
      die: die_step(actor.Morale, -steps_down)
      target: 4
      odd_dice: 0 if actor.chief.Morale else count(unlike(actor, 'Morale'))
      odd_die: die_step(odd_die_of(actor, 'Morale'), -steps_down) if odd_dice else 6
    results: {passed: successes * 2 > dice}
    outcome: "{'stands' if passed else 'fails'}"

  plain_die:
    name: A die
    about: A roll that no unit's stats affect.
    page: 38
    mechanic: total
    values: {dice: 1, die: 6, add: 0}

rules:
  die_sizes:
    name: Die shifts
    about: Dice move along D6, D8, D10 and D12, and stop at either end.
    page: 38
    modifiers:
      - {name: limit, roll: [check, opposed, morale, attack], to: die, cap: 12, floor: 6}
      - {name: limit, roll: attack, to: counter_die, cap: 12, floor: 6}

procedures:
  # Gives whether the unit stood.
  test_morale:
    name: Morale
    page: 85
    params: who
    defaults: {steps_down: 0, routs: false, feared: none}
    steps:
      - {end: true, when: not who.able or who.fearless}
      - {roll: morale, with: {actor: who, steps_down: steps_down}}
      - {run: shrink, with: {faces: morale.faces, feared: feared}, when: who.shrinking}
      - {run: lose_nerve, with: {routs: routs}, when: who.able and not morale.passed}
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
          - {run: retire, with: {why: "'broken'"}, when: who.Morale == 6}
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
          - run: shift_position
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
      - {each: rider, in: who.passengers, steps: {run: retire, with: {who: rider}}}
