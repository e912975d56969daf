# The player reads every `why`, and the names of the tactics that were ruled out. So none of these
# scores a hand or names a card that is face down.

tactics:
  ace_when_it_counts:
    take: Y
    when: stake == 3
    why: "{side} leaves nothing to chance."

  weight_the_dice:
    take: Z
    levels: [normal, hard]
    when: actor.side == side and stake >= (2 if round < 4 else 1)
    why: "{side} tempts fate."

  spoil_their_moment:
    take: Z
    levels: hard
    when: actor.side != side and stake == 3 and not actor.is_npc
    why: "{side} tempts fate."

  twist_the_knife:
    take: J
    levels: [normal, hard]
    when:
      - card_of(side, 'J') and throw.passed == (actor.side == side)
      - (throw.attacks and throw.passed) or (throw.band or 0) >= 2
    why: "{side} twists the knife."

  cheat_death:
    take: Q
    when: card_of(side, 'Q') and unit.side == side and not unit.is_npc
    why: "{side} is not done with {unit}."

  counter_a_court_card:
    take: X
    levels: [normal, hard]
    when: card_of(side, '') and shown and shown.rank in ['A', 'Q', 'K']
    why: "{side} will not have that."

  seize_the_moment:
    take: K
    levels: [normal, hard]
    when: side.crew where can_answer and can_strike
    why: "{side} cuts in."

  whoever_can_strike:
    answer: actor
    score: {is: 4 + option.urgency, when: option.can_strike}
    always: true
