# Where a move goes. Its AP has been paid by now.

defaults:
  tactics: {always: true}

tactics:
  leave_the_board:
    take: B
    when: actor.is_going_home and table_touching(actor.way_out, actor)
    why: "{actor} is away."

  thrust_aside:
    walk: straight away from the sorcerer
    during: cast
    away_from: side.crew

  duck_away:
    walk: to the nearest spot that {active} cannot see, or with none, straight away from it
    when: actor != active and not actor.reacting and not actor.compelled
    away_from: active
    cover_from: active

  homeward:
    walk: toward {'its home edge' if actor == hostage else 'the nearest edge'}, to touch it
    when: actor.is_going_home
    toward: actor.way_out

  out_of_melee:
    walk: straight away from {actor.engaged}
    when: actor.cornered
    away_from: actor.engaged
    sight_of: actor.engaged

  onto_the_objective:
    walk: toward the nearest objective
    when: mapped and not actor.brawler
    toward: table_within(actor, up_to + 1, actor.approachable)

  to_the_prison:
    walk: toward the prison door, to touch it if it can
    when: hostage.captive and side == hostage.side and actor.runner
    toward: every('prison')

  to_a_terminal:
    walk: toward {nearest_of(actor.errands)}, to touch it if it can
    levels: hard
    when: actor.must_score
    toward: actor.errands

  onto_the_fallen:
    walk: into contact with the nearest prone enemy
    when: mapped and actor.brawler and actor.ap and (temperament == 'zealot' or not actor.wanted)
    toward: table_within(actor, up_to, actor.prey where prone)

  into_the_fray:
    walk: toward the nearest enemy, into contact if it can
    when: should_pounce(actor, temperament, actor.ap)
    toward: actor.prey

  forget_the_mission:
    walk: toward the nearest enemy
    levels: easy
    when: not actor.runner and round > 1 and not actor.is_on_guard
    toward: actor.prey

  creep_to_the_objective:
    walk: toward {nearest_of(actor.errands)}, stopping at the first cover in the last 2"
    temperaments: stalker
    when: not actor.ap and not (mapped and table_within(actor, up_to + 1, actor.errands))
    toward: actor.errands
    cover_from: actor.prey

  to_the_objective:
    walk: toward {nearest_of(actor.errands)}, to touch it if it can
    when: is_on_an_errand(actor, temperament) or temperament != 'zealot' or not actor.prey
    toward: actor.errands

  # Standing in its way is the one thing that its captors can do to the prisoner.
  cut_off_the_prisoner:
    walk: toward {hostage}, into contact if it can
    when: side == defender and hostage and not hostage.captive and not actor.prey
    toward: hostage

  charge:
    walk: toward {actor.nearest_prey}, into contact if it can
    when: not actor.stand_off
    toward: actor.prey

  find_a_firing_spot:
    walk: >-
      toward {actor.nearest_prey}, stopping once in sight and
      within {actor.stand_off if actor.sorcerer else min(actor.gun_range, 12)}"
    toward: actor.prey
    stop_at: actor.stand_off - 1
    cover_from: actor.prey if temperament != 'zealot' else []
    sight_of: actor.prey

  stay_put: {walk: stays where it is, toward: "[actor] if mapped else none"}
