parts:
  hack:
    slot: objective
    name: Hack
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
      firm_intel: true
      sites:
        - {label: console A, letter: A, inches: 8, job: work, needed: 13, guarded: true, main: true}
        - {label: console B, letter: B, inches: 8, turn: 135, job: work, needed: 13, guarded: true}
        - {label: console C, letter: C, inches: 8, turn: 225, job: work, needed: 13, guarded: true}
    terms:
      won: main_objective and not open_sites
      task: {text: "Hack {open_sites}"}
    after achieve:
      when: goal.guarded and count(open_sites) == 1
      steps:
        - {say: They have traced the intrusion., tone: bad}
        - run: send_for(['elite'])
