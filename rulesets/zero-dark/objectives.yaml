kinds:
  Objective (p.65):
    about: >-
      A marker that the mission turns on. One hit destroys a delicate one. A sturdy one has AV 2 and
      takes three, and a tough one AV 5 and five.
    side: field

data:
  builds:
    profiles: |
      id           | AV | toughness
      delicate     | 0  | 1
      sturdy       | 2  | 3
      tough        | 5  | 5
      invulnerable | 0  | 0
  # The first place is the primary objective's, which is not on the grid.
  letters: [L, A, B, C, D, E, F, G, H, I, J, K]

variables:
  mark: {for: objective, default: ""}
  primary: {for: objective, default: false}
  # One that the mission can be won without.
  sideline: {for: objective, default: false}
  # `carry` is picked up, `work` is dealt with in place, and `landmark` only guides deployment.
  purpose: {for: objective, default: carry, one_of: [carry, work, exit, landmark]}
  needs_roll: {name: Target number, for: objective, default: 13}
  stages: {name: Successful tests needed, for: objective, default: 1}
  progress: {name: Successful tests so far, for: objective}
  gate: {for: objective, default: none}
  toughness: {for: objective}
  carrier: {for: [objective, figure], default: none, until: mission}
  secured_by: {for: [objective, figure], default: none, until: mission}
  stand_in: {default: none, until: [deed, mission]}

states:
  Damage (p.65):
    about: Hits on an objective. If the primary one is destroyed, the mission cannot be won.
    ended: undamaged
    for: objective
    key: w
    max: self.toughness
    tone: bad
    after damage:
      - require: new and new == unit.toughness
      - set: {unit.carrier: none}
      - remove: unit
      - {say: "Destroyed: {unit}.", tone: bad}

derived:
  done: self.progress >= self.stages
  carrying: loads where carrier == self

terms:
  loads: objectives + (every('figure') if versus else []) where carrier
  markers_out: objectives where not carrier and not secured_by
  marker_spots: markers_out + [load.carrier for load in loads if load.objective]
  main_objective: first(objectives where primary)
  goals_for(who):
    sum:
      - markers_out where in_reach(it)
      - handed_to(who)
      - captives_for(who)
  # Those that nobody is able to carry off.
  loose_goals(who): goals_for(who) where not carrier.can_move
  # What someone must get to next, for the mission to be won.
  next_markers(who):
    cases:
      main_objective.carrier.can_move: []
      main_objective.purpose != work and main_objective in goals_for(who): [main_objective]
      else: loose_goals(who) where not sideline
  goals_near(who): goals_for(who) where next_to(who, it)
  in_reach(goal):
    all:
      - goal.purpose != landmark
      - not goal.gate or goal.gate.done or goal.done
      - not goal.done or goal.purpose == exit
  # A carrier is the marker, so it can be taken from a friend, or an enemy who is out of action.
  handed_to(who): >-
    loads where carrier != who and side != who.camp and (carrier.camp == who.camp or carrier.ooa)
  # Figures that a mission lets a character pick up.
  captives_for(who): []
  reference:
    name: Point of reference
    about: >-
      Where events centre. Once the objective has left the table it is the Leader, or the Second,
      or any hero that you choose, or any character.
    page: 65
    is: stand_in if stand_in in reference_choices else first(reference_choices)
  reference_choices:
    cases:
      main_objective and not main_objective.secured_by: "[main_objective.carrier or main_objective]"
      else: (living where leader)[:1] or (living where second)[:1] or hunted

procedures:
  add_objective(label, build=invulnerable, job=carry, needed=0, main=false, letter=''):
    hook: true
    one_of:
      build: [delicate, sturdy, tough, invulnerable]
      job: [carry, work, exit, landmark]
    steps:
      - {spawn: goal, kind: objective, called: "{label}"}
      - set:
          goal.AV: builds[build].AV
          goal.toughness: builds[build].toughness
          goal.purpose: job
          goal.needs_roll: needed
          goal.primary: main
          goal.mark: letter
      - if: letter
        then: {run: place(goal)}
        else: {put: goal, at: table_centre}
      - end: goal

  # Gives the spare successes.
  use_objective(actor, goal):
    - {roll: "interaction(actor, goal)", when: goal.needs_roll and not goal.done}
    - {run: "achieve(actor, goal)", when: not interaction or interaction.successes}
    - end: beyond_one(interaction.successes)

  achieve(actor, goal):
    hook: true
    cases:
      - when: goal.purpose == carry
        then:
          - remind: "Remove the marker: {actor} carries {goal}"
            when: goal.objective and not goal.carrier
          - set: {goal.carrier: actor}
          - {say: "{actor} has {goal}.", tone: good}
      - when: goal.done
        run: reach_exit(actor)
      - then:
          - change: {goal.progress: 1}
          - tone: good
            say:
              not goal.done: "{actor} makes headway on {goal}."
              goal.purpose == exit: "{actor} opens {goal}."
              else: "{actor} has dealt with {goal}."

  secure(actor, goal):
    - set: {goal.secured_by: actor, goal.carrier: none}
    - {say: "{actor} gets {goal} out.", tone: good}

  pick_reference:
    - require: playing and asking and stand_in not in reference_choices
    - choose: chosen
      ask: Who stands in for the objective?
      by: none if versus else team
      from: reference_choices
      remember: team
      steady: true
    - set: {stand_in: chosen}

  poor_intel:
    - let:
        achieved:
          when: living where hero
          is: objectives where secured_by or (progress and done)
        # A landmark is no objective, except in Versus, where it stands in for one.
        pending: objectives where not secured_by and (primary or purpose != landmark)
    - {choose: goal, from: achieved or pending, random: true}
    - require: goal
      else:
        - write: {order_text: No objective is left to change.}
        - say: "{order_text}"
    - if: achieved and not goal.secured_by
      then: {write: {order_text: "The work on {goal} must be done again."}}
      else:
        - run: place(goal)
        - write: {order_text: "The intel was wrong: {goal} is somewhere else."}
    - set: {goal.secured_by: none, goal.carrier: none, goal.progress: 0}
    - {say: "{order_text}", tone: bad}
