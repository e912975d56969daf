# Attacks on Structures, cargo and terrain.

data:
  blast_on_loss: {energy_outlet: inhibit, munitions_stockpile: shock, refueling_bay: burn}
  materials:
    - {name: Boards or fencing, rating: 12}
    - {name: Crates or thin metal, rating: 14}
    - {name: Trees or containers, rating: 16}
    - {name: Concrete or metal, rating: 18}
    - {name: Rock or alloys, rating: 20}
    - {name: Fortress plating, rating: 22}
    - {name: Energy walls, rating: 24}

terms:
  breakables: (standing_structures where not model) + loose_cargo
  may_blast(who, thing, how):
    all:
      - who.shots_left > 0 and arms_for(who, thing, how)
      - may_shoot(who, how) and may_attack(who, thing, how)

actions:
  wreck (p.59):
    name: Blast or break
    about: Use a Shoot, Move or Melee action on a Structure, loose cargo or terrain.
    group: Attack
    key: b
    like: unengaged
    needs:
      actor.acts_left > 0 or (actor.may_charge and actor.may_move): "{actor} has no actions left."
      not refereed or (not actor.reserve and table_in_sight(actor, breakables)):
        "{actor} sees no Structure or cargo."
    steps:
      # After three actions, only the blow that ends a Charge is left.
      - let: {blow_only: actor.acts_left <= 0 and actor.may_charge}
      - choose: thing
        ask: What does {actor} attack?
        from: breakables + materials
        where: not refereed or (option in breakables and table_in_sight(actor, option))
        label: "{option} {option.rating}"
        else: {end: }
      - choose: method
        ask: How?
        options:
          snapshot:
            name: Snapshot
            when: actor.may_move and not blow_only and may_blast(actor, thing, 'snapshot')
          aimed:
            name: Aimed Fire
            when: actor.may_aim and may_blast(actor, thing, 'aimed')
          melee:
            name: Melee
            when:
              all:
                - actor.may_move and (actor.may_fight or actor.may_charge)
                - may_attack(actor, thing, 'melee')
            steps:
              - run: spend_action(actor, melee)
              - let: {is_a_fight: actor.may_fight and not blow_only}
              - run: attack_action(actor, thing, melee if is_a_fight else charge)
          ram:
            name: Move through it
            when:
              all:
                - actor.may_move and actor.moves < 2 and not blow_only
                - table_allows(table_within(actor, actor.speed, thing))
            steps:
              - run: take_move(actor, toward=thing if table_at(thing) else none)
              - require: not actor.removed and table_allows(table_touching(actor, thing))
              - run: demolish(actor, thing, ram, [])
        else: {say: "{actor}'s mode leaves it no way to do that.", tone: note}
      - require: method in [snapshot, aimed]
      - run: spend_action(actor, shoot)
      - run: attack_action(actor, thing, method)

procedures:
  # Gives the roll. `lead` is the first roll of an area attack.
  demolish(actor, thing, method, arms, lead=none):
    one_of: &methods {method: [snapshot, aimed, marker, melee, charge, ram]}
    steps:
      - roll: breaking(actor, thing, method, arms, lead)
      - let: {broken: breaking.destroyed, burst: breaking.weapon.fusillade or 0}
      # The range of an aimed shot only matters if Fusillade would make up the difference.
      - offer: "{thing} is within Snapshot Range, for Fusillade"
        fact: other
        measure: table_within(actor, breaking.weapon.range, thing)
        key: N
        when:
          all:
            - method == aimed and not broken
            - breaking.natural > 1 and breaking.total + burst >= thing.rating
        steps:
          - set: {broken: true}
          - say: Fusillade makes it {breaking.total + burst}.
      - cases:
          - when: broken and thing in materials
            remind: Remove the piece if it is Small, or leave a base-sized hole of dense terrain
          - when: broken
            run: destroy(thing)
      - end: breaking

  destroy(thing):
    name: Destroyed
    page: 59
    steps:
      - require: not thing.model
        else: {run: casualty(thing)}
      - {say: "{thing} is destroyed.", tone: bad}
      - remove: thing
      - {remove: thing.site, when: thing.cryo_crate}
      - require: thing.kind in blast_on_loss
      - ask: ""
        fields:
          caught:
            several: Caught
            fact: within(thing, 3)
            from: on_field
            default: on_field where beside == (thing.site or thing)
      - each: victim in caught
        run: suffer(victim, overloads=[blast_on_loss[thing.kind]])

tests:
  demolition:
    name: Demolition
    about: A d10 and a bonus must reach the Damage Rating. A 1 always fails.
    page: 59
    mechanic: total
    values: {die: 10, dice: 1, add: 0, rating: 16}
    required: [add, rating]
    results: {destroyed: natural > 1 and total >= rating}
    result: 1 if destroyed else 0
    outcome: {destroyed: destroyed, else: holds}
  breaking(actor, thing, method, arms):
    name: Blast It and Break It
    about: >-
      Shooting adds Damage and Attacks. Moving adds Speed and Armor. Melee adds the attack dice, and
      the better of Armor and the weapon's Damage.
    page: 60
    like: demolition
    # `how` and `close` are as in `strike`, so that the two tests can share the skills' fields.
    defaults:
      lead: none
      how: method
      close: method in [melee, charge, ram]
    one_of: *methods
    title: "{actor} attacks {thing} (DR {thing.rating})"
    fields:
      weapon: {choice: Weapon, key: g, from: arms, label: "{option.title}"}
    values:
      with_armor:
        is: 1
        when: method == ram or (weapon.melee_only and actor.armor > (weapon.damage or 0))
      add:
        Speed: {is: actor.speed, when: method == ram}
        Melee: {is: actor.melee, when: weapon.melee_only}
        Attacks: weapon.attacks
        Fusillade: {is: weapon.fusillade, when: method != aimed}
        Armor: {is: actor.armor, when: with_armor}
        Damage: {is: weapon.damage, when: not with_armor}
      rating: thing.rating
