# Ours. What a unit does when it is activated, in order, and where it goes.

tactics:
  get_away:
    do: leave
    always: true
    when:
      - actor.leaving and (mapped or turn > 1)
      - table_within(actor, 1, actor.errand)
    why: "{actor} is home and dry."
  take_prisoners:
    do: tend
    levels: [normal, hard]
    when: [actor.able and actor.afoot and actor.moved, "within_reach(actor, 1, actor.spoils)"]
    why: "{actor} rounds up the fallen."
  screen_the_hull:
    do: lay_smoke
    levels: hard
    when: actor.armoured and turn > 1 and actor == active
    why: "{actor} pops smoke before you can draw a bead."
  clear_the_hot_spot:
    do: neutralise
    always: true
    when: actor.on_station and actor.errand.role == 'hot spot'
    why: "{actor} shuts the door on any more of them."
  work_on_the_wreck:
    do: work_at_wreck
    always: true
    when: actor.on_station and actor.errand.role == 'wreck'
    why: "{actor} gets to work on the wreck."
  battle_cry:
    do: rally
    when: turn > 1
    why: "{actor} raises a cheer."

  cover_the_advance:
    do: go_on_overwatch
    priority: 1
    temperaments: methodical
    when: actor.fire_base and turn > 1 and not actor.leaving and count(waiting) > 2
    why: "{actor} covers the others."
  jam_their_grid:
    do: jam
    when: actor.enemy.networked and not (actor.leaving or actor.activated)
    why: "{actor} goes after your Grid."

  pounce:
    do: assault
    when: "within_reach(actor, actor.top_speed, actor.shaky_foes) and not actor.leaving"
    why: "{actor} smells blood."
  overrun:
    do: assault
    levels: hard
    when: [mapped and not actor.leaving, "within_reach(actor, actor.pace, actor.pushovers)"]
    why: "{actor} has the numbers, and means to use them."
  fix_bayonets:
    do: assault
    temperaments: aggressive
    when:
      - turn > 1 and not (actor.leaving or actor.fire_base)
      - within_reach(actor, actor.pace, actor.even_matches)
    why: "{actor} would sooner settle this up close."

  run_for_it:
    do: move
    when: actor.leaving
    why: "{actor} has somewhere to be."
  go_for_the_prize:
    do: move
    temperaments: driven
    when: actor.on_a_mission and not (actor.ducking or (actor.can_wait and actor.fair_fights))
    why: "{actor} has eyes only for the objective."
  call_it_in:
    do: call_support
    levels: [normal, hard]
    when:
      - not actor.moved and not (actor.on_a_mission and turn > 3)
      - actor.in_sights where afoot and not hidden
      - not mapped or (actor.in_sights where not table_within(side.able_force, 6, it))
    why: "{actor} gets on the radio."
  open_fire:
    do: fire
    levels: [normal, hard]
    when: [actor.may_fire_again, actor.fair_fights]
    why: "{actor} likes its chances."
  blaze_away:
    do: fire
    levels: [baseline, easy]
    when: [actor.may_fire_again, actor.in_sights]
    why: "{actor} has a target."
  hit_the_dirt:
    do: take_cover
    levels: [normal, hard]
    when: actor.pinned or (actor.irregulars and actor.sheltered and not actor.on_a_mission)
    why: "{actor} makes itself small."

  duck_the_big_gun:
    do: move
    levels: [normal, hard]
    when: [mapped and actor.can_wait and actor.nemeses, "table_in_sight(actor.nemeses, actor)"]
    why: "{actor} wants no part of that gun."
  collect_the_fallen:
    do: move
    levels: [normal, hard]
    when: [mapped and actor.afoot, "within_reach(actor, actor.longest_move, actor.spoils)"]
    why: "{actor} sees prisoners for the taking."
  go_back_for_them:
    do: move
    levels: hard
    when: [mapped, "within_reach(actor, actor.pace, actor.stricken_friends)"]
    why: "{actor} leaves nobody behind."
  press_on:
    do: move
    when:
      - actor.on_a_mission and not (actor.cowed or (actor.ducking and actor.sheltered))
      - not (actor.can_wait and actor.has_fired and (actor.sheltered or actor.armoured))
      - not (actor.can_wait and actor.nemeses)
    why: "{actor} pushes on."
  close_in:
    do: move
    temperaments: aggressive
    when: not (actor.errands or actor.fire_base or actor.ducking or actor.cowed)
    why: "{actor} wants a closer look."
  find_a_fight:
    do: move
    when:
      - not (actor.on_station or actor.has_fired or actor.cowed or actor.fire_orders)
      - not (actor.ducking and actor.sheltered) and not (actor.can_wait and actor.nemeses)
      - not (actor.hidden and turn < 4 and not actor.brawler)
    why: "{actor} goes looking for trouble."
  get_out_of_the_open:
    do: move
    levels: [normal, hard]
    when: actor.afoot and actor.cover == exposed and not actor.on_station
    why: "{actor} does not care for open ground."
  back_aboard:
    do: remount
    why: The crew of {actor} think better of it.

  baseline_charge:
    do: assault
    levels: baseline
    when: [actor.unarmed, "within_reach(actor, actor.top_speed, actor.pushovers)"]
  baseline_move: {do: move, levels: baseline}
  baseline_walk:
    walk: toward the nearest enemy
    levels: baseline
    toward: actor.foes
    stop_at: 1
  baseline_target:
    answer: [victim, foe]
    levels: baseline
    during: [fire, assault]
    is: table_nearest(actor, actor.in_sights or actor.pushovers)

  hold:
    do: stand_fast
    always: true
    levels: [baseline, easy, normal, hard]
    why: "{actor} sits tight."

  # Speed.
  flat_out:
    answer: hurry
    is: true
    when: actor.leaving or actor.brawler
  run_to_the_objective:
    answer: hurry
    is: true
    when:
      - actor.on_a_mission and not actor.ducking
      - not mapped or not table_within(actor, actor.pace + (actor.errand.radius or 1) - 1, actor.errand)
      - temperament == 'driven' or not actor.can_wait
  run_for_prisoners:
    answer: hurry
    is: true
    when:
      - mapped and actor.afoot
      - within_reach(actor, actor.sprint, actor.spoils)
      - not within_reach(actor, actor.pace, actor.spoils)
  close_the_distance:
    answer: hurry
    when: not actor.can_wait
    is: not table_within(actor.foes, 24, actor) if mapped else turn == 1
  as_ordered:
    answer: fast
    always: true
    is: (reactor or actor).hurrying

  # Where. The words are the order when there is no map.
  to_cover:
    walk: into the nearest cover that is no closer to the enemy
    always: true
    when: actor.ducking and (actor.moved or actor != active)
    cover_from: actor.foes
  to_the_edge:
    walk: straight toward {actor.errand}
    always: true
    when: actor.leaving
    toward: actor.errand
  out_of_its_sight:
    walk: to the nearest place that {first(actor.nemeses)} cannot see
    when: actor.can_wait and actor.nemeses
    cover_from: actor.nemeses
  to_the_fallen:
    walk: into contact with the nearest wiped-out enemy
    levels: [normal, hard]
    when: [mapped and actor.afoot, "within_reach(actor, up_to, actor.spoils)"]
    toward: actor.spoils
  to_the_wounded:
    walk: into contact with the nearest wiped-out friend
    levels: hard
    when: [mapped, "within_reach(actor, up_to, actor.stricken_friends)"]
    toward: actor.stricken_friends
  onto_the_objective:
    walk: straight toward {actor.errand}
    when: [mapped and actor.on_a_mission, "table_within(actor, up_to + 2, actor.errand)"]
    toward: actor.errand
  to_the_objective:
    walk: toward {actor.errand}, ending in any cover within 2" of that spot
    when: actor.on_a_mission
    toward: actor.errand
    cover_from: actor.foes if actor.afoot else []
  to_the_kill:
    walk: straight toward the nearest enemy
    always: true
    when: actor.brawler
    toward: actor.worth_hunting
  to_close_range:
    walk: toward the nearest enemy, stopping 4" short of it
    temperaments: aggressive
    toward: actor.worth_hunting
    stop_at: 4
    cover_from: actor.foes if actor.afoot else []
  to_shelter:
    walk: into the nearest cover from which it can see an enemy
    when: actor.has_fired or actor.on_station or actor != active
    cover_from: actor.foes if actor.afoot else []
    sight_of: actor.worth_hunting
  to_a_firing_position:
    walk: toward the nearest enemy, stopping in the first cover from which it sees one
    always: true
    toward: actor.worth_hunting
    stop_at: 0 if not first(actor.worth_hunting).able else 10 if actor.armoured else 5
    cover_from: actor.foes if actor.afoot else []
    sight_of: actor.worth_hunting
