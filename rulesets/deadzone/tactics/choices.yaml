# Ours. The opponent's answers: set-up, weapons, targets, defence and Command Dice.

tactics:
  go_first:
    answer: starter
    is: side
    why: "{side} wants the first Turn."
  recon_wish: {answer: wish, is: 4, why: A head start is worth more than a look.}
  head_start:
    answer: moved_up
    score: 10 - option.dash - 5 * one_if(option.marksman)
    why: "{option} is slow, and gets a head start."
  # These two give no reason, since it would be logged.
  secret_kept: {answer: kept, score: "secret_ease(side, option) - 1.5", always: true}
  secret_chosen: {answer: goal, score: "secret_ease(side, option)", always: true}

  first_in_line:
    answer: chosen
    always: true
    is: first(sort(side.waiting, 'patience'))
  special_deed:
    answer: deed
    always: true
    is:
      cases:
        - {when: actor.engaged, text: detonate}
        - {when: is_calling(actor), text: call_in}
        - {when: is_healing(actor), text: heal}
        - text: medi_pack
  worst_hurt:
    answer: patient
    always: true
    score: option.damage * option.worth if option in actor.with_mates else none
    why: "{option} needs it most."
  drain: {answer: healed, score: option.damage - given if option == self.parent or mapped else none}
  unopened: {answer: token, during: pick_up, is: "'hidden'", always: true}
  keep_the_find:
    answer: kept
    during: pick_up
    priority: 1
    always: true
    is: "'new' if scenario.cache or not actor.item else 'old'"

  best_weapon:
    answer: [weapon, second]
    always: true
    levels: [baseline, easy, normal, hard]
    score:
      cases:
        - {when: not option.reach, is: option.AP + option.smash + option.frenzy / 2}
        - when: option in actor.ready_guns
          is: best_gain(option) * (0.7 if option.single_use else 1)
        - {when: option == smoke_of(actor), is: -9}
  best_parry: {answer: parry, score: option.AP + option.smash + option.frenzy / 2}
  own_cube_smoked:
    answer: mark
    always: true
    when: not weapon.touches_models
    is: actor
  pin_the_fastest:
    answer: victim
    during: blaze_away
    always: true
    when: weapon
    score:
      is: option.worth + 2 * one_if(option.brawler) + 2 * one_if(not option.activated)
      when: option in worth_pinning(weapon, 9)
    why: "{option} is the most worth Pinning."
  best_target:
    answer: [victim, mark]
    always: true
    when: weapon
    score:
      is: shot_gain(weapon, option) * (1.2 if is_wanted(side, option) else 1)
      when: option in weapon.victims
    why: {text: "{option} is the best target.", when: count(weapon.victims) > 1}
  best_way:
    answer: way
    always: true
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
    always: true
    score:
      cases:
        - {when: option in actor.adversaries, is: "fight_gain(actor, option, 0)"}
        - when: way and option in actor.in_charge_range
          is: fight_gain(actor, option, impetus)
    why: "{option} looks the best one to pick on."
  ran_into:
    answer: victim
    always: true
    when: not mapped
    is: table_nearest(actor, actor.foes)
  parting_blow:
    answer: striker
    always: true
    levels: [baseline, easy, normal, hard]
    score:
      is: 1 + blows(option, actor, 0)
      when: option != 'stays'
    why: "{option} will not waste an opening."
  cover_up:
    answer: reply
    levels: [normal, hard]
    when: hits_from(3, victim.SV) > hits_from(victim.fight_dice, victim.FI) + 0.6
    is: survive
    why: "{victim} is better at living than at fighting."

  fish_for_dice:
    answer: unwanted
    levels: [normal, hard]
    when: any(die_value(side, face.id) < 2 for face in side.held)
    score: 2 - die_value(side, option.id)
    why: "{side} re-rolls the Command Dice that it has least use for."
  cheapest_die: {answer: face, always: true, score: "-die_value(side, option.id)"}
  extra_effort:
    answer: extra
    levels: [normal, hard]
    when: basic != 4
    is: side.bonus_dice
    why: "{side} makes this roll count."
  extra_care:
    answer: extra_against
    levels: [normal, hard]
    when: basic != 4 and (victim.post or victim.worth > 1 or not side.waiting)
    is: side.bonus_dice
    why: "{victim} is worth protecting."
  use_the_kit:
    answer: [loaded, dosed]
    when: not (scenario.cache and actor.found)
    is: true
    why: There is no sense in saving it.
  reroll_a_miss:
    take: Re-roll
    levels: [normal, hard]
    when:
      - side.spare_dice or not side.waiting
      - victim and margin != none and actor.side == side and margin >= (-9 if fights_back else 0)
      - margin - soak(victim, weapon.AP or 0) < victim.health and not (basic == 4 and won)
    why: "{'One more success would hurt.' if margin >= 0 else 'The fight is going badly.'}"
  reroll_to_live:
    take: Re-roll
    levels: [normal, hard]
    when:
      - victim.side == side and basic != 4 and (side.spare_dice or not side.waiting)
      - (shortfall or margin or 0) > soak(victim, weapon.AP or 0)
    why: A re-roll might spare {victim}.
  dearest_reroll:
    take: Re-roll
    levels: hard
    when:
      - victim.side == side and basic != 4
      - floor((shortfall or margin or 0) - soak(victim, weapon.AP or 0)) == victim.health
    why: Any Command Die is cheaper than losing {victim}.
  double_up:
    take: +
    levels: [normal, hard]
    when: any(m.patience < -1 for m in side.waiting) if mapped else round > 1
    why: "{side} strikes again before you can answer."

terms:
  one_if(fact): 1 if fact else 0
  # What a Command Die is worth to a team. It re-rolls those below 2.
  die_value(team, face):
    cases:
      - when: face == 'shoot_dice'
        is: 4 if count(team.fielded where main_gun) >= team.shoot_dice else 0
      - {when: face == 'advance_dice', is: 5 if round <= 2 or scenario.cache else 3}
      - {when: face == 'bonus_dice', is: 3}
      - {when: face == 'assault_dice', is: 2.5 if round > 1 and (team.fielded where brawler) else 1}
      - is: 1.5 if face == 'model_dice' else 0
  secret_ease(team, goal):
    cases:
      - {when: goal.id == 'objective', is: 3 if mission == patrol or objectives else 0}
      - {when: goal.id == 'shoot', is: count(team.fielded where main_gun) / 2}
      - {when: goal.id == 'assault', is: count(team.fielded where brawler) / 2}
      - {when: goal.id == 'blaze', is: count(team.fielded where rapid_guns(it)) * 0.8}
      - is: 1
  is_wanted(team, foe):
    is: any(is_type(foe, goal.id) for goal in team.secrets if goal.id in target_types)
