# Set-up, the start of a round, and the options of an attack.

tactics:
  have_the_last_word:
    answer: starter
    levels: hard
    when: round == round_limit and not (side.crew where engaged or prone)
    is: side.rival
    why: "{side} wants the last word."

  pick_a_sorcery: {answer: way, is: "'p'"}
  favourite_sorcery:
    answer: spell
    during: set_up
    is: upgrade('gut_twist' if temperament == 'zealot' else 'combust')
    always: true

  share_ap_by_need:
    answer: shares
    levels: hard
    when: mapped
    score:
      sum:
        - 20 + option.urgency - 1.2 * given
        - {is: 1.5, when: option.can_strike or (option.brawler and round > 1)}
        - {is: 2.5, when: "table_within(option, 13, option.wanted or [])"}
  share_ap:
    answer: shares
    levels: [normal, hard]
    score: 20 + option.urgency - 1.2 * given

  raise_a_horror:
    answer: sort_of
    is: "'rabid_machine' if temperament == 'stalker' else 'ancient_horror'"

  both_hands:
    answer: second
    score: {is: option.damage, when: not option.feeble and (option.range or not weapon.range)}

  full_auto: {answer: burst, is: true}
