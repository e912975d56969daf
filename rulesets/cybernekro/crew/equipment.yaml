defaults:
  upgrades:
    group: Equipment
    for: character
    page: 11
    cost: 2
    modifiers: [&one_slot {stats: load, add: level}]

upgrades:
  Rope and hook:
    about: Climbs 6" up or down any surface.
    cost: 1
  Spot light: Allies within 3" ignore darkness, and so does anyone who targets the bearer.
  Lantern: Darkness does not protect anyone within 3" of it.
  Night vision goggles:
    about: Sees twice as far in darkness.
    cost: 3
  Lockpicks:
    about: +2 on tests to open doors and containers.
    modifiers: [*one_slot, {roll: tinkering, to: add, add: 2, when: not terminal}]
  Cyber-jack:
    about: +2 on Intellect tests to work terminals and other electronics.
    modifiers: [*one_slot, {roll: tinkering, to: add, add: 2, when: terminal}]
  Mind concealer:
    about: Sorceries aimed at the wearer are at -3.
    modifiers: [*one_slot, {roll: casting, role: victim, to: add, add: -3}]
  Trauma kit:
    about: One use. Heals 2 Wounds on a model within 1" that is not Artificial.
    max: 9
  Gas mask:
    about: Proof against gas, noxious air and pollen.
    cost: 1
  Repair kit:
    about: +2 to Fix. As an action, it mends 1 Wound on an Artificial model within 1".
    cost: 3
    modifiers: [*one_slot, {roll: fixing, to: add, add: 2}]
  Esoteric concoction:
    about: Small, one use. Clears the user's Dread.
    max: 9
    modifiers: [&half_a_slot {stats: load, add: level / 2}]
  Extra ammo:
    about: Small, one use. Cancels a jam, or running out of ammo.
    cost: 1
    max: 9
    modifiers: [*half_a_slot]
    before misfire:
      - offer: Use extra ammo
        key: M
        steps:
          - change: {actor.extra_ammo: -1}
          - set: {spared: true}
          - say: "{actor} uses extra ammo."
  Gas grenade:
    about: >-
      Small, one use. A 3" cloud within 6" blocks sight and gives cover until the next round ends.
      Ending an action in it without a mask is a Damage 1 hit that ignores armour.
    max: 9
    modifiers: [*half_a_slot]
