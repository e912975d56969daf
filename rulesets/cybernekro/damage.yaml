tests:
  damage:
    name: Damage roll
    about: >-
      Roll the D6s, and one more if any shows 6. Add the best two and the target's Wounds, and
      take off its armour. 3 is a Light Injury, 6 Serious, 9 Critical and 12 Lethal.
    page: 23
    mechanic: total
    required: dice
    values:
      die: 6
      bonus_on: 6
      keep: 2
      dice: 1
      armour: 0
      wounds: 0
      add: {Wounds: wounds, armour: -armour}
    results: {band: "clamp(total // 3, 0, 4)"}
    outcome: "{injuries[band]}"

  blow:
    like: damage
    params: [victim, weapon, power]
    defaults: {bare: false}
    title: Damage to {victim}
    values:
      dice: damage_dice(victim, weapon, power)
      keep: 3 if weapon.overkill else 2
      armour: 0 if bare else armour_against(victim, weapon, victim.armour)
      add: {Wounds: victim.wounded, armour: -armour}

  tough_it_out:
    name: Tough it Out
    about: >-
      An optional Toughness test. Success lowers an injury a step and a Critical two. Failure
      gives 1 Dread, and a Fumble also raises the injury a step.
    page: 23
    like: optional_test
    params: [band, weapon]
    defaults:
      stat: "'toughness'"
      words: >-
        [left_as(actor, weapon, band + step) + (nerve_cost(actor) if step >= 0 else '')
        for step in [1, 0, -1, -2]]
    title: "{actor} tries to tough out a {injuries[band]}"
    outcome: "{worded(words, made, top, bottom) if dice or made else left_as(actor, weapon, band)}"

data:
  injuries: [no injury, Light Injury, Serious Injury, Critical Injury, Lethal Injury]

procedures:
  # `weapon` is a weapon, none, or a record of keywords such as {'electric': 1}.
  hit:
    name: Damage
    page: 23
    params: [victim, power, weapon]
    defaults: {actor: none, critical: false, in_melee: false, bare: false}
    steps:
      - let:
          harmless: too_feeble(victim, weapon)
          pool: damage_dice(victim, weapon, power)
          shielded: actor and (victim.tower_shield or (victim.shield and in_melee))
          again: ([1] if weapon.energy else []) + ([6] if shielded else [])
      - {run: wound, with: {unit: victim, by: actor}, when: critical and not harmless}
      - {end: , when: not victim.on_table or pool < 1}
      - {run: "reroll_damage(pool, again)", when: again}
      - {roll: "blow(victim, weapon, power)", with: {bare: bare, faces: reroll_damage}}
      - set: {victim.warded: 0}
        when: blow.armour > armour_against(victim, weapon, victim.armour - 3)
      - {end: , when: harmless and blow.band == 1}
      - {run: "save(victim, weapon=weapon)", with: {band: blow.band}}
      - {run: injure(harmless=harmless), with: {unit: victim, band: save, by: actor}}

  # Energy and shields re-roll faces before the bonus die is earned. Gives all the faces.
  reroll_damage:
    params: [pool, again]
    steps:
      - {roll: dice_roll, ask: Damage dice, with: {dice: pool}, as: thrown}
      - let: {kept: "[f for f in thrown.faces if f not in again]"}
      - roll: dice_roll
        when: count(kept) < pool
        ask: Re-roll each {again}
        with: {dice: pool - count(kept)}
        as: redone
      - let: {kept: "kept + (redone.faces or [])"}
      - {roll: dice_roll, ask: Bonus die, when: 6 in kept, as: bonus}
      - end: kept + (bonus.faces or [])

  # Gives the injury that is left.
  save:
    name: Tough it Out
    page: 23
    params: [victim, band, weapon]
    steps:
      - {end: band, when: "band in [0, 4]"}
      - if: victim.monstrous
        then: [{say: "{victim} shrugs it down: {injuries[band - 1]}."}, {end: band - 1}]
      - {end: band, when: victim.is_npc and not victim.unstoppable}
      - {run: "try_to_tough_it_out(victim, band, weapon)", as: grit}
      - {end: band, when: not grit.final}
      - {run: frighten, with: {unit: victim}, when: not grit.passed}
      - end: eased(band, grit.passed, grit.critical, grit.fumble)

  # Esc ends only this, so the injury stands.
  try_to_tough_it_out:
    params: [victim, band, weapon]
    escapable: true
    steps: [{roll: "tough_it_out(band=band, weapon=weapon)", with: {actor: victim}}, {end: tough_it_out}]

  injure:
    name: Damage table
    about: >-
      Light is a Wound. Serious also knocks the model prone, or out if it is prone. Critical
      takes it out of action, and so does Lethal, with no Tough it Out.
    page: 23
    params: [unit, band, by, harmless]
    steps:
      - {run: wound(unit), with: {by: by}, when: band >= 1 and not harmless}
      - {end: , when: band < 2 or not unit.on_table}
      - let: {finished: unit.prone or band >= 3}
      - set: {unit.prone: 1}
      - {run: take_out(unit), with: {by: by}, when: finished}

  wound:
    params: unit
    defaults: {by: none, spared: false}
    steps:
      - {end: , when: spared or not unit.on_table}
      - if: unit.wounded == 6
        then: {run: take_out(unit), with: {by: by}}
        else: {change: {unit.wounded: 1}}

  take_out:
    params: unit
    defaults: {by: none, dies: false, spared: false}
    steps:
      - {end: , when: spared or not unit.on_table}
      - {say: "{unit}'s head explodes.", tone: bad, when: dies}
      - set: {unit.out: 1}
      - {change: {by.takedowns: 1}, when: by != unit}
      - ask: Who saw {unit} go down? Each gains 1 Dread.
        page: 25
        optional: true
        fields:
          witnesses:
            several: In sight
            from: "[c for c in (characters if by.terrifying else allies(unit)) if not c.artificial]"
            max: 14
      - {each: witness, in: witnesses, page: 25, steps: {run: frighten, with: {unit: witness}}}

variables:
  takedowns: {name: Takedowns, about: Models that its attacks took out of action., for: model}

terms:
  eased:
    params: [band, made, top, bottom]
    is: max(0, band - made - top + bottom)
  # What a row of the damage table does to a model as it now stands.
  left_as:
    params: [victim, weapon, band]
    is: aftermath(victim, band, 1 if band >= 1 and not too_feeble(victim, weapon) else 0)
  # A One-shotter's Wounds are falls, and a second fall is out of action.
  aftermath:
    params: [victim, band, gained]
    is: >-
      'out' if band >= 3 or victim.wounded + gained > 6
      or victim.prone + (band >= 2) + victim.one_shotter * gained > 1
      else 'prone' if (band >= 2 or (victim.one_shotter and gained)) and not victim.monstrous
      else 'wounded' if gained else 'unhurt'
  nerve_cost:
    params: who
    is: "'' if who.is_npc or who.artificial else ' and a Wound' if who.demonic else ' and Dread'"
  too_feeble: {params: [victim, weapon], is: weapon.feeble and not victim.prone}
  shocks: {params: [victim, weapon], is: weapon.electric and not victim.hazard_suit}
  damage_dice:
    params: [victim, weapon, power]
    is: power + (1 if victim.artificial and shocks(victim, weapon) else 0)
  # Piercing comes off before Electric caps what is left.
  armour_against:
    params: [victim, weapon, points]
    is: >-
      clamp(points + (4 if victim.hazard_suit and (weapon.electric or weapon.fire) else 0)
      - (weapon.piercing or 0), 0, 2 if shocks(victim, weapon) else 99)
