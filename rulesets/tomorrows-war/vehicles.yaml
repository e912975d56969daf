defaults:
  states: {for: vehicle, until: battle}
  variables: {for: vehicle, until: battle}

states:
  Unbuttoned (p.103):
    about: The commander is up in the hatch, so the vehicle loses its -1 to react.
    badge: hatch open
    until: [turn, battle]
  Jinking (p.134):
    about: A VTOL that dodges fire neither attacks nor unloads for the rest of the turn.
    tone: bad
    until: [turn, battle]
  slowed (p.108):
    name: At half speed
    about: A second such hit immobilises it.
    badge: ½ move
    tone: bad
  Immobilised (p.108):
    about: It cannot move.
    badge: immobile
    tone: bad
  blinded (p.108):
    name: Optics damaged
    about: -1 to reaction tests.
    badge: optics
    tone: bad
    modifiers: [{name: optics, roll: reaction, to: add, add: -1}]
  half_power (p.108):
    name: At half Firepower
    about: A second such hit knocks out the main gun.
    for: [vehicle, weapon]
    badge: ½ FP
    tone: bad
  Knocked out (p.108):
    about: The weapon is useless.
    for: weapon
    tone: bad
  bailed (p.112):
    name: Bailed out
    about: The crew fight on foot. Passing Morale on a later turn gets them back in.
    tone: bad
    ended: remounted
  lost_faith (p.112):
    name: Has bailed out
    about: Each bail-out costs the crew a Quality die for the game.
    max: 3
    quiet: true
    badge: ""
    modifiers: [{stats: [TQ, drill], shift: -level}]
  wrecked (p.108):
    name: Destroyed
    about: Any crew who survive are infantry now.
    for: [vehicle, field_gun]
    tone: bad

variables:
  era_spent: {default: []}
  missiles_met: {until: [turn, battle]}
  synchronised: {for: unit, default: false, until: [turn, battle]}
  launched: {for: weapon, default: false}
  bailed_on: {}
  # The crew are getting out, so whatever the vehicle had declared is lost.
  scrambling: {default: false, until: action}
  # How many times its armour has been beaten in this action.
  knocks: {for: unit, until: action}
  tried_hatch: {default: false, until: [turn, battle]}

derived:
  buttoned: self.hard_skinned and not (self.unbuttoned or self.open_topped or self.vtol)
  anti_tank_arms: self.usable where anti_tank
  open_sided: self.open_topped or self.Class == 1
  automated: self.vehicle and any(f.bot for f in self.standing) and (self.ai or self.backup_ai)
  crew_lost: 0 if self.automated else count(self.members) - self.fit
  # The Defence dice that passengers have from an open vehicle (p.112).
  hull_cover: min(2, self.ride.Class or 0)
  disabled:
    all:
      - self.vehicle and not self.wrecked
      - self.immobilised or self.bailed or self.main_gun.knocked_out or not self.fit
  damage_taken:
    sum:
      - self.blinded + self.slowed + 2 * self.immobilised + self.half_power
      - sum(w.half_power + w.knocked_out for w in self.weapons)

terms:
  plate_dice(target, face): target[face] // 100
  plate_die(target, face): target[face] % 100
  # The dice that a weapon, or a unit's small arms, has against a vehicle (p.114).
  against_armour(source, target):
    cases:
      source.unit: small_arms_against(source, target)
      source.flamer: source.AP - 1
      source.anti_tank: source.anti_tank + source.parent.team_dice
      source.parent.infantry:
        blunted(source.AP + 1 + source.parent.team_dice, clamp(source.AP, 1, 3), target)
      else: blunted(source.AP, clamp(source.AP, 1, 2), target)
  small_arms_against(who, target): >-
    blunted(who.fit + count(who.usable where AP == 1), 1, target)
    or (who.fit - 1 if can_synchronise(who, target) else 0)
  # What is left of Firepower with no AT rating. `weight` is 1 light, 2 medium or 3 heavy.
  blunted(power, weight, target): power * non_at_halves[weight - 1][hardness(target)] // 2
  arms_against(who, target):
    is: (who.usable + ([] if who.crewed else [who])) where against_armour(it, target) > 0
  # Laser and energy rifles combine on armour through the Grid, once a turn (p.157).
  can_synchronise(who, target):
    all:
      - who.beam_rifles and who.regular and who.on_grid
      - not who.synchronised and hardness(target) > 1
  hardness(target):
    cases:
      target.Class == 1: target.up_armoured
      target.Class == 2 and target.vtol: 1
      else: min(target.Class, 4)
  # Column 0 is for small arms, and 1 to 3 are for light, medium and heavy guns.
  damage_column(source, target):
    cases:
      source.weapon and source.anti_tank: source.Gun
      hardness(target) > 1 or (source.weapon and source.AP > 1): 1
      else: 0
  damage_modifier(source):
    cases:
      not source.weapon: 0
      source.anti_tank or (source.flamer and not source.parent.infantry): source.damage_bonus
      else: source.damage_bonus - 2

data:
  # Halves of its Firepower that a light, medium or heavy weapon with no AT rating keeps against
  # a soft-skin, an up-armoured one, and a light, medium or heavy vehicle.
  non_at_halves:
    - [2, 1, 0, 0, 0]
    - [2, 1, 1, 0, 0]
    - [2, 2, 2, 1, 0]

tests:
  armour_hit(face=none):
    like: attack
    fields:
      facing:
        choice: Facing
        fact: facing(victim, actor)
        measure: face_shown(victim, actor)
        key: f
        when: not face and victim.vehicle
        options: {Front: Front, Side: Side, Rear: Rear, Deck: Deck}
        default: face or 'Front'
    values:
      counter_die: plate_die(victim, facing)
    results:
      hits: min(successes, 3)
    outcome: &armour_outcome
      dice < 1: no shot
      hits: damage on a D{6 + 2 * hits}
      else: no effect

  anti_armour(dry=false):
    name: Fire at a vehicle
    about: One weapon against a facing's armour. One, two or three hits roll a D8, D10 or D12.
    page: 108
    hook: true
    like: gunfire
    counter_name: Armour of {victim}
    fields:
      using:
        choice: With
        key: a
        from: arms_against(actor, victim) where it in armed + [actor] and not (dry and guided)
        label: "{'small arms' if option == actor else option}"
        none: No shot
      facing:
        choice: Facing
        fact: facing(victim, actor)
        measure: face_shown(victim, actor)
        key: f
        when: victim.vehicle and not (using.guided and using.tech >= 2)
        options: {Front: Front, Side: Side, Rear: Rear, Deck: Deck}
        default: "'Deck' if using.guided and using.tech >= 2 else 'Front'"
        remember: [actor, victim]
      obscured:
        toggle: Half hidden
        fact: cover(actor, victim)
        key: o
      hull_down:
        toggle: Hull down
        fact: cover(actor, victim)
        measure: table_above(victim, actor)
        key: h
        when: obscured or not asks_sparingly
      near:
        fact: within(actor, optimum(actor, [], 1), victim)
        key: n
        when: actor.armoured and actor.technical
        remember: [actor, victim]
    values:
      attack_tech: using.tech if using.weapon else actor.weapon_tech
      missile: using.guided or using.rocket
      reactive: victim.era and using.rocket and facing not in victim.era_spent
      dice:
        "{'small arms' if using == actor else using}": against_armour(using, victim) if using else 0
        tech: tech_lead(attack_tech, victim.armour_tech) if victim.vehicle else 0
        gigantic: {is: 1, when: victim.Class == 5}
        aircraft: -victim.vtol
        detonation field: {is: -victim.detonation_field, when: using.guided}
      die: actor.TQ
      counter:
        armour: plate_dice(victim, facing)
        tech: tech_lead(victim.armour_tech, attack_tech) if victim.vehicle else 0
        half hidden: {is: 1, when: obscured}
        hull down: {is: 1, when: hull_down}
        rapid: victim.rapid
        smoke: victim.smoke
        ERA: {is: 1, when: reactive}
        bar armour: {is: victim.bar_armour, when: missile}
        countermeasures: {is: victim.countermeasures, when: using.guided}
        special armour:
          when: using.weapon
          sum:
            - {is: victim.conventional_armour, when: "missile or using.Type in [0, 1, 3]"}
            - {is: victim.energy_armour, when: missile or using.Type == 4}
            - {is: victim.laser_armour, when: using.Type == 2}
        pierced: {is: -using.solo_pierce, when: using.weapon}
      counter_die: plate_die(victim, facing)
    results:
      hits: min(successes, 3)
      support: armed where using == actor and AP == 1
      shooters: hands
    outcome: *armour_outcome

rules:
  Vehicle crews (p.110):
    about: Each crew casualty costs a Firepower die. Any casualty, or a shut hatch, is -1 to react.
    modifiers:
      - {name: buttoned, roll: reaction, to: add, add: -1, when: actor.buttoned}
      - name: crew lost
        roll: reaction
        to: add
        add: -1
        when: actor.armoured and actor.crew_lost
      - {name: crew lost, roll: gunfire, then_add: -actor.crew_lost, when: actor.armoured}
      - name: damaged
        roll: shot
        add: -ceil(using.AP / 2)
        when: actor.armoured and using and (actor.half_power or using.half_power)
      - name: damaged
        roll: anti_armour
        add: -ceil(against_armour(using, victim) / 2)
        when: actor.armoured and using and (actor.half_power or using.half_power)
      - name: moved weapon
        roll: anti_armour
        then_add: -using.bulk
        when: actor.infantry and actor.moved and using.weapon
      - {name: held, roll: anti_armour, cap: 0, when: not using}
      - name: slow to recharge
        roll: reaction
        to: add
        add: -1
        when:
          any:
            - actor.weapon_team and any(w.is_energy for w in actor.usable)
            - all:
                - actor.armoured and actor.main_gun.Type == 4
                - actor.tests_taken and not actor.slow_weapon
  Firing from a vehicle (p.106):
    about: Passengers lose a die from an open vehicle, and half their dice through firing ports.
    modifiers:
      - name: riding
        roll: gunfire
        then_add:
          cases:
            actor.ride.Class == 1 or (actor.ride.open_topped and not penalty): -1
            else: -ceil(actor.raw_firepower / 2)
        when: actor.ride

procedures:
  # Gives the roll, unless fire was held.
  shoot_vehicle(actor, victim, declared, penalty):
    - require: declared or dice_left_for(actor, victim)
    - require: arms_against(actor, victim)
      else: {say: "{actor} has nothing that can harm {victim}."}
    - roll: check(actor)
      as: reload
      ask: Has {actor} another missile ready?
      page: 115
      when: actor.infantry and (actor.usable where guided and launched)
    - if: can_synchronise(actor, victim)
      then:
        - run: reach_grid(actor)
        - set: {actor.synchronised: not reach_grid}
    - roll: anti_armour(actor, victim, declared, penalty, dry=failed(reload))
      as: shot
    - let: {arm: shot.using}
    - require: arm
    - set: {victim.fired_on: true, victim.engaged: true}
    - {set: {arm.launched: true}, when: arm.guided}
    - set: {actor.synchronised: true, actor.outpaced: 1}
      when: arm == actor and can_synchronise(actor, victim)
    - if: shot.reactive
      page: 195
      then:
        - change: {victim.era_spent: [shot.facing]}
        - say: The ERA of {victim} goes off.
        - run: catch_bystanders(victim, reach=4, power=4)
    - run: stop_missile(actor, victim, arm)
      when: arm.guided
    - run: resolve_hit(actor, victim, arm, 0 if stop_missile else shot.hits)
    - run: hazard(victim, shot.dice - 1, sides=shot.die, firer=actor)
      when: victim.field_gun
    - if: arm.flamer and victim.armoured
      page: 78
      then:
        - roll: plain_die(up_to=1, low='yes', high='no')
          ask: "{victim} catches fire on a 1"
        - {roll: check(victim), ask: The crew fight the fire, when: plain_die.total == 1}
        - {run: wreck(victim), when: failed(check)}
    - end: shot

  # Gives whether a guided missile was dodged or shot down.
  stop_missile(actor, victim, arm):
    name: Missile defence
    page: 194
    steps:
      - if: arm.primitive and victim.able
        page: 114
        then:
          - {roll: check(victim), as: seen, ask: "{victim} sees the launch"}
          - {roll: check(actor), ask: "{actor} keeps the missile on course", when: seen.passed}
          - {end: true, when: failed(check)}
      - {end: false, when: not victim.point_defence}
      - roll: check(victim)
        ask: "{victim}'s point defence"
        with:
          die: tech_die(victim.point_defence)
          add: -victim.missiles_met - (1 if arm.tech == 3 else 0)
      - change: {victim.missiles_met: 1}
      - ask: The point defence of {victim} sprays the missile's path
        when: victim.point_defence == 1
        optional: true
        assumed: true
        fields:
          bystanders:
            several: Within 2" of it and 8" of the vehicle
            fact: other
            measure: table_within(victim, 8, option) and in_the_way(option, victim, actor)
            from: troops_on_foot
      - each: near in bystanders
        steps:
          - {roll: check(near), as: ducked, ask: "{near} ducks"}
          - run: hazard(near, power=6)
            when: not ducked.passed
      - end: check.passed

  resolve_hit(actor, victim, arm, hits):
    - let: {proper: arm.weapon and arm.anti_tank, crew: victim.fit}
    - run: test_morale(victim)
      when: victim.armoured and victim.Confidence == 1 and proper
      page: 111
    - if: victim.unbuttoned and proper and victim.able
      page: 104
      then:
        - roll: plain_die(up_to=1, low='yes', high='no')
          ask: The commander is hit on a 1
          when: hits
        - run: fell(victim, first(victim.standing))
          when: plain_die.total == 1
        - run: commander_hit(victim, hurt=fell)
    - run: damage_vehicle(victim, hits, damage_column(arm, victim), damage_modifier(arm))
      when: hits
    - {set: {actor.drew_blood: true}, when: victim.wrecked or victim.fit < crew}

  commander_hit(victim, hurt):
    - run: recount(victim)
    - run: test_morale(victim, steps_down=1)
      when: hurt
    - {roll: check(victim), ask: The commander stays up, when: not hurt}
    - {set: {victim.unbuttoned: 0}, when: not check.passed}

actions:
  Unbutton (p.103):
    about: At the start of a turn, a Quality check puts the commander's head out.
    group: Turn
    key: b
    for: vehicle
    when: playing and actor.able and actor.buttoned and not actor.tried_hatch
    needs: {that: not turn_under_way, else: Hatches open at the start of a turn.}
    steps:
      - set: {actor.tried_hatch: true}
      - {roll: check(actor), ask: "{actor} opens up"}
      - set: {actor.unbuttoned: check.passed}

  Remount (p.112):
    about: From the turn after bailing out, a Morale check gets the crew back in.
    group: Recover
    key: b
    like: activation
    when: actor.bailed and not actor.wrecked and turn > actor.bailed_on
    steps:
      - {roll: morale(actor), ask: "{actor} tries to remount", page: 112}
      - set: {actor.bailed: not morale.passed, actor.react_only: 1}
      - {say: "The crew of {actor} stay out.", when: actor.bailed}
