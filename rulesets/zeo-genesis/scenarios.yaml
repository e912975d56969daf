# `regroup_limit` is each side's number of Regroups. `to_hold` objectives at any Regroup win.

missions:
  front-lines:
    name: Front Lines
    about: Five objectives in a line, and one Regroup each. Most objectives wins, then Cohesion.
    page: 102
    values:
      goal: End with the most objectives
      zones: opposite edges, over 9" from the centerline
      regroup_limit: 1
    triggers:
      - instead: place_objectives
        steps:
          - choose: layout
            ask: How do the five objectives run?
            options:
              across: Along the centerline
              deep: Between the deployment edges
              by_die: Roll for it
          - choose: layout
            when: layout == 'by_die'
            random: true
            from: "['across', 'deep']"
          - let: {gap: 2 * (table_width if layout == 'across' else table_depth)}
          - remind: >-
              Five objectives {gap}" apart,
              {'on the centerline' if layout == 'across' else 'from edge to edge'}
          - each: place
            in: range(5)
            steps:
              - let: {home: layout == 'deep' and abs(place - 3) * gap > 9}
              - run: add_objective
                with:
                  called: "'Center' if place == 3 else 'Point ' + text(place)"
                  owner: teams[0 if place < 3 else 1] if home else none

  raid:
    name: Raid
    about: Carry the central cargo off any edge, within two Regroups each. Most parts wins.
    page: 103
    values:
      goal: Carry the cargo off any edge
      zones: opposite corners, over 9" from the center
      regroup_limit: 2
    triggers:
      - instead: place_objectives
        steps:
          - table: raid_cargo
          - {run: add_cargo, with: {pieces: raid_cargo.value, rolled: true}}
          - remind: Put the cargo ({raid_cargo.name}) in the center
      - instead: sudden_death
        steps:
          - let: {thieves: "[s for s in teams if s.score == count(every('cargo', true))]"}
          - {run: declare, with: {winners: thieves, reason: "'the cargo is away'"}, when: thieves}

  dug-in:
    name: Dug In
    about: Five objectives, one at each side's home. Hold four during anyone's Regroup to win.
    page: 104
    values:
      goal: Hold four objectives at any Regroup
      zones: opposite edges, over 9" from the centerline
      to_hold: 4
      player_placed: true
    triggers:
      - instead: place_objectives
        steps: {run: line_and_homes, with: {cramped: table_depth == 2}}

  assault:
    name: Assault
    about: >-
      Five objectives and one Regroup each. Hold three during anyone's Regroup, or else the most at
      the end.
    page: 105
    values:
      goal: Hold 3 at a Regroup, or end with most
      zones: opposite corners, over 9" from the center
      regroup_limit: 1
      to_hold: 3
    triggers:
      - instead: place_objectives
        steps:
          - remind: One objective in the center, and one in the middle of each quarter
          - {run: add_objective, with: {called: "'Center'"}}
          # The middle of a quarter is 3" across and 3" along for each foot of table.
          - let: {home: 9 * (table_width * table_width + table_depth * table_depth) > 81}
          - each: quarter
            in: range(4)
            keep: [quarter]
            steps:
              - let: {owner: "first([s for s in teams if s.seat == quarter])"}
              - run: add_objective
                with:
                  called: owner.name + ' home' if owner else 'Flank ' + text(quarter - 2)
                  owner: owner if home else none

  breakthrough:
    name: Breakthrough
    about: >-
      Each model that leaves by the far edge costs the enemy 2 Cohesion. Two Regroups each, and the
      higher Cohesion wins.
    page: 106
    values:
      goal: Break through; most Cohesion wins
      zones: opposite edges, over 9" from the centerline
      regroup_limit: 2
      exits: true
    triggers:
      - instead: place_objectives
        steps:
          - remind: One objective in the middle of each quarter
          - each: force
            in: teams[:2]
            steps:
              - each: hand
                in: "['left', 'right']"
                steps:
                  - run: add_objective
                    with:
                      called: force.name + ' ' + hand
                      owner: force if 3 * table_depth > 9 else none
      - after: withdraw
        steps:
          - each: force
            in: contenders - [unit.side]
            steps: {run: lose_cohesion(force), with: {amount: 2, why: "unit.name + ' breaks through'"}}
      - instead: [tally, last_standing]
        steps:
          - run: declare
            with:
              winners: best_of_all('force_cohesion')
              reason: "'Cohesion ' + scoreline(best_of_all('force_cohesion'), teams, 'force_cohesion')"

  escort:
    name: Escort
    about: >-
      The First Player must carry the cargo off the far edge. The enemy may take it off any other.
      Most parts wins.
    page: 107
    values:
      goal: "Carry the cargo off: the escort by the far edge, others by any other"
      zones: opposite edges, over 9" from the centerline
    triggers:
      - after: deploy
        steps:
          - choose: pieces
            ask: How does {first_player} pack the cargo?
            options: {1: One Large, 2: Two Medium, 3: Three Small, by_die: Roll for it}
          - {table: cargo_size, when: pieces == 'by_die'}
          - {run: add_cargo, with: {pieces: cargo_size.value or pieces, rolled: cargo_size}}
          - each: thing
            in: loose_cargo
            steps:
              - choose: bearer
                ask: Who starts with {thing}?
                from: "[m for m in first_player.fighters if can_lift(m, thing)]"
                none: On the ground
              - set: {thing.carrier: bearer}
      - instead: sudden_death
        when: all(o.holder for o in every('cargo'))
        steps: {run: tally}
      - instead: last_standing
        steps:
          - each: thing
            in: every('cargo')
            where: not thing.holder
            steps: {set: {thing.holder: first(contenders), thing.carrier: none}}
          - run: tally
      - instead: tally
        steps:
          - run: declare
            with:
              winners: best_of_all('score')
              reason: "'cargo ' + scoreline(best_of_all('score'), teams, 'score')"

  meeting-engagement:
    name: Meeting Engagement
    about: Each side starts with one model, and the rest in Reserve. The last unbroken force wins.
    page: 106
    values:
      goal: Break the enemy's Cohesion
      zones: one model each, in opposite corners, over 9" from the center
      entry_gap: 6
      player_placed: true
    triggers:
      - instead: place_objectives
        steps: {run: line_and_homes, with: {cramped: table_depth == 2 and table_width == 2}}
      - before: deploy
        steps:
          - each: force
            in: teams
            steps:
              - {choose: scout, ask: "Which model does {force} deploy?", from: force.fighters}
              - {each: unit, in: "force.fighters - [scout]", steps: {set: {unit.reserve: 1}}}

  executioner:
    name: Executioner
    about: No objectives. Remove the enemy model with the highest Impetus before you lose your own.
    page: 107
    values:
      goal: Remove the enemy's marked model
      zones: opposite edges, over 6" from the centerline
    triggers:
      - before: deploy
        steps:
          - each: force
            in: teams
            steps:
              - let: {keenest: "leaders_by(force.fighters, 'impetus')"}
              - choose: quarry
                ask: Which of {force} does its enemy mark?
                from: "[m for m in keenest if m.zeoform] or keenest"
              - set: {quarry.marked: 1}
      - instead: sudden_death
        steps:
          - let: {fallen: "[m for m in every('model', true) if m.marked and m.removed]"}
          - {each: unit, in: fallen, steps: {set: {unit.side.beaten: true}}}
          - run: declare
            when: fallen and count(contenders) <= 1
            with: {winners: contenders, reason: text(fallen) + ' removed'}

  random:
    name: Roll for a scenario
    about: A d10 picks one of the eight.
    page: 90

states:
  marked:
    name: Marked
    about: The execution target. Its side loses if it is removed.
    page: 107
    for: model
    tone: bad

tables:
  cargo_size:
    name: Portable Objective size
    about: If all agree, in place of choosing. Small parts are fragile on a further 6+.
    page: 89
    die: 10
    rows:
      - {on: 1-2, name: three Small, value: 3}
      - {on: 3-6, name: two Medium, value: 2}
      - {on: 7-10, name: one Large, value: 1}
  raid_cargo:
    name: Raid cargo
    about: What lies in the center. Small parts are fragile on a further 6+.
    page: 103
    die: 10
    rows:
      - {on: 1-3, name: four Small, value: 4}
      - {on: 4-6, name: two Medium, value: 2}
      - {on: 7-10, name: one Large, value: 1}

procedures:
  # On a `cramped` table, all of a deployment zone is within 6" of an edge.
  line_and_homes:
    params: cramped
    steps:
      - remind: >-
          Three objectives evenly along the centerline{'' if cramped
          else ', and one in each deployment zone'}
      - {each: called, in: "['Left', 'Center', 'Right']", steps: {run: add_objective(called)}}
      - each: force
        in: teams
        steps:
          - {run: add_objective, with: {called: force.name + ' home', owner: force}}
          - {run: stack_objective, with: {spare: last(static_objectives)}, when: cramped}
