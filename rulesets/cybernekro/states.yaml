defaults:
  states: {for: model, tone: bad}

states:
  wounded (p.6):
    name: Wounds
    about: Each is +1 on damage rolls against the model. A seventh takes it out of action.
    key: w
    max: 6

  Dread (p.25):
    about: >-
      Tested away in the Morale Phase, where what is left makes the model flee. In the Action
      Phase, either player may remove one to have the model re-roll a success.
    for: character
    key: z
    max: 0 if self.artificial or self.turned else 6

  AP (p.6):
    about: Action Points pay for actions and reactions. Any left at the end of a round are lost.
    for: character
    key: a
    # Speed can always add one more.
    max: max(4, self.ap + 1)
    until: round
    pips: ◆◇
    tone: good
    quiet: true

  Prone (p.3):
    about: It can only crawl or get up, and a Serious Injury takes it out. It drops any treasure.
    key: p
    max: 0 if self.monstrous else 1
    badge: prone
    ended: gets up
    modifiers:
      - {roll: strike, role: victim, to: add, add: 2, name: prone}
    after prone: {when: new, run: drop_prizes(unit)}

  burning (p.26):
    name: On fire
    about: >-
      Each action needs a Discipline test, and each round ends with a Damage 1 hit. An Interact
      by the model or a neighbour puts it out.
    key: b
    max: 0 if self.artificial else 1
    badge: fire

  out (p.3):
    name: Out of action
    about: The model is off the table for the rest of the scenario.
    key: o
    badge: OoA
    eclipses: true
    after out:
      - require: new
      - run: drop_prizes(unit)
      - run: clear_away(unit)

  gone (p.19):
    name: Off the board
    about: The model has left by an edge with all that it carried. It is not out of action.
    badge: left
    tone: note
    eclipses: true

  turned (p.25):
    name: Turned NPC
    about: Dread has broken it. The flowchart runs it, against everyone, until the game ends.
    for: character
    badge: NPC

  Enthralled (p.39):
    about: It broke while an Ancient Horror was on the table, and so sides with the NPCs.
    for: character
    badge: ""

procedures:
  drop_prizes(unit):
    - each: prize in unit.prizes
      steps:
        - set: {prize.parent: field}
        - {put: prize, at: unit}
        - remind: "{unit} drops the {prize}"

  clear_away(unit):
    - set: {unit.ap: 0, unit.reacting: 0, unit.compelled: 0}
    - remind: Take {unit} off the table
