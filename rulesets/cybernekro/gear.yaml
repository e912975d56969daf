upgrades:
  rope_and_hook:
    name: Rope and hook
    about: Climbs 6" up or down any surface.
    cost: 1
    group: Equipment
    for: character
    page: 11
    modifiers: [&one_slot {stats: load, add: level}]
  spot_light:
    name: Spot light
    about: Allies within 3" ignore darkness, and so does anyone who targets the bearer.
    cost: 2
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot]
  lantern:
    name: Lantern
    about: Darkness does not protect anyone within 3" of it.
    cost: 2
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot]
  night_vision_goggles:
    name: Night vision goggles
    about: Sees twice as far in darkness.
    cost: 3
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot]
  lockpicks:
    name: Lockpicks
    about: +2 on tests to open doors and containers.
    cost: 2
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot, {roll: opening, to: add, add: 2}]
  cyber_jack:
    name: Cyber-jack
    about: +2 on Intellect tests to work terminals and other electronics.
    cost: 2
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot, {roll: hacking, to: add, add: 2}]
  mind_concealer:
    name: Mind concealer
    about: Sorceries aimed at the wearer are at -3.
    cost: 2
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot, {roll: casting, role: victim, to: add, add: -3}]
  trauma_kit:
    name: Trauma kit
    about: One use. Heals 2 Wounds on a model within 1" that is not Artificial.
    cost: 2
    max: 9
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot]
  gas_mask:
    name: Gas mask
    about: Proof against gas, noxious air and pollen.
    cost: 1
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot]
  repair_kit:
    name: Repair kit
    about: +2 to Fix. As an action, it mends 1 Wound on an Artificial model within 1".
    cost: 3
    group: Equipment
    for: character
    page: 11
    modifiers: [*one_slot, {roll: fixing, to: add, add: 2}]
  esoteric_concoction:
    name: Esoteric concoction
    about: Small, one use. Clears the user's Dread.
    cost: 2
    max: 9
    group: Equipment
    for: character
    page: 11
    modifiers: [&half_slot {stats: load, add: level / 2}]
  extra_ammo:
    name: Extra ammo
    about: Small, one use. Cancels a jam, or running out of ammo.
    cost: 1
    max: 9
    group: Equipment
    for: character
    page: 11
    modifiers: [*half_slot]
    triggers:
      - before: misfire
        steps:
          - offer: Use extra ammo
            key: M
            steps:
              - change: {actor.extra_ammo: -1}
              - set: {spared: true}
              - say: "{actor} uses extra ammo."
  gas_grenade:
    name: Gas grenade
    about: >-
      Small, one use. A 3" cloud within 6" blocks sight and gives cover until the next round ends.
      Ending an action in it without a mask is a Damage 1 hit that ignores armour.
    cost: 2
    max: 9
    group: Equipment
    for: character
    page: 11
    modifiers: [*half_slot]

  light_armour:
    name: Light armour
    about: 1 armour.
    cost: 4
    group: Armour
    for: character
    page: 12
    modifiers: [*one_slot, {stats: armour, add: 1}]
  medium_armour:
    name: Medium armour
    about: 2 armour.
    cost: 8
    group: Armour
    for: character
    page: 12
    modifiers: [*one_slot, {stats: armour, add: 2}]
  heavy_armour:
    name: Heavy armour
    about: 3 armour. It fills two slots and takes 1" off every move.
    cost: 12
    group: Armour
    for: character
    page: 12
    modifiers: [{stats: load, add: 2}, {stats: armour, add: 3}, {stats: drag, add: 1}]
  powered_armour:
    name: Powered armour
    about: 4 armour, with a gas mask built in.
    cost: 24
    group: Armour
    for: character
    page: 12
    modifiers: [*one_slot, {stats: armour, add: 4}]
  shield:
    name: Shield
    about: Melee damage dice that show 6 are re-rolled. No two-handed weapon but a spear.
    cost: 3
    group: Armour
    for: character
    page: 12
    modifiers: [*one_slot]
  tower_shield:
    name: Tower shield
    about: >-
      Always in cover, and an attack's damage dice that show 6 are re-rolled. It fills two slots.
      No Heavy gun, and no two-handed melee weapon but a spear.
    cost: 8
    group: Armour
    for: character
    page: 12
    modifiers: [{stats: load, add: 2}]
  stealth_suit:
    name: Stealth suit
    about: Attacks on the wearer are at -2 while it touches terrain, unless it has a shield.
    cost: 10
    group: Armour
    for: character
    page: 12
    choices:
      - roll: attack
        role: victim
        when: not (self.shield or self.tower_shield)
        fields: {lurking: {toggle: Touching terrain, key: t, remember: victim}}
    modifiers: [*one_slot, {roll: attack, role: victim, to: add, add: -2, when: lurking}]
  hazard_suit:
    name: Hazard suit
    about: 4 armour against Electric and Fire, which lose their other effects. Also a gas mask.
    cost: 4
    group: Armour
    for: character
    page: 12
    modifiers: [*one_slot]

kinds:
  loose_gear: {name: Dropped gear, like: item, side: field}
  prize: {abstract: true, like: item, side: field, page: 31}
  treasure:
    name: Treasure Token
    about: Fills a slot and takes 2" off every move. Dropped on falling prone or fleeing.
    like: prize
  cloud:
    name: Cloud
    about: A 3" template that blocks sight and gives cover, until the end of the next round.
    page: 11
    side: field
  gas_cloud: {name: Gas cloud, like: cloud}

variables:
  gear_id: {for: loose_gear, default: ""}
  last_round: {for: cloud}
  maker: {for: cloud, default: none}
