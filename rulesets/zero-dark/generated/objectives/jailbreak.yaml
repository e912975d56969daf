parts:
  jailbreak:
    slot: objective
    name: Jailbreak
    about: Free a prisoner who cannot walk. In an operation, the prisoners are your lost heroes.
    words:
      inmate: [Lena Marsh, Father Okoro, Pilot Reyes, Idris Vane, Sergeant Noor, Mika Sorel]
    titles: [Visiting Hours, Early Release, Nobody Left Behind, "The Cells at {job.site}", Bail,
             Time Served, Habeas Corpus, "A Guest of {foe_in(job)}"]
    stories:
      - "{foe_in(job)} is holding {held_in(job)} at {job.site}. Nobody has talked yet, and nobody
        lasts much longer than this."
      - A cleaner has seen {held_in(job)} at {job.site}, alive but in no state to walk.
        {foe_in(job)}'s transport comes in the morning.
      - "{foe_in(job)} wants more for {held_in(job)} than we can pay. The call was traced to
        {job.site}."
      - Officially, {foe_in(job)} has never heard of {held_in(job)}. So nobody can complain if a
        cell at {job.site} turns up empty.
    briefing:
      won: Free {first(missing) or brief.inmate} with A(10), and drag them off any edge.
      special:
        - A character with a captive can only Drag, and can go back in after delivering it.
        - Each captive pays its rescuer 1 XP, and a second and a third pay 2 more each.
      fetch: [{text: "More markers, for {missing[1:]}", when: count(missing) > 1}]
    values:
      billing: Jailbreak
      spoils: informed
      firm_intel: true
      burdensome: true
      must_drag: true
      sites: [{job: carry, needed: 10, main: true, guarded: true}]
    terms:
      site_name(site):
        is: "'captive ' + text(first(missing) or brief.inmate) if site.main else site.label"
      task:
        text:
          main_objective.carrier: Drag {main_objective} off any edge
          else: Free {main_objective}
      rescued_by(who): count(objectives where secured_by.patron == who)
      delivers(who): who.carrying
      in_debt: rescuer_lost
    after place_objectives:
      when: missing
      steps:
        - set: {main_objective.prisoner: first(missing)}
        - each: position in range(count(missing) - 1)
          steps:
            - let: {who: "missing[position]"}
            - run: add_objective('captive ' + who.name, needed=10, letter=letters[position % 12])
            - set: {add_objective.prisoner: who, add_objective.sideline: true}
    instead of reach_exit:
      when: delivers(actor)
      run: hand_over_captive(actor)
    after achievements:
      run: pay_rescuers

terms:
  held_in(job): missing or job.inmate
