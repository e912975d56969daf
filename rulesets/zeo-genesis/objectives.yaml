kinds:
  Objective (p.88):
    about: A fixed point, secured by ending a move in contact while no enemy touches it.
    side: field
  cargo (p.88):
    name: Portable Objective
    about: >-
      Picked up by ending a move in contact, and secured by carrying it off the table. A Zeoform
      carries one Large, two Medium or four Small. A Support carries one Small or Medium.
    like: objective
    stats: {rating: 22}

variables:
  holder: {for: [objective, structure], default: none}
  carrier: {for: objective, default: none}
  # 1 is Small, 2 is Medium and 4 is Large, which is how they add up in a load.
  bulk: {for: objective}
  worth: {for: objective, default: 1}
  fragile: {name: Fragile, for: objective, default: false}
  # The objective, or Structure without one, that a model was last known to be touching.
  beside: {for: model, default: none}
  began_at: {for: model, default: none, until: activation}

derived:
  run_left: self.speed * max(0, min(2 - self.moves, self.acts_left)) if self.may_move else 0
  load: every('objective') where carrier == self
  secured: every('objective') where holder == self
  caption: join(self.caption_parts)
  caption_parts:
    - self.name
    - {text: "x{self.worth}", when: self.objective and self.worth > 1}
    - {text: "({self.installation.title})", when: self.objective and self.installation}
    - {text: "with {self.carrier}", when: self.carrier}

terms:
  static_objectives: every('objective') where not cargo
  loose_cargo: every('cargo') where not holder and not carrier
  lone_structures: placed_structures where not site
  places: every('objective') + lone_structures
  can_lift(who, thing):
    cases:
      not thing.bulk or thing.carrier or who.structure: false
      who.zeoform: sum(piece.bulk for piece in who.load) + thing.bulk <= 4
      else: thing.bulk <= 2 and not who.load
  within_grasp(who): (static_objectives where not carrier) + liftable_by(who) + lone_structures
  liftable_by(who): loose_cargo where can_lift(who, it)
  rivals_at(who, place): enemies_of(who) where beside == place
  may_leave(who):
    hook: true
    is: scenario.exits or (who.load where cargo)

rules:
  Carrying (p.88):
    about: A Large objective slows a Zeoform by 1, and a Medium one slows a Support by 1.
    modifiers:
      - stats: speed
        add: -1
        when: unit.load where bulk >= (4 if unit.zeoform else 2)

actions:
  secure (p.88):
    name: Objective
    about: End a move, new or just made, touching an objective, to secure it or pick it up.
    key: o
    group: Move
    like: unengaged
    when: not actor.structure and within_grasp(actor)
    needs:
      actor.arriving or actor.has_move or (actor.mode == aimed and placed_structures):
        "{actor} has no Move action left."
      not refereed or (not actor.reserve and may_get_to(actor, within_grasp(actor))):
        "{actor} has no objective within a move."
    steps:
      - choose: place
        ask: What does {actor} reach?
        from: within_grasp(actor)
        # A Structure needs no move, so a model that was already touching one can aim and take it.
        where:
          all:
            - actor.may_move or option.installation or not placed_structures
            - table_allows(may_get_to(actor, option))
        label: "{option.caption}"
        detail: {text: "Held by {option.holder}", when: option.holder}
        else: {end: }
      - if: actor.may_move and not (actor.beside == place and place.installation)
        then:
          - run: order_to(actor, place)
          - if: actor.arriving and (table_touching(actor, place) != false or not actor.has_move)
            then:
              run: displace(actor, up_to=0, toward=place)
            else:
              run: take_move(actor, toward=place)
          - set: {actor.arriving: false}
          - {set: {actor.last_action: other}, when: actor.last_action == move}
      - require: not actor.removed
      - require: table_allows(table_within(actor, 0.3, place))
        else: {say: "{actor} falls short of {place}.", tone: note}
      - cases:
          - {when: place.cargo, run: "gather(actor, place)"}
          - run: reach_site(actor, place)

  Leave table (p.89):
    about: Move off the table for good, securing any cargo and losing no Cohesion.
    key: x
    group: Move
    like: unengaged
    when: not actor.structure and may_leave(actor)
    needs:
      actor.can_go_on: "{actor} has no Move action left."
      not refereed or (not actor.reserve and may_get_to(actor, ways_out(actor))):
        "{actor} is more than a move from an edge that it may leave by."
    steps:
      - run: take_move(actor, toward=ways_out(actor))
        when: refereed and actor.has_move
      - require: not actor.removed
      - require: table_allows(table_within(actor, 0.3, ways_out(actor)))
        else: {say: "{actor} falls short of the edge.", tone: note}
      - {remind: "{actor} leaves by {exit_words(actor)}", when: under_orders(actor)}
      - run: withdraw(actor)

  double_up (p.91):
    name: Stack an objective
    about: One that cannot go 6" from the others and the edges goes on another, which counts double.
    group: Set-up
    rare: true
    when: playing and scenario.player_placed and count(static_objectives) > 1 and not refereed
    steps:
      - choose: spare
        ask: Which objective has no room?
        fact: other
        from: free_sites
        else: {end: }
      - run: stack_objective(spare)

procedures:
  # With no map, the app's model spends all its moves on reaching an objective.
  order_to(actor, place):
    - require: under_orders(actor) and not actor.arriving
    - remind: '{actor} moves up to {actor.run_left}" to touch {place}'
    - {run: "spend_action(actor, move)", when: actor.run_left > actor.speed}

  # A fixed objective, or a Structure that stands by itself.
  reach_site(actor, place):
    - set: {actor.beside: place}
    - choose: contested
      when: rivals_at(actor, place)
      ask: Is {place} still touched by {rivals_at(actor, place)}?
      fact: touching(rivals_at(actor, place), place)
      options: &yes_or_no
        true: {name: "Yes", key: y}
        false: {name: "No", key: n}
    - require: not contested
      else: {say: "{place} is contested.", tone: note}
    - each: rival in rivals_at(actor, place)
      set: {rival.beside: none}
    - run: capture(actor, place)
      when: not place.installation
    - choose: lifts
      when: can_lift(actor, place)
      ask: Does {actor} pick up the Cryo-Crate?
      options: *yes_or_no
    - if: lifts
      then:
        - run: pick_up(actor, place)
        - run: capture(actor, place)
    - say:
        place.holder == actor.side: "{actor} is at the {place.installation}."
        else: "{actor} is at the {place.installation}: stay to secure it."
      when: place.installation and not lifts
      page: 58

  # The parts of a cargo start together, so one move can end in contact with several.
  gather(actor, place):
    - run: pick_up(actor, place)
    - offer: "{actor} also touches another piece"
      fact: other
      measure: table_touching(actor, liftable_by(actor))
      key: G
      when: liftable_by(actor)
      steps:
        - {choose: piece, fact: touching(actor), from: liftable_by(actor)}
        - run: gather(actor, piece)

  pick_up(actor, place):
    - set: {place.carrier: actor}
    - {say: "{actor} picks up {place}.", tone: good}

  capture(actor, place):
    - say: "{actor} {'guards' if place.holder == actor.side else 'secures'} {place}."
      tone: good
      page: 88
    - run: claim(place, actor.side)

  stack_objective(spare):
    name: Stacked objective
    page: 91
    steps:
      - choose: place
        ask: "{spare} has no room. Which objective does it go on top of?"
        by: none
        from: static_objectives - [spare]
        default: named('Center')
      - change: {place.worth: spare.worth}
      - {say: "{place} now counts as {place.worth} objectives.", tone: note}
      - remove: spare

  claim(place, force):
    - set: {place.holder: force}
    - let: {node: place.installation}
    - require: force and node.model and node.side != force
    - let: {highest: max(unit.number for unit in (all_models where side == force))}
    - set: {node.parent: force, node.number: highest + 1}
    - {say: "{node} now fights for {force}.", tone: note, page: 61}

  withdraw(unit):
    hook: true
    steps:
      - each: place in unit.load
        steps:
          - set: {place.holder: unit.side, place.carrier: none if place.cargo else unit}
          - {say: "{unit.side} secures {place}.", tone: good}
      - set: {unit.withdrawn: 1}
      - run: take_off(unit)

  drop_cargo(unit):
    name: Dropped objective
    page: 89
    each: thing in unit.load
    steps:
      - set: {thing.carrier: none, thing.holder: none}
      - {put: thing, at: unit}
      - {roll: breakage, when: thing.fragile and fragile_cargo}
      - if: breakage.successes
        then: {run: destroy(thing)}
        else: {remind: "{thing} is dropped where {unit} stood"}

tests:
  breakage:
    name: Fragile objective
    page: 89
    like: check
    values: {target: 8}
    outcome: {successes: destroyed, else: intact}
