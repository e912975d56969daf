# What an attack does to its target, once the dice have fallen.

terms:
  inhibits(times): "['inhibit' for each_one in range(times)]"
  pushes_of(arm, hits, extra):
    sum:
      - when: hits and (arm.pull or arm.repel)
        is: >-
          [{'name': text(hits) + '" ' + ('nearer' if arm.pull else 'away'),
          'inches': hits, 'drawn': arm.pull}]
      - "[{'name': words, 'inches': knockback} for words in extra.pushes or []]"

procedures:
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
          downs: (1 if left and not weapon.overload_tags else 0) + (extra.downs or 0)
          overloads: (weapon.overload_tags or [] if left else []) + (extra.overloads or [])
          pushes: pushes_of(weapon, left, extra)
      - {set: {pushes: []}, when: victim.structure, page: 61}
      - run: shove(victim, origin(actor, weapon, strike.how), pushes)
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
      - let: {outer_assailant: assailant}
      - set:
          assailant: allows_reactions(actor, weapon, strike.how) and actor
      - run: suffer(victim, downs, overloads)
      - set: {assailant: outer_assailant}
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
    - run: drive(victim, actor, weapon.pull)

  # On the map. Gives how many of the pushes are blocked.
  shove(victim, source, pushes):
    - let: {blocked: 0}
    - each: one in pushes
      where: not victim.removed
      steps:
        - run: drive(victim, source, one.drawn, one.inches)
        - {change: {blocked: 1}, when: table_moved(victim) < one.inches}
    - end: blocked

  drive(victim, source, drawn, inches=none):
    - run: displace(victim, up_to=inches, pushed=true)
      with:
        toward: source if drawn else none
        away_from: none if drawn else source

  # One attack's results land together, so a component or a Medic rolls once for all of them.
  suffer(victim, downs=0, overloads=[]):
    name: Damage
    page: 46
    hook: true
    steps:
      - require: not victim.removed
      - each: cause in unique(overloads)
        where: victim[protection[cause]]
        steps:
          - roll: component_save(victim, cause)
          - set:
              overloads: overloads - [cause]
            when: component_save.successes
      - let: {excess: count(overloads)}
      - if: overloads and victim.zeoform and not victim.overloaded
        then:
          - set: {victim.overloaded: 1, excess: excess - 1}
          - {say: "{victim} is overloaded.", tone: bad}
      - say: "{victim} takes {plural(excess, 'overload')} as Defense Down."
        when: excess
        tone: bad
        page: 47
      - run: lose_defenses(victim, downs + excess)

  lose_defenses(victim, downs):
    change: {victim.defense_down: downs}

  casualty(unit):
    name: Casualty
    about: The force loses the model's Cohesion. Its cargo is dropped and its Lock-Ons are lifted.
    page: 53
    hook: true
    steps:
      - if: unit.cohesion and not unit.losses
        then:
          run: lose_cohesion(unit.side, unit.cohesion, unit.name + ' is removed')
        else: {say: "{unit} is removed.", tone: bad}
      - change: {unit.losses: 1}
      - run: drop_cargo(unit)
      - run: take_off(unit)

  take_off(unit):
    - {each: arm in unit.weapons, set: {arm.locked: 0}}
    - set: {unit.tokens: 0, unit.beside: none}
    - remove: unit
