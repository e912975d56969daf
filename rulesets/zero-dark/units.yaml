stats:
  M: {name: Mobility, about: "Inches moved, and dice for jumps.", page: 35, floor: 0, max: 6}
  F: {name: Fight, about: Dice for shooting., page: 35, floor: 0, max: 6}
  A: {name: Acuity, about: "Dice for medic, interact and EW.", page: 36, floor: 0, max: 6}
  D: {name: Discipline, about: "Dice for stress, stealth and CQB.", page: 36, floor: 0, max: 6}
  AV: {name: Armour Value, about: Hinders shots and gives armour dice., page: 36, floor: 0}
  FW: {name: Firewall, about: Helps a buff and hinders a hack., page: 27, floor: 0, max: 3}
  Cyl: {name: Cylinder, about: A figure's size class., page: 37, default: 3, min: 1, max: 6}
  Att: {name: Attack, about: "A bogey's dice, and the inches that it moves.", page: 57}
  Def: {name: Defence, about: Added to the target number of shots at a bogey., page: 57}
  Wnd: {name: Wounds, about: So many in one action put a bogey down; more kill it., page: 57}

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

variables:
  status: {for: figure, default: active, one_of: [active, reserve, lost, casevac]}
  synthetic: {name: Synthetic, for: figure, default: false}
  opponent: {for: figure, default: none, until: mission}
  burden: {for: character, default: none, until: mission}
  struck_by: {for: figure, default: none, until: action}
  killer: {for: figure, default: none, until: mission}
  kills: {name: Kills, for: character}
  across: {for: [bogey, objective]}
  down_by: {for: [bogey, objective]}
  anchor: {for: [bogey, objective], default: none}

derived:
  dead: self.wounded >= 5
  ooa:
    name: Out of action
    about: A character at three wounds or more, or a robot that has shut down.
    page: 21
    is: self.wounded >= 3 or self.shut_down
  # An ally goes where its hero goes.
  serving: self.status == 'active' and self.parent.status == 'active'
  on_table: self.serving and not self.removed and not self.exited
  embodied: not self.ai
  can_act: self.on_table and self.wounded < 4 and not (self.down or self.shut_down or self.host)
  can_move: self.can_act and self.embodied and not self.ooa
  can_go_prone: self.embodied and not self.prone and not self.climbing
  free_to_act: >-
    self.can_act and self.embodied and not (self.stressed or self.engaged or self.interference)
  fearless: self.synthetic
  rank: 3 if self.boss else 2 if self.elite else 1
  # The side that it fights for, which domination can change.
  camp: self.held_by or self.side
  # The hero who is paid for what it does.
  patron: self if self.hero else self.parent if self.parent.hero else self.master.patron
  field_of_view:
    name: Field of view
    about: A character sees the half circle to its front, and all round while it moves.
    page: 37
    is: 180

terms:
  lasting:
    name: Lasting stats
    about: A stat with its upgrades, before wounds, stun and gadgets.
    page: 39
    params: [who, stat]
    is: >-
      lasting(who.possessor, stat) if who.possessor
      else lasting(who.parent, stat) if who.remote and stat in ['A', 'D']
      else base(who, stat) + who['extra_' + lower(stat)] + (who.gun_F if stat == 'F' else 0)
