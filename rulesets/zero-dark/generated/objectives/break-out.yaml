parts:
  break_out:
    slot: objective
    name: Break out
    about: Start surrounded, and get nearly everyone through the cordon.
    weight: 1
    needs: [on_site]
    titles: [The Noose, "Leaving {job.site}", Checkout Time, Burned, The Way Out Is Through,
             No Fixed Abode, Moonlight Flit, "Goodbye to {job.site}"]
    stories:
      - Somebody sold {foe_in(job)} the address of your safe house at {job.site}. Our lines are to
        the {job.bearing}.
      - The meeting at {job.site} was a trap, and {foe_in(job)} is closing it. Go {job.bearing}, and
        do not stop.
      - You went to ground at {job.site} to let {foe_in(job)}'s search go by. It has stopped to make
        camp. There is a truck waiting to the {job.bearing}.
      - "{foe_in(job)} is going through {job.site} door by door, and yours is next. Help is to the
        {job.bearing}, and can come no nearer."
    briefing:
      won: Get {plural(must_get_out, 'hero', 'heroes')} off the {brief.bearing} edge.
      special:
        - A character cannot be seen until it moves off the hideout.
        - The Red Force starts alert, and an Elite arrives after every fourth flip.
    values:
      billing: Break out
      spoils: off_their_map
      firm_intel: true
      unseen: true
      sites:
        - {label: the hideout, main: true, start: true, inches: 5, turn: 180}
        - {label: marker A, letter: A, inches: 12, guarded: true}
        - {label: marker B, letter: B, inches: 12, turn: 45, guarded: true}
        - {label: marker C, letter: C, inches: 12, turn: 315, guarded: true}
    terms:
      way_out: true
      won: count(heroes where exited) >= must_get_out
      exits_for(who): [table_edge(brief.bearing)]
      last_task: {text: "Get the rest off the {brief.bearing} edge"}
      task:
        text: Get {must_get_out - count(heroes where exited)} more off the {brief.bearing} edge
    before deploy_team:
      - {each: bogey in standing, set: {bogey.alert: 1}}
    after time_passes:
      when: every_so_often(4)
      run: send_for(['elite'])

terms:
  must_get_out: max(1, count(heroes) - 1)
