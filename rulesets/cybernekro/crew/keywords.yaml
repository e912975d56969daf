# Weapon keywords. Any with no effects is read by hit-rolls.yaml, combat.yaml and damage.yaml.

defaults:
  upgrades: {group: Keywords, for: custom_weapon, page: 13}

upgrades:
  Auto:
    about: May roll this many dice at -2 and keep the best. A 1 on any of them is still a Fumble.
    parameter: true
    modifiers:
      - {roll: shot, role: weapon, when: burst, add: level - 1}
      - {roll: shot, role: weapon, when: burst, to: add, add: -2}
  Brutal:
    about: The target is at -4 to Tough it Out.
    modifiers: [{roll: tough_it_out, role: weapon, to: add, add: -4}]
  Electric: No more than 2 armour counts. Artificial targets suffer one more die.
  Energy: Damage dice re-roll 1s.
  Feeble: Only a prone target gains Wounds.
  Fire:
    about: Whoever is hit catches fire on failing an Agility test.
    after hit:
      role: weapon
      when: victim.on_table and not (victim.artificial or victim.hazard_suit or victim.burning)
      run: resist_or_be('burning', victim, agility, 'the flames')
  Heavy:
    about: Unwieldy for a user with less Strength than this.
    parameter: true
    modifiers:
      - stats: unwieldy
        set: 1
        when: weighs_on(self.parent, self) and self.parent.strength < level
  Overkill: Three damage dice count.
  Parry: The bearer needs no test to react to a missed Fight or Push.
  Piercing:
    about: Ignores this much armour.
    parameter: true
  Reach: Fights at up to 1".
  Reliable: Never jams.
  Reload: Loading takes an action each shot.
  Short-ranged: One damage die fewer beyond half its range.
  Splash: Also hits everyone within 1" of the target, with one damage die fewer.
  Stagger:
    about: Whoever is hit is pushed back 1" on failing a Toughness test.
    after hit:
      role: weapon
      steps:
        - run: resist(victim, toughness, 'Stagger')
        - require: not resist
        - run: shove(victim, pusher=actor)
        - require: in_melee and actor.standing
        # Where a move would be a question, it waits for the offer.
        - let: {waits: mapped or is_app(actor.commander)}
        - walk: actor
          when: not waits
          up_to: 1
          remind: '{actor} may follow up 1"'
        - offer: "{actor} follows up"
          key: V
          by: actor.commander
          steps:
            - {walk: actor, toward: victim, up_to: 1, when: waits}
            - run: displace(actor)
            - run: engage(actor, victim)
              when: not weapon.reach
  Thrown: Can be thrown 6" with Agility. It lands by the target, where anyone may pick it up.
  Unstable: A Fumble damages the user.
  Unwieldy: An attack costs 2 AP.
  compact (p.11): {name: Small item, about: Fills half a slot.}

states:
  Jammed (p.21): {about: Needs a Fix before it shoots again., for: weapon}
  Unloaded (p.13): {about: Needs a Reload before it shoots again., for: weapon}
  empty (p.36): {name: Out of ammo, about: Cannot shoot again in this game., for: weapon}

derived:
  slots:
    cases:
      self.natural_weapon or not self.item: 0
      self.loose_gear: self.bulk
      self.compact: 0.5
      else: self.hands
  ready: not (self.jammed or self.unloaded or self.empty)
  trouble:
    text:
      self.jammed: jammed
      self.empty: no ammo
      self.unloaded: unloaded
  keywords: join([keyword_name(self, word) for word in keyword_list if self[word.id]], ', ')
  punch:
    text: damage {join([self.damage, self.keywords], ', ')}

terms:
  weighs_on(who, weapon): weapon.heavy and not who.augmented_arms
  keyword_list: upgrades where group == 'Keywords' and id != 'compact'
  keyword_name(weapon, word):
    text: "{word.name}{' ' + text(weapon[word.id]) if word.parameter else ''}"
