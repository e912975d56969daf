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
        figures: min(victim.fit, dice)
        armour: 0 if bare else victim.body_armour
        In Cover: not bare and in_cover(victim, cover)
        cover: 0 if bare else cover_dice[cover]
        smoke: victim.smoke and not bare

  armour_blast:
    name: Blast on a vehicle
    about: A fixed Firepower against one facing's armour.
    page: 138
    like: armour_hit
    defaults: {actor: none, power: 2, sides: 8, shelled: none, weakened: 0}
    title: "{victim} is hit by {power}D{sides}"
    values:
      dice: {Firepower: power}
      die: sides
      counter:
        armour: victim[facing] // 100
        from above: -weakened
        hardened: victim.hardened if shelled or face == 'Deck' else 0
        mine resistant: victim.mine_resistant and not shelled and face == 'Deck'
      counter_die: victim[facing] % 100

procedures:
  # Any attack with a fixed Firepower, on infantry or a vehicle. Gives the casualties.
  strike:
    params: [victim, power]
    defaults:
      {sides: 8, armour_power: 0, gun_size: 1, face: none, shelled: none, weakened: 0, bare: false}
    steps:
      - {end: 0, when: not victim.targetable or power < 1}
      - set: {victim.fired_on: true}
      - if: victim.armoured
        then:
          - let: {against: armour_power or (power if victim.Class == 1 else 0)}
          - {say: "{victim} is proof against it.", when: not against}
          - {end: 0, when: not against}
          - roll: armour_blast
            with: {power: against, sides: sides, face: face, shelled: shelled, weakened: weakened}
          - run: damage_vehicle
            with: {hits: armour_blast.hits, column: gun_size}
            when: armour_blast.hits
          - end: 0
      - {roll: blast, with: {actor: none, power: power, sides: sides, shelled: shelled, bare: bare}}
      - {set: {victim.cover: blast.cover}, when: not (victim.charging or bare)}
      - run: take_hits
        with: {actor: none, hits: blast.hits, roll: blast, heavy: power}
      - end: take_hits

  # An attack whose casualties call for Morale.
  hazard:
    params: [victim, power]
    defaults: {sides: 8, armour_power: 0, gun_size: 1, face: none, bare: false}
    steps:
      - run: strike
        with: {sides: sides, armour_power: armour_power, gun_size: gun_size, face: face, bare: bare}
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
      - run: hazard
        with: {victim: actor, sides: sides, armour_power: power, gun_size: size, bare: bare}
