# What a hero does with its activation. A higher priority is tried for everyone first.

tactics:
  ladder:
    profiles: |
      id                 | do            | priority | always | levels
      # The mission comes first.
      get_out            | leave         | 9        | true
      seize              | interact      | 8        | true
      finish_the_mark    | finish        | 8        | true
      get_clear          | move          | 8        | true
      runner_breaks_free | fight         | 8        | true
      carrier_steadies   | recover       | 7
      haul_home          | drag          | 7        | true
      slip_away          | sneak         | 7
      run_for_it         | move          | 7
      # Then any chance that is too good to miss.
      step_back          | sneak         | 6        |        | [normal, hard]
      frag_out           | grenade       | 6        |        | [normal, hard]
      sure_shot          | shoot         | 6
      patch_up           | medic         | 6        |        | hard
      # Then the objective.
      move_up            | move          | 6
      runner_steadies    | recover       | 5
      scale              | climb         | 5        | true
      creep_in           | sneak         | 5
      go_for_it          | move          | 5
      steal_away         | sneak         | 5        |        | [normal, hard]
      pull_out           | move          | 5
      go_to_ground       | sneak         | 5
      sit_tight          | dig_in        | 5
      # Then the fight.
      stalk              | sneak         | 4        |        | [normal, hard]
      fair_shot          | shoot         | 4
      fight_back         | fight         | 4        | true
      follow_program     | run_program   | 3
      steady             | recover       | 3
      set_a_sentry       | deploy_device | 3
      mark_a_target      | hack          | 3        |        | hard
      creep_to_a_shot    | sneak         | 2        |        | [normal, hard]
      take_post          | sneak         | 2
      find_a_shot        | move          | 1
      # Whatever is left.
      any_shot           | shoot         | 1        | true
      stand_guard        | watch         |          | true
      any_recovery       | recover       |          | true
      any_program        | run_program   |          | true
      any_move           | move          | -1       | true

  get_out:
    when: [going_home or actor.carrying, not versus, "table_touching(actor, exits_for(actor))"]
    why: "{actor} is at the way out."
  seize:
    for: hero
    when:
      - markers_due(actor) and (actor.can_move or not kidnapping)
      - mapped or (actor == side.runner and has_come_far(actor))
      - at_hand(actor)
    why: "{actor} is within reach of the objective."
  finish_the_mark:
    when: the_mark.down and table_touching(actor, the_mark)
    why: "{actor} makes sure of {the_mark}."
  get_clear:
    when: danger_spot and table_within(actor, 6, danger_spot)
    why: "{actor} is too near the charge."
  runner_breaks_free:
    when: actor.engaged and (versus or actor == side.runner)
    why: "{actor} has to fight clear."
  carrier_steadies:
    when: actor.carrying and actor.can_move
    why: "{actor} must get moving again."
  haul_home:
    when: actor.burdened
    why: "{actor} hauls {actor.carrying} home."
  slip_away:
    when:
      - actor.carrying and actor.errands and not softening and must_creep(actor)
      - the_ward or actor.to_go > 2 * actor.M
    why: "{actor} slips away with {actor.carrying}."
  run_for_it:
    when: actor.carrying and actor.errands and not softening
    why: "{actor} has {actor.carrying}, and runs for it."

  step_back:
    when:
      - mapped and actor.hero and not stalled(actor)
      - table_within(actor, 3 if actor.course or post_to_hold else arms_length, standing)
    why: "{actor} has the Red Force too close for comfort."
  frag_out:
    when: [mapped and not kidnapping, "left_of(actor, 'frag_grenades')", bunched(actor)]
    why: "{actor} is near enough to lob one."
  sure_shot:
    when:
      - cases:
          not mapped: not versus
          kidnapping: actor.sighted where carrying
          else: versus
      - actor.best_shot >= 1.8
    why: "{actor} has a shot that is too good to pass up."
  patch_up:
    when: [mapped, actor.A >= 3, patients_for(actor) where wounded == 3]
    why: One wound fewer puts a friend back in the fight.

  move_up:
    when:
      - softening and (actor == side.runner or actor in side.line_up[:2])
      - actor.hero and not actor.programmed and not in_danger(actor)
      - table_moved(actor) or actor not in acted
    why: "{actor} moves up, so that nobody goes in alone."
  runner_steadies:
    when: actor.on_an_errand
    why: "{actor} is nearest to the job, and needs a clear head."
  scale:
    when:
      - mapped and actor.on_an_errand and not table_on(actor, 'steep')
      - actor.errands where table_on(it, 'steep') and table_within(actor, 4, it)
    why: The prize is up there.
  creep_in:
    when:
      - actor.on_an_errand and not actor.programmed
      - must_creep(actor) and not in_a_hurry(actor)
    why: "{actor} creeps toward the objective, so that the Red Force cannot shoot."
  go_for_it:
    when: actor.on_an_errand and not actor.programmed
    why: "{actor} is best placed to reach the objective."
  steal_away:
    when:
      - going_home and exits_for(actor) and count(control) > 5 * count(fit) and must_creep(actor)
      - table_range(actor, exits_for(actor)) > 2 * actor.M and exposed_to_fire(actor)
    why: "{actor} slips toward the way out."
  pull_out:
    when: going_home and exits_for(actor)
    why: "{actor} heads for the way out."

  go_to_ground:
    when: [at_post(actor) and actor.hero and actor.can_go_prone, not stalled(actor)]
    why: "{actor} finds a place to lie by {post_to_hold}."
  sit_tight:
    when: [at_post(actor) and not actor.ooa, "not table_within(actor, 7, standing)"]
    why: "{actor} digs in by {post_to_hold}."

  stalk:
    when:
      - mapped and actor.D >= 3 and not holds_back(actor, temperament)
      - 0.3 <= actor.best_shot < 1.3 and has_ground_to_gain(actor)
    why: "{actor} steals closer before it fires."
  fair_shot:
    when: actor.best_shot >= (0.3 if temperament == 'wary' else 0.6)
    why: "{actor} has a fair shot."
  fight_back:
    when: actor.engaged
    why: "{actor} has to fight clear."
  follow_program:
    when: actor.engaged or (actor.program == assault and actor.sighted) or actor == side.runner
    why: "{actor} does as it was built to."
  steady:
    when: not actor.ooa
    why: "{actor} is no use until it has calmed down."
  set_a_sentry:
    temperaments: wary
    when: [mapped, actor.deployable where turret, "table_within(actor, 14, actor.foes)"]
    why: "{actor} leaves a gun to watch the approach."
  mark_a_target:
    when: [mapped, actor.A >= 4, "actor.sighted where not targeted and table_within(actor, 12, it)"]
    why: "{actor} lights up a target for the others."
  creep_to_a_shot:
    when: [actor.armed, must_creep(actor) or (mapped and versus), has_ground_to_gain(actor)]
    why: "{actor} edges forward for a better shot."
  take_post:
    when: [post_to_hold and must_creep(actor), not at_post(actor)]
    why: "{actor} keeps low, and makes for {post_to_hold}."
  find_a_shot:
    when:
      - actor.armed and actor.hero and actor.foes and not (at_post(actor) or in_ambush(actor))
      - not (mapped and table_within(actor, near_enough(actor), hunted_by(actor)))
    why: "{actor} looks for a better shot."

  any_shot:
    when: actor.best_shot > 0
    why: A long shot is better than none.
  stand_guard:
    when: at_post(actor) or in_ambush(actor)
    why: "{actor} holds its ground, and lets them come."
  any_recovery:
    why: "{actor} takes a breath."
  any_program:
    why: "{actor} does as it was built to."
  any_move:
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
