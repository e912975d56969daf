# `power` is the number of damage dice that a hit will roll.

tests:
  attack(victim, attacks=true, paired=false, unpaid=false):
    hook: true
    like: attribute_test

  weapon_attack(in_melee=false, settled_later=1):
    like: attack
    fields:
      weapon:
        choice: Weapon
        key: v
        by: actor.commander
        from: arms_for(actor, victim, in_melee, unpaid)
        default: best(arms_for(actor, victim, in_melee, unpaid))
      second:
        choice: Second weapon
        key: n
        by: actor.commander
        from:
          is: off_hand(arms_for(actor, victim, in_melee, unpaid), weapon)
          when: actor.ambidextrous and not paired
        none: None
        remember: [actor, in_melee, paired]
        default: [none]
        steady: true

  shot(stat=discipline):
    name: Shooting
    about: >-
      Discipline, at -4 for cover or melee and -2 beyond 12", or 6" if the target is prone. A
      Critical adds a Wound before damage, and a Fumble jams the weapon.
    page: 21
    like: weapon_attack
    title: "{actor} shoots {victim}"
    fields:
      cover:
        fact: cover(actor, victim)
        measure: has_cover(actor, victim)
        key: b
        when: not victim.tower_shield
      crowded:
        toggle: In melee
        fact: within(victim.enemies, 0.5, victim)
        measure: table_within(victim.opponents where standing, 0.5, victim)
        key: m
        when: not victim.prone
        default: victim.engaged
      far:
        toggle: Over {victim.far_beyond}"
        fact: other
        measure: not table_within(actor, victim.far_beyond, victim)
        key: f
        when: weapon.range > victim.far_beyond
        remember: [actor, victim, victim.prone]
      spread:
        toggle: Over {weapon.range / 2}"
        fact: other
        measure: not table_within(actor, weapon.range / 2, victim)
        key: h
        # `far` may already have answered this.
        when:
          all:
            - weapon.short_ranged
            - weapon.range / 2 != victim.far_beyond
            - not (far and weapon.range / 2 < victim.far_beyond)
        remember: [actor, victim]
      burst:
        toggle: Auto {weapon.auto} (any 1 jams)
        key: x
        by: actor.commander
        when: weapon.auto
        remember: weapon
      lit:
        toggle: Lit
        fact: other
        measure: is_lit(actor, victim)
        key: l
        when: gloom and not actor.darkborn and ((models + on_the_ground) where has_light)
        default: actor.spot_light or victim.has_light
    values:
      add:
        Discipline: {is: actor.discipline, when: weapon.range}
        Agility: {is: actor.agility, when: not weapon.range}
        cover or melee: {is: -4, when: cover or crowded or victim.tower_shield}
        range: {is: -2, when: far}
        darkness: {is: -gloom, when: not lit and not actor.darkborn}
      power:
        Damage: weapon.damage
        Short-ranged:
          is: -1
          when: weapon.short_ranged and (spread or (far and weapon.range / 2 <= victim.far_beyond))

  strike(in_melee=true):
    name: Fighting
    about: >-
      Agility, at +2 if the target is prone. The stronger model rolls one more damage die. A
      Critical adds a Wound before damage, and a Fumble leaves the attacker prone.
    page: 21
    like: weapon_attack
    title: "{actor} fights {victim}"
    values:
      power:
        Damage: weapon.damage
        stronger: {is: 1, when: actor.strength > victim.strength}

terms:
  best(arms): last(sort(arms, 'worth'))
  # The first AP of an attack is paid before its form opens.
  affordable(who, arms, unpaid): (arms where unpaid or who.ap or not unwieldy) or arms
  off_hand(arms, main): sort((arms - [main]) where hands == 1 and main.hands == 1, 'feeble')

derived:
  worth:
    about: Ranks weapons for the default.
    is: self.damage - self.feeble + min(self.range, 1)
  far_beyond: 6 if self.prone else 12
