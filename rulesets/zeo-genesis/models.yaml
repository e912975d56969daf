defaults:
  states: {for: model}

stats:
  model_stats:
    page: 26
    profiles: |
      id          | name        | label | floor | max
      speed       | Speed       | Sp    | 0
      target      | Target      | Tg    |       | 10
      armor       | Armor       | Ar    |       | 20
      melee       | Melee       | Me    |       | 20
      defenses    | Defenses    | Def   |       | 12
      activations | Activations | Act   |       | 6
      impetus     | Impetus     | Imp   |       | 9
      cohesion    | Cohesion    | Coh
      points      | Points      | Pts   |       | 250

      id          | about
      speed       | Inches in one Move action.
      target      | What an attack die needs to hit this model.
      armor       | Dice rolled to cancel hits.
      melee       | Dice rolled in melee.
      defenses    | The Defense Downs that the model survives. One more removes it.
      activations | Tokens that the model gets back at each Regroup.
      impetus     | Adds to the force's Impetus pool.
      cohesion    | Adds to Force Cohesion, and is lost from it when the model is removed.
  target: {format: "{}+"}
  points:
    about: From the army list. For a model, count its skills and components but not its weapons.
    page: 86
    words: {"0": 0, Free: 0}

# The rulebook prints no model's points, and no Support or Drone. The stats of the three plain kinds
# are our own starting figures, for players to overwrite from an army list.
kinds:
  model:
    abstract: true
    numbered: true
    cost: self.points
    edit: [speed, target, armor, melee, defenses, activations, impetus, cohesion, points]
    holds: weapon

  plain_kinds:
    like: model
    profiles: |
      id      | speed | target | armor | melee | defenses | activations | impetus | cohesion | page
      zeoform | 6     | 4+     | 5     | 2     | 3        | 2           | 1       | 2        | 86
      support | 5     | 6+     | 2     | 1     | 0        | 1           | 0       | 1        | 56
  Zeoform: A piloted armored suit. Its profile comes from the army list.
  Support: >-
    Infantry. Gains 1 Armor behind terrain that it touches and ignores dense terrain, but takes
    every overload as a Defense Down. Its profile comes from the army list.
  Drone (p.57):
    about: A robotic Support. A Drone Controller can lead it, and a Medic cannot save it.
    like: support

  printed_pilots:
    about: The book's profile. Its points come from the army list.
    like: zeoform
    profiles: |
      id                  |speed|target|armor|melee|defenses|activations|impetus|cohesion|page
      stormer_rookie      | 6   | 4+   | 5   | 2   | 3      | 2         | 0     | 2      | 26
      stormer_experienced | 6   | 5+   | 5   | 3   | 3      | 2         | 1     | 3      | 46
      amaroq              | 6   | 5+   | 6   | 3   | 4      | 2         | 1     | 3      | 26
  stormer_rookie: {name: Stormer Rookie Pilot, upgrades: {guardcorps: 1}}
  stormer_experienced: {name: Stormer Experienced Pilot, upgrades: {guardcorps: 1}}
  amaroq: {name: New Amaroq Pilot, upgrades: {pact: 1}}

states:
  Defense Down (p.37):
    about: >-
      An attack with any hits left after Armor costs one Defense. A Defense Down with none left
      removes the model.
    key: w
    label: Down
    tone: bad
    quiet: true
    max: self.defenses + 1
    triggers:
      - after: defense_down
        priority: 1
        when: not corrected and max(old, new) <= unit.defenses
        if: new > old
        then: {say: "{unit} has {plural(unit.defenses - new, 'Defense')} left.", tone: bad}
        else: {say: "{unit} regains a Defense.", tone: good}
      - after: defense_down
        when: new > unit.defenses and not unit.removed
        steps:
          - {run: savior(unit), when: not corrected}
          - {run: casualty(unit), when: not savior}
          - {run: check_end, when: corrected}
      - after: defense_down
        when: corrected and old > unit.defenses and unit.removed
        steps:
          - set: {unit.removed: false}
          - change: {unit.losses: -1}
          - {change: {unit.side.force_cohesion: unit.cohesion}, when: not unit.losses}
  Tokens (p.28):
    about: Activation tokens. One pays for an activation or for a reaction.
    key: t
    label: Act
    tone: good
    quiet: true
    max: self.activations
    pips: ◆◇
  Overloaded (p.46):
    about: >-
      System Overload: -1 Speed, Target, Armor and Melee. Further overloads become Defense Downs.
      It clears on 6+ when the model activates, or with a System Reset.
    key: s
    badge: overload
    tone: bad
    quiet: true
    for: zeoform
    modifiers:
      - {stats: [speed, target, armor, melee], add: -1}
  reserve (p.90):
    name: In Reserve
    about: Off the table until it activates and moves on. Its tokens do not hold up a Regroup.
    badge: reserve
  Withdrawn (p.89):
    about: Left the table by choice. It does not come back, and costs no Cohesion.
    badge: left

variables:
  losses: {for: model}
  # It has been in a melee since it last moved, and so may still be in contact.
  grappling: {for: model, default: false}

derived:
  on_table: not self.removed and not self.reserve and (self.placed or not self.structure)
  # A Defense Node only acts once somebody has secured it.
  usable: not self.removed and (not self.structure or self.controller == self.side)
  can_pay: self.usable and (self.tokens > 0 or self.side.impetus_pool > 0)
  defenses_left: max(0, self.defenses - self.defense_down) + self.anchored
