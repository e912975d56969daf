kinds:
  objective:
    name: Objective
    about: A fixed point, secured by ending a move in contact while no enemy touches it.
    page: 88
    side: field
  cargo:
    name: Portable Objective
    about: >-
      Picked up by ending a move in contact, and secured by carrying it off the table. A Zeoform
      carries one Large, two Medium or four Small. A Support carries one Small or Medium.
    page: 88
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

derived:
  load: [o for o in every('objective') if o.carrier == self]
  caption: >-
    self.name + (' x' + text(self.worth) if self.objective and self.worth > 1 else '')
    + (' (' + self.installation.title + ')' if self.objective and self.installation else '')
    + (' with ' + self.carrier.name if self.carrier else '')
  secured: [o for o in every('objective') if o.holder == self]

terms:
  static_objectives: [o for o in every('objective') if not o.cargo]
  places: every('objective') + [s for s in placed_structures if not s.site]
  loose_cargo: [o for o in every('cargo') if not o.holder and not o.carrier]
  can_lift:
    params: [who, thing]
    is: >-
      thing.bulk and not thing.carrier and not who.structure
      and (sum(o.bulk for o in who.load) + thing.bulk <= 4 if who.zeoform
      else thing.bulk <= 2 and not who.load)
  within_grasp:
    params: who
    is: >-
      [o for o in static_objectives if not o.carrier]
      + [o for o in loose_cargo if can_lift(who, o)]
      + [s for s in placed_structures if not s.site]
  rivals_at:
    params: [who, place]
    is: "[m for m in enemies_of(who) if m.beside == place]"

rules:
  burdens:
    name: Carrying
    about: A Large objective slows a Zeoform by 1, and a Medium one slows a Support by 1.
    page: 88
    modifiers:
      - stats: speed
        add: -1
        when: any(o.bulk >= (4 if unit.zeoform else 2) for o in unit.load)

actions:
  secure:
    name: Objective
    about: >-
      The model ends a move touching an objective, and secures it or picks it up. This is a Move
      action, unless it is where a Move or Charge has just ended. A Structure is secured when the
      activation ends. The model counts as in contact until it next moves.
    page: 88
    key: o
    like: in_activation
    when: not actor.structure and within_grasp(actor)
    needs:
      - that: actor.arriving or actor.has_move or (actor.mode == 'aimed' and placed_structures)
        else: "{actor} has no Move action left."
    steps:
      - choose: place
        ask: What does {actor} reach?
        from: within_grasp(actor)
        # A Structure needs no move, so a model that was already touching one can aim and take it.
        where: actor.may_move or option.installation or not placed_structures
        label: "{option.caption}"
        detail: "{'Held by ' + option.holder.name if option.holder else ''}"
        else: {end: }
      - if: actor.may_move and not (actor.beside == place and place.installation)
        then:
          - {change: {actor.acts: 1, actor.moves: 1}, when: not actor.arriving}
          - set: {actor.arriving: false}
          - {run: displace, with: {unit: actor}}
      - if: not place.cargo
        then:
          - set: {actor.beside: place}
          - choose: contested
            when: rivals_at(actor, place)
            ask: Is {place} still touched by {rivals_at(actor, place)}?
            options: {true: {name: "Yes", key: y}, false: {name: "No", key: n}}
          - if: contested
            then: [{say: "{place} is contested.", tone: note}, {end: }]
          - {each: rival, in: "rivals_at(actor, place)", steps: {set: {rival.beside: none}}}
          - {run: "capture(actor, place)", when: not place.installation}
      - choose: lifts
        when: not place.cargo and can_lift(actor, place)
        ask: Does {actor} pick up the Cryo-Crate?
        options: {true: {name: "Yes", key: y}, false: {name: "No", key: n}}
      - if: place.cargo or lifts
        then:
          - set: {place.carrier: actor}
          - {say: "{actor} picks up {place}.", tone: good}
      - {run: "capture(actor, place)", when: lifts}
      - say: >-
          {actor} is at the {place.installation}{'' if place.holder == actor.side
          else ': stay to secure it'}.
        when: place.installation and not lifts
        page: 58

  leave_table:
    name: Leave table
    about: The model moves off for good, securing any cargo. It costs its force no Cohesion.
    page: 89
    key: x
    like: in_activation
    when: not actor.structure and (scenario.exits or any(o.cargo for o in actor.load))
    needs: {that: actor.may_move, else: "{actor} cannot move in this activation."}
    steps:
      - {run: withdraw, with: {unit: actor}}

  double_up:
    name: Stack an objective
    about: One that cannot go 6" from the others and the edges goes on another, which counts double.
    page: 91
    rare: true
    when: playing and scenario.player_placed and count(static_objectives) > 1
    steps:
      - {choose: spare, ask: Which objective has no room?, from: free_sites, else: {end: }}
      - run: stack_objective(spare)

  reassign:
    name: Correct an objective
    about: Set who holds an objective or Structure, or who carries it.
    key: O
    rare: true
    anytime: true
    when: playing and places
    steps:
      - {choose: place, ask: Which one?, from: places}
      - {choose: force, ask: "Who has secured {place}?", from: teams, none: Nobody}
      - {choose: bearer, ask: Who carries it?, from: on_field, none: Nobody, when: place.bulk}
      - set: {place.carrier: bearer}
      - run: claim(place, force)
      - {say: "Corrected: {place} is held by {bearer or force or 'nobody'}", tone: note}
    last: {run: check_end}

procedures:
  capture:
    params: [actor, place]
    steps:
      - say: "{actor} {'guards' if place.holder == actor.side else 'secures'} {place}."
        tone: good
        page: 88
      - {run: claim(place), with: {force: actor.side}}

  stack_objective:
    name: Stacked objective
    page: 91
    params: spare
    steps:
      - choose: place
        ask: "{spare} has no room. Which objective does it go on top of?"
        from: static_objectives - [spare]
        default: named('Center')
      - change: {place.worth: spare.worth}
      - {say: "{place} now counts as {place.worth} objectives.", tone: note}
      - {remove: spare}

  claim:
    params: [place, force]
    steps:
      - set: {place.holder: force}
      - let: {node: place.installation}
      - if: force and node.model and node.side != force
        then:
          - let: {highest: "max(m.number for m in every('model', true) if m.side == force)"}
          - set: {node.parent: force, node.number: highest + 1}
          - {say: "{node} now fights for {force}.", tone: note, page: 61}

  withdraw:
    params: unit
    steps:
      - each: place
        in: unit.load
        steps:
          - set: {place.holder: unit.side, place.carrier: none if place.cargo else unit}
          - {say: "{unit.side} secures {place}.", tone: good}
      - set: {unit.withdrawn: 1}
      - run: take_off(unit)

  drop_cargo:
    name: Dropped objective
    page: 89
    params: unit
    steps:
      - each: thing
        in: unit.load
        keep: [breakage]
        steps:
          - set: {thing.carrier: none, thing.holder: none}
          - {roll: breakage, when: thing.fragile and fragile_cargo}
          - if: thing.fragile and breakage.successes
            then: {run: destroy(thing)}
            else: {remind: "{thing} is dropped where {unit} stood"}

tests:
  breakage:
    name: Fragile objective
    page: 89
    like: check
    values: {target: 8}
    outcome: "{'destroyed' if successes else 'intact'}"
