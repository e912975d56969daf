# Targets, weapons, bonus actions and resources.

tactics:
  hunt_the_wounded:
    answer: victim
    temperaments: ruthless
    when: mapped and actor.character
    score: shot_worth(actor, option) * (1.5 + option.wounded / 4 if option.hero else 1)
    why: "{option} will hurt the most."
  best_target:
    answer: victim
    always: true
    when: mapped
    score: shot_worth(actor, option) if option.figure else -1
    why: "{option} is the best bet."
  nearest_target:
    answer: victim
    always: true
    is: first(actor.sighted)
  the_errand:
    answer: goal
    always: true
    is: first(at_hand(actor) or [])
  worst_hurt:
    answer: patient
    score: 2 if option.wounded == 3 else option.wounded / 4
  easy_mark:
    answer: sniped
    score: bounty(option) if option.support + option.Wnd <= 2 else 0.1
  best_escort: {answer: minder, score: option.pace + option.D + option.AV}
  a_gun_first: {answer: piece, during: deploy_device, score: 1 if option.turret else 0}
  frag_first: {answer: item, during: [grenade], score: 1 if option == 'frag_grenades' else 0}

  lethal_rounds:
    answer: lethal
    is: hits_to_kill(victim) > 2 and likely_hits(actor, victim, range or 12) >= 1.5
  spray_up_close: {answer: spray, is: 0 < (range or 99) <= 12 and not indirect}
  blow_it_up:
    answer: explosive
    when: [victim.hero or victim.rank > 1, range <= 14, "clear_of_friends(actor, victim, 8)"]
    is: true
    why: "{victim} is worth the charge."
  quietly: {answer: silent, is: true}
  spend_the_token: {answer: token, is: victim or goal}
  token_takes_a_hit: {answer: shielded, is: "'t'", why: The token is better spent than kept.}
  shield_up:
    answer: stance
    is: "'b' if actor.AV > actor.D else 'q'"
  bring_the_remote: {answer: escorted, is: mapped and going_home}
  dig_in_to_hold: {answer: lie_down, when: post_to_hold, is: true}
  lie_low:
    answer: lie_down
    temperaments: wary
    when: mapped or actor.pressed
    is: not (actor.carrying or going_home or actor.on_an_errand)
  lie_low_at_range:
    answer: lie_down
    levels: hard
    when: mapped or actor.pressed
    is: versus and not (actor.carrying or actor.on_an_errand)
  hack_effects:
    answer: effect
    score: "{'x': 3, 't': 2, 'z': 1}[option] if option in ['x', 't', 'z'] else none"

  # Bonus actions: first for whom, and then what.
  bonus_for_a_shot:
    answer: who
    when: mapped and 'shoot' not in used and any(h.best_shot > 0 for h in able(side))
    score: option.best_shot
  bonus_for_the_runner:
    answer: who
    when: "'move' not in used and side.runner.on_an_errand"
    is: side.runner
  bonus_for_a_token: {answer: who, score: option.firepower - 9 * option.support}
  bonus_finish: {answer: pick, when: mapped and not kidnapping, is: "'finish'"}
  bonus_last_step:
    answer: pick
    when: mapped and who.on_an_errand and 0 < who.to_go <= ceil(who.M / 2)
    is: "'move'"
  bonus_shot:
    answer: pick
    when: who and (mapped or (who == actor and worth_asking(who))) and who.best_shot > 0
    is: "'shoot'"
  bonus_step:
    answer: pick
    when: who.on_an_errand and not (mapped and table_touching(who, who.errands))
    is: "'move'"
  bonus_retreat:
    answer: pick
    levels: [normal, hard]
    when: mapped and table_within(who, arms_length, standing)
    is: "'move'"
  bonus_token: {answer: pick, is: "'token'"}
  bonus_advance:
    answer: pick
    when: mapped and versus and mission != 'destroy' and who and has_ground_to_gain(who)
    is: "'move'"
  bonus_prone: {answer: pick, levels: [normal, hard], when: versus or post_to_hold, is: "'prone'"}
  no_bonus: {answer: pick, levels: [easy, normal, hard, baseline], always: true, is: none}

  second_chance:
    take: R
    when: not successes and not (actor.bogey or actor.camp != side)
    why: That roll is worth another try.
  second_chance_for_armour:
    take: R
    levels: [normal, hard]
    when: victim.camp == side and hits and victim.wounded + hits >= 3
    why: "{victim} cannot afford those hits."
  spook_steps_in:
    take: [P]
    levels: [normal, hard]
    when:
      - result.joker or result.suit in ['spades', 'clubs']
      - cards_for(side) where red and not joker
    why: The Spook has a kinder card.
  kindest_card:
    answer: played
    score:
      when: option.red and not option.joker
      is: 2 if option.suit == 'hearts' and not downed else 1

  # Set-up, and an operation's choices.
  any_side: {answer: where_from, always: true, score: 1}
  likelier_job: {answer: job, score: 10 - option.weight}
  keep_the_result:
    answer: outcome
    levels: &everyone [easy, normal, hard, baseline]
    always: true
    is: "'y' if won or (count(history) < 4 + leg and (heroes where not lost)) else 'g'"
  wind_up: {answer: sure, during: end_operation, levels: *everyone, always: true, is: "'y'"}
  retire: {answer: next_step, levels: *everyone, always: true, is: "'retire'"}
  leave_with_it: {answer: next_step, is: "'leave'"}

terms:
  able(us): us.line_up where hero and free_to_act
