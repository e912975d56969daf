# How dice are read. Each test stands beside the action that rolls it.

tests:
  test:
    name: Test
    about: >-
      Roll d12s and make as many groups as you can that reach the target. Each group is a success,
      and so is each 12. A counter die removes a die of the same face, and a counter 12 also
      cancels a success.
    page: 13
    mechanic: groups
    values: {die: 12, dice: 1, target: 1, counter: 0}
    required: [dice, target]
    outcome: "{plural(successes, 'success')}"

  stat_test:
    like: test
    params: actor
    fields:
      token:
        toggle: Spend token
        key: t
        when: actor.character and actor.support
        pay:
          set: {actor.support: 0}

terms:
  bonus_words:
    params: spare
    is: "', ' + text(spare) + ' bonus' if spare > 0 else ''"
