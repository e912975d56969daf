# Most of these are read by the rule that they change.

defaults:
  upgrades: {group: Equipment, for: infantry}

upgrades:
  Weapon Team (p.78):
    about: With D8 or better, +2 Firepower until it is below half strength or one figure.
    group: Teams
  Sniper (p.79):
    about: Always in optimum range, and picks one casualty. Also take Weapon Team and Stealthy.
    group: Teams
  Mortar Team (p.78):
    about: No overwatch bonus, and no fire within 18". A friend can call it onto what it cannot see.
    group: Teams
  Animal Team (p.79):
    about: A die in close assault. Finds anything hidden within 8".
    group: Teams
    modifiers:
      - {roll: melee, add: 1}
      - {roll: spotting, to: add, add: 20}
  Special Forces (p.67):
    about: Everyone is a medic, and it has +1 to call artillery.
    group: Teams
    modifiers: [{stats: lifesavers, set: 1}]
  ECM (p.158):
    about: Can jam the enemy Grid. A die lower without a vehicle.
    group: Teams
    for: unit
  reserve (p.37):
    name: Arrives On Turn
    about: The unit is off the table until this turn.
    group: Teams
    for: unit
    parameter: true
    before deploy:
      affects: all
      when: level > 1 and not self.gone
      set: {self.fate: {text: reserve}, self.gone: 1}
    before open_turn:
      affects: all
      when: turn == level and self.fate == 'reserve'
      steps:
        - set: {self.gone: 0, self.fate: {text: out}}
        - run: set_down(self, self.side.way_in)
          with: {words: {text: "{self} arrives"}}

  Powered Armour (p.72):
    about: >-
      Twice the optimum range, and it intimidates troops without it. From TL2 it has trauma care,
      and at TL3 it moves 8". Set Armour to 3D, or 2D for recon suits.
    modifiers:
      - {stats: trauma_care, set: 1, when: self.armour_tech >= 2}
      - {stats: fleet, set: 1, when: self.armour_tech == 3}
      - {stats: slow, set: 1, when: self.armour_tech == 1}
  fleet (p.73):
    name: Exoskeleton
    aliases: Fast
    about: Moves 8" or 16".
  Slow (p.72):
    about: Never goes Rapid. A slow aircraft has -1 against air defence.
    for: [unit, aircraft]
  Jump Troops (p.47):
    about: Moves 8" or 16", and can jump over terrain.
    modifiers: [{stats: fleet, set: 1}]
  close_weapons (p.77):
    name: Close Assault Weapons
    aliases: Natural Weapons
    about: An extra die for each figure in close assault.
    for: unit
  SMGs (p.77):
    aliases: Shotguns
    about: A die more in close assault and optimum range, but D6s beyond it.
    for: unit
    modifiers:
      - {roll: melee, add: 1}
      - {roll: shot, add: 1, when: by_hand and optimal}
      - {roll: shot, to: die, set: 6, when: by_hand and not optimal}
  Handguns (p.77):
    about: A die more in close assault. They fire a die lower, and only in optimum range.
    for: unit
    modifiers:
      - {roll: melee, add: 1}
      - {roll: shot, to: die, shift: -1, when: by_hand}
      - {roll: shot, cap: 0, when: by_hand and not optimal}
  unarmed (p.153):
    name: No Ranged Weapons
    about: It only fights in close assault.
    for: unit
  beam_rifles (p.157):
    name: Laser Rifles
    aliases: Energy Rifles
    about: "On the Grid, they can combine on a vehicle as a light gun, with a die less."
  silenced (p.82):
    name: Suppressed Weapons
    about: A die less, but the unit stays hidden unless it fires a support weapon.
    modifiers: [{roll: [shot, anti_armour], then_add: -1, when: using == actor}]
  chameleon (p.82):
    name: Chameleon Suits
    about: Hidden even on the move, and after a still, silent turn it can hide in plain sight.
  Camouflaged (p.81): {about: +1 against spotting., for: unit}
  Advanced Sensors (p.190):
    about: Spots with a larger die at twice the range, and ignores weather and darkness.
    for: unit
    modifiers: [{roll: spotting, to: die, shift: 1}, {stats: night_blind, cap: 0}]

  aids:
    profiles: |
      id             | name                    | page | for  | aliases
      night_blind    | No Night Vision         | 80   | unit |
      breaching_gear | Breaching Gear          | 91   |      |
      breachers      | Breach Specialists      | 91   |      |
      trauma_care    | Active Trauma Treatment | 190  | unit | Nanites
      lifesavers     | Advanced Life Saving    | 190  | unit | Robotic Medic

      id             | about
      night_blind    | At night, a die less and half the optimum range.
      breaching_gear | +1 to breach, and a Defence die when bursting in.
      breachers      | +1 to breach.
      trauma_care    | Advanced first aid, even with nobody standing.
      lifesavers     | Advanced first aid.

  Mounted (p.148):
    about: >-
      Fires a die lower with no optimum range, is a die easier to hit, and is never In Cover. Fire
      may force it to dismount.
    modifiers:
      - {roll: gunfire, to: die, shift: -1}
      - {name: mounted target, roll: shot, role: victim, add: 1, when: not actor.mounted}
    after shoot_troops:
      role: victim
      when: result and self.able and not self.cavalry and self.Confidence < 3
      steps:
        - {roll: check(self), ask: "{self} stays in the saddle", when: self.Confidence == 2}
        - require: not check.passed
        - run: leave_saddle(self)
        - {run: pin(self), when: self.Confidence == 1}
    instead of fell:
      - {roll: plain_die, ask: "The mount is hit on 1-3, the rider on 4+"}
      - {roll: check(self), ask: "{fallen} keeps the saddle"}
      - require: plain_die.total >= 4
        else:
          - remind: "{fallen} of {self} loses its mount"
          - end: 0
      - set: {fallen.down: true, fallen.thrown: not check.passed}
      - end: 1
  Cavalry (p.149):
    With Mounted, it keeps its optimum range, can charge, and has a die a figure in assault.

  Awareness Drugs (p.73):
    about: +1 to reaction tests.
    group: Drugs
    for: unit
    modifiers: [{roll: reaction, to: add, add: 1}]
  Performance Drugs (p.73):
    about: A die more in fire and close assault.
    group: Drugs
    modifiers: [{roll: [gunfire, melee, swarm], add: 1}]
  Frenzy Drugs (p.73):
    about: +1 to react, a larger Quality die up to D10, a die in assault. It charges when Pinned.
    group: Drugs
    modifiers:
      - {roll: reaction, to: add, add: 1}
      - {stats: [TQ, drill], shift: 1, when: "base(self, 'TQ') < 10"}
      - {roll: melee, add: 1}
    instead of lose_nerve:
      walk: self
      toward: self.foes
      up_to: self.sprint
      remind: "{self} is frenzied, and must charge the nearest enemy"
  Stimulants (p.167):
    aliases: Hopped Up
    about: >-
      Reacts without a leader and never shrinks. Twice for strong ones, +1 Defence, -1 Firepower.
    group: Drugs
    max: 2
    modifiers:
      - {stats: shrinking, cap: 0}
      - {roll: [shot, blast, melee], role: victim, to: counter, add: 1, when: level == 2}
      - {roll: [gunfire, melee, swarm], then_add: -1, when: level == 2}

states:
  on_foot (p.149):
    name: Off its mounts
    about: It fights on foot for the rest of the game.
    for: infantry
    badge: on foot
    quiet: true
    until: battle
    modifiers: [{stats: mounted, cap: 0}]

procedures:
  leave_saddle(who):
    - set: {who.on_foot: 1}
    - remind: "{who} dismounts"
