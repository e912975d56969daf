tables:
  guardcorps_die:
    name: GuardCorps Combat Die
    about: Counts if the attack scored any hit, unless a spare save cancels it.
    page: 46
    die: 10
    rows:
      - {on: 1, name: No Effect}
      - {on: 2-5, name: Under Fire (-1 Cohesion), value: {cohesion: 1}}
      - {on: 6-7, name: Knockback (pushed 5"), value: {pushes: [5" away]}}
      - {on: 8-9, name: Shrapnel (Defense Down), value: {downs: 1}}
      - {on: 10, name: Shockwave (Defense Down and Shock), value: {downs: 1, overloads: [shock]}}
  pact_die:
    name: Pact Combat Die
    about: Counts if the attack scored any hit, unless a spare save cancels it.
    page: 46
    die: 10
    rows:
      - {on: 1, name: No Effect}
      - {on: 2-5, name: Under Fire (-1 Cohesion), value: {cohesion: 1}}
      - {on: 6-7, name: Ignition (Burn), value: {overloads: [burn]}}
      - {on: 8-9, name: Nova (Defense Down), value: {downs: 1}}
      - {on: 10, name: Malware (Inhibit and a token lost), value: {overloads: [inhibit], tokens: 1}}

tests:
  # Never rolled. It words an attack's odds by what the hits and the two tables above do together.
  prospect:
    mechanic: total
    params: [faction, through, critical, overloading, takes_token, spare]
    values: {die: 10, dice: 1}
    results:
      face: natural if critical else 1
      jolts: (through and overloading) + (face == 10 or (face in [6, 7] and faction == 'pact'))
      downs: >-
        (through and not overloading) + (face in [8, 9] or (face == 10 and faction == 'guardcorps'))
        + max(0, jolts - takes_token)
    outcome: >-
      {'removed' if downs > spare else '2+ Defenses' if downs > 1 else '1 Defense' if downs
      else 'overload' if jolts else 'Under Fire' if face in [2, 3, 4, 5] else 'unhurt'}

procedures:
  combat_die:
    params: [actor, strike]
    steps:
      - run: faction_die(actor)
      - offer: Re-roll the Combat Die
        key: C
        wait: true
        when: >-
          (actor.sniper and strike.how == 'aimed')
          or (actor.zeo_hunter and strike.victim.zeoform and not actor.hunted)
        steps: {run: faction_die(actor)}
      - end: faction_die

  faction_die:
    params: actor
    steps:
      - {table: guardcorps_die, as: rolled, when: actor.side.faction == 'guardcorps'}
      - {table: pact_die, as: rolled, when: actor.side.faction == 'pact'}
      - end: rolled.value

  # While some hit gets through anyway, moving a save costs nothing, so it is not asked.
  save_against_die:
    name: Armor Bonus
    about: A model with a bonus against the damage type may spend a save on the Combat Die first.
    page: 46
    params: [victim, weapon, left]
    steps:
      - let: {cancel: true}
      - choose: cancel
        when: not left or weapon.pull or weapon.repel
        ask: Where does {victim}'s last save go?
        options:
          false: {name: On a hit, key: h}
          true: {name: On the Combat Die, key: c}
      - {say: "{victim} spends a save to cancel the Combat Die.", when: cancel}
      - end: cancel
