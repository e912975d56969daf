parts:
  assassinate:
    slot: objective
    name: Assassinate
    about: Kill the Boss, before the car comes.
    weight: -1
    words:
      commander: [General Hale, Colonel Sarkis, Marshal Wynn, Major Ferreira, Inspector Roake,
                  Commandant Adeyemi, Colonel Lund]
    titles: [Severance, "An Appointment at {job.site}", Early Retirement, No Forwarding Address,
             "Regards to {chief_in(job)}", Vacancy, The Last Inspection,
             "Flowers for {chief_in(job)}"]
    stories:
      - "{chief_in(job)} gave {foe_in(job)} the names of eleven of our people, and is at {job.site}
        tonight. There will not be a twelfth."
      - No court will touch {chief_in(job)} while {foe_in(job)} pays the lawyers. There are no
        lawyers at {job.site}.
      - "{chief_in(job)} leaves {foe_in(job)}'s tower about once a year, and tonight it is to
        inspect {job.site}."
      - The families have pooled what they had, and it comes to one name. {chief_in(job)}, of
        {foe_in(job)}, is at {job.site}.
    briefing:
      won: Kill {chief_in(brief)}, who is the Boss. Down is not enough.
      lost: "{chief_in(brief)} is still alive after {car_comes_at} flips, or nobody fit is left on
        the table."
      special: ["{chief_in(brief)} starts with three tokens."]
    values:
      billing: Assassinate
      spoils: leaderless
      firm_intel: true
      sites: [{label: the meeting place, main: true, guarded: true}]
    terms:
      won: the_mark.killer and main_objective
      next_markers(who): "[the_mark] where not removed"
      task: {text: "Kill {the_mark} within {flips_until(car_comes_at)}"}
    before deploy_team:
      - let: {chosen: first(bogeys where boss)}
      - write: {chosen.name: "{chief_in(brief)}"}
      - set: {the_mark: chosen, chosen.priority: true, chosen.support: chosen.rank}
    after time_passes:
      when: flips_made == car_comes_at and not won
      steps:
        - {say: "The car has come, and {the_mark} is gone.", tone: bad}
        - remind: Take {the_mark} off the table
        - run: disengage(the_mark)
        - remove: "[the_mark, main_objective]"

terms:
  car_comes_at: 20

variables:
  the_mark: {default: none, until: mission}
