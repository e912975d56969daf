defaults:
  actions: {like: free_hands_action, group: Use, page: 21}

actions:
  Interact:
    about: Work something within 1", pick up an item or put out a fire.
    key: i
    when: actor.workable or not actor.lobotomised
    needs: {that: actor.within_reach or not map_alone, else: "{actor} has nothing within 1\"."}
    steps:
      - choose: thing
        ask: "{actor} interacts with what?"
        by: actor.commander
        from: actor.within_reach
        default: actor if actor.burning else (actor.within_reach where not element)
        label:
          option.model: Put out {option}
          option.item: Pick up {option}
          option.terminal: "{option} terminal"
          else: "{option}"
        options:
          door: {name: A door, key: o, when: not actor.lobotomised and not map_alone}
        needs:
          that: thing == 'door' or not thing.focus or rites < 2
          else: The Focus can be worked only twice a round.
      - cases:
          - when: thing == 'door'
            then:
              - run: open_door(actor)
              - {remind: The door opens, when: open_door}
          - when: thing.model
            set: {thing.burning: 0}
          - when: thing.item
            run: pick_up(actor, thing)
          - when: thing.element
            run: operate(thing, actor)

  blast (p.31):
    name: Blast a door
    about: A weapon with Overkill or Damage 4 hits a door with no test, and breaks it on 9 or more.
    group: Attack
    key: k
    like: standing_action
    when: actor.breachers
    needs:
      actor.ready_to_breach: "{actor} cannot shoot, being in melee with {actor.engaged}."
      can_wield(actor, actor.ready_to_breach): An Unwieldy weapon needs 2 AP.
      not map_alone or within_range(actor, every('prison'), actor.breachers):
        "{actor} has no door in range and sight."
    steps:
      - choose: weapon
        ask: With what?
        by: actor.commander
        from: affordable(actor, actor.ready_to_breach or actor.breachers, not paid)
        where: not map_alone or within_range(actor, every('prison'), [option])
      - require: weapon
      - choose: door
        ask: Which door?
        by: actor.commander
        assumed: true
        from: every('prison')
        none: An ordinary door
        needs: {that: door or not map_alone, else: The map has no ordinary doors.}
      - ask: "{actor} shoots the door"
        when: weapon.range and weapon.short_ranged
        assumed: true
        fields:
          spread:
            toggle: Over {weapon.range / 2}"
            fact: other
            measure: {is: "not table_within(actor, weapon.range / 2, door)", when: door}
            key: h
      - run: heft(actor, [weapon], not paid)
      - let: {power: weapon.damage - 1 if spread else weapon.damage}
      - run: reroll_damage(power, [1])
        when: weapon.energy
      - roll: breach(weapon, dice=power, faces=reroll_damage)
      - {run: free_captive, when: breach.total >= 9 and door}
      - {remind: Remove the door, when: breach.total >= 9 and not door}
      - run: after_shot(actor, door, weapon)
        when: weapon.range

  fix:
    name: Fix/Reload
    about: Reload your own weapon, or test Intellect to clear a jam within 1".
    key: x
    when: actor.faulty
    run: mend(actor)

  use:
    name: Use equipment
    about: Use a trauma kit, a repair kit, a concoction or a gas grenade.
    key: q
    when:
      - not actor.lobotomised
      - any:
          - &can_heal actor.trauma_kit and patients(actor, false)
          - &can_repair actor.repair_kit and patients(actor, true)
          - &can_drink actor.esoteric_concoction and actor.dread
          - actor.gas_grenade
    steps:
      - choose: gear
        ask: "{actor} uses what?"
        by: actor.commander
        options:
          trauma_kit: {name: Trauma kit, when: *can_heal}
          repair_kit: {name: Repair kit, when: *can_repair}
          esoteric_concoction: {name: Concoction, when: *can_drink}
          gas_grenade: {name: Gas grenade, when: actor.gas_grenade}
      - require: gear
      - choose: patient
        when: gear in [trauma_kit, repair_kit]
        ask: On whom, within 1"?
        by: actor.commander
        assumed: true
        from: patients(actor, gear == repair_kit)
        default: targets where side == actor.side
      - roll: attribute_test(actor, intellect)
        when: equipment_tests
        as: knack
      - {run: refund(actor), when: knack.critical}
      - {change: {"actor[gear]": -1}, when: knack.fumble}
      - {say: It breaks., tone: bad, when: knack.fumble}
      - require: not knack or knack.passed
      - say: "{actor} uses the {lower(upgrade(gear).name)}."
      - change: {"actor[gear]": -1}
        when: gear != repair_kit
      - cases:
          - {when: gear == trauma_kit, change: {patient.wounded: -2}}
          - {when: gear == repair_kit, change: {patient.wounded: -1}}
          - {when: gear == esoteric_concoction, set: {actor.dread: 0}}
          - {when: gear == gas_grenade, run: "place_cloud(actor, 'gas_cloud')"}

tests:
  fixing(stat=intellect):
    like: attribute_test
    title: "{actor} tries a Fix"
  tinkering(terminal=false, stat=intellect):
    like: attribute_test
    title: "{actor} {'works the terminal' if terminal else 'tries the door'}"
  breach(weapon):
    like: damage
    title: Damage to the door
    values: {keep: 3 if weapon.overkill else 2}
    outcome: "{'destroyed' if total >= 9 else 'it holds'}"

terms:
  upgrade(key): first(upgrades where it.id == key)
  is_at_hand(who, thing): thing == who or table_allows(table_within(who, 1, thing))
  on_the_ground: field.children where item
  patients(who, machines): >-
    targets where wounded and (artificial if machines else not artificial)
    where is_at_hand(who, it)

derived:
  within_reach: self.workable where is_at_hand(self, it)
  workable:
    sum:
      - every('element') where not self.lobotomised and self.side in open_to
      - models where burning
      - on_the_ground where self.load + slots <= self.capacity and may_equip(self, it)
  breachers: self.weapons where ready and (overkill or damage >= 4) and not (range and self.bestial)
  ready_to_breach: self.breachers where not (range and self.engaged)
  faulty: >-
    [arm for owner in [self] + self.allies for arm in owner.weapons]
    where (jammed and not self.lobotomised) or (unloaded and parent == self)
    where is_at_hand(self, parent)

procedures:
  # An event: each scenario element says what working it does.
  operate(thing, actor): {hook: true}

  # What every Interact test shares. Gives whether it passed.
  interaction(actor, effort):
    name: Interact tests
    about: A Critical costs no AP, and a Fumble knocks the model prone.
    page: 21
    steps:
      - {run: refund(actor), when: effort.critical}
      - {set: {actor.prone: 1}, when: effort.fumble}
      - end: effort.passed

  open_door(actor):
    name: Doors
    about: A closed door opens to an Interact, with a Strength or an Intellect test.
    page: 31
    steps:
      - let: {stronger: actor.strength > actor.intellect}
      # Only a re-roll can make the lower attribute worth using.
      - ask: "{actor} tries the door"
        when: stronger and actor.neural_cabling
        by: actor.commander
        assumed: true
        fields:
          cleverly: {toggle: Use Intellect, key: i}
      - roll: tinkering(actor, stat='strength' if stronger and not cleverly else 'intellect')
      - run: interaction(actor, tinkering)
      - end: interaction

  pick_up(actor, thing):
    - set: {actor.invisible: 0}
    - say: "{actor} picks up the {thing}."
    - require: thing.loose_gear
      else: {set: {thing.parent: actor}}
    - change: {"actor[thing.gear_id]": 1}
    - {remove: thing, forget: true}

  mend(actor):
    name: Fixing a jam
    about: An Intellect test. A Critical costs no AP, and a Fumble destroys the weapon.
    page: 21
    steps:
      - choose: weapon
        ask: "{actor} sees to which weapon?"
        by: actor.commander
        from: actor.faulty
        label: "{option.parent}'s {option}"
        detail: "{option.trouble}"
      - require: weapon
      - require: weapon.jammed and not actor.lobotomised
        else: {set: {weapon.unloaded: 0}}
      - roll: fixing(actor)
      - {set: {weapon.jammed: 0}, when: fixing.passed}
      - {run: refund(actor), when: fixing.critical}
      - require: fixing.fumble
      - {say: "The {weapon} breaks for good.", tone: bad}
      - remove: weapon
