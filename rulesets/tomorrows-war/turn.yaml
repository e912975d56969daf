defaults:
  actions: {group: Turn, when: playing, escapable: false}

stats:
  Initiative:
    name: Initiative die
    about: The die for initiative. Left as -, it is the first unit's Troop Quality.
    page: 38
    format: D{}
    words: {"-": 0, D6: 6, D8: 8, D10: 10, D12: 12}
    min: 6
    max: 12

derived:
  fighting: self.able_force where not wrecked
  lies_in_wait: self.creeps or (scenario.ambush and self.side == red)
  all_irregular: all(u.irregulars for u in self.force)
  basic_initiative: force_dice(self.fighting)
  leader_dice: sum(clamp(f.Leadership, -1, 1) for u in self.fighting for f in u.standing)
  initiative_die: self.hq.Initiative or base(first(self.force), 'TQ')
  finished: not (self.force where in_the_fight)
  in_the_fight:
    any:
      - self.able or self.fate in ['reserve', 'away']
      - self.downed and self.treatable and not self.gone
  # Passengers can act, but Space stops at them only when it will not stop at their vehicle.
  yet_to_act:
    all:
      - self.able
      - not (self.activated or self.overwatch or self.reacted or self.pulled_back)
      - not self.ride or (self.ride.reacted and not self.ride.moved)

terms:
  turn_limit: {hook: true, is: scenario.turns}
  force_dice(group):
    is: clamp(count(group where not hard_skinned) // 2 + count(group where hard_skinned), 1, 10)
  side_beaten: blue.finished or (red.finished and not reinforced)

tests:
  initiative:
    name: Initiative
    about: >-
      A die for two units and one for each armoured vehicle, up to 10, then bonuses. The most 4s or
      better takes the initiative, and a tie leaves it where it is.
    page: 38
    mechanic: threshold
    title: Initiative, {blue} against {red}
    counter_name: Initiative of {red}
    values:
      dice:
        basic: blue.basic_initiative
        for holding it: {is: 1, when: holder == blue}
        for more units: {is: 1, when: count(blue.fighting) > count(red.fighting)}
        for leaders: blue.leader_dice
        for points: max(0, blue.fresh_points) // 3
        hacked: -blue.hacked
      die: blue.initiative_die
      counter:
        basic: red.basic_initiative
        for holding it: {is: 1, when: holder == red}
        for more units: {is: 1, when: count(red.fighting) > count(blue.fighting)}
        for leaders: red.leader_dice
        for points: max(0, red.fresh_points) // 3
        hacked: -red.hacked
      counter_die: red.initiative_die
      target: 4
    results:
      winner:
        cases:
          margin > 0: blue
          margin < 0: red
          else: holder or blue
    outcome: "{winner}"

rules:
  Least initiative (p.40):
    about: A force always rolls at least one die.
    modifiers:
      - {name: minimum, roll: initiative, floor: 1}
      - {name: minimum, roll: initiative, to: counter, floor: 1}

actions:
  set_up:
    steps:
      - each: force_side in teams
        steps:
          - {spawn: sheet, kind: command, inside: force_side, when: not force_side.hq}
          - {spawn: squad, kind: infantry, inside: force_side, when: not force_side.force}
      - {each: who in units, run: muster(who)}
      - run: begin_battle

  Next (p.35):
    about: Finish with the active unit and go to the next, or after the last, end the phase.
    key: space
    steps:
      - {say: "{active} holds.", tone: dim, when: active in waiting}
      - {set: {active.activated: 1}, when: active in waiting}
      - run: move_on

  End phase (p.36):
    about: Every unit that has not yet acted in this phase stays as it is.
    key: n
    steps:
      - {each: idler in waiting, set: {idler.activated: 1}}
      - run: move_on

  stop (p.37):
    name: End the battle now
    about: Count the victory points as they stand.
    key: Z
    rare: true
    escapable: true
    steps:
      - ask: End the battle and count the points?
      - run: end_battle

procedures:
  begin_battle:
    - {say: "{scenario.name}", tone: chapter}
    - set: {holder: first_side if scenario.opens else none}
    - run: deploy
    - run: begin_turn

  deploy:
    hook: true
    steps:
      - {each: note in scenario.notes, remind: "{note}", when: not map_rules}
      - let: {carriers: able_units where vehicle and Class < 4}
      - ask: Which units start hidden?
        by: none
        optional: true
        note: "{'Enter goes on to who starts aboard a vehicle.' if carriers else ''}"
        fields:
          lurking:
            several: Hidden
            from: able_units where not is_app(it)
            default: able_units where lies_in_wait
      - each: lurker in lurking + (able_units where lies_in_wait and is_app(it))
        set: {lurker.hidden: 1}
      - each: carrier in carriers
        steps:
          - ask: Who starts aboard {carrier}?
            by: carrier
            optional: true
            fields:
              riders: {several: Aboard, from: carrier.side.able_force where infantry and not ride}
          - {each: rider in riders, set: {rider.ride: carrier}}

  begin_turn:
    - expire: turn
    - change: {turn: 1}
    - set: {phase: actions}
    - {say: "Turn {turn}", tone: chapter}
    - each: who in units
      steps:
        - {set: {who.regrouping: who.able, who.pulled_back: 0}, when: who.pulled_back}
        - {change: {who.cowed: -1}, when: who.cowed}
    - {each: force_side in teams, run: bank_points(force_side)}
    - run: settle_initiative
    - each: who in units
      when: (who.downed or who.dependents_down) and not who.gone
      run: give_first_aid(who)
    - run: open_turn
    - expire: upkeep
    - set: {active: first(waiting)}

  settle_initiative:
    name: Initiative
    page: 38
    hook: true
    steps:
      - let:
          barred: teams where all_irregular and not enemy.all_irregular
          yielding: teams where confused or garbled
      - cases:
          - {when: barred, set: {holder: first(barred).enemy}}
          - {when: turn <= (scenario.held_for or 0) and not holder.confused, then: []}
          - {when: count(yielding) == 1, set: {holder: first(yielding).enemy}}
          - then:
              - roll: initiative
              - set: {holder: initiative.winner, blue.hacked: 0, red.hacked: 0}
      - {say: "{holder} has the initiative.", tone: note}

  # Reinforcements, stress, aircraft and scenarios hang their start-of-turn business on this.
  open_turn: {hook: true}

  move_on:
    - expire: reminders
    - expire: activation
    - if: phase == actions and not waiting
      then:
        - set: {phase: end}
        - say: "End phase: {acting_side} units that have not reacted may act"
          tone: note
          when: waiting
    - if: waiting
      then: {set: {active: first(waiting)}}
      else: {run: end_turn}

  end_turn:
    - run: close_turn
    - run: is_last_turn
    - if: is_last_turn
      then: [{run: mop_up}, {run: end_battle}]
      else: {run: begin_turn}

  # Jamming, cards and scenarios hang their end-of-turn business on this.
  close_turn:
    hook: true
    steps: {remind: Mobs drift 3" toward the nearest gunfire, when: civilians, page: 160}

  is_last_turn:
    - {end: side_beaten or (turn_limit and turn >= turn_limit)}
