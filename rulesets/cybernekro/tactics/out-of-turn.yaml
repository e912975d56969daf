# Reactions, saves, re-rolls and other offers.

tactics:
  hit_back:
    answer: reactor
    score:
      is: 4 + option.agility
      when:
        any:
          - not map_alone and not (option.brawler and option.is_on_guard)
          - option.can_strike or option.prone or should_pounce(option, temperament, option.ap - 1)
    why: {text: "{option} sees a chance.", when: option}

  shrug_off_a_scratch:
    answer: waived
    when: band == 1 and actor.toughness < 2 and not actor.artificial and not actor.one_shotter
    is: true
    why: "{actor} will not risk Dread for a scratch."

  stim_for_dear_life:
    answer: stim
    when: band == 3 or (band == 2 and actor.prone)
    is: true
    why: "{actor} hits the injectors."

  foresee_the_blow:
    take: P
    when: victim and victim.side == side and victim != actor and victim.intellect > 0
    why: "{victim} saw this coming."

  prey_on_dread:
    take: D
    levels: [normal, hard]
    when: actor.side != side and (throw.attacks or throw.band or throw.stat == 'intellect')
    why: "{actor}'s nerves get the better of it."

  think_again:
    take: N
    levels: [normal, hard]
    when: not throw.passed and actor.dread < 2 and not actor.prone
    why: "{actor} runs it through the cables again."

  overclock:
    take: C
    when: not throw.passed and throw.band == 3
    why: "{actor} has nothing to lose."

  second_opinion:
    take: R
    when: actor.ap >= 2
    why: Another of {actor}'s heads has a try.

  spare_ammo: {take: M, why: "{actor} came prepared."}
  press_on: {take: V, why: "{actor} gives no room."}

  sprint_into_contact:
    take: S
    when:
      - mapped and actor.brawler and actor.ap and actor.agility >= 2
      - not actor.in_reach and table_within(actor, 1.5, actor.prey)
    why: "{actor} throws itself the last inch."
