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
  structure:
    name: Building
    about: The app starts tracking a building when it is first shelled.
    page: 89
    side: terrain
    numbered: true

variables:
  cracks: {for: structure}

tests:
  demolition:
    name: Destroying a building
    about: More 4s than the building brings it down. If it stands, it loses a die.
    page: 90
    mechanic: threshold
    params: [actor, site, power]
    defaults: {holing: false}
    title: "{actor} shells {site}"
    values:
      dice: {Firepower: power}
      die: actor.TQ
      target: 4
      counter:
        structure: site.Structure
        fortified: site.Fortified
        damage: -site.cracks
        breach: -holing
      counter_die: site.Construction
    outcome: "{'stands' if margin < 1 else 'breached' if holing else 'collapses'}"

  breach:
    name: Breaching
    about: A Quality check to blow a way in, after which any occupants are assaulted.
    page: 91
    like: check
    title: "{actor} sets a charge"
    fields:
      walls: &walls {choice: Walls, key: l, options: {6: Average, 3: Weak, 9: Reinforced}}
      works: &works {number: Fortified, max: 3, default: 0}
    values:
      add:
        gear: actor.breaching_gear
        specialists: actor.breachers
        walls: (6 - walls) // 3
        fortified: -works

actions:
  shell:
    name: Shell a building
    about: Bring a building down, or from within 6" blow a hole in it.
    page: 90
    key: B
    like: activation
    rare: true
    when: any(w.AP >= 2 for w in actor.usable)
    needs: {that: actor.can_fire, else: "{actor} cannot fire now."}
    steps:
      - ask: "{actor} shells a building"
        fields:
          arm: {choice: With, key: a, from: "[w for w in actor.usable if w.AP >= 2]"}
          holing: {toggle: Only breach it, key: b}
          occupants:
            several: Inside
            from: "[u for u in actor.enemy.force if u.targetable and u.afoot]"
      - {run: "shell_building(actor, occupants=occupants)", with: {power: arm.AP, holing: holing}}
      - change: {actor.shots: 1}
      - set: {actor.has_fired: true}

  breach_wall:
    name: Breach
    about: Blow a way into a building that the unit is touching.
    page: 91
    key: H
    like: activation
    rare: true
    when: actor.infantry
    steps:
      - roll: breach(actor)
      - {set: {actor.react_only: 1}, when: not breach.passed}
      - choose: foe
        when: breach.passed
        ask: Who is inside?
        from: "[u for u in actor.enemy.force if u.able and u.afoot and not u.ride]"
        none: Nobody
      - {end: , when: not foe}
      - set: {actor.breaching: true, actor.charging: 1}
      - run: close_assault(actor, foe)

procedures:
  shell_building:
    name: Buildings
    about: >-
      A weapon of 4 dice aims at the building. Those inside take a die more if it falls,
      else one less.
    page: 90
    params: [actor, power, occupants]
    defaults: {holing: false}
    steps:
      - choose: site
        ask: Which building?
        from: every('structure')
        none: One not yet shelled
        remember: occupants
      - if: not site
        then:
          - ask: What is it like?
            fields:
              walls: *walls
              works: *works
              build:
                choice: Construction
                key: c
                options: {8: Decent, 6: Shoddy, 10: Quality, 12: Exceptional}
          - {spawn: site, kind: structure}
          - set: {site.Structure: walls, site.Fortified: works, site.Construction: build}
      - {roll: "demolition(actor, site, power)", with: {holing: holing}}
      - let: {falls: demolition.margin > 0}
      - {change: {site.cracks: 1}, when: not falls and not holing}
      - if: falls and not holing
        then: [{remind: "{site} is rubble"}, {remove: site}]
      - each: victim
        in: occupants
        steps: {run: hazard(victim), with: {power: power + (1 if falls else -1), sides: actor.TQ}}
