# There are no rounds. Sides take single turns, and each Regroups when its own tokens run out.

derived:
  # Of a side.
  ready: [m for m in self.models if m.tokens and m.usable and not m.reserve]
  reinforcements: [m for m in self.models if m.tokens and m.reserve]
  may_regroup: not scenario.regroup_limit or self.regroups < scenario.regroup_limit
  lost_ground: sum(o.worth for o in static_objectives if o.holder and o.holder != self)
  regroup_cost: 2 * self.lost_ground
  exhausted: >-
    not self.ready and not self.may_regroup
    and (self.passed or not (self.impetus_pool or self.reinforcements))

terms:
  followers: [m for m in chain if m.can_pay]
  next_side: (first([s for s in sides_after(turn) if not s.exhausted]) or turn) if turn_used else turn

actions:
  end_turn:
    name: Next
    about: >-
      Ends the activation and passes the turn. A side with no tokens Regroups instead, or passes if
      it has no Regroups left.
    page: 28
    key: space
    when: playing
    steps:
      - if: active
        then:
          - run: end_activation
          - {set: {spotlight: first(followers)}, when: followers}
          - {run: hand_over, when: not followers}
          - end:
      - if: not turn_used and turn.ready
        then:
          - choose: mover
            ask: Which model does {turn} activate?
            from: turn.ready + turn.reinforcements
          - {run: activate, with: {actor: mover}}
          - end:
      - if: not turn_used
        then:
          - {run: regroup, with: {force: turn}, when: turn.may_regroup, as: regrouped}
          - {set: {turn.passed: true}, when: not regrouped}
          - {say: "{turn} passes.", when: not regrouped}
      - run: hand_over
    last: {run: check_end}

  # The pattern for what a side does with a whole turn, other than activating.
  whole_turn:
    when: playing
    last: {run: check_end}

  buy_token:
    name: Impetus
    about: Use the turn and 1 Impetus to give a token back to a model that has none.
    page: 52
    key: i
    like: whole_turn
    for: model
    when: actor.usable and not actor.tokens and actor.activations and actor.side.impetus_pool
    needs: {that: actor.side == next_side, else: "It is {next_side}'s turn."}
    steps:
      - {run: take_turn, with: {force: actor.side}}
      - {run: spend_impetus, with: {force: actor.side}, when: playing}
      - {end: , when: not spend_impetus}
      - set: {actor.tokens: 1}
      - say: "{actor} gets a token back."
      - run: hand_over

  adjust:
    name: Correct Cohesion and Impetus
    about: Set a force's pools by hand.
    key: P
    rare: true
    anytime: true
    when: playing
    steps:
      - {choose: force, ask: Which force?, from: teams}
      - ask: "{force}"
        fields:
          will: {number: Cohesion, default: force.force_cohesion, max: force.full_cohesion}
          drive: {number: Impetus, default: force.impetus_pool}
          taken: {number: Regroups taken, default: force.regroups}
      - {say: "Corrected: {force} has {will} Cohesion and {drive} Impetus", tone: note}
      - set: {force.force_cohesion: will, force.impetus_pool: drive, force.regroups: taken}
    last: {run: check_end}

procedures:
  # Closes whatever came before, so that the next player need not press Space first.
  take_turn:
    params: force
    steps:
      - {run: end_activation, when: active}
      - set: {turn: force, turn_used: false, chain: []}
      - {each: side, in: teams, steps: {set: {side.passed: false}}}

  hand_over:
    steps:
      - set: {turn_used: true, chain: []}
      - set: {turn: next_side, turn_used: false}
      - set: {spotlight: first(turn.ready + turn.reinforcements + turn.models)}

  activate:
    name: Activation
    about: Spend a token, try to clear an overload, fire any Lock-Ons, and then act.
    page: 28
    params: actor
    steps:
      - {run: end_activation, when: active}
      - let: {still_to_go: "chain - [actor] if actor in chain else []", chained: actor in chain}
      - {run: take_turn, with: {force: actor.side}}
      - {end: , when: not playing or actor.removed}
      - expire: reminders
      - {say: "{actor} activates.", tone: heading}
      - set: {chain: still_to_go, turn_used: chained}
      - if: actor.can_pay
        then:
          - {run: spend_token, with: {unit: actor}}
          - {end: , when: not spend_token}
      - set: {active: actor, spotlight: actor, turn_used: true}
      - {run: draw_benefit, with: {unit: actor}}
      - if: actor.reserve
        then:
          - set: {actor.reserve: 0, actor.moved: true}
          - remind: >-
              {actor} moves on from its own edge, over
              {9 if actor.losses else scenario.entry_gap or 2}" from any enemy
            page: 90
          - remind: Or it infiltrates again, outside enemy zones and over 6" from enemies
            when: actor.losses and actor.infiltrator
            page: 66
      - {roll: recovery(actor), when: actor.overloaded}
      - {set: {actor.overloaded: 0}, when: recovery.successes}

  end_activation:
    defaults: {actor: active}
    steps:
      - expire: activation
      - run: check_end

  # Gives whether it was paid.
  spend_token:
    params: unit
    steps:
      - {run: spend_impetus, with: {force: unit.side}, when: not unit.tokens}
      - {end: spend_impetus, when: not unit.tokens}
      - change: {unit.tokens: -1}
      - end: true

  # Gives whether a point took effect.
  spend_impetus:
    name: Spending Impetus
    about: An enemy Hacker cancels the point on a 10, and a Tactician wins it back on a 10.
    page: 52
    params: force
    steps:
      - while: force.impetus_pool
        keep: [hacking, tactics, again]
        repeat:
          - change: {force.impetus_pool: -1}
          - {roll: hacking(force), when: hackers_against(force)}
          - {roll: tactics(force), when: "skilled(force, 'tactician')"}
          - {run: gain_impetus(force), with: {amount: 1, why: "'Tactician'"}, when: tactics.successes}
          - {end: true, when: not hacking.successes}
          - choose: again
            when: force.impetus_pool
            ask: The Impetus was cancelled. Spend another?
            options: {false: {name: "No", key: n}, true: {name: "Yes", key: y}}
          - {end: false, when: not again}
      - end: false

  # The book gives no order. Ours is: losses, defeat, Impetus gained, then Cohesion regained.
  regroup:
    name: Regroup
    about: >-
      A side with no tokens uses its turn to get them all back. It loses 2 Cohesion for each
      objective that an enemy holds, and may buy 2 back for 1 Impetus.
    page: 29
    params: force
    steps:
      - expire: reminders
      - {say: "{force} regroups.", tone: heading}
      - change: {force.regroups: 1}
      - run: lose_cohesion(force)
        when: force.lost_ground
        with: {amount: force.regroup_cost, why: "plural(force.lost_ground, 'enemy objective')"}
      - run: check_end
      - {run: check_ground, when: playing}
      - {end: true, when: not playing or force.beaten}
      - run: gain_impetus(force)
        with: {amount: "count(skilled(force, 'tactician'))", why: "'Tactician'"}
      - run: gain_impetus(force)
        with: {amount: "yield_of(force, 'data_relay', ['hacker', 'tactician'])", why: "'Data Relay'"}
      - let:
          collected: yield_of(force, 'resource_collector', ['engineer'])
          gain: collected
          jammed: count(hackers_against(force))
          had: force.force_cohesion
      - choose: rally
        when: >-
          force.impetus_pool and gain + 2 > jammed
          and force.force_cohesion + max(0, gain - jammed) < force.full_cohesion
        ask: "{force} has {force.force_cohesion} Cohesion. Spend 1 Impetus for 2 more?"
        optional: true
        none: Keep it
        default: none
        options: {y: Spend it}
        page: 53
      - {run: spend_impetus(force), when: rally}
      - {change: {gain: 2}, when: spend_impetus}
      - {say: "Hackers block {min(gain, jammed)} Cohesion.", when: gain and jammed, page: 65}
      - {change: {force.force_cohesion: "max(0, gain - jammed)"}, page: 53}
      - say: >-
          {'Collector: ' if collected and not spend_impetus else ''}{force} regains
          {force.force_cohesion - had} Cohesion, making {force.force_cohesion}.
        when: force.force_cohesion > had
        tone: good
        page: 53
      - run: return_rankers(force)
      - {each: unit, in: force.models, steps: {set: {unit.tokens: unit.activations}}}
      - end: true

tests:
  recovery:
    name: Overload recovery
    page: 47
    like: check
    params: actor
    title: "{actor} tries to clear its overload"
    outcome: "{'cleared' if successes else 'still overloaded'}"
