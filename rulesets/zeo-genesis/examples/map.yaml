# Ace is 7" from Bea, base to base, on a bare table.

defaults:
  examples:
    mission: executioner
    terrain: []
    teams:
      - units: [{name: Ace, items: [RIP Gun]}]
      - units: [{name: Bea}]
    given:
      - set: {turn: force_a, "named('Bea').tokens": 0, force_b.impetus_pool: 0}
      - {put: named('Ace'), at: "table_spot(18, 19.4)"}
      - {put: named('Bea'), at: "table_spot(18, 10)"}

examples:
  run_and_gun_keeps_its_distance:
    name: A model that has moved and shot may not then go within 2" of an enemy (p.28)
    play: [do move Ace, 18 18, do snapshot Ace, 1 1 1 1 1 1, do move Ace, 18 13]
    expect:
      - named('Ace').mode == 'run'
      - not table_within(named('Ace'), 2, named('Bea'))
      - table_within(named('Ace'), 3, named('Bea'))

  no_shot_after_coming_near:
    name: A move may go within 2" for a Charge or Fight, but then no shot follows (p.28, p.31)
    play:
      - do move Ace
      - 18 14
      - expect: table_within(named('Ace'), 2, named('Bea'))
      - do move Ace
      - 18 19
    expect: not may_shoot(named('Ace'), 'snapshot')

  a_long_pull_still_drags:
    name: Five hits with Pull drag the target 5" nearer (p.39)
    teams:
      - units:
          - name: Ace
            items: [{name: Hook, stats: {attacks: 5}, upgrades: [Pull]}]
      - units: [{name: Bea}]
    play: [do snapshot Ace, r5, "1"]
    expect: table_range(named('Ace'), named('Bea')) == 2

  a_blast_inside_a_blast:
    name: Being wholly under an Explosion does not count for the Blast that set it off (p.38, p.65)
    teams:
      - units: [{name: Ace, items: [boomer]}]
      - units: [{name: Bea, upgrades: [explosive]}, {name: Cy, kind: support, stats: {target: 6}}]
    given:
      - set: {turn: force_a, force_b.impetus_pool: 0}
      - each: foe in force_b.children
        set: {foe.tokens: 0}
      - set: {"named('Bea').defense_down": "named('Bea').defenses"}
      - {put: named('Ace'), at: "table_spot(18, 19.4)"}
      - {put: named('Cy'), at: "table_spot(20.2, 10)"}
      - {put: named('Bea'), at: "table_spot(18, 10)"}
    play:
      - do snapshot Ace
      - Bea
      - Boomer frag
      - 10 1 1
      - 1 1 1 1 1
      - "1"
      - expect: question == 'Explosion attacks Cy' and 'target 4' in working
      - 1 1 1 1 1
    expect: question == 'Ace shoots Cy' and 'target 6' in working
