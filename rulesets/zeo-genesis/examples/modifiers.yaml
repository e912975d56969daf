# Each of these fills in the attack form and reads the numbers, with dice that all miss.

examples:
  height_cover_and_blast:
    name: Height and cover cancel out, and being wholly under a Blast makes 6+ into 4+
    page: 37
    teams:
      - units: [{name: Gun, items: [fusi]}]
      - units: [{name: Mark, stats: {target: 6}}]
    given:
      - let: &shot
          actor: named('Gun')
          victim: named('Mark')
          arms: actor.weapons
          how: "'snapshot'"
          lead: none
          declared: "'stand'"
      - let: {needed: []}
      - each: whole_base
        in: [false, true]
        steps:
          - roll: strike(actor, victim, arms, how, lead, declared)
            with: {high: true, cover: "'obscured'", arc: "'front'", covered: whole_base, faces: [1]}
          - change: {needed: "[strike.target]"}
    expect: needed == [6, 4]

  two_shields:
    name: A second shield covers the sides, and adds nothing to the front
    page: 39
    teams:
      - units: [{name: Gun, items: [sar_79]}]
      - units: [{name: Mark, items: [okhara, okhara]}]
    given:
      - let: *shot
      - let: {saves: []}
      - each: facing
        in: "['front', 'flank', 'rear']"
        steps:
          - roll: strike(actor, victim, arms, how, lead, declared)
            with: {high: false, cover: "'clear'", arc: facing, crowded: false,
                   faces: [10], counter_faces: [1]}
          - change: {saves: "[strike.counter]"}
    # From the rear, Armor 5 has no shield and loses a die.
    expect: saves == [6, 6, 4]

  support_cover:
    name: Obscured is +1 Target, a Support touching terrain has +1 Armor, and Saturate stops both
    page: 56
    teams:
      - units: [{name: Gun, items: [sar_79, hac_20]}]
      - units: [{name: Mark, kind: support}, {name: Big}]
    given:
      - let: *shot
      - let: {found: []}
      - each: case
        in: >-
          [[victim, 'touching', arms[0]], [victim, 'obscured', arms[0]],
          [named('Big'), 'touching', arms[0]], [victim, 'touching', arms[1]]]
        steps:
          - roll: strike(actor, arms=arms, how=how, lead=lead, declared=declared)
            with: {victim: "case[0]", cover: "case[1]", weapon: "case[2]", high: false,
                   arc: "'front'", crowded: false, faces: [10], counter_faces: [1]}
          - change: {found: "[[strike.target, strike.counter]]"}
    expect: found == [[7, 3], [7, 2], [5, 5], [6, 2]]

  melee_from_above_and_behind:
    name: The third trial's 4 dice need 5+, or 4+ after a drop, or 3+ in the rear as well
    page: 45
    teams:
      - units: [{name: Gun, stats: {melee: 4}}]
      - units: [{name: Mark, stats: {target: 5}}]
    given:
      - let: *shot
      - let: {found: []}
      - each: case
        in: "[[false, 'front'], [true, 'front'], [true, 'rear']]"
        steps:
          - roll: strike(actor, victim, lead=lead, declared=declared)
            with: {arms: [slam], how: "'charge'", high: "case[0]", arc: "case[1]",
                   faces: [10], counter_faces: [1]}
          - change: {found: "[[strike.dice, strike.target, strike.counter]]"}
    expect: found == [[4, 5, 4], [4, 4, 4], [4, 3, 3]]

  calibration_trials:
    name: A die hits 6+ on five faces, 7+ on four, and 5+ on six
    page: 40
    given:
      - let: {found: []}
      - each: needed
        in: [6, 7, 5]
        steps:
          - {roll: attack, with: {dice: 10, target: needed, damage: 7, faces: range(10)}}
          - change: {found: "[attack.successes]"}
    expect: found == [5, 4, 6]
