defaults:
  variables: {for: unit}
  states: {for: unit, until: [turn, battle]}

states:
  Casualties (p.64):
    about: Figures that are down until first aid shows how badly they are hurt.
    key: w
    tone: bad
    quiet: true
    until: battle
    max: max(self.fit + count(self.downed), self.casualties)
    badge: "{level}↓"
    # A level set by hand knocks down the last plain trooper, or stands one up.
    after casualties:
      - repeat:
          - let: {fallen: "last(unit.standing - unit.specialists) or last(unit.standing)"}
          - set: {fallen.down: true}
        while: unit.standing and count(unit.downed) < new
      - repeat: {set: {first(unit.downed).down: false}}
        while: count(unit.downed) > new
      - set: {unit.wiped_out: not unit.fit}
  Wiped out (p.65):
    about: >-
      Nobody is standing. A friend that reaches it can give first aid, and an enemy can capture it.
      Both use the Wounded action.
    tone: bad
    quiet: true
    until: battle
    badge:
      self.present: wiped out
      self.members where place == captured: captured
      else: none left
  Dependents (p.68):
    about: Prisoners or civilians in tow. The unit loses a Firepower die and cannot go Rapid.
    max: 30
    quiet: true
    until: battle
    badge: "{level} dep"
    modifiers:
      - {name: dependents, roll: [gunfire, melee, swarm], then_add: -1, when: not self.babysitters}
  Pinned (p.86):
    about: Infantry drop a Quality die for the turn, and D6 troops cannot fire. Vehicles halt.
    key: p
    badge: pin
    tone: bad
  Suppressed (p.70):
    about: >-
      Like Pinned, but it never leads to a Pull Back. A vehicle only rolls smaller dice to react
      and to fire.
    badge: supp
    tone: bad
    modifiers: [{roll: [reaction, gunfire], to: die, shift: -1, when: self.armoured}]
  Pulled back (p.86):
    about: Pinned twice in a turn. The unit retreats, and regroups for all of the next.
    tone: bad
    until: battle
  Regrouping (p.86): It may only return fire, and any failed Morale check is another Pull Back.
  Shaken (p.167):
    about: Each failed check costs Irregulars a Morale die for good. Below D6 they break.
    for: irregulars
    max: 3
    tone: bad
    until: battle
    modifiers: [{stats: Morale, shift: -level}]
  cowed (p.167):
    name: Recovering
    about: Shaken Irregulars cannot attack, or move toward the enemy, until next turn is over.
    for: irregulars
    max: 2
    badge: recovering
    quiet: true
    until: battle
  react_only (p.66):
    name: Only reacting
    about: Busy with a casualty or just landed, the unit takes no action of its own this turn.
    badge: reacts only
  disgraced (p.67):
    name: Abandoned its wounded
    about: Leaving casualties or dependents behind costs a Quality die and a Morale die.
    max: 3
    until: battle
    badge: ""
    modifiers: [{stats: [TQ, drill, Morale], shift: -level}]
  gone (p.37):
    name: Out of the game
    about: It has left the table, broken or surrendered.
    tone: dim
    quiet: true
    until: battle
    badge: "{self.fate}"
    eclipses: true

  Activated (p.41):
    about: It has had its action this turn.
    badge: ✓
    tone: dim
    quiet: true
  overwatch (p.70):
    name: On overwatch
    about: It can interrupt reactions at +1, until it loses a test.
    badge: watch
    tone: good
    modifiers: [{name: overwatch, roll: reaction, to: add, add: 1, when: not self.mortar_team}]
  Reacted (p.36):
    about: A unit that has reacted does not act in the end phase.
    tone: dim
    quiet: true
    badge: "{'' if self.outpaced else '↩'}"
  outpaced (p.43):
    name: Only returning fire
    about: For the rest of the turn, after losing a reaction test, being charged or dropping in.
    badge: ↩×
    tone: dim
    quiet: true
  shots (p.62):
    name: Shots and reaction moves
    about: Each one takes a die from the unit's later fire this turn.
    max: 20
    badge: -{level}D
    tone: dim
    quiet: true
  Moved (p.45):
    about: It is no longer In Cover, and its heavier weapons lose dice.
    tone: dim
    quiet: true
    badge: "{'' if self.rapid else 'moved'}"
  Rapid (p.47):
    about: -1 to react and a die less Firepower. Infantry are easier to hit, vehicles harder.
    quiet: true
    modifiers:
      - {name: rapid, roll: reaction, to: add, add: -1, when: not self.bots}
      - {name: rapid, roll: gunfire, then_add: -1, when: not self.bots}
      - {name: rapid target, roll: shot, role: victim, add: 1, when: not self.bots and self.afoot}
      - {name: rapid, roll: armour_hit, role: victim, to: counter, add: 1}
  airborne (p.47):
    name: Jumping or skimming
    about: Jumping is -1 to react and to be shot at. Fire to or from a skimming vehicle is -2.
    quiet: true
    badge: "{'NOE' if self.vehicle else 'jumping'}"
    modifiers:
      - {name: jumping, roll: reaction, to: add, add: -1, when: self.infantry}
      - {name: airborne target, roll: gunfire, role: victim, then_add: -2 if self.vehicle else -1}
      - {name: NOE, roll: gunfire, then_add: -2, when: self.vehicle}
  dug_in (p.57):
    name: In Cover
    about: A Defence die until it moves. Regulars who stay still and are not Exposed get it free.
    tone: good
    until: battle
  smoke (p.74):
    name: In smoke
    about: A Defence die for the turn. Infantry also lose a Firepower die.
    badge: smoke
    modifiers:
      - {name: smoke, roll: gunfire, then_add: -1, when: self.afoot}
      - {name: smoke, roll: armour_hit, role: victim, to: counter, add: 1}

variables:
  fate: {default: out, until: battle}
  kills: {name: Casualties inflicted}
  cover:
    name: Cover
    default: open
    one_of: [exposed, open, solid, building, improved, fortified, bunker]
    until: battle
  ride: {default: none, until: battle}
  fired_on: {default: false, until: [upkeep, battle]}
  has_fired: {default: false, until: [turn, battle]}
  dodged: {default: false, until: [turn, battle]}
  tests_taken: {until: [turn, battle]}
  roused: {default: none, until: [turn, battle]}
  # What the active unit has done so far, so that firing again uses the rest of it.
  volley: {default: [], until: [activation, battle]}
  hands_used: {until: [activation, battle]}
  dice_spent: {until: [activation, battle]}
  targets: {until: [activation, battle]}
  opened_fire: {default: false, until: [activation, battle]}
  answered: {default: false, until: [activation, battle]}

rules:
  Pinned or suppressed (p.86):
    about: Either one lowers Troop Quality by a die, and they do not add up.
    modifiers:
      - {stats: TQ, shift: -1, when: self.unit and self.ducking}
  Smart bots' Morale (p.144):
    about: It is D10 whatever happens. The book also says D12 once.
    modifiers:
      - {stats: Morale, cap: 10, floor: 10, when: self.smart_bots or self.ai}
