# A character's other basic actions, and those that keep the app in step with the table.

actions:
  medic:
    name: Medic
    about: Test A against 13 to heal one wound on a character in contact. It also eases stun.
    page: 17
    key: h
    like: free_action
    when: patients_for(actor)
    steps:
      - choose: patient
        ask: Whom does {actor} treat?
        from: patients_for(actor)
      - roll: first_aid
      - change: {patient.stunned: -1}
      - {change: {patient.wounded: -1}, when: first_aid.successes}
      - run: raise_alarm
      - {run: bonus_actions, with: {count: first_aid.successes - 1}}

  recover:
    name: Recover
    about: Test D against 10. Each success removes a level of stress.
    page: 18
    key: r
    like: guided_action
    when: actor.stressed
    needs:
      - that: not actor.engaged
        else: "{actor} is engaged, and must fight."
    steps:
      - roll: recovery
      - let: {spare: recovery.successes - actor.stressed}
      - change: {actor.stressed: -recovery.successes}
      - run: raise_alarm
      - {run: bonus_actions, with: {count: spare}}

  interact:
    name: Interact
    about: Work on an objective in contact, or do anything that has no other rule.
    page: 17
    key: i
    like: free_action
    steps:
      - choose: goal
        ask: What does {actor} work on?
        from: loose_objectives
        none: Something else
        else: {say: "{actor} interacts."}
      - {run: use_objective, when: goal}
      - run: raise_alarm
      - {run: bonus_actions, with: {count: use_objective or 0}}

  watch:
    name: Overwatch
    about: Wait, ready to interrupt another action with one bonus action.
    page: 18
    key: o
    like: noisy_action
    steps: {set: {actor.overwatch: 1}}

  dig_in:
    name: Dig in
    about: A prone character makes the most of its cover.
    page: 18
    key: g
    like: noisy_action
    when: actor.prone and not actor.dug_in
    steps: {set: {actor.dug_in: 1}}

  shake_off:
    name: Shake off
    about: Lose a level of stun, or test D against 13 out of enemy sight to lose targeted.
    page: 22
    key: "Y"
    like: free_action
    when: actor.stunned or actor.targeted
    steps:
      - choose: trouble
        ask: What does {actor} shake off?
        options:
          stunned:
            name: Stunned
            when: actor.stunned
            steps: {change: {actor.stunned: -1}}
          targeted:
            name: Targeted, out of all enemy sight
            when: actor.targeted
            steps:
              - roll: evasion
              - {set: {actor.targeted: 0}, when: evasion.successes}
      - run: raise_alarm
      - {run: bonus_actions, with: {count: (evasion.successes or 0) - 1}}

  passed_cautious_move:
    name: Passed a cautious move
    about: When you roll for the team yourself, this cancels the next primary action.
    page: 14
    key: c
    when: playing and not guided and not cancelled
    steps:
      - set: {cancelled: true}
      - say: The next primary action is cancelled.

  alert_all:
    name: All alert
    about: Marks every bogey as alert.
    page: 55
    key: A
    anytime: true
    when: playing and any(not b.alert for b in standing)
    steps:
      - {each: bogey, in: standing, steps: {set: {bogey.alert: 1}}}
      - say: Every bogey is alert.

  add_bogey:
    name: Add a bogey
    about: Adds a bogey, to match the miniatures on the table.
    key: +
    anytime: true
    rare: true
    when: stage != 'over'
    steps:
      - choose: type
        ask: Add which bogey?
        fields:
          machine: {toggle: Synthetic, key: y}
        options:
          grunt: Grunt
          elite: Elite
          boss: Boss
          ewop_bogey: EWOp
          sniper: Sniper
          heavy: Heavy
          mech: Mech
      - {spawn: bogey, kind_from: type}
      - set: {bogey.synthetic: machine}
      - say: "Corrected: added {bogey}."

  remove_bogey:
    name: Remove bogey
    about: Takes a bogey out of the game without counting it as killed.
    key: "-"
    for: bogey
    anytime: true
    rare: true
    steps:
      - {run: disengage, with: {unit: actor}}
      - remove: actor
      - say: "Corrected: removed {actor}."

terms:
  patients_for:
    params: who
    is: >-
      [c for c in living if c.side == who.side and (c.wounded or (c.stunned and c != who))
      and not (c == who and c.ooa)]
