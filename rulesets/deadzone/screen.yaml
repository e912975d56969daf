screen:
  title: "{scenario.name} · {red.vp}-{blue.vp} VP, {vp_target} to win"
  goal: "{verdict or turn_words}"
  clock:
    left: scenario.rounds + 1 - max(1, round)
    of: scenario.rounds
    text: "{'Round ' + text(round) + '/' + text(scenario.rounds) if round else 'Set-up'}"
  keys: [t, m, f, a, s, F, M, +, w]
  digits: (turn or red).roster
  focus: active or (first(turn.waiting) if begun else none)

data:
  item_tags:
    adrenaline_shot: Adren.
    combat_blades: Blades
    frag_grenade: Frag
    medi_pack: Medi
    shock_baton: Baton
    smoke_grenade: Smoke
    stimulants: Stims
    stun_grenade: Stun

terms:
  turn_words: >-
    '' if not playing else 'End Phase' if not active and not next_to_act.waiting
    else turn.name + ' to act' if not active
    else active.name + ': ' + (plural(actions_left(active), 'action') + ' left'
    if actions_left(active) > 0 else 'done')
  keywords_of:
    params: thing
    is: >-
      [u.name + (' (' + text(base(thing, u.id)) + ')'
      if u.parameter and u.id != 'it_burns' else '')
      for u in keyword_list if u.id in thing.taken] + thing.notes
  pool_words:
    params: team
    is: >-
      join([face.name + ('×' + text(team[face.id]) if team[face.id] > 1 else '')
      for face in team.held], ', ')
  keyword_list: "[u for u in upgrades if u.group in ['Model', 'Weapon']]"
  weapon_words:
    params: weapon
    is: >-
      join(['R' + text(weapon.reach) if weapon.reach > 0 else 'CC',
      'AP' + text(weapon.AP) if weapon.AP else ''] + keywords_of(weapon), ', ')

panels:
  item_map:
    when: stage == 'setup'
    title: Items, by column/row
    grid: {size: 8, units: spots, across: unit.across, down: unit.down, mark: ◆}

  roster:
    when: stage != 'setup'
    each: team
    in: teams
    title: "{team}"
    units: team.roster
    columns: [SP, RA, FI, SV, AR]
    pips: damage
    faded: not unit.in_play or unit.activated
    notes:
      - {text: DEAD, tone: bad, when: unit.dead}
      - {text: CC, tone: note, when: unit.in_play and unit.adversaries}
      - {text: gassed, tone: bad, when: unit.in_play and unit.gassed}
      - {text: "{item_tags[unit.item.id] or unit.item}", tone: good, when: unit.in_play}

  command:
    when: playing
    title: Command Dice
    place: right
    lines:
      - {each: team, in: teams, text: "{team}: {pool_words(team) or 'none'}"}
      - each: n
        in: "[1, 3, 5]"
        text: "{n}: {command_faces[n - 1]}, {n + 1}: {command_faces[n]}"
        tone: note
        when: real_dice and commanding

  on_the_table:
    title: "{active or 'On the table'}"
    place: right
    reminders: true
    lines:
      - each: weapon
        in: "[w for w in active.arms if not w.basic_weapons]"
        text: "{weapon}: {weapon_words(weapon)}"
      - {text: "{join(keywords_of(active), ', ')}", tone: dim, when: active}
      - {text: "{clouds + traps}", tone: dim}
