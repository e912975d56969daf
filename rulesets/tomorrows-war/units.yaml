stats:
  Figures:
    name: Figures
    about: The unit's size, or a vehicle's crew. Those not listed by role are plain troopers.
    page: 48
    default: 4
    min: 1
    max: 30
  TQ:
    name: Troop Quality
    about: The die for almost everything. On a figure, - means the same as its unit.
    page: 49
    format: D{}
    min: 6
    max: 12
    words: &dice {"-": 0, D6: 6, D8: 8, D10: 10, D12: 12}
    ladder: [6, 8, 10, 12]
  Morale:
    name: Morale
    about: The die for Morale checks. A leader with a die of its own lends it to the unit.
    label: Mor
    page: 50
    format: D{}
    min: 6
    max: 12
    words: *dice
    ladder: [6, 8, 10, 12]
  Confidence:
    name: Confidence
    about: Decides what kind of fire calls for a Morale check.
    page: 50
    default: 2
    min: 1
    max: 3
    quiet: true
    words: {Low: 1, Confident: 2, High: 3}
    ladder: [1, 2, 3]
  Supply:
    name: Supply
    about: Poor costs a Firepower die, and Abundant adds one.
    page: 51
    min: -1
    max: 1
    quiet: true
    words: {Poor: -1, Normal: 0, Abundant: 1}
    ladder: [-1, 0, 1]
  Armour:
    name: Body armour
    about: Extra Defence dice.
    page: 58
    max: 3
    format: "{}D"
  TL:
    name: Tech Level
    about: Each level of lead over the enemy is a die. On a weapon, - means the same as its unit.
    page: 52
    format: TL{}
    min: 1
    max: 3
    words: &unset {"-": 0}
  tech_levels:
    about: Give it only if it differs from the unit's TL.
    page: 52
    words: *unset
    max: 3
    profiles: |
      id         | name       | label
      Weapon_TL  | Weapon TL  | Weapon TL
      Armour_TL  | Armour TL  | Armour TL
      Sensor_TL  | Sensor TL  | Sensor TL
      Stealth_TL | Stealth TL | Stealth TL
  Leadership:
    name: Leadership
    about: A positive or negative leader changes the initiative dice and nearby stress.
    quiet: true
    page: 87
    min: -3
    max: 3

  Class:
    name: Vehicle class
    about: Picks the damage table.
    page: 107
    words: {Soft-skin: 1, Light: 2, Medium: 3, Heavy: 4, Gigantic: 5}
    default: 2
    min: 1
    max: 5
  # Armour is kept as one number: the dice in the hundreds, and the die size in the rest.
  facings:
    page: 107
    words:
      {1D6: 106, 2D6: 206, 3D6: 306, 4D6: 406, 5D6: 506, 6D6: 606,
       1D8: 108, 2D8: 208, 3D8: 308, 4D8: 408, 5D8: 508, 6D8: 608,
       1D10: 110, 2D10: 210, 3D10: 310, 4D10: 410, 5D10: 510, 6D10: 610,
       1D12: 112, 2D12: 212, 3D12: 312, 4D12: 412, 5D12: 512, 6D12: 612}
    max: 612
    profiles: |
      id    | name         | about
      Front | Front armour | Defence dice against fire from this side.
      Side  | Side armour  | Artillery strikes this.
      Rear  | Rear armour  | Defence from behind.
      Deck  | Deck armour  | Defence from above.

  weapons:
    profiles: |
      id   | name           | page | default | min | max | quiet
      AP   | Anti-personnel | 62   |         |     | 12  |
      AT   | Anti-tank      | 62   |         |     | 12  | true
      Gun  | Gun size       | 105  | 1       | 1   | 3   | true
      Type | Weapon type    | 76   |         |     | 4   | true
  AP: {about: Firepower dice against infantry.}
  AT: {about: Firepower dice against vehicles.}
  Gun:
    about: The column of the damage table, light, medium or heavy.
    words: {L: 1, M: 2, H: 3}
  Type:
    about: Slug thrower, advanced ballistic, laser, gauss or energy. It matters from AP 2.
    words: {TST: 0, ABW: 1, LWS: 2, GWS: 3, EWS: 4}

kinds:
  unit:
    abstract: true
    numbered: true
    stats: {TQ: D8, Morale: D8, TL: 2}
    holds: [weapon, figure]
    modifiers:
      - {name: most figures, stats: [TQ, drill], set: "usual_die(self, 'TQ')", when: self.mixed}
      - {name: most figures, stats: Morale, set: "usual_die(self, 'Morale')", when: self.mixed}
      - {name: leader, stats: Morale, set: self.chief.Morale, when: self.chief.Morale}
  infantry (p.48):
    name: Fireteam
    about: Regular infantry. Put its support weapons and any specialists inside it.
    like: unit
    stats: {Figures: 4, Armour: 1}
    edit: [Figures, TQ, Morale, Confidence, Supply, Armour, TL, Weapon_TL, Armour_TL, Sensor_TL,
           Stealth_TL]
  Irregulars (p.166):
    about: They need a leader to act freely, fight once a turn, and are Shaken, not Pinned.
    like: infantry
    stats: {Figures: 5, TQ: D6, Morale: D10, Armour: 0}
  bots: {like: infantry, abstract: true, stats: {Figures: 1, Armour: 2}}
  Dumb bots (p.143):
    about: No morale. Unless Controlled, Quality comes from Tech Level and reactions are at -1.
    like: bots
    modifiers:
      - {stats: [TQ, drill], set: tech_die(self.TL), when: not self.controlled}
      - {name: no operator, roll: reaction, to: add, add: -1, when: not self.controlled}
  Smart bots (p.144):
    about: They act as troops do, with a Morale of D10 that nothing changes.
    like: bots
    stats: {Morale: D10}

  Vehicle (p.100):
    about: Figures is its crew. The first weapon inside it is the main gun.
    like: unit
    stats: {Figures: 3, Class: Light, Front: 3D8, Side: 3D8, Rear: 3D8, Deck: 1D6}
    edit: [Figures, TQ, Morale, Confidence, Class, Front, Side, Rear, Deck, TL, Weapon_TL,
           Armour_TL, Sensor_TL, Stealth_TL, Armour]
  field_gun (p.112):
    name: Towed gun
    about: Fires once a turn. Any real damage destroys it, and its crew are hit as infantry.
    like: unit
    stats: {Figures: 4, Armour: 1, Class: Light, Front: 4D8, Side: 4D8, Rear: 4D8, Deck: 4D8}
    edit: [Figures, TQ, Morale, Confidence, Armour, TL, Front]

  Weapon (p.61):
    about: A support weapon adds its AP to its unit. On a vehicle, AP or AT is the whole pool.
    stats: {AP: 1, AT: 0, Gun: L, Type: TST}
    edit: [AP, AT, Gun, Type, TL]

  figure (p.48): {name: Trooper, about: One soldier with small arms., edit: [TQ, Morale]}
  Leader (p.54):
    about: Irregulars need one. Regulars list one only for its Leadership or Morale.
    like: figure
    edit: [Leadership, TQ, Morale]
  Officer (p.137):
    about: A senior leader. Calls artillery at no penalty, and lends any Morale die to all in sight.
    like: leader
  Medic (p.67): {about: Gives one unit a turn advanced first aid., like: figure}
  observer (p.137): {name: Forward Observer, about: +1 to call artillery., like: figure}
  air_controller (p.126): {name: TAC, about: Calls air strikes., like: figure}
  Technician (p.145): {about: +1 when a bot rolls to survive., like: figure}
  Marksman (p.191):
    about: Picks one of the casualties when the unit hits within optimum range.
    like: figure
  Bot (p.145):
    about: Fights with its unit, has no Morale die, and rolls to survive as soon as it is hit.
    like: figure
    edit: TL

  command (p.38):
    name: Force sheet
    about: What belongs to the whole force. A force without one gets the defaults.
    edit: [Initiative, Grid, Air_defence, C_RAM, Counter_battery, Insurgency]

variables:
  condition: {for: figure, default: fit, one_of: [fit, light, serious, dead]}
  place:
    for: figure
    default: here
    one_of: [here, evacuated, abandoned, captured, fled, hospital]
  down: {for: figure, default: false, until: battle}
  burned: {for: figure, default: false, until: battle}
  thrown: {for: figure, default: false, until: battle}
  captor: {for: figure, default: none, until: battle}
  carries: {for: figure, default: none}

derived:
  force: self.children where it.unit
  able_force: self.force where able
  able_armour: self.able_force where armoured
  enemy: red if self.side == blue else blue
  foes: self.enemy.force where targetable
  hq: first(self.side.children where command)

  members: self.children where figure and place != hospital
  present: self.members where place == here and condition != dead
  standing: self.present where not down and condition != serious
  downed: self.present where down
  wounded: self.present where down or condition != 'fit'
  fit: count(self.standing)
  humans: count(self.standing where not bot)
  strength: {name: Up, text: "{self.fit}/{count(self.members)}"}
  halved: self.fit * 2 < count(self.members)
  short_handed: self.fit * 2 <= count(self.members) and not self.automated
  specialists: self.standing where kind != 'figure'
  chief: first(self.standing where leader)
  has_medic: any(f.medic for f in self.standing)
  has_marksman: any(f.marksman for f in self.standing)
  has_tac: any(f.air_controller for f in self.standing)
  with_weapon:
    text:
      self.carries: "{self} ({self.carries})"
      else: "{self}"
  mixed: any(f.TQ or (f.Morale and not f.leader) for f in self.standing)
  # Troop Quality before pinning, and free to fall below D6.
  drill: base(self, 'TQ')

  able: self.fit > 0 and not self.gone
  crewed: (self.vehicle or self.field_gun) and not (self.wrecked or self.bailed)
  armoured: self.vehicle and self.crewed
  hard_skinned: self.armoured and self.Class > 1
  afoot: not self.armoured
  # Mounted, but not trained to fight from the saddle.
  riding: self.mounted and not self.cavalry
  regular: not self.irregulars
  led: self.regular or self.chief or self.mentor.able
  fearless: self.dumb_bots or not (self.humans or self.smart_bots or self.ai)
  ducking: self.afoot and (self.pinned or self.suppressed)
  sheltered: covers[self.cover].dice > 0
  unsuited: self.afoot and not self.powered_armour
  fogbound: weather == mist and not self.advanced_sensors
  stormbound: weather == storm and not self.advanced_sensors
  passengers: self.side.force where ride == self and not gone

  weapon_tech: self.Weapon_TL or self.TL
  armour_tech: (self.Armour_TL or self.TL) if self.armoured or self.body_armour else 1
  sensor_tech: self.Sensor_TL or self.TL
  stealth_tech: self.Stealth_TL or self.TL
  body_armour: self.Armour
  tech: self.TL or self.parent.weapon_tech

  weapons: self.children where weapon
  working_weapons: self.weapons where not knocked_out
  main_gun: first(self.weapons)
  # A unit with more weapons than figures keeps the heaviest.
  dropped_first: -(self.AP + self.AT) if self.parent.fit < count(self.parent.weapons) else 0
  usable:
    cases:
      self.armoured and self.downed and not self.automated: self.working_weapons - [self.main_gun]
      self.crewed: self.working_weapons
      self.vehicle or self.field_gun: "[]"
      else: sort(self.weapons_to_hand, 'dropped_first')[:self.fit]
  # Nothing heavy fires after a run, and from a vehicle nothing with a back-blast (p.61, p.106).
  weapons_to_hand:
    cases:
      self.ride.open_sided: self.working_weapons where AP < 3 and not (rocket or guided)
      self.ride: self.working_weapons where AP == 1 and not (rocket or guided)
      else: self.working_weapons where not self.rapid or AP < 3 or flamer

terms:
  # The die that most figures have. An even split takes the smaller.
  usual_die(group, stat):
    is: -max([count(rolling(group, stat, sides)), -sides] for sides in [6, 8, 10, 12])[1]
  rolling(group, stat, sides): group.standing where own_die(it, stat) == sides
  own_die(soldier, stat): soldier[stat] or base(soldier.parent, stat)
  unlike(group, stat):
    when: mixed_quality and group.mixed
    is: group.standing - rolling(group, stat, usual_die(group, stat))
  # The first unlike figure's die, shifted as far as the unit's is.
  odd_die_of(group, stat): >-
    clamp(own_die(first(unlike(group, stat)), stat) + group[stat] - usual_die(group, stat), 6, 12)

procedures:
  # Fills the unit up to its size, and hands each support weapon to a figure.
  muster(who):
    - let:
        role:
          text:
            who.bots or who.ai: Bot
            who.infantry: Trooper
            else: Crew
    - each: place_in_line in range((1 if who.ai else who.Figures) - count(who.members))
      spawn: recruit
      kind_from: "'bot' if role == 'Bot' else 'figure'"
      inside: who
      called: "{role} {place_in_line}"
    - require: who.infantry
    - each: arm in who.weapons
      set:
        first(who.standing where not (carries or leader)).carries: arm
