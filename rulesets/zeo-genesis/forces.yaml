# A force's two pools, and what makes a force legal.

states:
  force_cohesion:
    name: Force Cohesion
    about: >-
      The models' Cohesion added up, and 4 for the leader. Casualties, Under Fire and enemy
      objectives wear it down. At zero the force retreats.
    page: 53
    for: side
    max: self.full_cohesion
    tone: good
    quiet: true
    triggers:
      - {after: force_cohesion, when: corrected, steps: {run: check_end}}
  impetus_pool:
    name: Impetus
    about: >-
      Spare activation tokens for models that have none. One also buys 2 Cohesion at a Regroup.
      Regrouping does not refill it.
    page: 52
    for: side
    max: 99
    tone: good
    quiet: true
    triggers:
      - after: impetus_pool
        when: not corrected
        steps: {say: "{unit} spends {old - new} Impetus, leaving {new}.", when: new < old}

variables:
  faction: {name: Faction, for: side, default: guardcorps, one_of: [guardcorps, pact]}
  regroups: {name: Regroups taken, for: side}
  seat: {for: side}
  full_cohesion: {name: Starting Cohesion, for: side}
  passed: {for: side, default: false}
  beaten: {for: side, default: false}

derived:
  models: [m for m in self.children if m.model]
  fighters: [m for m in self.models if not m.structure]
  starting_cohesion: >-
    sum(m.cohesion for m in self.models) + (4 if any(m.leader for m in self.models) else 0)
  starting_impetus: sum(m.impetus for m in self.models)
  # The book's weapons and profiles each belong to a faction, so a force seldom has to say.
  factions: "[f for f in ['guardcorps', 'pact'] if any(e[f] for e in self.contents)]"

procedures:
  lose_cohesion:
    params: [force, amount, why]
    steps:
      - change: {force.force_cohesion: -amount}
      - say: "{why}: {force} loses {amount} Cohesion, leaving {force.force_cohesion}."
        tone: bad
        page: 53

  gain_impetus:
    params: [force, amount, why]
    steps:
      - {end: , when: not amount}
      - change: {force.impetus_pool: amount}
      - {say: "{why}: {force} gains {amount} Impetus.", tone: good, page: 52}

upgrades:
  leader:
    name: Leader
    about: Adds 4 to the force's starting Cohesion, which stays if the leader is removed.
    page: 86
    group: Force
    for: zeoform
    needs:
      - that: self.impetus >= 1 and self.cohesion >= 1
        else: The leader needs Impetus and Cohesion of at least 1.
  guardcorps:
    name: GuardCorps
    about: The force rolls the GuardCorps Combat Die. Any GuardCorps weapon says the same.
    page: 46
    group: Force
    for: [model, weapon]
  pact:
    name: Pact
    about: The force rolls the Pact Combat Die. Any Pact weapon says the same.
    page: 46
    group: Force
    for: [model, weapon]

team:
  starters: [slate-company, ember-salvage]
  kinds: [zeoform, support, drone, structure]
  design:
    budget: {name: Points, about: The agreed size of the game., default: 100}
  # The army lists have components that the rulebook does not, so their names are kept as notes.
  unknown_upgrades: remind
  totals:
    - {name: Points, value: self.spent, most: budget, page: 86}
    - name: Supports
      value: >-
        count([m for m in self.fighters if m.support])
        - min(count([m for m in self.fighters if m.drone]),
        4 * count([m for m in self.fighters if m.drone_controller]))
      most: 3 * count([m for m in self.fighters if m.zeoform])
      page: 86
    - {name: Cohesion, value: self.starting_cohesion, page: 53}
    - {name: Impetus, value: self.starting_impetus, page: 52}
    - {name: Points, each: [model, structure], value: self.spent, page: 86}
  limits:
    - that: count([m for m in self.models if m.leader]) == 1
      else: Exactly one Zeoform must be the Leader.
      page: 86
    - that: count(self.factions) <= 1
      else: The force mixes GuardCorps and Pact.
      page: 86
    - that: >-
        sum(m.team_player for m in self.models) <= 3 * sum(m.team_leader for m in self.models)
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
