kinds:
  objective:
    name: Objective
    about: >-
      A marker that the mission turns on. One hit destroys a delicate one. A sturdy one has AV 2 and
      takes three, and a tough one AV 5 and five.
    page: 65
    side: field

data:
  builds:
    delicate: {AV: 0, toughness: 1}
    sturdy: {AV: 2, toughness: 3}
    tough: {AV: 5, toughness: 5}
    invulnerable: {AV: 0, toughness: 0}

variables:
  mark: {for: objective, default: ""}
  primary: {for: objective, default: false}
  # `carry` is picked up, `work` is dealt with where it stands, and `landmark` only guides deployment.
  purpose: {for: objective, default: carry, one_of: [carry, work, exit, landmark]}
  needs_roll: {name: Target number, for: objective, default: 13}
  stages: {name: Successful tests needed, for: objective, default: 1}
  progress: {name: Successful tests so far, for: objective}
  gate: {for: objective, default: none}
  toughness: {for: objective}
  carrier: {for: [objective, figure], default: none, until: mission}
  secured_by: {for: [objective, figure], default: none, until: mission}

states:
  damage:
    name: Damage
    about: Hits on an objective. If the primary one is destroyed, the mission cannot be won.
    page: 65
    for: objective
    key: w
    max: self.toughness
    tone: bad
    triggers:
      - after: damage
        when: new and new == unit.toughness
        steps:
          - set: {unit.carrier: none}
          - remove: unit
          - {say: "Destroyed: {unit}.", tone: bad}

derived:
  done: self.progress >= self.stages
  carrying: [load for load in loads if load.carrier == self]

terms:
  loads: "[load for load in objectives + (every('figure') if versus else []) if load.carrier]"
  markers_out: [o for o in objectives if not o.carrier and not o.secured_by]
  main_objective: first([o for o in objectives if o.primary])
  way_out: brief.style == 'escape' and main_objective.purpose == 'exit' and main_objective.done
  won: got_out or main_objective.secured_by or (brief.style == 'sabotage' and main_objective.done)
  goals_for:
    params: who
    is: >-
      [o for o in markers_out if o.purpose != 'landmark' and (not o.gate or o.gate.done)
      and (not o.done or o.purpose == 'exit')] + handed_to(who) + captives_for(who)
  # A carrier is the marker, so it can be taken from a friend, or from an enemy who is out of action.
  handed_to:
    params: who
    is: >-
      [o for o in objectives if o.carrier and o.carrier != who
      and (o.carrier.camp == who.camp or o.carrier.ooa)]
  reference:
    name: Point of reference
    about: >-
      Where events centre. Once the objective has left the table it is the Leader, or the Second,
      or any hero, or any character.
    page: 65
    is: >-
      (main_objective.carrier or main_objective) if main_objective and not main_objective.secured_by
      else first([c for c in living if c.leader] + [c for c in living if c.second]
      + [c for c in living if c.hero] + living)

procedures:
  add_objective:
    params: label
    defaults: {build: "'invulnerable'", job: "'carry'", needed: 0, main: false, letter: "''"}
    steps:
      - {spawn: goal, kind: objective, called: "{label}"}
      - set:
          goal.AV: builds[build].AV
          goal.toughness: builds[build].toughness
          goal.purpose: job
          goal.needs_roll: needed
          goal.primary: main
          goal.mark: letter
      - {run: place, with: {piece: goal}, when: letter}
      - end: goal

  # Gives the spare successes.
  use_objective:
    params: [actor, goal]
    steps:
      - {roll: "interaction(actor, goal)", when: goal.needs_roll and not goal.done}
      - {run: "achieve(actor, goal)", when: not interaction or interaction.successes}
      - end: max(0, (interaction.successes or 0) - 1)

  achieve:
    params: [actor, goal]
    steps:
      - if: goal.purpose == 'carry'
        then:
          - {remind: "Remove the marker: {actor} carries {goal}", when: goal.objective and not goal.carrier}
          - set: {goal.carrier: actor}
          - {say: "{actor} has {goal}.", tone: good}
          - end:
      - if: goal.done
        then: {run: reach_exit(actor)}
        else:
          - change: {goal.progress: 1}
          - let: {finished: "'opens' if goal.purpose == 'exit' else 'has dealt with'"}
          - say: "{actor} {finished if goal.done else 'makes headway on'} {goal}."
            tone: good

  secure:
    params: [actor, goal]
    steps:
      - set: {goal.secured_by: actor, goal.carrier: none}
      - {say: "{actor} gets {goal} out.", tone: good}

  poor_intel:
    steps:
      - let:
          achieved: >-
            [o for o in objectives if o.secured_by or o.progress and o.done]
            if any(c.hero for c in living) else []
          # A landmark is no objective, except in Versus, where it stands in for one.
          pending: "[o for o in objectives if not o.secured_by and (o.primary or o.purpose != 'landmark')]"
      - {choose: goal, from: achieved or pending, random: true}
      - if: not goal
        then:
          - write: {order_text: No objective is left to change.}
          - say: "{order_text}"
          - end:
      - if: goal in achieved and not goal.secured_by
        then: {write: {order_text: "The work on {goal} must be done again."}}
        else:
          - {run: place, with: {piece: goal}}
          - write: {order_text: "The intel was wrong: {goal} is somewhere else."}
      - set: {goal.secured_by: none, goal.carrier: none, goal.progress: 0}
      - {say: "{order_text}", tone: bad}
