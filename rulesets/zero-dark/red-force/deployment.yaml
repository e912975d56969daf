# The starting force, and where any bogey or marker is placed (p.54).

procedures:
  muster_red_force:
    name: The Red Force
    about: Four Grunts, an Elite for each hero, and a Boss.
    page: 54
    hook: true
    defaults: {grunts: 4, elites: count(heroes), bosses: 1}
    steps:
      - {repeat: {run: "deploy_bogey('grunt', next_is_synthetic)"}, times: grunts}
      - {repeat: {run: "deploy_bogey('elite', next_is_synthetic)"}, times: elites}
      - {repeat: {run: "deploy_bogey('boss', next_is_synthetic)"}, times: bosses}

  deploy_bogey(type, machine=false, alert=false):
    hook: true
    steps:
      - {spawn: bogey, kind_from: type}
      - set: {bogey.synthetic: machine, bogey.alert: alert}
      - run: send_in(bogey)
      - end: bogey

  # Every deployment of a bogey, first or not.
  send_in(bogey):
    - run: leave_position(bogey)
    - page: 64
      cases:
        - {when: difficulty == easy, set: {bogey.targeted: 1}}
        - {when: difficulty == hard, set: {bogey.support: bogey.support or 1}}
        - {when: difficulty == insane, set: {bogey.support: bogey.rank}}
    - run: place(bogey)

  place(piece):
    name: Deployment
    about: >-
      Two d12s give a square on a 12" grid that is centred on the objective, or on a random one of
      several markers.
    page: 54
    steps:
      - run: roll_square(piece)
      - run: stand_on_grid(piece)
      - {expire: answers, of: piece}
      - {run: point_out(piece), when: playing and piece.status == 'active'}

  roll_square(piece):
    - {run: pick_reference, when: "centres_for(piece) == [reference]"}
    - let: {spots: centres_for(piece)}
    - {choose: centre, from: spots, random: true, when: count(spots) > 1}
    - roll: grid_square
    - set:
        piece.across: grid_square.faces[0]
        piece.down_by: grid_square.faces[1]
        piece.anchor: centre or first(spots)

  point_out(piece):
    - remind: >-
        Place {with_synth(piece)} at {piece.across} across, {piece.down_by} down,
        around {piece.anchor}

tests:
  grid_square:
    mechanic: total
    quiet: true
    values: {die: 12, dice: 2}

terms:
  # Where a piece's grid can be centred. A mission can say otherwise.
  centres_for(piece):
    cases:
      count(marker_spots - [piece]) > 1: marker_spots - [piece]
      else: [reference]
  next_is_synthetic:
    any:
      - synthetics == 'all'
      - synthetics == half and count(every('bogey')) % 2 == 1
  with_synth(piece):
    text: "{piece}{' (synth)' if piece.synthetic else ''}"
