# In a sum of dice, the part labelled "" is what the test starts with.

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
    outcome:
      margin > 0: wins by {margin}
      margin < 0: loses by {-margin}
      else: draw

  # What Shoot, Blaze Away and Assault have in common. `company` is who else is in the cube.
  attack(actor, victim):
    like: opposed
    counter_name: "{victim}"
    values: {fights_back: 0}
    results: {won: margin > 0}

  # One roll of an explosion, a fire or a wall, which each victim then tests Survive against.
  force(cause):
    like: test
    title: "{cause}"

  survival(victim, strength):
    like: test
    title: "{victim} tests Survive against {strength}"
    values: {target: victim.SV}
    results:
      shortfall: max(0, strength - successes)
      # Whether play waits for a re-roll to be bought.
      at_stake: shortfall > 0
    outcome:
      shortfall: fails by {shortfall}
      else: holds

  survive(weapon=none):
    name: Survive
    about: 3 dice against the successes of an explosion, a fire, a wall or a fall.
    page: Dice Tests
    hook: true
    like: survival
    results:
      at_stake:
        any:
          - shortfall and weapon.stun
          - hp_lost(victim, shortfall - armour_against(victim, weapon.AP or 0), weapon)

  brace:
    like: survival
    page: Keywords

  strain:
    like: survival
    page: Keywords
    title: "{victim} bears the Charge"

  # A Ranged test that is not opposed, and takes none of a shot's modifiers or re-rolls.
  bare_ranged(actor, weapon):
    like: test
    title: "{actor} uses {weapon}"
    values: {target: actor.RA}

rules:
  Blank stat:
    about: A stat of "-" rolls no dice, whatever the modifiers.
    page: Dice Tests
    modifiers:
      - {roll: melee, cap: 0, when: not actor.FI}
      - {roll: attack, to: counter, cap: 0, when: not fights_back and not victim.SV}
      - {roll: survival, cap: 0, when: not victim.SV}
