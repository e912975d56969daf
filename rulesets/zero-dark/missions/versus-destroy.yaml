missions:
  destroy:
    name: Destroy
    about: Versus. Score for hurting the other team, for staying unhurt, and for killing bogeys.
    page: 78
    teams: 2
    values: {darkness: 3, entries: [{id: lines}]}
    terms:
      scoring:
        params: us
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
    triggers:
      - after: place_objectives
        steps: {run: mark_centre}
