# A robot's four programs. Each asks only the questions that the table must answer.

actions:
  Run program (p.50):
    about: Does whatever a robot's program says, though its bonus actions are free choices.
    group: Support
    key: r
    like: activation
    when: actor.programmed and not actor.interference
    needs:
      not (outgunned(actor) and actor.program in [assault, 'support']):
        Either a hero or its remote shoots, not both.
    cases:
      - {when: actor.engaged, run: fight_on(actor)}
      - {when: actor.carrying and brief.must_drag and actor.can_move, run: drag_load(actor)}
      - {table: programs(actor), on: actor.program}

tables:
  programs(actor):
    name: Robot programs
    about: A friend whose IFF is off counts as an enemy.
    page: 50
    rows:
      assassin:
        name: "Assassin: work on an objective in contact, or else creep toward a target"
        steps:
          - require: objectives or prey_of(actor)
            else: {run: program_error(actor)}
          - choose: goal
            ask: Is {actor} in contact with an objective?
            fact: touching(actor)
            from: goals_for(actor)
            none: "No"
          - if: goal
            then: {run: "work_on(actor, goal)"}
            else:
              run: robot_move(actor, 'an objective or enemy', softly=true)
              with: {places: aims_of(actor) or prey_of(actor)}
      assault:
        name: "Assault: shoot the closest enemy in sight, or else move toward the objective"
        steps:
          - choose: victim
            ask: Which enemy in {actor}'s sight is closest?
            fact: nearest_in_sight(actor)
            from: prey_of(actor) where in_view(actor, it)
            none: Nobody in sight
            fields:
              touching:
                toggle: In contact
                fact: touching(prey_of(actor), actor)
                key: q
                when: prey_of(actor)
          - require: victim
            else: {run: robot_move(actor)}
          - if: touching
            then:
              - {run: "close_combat(actor, victim)", as: spare}
              - run: raise_alarm(actor)
            else: {run: "shoot(actor, victim)", as: spare}
          - run: bonus_actions(actor, spare)
      support:
        name: "Support: in cover with an enemy in sight, watch and then shoot; or else move"
        steps:
          - choose: victim
            ask: Is {actor} in cover, with an enemy in sight? Which?
            fact: other
            measure: table_in_sight(actor, option) and cover_on_map(option, actor)
            from: prey_of(actor) where in_view(actor, it)
            none: "No"
          - require: victim
            else: {run: robot_move(actor)}
          - require: was_watching
            else: {run: keep_watch(actor)}
          - run: shoot(actor, victim)
          - run: bonus_actions(actor, shoot)
      medical:
        name: "Medical: treat a wounded friend in contact, or else move toward one"
        steps:
          - let:
              friends: friends_of(actor) - [actor] - mistaken_by(actor)
              hurting: friends where wounded
          - require: friends
            else: {run: program_error(actor)}
          - choose: patient
            ask: Is {actor} in contact with a wounded friend?
            fact: touching(actor)
            from: hurting
            none: "No"
          - cases:
              - {when: patient, run: "treat(actor, patient)"}
              - when: hurting
                run: robot_move(actor, 'the nearest wounded friend', places=hurting)
              - run: robot_move(actor, 'the nearest friend', places=friends)

procedures:
  robot_move(actor):
    defaults: {toward: main_objective or 'the objective', softly: false, places: aims_of(actor)}
    steps:
      - require: actor.can_move
        else: {run: program_error(actor)}
      - remind: "{actor} must end nearer to {toward}"
      - {set: {actor.bound_for: places}, when: mapped and places}
      - choose: pace
        when: not softly and not actor.burdened
        ask: "{actor} moves toward {toward}"
        options: {m: Move, c: Cautious move}
      - cases:
          - {when: actor.burdened, run: drag_load(actor)}
          - {when: softly or pace == 'c', run: creep(actor)}
          - run: make_move(actor)

  program_error(actor):
    name: ERROR!
    page: 51
    steps:
      - {say: "{actor} cannot follow its program.", tone: bad}
      - set: {actor.shut_down: 1}

  reprogram(machine):
    name: Programming
    about: An EWOp changes a robot's program by a buff or a hack, or by an action in contact.
    page: 28
    steps:
      - choose: wanted
        ask: Which program for {machine}?
        by: acting
        from: program_names - [machine.program]
      - set: {machine.program: wanted}
      - say: "{machine} now runs the {wanted} program."

data:
  program_names: [assault, assassin, support, medical]

terms:
  mistaken_by(who): (friends_of(who) - [who] where 'iff' in switched_off) if who.programmed else []
  prey_of(who): enemies_of(who) + mistaken_by(who) where not down and not ooa
  robots_for(who): (friends_of(who) where robot and next_to(who, it)) if who.ewop else []
