# What every character's action has in common, and the bonus actions that follow it.

actions:
  activation:
    for: character
    when: [playing, actor.can_act]
    needs:
      - that: not flips_owed
        else: The Red Force is owed a flip first (Space).
    first: {run: begin_activation}
    last: {run: end_activation}

  guided_action:
    like: activation
    when: guided

  # Stress and contact each leave a character only one thing to do.
  free_action:
    like: guided_action
    needs:
      - that: not actor.engaged
        else: "{actor} is engaged, and must fight."
      - that: not actor.stressed
        else: "{actor} is stressed, and can only Recover."

  # Anything but a cautious move or a shot alerts the bogeys nearby.
  noisy_action:
    like: free_action
    last: {run: raise_alarm}

  react:
    name: Interrupt
    about: A character on overwatch takes one bonus action, even in the middle of another action.
    page: 21
    key: "!"
    anytime: true
    when: playing and any(c.overwatch for c in characters)
    steps:
      - choose: watcher
        ask: Who interrupts?
        from: [c for c in characters if c.overwatch]
      - run: bonus_actions
        with: {actor: watcher, count: 1, only: watcher}
    last: {run: check_for_end}

procedures:
  begin_activation:
    params: actor
    steps:
      - expire: reminders
      - set: {active: actor, flips_owed: 1, actor.overwatch: 0}

  end_activation:
    params: actor
    steps: {run: check_for_end}

  raise_alarm:
    name: Alert
    page: 55
    params: actor
    defaults: {radius: 12}
    steps:
      - remind: Alert bogeys within {radius}" of {actor}
        when: any(not b.alert for b in standing)

  bonus_actions:
    name: Bonus actions
    about: >-
      Spare successes buy these for any hero in the team, each kind once in an action. They can
      earn more.
    page: 18
    params: [actor, count]
    defaults: {only: none}
    escapable: true
    steps:
      - let: {used: [], who: actor}
      - repeat:
          - choose: pick
            ask: "{plural(count, 'bonus action')}"
            optional: true
            fields:
              who:
                choice: For
                key: h
                from: >-
                  [only] if only and not used
                  else [h for h in heroes if h.side == actor.side and h.free_to_act]
                default: who
            options:
              move:
                name: Move {ceil(who.M / 2)}"
                key: m
                when: who.can_move and not who.carrying and unused('move', who, used)
                steps: {run: short_move, with: {actor: who}, as: gained}
              jump:
                name: Jump
                key: j
                when: who.can_move and unused('jump', who, used)
                steps: {run: jump, with: {actor: who}, as: gained}
              shoot:
                name: Shoot
                key: f
                when: who and enemies_of(who) and unused('shoot', who, used)
                steps:
                  - {run: shoot, with: {actor: who}, as: gained}
                  - change: {who.bonus_shots: 1}
              prone:
                name: Go prone
                key: p
                when: who.can_go_prone and unused('prone', who, used)
                steps: {set: {who.prone: 1}}
              finish:
                name: Finish off
                key: k
                when: who and helpless(who) and unused('finish', who, used)
                steps: {run: finish_off, with: {actor: who}}
              token:
                name: Take a token
                key: t
                when: who and not who.support and unused('token', who, used)
                steps: {set: {who.support: 1}}
            else: {end: }
          - set: {who.overwatch: 0, count: count - 1 + (gained or 0), used: "used + [pick]"}
          - let: {gained: 0}
        while: count > 0 and playing

terms:
  unused:
    params: [bonus, who, used]
    is: bonus not in used or bonus in who.may_repeat
  helpless:
    params: who
    is: "downed + [c for c in living if c.side != who.side and c.wounded == 4]"
