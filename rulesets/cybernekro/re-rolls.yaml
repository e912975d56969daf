tests:
  # A test again, in the words that it had the first time.
  second_try:
    like: test
    params: throw
    outcome: >-
      {worded(throw.words, made, top, bottom) if throw.words
      else verdict(made, top, bottom, 'hit', 'miss') if throw.attacks
      else verdict(made, top, bottom, 'success', 'failure')}

procedures:
  # Each source of re-rolls is a trigger on this. The first one taken is the only one.
  second_chance: {params: [actor, throw]}

  reroll:
    params: [actor, throw]
    defaults: {faces: none, more: 0, why: "' re-rolls'"}
    steps:
      - roll: second_try(throw)
        ask: "{actor}{why}"
        as: test
        with: {dice: throw.dice, add: throw.add + more, edge: throw.edge, faces: faces}
      - end: >-
          {'faces': test.faces or [test.natural], 'dice': test.dice, 'add': test.add,
          'edge': test.edge, 'total': test.total, 'passed': test.made, 'critical': test.top,
          'fumble': test.bottom, 'stat': throw.stat, 'attacks': throw.attacks,
          'reacts': throw.reacts, 'words': throw.words}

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
              - {run: "reroll(actor, throw)", with: {more: -actor.driven_by_madness}}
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
          - {offer: Re-roll if surrounded, key: R, steps: [{run: "reroll(actor, throw)"}, {end: reroll}]}
