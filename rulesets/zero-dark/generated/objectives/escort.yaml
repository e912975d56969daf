parts:
  escort:
    slot: objective
    name: Escort
    about: Walk a civilian through the guards, and keep the escort from harm.
    words:
      ward: [Doctor Imre, Professor Quill, Ansa Teller, Judge Moreau, Tomas Reyl, Engineer Bask]
      door: [the freight lift, the service tunnel, the mail shuttle]
    titles: [Plus One, Handle with Care, Safe Conduct, "Walking {job.ward} Home", Fragile Goods,
             Door to Door, The Star Witness, "A Ticket for {job.ward}"]
    stories:
      - "{job.ward} testifies against {foe_in(job)} on Monday, and every road is watched. That
        leaves {job.door} at {job.site}."
      - After nineteen years with {foe_in(job)}, {job.ward} wants out. Our people are waiting at the
        other end of {job.door} at {job.site}.
      - "{job.ward} has never heard a shot fired, and knows enough to ruin {foe_in(job)}. Get your
        guest to {job.door} at {job.site}."
      - "{foe_in(job)} has put a price on {job.ward}. The only way out of the district is
        {job.door}, in the middle of {job.site}."
    briefing:
      won: Bring {brief.ward} to {brief.door}, where the escort must pass A(10).
      lost: "{brief.ward} is killed, or time or the team runs out first."
      special:
        - "{brief.ward} is carried like a marker. A friend in contact takes over by an Interact."
        - Each time that the escort is wounded, so is {brief.ward}, who dies the third time.
    values:
      billing: Escort
      spoils: informed
      firm_intel: true
      style: sabotage
      spare_markers: [ward]
      sites: [{word: door, job: work, needed: 10, main: true, guarded: true}]
    terms:
      next_markers(who):
        cases:
          the_ward.carrier == who: [main_objective]
          else: "[] if the_ward.carrier.can_move else [the_ward]"
      exit_closed(who):
        when: who.carrying
        text: "{the_ward} can only leave by {main_objective}."
      task: {text: "Bring {the_ward} to {main_objective}"}
      mission_note:
        text: "{the_ward} has {plural(the_ward.progress, 'wound')}"
        when: the_ward.progress and not won
    after station_teams:
      - choose: minder
        ask: Who escorts {brief.ward}?
        by: team
        from: (heroes where can_fetch) or heroes
      - {run: add_objective(brief.ward), as: ward}
      - set: {the_ward: ward, ward.carrier: minder, ward.stages: 3}
    instead of use_objective:
      when: goal.primary and the_ward.carrier != actor
      steps:
        - say: Only whoever has {the_ward} can use {goal}.
        - end: 0
    after achieve:
      when: goal.primary and goal.done
      run: secure(actor, the_ward)
    # Its wounds are counted as `progress`, since a marker's damage is put in other words.
    before wounded:
      when: new > old and the_ward.carrier == unit
      steps:
        - change: {the_ward.progress: 1}
        - {say: "{the_ward} is {'dead' if the_ward.done else 'hit too'}.", tone: bad}
        - require: the_ward.done
        - set: {the_ward.carrier: none}
        - remove: "[the_ward, main_objective]"

variables:
  the_ward: {default: none, until: mission}
