# Mobs stay off the roster. The app rolls for what units do to them.

defaults:
  variables: {for: side, until: battle}
  actions: {group: Support, page: 161}

variables:
  civilians_hurt: {}
  mobs_dispersed: {}
  mobs_roused: {}
  supporters_lost: {name: Supporters lost, for: irregulars}

terms:
  # The map has no mobs.
  mobs_about: civilians and not map_rules

actions:
  disperse (p.160):
    name: Disperse a mob
    about: Spend the turn within 6" of a mob, and beat the Insurgency Level with a Quality die.
    key: i
    like: activation
    when: mobs_about and actor.regular
    steps:
      - roll: dispersal(actor)
      - set: {actor.react_only: 1}
      - require: dispersal.passed
      - change: {actor.side.mobs_dispersed: 1}
      - remind: Remove the mob

  incite:
    name: Incite a mob
    about: A leader touching a mob moves or arms it by rolling under the Insurgency Level.
    key: i
    like: activation
    when: mobs_about and actor.irregulars and actor.chief
    steps:
      - roll: incitement(actor)
      - require: incitement.passed
      - change: {actor.side.mobs_roused: 1}
      - require: incitement.arming
        else: {remind: Move the mob up to 6"}
      - {roll: plain_die(add=actor.fit - 1), as: zeal, ask: The mob's weapons}
      - {roll: plain_die, ask: Figures in the new unit}
      - run: raise_band(actor.side, headed=false)
        with:
          rifles: plain_die.total + (min(zeal.total, 10) - 5 if zeal.total > 6 else 0)
          arm: {text: rpg, when: zeal.total > 5}
      - remind: Replace the mob with {raise_band} ({plural(raise_band.fit, 'figure')})
      - {put: raise_band, at: actor}

  Taunt:
    about: A hostile mob within 4" of a Regular unit adds to its stress next turn.
    key: y
    when: playing and mobs_about and combat_stress != 'unused'
    steps:
      - choose: victim
        ask: Whom does a hostile mob taunt?
        fact: other
        from: troops_on_foot where regular and not (fearless or taunted)
      - set: {victim.taunted: 1}

procedures:
  stray_fire(actor):
    name: Civilians in the way
    about: Firing past a mob hurts someone on a Quality roll of 1 or 2, and the firers test Morale.
    page: 160
    steps:
      - {roll: plain_die(die=actor.TQ), ask: A civilian is hit on 1 or 2}
      - require: plain_die.total <= 2
      - change: {actor.side.civilians_hurt: 1}
      - run: test_morale(actor)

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
        fact: other
        key: m
        options: {0: Neutral, 1: Friendly, -1: Hostile}
        remember: actor.side
    values:
      add:
        mood: mood
        interpreter: actor.interpreter
        despised: -actor.despised
        civilians hurt:
          cases:
            actor.side.civilians_hurt: -1
            actor.enemy.civilians_hurt: 1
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
  Mixed Mob (p.161):
    about: >-
      Give how many unarmed supporters it has. They add Defence but no Firepower, and their owner
      can put casualties on them.
    group: Traits
    for: irregulars
    parameter: true
    instead of take_hits:
      when: hits > 0 and self.supporters
      steps:
        - ask: "{self} takes {plural(hits, 'casualty')}"
          by: self
          assumed: true
          fields:
            unarmed_hit:
              number: On its supporters
              min: max(0, hits - self.fit)
              max: min(hits, self.supporters)
              default: min(hits, self.supporters)
        - change: {self.supporters_lost: unarmed_hit, self.enemy.civilians_hurt: unarmed_hit}
        - run: take_hits(victim, actor, hits - unarmed_hit)
          with: {heavy: heavy, attack_tech: attack_tech, burning: burning, picked: picked}
        - {run: test_morale(actor), when: actor and unarmed_hit}
        - end: take_hits + unarmed_hit

derived:
  supporters: self.mixed_mob - self.supporters_lost
  bodies: self.fit + self.supporters
