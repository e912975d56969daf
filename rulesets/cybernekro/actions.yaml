actions:
  interact:
    name: Interact
    about: >-
      Work something within 1", pick up an item or put out a fire. Where there is a test, a
      Critical costs no AP and a Fumble knocks the model prone.
    page: 21
    key: i
    like: free_hands_action
    when: within_reach(actor) or not actor.lobotomised
    steps:
      - choose: thing
        ask: "{actor} interacts with what?"
        from: within_reach(actor)
        default: "[actor] if actor.burning else [t for t in within_reach(actor) if not t.element]"
        label: >-
          {'Put out ' if option.model else 'Pick up ' if option.item else ''}{option}
          {'terminal' if option.terminal else ''}
        options:
          door: {name: A door, key: o, when: not actor.lobotomised}
        needs:
          that: thing == 'door' or not thing.focus or rites < 2
          else: The Focus can be worked only twice a round.
      - if: thing == 'door'
        then: [{run: open_door(actor)}, {remind: The door opens, when: open_door}, {end: }]
      - {set: {thing.burning: 0}, when: thing.model}
      - {run: "pick_up(actor, thing)", when: thing.item}
      - {run: "operate(thing, actor)", when: thing.element}

  blast:
    name: Blast a door
    about: A weapon with Overkill or Damage 4 hits a door with no test, and breaks it on 9 or more.
    page: 31
    key: k
    like: clever_action
    when: breachers(actor)
    needs:
      - that: actor.ap > 1 or not all(w.unwieldy for w in breachers(actor))
        else: An Unwieldy weapon needs 2 AP.
    steps:
      - choose: weapon
        ask: With what?
        from: affordable(actor, breachers(actor), not paid)
      - choose: door
        ask: Which door?
        from: every('prison')
        none: An ordinary door
      - {change: {actor.ap: -1}, when: paid and weapon.unwieldy}
      - {set: {weapon.unloaded: 1}, when: weapon.reload}
      - roll: breach(weapon)
      - {end: , when: breach.total < 9}
      - {if: door, then: {run: free_captive}, else: {remind: Remove the door}}

  fix:
    name: Fix/Reload
    about: >-
      Reload your own weapon, or test Intellect to clear a jam within 1". A Critical costs no AP,
      and a Fumble destroys the weapon.
    page: 21
    key: x
    like: free_hands_action
    when: faulty(actor)
    steps: {run: mend(actor)}

  use:
    name: Use equipment
    about: Use a trauma kit, a repair kit, a concoction or a gas grenade.
    page: 21
    key: q
    like: free_hands_action
    when:
      - not actor.lobotomised
      - >-
        (actor.trauma_kit and patients(false)) or (actor.repair_kit and patients(true))
        or (actor.esoteric_concoction and actor.dread) or actor.gas_grenade
    steps:
      - choose: gear
        ask: "{actor} uses what?"
        options:
          trauma_kit: {name: Trauma kit, when: actor.trauma_kit and patients(false)}
          repair_kit: {name: Repair kit, when: actor.repair_kit and patients(true)}
          esoteric_concoction: {name: Concoction, when: actor.esoteric_concoction and actor.dread}
          gas_grenade: {name: Gas grenade, when: actor.gas_grenade}
        else: {end: }
      - choose: patient
        when: gear in ['trauma_kit', 'repair_kit']
        ask: On whom, within 1"?
        from: patients(gear == 'repair_kit')
        default: "[p for p in patients(gear == 'repair_kit') if p.side == actor.side]"
      - if: equipment_tests
        then:
          - {roll: attribute_test(actor), with: {stat: "'intellect'"}, as: knack}
          - {run: refund(actor), when: knack.critical}
          - if: knack.fumble
            then: [{change: {"actor[gear]": -1}}, {say: It breaks., tone: bad}]
          - {end: , when: not knack.passed}
      - say: "{actor} uses the {lower(upgrade(gear).name)}."
      - {change: {"actor[gear]": -1}, when: gear != 'repair_kit'}
      - change: {patient.wounded: -2 if gear == 'trauma_kit' else -1}
      - {set: {actor.dread: 0}, when: gear == 'esoteric_concoction'}
      - if: gear == 'gas_grenade'
        then:
          - {spawn: cloud, kind: gas_cloud}
          - set: {cloud.last_round: round + 1}
          - remind: Place a 3" gas cloud wholly within 6" of {actor}

tests:
  fixing:
    like: attribute_test
    defaults: {stat: "'intellect'"}
    title: "{actor} tries a Fix"
  tinkering:
    like: attribute_test
    defaults:
      terminal: false
      stat: "'strength' if actor.strength > actor.intellect and not terminal else 'intellect'"
    title: "{actor} {'works the terminal' if terminal else 'tries the door'}"
  breach:
    like: damage
    params: weapon
    title: Damage to the door
    values: {dice: weapon.damage, keep: 3 if weapon.overkill else 2}
    outcome: "{'destroyed' if total >= 9 else 'it holds'}"

terms:
  upgrade: {params: key, is: "first([u for u in upgrades if u.id == key])"}
  within_reach:
    params: who
    is: >-
      [e for e in every('element') if not who.lobotomised and who.side in e.open_to]
      + [m for m in models if m.burning]
      + [i for i in field.children if i.item and who.load + i.slots <= who.capacity]
  breachers:
    params: who
    is: "[w for w in who.children if w.weapon and w.ready and (w.overkill or w.damage >= 4)]"
  faulty:
    params: who
    is: >-
      [w for m in [who] + allies(who) for w in m.children
      if (w.jammed and not who.lobotomised) or (w.unloaded and m == who)]
  patients:
    params: machines
    is: "[m for m in targets if m.wounded and (m.artificial > 0) == machines]"

procedures:
  # An event: each scenario element says what working it does.
  operate: {params: [thing, actor]}

  # What every Interact test shares. Gives whether it passed.
  interaction:
    page: 21
    params: [actor, effort]
    steps:
      - {run: refund(actor), when: effort.critical}
      - {set: {actor.prone: 1}, when: effort.fumble}
      - end: effort.passed

  open_door:
    name: Doors
    about: A closed door opens to an Interact, with a Strength or an Intellect test.
    page: 31
    params: actor
    steps:
      - {roll: tinkering(actor), as: effort}
      - run: interaction(actor, effort)
      - end: interaction

  pick_up:
    params: [actor, thing]
    steps:
      - set: {actor.invisible: 0}
      - say: "{actor} picks up the {thing}."
      - if: thing.loose_gear
        then: [{change: {"actor[thing.gear_id]": 1}}, {remove: thing, forget: true}]
        else: {set: {thing.parent: actor}}

  mend:
    params: actor
    steps:
      - choose: weapon
        ask: "{actor} sees to which weapon?"
        from: faulty(actor)
        label: "{option.parent}'s {option}"
        detail: "{'jammed' if option.jammed else 'unloaded'}"
        else: {end: }
      - if: not weapon.jammed or actor.lobotomised
        then: [{set: {weapon.unloaded: 0}}, {end: }]
      - roll: fixing(actor)
      - {set: {weapon.jammed: 0}, when: fixing.passed}
      - {run: refund(actor), when: fixing.critical}
      - if: fixing.fumble
        then: [{say: "The {weapon} breaks for good.", tone: bad}, {remove: weapon}]
