stats:
  Structure:
    name: Structure
    about: A building's dice against collapse.
    page: 89
    words: {Weak: 3, Average: 6, Reinforced: 9}
    default: 6
    max: 9
  Fortified: {name: Fortified, about: Up to 3 more Structure dice., page: 90, max: 3}
  Construction:
    name: Construction
    about: The size of its Structure dice.
    page: 90
    format: "D{}"
    default: 8
    max: 12

kinds:
  structure (p.89):
    name: Building
    about: The app starts tracking a building when it is first shelled.
    side: terrain
    numbered: true

variables:
  cracks: {for: structure}
  under_salvo: {for: structure, default: false, until: action}

derived:
  # Only these can bring a building down (p.90).
  explosive: self.AP >= 2 and not (self.machine_gun or self.flamer)

terms:
  indoors(ground): ground in ['building', 'bunker']

tests:
  demolition(actor, site, power, holing=false, sides=actor.TQ):
    name: Destroying a building
    about: More 4s than the building brings it down. If it stands, it loses a die.
    page: 90
    mechanic: threshold
    title: "{actor} shells {site}"
    values:
      dice: {Firepower: power}
      die: sides
      target: 4
      counter:
        structure: site.Structure
        fortified: site.Fortified
        damage: -site.cracks
        breach: {is: -1, when: holing}
      counter_die: site.Construction
    outcome:
      margin < 1: stands
      holing: breached
      else: collapses

  breach:
    name: Breaching
    about: A Quality check to blow a way in, after which any occupants are assaulted.
    page: 91
    like: check
    title: "{actor} sets a charge"
    fields:
      walls: &walls
        choice: Walls
        fact: other
        measure: taken_as(6)
        key: l
        options: {6: Average, 3: Weak, 9: Reinforced}
      works: &works {number: Fortified, fact: other, measure: taken_as(0), max: 3, default: 0}
    values:
      add:
        gear: actor.breaching_gear
        specialists: actor.breachers
        walls: (6 - walls) // 3
        fortified: -works

actions:
  shell (p.90):
    name: Shell a building
    about: Bring a building down, or from within 6" blow a hole in it.
    group: Attack
    key: B
    like: gunnery
    rare: true
    when: (actor.usable - actor.volley) where explosive
    steps:
      - ask: "{actor} shells a building"
        fields:
          arm: {choice: With, key: a, from: (actor.usable - actor.volley) where explosive}
          holing: {toggle: Only breach it, key: b}
          occupants:
            several: Inside
            fact: other
            measure: taken_as(option == table_nearest_in_sight(actor, actor.foes where housed))
            from: actor.foes where afoot
          watched: &watched {toggle: The enemy reacts, by: actor.enemy, key: r}
      - if: watched
        then:
          - run: run_the_gauntlet(actor, 'shelling a building')
          - require: arm in actor.usable and actor.can_fire and actor.may_open_fire
          - require: not (actor.beset or actor.scrambling)
      - each: victim in occupants
        steps:
          - run: come_under_fire(victim, actor, arm.AP, burning=false)
          - set: {victim.tested: false}
      - run: shell_building(actor, arm, occupants, holing)
      - run: count_shot(actor, [arm], declared=true)

  breach_wall (p.91):
    name: Breach
    about: Blow a way into a building that the unit is touching.
    group: Attack
    key: H
    like: activation
    rare: true
    when: actor.infantry and not actor.ride
    needs:
      not map_rules or close_to(actor, 'building'): "{actor} is not at a building."
    steps:
      - ask: "{actor} sets a charge"
        fields: {walls: *walls, works: *works, watched: *watched}
      - if: watched
        then:
          - run: run_the_gauntlet(actor, 'setting a charge')
          - require: run_the_gauntlet
      - roll: breach(actor, walls=walls, works=works)
      - require: breach.passed
        else: {set: {actor.react_only: 1}}
      - choose: foe
        fact: other
        measure: taken_as(option.housed and table_within(actor, 4, option))
        ask: Who is inside?
        from: actor.enemy.able_force where afoot and not ride
        none: Nobody
      - require: foe
      - set: {actor.breaching: true, actor.charging: 1, actor.charged: true}
      - run: close_assault(actor, foe)

procedures:
  shell_building(actor, arm, occupants, holing=false):
    name: Buildings
    about: >-
      A weapon of 4 dice aims at the building. Those inside take a die more if it falls,
      else one less.
    page: 90
    steps:
      - let:
          power: arm.AP // 2 if actor.half_power or arm.half_power else arm.AP
      - run: test_building(actor, power, actor.TQ, occupants, holing)
      - each: victim in occupants
        run: hazard(victim, power + (1 if test_building else -1), sides=actor.TQ, firer=actor)

  # Gives whether it fell or was breached. A salvo tests a building once, however many are inside.
  test_building(actor, power, sides, occupants, holing=false):
    - choose: site
      ask: Which building?
      fact: other
      measure: taken_as(occupants and table_within(occupants, 1, option) or false)
      from: every('structure', true) where under_salvo or not removed
      none: One not yet shelled
      remember: occupants
      else:
        - ask: What is it like?
          fields:
            walls: *walls
            works: *works
            build:
              choice: Construction
              fact: other
              measure: taken_as(8)
              key: c
              options: {8: Decent, 6: Shoddy, 10: Quality, 12: Exceptional}
        - {spawn: site, kind: structure}
        - {put: site, at: first(occupants)}
        - set: {site.Structure: walls, site.Fortified: works, site.Construction: build}
    - {end: site.removed, when: site.under_salvo}
    - set: {site.under_salvo: actor.asset}
    - roll: demolition(actor, site, power, holing, sides)
    - let: {falls: demolition.margin > 0}
    - {change: {site.cracks: 1}, when: not falls and not holing}
    - if: falls and not holing
      then:
        - remind: "{site} is rubble"
        - remove: site
    - end: falls
