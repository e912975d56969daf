parts:
  steal:
    slot: objective
    name: Steal
    about: Take something from the middle of the guards, and carry it off the far edge.
    words:
      prize: [the prototype, the ledger, the seed vault key, the flight recorder, the master cipher,
              the tissue sample]
    titles: [Sticky Fingers, "The {job.site} Job", Finders Keepers, Change of Ownership,
             "Collection from {job.site}", Nine Points of the Law, Removals,
             "On Loan from {foe_in(job)}"]
    stories:
      - "{foe_in(job)} is keeping {job.prize} at {job.site} for one more night. Our client has
        already paid for it."
      - Three people died getting {job.prize} to {job.site}, and {foe_in(job)} thinks that it is
        safe there. Go and fetch it.
      - We offered {foe_in(job)} a fair price for {job.prize}, and were laughed at. It is at
        {job.site}.
      - "{foe_in(job)} swore in court that {job.prize} was destroyed. It is at {job.site}, and the
        judge would like to see it."
    briefing:
      won: Take {brief.prize} with A(11), and carry it off the edge opposite your own.
      special: ["Lifting it sets off the alarm: every bogey is alert, and an Elite arrives."]
    values:
      billing: Steal
      spoils: funded
      sites: [{word: prize, job: carry, needed: 11, main: true, guarded: true}]
    terms:
      exits_for(who): all_edges if won else [table_edge(far_edge)]
    after achieve:
      when: goal.primary and not alarm_rung
      steps:
        - set: {alarm_rung: true}
        - {say: The alarm goes off., tone: bad}
        - {each: bogey in standing, set: {bogey.alert: 1}}
        - run: send_for(['elite'])

variables:
  alarm_rung: {default: false, until: mission}
