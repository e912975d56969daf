# A character's other basic actions.

defaults:
  actions: {group: Support, like: basic_action, page: 18}
  tests: {like: acuity_test}

actions:
  Medic (p.17):
    about: Tests A against 13 to heal one wound on a character in contact, and eases its stun.
    key: h
    when: patients_for(actor)
    steps:
      - choose: patient
        ask: Whom does {actor} treat?
        from: patients_for(actor)
      - run: treat(actor, patient)

  Recover:
    about: Tests D against 10, and each success removes a level of stress.
    key: r
    like: activation
    when: guided and actor.stressed
    needs:
      not actor.engaged: "{actor} is engaged, and must fight."
    steps:
      - roll: recovery(actor)
      - let: {spare: recovery.successes - actor.stressed}
      - change: {actor.stressed: -recovery.successes}
      - run: wrap_up(actor, spare)

  Interact (p.17):
    about: Works on an objective in contact, or does anything that has no other rule.
    key: i
    needs:
      way_out or not (actor.journalist or actor.remote):
        An emjay or a remote cannot work on objectives (p.9).
      not map_rules or goals_near(actor): "{actor} is not in contact with an objective."
    steps:
      - choose: goal
        ask: What does {actor} work on?
        from: goals_near(actor)
        label: "{option}{' from ' + option.carrier.name if option.carrier else ''}"
        none: Something else
        else: {say: "{actor} interacts."}
      - run: work_on(actor, goal)

  watch:
    name: Overwatch
    about: Waits, ready to interrupt another action with one bonus action.
    group: Attack
    key: o
    run: keep_watch(actor)

  Dig in:
    about: A prone character makes the most of its cover.
    group: Move
    key: D
    when: actor.prone and not actor.dug_in
    set: {actor.dug_in: 1}

  Shake off (p.22):
    about: Loses a level of stun, or tests D against 13 out of enemy sight to lose targeted.
    key: "Y"
    like: skill
    when: guided and (actor.stunned or can_evade(actor))
    steps:
      - choose: trouble
        ask: What does {actor} shake off?
        options:
          stunned:
            name: Stunned
            when: actor.stunned
            change: {actor.stunned: -1}
          targeted:
            name: Targeted, out of all enemy sight
            when: can_evade(actor)
            steps:
              - roll: evasion(actor)
              - {set: {actor.targeted: 0}, when: evasion.successes}
      - run: wrap_up(actor, beyond_one(evasion.successes))

tests:
  first_aid(patient, target=13):
    name: Medic
    page: 17
    title: "{actor} treats {patient}"
    outcome: "{pass_words(successes, 'treated', 'failed')}"

  recovery(target=10):
    name: Recover
    page: 18
    like: discipline_test
    title: "{actor} recovers"

  interaction(goal, target=goal.needs_roll):
    name: Interact
    page: 17
    title: "{actor} works on {goal}"
    outcome: "{pass_words(successes, 'done', 'failed')}"

  evasion(target=13):
    name: Shake off targeted
    page: 22
    like: discipline_test
    title: "{actor} breaks the lock"
    outcome: "{pass_words(successes, 'clear', 'failed')}"

procedures:
  treat(actor, patient):
    - require: patient
    - roll: first_aid(actor, patient)
    - change: {patient.stunned: -1}
    - {change: {patient.wounded: -1}, when: first_aid.successes}
    - run: wrap_up(actor, first_aid.successes - 1)

  work_on(actor, goal):
    - {run: "use_objective(actor, goal)", when: goal}
    - run: wrap_up(actor, use_objective)

  keep_watch(actor):
    - set: {actor.overwatch: 1}
    - remind: "{actor} watches {actor.field_of_view}°, and {actor.D}\" all round"

terms:
  can_evade(who): who.targeted and not (map_rules and exposed_to_fire(who))
  patients_for(who): friends_of(who) where can_treat(who, it) and next_to(who, it)
  can_treat(who, patient):
    cases:
      patient == who: who.wounded and not who.ooa
      else: patient.wounded or patient.stunned
