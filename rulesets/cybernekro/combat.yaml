actions:
  shoot:
    name: Shoot
    about: Test Discipline to hit. A Critical adds a Wound first, and a Fumble jams the weapon.
    page: 21
    key: s
    like: free_hands_action
    when: [actor.guns, foes_of(actor)]
    needs:
      - that: actor.ap > 1 or actor.compelled or not all(w.unwieldy for w in actor.guns)
        else: An Unwieldy weapon needs 2 AP.
    steps: {run: assault(actor), with: {in_melee: false, unpaid: not paid}}

  fight:
    name: Fight
    about: Test Agility to hit a model within ½". A Fumble leaves the attacker prone.
    page: 21
    key: f
    like: standing_action
    when: foes_of(actor)
    steps: {run: assault(actor), with: {in_melee: true, unpaid: not paid}}

  push:
    name: Push
    about: Beat a model in melee on D6 + Strength to move it 1".
    page: 21
    key: h
    like: clever_action
    when: foes_of(actor)
    steps:
      - choose: victim
        ask: "{actor} pushes whom?"
        from: foes_of(actor)
        default: actor.engaged or actor.last_target
        else: {end: }
      - roll: pushing(actor, victim)
      - if: pushing.lead > 0
        then: {run: shove, with: {unit: victim}}
        else: [{run: "engage(actor, victim)"}, {run: provoke(actor), with: {who: "[victim]"}}]

tests:
  pushing:
    like: contest
    params: [actor, victim]
    title: "{actor} pushes {victim}"
    values: {add: {Strength: actor.strength}, counter_add: {Strength: victim.strength}}
    outcome: "{'pushed' if lead > 0 else 'holds'}"

terms:
  foes_of: {params: who, is: "targets - [who] if who.compelled else enemies(who)"}

procedures:
  # A whole Shoot or Fight action.
  assault:
    params: [actor, in_melee, unpaid]
    defaults: {victim: none, advice: "''"}
    steps:
      - let:
          likeliest: actor.engaged or (active if actor.reacting else actor.last_target)
      - choose: victim
        when: not victim and in_melee
        ask: "{actor} fights whom?{advice}"
        from: foes_of(actor)
        default: likeliest
      - choose: victim
        when: not victim and not in_melee
        ask: "{actor} shoots whom?{advice}"
        from: foes_of(actor)
        default: likeliest
      - {end: , when: not victim}
      - run: targeted(victim, actor)
      - if: targeted
        then: {run: provoke(actor), with: {who: "[victim]", parried: in_melee}}
        else:
          - {run: "attack_with(actor, victim, in_melee=in_melee, unpaid=unpaid)", with: {weapon: none}, as: blow}
          - run: attack_with(actor, victim, in_melee=in_melee, unpaid=unpaid)
            when: blow.second and not actor.prone
            with: {weapon: blow.second}
            as: other
          - run: provoke(actor)
            when: blow and (not blow.passed or (other and not other.passed))
            with: {who: "[victim]", parried: in_melee}

  # An event. A trigger that ends it with `true` has made the attack miss.
  targeted: {params: [victim, actor]}

  # One weapon's attack. A weapon that is given is the second of a pair.
  attack_with:
    params: [actor, victim, weapon, in_melee, unpaid]
    steps:
      - {end: , when: not (actor.on_table and victim.on_table)}
      - {end: , when: not in_melee and not actor.guns}
      - roll: strike(actor, victim)
        when: in_melee and not weapon
        with: {unpaid: unpaid}
        note: "{profile(weapon, false)}{odds_caveat(second)}"
        as: aim
      - roll: strike(actor, victim)
        when: in_melee and weapon
        ask: "{actor} follows with the {weapon}"
        with: {weapon: weapon, paired: true}
        as: aim
      - roll: shot(actor, victim)
        when: not in_melee and not weapon
        with: {unpaid: unpaid}
        note: "{profile(weapon, true)}{sight_words(actor)}{odds_caveat(second)}"
        as: aim
      - roll: shot(actor, victim)
        when: not in_melee and weapon
        ask: "{actor} follows with the {weapon}"
        with: {weapon: weapon, paired: true}
        as: aim
      - let: {weapon: aim.weapon}
      - set: {actor.last_target: victim}
      - change: {actor.ap: -1}
        when: not unpaid and not aim.paired and (weapon.unwieldy or aim.second.unwieldy)
      - {run: "engage(actor, victim)", when: in_melee and not weapon.reach}
      - {run: "land(actor, victim, weapon, in_melee, aim)", with: {critical: aim.critical}, when: aim.passed}
      - {run: "stray(actor, victim, weapon, aim)", when: aim.crowded and not aim.passed and not aim.fumble and aim.final.total > 7}
      - {set: {actor.prone: 1}, when: in_melee and aim.fumble}
      - {run: "after_shot(actor, victim, weapon, aim)", when: not in_melee}
      - end: aim

  land:
    params: [actor, victim, weapon, in_melee, aim]
    defaults: {critical: false}
    steps:
      - let: {power: aim.power}
      - ask: Who else is within 1" of {victim}?
        when: weapon.splash
        fields: {splashed: {several: Splashed, from: "models - [victim]", default: victim.engaged}}
      - {run: "hit(victim, power, weapon)", with: {actor: actor, critical: critical, in_melee: in_melee}}
      - each: bystander
        in: splashed
        steps: {run: hit(weapon=weapon), with: {victim: bystander, actor: actor, power: power - 1}}

  stray:
    name: Shooting into melee
    about: A shot into melee that fails by less than 4 hits a random neighbour of the target.
    page: 21
    params: [actor, victim, weapon, aim]
    steps:
      - ask: The shot strays. Who is within ½" of {victim}?
        fields:
          near: {several: Neighbours, from: "models - [victim, actor]", default: victim.engaged}
      - {choose: unlucky, from: near, random: true, else: {end: }}
      - say: The shot hits {unlucky} instead.
      - {run: "land(actor, weapon=weapon, aim=aim)", with: {victim: unlucky, in_melee: false}}

  after_shot:
    params: [actor, victim, weapon, aim]
    steps:
      - if: not weapon.range
        then:
          - set: {weapon.parent: field}
          - remind: The {weapon} lands beside {victim}
          - end:
      - {set: {weapon.unloaded: 1}, when: weapon.reload}
      - {end: , when: not aim.fumble}
      - {run: "misfire(actor, weapon)", with: {fault: "'jammed'"}, when: not weapon.reliable}
      - {run: hit(weapon=weapon), with: {victim: actor, power: weapon.damage}, when: weapon.unstable}

  misfire:
    params: [actor, weapon, fault]
    defaults: {spared: false}
    steps: {set: {"weapon[fault]": 1}, when: not spared}

  # The app cannot see contact, so it takes two models that have fought to be in melee.
  engage:
    params: [actor, victim]
    steps:
      - set: {actor.foes: "unique(actor.foes + [victim])"}
      - set: {victim.foes: "unique(victim.foes + [actor])"}

  shove:
    params: unit
    defaults: {inches: 1, way: "'straight back'"}
    steps:
      - remind: Move {unit} {inches}" {way}
      - run: displace(unit)
      - {offer: "{unit} hits an obstacle", key: O, steps: {set: {unit.prone: 1}}}
      - {offer: "{unit} goes over a ledge", key: L, steps: {run: fall(unit)}}

variables:
  last_target: {for: model, default: none}
