# With no map, every fact is a question for the player. So the team settles on who acts before it
# asks anything, and in Versus it feels its way forward by what its own tests have shown.

defaults:
  tactics: {priority: 1}

variables:
  forays: {for: character, until: mission}
  # How many bogeys were within 12" at its last cautious move.
  pressed: {for: character, until: mission}
  # Whether it has had a close shot since it last moved.
  closed_in: {for: character, default: false, until: mission}

rules:
  dead_reckoning:
    when: versus and not mapped
    after relocate:
      when: is_app(actor)
      steps: [{change: {actor.forays: 1}}, {set: {actor.closed_in: false}}]
    after cautious: {when: is_app(actor), set: {actor.pressed: near}}
    after shot: {when: is_app(actor), set: {actor.closed_in: range <= 6}}

tactics:
  feel_the_way:
    do: sneak
    priority: 5
    when:
      - is_free(actor) and actor.armed and must_creep(actor)
      - not actor.closed_in and not holds_back(actor, temperament)
    why: "{actor} creeps forward, so that the Red Force cannot shoot."
  to_a_machine:
    walk: toward the nearest synthetic bogey, until it sees it from 10"
    when: is_free(actor) and actor == hacker_of(side) and actor.gait != 'bolting'
    toward: machines(actor)
    stop_at: 10
    sight_of: machines(actor)
  to_firing_range:
    walk: toward the nearest enemy, until it sees it from {told_range[temperament]}"
    when: ["is_free(actor) and actor.gait != 'bolting'", "not holds_back(actor, temperament)"]
    toward: hunted_by(actor) where not ooa
    stop_at: told_range[temperament]
    sight_of: hunted_by(actor) where not ooa
  bonus_for_itself:
    answer: who
    when: versus and not mapped and ('shoot' if worth_asking(actor) else 'move') not in used
    is: actor
  bonus_stride:
    answer: pick
    when: versus and not mapped and who == actor and not worth_asking(who)
    is: "'move'"

data:
  told_range: {bold: 4, ruthless: 5, wary: 6}

terms:
  next_up(us):
    cases:
      us.line_up where carrying and can_move: [us.runner]
      us.line_up where engaged and not ooa: (us.line_up where engaged)[:1]
      hacker_of(us) and marked_for(hacker_of(us)): [hacker_of(us)]
      kidnapping and us.runner.errands: [us.runner]
      hacker_of(us): [hacker_of(us)]
      fetching and us.runner and (versus or count(control) % 6 > 1): [us.runner]
      mission == 'destroy' and up_front(us): up_front(us)[:1]
      marksman_of(us).stressed == 1: [marksman_of(us)]
      else: ((us.line_up where not ooa and not stressed) or us.line_up)[:1]
  marksman_of(us): first(us.line_up where not ooa)
  up_front(us): able(us) where mobile and not forays
  hacker_of(us):
    when: kidnapping
    is: first(us.line_up where can_cast and mobile and not ooa and machines(it))
  is_free(who): versus and not mapped and not (who.carrying or who.on_an_errand)
  # No objective is within one move of where a team starts, so that is not worth a question.
  has_come_far(who): who.forays > 1 or not (versus and is_app(who))
  marked_for(who): machines(who) where targeted and not support
  # A targeted hero takes a hit at any range, so those are asked about first.
  lit_up(who): who.foes where hero and targeted and prize_for(it) >= 1
  told_sighting(who): >-
    [table_nearest_in_sight(who, lit_up(who)) or table_nearest_in_sight(who, who.foes)] where it
  worth_asking(who): not versus or who.pressed or lit_up(who)
  told_machines(who):
    when: who.pressed or who.forays > 2
    is: >-
      (machines(who) where targeted) or ([table_nearest_in_sight(who, machines(who))]
      where it and table_range(who, it) <= 3 * who.A)
  told_prizes(who):
    cases:
      not kidnapping: loose_goals(who)
      who.pressed: table_within(who, 2 * who.M, loose_goals(who)) or []
      else: []
