derived:
  stuck: self.crewed and (self.immobilised or self.loading or (self.vehicle and self.pinned))
  can_run: not (self.dependents or self.dismounted or self.slow or self.fogbound)
  pace:
    cases:
      - {when: self.armoured, is: 5 if self.slowed else 10}
      - {when: self.crewed, is: 4}
      - is: 8 if self.fleet else 6
  sprint:
    cases:
      - {when: self.armoured, is: 9 if self.slowed else 18}
      - {when: self.crewed, is: 4}
      - is: 16 if self.fleet or self.mounted else 12
  busy: self.task != ''

terms:
  may_exit:
    hook: true
    params: who
    is: who.able and not who.ride

variables:
  task: {for: unit, default: "", until: [turn, battle]}
  dismounted: {for: unit, default: false, until: [turn, battle]}
  loading: {for: vehicle, default: false, until: [turn, battle]}
  beset: {for: unit, default: false, until: [activation, battle]}
  tried_smoke: {for: unit, default: false, until: [turn, battle]}

actions:
  activation:
    for: unit
    when: playing and actor.able
    needs:
      - that: actor.side == acting_side
        else: "{acting_side} is acting. {actor} can only react."
      - that: actor == active or not actor.activated
        else: "{actor} has already been activated this turn."
      - {that: not actor.reacted, else: "{actor} has reacted, so it does not act in the end phase."}
      - {that: not actor.beset, else: "{actor} was charged, and has lost the rest of its turn."}
      - {that: not actor.overwatch, else: "{actor} is on overwatch."}
      - that: not (actor.react_only or actor.regrouping or actor.pulled_back)
        else: "{actor} can only react this turn."
      - {that: not actor.busy, else: "{actor} is spending the turn {actor.task}."}
    first:
      - run: activate(actor)
      - run: rouse(actor)
      - require: rouse

  move:
    name: Move
    about: Tactical or Rapid. Enemies who see it may react.
    page: 45
    key: m
    like: activation
    when: not actor.ride
    needs:
      - {that: not actor.moved, else: "{actor} has already moved."}
      - that: not actor.stuck
        else:
          cases:
            - {when: actor.immobilised, text: "{actor} cannot move: it is immobilised."}
            - when: actor.loading
              text: "{actor} cannot move: it has loaded or unloaded this turn."
            - text: "{actor} cannot move: it is Pinned."
      - {that: not actor.assailants, else: "{actor} can break off only at the start of a turn."}
      - {that: not actor.on_the_radio, else: "{actor} has called for artillery this turn."}
      - {that: not actor.side.halted, else: "{actor.side} is halted by garbled orders."}
      - that: not (actor.crewed and actor.fire_or_move and actor.has_fired)
        else: "{actor} cannot move after firing."
    steps:
      - let: {victim: none}
      - ask: "{actor} moves (Tactical {actor.pace}\")"
        optional: true
        fields:
          reacting: &reacting
            several: Reacts
            by: actor.enemy
            from: reactors(actor, victim) where can_dodge or threatens(it, actor)
            default: victim if victim.regular and threatens(victim, actor) else none
          fast:
            toggle: Rapid {actor.sprint}"
            key: r
            when:
              all:
                - actor.can_run
                - any:
                    - not actor.opened_fire
                    - actor.bots
                    - actor.shoot_and_scoot and not actor.wounded
          flying:
            toggle: "{'Nap of the earth 24\"' if actor.vehicle else 'Jump'}"
            key: j
            when: actor.jump_troops or actor.flyer
          evading: &evading
            toggle: "{'Some move' if count(reacting) > 1 else 'It moves'}"
            by: actor.enemy
            key: m
            when: reacting where can_dodge and threatens(it, actor)
          dodging: &dodging
            several: Who moves
            by: actor.enemy
            when: evading
            from: reacting where can_dodge
            min: 1
          storming: &storming
            toggle: "{'Some charge' if count(reacting) > 1 else 'It charges'}"
            by: actor.enemy
            key: c
            when: (reacting - dodging) where can_rush(it, actor)
          rushing: &rushing
            several: Who charges
            by: actor.enemy
            when: storming
            from: (reacting - dodging) where can_rush(it, actor)
            min: 1
          chancing: &chancing
            toggle: Opportunity fire
            key: o
            when: reacting and (interrupters(actor) where not overwatch)
          covering: &covering
            several: Interrupts
            when: reacting
            from: >-
              interrupters(actor)
              where (overwatch or chancing) and any(threatens(it, foe) for foe in reacting)
      - run: make_move(actor, fast)
      - {set: {actor.airborne: 1}, when: flying}
      - run: exchange(actor, reacting, dodging, rushing, covering)
        when: make_move
      - require: reacting and actor.able
      - cases:
          - when: not (actor.ducking or actor.stuck)
            then:
              remind: "{actor} loses {count(reacting) - 1}\" of its move to the reactions"
              page: 44
              when: count(reacting) > 1 and not actor.beset
          - {when: actor.pulled_back, end: }
          - when: actor.stuck or actor.sheltered
            remind: "{actor} stops where it came under fire"
            page: 86
          # A failed Morale check has already sent Pinned infantry to cover.
          - {when: not actor.pinned, run: head_for_cover(actor), page: 86}

  fire:
    name: Fire
    about: The target and others may react. Fire again to use what was left out of a split.
    page: 56
    key: f
    like: activation
    when: actor.foes
    needs:
      - that: actor.more_to_fire if actor.opened_fire else actor.can_fire
        else: "{actor} cannot fire {'again' if actor.has_fired else 'now'}."
      - {that: not (actor.armoured and actor.pinned), else: A pinned vehicle can only return fire.}
    steps:
      - choose: victim
        ask: "{actor} fires at whom?"
        from: actor.foes
        detail:
          cases:
            - when: hidden_from(option, actor)
              text: hidden
            - when: option.armoured and not (option.unbuttoned or arms_against(actor, option))
              text: cannot be harmed
            - text: ""
        remember: actor
      - {expire: activation, of: actor, when: not actor.more_to_fire}
      - if: hidden_from(victim, actor)
        then:
          - run: spot(actor, victim)
          - require: spot
      - ask: Who reacts to {actor} firing at {victim}?
        assumed: true
        fields: &reactions
          reacting: *reacting
          evading: *evading
          dodging: *dodging
          storming: *storming
          rushing: *rushing
          chancing: *chancing
          covering: *covering
      - run: exchange(actor, reacting, dodging, rushing, covering, victim)

  assault:
    name: Assault
    about: Charge a unit within a Rapid move. It may fire or flee, and then they fight to a finish.
    page: 83
    key: a
    like: activation
    when: actor.afoot and not actor.ride and (actor.foes where not vtol)
    needs:
      - {that: not actor.moved, else: "{actor} has already moved."}
      - that: not actor.ducking and not actor.cowed
        else:
          cases:
            - {when: actor.pinned, text: "{actor} is Pinned, so it cannot charge."}
            - {when: actor.suppressed, text: "{actor} is suppressed, so it cannot charge."}
            - text: "{actor} is Shaken, so it cannot charge."
      - {that: not actor.riding, else: Only cavalry charge on their mounts.}
    steps:
      - choose: foe
        ask: "{actor} charges whom, within {actor.sprint}\"?"
        from: actor.foes where not vtol
      - roll: courage(actor, foe)
      - require: courage.passed
        else: {set: {actor.react_only: 1}}
      - set: {foe.answered: true, actor.charging: 1}
      - run: run_the_gauntlet(actor)
      - require: run_the_gauntlet
      - run: close_assault(actor, foe)

  go_on_overwatch:
    name: Overwatch
    about: In place of acting, cover the others. Declare it before anyone is activated.
    page: 70
    key: o
    for: unit
    when:
      all:
        - playing and phase == actions
        - actor.able and actor.side == holder and not actor.overwatch
    needs:
      - that: actor.regular and actor.TQ >= 8 or actor.bots
        else: Only Regulars of D8 or better can.
      - that: not any(u.activated for u in holder.force)
        else: Overwatch is declared before any unit is activated.
      - that: not (actor.regrouping or actor.react_only)
        else: "{actor} can only react this turn."
    steps:
      - set: {actor.overwatch: 1}
      - {set: {active: first(waiting)}, when: active == actor}

  take_cover:
    name: Take cover
    about: Irregulars, and Exposed or Pinned Regulars, need a Quality check to be In Cover.
    page: 57
    key: c
    for: unit
    when: playing and actor.able and actor.afoot and not actor.mounted and not actor.dug_in
    needs:
      that: not actor.moved or actor.pinned or (actor.alley_dogs and not actor.rapid)
      else: "{actor} has moved."
    steps:
      - roll: check(actor)
        ask: "{actor} takes cover"
        when: not (actor.sniper or actor.alley_dogs)
      - {set: {actor.dug_in: 1}, when: not check or check.passed}

  lay_smoke:
    name: Smoke
    about: Once a turn. Infantry need a Quality check, and can screen a friend in optimum range.
    page: 74
    key: k
    for: unit
    when: playing and actor.able and not actor.tried_smoke and not (actor.armoured and actor.Class == 1)
    steps:
      - choose: friend
        ask: Smoke for whom?
        from: "[actor] if actor.armoured else (actor.side.able_force where afoot)"
        default: actor
      - set: {actor.tried_smoke: true}
      - {roll: check(actor), ask: "{actor} throws smoke", when: actor.afoot}
      - {set: {friend.smoke: 1}, when: actor.armoured or check.passed}

  board:
    name: Board
    about: Get into a vehicle. It cannot move in a turn when it loads or unloads.
    page: 103
    key: b
    like: activation
    when: actor.infantry and not actor.ride and actor.side.able_armour
    steps:
      - choose: carrier
        ask: "{actor} boards which vehicle?"
        from: actor.side.able_armour
      - run: shift_position(actor)
      - {walk: actor, toward: carrier, remind: ""}
      - set: {actor.ride: carrier, carrier.loading: true}
      - say: "{actor} boards {carrier}."

  dismount:
    name: Dismount
    about: A Tactical move out of the vehicle. Its own fire this turn must be suppression.
    page: 103
    key: b
    like: activation
    when: actor.ride
    needs:
      - {that: not actor.ride.moved, else: "{actor.ride} has moved this turn."}
      - {that: not actor.ride.jinking, else: "{actor.ride} is jinking."}
    steps:
      - say: "{actor} dismounts from {actor.ride}."
      - set: {actor.ride.loading: true, actor.ride: none, actor.dismounted: true}
      - run: shift_position(actor)
      - {walk: actor, up_to: actor.pace}

  leave:
    name: Exit
    about: Take the unit off the table with its wounded and passengers, scoring if that counts.
    page: 37
    key: x
    for: unit
    when: playing and may_exit(actor)
    needs: {that: actor.moved, else: "{actor} has not moved this turn."}
    steps:
      - ask: Take {actor} off the table?
      - each: leaver in [actor] + actor.passengers
        run: score_exit(leaver)
      - run: retire(actor, 'exited')

procedures:
  activate:
    params: actor
    steps:
      - {expire: activation, when: actor != active}
      - {expire: reminders, when: not actor.activated}
      - set: {active: actor, actor.activated: 1, actor.beset: false}

  # Gives whether a charge gets through the reactions to it.
  run_the_gauntlet:
    params: actor
    steps:
      - let: {victim: none, nerve: actor.shaken}
      - ask: Who reacts to {actor} rushing in?
        optional: true
        assumed: true
        fields: *reactions
      - run: exchange(actor, reacting, dodging, rushing, covering)
      - end: charges_on(actor, nerve)

  # Gives whether the unit moved at all.
  make_move:
    hook: true
    params: [who, fast]
    steps:
      - if: who.poor_initiative and not who.chief
        then:
          - {roll: check(who), ask: "{who} needs prodding", page: 193}
          - {end: false, when: not check.passed}
      - let:
          weightless: (odd_gravity or scenario.airless) and who.afoot and not who.powered_armour
          running: fast
      - if: running and who.burdened
        then:
          - {roll: check(who), ask: "{who} tries to run with its wounded", page: 67}
          - set: {running: check.passed}
      - if: running and weightless
        then:
          - {roll: check(who), ask: "{who} tries to run in this gravity", page: 67}
          - set: {running: check.passed}
      - run: shift_position(who)
      - set: {who.rapid: running or (who.field_gun and who.crewed)}
      - let: {reach: who.sprint if running else who.pace}
      - {walk: who, up_to: reach}
      - say: "{who} makes a {'Rapid' if running else 'Tactical'} move, {reach}\"."
      - end: true

  # What a unit gives up by moving, however it moves. A `walk` goes with it.
  shift_position:
    params: who
    steps:
      - set: {who.moved: 1, who.dug_in: 0, who.cover: open, who.good_spot: 0, who.spotted_by: []}
      - {set: {who.hidden: 0}, when: not (who.stealthy or who.chameleon)}
      - run: let_go(who)

  head_for_cover:
    params: who
    steps: {walk: who, remind: "{who} heads for cover with any move it has left"}
