screen:
  title:
    at_base: "{operation_name}"
    else: "{brief.name} · {difficulty_names[difficulty]} · Visibility {visibility}"
  goal:
    stage == deploy: Set up
    stage == campaign: Spend XP
    between_missions and next_leg: "Next: {next_leg}"
    between_missions: All missions won
    at_base: Campaign over
    versus and verdict: "{versus_words}"
    verdict: Mission {verdict}
    versus: "{turn or 'Nobody'} to act"
    won or not main_objective: "{last_task}"
    else: "{task}"
  clock:
    when: not at_base
    left: count(control)
    of: 54
    text: "{plural(count(control), 'card')}"
  digits: roll_call if at_base else (on_show where it.side == turn) + on_show
  focus: first((fit where it == active and it.side == turn) or (fit where it.side == turn))
  keys: [r, f, m, c, w, s, i, L]
  facts:
    - {text: "Before play: {trouble}", each: trouble in early_trouble, tone: bad}
    - {text: Flip owed, when: flips_owed == 1 and not acting, tone: note}
    - {text: "{flips_owed} flips owed", when: flips_owed > 1, tone: note}
    - {text: Next primary action cancelled, when: playing and cancelled, tone: good}
    - text: "No bogey standing: every flip is a complication"
      when: playing and not standing
      tone: bad
    - text: >-
        The primary objective is {'gone' if brief.generated else 'destroyed'}, so the mission has
        failed
      when: playing and not main_objective
      tone: bad
    - {text: "{load.carrier} has {load}", each: load in loads, when: playing, tone: good}
    - text: Won, but anyone still on the table can be lost
      when: playing and won and not versus
      tone: note
    - text: "{side.name + ': ' if versus else ''}{plural(side.rerolls, 're-roll')}"
      each: side in teams
      when: playing and side.rerolls
    - {text: "Hand {join(cards_for(team))}", when: playing and not versus and cards_for(team)}
    - {text: "{cloud} ×{cloud.markers}", each: cloud in clouds, when: playing}
    - text: F if {piece} sees a stranger
      each: piece in primed
      when: playing and not map_rules
      tone: note
    - {text: "~ on anyone in the gas", when: playing and not mapped and gas_out('chem'), tone: note}
    - text: "{goal}: damage {goal.damage} of {goal.toughness}"
      each: goal in objectives
      when: playing and goal.damage
      tone: bad
    - {text: "{mission_note}", when: playing and mission_note, tone: dim}
    - {text: "{twist_note}", when: playing and twist_note, tone: dim}

terms:
  at_base: resting or (stage == over and plan)
  at_table: playing or (stage == over and versus)
  debriefing: stage in [debrief, over] and not at_base and not versus
  on_show: sort(squad + deployed_devices, 'number')
  roll_call: sort(every('character') where hero or parent.status != 'lost', 'number')
  mission_note: {hook: true, is: none}
  # For a mission that draws the grids of several markers as one.
  marker_letter(spot): none
  result_words:
    text:
      at_base: The campaign is over
      else: "{brief.name}: {versus_words if versus else verdict}"
  award_words(reason):
    cases:
      - when:
          all:
            - count(survivors) > 1 and holders_of(reason) == survivors
            - count(unique([awarded(h, reason) for h in survivors])) == 1
        text: "{signed(awarded(first(survivors), reason))} each"
      - is: join([h.name + ' ' + signed(awarded(h, reason)) for h in holders_of(reason)], ', ')
  grid_centres: unique([b.anchor for b in bogeys])
  centre_words: "'each marker' if count(grid_centres) > 1 else spot_words(first(grid_centres))"
  deployed_around(spot): join([with_synth(b) for b in bogeys if b.anchor == spot], ', ')

panels:
  deployment:
    when: stage == deploy
    title: Deployment
    grid:
      size: 12
      # The ground stands for the grid's centre, which is drawn once.
      units: (bogeys + objectives where across) + [field]
      across: 6 if unit == field else unit.across
      down: 6 if unit == field else unit.down_by
      mark:
        unit == field: ◎
        else: "{unit.number or unit.mark}{marker_letter(unit.anchor) or ''}"

  roster:
    when: at_table
    each: side in teams
    title: "{side}{' · ' + text(side.score) if versus else ''}"
    units: on_show where it.side == side
    columns: [M, F, A, D, AV]
    pips: [wounded, stressed]
    faded: not unit.can_act or (unit.device and unit.switched_off)
    notes:
      - {text: DEAD, when: unit.dead, tone: bad}
      - {text: OOA, when: unit.ooa and not unit.dead, tone: bad}
      - {text: carrier, when: unit.carrying, tone: good}
      - {text: captured, when: unit.carrier, tone: bad}
      - {text: "{plural(count(unit.hand), 'card')}", when: versus and unit.hand}
      - {text: "{unit.program}", when: unit.robot, tone: dim}
      - {text: "in {unit.host or 'the net'}", when: unit.ai, tone: dim}
      - {text: '{unit.watch_radius}" auto', when: unit.sentry and unit.automatic}
      - {text: on command, when: unit.sentry and not unit.automatic}
      - {text: "off", when: unit.device and unit.switched_off, tone: bad}
      - text: "{join([gadget_names[g] for g in unit.switched_off], ', ')} off"
        when: unit.character and unit.switched_off
        tone: bad
      - &stores
        text: "{supplies[item]}×{left_of(unit, item)}"
        each: item in unit.stores
        tone: dim

  red_force:
    when: at_table
    title: Red Force
    units: bogeys
    columns: [Att, Def, Wnd]
    pips: support
    faded: unit.down
    notes:
      - {text: objective, when: unit.priority, tone: note}
      - {text: "held by {unit.carrier}", when: unit.carrier, tone: good}
      - {text: synth, when: unit.synthetic, tone: dim}

  card:
    when: playing
    title: Control Deck
    place: right
    card: shown_card
    lines:
      - {text: "{order_title}", tone: heading}
      - "{order_text}"
      - text: Pick a character and an action, or press Space to flip.
        when: not order_title
        tone: dim

  placing:
    when: stage == deploy
    title: Red Force
    place: right
    lines:
      - each: spot in grid_centres
        text:
          marker_letter(spot): "Around {spot} ({marker_letter(spot)}): {deployed_around(spot)}"
          else: "{deployed_around(spot)}"
      - {text: "In reserve: {reserves}", when: reserves, tone: dim}
      - {text: "◎ {centre_words}, between 6/6 and 7/7", when: bogeys, tone: dim}

  on_the_table:
    when: stage in [deploy, play]
    title: On the table
    place: right
    reminders: true

  personal_objectives:
    when: playing and (heroes where ambition)
    title: Personal objectives
    place: right
    lines:
      - {text: "{hero}: {hero.ambition}", each: hero in heroes where ambition}

  scores:
    when: versus and stage == over
    each: side in teams
    title: "{side} · {plural(side.score, 'point')}"
    place: right
    lines:
      - {text: "{line}: +{line.value}", each: line in scoring(side), when: line.value}
      - {text: Nothing scored., when: not side.score, tone: dim}

  debrief:
    when: debriefing
    title: Debrief
    units: sort(own_squad, 'number')
    columns: [xp, gained]
    pips: wounded
    faded: unit.lost
    notes:
      - {text: LOST, when: unit.lost, tone: bad}
      - text: loses a stat point
        when: unit.hero and unit.ooa and not unit.lost
        tone: bad

  experience:
    when: debriefing
    title: Experience
    place: right
    lines:
      - {text: "{reason}: {award_words(reason)}", each: reason in reasons}
      - {text: No XP this time., when: not reasons, tone: dim}

  barracks:
    when: at_base
    title: "{team} · {team_xp} XP"
    units: (roll_call where status != 'lost') + (roll_call where status == 'lost')[-4:]
    columns: [M, F, A, D, AV, xp]
    faded: not unit.serving and unit.status != reserve
    notes:
      - {text: "{upper(unit.status)}", when: "unit.status in [lost, casevac]", tone: bad}
      - {text: "{join(['-1 ' + stat for stat in unit.injuries])}", tone: bad}
      - *stores
      - {text: "{piece} used up", each: piece in unit.children where used_up, tone: dim}

  missions_so_far:
    when: at_base
    title: Missions
    place: right
    lines:
      - text: "{past}: {past.verdict} on {difficulty_names[past.level]}"
        each: past in history[-6:]
      - {text: "To come: {plan[leg:]}", when: next_leg and not next_leg.open, tone: note}
      - {text: "{next_leg} of {count(plan)}, against {adversary}", when: next_leg.open, tone: note}
      - {text: "{job_words(job)}", each: job in jobs_on_offer, when: next_leg.open}
      - {text: "At large: {nemesis.name}", when: nemesis, tone: bad}

  what_next:
    when: resting
    title: What next
    place: right
    lines:
      - text: Space  {'pick' if next_leg.open else 'play'} {next_leg}
        when: between_missions and next_leg
      - {text: Space  end the operation, when: between_missions and not next_leg}
      - {text: Space  next operation, when: stage == campaign}
      - {text: "r  rescue {missing}", when: between_missions and missing and fresh_loss}
      - {text: h  call a replacement, when: vacancies > 0}
      - {text: y  supply drop (5 XP), when: between_missions and drop_allowed}
      - {text: i  buy an upgrade (10 XP), when: stage == campaign}
      - {text: f  fix a stat (5 XP), when: stage == campaign and (available where injuries)}
      - {text: "Debt of Honour: -1 XP a mission", when: debt, tone: bad}
      - {text: Sow Confusion is in hand, when: sown, tone: good}
