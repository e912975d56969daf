# `until: battle` ends with the last action. `until: mission` lasts through the debrief too.

defaults:
  states: {for: character, until: battle}

states:
  Wounded (p.22):
    label: Wounds
    about: >-
      At 2, stats drop by one and urgent moves end. At 3 they drop by two, and the character is
      out of action and cannot move. At 4 it can do nothing, and 5 is dead.
    key: w
    tone: bad
    until: []
    max: 5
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

  Stressed (p.22):
    label: Stress
    about: The character can only Recover, or fight if engaged. Synthetics are immune.
    key: s
    tone: bad
    max: 0 if self.fearless else 4

  Stunned (p.22):
    about: >-
      A character is at -1 to its stats, cannot move urgently, and sees targets as one level more
      obscured. A bogey loses its tokens and its primary action, and sheds a level each card.
    for: figure
    key: z
    tone: bad
    max: 4
    modifiers:
      - {stats: [M, F, A, D], add: -1, when: self.character}
    after stunned:
      when: new > old and unit.bogey
      set: {unit.support: 0}

  support (p.30):
    name: Support token
    about: >-
      A character may spend its token for one more die, or to cancel a hit from shooting. A
      bogey's tokens soak hits, and all become dice when it attacks.
    label: Tokens
    for: figure
    key: t
    tone: good
    ended: no token left
    max: self.rank
    pips: ◆◇
    badge: ◆ token
    modifiers:
      - {roll: stat_test, add: level, when: self.bogey}
      - {roll: stat_test, add: 1, when: self.character and token}

  Targeted (p.22):
    about: The next shot at this figure has one more die, and a character takes one more hit.
    for: [figure, device]
    key: x
    tone: bad
    modifiers:
      - {roll: [shot, lob], role: victim, add: 1}

  Prone (p.21):
    about: One level more obscured, up to 2. The only move is a cautious one.
    key: p
    after prone:
      when: not new
      set: {unit.dug_in: 0}

  Dug in (p.20):
    about: A prone character is one level more obscured, up to 3, until it moves.
    key: G

  Obscured (p.21):
    about: >-
      Cover from terrain: 1 if under half of the figure is hidden, 2 if more. It adds to the
      target number of a shot, and gives a character as many extra armour dice.
    for: figure
    key: b
    max: 2
    badge: cover {level}

  hidden (p.20):
    name: Entirely obscured
    about: No enemy can see this figure, until it moves.
    for: figure
    key: H
    badge: hidden

  Engaged (p.20):
    about: In contact with an enemy that can fight. The figure's next action is CQB.
    for: figure
    key: n
    tone: bad

  Overwatch (p.21):
    about: May interrupt with one bonus action. It ends on acting or on any change of state.
    key: O
    tone: good
    ended: off overwatch

  Climbing (p.16):
    about: Part way up something. It cannot go prone, and falls if wounded.
    key: J

  exited (p.65):
    name: Off the table
    about: The character has left by an exit, and is safe.
    tone: good
    until: mission
    ended: back on the table
    badge: got out
    quiet: true

  Alert (p.55):
    about: The bogey sees all round, not only to its front.
    for: bogey
    key: a
    until: []
    quiet: true
    modifiers:
      - {stats: field_of_view, set: 360}

  hurt (p.57):
    name: Wounds this action
    about: A bogey's wounds add up within one action and its bonus actions, then are forgotten.
    for: bogey
    key: w
    tone: bad
    until: [action, deed]
    max: self.Wnd + 1
    badge: "{plural(level, 'wound')} for now"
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

  Down (p.20):
    about: The bogey lies where it is and counts for nothing, until a heart revives it.
    for: bogey
    key: D
    tone: good
    until: []
    eclipses: true

rules:
  Changing state (p.20):
    about: Overwatch and interference both end when any other state comes, goes or changes level.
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
          each: load in unit.carrying
          steps:
            - set: {load.carrier: none}
            - {put: load, at: unit}
            - remind: Put {load} where {unit} fell
