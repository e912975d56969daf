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
  fighting: [u for u in self.force if u.able and not u.wrecked]
  all_irregular: all(u.irregulars for u in self.force)
  basic_initiative: >-
    clamp(count([u for u in self.fighting if not u.armoured or u.Class == 1]) // 2
    + count([u for u in self.fighting if u.armoured and u.Class > 1]), 1, 10)
  leader_dice: sum(clamp(f.Leadership, -1, 1) for u in self.fighting for f in u.standing)
  initiative_die: self.hq.Initiative or base(first(self.force), 'TQ')
  finished: >-
    not any(u.able or u.fate in ['reserve', 'away']
    or (u.downed and u.treatable and not u.gone) for u in self.force)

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
        for holding it: holder == blue
        for more units: count(blue.fighting) > count(red.fighting)
        for leaders: blue.leader_dice
        for points: max(0, blue.fresh_points) // 3
        hacked: -blue.hacked
      die: blue.initiative_die
      counter:
        basic: red.basic_initiative
        for holding it: holder == red
        for more units: count(red.fighting) > count(blue.fighting)
        for leaders: red.leader_dice
        for points: max(0, red.fresh_points) // 3
        hacked: -red.hacked
      counter_die: red.initiative_die
      target: 4
    results: {winner: blue if margin > 0 else red if margin < 0 else holder or blue}
    outcome: "{winner}"

rules:
  least_initiative:
    name: Least initiative
    about: A force always rolls at least one die.
    page: 40
    modifiers:
      - {name: minimum, roll: initiative, floor: 1}
      - {name: minimum, roll: initiative, to: counter, floor: 1}

actions:
  set_up:
    escapable: false
    steps:
      - each: force_side
        in: teams
        steps:
          - {spawn: sheet, kind: command, inside: force_side, when: not force_side.hq}
          - {spawn: squad, kind: infantry, inside: force_side, when: not force_side.force}
      - {each: who, in: units, steps: {run: muster(who)}}
      - run: begin_battle

  next:
    name: Next
    about: Finish with the active unit and go to the next. After the last, the phase ends.
    page: 35
    key: space
    when: playing
    escapable: false
    steps:
      - {say: "{active} holds.", tone: dim, when: active in waiting}
      - {set: {active.activated: 1}, when: active in waiting}
      - expire: reminders
      - run: move_on

  end_phase:
    name: End phase
    about: Every unit that has not yet acted in this phase stays as it is.
    page: 36
    key: n
    when: playing
    escapable: false
    steps:
      - {each: idler, in: waiting, steps: {set: {idler.activated: 1}}}
      - expire: reminders
      - run: move_on

  swap_initiative:
    name: Give the initiative to the other side
    about: A correction, for a scenario of your own.
    page: 40
    key: I
    rare: true
    when: playing
    steps:
      - set: {holder: holder.enemy, active: first(waiting)}
      - {say: "Corrected: {holder} has the initiative", tone: note}

  edit_force:
    name: Edit a Force sheet
    about: Change a side's Grid, air defence, C-RAM, counter-battery or Insurgency Level.
    page: 38
    key: T
    rare: true
    when: playing
    steps:
      - {choose: owner, ask: Whose Force sheet?, from: teams}
      - let: {sheet: owner.hq}
      - ask: "{owner}"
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

  stop:
    name: End the battle now
    about: Count the victory points as they stand.
    page: 37
    key: Z
    rare: true
    when: playing
    steps:
      - ask: End the battle and count the points?
      - run: end_battle

procedures:
  begin_battle:
    steps:
      - {say: "{scenario.name}", tone: chapter}
      - set: {holder: red if scenario.opens == 'red' else blue if scenario.opens else none}
      - run: deploy
      - run: begin_turn

  deploy:
    steps:
      - {each: note, in: scenario.notes, steps: {remind: "{note}"}}
      - ask: Which units start hidden?
        optional: true
        note: >-
          {'Enter goes on to who starts aboard a vehicle.'
          if any(u.vehicle and u.Class < 4 for u in able_units) else ''}
        fields:
          lurking:
            several: Hidden
            from: able_units
            default: >-
              [u for u in able_units if u.stealthy or u.chameleon or (scenario.ambush
              and u.side == red)]
      - {each: lurker, in: lurking, steps: {set: {lurker.hidden: 1}}}
      - each: carrier
        in: "[u for u in able_units if u.vehicle and u.Class < 4]"
        steps:
          - ask: Who starts aboard {carrier}?
            optional: true
            fields:
              riders:
                several: Aboard
                from: "[u for u in carrier.side.force if u.infantry and u.able and not u.ride]"
          - {each: rider, in: riders, steps: {set: {rider.ride: carrier}}}

  move_on:
    steps:
      - expire: activation
      - if: phase == 'actions' and not waiting
        then:
          - set: {phase: "'end'"}
          - say: "End phase: {acting_side} units that have not reacted may act"
            tone: note
            when: waiting
      - if: waiting
        then: {set: {active: first(waiting)}}
        else: {run: end_turn}

  end_turn:
    steps:
      - run: close_turn
      - run: is_last_turn
      - if: is_last_turn
        then: [{run: mop_up}, {run: end_battle}]
        else: {run: begin_turn}

  # Jamming, cards and scenarios hang their end-of-turn business on this.
  close_turn:
    steps:
      - {remind: Mobs drift 3" toward the nearest gunfire, when: civilians, page: 160}

  is_last_turn:
    steps:
      end: >-
        (scenario.turns and turn >= scenario.turns) or blue.finished
        or (red.finished and not reinforced)

  begin_turn:
    steps:
      - expire: turn
      - change: {turn: 1}
      - set: {phase: "'actions'"}
      - {say: "Turn {turn}", tone: chapter}
      - each: who
        in: units
        steps:
          - set: {who.regrouping: who.pulled_back and who.able, who.pulled_back: 0}
            when: who.pulled_back
          - {change: {who.cowed: -1}, when: who.cowed}
      - {each: force_side, in: teams, steps: {run: bank_points(force_side)}}
      - run: settle_initiative
      - each: who
        in: units
        where: (who.downed or who.dependents_down) and not who.gone
        steps: {run: give_first_aid(who)}
      - run: open_turn
      - expire: upkeep
      - set: {active: first(waiting)}

  # Reinforcements, stress, aircraft and scenarios hang their start-of-turn business on this.
  open_turn: {steps: []}

  settle_initiative:
    name: Initiative
    page: 38
    steps:
      - let:
          barred: "[s for s in teams if s.all_irregular and not s.enemy.all_irregular]"
          fixed: barred or turn <= (scenario.held_for or 0)
          yielding: "[s for s in teams if s.confused or s.garbled]"
      - if: barred
        then: {set: {holder: first(barred).enemy}}
      - if: not fixed and count(yielding) == 1
        then: {set: {holder: first(yielding).enemy}}
      - if: not fixed and count(yielding) != 1
        then:
          - roll: initiative
          - set: {holder: initiative.winner, blue.hacked: 0, red.hacked: 0}
      - {say: "{holder} has the initiative.", tone: note}
