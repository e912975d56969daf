missions:
  Kidnap (p.80):
    about: >-
      Versus. Capture down bogeys, or enemies on four wounds, with A(13), and drag them to your
      deployment zone. A failed test kills a bogey. Five bogeys or one Boss end it.
    teams: 2
    briefing:
      special:
        - It ends once five bogeys or a Boss are taken, or a whole team is out of action.
        - A captor moves only by dragging, and scores by dropping its captive in its own zone.
        - A Grunt scores 1, an Elite 2, a Boss 6 and an enemy character 8.
        - An enemy can be held only while it is on exactly four wounds.
        - A Mech or a Heavy cannot be captured.
        - A bogey that you dominate scores 2.
      fetch: [One marker for the centre of the table]
    values: {darkness: 3, burdensome: true, entries: [{id: lines}, {id: corners}, {id: flanks}]}
    terms:
      captives_for(who): helpless(who) where not (mech or heavy or carrier) and side != who.camp
      ends_early: (extracted where boss) or count(extracted where bogey) >= 5
      scoring(us):
        sum:
          - labelled:
              Grunts taken: count(us.taken_away where grunt)
              Elites taken: 2 * count(us.taken_away where elite)
              Bosses taken: 6 * count(us.taken_away where boss)
              Enemies taken: 8 * count(us.taken_away where character)
          - thrall_points(us)
    after place_objectives:
      run: mark_centre
    after use_objective:
      when: goal.bogey and goal.carrier != actor
      run: die(goal)
    after wounded, down:
      - require: unit.carrier and not (unit.down or unit.wounded == 4)
      - say: "{unit.carrier} cannot hold {unit} any longer."
      - let: {captor: unit.carrier}
      - set: {unit.carrier: none}
      - {put: unit, at: captor}

terms:
  extracted: every('figure', true) where secured_by

derived:
  taken_away: extracted where secured_by == self
