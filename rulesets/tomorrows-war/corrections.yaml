# What the players can do by hand, when the table or a scenario of their own calls for it.

defaults:
  actions: {group: Corrections, rare: true, when: playing}

actions:
  swap_initiative (p.40):
    name: Give the initiative to the other side
    about: Hand over the initiative, as a scenario of your own may require.
    key: I
    steps:
      - set: {holder: holder.enemy, active: first(waiting)}
      - {say: "Corrected: {holder} has the initiative", tone: note}

  edit_force (p.38):
    name: Edit a Force sheet
    about: Change a side's Grid, air defence, C-RAM, counter-battery or Insurgency Level.
    key: T
    steps:
      - {choose: owner, ask: Whose Force sheet?, by: none, from: teams}
      - let: {sheet: owner.hq}
      - ask: "{owner}"
        by: none
        fields:
          network: {number: Grid TL, max: 3, default: sheet.Grid}
          offline: {toggle: Grid down, default: owner.grid_down}
          flak: {number: Air defence 0-4, max: 4, default: sheet.Air_defence}
          umbrella: {number: C-RAM TL, max: 3, default: sheet.C_RAM}
          guns: {number: Counter-battery TL, max: 3, default: sheet.Counter_battery}
          unrest: {number: Insurgency, min: 1, max: 6, default: sheet.Insurgency}
      - set:
          sheet.Grid: network
          sheet.Air_defence: flak
          sheet.C_RAM: umbrella
          sheet.Counter_battery: guns
          sheet.Insurgency: unrest
          owner.grid_down: offline
      - {say: "Corrected: the Force sheet of {owner}", tone: note}

  adjust_points (p.222):
    name: Adjust victory points
    about: Add or take points by hand.
    key: V
    steps:
      - ask: Adjust victory points
        by: none
        fields:
          scorer: {choice: Side, from: teams}
          amount: {number: Points, min: -50, max: 50, default: 1}
      - change: {scorer.extra_points: amount}
      - {say: "Corrected: {signed(amount)} VP for {scorer}", tone: note}

  correct_figure (p.65):
    name: Correct a figure
    about: Set one figure's wound or whereabouts by hand.
    key: G
    for: unit
    anytime: true
    when: actor.members
    steps:
      - choose: patient
        ask: Which figure of {actor}?
        from: actor.members
        by: none
        detail:
          option.down: down
          option.place == here: "{option.condition}"
          else: "{option.place}"
      - ask: "{patient}"
        by: none
        fields:
          wound:
            choice: Wound
            from: "['fit', 'light', 'serious', 'dead']"
            default: patient.condition
          lying: {toggle: Awaiting first aid, default: patient.down}
          whereabouts:
            choice: Where
            from: "['here', 'evacuated', 'abandoned', 'captured', 'fled']"
            default: patient.place
      - set: {patient.condition: wound, patient.down: lying, patient.place: whereabouts}
      - run: recount(actor)
      - say: "Corrected: {patient} of {actor} is {'down' if lying else wound}, {whereabouts}"
        tone: note

  blast_unit (p.116):
    name: Hazard
    about: Attack this unit with a fixed Firepower, for a mine, a bomb, ambient fire or a mishap.
    key: X
    for: unit
    when: playing and actor.targetable
    steps:
      - ask: What hits {actor}?
        by: none
        fields:
          power: {number: Dice, min: 1, max: 20, default: 4}
          sides: {choice: Size, key: s, options: {8: D8, 6: D6, 10: D10, 12: D12}}
          size: &gun
            choice: Gun
            key: g
            when: actor.crewed
            default: 1
            options: {1: Light, 2: Medium, 3: Heavy}
          bare: {toggle: No armour or cover, key: n, when: actor.afoot}
          device:
            choice: It is
            key: t
            options: {other: Anything else, mine: A mine, ied: An IED}
          jammer:
            choice: Remote, and within 8" of
            fact: other
            measure: table_within(actor, 8, option)
            key: j
            from: actor.side.fighting where ied_countermeasures and device == 'ied'
            none: Nobody
            default: none
      - {roll: check(jammer), ask: "{jammer} jams the IED", when: jammer, page: 196}
      - require: not check.passed
      - ask: Who is within 10" of the IED?
        when: device == 'ied'
        page: 85
        assumed: true
        fields:
          jolted:
            several: Tests Morale
            fact: within(actor, 10)
            from: able_units where not ride and (afoot or Confidence < 3)
            default: actor
      - {each: who in jolted, run: test_morale(who)}
      - run: hazard(actor, power, sides, power, size, bare=bare, mine=(device != 'other'))

  enter_hits (p.64):
    name: Hits
    about: Give this unit hits that beat its Defence, with the casualties, damage and Morale after.
    for: unit
    anytime: true
    when: playing and not actor.gone and (actor.fit or actor.crewed)
    steps:
      - ask: How hard is {actor} hit?
        by: none
        fields:
          hits: {number: Hits, min: 1, max: 20, default: 1}
          size: *gun
      - if: actor.crewed
        then:
          run: damage_vehicle(actor, min(hits, 3), column=size)
        else:
          - run: take_hits(actor, none, hits)
          - {run: test_morale(actor), when: take_hits}

  check_quality (p.38):
    name: Quality check
    about: Roll for terrain, a scenario's task, or anything else that asks for one.
    key: Q
    for: unit
    when: playing and actor.able
    roll: check(actor)

  check_morale (p.85):
    name: Morale check
    about: Test Morale for a cause that only the table shows or that a scenario adds.
    key: C
    for: unit
    when: playing and actor.able
    run: test_morale(actor)

  test_grid (p.155):
    name: Grid check
    about: Roll a Grid check, as for moving out of contact under a rival Grid.
    key: K
    when: playing and any(s.hq.Grid for s in teams)
    roll: grid_check

  draw_card (p.45):
    name: Draw a Fog of War card
    about: Draw a card when a scenario calls for one.
    key: F
    steps:
      - {choose: owner, ask: Who draws?, by: none, from: teams}
      - run: fog_card(owner, forced=true)

  Inspire (p.192):
    about: Say who can see this Inspiring unit now, as the app also asks each turn.
    key: Y
    for: unit
    when: playing and actor.uplifting
    run: gather_admirers(actor)
