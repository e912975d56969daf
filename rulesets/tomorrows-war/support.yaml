stats:
  Radius:
    name: Radius
    about: Everything this near the aim point is hit.
    page: 138
    max: 24
    format: '{}"'
  Smoke_turns:
    name: Smoke turns
    about: How long its smoke blocks sight. At 0 it only screens one unit, as a grenade does.
    label: Smoke turns
    page: 74
    max: 3
  C_RAM:
    name: C-RAM
    about: Its Tech Level, as extra Defence dice against artillery.
    label: C-RAM
    page: 137
    max: 3
  Counter_battery:
    name: Counter-battery
    about: Its Tech Level. It may silence guns that fire.
    label: Counter-battery
    page: 138
    max: 3

kinds:
  asset: {abstract: true, stats: {TQ: D8, TL: 2}}
  battery (p.138):
    name: Light artillery
    about: Off-table guns, called once a turn by a Regular unit. They strike side armour.
    like: asset
    stats: {AP: 8, AT: 2, Gun: M, Radius: 6, Smoke_turns: 2}
    edit: [AP, AT, Gun, Radius, Smoke_turns, TQ, TL]
  salvoes:
    about: An off-table salvo.
    page: 138
    profiles: |
      id              | name               | like            | AP | AT | Gun | Radius | Smoke_turns
      light_mortars   | Light mortars      | battery         | 3  | 0  | M   | 3      | 0
      medium_mortars  | Medium mortars     | battery         | 4  | 2  | L   | 4      | 2
      heavy_mortars   | Heavy mortars      | battery         | 6  | 2  | M   | 6      | 2
      heavy_artillery | Heavy artillery    | battery         | 10 | 2  | H   | 8      | 3
      at_artillery    | Heavy AT artillery | heavy_artillery | 10 | 3  | H   | 8      | 3
      missile_salvo   | Missile salvo      | battery         | 12 | 4  | H   | 10     | 3

upgrades:
  Flat Trajectory (p.138):
    about: C-RAM and counter-battery are at -1.
    group: Artillery
    for: battery

states:
  Withdrawn (p.127):
    about: This support is gone for the game.
    for: asset
    tone: bad
    until: battle
  Shell-shocked (p.130):
    about: A Morale die lower, after an interface strike or friendly fire.
    for: unit
    max: 2
    badge: shocked
    quiet: true
    until: battle
    modifiers: [{stats: Morale, shift: -1}]
    before settle_initiative: {affects: all, change: {self.shell_shocked: -1}}
  Heartened (p.128):
    about: The whole force has a larger Morale die for the turn.
    for: side
    tone: good
    until: [turn, battle]
    modifiers: [{stats: Morale, shift: 1, affects: children}]
  On the radio (p.137):
    about: A unit that calls for artillery stays still, and the caller adds no Firepower die.
    for: unit
    badge: radio
    tone: dim
    quiet: true
    until: [turn, battle]
    modifiers: [{name: on the radio, roll: shot, add: -1, when: by_hand}]

variables:
  requested: {for: [asset, unit], default: false, until: [turn, battle]}
  called_aircraft: {for: unit, default: false, until: [turn, battle]}
  firing_blind: {for: unit, default: false, until: action}
  smoke_clouds: {default: [], until: battle}

derived:
  assets: self.children where asset
  callable:
    when: (self.regular or self.on_grid) and not self.side.grid_down
    sum:
      - self.side.assets where on_call and (battery or self.can_call_aircraft)
      - self.side.force where mortars_on_call and it != self
  # Aircraft never share a turn with other support.
  on_call:
    all:
      - not (self.withdrawn or self.requested or self.inbound_for)
      - not (self.side.called where aircraft or self.aircraft)
  called: self.children where (asset or it.unit) and requested
  mortars_on_call:
    all:
      - self.mortar_team and self.can_fire and not (self.requested or self.activated)
      - not (self.side.called where aircraft)
  can_call_aircraft:
    all:
      - self.on_grid or self.has_tac
      - turn > self.side.no_air_until and weather != storm
  gun_run: self.strafing or self.pylon
  flak_vehicles: self.able_armour where can_join_flak
  can_join_flak:
    all:
      - self.on_grid
      - self.task == 'on air defence' or not (self.activated or self.reacted)
      - self.usable where AP >= 3 and (Type in [2, 4] or kind == 'autocannon')

terms:
  # Artillery is called standing still. For aircraft, TL2 may walk and TL3 may run (p.126).
  steady_enough(who, support): not who.moved or (support.aircraft and who.TL > 1 + who.rapid)

tests:
  fire_request(support, linked):
    name: Calling artillery
    about: A Quality check. The salvo lands at once, but never in a turn with air support.
    page: 137
    like: check
    title: "{actor} calls {support}"
    fields:
      smoke_rounds: {toggle: Smoke, key: k}
      borrowed:
        toggle: Not its own
        fact: other
        measure: not_so
        key: b
        remember: support
        when: not is_app(actor)
      static:
        toggle: Poor radio
        fact: other
        measure: not_so
        key: r
        remember: support
        when: not (linked or is_app(actor))
    values:
      add:
        observer: {is: 1, when: actor.standing where observer}
        special forces: {is: 1, when: actor.special_forces and not linked}
        junior leader: {is: -1, when: not (linked or (actor.standing where observer or officer))}
        Grid: {is: 2, when: linked}
        not its own: {is: -1, when: borrowed}
        radio: {is: -1, when: static}

  danger_close(linked):
    name: Danger Close
    about: >-
      For friends within 4", the caller must beat a D10. The Grid shrinks that die, or at TL3 ends
      the risk.
    page: 130
    like: opposed
    title: Danger Close for {victim}
    values: {counter_die: 10 - 2 * actor.side.hq.Grid if linked else 10}
    outcome: "{'safe' if passed else 'hit'}"

  synchronised_fire(gunners):
    name: Synchronised fire
    about: Each fast-firing vehicle on the Grid may take a die from a salvo, and does nothing else.
    page: 157
    mechanic: threshold
    values:
      dice: {vehicles: count(gunners)}
      die: tech_die(first(gunners).side.hq.Grid)
      target: 4 if strict_synchronised_fire else 3
    outcome: "{plural(successes, 'die')} off the salvo"

rules:
  Smoke clears (p.74):
    about: A cloud counts the turn that it lands in as its first.
    after open_turn:
      - each: cloud in smoke_clouds where it.ends == turn - 1
        remind: Remove the smoke from {cloud.source}
      - {remove: every('smoke_screen') where lifts_after < turn, forget: true}
  C-RAM (p.138):
    about: Its Tech Level in Defence dice against shells, even past the cap.
    modifiers:
      - roll: [blast, armour_blast]
        to: counter
        then_add: max(0, victim.side.hq.C_RAM - shelled.flat_trajectory)
        when: shelled
      - {roll: shot, to: counter, then_add: victim.side.hq.C_RAM, when: actor.firing_blind}

actions:
  call_support (p.137):
    name: Support
    about: Call artillery or an air strike on something in sight.
    group: Support
    key: s
    like: effort
    when: actor.callable
    needs:
      actor.callable where steady_enough(actor, it):
        "{actor} has moved too far to call for support."
      not actor.busy: "{actor} is spending the turn {actor.task}."
      not actor.outpaced: "{actor} can only return fire this turn."
    steps:
      - choose: support
        ask: "{actor} calls what?"
        from: (actor.callable where steady_enough(actor, it)) or actor.callable
      - {run: reach_grid(actor), as: linked}
      - cases:
          - when: not support.aircraft
            roll: fire_request(actor, support, linked)
            as: request
          - when: linked or actor.has_tac
            roll: air_request(actor, support, linked)
            as: request
      - set: {support.requested: true}
      - if: support.aircraft
        then: {set: {actor.called_aircraft: true}}
        else: {set: {actor.on_the_radio: 1}}
      - {set: {actor.activated: 1}, when: actor.side == acting_side and not actor.overwatch}
      - {set: {actor.reacted: 1}, when: actor.side != holder and phase == actions}
      - {run: activate(actor), when: actor.activated}
      - {run: ground_aircraft(actor.side), when: request.recalled}
      - {set: {support.withdrawn: 1}, when: support.interface and not request.passed}
      - require: request.passed and not request.recalled
      - run: spoil_support(actor, ['negative'])
        when: support.aircraft
      - require: not spoil_support
      - cases:
          - when: request.smoke_rounds
            run: fire_smoke(actor, support)
          - when: support.battery
            run: bombard(actor, support)
          - when: support.mortar_team
            run: fire_blind(support)
          - when: support.priority or linked
            run: fly_strike(actor, support)
          - then:
              - set: {support.inbound_for: actor}
              - say: "{support} arrives next turn."

procedures:
  bombard(actor, support, power=support.AP):
    name: Fire support
    page: 138
    steps:
      - let: {misdirecting: "'coordinates' if support.battery else 'missile_larger'"}
      - run: spoil_support(actor, ['of_course', misdirecting])
        as: misled
      - choose: aim_point
        ask: Whom does {support} come down on?
        when: mapped or is_app(actor.enemy if misled else actor)
        by: actor.enemy if misled else actor
        from:
          cases:
            misled == 'of_course': "[actor]"
            misled: actor.enemy.foes
            else: actor.in_view
      - {say: "{support} is aimed at {aim_point}.", when: aim_point}
      - ask: >-
          Who is within {support.Radius}" of {'the line' if support.strafing else 'where it lands'}?
        fields:
          caught:
            several: "{'Hit, unless indoors' if support.cluster else 'Hit'}"
            fact: other
            measure: under_it(aim_point, support.Radius, option)
            from: actor.enemy.foes if misled else actor.foes
            default: actor if misled == 'of_course' else aim_point
          endangered:
            several: Friends within 4" of it
            fact: other
            measure: under_it(aim_point, max(4, support.Radius), option)
            from: actor.side.force where targetable and not misled
          flak:
            toggle: Synchronised fire
            by: actor.enemy
            key: s
            when: support.battery and not misled and actor.enemy.flak_vehicles
      - if: flak
        then:
          - {run: link_gunners(actor.enemy), as: gunners}
          - {roll: synchronised_fire(gunners), when: gunners}
          - run: tie_up(gunners)
      - each: victim in endangered
        steps:
          - {run: reach_grid(victim), as: linked}
          - roll: danger_close(actor, victim, linked)
            when: not (linked and actor.side.hq.Grid == 3)
          - if: failed(danger_close)
            then:
              - change: {caught: [victim]}
              - set: {victim.shell_shocked: 2}
      # Cluster bombs spare those indoors (p.129).
      - each: victim in caught where not (support.cluster and indoors(cover))
        run: pound(victim, support, power, shed=(synchronised_fire.successes or 0))
      - set: {actor.side.heartened: 1}
        when: not misled and (support.gun_run or support.interface)
      - require: support.battery and caught and not misled and actor.enemy.hq.Counter_battery
      - roll: check(actor, die=8)
        ask: Counter-battery fire
        with: {add: actor.enemy.hq.Counter_battery - support.TL - support.flat_trajectory}
      - set: {support.withdrawn: check.passed}

  # One unit under a salvo or an air strike. `shed` is the dice lost to synchronised fire.
  pound(victim, support, power, shed):
    - cases:
        - when: support.interface
          then:
            - set:
                victim.shell_shocked: max(1, victim.shell_shocked)
            - run: pin(victim)
        - {when: not support.gun_run, run: brace(victim)}
    - run: strike(victim, power - shed)
      with:
        sides: support.Strike_die if support.aircraft else support.TQ
        armour_power: power if support.aircraft else max(0, support.AT - shed)
        gun_size: support.Gun
        face: "'Deck' if support.pylon else 'Side'"
        shelled: support if support.battery else none
        razing: none if support.gun_run or support.cluster else support
        weakened: 2 if support.strafing or support.cluster else 0
    - run: test_morale(victim, steps_down=(1 if strike and support.gun_run else 0))
      when: strike or support.gun_run

  # The Morale check for being under a salvo, which only High Confidence crews are spared.
  brace(victim):
    - {run: test_morale(victim), when: victim.afoot or victim.Confidence < 3}

  # A salvo that nobody called. `source` is whose it is.
  stray_salvo(victim, source, power, sides, armour_power=0, gun_size=1):
    - run: brace(victim)
    - run: strike(victim, power, sides, armour_power, gun_size, face='Side', shelled=source)
    - {run: test_morale(victim), when: strike}

  fire_smoke(actor, support):
    name: Artillery smoke
    about: Light mortars screen the caller for a turn. Heavier smoke blocks sight for two or three.
    page: 74
    steps:
      - {set: {support.activated: 1}, when: support.unit}
      - require: support.Smoke_turns
        else: {set: {actor.smoke: 1}}
      - let: {ends: turn + support.Smoke_turns - 1}
      - change: {smoke_clouds: "[{'source': support.name, 'ends': ends}]"}
      - {aim: spot, from: actor, ask: Where does the smoke land?}
      - if: spot
        then:
          - {spawn: screen, kind: smoke_screen}
          - set: {screen.spread: 2 * support.Radius, screen.lifts_after: ends}
          - {put: screen, at: spot}
      - remind: Place a smoke cloud of {support.Radius}" radius

  fire_blind(support):
    name: On-table mortars
    about: A friend calls them as it would artillery. Counter-battery answers with heavy artillery.
    page: 78
    steps:
      - choose: victim
        ask: "{support} fires at whom, beyond 18\"?"
        by: support
        from: support.foes where not hidden
        where: not (map_rules and table_within(support, 18, option))
      - set: {support.activated: 1}
      - require: victim
      - set: {support.firing_blind: true}
      - run: shoot(support, victim)
      - require: support.has_fired and support.enemy.hq.Counter_battery
      - ask: Counter-battery fire falls on {support}
        page: 138
        optional: true
        fields:
          bystanders:
            several: Also within 8"
            fact: within(support, 8)
            from: units where targetable and it != support
      - each: victim in [support] + bystanders
        run: stray_salvo(victim, support.enemy, power=10, sides=8, armour_power=2, gun_size=3)
