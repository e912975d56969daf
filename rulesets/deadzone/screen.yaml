screen:
  title: "{scenario.name} · {red.vp}-{blue.vp} VP, {vp_target} to win"
  goal: "{verdict or turn_words}"
  clock:
    left: last_round + 1 - max(1, round)
    of: last_round
    text:
      round: Round {round}/{last_round}
      else: Set-up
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
  turn_words:
    text:
      not playing: ""
      not active and not next_to_act.waiting: End Phase
      not active: "{turn} to act"
      actions_left(active) <= 0: "{active}: done"
      else: "{active}: {plural(actions_left(active), 'action')} left"
  keyword_list: upgrades where it.group in ['Model', 'Weapon']
  keyword_words(thing, keyword):
    text:
      keyword.parameter and keyword.id != 'it_burns': "{keyword} ({base(thing, keyword.id)})"
      else: "{keyword}"
  keywords_of(thing):
    is: "[keyword_words(thing, u) for u in keyword_list if u.id in thing.taken] + thing.notes"
  range_words(weapon):
    text:
      weapon.reach > 0: R{weapon.reach}
      else: CC
  weapon_words(weapon): >-
    join([range_words(weapon), 'AP' + text(weapon.AP) if weapon.AP else '']
    + keywords_of(weapon), ', ')
  face_words(face, held):
    text:
      held > 1: "{face}×{held}"
      else: "{face}"
  pool_words(team): join([face_words(face, team[face.id]) for face in team.held], ', ')

panels:
  item_map:
    when: stage == setup
    title: Items, by column/row
    grid: {size: 8, units: spots, across: unit.across, down: unit.down, mark: ◆}

  roster:
    when: stage != setup
    each: team in teams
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
      - {each: team in teams, text: "{team}: {pool_words(team) or 'none'}"}
      - each: n in [1, 3, 5]
        text: "{n}: {command_faces[n - 1]}, {n + 1}: {command_faces[n]}"
        tone: note
        when: real_dice and commanding

  on_the_table:
    title: "{active or 'On the table'}"
    place: right
    reminders: true
    lines:
      - each: weapon in active.arms where not basic_weapons
        text: "{weapon}: {weapon_words(weapon)}"
      - {text: "{join(keywords_of(active), ', ')}", tone: dim, when: active}
      - {text: "{clouds + traps}", tone: dim}
