# What the team must do.

defaults:
  parts: {slot: objective, values: {firm_intel: true}}

parts:
  Assassinate:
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
      - require: flips_made == car_comes_at and not won
      - {say: "The car has come, and {the_mark} is gone.", tone: bad}
      - remind: Take {the_mark} off the table
      - run: disengage(the_mark)
      - remove: "[the_mark, main_objective]"

  Break out:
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

  Escort:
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
      - require: new > old and the_ward.carrier == unit
      - change: {the_ward.progress: 1}
      - {say: "{the_ward} is {'dead' if the_ward.done else 'hit too'}.", tone: bad}
      - require: the_ward.done
      - set: {the_ward.carrier: none}
      - remove: "[the_ward, main_objective]"

  Hack:
    about: Break into three consoles that stand well apart.
    words:
      network: [payroll, air defence net, prisoner register, customs database, drone fleet]
    titles: [Three Keys, Root Access, "The {job.site} Exchange", Terms and Conditions, Back Door,
             Forgotten Password, Read and Write, "Auditing {foe_in(job)}"]
    stories:
      - "{foe_in(job)}'s {job.network} cannot be reached from outside. It can be reached from three
        consoles at {job.site}, and it takes all three."
      - Our analyst has written something unpleasant for {foe_in(job)}'s {job.network}. It comes in
        three pieces, one for each console at {job.site}.
      - By morning we want to own {foe_in(job)}'s {job.network}. The three consoles at {job.site}
        vouch for each other, so leave none out.
      - Somebody at {job.site} wrote the passwords to {foe_in(job)}'s {job.network} on a napkin.
        They change at dawn, and there are three consoles to get through.
    briefing:
      won: Pass A(13) at each of the three consoles.
      special: [The second console to fall brings an Elite.]
    values:
      billing: Hack
      spoils: their_codes
      sites:
        - {label: console A, letter: A, inches: 8, job: work, needed: 13, guarded: true, main: true}
        - {label: console B, letter: B, inches: 8, turn: 135, job: work, needed: 13, guarded: true}
        - {label: console C, letter: C, inches: 8, turn: 225, job: work, needed: 13, guarded: true}
    terms:
      won: main_objective and not open_sites
      task: {text: "Hack {open_sites}"}
    after achieve:
      - require: goal.guarded and count(open_sites) == 1
      - {say: They have traced the intrusion., tone: bad}
      - run: send_for(['elite'])

  Hold:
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
      style: escape
      sites:
        - {label: the beacon, main: true, start: true}
        - {label: marker A, letter: A, inches: 14, guarded: true}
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
    after time_passes:
      - say: They have found you, so cautious moves cancel nothing now.
        tone: bad
        when: flips_made == 12
      - require: every_so_often(4) and not way_out
      - {run: call_the_lift, when: flips_made >= lift_comes_at}
      - run: send_for(['elite' if flips_made % 8 == 0 else 'grunt'])
        when: not way_out

  Jailbreak:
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
      burdensome: true
      must_drag: true
      captives: true
      sites: [{job: carry, needed: 10, main: true, guarded: true}]
    terms:
      site_name(site):
        "'captive ' + text(first(missing) or brief.inmate) if site.main else site.label"
      task:
        text:
          main_objective.carrier: Drag {main_objective} off any edge
          else: Free {main_objective}
    after place_objectives:
      - require: missing
      - set: {main_objective.prisoner: first(missing)}
      - each: position in range(count(missing) - 1)
        steps:
          - let: {who: "missing[position]"}
          - run: add_objective('captive ' + who.name, needed=10, letter=letters[position % 12])
          - set: {add_objective.prisoner: who, add_objective.sideline: true}
    instead of reach_exit:
      when: delivers(actor)
      run: hand_over_captive(actor)

  Sabotage:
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
      - require: goal.primary and goal.done
      - set: {blows_at: flips_made + 5}
      - {say: The fuse is burning., tone: note}
    after time_passes:
      - require: flips_made == blows_at
      - {say: "The charge blows, and takes {main_objective} with it.", tone: good}
      - ask: Who is within 6" of {main_objective}?
        fields:
          caught: {several: Caught, fact: "within(main_objective, 6)", from: living + standing}
      - {each: victim in caught, run: "harm(victim, 3, none)"}

  Search:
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
      - require: goal.purpose == work and not goal.sideline
      - {choose: real, from: "open_sites + [goal]", random: true}
      - require: real == goal
        else:
          - {say: "There is nothing in {goal}.", tone: bad}
          - run: send_for(['grunt'])
      - remove: objectives where guarded
      - remind: Take the caches off the table
      - {run: "add_objective(brief.find, main=true)", as: found}
      - set: {found.carrier: actor}
      - {say: "{actor} has found {found}.", tone: good}

  Steal:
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
      firm_intel: false
      sites: [{word: prize, job: carry, needed: 11, main: true, guarded: true}]
    terms:
      exits_for(who): all_edges if won else [table_edge(far_edge)]
    after achieve:
      - require: goal.primary and not alarm_rung
      - set: {alarm_rung: true}
      - {say: The alarm goes off., tone: bad}
      - {each: bogey in standing, set: {bogey.alert: 1}}
      - run: send_for(['elite'])

variables:
  the_mark: {default: none, until: mission}
  the_ward: {default: none, until: mission}
  blows_at: {until: mission}
  alarm_rung: {default: false, until: mission}

terms:
  car_comes_at: 20
  must_get_out: max(1, count(heroes) - 1)
  # A marker that the team must stay by.
  post_to_hold: none
  lift_comes_at: 20
  next_lift: max(lift_comes_at, flips_made + 4 - flips_made % 4)
  held_in(job): missing or job.inmate
  # A marker that is about to blow up.
  danger_spot: none
  open_sites: objectives where purpose == work and not done and not sideline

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
