# `regroup_limit` is each side's number of Regroups. `to_hold` objectives at any Regroup win.
# Zones are edges, unless `corners`, and 9" from the middle, unless `zone_gap`.

missions:
  front-lines (p.102):
    name: Front Lines
    about: Five objectives in a line, and one Regroup each. Most objectives wins, then Cohesion.
    briefing:
      won: Hold the most objectives at the end, or break the enemy.
      lost: Your force is broken or wiped out, or an enemy ends with more objectives.
      special:
        - Level objectives go to the higher Cohesion.
    values:
      goal: End with the most objectives
      zones: opposite edges, over 9" from the centerline
      regroup_limit: 1
    instead of place_objectives:
      - choose: layout
        ask: How do the five objectives run?
        by: none
        options:
          across: Along the centerline
          deep: Between the deployment edges
          by_die: Roll for it
      - choose: layout
        when: layout == by_die
        random: true
        options: {across: Across, deep: Deep}
      - let: {gap: 2 * (table_width if layout == 'across' else table_depth)}
      - remind: >-
          Five objectives {gap}" apart,
          {'on the centerline' if layout == 'across' else 'from edge to edge'}
      - each: place in range(5)
        run: add_site
        with:
          called: ('Center' if place == 3 else 'Point ' + text(place))
          at:
            cases:
              layout == 'across': off_center((place - 3) * gap, 0)
              else: off_center(0, (3 - place) * gap)
          owner:
            is: teams[0 if place < 3 else 1]
            when: layout == 'deep' and abs(place - 3) * gap > 9

  Raid (p.103):
    about: Carry the central cargo off any edge, within two Regroups each. Most parts wins.
    briefing:
      won: Carry off all the cargo, or the most by the end, or break the enemy.
      lost: Your force is broken or has no models left, or an enemy carries off more.
      special:
        - A carrier may leave by any edge, and does not come back.
        - Cargo cannot be handed over, and drops where its carrier is removed.
        - Level cargo goes to the higher Cohesion.
    values:
      goal: Carry the cargo off any edge
      zones: opposite corners, over 9" from the center
      corners: true
      regroup_limit: 2
    instead of place_objectives:
      - table: raid_cargo
      - run: add_cargo(raid_cargo.value, rolled=true)
      - remind: Put the cargo ({raid_cargo.name}) in the center
      - {put: loose_cargo, at: "off_center(0, 0)"}
    instead of sudden_death:
      - let:
          thieves: teams where score == count(every('cargo', true))
      - run: declare(thieves, 'the cargo is away')
        when: thieves

  dug-in (p.104):
    name: Dug In
    about: Five objectives, one at each side's home. Hold four during anyone's Regroup to win.
    briefing:
      won: Hold four objectives during any side's Regroup, or break the enemy.
      lost: Your force is broken or wiped out, or an enemy holds four at a Regroup.
      special:
        - text: Each side starts with an objective in its own zone.
          when: table_depth > 2
        - text: The table has no room for home objectives, so they stack on others.
          when: table_depth == 2
    values:
      goal: Hold four objectives at any Regroup
      zones: opposite edges, over 9" from the centerline
      to_hold: 4
      player_placed: true
    instead of place_objectives:
      run: line_and_homes(cramped=table_depth == 2)

  Assault (p.105):
    about: >-
      Five objectives and one Regroup each. Hold three during anyone's Regroup, or else the most at
      the end.
    briefing:
      won: Hold three objectives at any Regroup, or the most at the end, or break the enemy.
      lost: >-
        Your force is broken or wiped out, or an enemy holds three at a Regroup or ends with more.
      special:
        - Level objectives go to the higher Cohesion.
    values:
      goal: Hold 3 at a Regroup, or end with most
      zones: opposite corners, over 9" from the center
      corners: true
      regroup_limit: 1
      to_hold: 3
    instead of place_objectives:
      - remind: One objective in the center, and one in the middle of each quarter
      - run: add_site('Center', off_center(0, 0))
      # The middle of a quarter is 3" across and 3" along for each foot of table.
      - let: {home: 9 * (table_width * table_width + table_depth * table_depth) > 81}
      - each: quarter in range(4)
        steps:
          - let: {owner: first(teams where seat == quarter)}
          - run: add_site(owner=owner if home else none)
            with:
              called: owner.name + ' home' if owner else 'Flank ' + text(quarter - 2)
              at: quarter_center(quarters[quarter - 1].x, quarters[quarter - 1].y)

  Breakthrough (p.106):
    about: >-
      Each model that leaves by the far edge costs the enemy 2 Cohesion. Two Regroups each, and the
      higher Cohesion wins.
    briefing:
      won: Have the most Cohesion when the game ends.
      lost: An enemy has more Cohesion when the game ends.
      special:
        - Each model that leaves by the far edge costs the enemy 2 Cohesion.
        - It does not come back, and costs its own side nothing.
        - The game also ends when only one force has both Cohesion and models.
    values:
      goal: Break through; most Cohesion wins
      zones: opposite edges, over 9" from the centerline
      regroup_limit: 2
      exits: true
    instead of place_objectives:
      - remind: One objective in the middle of each quarter
      - each: force in teams[:2]
        steps:
          each: hand in ['left', 'right']
          run: add_site(force.name + ' ' + hand, owner=force if 3 * table_depth > 9 else none)
          with:
            at: >-
              quarter_center(seat_of(force).y * (1 if hand == 'right' else -1),
              seat_of(force).y)
    after withdraw:
      each: force in contenders - [unit.side]
      run: lose_cohesion(force, 2, unit.name + ' breaks through')
    instead of tally, last_standing:
      run: decide_by('force_cohesion', 'Cohesion')

  Escort (p.107):
    about: >-
      The First Player must carry the cargo off the far edge. The enemy may take it off any other.
      Most parts wins.
    briefing:
      won: Secure the most pieces of cargo.
      lost: An enemy secures more pieces.
      special:
        - "{first_player} is the escort, and secures cargo off the far edge."
        - Its enemy secures cargo off any other edge.
        - Cargo cannot be handed over, and drops where its carrier is removed.
        - The last force on the table takes whatever cargo is left.
    values:
      goal: "Carry the cargo off: the escort by the far edge, others by any other"
      escorted: true
      zones: opposite edges, over 9" from the centerline
    after deploy:
      - choose: pieces
        ask: How does {first_player} pack the cargo?
        by: first_player
        options: {1: One Large, 2: Two Medium, 3: Three Small, by_die: Roll for it}
      - {table: cargo_size, when: pieces == by_die}
      - run: add_cargo(cargo_size.value or pieces, rolled=cargo_size)
      - {put: loose_cargo, at: home_spot(seat_of(first_player))}
      - each: thing in loose_cargo
        steps:
          - choose: bearer
            ask: Who starts with {thing}?
            by: first_player
            from: first_player.fighters where can_lift(it, thing)
            none: On the ground
          - set: {thing.carrier: bearer}
    instead of sudden_death:
      when: all(thing.holder for thing in every('cargo'))
      run: tally
    instead of last_standing:
      - each: thing in every('cargo') where not holder
        set: {thing.holder: first(contenders), thing.carrier: none}
      - run: tally
    instead of tally:
      run: decide_by('score', 'cargo')

  meeting-engagement (p.106):
    name: Meeting Engagement
    about: Each side starts with one model, and the rest in Reserve. The last unbroken force wins.
    briefing:
      special:
        - Each side starts with its Structures and one model, and the rest in Reserve.
        - A model's first move brings it on from its own edge, over 6" from enemies.
        - Models in Reserve do not hold up a Regroup.
    values:
      goal: Break the enemy's Cohesion
      zones: one model each, in opposite corners, over 9" from the center
      corners: true
      entry_gap: 6
      player_placed: true
    instead of place_objectives:
      run: line_and_homes(cramped=table_depth == 2 and table_width == 2)
    before deploy:
      each: force in teams
      steps:
        - choose: scout
          ask: Which model does {force} deploy?
          by: force
          from: force.fighters
        - each: unit in force.fighters - [scout]
          set: {unit.reserve: 1}

  Executioner (p.107):
    about: No objectives. Remove the enemy model with the highest Impetus before you lose your own.
    briefing:
      won: Remove the enemy's marked model first, or break the enemy.
      lost: Your marked model is removed, or your force is broken.
      special:
        - text: "{unit} is the marked model of {unit.side}."
          each: unit in all_models where marked
        - Structures go anywhere in their own deployment zone.
    values:
      goal: Remove the enemy's marked model
      zones: opposite edges, over 6" from the centerline
      zone_gap: 6
    before deploy:
      each: force in teams
      steps:
        - let:
            keenest: leaders_by(force.fighters, 'impetus')
        - choose: quarry
          ask: Which of {force} does its enemy mark?
          by: first(sides_after(force))
          from: (keenest where zeoform) or keenest
        - set: {quarry.marked: 1}
    instead of sudden_death:
      - let: {fallen: all_models where marked and removed}
      - {each: unit in fallen, set: {unit.side.beaten: true}}
      - run: declare(contenders, text(fallen) + ' removed')
        when: fallen and count(contenders) <= 1

  random (p.90):
    name: Roll for a scenario
    about: A d10 picks one of the eight.
    briefing:
      special:
        - A d10 picks the scenario at set-up, and 9 or 10 is rolled again.

states:
  Marked (p.107):
    about: The execution target. Its side loses if it is removed.
    for: model
    tone: bad

tables:
  cargo_size:
    name: Portable Objective size
    about: If all agree, in place of choosing. Small parts are fragile on a further 6+.
    page: 89
    roll: d10
    rows:
      1-2: {name: three Small, value: 3}
      3-6: {name: two Medium, value: 2}
      7-10: {name: one Large, value: 1}
  raid_cargo:
    name: Raid cargo
    about: What lies in the center. Small parts are fragile on a further 6+.
    page: 103
    roll: d10
    rows:
      1-3: {name: four Small, value: 4}
      4-6: {name: two Medium, value: 2}
      7-10: {name: one Large, value: 1}

procedures:
  # On a `cramped` table, all of a deployment zone is within 6" of an edge.
  line_and_homes(cramped):
    - let:
        homes: {text: ", and one in each deployment zone", when: not cramped}
    - remind: Three objectives evenly along the centerline{homes}
    - each: step in [-1, 0, 1]
      run: add_site(['Left', 'Center', 'Right'][step + 1])
      with:
        at: quarter_center(step, step if scenario.corners else 0)
    - each: force in teams
      steps:
        - run: add_site(force.name + ' home', home_spot(seat_of(force)), force)
        - {run: stack_objective(last(static_objectives)), when: cramped}
