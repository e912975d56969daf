defaults:
  upgrades:
    group: Armour
    for: character
    page: 12
    modifiers: [&one_slot {stats: load, add: 1}]

upgrades:
  Light armour:
    about: 1 armour.
    cost: 4
    modifiers: [*one_slot, {stats: armour, add: 1}]
  Medium armour:
    about: 2 armour.
    cost: 8
    modifiers: [*one_slot, {stats: armour, add: 2}]
  Heavy armour:
    about: 3 armour. It fills two slots and takes 1" off every move.
    cost: 12
    modifiers: [{stats: load, add: 2}, {stats: armour, add: 3}, {stats: drag, add: 1}]
  Powered armour:
    about: 4 armour, with a gas mask built in.
    cost: 24
    modifiers: [*one_slot, {stats: armour, add: 4}]
  Shield:
    about: Melee damage dice that show 6 are re-rolled. No two-handed weapon but a spear.
    cost: 3
  Tower shield:
    about: >-
      Always in cover, and an attack's damage dice that show 6 are re-rolled. It fills two slots.
      No Heavy gun, and no two-handed melee weapon but a spear.
    cost: 8
    modifiers: [{stats: load, add: 2}]
  Stealth suit:
    about: Attacks on the wearer are at -2 while it touches terrain, unless it has a shield.
    cost: 10
    choices:
      - roll: attack
        role: victim
        when: not (self.shield or self.tower_shield)
        fields:
          lurking:
            toggle: Touching terrain
            fact: ground(victim)
            measure: touches_terrain(victim)
            key: t
            remember: victim
    modifiers: [*one_slot, {roll: attack, role: victim, to: add, add: -2, when: lurking}]
  Hazard suit:
    about: 4 armour against Electric and Fire, which lose their other effects. Also a gas mask.
    cost: 4

data:
  suits: [light_armour, medium_armour, heavy_armour, powered_armour, stealth_suit, hazard_suit]
  shields: [shield, tower_shield]

# These limits hold both for a new crew and for what is picked up in play.
terms:
  worn(who, pieces): sum(who[piece] for piece in pieces)
  # The weapons among `arms` that cannot be used with a shield of that sort.
  ruled_out(who, arms, piece):
    arms where (weighs_on(who, it) if range and piece != 'shield' else hands >= 2 and not spear)
  may_equip(who, thing):
    cases:
      thing.gear_id in suits: not worn(who, suits)
      thing.gear_id in shields:
        not worn(who, shields) and not ruled_out(who, who.weapons, thing.gear_id)
      else: not any(who[piece] and ruled_out(who, [thing], piece) for piece in shields)
