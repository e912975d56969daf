missions:
  rescue:
    name: Rescue
    about: >-
      Free captives with A(10) and drag them to the table edge opposite your own. The VIP wins
      the mission. A good first game.
    page: 68
    values: {darkness: 2, burdensome: true}
    triggers:
      - after: deploy_team
        steps:
          - {spawn: vip, kind: objective, called: the VIP}
          - set: {vip.primary: true}
          - each: letter
            in: "['A', 'B', 'C']"
            steps:
              - {spawn: captive, kind: objective, called: "captive {letter}"}
              - set: {captive.mark: letter}
              - {run: place, with: {piece: captive}}
          - remind: Centre the grid on the middle of the table; A, B and C are captives
          - remind: The team starts within 6" of an edge of your choice
          - remind: Put the VIP at the grid's corner furthest from a hero
      - instead: reach_exit
        when: actor.carrying
        steps:
          - {each: goal, in: actor.carrying, steps: {run: secure}}
          - choose: next_step
            ask: Does {actor} go back in?
            options:
              stay: Stays on the table
              leave: {name: Leaves too, steps: {run: leave_table}}
