# Damage and stress (p.24).

tests:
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
          - remind: "{victim} moves up to {victim.M}\" toward cover"
          - {expire: answers, of: victim}
          - offer: "{victim} found no cover"
            when: victim.can_go_prone
            key: B
            steps: {set: {victim.prone: 1}}
