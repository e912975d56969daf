kinds:
  cloud (p.30):
    name: Gas
    about: >-
      Gas starts as two markers. After each later activation it gains two, up to eight, and then
      loses two. A line of sight through smoke adds 2 a marker, and digismoke 4.
    side: field

variables:
  gas: {for: cloud, default: smoke, one_of: [smoke, digismoke, chem]}
  markers: {name: Markers, for: cloud, default: 2}
  phase: {for: cloud, default: new, one_of: [new, growing, fading]}

terms:
  clouds: every('cloud')
  gas_out(type): clouds where gas == type

actions:
  breathe_gas (p.46):
    name: Touched by gas
    about: >-
      At no cost in actions, chem gas wounds and stuns a character, kills one who is out of action,
      or stuns a bogey, but spares synthetics.
    group: Attack
    key: "~"
    for: figure
    anytime: true
    when:
      - playing and gas_out('chem') and actor in living + standing and not actor.synthetic
      - table_allows(table_touching(actor, gas_out('chem')))
    run: choke(actor)

procedures:
  release_gas(type):
    - {spawn: cloud, kind: cloud, called: "{type}"}
    - set: {cloud.gas: type}
    - {put: cloud, at: field}
    - remind: Place two {type} markers, touching, where it lands
    - ask: Whom does the gas touch?
      when: type == 'chem'
      optional: true
      assumed: true
      fields:
        touched:
          several: Touched
          fact: touching(cloud)
          from: standing + living
          where: not option.synthetic
    - {each: victim in touched, run: choke(victim)}

  spread_gas(cloud):
    - let: {inside: "table_touching(cloud, standing + living) or []"}
    - change: {cloud.markers: 2}
    - remind: Add two {cloud} markers, to make {cloud.markers}
    - whoever: victim
      when: cloud.gas == chem
      from: standing + living - inside where not synthetic
      fact: touching(cloud)
      steps: {run: choke(victim)}

  choke(victim):
    name: Chem gas
    page: 46
    steps:
      - run: harm(victim, hits_to_kill(victim) if victim.ooa else 1, none)
        when: victim.character
      - {change: {victim.stunned: 1}, when: not victim.dead}

rules:
  drifting_gas:
    after time_passes:
      each: cloud in clouds
      steps:
        - cases:
            - {when: cloud.phase == growing, run: spread_gas(cloud)}
            - when: cloud.phase == fading
              then:
                - change: {cloud.markers: -2}
                - remind: Remove two {cloud} markers, leaving {cloud.markers}
            - set: {cloud.phase: growing}
        - {set: {cloud.phase: fading}, when: cloud.markers >= 8}
        - {remove: cloud, forget: true, when: cloud.markers <= 0}
