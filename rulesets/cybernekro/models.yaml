stats:
  attributes:
    min: -2
    max: 3
    page: 5
    profiles: |
      id         | name       | label | about
      strength   | Strength   | S     | Carrying and melee damage.
      toughness  | Toughness  | T     | Shrugging off injury.
      agility    | Agility    | A     | Reactions and melee attacks.
      intellect  | Intellect  | I     | Sorcery, machines and initiative.
      discipline | Discipline | D     | Shooting and morale.
  armour: {name: Armour, label: Ar, max: 9, page: 12, about: Each point is -1 on damage rolls.}

kinds:
  model: {abstract: true, numbered: true}
  Character (p.5):
    about: Costs 15 points. Share four +1s and three -1s among its attributes.
    like: model
    cost: 15
    edit: &attributes [strength, toughness, agility, intellect, discipline]
    parts: [fists]
    holds: [custom_weapon, stock_weapon]

data:
  attributes: *attributes

variables:
  foes: {about: Those it has traded blows with since it last moved., for: model, default: []}
  last_target: {for: model, default: none}
  takedowns: {name: Takedowns, about: Models that its attacks took out of action., for: model}

derived:
  on_table: self.model and not self.out and not self.gone
  standing: self.on_table and not self.prone
  is_npc: self.npc or self.turned > 0
  # Models of one camp are friends. A character who has gone mad is a camp of one.
  camp:
    cases:
      not self.turned: self.side
      self.enthralled: wild
      else: self
  contacts:
    cases:
      map_alone: table_within(self, 0.5, models where not captive) or []
      else: self.foes where self in foes
  engaged: self.contacts where standing and self.standing and camp != self.camp
  most_ap: {name: Most AP, is: 3}
  capacity:
    name: Capacity
    page: 11
    is: max(1, 5 + self.strength)
  load:
    name: Load
    page: 11
    is: sum(thing.slots for thing in self.children)
  prizes: self.children where prize
  drag: {about: Inches taken off every move., is: 2 * count(self.prizes)}
  sealed: self.artificial or self.gas_mask or self.hazard_suit or self.powered_armour
  has_light: self.lantern or self.spot_light or self.gear_id == 'lantern'
  weapons: self.children where weapon
  blades: self.weapons where not range
  guns: self.weapons where (range or thrown) and ready
