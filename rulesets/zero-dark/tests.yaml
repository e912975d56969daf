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

  stat_test(actor):
    like: test
    fields:
      token:
        toggle: Spend token
        key: t
        when: actor.character and actor.support
        pay:
          set: {actor.support: 0}

  acuity_test:
    like: stat_test
    values:
      dice: {A: actor.A}

  discipline_test:
    like: stat_test
    values:
      dice: {D: actor.D}

# Short of full guidance the team's dice are the player's, even while the app rolls the Red Force's.
rules:
  own_dice:
    triggers:
      - before: &team_tests
          [shot, signal_attack, lob, melee, parry, stress, blast_save, gadget_save, shielding,
           hold_breath, leap, long_jump, footing, landing, soft_landing]
        run: hand_over_dice(actor)
      - after: *team_tests
        steps: &take_back
          set: {real_dice: real_dice if real_dice == 'mine' else false, dice_lent: false}
          when: dice_lent
      - after: [end_action, time_passes]
        steps: *take_back

procedures:
  hand_over_dice(who):
    - set: {real_dice: true, dice_lent: true}
      when: not (guided or real_dice or who.bogey)

variables:
  dice_lent: {default: false}

terms:
  bonus_words(spare):
    when: spare > 0
    text: ", {spare} bonus"
  # For a test whose first success does the job, and whose others are bonus actions.
  pass_words(successes, passed, failed):
    text: "{passed if successes else failed}{bonus_words(successes - 1)}"
  hit_words(hits): plural(hits, 'hit') if hits else 'miss'

# What the odds call each thing that can befall a figure, gravest first.
outcomes:
  dominated:
    for: figure
    when:
      any:
        - unit.dominated and unit.master.id != was.master.id
        - unit.removed and not was.removed and not unit.killer
    text: dominated
  dead: {for: figure, when: unit.killer and not was.killer, text: dead}
  destroyed:
    for: [device, objective]
    when: (unit.used_up and not was.used_up) or (unit.removed and not was.removed)
    text: destroyed
  down: {for: bogey, when: unit.down and not was.down, text: down}
  out_of_action: {for: character, when: unit.ooa and not was.ooa, text: out of action}
  wounded:
    for: character
    when: unit.wounded > was.wounded
    text: "{plural(unit.wounded - was.wounded, 'wound')}"
  damaged: {for: objective, when: unit.damage > was.damage, text: damaged}
  stunned: {for: figure, when: unit.stunned > was.stunned, text: stunned}
  stressed: {for: character, when: unit.stressed > was.stressed, text: stressed}
