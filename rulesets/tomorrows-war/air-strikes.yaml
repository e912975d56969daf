# Aircraft and air defence. The call, and the bombs once they fall, are in support.yaml.

stats:
  Strike_die:
    name: Strike die
    label: Strike die
    about: The size of an aircraft's Firepower dice.
    page: 129
    format: "D{}"
    default: 8
    min: 6
    max: 12
  Air_defence:
    name: Air defence
    label: Air defence
    about: What enemy aircraft must fly through.
    page: 126
    words: {None: 0, Light: 1, Medium: 2, Heavy: 3, Overwhelming: 4}
    max: 4

kinds:
  strikes:
    profiles: |
      id         | name             | like     | AP | Strike_die | Gun | Radius | page
      aircraft   | Light PGM        | asset    | 8  | D10        | H   | 4      | 129
      medium_pgm | Medium PGM       | aircraft | 10 | D10        | H   | 8      | 129
      cluster    | Cluster bombs    | aircraft | 6  | D10        | M   | 8      | 129
      strafing   | Strafing run     | aircraft | 6  | D8         | M   | 6      | 128
      pylon      | Pylon gun run    | aircraft | 8  | D8         | M   | 8      | 129
      interface  | Interface strike | aircraft | 12 | D8         | H   | 6      | 127
  aircraft:
    about: An air strike, called by a TAC or over the Grid. TQ is the pilot's. Gun size is ours.
    edit: [AP, Strike_die, Gun, Radius, TQ, TL]
  medium_pgm: {about: A larger guided bomb.}
  cluster: {about: Vehicles lose 2 Defence dice. Buildings are safe.}
  strafing: {about: "Hits along a line, and vehicles lose 2 Defence dice. Its Firepower is ours."}
  pylon: {about: "A circling gunship, which hits deck armour. Its Firepower is ours."}
  interface: {about: One request a game. It pins all that it hits.}

upgrades:
  Priority (p.126):
    about: "+1 to call it, and it comes at once."
    group: Aircraft
    for: aircraft
  Agile (p.127): {about: +1 against air defence., group: Aircraft, for: aircraft}

variables:
  inbound_for: {for: asset, default: none, until: battle}
  shot_down: {for: aircraft, default: false, until: battle}
  no_air_until: {for: side, until: battle}

data:
  # What the pilot's roll gives, from 1 to 7, for each level of air defence.
  # 8 or more is a good strike.
  air_results:
    - [evades, half, half, good, good, good, good]
    - [downed, hot, evades, half, good, good, good]
    - [downed, downed, hot, evades, half, good, good]
    - [downed, downed, downed, hot, evades, half, good]
    - [downed, downed, downed, downed, hot, evades, half]
  air_words:
    good: good strike
    half: half strength
    evades: no strike
    hot: too hot
    downed: shot down

tests:
  air_request(support, linked):
    name: Calling an air strike
    about: A Quality check, once a turn. A natural 1 or 2 ends air support, or only a 1 on the Grid.
    page: 126
    like: check
    title: "{actor} calls {support}"
    fields:
      designator: {toggle: Designator, fact: other, measure: not_so, key: l, remember: actor}
      borrowed:
        toggle: Unfamiliar aircraft
        fact: other
        measure: not_so
        key: b
        remember: support
      static: {toggle: Poor radio, fact: other, measure: not_so, key: r, remember: support}
    values:
      add:
        designator: {is: 1, when: designator}
        priority: support.priority
        sensors: actor.sensor_tech - 2
        Grid: {is: 1, when: linked}
        TAC: {is: 1, when: linked and actor.has_tac}
        unfamiliar: {is: -1, when: borrowed}
        radio: {is: -1, when: static}
    results: {recalled: natural <= (1 if linked else 2)}
    outcome:
      recalled: no more air support
      passed: passed
      else: failed

  air_run(support, gunners):
    name: Air defence
    about: The pilot's Quality die, read against the enemy's air defence.
    page: 127
    mechanic: total
    title: "{support} makes its run"
    fields:
      flak_tech:
        number: Air defence TL
        fact: other
        measure: taken_as(first(support.enemy.force).TL)
        min: 1
        max: 3
        default: 2
        remember: support
        when: support.enemy.hq.Air_defence
      flak: {toggle: Synchronised fire, key: s, by: support.enemy, when: gunners}
      contested:
        toggle: Enemy rules the air
        fact: other
        measure: not_so
        key: a
        remember: support.side
      blockaded:
        toggle: Enemy rules orbit
        fact: other
        measure: not_so
        key: o
        remember: support.side
    values:
      defended: max(support.enemy.hq.Air_defence, 2 if flak else 0)
      dice: 1
      die: support.TQ
      add:
        agile: support.agile
        interface: {is: 1, when: support.interface}
        slow: -support.slow
        tech: {is: support.TL - flak_tech, when: support.enemy.hq.Air_defence}
        synchronised fire: {is: -1, when: flak}
        air superiority: {is: -1, when: contested}
        orbit: {is: -1, when: blockaded}
    results: {effect: "'good' if total > 7 else air_results[defended][max(total, 1) - 1]"}
    outcome: "{air_words[effect]}"

rules:
  Air strikes arrive (p.126):
    about: Without priority or the Grid, a strike comes at the start of the next turn.
    after open_turn:
      each: support in every('asset') where inbound_for
      steps:
        - let: {actor: support.inbound_for}
        - set: {support.inbound_for: none, support.requested: true}
        - run: fly_strike(actor, support)
          when: not support.withdrawn and weather != storm

procedures:
  fly_strike(actor, support):
    - {run: link_gunners(support.enemy), as: gunners}
    - roll: air_run(support, gunners)
      assumed: true
    - {run: tie_up(gunners), when: air_run.flak}
    - set: {support.shot_down: air_run.effect == 'downed'}
    - cases:
        - when: air_run.effect in ['downed', 'hot']
          run: ground_aircraft(support.side)
        - when: air_run.effect != 'evades'
          run: bombard(actor, support, support.AP // (2 if air_run.effect == 'half' else 1))
    - {set: {support.withdrawn: 1}, when: support.interface}

  ground_aircraft(owner):
    - each: flight in owner.assets where aircraft
      set: {flight.withdrawn: 1}
