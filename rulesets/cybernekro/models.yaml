stats:
  strength: {name: Strength, label: S, min: -2, max: 3, page: 5, about: Carrying and melee damage.}
  toughness: {name: Toughness, label: T, min: -2, max: 3, page: 5, about: Shrugging off injury.}
  agility: {name: Agility, label: A, min: -2, max: 3, page: 5, about: Reactions and melee attacks.}
  intellect:
    {name: Intellect, label: I, min: -2, max: 3, page: 5, about: "Sorcery, machines and initiative."}
  discipline: {name: Discipline, label: D, min: -2, max: 3, page: 5, about: Shooting and morale.}
  armour: {name: Armour, label: Ar, max: 9, page: 12, about: Each point is -1 on damage rolls.}

kinds:
  model: {abstract: true, numbered: true}
  character:
    name: Character
    about: Costs 15 points. Share four +1s and three -1s among its attributes.
    page: 5
    like: model
    cost: 15
    edit: [strength, toughness, agility, intellect, discipline]
    parts: [fists]
    holds: [custom_weapon, stock_weapon]

data:
  attributes: [strength, toughness, agility, intellect, discipline]
  attribute_names:
    strength: Strength
    toughness: Toughness
    agility: Agility
    intellect: Intellect
    discipline: Discipline

variables:
  foes: {about: Those it has traded blows with since it last moved., for: model, default: []}

derived:
  on_table: self.model and not self.out and not self.gone
  is_npc: self.npc or self.turned > 0
  # Models of one camp are friends. A character who has gone mad is a camp of one.
  camp: wild if self.turned and self.enthralled else self if self.turned else self.side
  engaged: >-
    [f for f in self.foes if self in f.foes and f.on_table and not f.prone and not self.prone]
  most_ap: {name: Most AP, is: 3}
  capacity: {name: Capacity, page: 11, is: "max(1, 5 + self.strength)"}
  load: {name: Load, page: 11, is: sum(i.slots for i in self.children)}
  prizes: [i for i in self.children if i.prize]
  drag: {about: Inches taken off every move., is: 2 * count(self.prizes)}
  sealed: self.artificial or self.gas_mask or self.hazard_suit or self.powered_armour
  blades: [w for w in self.children if w.weapon and not w.range]
  guns: [w for w in self.children if w.weapon and (w.range or w.thrown) and w.ready]

states:
  wounded:
    name: Wounds
    about: Each is +1 on damage rolls against the model. A seventh takes it out of action.
    page: 6
    for: model
    key: w
    max: 6
    tone: bad

  dread:
    name: Dread
    about: >-
      Tested away in the Morale Phase, where what is left makes the model flee. In the Action
      Phase, either player may remove one to have the model re-roll a success.
    page: 25
    for: character
    key: z
    max: 0 if self.artificial or self.turned else 6
    tone: bad

  ap:
    name: AP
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

  prone:
    name: Prone
    about: It can only crawl or get up, and a Serious Injury takes it out. It drops any treasure.
    page: 3
    for: model
    key: p
    max: 0 if self.monstrous else 1
    badge: prone
    tone: bad
    modifiers:
      - {roll: strike, role: victim, to: add, add: 2, name: prone}
    triggers:
      - {after: prone, when: new, steps: {run: drop_prizes}}

  burning:
    name: On fire
    about: >-
      Each action needs a Discipline test, and each round ends with a Damage 1 hit. An Interact
      by the model or a neighbour puts it out.
    page: 26
    for: model
    key: b
    max: 0 if self.artificial else 1
    badge: fire
    tone: bad

  out:
    name: Out of action
    about: The model is off the table for the rest of the scenario.
    page: 3
    for: model
    key: o
    badge: OoA
    tone: bad
    triggers:
      - {after: out, when: new, steps: [{run: drop_prizes}, {run: clear_away}]}

  gone:
    name: Off the board
    about: The model has left by an edge with all that it carried. It is not out of action.
    page: 19
    for: model
    badge: left

  turned:
    name: Turned NPC
    about: Dread has broken it. The flowchart runs it, against everyone, until the game ends.
    page: 25
    for: character
    badge: NPC
    tone: bad

  enthralled:
    name: Enthralled
    about: It broke while an Ancient Horror was on the table, and so sides with the NPCs.
    page: 39
    for: character
    badge: ""

procedures:
  drop_prizes:
    params: unit
    steps:
      - each: prize
        in: unit.prizes
        steps:
          - set: {prize.parent: field}
          - remind: "{unit} drops the {prize}"

  clear_away:
    params: unit
    steps:
      - set: {unit.ap: 0, unit.reacting: 0, unit.compelled: 0}
      - remind: Take {unit} off the table

team:
  starters: [rust-pilgrims, the-hollow-choir]
  kinds: character
  design: {budget: 150}
  totals:
    - {name: Points, value: self.spent, most: budget, page: 5}
    - {name: Characters, value: count(self.children), most: 7, page: 5}
    - {name: Cost, each: character, value: self.spent}
    - {name: Load, each: character, value: self.load, most: self.capacity, page: 11}
  limits:
    - {that: count(self.children) >= 3, else: A crew needs at least 3 characters., page: 5}
    # A +1 and a -1 may fall on one attribute and cancel.
    - each: character
      that: >-
        sum(base(self, a) for a in attributes) == 1
        and sum(max(0, base(self, a)) for a in attributes) <= 4
      else: Attributes take four +1s and three -1s, so they add up to +1.
      page: 5
    - each: character
      that: >-
        self.light_armour + self.medium_armour + self.heavy_armour + self.powered_armour
        + self.stealth_suit + self.hazard_suit <= 1
      else: Only one suit of armour can be worn.
      page: 12
    - each: character
      that: not (self.shield and self.tower_shield)
      else: Only one shield can be carried.
      page: 12
    - each: character
      that: not self.shield or all(w.hands < 2 or w.spear for w in self.children)
      else: The only two-handed weapon that goes with a shield is a spear.
      page: 12
    - each: character
      that: >-
        not self.tower_shield
        or all(not w.heavy if w.range else w.hands < 2 or w.spear for w in self.children)
      else: A tower shield rules out Heavy guns, and two-handed melee weapons apart from a spear.
      page: 12
    - each: character
      that: count(known(self)) <= self.sorcerer
      else: Only a Sorcerer can choose a sorcery, and only one.
      page: 15
    - each: custom_weapon
      that: self.damage > 0
      else: No weapon in the book has this name. To make up your own, give it a damage.
  imports:
    character:
      columns:
        name: [Character, Model]
        strength: Str
        toughness: [Tou, Tgh, Tough]
        agility: [Agi, Agl]
        intellect: [Int, Intelligence]
        discipline: [Dis, Disc]
        upgrades: [Traits, Body-mods, Mods, Equipment, Gear, Armour, Sorcery]
        items: [Weapons, Weapon]
