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
      text:
        actor.engaged: detonate
        is_calling(actor): call_in
        is_healing(actor): heal
        else: medi_pack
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
        not option.reach: option.AP + option.smash + option.frenzy / 2
        option in actor.ready_guns: best_gain(option) * (0.7 if option.single_use else 1)
        option == smoke_of(actor): -9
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
    why: {count(weapon.victims) > 1: "{option} is the best target."}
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
        - is: actor.longest_way
  best_prey:
    answer: victim
    score:
      cases:
        option in actor.adversaries: fight_gain(actor, option, 0)
        way and option in actor.in_charge_range: fight_gain(actor, option, impetus)
    why: "{option} looks the best one to pick on."
  ran_into:
    answer: victim
    when: not mapped
    is: table_nearest(actor, actor.foes)
  parting_blow:
    answer: striker
    levels: [baseline, easy, normal, hard]
    score: 1 + blows(option, actor, 0) if option != 'stays' else none
    why: "{option} will not waste an opening."
  cheapest_die: {answer: face, score: "-die_value(side, option.id)"}

terms:
  secret_ease(team, goal):
    cases:
      goal.id == 'objective': 3 if mission == patrol or objectives else 0
      goal.id == 'shoot': count(team.fielded where main_gun) / 2
      goal.id == 'assault': count(team.fielded where brawler) / 2
      goal.id == 'blaze': count(team.fielded where rapid_guns(it)) * 0.8
      else: 1
  is_wanted(team, foe): team.secrets where it.id in model_types and is_type(foe, it.id)
