# Ours: targets, weapons and objectives. No level overlooks these.

defaults:
  tactics: {always: true}

terms:
  shot_value(who, foe, how):
    is: foe.bounty * (0.15 + best_harm(who, safe_arms(who, arms_for(who, foe, how), foe), foe, how))
    when: worth_a_shot(who, foe, how)

tactics:
  shots:
    answer: victim
    why: "{option} is the best target."
    profiles: |
      id       | during     | score
      shot_at  | snapshot   | shot_value(actor, option, 'snapshot')
      aimed_at | aimed_fire | shot_value(actor, option, 'aimed')
  charged:
    answer: victim
    during: charge
    score:
      is: option.bounty * (0.15 + best_harm(actor, actor.melee_arms, option, 'charge'))
      when: not outmatched(actor, option) and open_to_charge(actor, option)
    why: "{option} will feel it most."
  fought:
    answer: victim
    during: fight
    score: {is: option.bounty, when: option in in_melee(actor)}
  hold_still:
    answer: still
    is: true
  spotted_for:
    answer: weapon
    during: [stand_down, end_turn, lock_on]
    when: not victim
    score:
      cases:
        not option.locked: 1
        table_at(actor): 2 * marker_worth(option) - 0.5
        table_in_sight(actor, option): 2
  lifted:
    answer: weapon
    during: lift_marker
    score: -marker_worth(option)
  best_weapon:
    answer: weapon
    when: victim.model
    score:
      when:
        any:
          - table_at(actor) or how in ['melee', 'charge', 'marker']
          - option.range != -3 if how == 'aimed' else reach_of(option) >= actor.gun_range
          # With no map, a weapon of shorter range is worth a question only if it is much the best.
          - all:
              - >-
                harm(actor, option, victim, how)
                > 1.2 * best_harm(actor, arms - [option], victim, how)
              - table_within(actor, reach_of(option), victim)
      sum:
        - >-
          harm(actor, option, victim, how)
          * (0.6 if option.overload_tags and victim.zeoform and not victim.overloaded else 1)
        - 0.4 * splash(actor, option, victim)
  best_objective:
    answer: place
    during: secure
    score:
      when: option in in_stride(actor, actor.wants)
      sum:
        - option.worth * (2 if option.holder else 1)
        - {is: 0.5, when: option.installation}
        - {is: "-table_range(actor, option) / 20", when: table_at(actor)}
  leave_the_crate:
    answer: lifts
    is: false
