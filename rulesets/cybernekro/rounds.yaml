actions:
  set_up:
    name: Set up
    page: 17
    when: phase == 'setup'
    escapable: false
    steps:
      - {table: scenario_pick, when: random_scenario}
      - run: number_models
      - run: initiative
      - run: deploy
      - each: actor
        in: crew(turn) + [c for c in characters if c not in crew(turn)]
        where: actor.sorcerer
        steps: {run: learn(actor)}
      - {each: side, in: teams, steps: {run: draw_cards(side), with: {cards: 3 + wits(side)}}}
      - run: start_round

  go_on:
    name: Go on
    about: >-
      Ends the activation. With no model active, the crew passes for the round. Once both have
      passed, it runs the NPCs and the Morale Phase, and then starts the next round.
    page: 17
    key: space
    when: phase != 'over'
    escapable: false
    steps:
      - run: judge
      - {end: , when: phase == 'over'}
      - if: granted
        then: [{say: "{granted} does no more.", tone: dim}, {expire: chance}, {end: }]
      - expire: chance
      - expire: reminders
      - {if: phase == 'between', then: [{run: start_round}, {end: }]}
      - if: phase == 'action'
        then:
          - {if: active, then: {run: end_activation}, else: {run: pass_round, with: {side: turn}}}
          - run: hand_over
      - {run: npc_phase, when: phase == 'npcs'}
    last: {run: judge}

  concede:
    name: End the game
    about: For a crew that gives up, or a game that nobody can win.
    page: 29
    rare: true
    when: phase != 'over'
    steps:
      - {choose: victor, ask: "Who wins?", from: teams, none: A draw}
      - {run: end_game, with: {side: victor}}

tests:
  roll_off:
    like: contest
    page: 17
    title: Initiative, {red} v {black}
    counter_name: "{black}"
    values: {add: {Intellect: wits(red)}, counter_add: {Intellect: wits(black)}}
    outcome: "{red if lead > 0 else black if lead < 0 else 'roll again'}"

terms:
  can_go: {params: side, is: not side.has_passed and any(c.ap for c in crew(side))}
  # The crew that starts the next activation.
  up_next: turn if not active or not can_go(rival(turn)) else rival(turn)

procedures:
  # While the digits last, every model has one to itself.
  number_models:
    steps:
      - each: unit
        in: crew(black)
        where: count(characters) <= 9
        steps: {change: {unit.number: count(crew(red))}}

  initiative:
    name: Initiative Test
    about: Each crew rolls D6 + its best Intellect, and the winner picks the Active Player.
    page: 17
    steps:
      - if: not crew(red) or not crew(black)
        then: [{set: {turn: red if crew(red) else black}}, {end: }]
      - while: not roll_off.lead
        keep: [roll_off]
        repeat: {roll: roll_off}
      - let: {quicker: red if roll_off.lead > 0 else black}
      - choose: starter
        ask: "{quicker} won the initiative. Who {'goes' if round else 'deploys'} first?"
        note: "{'' if round else missions[mission].first_role or ''}"
        from: teams
        default: quicker
      - set: {turn: starter}

  # Events for the scenarios.
  deploy: {}
  judge: {}
  time_up: {}
  round_begins: {}

  start_round:
    name: Round start
    page: 17
    steps:
      - expire: round
      - set: {round: round + 1, phase: "'start'"}
      - {say: "Round {round}", tone: chapter}
      - run: round_begins
      - run: initiative
      - {each: side, in: "[turn, rival(turn)]", where: crew(side), steps: {run: share_ap(side)}}
      - each: side
        in: teams
        where: 0 < headcount(side) < 3
        steps: {run: draw_cards(side), with: {cards: 3 - headcount(side)}}
      - set: {phase: "'action'", active: none}
      - {set: {spotlight: first(crew(turn))}, when: round > 1}
      - {run: hand_over, when: not can_go(turn)}

  share_ap:
    name: Action Points
    about: Each crew shares 10 AP, from 1 to 3 a model. Any that do not fit are lost.
    page: 17
    params: side
    steps:
      - let:
          room: "[c for n in range(4) for c in crew(side) if c.most_ap >= n]"
          evenly: "room[:max(10, count(crew(side)))]"
      - ask: "{side} shares {count(evenly)} AP"
        when: count(crew(side)) < count(evenly) < count(room)
        optional: true
        fields:
          shares:
            allocate: AP
            from: crew(side)
            max: count(evenly)
            least: 1
            most: option.most_ap
            default: evenly
      - {each: unit, in: shares or evenly, steps: {change: {unit.ap: 1}}}
      - say: "{side} AP: {join([c.name + ' ' + text(c.ap) for c in crew(side)], ', ')}"

  end_activation:
    defaults: {unit: active}
    steps:
      - expire: activation
      - set: {active: none, turn: rival(turn)}

  pass_round:
    page: 17
    params: side
    steps:
      - set: {side.has_passed: true}
      - {say: "{side} passes.", tone: note}

  # Finds the next Active Player. A crew with no AP has to pass when its turn comes.
  hand_over:
    name: Action Phase
    about: The crews take turns to activate a model. One that passes is done for the round.
    page: 17
    steps:
      - each: side
        in: "[turn, rival(turn)]"
        steps:
          - if: can_go(side)
            then:
              - set: {turn: side, spotlight: "first([c for c in crew(side) if c.ap])"}
              - say: "{side} to act."
                tone: dim
              - end:
          - {run: pass_round(side), when: not side.has_passed}
      - set: {phase: "'npcs'"}

  end_round:
    name: Round end
    page: 17
    steps:
      - set: {phase: "'morale'", active: none}
      - run: morale_phase
      - run: round_ends
      - each: cloud
        in: every('cloud')
        where: cloud.last_round <= round
        steps: [{remind: "Remove the {cloud}"}, {remove: cloud, forget: true}]
      - set: {phase: "'between'"}
      - {say: "Round {round} is over.", tone: dim}
      - run: judge
      - {run: time_up, when: "phase != 'over' and round >= (missions[mission].rounds or 999)"}

  round_ends: {}

  end_game:
    params: side
    defaults: {why: "''"}
    steps:
      - {end: , when: phase == 'over'}
      - set: {winner: side, phase: "'over'", active: none}
      - expire: chance
      - {say: "{why}", tone: note, when: why}
      - {say: "{text(side) + ' wins.' if side else 'The game is a draw.'}", tone: heading}
