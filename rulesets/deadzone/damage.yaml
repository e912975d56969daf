# The damage order: shields, then Armour less AP, then Tough, then Toxic and Dismantle.
# The terms are shared by the odds in the strip and by the damage that is really dealt.

terms:
  armour_of:
    params: [who, piercing, company]
    is: max(0, who.AR + behind_shield(who, company) - piercing)
  behind_shield:
    params: [who, company]
    is: >-
      who.defender_shield > 0 or (who.SZ <= 2
      and any(m.defender_shield and m.SZ <= 2 and m.side == who.side for m in company))
  shields_of:
    params: [who, company]
    is: who.energy_shield + who.shield_generator + sum(m.shield_generator for m in company)
  toxin:
    params: [who, weapon]
    is: 0 if who.construct else (weapon.toxic or 0) + who.gassed
  wrecking:
    params: [who, weapon]
    is: 1 if who.machine and weapon.dismantle else 0
  hp_lost:
    params: [who, past_armour, weapon]
    is: >-
      past_armour - who.tough + toxin(who, weapon) + wrecking(who, weapon)
      if past_armour > who.tough else 0
  loss_words:
    params: [who, potential, weapon, piercing, company]
    is: >-
      'unharmed' if potential <= 0 else 'stunned' if weapon.stun
      else health_words(who, hp_lost(who, potential - armour_of(who, piercing, company), weapon))
  health_words:
    params: [who, lost]
    is: >-
      'unharmed' if not lost else 'killed' if lost + who.damage >= who.HP
      else 'loses ' + text(lost) + ' HP'
  shields_matter:
    params: [who, potential, weapon, company]
    is: potential > 0 and not weapon.stun and shields_of(who, company) > 0
  harm_words:
    params: [who, potential, weapon, piercing, company]
    is: >-
      text(potential) + ' damage to shields' if shields_matter(who, potential, weapon, company)
      else loss_words(who, potential, weapon, piercing, company)
  part:
    params: [amount, label]
    is: "(' + ' if amount > 0 else ' − ') + text(abs(amount)) + ' ' + label if amount else ''"

variables:
  kills: {name: Kills, for: model}
  # The kind of action under way, for Secret Missions.
  means: {default: "", one_of: ["", shoot, assault], until: action}

tests:
  shield:
    name: Energy Shield
    about: Each 6+ absorbs a point of potential damage, before Armour.
    page: 33
    like: test
    params: victim
    defaults: {company: victim.mates}
    title: "{victim}'s shields"
    values: {dice: "shields_of(victim, company)", target: 6}
    outcome: "{successes} absorbed"

  # Never rolled. It carries an attack's odds on through the shields.
  past_shields:
    like: shield
    params: [potential, weapon]
    defaults: {piercing: weapon.AP or 0, in_melee: false}
    results: {harm: "loss_words(victim, potential - successes, weapon, piercing, company)"}
    outcome: "{blow_words(victim, harm) if in_melee else harm}"

procedures:
  # What follows when a weapon's roll beats its target's.
  strike:
    params: [victim, potential, weapon]
    defaults: {piercing: weapon.AP}
    steps:
      - if: weapon.stun
        then: {run: stun(victim)}
        else: {run: "harm(victim, potential)", with: {weapon: weapon, piercing: piercing}}
      - end: harm or 0

  harm:
    name: Damage
    about: Shields, then Armour less AP, then Tough. If any is left, Toxic and Dismantle add to it.
    page: 25
    params: [victim, potential]
    defaults: {weapon: none, piercing: 0}
    steps:
      - {roll: shield(victim), when: "shields_of(victim, victim.mates)"}
      - let:
          absorbed: min(potential, shield.successes or 0)
          stopped: min(potential - absorbed, armour_of(victim, piercing, victim.mates))
          through: potential - absorbed - stopped
          lost: hp_lost(victim, through, weapon)
          health: victim.HP - victim.damage
          changes: >-
            part(-absorbed, 'shield') + part(-stopped, 'Armour')
            + part(-min(through, victim.tough), 'Tough')
            + part(lost and toxin(victim, weapon), 'Toxic')
            + part(lost and wrecking(victim, weapon), 'Dismantle')
      - say: >-
          {victim} loses {lost or 'no'} HP{': ' + text(potential) + ' damage' + changes
          if changes else '.'}
      - change: {victim.damage: lost}
      - {change: {weapon.parent.kills: 1}, when: victim.dead and weapon.side != victim.side}
      - end: min(lost, health)

  stun:
    name: Stun
    page: Keywords
    params: victim
    steps:
      - set: {victim.activated: 1}
      - {set: {halted: true}, when: victim == active}
      - {say: "{victim} is stunned, and counts as activated.", tone: bad}

  # A wall, a fall or a fire rolls against Survive. Gives the margin by which it won.
  endure:
    params: [victim, cause, dice, target]
    steps:
      - {roll: force(cause), with: {dice: dice, target: target}}
      - {roll: survive(victim), with: {strength: force.successes}, when: force.successes}
      - {run: harm(victim), with: {potential: survive.shortfall}, when: survive.shortfall}
      - end: survive.shortfall or 0

  kill:
    name: Killed
    about: The other team scores the model's VPs, however it died.
    page: 25
    params: victim
    steps:
      - remind: Remove {victim}
      - {set: {halted: true}, when: victim == active}
      - set: {victim.bounty: victim.worth if round >= scenario.kills_score_from else 0}
      - let: {team: rival_of(victim.side)}
      - change: {team.vp: victim.bounty}
      - if: victim.bounty
        then:
          say: "{victim} is killed. {team} scores {victim.bounty} VP, and has {team.vp}."
          tone: bad
        else: {say: "{victim} is killed.", tone: bad}
      - {run: put_down, with: {actor: victim}, when: victim.found}
      - set: {victim.pinned: 0, victim.burning: 0, victim.marked: 0}
