# Most of these are read by the rule that they change. "Table only" marks a plain reminder.

defaults:
  upgrades: {group: Vehicles, for: vehicle}

upgrades:
  weapons:
    group: Weapons
    for: weapon
    profiles: |
      id          | page | aliases
      machine_gun | 70   |
      rocket      | 195  |
      guided      | 114  | ATGM
      primitive   | 114  |
      flamer      | 77   |
  Machine Gun: Always suppresses, at no cost. Not for SAWs.
  Rocket: An unguided missile, which ERA and bar armour blunt.
  Guided: Ignores ERA, and hits the deck from TL2. Not within 6". A reload needs a Quality check.
  Primitive: A guided missile that the target can try to throw off.
  flamer:
    name: Flame
    about: "Fires alone, ignores cover and armour, routs and kills."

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

  protection:
    profiles: |
      id                  | name                         | page
      bar_armour          | Bar Armour                   | 194
      countermeasures     | Countermeasures              | 195
      conventional_armour | Advanced Conventional Armour | 197
      energy_armour       | Energy Resistant Armour      | 197
      laser_armour        | Laser Resistant Armour       | 197
      hardened            | Hardened                     | 196
      mine_resistant      | Mine Resistant               | 196
      ied_countermeasures | IED Countermeasures          | 196
      up_armoured         | Up-Armoured Soft Skin        | 197

      id                  | about
      bar_armour          | A die against rockets and missiles.
      countermeasures     | A die against guided missiles.
      conventional_armour | A die against shot and missiles.
      energy_armour       | A die against energy weapons and missiles.
      laser_armour        | A die against lasers.
      hardened            | A die against mines and artillery.
      mine_resistant      | A die against mines.
      ied_countermeasures | A Quality check disarms a remote IED within 8".
      up_armoured         | Small arms have half their dice against it.

  fittings:
    profiles: |
      id           | name                    | page | about
      deathtrap    | Deathtrap               | 195  | Damage rolls against it are at +2.
      lifesaver    | Lifesaver               | 196  | Its crew roll a larger die to survive.
      safe_haven   | Safe Haven              | 196  | Its crew roll larger dice to stay aboard.
      ai           | Artificial Intelligence | 194  | Its crew are smart bots.
      backup_ai    | Back-Up AI              | 194  | A bot takes over when the crew are gone.
      ap_grenades  | Anti-Personnel Grenades | 194  | 3D8 more in defensive fire.
      fire_or_move | Fire Or Move            | 196  | Never both in a turn.
  ai:
    aliases: AI
  fire_or_move:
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
