# How the app plays a team of heroes. All of this folder is ours. The Red Force keeps the book's
# rules, and has no tactics.

opponent:
  turn: (turn or team) if playing and not flips_owed else none
  units: side.line_up if mapped else next_up(side)
  worth: 15 + 2 * self.spent
  temperaments:
    bold: {name: Bold, about: "It closes the range, and charges whatever is near."}
    wary: {name: Wary, about: "It shoots from far back, lies low, and sets sentries."}
    ruthless: {name: Ruthless, about: "It hunts your heroes first, and the wounded most of all."}

derived:
  # Roles, from the profile alone.
  pace:
    sum:
      - self.M + self.A / 4 - self.stressed
      - {is: -3, when: self.programmed or self.stunned}
  can_fetch: self.hero and self.can_move and not (self.programmed and self.program != assassin)
  firepower: self.F + self.lethal / 2 + self.starlight_visor / 2 + self.heatlight_visor
  line_up: >-
    sort(squad where camp == self and can_act and (engaged or not hound), 'firepower')[::-1]
  # The one of a side who goes for the objective.
  runner: >-
    first(self.line_up where carrying and can_move)
    or last(sort(self.line_up where can_fetch, 'head_start'))
  head_start: self.pace - ((self.to_go if self.errands else 30) / 3 if mapped else -self.forays)
  # Objectives that are worth a walk.
  errands:
    cases:
      self.carrying: aims_of(self)[:1] if versus else aims_of(self)
      versus: prizes_for(self)
      else: "[] if nothing_left else next_markers(self)"
  to_go: table_range(self, self.errands) or 0
  on_an_errand: fetching and self == self.camp.runner and self.errands
  course:
    cases:
      going_home: table_nearest(self, exits_for(self))
      self.carrying or self.on_an_errand: table_nearest(self, self.errands)
  foes: enemies_of(self) where not down and not hidden and (versus or not ooa)
  # With no map, it weighs only one enemy.
  sighted:
    cases:
      not self.armed or not self.foes: []
      mapped: table_in_sight(self, self.foes) or []
      else: told_sighting(self)
  best_shot: max([0] + [shot_worth(self, foe) for foe in self.sighted])

terms:
  fetching: mission != 'destroy' and not post_to_hold and not softening
  # While time allows, a team thins out the guards before anyone goes in.
  softening:
    all:
      - mapped and not versus and count(control) > 26 and not (going_home or post_to_hold)
      - not main_objective.carrier and not main_objective.progress
      - not the_mark or (flips_made < car_comes_at - 10 and not the_mark.down)
      - any:
          - count(table_within(main_objective, 9, standing) or []) > 2
          - count(standing) > 1 and table_within(team.runner, 7, standing)
  markers_due(who):
    cases:
      mapped and versus: loose_goals(who)
      not who.carrying or who == the_ward.carrier: who.errands where it in goals_for(who)
  at_hand(who):
    cases:
      map_rules: markers_due(who) where next_to(who, it)
      else: table_touching(who, markers_due(who))
  going_home: not versus and nothing_left
  # Whom it goes looking for. The other team is worth that only in Destroy.
  hunted_by(who):
    cases:
      mission == 'destroy' or not standing: who.foes
      else: (standing where not (kidnapping and (mech or heavy))) or standing
  rivals_up(who): who.foes where character and not ooa

  # About how many hits a shot would score: the 12s, and the groups that the pips make.
  likely_hits(who, foe, inches):
    hits_from(who.firepower + foe.targeted + who.support, inches + hindrances(who, foe))
  hits_from(dice, target): dice / 12 + clamp(6 * dice / target - 0.45, 0, 0.8 * dice)
  hindrances(who, foe):
    sum:
      - visibility + foe.AV + foe.Def
      - cover_level(foe, table_cover(who, foe) if mapped else foe.obscured)
  # What those hits are worth. A bogey forgets its wounds, so only enough of them count.
  shot_worth(who, foe): worth_at(who, foe, max(1, table_range(who, foe) or 1))
  worth_at(who, foe, inches):
    cases:
      versus: points_for(who, foe, likely_wounds(who, foe, inches), inches)
      foe.bogey: felling(foe, likely_hits(who, foe, inches)) * bounty(foe)
      else: 0
  felling(foe, hits): clamp(1 + (hits - hits_to_kill(foe) + 0.5) / 2, 0.05 * hits, 1.3)
  # With no bogey standing every card is a complication, so the last is spared until it is close.
  bounty(foe):
    cases:
      foe == the_mark: 3
      mapped and count(standing) == 1 and not table_within(foe, 5, living): 0
      else: 0.7 + foe.rank / 3
  # Whether a blast there would catch none of its own.
  clear_of_friends(who, foe, reach):
    mapped and foe != field and not table_within(foe, reach, friends_of(who))
  bunched(who): >-
    who.sighted where table_within(who, 7, it) and clear_of_friends(who, it, 4)
