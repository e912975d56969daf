# Where a hero goes. The first that holds is followed.

tactics:
  dive_for_cover:
    walk: into the nearest cover from the enemy
    always: true
    when: actor.gait == 'bolting'
    cover_from: quarry_of(actor) or actor
    why: "{actor} dives for cover."
  # CQB maims both sides, so while time allows it keeps a bogey's move away from them all.
  sidestep:
    walk: round the guards, 4" or more from any
    levels: [normal, hard]
    when:
      - mapped and time_in_hand and course_of(actor) and actor.gait != 'scaling'
      - not is_safe(step_of(actor, up_to or actor.M, 0))
    toward: first([step_of(actor, up_to or actor.M, bend) for bend in swerves] where is_safe(it))
    why: "{actor} gives the guards a wide berth."
  carry_home:
    walk: straight for {'its own deployment zone' if versus else 'the way out'}
    always: true
    when: (actor.carrying and actor != the_ward.carrier) or going_home
    toward: (actor.camp.home or actor) if versus else exits_for(actor)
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
      - mapped and fetching and actor == runner_of(side) and table_moved(actor) <= 1
      - table_within(actor, 3, errands_of(actor)) and not table_touching(actor, errands_of(actor))
    toward: table_offset(table_nearest(actor, errands_of(actor)), 0.5, 67 * count(control))
  to_the_objective:
    walk: straight for {errand_words(actor)}
    always: true
    when: fetching and actor == runner_of(side)
    toward: errands_of(actor)
  give_ground:
    walk: back from the nearest bogey
    levels: [normal, hard]
    when: mapped and table_within(actor, 6 if versus else 4, standing)
    away_from: standing
    sight_of: standing
    why: "{actor} keeps out of arm's reach."
  into_contact:
    walk: into contact with the nearest enemy
    temperaments: bold
    when: mapped and versus and actor.D >= 4 and not actor.wounded and (up_to or 0) > actor.M
    toward: charge_at(actor)
  # The Red Force goes for whoever is nearest, so let that be the other team.
  keep_clear_of_bogeys:
    walk: along its cover, to where it sees an enemy hero
    levels: [normal, hard]
    when:
      - mapped and versus and mission != 'kidnap'
      - table_within(actor, 10 if temperament == 'bold' else 15, standing)
    cover_from: standing
    sight_of: rivals_up(actor) or standing
    why: "{actor} leaves the Red Force to the other team."
  press_on:
    walk: toward the nearest bogey, until it has a close shot
    when:
      - mapped
      - actor.gait == 'soft' or (not actor.sighted and table_within(actor, 18, quarry_of(actor)))
    toward: quarry_of(actor)
    stop_at: 5.5 if actor.sighted else 4
  hunt_heroes:
    walk: toward the nearest enemy hero, to the last cover on the way that is 12" from any enemy
    temperaments: ruthless
    toward: rivals_up(actor)
    stop_at: 12
    cover_from: quarry_of(actor)
    sight_of: rivals_up(actor)
  hang_back:
    walk: toward the nearest enemy, to the last cover on the way that is 16" or more from it
    temperaments: wary
    toward: quarry_of(actor)
    stop_at: 16
    cover_from: quarry_of(actor)
    sight_of: quarry_of(actor)
  close_the_range:
    walk: toward the nearest enemy, to the last cover on the way that is 9" or more from it
    toward: quarry_of(actor)
    stop_at: 9
    cover_from: quarry_of(actor)
    sight_of: quarry_of(actor)

data:
  swerves: [45, -45, 90, -90, 135, -135, 180]

terms:
  time_in_hand: count(control) > 12 and not (the_mark and flips_made > 17)
  course_of:
    params: who
    cases:
      - {when: going_home, is: "table_nearest(who, exits_for(who))"}
      - when: who.carrying or (fetching and who == runner_of(who.camp))
        is: table_nearest(who, errands_of(who))
  # Where a move would end, if it turned so far from its course.
  step_of:
    params: [who, reach, bend]
    is: >-
      table_offset(who, reach if bend else min(reach, table_range(who, course_of(who))),
      table_bearing(who, course_of(who)) + bend)
  is_safe: {params: spot, is: "not table_within(spot, 3.6, standing)"}
  errand_words:
    params: who
    cases:
      - {when: count(errands_of(who)) == 1, is: first(errands_of(who))}
      - {when: mission == 'kidnap', text: the nearest figure that it can capture}
      - text: the nearest objective
