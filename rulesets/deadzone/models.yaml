stats:
  SP:
    name: Speed
    about: Cubes for an Advance and for a Sprint, written like 1-2.
    page: Model Stats
    type: text
    default: 1-2
  tested:
    page: Model Stats
    format: "{}+"
    words: &blank {"-": 0, "": 0}
    min: 1
    max: 8
    profiles: |
      id | name    | about
      RA | Ranged  | What each die needs when shooting or throwing. A dash cannot shoot.
      FI | Fight   | What each die needs in close combat. A dash rolls no dice.
      SV | Survive | What each die needs when the model is attacked.
  AR: {name: Armour, about: Taken off the damage of each attack., page: 25, words: *blank, max: 9}
  HP: {name: Health Points, about: The damage that kills the model., page: 25, min: 1, max: 20}
  SZ: {name: Size, about: A cube holds 4 for each side., page: 11, words: *blank, max: 8}
  Range:
    name: Range
    about: The most cubes away that a target can be. CC is for close combat only.
    page: Weapon Stats
    format: R{}
    words: {CC: 0, "-": -1, "": -1}
  may_be_blank:
    words: *blank
    profiles: |
      id    | name            | page           | format | max | label | hidden
      AP    | Armour Piercing | 25             | AP{}   | 9
      Pts   | Cost            | Weapon Stats   |        | 999 | Cost
      Kit   | Equipment cost  | 42             |        |     |       | true
      VP    | Victory Points  | Weapon Stats
      Recon | Recon           | Who Goes First |        | 8

      id    | about
      AP    | Taken off the target's Armour, down to zero.
      Pts   | A model costs its own points plus those of its weapons and Equipment.
      Kit   | What your force list charges for the model's item. The free rules print no prices.
      VP    | What killing the model scores. Its weapons can add to it.
      Recon | What the Leader's team needs on each die of the Recon test.
  Pts: {format: "{}pts"}
  Recon: {format: "{}+"}
  Base: {name: Base size, page: Model Stats, type: text, default: 25mm}
  Order:
    name: Special Order
    about: The Leader's Special Order in your own words. It is shown when the die is spent.
    page: 16
    type: text
    default: ""

kinds:
  Model:
    about: One member of a Strike Team. Copy its profile from your force list.
    page: Model Stats
    numbered: true
    stats: {SP: 1-2, RA: 5+, FI: 5+, SV: 5+, AR: 0, HP: 2, SZ: 1, Pts: 0, VP: 1}
    edit: [SP, RA, FI, SV, AR, HP, SZ, Pts, Kit, VP, Recon, Base, Order]
    cost: self.Pts + (self.Kit if self.items else 0)
    holds: weapon
    parts: [basic_weapons]

  armament:
    abstract: true
    # These keywords may be printed on the model or on the weapon, and the two add up.
    modifiers:
      - {stats: AP, add: self.armour_piercing + self.parent.armour_piercing}
      - {stats: dismantle, add: self.parent.dismantle}
      - {stats: firing_platform, add: self.parent.firing_platform}
      - {stats: frenzy, add: self.parent.frenzy}
      - {stats: holo_sight, add: self.parent.holo_sight, cap: 1}
      - {stats: knockback, add: self.parent.knockback}
      - {stats: life_drain, add: self.parent.life_drain, when: self.psychic}
      - {stats: prey, add: self.parent.prey}
      - {stats: smash, add: self.parent.smash}
      - {stats: toxic, add: self.parent.toxic}
      - {stats: weight_of_fire, add: self.parent.weight_of_fire}
      # These protect the model, though a list may print them on a weapon.
      - {stats: cloaking_device, affects: parent, add: self.cloaking_device}
      - {stats: defender_shield, affects: parent, add: self.defender_shield}
      - {stats: energy_shield, affects: parent, add: self.energy_shield}
      - {stats: shield_generator, affects: parent, add: self.shield_generator}
  Weapon:
    about: A ranged or close combat weapon. Its points and VPs are added to its model's.
    page: Weapon Stats
    like: armament
    stats: {Range: CC, AP: 0}
    edit: [Range, AP, Pts, VP]
    cost: self.Pts
  Basic weapons (p.22):
    about: The knives, fists or teeth that every model can fight with.
    like: armament

upgrades:
  types:
    group: Type
    page: Weapon Stats
    profiles: |
      id            | name          | about
      leader        | Leader        | Sets Recon and the Order.
      troop         | Troop         | The rank and file.
      specialist    | Specialist    | Unusual arms or skills.
      living_legend | Living Legend | A unique figure.
      support       | Support       | Rare and heavy backing.

terms:
  model_types: "[u.id for u in upgrades if u.group == 'Type']"
  # A type on a weapon replaces the model's own.
  is_type(who, type):
    cases:
      any(w[t] for w in who.children for t in model_types): any(w[type] for w in who.children)
      else: who[type]

derived:
  dead: self.damage >= self.HP
  in_play: not self.dead and not self.in_reserve
  injured: self.damage > 0
  machine: self.vehicle or self.construct
  can_be_pinned: not self.construct and (self.bike or not self.solid)
  worth: self.VP + sum(w.VP for w in self.children)
  speeds: "[n for digit in text(self.SP) for n in range(0, 9) if text(n) == digit]"
  pace: first(self.speeds) or 0
  dash: last(self.speeds) or 0
  arms: self.children where armament and not used
  # The first is the one that a form starts with, so One-Use weapons come last.
  guns: sort(self.arms where self.RA and reach > 0, 'single_use')
  own_blades: self.arms where not reach and not basic_weapons
  blades:
    sum:
      - self.own_blades where not single_use
      # Basic weapons are worth offering only if every blade has a drawback.
      - is: self.arms where basic_weapons
        when: all(w.single_use or w.knockback or w.stun for w in self.own_blades)
      - self.own_blades where single_use
  reach: 3 if self.grenade and self.Range < 1 else self.Range
  single_use: self.one_use > 0 or self.grenade > 0
