defaults:
  upgrades:
    group: Gadgets
    page: 42
    for: hero
    cost: 1
    needs: &can_carry {that: not self.ai, else: An AI cannot have gadgets.}

upgrades:
  Combat shield (p.41):
    In CQB, can counter with AV instead of striking. Each matched die hits the attacker.

  Drop rig (p.41):
    about: D against 10 makes a fall harmless. Failing that, it has two more armour dice.
    modifiers:
      - {roll: landing, add: 2}
    instead of fall:
      - roll: soft_landing(actor)
      - if: soft_landing.successes
        then: {run: "relocate(actor, stays_prone=true, reach=2)"}
        else: {run: fall(actor)}

  Exoskeleton (p.41):
    about: +1 M for each one taken, but -1 M in all while it is off.
    max: 9
    modifiers:
      - {stats: M, add: level}

  Firewall (p.41):
    about: +1 FW for each one taken, up to FW 3.
    max: 3
    needs:
      - *can_carry
      - that: level + (0 if not self.has_iff else 2 if self.synthetic else 1) <= 3
        else: FW cannot go above 3.
    modifiers:
      - {stats: FW, add: level}

  No IFF:
    about: Free. The hero has no FW, never voids a friend's blast, and is fair game for sentries.
    cost: 0

  iff:
    name: Normal IFF
    aliases: IFF device
    about: Marks a friend for sentries, robots and blasts. Everyone has one, unless given up.
    cost: 1 if self.no_iff else 0

  Advanced IFF:
    about: Its owner can switch it off, and can clone the IFF of a fallen enemy.
    options: {starts: ["on", "off"]}
    needs:
      - *can_carry
      - {that: self.has_iff, else: An advanced IFF needs a normal one first.}
    after issue_kit:
      when: self.starts == 'off'
      change: {self.switched_off: "['iff']"}

  Jump rig:
    about: Moves can go upward, and D against the inches moved avoids an urgent move's stun.
    modifiers:
      - {stats: terrain_words, set: {text: "(can go upward, but falls unless it lands)"}}
    instead of keep_balance:
      - roll: rig_landing(actor, inches)
      - end: rig_landing.successes

  Respirator:
    about: D against 13 ignores chem gas. Two more, at half a slot each, make that 11 and 9.
    cost: 1 if copy == 1 else 0.5
    max: 3
    instead of choke:
      - roll: hold_breath(victim)
      - {run: choke(victim), when: not hold_breath.successes}
      - run: bonus_actions(victim, hold_breath.successes - 1)
        when: victim == active and flips_owed

  Spelldeck (p.43):
    about: What an EWOp needs for electronic warfare. Free for a hero who starts as one.
    cost: 0 if 'ewop' in self.taken and self.deck_included else 1

  cape (p.43):
    name: Thermo-optic cape
    aliases: thermo-optic cloak
    about: >-
      Re-rolls cautious moves, and adds 1 to visibility against the wearer, or 2 if taken twice.
    max: 2
    rerolls:
      - {roll: cautious, priority: 2}
    choices:
      - roll: sighting
        role: victim
        fields:
          on_the_move:
            toggle: Target is moving
            fact: other
            measure: victim == acting
            key: o
            when: reacting or actor.automatic
            default: victim == active
    modifiers:
      - roll: sighting
        role: victim
        to: shroud
        add: clamp(6 - darkness, 0, level)
        when: not blind and not on_the_move

  Hardened (p.44):
    aliases: hardening
    about: One gadget has FW 2, and survives an E/M Pulse on a 6 or more. Half a slot.
    for: [hero, remote]
    cost: 0.5
    max: 12
    creates: hardening
    options:
      gadget:
        [first, spelldeck, exoskeleton, visor, cape, combat_shield, drop_rig, jump_rig, firewall,
         sentry, relay, iff]
    needs:
      - *can_carry
      - that: level <= count(self.hardenable)
        else: There are more hardenings than gadgets.
      - that: all(h.gadget in self.hardenable + ['first'] for h in self.children if h.hardening)
        else: The gadget to harden is not one that it has.

kinds:
  Hardening:

variables:
  starts: {for: hero, default: "on", one_of: ["on", "off"]}
  gadget: {for: hardening, default: first}
  blocking: {for: character, default: false, until: action}

procedures:
  raise_shield(actor):
    - choose: stance
      ask: Does {actor} strike, or block with the shield?
      assumed: true
      options:
        q: Strike
        b: {name: Block, set: {actor.blocking: true}}

  # Gives the number of the attacker's dice that the shield matched.
  shield_bash(victim, melee):
    name: Combat shield
    page: 41
    steps:
      # A blow that fails draws no counter dice, but the shield can still match it.
      - {roll: parry(victim), when: melee.faces and not melee.counter_faces}
      - let:
          against: parry.faces or melee.counter_faces
          matched: sum(min(times(f, melee.faces), times(f, against)) for f in unique(against))
      - {say: "{victim}'s shield turns back {plural(matched, 'hit')}.", when: matched}
      - end: matched

tests:
  parry(actor):
    mechanic: total
    title: "{actor}'s shield"
    values: {die: 12, dice: actor.AV}
    outcome: looks for matches

  soft_landing(target=10):
    name: Drop rig
    page: 41
    like: discipline_test
    title: "{actor}'s drop rig"
    outcome: "{'unhurt' if successes else 'lands hard'}"

  rig_landing(inches):
    name: Jump rig
    page: 42
    like: discipline_test
    title: "{actor}'s jump rig"
    values:
      target: {inches: inches}
    outcome: "{pass_words(successes, 'steady', 'stunned')}"

  hold_breath:
    name: Respirator
    page: 42
    like: discipline_test
    title: "{actor}'s respirator"
    values:
      target: {rating: 15 - 2 * actor.respirator}
    outcome: "{'holds' if successes else 'leaks'}"
