stats:
  M: {name: Mobility, about: How far a character moves and how well it jumps., page: 35, floor: 0, max: 6}
  F: {name: Fight, about: Dice for shooting., page: 35, floor: 0, max: 6}
  A: {name: Acuity, about: "Dice for medic, interact and electronic warfare.", page: 36, floor: 0, max: 6}
  D: {name: Discipline, about: "Dice for stress, cautious moves and CQB.", page: 36, floor: 0, max: 6}
  AV: {name: Armour Value, about: Raises the target number and gives armour dice., page: 36, floor: 0, max: 9}
  FW: {name: Firewall, about: Helps a friend's buff and hinders an enemy's hack., page: 27, floor: 0, max: 3}
  Cyl: {name: Cylinder, about: The size class of the space that a figure fills., page: 37, default: 3, min: 1, max: 6}
  Att: {name: Attack, about: "A bogey's dice, and the inches that it moves.", page: 57}
  Def: {name: Defence, about: Added to the target number of shots at a bogey., page: 57}
  Wnd: {name: Wounds, about: Wounds in one action that put a bogey down. One more kills it., page: 57}

kinds:
  figure: {abstract: true, numbered: true}
  character: {name: Character, like: figure, abstract: true}
  hero:
    name: Hero
    about: A member of the team, built from 15 stat points.
    page: 35
    like: character
    stats: {M: 4, F: 4, A: 3, D: 4, AV: 1, FW: 1, Cyl: 3}
    edit: [M, F, A, D]

  bogey: {name: Bogey, like: figure, abstract: true, side: red-force, stats: {FW: 0}}
  grunt:
    name: Grunt
    about: Acts on number cards, and holds one support token.
    page: 57
    like: bogey
    stats: {Att: 2, Def: 1, Wnd: 1}
  elite:
    name: Elite
    about: Acts on face cards, and holds two support tokens.
    page: 57
    like: bogey
    stats: {Att: 3, Def: 2, Wnd: 2}
  boss:
    name: Boss
    about: Acts on Aces, and holds three support tokens.
    page: 57
    like: bogey
    stats: {Att: 3, Def: 3, Wnd: 3}
  ewop_bogey:
    name: EWOp
    about: A Grunt with electronic orders of its own.
    page: 58
    like: grunt
    stats: {FW: 1}
  mech:
    name: Mech
    about: A war machine that acts as a Grunt.
    page: 58
    like: grunt
    stats: {Att: 4, Def: 4, Wnd: 3, FW: 3, Cyl: 6}
  heavy:
    name: Heavy
    about: A better armoured Elite.
    page: 58
    like: elite
    stats: {Def: 3, Cyl: 4}
  sniper:
    name: Sniper
    about: An Elite whose shots are Lethal.
    page: 58
    like: elite
    stats: {Att: 4, Def: 1}
    upgrades: {lethal: 1}

  objective: {name: Objective, about: A marker that the mission turns on., page: 65, side: field}

variables:
  synthetic: {name: Synthetic, for: figure, default: false}
  opponent: {for: figure, default: none, until: mission}
  burden: {for: character, default: none, until: mission}
  earned: {name: XP this mission, for: hero, until: mission}
  bonus_shots: {for: character, until: action}
  across: {for: [bogey, objective]}
  down_by: {for: [bogey, objective]}
  mark: {for: objective, default: ""}
  primary: {for: objective, default: false}
  carrier: {for: objective, default: none}
  secured_by: {for: objective, default: none}

derived:
  dead: self.wounded >= 5
  ooa:
    name: Out of action
    about: A character at three wounds or more.
    page: 21
    is: self.wounded >= 3
  on_table: not self.removed and not self.exited
  can_act: self.on_table and not self.down and self.wounded < 4
  can_move: self.can_act and not self.ooa
  can_go_prone: not self.prone and not self.climbing
  free_to_act: self.can_act and not self.stressed and not self.engaged
  fearless: self.synthetic
  rank: 3 if self.boss else 2 if self.elite else 1
  carrying: [o for o in objectives if o.carrier == self]
  may_repeat: "[]"
