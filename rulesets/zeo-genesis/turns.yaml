# There are no rounds. Sides take single turns, and each Regroups when its own tokens run out.

defaults:
  actions: {like: in_play, group: Turn}

derived:
  # Of a side.
  ready: self.models where tokens and usable and not reserve
  reinforcements: self.models where tokens and reserve
  may_regroup: not scenario.regroup_limit or self.regroups < scenario.regroup_limit
  lost_ground: sum(place.worth for place in (static_objectives where holder and holder != self))
  regroup_cost: 2 * self.lost_ground
  exhausted:
    all:
      - not self.ready and not self.may_regroup
      - self.passed or not (self.impetus_pool or self.reinforcements)

terms:
  followers: chain where can_pay
  next_side: (turn_used and first(sides_after(turn) where not exhausted)) or turn
  out_of_tokens: playing and not turn_used and not turn.ready

actions:
  end_turn (p.28):
    name: Next
    about: End the activation and hand over, or with no tokens Regroup, or with no Regroups pass.
    key: space
    cases:
      - {when: active, run: finish_activation}
      - {when: turn_used, run: hand_over}
      - when: turn.ready
        then:
          - choose: mover
            ask: Which model does {turn} activate?
            by: turn
            from: turn.ready + turn.reinforcements
          - run: activate(mover)
      - when: turn.may_regroup
        then:
          - run: regroup(turn)
          - run: hand_over
      - then:
          - set: {turn.passed: true}
          - say: "{turn} passes."
          - run: hand_over

  # As the model's own action, it lets one press of Space play a whole activation of the app's.
  stand_down:
    name: End activation
    about: The opponent's model has done all that it means to.
    for: model
    rare: true
    when: actor == active and is_app(actor)
    run: finish_activation

  # The pattern for what a side does with a whole turn, other than activating.
  whole_turn: {}

  buy_token (p.52):
    name: Impetus
    about: Use the turn and 1 Impetus to give a token back to a model that has none.
    key: i
    like: whole_turn
    for: model
    when: actor.usable and not actor.tokens and actor.activations and actor.side.impetus_pool
    needs: {that: actor.side == next_side, else: "It is {next_side}'s turn."}
    steps:
      - run: take_turn(actor.side)
      - require: playing
      - run: spend_impetus(actor.side)
      - require: spend_impetus
      - set: {actor.tokens: 1}
      - say: "{actor} gets a token back."
      - run: hand_over

procedures:
  # Closes whatever came before, so that the next player need not press Space first.
  take_turn(force):
    - {run: end_activation, when: active}
    - set: {turn: force, turn_used: false, chain: []}
    - {each: side in teams, set: {side.passed: false}}

  finish_activation:
    - run: end_activation
    - if: followers
      then: {set: {spotlight: first(followers)}}
      else: {run: hand_over}

  hand_over:
    - set: {turn_used: true, chain: []}
    - set: {turn: next_side, turn_used: false}
    - set: {spotlight: first(turn.ready + turn.reinforcements + turn.models)}

  activate(actor):
    name: Activation
    about: Spend a token, try to clear an overload, fire any Lock-Ons, and then act.
    page: 28
    hook: true
    steps:
      - {run: end_activation, when: active}
      - let:
          chained: actor in chain
          still_to_go: chain - [actor] if chained else []
      - run: take_turn(actor.side)
      - require: playing and not actor.removed
      - expire: reminders
      - {say: "{actor} activates.", tone: heading}
      - set: {chain: still_to_go, turn_used: chained}
      - {run: spend_token(actor), when: actor.can_pay}
      - require: spend_token != false
      - set: {active: actor, spotlight: actor, turn_used: true, actor.began_at: actor.beside}
      - run: draw_benefit(actor)
      - {run: leave_reserve(actor), when: actor.reserve}
      - {roll: recovery(actor), when: actor.overloaded}
      - {set: {actor.overloaded: 0}, when: recovery.successes}

  leave_reserve(actor):
    page: 90
    steps:
      - run: stand(actor, entry_zone(actor, seat_of(actor.side)))
      - set: {actor.reserve: 0}
      - run: take_move(actor)
      - set: {actor.entering: true}
      - let: {gap: 9 if actor.losses else scenario.entry_gap or 2}
      - remind: '{actor} moves on from its own edge, over {gap}" from any enemy'
      - remind: "{actor} comes on as near as it can to {lane_words(actor)}"
        when: under_orders(actor)
      - remind: Or it infiltrates again, outside enemy zones and over 6" from enemies
        when: actor.losses and actor.infiltrator and not is_app(actor)
        page: 66

  end_activation(actor=active):
    hook: true
    steps:
      - expire: activation
      - run: check_end

  # Gives whether it was paid.
  spend_token(unit):
    - if: unit.tokens
      then: {change: {unit.tokens: -1}}
      else: {run: spend_impetus(unit.side)}
    - end: spend_impetus != false

  # Gives whether a point took effect.
  spend_impetus(force):
    name: Spending Impetus
    about: An enemy Hacker cancels the point on a 10, and a Tactician wins it back on a 10.
    page: 52
    steps:
      - while: force.impetus_pool
        until: not again
        repeat:
          - change: {force.impetus_pool: -1}
          - roll: hacking(force)
            when: hackers_against(force)
          - roll: tactics(force)
            when: skilled(force, 'tactician')
          - run: gain_impetus(force, 1, 'Tactician')
            when: tactics.successes
          - {end: true, when: not hacking.successes}
          - choose: again
            when: force.impetus_pool
            ask: The Impetus was cancelled. Spend another?
            by: force
            options:
              false: {name: "No", key: n}
              true: {name: "Yes", key: y}
      - end: false

  # The book gives no order. Ours is: losses, defeat, Impetus gained, then Cohesion regained.
  regroup(force):
    name: Regroup
    about: >-
      A side with no tokens uses its turn to get them all back. It loses 2 Cohesion for each
      objective that an enemy holds, and may buy 2 back for 1 Impetus.
    page: 29
    hook: true
    steps:
      - expire: reminders
      - {say: "{force} regroups.", tone: heading}
      - change: {force.regroups: 1}
      - run: lose_cohesion(force, force.regroup_cost, plural(force.lost_ground, 'enemy objective'))
        when: force.lost_ground
      - run: check_end
      - {run: check_ground, when: playing}
      - require: playing and not force.beaten
      - run: gain_impetus(force, count(skilled(force, 'tactician')), 'Tactician')
      - run: gain_impetus(force, yield_of(force, 'data_relay'), 'Data Relay')
      - run: regain_cohesion(force)
      - run: return_rankers(force)
      - run: refill_tokens(force)

  regain_cohesion(force):
    page: 53
    steps:
      - let:
          gain: yield_of(force, 'resource_collector')
          jammed: count(hackers_against(force))
          had: force.force_cohesion
      - choose: rally
        when:
          all:
            - force.impetus_pool and gain + 2 > jammed
            - force.force_cohesion + max(0, gain - jammed) < force.full_cohesion
        ask: "{force} has {force.force_cohesion} Cohesion. Spend 1 Impetus for 2 more?"
        by: force
        optional: true
        options: {y: Spend it}
        none: Keep it
        default: none
      - {run: spend_impetus(force), when: rally}
      - {change: {gain: 2}, when: spend_impetus}
      - {say: "Hackers block {min(gain, jammed)} Cohesion.", when: gain and jammed, page: 65}
      - change:
          force.force_cohesion: max(0, gain - jammed)
      - say: >-
          {'' if spend_impetus else 'Collector: '}{force} regains
          {force.force_cohesion - had} Cohesion, making {force.force_cohesion}.
        when: force.force_cohesion > had
        tone: good

  refill_tokens(force):
    - {each: unit in force.models, set: {unit.tokens: unit.activations}}

tests:
  recovery(actor):
    name: Overload recovery
    page: 47
    like: check
    title: "{actor} tries to clear its overload"
    outcome: {successes: cleared, else: still overloaded}
