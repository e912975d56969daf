screen:
  title: "{scenario.name}"
  goal: "{prompt}"
  clock:
    left: max(0, (round_limit or round) - round + 1)
    of: round_limit or 1
    text:
      not round: Set-up
      round_limit: Round {round} of {round_limit}
      else: Round {round}
  digits: ((turn if active.ap else first(granted).side or up_next).crew or []) + models
  focus: spotlight
  keys: [m, s, f, r, c, i, t, g]
  facts:
    - {text: "{turn.rival} passed", tone: dim, when: phase == action and turn.rival.has_passed}
    - {text: "{hazard_words[hazard]}", tone: note, when: hazard != clear}
    - text: "r: {watchers if count(watchers) == 1 else 'an enemy'} may react"
      tone: good
      when: playing and watchers and not is_app(active)
    - {text: NPCs always react, tone: bad, when: playing and (watchers where is_npc)}
    - {text: "Ace: the next test passes", tone: card, when: ace_played}
    - {text: "{plural(count(face_down), 'card')} face down", tone: card, when: face_down}

terms:
  objective: {hook: true, is: scenario.goal}
  prompt:
    text:
      phase == morale: Morale Phase
      phase == between: Space starts round {round + 1}
      not playing: ""
      granted where is_app(commander): "{granted} may act; Space goes on"
      granted: "{granted} may act; Space declines"
      phase == 'npcs': NPCs act; Space goes on
      is_app(active) and active.ap: "{active} is active; Space goes on"
      active: "{active} is active; Space ends it"
      is_app(turn): "{turn} to act; Space goes on"
      else: "{turn} to act; Space passes"

derived:
  ranged_name:
    text:
      self.range: '{self} {self.range}"'
      else: "{self}"
  arsenal: "[arm.ranged_name for arm in self.weapons if not arm.fists] + self.spells"

panels:
  rosters:
    # A small screen folds seven rows into two columns, which leaves no room for six pips.
    profiles: |
      id         | when                      | pips
      crews      | count(side.children) < 7  | [ap, wounded]
      full_crews | count(side.children) >= 7 | ap
    each: side in teams
    title: "{side}"
    units: side.children
    columns: armour
    faded: not unit.on_table or (phase == action and (side.has_passed or not unit.ap))
    notes:
      - {text: melee, when: unit.on_table and unit.engaged}
      - {text: 2 AP at most, tone: bad, when: phase == start and unit.sapped}
      - {text: "{unit.prizes}", tone: good, when: unit.prizes}
      - each: gun in unit.weapons where not ready
        when: unit.on_table
        text: "{gun.trouble}"
        tone: bad

  npc_roster:
    when: npcs where npc
    title: NPCs
    place: right
    units: npcs where npc
    columns: armour
    pips: wounded
    notes:
      - {text: melee, when: unit.engaged}

  profile:
    each: who in spotlight
    when: phase == action and not npcs
    title: "{who} has"
    place: right
    lines:
      - "{join(who.arsenal, ', ') or 'Only fists'}"

  objectives:
    title: Objective
    place: right
    lines:
      - {text: "{objective}", tone: dim, when: objective and not npcs}
      - text: "Fate cards: {count(red.hand)} and {count(black.hand)}"
      - each: side in teams where terminals
        text: "{side}: {join(side.terminals, ', ')}"
      - {text: "{plural(count(sites), 'site')} to explore", when: sites}
      - {text: "{plural(count(corpses), 'corpse')}", when: corpses}
      - {text: "{defender} holds {hostage}", when: hostage.captive}
      - {text: "{hostage} is free", tone: good, when: hostage and not hostage.captive}
      - {text: "{defender}: ritual {ritual}/6", when: mission == 'stop-the-ritual' and defender}
      - {text: "On the ground: {on_the_ground}", when: on_the_ground}
      - each: cloud in every('cloud')
        text: "{cloud} to round {cloud.last_round}"

  on_the_table:
    title: On the table
    place: right
    reminders: true
