parts:
  sabotage:
    slot: objective
    name: Sabotage
    about: Set a charge, get clear, and keep someone standing until it blows.
    words:
      plant: [the generator, the fuel pump, the signal jammer, the drone cradle, the coolant tank,
              the server stack]
    titles: [Short Fuse, Unscheduled Maintenance, "Fireworks at {job.site}", Act of God,
             "The {job.site} Accident", Wear and Tear, Out of Order, "A Bill for {foe_in(job)}"]
    stories:
      - Everything that {foe_in(job)} runs in this sector hangs on {job.plant} at {job.site}. One
        charge will do.
      - It took {foe_in(job)} two years to get {job.plant} working at {job.site}. You have tonight
        to undo that.
      - Our friends move on {foe_in(job)} tomorrow, and they will be slaughtered unless {job.plant}
        at {job.site} is scrap by then.
      - "{foe_in(job)} has insured {job.plant} at {job.site} against everything but you."
    briefing:
      won: Set the charge on {brief.plant} with three A(12) tests. It blows five flips later.
      lost: The deck runs out, or nobody fit is left on the table, before the charge blows.
      special: ['The blast is three hits on every figure within 6".']
    values:
      billing: Sabotage
      spoils: blackout
      firm_intel: true
      sites: [{word: plant, job: work, needed: 12, stages: 3, main: true, guarded: true}]
    terms:
      won: blows_at and flips_made >= blows_at
      danger_spot: main_objective if blows_at and not won else none
      nothing_left: blows_at
      task:
        text:
          blows_at: "Get clear: it blows in {flips_until(blows_at)}"
          else: >-
            Rig {main_objective}:
            {plural(main_objective.stages - main_objective.progress, 'test')} to pass
    after achieve:
      when: goal.primary and goal.done
      steps:
        - set: {blows_at: flips_made + 5}
        - {say: The fuse is burning., tone: note}
    after time_passes:
      when: flips_made == blows_at
      steps:
        - {say: "The charge blows, and takes {main_objective} with it.", tone: good}
        - ask: Who is within 6" of {main_objective}?
          fields:
            caught: {several: Caught, fact: "within(main_objective, 6)", from: living + standing}
        - {each: victim in caught, run: "harm(victim, 3, none)"}

variables:
  blows_at: {until: mission}

terms:
  # A marker that is about to blow up.
  danger_spot: none
