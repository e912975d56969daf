# How any mission is set up and ended. Each mission's own rules are triggers on these procedures.

actions:
  set_up:
    escapable: false
    steps: {run: start_game}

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
      - that: not flips_owed or (actor in acted and not brief.slow_exit)
        else: The Red Force is owed a flip first (Space).
      - that: not actor.engaged
        else: "{actor} is engaged, and must fight."
      - that: flips_owed or not actor.stressed
        else: "{actor} is stressed, and can only Recover."
      - that: not versus or (actor.camp == turn and not actor.carrying)
        else: Leave on your own turn, and drop any load first.
      - that: not actor.carrying or not brief.hidden_exit or exit_edge
        else: The exit is not known yet. The next card gives it.
      - that: way_out or brief.style != 'escape'
        else: The way out is not open yet.
      - that: versus or won or way_out or main_objective.carrier or not main_objective
        else: Nobody has {main_objective} yet, and whoever leaves cannot come back.
    first: {run: begin_activation, when: not flips_owed}
    steps: {run: reach_exit}
    last: {run: check_for_end}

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

data:
  # Deployment states, p.66. A mission lists its `entries`, with what each costs in XP or cards.
  entry_states:
    restricted: {name: Restricted, where: in a 6" square in one corner}
    flanking: {name: Flanking, where: in a 6" corner square and a 3" by 6" box midway along a far side}
    planned: {name: Planned line, where: within 6" of one edge}
    reshuffled: {name: Redeploy, where: "afresh, within 6\" of the same edge"}
    concealed: {name: Concealed, where: in contact with its marker}
    other_marker: {name: Other marker, where: "at the other marker, and its own is the exit"}
    lines: {name: Planned line, where: within 6" of opposite edges}
    corners: {name: Restricted, where: in 12" squares in opposite corners}
    flanks: {name: Flanking, where: "in 6\" squares, at a corner and midway along a side beside it"}

variables:
  early_trouble: {default: [], until: flip}
  got_out: {default: false, until: mission}
  unwitnessed: {default: false, until: mission}
  last_out: {default: none, until: mission}

terms:
  slots_taken: ceil(sum(h.spent - h.extra_slots for h in heroes))

procedures:
  start_game:
    steps: {run: start_mission}

  start_mission:
    steps:
      - run: clear_table
      - set: {stage: "'deploy'", verdict: "''", visibility: brief.darkness or 0}
      - {say: "{brief.name}", tone: heading}
      - {run: run_down_clock, with: {count: slots_taken}, when: not versus}
      - run: place_objectives
      - run: muster_red_force
      - run: deploy_team
      - run: place_miniatures
      - {each: actor, in: heroes, steps: {run: issue_kit}}
      - expire: reminders
      - set: {stage: "'play'"}
      - repeat:
          - change: {jokers_waiting: -1}
          - {say: "A complication strikes before the first action.", tone: bad}
          - run: complication
          - change: {early_trouble: "[order_title]"}
        while: jokers_waiting > 0

  clear_table:
    steps:
      - let: {used: "discard + run_down + [card for h in every('hero') for card in h.hand]"}
      - {move: used, to: control, shuffle: true, when: used}
      - remove: every('bogey', true) + every('objective', true) + every('thrall', true) + clouds
        forget: true
      - expire: battle
      - expire: mission
      - expire: flip
      - expire: answers
      - expire: reminders

  place_miniatures:
    name: Deployment states
    about: >-
      Each mission says where the team starts, and may sell a better start for XP or for as many
      cards off the clock. A table under 4' square starts with a complication.
    page: 66
    steps:
      - ask: Place the miniatures
        optional: true
        note: >-
          {'Teams start' if versus else 'The team starts'}
          {entry_states[entry.id].where or 'as agreed'}. Each square is 1", and bogeys face outward.
        fields:
          entry:
            choice: Entry
            key: y
            from: brief.entries
            label: >-
              {entry_states[option.id].name}
              {'(' + text(option.cost) + ')' if option.cost else ''}
          currency: {choice: Pay with, key: c, when: entry.cost, options: {cards: Cards, xp: XP}}
          cramped: {toggle: Small table, key: m, when: not versus}
          most:
            choice: Spook's hand
            key: k
            when: spooks
            from: range(0, max(h.A for h in spooks))
            default: max(h.A for h in spooks)
        needs:
          that: currency != 'xp' or team_xp >= entry.cost
          else: "{short_of(entry.cost, team_xp)}"
      - {run: pool_xp, with: {cost: entry.cost}, when: currency == 'xp'}
      - {run: run_down_clock, with: {count: entry.cost}, when: currency == 'cards'}
      - {run: take_entry, with: {state: entry.id}}
      - change: {jokers_waiting: cramped}
      - run: deal_hands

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

  # These four are for missions and upgrades to hang triggers on.
  place_objectives: {}
  deploy_team: {}
  take_entry: {params: state}
  issue_kit: {params: actor}

  muster_red_force:
    name: The Red Force
    about: Four Grunts, an Elite for each hero, and a Boss.
    page: 54
    defaults: {grunts: 4, elites: count(heroes), bosses: 1}
    steps:
      - each: type
        in: >-
          ['grunt' for n in range(grunts)] + ['elite' for n in range(elites)]
          + ['boss' for n in range(bosses)]
        steps:
          - run: deploy_bogey
            with:
              machine: synthetics == 'all' or (synthetics == 'half' and count(every('bogey')) % 2 == 1)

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
      - run: roll_square
      - {expire: answers, of: piece}
      - {run: point_out, when: playing and piece.status == 'active'}

  point_out:
    params: piece
    steps:
      - remind: >-
          Place {piece}{' (synth)' if piece.synthetic else ''} at {piece.across} across,
          {piece.down_by} down, around {piece.anchor}

  roll_square:
    params: piece
    defaults: {centre: reference}
    steps:
      - roll: grid_square
      - set:
          piece.across: grid_square.faces[0]
          piece.down_by: grid_square.faces[1]
          piece.anchor: centre

  reach_exit:
    params: actor
    steps:
      - let:
          fallen: [c for c in characters if c.ooa and c.camp == actor.camp]
          escorts: "actor.remotes + ([actor.guard_dog] if actor.guard_dog else [])"
      - ask: Who leaves with {actor}?
        optional: true
        fields:
          dragged:
            several: Dragged
            when: actor.burden in fallen or not guided
            from: fallen
            max: 1
            default: "[actor.burden] if actor.burden in fallen else []"
          along: {several: Following, from: escorts, default: escorts}
      - each: leaver
        in: along + dragged + [actor]
        steps:
          - {each: goal, in: leaver.carrying, steps: {run: secure}}
          - {run: leave_table, with: {actor: leaver}}

  leave_table:
    params: actor
    steps:
      - {run: disengage, with: {unit: actor}}
      - set: {actor.exited: 1, actor.interference: 0, actor.overwatch: 0, last_out: actor}
      - set: {unwitnessed: not standing, got_out: got_out or not not way_out}
        when: actor.hero or actor.possessed
      - {say: "{actor} leaves the table.", tone: good}

  check_for_end:
    steps:
      - {run: end_mission, when: playing and (not control or not fit)}

  end_mission:
    defaults: {abandoned: false}
    steps:
      - set:
          verdict: "'decided' if versus else 'won' if won else 'abandoned' if abandoned else 'lost'"
          stage: "'debrief' if plan else 'over'"
          flips_owed: 0
      - expire: battle
      - {say: "{result_words}", tone: heading}
      - {run: tally, when: not versus}
      - {run: debrief_questions, when: plan}
