defaults:
  upgrades: {group: Stats, page: 39, for: character, cost: 1, max: 3}

upgrades:
  extra_m:
    name: +1 M
    about: One more point of Mobility, up to 6. A hero and its allies can add three points in all.
    aliases: [Mobility, +1 Mobility, M, M+1]
    modifiers: [{stats: M, add: level}]
    needs:
      - {that: "lasting(self, 'M') <= 6", else: M cannot go above 6.}
      - &three_points
        that: sum(c.extra_points for c in [self.patron] + self.patron.children) <= 3
        else: A hero and its allies can add only three stat points.
  extra_f:
    name: +1 F
    about: One more point of Fight, up to 6. A hero and its allies can add three points in all.
    aliases: [Fight, +1 Fight, F, F+1]
    modifiers: [{stats: F, add: level}]
    needs:
      - {that: "lasting(self, 'F') <= 6", else: F cannot go above 6.}
      - *three_points
  extra_a:
    name: +1 A
    about: One more point of Acuity, up to 6. A hero and its allies can add three points in all.
    aliases: [Acuity, +1 Acuity, A, A+1]
    modifiers: [{stats: A, add: level}]
    needs:
      - {that: "lasting(self, 'A') <= 6", else: A cannot go above 6.}
      - *three_points
      - {that: not self.remote, else: A remote uses its hero's A.}
  extra_d:
    name: +1 D
    about: One more point of Discipline, up to 6. A hero and its allies can add three points in all.
    aliases: [Discipline, +1 Discipline, D, D+1]
    modifiers: [{stats: D, add: level}]
    needs:
      - {that: "lasting(self, 'D') <= 6", else: D cannot go above 6.}
      - *three_points
      - {that: not self.remote, else: A remote uses its hero's D.}

derived:
  extra_points: self.extra_m + self.extra_f + self.extra_a + self.extra_d
