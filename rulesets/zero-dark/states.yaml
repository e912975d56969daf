# `until: battle` ends with the last action. `until: mission` lasts through the debrief too.

states:
  trackers:
    for: character
    until: battle
    profiles: |
      id        | name               | page | for              | key | tone | until
      wounded   | Wounded            | 22   |                  | w   | bad  | []
      stressed  | Stressed           | 22   |                  | s   | bad
      stunned   | Stunned            | 22   | figure           | z   | bad
      support   | Support token      | 30   | figure           | t   | good
      targeted  | Targeted           | 22   | [figure, device] | x   | bad
      prone     | Prone              | 21   |                  | p
      dug_in    | Dug in             | 20   |                  | G
      obscured  | Obscured           | 21   | figure           | b
      hidden    | Entirely obscured  | 20   | figure           | H
      engaged   | Engaged            | 20   | figure           | n   | bad
      overwatch | Overwatch          | 21   |                  | O   | good
      climbing  | Climbing           | 16   |                  | J
      exited    | Off the table      | 65   |                  |     | good | mission
      alert     | Alert              | 55   | bogey            | a   |      | []
      hurt      | Wounds this action | 57   | bogey            | w   | bad  | [action, deed]
      down      | Down               | 20   | bogey            | D   | good | []

  wounded:
    label: Wounds
    about: >-
      At 2, stats drop by one and urgent moves end. At 3 they drop by two, and the character is
      out of action and cannot move. At 4 it can do nothing, and 5 is dead.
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

  stressed:
    label: Stress
    about: The character can only Recover, or fight if engaged. Synthetics are immune.
    max: 0 if self.fearless else 4

  stunned:
    about: >-
      A character is at -1 to its stats, cannot move urgently, and sees targets as one level more
      obscured. A bogey loses its tokens and its primary action, and sheds a level each card.
    max: 4
    modifiers:
      - {stats: [M, F, A, D], add: -1, when: self.character}
    after stunned:
      when: new > old and unit.bogey
      set: {unit.support: 0}

  support:
    label: Tokens
    ended: no token left
    about: >-
      A character may spend its token for one more die, or to cancel a hit from shooting. A
      bogey's tokens soak hits, and all become dice when it attacks.
    max: self.rank
    pips: ◆◇
    badge: ◆ token
    modifiers:
      - {roll: stat_test, add: level, when: self.bogey}
      - {roll: stat_test, add: 1, when: self.character and token}

  targeted:
    about: The next shot at this figure has one more die, and a character takes one more hit.
    modifiers:
      - {roll: [shot, lob], role: victim, add: 1}

  prone:
    about: One level more obscured, up to 2. The only move is a cautious one.
    after prone:
      when: not new
      set: {unit.dug_in: 0}

  dug_in:
    about: A prone character is one level more obscured, up to 3, until it moves.

  obscured:
    about: >-
      Cover from terrain: 1 if under half of the figure is hidden, 2 if more. It adds to the
      target number of a shot, and gives a character as many extra armour dice.
    max: 2
    badge: cover {level}

  hidden:
    about: No enemy can see this figure, until it moves.
    badge: hidden

  engaged:
    about: In contact with an enemy that can fight. The figure's next action is CQB.

  overwatch:
    ended: off overwatch
    about: May interrupt with one bonus action. It ends on acting or on any change of state.

  climbing:
    about: Part way up something. It cannot go prone, and falls if wounded.

  exited:
    ended: back on the table
    about: The character has left by an exit, and is safe.
    badge: got out
    quiet: true

  alert:
    about: The bogey sees all round, not only to its front.
    quiet: true
    modifiers:
      - {stats: field_of_view, set: 360}

  hurt:
    about: A bogey's wounds add up within one action and its bonus actions, then are forgotten.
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

  down:
    about: The bogey lies where it is and counts for nothing, until a heart revives it.
    eclipses: true

rules:
  Changing state:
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
          each: load in unit.carrying
          steps:
            - set: {load.carrier: none}
            - {put: load, at: unit}
            - remind: Put {load} where {unit} fell
