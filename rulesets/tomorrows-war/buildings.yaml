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
        breach: {is: -1, when: holing}
      counter_die: site.Construction
    outcome:
      cases:
        - {when: margin < 1, text: stands}
        - {when: holing, text: breached}
        - text: collapses

  breach:
    name: Breaching
    about: A Quality check to blow a way in, after which any occupants are assaulted.
    page: 91
    like: check
    title: "{actor} sets a charge"
    fields:
      walls: &walls {choice: Walls, fact: other, key: l, options: {6: Average, 3: Weak, 9: Reinforced}}
      works: &works {number: Fortified, fact: other, max: 3, default: 0}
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
    when: actor.usable where AP >= 2
    needs: {that: actor.can_fire, else: "{actor} cannot fire now."}
    steps:
      - ask: "{actor} shells a building"
        fields:
          arm: {choice: With, key: a, from: actor.usable where AP >= 2}
          holing: {toggle: Only breach it, key: b}
          occupants: {several: Inside, fact: other, from: actor.foes where afoot}
      - run: shell_building(actor, arm.AP, occupants, holing)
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
      - require: breach.passed
        else: {set: {actor.react_only: 1}}
      - choose: foe
        fact: other
        ask: Who is inside?
        from: actor.enemy.able_force where afoot and not ride
        none: Nobody
      - require: foe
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
        fact: other
        from: every('structure')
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
                key: c
                options: {8: Decent, 6: Shoddy, 10: Quality, 12: Exceptional}
          - {spawn: site, kind: structure}
          - set: {site.Structure: walls, site.Fortified: works, site.Construction: build}
      - roll: demolition(actor, site, power, holing)
      - let: {falls: demolition.margin > 0}
      - {change: {site.cracks: 1}, when: not falls and not holing}
      - if: falls and not holing
        then:
          - remind: "{site} is rubble"
          - remove: site
      - each: victim in occupants
        run: hazard(victim, power + (1 if falls else -1), sides=actor.TQ)
