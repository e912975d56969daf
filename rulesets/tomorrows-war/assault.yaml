format: 1
states:
  charging:
    name: Charging
    about: A unit that charges has no cover, and a Defence die less.
    page: 83
    for: unit
    quiet: true
    until: action
    modifiers:
      - name: charging
        roll: shot
        role: victim
        to: counter
        then_add: -1
        when: not self.breaching
      - name: breach
        roll: shot
        role: victim
        to: counter
        then_add: 2 + self.breaching_gear
        when: self.breaching
  swarming:
    name: Assaulting a vehicle
    about: It has no cover, and gains a die for each round so far. The vehicle can fire only at it.
    page: 118
    for: unit
    max: 12
    badge: "on {self.clinging_to}"
    quiet: true
    until: battle
  wavering:
    name: Wavering
    about: Each pin in close assault lowers Morale a die. Below D6 the unit surrenders.
    page: 83
    for: unit
    max: 3
    until: action
    modifiers: [{stats: Morale, shift: -level}]

variables:
  breaching: {for: unit, default: false, until: action}
  clinging_to: {for: unit, default: none, until: battle}

tests:
  courage:
    name: Starting a charge
    about: A Quality check, at -1 against an armoured vehicle. Cavalry roll a larger die.
    page: 83
    like: check
    params: foe
    title: "{actor} steels itself to charge"
    values:
      die: die_step(actor.TQ, actor.cavalry and actor.mounted)
      add: {armour: -1 if foe.armoured and foe.Class > 1 else 0}
    outcome: "{'it charges' if passed else 'it stays put'}"
    odds_then: {roll: melee, with: {victim: foe}, when: passed and not foe.armoured}
    odds_omit: the defenders' fire

  melee:
    name: Close assault
    about: Like fire at optimum range, but only armour helps the defender.
    page: 83
    like: attack
    title: "{actor} fights {victim}"
    values:
      dice:
        "{figures_word(actor.fit)}": actor.fit
        support: sum(w.AP for w in actor.usable if actor.infantry and not w.flamer)
        close weapons: actor.fit * (actor.close_weapons + actor.cavalry * actor.mounted)
        point blank: 1
        tech: max(0, actor.weapon_tech - victim.armour_tech)
        supplies: actor.Supply
      die: actor.TQ
      counter:
        "{figures_word(min(victim.bodies, dice))}": min(victim.bodies, dice)
        armour: victim.body_armour
        tech: max(0, victim.armour_tech - actor.weapon_tech) if victim.afoot else 0

  swarm:
    name: Assault on a vehicle
    about: Half the unit's Firepower, plus any charges, on the Light Gun column.
    page: 117
    like: armour_hit
    title: "{actor} swarms over {victim}"
    fields:
      charges:
        choice: Charges
        key: c
        options: {0: None, 1: Improvised, 2: AT grenades, 3: Limpet mines, 4: Satchel charges}
        remember: actor
    values:
      dice:
        half Firepower: (actor.fit + sum(w.AP for w in actor.usable)) // 2
        supplies: actor.Supply
        charges: charges
        earlier rounds: actor.swarming
      die: actor.TQ
      counter: {armour: "victim[facing] // 100"}
      counter_die: victim[facing] % 100
    odds_then: {roll: damage_odds, with: {column: 1}, when: hits}

rules:
  melee_limits:
    name: Close assault limits
    about: The cap of 10 dice holds in close assault, and a unit always has one.
    page: 83
    modifiers:
      - {name: limit, roll: melee, cap: 10, floor: 1}
  assaults_go_on:
    name: Assaults on vehicles go on
    about: They are fought before anything else in a turn.
    page: 118
    triggers:
      - after: open_turn
        priority: -1
        steps:
          each: actor
          in: "[u for u in units if u.swarming]"
          steps: {run: continue_assault, with: {foe: actor.clinging_to}}
  firing_into_an_assault:
    name: Firing into an assault
    about: A weapon that can harm the vehicle attacks it as well as those who are on it.
    page: 118
    triggers:
      - after: shoot_troops
        when: result and victim.clinging_to.armoured and actor != victim.clinging_to
        steps:
          run: shoot_vehicle
          with: {victim: victim.clinging_to, declared: false}

procedures:
  close_assault:
    name: Close assault
    page: 83
    params: [actor, foe]
    steps:
      - let:
          nerve: actor.shaken
          hull: foe.armoured and foe.Class > 1
          fright: 2 if actor.breaching else foe.raw_firepower // 2 if actor.fearsome else 1
      - {run: suppress, with: {victim: foe}, when: "daunts(actor, foe) and not hull"}
      - roll: check
        ask: "{foe} faces the charge"
        page: 83
        with: {actor: foe, die: "die_step(foe.TQ, foe.cavalry and foe.mounted)"}
        when: foe.able and (foe.cavalry or not foe.mounted)
      - choose: response
        ask: What does {foe} do?
        odds_ahead: true
        odds:
          roll: shot
          with: &defensive_fire
            {actor: foe, victim: actor, close: not actor.breaching, penalty: fright}
          when: response == 'fire'
        options:
          fire: {name: Defensive fire, key: f, when: check.passed and foe.can_fire}
          stand: {name: Stand and fight, key: s}
          flee:
            name: "{'Drive off' if hull else 'Flee' if check.passed else 'Flee, and be Pinned'}"
            key: r
            when: >-
              check and not (foe.dependents or foe.stuck or actor.breaching or foe.ride
              or actor.swarming)
              and (check.passed or not hull)
      - set: {foe.reacted: foe.side != holder, foe.outpaced: 1, foe.hidden: 0, foe.engaged: true}
      - set: {foe.activated: 1, foe.overwatch: 0, foe.beset: true}
      - if: response == 'flee'
        then:
          - {run: shift_position, with: {who: foe}}
          - {run: shift_position, with: {who: actor}}
          - set: {foe.rapid: not hull, foe.pinned: foe.pinned or not check.passed, actor.rapid: 1}
          - remind: "{foe} runs {foe.pace if hull else foe.sprint}\" from {actor}"
          - end:
      - if: response == 'fire'
        then:
          - {run: shoot, with: *defensive_fire}
          - {run: hazard, with: {victim: actor, power: 3}, when: hull and foe.ap_grenades}
      - if: not actor.able or actor.pinned or actor.shaken > nerve
        then:
          - {remind: "{actor} falls back to where its charge began", when: actor.able}
          - run: let_go
          - end:
      - set: {actor.charging: 0}
      - {run: shift_position, with: {who: actor}, when: actor.clinging_to != foe}
      - if: hull
        then: {run: assault_vehicle, with: {victim: foe}}
        else: [{run: let_go}, {run: fight_it_out}]

  assault_vehicle:
    params: [actor, victim]
    steps:
      - roll: swarm
      - {run: damage_vehicle, with: {hits: swarm.hits, column: 1}, when: swarm.hits}
      - if: victim.able and not victim.wrecked
        then: [{set: {actor.clinging_to: victim}}, {change: {actor.swarming: 1}}]
        else: {run: let_go}

  let_go:
    params: actor
    steps: {set: {actor.swarming: 0, actor.clinging_to: none}}

  continue_assault:
    name: Staying on a vehicle
    about: >-
      At the start of a turn the vehicle may drive off, and the attackers stick to it on 5+. They
      then need a Quality check to go on. A crew that has bailed out is assaulted as infantry.
    page: 118
    params: [actor, foe]
    steps:
      - if: not (actor.able and foe.able) or foe.wrecked
        then: [{run: let_go}, {end: }]
      - ask: "{actor} is still assaulting {foe}"
        when: foe.armoured
        optional: true
        fields:
          bolting: {toggle: "{foe} drives off", key: r, when: not foe.stuck}
          quitting: {toggle: "{actor} gives up", key: g}
      - {run: make_move, with: {who: foe, fast: false}, when: bolting}
      - roll: check
        ask: "{actor} sticks to {foe}"
        with: {add: -1}
        when: bolting and not quitting
      - if: bolting and not check.passed
        then: [{run: let_go}, {end: }]
      - {roll: check, ask: "{actor} keeps at it", when: foe.armoured and not quitting}
      - set: {actor.activated: 1}
      - if: foe.armoured and not check.passed
        then:
          - {run: shift_position, with: {who: actor}}
          - remind: "{actor} runs up to {actor.sprint}\" from {foe}, into cover"
          - end:
      - run: close_assault

  fight_it_out:
    params: [actor, foe]
    steps:
      - let: {striker: actor, struck: foe, beaten: none if foe.able else foe}
      - repeat:
          - {roll: melee, with: {actor: striker, victim: struck}}
          - {run: take_hits, with: {actor: striker, victim: struck, hits: melee.hits}}
          - {run: hold_on, with: {who: struck}, when: take_hits and struck.able}
          - {let: {beaten: struck}, when: not struck.able or (take_hits and not hold_on)}
          - let: {swap: striker, striker: struck, struck: swap}
        while: not beaten
        times: 60
      - {say: Neither side can finish it., when: not beaten}
      - {end: , when: not beaten}
      - let: {victor: foe if beaten == actor else actor, spared: beaten.present}
      - each: fallen
        in: "[] if beaten.able else beaten.downed"
        steps:
          - roll: plain_die
            ask: "{fallen} of {beaten}, taken alive on a 1"
            page: 83
            with: {up_to: 1, low: "'captured'", high: "'killed'"}
          - if: plain_die.total > 1
            then:
              - set: {fallen.condition: "'dead'", fallen.down: false}
              - let: {spared: "spared - [fallen]"}
      - let: {why: "'surrendered' if beaten.able else 'overrun'"}
      - {run: capture, with: {victim: beaten, actor: victor, captives: spared}}
      - {set: {beaten.wrecked: 1}, when: beaten.crewed}
      - {run: unload, with: {victim: beaten}}
      - {run: retire, with: {who: beaten}}

  # Gives whether the unit fights on.
  hold_on:
    params: who
    steps:
      - {end: true, when: who.fearless or who.never_surrenders}
      - {roll: morale, with: {actor: who}}
      - {end: true, when: morale.passed}
      - {end: false, when: who.Morale == 6}
      - {change: {who.shaken: 1}, when: who.irregulars}
      - {change: {who.wavering: 1}, when: who.regular}
      - end: true

derived:
  assailants: [u for u in self.enemy.force if u.clinging_to == self and u.able]
