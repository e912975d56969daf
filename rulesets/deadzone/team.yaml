team:
  starters: [ash-lance, sump-rats, hollow-pack, iron-tithe]
  kinds: model
  design:
    size:
      name: Points
      aliases: [Pts, Points limit, Limit]
      about: The agreed size of the game. With 0 there is no limit, and the teams' costs decide it.
      default: 0
  summary: "{plural(count(self.roster), 'model')}, {self.spent} points"
  totals:
    - {name: Points, value: self.spent, most: size, when: size, page: 45}
    - {name: Points, value: self.spent, when: not size}
    - {name: Models, value: count(self.roster)}
    - {name: Leaders, value: count(self.leaders), most: 1}
    - {name: Cost, each: model, value: self.spent}
    - {name: Items, each: model, value: count(self.items), most: 1, when: self.items, page: 42}
  limits:
    - {that: self.roster, else: A Strike Team needs at least one model.}
    - each: model
      that:
        any:
          - self.SP in ['-', '']
          - count(self.speeds) == 2 and lower(self.SP) == upper(self.SP)
      else: Write SP as two numbers, such as 1-2, or as a dash.
      page: Model Stats
    - each: model
      that: not self.items or self.can_carry
      else: A Beast or Vehicle cannot carry Equipment.
      page: Keywords
    - each: model
      that: self.RA or not (self.arms where item_weapon and reach > 0)
      else: A model with no Ranged stat cannot be given ranged Equipment.
      page: 21
  unknown_upgrades: remind
  imports:
    model:
      profile: Model
      columns:
        name: [Model, Unit]
        count: [Number, Qty, Quantity]
        upgrades: [Abilities, Keywords, Type, Equipment]
        items: [Weapons]
        Pts: [Points, Cost]
        Kit: [Equipment Cost, Item Cost]
        VP: [VPs]
        HP: [Health, Wounds]
        RA: [Shoot, Shooting]
        SP: [Move]
      costs: {Pts: Pts, VP: VP}
      worn: [Item, Model]
      worn_costs: {Item: Kit}
      categories:
        Leader: leader
        Troop: troop
        Troops: troop
        Specialist: specialist
        Specialists: specialist
        Support: support
        Living Legend: living_legend
    weapon:
      profile: Weapon
      columns:
        name: [Weapon]
        Range: [Range]
        AP: [AP]
        upgrades: [Keywords, Weapon Keywords]
