defaults:
  actions: {like: in_play, group: Corrections, rare: true, anytime: true}

actions:
  Enter hits (p.37):
    about: Hits from anywhere, on any model. They go through its Armor, components and Defenses.
    when: on_field
    steps:
      - {choose: victim, ask: Who is hit?, by: none, from: on_field}
      - ask: Hits on {victim}
        by: none
        fields:
          hits: {number: Hits, min: 1, max: 20, default: 1}
          power: {number: Damage, min: 1, max: 20, default: 6}
          plating: {number: Armor dice, max: 30, default: "max(0, victim.armor)"}
          cause:
            choice: Overload
            options: {burn: Burn, shock: Shock, inhibit: Inhibit}
            none: None
            default: none
      - roll: check(dice=plating, target=power)
        ask: "{victim}'s Armor"
        when: plating
      - require: hits > (check.successes or 0)
        else: {say: "{victim}'s Armor holds.", tone: good}
      - run: suffer(victim, 0 if cause else 1, [cause] if cause else [])

  reassign:
    name: Correct an objective
    about: Set who holds an objective or Structure, or who carries it.
    key: O
    when: places
    steps:
      - {choose: place, ask: Which one?, by: none, from: places}
      - {choose: force, ask: "Who has secured {place}?", by: none, from: teams, none: Nobody}
      - choose: bearer
        when: place.bulk
        ask: Who carries it?
        by: none
        from: on_field
        none: Nobody
      - {put: place, at: place.carrier, when: place.carrier and not bearer}
      - set: {place.carrier: bearer}
      - run: claim(place, force)
      - {say: "Corrected: {place} is held by {bearer or force or 'nobody'}", tone: note}

  adjust:
    name: Correct Cohesion and Impetus
    about: Set a force's pools by hand.
    key: P
    steps:
      - {choose: force, ask: Which force?, by: none, from: teams}
      - ask: "{force}"
        by: none
        fields:
          will: {number: Cohesion, default: force.force_cohesion, max: force.full_cohesion}
          drive: {number: Impetus, default: force.impetus_pool}
          taken: {number: Regroups taken, default: force.regroups}
      - {say: "Corrected: {force} has {will} Cohesion and {drive} Impetus", tone: note}
      - set: {force.force_cohesion: will, force.impetus_pool: drive, force.regroups: taken}
