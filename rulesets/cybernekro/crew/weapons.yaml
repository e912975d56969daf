stats:
  damage: {name: Damage, label: Dmg, max: 9, page: 23, about: The D6s rolled for a hit.}
  range:
    name: Range
    label: Range
    about: A weapon with none is for melee.
    page: 13
    format: '{}"'
    words: {"-": 0}
  hands: {name: Hands, label: Hands, default: 1, min: 1, max: 2, page: 13, about: Each fills a slot.}
  points: {name: Cost, label: Cost, page: 13, about: What the weapon costs.}

kinds:
  item: {abstract: true}
  weapon: {abstract: true, like: item, page: 13}
  natural_weapon: {abstract: true, like: weapon}
  stock_weapon: {abstract: true, like: weapon, cost: self.points}
  custom_weapon:
    name: Custom weapon
    about: A profile of your own, at a cost that the players agree.
    like: weapon
    cost: self.points
    edit: [damage, range, hands, points]
  fists: {name: Fists, like: natural_weapon, stats: {damage: 1}, upgrades: {feeble: 1}}

  # One-handed melee
  improvised_weapon:
    name: Improvised weapon
    like: stock_weapon
    stats: {damage: 1, points: 0}
  knife:
    name: Knife
    like: stock_weapon
    stats: {damage: 1, points: 1}
    upgrades: {thrown: 1, compact: 1}
  sword:
    name: Sword
    like: stock_weapon
    stats: {damage: 2, points: 4}
    upgrades: {parry: 1}
  axe:
    name: Axe
    like: stock_weapon
    stats: {damage: 2, points: 4}
    upgrades: {piercing: 2}
  hammer:
    name: Hammer
    like: stock_weapon
    stats: {damage: 2, points: 4}
    upgrades: {stagger: 1}
  mace:
    name: Mace
    like: stock_weapon
    stats: {damage: 2, points: 4}
    upgrades: {stagger: 1}
  whip:
    name: Whip
    like: stock_weapon
    stats: {damage: 1, points: 2}
    upgrades: {reach: 1}
  energy_weapon:
    name: Energy weapon
    like: stock_weapon
    stats: {damage: 3, points: 7}
    upgrades: {energy: 1}
  brutal_weapon:
    name: Brutal weapon
    like: stock_weapon
    stats: {damage: 3, points: 6}
    upgrades: {brutal: 1, heavy: 1}

  # Two-handed melee
  heavy_weapon:
    name: Heavy weapon
    like: stock_weapon
    stats: {damage: 3, hands: 2, points: 5}
    upgrades: {heavy: 2, stagger: 1}
  spear:
    name: Spear
    like: stock_weapon
    stats: {damage: 2, hands: 2, points: 5}
    upgrades: {reach: 1, thrown: 1}
  polearm:
    name: Polearm
    like: stock_weapon
    stats: {damage: 2, hands: 2, points: 5}
    upgrades: {piercing: 2, reach: 1}
  arcane_blade:
    name: Arcane blade
    like: stock_weapon
    stats: {damage: 3, hands: 2, points: 7}
    upgrades: {parry: 1, electric: 1}
  industrial_tool:
    name: Industrial tool
    like: stock_weapon
    stats: {damage: 3, hands: 2, points: 6}
    upgrades: {brutal: 1, overkill: 1, piercing: 2, unwieldy: 1}
  staff:
    name: Staff
    like: stock_weapon
    stats: {damage: 2, hands: 2, points: 3}

  # One-handed ranged
  pistol:
    name: Pistol
    like: stock_weapon
    stats: {damage: 2, range: 12, points: 6}
    upgrades: {reliable: 1}
  auto_pistol:
    name: Auto pistol
    like: stock_weapon
    stats: {damage: 2, range: 12, points: 7}
    upgrades: {auto: 2}
  heavy_pistol:
    name: Heavy pistol
    like: stock_weapon
    stats: {damage: 3, range: 12, points: 9}
    upgrades: {stagger: 1}
  energy_pistol:
    name: Energy pistol
    like: stock_weapon
    stats: {damage: 3, range: 10, points: 7}
    upgrades: {energy: 1, unstable: 1}
  archeogun:
    name: Archeogun
    like: stock_weapon
    stats: {damage: 3, range: 10, points: 10}
    upgrades: {brutal: 1, piercing: 1}

  # Two-handed ranged
  crossbow:
    name: Crossbow
    like: stock_weapon
    stats: {damage: 2, range: 18, hands: 2, points: 6}
    upgrades: {piercing: 2, reliable: 1, reload: 1}
  rifle:
    name: Rifle
    like: stock_weapon
    stats: {damage: 2, range: 24, hands: 2, points: 8}
    upgrades: {reliable: 1}
  auto_rifle:
    name: Auto rifle
    like: stock_weapon
    stats: {damage: 2, range: 24, hands: 2, points: 9}
    upgrades: {auto: 2}
  heavy_rifle:
    name: Heavy rifle
    like: stock_weapon
    stats: {damage: 3, range: 24, hands: 2, points: 9}
    upgrades: {heavy: 1, stagger: 1}
  energy_rifle:
    name: Energy rifle
    like: stock_weapon
    stats: {damage: 3, range: 18, hands: 2, points: 9}
    upgrades: {energy: 1, unstable: 1}
  new_age_musket:
    name: New age musket
    like: stock_weapon
    stats: {damage: 3, range: 36, hands: 2, points: 10}
    upgrades: {piercing: 3, reload: 1}
  chain_gun:
    name: Chain gun
    like: stock_weapon
    stats: {damage: 3, range: 24, hands: 2, points: 10}
    upgrades: {auto: 3, stagger: 1, unwieldy: 1}
  shotgun:
    name: Shotgun
    like: stock_weapon
    stats: {damage: 3, range: 12, hands: 2, points: 7}
    upgrades: {short_ranged: 1}
  arc_weapon:
    name: Arc weapon
    like: stock_weapon
    stats: {damage: 2, range: 8, hands: 2, points: 7}
    upgrades: {electric: 1}
  flamethrower:
    name: Flamethrower
    like: stock_weapon
    stats: {damage: 2, range: 6, hands: 2, points: 8}
    upgrades: {fire: 1, splash: 1}
  grenade_launcher:
    name: Grenade launcher
    like: stock_weapon
    stats: {damage: 4, range: 18, hands: 2, points: 10}
    upgrades: {reload: 1, splash: 1}
  excavation_laser:
    name: Excavation laser
    like: stock_weapon
    stats: {damage: 3, range: 8, hands: 2, points: 10}
    upgrades: {heavy: 2, overkill: 1, short_ranged: 1}
