format: 1
extends: zero-dark
name: Night Shift
about: Bogeys that have noticed nothing stay put, and there is a mast to wreck.

procedures:
  secondary_action:
    name: Secondary action
    about: Only an alert bogey closes in. Any other turns on the spot.
    params: bogey
    steps:
      - if: bogey.alert
        then: {run: advance}
        else: {remind: "Turn {bogey} a quarter turn to its left"}

missions:
  blackout:
    name: Blackout
    about: Wreck the mast with A(12), and get out.
    values:
      darkness: 4
      entries: [{id: restricted, cost: 0}, {id: flanking, cost: 5}]
    triggers:
      - after: place_objectives
        steps:
          - run: add_objective
            with: {label: "'the mast'", job: "'work'", needed: 12, main: true}
          - remind: Put the mast in the centre
      - after: achieve
        steps:
          - set: {visibility: 6}
          - say: The lights go out.

examples:
  the_mast_falls:
    mission: blackout
    play: [do interact Rook, "", 9 4 1]
    expect: visibility == 6

  a_calm_bogey_stays_put:
    play: [next, 2h, Grunt 1, Grunt 2]
    expect: "'Turn Grunt 1' in reminders"
