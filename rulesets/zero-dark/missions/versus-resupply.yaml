missions:
  Resupply (p.79):
    about: Versus. Pick up six delicate markers, and drag them back to your deployment zone.
    teams: 2
    briefing:
      special:
        - It ends once no marker is left in play, or a whole team is out of action.
        - A carrier moves only by dragging, and one hit destroys a marker on the ground.
        - The main cache scores 5 in your zone, or 2 carried.
        - A crate scores 2 in your zone, or 1 carried.
        - A kill scores 1 for a Grunt, 2 for an Elite, 3 for a Boss and 4 for a Mech.
        - A bogey that you dominate scores 2.
        - A bogey that would start on Cyl5+ terrain slides toward the main cache.
      fetch: ["Six objective markers, for the main cache and five crates"]
    values: {darkness: 3, burdensome: true, entries: [{id: lines}]}
    terms:
      ends_early: not markers_out and not loads
      centres_for(piece): (marker_spots if playing and piece.bogey else []) or [reference]
      scoring(us):
        sum:
          - labelled:
              Primary home: {is: 5, when: main_objective.secured_by == us}
              Primary carried: {is: 2, when: main_objective.carrier.camp == us}
              Crates home: 2 * count(objectives where not primary and secured_by == us)
              Crates carried: count(loads where not primary and carrier.camp == us)
          - kill_points(us)
          - thrall_points(us)
    after place_objectives:
      - run: add_objective('the main cache', build=delicate, main=true)
      - remind: The main cache is in the centre; letters are crates
      - remind: A bogey on Cyl5+ terrain slides toward the main cache
    before deploy_team:
      each: letter in letters[1:6]
      run: add_objective('crate ' + letter, build=delicate, letter=letter)
