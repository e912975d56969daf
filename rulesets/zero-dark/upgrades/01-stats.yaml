defaults:
  upgrades: {group: Stats, page: 39, for: character, cost: 1, max: 3}

upgrades:
  stat_points:
    profiles: |
      id      | name | aliases                             | modifiers
      extra_m | +1 M | [Mobility, +1 Mobility, M, M+1]     | [{stats: M, add: level}]
      extra_f | +1 F | [Fight, +1 Fight, F, F+1]           | [{stats: F, add: level}]
      extra_a | +1 A | [Acuity, +1 Acuity, A, A+1]         | [{stats: A, add: level}]
      extra_d | +1 D | [Discipline, +1 Discipline, D, D+1] | [{stats: D, add: level}]

  extra_m:
    about: One more point of Mobility, up to 6. A hero and its allies can add three points in all.
    needs:
      - {that: "lasting(self, 'M') <= 6", else: M cannot go above 6.}
      - &three_points
        that: sum(c.extra_points for c in [self.patron] + self.patron.children) <= 3
        else: A hero and its allies can add only three stat points.

  extra_f:
    about: One more point of Fight, up to 6. A hero and its allies can add three points in all.
    needs:
      - {that: "lasting(self, 'F') <= 6", else: F cannot go above 6.}
      - *three_points

  extra_a:
    about: One more point of Acuity, up to 6. A hero and its allies can add three points in all.
    needs:
      - {that: "lasting(self, 'A') <= 6", else: A cannot go above 6.}
      - *three_points
      - {that: not self.remote, else: A remote uses its hero's A.}

  extra_d:
    about: One more point of Discipline, up to 6. A hero and its allies can add three points in all.
    needs:
      - {that: "lasting(self, 'D') <= 6", else: D cannot go above 6.}
      - *three_points
      - {that: not self.remote, else: A remote uses its hero's D.}

derived:
  extra_points: self.extra_m + self.extra_f + self.extra_a + self.extra_d
