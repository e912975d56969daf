terms:
  heroes_at:
    params: [camp, wounds]
    is: count([h for h in heroes if h.side == camp and h.wounded in wounds])

missions:
  destroy:
    name: Destroy
    about: Versus. Score for hurting the other team, for staying unhurt, and for killing bogeys.
    page: 78
    teams: 2
    values: {darkness: 3, entries: [{id: lines}]}
    modifiers:
      - stats: score_lines
        set: >-
          [{'name': 'All enemy heroes out',
          'points': 10 * all(h.ooa for h in heroes if h.side != self)},
          {'name': 'Heroes unhurt', 'points': 2 * heroes_at(self, [0])},
          {'name': 'Heroes wounded', 'points': heroes_at(self, [1, 2])},
          {'name': 'Enemies on 3 wounds', 'points': 3 * heroes_at(other_team(self), [3])},
          {'name': 'Enemies on 4 wounds', 'points': 4 * heroes_at(other_team(self), [4])},
          {'name': 'Enemies dead', 'points': 5 * heroes_at(other_team(self), [5])},
          {'name': 'Enemies dominated',
          'points': 5 * count([c for c in living if c.dominated and c.held_by == self])}]
          + self.kill_lines + self.thrall_lines
    triggers:
      - after: place_objectives
        steps:
          - {run: add_objective, with: {label: "'the centre'", job: "'landmark'", main: true}}
          - remind: Centre the grid on the middle of the table
