screen:
  title: "{scenario.name}"
  goal: "{verdict or scenario.goal}"
  digits: turn.models or []
  focus: spotlight
  facts:
    - text: "{side}: {plural(scenario.regroup_limit - side.regroups, 'Regroup')} left"
      each: side
      in: teams
      when: playing and scenario.regroup_limit
      tone: dim

data:
  faction_names: {guardcorps: GuardCorps, pact: Pact}
  mode_names: {"": active, run: Run and Gun, aimed: Aimed Fire, charge: Charge, fight: Fight}

panels:
  roster:
    each: side
    in: teams
    title: >-
      {'▶ ' if playing and side == turn else ''}{side}
      · Coh {side.force_cohesion}/{side.full_cohesion} · Imp {side.impetus_pool}
    units: [m for m in every('model', true) if m.side == side]
    columns: [speed, target, armor, melee]
    pips: [defense_down, tokens]
    faded: not unit.on_table or not (unit.tokens or unit == active)
    notes:
      - {text: active, tone: heading, when: unit == active}
      - {text: removed, tone: bad, when: unit.removed and not unit.withdrawn}
      - {text: "has {unit.load}", tone: good, when: unit.load}
      - {text: lock-on, tone: note, when: unit.markers}
      - {text: "at {unit.beside}", tone: dim, when: unit.beside and unit.beside not in unit.load}

  objectives:
    title: Objectives
    place: right
    when: every('objective') or placed_structures
    lines:
      - each: place
        in: every('objective') + [s for s in placed_structures if not s.site]
        text: >-
          {place}{' [' + place.installation.name + ']' if place.objective and place.installation else ''}:
          {place.carrier or place.holder or '-'}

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
