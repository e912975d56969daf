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

  strike:
    name: Attack on a model
    about: The attack roll with every modifier to Target and Armor, and the target's reaction.
    page: 36
    like: attack
    # `how` is snapshot, aimed, marker, melee or charge. `lead` is the first roll of an area attack.
    params: [actor, victim, arms, how, lead, declared]
    defaults: {close: "how in ['melee', 'charge']", stray: false, answering: false}
    title: >-
      {first(arms).title + ' attacks' if how == 'marker'
      else actor.name + (' strikes' if close else ' shoots')}{' back at' if answering else ''} {victim}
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
        when: not declared and not weapon.instant and may_react(victim, actor)
        from: reactions_to(victim, 'melee' if close else 'shot')
        label: "{reaction_names[option]}"
        default: declared or 'stand'
        pay: {run: "react(victim, reaction)", when: not declared}
      cover:
        choice: Cover
        key: c
        when: not close and (not weapon.saturate or victim.hunkered or reaction == 'hunker')
        options: {clear: None, obscured: Obscured, touching: Touching cover}
        remember: [actor, victim]
      arc:
        choice: Arc
        key: a
        options: {front: Front, flank: {name: Side, when: victim.shields}, rear: Rear}
      high: {toggle: From above, key: h, when: how != 'marker'}
      covered:
        toggle: Wholly under
        key: b
        when: weapon.template
        default: not lead and how != 'marker' and (weapon.blast or 0) >= 2
      near: {toggle: "Within {weapon.range}\"", key: n, when: weapon.fusillade and how == 'aimed'}
      crowded: {toggle: Into melee, key: m, when: not close and not weapon.area and not stray}
    values:
      focus: weapon.focus
      screened: >-
        not weapon.saturate and (crowded or stray or cover in ['obscured', 'touching'])
      # A System Reset clears the overload before the dice are rolled.
      faulty: victim.overloaded and reaction != 'reset'
      boost: reaction != 'stand' and victim.benefit.energy_outlet and not victim.powered
      dice:
        Melee: actor.melee if weapon.melee_only else 0
        "{weapon.title}": weapon.attacks
        Fusillade: weapon.fusillade if near or how != 'aimed' else 0
      target:
        Target: victim.target + victim.overloaded
        overload: -faulty
        aim: -(weapon.aim_bonus if how == 'aimed' else 0)
        from above: -high
        wholly under: -2 * covered
        obscured: screened
        gun in melee: close and not weapon.melee_only
        rear: -(close and arc == 'rear')
        Evade: 2 if reaction == 'evade' or (victim.evading and actor == active) else 0
        Outlet: boost
      counter:
        Armor: victim.armor + victim.overloaded
        overload: -faulty
        weapon: -(weapon.armor_loss or 0)
        rear: -(arc == 'rear')
        charge: -(1 if how == 'charge' and weapon.melee_only else 0)
        cover: victim.support and cover == 'touching' and not weapon.saturate
        shield: max(victim.shields) if count(victim.shields) >= shields_needed[arc] else 0
        Hunker Down: >-
          (3 if cover == 'touching' else 2)
          if reaction == 'hunker' or (victim.hunkered and actor == active) else 0
        Brace: 2 if reaction == 'brace' or (victim.braced and actor == active) else 0
        Parry: max(0, victim.melee + boost) if reaction == 'parry' else 0
      damage: max(1, actor.armor) if weapon == slam else weapon.damage
      counter_target:
        "Damage{', and 1 a hit' if focus else ''}": damage
      counter_rise: focus
    between:
      - {set: {counter: 0}, when: not successes}
    result: max(0, margin)
    outcome: >-
      {'dodged' if reaction == 'escape' else 'miss' if not successes
      else plural(successes, 'hit') if faces and counter > 0 and not counter_faces
      else 'saved' if margin < 0 else 'Combat Die only' if margin == 0
      else 'overload' if weapon.overload_tags else 'Defense Down'}

data:
  shields_needed: {front: 1, flank: 2, rear: 3}

procedures:
  # One Shoot or Melee action, on its target and on whatever else an area weapon catches.
  make_attack:
    params: [actor, victim, arms, how]
    defaults: {declared: none}
    steps:
      # Everyone under an area reacts before any dice, so such a weapon is settled first.
      - if: any(arm.area for arm in arms)
        then:
          - {run: "pick_weapon(actor, victim, arms, how, declared=declared)", with: {lead: none}, as: weapon}
          - set: {arms: [weapon]}
          - {run: "find_caught(actor, weapon, how, declared=declared)", with: {spared: [victim]}, as: others, when: weapon.area}
      - {run: "exchange(actor, victim, arms, how, declared=declared)", with: {lead: none}, as: opening}
      - {run: use_up(actor), with: {roll: opening}}
      - {run: "attack_caught(actor, weapon, how)", with: {caught: others, lead: opening}, when: others}
      - set: {actor.stocked: 0}

  use_up:
    params: [actor, roll]
    steps:
      - {set: {roll.weapon.whole.used: true}, when: actor == active}

  pick_weapon:
    params: [actor, victim, arms, how, lead, declared]
    steps:
      - choose: weapon
        ask: With which weapon?
        from: arms
        label: "{option.title}"
        remember: [actor, how]
      - end: weapon

  catch_others:
    params: [actor, weapon, how]
    defaults: {lead: none, spared: [], declared: none}
    escapable: true
    steps:
      - {run: "find_caught(actor, weapon, how, spared, declared)", as: caught}
      - run: attack_caught(actor, weapon, how, caught, lead)

  # Gives each model or structure that is caught, with its reaction.
  find_caught:
    name: Area attack
    about: >-
      Each model under a Beam, Blast or Cone may react before any dice, and is then attacked with
      its own dice and Combat Die.
    page: 38
    params: [actor, weapon, how, spared, declared]
    steps:
      - ask: "{weapon.title}: what {'else ' if spared else ''}is under the {area_words(weapon)}?"
        fields:
          under:
            several: Caught
            from: enemies_of(actor) + [m for m in on_field if m.side == actor.side] + breakables
            where: option not in spared
      - let: {caught: []}
      - each: victim
        in: under
        steps:
          # The first to be attacked picks its reaction in the attack's own form.
          - let: {reaction: "declared or ('stand' if spared or caught else none)"}
          - run: declare_reaction(victim, actor, how=how)
            as: reaction
            when: >-
              victim.model and (spared or caught) and not declared and not weapon.instant
              and may_react(victim, actor)
            with: {against: "'shot'", arms: [weapon], lead: none}
          - change: {caught: "[{'victim': victim, 'reaction': reaction}]"}
      - end: caught

  attack_caught:
    params: [actor, weapon, how, caught, lead]
    escapable: true
    steps:
      - each: one
        in: caught
        where: not one.victim.removed
        steps:
          - run: exchange(actor, how=how, lead=lead)
            when: one.victim.model
            with: {victim: one.victim, arms: [weapon], declared: one.reaction}
          - run: demolish(actor)
            when: not one.victim.model
            with: {thing: one.victim, method: "'snapshot'", arms: [weapon]}

  # Both sides of a Counterfire or Counterattack are rolled before either takes effect.
  exchange:
    params: [actor, victim, arms, how, lead, declared]
    steps:
      - let: {against: "'melee' if how in ['melee', 'charge'] else 'shot'"}
      - if: not declared and may_react(victim, actor) and dice_decide_reaction(victim, against)
        then:
          - {run: "pick_weapon(actor, victim, arms, how, lead, declared)", as: weapon}
          - set: {arms: [weapon]}
          - {run: "declare_reaction(victim, actor, against, arms, how, lead)", when: not weapon.instant}
          - set: {declared: declare_reaction or 'stand'}
      - set: {actor.hunted: false}
      - roll: strike(actor, victim, arms, how, lead, declared)
        note: "{'The odds are of the reply by ' + victim.name if hits_back(reaction) else ''}"
      - run: stray_shots(actor, victim, how, strike)
        when: strike.crowded and strike.dice > strike.successes
      - {run: "reply(actor, victim, strike)", when: hits_back(strike.reaction)}
      - let: {diverted: (stray_shots.successes or 0) > strike.successes}
      - {run: land(strike), with: {critical: not diverted}}
      - {run: land, with: {strike: stray_shots, critical: diverted}, when: stray_shots}
      - {run: land, with: {strike: reply}, when: reply}
      - run: catch_others
        when: reply.weapon.area
        with:
          {actor: victim, weapon: reply.weapon, how: reply.how, lead: reply, spared: [actor],
           declared: "'stand'"}
      - {set: {victim.powered: 0}, when: victim != active}
      - end: strike

  reply:
    params: [actor, victim, strike]
    escapable: true
    steps:
      - roll: strike
        as: answer
        with:
          actor: victim
          victim: actor
          arms: victim.melee_arms if strike.close else victim.snapshot_arms
          how: "'melee' if strike.close else 'snapshot'"
          lead: none
          declared: "'stand'"
          crowded: false
          answering: true
      - set: {victim.stocked: 0}
      - end: answer

  stray_shots:
    name: Shooting into melee
    about: >-
      Both models count as obscured, and the misses are rolled again at one that the opponent
      picks. The Combat Die goes with the most hits.
    page: 43
    params: [actor, victim, how, strike]
    escapable: true
    steps:
      - choose: other
        ask: "{victim.side} picks who takes the misses"
        from: "[m for m in on_field if m.side != victim.side and m != actor]"
        else: {end: }
      - roll: strike(actor, how=how)
        as: second
        with:
          victim: other
          arms: [strike.weapon]
          lead: strike
          declared: "'stand'"
          stray: true
          high: strike.high
          near: false
          dice: strike.dice - strike.successes
      - end: second

  land:
    name: Hits
    about: Any number of hits left is one Defense Down, or one overload. The Combat Die comes last.
    page: 37
    params: strike
    defaults: {critical: true}
    steps:
      - let:
          actor: strike.actor
          victim: strike.victim
          weapon: strike.weapon
          left: strike.result
          connects: strike.successes > 0
      # A typed result of 0 does not say whether anything hit.
      - choose: connects
        when: strike.dice > 0 and not strike.faces and strike.margin == 0
        ask: Does the Combat Die count?
        options:
          false: {name: "No: nothing hit, or a save was spare", key: n}
          true: {name: "Yes: the saves equalled the hits", key: y}
      - {end: , when: not connects or victim.removed}
      - {run: "combat_die(actor, strike)", as: extra, when: critical and strike.margin >= 0}
      - if: extra and strike.counters and typed_armor(victim, weapon)
        then:
          - run: save_against_die(victim, weapon, left)
          - {set: {extra: none, left: left + 1}, when: save_against_die}
      - let:
          downs: (1 if left and not weapon.overload_tags else 0) + (extra.downs or 0)
          overloads: ((weapon.overload_tags or []) if left else []) + (extra.overloads or [])
          pushes: >-
            ([text(left) + ('" nearer' if weapon.pull else '" away')]
            if left and (weapon.pull or weapon.repel) else []) + (extra.pushes or [])
      - offer: "{victim}'s push is blocked"
        key: K
        when: pushes and downs <= victim.defenses_left
        steps:
          - ask: How many of the two pushes are blocked?
            fields: {blocks: {number: Blocked, min: 1, max: 2, default: 1, when: count(pushes) > 1}}
          - change: {overloads: "['inhibit' for each_one in range(blocks)]"}
      - {run: suffer(victim), with: {downs: downs, overloads: overloads}}
      - if: pushes and not victim.removed
        then:
          # The offer above lapses if an area weapon goes on to ask who else it caught.
          - remind: >-
              Push {victim} {join(pushes, ', then ')}{'. If blocked, select it and press h'
              if weapon.area else ''}
          - {run: displace, with: {unit: victim}}
      - change: {victim.tokens: -(extra.tokens or 0)}
      - run: lose_cohesion
        when: extra.cohesion
        with: {force: victim.side, amount: extra.cohesion, why: "'Under Fire'"}

terms:
  area_words:
    params: arm
    is: >-
      text(arm.blast) + '" Blast' if arm.blast else text(arm.beam) + '" Beam' if arm.beam else 'Cone'
