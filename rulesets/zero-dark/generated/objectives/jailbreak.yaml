parts:
  jailbreak:
    slot: objective
    name: Jailbreak
    about: Free a prisoner who cannot walk. In an operation, the prisoners are your lost heroes.
    words:
      inmate: [Lena Marsh, Father Okoro, Pilot Reyes, Idris Vane, Sergeant Noor, Mika Sorel]
    titles: [Visiting Hours, Early Release, Nobody Left Behind, "The Cells at {job.site}", Bail]
    stories:
      - "{foe_in(job)} is holding {held_in(job)} at {job.site}. Nobody has talked yet, and nobody
        lasts much longer than this."
      - A cleaner has seen {held_in(job)} at {job.site}, alive but in no state to walk.
        {foe_in(job)}'s transport comes in the morning.
      - "{foe_in(job)} wants more for {held_in(job)} than we can pay. The call was traced to
        {job.site}."
      - Officially, {foe_in(job)} has never heard of {held_in(job)}. So nobody can complain if a cell
        at {job.site} turns up empty.
    briefing:
      won: Free {first(missing) or brief.inmate} with A(10), and drag them off any edge.
      special:
        - A character with a captive can only Drag, and can go back in after delivering it.
        - Each captive pays its rescuer 1 XP.
    values:
      billing: Jailbreak
      spoils: informed
      firm_intel: true
      burdensome: true
      must_drag: true
      sites: [{word: inmate, job: carry, needed: 10, main: true, guarded: true}]
    terms:
      task:
        cases:
          - {when: main_objective.carrier, text: "Drag {main_objective} off any edge"}
          - text: Free {main_objective}
      rescued_by: {params: who, is: count(objectives where secured_by.patron == who)}
      delivers: {params: who, is: who.carrying}
      in_debt: rescuer_lost
    triggers:
      - after: place_objectives
        when: missing
        steps:
          - write: {main_objective.name: "captive {first(missing)}"}
          - set: {main_objective.prisoner: first(missing)}
          - expire: reminders
          - {each: site in brief.sites, remind: "Put {site.label or main_objective} {site_words(site)}"}
          - each: who in missing[1:]
            steps:
              - run: add_objective('captive ' + who.name, needed=10, letter=who.name[:1])
              - set: {add_objective.prisoner: who}
      - instead: reach_exit
        when: delivers(actor)
        steps: {run: hand_over_captive(actor)}
      - after: achievements
        steps: {run: pay_rescuers}

terms:
  held_in: {params: job, is: missing or job.inmate}
