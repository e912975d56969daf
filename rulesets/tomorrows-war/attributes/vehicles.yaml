# Most of these are read by the rule that they change. "Table only" marks a plain reminder.

defaults:
  upgrades: {group: Vehicles, for: vehicle}

upgrades:
  Machine Gun:
    about: "Always suppresses, at no cost. Not for SAWs."
    page: 70
    group: Weapons
    for: weapon
  Rocket:
    about: "An unguided missile, which ERA and bar armour blunt."
    page: 195
    group: Weapons
    for: weapon
  Guided:
    aliases: ATGM
    about: Ignores ERA, and hits the deck from TL2. Not within 6". A reload needs a Quality check.
    page: 114
    group: Weapons
    for: weapon
  Primitive:
    about: A guided missile that the target can try to throw off.
    page: 114
    group: Weapons
    for: weapon
  flamer:
    name: Flame
    about: "Fires alone, ignores cover and armour, routs and kills."
    page: 77
    group: Weapons
    for: weapon

  point_defence:
    name: Active Point Defence
    aliases: APD
    about: Give its TL. It stops a guided missile on 4+, and at TL1 endangers infantry.
    page: 194
    parameter: true
  Detonation Field:
    about: "Give its TL, the dice that a guided missile loses."
    page: 195
    parameter: true
  ERA:
    aliases: ERA Equipped
    about: A die against the first rocket on each facing. Infantry within 4" then take 4D8.
    page: 195
  Bar Armour:
    about: A die against rockets and missiles.
    page: 194
  Countermeasures:
    about: A die against guided missiles.
    page: 195
  conventional_armour:
    name: Advanced Conventional Armour
    about: A die against shot and missiles.
    page: 197
  energy_armour:
    name: Energy Resistant Armour
    about: A die against energy weapons and missiles.
    page: 197
  laser_armour:
    name: Laser Resistant Armour
    about: A die against lasers.
    page: 197
  Hardened:
    about: A die against mines and artillery.
    page: 196
  Mine Resistant:
    about: A die against mines.
    page: 196
  IED Countermeasures:
    about: A Quality check disarms a remote IED within 8".
    page: 196
  up_armoured:
    name: Up-Armoured Soft Skin
    about: Small arms have half their dice against it.
    page: 197
  Deathtrap:
    about: Damage rolls against it are at +2.
    page: 195
  Lifesaver:
    about: Its crew roll a larger die to survive.
    page: 196
  Safe Haven:
    about: Its crew roll larger dice to stay aboard.
    page: 196
  ai:
    name: Artificial Intelligence
    aliases: AI
    about: Its crew are smart bots.
    page: 194
  backup_ai:
    name: Back-Up AI
    about: A bot takes over when the crew are gone.
    page: 194
  ap_grenades:
    name: Anti-Personnel Grenades
    about: 3D8 more in defensive fire.
    page: 194
  Fire Or Move:
    about: Never both in a turn.
    page: 196
    for: [vehicle, field_gun]
  slow_weapon:
    name: Slow Turret
    aliases: Slow Firing Weapon
    about: -1 to reaction tests after the first in a turn. Take it twice for a slow gun as well.
    page: 197
    max: 2
    modifiers: [{roll: reaction, to: add, add: -level, when: self.tests_taken}]
  restricted_arc:
    name: Restricted Arc Of Fire
    about: After its first reaction in a turn it has -1 to react, and needs a Quality check to fire.
    page: 196
    modifiers: [{roll: reaction, to: add, add: -1, when: self.tests_taken}]
    instead of respond:
      when: fires and self.shots and self.can_fire
      steps:
        - {roll: check(self), ask: "{self} brings its gun to bear"}
        - require: check.passed
        - run: respond(reactor, actor, fires, charges)
  Technical:
    about: Its weapons lose a die beyond twice its Quality in inches.
    page: 197
    modifiers:
      - {roll: shot, then_add: -1, when: self.armoured and not optimal}
      - {roll: anti_armour, then_add: -1, when: self.armoured and not near}
  Open Topped:
    about: "Passengers can fire, and be fired at."
    page: 112
  Firing Ports:
    about: Passengers fire at half strength.
    page: 106
  flyer: {name: NOE Flyer, about: Can skim 24"., page: 102}
  VTOL:
    about: Fire at it loses a die, and uses the VTOL damage tables.
    page: 132
    modifiers: [{stats: flyer, set: 1}]
  Walker:
    about: Table only. It crosses rough ground as infantry do.
    page: 102
  Remote Control:
    about: Table only. One of its own dismounts can drive it, and then does not fight.
    page: 196
  Amphibious:
    about: Table only. It crosses water at Tactical speed.
    page: 194
  Heavy Hitter:
    aliases: [Improved MGs, Enhanced Fire Control, Up-Armoured AFV, Obsolete]
    about: This and its like are already counted in a printed profile, so they change nothing.
    page: 194
    max: 5
