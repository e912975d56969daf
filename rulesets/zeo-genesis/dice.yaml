tests:
  check:
    name: Single die
    about: A d10 that must reach a number. A 1 always fails.
    page: 24
    mechanic: threshold
    values: {die: 10, never: 1, dice: 1, target: 6}
    required: target
    outcome: "{plural(successes, 'success')}"
  plain_die:
    name: One d10
    mechanic: total
    values: {die: 10, dice: 1}
