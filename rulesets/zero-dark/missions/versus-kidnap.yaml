missions:
  kidnap:
    name: Kidnap
    about: >-
      Versus. Capture down bogeys, or enemies on four wounds, with A(13), and drag them to your
      deployment zone. A failed test kills a bogey. Five bogeys or one Boss end it.
    page: 80
    teams: 2
    values: {darkness: 3, burdensome: true, entries: [{id: lines}, {id: corners}, {id: flanks}]}
    terms:
      captives_for:
        params: who
        is: helpless(who) where not (mech or heavy or carrier)
      ends_early: (extracted where boss) or count(extracted where bogey) >= 5
      scoring:
        params: us
        sum:
          - labelled:
              Grunts taken: count(us.taken_away where grunt)
              Elites taken: 2 * count(us.taken_away where elite)
              Bosses taken: 6 * count(us.taken_away where boss)
              Enemies taken: 8 * count(us.taken_away where character)
          - thrall_points(us)
    triggers:
      - after: place_objectives
        steps: {run: mark_centre}
      - after: use_objective
        when: goal.bogey and not goal.carrier
        steps: {run: die(goal)}

terms:
  extracted: every('figure', true) where secured_by

derived:
  taken_away: extracted where secured_by == self
