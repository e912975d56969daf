# A Structure sits on an objective, and serves whoever holds that objective.

stats:
  rating:
    name: Damage Rating
    label: DR
    about: The total that destroys it.
    page: 60

kinds:
  structure:
    abstract: true
    cost: self.points
    edit: [rating, points]
  cryo_crate:
    name: Cryo-Crate
    about: Lets a Zeoform carry the objective, at -1 Speed. Destroying it destroys the objective.
    page: 61
    like: structure
    stats: {rating: 22, short: Crate}
  data_relay:
    name: Data Relay
    about: 1 Impetus at each Regroup, or 2 with a Hacker or Tactician in contact.
    page: 61
    like: structure
    stats: {rating: 16, short: Relay}
  defense_node:
    name: Defense Node
    about: A fixed Support that only uses Aimed Fire, for whoever holds it. Give it a weapon.
    page: 61
    like: [support, structure]
    edit: [speed, target, armor, melee, defenses, activations, impetus, cohesion, points]
    stats:
      {speed: 0, target: 3+, armor: 4, melee: 0, defenses: 2, activations: 1, impetus: 0, cohesion: 0}
  energy_outlet:
    name: Energy Outlet
    about: Powers a model that activates or reacts in contact. Destroyed, it inhibits all within 3".
    page: 62
    like: structure
    stats: {rating: 16, short: Outlet}
  field_generator:
    name: Field Generator
    about: Any model within 3" has 1 more Armor.
    page: 62
    like: structure
    stats: {rating: 18, short: Field}
  munitions_stockpile:
    name: Munitions Stockpile
    about: Stocks a model that activates or reacts in contact. Destroyed, it shocks all within 3".
    page: 62
    like: structure
    stats: {rating: 14, short: Stockpile}
  refueling_bay:
    name: Refueling Bay
    about: A model in contact can refuel to mend a Defense. Destroyed, it burns all within 3".
    page: 63
    like: structure
    stats: {rating: 16, short: Bay}
  resource_collector:
    name: Resource Collector
    about: 1 Cohesion at each Regroup, or 2 with an Engineer in contact, who also re-rolls repairs.
    page: 63
    like: structure
    stats: {rating: 18, short: Collector}
  sensor_array:
    name: Sensor Array
    about: >-
      While a friend touches it, snapshots can pick any target. Enemy Stealth and Warpers stop
      working within 9".
    page: 63
    like: structure
    stats: {rating: 14, short: Sensor}

upgrades:
  deployable:
    name: Deployable
    about: Not placed at set-up. Placing it on a held objective takes a turn.
    page: 58
    group: Force
    for: structure

states:
  powered:
    name: Powered
    about: An Energy Outlet adds 1 to Speed, Target and Melee for this activation or reaction.
    page: 62
    for: model
    until: activation
    tone: good
    modifiers:
      - {stats: [speed, target, melee], add: 1}
  stocked:
    name: Stocked
    about: A Munitions Stockpile adds a die to the model's next attack.
    page: 62
    for: model
    tone: good
    modifiers:
      - {name: Stockpile, roll: strike, add: 1, when: how != 'marker' and not stray}

variables:
  placed: {for: structure, default: false}
  site: {for: structure, default: none}

derived:
  controller: (self.site or self).holder
  installation: self if self.structure else first([s for s in placed_structures if s.site == self])
  # The Structure that a model can use: one that it touches, its side holds, and no enemy touches.
  benefit: >-
    self.beside.installation
    if self.beside.holder == self.side and not self.beside.removed
    and not rivals_at(self, self.beside) else none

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
  placed_structures: [s for s in every('structure') if s.placed]
  breakables: "[s for s in placed_structures if not s.model and not s.site.carrier] + loose_cargo"
  free_sites: [o for o in static_objectives if not o.installation]
  held:
    params: [force, sort_of]
    is: "[s for s in placed_structures if s[sort_of] and s.controller == force]"
  yield_of:
    params: [force, sort_of, experts]
    is: >-
      sum(2 if any(m.benefit == s and m[skill] for m in on_field for skill in experts) else 1
      for s in held(force, sort_of))
  free_aim:
    params: who
    is: any(m.benefit.sensor_array for m in who.side.models)
  deployable_by:
    params: force
    is: >-
      [s for s in force.children if s.structure and not s.placed
      and (not static_objectives or any(o.holder == force for o in free_sites))]
  wrecking_arms:
    params: [who, method]
    is: >-
      who.snapshot_arms if method == 'snapshot' else who.aimed_arms if method == 'aimed'
      else [p for p in who.melee_arms if p.melee_only] if method == 'melee' else []

rules:
  securing_structures:
    name: Securing a Structure
    about: A model secures it by ending an activation in contact, while no enemy touches it.
    page: 58
    triggers:
      - before: end_activation
        when: >-
          actor.beside.installation and actor.beside.holder != actor.side
          and not rivals_at(actor, actor.beside)
        steps: {run: capture(actor), with: {place: actor.beside}}
  protective_field:
    name: Field Generator's field
    about: The attack form asks whether the target is within 3".
    page: 62
    when: any(s.field_generator for s in placed_structures)
    choices:
      - roll: strike
        fields:
          in_field: {toggle: In field, key: f, remember: victim}
    modifiers:
      - {name: Field Generator, roll: strike, to: counter, add: in_field}

actions:
  deploy_structure:
    name: Place Structure
    about: Use the turn to put a Deployable Structure on an empty objective that the side holds.
    page: 58
    key: p
    like: whole_turn
    when: deployable_by(next_side)
    steps:
      - let: {force: next_side}
      - {choose: thing, ask: "{force} places which Structure?", from: deployable_by(force)}
      - {run: take_turn(force)}
      - {end: , when: not playing}
      - {run: place_structure(thing), with: {sites: "[o for o in free_sites if o.holder == force]"}}
      - run: hand_over

  refuel:
    name: Refuel
    about: The last action of an activation restores a Defense at a Refueling Bay.
    page: 63
    key: v
    like: counted_action
    when: actor.benefit.refueling_bay and actor.defense_down
    steps:
      - change: {actor.defense_down: -1, actor.acts: "max(0, actor.acts_left)"}

  wreck:
    name: Blast or break
    about: Use a Shoot, Move or Melee action on a Structure, loose cargo or terrain.
    page: 59
    key: b
    like: counted_action
    steps:
      - choose: thing
        ask: What does {actor} attack?
        from: breakables + materials
        label: "{option} {option.rating}"
      - choose: method
        ask: How?
        options:
          snapshot:
            name: Snapshot
            when: actor.shots_left > 0 and actor.snapshot_arms and actor.may_move
          aimed:
            name: Aimed Fire
            when: >-
              actor.shots_left > 0 and actor.aimed_arms
              and (actor.mode == 'aimed' or (actor.acts == 1 and not actor.moved))
          melee: {name: Melee, when: actor.may_move}
          ram: {name: Move through it, when: actor.may_move}
        else: {end: }
      - {change: {actor.shots: 1}, when: "method in ['snapshot', 'aimed']"}
      - {set: {actor.mode: "'aimed'"}, when: method == 'aimed'}
      - {run: displace, with: {unit: actor}, when: method == 'ram'}
      - {run: "demolish(actor, thing, method)", with: {arms: "wrecking_arms(actor, method)"}}
      - set: {demolish.whole.used: true}

procedures:
  place_structure:
    params: [thing, sites]
    steps:
      - choose: place
        ask: "{thing.side} puts its {thing} on which objective?"
        from: sites
        default: first([o for o in sites if o.holder == thing.side])
      - {end: , when: static_objectives and not place}
      - set: {thing.placed: true, thing.site: place}
      - {set: {place.bulk: 4}, when: thing.cryo_crate}
      - {run: claim, with: {place: place or thing, force: place.holder if place else thing.side}}
      - {say: "{thing.side} puts its {thing} on {place}.", when: place}
      - {remind: "Put the {thing} in its own deployment zone", when: not place}

  draw_benefit:
    params: unit
    steps:
      - {set: {unit.powered: 1}, when: unit.benefit.energy_outlet, page: 62}
      - {set: {unit.stocked: 1}, when: unit.benefit.munitions_stockpile, page: 62}

  # Gives the weapon that was used.
  demolish:
    params: [actor, thing, method, arms]
    steps:
      - roll: breaking(actor, thing, method, arms)
      - {run: destroy(thing), when: breaking.destroyed and thing not in materials}
      - remind: Remove the piece if it is Small, or leave a base-sized hole of dense terrain
        when: breaking.destroyed and thing in materials
      - end: breaking.weapon

  destroy:
    name: Destroyed
    page: 59
    params: thing
    steps:
      - {say: "{thing} is destroyed.", tone: bad}
      - remove: thing
      - {remove: thing.site, when: thing.cryo_crate}
      - let: {cause: "blast_on_loss[thing.kind] if thing.kind in blast_on_loss else none"}
      - {end: , when: not cause}
      - ask: Who is within 3" of the {thing}?
        fields:
          caught:
            several: Caught
            from: on_field
            default: "[m for m in on_field if m.beside == (thing.site or thing)]"
      - {each: victim, in: caught, steps: {run: suffer(victim), with: {overloads: [cause]}}}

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
    outcome: "{'destroyed' if destroyed else 'holds'}"
  breaking:
    name: Blast It and Break It
    about: >-
      Shooting adds Damage and Attacks. Moving adds Speed and Armor. Melee adds the attack dice, and
      the better of Armor and the weapon's Damage.
    page: 60
    like: demolition
    params: [actor, thing, method, arms]
    title: "{actor} attacks {thing} (DR {thing.rating})"
    fields:
      weapon: {choice: Weapon, key: g, from: arms, label: "{option.title}"}
    values:
      with_armor: method == 'ram' or (method == 'melee' and actor.armor > (weapon.damage or 0))
      add:
        Speed: actor.speed if method == 'ram' else 0
        Melee: actor.melee if method == 'melee' else 0
        Attacks: weapon.attacks
        Armor: actor.armor if with_armor else 0
        Damage: 0 if with_armor else weapon.damage
      rating: thing.rating
