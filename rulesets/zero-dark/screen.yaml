screen:
  title: >-
    {operation_name if at_base else brief.name + ' · ' + difficulty_names[difficulty]
    + ' · Visibility ' + text(visibility)}
  goal: "{goal_words}"
  clock:
    left: count(control)
    of: 54
    when: not at_base
    text: "{plural(count(control), 'card')}"
  digits: roll_call if at_base else [u for u in on_show if u.side == turn] + on_show
  focus: first([c for c in fit if c.side == turn])
  keys: [r, f, m, c, w, s, i, L]
  facts:
    - {text: "Before play: {trouble}", each: trouble, in: early_trouble, tone: bad}
    - text: "{'Flip owed' if flips_owed == 1 else text(flips_owed) + ' flips owed'}"
      tone: note
      when: flips_owed
    - {text: Next primary action cancelled, tone: good, when: playing and cancelled}
    - text: "No bogey standing: every flip is a complication"
      tone: bad
      when: playing and not standing
    - text: The primary objective is destroyed, so the mission has failed
      tone: bad
      when: playing and not main_objective
    - {text: "{load.carrier} has {load}", each: load, in: loads, tone: good, when: playing}
    - text: Won, but anyone still on the table can be lost
      tone: note
      when: playing and won and not versus
    - text: "{side.name + ': ' if versus else ''}{plural(side.rerolls, 're-roll')}"
      each: side
      in: teams
      when: playing and side.rerolls
    - {text: "Hand {join(cards_for(team))}", when: playing and not versus and cards_for(team)}
    - {text: "{cloud} ×{cloud.markers}", each: cloud, in: clouds, when: playing}
    - {text: "F if {piece} sees a stranger", each: piece, in: primed, tone: note, when: playing}
    - {text: "~ on anyone in the gas", tone: note, when: playing and gas_out('chem')}
    - text: "{goal}: damage {goal.damage} of {goal.toughness}"
      each: goal
      in: objectives
      tone: bad
      when: playing and goal.damage
    - text: "{count(reserves)} in reserve"
      tone: dim
      when: playing and mission == 'fight-out'

terms:
  at_base: stage in ['between', 'campaign'] or (stage == 'over' and plan)
  debriefing: stage in ['debrief', 'over'] and not at_base and not versus
  at_table: stage == 'play' or (stage == 'over' and versus)
  # Fight Out draws the bogeys of both its markers on one grid.
  marker_letter: {params: spot, is: "'r' if spot.corner == 'top' else 'b' if spot.corner else ''"}
  on_show: sort(squad + deployed_devices, 'number')
  roll_call: sort([c for c in every('character') if c.hero or c.parent.status != 'lost'], 'number')
  result_words: >-
    'The campaign is over' if at_base else brief.name + ': ' + (versus_words if versus else verdict)
  goal_words: >-
    base_words if at_base
    else 'Set up' if stage == 'deploy'
    else (versus_words if versus else 'Mission ' + verdict) if verdict
    else (turn.name or 'Nobody') + ' to act' if versus
    else 'Free more, or get out' if won and mission == 'rescue' and markers_out
    else 'Get everyone out' if won or not main_objective
    else 'Leave by ' + main_objective.name if way_out
    else 'Redo ' + main_objective.gate.name if main_objective.gate and not main_objective.gate.done
    else 'Open ' + main_objective.name + ', ' + text(main_objective.progress) + ' of '
    + text(main_objective.stages) if main_objective.purpose == 'exit'
    else 'Reach ' + main_objective.name if not main_objective.carrier
    else 'The next card picks the exit' if exit_due
    else 'Take ' + main_objective.name + ' off the ' + (exit_edge or 'far') + ' edge'
  base_words: >-
    'Campaign over' if stage == 'over' else 'Spend XP' if stage == 'campaign'
    else 'Next: ' + next_leg.name if next_leg else 'All missions won'
  award_words:
    params: reason
    is: >-
      signed(awarded(first(survivors), reason)) + ' each'
      if count(survivors) > 1 and holders_of(reason) == survivors
      and count(unique([awarded(h, reason) for h in survivors])) == 1
      else join([h.name + ' ' + signed(awarded(h, reason)) for h in holders_of(reason)], ', ')

panels:
  deployment:
    when: stage == 'deploy'
    title: Deployment
    grid:
      size: 12
      units: [u for u in bogeys + objectives if u.across]
      across: unit.across
      down: unit.down_by
      mark: "{unit.number or unit.mark}{marker_letter(unit.anchor)}"
      centre: ◎

  roster:
    when: at_table
    each: side
    in: teams
    title: "{side}{' · ' + text(side.score) if versus else ''}"
    units: [u for u in on_show if u.side == side]
    columns: [M, F, A, D, AV]
    pips: [wounded, stressed]
    faded: not unit.can_act or unit.switched_off and unit.device
    notes:
      - {text: DEAD, tone: bad, when: unit.dead}
      - {text: OOA, tone: bad, when: unit.ooa and not unit.dead}
      - {text: carrier, tone: good, when: loads and unit.carrying}
      - {text: captured, tone: bad, when: unit.carrier}
      - {text: "{plural(count(unit.hand), 'card')}", when: versus and unit.hand}
      - {text: "{unit.program}", tone: dim, when: unit.robot}
      - {text: "in {unit.host or 'the net'}", tone: dim, when: unit.ai}
      - text: "{text(unit.watch_radius) + '\" auto' if unit.automatic else 'on command'}"
        when: unit.sentry
      - text: "{'' if unit.device else join([gadget_names[g] for g in unit.switched_off], ', ')} off"
        tone: bad
        when: unit.switched_off
      - &stores
        text: "{store_names[item]}×{left_of(unit, item)}"
        tone: dim
        each: item
        in: unit.stores

  red_force:
    when: at_table
    title: Red Force
    units: bogeys
    columns: [Att, Def, Wnd]
    pips: support
    faded: unit.down
    notes:
      - {text: objective, tone: note, when: unit.priority}
      - {text: "held by {unit.carrier}", tone: good, when: unit.carrier}
      - {text: synth, tone: dim, when: unit.synthetic}

  card:
    when: stage == 'play'
    title: Control Deck
    place: right
    card: shown_card
    lines:
      - {text: "{order_title}", tone: heading}
      - "{order_text}"
      - text: Pick a character and an action, or press Space to flip.
        tone: dim
        when: not order_title

  placing:
    when: stage == 'deploy'
    title: Red Force
    place: right
    lines:
      - text: >-
          {'Around ' + spot.name + ' (' + marker_letter(spot) + '): ' if spot.corner
          else ''}{join([b.name + (' (synth)' if b.synthetic else '')
          for b in bogeys if b.anchor == spot], ', ')}
        each: spot
        in: unique([b.anchor for b in bogeys])
      - {text: "In reserve: {reserves}", tone: dim, when: reserves}

  on_the_table:
    when: stage in ['deploy', 'play']
    title: On the table
    place: right
    reminders: true

  personal_objectives:
    when: playing and any(h.ambition for h in heroes)
    title: Personal objectives
    place: right
    lines:
      - {text: "{hero}: {hero.ambition}", each: hero, in: heroes, when: hero.ambition}

  scores:
    when: versus and stage == 'over'
    each: side
    in: teams
    title: "{side} · {plural(side.score, 'point')}"
    place: right
    lines:
      - {text: "{line}: +{line.points}", each: line, in: side.score_lines, when: line.points}
      - {text: Nothing scored., tone: dim, when: not side.score}

  debrief:
    when: debriefing
    title: Debrief
    units: sort(own_squad, 'number')
    columns: [xp, gained]
    pips: wounded
    faded: unit.lost
    notes:
      - {text: LOST, tone: bad, when: unit.lost}
      - {text: loses a stat point, tone: bad, when: unit.hero and unit.wounded >= 3 and not unit.lost}

  experience:
    when: debriefing
    title: Experience
    place: right
    lines:
      - {text: "{reason}: {award_words(reason)}", each: reason, in: reasons}
      - {text: No XP this time., tone: dim, when: not reasons}

  barracks:
    when: at_base
    title: "{team} · {team_xp} XP"
    units: roll_call
    columns: [M, F, A, D, AV, xp]
    faded: not unit.serving and unit.status != 'reserve'
    notes:
      - {text: "{upper(unit.status)}", tone: bad, when: "unit.status in ['lost', 'casevac']"}
      - {text: "{join(['-1 ' + stat for stat in unit.injuries])}", tone: bad}
      - *stores
      - {text: "{d} used up", tone: dim, each: d, in: unit.children, when: d.used_up}

  missions_so_far:
    when: at_base
    title: Missions
    place: right
    lines:
      - text: "{past}: {past.verdict} on {difficulty_names[past.level]}"
        each: past
        in: history[-6:]
      - {text: "To come: {plan[leg:]}", tone: note, when: next_leg}

  what_next:
    when: at_base and stage != 'over'
    title: What next
    place: right
    lines:
      - {text: "Space  play {next_leg}", when: between_missions and next_leg}
      - {text: Space  end the operation, when: between_missions and not next_leg}
      - {text: Space  next operation, when: stage == 'campaign'}
      - {text: "r  rescue {missing}", when: between_missions and missing and fresh_loss}
      - {text: h  call a replacement, when: vacancies > 0}
      - {text: y  supply drop (5 XP), when: between_missions and drop_allowed}
      - {text: i  buy an upgrade (10 XP), when: stage == 'campaign'}
      - {text: f  fix a stat (5 XP), when: stage == 'campaign' and any(h.injuries for h in available)}
      - {text: "Debt of Honour: -1 XP a mission", tone: bad, when: debt}
      - {text: Sow Confusion is in hand, tone: good, when: sown}
