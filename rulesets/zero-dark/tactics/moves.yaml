# Where a hero goes. The first that holds is followed.

tactics:
  dive_for_cover:
    walk: into the nearest cover from the enemy
    always: true
    when: actor.gait == 'bolting'
    cover_from: actor.foes or actor
    why: "{actor} dives for cover."
  # CQB maims both sides, so while time allows it keeps a bogey's move away from them all.
  sidestep:
    walk: round the guards, 4" or more from any
    levels: [normal, hard]
    when:
      - mapped and time_in_hand and not kidnapping and actor.course and actor.gait != 'scaling'
      - not is_safe(step_of(actor, up_to or actor.M, 0))
    toward: first([step_of(actor, up_to or actor.M, bend) for bend in swerves] where is_safe(it))
    why: "{actor} gives the guards a wide berth."
  carry_home:
    walk: straight for {'its own deployment zone' if versus else 'the way out'}
    always: true
    when: (actor.carrying and actor != the_ward.carrier) or going_home
    toward: (actor.camp.home or actor) if versus else exits_for(actor)
  spread_out:
    walk: into cover by {post_to_hold}
    when: at_post(actor) and actor.gait == 'soft' and not table_within(actor, 3, standing)
    toward: table_offset(post_to_hold, 2.5, 180 + table_bearing(post_to_hold, actor))
    cover_from: standing
  stand_fast:
    walk: into cover within 2" of {post_to_hold}
    always: true
    when: post_to_hold and not (mapped and table_within(actor, 3, standing))
    toward: post_to_hold
    stop_at: 2
    sight_of: standing
  to_the_firing_line:
    walk: toward the Red Force, to the last cover on the way that is 12" or more from it
    when: softening and not table_within(actor, 16, standing)
    toward: standing
    stop_at: 12
    cover_from: standing
  # Somebody may be lying in the way, so it tries each side in turn.
  go_round:
    walk: round to the objective's other side
    always: true
    when:
      - mapped and actor.on_an_errand and table_moved(actor) <= 1
      - table_within(actor, 3, actor.errands) and not table_touching(actor, actor.errands)
    toward: table_offset(table_nearest(actor, actor.errands), 0.5, 67 * count(control))
  to_the_objective:
    walk: straight for {errand_words(actor)}
    always: true
    when: actor.on_an_errand
    toward: actor.errands
  give_ground:
    walk: back from the nearest bogey
    levels: [normal, hard]
    when: mapped and table_within(actor, arms_length, standing)
    away_from: standing
    sight_of: standing
    why: "{actor} keeps out of arm's reach."
  press_on:
    walk: toward the nearest enemy, until it has a close shot
    when:
      - mapped
      - any:
          - actor.gait == 'soft' or kidnapping or (versus and up_to < actor.M)
          - not actor.sighted and table_within(actor, 18, hunted_by(actor))
    toward: hunted_by(actor)
    stop_at:
      cases:
        kidnapping: 3.2
        not actor.sighted: 4
        else: firing_range[temperament] if mission == 'destroy' else 5.5
  hunt_heroes:
    cover_from: actor.foes
    temperaments: ruthless
    toward: rivals_up(actor)
    stop_at: 12
    sight_of: rivals_up(actor)
    walk: toward the nearest enemy hero, to the last cover on the way that is 12" from any enemy
  hang_back:
    cover_from: actor.foes
    temperaments: wary
    toward: actor.foes
    stop_at: 16
    sight_of: actor.foes
    walk: toward the nearest enemy, to the last cover on the way that is 16" or more from it
  close_the_range:
    cover_from: actor.foes
    toward: actor.foes
    stop_at: 9
    sight_of: actor.foes
    walk: toward the nearest enemy, to the last cover on the way that is 9" or more from it

terms:
  swerves: [45, -45, 90, -90, 135, -135, 180]
  arms_length: 3 if kidnapping else 4
  time_in_hand: count(control) > 12 and not (the_mark and flips_made > car_comes_at - 5)
  # Where a move would end, if it turned so far from its course.
  step_of(who, reach, bend): >-
    table_offset(who, reach if bend else min(reach, table_range(who, who.course)),
    table_bearing(who, who.course) + bend)
  is_safe(spot): not table_within(spot, 3.6, standing)
  errand_words(who):
    text:
      count(who.errands) == 1: "{first(who.errands)}"
      kidnapping: the nearest figure that it can capture
      else: the nearest objective
