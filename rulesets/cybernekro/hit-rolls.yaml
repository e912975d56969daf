# `power` is the number of damage dice that a hit will roll.

tests:
  attack:
    like: attribute_test
    params: victim
    defaults: {attacks: true, paired: false, unpaid: false}
    outcome: "{verdict(made, top, bottom, 'hit', 'miss')}"

  shot:
    name: Shooting
    about: Discipline, at -4 for cover or melee and -2 beyond 12", or 6" if the target is prone.
    page: 21
    like: attack
    defaults: {stat: "'discipline'"}
    title: "{actor} shoots {victim}"
    fields:
      weapon:
        choice: Weapon
        key: v
        from: affordable(actor, actor.guns, unpaid)
        default: best(affordable(actor, actor.guns, unpaid))
      second:
        choice: Second weapon
        key: n
        from: off_hand(actor.guns, weapon) if actor.ambidextrous and not paired else []
        none: None
        default: [none]
        remember: "[actor, 'shot', paired]"
        steady: true
      cover: {toggle: Cover, key: b, when: not victim.tower_shield, remember: [actor, victim]}
      crowded: {toggle: In melee, key: m, when: not victim.prone, default: victim.engaged}
      far:
        toggle: Over {far_beyond(victim)}"
        key: f
        when: weapon.range > far_beyond(victim)
        remember: [actor, victim, victim.prone]
      spread:
        toggle: Over {weapon.range / 2}"
        key: h
        # Where the two distances are the same, `far` answers for both.
        when: >-
          weapon.short_ranged and weapon.range != 2 * far_beyond(victim)
          and not (far and weapon.range < 2 * far_beyond(victim))
        remember: [actor, victim]
      burst:
        toggle: "Auto {weapon.auto} (any 1 jams)"
        key: x
        when: weapon.auto
        remember: weapon
      lit:
        toggle: Lit
        key: l
        when: gloom and not actor.darkborn and any(m.lantern or m.spot_light for m in models)
        default: actor.spot_light or victim.spot_light or victim.lantern
    values:
      add:
        Discipline: actor.discipline if weapon.range else 0
        Agility: 0 if weapon.range else actor.agility
        cover or melee: -4 if cover or crowded or victim.tower_shield else 0
        range: -2 if far else 0
        darkness: 0 if lit or actor.darkborn else -gloom
      power: >-
        weapon.damage
        - (weapon.short_ranged and (spread or (far and weapon.range <= 2 * far_beyond(victim))))

  strike:
    name: Fighting
    about: Agility, at +2 if the target is prone. The stronger model rolls one more damage die.
    page: 21
    like: attack
    title: "{actor} fights {victim}"
    fields:
      weapon:
        choice: Weapon
        key: v
        from: affordable(actor, actor.blades, unpaid)
        default: best(affordable(actor, actor.blades, unpaid))
      second:
        choice: Second weapon
        key: n
        from: off_hand(actor.blades, weapon) if actor.ambidextrous and not paired else []
        none: None
        default: [none]
        remember: "[actor, 'strike', paired]"
        steady: true
    values:
      power: weapon.damage + (actor.strength > victim.strength)

  # Never rolled. It words an attack's odds by what the damage table would do, before Tough it Out.
  prospect:
    like: blow
    params: [made, top]
    # A Critical's Wound comes before the damage roll.
    defaults: {nicked: "1 if top and not too_feeble(victim, weapon) else 0"}
    values:
      wounds: victim.wounded + nicked
      add: wounds - armour
    results:
      wounding: 1 if band >= 1 and not too_feeble(victim, weapon) else 0
    outcome: "{aftermath(victim, band, wounding + nicked) if made else 'miss'}"

terms:
  odds_caveat: {params: second, is: "' · odds for this weapon alone' if second else ''"}
  far_beyond: {params: victim, is: 6 if victim.prone else 12}
  best: {params: weapons, is: "last(sort(weapons, 'worth'))"}
  # The first AP of an attack is paid before its form opens.
  affordable:
    params: [who, weapons, unpaid]
    is: "[w for w in weapons if unpaid or who.ap or not w.unwieldy] or weapons"
  off_hand:
    params: [weapons, weapon]
    is: >-
      [w for bare in [0, 1] for w in weapons
      if w != weapon and w.hands == 1 and weapon.hands == 1 and w.feeble == bare]

derived:
  worth: {about: Ranks weapons for the default., is: self.damage - self.feeble + (self.range > 0)}
