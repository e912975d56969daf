# Most of these are read by the rule that they change.

defaults:
  upgrades: {group: Traits, for: infantry}

upgrades:
  Stealthy (p.81):
    aliases: Stealth
    about: Starts hidden, stays so on the move, and has +1 on either side of a spotting check.
    for: unit
  Elusive (p.191): Anyone firing at it must first win an opposed check.
  Pointman (p.193):
    about: Spots 2" further, and ambushes on it roll a die lower.
    modifiers: [{roll: ambush, role: victim, to: die, shift: -1}]
  keen_senses (p.193):
    name: Augmented Senses
    about: +1 to spot.
    modifiers: [{roll: spotting, to: add, add: 1}]
  tough_hide (p.192):
    name: Natural Armour
    aliases: Skeletal Augmentation
    about: One more armour die.
    max: 2
    modifiers: [{stats: body_armour, add: level}]
  Hard To Kill (p.191):
    about: Give the die size. Each casualty is unhurt on 4+, a die lower against 3-dice weapons.
    parameter: true
  Intimidating (p.192):
    about: Its attacks force a check against suppression.
    for: [unit, weapon]

  habits:
    profiles: |
      id               | name             | page | for
      shrinking        | Shrinks          | 167  | irregulars
      cavemen          | Cavemen CASEVAC  | 190  |
      cannibal         | Cannibal         | 190  |
      poor_initiative  | Poor Initiative  | 193  | unit
      old_school       | Old School       | 193  | unit
      never_surrenders | Never Surrenders | 83   |
      interpreter      | Interpreter      | 192  | unit
      despised         | Despised         | 191  | unit
      controlled       | Controlled       | 144  | dumb_bots

      id               | about
      shrinking        | Figures that roll a 1 for Morale desert.
      cavemen          | Only a 6 brings a casualty back.
      cannibal         | A failed Quality check kills each casualty.
      poor_initiative  | With no leader it needs a Quality check to move.
      old_school       | Losing the Grid does not upset it.
      never_surrenders | It fights a close assault to the last.
      interpreter      | +1 to disperse a mob.
      despised         | -1 to disperse or incite a mob.
      controlled       | An operator runs these bots, so set TQ to the operator's.

  Drone (p.148):
    about: >-
      Give 1 for small and 2 for tiny, the extra Defence dice. It searches every turn,
      and enemies hide a die lower.
    for: bots
    parameter: true
    modifiers: [{roll: [shot, blast, melee], role: victim, to: counter, add: level}]
