# Most of these are read by the rule that they change. "Table only" marks a plain reminder.

defaults:
  upgrades: {group: Vehicles, for: vehicle}

upgrades:
  Machine Gun (p.70):
    about: Always suppresses, at no cost. Not for SAWs.
    group: Weapons
    for: weapon
  Rocket (p.195):
    about: An unguided missile, which ERA and bar armour blunt.
    group: Weapons
    for: weapon
  Guided (p.114):
    about: Ignores ERA, and hits the deck from TL2. Not within 6". A reload needs a Quality check.
    group: Weapons
    for: weapon
    aliases: ATGM
  Primitive (p.114):
    about: A guided missile that the target can try to throw off.
    group: Weapons
    for: weapon
  flamer (p.77):
    name: Flame
    about: "Fires alone, ignores cover and armour, routs and kills."
    group: Weapons
    for: weapon

  point_defence (p.194):
    name: Active Point Defence
    aliases: APD
    about: Give its TL. It stops a guided missile on 4+, and at TL1 endangers infantry.
    parameter: true
  Detonation Field (p.195):
    about: "Give its TL, the dice that a guided missile loses."
    parameter: true
  ERA (p.195):
    aliases: ERA Equipped
    about: A die against the first rocket on each facing. Infantry within 4" then take 4D8.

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

  slow_weapon (p.197):
    name: Slow Turret
    aliases: Slow Firing Weapon
    about: -1 to reaction tests after the first in a turn. Take it twice for a slow gun as well.
    max: 2
    modifiers: [{roll: reaction, to: add, add: -level, when: self.tests_taken}]
  restricted_arc (p.196):
    name: Restricted Arc Of Fire
    about: After its first reaction in a turn it has -1 to react, and needs a Quality check to fire.
    modifiers: [{roll: reaction, to: add, add: -1, when: self.tests_taken}]
    instead of respond:
      when: fires and self.shots and self.can_fire
      steps:
        - {roll: check(self), ask: "{self} brings its gun to bear"}
        - require: check.passed
        - run: respond(reactor, actor, fires, charges)
  Technical (p.197):
    about: Its weapons lose a die beyond twice its Quality in inches.
    modifiers:
      - {roll: shot, then_add: -1, when: self.armoured and not optimal}
      - {roll: anti_armour, then_add: -1, when: self.armoured and not near}
  Open Topped (p.112): Passengers can fire, and be fired at.
  Firing Ports (p.106): Passengers fire at half strength.
  flyer (p.102): {name: NOE Flyer, about: Can skim 24".}
  VTOL (p.132):
    about: Fire at it loses a die, and uses the VTOL damage tables.
    modifiers: [{stats: flyer, set: 1}]
  Walker (p.102): Table only. It crosses rough ground as infantry do.
  Remote Control (p.196):
    Table only. One of its own dismounts can drive it, and then does not fight.
  Amphibious (p.194): Table only. It crosses water at Tactical speed.
  Heavy Hitter (p.194):
    aliases: [Improved MGs, Enhanced Fire Control, Up-Armoured AFV, Obsolete]
    about: This and its like are already counted in a printed profile, so they change nothing.
    max: 5
