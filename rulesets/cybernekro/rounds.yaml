defaults:
  actions: {group: Turn, page: 17}
  procedures: {page: 17}

actions:
  Set up:
    about: Deploy, learn sorceries, draw Fate cards and start round 1.
    when: phase == setup
    escapable: false
    steps:
      - {table: scenario_pick, when: random_scenario}
      # While the digits last, every model has one to itself.
      - each: unit in black.crew
        when: count(characters) <= 9
        change: {unit.number: count(red.crew)}
      - run: initiative
      - run: deploy
      - each: actor in unique(turn.crew + characters) where sorcerer
        run: learn(actor)
      - each: side in teams
        run: draw_cards(side, 3 + side.wits)
      - run: start_round

  Go on:
    about: End the activation, or with no model active, pass for the round.
    key: space
    when: phase != over
    escapable: false
    steps:
      - run: judge
      - require: phase != over
      - require: not granted
        else:
          - {say: "{granted} does no more.", tone: dim}
          - expire: chance
      - expire: chance
      - expire: reminders
      - require: phase != between
        else: {run: start_round}
      - cases:
          - when: phase == action and active
            run: end_activation
          - when: phase == action
            then:
              - set: {acted: []}
              - run: pass_round(turn)
              - run: hand_over
      - {run: npc_phase, when: phase == 'npcs'}
    last: {run: judge}

  concede (p.29):
    name: End the game
    about: Name the winner when a crew gives up, or call a draw.
    group: Corrections
    rare: true
    when: phase != over
    steps:
      - choose: victor
        ask: Who wins?
        by: none
        from: teams
        none: A draw
      - run: end_game(victor)

tests:
  roll_off:
    like: contest
    page: 17
    title: Initiative, {red} v {black}
    counter_name: "{black}"
    values:
      add: {Intellect: red.wits}
      counter_add: {Intellect: black.wits}
    outcome: "{ahead_by(lead) or 'roll again'}"

terms:
  # The crew that is ahead, given the red crew's lead.
  ahead_by(lead):
    cases:
      lead > 0: red
      lead < 0: black
  # The crew that starts the next activation.
  up_next: turn.rival if active and turn.rival.can_go else turn
  round_limit: {hook: true, is: scenario.rounds}

derived:
  can_go: not self.has_passed and any(member.ap for member in self.crew)

procedures:
  # Events for the scenarios.
  deploy: {hook: true}
  round_begins: {hook: true}
  round_ends: {hook: true}
  judge: {hook: true}
  time_up: {hook: true}

  initiative:
    name: Initiative Test
    about: Each crew rolls D6 + its best Intellect, and the winner picks the Active Player.
    steps:
      - require: red.crew and black.crew
        else: {set: {turn: red if red.crew else black}}
      - let: {quicker: none}
      - repeat:
          - roll: roll_off
          - set: {quicker: ahead_by(roll_off.lead)}
        until: quicker
      - choose: starter
        ask: "{quicker} won the initiative. Who {'goes' if round else 'deploys'} first?"
        note: {is: scenario.first_role, when: not round}
        by: quicker
        from: teams
        default: quicker
      - set: {turn: starter}

  start_round:
    name: Round start
    steps:
      - expire: round
      - set: {round: round + 1, phase: start}
      - {say: "Round {round}", tone: chapter}
      - run: round_begins
      - run: initiative
      - each: side in [turn, turn.rival]
        when: side.crew
        run: share_ap(side)
      - each: side in teams
        when: 0 < side.headcount < 3
        run: draw_cards(side, 3 - side.headcount)
      - set: {phase: action, active: none, spotlight: first(turn.crew)}
      - {run: hand_over, when: not turn.can_go}

  share_ap(side):
    name: Action Points
    about: Each crew shares 10 AP, from 1 to 3 a model. Any that do not fit are lost.
    hook: true
    steps:
      - let:
          # Each model is listed once for every AP that it has room for.
          room: [member for point in range(4) for member in side.crew if member.most_ap >= point]
          evenly: room[:max(10, count(side.crew))]
      - ask: "{side} shares {count(evenly)} AP"
        when: count(side.crew) < count(evenly) < count(room)
        by: side
        optional: true
        fields:
          shares:
            allocate: AP
            from: side.crew
            max: count(evenly)
            least: 1
            most: option.most_ap
            default: evenly
      - each: unit in shares or evenly
        change: {unit.ap: 1}
      - say: "{side} AP: {join([each.name + ' ' + text(each.ap) for each in side.crew], ', ')}"

  end_activation(unit=active):
    - expire: activation
    - set: {active: none, turn: turn.rival}
    - run: hand_over

  pass_round(side):
    - set: {side.has_passed: true}
    - {say: "{side} passes.", tone: note}

  # Finds the next Active Player. A crew with no AP has to pass when its turn comes.
  hand_over:
    name: Action Phase
    about: The crews take turns to activate a model. One that passes is done for the round.
    steps:
      - each: side in [turn, turn.rival]
        steps:
          - if: side.can_go
            then:
              - set: {turn: side, spotlight: first(side.crew where ap)}
              - {say: "{side} to act.", tone: dim}
              - end:
          - {run: pass_round(side), when: not side.has_passed}
      - set: {phase: "'npcs'"}

  end_round:
    name: Round end
    about: Once both crews have passed come the NPCs, the Morale Phase and the scenario's own steps.
    steps:
      - set: {phase: morale, active: none}
      - run: morale_phase
      - run: round_ends
      - each: cloud in every('cloud') where last_round <= round
        run: clear_cloud(cloud)
      - set: {phase: between}
      - {say: "Round {round} is over.", tone: dim}
      - run: judge
      - {run: time_up, when: phase != over and round_limit and round >= round_limit}
      # With no person playing, nobody could call off a game that has no round limit.
      - run: end_game(none, 'Neither crew can finish it.')
        when: round >= 15 and all(is_app(side) for side in teams)

  end_game(side, why=none):
    hook: true
    steps:
      - require: phase != over
      - set: {winner: side, phase: over, active: none}
      - expire: chance
      - {say: "{why}", tone: note, when: why}
      - {say: "{side} wins.", tone: heading, when: side}
      - {say: The game is a draw., tone: heading, when: not side}
