# Ours. What a unit does when it is activated, in the order of the table.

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
    when:
      - actor.moved and (mapped or actor.rounding_up)
      - within_reach(actor, 1, actor.spoils)
    why: "{actor} rounds up the fallen."
  screen_the_hull:
    do: lay_smoke
    levels: [normal, hard]
    when: actor.armoured and any(arms_against(foe, actor) for foe in actor.in_sights)
    why: "{actor} pops smoke before you can draw a bead."
  clear_the_hot_spot:
    do: neutralise
    always: true
    when:
      - actor.on_station and actor.errand.role == 'hot spot'
      - not (side.able_force where spot_number == actor.errand.serial)
    why: "{actor} shuts the door on any more of them."
  work_on_the_wreck:
    do: work_at_wreck
    always: true
    when: actor.on_station and actor.errand.role == 'wreck'
    why: "{actor} gets to work on the wreck."
  back_aboard:
    do: remount
    why: The crew of {actor} think better of it.
  battle_cry:
    do: rally
    when: turn > 1
    why: "{actor} raises a cheer."
  cover_the_advance:
    do: go_on_overwatch
    temperaments: methodical
    priority: 1
    when:
      - turn >= actor.restless_until and count(waiting) > 1 and actor.armed_foes
      - actor.afoot and not (actor.in_a_hurry or actor.brawler)
      # The rest take turns to watch, so that half of them can move.
      - actor.fire_base or (actor.well_placed and (actor.number + turn) % 2)
      - not within_reach(actor, actor.sprint, actor.spoils)
    why: "{actor} settles in to cover the others."
  pillbox:
    do: go_on_overwatch
    levels: [normal, hard]
    priority: 1
    when: actor.armoured and actor.immobilised and not actor.fair_fights
    why: "{actor} is going nowhere, so it watches for a target."
  # Each shot that a target returns costs it a die, so the infantry fire second.
  armour_leads:
    do: fire
    levels: hard
    priority: 1
    when:
      - map_rules and actor.armoured and not turn_under_way
      - actor.fair_fights and not (actor.leaving or actor.in_a_hurry)
    why: "{actor} opens up first, to draw their fire."
  jam_their_grid:
    do: jam
    when: actor.enemy.networked and not (actor.leaving or actor.activated)
    why: "{actor} goes after your Grid."
  fix_bayonets:
    do: assault
    temperaments: aggressive
    when:
      - (mapped or turn > 1) and not (actor.leaving or actor.fire_base)
      - within_reach(actor, actor.top_speed, actor.fair_game)
    why: "{actor} would sooner settle this up close."
  pounce:
    do: assault
    when:
      - not (actor.leaving or (temperament == 'driven' and actor.passing_through))
      # With no map, the chance is too rare to ask about in every activation.
      - mapped or actor.brawler
      - within_reach(actor, actor.top_speed, actor.shaky_foes)
    why: "{actor} smells blood."
  overrun:
    do: assault
    levels: hard
    when: [mapped and not actor.leaving, "within_reach(actor, actor.pace, actor.pushovers)"]
    why: "{actor} has the numbers, and means to use them."
  run_for_it:
    do: move
    when: actor.leaving
    why: "{actor} has somewhere to be."
  go_for_the_prize:
    do: move
    temperaments: driven
    when:
      - actor.passing_through and not actor.held_down
      - not within_reach(actor, actor.safe_reach, actor.spoils)
    why: "{actor} has eyes only for the objective."
  collect_the_fallen:
    do: move
    levels: [normal, hard]
    when:
      - actor.spoils and not actor.held_down
      - within_reach(actor, actor.safe_reach, actor.spoils)
    why: "{actor} sees prisoners for the taking."
  close_in:
    do: move
    temperaments: aggressive
    when:
      - actor.free_to_hunt
      # A good shot comes first. With no map it cannot tell what the move would expose it to.
      - not (actor.may_fire_again and (actor.easy_shots if map_rules else actor.fair_fights))
    why: "{actor} is coming for you."
  cover_comes_first:
    do: move
    levels: [normal, hard]
    when:
      - actor.afoot and actor.picks_its_ground and actor.in_sights
      - not (actor.well_placed or actor.on_station or actor.held_down)
      - >-
        edge_of(best_prospect(actor, temperament), outlooks[temperament])
        > edge_of(first(actor.prospects), outlooks[temperament]) + 0.2
    why: "{actor} finds better ground before it fights."
  hit_the_dirt:
    do: take_cover
    levels: [normal, hard]
    when:
      - not in_cover(actor, actor.cover)
      - actor.pinned or actor.irregulars or actor.cover == exposed
      - actor.pinned or (actor.in_sights and stays_put(actor, temperament))
    why: "{actor} makes itself small."
  call_it_in:
    do: call_support
    levels: [normal, hard]
    when:
      - not actor.moved and not (actor.on_a_mission and turn > 3)
      - actor.in_sights where afoot and not hidden
      - not mapped or (actor.in_sights where not table_within(side.able_force, 6, it))
      - not map_rules or actor.well_placed or stays_put(actor, temperament)
    why: "{actor} gets on the radio."
  open_fire:
    do: fire
    levels: [normal, hard]
    when:
      - actor.may_fire_again or (actor.opened_fire and actor.fire_orders < 2)
      - >-
        not actor.rapid and actor.easy_shots if temperament == 'driven' and actor.passing_through
        else actor.fair_fights
    why: "{actor} likes its chances."
  blaze_away:
    do: fire
    levels: [baseline, easy]
    when: [actor.may_fire_again, actor.in_sights]
    why: "{actor} has a target."
  go_back_for_them:
    do: move
    levels: [normal, hard]
    when: actor.to_rescue and not actor.held_down
    why: "{actor} leaves nobody behind."
  shift_ground:
    do: move
    levels: [normal, hard]
    when:
      - actor.picks_its_ground and not (actor.on_station or actor.held_down)
      - not (actor.afoot and actor.well_placed and actor.has_fired and turns_to_go > 4)
      - best_prospect(actor, temperament).far
    why: >-
      {actor} {'looks for better ground' if best_prospect(actor, temperament).progress <= 0
      else 'picks its way forward' if temperament == 'methodical' else 'works forward'}.
  press_on:
    do: move
    levels: [normal, hard]
    when:
      - actor.on_a_mission and not (actor.picks_its_ground or actor.held_down)
      - not (actor.can_wait and (actor.settled or actor.nemeses))
    why: "{actor} {'picks its way forward' if temperament == 'methodical' else 'pushes on'}."
  find_a_fight:
    do: move
    levels: [normal, hard]
    when:
      - not (actor.picks_its_ground or actor.errands or actor.held_down)
      - not (actor.has_fired or actor.fire_orders)
      - actor.brawler or not (actor.hidden and turn < 3)
      - actor.side.pressed or not (actor.sheltered and actor.in_sights)
    why: "{actor} goes looking for trouble."
  get_out_of_the_open:
    do: move
    levels: [normal, hard]
    when:
      - actor.afoot and actor.cover == exposed
      - not (actor.on_station or map_rules or actor.cowed)
    why: "{actor} does not care for open ground."
  plod_on:
    do: move
    levels: easy
    always: true
    when:
      - not actor.held_down
      - actor.standing_at not in actor.errands if actor.errands else not actor.fire_orders
    why: "{actor} pushes on."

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
    why: >-
      {actor} {'cannot move, and has no shot worth taking' if actor.stuck
      else 'keeps its head down' if actor.held_down
      else 'holds the objective' if actor.on_station else 'sits tight'}.
