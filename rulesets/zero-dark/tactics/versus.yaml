# How a team plays each Versus mission.

tactics:
  bank_the_load:
    do: drop
    priority: 9
    always: true
    when: table_touching(actor, actor.camp.home) if mapped else actor.hauled >= 3
    why: "{actor} is home with {actor.carrying}."
  finish_off:
    do: finish
    priority: 7
    when: mapped and versus and not kidnapping
    why: "{actor} makes sure of it."
  turn_a_machine:
    do: dominate
    priority: 6
    when: machines_for(actor) where targeted and not support
    why: A dominated bogey is worth 2 points.
  mark_a_machine:
    do: hack
    priority: 6
    levels: [normal, hard]
    when:
      - machines_for(actor) and not (machines_for(actor) where targeted)
      - machines_for(actor) - [next_grunt(actor)]
    why: "{actor} opens a way into a synthetic."
  nearest_machine:
    answer: victim
    priority: 1
    during: [hack, dominate]
    when: machines_for(actor)
    score:
      when: option in machines_for(actor)
      is: -99 if option == next_grunt(actor) else -table_range(actor, option)
  charge:
    do: move
    priority: 6
    temperaments: bold
    when: charge_at(actor)
    why: "{actor} would sooner settle it hand to hand."
  close_on_a_captive:
    do: sneak
    priority: 5
    when:
      - mapped and kidnapping and not side.runner.errands
      - actor == last(sort(able(side) where mobile and has_ground_to_gain(it), 'pace'))
    why: "{actor} wants its quarry near when it falls."
  # The Red Force goes for whoever is nearest, so in Destroy let that be the other team.
  fall_back:
    do: sneak
    priority: 5
    levels: [normal, hard]
    when: ["draws_back(actor, temperament)", actor.hero and not stalled(actor)]
    why: "{actor} draws back, and leaves the Red Force to the other team."
  to_the_rear:
    walk: away from the Red Force
    priority: 1
    levels: [normal, hard]
    when: draws_back(actor, temperament)
    away_from: standing
  take_up_position:
    do: sneak
    priority: 5
    levels: [normal, hard]
    when:
      - mapped and mission == 'destroy' and actor.D >= 3 and has_ground_to_gain(actor)
      - not table_within(actor, firing_range[temperament] + 2, actor.foes)
      - not holds_back(actor, temperament)
    why: "{actor} moves up quietly, while the others cover it."
  dig_in_and_wait:
    do: dig_in
    priority: 3
    levels: [normal, hard]
    when: holds_back(actor, temperament)
    why: "{actor} leaves the Red Force to the other team."
  cover_the_approach:
    do: watch
    priority: 3
    when: [actor.hero and not (actor.overwatch or actor.support), "holds_back(actor, temperament)"]
    why: "{actor} leaves the Red Force to the other team."
  into_contact:
    walk: into contact with the nearest enemy
    priority: 1
    temperaments: bold
    when: mapped and (up_to or 0) > actor.M and not actor.course
    toward: charge_at(actor)
  # One trip home can bring several crates.
  one_more_crate:
    walk: to the next crate
    priority: 1
    levels: [normal, hard]
    when: actor.carrying and worth_a_detour(actor)
    toward: worth_a_detour(actor)
    why: "{actor} has room for one more."
  bonus_drop:
    answer: pick
    priority: 1
    when: mapped and who.carrying and table_touching(who, who.camp.home)
    is: "'drop'"
  take_it_alive:
    answer: [token, lethal, spray, explosive]
    priority: 1
    when:
      - kidnapping and victim and not (victim.mech or victim.heavy)
      - likely_hits(actor, victim, range or 12) > hits_to_kill(victim) - 1
    is: false

terms:
  kidnapping: mission == 'kidnap'
  # Prizes that are worth a walk.
  prizes_for(who):
    cases:
      - {when: not mapped, is: goals_for(who) where not carrier.can_move}
      - {when: kidnapping, is: "goals_for(who) where not carrier.can_move and in_time(who, it)"}
      - when: main_objective in unguarded(who) and count(control) > 22
        is: [main_objective]
      - is: unguarded(who)
  # A prize does not wait, so it creeps only if that will get it there.
  in_a_hurry(who): versus and who.to_go > who.M + 1 and (kidnapping or count(control) < 30)
  unguarded(who): >-
    goals_for(who) where not carrier.can_move
    and (count(control) < 26 or count(table_within(it, 6, standing) or []) < 2)
  # Any heart stands a bogey up, so a captive must be within one move.
  in_time(who, captive):
    all:
      - table_within(who, (3 if captive.boss else 2.4) * who.M, captive)
      - count(control) < 16 or not (standing where table_within(captive, 6 if mech else 2, it))
  # The Red Force comes to whoever acts, so a kidnapper waits near home, where the haul is short.
  # It also leaves a bogey that it cannot fell to a better shot.
  in_ambush(who):
    all:
      - mapped and kidnapping and standing
      - any:
          - not table_within(who, 8, standing) and table_range(who, who.camp.home) > leash
          - table_within(who, 10, standing) and too_tough(who, table_nearest(who, standing))
  leash: 20 - count(control) / 3
  too_tough: {params: [who, foe], is: foe.mech or hits_to_kill(foe) > who.firepower}
  worth_a_detour(who):
    when:
      all:
        - mapped and mission == 'resupply'
        - cards_to_spare(who) > 8 or cards_to_spare(who) < 0
    is: table_within(who, who.M + 1, unguarded(who))
  # Each drag takes two cards, and so does the drop.
  cards_to_spare(who):
    is: count(control) - 2 * ceil(table_range(who, who.camp.home) / (1.4 * max(1, who.M))) - 2
  holds_back(who, temper):
    all:
      - mapped and mission == 'destroy'
      - who.camp.score >= other_team(who.camp).score or count(control) > 20
      - table_within(who, elbow_room[temper], standing) and not table_within(who, 5, standing)
  draws_back(who, temper): holds_back(who, temper) and not table_within(who, 1.5, all_edges)
  machines_for(who):
    when: mapped and versus
    is: >-
      table_within(who, 3 * who.A, standing where synthetic and not FW and on_the_net(who, it))
  # It is likely to act next, and most of its orders give it a token, which bars domination.
  next_grunt: {params: who, is: "table_nearest(who, standing where grunt)"}
  charge_at(who):
    when: mapped and versus and not kidnapping and who.D >= 4 and not who.wounded
    is: >-
      table_within(who, 2 * who.M - 2,
      who.foes where not (rank > 1 or mech or support or ooa))

data:
  elbow_room: {bold: 9, wary: 30, ruthless: 16}
  firing_range: {bold: 6, ruthless: 10, wary: 13}

variables:
  # With no map it cannot see its own zone, so it counts a carrier's drags before it asks.
  hauled: {for: character, until: mission}

rules:
  counting_drags:
    triggers:
      - {after: drag_load, when: is_app(actor), steps: {change: {actor.hauled: 1}}}
      - {after: put_down, when: is_app(actor), steps: {set: {actor.hauled: 0}}}
