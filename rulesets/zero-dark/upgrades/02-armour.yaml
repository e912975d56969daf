# Each class of armour costs a slot for every step up from the class below it that a hero has.
# They are listed lightest first, so the heaviest one sets AV.

defaults:
  upgrades: {group: Armour, page: 39, for: hero}

upgrades:
  No armour:
    aliases: AV0
    about: AV 0, for better jumps and climbs. Free, but armour then costs a slot more.
    modifiers:
      - {stats: AV, set: 0}

  Light armour:
    aliases: AV2
    about: AV 2 or 1. Free, unless the hero had no armour.
    cost: 1 if self.unarmoured else 0
    options: {av: [2, 1]}
    needs: &has_a_body {that: not self.ai, else: An AI has no body to armour.}
    modifiers:
      - {stats: AV, set: "clamp(self.av, 1, 2)"}

  Medium armour:
    about: AV 3.
    cost: self.slots_to_medium
    needs: *has_a_body
    modifiers:
      - {stats: AV, set: 3}

  Heavy armour:
    about: AV 4 or 5, and Cyl 4. It costs two slots without medium armour.
    cost: self.slots_to_heavy
    options: {av: [4, 5]}
    needs: *has_a_body
    modifiers:
      - {stats: AV, set: "clamp(self.av, 4, 5)"}
      - {stats: Cyl, set: 4}

  Superheavy armour:
    about: AV 6 or 7, and Cyl 5. The wearer cannot go prone. Three slots in all.
    cost: 1 + (0 if self.heavy_armour else self.slots_to_heavy)
    options: {av: [6, 7]}
    needs: *has_a_body
    modifiers:
      - {stats: AV, set: "clamp(self.av, 6, 7)"}
      - {stats: Cyl, set: 5}
      - {stats: can_go_prone, set: false}

  Ablative:
    aliases: ablative armour
    about: One more armour die against one shot for each time that it is taken.
    cost: 1
    max: 9
    needs: &has_armour {that: self.AV >= 1, else: An armour upgrade needs AV 1 or more.}
    modifiers:
      - {roll: shot, role: victim, to: counter, add: 1, when: "left_of(self, 'ablative')"}
    after take_fire:
      when: left_of(self, 'ablative') and not shot.spray and not shot.explosive
      run: expend(self, 'ablative')

  Fractal camouflage:
    aliases: fractal
    about: Shots at the wearer count as 1" longer.
    cost: 1
    needs: *has_armour
    modifiers:
      - {roll: sighting, role: victim, to: target, add: 1}

variables:
  av: {for: hero, default: 1}

derived:
  unarmoured: self.no_armour or base(self, 'AV') == 0
  slots_to_medium: 2 if self.unarmoured and not self.light_armour else 1
  slots_to_heavy: 1 + (0 if self.medium_armour else self.slots_to_medium)
