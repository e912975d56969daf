stats:
  Radius:
    name: Radius
    about: Everything this near the aim point is hit.
    page: 138
    format: '{}"'
    max: 24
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
    stats: {AP: 8, AT: 2, Gun: M, Radius: 6}
    edit: [AP, AT, Gun, Radius, TQ, TL]
  light_mortars:
    name: Light mortars
    about: &salvo An off-table salvo.
    page: 138
    like: battery
    stats: {AP: 3, AT: 0, Radius: 3}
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
    stats: {AP: 10, Gun: H, Radius: 8}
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
    stats: {AP: 12, AT: 4, Gun: H, Radius: 10}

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

variables:
  requested: {for: asset, default: false, until: [turn, battle]}

derived:
  assets: [a for a in self.children if a.asset]
  callable: >-
    [a for a in self.side.assets if not (a.withdrawn or a.requested or a.inbound_for)
    and not any(b.requested and (a.aircraft or b.aircraft) for b in self.side.assets)
    and (a.battery or ((self.on_grid or any(f.air_controller for f in self.standing))
    and turn > self.side.no_air_until and weather != 'storm'))]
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
      For friends within 4", the caller must beat a D10. The Grid shrinks that die,
      or at TL3 ends the risk.
    page: 130
    like: opposed
    title: Danger Close for {victim}
    values: {counter_die: 10 - 2 * actor.side.hq.Grid if victim.on_grid else 10}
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
      - {choose: support, ask: "{actor} calls what?", from: actor.callable}
      - let: {linked: actor.on_grid and true or false}
      - if: linked and flares
        then:
          - {roll: check, ask: "{actor} reaches the Grid through the flares"}
          - let: {linked: check.passed}
      - {roll: fire_request, as: request, when: support.battery}
      - {roll: air_request, as: request, when: support.aircraft}
      - set: {support.requested: true}
      - {set: {actor.activated: 1}, when: actor.side == acting_side and not actor.overwatch}
      - {set: {actor.reacted: 1}, when: actor.side != holder and phase == 'actions'}
      - {run: activate, when: actor.activated}
      - {run: ground_aircraft, with: {owner: actor.side}, when: request.recalled}
      - {set: {support.withdrawn: 1}, when: support.interface and not request.passed}
      - {end: , when: not request.passed or request.recalled}
      - {run: spoil_support, with: {cards: "['negative']"}, when: support.aircraft}
      - {end: , when: spoil_support}
      - {run: bombard, when: support.battery}
      - {run: fly_strike, when: support.aircraft and (support.priority or linked)}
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
      - run: spoil_support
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
          - {roll: synchronised_fire, with: {gunners: actor.enemy.flak_vehicles}}
          - each: gunner
            in: actor.enemy.flak_vehicles
            steps: {set: {gunner.task: "'on air defence'"}}
      - each: victim
        in: endangered
        where: not (victim.on_grid and actor.side.hq.Grid == 3)
        steps:
          - roll: danger_close
          - if: not danger_close.passed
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
          - run: strike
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
          - roll: check
            ask: Counter-battery fire
            with: {die: 8, add: actor.enemy.hq.Counter_battery - support.TL - support.flat_trajectory}
          - set: {support.withdrawn: check.passed}
