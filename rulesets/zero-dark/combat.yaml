actions:
  shoot:
    name: Shoot
    about: Test F. Hits beyond those that kill become bonus actions.
    page: 16
    key: f
    like: free_action
    when: enemies_of(actor)
    steps:
      - run: shoot
      - {run: bonus_actions, with: {count: shoot}}

  fight:
    name: CQB
    about: Fight an enemy in contact. Both sides roll, and the hits land together.
    page: 17
    key: q
    like: guided_action
    when: enemies_of(actor)
    needs:
      - that: actor.engaged or not actor.stressed
        else: "{actor} is stressed, and can only Recover."
    steps:
      - run: close_in
      - run: raise_alarm
      - {run: bonus_actions, with: {count: close_in}}

  finish:
    name: Finish off
    about: A hero in contact with a down bogey kills it, with no test.
    page: 58
    key: k
    like: noisy_action
    when: actor.hero and helpless(actor)
    steps: {run: finish_off}

procedures:
  shoot:
    params: actor
    steps:
      - choose: victim
        ask: "{actor} shoots whom?"
        from: enemies_of(actor)
        where: not option.hidden and not (actor.stunned and cover_level(option, option.obscured) == 3)
        remember: actor
        else:
          - say: "{actor} has nothing to shoot at."
          - end: 0
      - {roll: shot, when: actor.can_act}
      - {end: 0, when: not shot}
      - run: raise_alarm
        with: {radius: "12 * max(1, shot.hits)"}
      - run: take_fire
      - end: take_fire

  bogey_attack:
    name: Red Force attack
    about: A bogey rolls its Att and spends every token that it has. Attacking makes it alert.
    page: 57
    params: [bogey, victim]
    defaults: {by_signal: false, through_dark: false}
    steps:
      - {end: , when: not victim or not bogey.can_act}
      - set: {bogey.alert: 1}
      - if: not by_signal
        then:
          - {roll: shot, with: {actor: bogey}, when: bogey.can_act}
        else:
          - roll: signal_attack
            with: {actor: bogey, darkness: 0 if through_dark else visibility}
            as: shot
            when: bogey.can_act
      - {end: , when: not shot}
      - set: {bogey.support: 0}
      - {run: take_fire, with: {actor: bogey}}

  # Gives the hits that were left over.
  take_fire:
    params: [victim, actor, shot]
    steps:
      - set: {victim.targeted: 0}
      - {run: harm, with: {hits: shot.hits}}
      - run: stress_test
        when: victim.character and not victim.ooa
        with: {token: shot.brace and victim.support, in_cover: shot.cover}
      - end: harm

  harm:
    name: Damage
    about: Each hit is a wound. A bogey's support tokens soak hits first.
    page: 24
    params: [victim, hits, actor]
    steps:
      - if: victim.bogey
        then:
          - let:
              soaked: min(hits, victim.support)
              spare: hits - soaked - (victim.Wnd + 1 - victim.hurt)
          - change: {victim.support: -soaked, victim.hurt: hits - soaked}
            page: 57
        else:
          - let: {spare: hits - (5 - victim.wounded)}
          - change: {victim.wounded: hits}
      - end: max(0, spare)

  stress_test:
    name: Stress
    page: 25
    params: victim
    defaults: {token: 0, in_cover: victim.obscured}
    steps:
      - {end: , when: victim.fearless}
      - roll: stress
        with: {actor: victim, token: token}
      - {set: {victim.support: 0}, when: token}
      - if: stress.successes
        then:
          - change: {victim.stressed: -stress.successes}
          - {run: bonus_actions, with: {actor: victim, count: stress.spare}}
          - end:
      - change: {victim.stressed: 1}
      - if: in_cover or victim.prone or victim.engaged
        then: {set: {victim.prone: 1}, when: victim.can_go_prone}
        else:
          - remind: Move {victim} up to {victim.M}" toward cover; prone if it finds none
          - {expire: answers, of: victim}

  close_in:
    params: actor
    steps:
      - let: {foes: "[e for e in enemies_of(actor) if not e.down]"}
      - choose: foe
        ask: "{actor} fights whom?"
        from: "[e for e in foes if actor.engaged and e.engaged] or foes"
        default: actor.opponent
        else: {end: 0}
      - run: close_combat
      - end: close_combat

  # Gives the attacker's spare hits. A defending character spends its own at once.
  close_combat:
    name: CQB
    page: 17
    params: [actor, foe]
    steps:
      - set: {actor.opponent: foe, foe.opponent: actor, actor.alert: 1, foe.alert: 1}
      - {set: {actor.engaged: 1, foe.engaged: 1}, when: not foe.ooa and not actor.ooa}
      - {run: strike, with: {victim: foe}, as: blow}
      - {run: strike, with: {actor: foe, victim: actor}, as: reply}
      - {run: harm, with: {victim: foe, hits: blow}, as: spare}
      - {run: harm, with: {victim: actor, actor: foe, hits: reply}, as: foes_spare}
      - {run: bonus_actions, with: {actor: foe, count: foes_spare}, when: foe.character}
      - end: spare

  strike:
    params: [actor, victim]
    steps:
      - {roll: melee, when: actor.can_act}
      - {set: {actor.support: 0}, when: actor.bogey}
      - end: melee.hits or 0

  finish_off:
    params: actor
    steps:
      - choose: victim
        ask: Whom does {actor} finish off?
        from: helpless(actor)
      - run: harm
        with: {hits: victim.support + victim.Wnd + 1 - victim.hurt if victim.bogey else 1}
