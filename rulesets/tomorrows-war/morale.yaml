# Morale for infantry. Vehicle crews add their own causes in damage.yaml.

tests:
  morale(actor, steps_down=0, feared=none):
    name: Morale check
    about: A Morale die for each figure on its feet, bots aside. More than half must reach 4.
    page: 85
    mechanic: threshold
    incidental: true
    hook: true
    title: "{actor}'s Morale"
    fields:
      superior:
        choice: Superior in sight
        fact: in_sight(actor)
        key: l
        from: actor.superiors where Morale and Morale != actor.Morale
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

derived:
  superiors: >-
    [f for u in self.side.fighting if u != self and u.regular and self.humans
    for f in u.standing if f.officer]

rules:
  Shrinkage (p.167):
    about: Irregulars who roll a 1 in any Morale check slip away, gunners last. Leaders stay.
    after morale:
      when: actor.shrinking
      run: shrink(actor, faces, feared)

procedures:
  come_under_fire(victim, actor, calibre, burning):
    name: Morale under fire
    about: >-
      Low Confidence tests at any fire, Confident at a weapon of 3 dice, and everyone at 4 dice or
      flame. Irregulars test if they have no leader.
    page: 85
    steps:
      - set: {victim.fired_on: true, victim.engaged: true}
      - set:
          victim.tested:
            cases:
              burning or any(w.flamer for w in victim.usable): true
              victim.irregulars: not victim.led
              victim.Confidence == 1: true
              victim.Confidence == 2: calibre >= 3
              else: calibre >= 4
      - run: test_morale(victim, routs=burning, feared=actor)
        when: victim.tested

  suppress(victim):
    name: Suppression
    about: >-
      Two dice less, unless from a machine gun or weapon team. One 4+ forces a Morale check, a die
      lower for Low Confidence. Confident troops ignore under 3 dice, and High ignore it all.
    page: 70
    steps:
      - require: victim.able and victim.Confidence < 3 and not (victim.fearless or victim.ducking)
      - roll: morale(victim, steps_down=(1 if victim.Confidence == 1 else 0))
        ask: "{victim} against suppression"
        assumed: true
      - {set: {victim.suppressed: 1}, when: not morale.passed}

  # Gives whether the unit stood.
  test_morale(who, steps_down=0, routs=false, feared=none):
    name: Morale
    page: 85
    hook: true
    steps:
      - {end: true, when: not who.able or who.fearless}
      - roll: morale(who, steps_down, feared)
        assumed: true
      - run: lose_nerve(who, routs)
        when: who.able and not morale.passed
      - end: morale.passed

  # The leaders' dice come first.
  shrink(who, faces, feared):
    - let:
        rank_and_file: who.standing where not leader
        rolled: faces[who.fit - count(rank_and_file):]
        quitters: count(rolled where it <= (2 if feared.fearsome else 1))
        plain: rank_and_file where not carries
    - each: deserter in (plain + (rank_and_file - plain))[:quitters]
      set: {deserter.place: fled, deserter.carries.knocked_out: 1}
    - {say: "{who} shrinks by {quitters}.", tone: bad, when: quitters}
    - run: recount(who)

  # A pin that comes without a Morale check. A second one is still a Pull Back (p.86).
  pin(who):
    - require: who.able and not who.fearless
    - if: who.regular and (who.pinned or who.frenzy_drugs)
      then: {run: lose_nerve(who)}
      else: {set: {who.pinned: 1}}

  lose_nerve(who, routs=false):
    - require: who.regular
      else: {run: shake(who)}
    - let: {again: routs or who.pinned or who.regrouping}
    - set: {who.pinned: 1}
    - ask: Is {who} in a defensible position?
      when: again and not routs and who.afoot and who.sheltered
      assumed: true
      fields:
        stays:
          toggle: Yes, it need not pull back
          fact: ground(who)
          measure: (who.ground_cover in strongholds) if who.ground_cover else none
          key: y
          default: who.cover != solid
    - cases:
        - {when: again and not stays, run: pull_back(who)}
        - {when: who.afoot and not who.sheltered, run: head_for_cover(who)}

  shake(who):
    - require: who.Morale > 6
      else:
        run: retire(who, 'broken')
    - change: {who.shaken: 1}
    - set: {who.cowed: 2}
    - walk: who
      when: not who.ride
      away_from: who.enemy.able_force
      up_to: who.pace
      remind: "{who} heads for cover, away from the enemy"

  pull_back(who):
    - set: {who.pulled_back: 1, who.overwatch: 0}
    - require: not (who.ride or (who.crewed and who.immobilised))
    - run: shift_position(who)
    - change: {who.shots: 1}
    - walk: who
      away_from: who.enemy.able_force
      up_to: who.pace if who.armoured else 6
      remind:
        who.armoured: Pull {who} back out of sight, or a Tactical move
        else: Pull {who} back up to 6" to cover

  retire(who, why):
    hook: true
    steps:
      - set: {who.fate: why, who.gone: 1, who.overwatch: 0}
      - {say: "{who}: {why}.", tone: note}
      - each: rider in who.passengers
        run: retire(rider, why)

variables:
  tested: {for: unit, default: false, until: action}
