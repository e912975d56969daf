# Ready-made entries for the builder. Any of their stats can be changed there.

kinds:
  saw: {name: SAW, about: A light support weapon., page: 61, like: weapon}
  grenade_launcher: {name: Grenade launcher, about: A light support weapon., page: 61, like: weapon}
  gpmg:
    name: GPMG
    about: A medium machine gun.
    page: 61
    like: weapon
    stats: {AP: 2}
    upgrades: {machine_gun: 1}
  hmg: {name: HMG, about: A heavy machine gun., page: 62, like: gpmg, stats: {AP: 3}}
  rpg:
    name: RPG
    about: A medium launcher.
    page: 61
    like: weapon
    stats: {AP: 2, AT: 2, Gun: M}
    upgrades: {rocket: 1}
  missile_launcher:
    name: ATGM launcher
    about: A guided anti-tank missile. Its AP is ours.
    page: 114
    like: weapon
    stats: {AP: 3, AT: 4, Gun: H}
    upgrades: {guided: 1}
  heavy_rifle:
    name: Heavy sniper rifle
    about: An intimidating rifle that can hurt vehicles.
    page: 79
    like: weapon
    stats: {AP: 2, AT: 1}
    upgrades: {intimidating: 1}
  flamethrower:
    name: Flamethrower
    about: Carried, it has 6 dice and reaches 8". On a vehicle give it AP 10, to 12".
    page: 77
    like: weapon
    stats: {AP: 6}
    upgrades: {flamer: 1}
  mgs: {name: MGs, about: A vehicle's machine guns., page: 196, like: gpmg, stats: {AP: 3}}
  autocannon:
    name: Autocannon
    about: A typical light cannon.
    page: 105
    like: weapon
    stats: {AP: 4, AT: 1}
  power_claw:
    name: Walker's melee weapon
    about: Fired like a gun, but only in contact.
    page: 194
    like: weapon
    stats: {AP: 4, AT: 3, Gun: M}
  tank_gun:
    name: Tank gun
    about: A typical heavy cannon.
    page: 105
    like: weapon
    stats: {AP: 6, AT: 5, Gun: H}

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
  truck:
    name: Truck
    about: A typical soft-skin.
    page: 107
    like: vehicle
    stats: {Figures: 1, Class: Soft-skin, Front: 1D6, Side: 1D6, Rear: 1D6}
  apc:
    name: APC
    about: Our sample, with the typical armour of a light vehicle.
    page: 107
    like: vehicle
    stats: {Figures: 2}
    parts: [autocannon]
  tank:
    name: Tank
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
