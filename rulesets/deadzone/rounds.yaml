variables:
  turn: {default: none}
  finished_first: {default: none, until: round}
  active: {default: none, until: activation}
  actions_used: {name: Short actions used, until: activation, page: 17}
  actions_done: {default: [], until: activation}
  commands_spent: {default: [], until: activation}
  halted: {name: Activation cut short, default: false, until: activation}
  # Whether the last thing that the active model did was to move.
  arriving: {default: false, until: activation}

terms:
  may_pass:
    hook: true
    all:
      - not active and not second_model
      - count(turn.waiting) < count(rival_of(turn).waiting)
  next_to_act:
    cases:
      active: rival_of(turn) if rival_of(turn).waiting else turn
      else: turn if turn.waiting else rival_of(turn)
  actions_left(who):
    cases:
      who != active: 2
      halted: 0
      else: 2 - actions_used
  can_take(who, type, length):
    is: actions_left(who) >= length and (who != active or type not in actions_done)

actions:
  model_action:
    for: model
    when: [playing, actor.in_play]

  # Any of these begins the model's activation, and ends the one before it.
  activation:
    like: model_action
    needs:
      actor == active or not actor.activated: "{actor} has already been activated this Round."
      actor == active or actor.side == next_to_act: The next Turn belongs to {next_to_act}.
      actor != active or not halted: "{actor}'s activation has been cut short."
    first:
      - if: actor != active
        then:
          - run: activate(actor)
          - require: not halted and not actor.berserk

  standing_action:
    like: activation
    needs:
      not actor.pinned: "{actor} is Pinned, and must Stand Up first (t)."

  Next (p.14):
    about: Ends the activation and hands over, or asks who acts if none is under way.
    group: Turn
    key: space
    when: playing
    escapable: false
    if: active or not next_to_act.waiting
    then: {run: end_turn}
    else:
      - {run: pick_a_model, as: chosen}
      - {run: activate(chosen), when: chosen}

  Pass (p.14):
    about: A team with fewer models left to activate than its opponent may give up its Turn.
    group: Turn
    key: p
    when: playing and may_pass
    run: pass_turn

procedures:
  begin_round:
    - expire: round
    - change: {round: 1}
    - {say: "Round {round}: {turn} has the Initiative", tone: chapter}
    - run: roll_command
    - {set: {turn: rival_of(turn)}, when: not turn.waiting}

  pick_a_model:
    escapable: true
    steps:
      - choose: chosen
        ask: "{next_to_act} activates whom?"
        by: next_to_act
        from: next_to_act.waiting
        options:
          pass: {name: Pass, key: p, when: may_pass, run: pass_turn}
      - {end: chosen, when: chosen != 'pass'}

  activate(actor):
    - if: active
      then:
        - run: end_activation(active)
        - expire: turn
    - expire: reminders
    - set: {turn: actor.side, active: actor, halted: not actor.in_play}
    - {say: "{actor} activates", tone: heading}
    - {run: begin_activation(actor), when: actor.in_play}

  # Fire, Rampage and Headstrong hang their triggers here.
  begin_activation(actor):
    hook: true

  take_action(type, length=1, free=false):
    - set: {arriving: false}
    - if: free
      then:
        - run: spend_die(turn, type + '_dice')
        - change: {commands_spent: [type]}
      else:
        - change: {actions_used: length, actions_done: [type]}

  # For a free action that found no target.
  refund(type):
    - change: {"turn[type + '_dice']": 1}
    - set:
        commands_spent: commands_spent - [type]
    - {say: "{turn} keeps the die.", tone: dim}

  # Cuts a model's activation short, if it is the one that is acting.
  halt(who):
    - {set: {halted: true}, when: who == active}

  end_activation(actor):
    hook: true
    steps:
      # A team whose last waiting model was killed or stunned finished before this one did.
      - set: {finished_first: rival_of(turn)}
        when: not finished_first and not rival_of(turn).waiting
      - set: {actor.activated: 1}
      - {set: {finished_first: turn}, when: not finished_first and not turn.waiting}
      - expire: activation

  end_turn:
    - expire: reminders
    - let: {another: may_activate_another}
    - {run: end_activation(active), when: active}
    - offer: +1 Model for {turn}
      by: turn
      key: +
      when: another
      steps:
        - run: activate_another
        - end:
    - expire: turn
    - {set: {turn: rival_of(turn)}, when: rival_of(turn).waiting}
    - {run: end_round, when: not turn.waiting}

  pass_turn:
    page: 14
    steps:
      - say: "{turn} passes."
      - set: {turn: rival_of(turn)}

  end_round:
    name: End Phase
    about: Score objectives, check for a winner, and roll for smoke. Who finished first goes first.
    page: 14
    steps:
      - run: score_round
      - run: check_victory
      - require: playing
      - expire: reminders
      - each: marker in clouds
        steps:
          - table: smoke_drift
          - if: smoke_drift.value
            then:
              - remove: marker
              - remind: Remove {marker}
      - set: {turn: finished_first or turn}
      - run: begin_round
