# Missions that are dealt from the parts in generated/. All of them are ours, and in no book.

missions:
  generated:
    name: A generated mission
    about: Our own, dealt from an objective, a place, a force, an approach, a twist and an unknown.
    parts: [ground_rules]
    deals: [objective, place, force, approach, twist, unknown, aftermath, grudge]
    ratings: {Routine: -99, Risky: 0, Dangerous: 3}
    values: {generated: true}

  generated-operation:
    name: A generated operation
    about: >-
      Our own series of three to five jobs against one enemy, on the book's campaign rules. You pick
      each job from two.
    briefing:
      won: Win three to five jobs. The number is rolled at the start.
      lost: A job that you lose is gone, and the enemy is ready for the next.
      special:
        - XP, wounds and used kit carry over from one job to the next.
        - Each win gives the team an edge in the next job.
        - When a hero is lost, one of the next two jobs is the rescue.
        - A Boss that survives comes back with a name and a grudge.
      fetch: [Up to six objective markers]
    values: {chain: true, generated: true}
    instead of start_game:
      run: deal_operation
