terms:
  extracted: [f for f in every('figure', true) if f.secured_by]
  captives_for:
    params: who
    is: >-
      [f for f in helpless(who) if not (f.mech or f.heavy or f.carrier)]
      if mission == 'kidnap' else []

missions:
  kidnap:
    name: Kidnap
    about: >-
      Versus. Capture down bogeys, or enemies on four wounds, with A(13), and drag them to your
      deployment zone. A failed test kills a bogey. Five bogeys or one Boss end it.
    page: 80
    teams: 2
    values: {darkness: 3, burdensome: true, entries: [{id: lines}, {id: corners}, {id: flanks}]}
    modifiers:
      - stats: score_lines
        set: >-
          [{'name': 'Grunts taken', 'points': count([f for f in self.taken_away if f.grunt])},
          {'name': 'Elites taken', 'points': 2 * count([f for f in self.taken_away if f.elite])},
          {'name': 'Bosses taken', 'points': 6 * count([f for f in self.taken_away if f.boss])},
          {'name': 'Enemies taken', 'points': 8 * count([f for f in self.taken_away if f.character])}]
          + self.thrall_lines
    triggers:
      - after: place_objectives
        steps:
          - {run: add_objective, with: {label: "'the centre'", job: "'landmark'", main: true}}
          - remind: Centre the grid on the middle of the table
      - after: use_objective
        when: goal.bogey and not goal.carrier
        steps: {run: die, with: {unit: goal}}
      - after: check_for_end
        when: >-
          playing and (any(f.boss for f in extracted)
          or count([f for f in extracted if f.bogey]) >= 5)
        steps: {run: end_mission}

derived:
  taken_away: [f for f in extracted if f.secured_by == self]
