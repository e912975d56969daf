# Ours: targets, weapons, reactions, Impetus and set-up.

terms:
  # Of the attack that is being declared against `who`.
  in_danger(who, foe, arm, how): not who.defenses_left and peril(foe, arm, who, how) > 0.4
  # A token that will never be missed, or a model that cannot be spared.
  worth_a_token(who): who.precious or who.zeoform or who.tokens
  may_fire_back(who, foe):
    cases:
      - {when: table_at(who), is: "safe_arms(who, answering_arms(who, foe), foe)"}
      - {when: "not (who.snapshot_arms where not area or not who.grappling)", is: false}
      - is: table_range(foe, who) <= who.gun_range and table_facing(who, foe)
  shot_value(who, foe, how):
    is: foe.bounty * (0.15 + best_harm(who, safe_arms(who, arms_for(who, foe, how), foe), foe, how))
    when: worth_a_shot(who, foe, how)
  eager_to_answer(who, foe, arms, how):
    all:
      - who.tokens and not who.precious
      - best_harm(who, arms, foe, how) * foe.bounty > token_worth(who)
  # Tokens are dear when Regroups are limited, unless the model will not live to spend them.
  token_worth(who): 1.8 if scenario.regroup_limit and (who.defenses_left or who.support) else 0.6

tactics:
  shot_at: &shot_at
    answer: victim
    during: snapshot
    always: true
    score: shot_value(actor, option, 'snapshot')
    why: "{option} is the best target."
  aimed_at:
    <<: *shot_at
    during: aimed_fire
    score: shot_value(actor, option, 'aimed')
  charged:
    answer: victim
    during: charge
    always: true
    score:
      is: option.bounty * (0.15 + best_harm(actor, actor.melee_arms, option, 'charge'))
      when: not outmatched(actor, option) and open_to_charge(actor, option)
    why: "{option} will feel it most."
  fought:
    answer: victim
    during: fight
    always: true
    score: {is: option.bounty, when: option in in_melee(actor)}
  hold_still:
    answer: still
    always: true
    is: true
  spotted_for:
    answer: weapon
    during: [stand_down, end_turn, lock_on]
    when: not victim
    always: true
    score:
      cases:
        - {when: not option.locked, is: 1}
        - {when: table_at(actor), is: 2 * marker_worth(option) - 0.5}
        - {when: "table_in_sight(actor, option)", is: 2}
  lifted:
    answer: weapon
    during: lift_marker
    always: true
    score: -marker_worth(option)
  best_weapon:
    answer: weapon
    always: true
    when: victim.model
    score:
      when:
        any:
          - table_at(actor) or how in ['melee', 'charge', 'marker']
          - option.range != -3 if how == 'aimed' else reach_of(option) >= actor.gun_range
          # With no map, a weapon of shorter range is worth a question only if it is much the best.
          - all:
              - harm(actor, option, victim, how) > 1.2 * best_harm(actor, arms - [option], victim, how)
              - table_within(actor, reach_of(option), victim)
      sum:
        - >-
          harm(actor, option, victim, how)
          * (0.6 if option.overload_tags and victim.zeoform and not victim.overloaded else 1)
        - 0.4 * splash(actor, option, victim)
  aim_the_marker:
    answer: aimed
    is: true
  under_the_marker:
    answer: mark
    is: >-
      first(sort(enemies_of(actor) where weapon.minimum < table_range(actor, it) < (reach or 999),
      'stillness'))
    why: The marker goes where the enemy is likely to stay.
  best_objective:
    answer: place
    during: secure
    always: true
    score:
      when: option in in_stride(actor, actor.wants)
      sum:
        - option.worth * (2 if option.holder else 1)
        - {is: 0.5, when: option.installation}
        - {is: "-table_range(actor, option) / 20", when: table_at(actor)}
  leave_the_crate:
    answer: lifts
    always: true
    is: false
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
      - how != 'melee' and how != 'marker' and not (how == 'charge' and weapon)
      # A charger is at arm's length by the time that the shot lands.
      - how != 'charge' or (victim.snapshot_arms where not blast)
      - any:
          - eager_to_answer(victim, actor, victim.snapshot_arms, 'snapshot')
          - temperament == 'reckless' and victim.tokens > 1
      - may_fire_back(victim, actor)
    is: "'counterfire'"
    why: "{victim} gives as good as it gets."
  strike_back:
    answer: reaction
    when:
      - how in ['melee', 'charge'] and weapon
      - any:
          - eager_to_answer(victim, actor, victim.melee_arms, 'melee')
          - temperament == 'reckless' and victim.tokens > 1
    is: "'counterattack'"
    why: "{victim} hits back."
  cover_up:
    answer: reaction
    when:
      - weapon and worth_a_token(victim)
      - any:
          - all:
              - victim.zeoform or victim.precious or not scenario.regroup_limit
              - victim.zeoform or (weapon.damage or actor.armor) < 7
              - in_danger(victim, actor, weapon, how)
          - all:
              - victim.marked or (temperament == 'wary' and victim.tokens > 1 and victim.defense_down)
              - peril(actor, weapon, victim, how) > 0.5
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
