# `until: battle` ends with the last action. `until: mission` lasts through the debrief too.

defaults:
  states: {for: character, until: battle}

states:
  Wounded:
    label: Wounds
    about: >-
      At 2, stats drop by one and urgent moves end. At 3 they drop by two, and the character is
      out of action and cannot move. At 4 it can do nothing, and 5 is dead.
    page: 22
    key: w
    max: 5
    until: []
    tone: bad
    modifiers:
      - {stats: [M, F, A, D], add: -1, when: level == 2}
      - {stats: [M, F, A, D], add: -2, when: level >= 3}
    before wounded:
      when: old == 5 and playing
      set: {new: old}
    after wounded:
      when: new > old and playing
      steps:
        - {run: drop_out(unit), when: old < 3 <= new}
        - {run: die(unit), when: new == 5}
        - {run: fall(unit), when: unit.climbing and not corrected, page: 16}

  Stressed:
    label: Stress
    about: The character can only Recover, or fight if engaged. Synthetics are immune.
    page: 22
    key: s
    max: 0 if self.fearless else 4
    tone: bad

  Stunned:
    about: >-
      A character is at -1 to its stats, cannot move urgently, and sees targets as one level more
      obscured. A bogey loses its tokens and its primary action, and sheds a level each card.
    page: 22
    for: figure
    key: z
    max: 4
    tone: bad
    modifiers:
      - {stats: [M, F, A, D], add: -1, when: self.character}
    after stunned:
      when: new > old and unit.bogey
      set: {unit.support: 0}

  support:
    name: Support token
    label: Tokens
    ended: no token left
    about: >-
      A character may spend its token for one more die, or to cancel a hit from shooting. A
      bogey's tokens soak hits, and all become dice when it attacks.
    page: 30
    for: figure
    key: t
    max: self.rank
    pips: ◆◇
    badge: ◆ token
    tone: good
    modifiers:
      - {roll: stat_test, add: level, when: self.bogey}
      - {roll: stat_test, add: 1, when: self.character and token}

  Targeted:
    about: The next shot at this figure has one more die, and a character takes one more hit.
    page: 22
    for: [figure, device]
    key: x
    tone: bad
    modifiers:
      - {roll: [shot, lob], role: victim, add: 1}

  Prone:
    about: One level more obscured, up to 2. The only move is a cautious one.
    page: 21
    key: p
    after prone:
      when: not new
      set: {unit.dug_in: 0}

  Dug in:
    about: A prone character is one level more obscured, up to 3, until it moves.
    page: 20
    key: G

  Obscured:
    about: >-
      Cover from terrain: 1 if under half of the figure is hidden, 2 if more. It adds to the
      target number of a shot, and gives a character as many extra armour dice.
    page: 21
    for: figure
    key: b
    max: 2
    badge: cover {level}

  hidden:
    name: Entirely obscured
    about: No enemy can see this figure, until it moves.
    page: 20
    for: figure
    key: H
    badge: hidden

  Engaged:
    about: In contact with an enemy that can fight. The figure's next action is CQB.
    page: 20
    for: figure
    key: n
    tone: bad

  Overwatch:
    ended: off overwatch
    about: May interrupt with one bonus action. It ends on acting or on any change of state.
    page: 21
    key: O
    tone: good

  Climbing:
    about: Part way up something. It cannot go prone, and falls if wounded.
    page: 16
    key: J

  exited:
    name: Off the table
    ended: back on the table
    about: The character has left by an exit, and is safe.
    page: 65
    until: mission
    badge: got out
    tone: good
    quiet: true

  Alert:
    about: The bogey sees all round, not only to its front.
    page: 55
    for: bogey
    key: a
    until: []
    quiet: true
    modifiers:
      - {stats: field_of_view, set: 360}

  hurt:
    name: Wounds this action
    about: A bogey's wounds add up within one action and its bonus actions, then are forgotten.
    page: 57
    for: bogey
    key: w
    max: self.Wnd + 1
    until: [action, deed]
    badge: "{plural(level, 'wound')} for now"
    tone: bad
    quiet: true
    after hurt:
      # When you roll for the team, a wound that you enter is a hit, which a token soaks.
      - if: corrected and new > old and not guided
        then:
          - let: {soaked: "min(new - old, unit.support)"}
          - change: {unit.support: -soaked, unit.hurt: -soaked}
      - cases:
          - {when: unit.hurt > unit.Wnd, run: die(unit)}
          - {when: corrected and new < old, set: {unit.down: 0}}
          - {when: unit.hurt == unit.Wnd, set: {unit.down: 1}}

  Down:
    about: The bogey lies where it is and counts for nothing, until a heart revives it.
    page: 20
    for: bogey
    key: D
    until: []
    tone: good
    eclipses: true

rules:
  change_of_state:
    name: Changing state
    about: Overwatch and interference both end when any other state comes, goes or changes level.
    page: 20
    triggers:
      - after:
          [wounded, stressed, stunned, targeted, prone, dug_in, engaged, dominated, possessed,
           shut_down]
        set: {unit.overwatch: 0, unit.interference: 0}

procedures:
  drop_out(unit):
    - {say: "{unit} is out of action.", tone: bad, when: not unit.dead}

  die(unit):
    name: Dead
    about: A dead bogey comes off the table. A dead character lies where it fell.
    page: 20
    hook: true
    steps:
      - run: disengage(unit)
      - say: "{unit} is dead."
        tone: bad
      - set: {unit.killer: unit.struck_by or turn or team}
      - change: {unit.struck_by.kills: 1}
      - if: unit.bogey
        then:
          - set: {unit.slain_for: unit.killer.camp, unit.carrier: none}
          - remove: unit
          - {expire: reminders, of: unit}
          - remind: Take {unit} off the table
        else:
          - each: load in unit.carrying
            steps:
              - set: {load.carrier: none}
              - {put: load, at: unit}
              - remind: Put {load} where {unit} fell
