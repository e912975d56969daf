tests:
  damage:
    name: Damage roll
    about: >-
      Roll the D6s, and one more if any shows 6. Add the best two and the target's Wounds, and
      take off its armour. 3 is a Light Injury, 6 Serious, 9 Critical and 12 Lethal.
    page: 23
    like: dice_roll
    required: dice
    values:
      bonus_on: 6
      keep: 2
      armour: 0
      wounds: 0
      add: {Wounds: wounds, armour: -armour}
    results:
      band: clamp(total // 3, 0, 4)
    outcome: "{injuries[band]}"

  blow(victim, weapon, power, bare=false):
    like: damage
    title: Damage to {victim}
    values:
      dice: damage_dice(victim, weapon, power)
      keep: 3 if weapon.overkill else 2
      armour: 0 if bare else armour_against(victim, weapon, victim.armour)
      add: {Wounds: victim.wounded, armour: -armour}

  tough_it_out(band, weapon, stat=toughness):
    name: Tough it Out
    about: >-
      An optional Toughness test. Success lowers an injury a step and a Critical two. Failure
      gives 1 Dread, and a Fumble also raises the injury a step.
    page: 23
    like: optional_test
    title: "{actor} tries to tough out a {injuries[band]}"

data:
  injuries: [no injury, Light Injury, Serious Injury, Critical Injury, Lethal Injury]
  # Hits that come from no weapon.
  flames: {fire: 1}
  lightning: {electric: 1}

procedures:
  # `weapon` is a weapon, none, or a record of keywords such as {'electric': 1}.
  hit(victim, power, weapon, actor=none, critical=false, in_melee=false, bare=false):
    name: Damage
    page: 23
    hook: true
    steps:
      - let:
          harmless: weapon.feeble and not victim.prone
          pool: damage_dice(victim, weapon, power)
          shielded: actor and (victim.tower_shield or (victim.shield and in_melee))
          again:
            sum:
              - {is: [1], when: weapon.energy}
              - {is: [6], when: shielded}
      - run: wound(victim, by=actor)
        when: critical and not harmless
      - require: victim.on_table and pool >= 1
      - run: reroll_damage(pool, again)
        when: again
      - roll: blow(victim, weapon, power, bare, faces=reroll_damage)
      - set: {victim.warded: 0}
        when: blow.armour > armour_against(victim, weapon, victim.armour - 3)
      - if: not (harmless and blow.band == 1)
        then:
          - run: save(victim, blow.band, weapon)
          - run: injure(victim, save, actor, harmless)
      - change: {victim.times_hit: 1}

  # Energy and shields re-roll faces before the bonus die is earned. Gives all the faces.
  reroll_damage(pool, again):
    - {roll: dice_roll(dice=pool), ask: Damage dice, as: thrown}
    - let: {kept: thrown.faces - again}
    - roll: dice_roll(dice=pool - count(kept))
      when: count(kept) < pool
      ask: Re-roll each {again}
      as: redone
    - let:
        kept: kept + (redone.faces or [])
    - {roll: dice_roll, ask: Bonus die, when: 6 in kept, as: bonus}
    - end: kept + (bonus.faces or [])

  # Gives the injury that is left.
  save(victim, band, weapon):
    name: Tough it Out
    page: 23
    steps:
      - {end: band, when: band == 0 or band == 4}
      - if: victim.monstrous
        then:
          - say: "{victim} shrugs it down: {injuries[band - 1]}."
          - end: band - 1
      - run: try_to_tough_it_out(victim, band, weapon)
        when: victim.unstoppable or not victim.is_npc
        as: grit
      - {run: frighten(victim), when: grit and not grit.passed}
      - end:
          cases:
            grit.critical: max(0, band - 2)
            grit.passed: band - 1
            grit.fumble: band + 1
            else: band

  # Gives nothing if it is waived. Esc ends only this, so the injury stands.
  try_to_tough_it_out(victim, band, weapon):
    escapable: true
    steps:
      - run: tempt_fate(victim, 3 if band == 3 or victim.prone else 1)
        when: band >= 2
      - roll: tough_it_out(victim, band, weapon, settled_later=1)
        assumed: true
      - require: tough_it_out.dice or tough_it_out.sure
      - run: settle(victim, tough_it_out)
      - end: settle

  injure(unit, band, by, harmless):
    name: Damage table
    about: >-
      Light is a Wound. Serious also knocks the model prone, or out if it is prone. Critical
      takes it out of action, and so does Lethal, with no Tough it Out.
    page: 23
    steps:
      - run: wound(unit, by)
        when: band >= 1 and not harmless
      - require: band >= 2 and unit.on_table
      - let: {finished: unit.prone or band >= 3}
      - set: {unit.prone: 1}
      - run: take_out(unit, by)
        when: finished

  wound(unit, by=none, spared=false):
    hook: true
    steps:
      - require: unit.on_table and not spared
      - require: unit.wounded < 6
        else: {run: "take_out(unit, by)"}
      - change: {unit.wounded: 1}

  take_out(unit, by=none, dies=false, spared=false):
    hook: true
    steps:
      - require: unit.on_table and not spared
      - {say: "{unit}'s head explodes.", tone: bad, when: dies}
      - set: {unit.out: 1}
      - {change: {by.takedowns: 1}, when: by != unit}
      - ask: Who saw {unit} go down? Each gains 1 Dread.
        page: 25
        optional: true
        fields:
          witnesses:
            several: In sight
            fact: seen_by(unit)
            from: (characters if by.terrifying else unit.allies) where not artificial
            max: 14
      - each: witness in witnesses
        page: 25
        run: frighten(witness)

terms:
  shocks(victim, weapon): weapon.electric and not victim.hazard_suit
  damage_dice(victim, weapon, power):
    power + 1 if victim.artificial and shocks(victim, weapon) else power
  # Piercing comes off before Electric caps what is left.
  armour_against(victim, weapon, points):
    clamp(points + armour_shift(victim, weapon), 0, 2 if shocks(victim, weapon) else 99)
  armour_shift(victim, weapon):
    sum:
      - {is: 4, when: victim.hazard_suit and (weapon.electric or weapon.fire)}
      - {is: -weapon.piercing, when: weapon.piercing}
