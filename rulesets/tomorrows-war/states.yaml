defaults:
  variables: {for: unit}
  states: {for: unit, until: [turn, battle]}

states:
  setbacks:
    profiles: |
      id          | page | for        | key | max | badge       | tone | quiet | until
      casualties  | 64   |            | w   |     |             | bad  | true  | battle
      wiped_out   | 65   |            |     |     |             | bad  | true  | battle
      dependents  | 68   |            |     | 30  |             |      | true  | battle
      pinned      | 86   |            | p   |     | pin         | bad  |       |
      suppressed  | 70   |            |     |     | supp        | bad  |       |
      pulled_back | 86   |            |     |     |             | bad  |       | battle
      regrouping  | 86   |            |     |     |             |      |       |
      shaken      | 167  | irregulars |     | 3   |             | bad  |       | battle
      cowed       | 167  | irregulars |     | 2   | recovering  |      | true  | battle
      react_only  | 66   |            |     |     | reacts only |      |       |
      disgraced   | 67   |            |     | 3   |             |      |       | battle
      gone        | 37   |            |     |     |             | dim  | true  | battle

  Casualties:
    about: Figures that are down until first aid shows how badly they are hurt.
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
  Wiped out:
    about: >-
      Nobody is standing. A friend that reaches it can give first aid, and an enemy can capture it.
      Both use the Wounded action.
    badge:
      self.present: wiped out
      self.members where place == captured: captured
      else: none left
  Dependents:
    about: Prisoners or civilians in tow. The unit loses a Firepower die and cannot go Rapid.
    badge: "{level} dep"
    modifiers:
      - {name: dependents, roll: [gunfire, melee, swarm], then_add: -1, when: not self.babysitters}

  Pinned: Infantry drop a Quality die for the turn, and D6 troops cannot fire. Vehicles halt.
  Suppressed:
    about: >-
      Like Pinned, but it never leads to a Pull Back. A vehicle only rolls smaller dice to react
      and to fire.
    modifiers: [{roll: [reaction, gunfire], to: die, shift: -1, when: self.armoured}]
  Pulled back: Pinned twice in a turn. The unit retreats, and regroups for all of the next.
  Regrouping: It may only return fire, and any failed Morale check is another Pull Back.
  Shaken:
    about: Each failed check costs Irregulars a Morale die for good. Below D6 they break.
    modifiers: [{stats: Morale, shift: -level}]
  cowed:
    name: Recovering
    about: Shaken Irregulars cannot attack, or move toward the enemy, until next turn is over.
  react_only:
    name: Only reacting
    about: Busy with a casualty or just landed, the unit takes no action of its own this turn.
  disgraced:
    name: Abandoned its wounded
    about: Leaving casualties or dependents behind costs a Quality die and a Morale die.
    badge: ""
    modifiers: [{stats: [TQ, drill, Morale], shift: -level}]
  gone:
    name: Out of the game
    about: It has left the table, broken or surrendered.
    badge: "{self.fate}"
    eclipses: true

  doings:
    profiles: |
      id        | page | max | badge     | tone | quiet | until
      activated | 41   |     | ✓         | dim  | true  |
      overwatch | 70   |     | watch     | good |       |
      reacted   | 36   |     |           | dim  | true  |
      outpaced  | 43   |     | ↩×        | dim  | true  |
      shots     | 62   | 20  | -{level}D | dim  | true  |
      moved     | 45   |     |           | dim  | true  |
      rapid     | 47   |     |           |      | true  |
      airborne  | 47   |     |           |      | true  |
      dug_in    | 57   |     |           | good |       | battle
      smoke     | 74   |     | smoke     |      |       |

  Activated: It has had its action this turn.
  overwatch:
    name: On overwatch
    about: It can interrupt reactions at +1, until it loses a test.
    modifiers: [{name: overwatch, roll: reaction, to: add, add: 1, when: not self.mortar_team}]
  Reacted:
    about: A unit that has reacted does not act in the end phase.
    badge: "{'' if self.outpaced else '↩'}"
  outpaced:
    name: Only returning fire
    about: For the rest of the turn, after losing a reaction test, being charged or dropping in.
  shots:
    name: Shots and reaction moves
    about: Each one takes a die from the unit's later fire this turn.
  Moved:
    about: It is no longer In Cover, and its heavier weapons lose dice.
    badge: "{'' if self.rapid else 'moved'}"
  Rapid:
    about: -1 to react and a die less Firepower. Infantry are easier to hit, vehicles harder.
    modifiers:
      - {name: rapid, roll: reaction, to: add, add: -1, when: not self.bots}
      - {name: rapid, roll: gunfire, then_add: -1, when: not self.bots}
      - {name: rapid target, roll: shot, role: victim, add: 1, when: not self.bots and self.afoot}
      - {name: rapid, roll: armour_hit, role: victim, to: counter, add: 1}
  airborne:
    name: Jumping or skimming
    about: Jumping is -1 to react and to be shot at. Fire to or from a skimming vehicle is -2.
    badge: "{'NOE' if self.vehicle else 'jumping'}"
    modifiers:
      - {name: jumping, roll: reaction, to: add, add: -1, when: self.infantry}
      - {name: airborne target, roll: gunfire, role: victim, then_add: -2 if self.vehicle else -1}
      - {name: NOE, roll: gunfire, then_add: -2, when: self.vehicle}
  dug_in:
    name: In Cover
    about: A Defence die until it moves. Regulars who stay still and are not Exposed get it free.
  smoke:
    name: In smoke
    about: A Defence die for the turn. Infantry also lose a Firepower die.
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
  Pinned or suppressed:
    about: Either one lowers Troop Quality by a die, and they do not add up.
    page: 86
    modifiers:
      - {stats: TQ, shift: -1, when: self.unit and self.ducking}
  Smart bots' Morale:
    about: It is D10 whatever happens. The book also says D12 once.
    page: 144
    modifiers:
      - {stats: Morale, cap: 10, floor: 10, when: self.smart_bots or self.ai}
