# Ours. How fast a unit moves, and where to.

tactics:
  # Speed.
  flat_out:
    answer: hurry
    is: true
    when: actor.leaving or actor.brawler
  a_few_steps: {answer: hurry, levels: [normal, hard], is: false, when: actor != active}
  close_fast:
    answer: hurry
    temperaments: aggressive
    when: actor.free_to_hunt and not within_reach(actor, actor.safe_reach, actor.spoils)
    is: not table_within(actor.fair_game, 16, actor) if mapped else not actor.in_sights
  run_when_late:
    answer: hurry
    levels: easy
    when: mapped and actor.errands and not actor.ducking
    is: >-
      table_range(actor, actor.errands)
      > actor.pace * (1 if temperament == 'driven' else max(1, turns_to_go - 1))
  run_for_prisoners:
    answer: hurry
    levels: [normal, hard]
    when: actor.spoils and within_reach(actor, actor.safe_reach, actor.spoils)
    is: not (mapped and within_reach(actor, actor.pace, actor.spoils))
  as_far_as_planned:
    answer: hurry
    always: true
    levels: [normal, hard]
    when: &weighs_places >-
      actor.picks_its_ground and not (temperament == 'driven' and actor.passing_through)
    is: best_prospect(actor, temperament).far > actor.pace
  run_to_the_objective:
    answer: hurry
    is: true
    when:
      - actor.on_a_mission and not actor.ducking
      - >-
        not mapped
        or not table_within(actor, actor.pace + (actor.errand.radius or 1) - 1, actor.errand)
      - temperament == 'driven' or not actor.can_wait
  close_the_distance:
    answer: hurry
    when: not actor.can_wait
    is: not table_within(actor.foes, 24, actor) if mapped else turn == 1
  out_for_prisoners:
    answer: seizing
    levels: [normal, hard]
    is: count(within_reach(actor, actor.safe_reach, actor.spoils)) > 0
  out_for_blood: {answer: stalking, always: true, temperaments: aggressive, is: actor.free_to_hunt}
  as_ordered:
    answer: fast
    always: true
    is: actor.hurrying

  # With no map, it knows only the order in which its units were deployed.
  straight_ahead:
    answer: destination
    always: true
    score: 20 + option.prize - abs(option.spot_at[frontage] - who.lane) / 4

  # Where. The words are the order when there is no map.
  to_the_edge:
    walk: straight toward {actor.errand}
    always: true
    during: move
    when: actor.leaving and not (actor.ducking and actor.moved)
    toward: actor.errand
  to_cover:
    walk: into the nearest cover that is no closer to the enemy
    always: true
    when: actor.ducking or actor.leaving
    cover_from: actor.foes
  to_the_fallen:
    walk: into contact with the nearest wiped-out enemy
    levels: [normal, hard]
    when: within_reach(actor, up_to, actor.spoils) if mapped else actor.rounding_up
    toward: actor.spoils
  to_the_wounded:
    walk: into contact with the nearest wiped-out friend
    levels: [normal, hard]
    toward: actor.to_rescue
  out_of_the_way:
    walk: into the nearest cover, or else away from {active}
    always: true
    levels: [normal, hard]
    when: actor != active and not map_rules
    away_from: active
    cover_from: active
    why: &ducking "{actor} is outgunned in the open, and ducks away."
  to_a_bolt_hole:
    walk: into cover
    always: true
    levels: [normal, hard]
    when: actor != active
    toward: actor.bolt_hole
    stop_at: -actor.breadth / 2
    why: *ducking
  to_close_range:
    walk: toward the nearest of {actor.fair_game}, stopping 4" short or in any cover on the way
    always: true
    temperaments: aggressive
    when: actor.free_to_hunt
    toward: actor.fair_game
    stop_at: 4
    cover_from: actor.foes
  to_the_best_place:
    walk: to better ground
    always: true
    levels: [normal, hard]
    when: *weighs_places
    toward: best_prospect(actor, temperament).spot or actor.heading
    # A walk ends when the unit's edge touches its goal, but it is its middle that takes cover.
    stop_at: -actor.breadth / 2 if best_prospect(actor, temperament).spot else actor.stand_off
  to_the_nearest_objective:
    walk: toward the nearest objective
    always: true
    levels: easy
    when: mapped
    toward: actor.errands
    cover_from: >-
      actor.foes if actor.afoot and not table_within(actor, up_to + 2, actor.errands) else []
  onto_the_objective:
    walk: straight toward {actor.errand}
    always: true
    when: [mapped and actor.on_a_mission, "table_within(actor, min(up_to, 24) + 2, actor.errand)"]
    toward: actor.errand
  to_the_objective:
    walk: toward {actor.errand}, stopping there or in any cover in the last 2" of the move
    always: true
    when: actor.on_a_mission
    toward: actor.errand
    cover_from: actor.foes if actor.afoot else []
  to_the_kill:
    walk: straight toward the nearest enemy
    always: true
    when: actor.brawler
    toward: actor.worth_hunting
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
