stats:
  Radius:
    name: Radius
    about: Everything this near the aim point is hit.
    page: 138
    format: '{}"'
    max: 24
  Smoke_turns:
    name: Smoke turns
    label: Smoke turns
    about: How long its smoke blocks sight. At 0 it only screens one unit, as a grenade does.
    page: 74
    max: 3
  C_RAM:
    name: C-RAM
    label: C-RAM
    about: "Its Tech Level, as extra Defence dice against artillery."
    page: 137
    max: 3
  Counter_battery:
    name: Counter-battery
    label: Counter-battery
    about: Its Tech Level. It may silence guns that fire.
    page: 138
    max: 3

kinds:
  asset: {abstract: true, stats: {TQ: D8, TL: 2}}
  battery:
    name: Light artillery
    about: Off-table guns, called once a turn by a Regular unit. They strike side armour.
    page: 138
    like: asset
    stats: {AP: 8, AT: 2, Gun: M, Radius: 6, Smoke_turns: 2}
    edit: [AP, AT, Gun, Radius, Smoke_turns, TQ, TL]
  light_mortars:
    name: Light mortars
    about: &salvo An off-table salvo.
    page: 138
    like: battery
    stats: {AP: 3, AT: 0, Radius: 3, Smoke_turns: 0}
  medium_mortars:
    name: Medium mortars
    about: *salvo
    page: 138
    like: battery
    stats: {AP: 4, Gun: L, Radius: 4}
  heavy_mortars: {name: Heavy mortars, about: *salvo, page: 138, like: battery, stats: {AP: 6}}
  heavy_artillery:
    name: Heavy artillery
    about: *salvo
    page: 138
    like: battery
    stats: {AP: 10, Gun: H, Radius: 8, Smoke_turns: 3}
  at_artillery:
    name: Heavy AT artillery
    about: *salvo
    page: 138
    like: heavy_artillery
    stats: {AT: 3}
  missile_salvo:
    name: Missile salvo
    about: *salvo
    page: 138
    like: battery
    stats: {AP: 12, AT: 4, Gun: H, Radius: 10, Smoke_turns: 3}

upgrades:
  flat_trajectory:
    name: Flat Trajectory
    about: C-RAM and counter-battery are at -1.
    page: 138
    group: Artillery
    for: battery

states:
  withdrawn:
    name: Withdrawn
    about: This support is gone for the game.
    page: 127
    for: asset
    tone: bad
    until: battle
  shell_shocked:
    name: Shell-shocked
    about: A Morale die lower, after an interface strike or friendly fire.
    page: 130
    for: unit
    max: 2
    badge: shocked
    quiet: true
    until: battle
    modifiers: [{stats: Morale, shift: -1}]
    triggers:
      - {before: settle_initiative, affects: all, steps: {change: {self.shell_shocked: -1}}}
  heartened:
    name: Heartened
    about: The whole force has a larger Morale die for the turn.
    page: 128
    for: side
    tone: good
    until: [turn, battle]
    modifiers: [{stats: Morale, shift: 1, affects: children}]
  on_the_radio:
    name: On the radio
    about: A unit that calls for artillery stays still, and the caller adds no Firepower die.
    page: 137
    for: unit
    badge: radio
    tone: dim
    quiet: true
    until: [turn, battle]
    modifiers: [{name: on the radio, roll: shot, add: -1, when: by_hand}]

variables:
  requested: {for: [asset, unit], default: false, until: [turn, battle]}
  smoke_clouds: {default: [], until: battle}

derived:
  assets: [a for a in self.children if a.asset]
  callable: >-
    [a for a in self.side.assets if not (a.withdrawn or a.requested or a.inbound_for)
    and not any(b.requested and (a.aircraft or b.aircraft) for b in self.side.assets)
    and (a.battery or ((self.on_grid or any(f.air_controller for f in self.standing))
    and turn > self.side.no_air_until and weather != 'storm'))]
    + [u for u in self.side.force if u.mortar_team and u.can_fire and u != self
    and not (u.requested or u.activated)]
    if self.regular and not self.side.grid_down else []
  flak_vehicles: >-
    [u for u in self.force if u.armoured and u.able and u.on_grid
    and (u.task == 'on air defence' or not (u.activated or u.reacted))
    and any(w.AP >= 3 and (w.Type in [2, 4] or w.kind == 'autocannon') for w in u.usable)]

tests:
  fire_request:
    name: Calling artillery
    about: A Quality check. The salvo lands at once, but never in a turn with air support.
    page: 137
    like: check
    params: [support, linked]
    title: "{actor} calls {support}"
    fields:
      smoke_rounds: {toggle: Smoke, key: k}
      borrowed: {toggle: Not its own, key: b, remember: support}
      static: {toggle: Poor radio, key: r, remember: support, when: not linked}
    values:
      add:
        observer: any(f.observer for f in actor.standing)
        special forces: actor.special_forces and not linked
        junior leader: 0 if linked or any(f.observer or f.officer for f in actor.standing) else -1
        Grid: 2 * linked
        not its own: -borrowed
        radio: -static

  danger_close:
    name: Danger Close
    about: >-
      For friends within 4", the caller must beat a D10. The Grid shrinks that die, or at TL3 ends
      the risk.
    page: 130
    like: opposed
    params: linked
    title: Danger Close for {victim}
    values: {counter_die: 10 - 2 * actor.side.hq.Grid if linked else 10}
    outcome: "{'safe' if passed else 'hit'}"

  synchronised_fire:
    name: Synchronised fire
    about: Each fast-firing vehicle on the Grid may take a die from a salvo, and does nothing else.
    page: 157
    mechanic: threshold
    params: gunners
    values:
      dice: {vehicles: count(gunners)}
      die: 4 + 2 * first(gunners).side.hq.Grid
      target: 4 if strict_synchronised_fire else 3
    outcome: "{plural(successes, 'die')} off the salvo"

rules:
  smoke_clears:
    name: Smoke clears
    about: A cloud counts the turn that it lands in as its first.
    page: 74
    triggers:
      - after: open_turn
        steps:
          each: cloud
          in: "[c for c in smoke_clouds if c.ends == turn - 1]"
          steps: {remind: "Remove the smoke from {cloud.source}"}
  c_ram:
    name: C-RAM
    about: Its Tech Level in Defence dice against shells, even past the cap.
    page: 138
    modifiers:
      - roll: [blast, armour_blast]
        to: counter
        then_add: max(0, victim.side.hq.C_RAM - shelled.flat_trajectory)
        when: shelled

actions:
  call_support:
    name: Support
    about: Call artillery or an air strike on something in sight.
    page: 137
    key: s
    for: unit
    when: playing and actor.able and actor.callable
    needs:
      that: >-
        not actor.moved or (actor.TL > 1 + actor.rapid and any(a.aircraft for a in actor.callable))
      else: "{actor} has moved too far to call for support."
    steps:
      - choose: support
        ask: "{actor} calls what?"
        from: actor.callable
      - {run: reach_grid, with: {who: actor}, as: linked}
      - {roll: "fire_request(actor, support, linked)", as: request, when: not support.aircraft}
      - roll: air_request(actor, support, linked)
        as: request
        when: support.aircraft and (linked or any(f.air_controller for f in actor.standing))
      - set: {support.requested: true}
      - {set: {actor.on_the_radio: 1}, when: not support.aircraft}
      - {set: {actor.activated: 1}, when: actor.side == acting_side and not actor.overwatch}
      - {set: {actor.reacted: 1}, when: actor.side != holder and phase == 'actions'}
      - {run: activate(actor), when: actor.activated}
      - {run: ground_aircraft, with: {owner: actor.side}, when: request.recalled}
      - {set: {support.withdrawn: 1}, when: support.interface and not request.passed}
      - {end: , when: not request.passed or request.recalled}
      - {run: spoil_support(actor), with: {cards: "['negative']"}, when: support.aircraft}
      - {end: , when: spoil_support}
      - if: request.smoke_rounds
        then: [{run: "fire_smoke(actor, support)"}, {end: }]
      - {run: "bombard(actor, support)", when: support.battery}
      - {run: fire_blind(support), when: support.mortar_team}
      - {run: "fly_strike(actor, support)", when: support.aircraft and (support.priority or linked)}
      - if: support.aircraft and not (support.priority or linked)
        then:
          - set: {support.inbound_for: actor}
          - say: "{support} arrives next turn."

procedures:
  bombard:
    name: Fire support
    page: 138
    params: [actor, support]
    defaults: {power: support.AP}
    steps:
      - run: spoil_support(actor)
        with: {cards: "['of_course', 'coordinates' if support.battery else 'missile_larger']"}
      - let: {misled: spoil_support, gun_run: support.strafing or support.pylon}
      - ask: >-
          Who is within {support.Radius}" of {'the line' if support.strafing else 'where it lands'}?
        fields:
          caught:
            several: Hit
            from: "[u for u in (actor.side if misled else actor.enemy).force if u.targetable]"
            default: actor if misled == 'of_course' else none
          endangered:
            several: Friends within 4" of it
            from: "[u for u in actor.side.force if u.targetable and not misled]"
          flak:
            toggle: Synchronised fire
            key: s
            when: support.battery and not misled and actor.enemy.flak_vehicles
      - if: flak
        then:
          - {run: link_gunners, with: {owner: actor.enemy}, as: gunners}
          - {roll: synchronised_fire(gunners), when: gunners}
          - {each: gunner, in: gunners, steps: {set: {gunner.task: "'on air defence'"}}}
      - each: victim
        in: endangered
        keep: [danger_close, caught]
        steps:
          - {run: reach_grid, with: {who: victim}, as: linked}
          - let: {immune: linked and actor.side.hq.Grid == 3}
          - {roll: "danger_close(actor, victim, linked)", when: not immune}
          - if: not (immune or danger_close.passed)
            then: [{let: {caught: "caught + [victim]"}}, {set: {victim.shell_shocked: 2}}]
      - let: {shed: synchronised_fire.successes or 0}
      - each: victim
        in: caught
        steps:
          - if: support.interface
            then: {set: {victim.pinned: 1, victim.shell_shocked: "max(1, victim.shell_shocked)"}}
          - run: test_morale
            with: {who: victim}
            when: not (gun_run or support.interface) and (victim.afoot or victim.Confidence < 3)
          - run: strike(victim)
            with:
              power: power - shed
              sides: support.Strike_die if support.aircraft else support.TQ
              armour_power: power if support.aircraft else max(0, support.AT - shed)
              gun_size: support.Gun
              face: "'Deck' if support.pylon else 'Side'"
              shelled: support if support.battery else none
              weakened: 2 * (support.strafing or support.cluster)
          - run: test_morale
            with: {who: victim, steps_down: 1 if strike and gun_run else 0}
            when: strike or gun_run
      - {set: {actor.side.heartened: 1}, when: not misled and (gun_run or support.interface)}
      - if: support.battery and actor.enemy.hq.Counter_battery
        then:
          - roll: check(actor)
            ask: Counter-battery fire
            with: {die: 8, add: actor.enemy.hq.Counter_battery - support.TL - support.flat_trajectory}
          - set: {support.withdrawn: check.passed}

  fire_smoke:
    name: Artillery smoke
    about: Light mortars screen the caller for a turn. Heavier smoke blocks sight for two or three.
    page: 74
    params: [actor, support]
    steps:
      - {set: {support.activated: 1}, when: support.unit}
      - if: support.Smoke_turns
        then:
          - change:
              smoke_clouds: "[{'source': support.name, 'ends': turn + support.Smoke_turns - 1}]"
          - remind: Place a smoke cloud of {support.Radius}" radius
        else: {set: {actor.smoke: 1}}

  fire_blind:
    name: On-table mortars
    page: 78
    params: support
    steps:
      - choose: victim
        ask: "{support} fires at whom, beyond 18\"?"
        from: "[u for u in support.enemy.force if u.targetable and not u.hidden]"
      - set: {support.activated: 1}
      - {run: shoot(victim=victim), with: {actor: support}, when: victim}
