stats:
  Grid:
    name: Grid
    about: The Tech Level of the force's network.
    page: 154
    words: {"-": 0}
    format: "TL{}"
    max: 3

states:
  Grid down (p.159):
    about: >-
      No shared spotting, self-aid or fire support. From TL2, D8 troops and worse are Pinned. At TL3
      they also lose a Confidence level, and are out if they were Low.
    ended: Grid back up
    for: side
    tone: bad
    until: battle
    after grid_down:
      when: new and self.hq.Grid >= 2
      each: who in self.able_force where regular and drill <= 8 and not (old_school or fearless)
      steps:
        - run: pin(who)
        - if: self.hq.Grid == 3 and not who.cut_off
          then:
            - run: retire(who, 'ineffective')
              when: who.Confidence == 1
            - set: {who.cut_off: 1}
  cut_off (p.159):
    name: Unnerved by losing the Grid
    about: A Confidence level lower for the game.
    for: unit
    badge: ""
    quiet: true
    until: battle
    modifiers: [{stats: Confidence, shift: -1}]

variables:
  jammed_for: {for: side, until: battle}

derived:
  networked: self.hq.Grid and not self.grid_down
  on_grid:
    all:
      - self.side.networked and not self.infected
      - self.regular or (self.standing where seconded)

upgrades:
  seconded (p.159):
    name: Regular Leader
    about: Irregulars whom it leads can use the Grid, but never for synchronised fire.
    group: Traits
    for: leader

tests:
  grid_check(jamming=false, steps=0):
    name: Grid check
    about: >-
      A D6, D8 or D10 by Tech Level on each side. A tie or double failure goes to the higher Tech
      Level, and then to the defender. Tied jamming always fails.
    page: 155
    mechanic: total
    fields:
      attacker_tech: {number: Attacker's TL, fact: other, min: 1, max: 3, default: 2}
      defender_tech: {number: Defending Grid's TL, fact: other, min: 1, max: 3, default: 2}
    values:
      dice: 1
      die: die_step(tech_die(attacker_tech), steps)
      counter: 1
      counter_die: tech_die(defender_tech)
    results:
      tied: total == counter_total or max(total, counter_total) < 4
      passed: (attacker_tech > defender_tech and not jamming) if tied else total > counter_total
    outcome: "{'the attacker wins' if passed else 'the Grid holds'}"

actions:
  Jam (p.158):
    about: Stay still and hold fire, to try to cut the enemy Grid for the next turn.
    group: Support
    key: j
    like: effort
    when: actor.ecm and actor.enemy.hq.Grid and not actor.busy
    needs: {that: not (actor.moved or actor.has_fired), else: "{actor} has moved or fired."}
    steps:
      - set: {actor.task: {text: jamming}, actor.activated: 1}
      - say: "{actor} starts jamming."

rules:
  Jamming (p.158):
    about: A Quality check, shifted by the gap between sensors and Grid, and then a Grid check.
    before close_turn:
      each: actor in able_units where task == 'jamming' and not moved
      run: jam_grid(actor, actor.enemy)
    before settle_initiative:
      each: victim in teams where jammed_for
      steps:
        - set: {victim.grid_down: victim.jammed_for == turn}
        - {set: {victim.jammed_for: 0}, when: not victim.grid_down}

procedures:
  jam_grid(actor, victim):
    - roll: check(actor, die=die_step(actor.TQ, actor.sensor_tech - victim.hq.Grid))
      ask: "{actor} probes the Grid"
    - require: check.passed
    - roll: grid_check(jamming=true)
      with:
        attacker_tech: actor.sensor_tech
        defender_tech: victim.hq.Grid
        steps: 0 if actor.vehicle or actor.ride else -1
    - require: grid_check.passed and (victim.networked or victim.jammed_for)
    - set: {victim.jammed_for: turn + 1}

  # Gives whether the unit can use its Grid just now.
  reach_grid(who):
    name: Solar flares
    about: After the card, each use of a Grid first needs a Quality check.
    page: Fog of War cards
    steps:
      - {end: false, when: not who.on_grid}
      - {end: true, when: not flares}
      - {roll: check(who), ask: "{who} reaches the Grid through the flares"}
      - end: check.passed

  # Gives the vehicles that can join in synchronised fire against shells or aircraft.
  link_gunners(owner):
    - let: {linked: []}
    - each: who in owner.flak_vehicles
      steps:
        - run: reach_grid(who)
        - {change: {linked: [who]}, when: reach_grid}
    - end: linked

  tie_up(gunners):
    - each: gunner in gunners
      set: {gunner.task: {text: on air defence}}
