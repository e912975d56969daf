tests:
  check(actor):
    name: Quality check
    about: One Troop Quality die, needing 4 or more after modifiers.
    page: 38
    mechanic: total
    hook: true
    title: "{actor}'s Quality check"
    values: {dice: 1, die: actor.TQ, add: 0}
    results: {passed: total >= 4}
    outcome: "{'passed' if passed else 'failed'}"

  opposed(actor, victim):
    name: Opposed check
    about: The first unit needs 4 or more, and more than the other.
    page: 38
    mechanic: total
    counter_name: "{victim}'s die"
    values: {dice: 1, die: actor.TQ, add: 0, counter: 1, counter_die: victim.TQ, counter_add: 0}
    results: {passed: total >= 4 and total > counter_total}
    outcome: "{'won' if passed else 'lost'}"

  plain_die:
    name: A die
    about: A roll that no unit's stats affect.
    page: 38
    mechanic: total
    # With `up_to`, it reads as `low` up to that score and as `high` above it.
    defaults: {up_to: 0, low: {text: "no"}, high: {text: "yes"}}
    values: {dice: 1, die: 6, add: 0}
    outcome:
      not up_to: "{total}"
      else: "{low if total <= up_to else high}"

terms:
  # A roll that was not called for has not been failed.
  failed(roll): roll and not roll.passed

rules:
  Die shifts (p.38):
    about: Dice move along D6, D8, D10 and D12, and stop at either end.
    modifiers:
      - {name: limit, roll: [check, opposed, morale, attack], to: die, cap: 12, floor: 6}
      - {name: limit, roll: attack, to: counter_die, cap: 12, floor: 6}
