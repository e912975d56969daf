# Ready-made entries for the builder. Any of their stats can be changed there.

kinds:
  weapons:
    profiles: |
      id               | name                  | like   | AP | AT | Gun | upgrades          | page
      saw              | SAW                   | weapon | 1  |    |     |                   | 61
      grenade_launcher | Grenade launcher      | weapon | 1  |    |     |                   | 61
      gpmg             | GPMG                  | weapon | 2  |    |     | {machine_gun: 1}  | 61
      hmg              | HMG                   | gpmg   | 3  |    |     |                   | 62
      rpg              | RPG                   | weapon | 2  | 2  | M   | {rocket: 1}       | 61
      missile_launcher | ATGM launcher         | weapon | 3  | 4  | H   | {guided: 1}       | 114
      heavy_rifle      | Heavy sniper rifle    | weapon | 2  | 1  | L   | {intimidating: 1} | 79
      flamethrower     | Flamethrower          | weapon | 6  |    |     | {flamer: 1}       | 77
      mgs              | MGs                   | gpmg   | 3  |    |     |                   | 196
      autocannon       | Autocannon            | weapon | 4  | 1  | L   |                   | 105
      power_claw       | Walker's melee weapon | weapon | 4  | 3  | M   |                   | 194
      tank_gun         | Tank gun              | weapon | 6  | 5  | H   |                   | 105
  saw: {about: A light support weapon.}
  grenade_launcher: {about: A light support weapon.}
  gpmg: {about: A medium machine gun.}
  hmg: {about: A heavy machine gun.}
  rpg: {about: A medium launcher.}
  missile_launcher: {about: A guided anti-tank missile. Its AP is ours.}
  heavy_rifle: {about: An intimidating rifle that can hurt vehicles.}
  flamethrower:
    about: Carried, it has 6 dice and reaches 8". On a vehicle give it AP 10, to 12".
  mgs: {about: A vehicle's machine guns.}
  autocannon: {about: A typical light cannon.}
  power_claw: {about: "Fired like a gun, but only in contact."}
  tank_gun: {about: A typical heavy cannon.}

  snipers:
    name: Sniper team
    about: Two stealthy figures, as the Hunted card brings on.
    page: 78
    like: infantry
    stats: {Figures: 2, TQ: D10, Morale: D10}
    upgrades: {sniper: 1, weapon_team: 1, stealthy: 1}
  armoured_team:
    name: Powered armour team
    about: Our sample of troops in standard suits.
    page: 72
    like: infantry
    stats: {Figures: 3, Armour: 3, Morale: D10, Confidence: High}
    upgrades: {powered_armour: 1}
    parts: [{kind: saw, count: 3}]
  Truck:
    about: A typical soft-skin.
    page: 107
    like: vehicle
    stats: {Figures: 1, Class: Soft-skin, Front: 1D6, Side: 1D6, Rear: 1D6}
  APC:
    about: Our sample, with the typical armour of a light vehicle.
    page: 107
    like: vehicle
    stats: {Figures: 2}
    parts: [autocannon]
  Tank:
    about: Our sample of a heavy vehicle.
    page: 107
    like: vehicle
    stats: {Class: Heavy, Front: 4D12, Side: 3D12, Rear: 3D10, Deck: 2D8}
    parts: [tank_gun, mgs]
  operators:
    name: SpecOps team
    about: Our sample of special forces.
    page: 50
    like: infantry
    stats: {TQ: D10, Morale: D12, Confidence: High, Supply: Abundant}
    upgrades: {special_forces: 1}
    parts: [saw]
  helo:
    name: Transport helo
    about: Our sample of a light VTOL.
    page: 131
    like: vehicle
    stats: {Figures: 2, Front: 2D8, Side: 2D8, Rear: 2D8}
    upgrades: {vtol: 1}
    parts: [mgs]
  gunship:
    name: VTOL gunship
    about: Our sample of a medium VTOL.
    page: 131
    like: helo
    stats: {Class: Medium, Front: 3D8, Side: 3D8}
    parts: [autocannon]
