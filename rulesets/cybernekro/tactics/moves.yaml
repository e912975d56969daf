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
    walk: away from its attacker, and out of sight if it can
    when: actor != active and not actor.reacting and not actor.compelled
    away_from: active
    cover_from: active

  homeward:
    walk: toward {'its home edge' if actor == hostage else 'the nearest edge'}, to touch it
    when: is_going_home(actor)
    toward: way_out(actor)

  # Heading straight for something on another level would end just under it, or just over it.
  change_level:
    walk: over the ledge
    when: mapped
    toward: >-
      over_the_ledge(actor, ((wanted(actor) or []) where item)
      + (prey(actor) if actor.brawler or not actor.firearms else []))

  onto_the_objective:
    walk: toward {nearest_of(wanted(actor))}
    when: mapped and not actor.brawler and table_within(actor, up_to + 1, wanted(actor) or [])
    toward: table_within(actor, up_to + 1, wanted(actor))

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
    walk: toward {nearest_of(errands(actor))}, ending in any cover within 2" of the way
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
    when: actor.brawler or not actor.firearms
    toward: prey(actor)

  find_a_firing_spot:
    walk: >-
      toward {nearest_prey(actor)}, stopping once in sight and within {min(actor.gun_range, 12)}"
    toward: prey(actor)
    stop_at: 4
    cover_from: prey(actor) if temperament != 'zealot' else []
    sight_of: prey(actor)

  stay_put: {walk: stays where it is, toward: "[actor] if mapped else none"}

  plainly_climb:
    walk: over the ledge
    levels: baseline
    when: mapped
    toward: over_the_ledge(actor, prey(actor))
  plainly_advance: {walk: toward the nearest enemy, levels: baseline, toward: prey(actor)}

terms:
  over_the_ledge:
    params: [who, things]
    is: >-
      [table_offset(thing, 1.6, table_bearing(who, thing))
      for thing in table_within(who, 3.2, things) if level_of(thing) != level_of(who)]
