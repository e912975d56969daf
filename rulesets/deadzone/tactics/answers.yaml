# Ours. The answers that every level of the opponent gives: who acts, with what, and at whom.

defaults:
  tactics: {always: true}

tactics:
  # These two give no reason, since it would be logged.
  secret_kept: {answer: kept, score: "secret_ease(side, option) - 1.5"}
  secret_chosen: {answer: goal, score: "secret_ease(side, option)"}

  first_in_line:
    answer: chosen
    is: first(sort(side.waiting, 'patience'))
  special_deed:
    answer: deed
    is:
      cases:
        - {when: actor.engaged, text: detonate}
        - {when: is_calling(actor), text: call_in}
        - {when: is_healing(actor), text: heal}
        - text: medi_pack
  worst_hurt:
    answer: patient
    score: option.damage * option.worth if option in actor.with_mates else none
    why: "{option} needs it most."
  unopened: {answer: token, during: pick_up, is: "'hidden'"}
  keep_the_find:
    answer: kept
    during: pick_up
    priority: 1
    is: "'new' if scenario.cache or not actor.item else 'old'"

  best_weapon:
    answer: [weapon, second]
    levels: [baseline, easy, normal, hard]
    score:
      cases:
        - {when: not option.reach, is: option.AP + option.smash + option.frenzy / 2}
        - when: option in actor.ready_guns
          is: best_gain(option) * (0.7 if option.single_use else 1)
        - {when: option == smoke_of(actor), is: -9}
  own_cube_smoked:
    answer: mark
    when: not weapon.touches_models
    is: actor
  pin_the_fastest:
    answer: victim
    during: blaze_away
    when: weapon
    score:
      is: option.worth + 2 * one_if(option.brawler) + 2 * one_if(not option.activated)
      when: option in worth_pinning(weapon, 9)
    why: "{option} is the most worth Pinning."
  best_target:
    answer: [victim, mark]
    when: weapon
    score:
      is: shot_gain(weapon, option) * (1.2 if is_wanted(side, option) else 1)
      when: option in weapon.victims
    why: {text: "{option} is the best target.", when: count(weapon.victims) > 1}
  best_way:
    answer: way
    levels: [baseline, easy, normal, hard]
    is:
      cases:
        - when:
            all:
              - mapped and can_afford(actor, 'advance')
              - all(trek(actor, foe) <= actor.pace for foe in actor.in_charge_range)
          text: advance
        - {when: "can_afford(actor, 'sprint')", text: sprint}
        - {when: "can_afford(actor, 'advance')", text: advance}
        - text: die
  best_prey:
    answer: victim
    score:
      cases:
        - {when: option in actor.adversaries, is: "fight_gain(actor, option, 0)"}
        - when: way and option in actor.in_charge_range
          is: fight_gain(actor, option, impetus)
    why: "{option} looks the best one to pick on."
  ran_into:
    answer: victim
    when: not mapped
    is: table_nearest(actor, actor.foes)
  parting_blow:
    answer: striker
    levels: [baseline, easy, normal, hard]
    score:
      is: 1 + blows(option, actor, 0)
      when: option != 'stays'
    why: "{option} will not waste an opening."
  cheapest_die: {answer: face, score: "-die_value(side, option.id)"}

terms:
  secret_ease(team, goal):
    cases:
      - {when: goal.id == 'objective', is: 3 if mission == patrol or objectives else 0}
      - {when: goal.id == 'shoot', is: count(team.fielded where main_gun) / 2}
      - {when: goal.id == 'assault', is: count(team.fielded where brawler) / 2}
      - {when: goal.id == 'blaze', is: count(team.fielded where rapid_guns(it)) * 0.8}
      - is: 1
  is_wanted(team, foe):
    is: any(is_type(foe, goal.id) for goal in team.secrets if goal.id in target_types)
