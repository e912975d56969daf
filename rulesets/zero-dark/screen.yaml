screen:
  title: "{missions[mission].name} · {difficulty_names[difficulty]} · Visibility {visibility}"
  goal: "{goal_words}"
  clock:
    left: count(control)
    of: 54
    text: "{plural(count(control), 'card')}"
  digits: every('character')
  facts:
    - {text: "{'Flip owed' if flips_owed == 1 else text(flips_owed) + ' flips owed'}", tone: note, when: flips_owed}
    - {text: Next primary action cancelled, tone: good, when: cancelled}
    - {text: "No bogey standing: every flip is a complication", tone: bad, when: playing and not standing}
    - {text: "Won, but anyone still on the table can be lost", tone: note, when: playing and won}

data:
  difficulty_names: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}

terms:
  goal_words: >-
    'Mission ' + verdict if verdict
    else 'Get everyone out' if won
    else '' if not main_objective
    else 'Reach ' + main_objective.name if not main_objective.carrier
    else 'The next card picks the exit' if exit_due
    else 'Take ' + main_objective.name + ' off the ' + (exit_edge or 'far') + ' edge'

panels:
  deployment:
    when: stage == 'deploy'
    title: Deployment
    grid:
      size: 12
      units: [u for u in bogeys + objectives if u.across]
      across: unit.across
      down: unit.down_by
      mark: "{unit.number or unit.mark}"
      centre: ◎

  roster:
    when: stage != 'deploy'
    each: side
    in: teams
    title: "{side}"
    units: [c for c in every('character') if c.side == side]
    columns: [M, F, A, D, AV]
    pips: [wounded, stressed]
    faded: not unit.can_act
    notes:
      - {text: DEAD, tone: bad, when: unit.dead}
      - {text: OOA, tone: bad, when: unit.ooa and not unit.dead}
      - {text: "has {unit.carrying}", tone: good, when: unit.carrying}

  red_force:
    when: stage != 'deploy'
    title: Red Force
    units: bogeys
    columns: [Att, Def, Wnd]
    pips: support
    faded: unit.down
    notes:
      - {text: objective, tone: note, when: unit.priority}
      - {text: synth, tone: dim, when: unit.synthetic}

  card:
    when: stage != 'deploy'
    title: Control Deck
    place: right
    card: shown_card
    lines:
      - {text: "{order_title}", tone: heading}
      - "{order_text}"
      - {text: "Pick a character and an action, or press Space to flip.", tone: dim, when: not shown_card}

  placing:
    when: stage == 'deploy'
    title: Red Force
    place: right
    lines:
      - text: "{join([b.name + (' (synth)' if b.synthetic else '') for b in bogeys], ', ')}"

  on_the_table:
    title: On the table
    place: right
    reminders: true
