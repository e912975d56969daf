# Damage and stress (p.24).

tests:
  stress(target=10):
    name: Stress test
    about: Taken after being shot at, hit or not. Failing adds a level of stress.
    page: 25
    like: discipline_test
    title: "{actor}'s stress test"
    incidental: true
    results:
      spare: successes - max(actor.stressed, 0 if generous_stress else 1)
    outcome: "{'passed' if successes else 'failed'}{bonus_words(spare)}"

procedures:
  harm(victim, hits, actor):
    name: Damage
    about: Each hit is a wound. A bogey's support tokens soak hits first.
    page: 24
    hook: true
    steps:
      - require: hits
        else: {end: 0}
      - let: {spare: hits - hits_to_kill(victim) if victim.figure else 0}
      - set: {victim.struck_by: actor}
      - cases:
          - when: victim.bogey
            then:
              - let: {soaked: "min(hits, victim.support)"}
              - {change: {victim.support: -soaked, victim.hurt: hits - soaked}, page: 57}
          - {when: victim.character, change: {victim.wounded: hits}}
          - {when: victim.device, run: wreck(victim)}
          - {when: victim.objective, change: {victim.damage: hits}}
      - set: {victim.struck_by: none}
      - end: max(0, spare)

  stress_test(victim, token=0, in_cover=false):
    name: Stress
    page: 25
    steps:
      - require: feels_stress(victim)
      # Real dice are still in hand, so the token can wait until now.
      - offer: Spend {victim}'s token on the stress test
        when: victim.support and not token and (real_dice or not guided)
        by: victim.camp
        key: T
        steps: {set: {token: 1}}
      - roll: stress(victim, token=token)
      - {set: {victim.support: 0}, when: token}
      - if: stress.successes
        then:
          - change: {victim.stressed: -stress.successes}
          - run: bonus_actions(victim, stress.spare)
        else:
          - change: {victim.stressed: 1}
          - run: take_cover(victim, in_cover)

  take_cover(victim, in_cover):
    - require: not (in_cover or stays_put(victim))
      else: {set: {victim.prone: 1}, when: victim.can_go_prone}
    - remind: '{victim} moves up to {victim.M}" toward cover'
    - set: {victim.gait: bolting}
    - run: relocate(victim, reach=victim.M)
    - offer: "{victim} found no cover"
      when: victim.can_go_prone
      key: B
      fact: other
      measure: any(not cover_on_map(foe, victim) for foe in exposed_to_fire(victim) or [])
      steps: {set: {victim.prone: 1}}

terms:
  feels_stress(who): who.character and not who.ooa and not who.fearless
  stays_put(who):
    any:
      - who.obscured or who.hidden or who.prone
      - who.engaged or who.climbing or who.burdened
  hits_to_kill(who):
    cases:
      who.bogey: who.support + who.Wnd + 1 - who.hurt
      else: 5 - who.wounded
