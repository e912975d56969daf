# What the briefing cannot tell you. Each is rolled only when play reveals it.

defaults:
  parts: {slot: unknown}
  tables: {about: "Our own table, for a generated mission.", die: 12}

parts:
  no_surprises: {name: Nothing, chance: 2}
  stranger:
    name: A contact
    excludes: [on_site]
    titles: [A Friend of a Friend]
    stories:
      - Someone on the site has asked to meet you, and would not give a name.
      - A stranger has been signalling from inside. It could be a friend, or bait.
      - We have had a note, unsigned, that offers help if you come in person.
      - Somebody has chalked our old recognition sign on a wall there.
    briefing: {special: ["An Interact with the contact shows what it is. You need not go."]}
    values:
      sites: [{label: the contact, letter: "?", inches: 14, turn: 270, job: work, sideline: true}]
    instead of achieve:
      when: goal.mark == '?'
      steps:
        - remove: goal
        - remind: Take the contact's marker off the table
        - table: contacts_met(actor)
  late_orders:
    name: A second objective
    excludes: [on_site]
    stories:
      - Keep the radio on, because the client has started to say "while you are there".
      - There may be a second errand. Control is still arguing about it.
      - Sealed orders will follow once you are inside.
      - Control has something else in mind too, and will not say what until you are committed.
      - Expect a call. There is always one more thing.
    briefing: {special: [A second objective comes after the eighth flip. It pays 1 XP with a win.]}
    values: {spare_markers: [errand]}
    after time_passes:
      when: flips_made == 8 and playing
      table: second_objectives
    after achieve:
      when: goal.sideline
      change: {side_jobs_done: 1}
    after die:
      when: unit == side_mark
      change: {side_jobs_done: 1}
  blip:
    name: Something on the scanner
    stories:
      - The scanner shows one more thing heading your way, and cannot say what.
      - There is an extra voice on their radio net that we cannot place.
      - Something else is moving out there, and it is not on anyone's roster.
      - You may have been followed.
      - The last picture from overhead has a smudge on it that nobody can explain.
    briefing: {special: ["After the tenth flip, you learn what the scanner saw."]}
    after time_passes:
      when: flips_made == 10 and playing
      table: blips

variables:
  side_mark: {default: none, until: mission}

tables:
  contacts_met(actor):
    name: The contact
    rows:
      1-3:
        name: Bait
        steps:
          - {say: "It is bait. {actor} is targeted, and the guards come running.", tone: bad}
          - set: {actor.targeted: 1}
          - run: send_for(['grunt'])
      4-6:
        name: A medic
        steps:
          - {say: "It is a medic, with enough to take a wound off everyone.", tone: good}
          - {each: hero in living where hero, change: {hero.wounded: -1}}
      7-9:
        name: A deserter
        steps:
          - {say: "It is a deserter, who knows where every guard is posted.", tone: good}
          - {each: bogey in standing, set: {bogey.targeted: 1, bogey.support: 0}}
      10-12:
        name: A whistleblower
        steps:
          - {say: "It is a clerk with a stolen file, which is worth 1 XP with a win.", tone: good}
          - change: {side_jobs_done: 1}

  second_objectives:
    name: The second objective
    rows:
      1-4:
        name: A dead drop
        run: add_side_job('the dead drop', 8)
      5-8:
        name: A wiretap
        run: add_side_job('the junction box', 13)
      9-12:
        name: A face from the files
        steps:
          - {choose: known, from: standing where elite and not priority, random: true}
          - require: known
            else: {run: "add_side_job('the dead drop', 8)"}
          - set: {side_mark: known, known.priority: true}
          - {say: "Control knows {known}'s face, and wants it dead.", tone: note}

  blips:
    name: The scanner
    rows:
      1-3: {name: A stray dog, say: It was only a dog., tone: good}
      4-6: {name: A patrol, run: "send_for(['grunt', 'grunt'])"}
      7-8: {name: A specialist, run: "send_for(['heavy'])"}
      9-12:
        name: A rival crew
        steps:
          - {say: "Another crew hits the far fence, and every guard turns to look.", tone: good}
          - {each: bogey in standing, set: {bogey.stunned: 2}}

procedures:
  add_side_job(label, needed):
    - {run: "add_objective(label, job=work, needed=needed, letter='X')", as: errand}
    - set: {errand.sideline: true}
    - {say: "Control wants an A({needed}) Interact at {errand} too.", tone: note}
