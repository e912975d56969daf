# Damage, stress and close combat.

actions:
  fight:
    name: CQB
    about: Fight an enemy in contact. Both sides roll, and the hits land together.
    page: 17
    key: q
    like: chosen_action
    when: guided and actor.embodied and enemies_of(actor)
    needs:
      - that: actor.engaged or not actor.stressed
        else: "{actor} is stressed, and can only Recover."
    steps: {run: fight_on}

  finish:
    name: Finish off
    about: A hero in contact with a down bogey kills it, with no test.
    page: 58
    key: K
    like: noisy_action
    when: actor.hero and helpless(actor)
    steps: {run: finish_off}

tests:
  melee:
    name: CQB
    about: Both sides roll at once, and each success is a hit. Armour does not help.
    page: 17
    like: stat_test
    params: victim
    defaults: {guard: "'F'"}
    title: "{actor} strikes {victim}"
    values:
      dice: {"{'Att' if actor.bogey else 'D'}": actor.Att if actor.bogey else actor.D}
      target: >-
        4 + victim.rank if victim.bogey
        else max(1, lasting(victim, guard) + lasting(victim, 'D') - victim.wounded)
      counter: {shield: victim.AV if victim.blocking else 0}
    results: {hits: successes}
    outcome: "{harm_words(victim, hits)}"

  stress:
    name: Stress test
    about: Taken after being shot at, hit or not. Failing adds a level of stress.
    page: 25
    like: stat_test
    title: "{actor}'s stress test"
    values:
      dice: {D: actor.D}
      target: 10
    results:
      spare: successes - max(actor.stressed, 0 if generous_stress else 1)
    outcome: "{'passed' if successes else 'failed'}{bonus_words(spare)}"

procedures:
  harm:
    name: Damage
    about: Each hit is a wound. A bogey's support tokens soak hits first.
    page: 24
    params: [victim, hits, actor]
    steps:
      - {end: 0, when: not hits}
      - set: {victim.struck_by: actor}
      - if: victim.bogey
        then:
          - let:
              soaked: min(hits, victim.support)
              spare: hits - soaked - (victim.Wnd + 1 - victim.hurt)
          - change: {victim.support: -soaked, victim.hurt: hits - soaked}
            page: 57
      - if: victim.character
        then:
          - let: {spare: hits - (5 - victim.wounded)}
          - change: {victim.wounded: hits}
      - {run: wreck, with: {unit: victim}, when: victim.device}
      - {change: {victim.damage: hits}, when: victim.objective}
      - set: {victim.struck_by: none}
      - end: max(0, spare or 0)

  stress_test:
    name: Stress
    page: 25
    params: victim
    defaults: {token: 0, in_cover: false}
    steps:
      - {end: , when: not victim.character or victim.ooa or victim.fearless}
      - roll: stress
        with: {actor: victim, token: token}
      - {set: {victim.support: 0}, when: token}
      - if: stress.successes
        then:
          - change: {victim.stressed: -stress.successes}
          - {run: bonus_actions, with: {actor: victim, count: stress.spare}}
          - end:
      - change: {victim.stressed: 1}
      - if: in_cover or victim.obscured or victim.prone or victim.engaged or victim.climbing
        then: {set: {victim.prone: 1}, when: victim.can_go_prone}
        else:
          - remind: "{victim}: up to {victim.M}\" toward cover"
          - {expire: answers, of: victim}
          - offer: "{victim} found no cover"
            when: victim.can_go_prone
            key: B
            steps: {set: {victim.prone: 1}}

  fight_on:
    params: actor
    steps:
      - run: close_in
      - run: raise_alarm
      - {run: bonus_actions, with: {count: close_in}}

  close_in:
    params: actor
    steps:
      - choose: foe
        ask: "{actor} fights whom?"
        from: >-
          (actor.engaged and fighting(actor))
          or [e for e in enemies_of(actor) + mistaken_by(actor) if not e.down]
        else: {end: 0}
      - run: close_combat
      - end: close_combat

  close_combat:
    name: CQB
    page: 17
    params: [actor, foe]
    steps:
      - set: {actor.opponent: foe, foe.opponent: actor}
      - {set: {actor.engaged: 1, foe.engaged: 1}, when: not foe.ooa and not actor.ooa}
      - run: trade_blows
      - end: trade_blows

  # Gives the attacker's spare hits. A defending character spends its own at once.
  trade_blows:
    params: [actor, foe]
    defaults: {guard: "'F'"}
    steps:
      - set: {actor.alert: 1, foe.alert: 1}
      - {run: strike, with: {victim: foe, guard: guard}, as: blow}
      - {run: strike, with: {actor: foe, victim: actor, guard: guard}, as: reply}
      - set: {actor.blocking: false, foe.blocking: false}
      - {run: harm, with: {victim: foe, hits: blow.hits + reply.recoil}, as: spare}
      - {run: harm, with: {victim: actor, actor: foe, hits: reply.hits + blow.recoil}, as: theirs}
      - {run: bonus_actions, with: {actor: foe, count: theirs}, when: foe.character}
      - end: spare

  # Gives the hits on the victim, and those that its shield turns back on the actor.
  strike:
    params: [actor, victim]
    defaults: {guard: "'F'"}
    steps:
      - {roll: melee, with: {guard: guard}, when: actor.can_act and not actor.blocking}
      - {set: {actor.support: 0}, when: actor.bogey}
      - {run: shield_bash, when: melee and victim.blocking}
      - end: "{'hits': melee.hits or 0, 'recoil': shield_bash or 0}"

  finish_off:
    params: actor
    steps:
      - choose: victim
        ask: Whom does {actor} finish off?
        from: helpless(actor)
        else: {end: }
      - run: harm
        with: {hits: victim.support + victim.Wnd + 1 - victim.hurt if victim.bogey else 1}
