# Ours. What the opponent expects of a shot or a fight, in rough means, which are much quicker
# than the true odds.

terms:
  one_if(fact): 1 if fact else 0
  hits_from(dice, needed): dice * (9 - needed) / 7 if needed else 0
  wounds_from(lead): max(0.02, 0.3 + 0.12 * lead, 0.6 + 0.5 * lead, lead)
  soak(foe, piercing): max(0, foe.AR - piercing) + foe.tough + foe.energy_shield * 0.4
  shot_dice(weapon, foe):
    sum:
      - weapon.frag or 3
      - weapon.holo_sight + 2 * weapon.sniper_scope + weapon.weight_of_fire / 2
      - is: 2 * one_if(not table_cover(weapon.parent, foe)) if mapped else 1
        when: not weapon.hits_a_cube and not foe.stealthy
      - {is: -2, when: weapon.side in foe.sides_near}
  shot_wounds(weapon, foe): >-
    wounds_from(hits_from(shot_dice(weapon, foe), 4 if weapon.frag else weapon.parent.RA)
    - hits_from(3, foe.SV) - soak(foe, weapon.AP))
  # What it is worth to take so many HP off a model.
  gain(foe, wounds): min(1, wounds / foe.health) * (1 + kill_value(foe) + stakes(foe))
  stakes(foe):
    sum:
      - 1.5 * (foe.post.prize or 0)
      - {is: 2, when: foe.laden}
      - {is: 0.5, when: not foe.activated}
  shot_gain(weapon, foe):
    cases:
      weapon.hits_a_cube: sum(gain(m, shot_wounds(weapon, m)) + 0.3 for m in foe.with_mates)
      else: gain(foe, shot_wounds(weapon, foe))
  best_gain(weapon): max([shot_gain(weapon, foe) for foe in weapon.victims] + [0])
  blows(who, foe, more): >-
    hits_from(who.fight_dice + more + one_if(foe.injured) + one_if(who.SZ > foe.SZ), who.FI)
  # By how many successes it should win a fight. `more` is its dice for moving in.
  lead_over(who, foe, more):
    cases:
      foe.pinned or not foe.FI: blows(who, foe, more + 1) - hits_from(3, foe.SV)
      else: blows(who, foe, more) - blows(foe, who, 0)
  impetus: 1 + (scenario.charge_dice or 0)
  fight_gain(who, foe, more):
    sum:
      - gain(foe, wounds_from(lead_over(who, foe, more) - soak(foe, who.blade_ap)))
      - is: -gain(who, wounds_from(-lead_over(who, foe, more) - soak(who, foe.blade_ap)))
        when: foe.FI and not foe.pinned
      # Sharing an objective's cube stops it scoring.
      - {is: foe.post.prize or 0, when: more and not foe.adversaries}
      - {is: -(who.post.prize or 0), when: more}
  best_charge(who): max([fight_gain(who, foe, impetus) for foe in who.in_charge_range] + [-9])
  best_fight(who): max([fight_gain(who, foe, 0) for foe in who.adversaries] + [-9])
  can_slip_out(who): >-
    all(blows(foe, who, 0) - hits_from(3, who.SV) - soak(who, foe.blade_ap) < who.health - 1.5
    for foe in who.adversaries if foe.takes_openings)
  is_exposed(who):
    is: any(not table_cover(foe, who) for foe in table_seen_by(who, who.hostiles where main_gun))
  # Enemies that a shot would barely scratch, and that a Pin would slow.
  worth_pinning(weapon, below): >-
    weapon.victims where can_be_pinned and not pinned and not adversaries
    and best_gain(weapon) < below
