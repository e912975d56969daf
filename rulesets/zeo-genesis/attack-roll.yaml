# Shooting and melee share one roll: attack dice against Target, then Armor dice against Damage.

tests:
  attack:
    name: Attack
    about: >-
      Each d10 that reaches Target is a hit, and each Armor die that reaches Damage cancels one.
      A 1 always fails. With focus=1, each hit adds 1 to Damage.
    page: 35
    mechanic: threshold
    values:
      die: 10
      never: 1
      dice: 1
      target: 1
      counter: 0
      damage: 1
      focus: 0
      counter_target: damage
      counter_rise: focus
    required: [dice, target, damage]
    result: max(0, margin)
    outcome: "{plural(max(0, margin), 'hit')} left"

  # `lead` is the first roll of an area attack, and `declared` a reaction that is already settled.
  strike(actor, victim, arms, how, lead, declared):
    name: Attack on a model
    about: The attack roll with every modifier to Target and Armor, and the target's reaction.
    page: 36
    hook: true
    like: attack
    defaults:
      close: how in [melee, charge]
      stray: false
      answering: false
    one_of: {how: [snapshot, aimed, marker, melee, charge]}
    title:
      how == marker: "{first(arms).title} attacks {victim}"
      answering: "{actor} {'strikes' if close else 'shoots'} back at {victim}"
      else: "{actor} {'strikes' if close else 'shoots'} {victim}"
    fields:
      weapon:
        choice: Weapon
        key: g
        from: arms
        label: "{option.title}"
        remember: [actor, how]
      reaction:
        choice: Reaction{'' if victim.tokens else ' (Impetus)'}
        key: r
        by: victim
        when: not declared and may_answer(victim, actor, weapon, how)
        from: reactions_to(victim, 'melee' if close else 'shot')
        label: "{reactions[option].name}"
        default: declared or 'stand'
        pay:
          run: react(victim, reaction)
          when: not declared
      # For the app's attacks with no map, one answer stands for the rest unless it is `angled`.
      aspect:
        choice: "{'Blow' if close else 'Shot'}"
        fact: other
        measure:
          cases:
            - {when: "angled_on(origin(actor, weapon, how), victim)", text: angled}
            - is: cover_between(origin(actor, weapon, how), victim)
        key: s
        remember: [actor, victim, close]
        when: under_orders(actor) and not (close and (answering or victim == actor.squared_to))
        options:
          clear: "{'From the front' if close else 'Clear'}"
          obscured: {name: Obscured, when: "cover_counts(victim, weapon, reaction, close)"}
          touching: {name: Touching cover, when: "cover_counts(victim, weapon, reaction, close)"}
          angled: From {'the side, ' if victim.shields else ''}behind or above
        default: clear if under_orders(actor) else angled
      cover:
        fact: cover(actor, victim)
        measure: cover_between(origin(actor, weapon, how), victim)
        key: c
        when: aspect == angled and cover_counts(victim, weapon, reaction, close)
        options: {clear: None, obscured: Obscured, touching: Touching cover}
        default: clear if aspect == 'angled' else aspect
      arc:
        choice: Arc
        fact: facing(victim, actor)
        measure: arc_toward(victim, origin(actor, weapon, how))
        key: a
        when: aspect == angled
        options:
          front: Front
          flank: {name: Side, when: victim.shields}
          rear: Rear
        default: front
      high:
        toggle: From above
        fact: above(actor, victim)
        measure: overlooks(actor, victim)
        key: h
        when: aspect == angled and how != marker
      covered:
        toggle: Wholly under
        fact: other
        measure: victim.engulfed if table_at(victim) else none
        key: b
        when: weapon.template and (aspect == angled or not centered(weapon, how, lead))
        default: centered(weapon, how, lead)
      near:
        fact: within(actor, weapon.range, victim)
        key: n
        when: weapon.fusillade and how == aimed
      crowded:
        toggle: Into melee
        fact: touching(enemies_of(victim), victim)
        measure: table_touching(victim, enemies_of(victim) - [actor])
        key: m
        when: not (close or weapon.area or stray) and (aspect == angled or victim.grappling)
    values:
      focus: weapon.focus
      # Skills re-roll neither the misses that stray in a melee, nor a model's own explosion.
      deliberate: {is: 1, when: not stray and not is_explosion(weapon)}
      screened: {is: 1, when: not weapon.saturate and (crowded or stray or cover != clear)}
      # A System Reset clears the overload before the dice are rolled.
      faulty: {is: victim.overloaded, when: reaction != 'reset'}
      boost:
        is: 1
        when: reaction != 'stand' and victim.benefit.energy_outlet and not victim.powered
      dice:
        Melee: {is: actor.melee, when: weapon.melee_only}
        "{weapon.title}": weapon.attacks
        Fusillade: {is: weapon.fusillade, when: near or how != aimed}
      target:
        Target: victim.target + victim.overloaded
        overload: -faulty
        aim: {is: -weapon.aim_bonus, when: how == aimed}
        from above: {is: -1, when: high}
        wholly under:
          is: -2
          when: covered or (aspect != angled and centered(weapon, how, lead))
        obscured: screened
        gun in melee: {is: 1, when: close and not weapon.melee_only}
        rear: {is: -1, when: close and arc == rear}
        Evade: {is: 2, when: reaction == 'evade' or (victim.evading and actor == active)}
        Outlet: boost
      counter:
        Armor: victim.armor + victim.overloaded
        overload: -faulty
        weapon: -(weapon.armor_loss or 0)
        rear: {is: -1, when: arc == rear}
        charge: {is: -1, when: how == charge and weapon.melee_only}
        cover: {is: 1, when: victim.support and cover == touching and not weapon.saturate}
        shield:
          is: max(victim.shields)
          when: count(victim.shields) >= shields_needed[arc]
        Hunker Down:
          is: 3 if cover == touching else 2
          when: reaction == 'hunker' or (victim.hunkered and actor == active)
        Brace: {is: 2, when: reaction == 'brace' or (victim.braced and actor == active)}
        Parry:
          is: max(0, victim.melee + boost)
          when: reaction == 'parry'
      damage: max(1, actor.armor) if weapon == slam else weapon.damage
      counter_target:
        "Damage{', and 1 a hit' if focus else ''}": damage
      counter_rise: focus
      counter_on_hit: 1
    # The odds follow only what `land` reads, so it reads these in place of the counts.
    results:
      connects: successes > 0
      wounds: margin > 0
      unspared: margin >= 0
      saves: counters > 0
    outcome:
      reaction == 'escape': dodged
      not successes: miss
      margin < 0: saved
      margin == 0: barely saved
      else: hit

data:
  shields_needed: {front: 1, flank: 2, rear: 3}

terms:
  cover_counts(victim, arm, reaction, close):
    is: not close and (not arm.saturate or victim.hunkered or reaction == 'hunker')
  # A Blast that is centered on its target, and is wide enough for any base.
  centered(arm, how, lead): not lead and how != 'marker' and (arm.blast or 0) >= 2
  # The only area attack that comes from no weapon.
  is_explosion(arm): arm.area and not arm.whole
