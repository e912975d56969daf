# What every character's action has in common, and the bonus actions that follow it.

actions:
  activation:
    for: character
    when: [playing, actor.can_act]
    needs:
      not flips_owed or joins(actor): The Red Force is owed a flip first (Space).
      not versus or actor.camp == turn: It is {turn}'s turn. Space passes.
      actor.crew.wounded < 4: "{actor.crew} is in no state to steer {actor}."
    first: {run: begin_activation(actor)}
    last:
      # No action but a cautious move goes unheard (p.55). Many raise the alarm sooner than this.
      - {run: raise_alarm(actor), when: playing and not (actor.heard or actor.creeping)}
      - run: end_action
      - run: check_for_end

  chosen_action:
    like: activation
    when: not actor.interference
    needs:
      not actor.programmed: "{actor} must follow its program (r)."

  # Stress and contact each leave a character only one thing to do.
  free_action:
    like: chosen_action
    needs:
      not actor.engaged: "{actor} is engaged, and must fight."
      not actor.stressed: "{actor} is stressed, and can only Recover."

  skill:
    like: free_action
    needs:
      not hindrance(actor): "{hindrance(actor)}"

  basic_action:
    like: skill
    when: [guided, actor.embodied]

  # What an engaged character can do, whatever else hinders it.
  combat_action:
    like: chosen_action
    needs:
      actor.engaged or not actor.stressed: "{actor} is stressed, and can only Recover."
      actor.engaged or not hindrance(actor): "{hindrance(actor)}"

  react (p.21):
    name: Interrupt
    about: A character on overwatch takes one bonus action, even in the middle of another action.
    group: Attack
    key: "!"
    anytime: true
    when: playing and watchers
    steps:
      - {choose: watcher, ask: "Who interrupts?", by: first(watchers).camp, from: watchers}
      - run: interrupt(watcher)
    last: {run: end_action}

variables:
  of_an_activation:
    profiles: |
      id            | for       | default | until
      # The last to act, whom "nearest" is measured from. `acting` is only for the action itself.
      active        |           | none    | mission
      acting        |           | none    | action
      acted         |           | []      | mission
      crept         |           | false   | flip
      fired         |           | false   | flip
      reacting      |           | []      | action
      was_watching  |           | false   | action
      heard         | character | false   | action
      # A `deed` is one action with its bonus actions, or one card. A card's secondary action earns
      # bonus actions afresh.
      bonus_shots   | character |         | [action, deed]
      bonuses_taken | side      | []      | [deed, primary, activation, mission]
      spending      | side      | false   | action
      banked        | side      |         | action

procedures:
  begin_activation(actor):
    hook: true
    steps:
      - if: joins(actor)
        then:
          - change: {acted: [actor]}
          - if: crept
            then:
              - set: {cancelled: false, crept: false}
              - {say: The move no longer counts as cautious., tone: bad, page: 52}
        else:
          - expire: reminders
          - expire: flip
          - set: {acted: [actor], flips_owed: 1}
      - expire: deed
      - set: {active: actor, acting: actor, was_watching: actor.overwatch}
      - run: take_part(actor)

  interrupt(watcher):
    - change: {reacting: [watcher]}
    - run: bonus_actions(watcher, 1, only=watcher)
    - set: {reacting: "reacting - [watcher]"}

  # Any way of acting: on its own, in a bonus action, or along with another.
  take_part(actor):
    - set: {actor.overwatch: 0}

  # For rules that wait until an action's bonus actions are over.
  end_action: {}

  raise_alarm(actor, radius=12):
    name: Alert
    page: 55
    hook: true
    steps:
      - {set: {actor.heard: true}, when: actor.character}
      - require: actor.embodied and not actor.exited and unalerted
      - whoever: bogey
        from: unalerted
        fact: within(actor, radius)
        steps: {set: {bogey.alert: 1}}
        unmapped: {remind: 'Alert bogeys within {radius}" of {actor}'}

  # How most actions end.
  wrap_up(actor, spare):
    - run: raise_alarm(actor)
    - run: bonus_actions(actor, spare)

  bonus_actions(actor, count, only=none):
    name: Bonus actions
    about: >-
      Spare successes buy these for any hero in the team, each kind once in an action. They can
      earn more.
    page: 18
    steps:
      - require: count and count > 0
      - let: {camp: actor.camp, already: actor.camp.spending}
      # Two teams that keep shooting back would otherwise interrupt each other without end.
      - require: only or not already
        else: {change: {camp.banked: count}}
      - set: {camp.spending: true}
      - run: spend_bonuses(actor, camp, count, only)
      - set: {camp.spending: already}

  spend_bonuses(actor, camp, count, only):
    escapable: true
    steps:
      - let: {used: "[] if only else camp.bonuses_taken", latest: actor}
      - while: count > 0 and playing
        repeat:
          - choose: pick
            ask: "{plural(count, 'bonus action')}{' for ' + camp.name if versus else ''}"
            by: camp
            optional: true
            fields:
              who:
                choice: For
                key: h
                from:
                  cases:
                    only and not used: [only]
                    else: heroes where it.camp == camp and free_to_act
                default: latest
            options:
              move:
                name: Move {ceil(who.M / 2)}"
                key: m
                when: who.mobile and unused('move', who, used)
                steps: {run: short_move(who), as: gained}
              jump:
                name: Jump
                key: j
                when: who.mobile and not who.prone and unused('jump', who, used)
                steps: {run: jump(who), as: gained}
              shoot:
                name: Shoot
                key: f
                when: who.armed and targets_for(who) and unused('shoot', who, used)
                steps: {run: shoot(who), as: gained}
              grenade:
                name: Grenade
                key: g
                when: who.grenades_left and 'shoot' not in used
                steps: {run: throw_grenade(who), as: gained}
              prone:
                name: Go prone
                key: p
                when: who.can_go_prone and unused('prone', who, used)
                set: {who.prone: 1}
              finish:
                name: Finish off
                key: k
                when: who and at_mercy(who) and unused('finish', who, used)
                run: finish_off(who)
              token:
                name: Token
                key: t
                when: who and not who.support and unused('token', who, used)
                set: {who.support: 1}
              drop:
                name: Drop {who.carrying}
                key: l
                when: versus and who.carrying
                run: put_down(who)
          - require: pick
          - if: pick in ['shoot', 'grenade']
            then: {change: {who.bonus_shots: 1, used: "['shoot']"}}
            else: {change: {used: [pick]}}
          - change: {count: (gained or 0) + camp.banked - 1}
          - set: {camp.banked: 0, latest: who}
          - {set: {camp.bonuses_taken: used}, when: not only}
          - run: take_part(who)

terms:
  watchers: characters - reacting where overwatch
  notices(watcher, mover):
    all:
      - mover.camp != watcher.camp
      - table_within(watcher, watcher.D, mover) or table_in_sight(watcher, mover)
  unalerted: standing where not alert
  joins(who):
    name: Acting with a remote
    about: A hero and its remotes each take one action in the same activation, in any order.
    page: 52
    is: flips_owed and acted and who.crew == first(acted).crew and who not in acted
  # Why a character's hands are full, or none.
  hindrance(who):
    text:
      who.climbing: "{who} is climbing, and can do nothing else."
      who.carrying and brief.must_drag: "{who} has {who.carrying} in tow, and must Drag."
  # Of a hero and its remote, only one shoots (p.53).
  outgunned(who): joins(who) and fired
  unused(bonus, who, used):
    any:
      - bonus not in used
      - bonus == 'shoot' and who.fires_freely
      - bonus == 'move' and who.moves_freely
  helpless(who): downed + (living where camp != who.camp and wounded == 4)
  at_mercy(who): helpless(who) where next_to(who, it)
  beyond_one(successes): max(0, (successes or 0) - 1)

derived:
  fires_freely: false
  moves_freely: false
