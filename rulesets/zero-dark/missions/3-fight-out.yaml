variables:
  # Each marker is 3" along the diagonal, so some squares of its grid are off the table.
  corner: {for: objective, default: "", one_of: ["", top, bottom]}
  favoured: {default: none, until: mission}
  in_touch: {for: bogey, default: false, until: action}

terms:
  off_the_table(piece):
    any:
      - piece.anchor.corner == top and min(piece.across, piece.down_by) < 5
      - piece.anchor.corner == bottom and max(piece.across, piece.down_by) > 8

actions:
  withdraw_bogey (p.73):
    name: To the reserves
    about: In Fight Out, a bogey over 30" from every character goes back into the reserves.
    group: Move
    key: L
    for: bogey
    when:
      - playing and mission == 'fight-out' and not actor.down and not actor.engaged
      - not map_rules
    run: withdraw(actor)

procedures:
  withdraw(bogey):
    - run: leave_position(bogey)
    - set: {bogey.status: reserve}
    - remind: Take {bogey} off the table, into the reserves

  # The square is rolled first, so that nothing is asked about a bogey that would stay off.
  call_reserves:
    - let: {scout: first(reserves)}
    - run: roll_square(scout)
    - require: scout.status != reserve
      else: {say: "The reserves roll a square off the table, so nobody comes on.", tone: dim}
    - set: {scout.status: reserve}
    - choose: bogey
      when: asking and count(unique([b.kind for b in reserves])) > 1
      ask: Which of the reserves comes on?
      by: team
      from: reserves
    - let: {bogey: bogey or scout}
    - set:
        bogey.status: "'active'"
        bogey.across: scout.across
        bogey.down_by: scout.down_by
        bogey.anchor: scout.anchor
    - run: stand_on_grid(bogey)
    - say: "{bogey} comes on from the reserves."
    - run: point_out(bogey)

  use_marker(start):
    - each: marker in objectives
      steps:
        - set:
            marker.primary: marker != start
            marker.purpose: landmark if marker == start else exit
            marker.stages: 0
    - say: The team starts at {start}, and the exit is {main_objective}.

missions:
  fight-out (p.73):
    name: Fight Out
    about: >-
      Break out from one corner and reach the sewer in the other, where an Interact takes a
      character off the table. One hero getting out wins.
    briefing:
      won: Get at least one hero out, by an Interact at the exit marker.
      special:
        - A character cannot be seen until it moves off the starting marker.
        - A bogey that would deploy off the table waits in reserve.
        - One reserve rolls to come on after each secondary action.
        - A bogey over 30" from every character goes back into reserve.
        - The last one out earns 1 XP.
      fetch: ["Two markers, one red and one black"]
    values:
      darkness: 3
      style: escape
      slow_exit: true
      entry_first: true
      entries: [{id: concealed}, {id: other_marker, cost: 5}]
    terms:
      centres_for(piece): "[favoured] if favoured else objectives"
      mission_note: {text: "{count(reserves)} in reserve"}
      marker_letter(spot):
        text:
          spot.corner == top: r
          spot.corner == bottom: b
    after place_objectives:
      - {run: add_objective('the red marker'), as: red}
      - {run: add_objective('the black marker'), as: black}
      - set: {red.corner: top, black.corner: bottom}
      - {put: red, at: "table_spot(2.1, 2.1)"}
      - {put: black, at: "table_spot(table_width - 2.1, table_depth - 2.1)"}
      - remind: Red is 3" from the top left corner, black 3" from the bottom right
      - let: {start: black}
      - repeat:
          - {draw: card, from: control, to: discard, ask: Flip for the team's marker}
          - {change: {jokers_waiting: 1}, when: card.joker}
          - set: {start: red if card.red else black}
        while: control
        until: not card.joker
      - run: use_marker(start)
    before muster_red_force:
      - choose: marker
        when: sown
        ask: "Sow Confusion: on which marker do the bogeys deploy?"
        by: team
        from: objectives
      - set: {favoured: marker}
    after deploy_team:
      - {each: member in characters, set: {member.hidden: 1}}
      - remind: Start at {objectives - [main_objective]}; the other is the exit
    after buy_entry:
      when: entry.id == 'other_marker'
      run: use_marker(main_objective)
    after roll_square:
      if: piece.bogey
      then: {set: {piece.status: reserve if off_the_table(piece) else 'active'}}
      else:
        - repeat: {run: roll_square(piece)}
          while: off_the_table(piece)
        - set: {piece.corner: "''"}
    after secondary_action, read_out:
      when: reserves
      run: call_reserves
    after time_passes:
      - require: standing
      - let: {strays: standing where not engaged}
      - whoever: bogey
        from: strays
        fact: within(living, 30)
        steps: {set: {bogey.in_touch: true}}
        unmapped:
          - remind: Over 30" from every character? Select that bogey and press L
          - end:
      - {each: bogey in strays where not in_touch, run: withdraw(bogey)}
    before accept_result:
      when: won
      set: {sown: false}
    after achievements:
      when: won
      run: award('Last One Out', last_out.patron)
