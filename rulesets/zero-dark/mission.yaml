# How any mission is set up and ended. Each mission's own rules are triggers on these procedures.

actions:
  set_up:
    escapable: false
    steps: {run: start_mission}

  leave:
    name: Leave the table
    about: >-
      A character whose move reaches the exit leaves, with whatever it carries. Straight after a
      move or drag it is part of that action.
    page: 65
    key: L
    for: character
    when: playing and actor.can_move
    needs:
      - that: not flips_owed or active == actor
        else: The Red Force is owed a flip first (Space).
      - that: not actor.carrying or exit_known
        else: The exit is not known yet. The next card gives it.
    first: {run: begin_activation, when: not flips_owed}
    steps: {run: reach_exit}
    last: {run: end_activation}

  claim:
    name: Took an objective
    about: When you roll for the team yourself, this gives an objective to a character.
    key: i
    for: character
    when: playing and not guided and actor.can_act and loose_objectives
    steps:
      - {choose: goal, ask: "What did {actor} take?", from: loose_objectives}
      - run: achieve

  abandon:
    name: Abandon the mission
    about: Ends the mission now.
    key: X
    rare: true
    when: playing
    steps:
      - choose: sure
        ask: End the mission now?
        options:
          n: Play on
          y: {name: End it, steps: {run: end_mission, with: {abandoned: true}}}

terms:
  loose_objectives: [o for o in objectives if not o.carrier and not o.secured_by]
  main_objective: first([o for o in objectives if o.primary])
  won: main_objective.secured_by
  exit_known: not missions[mission].hidden_exit or exit_edge
  reference:
    name: Point of reference
    about: Where events centre. Once the objective has left the table, a hero stands in for it.
    page: 65
    is: >-
      (main_objective.carrier or main_objective) if main_objective and not main_objective.secured_by
      else first([c for c in living if c.hero] or living)
  slots_taken: ceil(sum(h.spent for h in heroes))

procedures:
  start_mission:
    steps:
      - expire: mission
      - expire: answers
      - expire: reminders
      - set: {stage: "'deploy'", verdict: "''", visibility: "missions[mission].darkness"}
      - say: "{missions[mission].name}"
        tone: heading
      - {run: run_down_clock, with: {count: slots_taken}}
      - run: place_objectives
      - run: muster_red_force
      - run: deploy_team
      - ask: Place the miniatures
        note: Each square is 1", so the whole grid is 12" across. Bogeys face away from its centre.
      - expire: reminders
      - set: {stage: "'play'"}
      - repeat:
          - change: {jokers_waiting: -1}
          - run: complication
        while: jokers_waiting > 0

  run_down_clock:
    name: Running down the clock
    about: Each upgrade slot costs a card. Any Joker among them is a complication after deployment.
    page: 54
    params: count
    steps:
      - {end: , when: not count}
      - draw: cards
        from: control
        to: run_down
        count: count
        only: card.joker
        ask: Turn over {plural(count, 'card')}, and type any Jokers among them
      - change: {jokers_waiting: "count([c for c in cards if c.joker])"}
      - say: The clock runs down by {plural(count, 'card')}.

  place_objectives: {}

  deploy_team: {}

  muster_red_force:
    name: The Red Force
    about: Four Grunts, an Elite for each hero, and a Boss.
    page: 54
    steps:
      - each: type
        in: "['grunt' for n in range(4)] + ['elite' for hero in heroes] + ['boss']"
        steps:
          - run: deploy_bogey
            with:
              machine: synthetics == 'all' or (synthetics == 'half' and count(bogeys) % 2 == 1)

  deploy_bogey:
    params: type
    defaults: {machine: false, alert: false}
    steps:
      - {spawn: bogey, kind_from: type}
      - set: {bogey.synthetic: machine, bogey.alert: alert}
      - {set: {bogey.targeted: 1}, when: difficulty == 'easy', page: 64}
      - {set: {bogey.support: 1}, when: difficulty == 'hard', page: 64}
      - {set: {bogey.support: bogey.rank}, when: difficulty == 'insane', page: 64}
      - {run: place, with: {piece: bogey}}
      - end: bogey

  place:
    name: Deployment
    about: Two d12s give a square on a 12" grid that is centred on the objective.
    page: 54
    params: piece
    steps:
      - roll: grid_square
      - set:
          piece.across: grid_square.faces[0]
          piece.down_by: grid_square.faces[1]
      - {expire: answers, of: piece}
      - remind: Place {piece} {piece.across} across, {piece.down_by} down, on {reference}'s grid
        when: playing

  use_objective:
    params: [actor, goal]
    steps:
      - roll: interaction
      - {run: achieve, when: interaction.successes}
      - end: max(0, interaction.successes - 1)

  achieve:
    params: [actor, goal]
    steps:
      - set: {goal.carrier: actor}
      - {say: "{actor} has {goal}.", tone: good}
      - remind: Take the marker for {goal} off the table

  reach_exit:
    params: actor
    steps:
      - ask: Does {actor} drag anyone off the table?
        optional: true
        fields:
          dragged:
            choice: Dragging
            from: [c for c in characters if c.ooa and c.side == actor.side]
            none: Nobody
            default: actor.burden
            when: actor.burden.ooa
      - {each: goal, in: actor.carrying, steps: {run: secure}}
      - each: leaver
        in: "[actor] + ([dragged] if dragged and dragged.ooa else [])"
        steps: {run: leave_table, with: {actor: leaver}}

  leave_table:
    params: actor
    steps:
      - {run: disengage, with: {unit: actor}}
      - set: {actor.exited: 1}
      - {say: "{actor} leaves the table.", tone: good}

  secure:
    params: [actor, goal]
    steps:
      - set: {goal.secured_by: actor, goal.carrier: none}
      - {say: "{actor} gets {goal} out.", tone: good}

  poor_intel:
    steps:
      - let: {achieved: "[o for o in objectives if o.secured_by and any(c.hero for c in living)]"}
      - {choose: goal, from: "achieved or [o for o in objectives if not o.secured_by]", random: true}
      - {end: , when: not goal}
      - {run: place, with: {piece: goal}}
      - set: {goal.secured_by: none, goal.carrier: none}
      - write: {order_text: "{goal} is not where you thought, and must be reached again."}
      - {say: "{order_text}", tone: bad}

  check_for_end:
    steps:
      - {run: end_mission, when: playing and (not control or not fit)}

  end_mission:
    defaults: {abandoned: false}
    steps:
      - set:
          verdict: "'won' if won else 'abandoned' if abandoned else 'lost'"
          stage: "'over'"
          flips_owed: 0
      - {say: "Mission {verdict}.", tone: heading}
