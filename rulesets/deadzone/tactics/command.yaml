# Ours. What the opponent does with its Command Dice, besides free actions.

defaults:
  tactics: {levels: [normal, hard]}

tactics:
  fish_for_dice:
    answer: unwanted
    when: any(die_value(side, face.id) < 2 for face in side.held)
    score: 2 - die_value(side, option.id)
    why: "{side} re-rolls the Command Dice that it has least use for."
  extra_effort:
    answer: extra
    when: basic != 4
    is: side.bonus_dice
    why: "{side} makes this roll count."
  shrug_it_off:
    answer: extra_against
    when: side.waiting and weapon.reach and victim.health + soak(victim, weapon.AP) >= 5
    is: none
  extra_care:
    answer: extra_against
    when: basic != 4 and (victim.post or victim.worth > 1 or not side.waiting)
    is: side.bonus_dice
    why: "{victim} is worth protecting."
  reroll_a_miss:
    take: Re-roll
    when:
      - can_spare_a_die(side)
      - victim and margin != none and actor.side == side and margin >= (-9 if fights_back else 0)
      - margin - soak(victim, weapon.AP or 0) < victim.health and not (basic == 4 and won)
    why: "{'One more success would hurt.' if margin >= 0 else 'The fight is going badly.'}"
  reroll_to_live:
    take: Re-roll
    when:
      - victim.side == side and basic != 4 and can_spare_a_die(side)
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
    when: any(m.patience < -1 for m in side.waiting) if mapped else round > 1
    why: "{side} strikes again before you can answer."

terms:
  # What a Command Die is worth to a team. It re-rolls those below 2.
  die_value(team, face):
    cases:
      face == 'shoot_dice': 4 if count(team.fielded where main_gun) >= team.shoot_dice else 0
      face == 'advance_dice': 5 if round <= 2 or scenario.cache else 3
      face == 'bonus_dice': 3
      face == 'assault_dice': 2.5 if round > 1 and (team.fielded where brawler) else 1
      else: 1.5 if face == 'model_dice' else 0
  can_spare_a_die(team): team.order_dice or team.model_dice or team.assault_dice or not team.waiting
