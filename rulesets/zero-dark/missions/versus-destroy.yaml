missions:
  Destroy (p.78):
    about: Versus. Score for hurting the other team, for staying unhurt, and for killing bogeys.
    teams: 2
    briefing:
      special:
        - It ends once a whole team is out of action or off the table.
        - Each hero of yours scores 2 unhurt, or 1 wounded but in action.
        - An enemy hero scores 3 or 4 on that many wounds, and 5 dead or dominated.
        - Putting every enemy hero out of action scores 10.
        - A kill scores 1 for a Grunt, 2 for an Elite, 3 for a Boss and 4 for a Mech.
        - A bogey that you dominate scores 2.
        - A bogey that would deploy on Cyl5+ terrain slides toward the centre.
      fetch: [One marker for the centre of the table]
    values: {darkness: 3, entries: [{id: lines}]}
    terms:
      # Here alone, leaving the table counts as much as being out of action.
      beaten(us): not (holding_on where side == us)
      scoring(us):
        sum:
          - labelled:
              All enemy heroes out: {is: 10, when: not (rivals_of(us) where not ooa)}
              Heroes unhurt: 2 * count(heroes_of(us) where wounded == 0)
              Heroes wounded: count(heroes_of(us) where wounded in [1, 2])
              Enemies on 3 wounds: 3 * count(rivals_of(us) where wounded == 3)
              Enemies on 4 wounds: 4 * count(rivals_of(us) where wounded == 4)
              Enemies dead: 5 * count(rivals_of(us) where dead)
              Enemies dominated: 5 * count(living where dominated and held_by == us)
          - kill_points(us)
          - thrall_points(us)
    after place_objectives:
      - run: mark_centre
      - remind: A bogey on Cyl5+ terrain slides toward the centre
