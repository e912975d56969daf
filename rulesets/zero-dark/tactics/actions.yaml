# What a hero does with its activation. A higher priority is tried for everyone first.

tactics:
  # The mission comes first.
  get_out:
    do: leave
    priority: 9
    always: true
    when: [going_home or actor.carrying, not versus, "table_touching(actor, exits_for(actor))"]
    why: "{actor} is at the way out."
  seize:
    do: interact
    priority: 8
    always: true
    for: hero
    when:
      - markers_due(actor) and (actor.can_move or not kidnapping)
      - mapped or (actor == side.runner and has_come_far(actor))
      - at_hand(actor)
    why: "{actor} is within reach of the objective."
  finish_the_mark:
    do: finish
    priority: 8
    always: true
    when: the_mark.down and table_touching(actor, the_mark)
    why: "{actor} makes sure of {the_mark}."
  get_clear:
    do: move
    priority: 8
    always: true
    when: danger_spot and table_within(actor, 6, danger_spot)
    why: "{actor} is too near the charge."
  runner_breaks_free:
    do: fight
    priority: 8
    always: true
    when: actor.engaged and (versus or actor == side.runner)
    why: "{actor} has to fight clear."
  carrier_steadies:
    do: recover
    priority: 7
    when: actor.carrying and actor.can_move
    why: "{actor} must get moving again."
  haul_home:
    do: drag
    priority: 7
    always: true
    when: actor.burdened
    why: "{actor} hauls {actor.carrying} home."
  slip_away:
    do: sneak
    priority: 7
    when:
      - actor.carrying and actor.errands and not softening and must_creep(actor)
      - the_ward or actor.to_go > 2 * actor.M
    why: "{actor} slips away with {actor.carrying}."
  run_for_it:
    do: move
    priority: 7
    when: actor.carrying and actor.errands and not softening
    why: "{actor} has {actor.carrying}, and runs for it."
  # Then any chance that is too good to miss.
  step_back:
    do: sneak
    priority: 6
    levels: [normal, hard]
    when:
      - mapped and actor.hero and not stalled(actor)
      - table_within(actor, 3 if actor.course or post_to_hold else arms_length, standing)
    why: "{actor} has the Red Force too close for comfort."
  frag_out:
    do: grenade
    priority: 6
    levels: [normal, hard]
    when: [mapped and not kidnapping, "left_of(actor, 'frag_grenades')", bunched(actor)]
    why: "{actor} is near enough to lob one."
  sure_shot:
    do: shoot
    priority: 6
    when:
      - cases:
          not mapped: not versus
          kidnapping: actor.sighted where carrying
          else: versus
      - actor.best_shot >= 1.8
    why: "{actor} has a shot that is too good to pass up."
  patch_up:
    do: medic
    priority: 6
    levels: hard
    when: [mapped, actor.A >= 3, patients_for(actor) where wounded == 3]
    why: One wound fewer puts a friend back in the fight.
  # Then the objective.
  move_up:
    do: move
    priority: 6
    when:
      - softening and (actor == side.runner or actor in side.line_up[:2])
      - actor.hero and not actor.programmed and not in_danger(actor)
      - table_moved(actor) or actor not in acted
    why: "{actor} moves up, so that nobody goes in alone."
  runner_steadies:
    do: recover
    priority: 5
    when: actor.on_an_errand
    why: "{actor} is nearest to the job, and needs a clear head."
  scale:
    do: climb
    priority: 5
    always: true
    when:
      - mapped and actor.on_an_errand and not table_on(actor, 'steep')
      - actor.errands where table_on(it, 'steep') and table_within(actor, 4, it)
    why: The prize is up there.
  creep_in:
    do: sneak
    priority: 5
    when:
      - actor.on_an_errand and not actor.programmed
      - must_creep(actor) and not in_a_hurry(actor)
    why: "{actor} creeps toward the objective, so that the Red Force cannot shoot."
  go_for_it:
    do: move
    priority: 5
    when: actor.on_an_errand and not actor.programmed
    why: "{actor} is best placed to reach the objective."
  steal_away:
    do: sneak
    priority: 5
    levels: [normal, hard]
    when:
      - going_home and exits_for(actor) and count(control) > 5 * count(fit) and must_creep(actor)
      - table_range(actor, exits_for(actor)) > 2 * actor.M and exposed_to_fire(actor)
    why: "{actor} slips toward the way out."
  pull_out:
    do: move
    priority: 5
    when: going_home and exits_for(actor)
    why: "{actor} heads for the way out."
  go_to_ground:
    do: sneak
    priority: 5
    when: [at_post(actor) and actor.hero and actor.can_go_prone, not stalled(actor)]
    why: "{actor} finds a place to lie by {post_to_hold}."
  sit_tight:
    do: dig_in
    priority: 5
    when: [at_post(actor) and not actor.ooa, "not table_within(actor, 7, standing)"]
    why: "{actor} digs in by {post_to_hold}."
  # Then the fight.
  stalk:
    do: sneak
    priority: 4
    levels: [normal, hard]
    when:
      - mapped and actor.D >= 3 and not holds_back(actor, temperament)
      - 0.3 <= actor.best_shot < 1.3 and has_ground_to_gain(actor)
    why: "{actor} steals closer before it fires."
  fair_shot:
    do: shoot
    priority: 4
    when: actor.best_shot >= (0.3 if temperament == 'wary' else 0.6)
    why: "{actor} has a fair shot."
  fight_back:
    do: fight
    priority: 4
    always: true
    when: actor.engaged
    why: "{actor} has to fight clear."
  follow_program:
    do: run_program
    priority: 3
    when: actor.engaged or (actor.program == assault and actor.sighted) or actor == side.runner
    why: "{actor} does as it was built to."
  steady:
    do: recover
    priority: 3
    when: not actor.ooa
    why: "{actor} is no use until it has calmed down."
  set_a_sentry:
    do: deploy_device
    priority: 3
    temperaments: wary
    when: [mapped, actor.deployable where turret, "table_within(actor, 14, actor.foes)"]
    why: "{actor} leaves a gun to watch the approach."
  mark_a_target:
    do: hack
    priority: 3
    levels: hard
    when: [mapped, actor.A >= 4, "actor.sighted where not targeted and table_within(actor, 12, it)"]
    why: "{actor} lights up a target for the others."
  creep_to_a_shot:
    do: sneak
    priority: 2
    levels: [normal, hard]
    when: [actor.armed, must_creep(actor) or (mapped and versus), has_ground_to_gain(actor)]
    why: "{actor} edges forward for a better shot."
  take_post:
    do: sneak
    priority: 2
    when: [post_to_hold and must_creep(actor), not at_post(actor)]
    why: "{actor} keeps low, and makes for {post_to_hold}."
  find_a_shot:
    do: move
    priority: 1
    when:
      - actor.armed and actor.hero and actor.foes and not (at_post(actor) or in_ambush(actor))
      - not (mapped and table_within(actor, near_enough(actor), hunted_by(actor)))
    why: "{actor} looks for a better shot."
  # Whatever is left.
  any_shot:
    do: shoot
    priority: 1
    always: true
    when: actor.best_shot > 0
    why: A long shot is better than none.
  stand_guard:
    do: watch
    always: true
    when: at_post(actor) or in_ambush(actor)
    why: "{actor} holds its ground, and lets them come."
  any_recovery:
    do: recover
    always: true
    why: "{actor} takes a breath."
  any_program:
    do: run_program
    always: true
    why: "{actor} does as it was built to."
  any_move:
    do: move
    priority: -1
    always: true
    why: "{actor} keeps moving."

terms:
  at_post(who): mapped and post_to_hold and table_within(who, 4, post_to_hold)
  # A cautious move is for going somewhere, and never only for its bonus actions.
  has_ground_to_gain(who):
    all:
      - who.hero and hunted_by(who) and not (at_post(who) or stalled(who) or in_ambush(who))
      - not (table_within(who, close_enough(who), hunted_by(who)) if mapped else who.closed_in)
  close_enough(who): 4.5 if kidnapping else 7.5 if who.sighted else 6
  near_enough(who): 11 if who.sighted and not kidnapping else 6
  stalled(who): mapped and who in acted and table_moved(who) <= 1
  # A cautious move cancels the Red Force's order, but cannot cross broken ground.
  must_creep(who):
    all:
      - count(control) > 8 and who.D >= 2 and not stalled(who)
      - (not table_on(who, 'broken') and in_danger(who)) if mapped else versus
  in_danger(who):
    cases:
      count(control) <= 18: table_within(who, 12, standing)
      else: table_within(who, 20, standing) or any(exposed_to_fire(h) for h in fit if h.targeted)
