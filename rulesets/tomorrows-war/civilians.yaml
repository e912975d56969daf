# Mobs stay off the roster. The app rolls for what units do to them.

variables:
  civilians_hurt: {for: side, until: battle}
  mobs_dispersed: {for: side, until: battle}
  mobs_roused: {for: side, until: battle}

actions:
  disperse:
    name: Disperse a mob
    about: From within 6", beat the Insurgency Level with a Quality die. It takes the whole turn.
    page: 160
    key: i
    like: activation
    when: civilians and actor.regular
    steps:
      - ask: "{actor} reasons with a mob"
        fields:
          mood:
            choice: The crowd is
            key: m
            options: {0: Neutral, 1: Friendly, -1: Hostile}
            remember: actor.side
      - roll: plain_die
        ask: The mob leaves on more than {insurgency_level}
        with:
          die: actor.TQ
          add: >-
            mood + actor.interpreter - actor.despised
            + (-1 if actor.side.civilians_hurt else 1 if actor.enemy.civilians_hurt else 0)
      - set: {actor.react_only: 1}
      - if: plain_die.total > insurgency_level
        then: [{change: {actor.side.mobs_dispersed: 1}}, {remind: Remove the mob}]

  incite:
    name: Incite a mob
    about: A leader touching a mob moves or arms it by rolling under the Insurgency Level.
    page: 161
    key: i
    like: activation
    when: civilians and actor.irregulars and actor.chief
    steps:
      - ask: "{actor} works on a mob"
        fields: {arming: {toggle: Arm it, key: a, when: actor.fit > 1}}
      - roll: plain_die
        ask: "It follows on less than {insurgency_level}"
        with: {add: actor.despised}
      - {end: , when: plain_die.total >= insurgency_level}
      - change: {actor.side.mobs_roused: 1}
      - {remind: Move the mob up to 6", when: not arming}
      - {end: , when: not arming}
      - {roll: plain_die, as: zeal, ask: How well is it armed?, with: {add: actor.fit - 1}}
      - {roll: plain_die, ask: How many?}
      - run: raise_band
        with:
          owner: actor.side
          rifles: plain_die.total + (min(zeal.total, 10) - 5 if zeal.total > 6 else 0)
          arm: "'rpg' if zeal.total > 5 else none"
          headed: false
      - remind: Replace the mob with {raise_band} ({plural(raise_band.fit, 'figure')})

procedures:
  stray_fire:
    name: Civilians in the way
    about: Firing past a mob hurts someone on a Quality roll of 1 or 2, and the firers test Morale.
    page: 160
    params: actor
    steps:
      - {roll: plain_die, ask: A civilian is hit on 1 or 2, with: {die: actor.TQ}}
      - {end: , when: plain_die.total > 2}
      - change: {actor.side.civilians_hurt: 1}
      - {run: test_morale, with: {who: actor}}
