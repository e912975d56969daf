# What a shot is worth in Versus, by each mission's points (pp.78-80).

terms:
  # About how many points so many hits would bring.
  points_for(who, foe, hits, inches):
    sum:
      - when: foe.character and (foe.carrying or inches <= 14 or not kidnapping)
        is: hits * prize_for(foe)
      - when: foe.bogey and not kidnapping
        is: clamp(0.5 + (hits - hits_to_kill(foe) + 0.5) / 2, 0.02 * hits, 1) * kill_worth(foe)
      - when: kidnapping and not (foe.mech or foe.heavy)
        is: just_short(foe, hits) * handiness(who, foe, inches) * ransom_for(foe)
      # Even to put a bogey down is worth something, if it is about to charge.
      - when: foe.bogey and inches <= 3 * foe.Att
        is: clamp(hits - hits_to_kill(foe) + 2, 0.3, 1) * foe.Att / 4
      - {is: -9, when: kidnapping and hits_to_kill(foe) == 1}
      # A synthetic that its EWOp has marked is worth more dominated.
      - is: -9
        when:
          all:
            - foe.targeted and not foe.support
            - who.camp.line_up where can_cast and foe in machines_for(it)
  kill_worth(foe): 0.5 + (4 if foe.mech else foe.rank)
  # A hero who is missed gains bonus actions from its stress test.
  likely_wounds(who, foe, inches):
    cases:
      foe.bogey: likely_hits(who, foe, inches)
      else: max(0, 0.8 * likely_hits(who, foe, inches) + foe.targeted - 0.2)
  # Wounds score only in Destroy. Elsewhere they stop a carrier.
  prize_for(foe):
    cases:
      not foe.hero: 0.4 if mission == 'destroy' else 0
      mission == 'destroy': wound_worth[foe.wounded]
      foe.ooa: 0
      else: 2.5 if foe.carrying else 0.3
  # A captive takes one hit short of a kill, and must then be reached.
  just_short(foe, hits): max(0, 1 - abs(hits - hits_to_kill(foe) + 1) / 1.6)
  handiness(who, foe, inches):
    clamp((10 - ((table_range(foe, fetchers(who)) or 0) if mapped else inches)) / 4, 0, 1)
  fetchers(who): who.camp.line_up where can_fetch
  ransom_for(foe): 3 if foe.boss or foe.character else 1 + foe.rank / 2
  # What one more wound is worth, on a hero who has so many.
  wound_worth: [1.5, 2, 3, 1, 1, 0]
