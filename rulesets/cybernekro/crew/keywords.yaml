# Weapon keywords. Any with no effects is read by hit-rolls.yaml, combat.yaml and damage.yaml.

upgrades:
  auto:
    name: Auto
    about: May roll this many dice at -2 and keep the best. A 1 on any of them is still a Fumble.
    parameter: true
    group: Keywords
    for: custom_weapon
    page: 13
    modifiers:
      - {roll: shot, role: weapon, when: burst, add: level - 1}
      - {roll: shot, role: weapon, when: burst, to: add, add: -2}
  brutal:
    name: Brutal
    about: The target is at -4 to Tough it Out.
    group: Keywords
    for: custom_weapon
    page: 13
    modifiers: [{roll: tough_it_out, role: weapon, to: add, add: -4}]
  electric:
    name: Electric
    about: No more than 2 armour counts. Artificial targets suffer one more die.
    group: Keywords
    for: custom_weapon
    page: 13
  energy:
    {name: Energy, about: Damage dice re-roll 1s., group: Keywords, for: custom_weapon, page: 13}
  feeble:
    {name: Feeble, about: Only a prone target gains Wounds., group: Keywords, for: custom_weapon, page: 13}
  fire:
    name: Fire
    about: Whoever is hit catches fire on failing an Agility test.
    group: Keywords
    for: custom_weapon
    page: 13
    triggers:
      - after: hit
        role: weapon
        when: victim.on_table and not (victim.artificial or victim.hazard_suit or victim.burning)
        steps:
          - {run: resist, with: {actor: victim, stat: "'agility'", danger: "'the flames'"}}
          - {set: {victim.burning: 1}, when: not resist}
  heavy:
    name: Heavy
    about: Unwieldy for a user with less Strength than this.
    parameter: true
    group: Keywords
    for: custom_weapon
    page: 13
    modifiers:
      - stats: unwieldy
        set: 1
        when: self.parent.strength < level and not self.parent.augmented_arms
  overkill:
    {name: Overkill, about: Three damage dice count., group: Keywords, for: custom_weapon, page: 13}
  parry:
    name: Parry
    about: The bearer needs no test to react to a missed Fight.
    group: Keywords
    for: custom_weapon
    page: 13
  piercing:
    name: Piercing
    about: Ignores this much armour.
    parameter: true
    group: Keywords
    for: custom_weapon
    page: 13
  reach: {name: Reach, about: Fights at up to 1"., group: Keywords, for: custom_weapon, page: 13}
  reliable: {name: Reliable, about: Never jams., group: Keywords, for: custom_weapon, page: 13}
  reload:
    {name: Reload, about: Loading takes an action each shot., group: Keywords, for: custom_weapon, page: 13}
  short_ranged:
    name: Short-ranged
    about: One damage die fewer beyond half its range.
    group: Keywords
    for: custom_weapon
    page: 13
  splash:
    name: Splash
    about: Also hits everyone within 1" of the target, with one damage die fewer.
    group: Keywords
    for: custom_weapon
    page: 13
  stagger:
    name: Stagger
    about: Whoever is hit is pushed back 1" on failing a Toughness test.
    group: Keywords
    for: custom_weapon
    page: 13
    triggers:
      - after: hit
        role: weapon
        when: victim.on_table
        steps:
          - {run: resist, with: {actor: victim, stat: "'toughness'", danger: "'Stagger'"}}
          - {end: , when: resist}
          - {run: shove, with: {unit: victim}}
          - {remind: '{actor} may follow up 1"', when: in_melee}
  thrown:
    name: Thrown
    about: Can be thrown 6" with Agility. It lands by the target, where anyone may pick it up.
    group: Keywords
    for: custom_weapon
    page: 13
  unstable:
    {name: Unstable, about: A Fumble damages the user., group: Keywords, for: custom_weapon, page: 13}
  unwieldy: {name: Unwieldy, about: An attack costs 2 AP., group: Keywords, for: custom_weapon, page: 13}
  compact: {name: Small item, about: Fills half a slot., group: Keywords, for: custom_weapon, page: 11}

states:
  jammed: {name: Jammed, about: Needs a Fix before it shoots again., page: 21, for: weapon}
  unloaded: {name: Unloaded, about: Needs a Reload before it shoots again., page: 13, for: weapon}
  empty: {name: Out of ammo, about: Cannot shoot again in this game., page: 36, for: weapon}

derived:
  slots: 0 if self.natural_weapon or not self.item else 0.5 if self.compact else self.hands
  ready: not (self.jammed or self.unloaded or self.empty)
  keywords: >-
    join([u.name + (' ' + text(self[u.id]) if u.parameter else '')
    for u in keyword_list if self[u.id]], ', ')

terms:
  keyword_list: [u for u in upgrades if u.group == 'Keywords' and u.id != 'compact']
  profile:
    params: [weapon, ranged]
    is: >-
      weapon.name + ': ' + join([text(weapon.range or 6) + '"' if ranged else '',
      'damage ' + text(weapon.damage), weapon.keywords], ', ')
