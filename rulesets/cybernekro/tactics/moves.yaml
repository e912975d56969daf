# Where a move goes. Its AP has been paid by now.

defaults:
  tactics: {always: true}

tactics:
  leave_the_board:
    take: B
    when: is_going_home(actor) and table_touching(way_out(actor), actor)
    why: "{actor} is away."

  thrust_aside:
    walk: straight away from the sorcerer
    during: cast
    away_from: crew(side)

  duck_away:
    walk: to the nearest spot that {active} cannot see, or with none, straight away from it
    when: actor != active and not actor.reacting and not actor.compelled
    away_from: active
    cover_from: active

  homeward:
    walk: toward {'its home edge' if actor == hostage else 'the nearest edge'}, to touch it
    when: is_going_home(actor)
    toward: way_out(actor)

  out_of_melee:
    walk: straight away from {actor.engaged}
    when: actor.cornered
    away_from: actor.engaged
    sight_of: actor.engaged

  onto_the_objective:
    walk: toward the nearest objective
    when: mapped and not actor.brawler
    toward: table_within(actor, up_to + 1, approachable(actor))

  to_the_prison:
    walk: toward the prison door, to touch it if it can
    when: hostage.captive and side == hostage.side and actor.runner
    toward: every('prison')

  to_a_terminal:
    walk: toward {nearest_of(errands(actor))}, to touch it if it can
    levels: hard
    when: must_score(actor)
    toward: errands(actor)

  onto_the_fallen:
    walk: into contact with the nearest prone enemy
    when: mapped and actor.brawler and actor.ap and (temperament == 'zealot' or not wanted(actor))
    toward: table_within(actor, up_to, prey(actor) where prone)

  into_the_fray:
    walk: toward the nearest enemy, into contact if it can
    when:
      - mapped and actor.brawler and not (actor.runner and wanted(actor))
      - temperament != 'scavenger' or not wanted(actor)
      - table_within(actor, pounce_range(actor.ap, temperament), prey(actor))
    toward: prey(actor)

  forget_the_mission:
    walk: toward the nearest enemy
    levels: easy
    when: not actor.runner and round > 1 and not is_on_guard(actor)
    toward: prey(actor)

  creep_to_the_objective:
    walk: toward {nearest_of(errands(actor))}, stopping at the first cover in the last 2"
    temperaments: stalker
    when: not actor.ap and not (mapped and table_within(actor, up_to + 1, errands(actor)))
    toward: errands(actor)
    cover_from: prey(actor)

  to_the_objective:
    walk: toward {nearest_of(errands(actor))}, to touch it if it can
    when: is_on_an_errand(actor, temperament) or temperament != 'zealot' or not prey(actor)
    toward: errands(actor)

  # Standing in its way is the one thing that its captors can do to the prisoner.
  cut_off_the_prisoner:
    walk: toward {hostage}, into contact if it can
    when: side == defender and hostage and not hostage.captive and not prey(actor)
    toward: hostage

  charge:
    walk: toward {nearest_prey(actor)}, into contact if it can
    when: not actor.stand_off
    toward: prey(actor)

  find_a_firing_spot:
    walk: >-
      toward {nearest_prey(actor)}, stopping once in sight and
      within {actor.stand_off if actor.sorcerer else min(actor.gun_range, 12)}"
    toward: prey(actor)
    stop_at: actor.stand_off - 1
    cover_from: prey(actor) if temperament != 'zealot' else []
    sight_of: prey(actor)

  stay_put: {walk: stays where it is, toward: "[actor] if mapped else none"}

  plainly_advance: {walk: toward the nearest enemy, levels: baseline, toward: prey(actor)}
