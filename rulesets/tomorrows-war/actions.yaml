defaults:
  variables: {for: unit, default: false, until: [turn, battle]}

derived:
  stuck: self.crewed and (self.immobilised or self.loading or (self.vehicle and self.pinned))
  # It has done something this turn that rules out moving.
  rooted:
    any:
      - self.on_the_radio or (self.called_aircraft and self.TL == 1)
      - self.crewed and self.fire_or_move and self.has_fired
  can_run:
    all:
      - not (self.dependents or self.dismounted or self.slow or self.fogbound)
      - not (self.called_aircraft and self.TL < 3)
  # Nobody fires and then chooses a Rapid move (p.47), though they may still flee a charge.
  may_run:
    all:
      - self.can_run
      - not self.has_fired or self.bots or (self.shoot_and_scoot and not self.wounded)
  top_speed: self.sprint if self.can_run else self.pace
  pace:
    cases:
      self.armoured: 5 if self.slowed else 10
      self.crewed: 4
      else: 8 if self.fleet else 6
  sprint:
    cases:
      self.armoured: 9 if self.slowed else 18
      self.crewed: 4
      else: 16 if self.fleet or self.mounted else 12
  busy: self.task != ''

terms:
  may_exit(who):
    hook: true
    is: who.able and not who.ride
  # `before` is how many setbacks the unit had when it set off.
  carries_on(who, before): who.able and not who.beset and who.setbacks <= before

variables:
  task: {default: ""}
  dismounted: {}
  loading: {for: vehicle}
  beset: {until: [activation, battle]}
  charged: {}
  tried_cover: {}
  tried_smoke: {}

actions:
  # Any action of a unit that is still in the fight.
  effort:
    for: unit
    when: playing and actor.able

  activation:
    like: effort
    needs:
      actor.side == acting_side: "{acting_side} is acting. {actor} can only react."
      actor == active or not actor.activated: "{actor} has already been activated this turn."
      not actor.reacted: "{actor} has reacted, so it does not act in the end phase."
      not actor.beset: "{actor} was charged, and has lost the rest of its turn."
      not actor.overwatch: "{actor} is on overwatch."
      not (actor.react_only or actor.regrouping or actor.pulled_back):
        "{actor} can only react this turn."
      not actor.busy: "{actor} is spending the turn {actor.task}."
    first:
      - run: activate(actor)
      - run: rouse(actor)
      - require: rouse

  # Any action that moves the unit.
  movement:
    like: activation
    needs:
      not actor.moved: "{actor} has already moved."
      not actor.stuck:
        actor.immobilised: "{actor} cannot move: it is immobilised."
        actor.loading: "{actor} cannot move: it has loaded or unloaded this turn."
        else: "{actor} cannot move: it is Pinned."
      not actor.assailants: "{actor} can break off only at the start of a turn."
      not actor.side.halted: "{actor.side} is halted by garbled orders."
      not actor.rooted:
        actor.on_the_radio: "{actor} has called for artillery this turn."
        actor.called_aircraft: "{actor} has called an air strike this turn."
        else: "{actor} cannot move after firing."

  # Any action in which the unit opens fire.
  gunnery:
    like: activation
    needs:
      actor.more_to_fire if actor.opened_fire else actor.can_fire:
        "{actor} cannot fire {'again' if actor.has_fired else 'now'}."
      not (actor.armoured and actor.pinned): A pinned vehicle can only return fire.
      not actor.charged: "{actor} has spent its turn on a close assault."

  Move (p.45):
    about: Make a Tactical or Rapid move, to which enemies in sight may react.
    key: m
    group: Move
    like: movement
    when: not actor.ride
    run: travel(actor)

  Fire (p.56):
    about: Fire at an enemy, or fire again with what was left out of a split.
    key: f
    group: Attack
    like: gunnery
    when: actor.foes
    needs: {that: actor.in_view, else: "{actor} has no target in sight."}
    steps:
      - choose: victim
        ask: "{actor} fires at whom?"
        from: actor.foes
        where:
          all:
            - option.crewed or actor.crewed or actor.may_split or not actor.more_to_fire
            - can_engage(actor, option)
        detail:
          hidden_from(option, actor): hidden
          option.armoured and not (option.unbuttoned or arms_against(actor, option)):
            cannot be harmed
          else: ""
        remember: actor
      - {expire: activation, of: actor, when: not actor.more_to_fire}
      - {change: {actor.fire_orders: 1}, when: is_app(actor)}
      - run: spot(actor, victim)
      - require: spot
      - ask: Who reacts to {actor} firing at {victim}?
        assumed: true
        fields: &reactions
          reacting: &reacting
            several: Reacts
            by: actor.enemy
            from: reactors(actor, victim) where can_dodge or threatens(it, actor)
            default: victim if victim.regular and threatens(victim, actor) else none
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
              interrupters(actor) where (overwatch or chancing)
              and any(threatens(it, foe) and in_line(it, foe) for foe in reacting)
      - run: exchange(actor, reacting, dodging, rushing, covering, victim)

  Assault (p.83):
    about: Charge a unit within a Rapid move, which may fire or flee before the fight to a finish.
    key: a
    group: Attack
    like: movement
    when: actor.afoot and not actor.ride and (actor.foes where not vtol)
    needs:
      not actor.opened_fire: "{actor} has fired, so it cannot charge."
      not actor.ducking and not actor.cowed:
        actor.pinned: "{actor} is Pinned, so it cannot charge."
        actor.suppressed: "{actor} is suppressed, so it cannot charge."
        else: "{actor} is Shaken, so it cannot charge."
      not actor.riding: Only cavalry charge on their mounts.
      actor.in_charge_reach: No enemy is within {actor.top_speed}".
    steps:
      - choose: foe
        ask: "{actor} charges whom, within {actor.top_speed}\"?"
        from: actor.foes where not vtol
        where: option in actor.in_charge_reach
      - run: spot(actor, foe)
      - require: spot
      - roll: courage(actor, foe)
      - require: courage.passed
        else: {set: {actor.react_only: 1}}
      - set: {foe.answered: true, actor.charging: 1, actor.charged: true}
      - run: run_the_gauntlet(actor, 'charging ' + foe.name)
      - require: run_the_gauntlet
      - run: close_assault(actor, foe)

  go_on_overwatch (p.70):
    name: Overwatch
    about: Before anyone is activated, give up this unit's action to cover the others.
    key: o
    group: Attack
    like: effort
    when: phase == actions and actor.side == holder and not actor.overwatch
    needs:
      actor.regular and actor.TQ >= 8 or actor.bots: Only Regulars of D8 or better can.
      not any(u.activated for u in holder.force):
        Overwatch is declared before any unit is activated.
      not (actor.regrouping or actor.react_only): "{actor} can only react this turn."
    steps:
      - set: {actor.overwatch: 1}
      - {set: {active: first(waiting)}, when: active == actor}

  Take cover (p.57):
    about: Irregulars, and Exposed or Pinned Regulars, get In Cover on a Quality check.
    key: c
    group: Move
    like: effort
    when: actor.afoot and not (actor.mounted or actor.dug_in)
    needs:
      not actor.moved or actor.pinned or (actor.alley_dogs and not actor.rapid):
        "{actor} has moved."
      not actor.tried_cover: "{actor} has already looked for cover here this turn."
    steps:
      - set: {actor.tried_cover: true}
      - roll: check(actor)
        ask: "{actor} takes cover"
        when: not (actor.sniper or actor.alley_dogs)
      - {set: {actor.dug_in: 1}, when: not failed(check)}

  lay_smoke (p.74):
    name: Smoke
    about: Once a turn, lay smoke, which for infantry takes a Quality check and can screen a friend.
    key: k
    group: Support
    like: effort
    when: (actor.afoot or actor.hard_skinned) and not actor.tried_smoke
    steps:
      - choose: friend
        ask: Smoke for whom?
        from: "[actor] if actor.armoured else (actor.side.able_force where afoot)"
        where: near_enough(actor, actor.TQ, option)
        default: actor
      - set: {actor.tried_smoke: true}
      - {roll: check(actor), ask: "{actor} throws smoke", when: actor.afoot}
      - {set: {friend.smoke: 1}, when: not failed(check)}

  Board (p.103):
    about: Move to a vehicle and get in, after which it cannot move this turn.
    key: b
    group: Move
    like: movement
    when: actor.infantry and not actor.ride and actor.side.able_armour
    needs:
      any(near_enough(actor, actor.longest_move, v) for v in actor.side.able_armour):
        No vehicle is within {actor.longest_move}".
    steps:
      - choose: carrier
        ask: "{actor} boards which vehicle?"
        from: actor.side.able_armour
        where: near_enough(actor, actor.longest_move, option)
      - ask: "{carrier} has moved this turn, so it may not load. Board it anyway?"
        when: carrier.moved
      - run: travel(actor, carrier)
      - require: travel and carrier.armoured
      - set: {actor.ride: carrier, carrier.loading: true}
      - say: "{actor} boards {carrier}."

  Dismount (p.103):
    about: Make a Tactical move out of the vehicle, and fire only to suppress or react this turn.
    key: b
    group: Move
    like: movement
    when: actor.ride
    needs:
      not actor.ride.moved: "{actor.ride} has moved this turn."
      not actor.ride.jinking: "{actor.ride} is jinking."
    run: travel(actor)

  leave (p.37):
    name: Exit
    about: Take the unit off the table with its wounded and passengers, scoring if that counts.
    key: x
    group: Move
    for: unit
    when: playing and may_exit(actor)
    needs:
      actor.moved: "{actor} has not moved this turn."
      any(near_enough(actor, 1, edge) for edge in actor.side.ways_out):
        "{actor} is not at {join(actor.side.ways_out, ' or ')}."
    steps:
      - {ask: "Take {actor} off the table?", when: not is_app(actor)}
      - each: leaver in [actor] + actor.passengers
        run: score_exit(leaver)
      - run: retire(actor, 'exited')

procedures:
  activate(actor):
    - {expire: activation, when: actor != active}
    - {expire: reminders, when: not actor.activated}
    - set: {active: actor, actor.activated: 1, actor.beset: false}

  # A move of the unit's own, out of any vehicle that it is in, with the reactions to it.
  # Gives whether it got where it was going.
  travel(actor, carrier=none):
    - let: {victim: none, before: actor.setbacks}
    - run: set_out(actor, carrier)
    - ask:
        is_app(actor) or map_rules: Who reacts to {actor} moving?
        carrier: '{actor} moves to {carrier} (Tactical {actor.pace}")'
        else: '{actor} moves (Tactical {actor.pace}")'
      optional: true
      fields:
        reacting: *reacting
        fast:
          toggle: Rapid {actor.sprint}"
          measure: went_rapid(actor)
          key: r
          when: actor.may_run and not actor.ride
        flying:
          toggle: "{'Nap of the earth 24\"' if actor.vehicle else 'Jump'}"
          measure: took_off(actor)
          key: j
          when: actor.jump_troops or actor.flyer
        evading: *evading
        dodging: *dodging
        storming: *storming
        rushing: *rushing
        chancing: *chancing
        covering: *covering
        vanishing: &vanishing
          toggle: Ends out of all sight
          fact: other
          measure: out_of_all_sight(actor)
          key: v
          when: actor.hidden and actor.spotted_by and actor.creeps
    - run: make_move(actor, fast)
    - require: make_move
    - if: actor.ride
      then:
        - say: "{actor} dismounts from {actor.ride}."
        - set: {actor.ride.loading: true, actor.ride: none, actor.dismounted: true}
    - {set: {actor.airborne: 1}, when: flying}
    - run: exchange(actor, reacting, dodging, rushing, covering)
    - when: reacting and actor.able and not actor.pulled_back
      cases:
        - when: actor.stuck or (actor.ducking and actor.sheltered)
          remind: "{actor} stops where it came under fire"
          page: 86
        # A failed Morale check has already sent Pinned infantry to cover.
        - {when: actor.ducking and not actor.pinned, run: head_for_cover(actor), page: 86}
        - when: count(reacting) > 1 and not (actor.ducking or actor.beset)
          then:
            - remind: "{actor} loses {count(reacting) - 1}\" of its move to the reactions"
              page: 44
            - run: fall_short(actor, actor.allowance - count(reacting) + 1)
    - require: carries_on(actor, before)
    - {set: {actor.spotted_by: []}, when: vanishing}
    - run: look_around(actor)
    - end: true

  # A move in reaction to `foe`.
  dodge(actor, foe):
    - run: set_out(actor)
    - ask: "{actor} reacts to {foe} by moving"
      fields:
        fast: {toggle: Rapid, key: r, when: actor.may_run, measure: went_rapid(actor)}
        vanishing: *vanishing
    - run: make_move(actor, fast)
    - {set: {actor.spotted_by: []}, when: vanishing and make_move}
    - set: {actor.dodged: true}
    - change: {actor.shots: 1}

  # The reactions to anything but a move or fire at a unit. Gives whether the unit carries on.
  run_the_gauntlet(actor, doing):
    - let: {victim: none, before: actor.setbacks}
    - ask: Who reacts to {actor} {doing}?
      optional: true
      assumed: true
      fields: *reactions
    - run: exchange(actor, reacting, dodging, rushing, covering)
    - end: carries_on(actor, before)

  # Gives whether the unit moved at all.
  make_move(who, fast):
    hook: true
    steps:
      - if: who.poor_initiative and not who.chief
        then:
          - {roll: check(who), ask: "{who} needs prodding", page: 193}
          - require: check.passed
            else:
              - {put: who, at: who.set_off, when: who.set_off}
              - set: {who.balked: true}
              - end: false
      - roll: check(who)
        ask: "{who} tries to run with its wounded"
        page: 67
        when: fast and who.burdened
      - roll: check(who)
        ask: "{who} tries to run in this gravity"
        page: 96
        when: fast and weightless and who.unsuited and not failed(check)
      - let: {running: fast and not failed(check)}
      - run: shift_position(who)
      - set: {who.rapid: running or (who.field_gun and who.crewed)}
      - let: {reach: who.sprint if running else who.pace}
      - {walk: who, up_to: reach}
      - run: fall_short(who, reach)
        when: fast and not running
      - {set: {who.cover: who.ground_cover}, when: who.ground_cover}
      - say: "{who} makes a {'Rapid' if running else 'Tactical'} move, up to {reach}\"."
      - end: true

  # What a unit gives up by moving, however it moves. A `walk` goes with it.
  shift_position(who):
    - set: {who.moved: 1, who.dug_in: 0, who.cover: open, who.good_spot: 0}
    - set: {who.tried_cover: false, who.standing_at: none}
    - {set: {who.hidden: 0}, when: not who.creeps}
    - run: let_go(who)

  head_for_cover(who):
    - walk: who
      up_to: who.move_left
      when: not who.ride and who.move_left
      remind: "{who} heads for cover with any move it has left"
