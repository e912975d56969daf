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
  aircraft:
    name: Light PGM
    about: An air strike, called by a TAC or over the Grid. TQ is the pilot's. Gun size is ours.
    page: 129
    like: asset
    stats: {AP: 8, Gun: H, Radius: 4, Strike_die: D10}
    edit: [AP, Strike_die, Gun, Radius, TQ, TL]
  medium_pgm:
    name: Medium PGM
    about: A larger guided bomb.
    page: 129
    like: aircraft
    stats: {AP: 10, Radius: 8}
  cluster:
    name: Cluster bombs
    about: Vehicles lose 2 Defence dice. Buildings are safe.
    page: 129
    like: aircraft
    stats: {AP: 6, Gun: M, Radius: 8}
  strafing:
    name: Strafing run
    about: Hits along a line, and vehicles lose 2 Defence dice. Its Firepower is ours.
    page: 128
    like: aircraft
    stats: {AP: 6, Gun: M, Radius: 6, Strike_die: D8}
  pylon:
    name: Pylon gun run
    about: A circling gunship, which hits deck armour. Its Firepower is ours.
    page: 129
    like: aircraft
    stats: {AP: 8, Gun: M, Radius: 8, Strike_die: D8}
  interface:
    name: Interface strike
    about: One request a game. It pins all that it hits.
    page: 127
    like: aircraft
    stats: {AP: 12, Radius: 6, Strike_die: D8}

upgrades:
  priority:
    name: Priority
    about: "+1 to call it, and it comes at once."
    page: 126
    group: Aircraft
    for: aircraft
  agile: {name: Agile, about: +1 against air defence., page: 127, group: Aircraft, for: aircraft}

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
  air_request:
    name: Calling an air strike
    about: A Quality check, once a turn. A natural 1 or 2 ends air support, or only a 1 on the Grid.
    page: 126
    like: check
    params: [support, linked]
    title: "{actor} calls {support}"
    fields:
      designator: {toggle: Designator, key: l, remember: actor}
      borrowed: {toggle: Unfamiliar aircraft, key: b, remember: support}
      static: {toggle: Poor radio, key: r, remember: support}
    values:
      add:
        designator: designator
        priority: support.priority
        sensors: actor.sensor_tech - 2
        Grid: linked
        TAC: linked and any(f.air_controller for f in actor.standing)
        unfamiliar: -borrowed
        radio: -static
    results: {recalled: natural <= (1 if linked else 2)}
    outcome: "{'no more air support' if recalled else 'passed' if passed else 'failed'}"

  air_run:
    name: Air defence
    about: The pilot's Quality die, read against the enemy's air defence.
    page: 127
    mechanic: total
    params: [support, gunners]
    title: "{support} makes its run"
    fields:
      flak_tech:
        number: Air defence TL
        min: 1
        max: 3
        default: 2
        remember: support
        when: support.enemy.hq.Air_defence
      flak: {toggle: Synchronised fire, key: s, when: gunners}
      contested: {toggle: Enemy rules the air, key: a, remember: support.side}
      blockaded: {toggle: Enemy rules orbit, key: o, remember: support.side}
    values:
      defended: max(support.enemy.hq.Air_defence, 2 * flak)
      dice: 1
      die: support.TQ
      add:
        agile: support.agile
        interface: support.interface
        slow: -support.slow
        tech: support.TL - flak_tech if support.enemy.hq.Air_defence else 0
        synchronised fire: -flak
        air superiority: -contested
        orbit: -blockaded
    results: {effect: "'good' if total > 7 else air_results[defended][max(total, 1) - 1]"}
    outcome: "{air_words[effect]}"

rules:
  air_arrival:
    name: Air strikes arrive
    about: Without priority or the Grid, a strike comes at the start of the next turn.
    page: 126
    triggers:
      - after: open_turn
        steps:
          each: support
          in: "[a for a in every('asset') if a.inbound_for]"
          steps:
            - let: {actor: support.inbound_for}
            - set: {support.inbound_for: none, support.requested: true}
            - {run: "fly_strike(actor, support)", when: not support.withdrawn and weather != 'storm'}

procedures:
  ground_aircraft:
    params: owner
    steps:
      each: flight
      in: "[a for a in owner.assets if a.aircraft]"
      steps: {set: {flight.withdrawn: 1}}

  fly_strike:
    params: [actor, support]
    steps:
      - {run: link_gunners, with: {owner: support.enemy}, as: gunners}
      - roll: air_run(support, gunners)
      - each: gunner
        in: gunners if air_run.flak else []
        steps: {set: {gunner.task: "'on air defence'"}}
      - set: {support.shot_down: air_run.effect == 'downed'}
      - run: ground_aircraft
        with: {owner: support.side}
        when: "air_run.effect in ['downed', 'hot']"
      - run: bombard(actor, support)
        with: {power: support.AP if air_run.effect == 'good' else support.AP // 2}
        when: air_run.effect in ['good', 'half']
      - {set: {support.withdrawn: 1}, when: support.interface}
