parts:
  assassinate:
    slot: objective
    name: Assassinate
    about: Kill one named figure among the guards, before the car comes.
    words:
      culprit: [Director Hale, Doctor Sarkis, Auditor Wynn, Consul Ferreira, Inspector Roake,
                Counsellor Adeyemi, Quartermaster Lund]
    titles: [Severance, "An Appointment at {job.site}", Early Retirement, No Forwarding Address,
             "Regards to {mark_in(job)}"]
    stories:
      - "{mark_in(job)} gave {foe_in(job)} the names of eleven of our people, and is at {job.site}
        tonight. There will not be a twelfth."
      - No court will touch {mark_in(job)} while {foe_in(job)} pays the lawyers. There are no lawyers
        at {job.site}.
      - "{mark_in(job)} leaves {foe_in(job)}'s tower about once a year, and tonight it is to inspect
        {job.site}."
      - The families have pooled what they had, and it comes to one name. {mark_in(job)}, of
        {foe_in(job)}, is at {job.site}.
    briefing:
      won: Kill {mark_in(brief)}. Down is not enough.
      lost: "{mark_in(brief)} is still alive after 30 flips, or nobody fit is left on the table."
      special:
        - text: "{mark_in(brief)} is an Elite, with a full set of tokens."
          when: brief.grudge != 'old_enemy'
    values:
      billing: Assassinate
      spoils: leaderless
      firm_intel: true
      sites: [{label: the meeting place, main: true, guarded: true}]
    terms:
      won: the_mark.killer and main_objective
      next_markers: {params: who, is: "[the_mark] where not removed"}
      task: {text: "Kill {the_mark} within {flips_until(30)}"}
    triggers:
      - after: muster_red_force
        priority: -1
        steps:
          - let: {chosen: "first(bogeys where priority) or last(bogeys where kind == 'elite')"}
          - write: {chosen.name: "{mark_in(brief)}"}
          - set: {the_mark: chosen, chosen.priority: true}
          - {set: {chosen.support: chosen.rank}, when: not chosen.boss}
      - after: time_passes
        when: flips_made == 30 and not won
        steps:
          - {say: "The car has come, and {the_mark} is gone.", tone: bad}
          - remind: Take {the_mark} off the table
          - run: disengage(the_mark)
          - remove: "[the_mark, main_objective]"

variables:
  the_mark: {default: none, until: mission}

terms:
  mark_in: {params: job, is: nemesis.name if job.grudge == 'old_enemy' else job.culprit}
