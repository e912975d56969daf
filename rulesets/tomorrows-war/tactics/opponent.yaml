# Ours: the book has no solo rules. Whose turn it is, and what the opponent keeps track of.

opponent:
  turn: acting_side if playing else none
  # The active unit finishes first. Before anyone acts, any unit might go on overwatch.
  units:
    sum:
      - "[active] if active.side == side and active.activated and not active.balked else []"
      - waiting[:1] if turn_under_way else waiting
  worth:
    cases:
      self.vehicle or self.field_gun:
        (4 + 4 * self.Class + sum(w.AP + w.AT for w in self.weapons)) * self.TQ / 8
      self.unit: >-
        (self.Figures * (1 + self.Armour / 3) + sum(w.AP + w.AT / 2 for w in self.weapons))
        * self.TQ / 8 * (4 + self.TL) / 6
      else: self.AP if self.asset else 0
  temperaments:
    methodical:
      name: Methodical
      about: It sets overwatch, and picks its way from cover to cover.
    aggressive:
      name: Aggressive
      about: It comes for your infantry, and charges at even odds.
    driven:
      name: Driven
      about: It runs for the objectives, and avoids fights on the way.

defaults:
  variables: {for: unit, until: [turn, battle]}

variables:
  hurrying: {default: false}
  rounding_up: {default: false}
  hunting: {default: false}
  fire_orders: {}
  # With no map, the errand that it has chosen.
  bound_for: {default: none, until: battle}
  # It failed a check to act, and does not try again.
  balked: {default: false}
  # After a turn on overwatch with nothing to shoot, the turn before which it will not try again.
  restless_until: {until: battle}

actions:
  stand_fast (p.35):
    name: Hold
    about: The opponent's unit does nothing this turn.
    group: Turn
    for: unit
    rare: true
    when: playing and is_app(actor) and actor in waiting
    run: activate(actor)

rules:
  The opponent's cards and assets (p.45):
    about: It plays held cards and spends momentum at the start of a turn.
    when: app_plays
    after rouse:
      when: not result and who == active
      set: {who.balked: true}
    before close_turn:
      each: who in units where overwatch and not has_fired
      set: {who.restless_until: turn + 3}
    after open_turn:
      - each: who in able_units where not mapped and is_app(it) and errands and not leaving
        where: who.bound_for not in who.errands
        steps:
          - choose: destination
            ask: Where is {who} bound?
            by: who
            from: who.errands
            none: Anywhere
            default: none
          - set: {who.bound_for: destination}
      - each: owner in teams where is_app(it)
        steps:
          - choose: held_card
            ask: Does {owner} play a card?
            by: owner
            from: owner.free_cards
            none: "No"
            default: none
          - run: use_card(owner, held_card)
            when: held_card
          - {run: go_shopping(owner), when: owner.momentum >= 2 and turn == 1}
