variables:
  prisoner: {for: objective, default: none}

terms:
  rescued_by:
    params: hero
    is: count([o for o in objectives if o.secured_by.patron == hero]) if mission == 'rescue' else 0

missions:
  rescue:
    name: Rescue
    about: >-
      Free captives with A(10) and drag them to the table edge opposite your own. The VIP wins
      the mission. A good first game.
    page: 68
    values:
      darkness: 2
      burdensome: true
      must_drag: true
      entries: [{id: planned, cost: 0}, {id: reshuffled, cost: 5}, {id: flanking, cost: 10}]
    triggers:
      # In an operation the captives are the lost, and the first of them is the primary objective.
      - after: deploy_team
        steps:
          - each: position
            in: range(0, max(4, count(missing)) - 1)
            steps:
              - let: {who: "first(missing[position:])", letter: "letters[position % 12]"}
              - run: add_objective
                with:
                  label: "'captive ' + (who.name or letter) if who or position else 'the VIP'"
                  letter: letter if position else ''
                  build: "'delicate'"
                  needed: 10
                  main: position == 0
              - set: {add_objective.prisoner: who}
          - remind: Centre the grid on the middle of the table; letters are captives
          - remind: Put {main_objective} at the grid's corner furthest from a hero
      - instead: reach_exit
        when: actor.carrying
        steps:
          - {each: goal, in: actor.carrying, steps: {run: "secure(actor, goal)"}}
          - choose: next_step
            ask: Does {actor} go back in?
            options:
              stay: Stays on the table
              leave: {name: Leaves too, steps: {run: reach_exit(actor)}}
      - after: achievements
        steps:
          - each: hero
            in: heroes
            keep: [hero]
            steps:
              - let: {freed: rescued_by(hero)}
              - {run: award, with: {reason: "'I Owe You One'", to: hero, xp: freed}}
              - {run: award, with: {reason: "'Goshdarn Hero'", to: hero, xp: 2}, when: freed >= 2}
              - run: award
                when: freed >= 3
                with: {reason: "'Just Showing Off Now'", to: hero, xp: 2}

data:
  # The first place is the primary objective's, which is not on the grid.
  letters: [L, A, B, C, D, E, F, G, H, I, J, K]
