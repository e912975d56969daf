# Ours: markers, reactions, Impetus and set-up.

terms:
  # A token that will never be missed, or a model that cannot be spared.
  worth_a_token(who): who.precious or who.zeoform or who.tokens
  worth_covering(who, damage):
    is: who.zeoform or (damage < 7 and (who.precious or not scenario.regroup_limit))
  may_fire_back(who, foe):
    cases:
      table_at(who): safe_arms(who, answering_arms(who, foe), foe)
      not (who.snapshot_arms where not area or not who.grappling): false
      else: table_range(foe, who) <= who.gun_range and table_facing(who, foe)
  eager_to_answer(who, foe, arms, how, temper):
    cases:
      temper == 'reckless' and who.tokens > 1: true
      not who.precious and (who.tokens or (who.zeoform and who.side.impetus_pool > 1)):
        best_harm(who, arms, foe, how) * foe.bounty > token_worth(who)
  # Tokens are dear when Regroups are limited, unless the model will not live to spend them. Impetus
  # is cheap, since a reaction saves the turn that buying a token would take.
  token_worth(who):
    is: 1.8 if scenario.regroup_limit and who.tokens and (who.defenses_left or who.support) else 0.6

tactics:
  aim_the_marker:
    answer: aimed
    is: true
  under_the_marker:
    answer: mark
    is: >-
      first(sort(enemies_of(actor) where weapon.minimum < table_range(actor, it) < (reach or 999),
      'stillness'))
    why: The marker goes where the enemy is likely to stay.
  own_first:
    answer: patient
    score: option.defense_down + option.overloaded if table_at(actor) or option == actor else none

  # A reaction costs an activation, so it is kept for when it counts.
  bolt:
    answer: reaction
    always: true
    when: victim.skittish and not table_at(victim)
    is: ('escape' if may_slip(victim, actor, weapon, how) else 'dodge')
  dive_clear:
    answer: reaction
    when:
      - how != 'melee' and not (how == 'charge' and weapon) and worth_a_token(victim)
      - victim.marked or not victim.defenses_left
      - peril(actor, weapon, victim, how) > 0.4
      - may_slip(victim, actor, weapon, how)
    is: ('dodge' if refereed else 'escape')
    why: "{victim} is not staying for that."
  fire_back:
    answer: reaction
    when:
      - how not in ['melee', 'marker'] and not (how == 'charge' and weapon)
      # A charger is at arm's length by the time that the shot lands.
      - how != 'charge' or (victim.snapshot_arms where not blast)
      - eager_to_answer(victim, actor, victim.snapshot_arms, 'snapshot', temperament)
      - may_fire_back(victim, actor)
    is: "'counterfire'"
    why: "{victim} gives as good as it gets."
  strike_back:
    answer: reaction
    when:
      - how in ['melee', 'charge'] and weapon
      - eager_to_answer(victim, actor, victim.melee_arms, 'melee', temperament)
    is: "'counterattack'"
    why: "{victim} hits back."
  cover_up:
    answer: reaction
    when:
      - weapon and worth_a_token(victim)
      - cases:
          not victim.defenses_left and worth_covering(victim, weapon.damage or actor.armor):
            peril(actor, weapon, victim, how) > 0.4
          victim.marked or (temperament == 'wary' and victim.tokens > 1 and victim.defense_down):
            peril(actor, weapon, victim, how) > 0.5
    is: ('parry' if how in ['melee', 'charge'] else 'hunker')
    why: "{victim} covers up."
  take_the_blow:
    take: B
    when: victim.precious or (victim.zeoform and downs > victim.defenses_left)
    why: That is what a Bodyguard is for.
  second_try:
    take: C
    when: not (faction_die.downs or faction_die.overloads)
    why: The Combat Die can do better.
  hunt_again:
    take: R
    always: true
  medic_call:
    answer: rescuer
    score:
      is: 1 + option.tokens
      when: option.tokens and (table_at(unit) or table_within(unit, 6, option))
    why: "{option or 'No Medic'} is on the way."
  stray_into:
    answer: other
    score: {is: option.bounty, when: "table_touching(victim, option)"}

  steady_the_line:
    answer: rally
    levels: [normal, hard]
    when: side.force_cohesion <= side.regroup_cost + 4
    is: "'y'"
    why: The line is close to breaking.
  last_word:
    answer: chosen
    is: first(sides_after(side)) if scenario.regroup_limit else side
  try_again: {answer: again, is: true}
  next_to_go:
    answer: mover
    score: -option.patience
    why: "{option} holds its ground."

  home_ground:
    answer: place
    during: [set_up, deploy_structure]
    score: 2 if option.holder == side else 0 if option.holder else 1
  first_in: {answer: scout, score: option.speed + option.defenses}
  weakest_link:
    answer: quarry
    score: -option.defenses - option.armor / 2
    why: "{option} looks the easiest to bring down."
  one_load: {answer: pieces, is: 1}
  best_bearer:
    answer: bearer
    always: true
    score: option.speed * option.activations + 3 * option.defenses + option.armor + option.target
    why: "{option} is the likeliest to get through."

derived:
  # The lowest is the best to put a Lock-On Marker on.
  stillness:
    sum:
      - self.tokens
      - {is: -2, when: self.beside}
      - -count(table_within(self, 3, friends_of(self)))
      - 4 * count(table_within(self, 3, enemies_of(self)))
