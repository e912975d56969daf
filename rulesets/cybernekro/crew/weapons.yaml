stats:
  weapon_stats:
    profiles: |
      id     | name   | label | page | default | min | max | about
      damage | Damage | Dmg   | 23   |         |     | 9   | The D6s rolled for a hit.
      range  | Range  | Range | 13   |         |     |     | A weapon with none is for melee.
      hands  | Hands  | Hands | 13   | 1       | 1   | 2   | Each fills a slot.
      points | Cost   | Cost  | 13   |         |     |     | What the weapon costs.
  range: {format: '{}"', words: {"-": 0}}

kinds:
  item: {abstract: true}
  weapon (p.13): {abstract: true, like: item}
  natural_weapon: {abstract: true, like: weapon}
  stock_weapon: {abstract: true, like: weapon, cost: self.points}
  Custom weapon:
    about: A profile of your own, at a cost that the players agree.
    like: weapon
    cost: self.points
    edit: [damage, range, hands, points]
  Fists: {like: natural_weapon, stats: {damage: 1}, upgrades: {feeble: 1}}

  one_handed_melee:
    like: stock_weapon
    profiles: |
      id                | name              | damage | points | upgrades
      improvised_weapon | Improvised weapon | 1      | 0      |
      knife             | Knife             | 1      | 1      | {thrown: 1, compact: 1}
      sword             | Sword             | 2      | 4      | {parry: 1}
      axe               | Axe               | 2      | 4      | {piercing: 2}
      hammer            | Hammer            | 2      | 4      | {stagger: 1}
      mace              | Mace              | 2      | 4      | {stagger: 1}
      whip              | Whip              | 1      | 2      | {reach: 1}
      energy_weapon     | Energy weapon     | 3      | 7      | {energy: 1}
      brutal_weapon     | Brutal weapon     | 3      | 6      | {brutal: 1, heavy: 1}

  two_handed_melee:
    like: stock_weapon
    stats: {hands: 2}
    profiles: |
      id              | name            | damage | points | upgrades
      heavy_weapon    | Heavy weapon    | 3      | 5      | {heavy: 2, stagger: 1}
      spear           | Spear           | 2      | 5      | {reach: 1, thrown: 1}
      polearm         | Polearm         | 2      | 5      | {piercing: 2, reach: 1}
      arcane_blade    | Arcane blade    | 3      | 7      | {parry: 1, electric: 1}
      industrial_tool | Industrial tool | 3      | 6      |
      staff           | Staff           | 2      | 3      |
  # Its keywords do not fit in a row.
  industrial_tool:
    upgrades: {brutal: 1, overkill: 1, piercing: 2, unwieldy: 1}

  one_handed_ranged:
    like: stock_weapon
    profiles: |
      id            | name          | range | damage | points | upgrades
      pistol        | Pistol        | 12    | 2      | 6      | {reliable: 1}
      auto_pistol   | Auto pistol   | 12    | 2      | 7      | {auto: 2}
      heavy_pistol  | Heavy pistol  | 12    | 3      | 9      | {stagger: 1}
      energy_pistol | Energy pistol | 10    | 3      | 7      | {energy: 1, unstable: 1}
      archeogun     | Archeogun     | 10    | 3      | 10     | {brutal: 1, piercing: 1}

  two_handed_ranged:
    like: stock_weapon
    stats: {hands: 2}
    profiles: |
      id               | name             | range | damage | points | upgrades
      crossbow         | Crossbow         | 18    | 2      | 6      |
      rifle            | Rifle            | 24    | 2      | 8      | {reliable: 1}
      auto_rifle       | Auto rifle       | 24    | 2      | 9      | {auto: 2}
      heavy_rifle      | Heavy rifle      | 24    | 3      | 9      | {heavy: 1, stagger: 1}
      energy_rifle     | Energy rifle     | 18    | 3      | 9      | {energy: 1, unstable: 1}
      new_age_musket   | New age musket   | 36    | 3      | 10     | {piercing: 3, reload: 1}
      chain_gun        | Chain gun        | 24    | 3      | 10     |
      shotgun          | Shotgun          | 12    | 3      | 7      | {short_ranged: 1}
      arc_weapon       | Arc weapon       | 8     | 2      | 7      | {electric: 1}
      flamethrower     | Flamethrower     | 6     | 2      | 8      | {fire: 1, splash: 1}
      grenade_launcher | Grenade launcher | 18    | 4      | 10     | {reload: 1, splash: 1}
      excavation_laser | Excavation laser | 8     | 3      | 10     |
  # Their keywords do not fit in a row.
  crossbow:
    upgrades: {piercing: 2, reliable: 1, reload: 1}
  chain_gun:
    upgrades: {auto: 3, stagger: 1, unwieldy: 1}
  excavation_laser:
    upgrades: {heavy: 2, overkill: 1, short_ranged: 1}
