# A robot's four programs. Each asks only the questions that the table must answer.

actions:
  run_program:
    name: Run program
    about: A robot's action is whatever its program says. Its bonus actions are free choices.
    page: 50
    key: r
    like: activation
    when: actor.programmed and not actor.interference
    steps:
      - if: actor.engaged
        then: {run: fight_on(actor)}
        else: {table: programs(actor), on: actor.program}

tables:
  programs:
    name: Robot programs
    about: A friend whose IFF is off counts as an enemy.
    page: 50
    params: actor
    rows:
      - on: assassin
        name: "Assassin: work on an objective in contact, or else creep toward a target"
        steps:
          - if: not objectives and not prey_of(actor)
            then: [{run: program_error(actor)}, {end: }]
          - choose: goal
            ask: Is {actor} in contact with an objective?
            from: goals_for(actor)
            none: "No"
          - {run: "work_on(actor, goal)", when: goal}
          - {run: robot_move(actor), with: {toward: "'an objective or enemy'", softly: true}, when: not goal}
      - on: assault
        name: "Assault: shoot the closest enemy in sight, or else move toward the objective"
        steps:
          - choose: victim
            ask: Which enemy in {actor}'s sight is closest?
            from: [e for e in prey_of(actor) if in_view(actor, e)]
            none: Nobody in sight
            fields:
              touching: {toggle: In contact, key: q, when: prey_of(actor)}
            else: [{run: robot_move(actor)}, {end: }]
          - {run: close_combat(actor), with: {foe: victim}, as: spare, when: touching}
          - {run: shoot(actor), with: {victim: victim}, as: spare, when: not touching}
          - {run: bonus_actions(actor), with: {count: spare}}
      - on: support
        name: "Support: in cover with an enemy in sight, watch and then shoot; or else move"
        steps:
          - choose: victim
            ask: Is {actor} in cover, with an enemy in sight? Which?
            from: [e for e in prey_of(actor) if in_view(actor, e)]
            none: "No"
            else: [{run: robot_move(actor)}, {end: }]
          - if: was_watching
            then:
              - {run: shoot(actor), with: {victim: victim}}
              - {run: bonus_actions(actor), with: {count: shoot}}
            else: [{run: keep_watch(actor)}, {run: raise_alarm(actor)}]
      - on: medical
        name: "Medical: treat a wounded friend in contact, or else move toward one"
        steps:
          - let:
              friends: friends_of(actor) - [actor] - mistaken_by(actor)
              hurting: [c for c in friends if c.wounded]
          - if: not friends
            then: [{run: program_error(actor)}, {end: }]
          - choose: patient
            ask: Is {actor} in contact with a wounded friend?
            from: hurting
            none: "No"
          - run: treat(actor, patient)
          - run: robot_move(actor)
            when: not patient
            with: {toward: "'the nearest wounded friend' if hurting else 'the nearest friend'"}

procedures:
  robot_move:
    params: actor
    defaults: {toward: "main_objective or 'the objective'", softly: false}
    steps:
      - if: not actor.can_move
        then: [{run: program_error(actor)}, {end: }]
      - remind: "{actor} must end nearer to {toward}"
      - if: actor.burdened
        then: [{run: drag_load(actor)}, {end: }]
      - choose: pace
        when: not softly
        ask: "{actor} moves toward {toward}"
        options: {m: Move, c: Cautious move}
      - if: softly or pace == 'c'
        then: {run: creep(actor)}
        else: {run: make_move(actor)}

  program_error:
    name: ERROR!
    page: 51
    params: actor
    steps:
      - {say: "{actor} cannot follow its program.", tone: bad}
      - set: {actor.shut_down: 1}

  reprogram:
    name: Programming
    about: An EWOp changes a robot's program by a buff or a hack, or by an action in contact.
    page: 28
    params: machine
    steps:
      - choose: wanted
        ask: Which program for {machine}?
        from: program_names - [machine.program]
      - set: {machine.program: wanted}
      - say: "{machine} now runs the {wanted} program."

data:
  program_names: [assault, assassin, support, medical]

terms:
  mistaken_by:
    params: who
    is: "[c for c in friends_of(who) - [who] if 'iff' in c.switched_off] if who.programmed else []"
  prey_of:
    params: who
    is: [e for e in enemies_of(who) + mistaken_by(who) if not e.down and not e.ooa]
  robots_for:
    params: who
    is: "[c for c in friends_of(who) if c.robot] if who.ewop else []"
