tests:
  shot(actor, foe):
    mechanic: threshold
    title: "{actor} shoots {foe}"
    fields:
      cover:
        toggle: In cover
        fact: cover(actor, foe)
    values:
      dice: {Aim: actor.aim}
      target: {to hit: 4, cover: {is: 1, when: cover}}
    outcome: "{plural(successes, 'wound')}"

actions:
  set_up:
    steps:
      - remind: Put the gangs 12" apart

  Shoot:
    about: Each die that reaches 4, or 5 against cover, is a wound.
    key: f
    for: fighter
    when: not actor.out
    steps:
      - choose: foe
        ask: "{actor} shoots whom?"
        from: fighters where side != actor.side and not out
      - require: foe
      - roll: shot(actor, foe)
      - change: {foe.wounds: shot.successes}

  Next round:
    key: space
    when: round <= 3
    steps:
      - expire: reminders
      - change: {round: 1}

examples:
  cover_saves:
    play: [do shoot Ada, "1", cover, 4 5 6]
    expect: teams[1].children[0].wounds == 2
