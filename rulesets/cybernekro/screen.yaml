screen:
  title: "{missions[mission].name}"
  goal: "{prompt}"
  clock:
    left: max(0, (missions[mission].rounds or round) - round + 1)
    of: missions[mission].rounds or 1
    text: >-
      {'Round ' + text(round) + (' of 6' if missions[mission].rounds else '') if round
      else 'Set-up'}
  digits: crew(first(granted).side or up_next if not active.ap else turn) + models
  focus: spotlight
  keys: [m, s, f, r, c, i, t, g]
  facts:
    - {text: "{rival(turn)} passed", tone: dim, when: phase == 'action' and rival(turn).has_passed}
    - {text: "{hazard_words[hazard]}", tone: note, when: hazard != 'clear'}
    - text: "r: {watchers if count(watchers) == 1 else 'an enemy'} may react"
      tone: good
      when: playing and watchers
    - {text: NPCs always react, tone: bad, when: playing and any(w.is_npc for w in watchers)}
    - {text: "Ace: the next test passes", tone: card, when: ace_played}
    - {text: "{plural(count(face_down), 'card')} face down", tone: card, when: face_down}

terms:
  ranged_name:
    params: weapon
    is: weapon.name + (' ' + text(weapon.range) + '"' if weapon.range else '')
  prompt: >-
    '' if phase in ['setup', 'start', 'over']
    else 'Morale Phase' if phase == 'morale'
    else 'Space starts round ' + text(round + 1) if phase == 'between'
    else text(granted) + ' may act; Space declines' if granted
    else 'NPCs act; Space goes on' if phase == 'npcs'
    else text(active) + ' is active; Space ends it' if active
    else text(turn) + ' to act; Space passes'

panels:
  crews:
    each: side
    in: teams
    when: count(side.children) < 7
    title: "{side}"
    units: side.children
    columns: armour
    pips: [ap, wounded]
    faded: &spent not unit.on_table or (phase == 'action' and (side.has_passed or not unit.ap))
    notes: &notes
      - {text: melee, when: unit.on_table and unit.engaged}
      - {text: 2 AP at most, tone: bad, when: phase == 'start' and unit.sapped}
      - {text: "{unit.prizes}", tone: good, when: unit.prizes}
      - text: "{'jammed' if gun.jammed else 'no ammo' if gun.empty else 'unloaded'}"
        tone: bad
        each: gun
        in: unit.children
        when: unit.on_table and not gun.ready

  # A small screen folds seven rows into two columns, which leaves no room for six pips.
  full_crews:
    each: side
    in: teams
    when: count(side.children) >= 7
    title: "{side}"
    units: side.children
    columns: armour
    pips: ap
    faded: *spent
    notes: *notes

  npc_roster:
    when: any(n.npc for n in npcs)
    title: NPCs
    place: right
    units: [n for n in npcs if n.npc]
    columns: armour
    pips: wounded
    notes:
      - {text: melee, when: unit.engaged}

  profile:
    each: who
    in: spotlight
    when: phase == 'action' and not npcs
    title: "{who} has"
    place: right
    lines:
      - "{join([ranged_name(w) for w in who.children if w.weapon and not w.fists] + known(who), ', ')
        or 'Only fists'}"

  objectives:
    title: Objective
    place: right
    lines:
      - {text: "{missions[mission].goal}", tone: dim, when: not npcs}
      - text: "Fate cards: {count(red.hand)} and {count(black.hand)}"
      - text: "{side}: {join([t.name for t in held_by(side)], ', ')}"
        each: side
        in: teams
        when: held_by(side)
      - {text: "{plural(count(every('site')), 'site')} to explore", when: "every('site')"}
      - {text: "{plural(count(every('corpse')), 'corpse')}", when: "every('corpse')"}
      - {text: "{defender} holds {hostage}", when: hostage.captive}
      - {text: "{hostage} is free", tone: good, when: hostage and not hostage.captive}
      - {text: "{defender}: ritual {ritual}/6", when: mission == 'stop-the-ritual' and defender}
      - text: "On the ground: {[i for i in field.children if i.item]}"
        when: any(i.item for i in field.children)
      - {text: "{cloud} to round {cloud.last_round}", each: cloud, in: "every('cloud')"}

  on_the_table:
    title: On the table
    place: right
    reminders: true
