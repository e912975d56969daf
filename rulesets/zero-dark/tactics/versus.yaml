# What a team does only in Versus: loads, charges and domination.

defaults:
  tactics: {priority: 1}

tactics:
  bank_the_load:
    do: drop
    priority: 9
    always: true
    when: table_touching(actor, actor.camp.home if mapped else first(actor.camp.home))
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
      - machines_for(actor) and not (machines_for(actor) where targeted and (mapped or not support))
      - machines_for(actor) - [next_grunt(actor)] and not (kidnapping and side.runner.errands)
    why: "{actor} opens a way into a synthetic."
  # Not for a bonus shot, which would kill what it has just marked.
  nearest_machine:
    answer: victim
    during: [hack, dominate]
    when: machines_for(actor) and not side.spending
    score:
      when: option in machines_for(actor)
      is: -99 if option == next_grunt(actor) else -table_range(actor, option)
  charge:
    do: move
    priority: 7
    temperaments: bold
    when: charge_at(actor) and not (actor.carrying or actor.course)
    why: "{actor} would sooner settle it hand to hand."
  into_contact:
    walk: into contact with the nearest enemy
    temperaments: bold
    when: mapped and (up_to or 0) > actor.M and not actor.course
    toward: charge_at(actor)
  # One trip home can bring several crates.
  one_more_crate:
    walk: to the next crate
    levels: [normal, hard]
    when: actor.carrying and worth_a_detour(actor)
    toward: worth_a_detour(actor)
    why: "{actor} has room for one more."
  bonus_drop:
    answer: pick
    when: mapped and who.carrying and table_touching(who, who.camp.home)
    is: "'drop'"

terms:
  # Prizes that are worth a walk.
  prizes_for(who):
    cases:
      not mapped: told_prizes(who)
      kidnapping: loose_goals(who) where in_time(who, it)
      main_objective in unguarded(who) and count(control) > 22: [main_objective]
      else: unguarded(who)
  # A prize does not wait, so it creeps only if that will get it there.
  in_a_hurry(who):
    cases:
      not mapped: kidnapping
      else: versus and who.to_go > who.M + 1 and (kidnapping or count(control) < 30)
  unguarded(who):
    loose_goals(who) where count(control) < 26 or count(table_within(it, 6, standing)) < 2
  worth_a_detour(who):
    when:
      all:
        - mapped and mission == 'resupply'
        - cards_to_spare(who) > 8 or cards_to_spare(who) < 0
    is: table_within(who, who.M + 1, unguarded(who))
  # Each drag takes two cards, and so does the drop.
  cards_to_spare(who): count(control) - 2 * ceil(from_home(who) / (1.4 * max(1, who.M))) - 2
  from_home(who): table_range(who, who.camp.home) or 0
  machines_for(who):
    when: versus
    is: table_within(who, 3 * who.A, machines(who)) if mapped else told_machines(who)
  machines(who): standing where synthetic and not FW and on_the_net(who, it)
  # It is likely to act next, and most of its orders give it a token, which bars domination.
  next_grunt(who): table_nearest(who, standing where grunt) if mapped else none
  charge_at(who):
    when: mapped and versus and not kidnapping and who.D >= 4 and not who.wounded
    is: >-
      table_within(who, 2 * who.M - 1,
      who.foes where not (rank > 1 or mech or support or ooa))
