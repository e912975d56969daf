variables:
  # Kept until Fight Out has been played.
  sown: {name: Sow Confusion, default: false}

missions:
  the-heist (p.71):
    name: The Heist
    about: >-
      A(13) at the console shows where the vault is. Two A(15) tests open it, and it is then the
      way out. One hero getting out wins.
    briefing:
      won: Open the vault, and get at least one hero out through it.
      special:
        - The vault is placed only once the console has been worked.
        - The console has AV 5 and five wounds destroy it, but the vault cannot be hurt.
        - A bogey that would deploy on Cyl5+ terrain slides toward the marker.
        - With both markers out, each new bogey deploys around a random one.
      fetch: ["Two objective markers, for the console and the vault"]
    values:
      darkness: 3
      style: escape
      entries: [{id: restricted}, {id: flanking, cost: 5}]
    terms:
      no_witnesses_pays: no_witnesses and not sown
    after place_objectives:
      - run: add_objective('the console', build=tough, job=work, needed=13, main=true)
      - remind: Put the console in the centre, with 6" clear around it
      - remind: A bogey on Cyl5+ terrain slides toward the console
    after achieve:
      - require: goal.purpose == work and goal.primary
      - run: add_objective('the vault', job=exit, needed=15, letter='V')
        as: vault
      - set: {vault.stages: 2, vault.gate: goal, vault.primary: true, goal.primary: false}
    after mission_questions:
      - choose: prize
        when: no_witnesses
        ask: No bogey saw you leave. Which do you take?
        by: team
        options:
          xp: No Witnesses, for 1 XP each
          sow: Sow Confusion, to pick where bogeys deploy in Fight Out
      - set: {sown: prize == 'sow'}
    after achievements:
      when: sown
      run: award('Sow Confusion', survivors, xp=0, shown=true)
