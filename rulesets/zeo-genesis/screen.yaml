screen:
  title: "{scenario.name}"
  goal: "{verdict or scenario.goal}"
  digits: turn.models or []
  focus: spotlight
  keys: [m, f, a, c, g, o, x, l, i, r]
  facts:
    - text: '{unit} warps: sight within 6" is obscured, and enemies there snapshot only 6"'
      each: unit
      in: on_field
      when: unit.warper
      tone: note

data:
  faction_names: {guardcorps: GuardCorps, pact: Pact}
  mode_names: {"": active, run: Run and Gun, aimed: Aimed Fire, charge: Charge, fight: Fight}

panels:
  roster:
    each: side
    in: teams
    title: "{side}"
    units: [m for m in every('model', true) if m.side == side]
    columns: [speed, target, armor, melee]
    pips: [defense_down, tokens]
    faded: not unit.on_table or not (unit.tokens or unit == active)
    notes:
      - {text: removed, tone: bad, when: unit.removed and not unit.withdrawn}
      - {text: "has {unit.load}", tone: good, when: unit.load}
      - {text: lock-on, tone: note, when: unit.markers}
      - {text: "at {unit.beside}", tone: dim, when: unit.beside and unit.beside not in unit.load}
    lines:
      - text: >-
          Cohesion {side.force_cohesion}/{side.full_cohesion} · Impetus {side.impetus_pool}
          {'· ' + plural(scenario.regroup_limit - side.regroups, 'Regroup')
          if scenario.regroup_limit else ''}
        tone: note

  prompt:
    title: "{turn.name + ' to play' if playing else 'On the table'}"
    place: right
    reminders: true
    lines:
      - text: "{active}: {mode_names[active.mode]}. Space ends."
        when: active
        tone: heading
      - {text: "{followers} may activate next.", when: playing and followers, tone: good}
      - {text: Space passes the turn., when: playing and turn_used and not active, tone: dim}
      - text: Pick a model and an action.
        when: playing and not turn_used and turn.ready
        tone: dim
      - text: >-
          No tokens. Space {'regroups' if turn.may_regroup else 'passes'}{', i buys one'
          if turn.impetus_pool else ''}{', or bring on a reserve' if turn.reinforcements else ''}.
        when: playing and not turn_used and not turn.ready
        tone: note

  objectives:
    title: Objectives
    place: right
    when: places
    lines:
      - each: side
        in: teams + [none]
        when: any(p.holder == side for p in places)
        text: "{side or 'Open'}: {join([p.caption for p in places if p.holder == side], ', ')}"
