defaults:
  tables:
    about: Counts if the attack scored any hit, unless a spare save cancels it.
    page: 46
    roll: d10
    hook: true

tables:
  guardcorps_die:
    name: GuardCorps Combat Die
    rows:
      1: No Effect
      2-5: {name: Under Fire (-1 Cohesion), value: {cohesion: 1}}
      6-7: {name: Knockback (pushed 5"), value: {pushes: [5" away]}}
      8-9: {name: Shrapnel (Defense Down), value: {downs: 1}}
      10: {name: Shockwave (Defense Down and Shock), value: {downs: 1, overloads: [shock]}}
  pact_die:
    name: Pact Combat Die
    rows:
      1: No Effect
      2-5: {name: Under Fire (-1 Cohesion), value: {cohesion: 1}}
      6-7: {name: Ignition (Burn), value: {overloads: [burn]}}
      8-9: {name: Nova (Defense Down), value: {downs: 1}}
      10: {name: Malware (Inhibit and a token lost), value: {overloads: [inhibit], tokens: 1}}

data:
  # The inches of a push from the Combat Die.
  knockback: 5

procedures:
  # Gives the value of the row that stands.
  combat_die(actor, strike):
    - run: faction_die(actor)
    - offer: Re-roll the Combat Die
      key: C
      wait: true
      when:
        any:
          - actor.sniper and strike.how == aimed
          - all:
              - actor.zeo_hunter and strike.victim.zeoform
              - not actor.hunted and not is_explosion(strike.weapon)
      steps: {run: faction_die(actor)}
    - end: faction_die

  faction_die(actor):
    hook: true
    steps:
      - if: actor.side.faction == guardcorps
        then: {table: guardcorps_die, as: rolled}
        else: {table: pact_die, as: rolled}
      - end: rolled.value

  # While some hit gets through anyway, moving a save costs nothing, so it is not asked.
  save_against_die(victim, weapon, left):
    name: Armor Bonus
    about: A model with a bonus against the damage type may spend a save on the Combat Die first.
    page: 46
    steps:
      - let: {cancel: true}
      - choose: cancel
        when: not left or weapon.pull or weapon.repel
        ask: Where does {victim}'s last save go?
        by: victim
        assumed: true
        options:
          false: {name: On a hit, key: h}
          true: {name: On the Combat Die, key: c}
      - {say: "{victim} spends a save to cancel the Combat Die.", when: cancel}
      - end: cancel
