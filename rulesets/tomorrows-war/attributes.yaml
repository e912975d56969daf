# Most of these are read by the rule that they change. "Table only" marks a plain reminder.

upgrades:
  weapon_team:
    name: Weapon Team
    about: With D8 or better, +2 Firepower until it is below half strength or one figure.
    page: 78
    group: &teams Teams
    for: infantry
  sniper:
    name: Sniper
    about: Always in optimum range, and picks one casualty. Also take Weapon Team and Stealthy.
    page: 79
    group: *teams
    for: infantry
  mortar_team:
    name: Mortar Team
    about: No overwatch bonus. Cannot fire within 18".
    page: 78
    group: *teams
    for: infantry
  animal_team:
    name: Animal Team
    about: A die in close assault. Finds anything hidden within 8".
    page: 79
    group: *teams
    for: infantry
    modifiers:
      - {roll: melee, add: 1}
      - {roll: spotting, to: add, add: 20}
  special_forces:
    name: Special Forces
    about: Everyone is a medic, and it has +1 to call artillery.
    page: 67
    group: *teams
    for: infantry
    modifiers: [{stats: lifesavers, set: 1}]
  ecm:
    name: ECM
    about: Can jam the enemy Grid. A die lower without a vehicle.
    page: 158
    group: *teams
    for: unit
  reserve:
    name: Arrives On Turn
    about: The unit is off the table until this turn.
    page: 37
    group: *teams
    for: unit
    parameter: true
    triggers:
      - before: deploy
        affects: all
        when: level > 1 and not self.gone
        steps: {set: {self.fate: "'reserve'", self.gone: 1}}
      - before: open_turn
        affects: all
        when: turn == level and self.fate == 'reserve'
        steps:
          - set: {self.gone: 0, self.fate: "'out'"}
          - remind: "{self} arrives"

  powered_armour:
    name: Powered Armour
    about: >-
      Twice the optimum range, and it intimidates troops without it. From TL2 it has trauma care,
      and at TL3 it moves 8". Set Armour to 3D, or 2D for recon suits.
    page: 72
    group: &gear Equipment
    for: infantry
    modifiers:
      - {stats: trauma_care, set: 1, when: self.armour_tech >= 2}
      - {stats: fleet, set: 1, when: self.armour_tech == 3}
      - {stats: slow, set: 1, when: self.armour_tech == 1}
  fleet:
    name: Exoskeleton
    aliases: Fast
    about: Moves 8" or 16".
    page: 73
    group: *gear
    for: infantry
  slow:
    name: Slow
    about: Never goes Rapid. A slow aircraft has -1 against air defence.
    page: 72
    group: *gear
    for: [unit, aircraft]
  jump_troops:
    name: Jump Troops
    about: Moves 8" or 16", and can jump over terrain.
    page: 47
    group: *gear
    for: infantry
    modifiers: [{stats: fleet, set: 1}]
  close_weapons:
    name: Close Assault Weapons
    aliases: Natural Weapons
    about: An extra die for each figure in close assault.
    page: 77
    group: *gear
    for: unit
  smgs:
    name: SMGs
    aliases: Shotguns
    about: A die more in close assault and optimum range, but D6s beyond it.
    page: 77
    group: *gear
    for: unit
    modifiers:
      - {roll: melee, add: 1}
      - {roll: shot, add: 1, when: by_hand and optimal}
      - {roll: shot, to: die, set: 6, when: by_hand and not optimal}
  handguns:
    name: Handguns
    about: A die more in close assault. They fire a die lower, and only in optimum range.
    page: 77
    group: *gear
    for: unit
    modifiers:
      - {roll: melee, add: 1}
      - {roll: shot, to: die, shift: -1, when: by_hand}
      - {roll: shot, cap: 0, when: by_hand and not optimal}
  unarmed:
    name: No Ranged Weapons
    about: It only fights in close assault.
    page: 153
    group: *gear
    for: unit
  beam_rifles:
    name: Laser Rifles
    aliases: Energy Rifles
    about: "On the Grid, they can combine on a vehicle as a light gun, with a die less."
    page: 157
    group: *gear
    for: infantry
  silenced:
    name: Suppressed Weapons
    about: A die less, but firing does not reveal the unit.
    page: 82
    group: *gear
    for: infantry
    modifiers: [{roll: shot, then_add: -1}]
  chameleon:
    name: Chameleon Suits
    about: Hidden even on the move, and can hide again in plain sight.
    page: 82
    group: *gear
    for: infantry
  camouflaged: {name: Camouflaged, about: +1 against spotting., page: 81, group: *gear, for: unit}
  advanced_sensors:
    name: Advanced Sensors
    about: Spots with a larger die at twice the range, and ignores weather.
    page: 190
    group: *gear
    for: unit
    modifiers: [{roll: spotting, to: die, shift: 1}]
  night_blind:
    name: No Night Vision
    about: "At night, a die less and half the optimum range."
    page: 80
    group: *gear
    for: unit
  breaching_gear:
    name: Breaching Gear
    about: "+1 to breach, and a Defence die when bursting in."
    page: 91
    group: *gear
    for: infantry
  breachers: {name: Breach Specialists, about: +1 to breach., page: 91, group: *gear, for: infantry}
  trauma_care:
    name: Active Trauma Treatment
    aliases: Nanites
    about: Advanced first aid, even with nobody standing.
    page: 190
    group: *gear
    for: unit
  lifesavers:
    name: Advanced Life Saving
    aliases: Robotic Medic
    about: Advanced first aid.
    page: 190
    group: *gear
    for: unit
  mounted:
    name: Mounted
    about: >-
      Fires a die lower with no optimum range, is a die easier to hit, and is never In Cover. Fire
      may force it to dismount.
    page: 148
    group: *gear
    for: infantry
    modifiers:
      - {roll: gunfire, to: die, shift: -1}
      - {name: mounted target, roll: shot, role: victim, add: 1, when: not actor.mounted}
    triggers:
      - after: shoot_troops
        role: victim
        when: result and self.able and not self.cavalry and self.Confidence < 3
        steps:
          - roll: check
            ask: "{self} stays in the saddle"
            with: {actor: self}
            when: self.Confidence == 2
          - {end: , when: check.passed}
          - set: {self.mounted: 0, self.pinned: self.pinned or self.Confidence == 1}
          - remind: "{self} dismounts"
      - instead: fell
        steps:
          - {roll: plain_die, ask: "The mount is hit on 1-3, the rider on 4+"}
          - {roll: check, ask: "{fallen} keeps the saddle", with: {actor: self}}
          - {remind: "{fallen} of {self} loses its mount", when: plain_die.total < 4}
          - {end: 0, when: plain_die.total < 4}
          - set: {fallen.down: true, fallen.thrown: not check.passed}
          - end: 1
  cavalry:
    name: Cavalry
    about: With Mounted, it keeps its optimum range, can charge, and has a die a figure in assault.
    page: 149
    group: *gear
    for: infantry

  awareness_drugs:
    name: Awareness Drugs
    about: +1 to reaction tests.
    page: 73
    group: &drugs Drugs
    for: unit
    modifiers: [{roll: reaction, to: add, add: 1}]
  performance_drugs:
    name: Performance Drugs
    about: A die more in fire and close assault.
    page: 73
    group: *drugs
    for: infantry
    modifiers: [{roll: [gunfire, melee], add: 1}]
  frenzy_drugs:
    name: Frenzy Drugs
    about: +1 to react, a larger Quality die up to D10, a die in assault. It charges when Pinned.
    page: 73
    group: *drugs
    for: infantry
    modifiers:
      - {roll: reaction, to: add, add: 1}
      - {stats: [TQ, drill], shift: 1, when: "base(self, 'TQ') < 10"}
      - {roll: melee, add: 1}
    triggers:
      - instead: lose_nerve
        steps: {remind: "{self} is frenzied, and must charge the nearest enemy"}
  stimulants:
    name: Stimulants
    aliases: Hopped Up
    about: Reacts without a leader and never shrinks. Twice for strong ones, +1 Defence, -1 Firepower.
    page: 167
    group: *drugs
    for: infantry
    max: 2
    modifiers:
      - {stats: shrinking, cap: 0}
      - {roll: [shot, blast, melee], role: victim, to: counter, add: 1, when: level == 2}
      - {roll: gunfire, then_add: -1, when: level == 2}

  stealthy:
    name: Stealthy
    aliases: Stealth
    about: Starts hidden, stays so on the move, and has +1 on either side of a spotting check.
    page: 81
    group: &traits Traits
    for: unit
  elusive:
    name: Elusive
    about: Anyone firing at it must first win an opposed check.
    page: 191
    group: *traits
    for: infantry
  pointman:
    name: Pointman
    aliases: Indigenous Scout
    about: Spots 2" further, and ambushes on it roll a die lower.
    page: 193
    group: *traits
    for: infantry
    modifiers: [{roll: ambush, role: victim, to: die, shift: -1}]
  keen_senses:
    name: Augmented Senses
    about: +1 to spot.
    page: 193
    group: *traits
    for: infantry
    modifiers: [{roll: spotting, to: add, add: 1}]
  tough_hide:
    name: Natural Armour
    aliases: Skeletal Augmentation
    about: One more armour die.
    page: 192
    group: *traits
    for: infantry
    max: 2
    modifiers: [{stats: body_armour, add: level}]
  hard_to_kill:
    name: Hard To Kill
    about: Give the die size. Each casualty is unhurt on 4+, a die lower against 3-dice weapons.
    page: 191
    group: *traits
    for: infantry
    parameter: true
  intimidating:
    name: Intimidating
    about: Its attacks force a check against suppression.
    page: 192
    group: *traits
    for: [unit, weapon]
  shrinking:
    name: Shrinks
    about: Figures that roll a 1 for Morale desert.
    page: 167
    group: *traits
    for: irregulars
  cavemen:
    name: Cavemen CASEVAC
    about: Only a 6 brings a casualty back.
    page: 190
    group: *traits
    for: infantry
  cannibal:
    name: Cannibal
    about: A failed Quality check kills each casualty.
    page: 190
    group: *traits
    for: infantry
  poor_initiative:
    name: Poor Initiative
    about: With no leader it needs a Quality check to move.
    page: 193
    group: *traits
    for: unit
  old_school:
    name: Old School
    about: Losing the Grid does not upset it.
    page: 193
    group: *traits
    for: unit
  never_surrenders:
    name: Never Surrenders
    about: It fights a close assault to the last.
    page: 83
    group: *traits
    for: infantry
  interpreter: {name: Interpreter, about: +1 to disperse a mob., page: 192, group: *traits, for: unit}
  despised:
    name: Despised
    about: -1 to disperse or incite a mob.
    page: 191
    group: *traits
    for: unit
  inspiring:
    name: Inspiring
    about: "Table only. Friends in sight gain a Confidence level, and test for a pin if it falls."
    page: 192
    group: *traits
    for: unit
  animosity:
    name: Animosity
    about: "Table only. It may snipe at a friend who scores, with 2 dice."
    page: 190
    group: *traits
    for: unit
  hungry:
    name: Hungry
    about: Table only. It eats its prisoners unless it passes a Quality check.
    page: 191
    group: *traits
    for: unit
  controlled:
    name: Controlled
    about: "An operator runs these bots, so set TQ to the operator's."
    page: 144
    group: *traits
    for: dumb_bots
  drone:
    name: Drone
    about: Give 1 for small and 2 for tiny, the extra Defence dice. Enemies hide a die lower.
    page: 148
    group: *traits
    for: bots
    parameter: true
    modifiers: [{roll: [shot, blast], role: victim, to: counter, add: level}]

  machine_gun:
    name: Machine Gun
    about: "Always suppresses, at no cost. Not for SAWs."
    page: 70
    group: &arms Weapons
    for: weapon
  rocket:
    name: Rocket
    about: "An unguided missile, which ERA and bar armour blunt."
    page: 195
    group: *arms
    for: weapon
  guided:
    name: Guided
    aliases: ATGM
    about: Ignores ERA, and hits the deck from TL2. Not within 6". A reload needs a Quality check.
    page: 114
    group: *arms
    for: weapon
  primitive:
    name: Primitive
    about: A guided missile that the target can try to throw off.
    page: 114
    group: *arms
    for: weapon
  flamer:
    name: Flame
    about: "Fires alone, ignores cover and armour, routs and kills."
    page: 77
    group: *arms
    for: weapon

  point_defence:
    name: Active Point Defence
    aliases: APD
    about: Give its TL. It stops a guided missile on 4+.
    page: 194
    group: &hull Vehicles
    for: vehicle
    parameter: true
  detonation_field:
    name: Detonation Field
    about: "Give its TL, the dice that a guided missile loses."
    page: 195
    group: *hull
    for: vehicle
    parameter: true
  era:
    name: ERA
    aliases: ERA Equipped
    about: A die against the first rocket on each facing.
    page: 195
    group: *hull
    for: vehicle
  bar_armour:
    name: Bar Armour
    about: A die against rockets and missiles.
    page: 194
    group: *hull
    for: vehicle
  countermeasures:
    name: Countermeasures
    about: A die against guided missiles.
    page: 195
    group: *hull
    for: vehicle
  conventional_armour:
    name: Advanced Conventional Armour
    about: A die against shot and missiles.
    page: 197
    group: *hull
    for: vehicle
  energy_armour:
    name: Energy Resistant Armour
    about: A die against energy weapons and missiles.
    page: 197
    group: *hull
    for: vehicle
  laser_armour:
    name: Laser Resistant Armour
    about: A die against lasers.
    page: 197
    group: *hull
    for: vehicle
  hardened:
    name: Hardened
    about: A die against mines and artillery.
    page: 196
    group: *hull
    for: vehicle
  mine_resistant:
    name: Mine Resistant
    about: A die against mines.
    page: 196
    group: *hull
    for: vehicle
  up_armoured:
    name: Up-Armoured Soft Skin
    about: Small arms have half their dice against it.
    page: 197
    group: *hull
    for: vehicle
  deathtrap:
    name: Deathtrap
    about: Damage rolls against it are at +2.
    page: 195
    group: *hull
    for: vehicle
  lifesaver:
    name: Lifesaver
    about: Its crew roll a larger die to survive.
    page: 196
    group: *hull
    for: vehicle
  safe_haven:
    name: Safe Haven
    about: Its crew roll larger dice to stay aboard.
    page: 196
    group: *hull
    for: vehicle
  ai:
    name: Artificial Intelligence
    aliases: AI
    about: Its crew are smart bots.
    page: 194
    group: *hull
    for: vehicle
  backup_ai:
    name: Back-Up AI
    about: A bot takes over when the crew are gone.
    page: 194
    group: *hull
    for: vehicle
  ap_grenades:
    name: Anti-Personnel Grenades
    about: 3D8 more in defensive fire.
    page: 194
    group: *hull
    for: vehicle
  fire_or_move:
    name: Fire Or Move
    about: Never both in a turn.
    page: 196
    group: *hull
    for: [vehicle, field_gun]
  slow_weapon:
    name: Slow Turret
    aliases: [Slow Firing Weapon, Restricted Arc Of Fire]
    about: -1 to reaction tests after the first in a turn. Take it once for each such fault.
    page: 197
    group: *hull
    for: vehicle
    max: 3
    modifiers: [{roll: reaction, to: add, add: -level, when: self.tests_taken}]
  technical:
    name: Technical
    about: Its weapons lose a die beyond twice its Quality in inches.
    page: 197
    group: *hull
    for: vehicle
    modifiers: [{roll: shot, then_add: -1, when: self.armoured and not optimal}]
  open_topped:
    name: Open Topped
    about: "Passengers can fire, and be fired at."
    page: 112
    group: *hull
    for: vehicle
  firing_ports:
    name: Firing Ports
    about: Passengers fire at half strength.
    page: 106
    group: *hull
    for: vehicle
  flyer: {name: NOE Flyer, about: Can skim 24"., page: 102, group: *hull, for: vehicle}
  vtol:
    name: VTOL
    about: Fire at it loses a die, and uses the VTOL damage tables.
    page: 132
    group: *hull
    for: vehicle
    modifiers: [{stats: flyer, set: 1}]
  walker:
    name: Walker
    about: Table only. It crosses rough ground as infantry do.
    page: 102
    group: *hull
    for: vehicle
  amphibious:
    name: Amphibious
    about: Table only. It crosses water at Tactical speed.
    page: 194
    group: *hull
    for: vehicle
  heavy_hitter:
    name: Heavy Hitter
    aliases: [Improved MGs, Enhanced Fire Control, Up-Armoured AFV, Obsolete]
    about: This and its like are already counted in a printed profile, so they change nothing.
    page: 194
    group: *hull
    for: vehicle
    max: 5
