derived:
  stuck: self.crewed and (self.immobilised or self.loading or (self.vehicle and self.pinned))
  can_run: >-
    not (self.dependents or self.dismounted or self.slow or weather == 'mist'
    and not self.advanced_sensors)
  pace: >-
    (10 if self.armoured else 4 if self.crewed else 8 if self.fleet else 6) / (2 if self.slowed
    and self.armoured else 1)
  sprint: >-
    (18 if self.armoured else 4 if self.crewed else 16 if self.fleet or self.mounted else 12)
    / (2 if self.slowed and self.armoured else 1)
  busy: self.task != ''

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
      - {run: rouse, with: {who: actor}}
      - {end: , when: not rouse}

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
        else: >-
          {actor} cannot move: it {'is immobilised' if actor.immobilised
          else 'has loaded or unloaded this turn' if actor.loading else 'is Pinned'}.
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
            from: "[u for u in reactors(actor, victim) if u.can_dodge or threatens(u, actor)]"
            default: victim if victim.regular and threatens(victim, actor) else none
          fast:
            toggle: Rapid {actor.sprint}"
            key: r
            when: >-
              actor.can_run and (not actor.opened_fire or actor.bots
              or (actor.shoot_and_scoot and not actor.wounded))
          flying:
            toggle: "{'Nap of the earth 24\"' if actor.vehicle else 'Jump'}"
            key: j
            when: actor.jump_troops or actor.flyer
          evading: &evading
            toggle: "{'Some move' if count(reacting) > 1 else 'It moves'}"
            key: m
            when: any(u.can_dodge and threatens(u, actor) for u in reacting)
          dodging: &dodging
            several: Who moves
            when: evading
            from: "[u for u in reacting if u.can_dodge]"
            min: 1
          storming: &storming
            toggle: "{'Some charge' if count(reacting) > 1 else 'It charges'}"
            key: c
            when: any(can_rush(u, actor) for u in reacting - dodging)
          rushing: &rushing
            several: Who charges
            when: storming
            from: "[u for u in reacting - dodging if can_rush(u, actor)]"
            min: 1
          chancing: &chancing
            toggle: Opportunity fire
            key: o
            when: reacting and any(not u.overwatch for u in interrupters(actor))
          covering: &covering
            several: Interrupts
            when: reacting
            from: >-
              [u for u in interrupters(actor) if (u.overwatch or chancing)
              and any(threatens(u, foe) for foe in reacting)]
      - {run: make_move(fast=fast), with: {who: actor}}
      - {set: {actor.airborne: 1}, when: flying}
      - {run: "exchange(actor, reacting, dodging, rushing, covering)", when: make_move}
      # A failed Morale check has already sent Pinned infantry in the open to cover.
      - remind: >-
          {actor} {'stops where it came under fire' if actor.stuck or cover_dice[actor.cover]
          else 'heads for cover with any move it has left'}
        page: 86
        when: >-
          reacting and actor.able and (actor.ducking or actor.stuck) and not actor.pulled_back
          and (actor.stuck or cover_dice[actor.cover] or not actor.pinned)
      - remind: "{actor} loses {count(reacting) - 1}\" of its move to the reactions"
        page: 44
        when: >-
          count(reacting) > 1 and actor.able and not (actor.ducking or actor.stuck or actor.beset)

  fire:
    name: Fire
    about: The target and others may react. Fire again to use what was left out of a split.
    page: 56
    key: f
    like: activation
    when: any(u.targetable for u in actor.enemy.force)
    needs:
      - that: actor.more_to_fire if actor.opened_fire else actor.can_fire
        else: "{actor} cannot fire {'again' if actor.has_fired else 'now'}."
      - {that: not (actor.armoured and actor.pinned), else: A pinned vehicle can only return fire.}
    steps:
      - choose: victim
        ask: "{actor} fires at whom?"
        from: "[u for u in actor.enemy.force if u.targetable]"
        detail: >-
          {'hidden' if option.hidden and actor not in option.spotted_by else 'cannot be harmed'
          if option.armoured and not (option.unbuttoned or arms_against(actor, option)) else ''}
        remember: actor
      - if: not actor.more_to_fire
        then: {expire: activation, of: actor}
      - if: victim.hidden and actor not in victim.spotted_by
        then:
          - run: spot(actor, victim)
          - {end: , when: not spot}
      - ask: "Who reacts to {actor} firing at {victim}?"
        fields: &reactions
          {reacting: *reacting, evading: *evading, dodging: *dodging, storming: *storming,
           rushing: *rushing, chancing: *chancing, covering: *covering}
      - {run: "exchange(actor, reacting, dodging, rushing, covering)", with: {victim: victim}}

  assault:
    name: Assault
    about: Charge a unit within a Rapid move. It may fire or flee, and then they fight to a finish.
    page: 83
    key: a
    like: activation
    when: >-
      actor.afoot and not actor.ride and any(u.targetable and not u.vtol for u in actor.enemy.force)
    needs:
      - {that: not actor.moved, else: "{actor} has already moved."}
      - that: not actor.ducking and not actor.cowed
        else: >-
          {actor} is {'Pinned' if actor.pinned else 'suppressed' if actor.suppressed else 'Shaken'},
          so it cannot charge.
      - {that: not actor.mounted or actor.cavalry, else: Only cavalry charge on their mounts.}
    steps:
      - choose: foe
        ask: "{actor} charges whom, within {actor.sprint}\"?"
        from: "[u for u in actor.enemy.force if u.targetable and not u.vtol]"
      - roll: courage(actor, foe)
      - if: not courage.passed
        then: [{set: {actor.react_only: 1}}, {end: }]
      - set: {foe.answered: true, actor.charging: 1}
      - run: run_the_gauntlet(actor)
      - {run: "close_assault(actor, foe)", when: run_the_gauntlet}

  go_on_overwatch:
    name: Overwatch
    about: In place of acting, cover the others. Declare it before anyone is activated.
    page: 70
    key: o
    for: unit
    when: >-
      playing and actor.able and actor.side == holder and phase == 'actions' and not actor.overwatch
    needs:
      - that: actor.regular and actor.TQ >= 8 or actor.bots
        else: Only Regulars of D8 or better can.
      - that: not any(u.activated for u in holder.force)
        else: Overwatch is declared before any unit is activated.
      - {that: not (actor.regrouping or actor.react_only), else: "{actor} can only react this turn."}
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
      - {roll: check(actor), ask: "{actor} takes cover", when: not (actor.sniper or actor.alley_dogs)}
      - {set: {actor.dug_in: 1}, when: not check or check.passed}

  lay_smoke:
    name: Smoke
    about: Once a turn. Infantry need a Quality check, and can screen a friend in optimum range.
    page: 74
    key: k
    for: unit
    when: >-
      playing and actor.able and not actor.tried_smoke and not (actor.armoured and actor.Class == 1)
    steps:
      - choose: friend
        ask: Smoke for whom?
        from: "[actor] if actor.armoured else [u for u in actor.side.force if u.able and u.afoot]"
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
    when: actor.infantry and not actor.ride and any(u.armoured and u.able for u in actor.side.force)
    steps:
      - choose: carrier
        ask: "{actor} boards which vehicle?"
        from: "[u for u in actor.side.force if u.armoured and u.able]"
      - {run: shift_position, with: {who: actor}}
      - set: {actor.ride: carrier}
      - say: "{actor} boards {carrier}."
      - set: {carrier.loading: true}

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
      - {run: shift_position, with: {who: actor}}

  leave:
    name: Exit
    about: Take the unit off the table with its wounded and passengers, scoring if that counts.
    page: 37
    key: x
    for: unit
    when: playing and actor.able and not actor.ride
    needs: {that: actor.moved, else: "{actor} has not moved this turn."}
    steps:
      - ask: Take {actor} off the table?
      - each: leaver
        in: "[actor] + actor.passengers"
        steps: {run: score_exit(leaver)}
      - {run: retire, with: {who: actor, why: "'exited'"}}

procedures:
  activate:
    params: actor
    steps:
      - if: actor != active
        then: [{expire: activation}, {set: {active: actor}}]
      - {expire: reminders, when: not actor.activated}
      - set: {actor.activated: 1, actor.beset: false}

  # Gives whether a charge gets through the reactions to it.
  run_the_gauntlet:
    params: actor
    steps:
      - let: {victim: none, nerve: actor.shaken}
      - ask: Who reacts to {actor} rushing in?
        optional: true
        fields: *reactions
      - run: exchange(actor, reacting, dodging, rushing, covering)
      - end: actor.able and not actor.pinned and actor.shaken == nerve

  shift_position:
    params: who
    steps:
      - set: {who.moved: 1, who.dug_in: 0, who.cover: "'open'", who.good_spot: 0, who.spotted_by: []}
      - {set: {who.hidden: 0}, when: not who.stealthy and not who.chameleon}
      - {run: let_go, with: {actor: who}}
      - {expire: answers, of: who}

  # Gives whether the unit moved at all.
  make_move:
    params: [who, fast]
    steps:
      - if: who.poor_initiative and not who.chief
        then:
          - {roll: check, ask: "{who} needs prodding", with: {actor: who}, page: 193}
          - {end: false, when: not check.passed}
      - let: {weightless: (odd_gravity or scenario.airless) and who.afoot and not who.powered_armour}
      - each: reason
        in: >-
          (['with its wounded'] if who.burdened else []) + (['in this gravity'] if weightless
          else [])
        where: fast
        keep: [check, fast]
        steps:
          - {roll: check, ask: "{who} tries to run {reason}", with: {actor: who}, page: 67}
          - let: {fast: check.passed}
      - run: shift_position(who)
      - set: {who.rapid: fast or (who.field_gun and who.crewed)}
      - say: >-
          {who} makes a {'Rapid' if fast else 'Tactical'} move, {who.sprint if fast else who.pace}".
      - end: true
