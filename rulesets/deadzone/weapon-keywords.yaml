# Nested keywords are taken one by one: Indirect (Frag (3)) is Indirect and Frag (3).

defaults:
  upgrades: {group: Weapon, page: Keywords}

upgrades:
  armour_piercing:
    name: AP
    about: Adds n to the weapon's AP, or on a model, to that of all its attacks.
    parameter: true
  Auxiliary Weapon:
    aliases: [Auxiliary]
    about: Can be taken on top of another choice of weapons.
  Blast: No damage, but every model in the cube is thrown and Pinned.
  Dismantle: A Vehicle, Walker or Construct that it damages loses 1 more HP.
  Explosive: Hits a cube in sight with no roll. A second keyword says what happens there.
  Firing Platform:
    about: A Vehicle gains n dice when it shoots.
    parameter: true
    modifiers: [{roll: [ranged_attack, snare], role: weapon, add: level, when: actor.vehicle}]
  Frag (p.34):
    about: Rolls n dice at 4+ against everyone in the cube, then throws and Pins the survivors.
    parameter: true
  Frenzy:
    about: Re-rolls n dice in Fight tests.
    parameter: true
    rerolls:
      - {roll: melee, role: weapon, dice: level, automatic: true}
      - {roll: melee, role: parry, pool: counter, dice: level, automatic: true, when: fights_back}
  Grenade: One-Use, and Range 3 unless given. An unmodified Ranged test (1), or it scatters.
  Heavy (p.35): Shooting it is a long action.
  Holo-Sight (p.35):
    about: Adds a die to Shoot, but not with a Sniper Scope, Indirect, Explosive or It Burns!
    modifiers:
      - {roll: [ranged_attack, snare], role: weapon, add: 1, when: not weapon.sniper_scope}
  Indirect: A long action at 3 cubes or more. A Ranged test (1), or (2) unseen, or it scatters.
  Invigorate: An unmodified Ranged test (2) lets a friend act again, once a Round.
  It Burns!:
    about: Attacks everyone in the cube with one unmodified roll, and sets them all on fire.
    # Some lists print a number after it. It is kept, but the free rules give it no meaning.
    parameter: true
  Knockback:
    about: A winning attack pushes its target a cube away, even if it does no damage.
    after strike:
      role: weapon
      when: not weapon.frag
      run: push(victim, self.parent)
  Life Drain:
    about: Each HP that the target loses can heal a friend within 2 cubes. Machines are immune.
    after strike:
      role: weapon
      when: result and not victim.machine and patients(self.parent)
      steps:
        - ask: Who within 2 cubes of {self.parent} recovers the drained HP?
          by: self.parent
          fields:
            healed:
              allocate: HP
              from: patients(self.parent) where table_allows(table_within(self.parent, 2, it))
              min: 0
              max: result
        - each: friend in healed
          change: {friend.damage: -1}
  One-Use: Works once in a game.
  Prey: Any success in a Shoot or Assault marks the target, for +1 Fight die against it.
  Psychic: Needs no Line of Sight.
  Rapid Fire: Can Blaze Away.
  Smash:
    about: Adds n dice to Fight tests.
    parameter: true
    modifiers:
      - {roll: melee, role: weapon, add: level}
      - {roll: melee, role: parry, to: counter, add: level, when: fights_back}
  Smoke (p.39): Fills the cube and blocks sight. Shots through a cube next to it lose a die.
  Sniper Scope (p.39):
    about: Adds 2 dice if Shoot is taken as a long action.
    choices:
      - roll: ranged_attack
        role: weapon
        fields:
          aimed: {toggle: Long action, by: player_of(actor), key: l, when: unhurried, default: true}
    modifiers: [{roll: ranged_attack, role: weapon, add: 2, when: aimed}]
  Stun: A win does no damage, but marks the target as activated.
  Suppression: Pins everyone in the target's cube, whatever the dice say.
  Toxic:
    about: A model that loses any HP to it loses n more. Constructs are immune.
    parameter: true
  Trap: Lays a marker that its owner may set off under an enemy, ending that activation.
  Weight of Fire:
    about: Re-rolls n dice in Ranged tests.
    parameter: true
    rerolls: [{roll: [ranged_attack, snare], role: weapon, dice: level, automatic: true}]
