screen:
  title: "{scenario.name}"
  goal:
    verdict: "{verdict}"
    scenario.regroup_limit: "{scenario.goal} · Regroups left: {join(regroups_left, ' and ')}"
    else: "{scenario.goal}"
  digits: turn.models or []
  focus: spotlight
  keys: [m, f, a, c, g, o, x, l, i, r]
  facts:
    # Not under the rosters, whose last lines an open form hides.
    - text: "{side}: Cohesion {side.force_cohesion}, Impetus {side.impetus_pool}"
      each: side in contenders
      tone: note
    - text: '{unit} warps: sight within 6" is obscured, and enemies there snapshot only 6"'
      each: unit in on_field where warper
      tone: note

terms:
  regroups_left: "[scenario.regroup_limit - force.regroups for force in contenders]"
  held_by(force): places where holder == force

data:
  mode_names: {run: Run and Gun, aimed: Aimed Fire, charge: Charge, fight: Fight}

panels:
  roster:
    each: side in teams
    title: "{side}"
    units: all_models where it.side == side
    columns: [speed, target, armor]
    pips: [defense_down, tokens]
    faded: not unit.on_table or not (unit.tokens or unit == active)
    notes:
      - {text: removed, tone: bad, when: unit.removed and not unit.withdrawn}
      - {text: "{count(unit.load)} cargo", tone: good, when: unit.load}
      - {text: lock-on, tone: note, when: unit.markers}
      - {text: "{unit.beside}", tone: dim, when: unit.beside and unit.beside not in unit.load}

  prompt:
    title: "{turn.name + ' to play' if playing else 'On the table'}"
    place: right
    reminders: true
    lines:
      - text: "{active}{': ' + mode_names[active.mode] if active.mode else ' is active'}"
        when: active
        tone: heading
      - text: "{plural(max(0, active.acts_left), 'action')} left. Space ends."
        when: active
        tone: dim
      - {text: "{followers} may activate next.", when: playing and followers, tone: good}
      - {text: Space passes the turn., when: playing and turn_used and not active, tone: dim}
      - text: Pick a model and an action.
        when: playing and not turn_used and turn.ready and not is_app(turn)
        tone: dim
      - text: >-
          No tokens. Space {'regroups' if turn.may_regroup else 'passes'}{', i buys one'
          if turn.impetus_pool else ''}{', or bring on a reserve' if turn.reinforcements else ''}.
        when: out_of_tokens
        tone: note
      - text: >-
          A Regroup costs {turn.regroup_cost} Cohesion{' and breaks the force'
          if turn.regroup_cost >= turn.force_cohesion else ''}.
        when: out_of_tokens and turn.may_regroup and turn.regroup_cost
        tone: bad

  objectives:
    title: Objectives
    place: right
    when: places
    lines:
      - each: side in teams + [none]
        when: held_by(side)
        text: "{side or 'Open'}: {join([place.caption for place in held_by(side)], ', ')}"
