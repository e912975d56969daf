# Weapons that hit a whole cube: first how the shot gets there, then what it does.

tests:
  lob:
    name: Grenades and Indirect fire
    about: One success lands on target, or two for an unseen Indirect target. A failure scatters.
    page: Keywords
    like: bare_ranged
    fields:
      unseen: {toggle: Neither seen nor spotted, key: n, when: weapon.indirect}
    results: {lands: successes >= 1 + unseen}
    outcome: "{'on target' if lands else 'scatters'}"

  # Unlike Grenade and Indirect, Trap does not forbid extra dice and re-rolls.
  snare:
    name: Firing a Trap
    about: One success places the trap on target. A failure scatters.
    page: Keywords
    like: test
    params: [actor, weapon]
    title: "{actor} fires {weapon}"
    fields:
      obscured: {toggle: Past smoke, key: s, when: clouds}
    values: {dice: {"": 3, smoke: -obscured}, target: actor.RA}
    results: {lands: successes >= 1}
    outcome: "{'on target' if lands else 'scatters'}"

  # Never rolled. It gives the odds for one model in a cube that Frag or fire is about to hit.
  caught:
    like: opposed
    params: [victim, company, weapon, power, needed]
    values:
      dice: power
      target: needed
      counter: 3 if victim.SV else 0
      counter_target: victim.SV
    outcome: "{blow_words(victim, harm_words(victim, margin, weapon, weapon.AP or 0, company))}"

procedures:
  bombard:
    params: [actor, weapon]
    steps:
      - if: weapon.indirect or weapon.grenade or weapon.trap
        then:
          - if: weapon.indirect or weapon.grenade
            then: {roll: "lob(actor, weapon)"}
            else: {roll: "snare(actor, weapon)", as: lob}
          - if: not lob.lands
            then:
              - table: scatter
              - remind: "{weapon} lands one cube {scatter.name} of its target"
        else: {say: "{actor} fires {weapon} ({weapon_words(weapon)})."}
      - set: {means: "'shoot'"}
      - run: use_up(weapon)
      - if: weapon.trap
        then:
          - {spawn: marker, kind: trap_marker}
          - set: {marker.laid_with: weapon}
          - remind: Place {marker} (h on an enemy who enters)
        else: {run: payload(weapon)}

  payload:
    params: weapon
    defaults: {known: "[]"}
    steps:
      - if: weapon.smoke or (weapon.gas_cloud and not weapon.toxic_cloud)
        then: [{run: make_smoke}, {end: }]
      - run: ask_who_is_there
        with:
          place: "'the cube that ' + weapon.name + ' hits'"
          known: known
          weapon: weapon
          power: 3 if weapon.it_burns else weapon.frag
          needed: weapon.parent.RA if weapon.it_burns else 4
        as: crowd
      - if: weapon.toxic_cloud
        then: {run: make_smoke, with: {poison: weapon.toxic_cloud, crowd: crowd}}
      - {run: "ignite(crowd, weapon)", when: weapon.it_burns and crowd}
      - {run: explode(crowd), with: {power: weapon.frag, weapon: weapon}, when: weapon.frag}
      - each: victim
        in: crowd
        where: victim.in_play and not weapon.frag and not weapon.it_burns
        steps:
          - {run: stun(victim), when: weapon.stun}
          - {run: throw(victim), when: weapon.blast}
      - {run: suppress(crowd), when: weapon.suppression}

  explode:
    name: Frag
    about: One roll at 4+ against each model's Survive. All who live are thrown and Pinned.
    page: 34
    params: [crowd, power]
    defaults: {weapon: none}
    steps:
      - {end: , when: not crowd}
      - {roll: force, with: {cause: "'Frag (' + text(power) + ')'", dice: power, target: 4}}
      - {run: "engulf(crowd, weapon=weapon)", with: {strength: force.successes}}
      - {each: victim, in: crowd, where: victim.in_play, steps: {run: throw(victim)}}

  ignite:
    name: It Burns!
    about: One unmodified Ranged roll against each model's Survive. All are set on fire.
    page: Keywords
    params: [crowd, weapon]
    steps:
      - {roll: bare_ranged(weapon=weapon), with: {actor: weapon.parent}}
      - {run: "engulf(crowd, weapon=weapon)", with: {strength: bare_ranged.successes}}
      - each: victim
        in: crowd
        where: victim.in_play
        steps: [{set: {victim.burning: 1}}, {run: after_fire(victim)}]

  engulf:
    params: [crowd, strength, weapon]
    steps:
      - each: victim
        in: crowd
        where: strength and victim.in_play
        steps:
          - {roll: "survive(victim, strength)", with: {weapon: weapon}}
          - run: strike(victim, weapon=weapon)
            when: survive.shortfall
            with: {potential: survive.shortfall, piercing: weapon.AP or 0}
