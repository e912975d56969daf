variables:
  # Each marker is 3" along the diagonal, so some squares of its grid are off the table.
  corner: {for: objective, default: "", one_of: ["", top, bottom]}
  favoured: {default: none, until: mission}

terms:
  reserves: [b for b in every('bogey') if b.status == 'reserve']
  off_the_table:
    params: piece
    is: >-
      min(piece.across, piece.down_by) < 5 if piece.anchor.corner == 'top'
      else piece.anchor.corner == 'bottom' and max(piece.across, piece.down_by) > 8

actions:
  withdraw_bogey:
    name: To the reserves
    about: In Fight Out, a bogey over 30" from every character goes back into the reserves.
    page: 73
    key: L
    for: bogey
    when: playing and mission == 'fight-out' and not actor.down and not actor.engaged
    steps:
      - set: {actor.status: "'reserve'"}
      - remind: Take {actor} off the table, into the reserves

procedures:
  use_marker:
    params: start
    steps:
      - each: marker
        in: objectives
        steps:
          - set:
              marker.primary: marker != start
              marker.purpose: "'landmark' if marker == start else 'exit'"
              marker.stages: 0
      - say: The team starts at {start}, and the exit is {main_objective}.

missions:
  fight-out:
    name: Fight Out
    about: >-
      Break out from one corner and reach the sewer in the other, where an Interact takes a
      character off the table. One hero getting out wins.
    page: 73
    values:
      darkness: 3
      style: escape
      slow_exit: true
      entries: [{id: concealed, cost: 0}, {id: other_marker, cost: 5}]
    triggers:
      - after: place_objectives
        steps:
          - {run: add_objective, with: {label: "'the red marker'"}, as: red}
          - {run: add_objective, with: {label: "'the black marker'"}, as: black}
          - set: {red.corner: "'top'", black.corner: "'bottom'"}
          - remind: Red is 3" from the top left corner, black 3" from the bottom right
          - keep: [card]
            repeat:
              - {draw: card, from: control, to: discard, ask: Flip for the team's marker}
              - change: {jokers_waiting: card.joker}
            while: control and (not card or card.joker)
          - {run: use_marker, with: {start: red if card.red else black}}
          - remind: Start at {red if card.red else black}; the other is the exit
          - choose: marker
            when: sown
            ask: "Sow Confusion: on which marker do the bogeys deploy?"
            from: objectives
          - set: {favoured: marker}
      - after: deploy_team
        steps: {each: member, in: characters, steps: {set: {member.hidden: 1}}}
      - after: take_entry
        when: state == 'other_marker'
        steps: {run: use_marker, with: {start: main_objective}}
      - before: roll_square
        steps:
          - {choose: marker, from: "[favoured] if favoured else objectives", random: true}
          - set: {centre: marker}
      - after: roll_square
        steps:
          - {set: {piece.status: "'reserve' if off_the_table(piece) else 'active'"}, when: piece.bogey}
          - if: piece.objective
            then:
              - keep: [roll_square]
                repeat: {run: roll_square(piece), with: {centre: centre}}
                while: off_the_table(piece)
              - set: {piece.corner: "''"}
      # The square is rolled first, so that nothing is asked about a bogey that would stay off.
      - after: activate_bogey
        when: reserves
        steps:
          - let: {scout: first(reserves)}
          - {run: roll_square, with: {piece: scout}}
          - if: scout.status == 'reserve'
            then:
              - {say: "The reserves roll a square off the table, so nobody comes on.", tone: dim}
              - end:
          - set: {scout.status: "'reserve'"}
          - choose: bogey
            when: asking and count(unique([b.kind for b in reserves])) > 1
            ask: Which of the reserves comes on?
            from: reserves
          - let: {bogey: bogey or scout}
          - set: {bogey.status: "'active'", bogey.across: scout.across, bogey.down_by: scout.down_by}
          - set: {bogey.anchor: scout.anchor}
          - say: "{bogey} comes on from the reserves."
          - {run: point_out, with: {piece: bogey}}
      - after: time_passes
        when: standing
        steps: {remind: 'Over 30" from every character? Select that bogey and press L'}
      - after: achievements
        when: won
        steps: {run: award, with: {reason: "'Last One Out'", to: last_out.patron}}
