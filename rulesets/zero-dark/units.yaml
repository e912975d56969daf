stats:
  core:
    floor: 0
    max: 6
    profiles: |
      id | name       | page | about
      M  | Mobility   | 35   | Inches moved, and dice for jumps.
      F  | Fight      | 35   | Dice for shooting.
      A  | Acuity     | 36   | Dice for medic, interact and EW.
      D  | Discipline | 36   | Dice for stress, stealth and CQB.
  AV: {name: Armour Value, about: Hinders shots and gives armour dice., page: 36, floor: 0}
  FW: {name: Firewall, about: Helps a buff and hinders a hack., page: 27, floor: 0, max: 3}
  Cyl: {name: Cylinder, about: A figure's size class., page: 37, default: 3, min: 1, max: 6}
  of_bogeys:
    page: 57
    profiles: |
      id  | name    | about
      Att | Attack  | A bogey's dice, and the inches that it moves.
      Def | Defence | Added to the target number of shots at a bogey.
      Wnd | Wounds  | So many in one action put a bogey down; more kill it.

kinds:
  figure: {abstract: true, numbered: true}
  Character: {like: figure, abstract: true}
  Hero (p.35):
    about: A member of the team, built from 15 stat points.
    like: character
    stats: {M: 4, F: 4, A: 3, D: 4, AV: 1, FW: 1, Cyl: 3}
    edit: [M, F, A, D]

  Bogey: {like: figure, abstract: true, side: red-force, stats: {FW: 0}}
  classes:
    like: bogey
    page: 57
    profiles: |
      id    | name  | Att | Def | Wnd | about
      grunt | Grunt | 2   | 1   | 1   | Acts on number cards, and holds one support token.
      elite | Elite | 3   | 2   | 2   | Acts on face cards, and holds two support tokens.
      boss  | Boss  | 3   | 3   | 3   | Acts on Aces, and holds three support tokens.
  special_bogeys:
    page: 58
    profiles: |
      id         | name   | like  | Att | Def | Wnd | FW | Cyl | upgrades
      ewop_bogey | EWOp   | grunt | 2   | 1   | 1   | 1  |     |
      mech       | Mech   | grunt | 4   | 4   | 3   | 3  | 6   |
      heavy      | Heavy  | elite | 3   | 3   | 2   | 0  | 4   |
      sniper     | Sniper | elite | 4   | 1   | 2   | 0  |     | {lethal: 1}
  ewop_bogey: {about: A Grunt with electronic orders of its own.}
  mech: {about: A war machine that acts as a Grunt.}
  heavy: {about: A better armoured Elite.}
  sniper: {about: An Elite whose shots are Lethal.}

data:
  bogey_names:
    profiles: |
      id         | name   | many
      grunt      | Grunt  | Grunts
      elite      | Elite  | Elites
      boss       | Boss   | Bosses
      ewop_bogey | EWOp   | EWOps
      sniper     | Sniper | Snipers
      heavy      | Heavy  | Heavies
      mech       | Mech   | Mechs

variables:
  status: {for: figure, default: active, one_of: [active, reserve, lost, casevac]}
  synthetic: {name: Synthetic, for: figure, default: false}
  burden: {for: character, default: none, until: mission}
  struck_by: {for: figure, default: none, until: action}
  killer: {for: figure, default: none, until: mission}
  # The side that its killer was on at the time.
  slain_for: {for: bogey, default: none}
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
  free_to_move: self.can_move and not self.engaged
  can_go_prone: self.embodied and not self.prone and not self.climbing
  free_to_act:
    all:
      - self.can_act and self.embodied
      - not (self.stressed or self.engaged or self.interference)
      # An athlete can spend what its own climb earns (p.48).
      - not self.climbing or (self.athlete and self == acting)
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
  lasting(who, stat):
    name: Lasting stats
    about: A stat with its upgrades, before wounds, stun and gadgets.
    page: 39
    cases:
      who.possessing_ai: lasting(who.possessing_ai, stat)
      who.remote and stat in ['A', 'D']: lasting(who.parent, stat)
      else:
        sum:
          - base(who, stat)
          - who['extra_' + lower(stat)]
          - {is: who.gun_F, when: stat == 'F'}
