format: 2

game:
  id: tomorrows-war
  name: Tomorrow's War
  about: Science-fiction platoon combat, where every action invites a reaction.
  publisher: Ambush Alley Games and Osprey
  teams: 2
  mission: encounter
  setup: set_up
  over: stage == over
  result: "{verdict}"
  winner: ahead_on('campaign_points') if operation else winner_side
  fallen: self.unit and (self.wrecked or not self.fit or self.fate in ['broken', 'ineffective'])
  briefing:
    won: Score the most victory points. A lead of 5 is marginal, 10 decisive and 15 total.
    lost: The enemy scores more. A lead of under 5 is indecisive.
    special:
      - text: The game lasts {turn_limit} turns, or until one force is out of the fight.
        when: turn_limit
      - text: "{first_side} has the initiative on turn 1."
        when: scenario.held_for == 1
      - text: "{first_side} has the initiative for the first two turns."
        when: scenario.held_for == 2
      - text: A 1 in a reaction test draws a Fog of War card.
        when: fog_of_war != never
      - text: Regular infantry test against combat stress at the start of each later turn.
        when: combat_stress != 'unused'
      - {text: "It is night, which hinders those with No Night Vision.", when: night}
      - text: Outside powered armour, a casualty dies unless it passes a Quality check.
        when: airless
      - text: Infantry outside powered armour need a Quality check to go Rapid.
        when: weightless
    fetch:
      - A table {layout.size[0]}" across and {layout.size[1]}" deep.
      - A tape measure, and markers for pins, overwatch and hidden units.
      - {text: "About ten each of D6, D8, D10 and D12.", when: real_dice}
      - {text: The Fog of War deck., when: real_cards and fog_of_war != never}
      - {text: "A spare sniper team, in case a card brings one on.", when: fog_of_war != never}
      - {text: Stands of civilians for the mobs., when: civilians}
      - {text: "Five hot spot markers, numbered 1 to 5.", when: reinforced}
      - {text: "Plenty of spare Irregulars, to arrive as reinforcements.", when: reinforced}

# Blue is the first force that a scenario lists, and Red the second.
sides:
  blue: {name: Blue, team: true}
  red: {name: Red, team: true}
  terrain: {name: Terrain}

options:
  Fog of War (p.44):
    about: When a card is drawn. Frequent adds a Quality check at the start of each turn.
    choices: {normal: On a reaction roll of 1, frequent: Frequent, never: Never}
    default: normal
  Combat stress (p.86):
    about: Regular infantry test against rising stress each turn. Choose the starting level.
    choices: {unused: Not used, 0: Level 0, 1: Level 1, 2: Level 2, 3: Level 3}
    default: unused
  Night (p.80): Units with No Night Vision lose a Firepower die and half their optimum range.
  vacuum (p.95):
    name: Vacuum or poison air
    about: Outside powered armour, a casualty dies unless it passes a Quality check.
  odd_gravity (p.96):
    name: Unfamiliar gravity
    about: Infantry outside powered armour need a Quality check to go Rapid.
  Civilians (p.160): Adds the checks for firing past mobs, and for dispersing or inciting them.

  mixed_quality (p.54):
    name: Mixed dice
    about: Figures with dice of their own roll them. Otherwise the whole unit rolls the majority's.
    switch: true
  self_aid_for_all (p.65):
    name: Wiped-out units treat themselves
    about: First aid needs nobody standing, as the designers allow by agreement.
    switch: true
  uncapped_defence (p.138):
    name: No cap on Defence
    about: The book mentions a cap of 10 Defence dice but never sets one. We apply it.
    switch: true
  strict_synchronised_fire (p.157):
    name: Synchronised fire needs 4+
    about: As printed, these dice count from 3, unlike every other roll.
    switch: true

variables:
  stage: {default: play, one_of: [play, debrief, over]}
  verdict: {default: ""}
  turn: {name: Turn, until: battle}
  phase: {name: Phase, default: actions, one_of: [actions, end], until: battle}
  holder: {default: none, until: battle}
  active: {default: none, until: turn}

terms:
  playing: stage == play
  scenario: missions[mission]
  first_side: red if scenario.opens == 'red' else blue
  units: every('unit')
  able_units: units where able
  troops_on_foot: able_units where afoot and not ride
  turn_under_way: any(u.activated for u in units)
  acting_side: holder if phase == actions else holder.enemy
  airless: vacuum or scenario.airless
  weightless: odd_gravity or scenario.airless
  waiting: acting_side.force where yet_to_act and not (react_only or regrouping)
  app_plays: any(is_app(s) for s in teams)
  die_step(sides, steps): clamp(sides + 2 * steps, 6, 12)
  tech_die(tech_level): 4 + 2 * tech_level
  tech_lead(ours, theirs): max(0, ours - theirs)
  figures_word(amount): "'figure' if amount == 1 else 'figures'"

outcomes:
  destroyed: {for: unit, when: unit.wrecked and not was.wrecked, text: destroyed}
  wiped_out: {for: unit, when: was.fit and not unit.fit, text: wiped out}
  gone: {for: unit, when: unit.gone and not was.gone, text: "{unit.fate}"}
  bailed: {for: vehicle, when: unit.bailed and not was.bailed, text: bails out}
  damaged: {for: vehicle, when: unit.damage_taken > was.damage_taken, text: damaged}
  casualties: {for: unit, when: unit.fit < was.fit, text: "{was.fit - unit.fit} down"}
  treated: {for: unit, when: unit.casualties < was.casualties, text: "{unit.fit - was.fit} back up"}
  pulled_back: {for: unit, when: unit.pulled_back and not was.pulled_back, text: pulls back}
  shaken: {for: unit, when: unit.shaken > was.shaken, text: shaken}
  pinned: {for: unit, when: unit.pinned and not was.pinned, text: pinned}
  suppressed: {for: unit, when: unit.suppressed and not was.suppressed, text: suppressed}
  jinking: {for: vehicle, when: unit.jinking and not was.jinking, text: jinks}
