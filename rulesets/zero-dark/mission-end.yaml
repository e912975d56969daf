# Leaving the table, and how any mission ends.

# A mission's own `terms` stand in for any of these. Left alone, they follow its `style`: the
# objective is carried off, or worked on (`sabotage`), or opened and left by (`escape`).
terms:
  won:
    hook: true
    any:
      - got_out
      - main_objective.secured_by
      - brief.style == 'sabotage' and main_objective.done
  ends_early: {hook: true, is: false}
  # A dominated bogey does not keep a mission going (p.28).
  holding_on: fit where not thrall
  way_out: brief.style == 'escape' and main_objective.purpose == exit and main_objective.done
  # Whether all that remains is to leave.
  nothing_left: won or way_out or not main_objective
  # Why a character cannot leave yet, or none.
  exit_closed(who):
    hook: true
    when: brief.style == 'escape' and not way_out
    text: The way out is not open yet.
  # Whether a character only hands its load over at the exit, and can stay in play.
  delivers(who): brief.captives and who.carrying
  # Whether a move can end off the table. A slow exit takes an action of its own.
  exit_open(who):
    all:
      - not versus and not brief.slow_exit and not exit_closed(who)
      - won or way_out or who.carrying
  # The goal line, before and after the win.
  task:
    hook: true
    text:
      way_out: Leave by {main_objective}
      main_objective.gate and not main_objective.gate.done: Redo {main_objective.gate}
      main_objective.purpose == exit and main_objective.stages > 1: >-
        Open {main_objective}:
        {plural(main_objective.stages - main_objective.progress, 'test')} to pass
      main_objective.purpose == exit: Open {main_objective}
      main_objective.carrier: Take {main_objective} off the far edge
      else: Reach {main_objective}
  last_task: {hook: true, text: Get everyone out}

actions:
  leave (p.65):
    name: Leave the table
    about: >-
      Takes a character who has reached the exit off the table with its load, as part of any move or
      drag that it has just made.
    group: Move
    key: L
    for: character
    when: playing and actor.can_move
    needs:
      not flips_owed or (actor in acted and not brief.slow_exit):
        The Red Force is owed a flip first (Space).
      not actor.engaged: "{actor} is engaged, and must fight."
      flips_owed or not actor.stressed: "{actor} is stressed, and can only Recover."
      not versus or (actor.camp == turn and not actor.carrying):
        Leave on your own turn, and drop any load first.
      not exit_closed(actor): "{exit_closed(actor)}"
      not map_rules or at_exit(actor):
        "{actor} has not reached {'an edge' if versus else exits_for(actor) or 'the exit'}."
      versus or won or way_out or delivers(actor) or main_objective.carrier or not main_objective:
        Nobody has {main_objective} yet, and whoever leaves cannot come back.
    first: {run: begin_activation(actor), when: not flips_owed}
    run: reach_exit(actor)
    last: {run: check_for_end}

  abandon:
    name: Abandon the mission
    about: Ends the mission now.
    group: Turn
    key: X
    rare: true
    when: playing
    steps:
      - choose: sure
        ask: End the mission now?
        by: none
        options:
          n: Play on
          y: {name: End it, run: end_mission(abandoned=true)}

procedures:
  reach_exit(actor):
    - let:
        fallen: characters where ooa and camp == actor.camp
        escorts: >-
          actor.remotes + ([actor.guard_dog] if actor.guard_dog else [])
          where table_allows(table_within(actor, 2 * M, it))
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
    - each: leaver in along + dragged + [actor]
      steps:
        - {each: goal in leaver.carrying, run: "secure(leaver, goal)"}
        - run: leave_table(leaver)

  leave_table(actor):
    - run: disengage(actor)
    - set: {actor.exited: 1, actor.interference: 0, actor.overwatch: 0, last_out: actor}
    - set: {unwitnessed: not standing, got_out: got_out or not not way_out}
      when: actor.hero or actor.possessed
    - {say: "{actor} leaves the table.", tone: good}

  check_for_end:
    - {run: end_mission, when: playing and (not control or not holding_on or ends_early)}

  end_mission(abandoned=false):
    - set:
        verdict:
          text:
            versus: decided
            won: won
            abandoned: abandoned
            else: lost
        stage: debrief if plan else over
        flips_owed: 0
    - expire: battle
    - {say: "{result_words}", tone: heading}
    - {run: tally, when: not versus}
    - {run: debrief_questions, when: plan}

variables:
  got_out: {default: false, until: mission}
  unwitnessed: {default: false, until: mission}
  last_out: {default: none, until: mission}
