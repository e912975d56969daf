# Whom or what an action is aimed at, and with what.

defaults:
  tactics: {always: true}

tactics:
  ripest_in_sight:
    answer: victim
    during: shoot
    score:
      is: option.ripeness * max(0.05, shot_chance(actor, option))
      when: option in actor.in_sights and not endangers_a_friend(actor, option)
    why: "{option} is the best target."

  ripest_in_reach:
    answer: victim
    during: fight
    score:
      is: option.ripeness
      when: option in (actor.in_reach if mapped or not actor.engaged else actor.engaged)

  # With no map, only the longest gun is known to be in range.
  best_gun:
    answer: weapon
    during: shoot
    when: actor.firearms
    score:
      is: option.damage + option.piercing / 3
      when: option.range and (map_alone or option.range == actor.gun_range)

  own_gun_first:
    answer: weapon
    during: fix
    score: {is: option.damage, when: option.parent == actor}

  # Interacting, equipment and sorcery

  put_itself_out: {answer: thing, during: interact, when: actor.burning, is: actor}
  put_an_ally_out:
    answer: thing
    during: interact
    levels: hard
    is: actor.burning_ally
  what_is_at_hand:
    answer: thing
    during: interact
    is: first(actor.errand_at_hand)

  the_right_remedy: {answer: gear, is: actor.remedy}
  heal_itself: {answer: patient, is: actor}

  worst_curse:
    answer: spell
    during: cast
    score: {is: "curse_worth[option.id]", when: option in actor.cursable}
  needed_blessing: {answer: spell, during: cast, is: first(actor.blessings)}

  bless_itself: {answer: victim, during: cast, when: spell.id in kindly, is: actor}
  ripest_for_a_curse:
    answer: victim
    during: cast
    score: {is: option.ripeness, when: "option in marks_for(actor, spell.id)"}
