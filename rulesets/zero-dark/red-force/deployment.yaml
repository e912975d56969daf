# The starting force, and where any bogey or marker is placed (p.54).

tests:
  grid_square:
    mechanic: total
    quiet: true
    values: {die: 12, dice: 2}

procedures:
  muster_red_force:
    name: The Red Force
    about: Four Grunts, an Elite for each hero, and a Boss.
    page: 54
    defaults: {grunts: 4, elites: count(heroes), bosses: 1}
    steps:
      - each: type
        in: >-
          ['grunt' for n in range(grunts)] + ['elite' for n in range(elites)]
          + ['boss' for n in range(bosses)]
        steps:
          - run: deploy_bogey(type)
            with:
              machine: synthetics == 'all' or (synthetics == 'half' and count(every('bogey')) % 2 == 1)

  deploy_bogey:
    params: type
    defaults: {machine: false, alert: false}
    steps:
      - {spawn: bogey, kind_from: type}
      - set: {bogey.synthetic: machine, bogey.alert: alert}
      - {set: {bogey.targeted: 1}, when: difficulty == 'easy', page: 64}
      - {set: {bogey.support: 1}, when: difficulty == 'hard', page: 64}
      - {set: {bogey.support: bogey.rank}, when: difficulty == 'insane', page: 64}
      - {run: place, with: {piece: bogey}}
      - end: bogey

  place:
    name: Deployment
    about: Two d12s give a square on a 12" grid that is centred on the objective.
    page: 54
    params: piece
    steps:
      - run: roll_square(piece)
      - {expire: answers, of: piece}
      - {run: point_out(piece), when: playing and piece.status == 'active'}

  point_out:
    params: piece
    steps:
      - remind: >-
          Place {piece}{' (synth)' if piece.synthetic else ''} at {piece.across} across,
          {piece.down_by} down, around {piece.anchor}

  roll_square:
    params: piece
    defaults: {centre: reference}
    steps:
      - roll: grid_square
      - set:
          piece.across: grid_square.faces[0]
          piece.down_by: grid_square.faces[1]
          piece.anchor: centre
