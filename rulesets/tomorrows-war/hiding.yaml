# Hidden units, spotting and ambushes.

states:
  Hidden (p.80):
    about: It must be spotted before anyone fires at it, and it can ambush.
    for: unit
    tone: good
    until: battle

variables:
  spotted_by: {for: unit, default: [], until: battle}
  missed_by: {for: unit, default: [], until: [activation, battle]}

derived:
  sight: eyesight(self, self.TQ + 2 * self.pointman) * (2 if self.advanced_sensors else 1)
  # It stays hidden on the move.
  creeps: self.stealthy or self.chameleon or self.sniper

terms:
  hidden_from(who, watcher): who.hidden and watcher not in who.spotted_by
  unseen_by(who): who.enemy.able_force where hidden_from(it, who) and who not in missed_by
  can_ambush(who, target):
    is: hidden_from(who, target) and near_enough(who, 2 * base(who, 'TQ'), target)
  can_look_for(who, target): in_line(who, target) if who.scout else can_engage(who, target)

tests:
  spotting:
    name: Spotting
    about: An opposed check to find a hidden unit within optimum range.
    page: 81
    like: opposed
    title: "{actor} looks for {victim}"
    values:
      add:
        stealthy: actor.stealthy
        large target: {is: 1, when: victim.vehicle or victim.field_gun}
        sensors: tech_lead(actor.sensor_tech, victim.stealth_tech)
      counter_add:
        rapid spotter: actor.rapid
        buttoned spotter: {is: 1, when: actor.buttoned}
        stealthy: victim.stealthy
        camouflage: victim.camouflaged
        stealth tech: tech_lead(victim.stealth_tech, actor.sensor_tech)
    outcome: "{'spotted' if passed else 'not seen'}"

  ambush(victim):
    name: Ambush
    about: A hidden unit that passes fires first, out to twice its Quality in inches.
    page: 71
    like: check
    title: "{actor} springs an ambush (within {2 * base(actor, 'TQ')}\")"

actions:
  Hide (p.80):
    about: Hide out of enemy sight, which takes a Quality check unless the unit is Stealthy.
    group: Move
    key: h
    like: activation
    when: (actor.infantry or actor.stealthy) and not actor.hidden
    needs:
      actor.sniper or not actor.has_fired: "{actor} has fired this turn."
      not (actor.moved and (actor.chameleon or actor.sniper)):
        "{actor} has moved, so it can hide only if no enemy can see it."
      actor.chameleon or actor.sniper or table_allows(out_of_all_sight(actor)):
        An enemy can see {actor}.
    steps:
      - let: {overflown: actor.enemy.able_force where drone}
      - roll: check(actor, die=die_step(actor.TQ, -1 if overflown else 0))
        ask: "{actor} hides"
        when: not actor.sniper and (actor.chameleon or not actor.stealthy)
      - {set: {actor.hidden: 1, actor.spotted_by: []}, when: not failed(check)}
      - set: {actor.react_only: 1}

  look (p.81):
    name: Spot
    about: Look for a hidden unit that is in sight and within Troop Quality in inches.
    group: Attack
    key: l
    like: effort
    when: unseen_by(actor)
    needs:
      unseen_by(actor) where can_look_for(actor, it):
        Nothing hidden is in sight and within {actor.sight}".
    steps:
      - choose: victim
        ask: "{actor} looks for whom, within {actor.sight}\"?"
        from: unseen_by(actor)
        where: can_look_for(actor, option)
      - choose: scout_die
        ask: How far off is {victim}?
        fact: range(actor, victim)
        measure:
          cases:
            table_within(actor, actor.sight, victim): 0
            table_on(victim, 'thicket'): 6
            else: 8
        remember: false
        assumed: true
        when: actor.scout
        options:
          0: {name: 'Within {actor.sight}"', key: n}
          8: {name: "Further, for the scout", key: f}
          6: {name: "Further, and in dense growth", key: g}
      - run: spot(actor, victim, scout_die)

procedures:
  # Gives whether the target can be fired at.
  find_target(actor, victim):
    - run: spot(actor, victim)
    - require: spot
    - roll: opposed(actor, victim)
      ask: "{actor} tries to pin down the elusive {victim}"
      when: victim.elusive
    - end: not failed(opposed)

  # Gives whether the target is in view. `scout_die` is for a scout who looks beyond optimum range.
  spot(actor, victim, scout_die=0):
    - {end: true, when: "not hidden_from(victim, actor)"}
    - {end: false, when: actor in victim.missed_by}
    - cases:
        - when: scout_die
          roll: check(actor, die=scout_die)
          as: spotting
          ask: The scout of {actor} looks for {victim}
        - roll: spotting(actor, victim)
    - require: spotting.passed
      else: {change: {victim.missed_by: [actor]}}
    - change: {victim.spotted_by: [actor]}
    - run: reach_grid(actor)
    - {set: {victim.hidden: 0}, when: reach_grid}
    - end: true

upgrades:
  Distributed Drones (p.148):
    about: Each turn, every hidden enemy must win a Grid check or be found. They need a TL3 Grid.
    group: Force
    for: command

rules:
  Drones search (p.80):
    about: At the start of each turn, a side with a drone looks for every hidden enemy at any range.
    after open_turn:
      each: victim in able_units where hidden
      steps:
        - let: {actor: first(victim.enemy.fighting where drone)}
        - run: spot(actor, victim)
          when: actor
        - if: victim.hidden and victim.enemy.networked and victim.enemy.hq.distributed_drones
          page: 148
          then:
            - roll: grid_check
              ask: "{victim} hides from distributed drones"
              with:
                attacker_tech: victim.stealth_tech
                defender_tech: victim.enemy.hq.Grid
                steps: victim.chameleon
            - set: {victim.hidden: grid_check.passed}
