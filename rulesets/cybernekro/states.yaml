defaults:
  states: {for: model, tone: bad}

states:
  wounded:
    name: Wounds
    about: Each is +1 on damage rolls against the model. A seventh takes it out of action.
    page: 6
    key: w
    max: 6

  Dread:
    about: >-
      Tested away in the Morale Phase, where what is left makes the model flee. In the Action
      Phase, either player may remove one to have the model re-roll a success.
    page: 25
    for: character
    key: z
    max: 0 if self.artificial or self.turned else 6

  AP:
    about: Action Points pay for actions and reactions. Any left at the end of a round are lost.
    page: 6
    for: character
    key: a
    # Speed can always add one more.
    max: max(4, self.ap + 1)
    until: round
    pips: ◆◇
    tone: good
    quiet: true

  Prone:
    about: It can only crawl or get up, and a Serious Injury takes it out. It drops any treasure.
    page: 3
    key: p
    max: 0 if self.monstrous else 1
    badge: prone
    ended: gets up
    modifiers:
      - {roll: strike, role: victim, to: add, add: 2, name: prone}
    after prone: {when: new, run: drop_prizes(unit)}

  burning:
    name: On fire
    about: >-
      Each action needs a Discipline test, and each round ends with a Damage 1 hit. An Interact
      by the model or a neighbour puts it out.
    page: 26
    key: b
    max: 0 if self.artificial else 1
    badge: fire

  out:
    name: Out of action
    about: The model is off the table for the rest of the scenario.
    page: 3
    key: o
    badge: OoA
    eclipses: true
    after out:
      - require: new
      - run: drop_prizes(unit)
      - run: clear_away(unit)

  gone:
    name: Off the board
    about: The model has left by an edge with all that it carried. It is not out of action.
    page: 19
    badge: left
    tone: note
    eclipses: true

  turned:
    name: Turned NPC
    about: Dread has broken it. The flowchart runs it, against everyone, until the game ends.
    page: 25
    for: character
    badge: NPC

  Enthralled:
    about: It broke while an Ancient Horror was on the table, and so sides with the NPCs.
    page: 39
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
