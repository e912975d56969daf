# What a weapon is, and the special rules that one can have.

defaults:
  upgrades: {group: Special rules, for: profile, page: 39}

stats:
  attacks:
    name: Attacks
    about: Dice rolled to hit. A melee weapon adds them to its wielder's Melee.
    page: 27
    label: Attacks
    max: 20
  damage:
    name: Damage
    about: What an Armor die needs.
    page: 27
    label: Damage
    min: 1
    max: 20
  type:
    name: Damage type
    about: Impact or Energy. Some armor is better against one of them.
    page: 27
    label: Type
    type: text
    default: Impact
  range:
    name: Snapshot Range
    about: Inches, or Melee, Aimed or Cone. Aimed Fire has no limit.
    page: 27
    label: Range
    format: '{}"'
    words: {Melee: -1, Melee Only: -1, Aimed: -2, Aimed Fire Only: -2, Cone: -3}
  minimum:
    name: Minimum Range
    label: Minimum
    about: A Lock-On Marker cannot be nearer to the firer than this.
    page: 54
    format: '{}"'
  aim:
    name: Aim Modifier
    about: Lowers the Target number for Aimed Fire.
    page: 27
    label: Aim
    min: -9
    max: 9
    words: {"-": 0, Snapshot Only: 99}
  pierce:
    name: Armor Modifier
    about: Takes dice from the target's Armor.
    page: 27
    label: Armor mod
    min: -9
    max: 9
    words: {"-": 0}
  short: {name: Short name, type: text, default: "", hidden: true}

kinds:
  profile:
    abstract: true
    edit: [attacks, damage, type, range, aim, pierce]
    stats: {attacks: 4, damage: 6, range: 12}
  weapon (p.27):
    name: Ranged weapon
    about: Enter a profile of your own. Add a firing mode for each further stat line.
    like: profile
    cost: self.points
    edit: [attacks, damage, type, range, aim, pierce, points]
    holds: firing_mode
  Firing mode (p.38):
    about: A further stat line of the same weapon.
    like: profile
  Melee weapon (p.27):
    about: Enter a profile of your own. Its Attacks are the bonus to Melee.
    like: weapon
    edit: [attacks, damage, type, pierce, points]
    stats: {attacks: 1, range: Melee}
  Protocol weapon (p.54):
    about: Enter a profile of your own, with its Blast. It attacks through a Lock-On Marker.
    like: weapon
    edit: [attacks, damage, type, minimum, range, pierce, points]
    stats: {minimum: 6}

variables:
  used: {for: weapon, default: false, until: activation}

derived:
  # Of a profile. The book prints both modifiers as negatives, but either sign is understood.
  title: self.short or self.name
  whole: self if self.weapon else self.parent
  melee_only: self.range == -1
  aims: not self.melee_only and not self.snapshot_only and self.aim != 99
  snaps: not self.melee_only and not self.aimed_fire_only and self.range != -2
  aim_bonus: abs(self.aim) if self.aims else 0
  armor_loss: abs(self.pierce)
  template: self.blast or self.cone or self.range == -3
  area: self.template or self.beam
  overload_tags: (['burn', 'shock', 'inhibit'] where self[it])[:1]
  reach: join(self.reach_parts)
  reach_parts:
    - self.title
    - text:
        self.range == -3: cone
        else: '{self.range}"'
    - text:
        self.seeker: (Seeker)
        self.guided: (Guided)
  # Of a model.
  weapons: self.children where weapon
  unfired: self.weapons where not used and not protocol_weapon
  unused: "[mode for arm in self.unfired for mode in [arm] + arm.children]"
  snapshot_arms: self.unused where snaps
  aimed_arms: self.unused where aims
  melee_arms: (self.unused where melee_only) + [slam] + self.snapshot_arms
  shields: "[arm.front_armor for arm in self.weapons if arm.front_armor]"

data:
  # Its Damage is the attacker's Armor.
  slam: {name: Slam, title: Slam, type: Impact, melee_only: true}

upgrades:
  Aimed Fire Only (p.38): No snapshots, Counterfire or use in melee.
  Snapshot Only: Limited to its Snapshot Range, and gains nothing from aiming.
  Beam (p.38):
    about: Also attacks whatever touches a line of this many inches drawn from the target.
    parameter: true
  Blast (p.38):
    about: >-
      Attacks all within this many inches, at -2 Target if wholly inside. Cover and arcs are judged
      from its center.
    parameter: true
  Cone (p.38): Attacks all that the template touches, at -2 Target if wholly under it.
  Front Armor:
    aliases: [+1 Armor (Front), Armor (Front), Shield]
    about: More Armor against attacks from the front. A second shield covers the sides instead.
    parameter: true
  Fusillade:
    about: This many more dice within Snapshot Range.
    parameter: true
  Pull: Drags the target 1" for each hit left. If that is blocked, it takes an Inhibit overload.
  Repel:
    aliases: Knockback
    about: Pushes the target 1" for each hit left. If that is blocked, it takes an Inhibit overload.
  Focus: Each hit adds 1 to Damage.
  Guided: Need not shoot the closest model.
  Instant: The target cannot react.
  Saturate: The target gains nothing from being obscured or in cover.
  Seeker: Needs no sight, but always goes for the closest enemy.
  overload_rules:
    profiles: |
      id     |name                     |about
      burn   |System Overload (Burn)   |Hits cause a Burn overload instead of a Defense Down.
      shock  |System Overload (Shock)  |Hits cause a Shock overload instead of a Defense Down.
      inhibit|System Overload (Inhibit)|Hits cause an Inhibit overload instead of a Defense Down.
