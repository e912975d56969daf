# Nested keywords are taken one by one: Indirect (Frag (3)) is Indirect and Frag (3).

upgrades:
  armour_piercing:
    name: AP
    group: Weapon
    parameter: true
    about: Adds n to the weapon's AP, or on a model, to that of all its attacks.
    page: Keywords
  auxiliary_weapon:
    name: Auxiliary Weapon
    aliases: [Auxiliary]
    group: Weapon
    about: Can be taken on top of another choice of weapons.
    page: Keywords
  blast:
    name: Blast
    group: Weapon
    about: No damage, but every model in the cube is thrown and Pinned.
    page: Keywords
  dismantle:
    name: Dismantle
    group: Weapon
    about: A Vehicle, Walker or Construct that it damages loses 1 more HP.
    page: Keywords
  explosive:
    name: Explosive
    group: Weapon
    about: Hits a cube in sight with no roll. A second keyword says what happens there.
    page: Keywords
  firing_platform:
    name: Firing Platform
    group: Weapon
    parameter: true
    about: A Vehicle gains n dice when it shoots.
    page: Keywords
    modifiers: [{roll: [ranged_attack, snare], role: weapon, add: level, when: actor.vehicle}]
  frag:
    name: Frag
    group: Weapon
    parameter: true
    about: Rolls n dice at 4+ against everyone in the cube, then throws and Pins the survivors.
    page: 34
  frenzy:
    name: Frenzy
    group: Weapon
    parameter: true
    about: Re-rolls n dice in Fight tests.
    page: Keywords
    rerolls:
      - {roll: melee, role: weapon, dice: level, automatic: true}
      - {roll: melee, role: parry, pool: counter, dice: level, automatic: true, when: fights_back}
  grenade:
    name: Grenade
    group: Weapon
    about: One-Use, and Range 3 unless given. An unmodified Ranged test (1), or it scatters.
    page: Keywords
  heavy:
    name: Heavy
    group: Weapon
    about: Shooting it is a long action.
    page: 35
  holo_sight:
    name: Holo-Sight
    group: Weapon
    about: Adds a die to Shoot, but not with a Sniper Scope, Indirect, Explosive or It Burns!
    page: 35
    modifiers:
      - {roll: [ranged_attack, snare], role: weapon, add: 1, when: not weapon.sniper_scope}
  indirect:
    name: Indirect
    group: Weapon
    about: A long action at 3 cubes or more. A Ranged test (1), or (2) unseen, or it scatters.
    page: Keywords
  invigorate:
    name: Invigorate
    group: Weapon
    about: An unmodified Ranged test (2) lets a friend act again, once a Round.
    page: Keywords
  it_burns:
    name: It Burns!
    group: Weapon
    # Some lists print a number after it. It is kept, but the free rules give it no meaning.
    parameter: true
    about: Attacks everyone in the cube with one unmodified roll, and sets them all on fire.
    page: Keywords
  knockback:
    name: Knockback
    group: Weapon
    about: A winning attack pushes its target a cube away, even if it does no damage.
    page: Keywords
    triggers:
      - after: strike
        role: weapon
        when: not weapon.frag
        steps: {run: push(victim), with: {pusher: self.parent}}
  life_drain:
    name: Life Drain
    group: Weapon
    about: Each HP that the target loses can heal a friend within 2 cubes. Machines are immune.
    page: Keywords
    triggers:
      - after: strike
        role: weapon
        when: result and not victim.machine and patients(self.parent)
        steps:
          - ask: Who within 2 cubes of {self.parent} recovers the drained HP?
            fields:
              healed: {allocate: HP, from: patients(self.parent), min: 0, max: result}
          - {each: friend, in: healed, steps: {change: {friend.damage: -1}}}
  one_use:
    name: One-Use
    group: Weapon
    about: Works once in a game.
    page: Keywords
  prey:
    name: Prey
    group: Weapon
    about: Any success in a Shoot or Assault marks the target, for +1 Fight die against it.
    page: Keywords
  psychic:
    name: Psychic
    group: Weapon
    about: Needs no Line of Sight.
    page: Keywords
  rapid_fire:
    name: Rapid Fire
    group: Weapon
    about: Can Blaze Away.
    page: Keywords
  smash:
    name: Smash
    group: Weapon
    parameter: true
    about: Adds n dice to Fight tests.
    page: Keywords
    modifiers:
      - {roll: melee, role: weapon, add: level}
      - {roll: melee, role: parry, to: counter, add: level, when: fights_back}
  smoke:
    name: Smoke
    group: Weapon
    about: Fills the cube and blocks sight. Shots through a cube next to it lose a die.
    page: 39
  sniper_scope:
    name: Sniper Scope
    group: Weapon
    about: Adds 2 dice if Shoot is taken as a long action.
    page: 39
    choices:
      - roll: ranged_attack
        role: weapon
        fields:
          aimed: {toggle: Long action, key: l, when: unhurried, default: true}
    modifiers: [{roll: ranged_attack, role: weapon, add: 2, when: aimed}]
  stun:
    name: Stun
    group: Weapon
    about: A win does no damage, but marks the target as activated.
    page: Keywords
  suppression:
    name: Suppression
    group: Weapon
    about: Pins everyone in the target's cube, whatever the dice say.
    page: Keywords
  toxic:
    name: Toxic
    group: Weapon
    parameter: true
    about: A model that loses any HP to it loses n more. Constructs are immune.
    page: Keywords
  trap:
    name: Trap
    group: Weapon
    about: Lays a marker that its owner may set off under an enemy, ending that activation.
    page: Keywords
  weight_of_fire:
    name: Weight of Fire
    group: Weapon
    parameter: true
    about: Re-rolls n dice in Ranged tests.
    page: Keywords
    rerolls: [{roll: [ranged_attack, snare], role: weapon, dice: level, automatic: true}]
