# Ours. Targets, weapons, reactions, cards and other questions.

tactics:
  best_target:
    answer: victim
    during: fire
    levels: [normal, hard]
    score: appeal(actor, option) if option in actor.in_sights else none
    why: "{option} looks the softest."
  any_target:
    answer: victim
    during: fire
    always: true
    is: first(actor.in_sights)
  whom_to_charge:
    answer: foe
    during: assault
    always: true
    score:
      cases:
        mapped: -option.brawn if option.afoot else none
        temperament == 'aggressive' and not actor.brawler: >-
          -option.brawn if option in within_reach(actor, actor.top_speed, actor.fair_game)
          else none
        option in within_reach(actor, actor.top_speed, actor.shaky_foes): -option.brawn
    why: "{option} is the one to break."
  fall_of_shot:
    answer: aim_point
    always: true
    score:
      when: option.side != side and (mapped or actor.side != side or option in actor.in_sights)
      sum:
        - option.fit if option.afoot else 0
        - {is: -9, when: "mapped and table_within(side.able_force, 5, option)"}
    why: "{option} is bunched up nicely."
  best_weapon:
    answer: using
    always: true
    levels: [baseline, easy, normal, hard]
    score:
      cases:
        victim.armoured: against_armour(option, victim) + (option.Gun if option.anti_tank else 0)
        option.flamer: 9 if mapped or table_within(actor, 8, victim) else none
        else: option.AP or actor.raw_firepower
  keep_their_heads_down:
    answer: suppressing
    levels: hard
    is: true
    when:
      - actor.raw_firepower - actor.shots > 4 and not victim.ducking
      - punch(actor, victim) < 0.45
    why: "{actor} cannot hurt {victim} much, but can keep its head down."
  pick_off_the_leader:
    answer: marked
    score: 3 if option.leader else 2 if option.medic else option.carries.AP or 0
    why: "{option} stands out."

  # Reactions. A unit that reacts gives up its own action, so one with a job to do is choosy.
  who_reacts:
    answer: reacting
    levels: [normal, hard]
    score:
      cases:
        option.unarmed: 1 if map_rules and can_rush(option, actor) and actor.afoot else 0
        option == victim and ducks_away(option, actor, temperament): 1
        not threatens(option, actor): 0
        saves_its_action(option, actor, victim): 0
        option == victim: punch(option, actor) + 1
        temperament == 'driven' and option.passing_through: 0
        punch(option, actor) < 0.15 or not worth_a_shot(option, actor): 0
        not sees_the_mover(option, actor): 0
        option.hidden and mapped and not table_within(option, 2 * option.TQ, actor): 0
        else: punch(option, actor)
  duck_away:
    answer: evading
    levels: [normal, hard]
    is: true
    when: victim in reacting and ducks_away(victim, actor, temperament)
  who_ducks:
    answer: dodging
    always: true
    score: 1 if option == victim else 0
  counter_charge:
    answer: storming
    always: true
    is: any(u.unarmed for u in reacting)
  who_charges:
    answer: rushing
    always: true
    score: 1 if option.unarmed else 0
    why: "{option} springs."
  overwatch_fires:
    answer: covering
    score: 1 if option.overwatch and (map_rules or first(reacting) in option.told_in_sight) else 0
  give_ground:
    answer: response
    is: {text: flee}
    when: temperament != 'aggressive' and actor.brawn > 2 * foe.brawn and not foe.on_station
    why: "{foe} knows a lost cause."
  drive_off:
    answer: bolting
    is: true
    why: "{foe} tries to shake them off."

  # Wounded and prisoners.
  seize_them:
    answer: task
    always: true
    is: {text: seize}
  whom_to_seize:
    answer: victim
    during: tend
    always: true
    is: first(within_reach(actor, 1, actor.spoils))
  call_the_medic:
    answer: doctor
    levels: [normal, hard]
    score: 1 if who in table_within(option, option.sprint, side.force) else none
  wounded_first:
    answer: chore
    always: true
    is: "'ransacking' if side == red else 'sanitising' if wounded_taken else 'taking the wounded'"

  # Cards and resources.
  play_it_when_it_helps:
    answer: held_card
    score:
      cases:
        option.id == 'all_clear': 1 if side.gassed else none
        option.id == 'grid_up': 1 if side.grid_down else none
        option.id == 'smack': 1 if (side.force where breakdown or infected) else none
        option.id == 'crap': 1 if (side.foes where stealthy) else none
        else: 1
  valor: {answer: brave, is: true, why: Somebody earns a medal.}
  strongest_unit:
    answer: who
    score: option.raw_firepower if option.unit else option.AP
  shoot_down_the_shells: {answer: flak, is: true, levels: hard}
  extra_die: {answer: [commanded, inspired], is: true}
  second_opinion: {take: Re-roll first aid, why: The medic will not give up.}
  slip_in_unseen: {take: Place the reinforcements, why: They slip in unseen.}
  nearest_entrance:
    answer: entrance
    when: blue.able_force
    score: table_range(option, blue.able_force) * (1 if side == blue else -1)
  rest_the_weary:
    answer: resting
    score: 1 if option.fatigued and count(side.able_force where not fatigued) > 2 else 0
  # Momentum that is kept is worth a point, so only a real fighting unit is worth buying.
  buy_muscle:
    answer: bought
    score: option.cost if first(option.brings) in ['tank', 'armoured_team', 'operators'] else none
  keep_the_momentum: {answer: bought, always: true, is: none}
