tests:
  second_try(throw):
    like: test
    values: {attacks: throw.attacks}

terms:
  is_surrounded(victim, attacker, weapon): >-
    (models - [attacker, victim]) where standing and camp == attacker.camp and not captive
    where angle_at(victim, attacker, it) > 90
    where (it in victim.engaged if not weapon.range and table_within(attacker, 1, victim)
    else not engaged and shootable(it, [victim], guns where range))

procedures:
  # Each source of re-rolls is a trigger on this. The first one taken is the only one.
  second_chance(actor, throw): {hook: true}

  reroll(actor, throw):
    hook: true
    defaults: {faces: none, more: 0, why: {text: re-rolls}}
    steps:
      - roll: second_try(throw, dice=throw.dice, add=throw.add + more, edge=throw.edge, faces=faces)
        ask: "{actor} {why}"
        as: test
      - end: >-
          {'faces': test.faces, 'dice': test.dice, 'add': test.add, 'edge': test.edge,
          'total': test.total, 'passed': test.made, 'critical': test.top, 'fumble': test.bottom,
          'stat': throw.stat, 'attacks': throw.attacks, 'reacts': throw.reacts,
          'victim': throw.victim, 'weapon': throw.weapon, 'band': throw.band}

rules:
  Spending Dread (p.25):
    about: In the Action Phase, either player may remove a model's Dread to re-roll its success.
    when: phase == action
    after second_chance:
      - offer: Remove {actor}'s Dread to re-roll
        when: not result and actor.dread and throw.passed
        key: D
        by: actor.side.rival
        wait: true
        steps:
          - change: {actor.dread: -1}
          - run: reroll(actor, throw, more=-1 if actor.driven_by_madness else 0)
          - end: reroll

  Surrounded (p.24):
    about: >-
      An attack may be re-rolled if a standing ally threatens the target from the far side, more
      than 90° round: in melee for a Fight, or unengaged with range and sight for a shot.
    after second_chance:
      priority: 1
      when:
        all:
          - throw.attacks and not result
          - throw.fumble or not throw.passed
          - (models - [actor]) where standing and camp == actor.camp
      steps:
        - offer: Re-roll if surrounded
          key: R
          fact: other
          measure: {is: "is_surrounded(throw.victim, actor, throw.weapon)", when: throw.victim}
          steps:
            - run: reroll(actor, throw)
            - end: reroll
