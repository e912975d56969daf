screen:
  title:
    operation: Battle {operation}/{campaign_length}
    else: "{scenario.name}"
  goal:
    verdict: "{verdict}"
    not turn: Deployment
    phase == actions: "{acting_side} has the initiative"
    else: "{acting_side} acts in the end phase"
  clock:
    left: max(0, last_turn - turn + (1 if playing else 0))
    of: last_turn
    text:
      turn_limit: Turn {turn}/{turn_limit}
      operation: Turn {turn}/5-8
      else: Turn {turn}
  digits: acting_side.force or blue.force
  focus: active
  keys: [m, f, a, o, t, s, J, v, g, n, w, L]
  facts:
    - {text: "Storm: no aircraft, optimum range 6\"", tone: note, when: weather == storm}
    - {text: "Mist: no Rapid moves, no fire past 18\"", tone: note, when: weather == mist}
    - {text: "Solar flares: test to use a Grid", tone: note, when: flares}
    - text: "Smoke from {cloud.source} blocks sight until turn {cloud.ends} ends"
      each: cloud in smoke_clouds where it.ends >= turn
      tone: note
    - text: "Hot spots {join(open_spots) or 'all cleared'}"
      when: reinforced and playing
    - {text: "{s}: {join(s.troubles, ', ')}", each: s in teams, tone: bad, when: s.troubles}
    - text: "{s}: {s.momentum} momentum"
      each: s in teams
      when: playing and s.momentum and not turn_under_way
    - text: "Last turn: claim any objectives (v) before it ends"
      tone: note
      when: playing and turn == turn_limit and open_to_claims
    - {text: Space begins the next battle, tone: note, when: stage == debrief}

terms:
  last_turn: turn_limit or max(8, turn)
  nursing(who, wound):
    when: stage != debrief and not who.gone
    is: count(who.present where condition == wound and not down)

derived:
  troubles: "[trouble.name for trouble in self.possible_troubles if trouble.value]"
  possible_troubles:
    labelled:
      Grid down: self.grid_down
      gas: self.gassed
      General Confusion: self.confused
      halted: {is: 1, when: self.halted}
      low ammo: self.short

panels:
  roster:
    each: force_side in teams
    title: "{force_side.points} VP · {force_side}"
    units: force_side.force
    columns: [TQ, Morale, strength]
    faded: not unit.able
    notes:
      - {text: "in {unit.ride}", tone: dim, when: unit.ride and not unit.gone}
      - text: "{nursing(unit, 'serious')} serious"
        tone: bad
        when: nursing(unit, 'serious')
      - {text: "{nursing(unit, 'light')} light", tone: note, when: "nursing(unit, 'light')"}
      - {text: "+{unit.supporters} unarmed", when: unit.supporters and not unit.gone}
      - {text: "with {unit.mentor}", tone: dim, when: unit.mentor.able}
      - {text: gun out, tone: bad, when: unit.armoured and unit.main_gun.knocked_out}
      - {text: "{unit.task}", when: unit.busy}
      - {text: tired, tone: note, when: operation and unit.fatigued}
      - text: "{count(unit.children where pool)} recovering"
        tone: dim
        when: stage == debrief and any(f.pool for f in unit.children)
      - text: "{[u.name for u in upgrades if u.id in advances and unit[u.id]]}"
        tone: good
        when: stage == debrief and any(unit[skill] for skill in advances)

  on_the_table:
    title: On the table
    when: playing
    place: right
    reminders: true

  cards_and_support:
    when: playing and (last_card or blue.hand or red.hand or every('asset'))
    title: Cards and support
    place: right
    lines:
      - text: "{last_card}: {last_card.text}"
        tone: card
        when: last_card and not any(last_card in s.hand for s in teams)
      - text: "{s} holds {plural(count(s.hand), 'card') if is_app(s) else s.hand}"
        each: s in teams
        when: s.hand
      - text:
          a.inbound_for: "{a} for {a.side}, inbound"
          a.requested: "{a} for {a.side}, called"
          else: "{a} for {a.side}"
        each: a in every('asset')
        when: not a.withdrawn

  final_score:
    when: not playing
    each: force_side in teams
    title: "{force_side}"
    place: right
    lines:
      - text: "{force_side.campaign_points} in the campaign"
        tone: note
        when: operation
      - text: "{'Won' if line.wins else worth(force_side, line)} {line.name}"
        each: line in force_side.lines_scored
      - text: "{signed(force_side.extra_points)} Cards and corrections"
        when: force_side.extra_points
