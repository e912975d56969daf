parts:
  hold:
    slot: objective
    name: Hold
    about: Keep a landing place clear until the lift comes, as the Red Force closes in.
    needs: [on_site]
    excludes: [market, farm, tremor_sensors]
    titles: [The Long Wait, "Last Stand at {job.site}", Running Late, Standing Room,
             Any Minute Now, Wheels Down, The Last Bus, "Pickup at {job.site}"]
    stories:
      - The job went well, and then the lift lost an engine. Another is coming to {job.site}, and so
        is {foe_in(job)}.
      - You have lit the beacon at {job.site}. The pilot can see it, but so can {foe_in(job)}.
      - "{foe_in(job)} has chased you for two days, and {job.site} is the last place where anything
        can land. Stop running."
      - The pilot will make the pickup at {job.site}, but will not land among {foe_in(job)}'s guns.
        Keep the ground clear.
    briefing:
      won: Hold the beacon until the lift lands, and get at least one hero out by it.
      special:
        - The lift comes after {lift_comes_at} flips, and again after every fourth.
        - It lands if half of the heroes are fit and within 4" of the beacon, and no standing bogey.
        - One more bogey arrives after every fourth flip, first a Grunt, then an Elite, and so on.
        - After twelve flips they have found you, and a cautious move cancels nothing.
    values:
      billing: Hold
      spoils: bloodied
      firm_intel: true
      style: escape
      sites:
        - {label: the beacon, main: true, start: true}
        - {label: marker A, letter: A, inches: 14, turn: 0, guarded: true}
        - {label: marker B, letter: B, inches: 14, turn: 135, guarded: true}
    terms:
      spoiled: flips_made >= 12 or count(acted) > 1
      post_to_hold: none if way_out else main_objective
      exits_for(who): [main_objective]
      last_task: {text: Get everyone to the lift}
      task:
        text:
          way_out: Board the lift at {main_objective}
          else: Hold {main_objective} for {flips_until(next_lift)}
    triggers:
      - after: time_passes
        when: flips_made == 12
        steps: {say: "They have found you, so cautious moves cancel nothing now.", tone: bad}
      - after: time_passes
        when: every_so_often(4) and not way_out
        steps:
          - {run: call_the_lift, when: flips_made >= lift_comes_at}
          - run: send_for(['elite' if flips_made % 8 == 0 else 'grunt'])
            when: not way_out

terms:
  # A marker that the team must stay by.
  post_to_hold: none
  lift_comes_at: 20
  next_lift: max(lift_comes_at, flips_made + 4 - flips_made % 4)

procedures:
  call_the_lift:
    - ask: The lift is overhead. Who is within 4" of {main_objective}?
      fields:
        near:
          several: Within 4"
          fact: within(main_objective, 4)
          from: (fit where hero) + standing
    - require: not (near where bogey)
      else:
        say: The pilot will not land beside {near where bogey}, and goes round again.
        tone: bad
    - require: 2 * count(near) >= count(heroes)
      else:
        say: Too few of you are at the beacon, so the pilot goes round again.
        tone: bad
    - set: {main_objective.purpose: exit, main_objective.progress: 1}
    - {say: The lift is down., tone: good}
