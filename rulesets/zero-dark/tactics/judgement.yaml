# How the app plays a team of heroes. All of this folder is ours. The Red Force keeps the book's
# rules, and has no tactics.

opponent:
  turn: (turn or team) if playing and not flips_owed else none
  # With no map, it settles on who acts before it asks anything about the table.
  units: line_up(side) if mapped else next_up(side)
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
  # With no map, it weighs only the nearest enemy in sight.
  sighted:
    cases:
      - {when: not self.armed or not quarry_of(self), is: []}
      - {when: mapped, is: "table_in_sight(self, quarry_of(self)) or []"}
      - is: "[table_nearest_in_sight(self, quarry_of(self))] where it"
  best_shot: max([0] + [shot_worth(self, foe) for foe in self.sighted])

data:
  # What one more wound is worth, on a hero who has so many.
  wound_worth: [1.5, 2, 3, 1, 1, 0]

terms:
  line_up:
    params: us
    is: sort(squad where camp == us and can_act and (engaged or not hound), 'firepower')[::-1]
  next_up:
    params: us
    cases:
      - {when: line_up(us) where carrying and can_move, is: [runner_of(us)]}
      - {when: line_up(us) where engaged and not ooa, is: "(line_up(us) where engaged)[:1]"}
      - {when: fetching and runner_of(us) and count(control) % 6 > 1, is: [runner_of(us)]}
      - {when: marksman_of(us).stressed == 1, is: [marksman_of(us)]}
      - is: ((line_up(us) where not ooa and not stressed) or line_up(us))[:1]
  marksman_of: {params: us, is: "first(line_up(us) where not ooa)"}
  fetching: mission != 'destroy' and not post_to_hold and not softening
  # While time allows, a team thins out the guards before anyone goes in.
  softening:
    all:
      - mapped and not versus and count(control) > 26 and not (going_home or post_to_hold)
      - not main_objective.carrier and not main_objective.progress
      - not the_mark or (flips_made < 12 and not the_mark.down)
      - any:
          - count(table_within(main_objective, 9, standing) or []) > 2
          - count(standing) > 1 and table_within(runner_of(team), 7, standing)
  # The one who goes for the objective.
  runner_of:
    params: us
    cases:
      - when: line_up(us) where carrying and can_move
        is: first(line_up(us) where carrying and can_move)
      - is: last(sort([runner_rank(h) for h in line_up(us) if h.can_fetch], 'rank')).who
  runner_rank:
    params: who
    is: "{'who': who, 'rank': who.pace - (gap_to_aim(who) / 3 if mapped else 0)}"
  gap_to_aim: {params: who, is: "table_range(who, errands_of(who)) or 0"}
  # Objectives that are worth a walk.
  errands_of:
    params: who
    cases:
      - {when: who.carrying, is: "aims_of(who)[:1] if versus else aims_of(who)"}
      - {when: versus, is: goals_for(who) where not carrier.can_move and worth_the_risk(it)}
      - is: "[] if nothing_left else next_markers(who)"
  # In Versus there is a choice of prizes, so it leaves those that are guarded until time is short.
  worth_the_risk:
    params: goal
    is: not mapped or count(control) < 20 or count(table_within(goal, 8, standing) or []) < 2
  markers_due: {params: who, is: errands_of(who) where it in goals_for(who)}
  going_home: not versus and nothing_left
  quarry_of:
    params: who
    is: enemies_of(who) where not down and not hidden and (versus or not ooa)
  rivals_up:
    params: who
    is: quarry_of(who) where character and not ooa

  # About how many hits a shot would score: the 12s, and the groups that the pips make.
  likely_hits:
    params: [who, foe, inches]
    is: hits_from(who.firepower + foe.targeted + who.support, inches + hindrances(who, foe))
  hits_from:
    params: [dice, target]
    is: dice / 12 + clamp(6 * dice / target - 0.45, 0, 0.8 * dice)
  hindrances:
    params: [who, foe]
    sum:
      - visibility + foe.AV + foe.Def
      - cover_level(foe, table_cover(who, foe) if mapped else foe.obscured)
  # What those hits are worth. A bogey forgets its wounds, so only enough of them count.
  shot_worth:
    params: [who, foe]
    is: worth_of_hits(foe, likely_hits(who, foe, max(1, table_range(who, foe) or 1)))
  worth_of_hits:
    params: [foe, hits]
    cases:
      # A hero who is missed gains bonus actions from its stress test.
      - when: foe.character
        is: max(0, hits * 0.8 + foe.targeted - 0.2) * prize_for(foe)
      - when: foe.bogey and versus
        is: clamp(0.5 + (hits - hits_to_kill(foe) + 0.5) / 2, 0.02 * hits, 1) * (0.5 + foe.rank)
      - when: foe.bogey
        is: clamp(1 + (hits - hits_to_kill(foe) + 0.5) / 2, 0.05 * hits, 1.3) * bounty(foe)
      - is: 0
  # In Kidnap only captives score, and the handiest are bogeys.
  prize_for:
    params: foe
    is: (wound_worth[foe.wounded] if foe.hero else 0.4) / (3 if mission == 'kidnap' else 1)
  # With no bogey standing every card is a complication, so the last is spared until it is close.
  bounty:
    params: foe
    cases:
      - {when: foe == the_mark, is: 3}
      - {when: "mapped and count(standing) == 1 and not table_within(foe, 5, living)", is: 0}
      - is: 0.7 + foe.rank / 3
  # Whether a blast there would catch none of its own.
  clear_of_friends:
    params: [who, foe, reach]
    is: mapped and foe != field and not table_within(foe, reach, friends_of(who))
  bunched:
    params: who
    is: >-
      who.sighted where table_within(who, 7, it) and clear_of_friends(who, it, 4)
