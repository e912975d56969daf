parts:
  search:
    slot: objective
    name: Search
    about: Find which of three caches is the real one, and carry off what is in it.
    words:
      find: [the courier's case, the missing drive, the blackmail file, the last dose,
             the launch key]
    titles: [Shell Game, Third Time Lucky, Lost Property, "Somewhere in {job.site}", Dead Letter,
             Needle and Haystack, Warmer, "Turning Over {job.site}"]
    stories:
      - Our agent hid {job.find} at {job.site}, and was taken before saying where. {foe_in(job)} is
        looking too.
      - "{foe_in(job)} shipped three identical crates to {job.site}. Two are ballast, and one holds
        {job.find}."
      - A dying man told us that {job.find} is at {job.site}, under {foe_in(job)}'s nose. He named
        three places, and seemed sure of each.
      - The tracker on {job.find} went quiet at {job.site}, which belongs to {foe_in(job)}. We have
        it down to three spots.
    briefing:
      won: Search the caches with A(11) until you find {brief.find}, and carry it off any edge.
      special:
        - Nobody knows which cache is real, not even the app, until it is searched.
        - Each empty cache brings a Grunt.
    values:
      billing: Search
      spoils: informed
      firm_intel: true
      sites:
        - {label: cache A, letter: A, inches: 7, job: work, needed: 11, guarded: true, main: true}
        - {label: cache B, letter: B, inches: 7, turn: 135, job: work, needed: 11, guarded: true}
        - {label: cache C, letter: C, inches: 7, turn: 225, job: work, needed: 11, guarded: true}
    terms:
      task:
        text:
          open_sites: Search {open_sites}
          main_objective.carrier: Take {main_objective} off any edge
          else: Pick up {main_objective}
    after achieve:
      when: goal.purpose == work and not goal.sideline
      steps:
        - {choose: real, from: "open_sites + [goal]", random: true}
        - require: real == goal
          else:
            - {say: "There is nothing in {goal}.", tone: bad}
            - run: send_for(['grunt'])
        - {remove: objectives where guarded}
        - remind: Take the caches off the table
        - {run: "add_objective(brief.find, main=true)", as: found}
        - set: {found.carrier: actor}
        - {say: "{actor} has found {found}.", tone: good}

terms:
  open_sites: objectives where purpose == work and not done and not sideline
