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
