tests:
  test:
    name: Test
    about: >-
      Each d8 that reaches the target is a success. An 8 always succeeds and adds another die.
      Modifiers change the number of dice, never the target.
    page: Dice Tests
    mechanic: threshold
    values: {die: 8, explode: 1, dice: 3, target: 4}
    required: [dice, target]
    outcome: "{plural(successes, 'success')}"

  opposed:
    name: Opposed test
    about: Both players roll a test, and the difference in successes decides it.
    page: Dice Tests
    like: test
    values: {counter: 3, counter_target: 4}
    required: [dice, target, counter, counter_target]
    outcome: "{'wins by ' if margin > 0 else 'loses by ' if margin else 'draw'}{abs(margin) or ''}"

  # What Shoot, Blaze Away and Assault have in common. `company` is who else is in the cube.
  attack:
    like: opposed
    params: [actor, victim]
    values: {fights_back: 0}

  ranged_attack:
    like: attack
    params: [weapon, unhurried]
    fields:
      company:
        several: In its cube
        from: "models - [actor, victim] if weapon.suppression else protectors(victim)"
        default: victim.mates
      clear: {toggle: Clear Shot, key: c, when: not victim.stealthy, remember: [actor, victim]}
      high: {toggle: High Ground, key: h, remember: [actor, victim]}
      friendly_fire:
        toggle: Friend in its cube
        key: f
        default: actor.side in [m.side for m in victim.mates]
      obscured:
        toggle: Smoke or cloak
        key: s
        when: clouds or any(m.cloaking_device for m in models)
        default: any(m.cloaking_device for m in [victim] + victim.mates)

  shot:
    name: Shoot
    about: 3 dice of Ranged against 3 of Survive. The shooter's margin is the potential damage.
    page: 21
    like: ranged_attack
    title: "{actor} shoots {victim} with {weapon}"
    values:
      dice:
        RA: 3
        Clear Shot: 2 * clear
        High Ground: high
        Friendly Fire: -2 * friendly_fire
        smoke or cloak: -obscured
      target: actor.RA
      counter: {SV: 3}
      counter_target: victim.SV
      piercing: weapon.AP
    outcome: "{harm_words(victim, margin, weapon, piercing, company)}"

  blaze:
    name: Blaze Away
    about: 4 dice of Ranged against 3 of Survive. A win Pins the target and does no damage.
    page: Keywords
    like: ranged_attack
    title: "{actor} blazes away at {victim}"
    values:
      dice:
        RA: 4
        Clear Shot: 2 * clear
        High Ground: high
        Friendly Fire: -2 * friendly_fire
        smoke or cloak: -obscured
      target: actor.RA
      counter: {SV: 3}
      counter_target: victim.SV
    outcome: "{'Pinned' if margin > 0 and victim.can_be_pinned else 'no effect'}"

  melee:
    name: Assault
    about: 3 dice of Fight against 3 of Fight or Survive. A Fight test that wins does damage.
    page: 22
    like: attack
    defaults: {moved_in: false, was_pinned: false, leaving: false}
    title: "{actor} assaults {victim}"
    fields:
      crowded:
        toggle: Others in the cube
        key: c
        when: count(models) > 2
        default: "victim.mates + actor.mates - [actor, victim]"
      company:
        several: Who
        when: crowded
        from: "models - [actor, victim]"
        default: "victim.mates + actor.mates - [actor, victim] if crowded else []"
      reply:
        choice: "{victim}"
        key: f
        options:
          fight: {name: Fights back, when: victim.FI and not was_pinned and not leaving}
          survive: Survives
      weapon: {choice: Weapon, key: g, from: actor.blades}
      parry: {choice: Its weapon, key: G, from: victim.blades, when: reply == 'fight'}
      cramped:
        toggle: Half-cube
        key: h
        when: moved_in and actor.SZ >= 3 and actor.SZ > victim.SZ
    values:
      fights_back: reply == 'fight'
      dice:
        FI: 3
        moved in: moved_in
        friend: has_friend(actor, victim, company)
        Injured foe: victim.injured
        larger: actor.SZ > victim.SZ and not cramped
        Pinned foe: was_pinned
      target: actor.FI
      counter:
        "{'FI' if fights_back else 'SV'}": 3
        friend: has_friend(victim, actor, company)
        Injured foe: actor.injured
        larger: victim.SZ > actor.SZ
      counter_target: victim.FI if fights_back else victim.SV
    outcome: >-
      {blow_words(victim, harm_words(victim, margin, weapon, weapon.AP, company)) if margin > 0
      else blow_words(actor, harm_words(actor, -margin, parry, parry.AP, company))
      if fights_back else 'no damage'}

  # One roll of an explosion, a fire or a wall, which each victim then tests Survive against.
  force:
    like: test
    params: cause
    title: "{cause}"

  survival:
    like: test
    params: [victim, strength]
    values: {dice: {SV: 3}, target: victim.SV}

  survive:
    name: Survive
    about: 3 dice against the successes of an explosion, a fire, a wall or a fall.
    page: Dice Tests
    like: survival
    title: "{victim} tests Survive against {strength}"
    results: {shortfall: "max(0, strength - successes)"}
    outcome: "{'fails by ' + text(shortfall) if shortfall else 'holds'}"

  strain:
    like: survival
    page: Keywords
    title: "{victim} bears the Charge"
    outcome: "{'holds' if successes >= strength else 'loses 1 HP'}"

  # A Ranged test that no modifier or re-roll can touch.
  bare_ranged:
    like: test
    params: [actor, weapon]
    title: "{actor} uses {weapon}"
    values: {dice: {RA: 3}, target: actor.RA}

  lob:
    name: Grenades and Indirect fire
    about: One success lands on target, or two for an unseen Indirect target. A failure scatters.
    page: Keywords
    like: bare_ranged
    fields:
      unseen: {toggle: Neither seen nor spotted, key: n, when: weapon.indirect}
    results: {lands: successes >= 1 + unseen}
    outcome: "{'on target' if lands else 'scatters'}"

  # Unlike Grenade and Indirect, Trap does not forbid extra dice and re-rolls.
  snare:
    name: Firing a Trap
    about: One success places the trap on target. A failure scatters.
    page: Keywords
    like: test
    params: [actor, weapon]
    title: "{actor} fires {weapon}"
    values: {dice: {RA: 3}, target: actor.RA}
    results: {lands: successes >= 1}
    outcome: "{'on target' if lands else 'scatters'}"

rules:
  blank_stats:
    name: Blank stat
    about: A stat of "-" rolls no dice, whatever the modifiers.
    page: Dice Tests
    modifiers:
      - {roll: melee, cap: 0, when: not actor.FI}
      - {roll: attack, to: counter, cap: 0, when: not fights_back and not victim.SV}
      - {roll: survival, cap: 0, when: not victim.SV}

terms:
  blow_words:
    params: [who, harm]
    is: "'no damage' if harm == 'unharmed' else who.name + ' ' + harm"
  has_friend:
    params: [who, foe, company]
    is: >-
      not who.berserk and not foe.berserk
      and (who.companion > 0 or who.side in [m.side for m in company])
