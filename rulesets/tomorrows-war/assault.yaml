defaults:
  states: {for: unit, until: action}

procedures:
  close_assault(actor, foe):
    name: Close assault
    page: 83
    hook: true
    steps:
      - let:
          before: actor.setbacks
          hull: foe.hard_skinned
          fright:
            cases:
              actor.breaching: 2
              actor.fearsome: max(1, foe.raw_firepower // 2)
              else: 1
      - run: suppress(foe)
        when: daunts(actor, foe) and not hull
      - roll: check(foe, die=foe.charge_die)
        ask: "{foe} faces the charge"
        page: 83
        when: foe.able and not foe.riding
      - choose: response
        ask: What does {foe} do as {actor} charges it?
        by: foe
        assumed: true
        options:
          fire: {name: Defensive fire, key: f, when: check.passed and foe.can_repel}
          stand: {name: Stand and fight, key: s}
          flee:
            name:
              hull: Drive off
              check.passed: Flee
              else: Flee, and be Pinned
            key: r
            when:
              all:
                - check.passed or (check and not hull)
                - not (foe.dependents or foe.stuck or foe.ride)
                - not (actor.breaching or actor.swarming)
      - set: {foe.reacted: foe.side != holder, foe.outpaced: 1, foe.hidden: 0, foe.engaged: true}
      - set: {foe.activated: 1, foe.overwatch: 0, foe.beset: true, foe.task: "''"}
      - {run: leave_saddle(foe), when: foe.riding}
      - require: response != 'flee'
        else:
          - run: shift_position(foe)
          - run: shift_position(actor)
          - set: {foe.pinned: foe.pinned or not check.passed}
          - set: {foe.rapid: foe.can_run and not hull, actor.rapid: actor.can_run}
          - change: {foe.shots: 1}
          - {walk: actor, toward: foe, up_to: actor.top_speed, remind: ""}
          - {walk: foe, away_from: actor, up_to: foe.pace if hull else foe.top_speed}
      - if: response == 'fire'
        then:
          - each: firer in foe.repellers
            run: shoot(firer, actor, penalty=fright, close=(not actor.breaching))
          - run: hazard(actor, power=3, firer=foe)
            when: hull and foe.ap_grenades
      - require: actor.able and actor.setbacks <= before
        else:
          - {remind: "{actor} falls back to where its charge began", when: actor.able}
          - run: let_go(actor)
      - set: {actor.charging: 0, actor.hidden: 0}
      - if: actor.clinging_to != foe
        then:
          - run: shift_position(actor)
          - {walk: actor, toward: foe, up_to: actor.top_speed, remind: ""}
      - require: not hull
        else:
          run: assault_vehicle(actor, foe)
      - run: let_go(actor)
      # A soft-skin's passengers get out and fight, before its crew (p.117).
      - let: {defenders: "(foe.passengers where able) + [foe]"}
      - run: unload(foe)
      - each: defender in defenders
        when: actor.able
        run: fight_it_out(actor, defender)

  fight_it_out(actor, foe):
    - let: {striker: actor, beaten: none if foe.able else foe}
    - while: not beaten
      times: 60
      repeat:
        - let: {struck: foe if striker == actor else actor}
        - roll: melee(striker, struck)
        - run: take_hits(struck, striker, melee.hits)
          with:
            heavy: heaviest(striker, striker.pooled_weapons)
            attack_tech: striker.weapon_tech
        - run: hold_on(struck, feared=striker)
          when: take_hits and struck.able
        - {set: {beaten: struck}, when: not struck.able or (take_hits and not hold_on)}
        - set: {striker: struck}
    - require: beaten
      else: {say: Neither side can finish it.}
    - each: fallen in ([] if beaten.able else beaten.downed)
      steps:
        - roll: plain_die(up_to=1, low='captured', high='killed')
          ask: "{fallen} of {beaten}, taken alive on a 1"
          page: 83
        - {run: kill_figure(fallen), when: plain_die.total > 1}
    - let: {victor: foe if beaten == actor else actor, gave_up: beaten.able}
    - run: capture(beaten, victor, beaten.present)
    - {set: {beaten.wrecked: 1}, when: beaten.crewed}
    - run: retire(beaten, 'surrendered' if gave_up else 'overrun')

  # Gives whether the unit fights on.
  hold_on(who, feared=none):
    - {end: true, when: who.fearless or who.never_surrenders}
    - roll: morale(who, feared=feared)
      assumed: true
    - cases:
        - {when: morale.passed, end: true}
        - {when: who.Morale == 6, end: false}
        - {when: who.irregulars, set: {who.shaken: who.shaken + 1, who.cowed: 2}}
        - change: {who.wavering: 1}
    - end: true

  assault_vehicle(actor, victim):
    - let: {crew: victim.fit}
    - roll: swarm(actor, victim)
      assumed: true
    - run: damage_vehicle(victim, swarm.hits, column=1)
      when: swarm.hits
    - {set: {actor.drew_blood: true}, when: victim.wrecked or victim.fit < crew}
    - require: victim.able and not victim.wrecked
      else: {run: let_go(actor)}
    - set: {actor.clinging_to: victim}
    - change: {actor.swarming: 1}

  continue_assault(actor, foe):
    name: Staying on a vehicle
    about: >-
      At the start of a turn the vehicle may drive off, and the attackers stick to it on 5+. They
      then need a Quality check to go on. A crew that has bailed out is assaulted as infantry.
    page: 118
    steps:
      - require: actor.able and foe.able and not foe.wrecked
        else: {run: let_go(actor)}
      - ask: "{actor} is still assaulting {foe}"
        when: foe.armoured
        optional: true
        fields:
          bolting: {toggle: "{foe} drives off", key: r, by: foe, when: not foe.stuck}
          quitting: {toggle: "{actor} gives up", key: g}
      - if: bolting
        then:
          - run: make_move(foe, fast=false)
          - roll: check(actor, add=-1)
            ask: "{actor} sticks to {foe}"
            when: not quitting
          - require: check.passed
            else: {run: let_go(actor)}
      - {roll: check(actor), ask: "{actor} keeps at it", when: foe.armoured and not quitting}
      - set: {actor.activated: 1}
      - require: check.passed or not foe.armoured
        else:
          - run: shift_position(actor)
          - walk: actor
            away_from: foe
            up_to: actor.sprint
            remind: "{actor} runs up to {actor.sprint}\" from {foe}, into cover"
      - run: close_assault(actor, foe)

  let_go(actor):
    - {set: {actor.swarming: 0, actor.clinging_to: none}}

tests:
  courage(foe):
    name: Starting a charge
    about: A Quality check, at -1 against an armoured vehicle. Cavalry roll a larger die.
    page: 83
    like: check
    title: "{actor} steels itself to charge"
    values:
      die: actor.charge_die
      add:
        armour: {is: -1, when: foe.hard_skinned}
    outcome: "{'it charges' if passed else 'it stays put'}"

  melee:
    name: Close assault
    about: Like fire at optimum range, but only armour helps the defender.
    page: 83
    hook: true
    like: attack
    title: "{actor} fights {victim}"
    values:
      dice:
        "{figures_word(actor.fit)}": actor.fit
        support: sum(w.AP for w in actor.pooled_weapons)
        advanced: sum(w.pooled_dice for w in actor.pooled_weapons)
        close weapons: actor.fit * (actor.close_weapons + actor.cavalry * actor.mounted)
        point blank: 1
        tech: tech_lead(actor.weapon_tech, victim.armour_tech)
      die: actor.TQ
      counter:
        "{figures_word(min(victim.bodies, dice))}": min(victim.bodies, dice)
        armour: victim.body_armour
        tech: tech_lead(victim.armour_tech, actor.weapon_tech) if victim.afoot else 0
        pierced: -min(victim.body_armour, sum(w.pooled_pierce for w in actor.pooled_weapons))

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
        half Firepower: min(10, actor.fit + sum(w.AP for w in actor.pooled_weapons)) // 2
        charges: charges
        earlier rounds: actor.swarming
      die: actor.TQ
      counter:
        armour: plate_dice(victim, facing)

rules:
  Close assault limits (p.83):
    about: The cap of 10 dice holds in close assault, and a unit always has one.
    modifiers:
      - {name: limit, roll: melee, cap: 10, floor: 1}
  Assaults on vehicles go on (p.118):
    about: They are fought before anything else in a turn.
    after open_turn:
      priority: -1
      each: actor in units where swarming
      run: continue_assault(actor, actor.clinging_to)
  Firing into an assault (p.118):
    about: A weapon that can harm the vehicle attacks it as well as those who are on it.
    after shoot_troops:
      when: result and victim.clinging_to.armoured and actor != victim.clinging_to
      run: shoot_vehicle(actor, victim.clinging_to, declared=false, penalty=penalty)

states:
  Charging (p.83):
    about: A unit that charges has no cover, and a Defence die less.
    quiet: true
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
  swarming (p.118):
    name: Assaulting a vehicle
    about: It has no cover, and gains a die for each round so far. The vehicle can fire only at it.
    max: 12
    badge: "on {self.clinging_to}"
    quiet: true
    until: battle
  Wavering (p.83):
    about: Each pin in close assault lowers Morale a die. Below D6 the unit surrenders.
    max: 3
    modifiers: [{stats: Morale, shift: -level}]

variables:
  breaching: {for: unit, default: false, until: action}
  clinging_to: {for: unit, default: none, until: battle}

derived:
  assailants: self.enemy.force where able and clinging_to == self
  charge_die: die_step(self.TQ, 1 if self.cavalry and self.mounted else 0)
  # A vehicle meets a charge with a machine gun or a grenade launcher, never a cannon (p.117).
  close_defences: self.usable where light_arm
  light_arm:
    any:
      - self.machine_gun or self.saw or self.grenade_launcher
      - not (self.AT or self.flamer or self == self.parent.main_gun)
  rider_dice: sum(u.fit for u in self.passengers if u.can_fire) // 2
  # Passengers add to an armoured vehicle's machine gun. If it has none, they fire by themselves.
  repellers:
    cases:
      not self.hard_skinned: "[self] + self.passengers"
      else: "[self] if self.close_defences else self.passengers"
  can_repel:
    cases:
      not self.hard_skinned: self.repellers where can_fire
      else: (self.close_defences and self.can_fire) or self.ap_grenades or self.rider_dice
