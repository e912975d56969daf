states:
  unbuttoned:
    name: Unbuttoned
    about: The commander is up in the hatch, so the vehicle loses its -1 to react.
    page: 103
    for: vehicle
    badge: hatch open
    until: [turn, battle]
  jinking:
    name: Jinking
    about: A VTOL that dodges fire neither attacks nor unloads for the rest of the turn.
    page: 134
    for: vehicle
    tone: bad
    until: [turn, battle]
  slowed:
    name: At half speed
    about: A second such hit immobilises it.
    page: 108
    for: vehicle
    badge: ½ move
    tone: bad
    until: battle
  immobilised:
    name: Immobilised
    about: It cannot move.
    page: 108
    for: vehicle
    badge: immobile
    tone: bad
    until: battle
  blinded:
    name: Optics damaged
    about: -1 to reaction tests.
    page: 108
    for: vehicle
    badge: optics
    tone: bad
    until: battle
    modifiers: [{name: optics, roll: reaction, to: add, add: -1}]
  half_power:
    name: At half Firepower
    about: A second such hit knocks out the main gun.
    page: 108
    for: [vehicle, weapon]
    badge: ½ FP
    tone: bad
    until: battle
  knocked_out:
    name: Knocked out
    about: The weapon is useless.
    page: 108
    for: weapon
    tone: bad
    until: battle
  bailed:
    name: Bailed out
    about: The crew fight on foot. Passing Morale on a later turn gets them back in.
    ended: remounted
    page: 112
    for: vehicle
    tone: bad
    until: battle
  lost_faith:
    name: Has bailed out
    about: Each bail-out costs the crew a Quality die for the game.
    page: 112
    for: vehicle
    max: 3
    badge: ""
    quiet: true
    until: battle
    modifiers: [{stats: [TQ, drill], shift: -level}]
  wrecked:
    name: Destroyed
    about: Any crew who survive are infantry now.
    page: 108
    for: [vehicle, field_gun]
    tone: bad
    until: battle

variables:
  era_spent: {for: vehicle, default: [], until: battle}
  missiles_met: {for: vehicle, until: [turn, battle]}
  synchronised: {for: unit, default: false, until: [turn, battle]}
  launched: {for: weapon, default: false, until: battle}
  bailed_on: {for: vehicle, until: battle}
  # The crew are getting out, so whatever the vehicle had declared is lost.
  scrambling: {for: vehicle, default: false, until: action}
  tried_hatch: {for: vehicle, default: false, until: [turn, battle]}

derived:
  buttoned: >-
    self.armoured and self.Class > 1 and not (self.unbuttoned or self.open_topped or self.vtol)
  open_sided: self.open_topped or self.Class == 1
  crew_lost: count(self.members) - self.fit
  disabled: >-
    self.vehicle and not self.wrecked and (self.immobilised or self.bailed
    or self.main_gun.knocked_out or not self.fit)

terms:
  # The dice that a weapon, or a unit's small arms, has against a vehicle (p.114).
  against_armour:
    params: [source, target]
    is: >-
      small_arms_against(source, target) if source.unit
      else source.AP - 1 if source.flamer
      else source.anti_tank + 2 * source.parent.crack_team if source.anti_tank
      else (source.AP + source.parent.infantry + 2 * source.parent.crack_team)
      * non_at_halves[clamp(source.AP, 1, 3 if source.parent.infantry
      else 2) - 1][hardness(target)] // 2
  arms_against:
    params: [who, target]
    is: "[w for w in who.usable + ([] if who.crewed else [who]) if against_armour(w, target) > 0]"
  small_arms_against:
    params: [who, target]
    is: >-
      (who.fit + count([w for w in who.usable if w.AP == 1])) * non_at_halves[0][hardness(target)]
      // 2 or (who.fit - 1 if can_synchronise(who, target) else 0)
  # Laser and energy rifles combine on armour through the Grid, once a turn (p.157).
  can_synchronise:
    params: [who, target]
    is: who.beam_rifles and who.on_grid and not who.synchronised and hardness(target) > 1
  hardness:
    params: target
    is: >-
      target.up_armoured if target.Class == 1 else 1 if target.vtol and target.Class == 2
      else min(target.Class, 4)
  can_harm:
    params: [who, target]
    is: any(w.anti_tank for w in who.usable)
  # Column 0 is for small arms, and 1 to 3 are for light, medium and heavy guns.
  damage_column:
    params: [source, target]
    is: >-
      source.Gun if source.weapon and source.anti_tank
      else 1 if hardness(target) > 1 or (source.weapon and source.AP > 1) else 0
  damage_modifier:
    params: source
    is: >-
      source.damage_bonus - 2 * (not source.anti_tank and (source.parent.infantry
      or not source.flamer)) if source.weapon else 0

data:
  # Halves of its Firepower that a light, medium or heavy weapon with no AT rating keeps against
  # a soft-skin, an up-armoured one, and a light, medium or heavy vehicle.
  non_at_halves:
    - [2, 1, 0, 0, 0]
    - [2, 1, 1, 0, 0]
    - [2, 2, 2, 1, 0]

tests:
  armour_hit:
    like: attack
    defaults: {face: none}
    fields:
      facing:
        choice: Facing
        key: f
        when: not face and victim.vehicle
        options: {Front: Front, Side: Side, Rear: Rear, Deck: Deck}
        default: face or 'Front'
    results: {hits: "min(successes, 3)"}
    outcome: >-
      {'no shot' if dice < 1 else 'damage on a D' + text(6 + 2 * hits) if hits else 'no effect'}

  anti_armour:
    name: Fire at a vehicle
    about: One weapon against a facing's armour. One, two or three hits roll a D8, D10 or D12.
    page: 108
    like: gunfire
    defaults: {dry: false}
    counter_name: Armour of {victim}
    fields:
      using:
        choice: With
        key: a
        from: >-
          [w for w in arms_against(actor, victim) if (w in armed or w == actor) and not (w.guided
          and dry)]
        label: "{'small arms' if option == actor else option}"
        none: No shot
      facing:
        choice: Facing
        key: f
        when: victim.vehicle and not (using.guided and using.tech >= 2)
        options: {Front: Front, Side: Side, Rear: Rear, Deck: Deck}
        default: "'Deck' if using.guided and using.tech >= 2 else 'Front'"
        remember: [actor, victim]
      obscured: {toggle: Half hidden, key: o, remember: [actor, victim]}
      hull_down: {toggle: Hull down, key: h, remember: [actor, victim]}
    values:
      attack_tech: using.tech if using.weapon else actor.weapon_tech
      missile: using.guided or using.rocket
      reactive: victim.era and using.rocket and facing not in victim.era_spent
      dice:
        "{'small arms' if using == actor else using}": against_armour(using, victim) if using else 0
        tech: max(0, attack_tech - victim.armour_tech) if victim.vehicle else 0
        gigantic: victim.Class == 5
        aircraft: -victim.vtol
        detonation field: -victim.detonation_field if using.guided else 0
      die: actor.TQ
      counter:
        armour: victim[facing] // 100
        tech: max(0, victim.armour_tech - attack_tech) if victim.vehicle else 0
        half hidden: obscured
        hull down: hull_down
        rapid: victim.rapid
        smoke: victim.smoke
        ERA: reactive
        bar armour: victim.bar_armour and missile
        countermeasures: victim.countermeasures and using.guided
        special armour: >-
          (victim.conventional_armour and (missile or using.Type in [0, 1, 3]))
          + (victim.energy_armour and (missile or using.Type == 4))
          + (victim.laser_armour and using.Type == 2) if using.weapon else 0
        pierced: -using.solo_pierce if using.weapon else 0
      counter_die: victim[facing] % 100
    results: {hits: "min(successes, 3)", support: [], shooters: hands}
    outcome: >-
      {'no shot' if dice < 1 else 'damage on a D' + text(6 + 2 * hits) if hits else 'no effect'}

rules:
  crews:
    name: Vehicle crews
    about: Each crew casualty costs a Firepower die. Any casualty, or a shut hatch, is -1 to react.
    page: 110
    modifiers:
      - {name: buttoned, roll: reaction, to: add, add: -1, when: actor.buttoned}
      - {name: crew lost, roll: reaction, to: add, add: -1, when: actor.armoured and actor.crew_lost}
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
        then_add: -clamp(using.AP - 1, 0, 2)
        when: actor.infantry and actor.moved and using.weapon
      - {name: held, roll: anti_armour, cap: 0, when: not using}
      - name: slow to recharge
        roll: reaction
        to: add
        add: -1
        when: >-
          actor.tests_taken and actor.armoured and actor.main_gun.Type == 4 and not actor.slow_weapon
          or (actor.weapon_team and any(w.advanced == 4 for w in actor.usable))
  riders:
    name: Firing from a vehicle
    about: Passengers lose a die from an open vehicle, and half their dice through firing ports.
    page: 106
    modifiers:
      - name: riding
        roll: shot
        then_add: -1 if actor.ride.open_sided else -ceil(actor.raw_firepower / 2)
        when: actor.ride

procedures:
  # Gives the roll, unless fire was held.
  shoot_vehicle:
    params: [actor, victim, declared, penalty]
    steps:
      - {end: , when: "not declared and not dice_left_for(actor, victim)"}
      - if: not arms_against(actor, victim)
        then:
          - say: "{actor} has nothing that can harm {victim}."
          - end:
      - roll: check(actor)
        ask: Has {actor} another missile ready?
        page: 115
        when: actor.infantry and any(w.guided and w.launched for w in actor.usable)
      - if: can_synchronise(actor, victim)
        then: [{run: reach_grid, with: {who: actor}}, {set: {actor.synchronised: not reach_grid}}]
      - roll: anti_armour(actor, victim)
        as: shot
        with: {declared: declared, penalty: penalty, dry: check and not check.passed}
      - let: {arm: shot.using}
      - {end: , when: not arm}
      - set: {victim.fired_on: true, victim.engaged: true}
      - {set: {arm.launched: true}, when: arm.guided}
      - set: {actor.synchronised: true, actor.outpaced: 1}
        when: arm == actor and can_synchronise(actor, victim)
      - if: shot.reactive
        page: 195
        then:
          - change: {victim.era_spent: [shot.facing]}
          - ask: The ERA of {victim} goes off
            optional: true
            fields: {bystanders: {several: Within 4", from: troops_on_foot}}
          - {each: near, in: bystanders, steps: {run: hazard, with: {victim: near, power: 4}}}
      - {run: "stop_missile(actor, victim, arm)", when: arm.guided}
      - {run: "resolve_hit(actor, victim, arm)", with: {hits: 0 if stop_missile else shot.hits}}
      - if: victim.field_gun
        then: {run: hazard(victim), with: {power: shot.dice - 1, sides: shot.die}}
      - if: arm.flamer and victim.armoured
        page: 78
        then:
          - roll: plain_die
            ask: "{victim} catches fire on a 1"
            with: &on_a_one {up_to: 1, low: "'yes'", high: "'no'"}
          - roll: check
            ask: The crew fight the fire
            with: {actor: victim}
            when: plain_die.total == 1
          - {run: wreck(victim), when: plain_die.total == 1 and not check.passed}
      - end: shot

  # Gives whether a guided missile was dodged or shot down.
  stop_missile:
    name: Missile defence
    page: 194
    params: [actor, victim, arm]
    steps:
      - if: arm.primitive and victim.able
        page: 114
        then:
          - {roll: check, ask: "{victim} sees the launch", with: {actor: victim}, as: seen}
          - {roll: check(actor), ask: "{actor} keeps the missile on course", when: seen.passed}
          - {end: true, when: seen.passed and not check.passed}
      - {end: false, when: not victim.point_defence}
      - roll: check
        ask: "{victim}'s point defence"
        with:
          actor: victim
          die: 4 + 2 * victim.point_defence
          add: -victim.missiles_met - (arm.tech == 3)
      - change: {victim.missiles_met: 1}
      - ask: The point defence of {victim} sprays the missile's path
        when: victim.point_defence == 1
        optional: true
        fields: {bystanders: {several: 'Within 2" of it and 8" of the vehicle', from: troops_on_foot}}
      - each: near
        in: bystanders or []
        steps:
          - {roll: check, as: ducked, ask: "{near} ducks", with: {actor: near}}
          - {run: hazard, with: {victim: near, power: 6}, when: not ducked.passed}
      - end: check.passed

  resolve_hit:
    params: [actor, victim, arm, hits]
    steps:
      - let: {proper: arm.weapon and arm.anti_tank}
      - run: test_morale
        with: {who: victim}
        when: victim.armoured and victim.Confidence == 1 and proper and not hits
        page: 111
      - if: victim.unbuttoned and proper and victim.able
        page: 104
        then:
          - {roll: plain_die, ask: The commander is hit on a 1, with: *on_a_one, when: hits}
          - {run: fell(victim), with: {fallen: first(victim.standing)}, when: plain_die.total == 1}
          - {run: commander_hit(victim), with: {hurt: fell}}
      - run: damage_vehicle(victim, hits)
        when: hits
        with:
          column: damage_column(arm, victim)
          bonus: damage_modifier(arm)
      - {set: {actor.drew_blood: true}, when: victim.wrecked}

  commander_hit:
    params: [victim, hurt]
    steps:
      - {run: recount, with: {who: victim}}
      - {run: test_morale, with: {who: victim, steps_down: 1}, when: hurt}
      - {roll: check, ask: The commander stays up, with: {actor: victim}, when: not hurt}
      - {set: {victim.unbuttoned: 0}, when: hurt or not check.passed}

actions:
  unbutton:
    name: Unbutton
    about: At the start of a turn, a Quality check puts the commander's head out.
    page: 103
    key: b
    for: vehicle
    when: playing and actor.able and actor.buttoned and not actor.tried_hatch
    needs: {that: not any(u.activated for u in units), else: Hatches open at the start of a turn.}
    steps:
      - set: {actor.tried_hatch: true}
      - {roll: check(actor), ask: "{actor} opens up"}
      - set: {actor.unbuttoned: check.passed}

  remount:
    name: Remount
    about: From the turn after bailing out, a Morale check gets the crew back in.
    page: 112
    key: b
    like: activation
    when: actor.bailed and not actor.wrecked and turn > actor.bailed_on
    steps:
      - {roll: morale(actor), ask: "{actor} tries to remount", page: 112}
      - set: {actor.bailed: not morale.passed, actor.react_only: 1}
      - {say: "The crew of {actor} stay out.", when: actor.bailed}
