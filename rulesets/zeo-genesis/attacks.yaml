# An attack from start to finish: its weapon, any reaction, the rolls and their hits.

procedures:
  # One Shoot or Melee action, on a model or a thing, and on whatever else an area weapon catches.
  make_attack(actor, victim, arms, how, declared=none):
    hook: true
    one_of: &ways {how: [snapshot, aimed, marker, melee, charge]}
    steps:
      # Everyone under an area reacts before any dice, so such a weapon is settled first.
      - if: arms where area
        then:
          - cases:
              - {when: victim.model, run: "pick_weapon(actor, victim, arms, how)", as: weapon}
              - choose: weapon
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
    - cases:
        - {when: victim.model, run: "exchange(actor, victim, arms, how, lead, declared)"}
        - run: demolish(actor, victim, how, arms, lead)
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
      - {run: "turn_to(victim, actor)", when: "against == 'melee' and reactions[declared].turns"}
      - roll: strike(actor, victim, arms, how, lead, declared)
        assumed: true
        needs:
          that: declared or reaction != 'counterfire' or counter_arms(victim, arc, weapon)
          else: Counterfire needs the attacker in the front arc.
      - {set: {actor.squared_to: victim}, when: strike.close and strike.aspect == clear}
      - run: stray_shots(actor, victim, how, strike)
        when: strike.crowded and strike.dice > strike.successes
      - run: reply(actor, victim, strike)
        when: strike.reaction in ['counterfire', 'counterattack']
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

  reply(actor, victim, incoming):
    escapable: true
    steps:
      - let:
          arms:
            cases:
              incoming.close: victim.melee_arms
              refereed: answering_arms(victim, actor)
              else: counter_arms(victim, incoming.arc, incoming.weapon)
      - require: arms
        else: {say: "{victim} cannot see {actor}, so its Counterfire is lost."}
      - roll: strike(victim, actor, arms, lead=none, declared='stand', crowded=false)
        with:
          answering: true
          how: melee if incoming.close else snapshot
        assumed: true
      - end: strike

  stray_shots(actor, victim, how, shot):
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
      - roll: strike(actor, other, [shot.weapon], how, lead=shot, declared='stand')
        with:
          dice: shot.dice - shot.successes
          stray: true
          high: shot.high
          near: false
        assumed: true
      - end: strike
