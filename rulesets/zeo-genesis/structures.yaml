# A Structure sits on an objective, and serves whoever holds that objective.

defaults:
  states: {page: 62, for: model, tone: good}
  variables: {for: structure}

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

  structures:
    like: structure
    profiles: |
      id                  | short     | rating | page
      cryo_crate          | Crate     | 22     | 61
      data_relay          | Relay     | 16     | 61
      defense_node        |           |        | 61
      energy_outlet       | Outlet    | 16     | 62
      field_generator     | Field     | 18     | 62
      munitions_stockpile | Stockpile | 14     | 62
      refueling_bay       | Bay       | 16     | 63
      resource_collector  | Collector | 18     | 63
      sensor_array        | Sensor    | 14     | 63

      id           | speed | target | armor | melee | defenses | activations | impetus | cohesion
      defense_node | 0     | 3+     | 4     | 0     | 2        | 1           | 0       | 0
  Cryo-Crate: Lets a Zeoform carry the objective, at -1 Speed. Destroying it destroys the objective.
  Data Relay: 1 Impetus at each Regroup, or 2 with a Hacker or Tactician in contact.
  Defense Node:
    about: A fixed Support that only uses Aimed Fire, for whoever holds it. Give it a weapon.
    like: [support, structure]
    edit: [speed, target, armor, melee, defenses, activations, impetus, cohesion, points]
  Energy Outlet:
    Powers a model that activates or reacts in contact. Destroyed, it inhibits all within 3".
  Field Generator: Any model within 3" has 1 more Armor.
  Munitions Stockpile:
    Stocks a model that activates or reacts in contact. Destroyed, it shocks all within 3".
  Refueling Bay: A model in contact can refuel to mend a Defense. Destroyed, it burns all within 3".
  Resource Collector:
    1 Cohesion at each Regroup, or 2 with an Engineer in contact, who also re-rolls repairs.
  Sensor Array: >-
    While a friend touches it, snapshots can pick any target. Enemy Stealth and Warpers stop
    working within 9".

upgrades:
  Deployable (p.58):
    about: Not placed at set-up. Placing it on a held objective takes a turn.
    group: Force
    for: structure

states:
  Powered:
    about: An Energy Outlet adds 1 to Speed, Target and Melee for this activation or reaction.
    until: activation
    modifiers:
      - {stats: [speed, target, melee], add: 1}
  Stocked:
    about: A Munitions Stockpile adds a die to the model's next attack.
    modifiers:
      - {name: Stockpile, roll: strike, add: 1, when: how != marker and not stray}
      - {name: Stockpile, roll: breaking, to: add, add: 1, when: "method not in [marker, ram]"}

variables:
  placed: {default: false}
  site: {default: none}

derived:
  controller: (self.site or self).holder
  installation: self if self.structure else first(placed_structures where site == self)
  unplaced: self.children where structure and not placed
  static_structures: self.unplaced where not deployable
  # A model has to end its activation where it is, to secure a Structure.
  securing: self.beside.installation and self.beside.holder != self.side
  # The Structure that a model can use: one that it touches, its side holds, and no enemy touches.
  benefit:
    is: self.beside.installation
    when:
      all:
        - self.beside.holder == self.side and not self.beside.removed
        - not rivals_at(self, self.beside)

terms:
  placed_structures: every('structure') where placed
  field_generators: placed_structures where field_generator
  standing_structures: placed_structures where not site.carrier
  free_sites: static_objectives where not installation
  free_sites_of(force): free_sites where holder == force
  held(force, sort_of): placed_structures where it[sort_of] and controller == force
  is_expert(who, thing): who.engineer if thing.resource_collector else who.hacker or who.tactician
  is_staffed(thing): on_field where benefit == thing and is_expert(it, thing)
  yield_of(force, sort_of): sum(2 if is_staffed(thing) else 1 for thing in held(force, sort_of))
  free_aim(who): who.side.models where benefit.sensor_array
  deployable_by(force): force.unplaced if free_sites_of(force) or not static_objectives else []

rules:
  Securing a Structure (p.58):
    about: A model secures it by ending an activation in contact, while no enemy touches it.
    before end_activation:
      when: actor.securing and not rivals_at(actor, actor.beside)
      run: capture(actor, actor.beside)
  Field Generator's field (p.62):
    about: The attack form asks whether the target is within 3".
    when: field_generators
    choices:
      - roll: strike
        fields:
          in_field:
            toggle: In field
            fact: within(field_generators, 3, victim)
            key: f
            remember: victim
    modifiers:
      - {name: Field Generator, roll: strike, to: counter, add: 1, when: in_field}

actions:
  deploy_structure (p.58):
    name: Place Structure
    about: Use the turn to put a Deployable Structure on an empty objective that the side holds.
    key: p
    like: whole_turn
    when: deployable_by(next_side)
    steps:
      - let: {force: next_side}
      - choose: thing
        ask: "{force} places which Structure?"
        by: force
        from: deployable_by(force)
      - run: take_turn(force)
      - require: playing
      - run: place_structure(thing, free_sites_of(force))
      - run: hand_over

  Refuel (p.63):
    about: The last action of an activation restores a Defense at a Refueling Bay.
    group: Recover
    key: v
    like: with_action_left
    when: actor.benefit.refueling_bay and actor.defense_down
    steps:
      - run: spend_action(actor, closing)
      - change: {actor.defense_down: -1}

procedures:
  place_structure(thing, sites):
    - choose: place
      ask: "{thing.side} puts its {thing} on which objective?"
      by: thing.side
      from: sites
      default: first(sites where holder == thing.side)
    - require: place or not static_objectives
    - set: {thing.placed: true, thing.site: place}
    - {set: {place.bulk: 4}, when: thing.cryo_crate}
    - run: claim(place or thing, place.holder if place else thing.side)
    - {say: "{thing.side} puts its {thing} on {place}.", when: place}
    - require: not place
    - let:
        hint: {text: ", in the middle", when: under_orders(thing) and not refereed}
    - remind: Put the {thing} in its own deployment zone{hint}
    - {put: thing, within: deployment_zone(thing), by: thing.side}

  draw_benefit(unit):
    - {set: {unit.powered: 1}, when: unit.benefit.energy_outlet, page: 62}
    - {set: {unit.stocked: 1}, when: unit.benefit.munitions_stockpile, page: 62}
