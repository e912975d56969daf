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
    one_of: &ways {how: [snapshot, aimed, marker, melee, charge]}
    title:
      cases:
        - {when: how == marker, text: "{first(arms).title} attacks {victim}"}
        - {when: answering, text: "{actor} {'strikes' if close else 'shoots'} back at {victim}"}
        - {text: "{actor} {'strikes' if close else 'shoots'} {victim}"}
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
        label: "{reaction_names[option]}"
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
        wholly under: {is: -2, when: "covered or (aspect != angled and centered(weapon, how, lead))"}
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
      cases:
        - {when: reaction == 'escape', text: dodged}
        - {when: not successes, text: miss}
        - {when: margin < 0, text: saved}
        - {when: margin == 0, text: barely saved}
        - {text: hit}

data:
  shields_needed: {front: 1, flank: 2, rear: 3}

procedures:
  # One Shoot or Melee action, on a model or a thing, and on whatever else an area weapon catches.
  make_attack(actor, victim, arms, how, declared=none):
    hook: true
    one_of: *ways
    steps:
      # Everyone under an area reacts before any dice, so such a weapon is settled first.
      - if: arms where area
        then:
          - if: victim.model
            then:
              run: pick_weapon(actor, victim, arms, how)
              as: weapon
            else:
              choose: weapon
              ask: With which weapon?
              assumed: true
              from: arms
              label: "{option.title}"
          - set: {arms: [weapon]}
          - run: find_caught(actor, weapon, how, [victim], declared)
            as: others
            when: weapon.area
      - run: attack_one(actor, victim, arms, how, lead=none, declared=declared)
        as: opening
      - run: use_up(actor, opening)
      - run: attack_caught(actor, weapon, how, others, lead=opening)
        when: others
      - set: {actor.stocked: 0}

  # Gives the roll.
  attack_one(actor, victim, arms, how, lead, declared):
    one_of: *ways
    steps:
      - if: victim.model
        then:
          run: exchange(actor, victim, arms, how, lead, declared)
        else:
          run: demolish(actor, victim, how, arms, lead)
      - end: exchange or demolish

  # The opponent's tactics choose by the `victim`.
  pick_weapon(actor, victim, arms, how):
    - choose: weapon
      ask: With which weapon?
      assumed: true
      from: arms
      label: "{option.title}"
      remember: [actor, how]
    - end: weapon

  use_up(actor, roll):
    - {set: {roll.weapon.whole.used: true}, when: actor == active}

  # Both sides of a Counterfire or Counterattack are rolled before either takes effect.
  exchange(actor, victim, arms, how, lead, declared):
    one_of: *ways
    steps:
      - let:
          against: ('melee' if how in [melee, charge] else 'shot')
      - if: not declared and may_react(victim, actor) and reacts_first(victim, against)
        then:
          - run: pick_weapon(actor, victim, arms, how)
            as: weapon
          - set: {arms: [weapon]}
          - run: declare_reaction(victim, against, actor, weapon, how)
            when: allows_reactions(actor, weapon, how)
          - set: {declared: declare_reaction or 'stand'}
          - if: refereed and declared == 'dodge'
            then:
              - set: {victim.engulfed: false}
              - {set: {declared: "'escape'"}, when: "not reaches(actor, weapon, victim, how)"}
      - {run: "turn_to(victim, actor)", when: "against == 'melee' and declared in turning"}
      - roll: strike(actor, victim, arms, how, lead, declared)
        assumed: true
        needs:
          that: declared or reaction != 'counterfire' or counter_arms(victim, arc, weapon)
          else: Counterfire needs the attacker in the front arc.
      - {set: {actor.squared_to: victim}, when: strike.close and strike.aspect == clear}
      - run: stray_shots(actor, victim, how, strike)
        when: strike.crowded and strike.dice > strike.successes
      - run: reply(actor, victim, strike)
        when: hits_back(strike.reaction)
      - let: {diverted: stray_shots and stray_shots.successes > strike.successes}
      - run: land(strike, critical=not diverted)
      - run: land(stray_shots, critical=diverted)
        when: stray_shots
      - if: reply
        then:
          - run: land(reply)
          - run: catch_others(victim, reply.weapon, reply.how, reply, [actor], declared='stand')
            when: reply.weapon.area
          - set: {victim.stocked: 0}
      - {set: {victim.powered: 0}, when: victim != active}
      - end: strike

  reply(actor, victim, strike):
    escapable: true
    steps:
      - let:
          arms:
            cases:
              - {when: strike.close, is: victim.melee_arms}
              - {when: refereed, is: "answering_arms(victim, actor)"}
              - is: counter_arms(victim, strike.arc, strike.weapon)
      - require: arms
        else: {say: "{victim} cannot see {actor}, so its Counterfire is lost."}
      - roll: strike(victim, actor, arms, lead=none, declared='stand', crowded=false)
        with:
          answering: true
          how: melee if strike.close else snapshot
        as: answer
        assumed: true
      - end: answer

  stray_shots(actor, victim, how, strike):
    name: Shooting into melee
    about: >-
      Both models count as obscured, and the misses are rolled again at one that the opponent
      picks. The Combat Die goes with the most hits.
    page: 43
    escapable: true
    steps:
      - choose: other
        ask: "{victim.side} picks who takes the misses"
        by: victim
        assumed: true
        from: enemies_of(victim) - [actor]
        where: table_allows(table_touching(victim, option))
        else: {end: }
      - roll: strike(actor, other, [strike.weapon], how, lead=strike, declared='stand')
        with:
          dice: strike.dice - strike.successes
          stray: true
          high: strike.high
          near: false
        as: second
        assumed: true
      - end: second

  land(strike, critical=true):
    name: Hits
    about: Any number of hits left is one Defense Down, or one overload. The Combat Die comes last.
    page: 37
    hook: true
    steps:
      - let:
          actor: strike.actor
          victim: strike.victim
          weapon: strike.weapon
          connects: strike.connects
      # A typed result of 0 does not say whether anything hit.
      - choose: connects
        when: strike.is_given and strike.dice > 0 and strike.margin == 0
        ask: Does the Combat Die count?
        by: none
        options:
          false: {name: "No: nothing hit, or a save was spare", key: n}
          true: {name: "Yes: the saves equalled the hits", key: y}
      - require: connects and not victim.removed
      - let: {left: strike.result if weapon.pull or weapon.repel else 1 if strike.wounds else 0}
      - run: combat_die(actor, strike)
        as: extra
        when: critical and strike.unspared
      - run: save_against_die(victim, weapon, left)
        when: extra and typed_armor(victim, weapon) and strike.saves
      - {set: {extra: none, left: left + 1}, when: save_against_die}
      - let:
          downs:
            sum:
              - {is: 1, when: left and not weapon.overload_tags}
              - extra.downs
          overloads:
            sum:
              - {is: weapon.overload_tags, when: left}
              - extra.overloads or []
          pushes:
            sum:
              - is: ["push_words(weapon, left)"]
                when: left and (weapon.pull or weapon.repel)
              - extra.pushes or []
      - {set: {pushes: []}, when: victim.structure, page: 61}
      - run: shove(victim, origin(actor, weapon, strike.how), weapon)
        with:
          inches:
            sum:
              - {is: [left], when: left and (weapon.pull or weapon.repel)}
              - "[knockback for each_one in extra.pushes or []]"
        when: pushes and downs <= victim.defenses_left and table_at(victim)
      - offer: "{victim}'s push is blocked"
        fact: other
        measure: shove
        key: K
        when: pushes and downs <= victim.defenses_left
        steps:
          - ask: How many of the two pushes are blocked?
            fields:
              blocks:
                number: Blocked
                fact: other
                measure: shove
                when: count(pushes) > 1
                min: 1
                max: 2
                default: 1
          - change: {overloads: inhibits(blocks)}
      - let: {outer_assailant: assailant, outer_unanswerable: unanswerable}
      - set:
          assailant: actor
          unanswerable: not allows_reactions(actor, weapon, strike.how)
      - run: suffer(victim, downs, overloads)
      - set: {assailant: outer_assailant, unanswerable: outer_unanswerable}
      - run: push(victim, actor, weapon, pushes)
        when: pushes and not victim.removed and not table_at(victim)
      - change: {victim.tokens: -(extra.tokens or 0)}
      - run: lose_cohesion(victim.side, extra.cohesion, 'Under Fire')
        when: extra.cohesion

  push(victim, actor, weapon, pushes):
    # The offer to block it lapses if an area weapon goes on to its next target.
    - let:
        hint: {text: ". If blocked, select it and press h", when: weapon.area}
    - remind: Push {victim} {join(pushes, ', then ')}{hint}
    - if: weapon.pull
      then:
        run: displace(victim, toward=actor, pushed=true)
      else:
        run: displace(victim, away_from=actor, pushed=true)

  # An area attack that has no target of its own, or whose target has been dealt with.
  catch_others(actor, weapon, how):
    defaults: {lead: none, spared: [], declared: none}
    one_of: *ways
    escapable: true
    steps:
      - run: find_caught(actor, weapon, how, spared, declared)
        as: caught
      - run: attack_caught(actor, weapon, how, caught, lead)

  # Gives each model or structure that is caught, with its reaction.
  find_caught(actor, weapon, how, spared, declared):
    name: Area attack
    about: >-
      Each model under a Beam, Blast or Cone may react before any dice, and is then attacked with
      its own dice and Combat Die.
    page: 38
    steps:
      - let:
          center: table_offset(first(spared) or origin(actor, weapon, how), 0, 0)
      - each: victim in spared
        set: {victim.engulfed: "wholly_under(weapon, center, victim)"}
        when: center and victim.model
      - ask: "{weapon.title}: what {'else ' if spared else ''}is under the {area_words(weapon)}?"
        assumed: true
        fields:
          under:
            several: Caught
            fact: other
            measure: under_area(actor, weapon, center, option)
            from: enemies_of(actor) + friends_of(actor) + breakables
            where: option not in spared
      - let: {caught: []}
      - each: victim in under
        steps:
          # The first to be attacked picks its reaction in the attack's own form.
          - let: {is_first: not spared and not caught and not refereed}
          - run: declare_reaction(victim, 'shot', actor, weapon, how)
            when:
              all:
                - victim.model and not is_first and not declared
                - may_answer(victim, actor, weapon, how)
          - let: {reaction: declare_reaction or declared or (none if is_first else 'stand')}
          - set: {reaction: "'escape'"}
            when: refereed and reaction == 'dodge' and not under_area(actor, weapon, center, victim)
          - set: {victim.engulfed: "wholly_under(weapon, center, victim)"}
            when: center and victim.model
          - change: {caught: "[{'victim': victim, 'reaction': reaction}]"}
      - end: caught

  attack_caught(actor, weapon, how, caught, lead):
    escapable: true
    steps:
      - each: one in caught
        run: attack_one(actor, one.victim, [weapon], how, lead, one.reaction)
        when: not one.victim.removed

terms:
  cover_counts(victim, arm, reaction, close):
    is: not close and (not arm.saturate or victim.hunkered or reaction == 'hunker')
  # A Blast that is centered on its target, and is wide enough for any base.
  centered(arm, how, lead): not lead and how != 'marker' and (arm.blast or 0) >= 2
  # The only area attack that comes from no weapon.
  is_explosion(arm): arm.area and not arm.whole
  area_words(arm):
    cases:
      - {when: arm.blast, text: '{arm.blast}" Blast'}
      - {when: arm.beam, text: '{arm.beam}" Beam'}
      - {text: Cone}
  push_words(arm, hits):
    cases:
      - {when: arm.pull, text: '{hits}" nearer'}
      - {text: '{hits}" away'}
  inhibits(times): "['inhibit' for each_one in range(times)]"
