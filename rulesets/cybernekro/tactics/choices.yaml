tactics:
  # Set-up and the start of a round

  have_the_last_word:
    answer: starter
    levels: hard
    when: round == round_limit and not (crew(side) where engaged or prone)
    is: rival(side)
    why: "{side} wants the last word."
  go_first: {answer: starter, is: side}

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
        - {is: 1.5, when: can_strike(option) or (option.brawler and round > 1)}
        - {is: 2.5, when: "table_within(option, 13, wanted(option) or [])"}
  share_ap:
    answer: shares
    levels: [normal, hard]
    score: 20 + option.urgency - 1.2 * given

  raise_a_horror:
    answer: sort_of
    is: "'rabid_machine' if temperament == 'stalker' else 'ancient_horror'"

  # Targets and weapons

  ripest_in_sight:
    answer: victim
    during: shoot
    score:
      is: ripeness(option) * max(0.05, shot_chance(actor, option))
      when: option in in_sights(actor) and not endangers_a_friend(actor, option)
    always: true
    why: "{option} is the best target."

  ripest_in_reach:
    answer: victim
    during: fight
    score:
      is: ripeness(option)
      when: option in (in_reach(actor) if mapped or not actor.engaged else actor.engaged)
    always: true

  plainly_the_nearest:
    answer: victim
    levels: baseline
    is: table_nearest_in_sight(actor, prey(actor))

  # With no map, only the longest gun is known to be in range.
  best_gun:
    answer: weapon
    during: shoot
    when: actor.firearms
    score:
      is: option.damage + option.piercing / 3
      when: option.range and (map_alone or option.range == actor.gun_range)
    always: true

  own_gun_first:
    answer: weapon
    during: fix
    score: {is: option.damage, when: option.parent == actor}
    always: true

  both_hands:
    answer: second
    score: {is: option.damage, when: not option.feeble and (option.range or not weapon.range)}

  full_auto: {answer: burst, is: true}

  # Interacting, equipment and sorcery

  put_itself_out: {answer: thing, during: interact, when: actor.burning, is: actor, always: true}
  put_an_ally_out:
    answer: thing
    during: interact
    levels: hard
    is: burning_ally(actor)
  what_is_at_hand:
    answer: thing
    during: interact
    is: first(errand_at_hand(actor) or [])
    always: true

  the_right_remedy: {answer: gear, is: remedy(actor), always: true}
  heal_itself: {answer: patient, is: actor, always: true}

  worst_curse:
    answer: spell
    during: cast
    score: {is: "curse_worth[option.id]", when: option in cursable(actor)}
    always: true
  needed_blessing: {answer: spell, during: cast, is: first(blessings(actor)), always: true}

  bless_itself: {answer: victim, during: cast, when: spell.id in kindly, is: actor, always: true}
  ripest_for_a_curse:
    answer: victim
    during: cast
    score: {is: ripeness(option), when: "option in (marks_for(actor, spell.id) or [])"}
    always: true

  # Out of turn

  hit_back:
    answer: reactor
    score:
      is: 4 + option.agility
      when:
        any:
          - not map_alone and not (option.brawler and is_on_guard(option))
          - can_strike(option) or option.prone or should_pounce(option, temperament)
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
      - not in_reach(actor) and table_within(actor, 1.5, prey(actor))
    why: "{actor} throws itself the last inch."
