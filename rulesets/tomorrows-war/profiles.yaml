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

      id               | about
      saw              | A light support weapon.
      grenade_launcher | A light support weapon.
      gpmg             | A medium machine gun.
      hmg              | A heavy machine gun.
      rpg              | A medium launcher.
      missile_launcher | A guided anti-tank missile. Its AP is ours.
      heavy_rifle      | An intimidating rifle that can hurt vehicles.
      flamethrower     | Carried, it has 6 dice and reaches 8". On a vehicle give it AP 10, to 12".
      mgs              | A vehicle's machine guns.
      autocannon       | A typical light cannon.
      power_claw       | Fired like a gun, but only in contact.
      tank_gun         | A typical heavy cannon.

  samples:
    profiles: |
      id            | name                | like     | Figures | page | parts
      snipers       | Sniper team         | infantry | 2       | 78   |
      armoured_team | Powered armour team | infantry | 3       | 72   | [{kind: saw, count: 3}]
      truck         | Truck               | vehicle  | 1       | 107  |
      apc           | APC                 | vehicle  | 2       | 107  | [autocannon]
      tank          | Tank                | vehicle  |         | 107  | [tank_gun, mgs]
      operators     | SpecOps team        | infantry |         | 50   | [saw]
      helo          | Transport helo      | vehicle  | 2       | 131  | [mgs]
      gunship       | VTOL gunship        | helo     |         | 131  | [autocannon]
  snipers:
    about: Two stealthy figures, as the Hunted card brings on.
    stats: {TQ: D10, Morale: D10}
    upgrades: {sniper: 1, weapon_team: 1, stealthy: 1}
  armoured_team:
    about: Our sample of troops in standard suits.
    stats: {Armour: 3, Morale: D10, Confidence: High}
    upgrades: {powered_armour: 1}
  Truck:
    about: A typical soft-skin.
    stats: {Class: Soft-skin, Front: 1D6, Side: 1D6, Rear: 1D6}
  APC: Our sample, with the typical armour of a light vehicle.
  Tank:
    about: Our sample of a heavy vehicle.
    stats: {Class: Heavy, Front: 4D12, Side: 3D12, Rear: 3D10, Deck: 2D8}
  operators:
    about: Our sample of special forces.
    stats: {TQ: D10, Morale: D12, Confidence: High, Supply: Abundant}
    upgrades: {special_forces: 1}
  helo:
    about: Our sample of a light VTOL.
    stats: {Front: 2D8, Side: 2D8, Rear: 2D8}
    upgrades: {vtol: 1}
  gunship:
    about: Our sample of a medium VTOL.
    stats: {Class: Medium, Front: 3D8, Side: 3D8}
