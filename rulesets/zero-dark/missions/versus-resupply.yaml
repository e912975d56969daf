missions:
  resupply:
    name: Resupply
    about: Versus. Pick up six delicate markers, and drag them back to your deployment zone.
    page: 79
    teams: 2
    values: {darkness: 3, burdensome: true, entries: [{id: lines}]}
    modifiers:
      - stats: score_lines
        set: >-
          [{'name': 'Primary home', 'points': 5 * (main_objective.secured_by == self)},
          {'name': 'Primary carried', 'points': 2 * (main_objective.carrier.camp == self)},
          {'name': 'Crates home',
          'points': 2 * count([o for o in objectives if not o.primary and o.secured_by == self])},
          {'name': 'Crates carried',
          'points': count([o for o in loads if not o.primary and o.carrier.camp == self])}]
          + self.kill_lines + self.thrall_lines
    triggers:
      - after: place_objectives
        steps:
          - {run: add_objective, with: {label: "'the main cache'", build: "'delicate'", main: true}}
          - remind: The main cache is in the centre; letters are crates
      - before: deploy_team
        steps:
          - each: letter
            in: letters[1:6]
            steps:
              - run: add_objective
                with: {label: "'crate ' + letter", build: "'delicate'", letter: letter}
      - before: roll_square
        when: playing and piece.bogey
        steps:
          - {choose: marker, from: markers_out + loads, random: true}
          - set: {centre: marker.carrier or marker or centre}
      - after: check_for_end
        when: playing and not markers_out and not loads
        steps: {run: end_mission}
