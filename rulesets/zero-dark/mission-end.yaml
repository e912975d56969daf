# Leaving the table, and how any mission ends.

actions:
  leave:
    name: Leave the table
    about: >-
      A character whose move reaches the exit leaves, with whatever it carries. Straight after a
      move or drag it is part of that action.
    page: 65
    key: L
    for: character
    when: playing and actor.can_move
    needs:
      - that: not flips_owed or (actor in acted and not brief.slow_exit)
        else: The Red Force is owed a flip first (Space).
      - that: not actor.engaged
        else: "{actor} is engaged, and must fight."
      - that: flips_owed or not actor.stressed
        else: "{actor} is stressed, and can only Recover."
      - that: not versus or (actor.camp == turn and not actor.carrying)
        else: Leave on your own turn, and drop any load first.
      - that: not actor.carrying or not brief.hidden_exit or exit_edge
        else: The exit is not known yet. The next card gives it.
      - that: way_out or brief.style != 'escape'
        else: The way out is not open yet.
      - that: versus or won or way_out or main_objective.carrier or not main_objective
        else: Nobody has {main_objective} yet, and whoever leaves cannot come back.
    first: {run: begin_activation(actor), when: not flips_owed}
    steps: {run: reach_exit(actor)}
    last: {run: check_for_end}

  abandon:
    name: Abandon the mission
    about: Ends the mission now.
    key: X
    rare: true
    when: playing
    steps:
      - choose: sure
        ask: End the mission now?
        options:
          n: Play on
          y: {name: End it, steps: {run: end_mission, with: {abandoned: true}}}

procedures:
  reach_exit:
    params: actor
    steps:
      - let:
          fallen: [c for c in characters if c.ooa and c.camp == actor.camp]
          escorts: "actor.remotes + ([actor.guard_dog] if actor.guard_dog else [])"
      - ask: Who leaves with {actor}?
        optional: true
        fields:
          dragged:
            several: Dragged
            when: actor.burden in fallen or not guided
            from: fallen
            max: 1
            default: "[actor.burden] if actor.burden in fallen else []"
          along: {several: Following, from: escorts, default: escorts}
      - each: leaver
        in: along + dragged + [actor]
        steps:
          - {each: goal, in: leaver.carrying, steps: {run: "secure(actor, goal)"}}
          - {run: leave_table, with: {actor: leaver}}

  leave_table:
    params: actor
    steps:
      - {run: disengage, with: {unit: actor}}
      - set: {actor.exited: 1, actor.interference: 0, actor.overwatch: 0, last_out: actor}
      - set: {unwitnessed: not standing, got_out: got_out or not not way_out}
        when: actor.hero or actor.possessed
      - {say: "{actor} leaves the table.", tone: good}

  check_for_end:
    steps:
      - {run: end_mission, when: playing and (not control or not fit)}

  end_mission:
    defaults: {abandoned: false}
    steps:
      - set:
          verdict: "'decided' if versus else 'won' if won else 'abandoned' if abandoned else 'lost'"
          stage: "'debrief' if plan else 'over'"
          flips_owed: 0
      - expire: battle
      - {say: "{result_words}", tone: heading}
      - {run: tally, when: not versus}
      - {run: debrief_questions, when: plan}

variables:
  got_out: {default: false, until: mission}
  unwitnessed: {default: false, until: mission}
  last_out: {default: none, until: mission}
