missions:
  resupply:
    name: Resupply
    about: Versus. Pick up six delicate markers, and drag them back to your deployment zone.
    page: 79
    teams: 2
    values: {darkness: 3, burdensome: true, entries: [{id: lines}]}
    terms:
      ends_early: not markers_out and not loads
      scoring:
        params: us
        sum:
          - labelled:
              Primary home: {is: 5, when: main_objective.secured_by == us}
              Primary carried: {is: 2, when: main_objective.carrier.camp == us}
              Crates home: 2 * count(objectives where not primary and secured_by == us)
              Crates carried: count(loads where not primary and carrier.camp == us)
          - kill_points(us)
          - thrall_points(us)
    triggers:
      - after: place_objectives
        steps:
          - run: add_objective('the main cache', build=delicate, main=true)
          - remind: The main cache is in the centre; letters are crates
      - before: deploy_team
        steps:
          each: letter in letters[1:6]
          run: add_objective('crate ' + letter, build=delicate, letter=letter)
      - before: roll_square
        when: playing and piece.bogey
        steps:
          - {choose: marker, from: markers_out + loads, random: true}
          - set: {centre: marker.carrier or marker or centre}
