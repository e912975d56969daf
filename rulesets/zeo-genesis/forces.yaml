# A force's two pools, and what makes a force legal.

defaults:
  states: {for: side, tone: good, quiet: true}
  variables: {for: side}
  upgrades: {group: Force, page: 46, for: [model, weapon]}

states:
  Force Cohesion (p.53):
    about: >-
      The models' Cohesion added up, and 4 for the leader. Casualties, Under Fire and enemy
      objectives wear it down. At zero the force retreats.
    max: self.full_cohesion
    after force_cohesion: {when: corrected, run: check_end}
  impetus_pool (p.52):
    name: Impetus
    about: >-
      Spare activation tokens for models that have none. One also buys 2 Cohesion at a Regroup.
      Regrouping does not refill it.
    max: 99
    after impetus_pool:
      when: not corrected and new < old
      say: "{unit} spends {old - new} Impetus, leaving {new}."

variables:
  faction: {name: Faction, default: guardcorps, one_of: [guardcorps, pact]}
  regroups: {name: Regroups taken}
  seat: {}
  full_cohesion: {name: Starting Cohesion}
  passed: {default: false}
  beaten: {default: false}

derived:
  models: self.children where model
  fighters: self.models where not structure
  starting_cohesion:
    sum:
      - sum(unit.cohesion for unit in self.models)
      - {is: 4, when: self.models where leader}
  starting_impetus: sum(unit.impetus for unit in self.models)
  # The book's weapons and profiles each belong to a faction, so a force seldom has to say.
  factions: all_factions where any(piece[it] for piece in self.contents)

data:
  all_factions: [guardcorps, pact]
  faction_names: {guardcorps: GuardCorps, pact: Pact}

procedures:
  lose_cohesion(force, amount, why):
    hook: true
    steps:
      - change: {force.force_cohesion: -amount}
      - say: "{why}: {force} loses {amount} Cohesion, leaving {force.force_cohesion}."
        tone: bad
        page: 53

  gain_impetus(force, amount, why):
    hook: true
    steps:
      - require: amount
      - change: {force.impetus_pool: amount}
      - {say: "{why}: {force} gains {amount} Impetus.", tone: good, page: 52}

upgrades:
  Leader (p.86):
    about: Adds 4 to the force's starting Cohesion, which stays if the leader is removed.
    for: zeoform
    needs:
      self.impetus >= 1 and self.cohesion >= 1: The leader needs Impetus and Cohesion of at least 1.
  GuardCorps: The force rolls the GuardCorps Combat Die. Any GuardCorps weapon says the same.
  Pact: The force rolls the Pact Combat Die. Any Pact weapon says the same.

team:
  starters: [slate-company, ember-salvage, thorn-pack, granite-battery]
  kinds: [zeoform, support, drone, structure]
  design:
    budget: {name: Points, about: The agreed size of the game., default: 100}
  # The army lists have components that the rulebook does not, so their names are kept as notes.
  unknown_upgrades: remind
  totals:
    - {name: Points, value: self.spent, most: budget, page: 86}
    - name: Supports
      value:
        sum:
          - count(self.fighters where support)
          - -min(count(self.fighters where drone), 4 * count(self.fighters where drone_controller))
      most: 3 * count(self.fighters where zeoform)
      page: 86
    - {name: Cohesion, value: self.starting_cohesion, page: 53}
    - {name: Impetus, value: self.starting_impetus, page: 52}
    - {name: Points, each: [model, structure], value: self.spent, page: 86}
  limits:
    - that: count(self.models where leader) == 1
      else: Exactly one Zeoform must be the Leader.
      page: 86
    - that: count(self.factions) <= 1
      else: The force mixes GuardCorps and Pact.
      page: 86
    - that: count(self.models where team_player) <= 3 * count(self.models where team_leader)
      else: Each Team Player needs a Team Leader, who can lead three.
      page: 67
  imports:
    zeoform:
      profile: Zeoform
      columns: &model_columns
        name: [Model, Unit, Pilot]
        speed: [Move, Spd]
        target: [Tgt, Target Number]
        armor: [Arm, Armor Dice]
        melee: [Mel, Melee Dice]
        defenses: [Defense, Def]
        activations: [Activation, Act]
        points: [Pts, Cost]
        upgrades: [Skills, Components, Skills and Components]
        items: [Weapons, Weapon, Loadout]
      costs: {points: pts}
      categories: {Leader: leader, GuardCorps: guardcorps, Pact: pact}
    support: {profile: Support, columns: *model_columns, costs: {points: pts}}
    drone: {profile: Drone, columns: *model_columns, costs: {points: pts}}
    weapon:
      profile: Weapon
      columns:
        name: [Weapon]
        attacks: [Att, Dice]
        damage: [Dmg]
        type: [Damage Type, Damage]
        range: [Snapshot Range, Snapshot]
        aim: [Aim Modifier, Aim Mod]
        pierce: [Armor Modifier, Armor Mod]
        points: [Pts, Cost]
        upgrades: [Special Rules, Special]
      costs: {points: pts}
