# Ours. How fast a unit moves, and where to.

tactics:
  # Speed.
  flat_out:
    answer: hurry
    is: true
    when: actor.leaving or actor.brawler
  hurry_while_unseen:
    answer: hurry
    always: true
    levels: [normal, hard]
    when: actor.picks_its_ground and not within_reach(actor, actor.sprint, actor.spoils)
    is:
      all:
        - goes_straight(actor, best_prospect(actor, temperament))
        - not table_within(actor, actor.pace + 2, actor.heading)
        - not table_in_sight(table_offset(actor, actor.sprint, actor.heading_way), actor.armed_foes)
        - temperament == 'driven' or not table_within(actor, 24, actor.armed_foes)
  run_to_the_objective:
    answer: hurry
    is: true
    when:
      - actor.on_a_mission and not actor.ducking
      - >-
        not mapped
        or not table_within(actor, actor.pace + (actor.errand.radius or 1) - 1, actor.errand)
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
    when: [mapped and actor.afoot, "within_reach(actor, up_to, actor.spoils)"]
    toward: actor.spoils
  to_the_wounded:
    walk: into contact with the nearest wiped-out friend
    levels: [normal, hard]
    toward: actor.to_rescue
  to_the_best_place:
    walk: to better ground
    always: true
    levels: [normal, hard]
    when: actor.picks_its_ground
    toward: aim_for(actor, best_prospect(actor, temperament))
    stop_at: 0 if actor.errand or not goes_straight(actor, best_prospect(actor, temperament)) else 2
  onto_the_objective:
    walk: straight toward {actor.errand}
    always: true
    when: [mapped and actor.on_a_mission, "table_within(actor, up_to + 2, actor.errand)"]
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
