# Mobs stay off the roster. The app rolls for what units do to them.

variables:
  civilians_hurt: {for: side, until: battle}
  mobs_dispersed: {for: side, until: battle}
  mobs_roused: {for: side, until: battle}
  supporters_lost: {name: Supporters lost, for: irregulars, until: battle}

actions:
  disperse:
    name: Disperse a mob
    about: From within 6", beat the Insurgency Level with a Quality die. It takes the whole turn.
    page: 160
    key: i
    like: activation
    when: civilians and actor.regular
    steps:
      - roll: dispersal(actor)
      - set: {actor.react_only: 1}
      - if: dispersal.passed
        then: [{change: {actor.side.mobs_dispersed: 1}}, {remind: Remove the mob}]

  incite:
    name: Incite a mob
    about: A leader touching a mob moves or arms it by rolling under the Insurgency Level.
    page: 161
    key: i
    like: activation
    when: civilians and actor.irregulars and actor.chief
    steps:
      - roll: incitement(actor)
      - {end: , when: not incitement.passed}
      - change: {actor.side.mobs_roused: 1}
      - {remind: Move the mob up to 6", when: not incitement.arming}
      - {end: , when: not incitement.arming}
      - {roll: plain_die, as: zeal, ask: The mob's weapons, with: {add: actor.fit - 1}}
      - {roll: plain_die, ask: Figures in the new unit}
      - run: raise_band
        with:
          owner: actor.side
          rifles: plain_die.total + (min(zeal.total, 10) - 5 if zeal.total > 6 else 0)
          arm: "'rpg' if zeal.total > 5 else none"
          headed: false
      - remind: Replace the mob with {raise_band} ({plural(raise_band.fit, 'figure')})

  taunt:
    name: Taunt
    about: A hostile mob within 4" of a Regular unit adds to its stress next turn.
    page: 161
    key: y
    when: playing and civilians and combat_stress != 'unused'
    steps:
      - choose: victim
        ask: Whom does a hostile mob taunt?
        from: "[u for u in troops_on_foot if u.regular and not (u.fearless or u.taunted)]"
      - set: {victim.taunted: 1}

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

tests:
  dispersal:
    name: Dispersing a mob
    about: A Quality die must beat the Insurgency Level.
    page: 160
    like: check
    title: "{actor} reasons with a mob, needing {insurgency_level + 1}"
    fields:
      mood:
        choice: The crowd is
        key: m
        options: {0: Neutral, 1: Friendly, -1: Hostile}
        remember: actor.side
    values:
      add:
        mood: mood
        interpreter: actor.interpreter
        despised: -actor.despised
        civilians hurt: -1 if actor.side.civilians_hurt else 1 if actor.enemy.civilians_hurt else 0
    results: {passed: total > insurgency_level}
    outcome: "{'it disperses' if passed else 'it stays'}"

  incitement:
    name: Inciting a mob
    about: A D6 must be under the Insurgency Level.
    page: 161
    like: check
    title: "{actor} works on a mob"
    fields: {arming: {toggle: Arm it, key: a, when: actor.fit > 1}}
    values: {die: 6, add: {despised: actor.despised}}
    results: {passed: total < insurgency_level}
    outcome: "{'it follows' if passed else 'it will not'}"

upgrades:
  mixed_mob:
    name: Mixed Mob
    about: >-
      Give how many unarmed supporters it has. They add Defence but no Firepower, and their owner
      can put casualties on them.
    page: 161
    group: Traits
    for: irregulars
    parameter: true
    triggers:
      - instead: take_hits
        when: hits > 0 and self.supporters
        steps:
          - ask: "{self} takes {plural(hits, 'casualty')}"
            fields:
              unarmed_hit:
                number: On its supporters
                min: max(0, hits - self.fit)
                max: min(hits, self.supporters)
                default: min(hits, self.supporters)
          - change: {self.supporters_lost: unarmed_hit, self.enemy.civilians_hurt: unarmed_hit}
          - run: take_hits(victim, actor)
            with: {hits: hits - unarmed_hit, heavy: heavy, burning: burning, picked: picked}
          - {run: test_morale, with: {who: actor}, when: actor and unarmed_hit}
          - end: take_hits + unarmed_hit

derived:
  supporters: self.mixed_mob - (self.supporters_lost or 0)
  bodies: self.fit + self.supporters
