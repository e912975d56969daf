# Attacks with a fixed Firepower: shells, mines, bombs and mishaps.

tests:
  blast:
    name: Blast
    about: Shells, mines and accidents have a fixed Firepower. Infantry defend as usual.
    page: 138
    like: attack
    defaults: {actor: none, power: 4, sides: 8, shelled: none, bare: false}
    title: "{victim} is hit by {power}D{sides}"
    fields:
      cover:
        choice: Cover
        key: c
        when: not (bare or victim.caught_out)
        default: "'open' if victim.caught_out else victim.cover"
        from: covers
        label: "{cover_names[option]}"
      woods: {toggle: In woods, key: t, when: shelled}
    values:
      dice: {Firepower: power, splinters: woods}
      die: sides
      counter:
        "{figures_word(min(victim.bodies, dice))}": min(victim.bodies, dice)
        armour: 0 if bare else victim.body_armour
        In Cover: not bare and in_cover(victim, cover)
        cover: 0 if bare else cover_dice[cover]
        smoke: victim.smoke and not bare

  armour_blast:
    name: Blast on a vehicle
    about: A fixed Firepower against one facing's armour.
    page: 138
    like: armour_hit
    defaults: {actor: none, power: 2, sides: 8, shelled: none, weakened: 0, mine: false}
    title: "{victim} is hit by {power}D{sides}"
    values:
      dice: {Firepower: power}
      die: sides
      counter:
        armour: victim[facing] // 100
        from above: -weakened
        hardened: victim.hardened if shelled or mine else 0
        mine resistant: victim.mine_resistant if mine else 0
      counter_die: victim[facing] % 100

procedures:
  # Any attack with a fixed Firepower, on infantry or a vehicle. Gives the casualties.
  strike:
    params: [victim, power]
    defaults:
      {sides: 8, armour_power: 0, gun_size: 1, face: none, shelled: none, weakened: 0, bare: false,
       mine: false}
    steps:
      - {end: 0, when: not victim.targetable or power < 1}
      - set: {victim.fired_on: true}
      - if: victim.armoured
        then:
          - let: {against: armour_power or (power if victim.Class == 1 else 0)}
          - {say: "{victim} is proof against it.", when: not against}
          - {end: 0, when: not against}
          - roll: armour_blast(none, victim)
            with:
              {power: against, sides: sides, face: face, shelled: shelled, weakened: weakened,
               mine: mine}
          - run: damage_vehicle(victim)
            with: {hits: armour_blast.hits, column: gun_size}
            when: armour_blast.hits
          - end: 0
      - {roll: blast(victim=victim), with: {actor: none, power: power, sides: sides, shelled: shelled, bare: bare}}
      - {set: {victim.cover: blast.cover}, when: not (victim.caught_out or bare)}
      - run: take_hits(victim)
        with: {actor: none, hits: blast.hits, roll: blast, heavy: power}
      - end: take_hits

  # An attack whose casualties call for Morale.
  hazard:
    params: [victim, power]
    defaults: {sides: 8, armour_power: 0, gun_size: 1, face: none, bare: false, mine: false}
    steps:
      - run: strike(victim, power)
        with:
          {sides: sides, armour_power: armour_power, gun_size: gun_size, face: face, bare: bare,
           mine: mine}
      - {run: test_morale, with: {who: victim}, when: strike}

actions:
  blast_unit:
    name: Hazard
    about: Attack this unit with a fixed Firepower, for a mine, a bomb, ambient fire or a mishap.
    page: 116
    key: X
    for: unit
    rare: true
    when: playing and actor.targetable
    steps:
      - ask: What hits {actor}?
        fields:
          power: {number: Dice, min: 1, max: 20, default: 4}
          sides: {choice: Size, key: s, options: {8: D8, 6: D6, 10: D10, 12: D12}}
          size:
            choice: Gun
            key: g
            when: actor.armoured
            default: 1
            options: {1: Light, 2: Medium, 3: Heavy}
          bare: {toggle: No armour or cover, key: n, when: actor.afoot}
          device: {choice: It is, key: t, options: {other: Anything else, mine: A mine, ied: An IED}}
          jammer:
            choice: Remote, and within 8" of
            key: j
            from: "[u for u in actor.side.fighting if u.ied_countermeasures and device == 'ied']"
            none: Nobody
            default: none
      - {roll: check, ask: "{jammer} jams the IED", with: {actor: jammer}, when: jammer, page: 196}
      - {end: , when: check.passed}
      - ask: Who is within 10" of the IED?
        when: device == 'ied'
        page: 85
        fields:
          jolted:
            several: Tests Morale
            from: "[u for u in able_units if not u.ride and (u.afoot or u.Confidence < 3)]"
            default: actor
      - {each: who, in: "jolted or []", steps: {run: test_morale(who)}}
      - run: hazard(power=power)
        with:
          {victim: actor, sides: sides, armour_power: power, gun_size: size, bare: bare,
           mine: device != 'other'}

  plant_bomb:
    name: Plant a bomb
    about: >-
      Carry a charge to within 2" of a vehicle. It takes a Morale check, a die lower for a lone
      figure, and then a Quality check.
    page: 116
    key: P
    like: activation
    rare: true
    when: not actor.ride and any(u.armoured and u.targetable for u in actor.enemy.force)
    needs: {that: not actor.moved, else: "{actor} has already moved."}
    steps:
      - choose: foe
        ask: Which vehicle does {actor} go for?
        from: "[u for u in actor.enemy.force if u.armoured and u.targetable]"
      - roll: morale(actor)
        ask: "{actor} finds the nerve"
        with: {steps_down: actor.fit == 1}
        fields:
          bomb:
            choice: Bomb
            key: b
            from: "[b for b in bombs if (b.driven or false) == (actor.armoured or false)]"
            label: "{option.name}, {option.power}D"
      - if: not morale.passed
        then: [{set: {actor.pinned: 1}}, {end: }]
      - {run: shift_position, with: {who: actor}}
      - run: run_the_gauntlet(actor)
      - {end: , when: not run_the_gauntlet or (bomb.driven and actor.afoot)}
      - {roll: check(actor), ask: "{actor} sets it off"}
      - {end: , when: not check.passed}
      - let: {sides: actor.TQ}
      - {run: kill_all_aboard, with: {victim: actor}, when: bomb.driven}
      - {run: wreck, with: {victim: actor}, when: bomb.driven}
      - {set: {last(actor.standing).condition: "'dead'"}, when: bomb.worn}
      - run: hazard
        with:
          {victim: foe, power: bomb.power, sides: sides, armour_power: bomb.power,
           gun_size: bomb.gun}
      - ask: Which infantry are within {bomb.radius}" of it?
        when: bomb.radius
        optional: true
        fields: {bystanders: {several: Hit, from: troops_on_foot}}
      - each: victim
        in: bystanders or []
        steps: {run: hazard(victim), with: {power: bomb.power, sides: sides}}

data:
  # `gun` is the damage column: 1 light, 2 medium, 3 heavy (p.116).
  bombs:
    - {name: Improvised bomb, power: 2, gun: 1}
    - {name: Sticky bomb, power: 3, gun: 1, radius: 3}
    - {name: Satchel or limpet, power: 4, gun: 2, radius: 4}
    - {name: Suicide vest, power: 6, gun: 2, radius: 6, worn: true}
    - {name: Car bomb, power: 8, gun: 3, radius: 8, driven: true}
    - {name: Van bomb, power: 10, gun: 3, radius: 8, driven: true}
