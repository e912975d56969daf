# A model's first action activates it, and its actions imply the Activation Mode.

defaults:
  variables: {for: model, until: activation}

variables:
  mode: {default: "", one_of: ["", run, aimed, charge, fight]}
  acts: {default: 0}
  moves: {default: 0}
  shots: {default: 0}
  moved: {default: false}
  # Its last move may still turn out to have ended at an objective.
  arriving: {default: false}

derived:
  acts_left:
    cases:
      - {when: self.mode == aimed or self.structure, is: 1 + self.multi_target - self.acts}
      - {when: self.mode == charge, is: -self.acts}
      - {is: 3 - self.acts}
  shots_left: 0 if self.mode in [charge, fight] else 1 + self.multi_target - self.shots
  may_aim: self.mode == aimed or not (self.mode or self.acts or self.moved or self.reserve)
  # The action under way is its first, so it can still be Aimed Fire.
  just_begun: self.acts == 1 and not self.moved
  # A Charge has a snapshot and two moves, and any other action takes the place of one.
  charge_reach: self.speed * clamp(min(2 - self.moves, 3 - self.acts), 0, 1 if self.mode else 2)
  closing_in: ('melee' if self.mode == fight else 'charge')
  may_move: not self.structure and self.mode != aimed
  has_move: self.may_move and self.moves < 2 and self.acts_left > 0

actions:
  in_activation:
    for: model
    when: playing and actor.usable
    needs:
      - that: actor == active or actor in followers or actor.side == next_side
        else: It is {next_side}'s turn.{' Space moves on.' if active or not next_side.ready else ''}
      - that:
          any:
            - actor == active or actor.tokens
            - actor.side.impetus_pool and (impetus_at_once or actor in chain)
        else: "{actor} has no activation token."
    first:
      - {run: activate(actor), when: actor != active}
      - require: playing and actor == active and not actor.removed
    last: {run: check_end}

  counted_action:
    like: in_activation
    needs: {that: actor.acts_left > 0, else: "{actor} has no actions left."}
    first: {change: {actor.acts: 1}}

  shoot_action:
    like: counted_action
    needs: {that: actor.shots_left > 0, else: "{actor} has no Shoot action left."}
    first: {change: {actor.shots: 1}}

  move:
    name: Move
    about: >-
      Up to Speed in inches, twice in any mode but Aimed Fire. Climbing costs its height. Only a
      Charge or Fight may come within 2" of an enemy.
    page: 31
    key: m
    like: counted_action
    when: not actor.structure
    needs: {that: actor.may_move and actor.moves < 2, else: "{actor} has no Move action left."}
    steps:
      - {say: '{actor} moves up to {actor.speed}".', tone: note}
      - change: {actor.moves: 1}
      - set: {actor.arriving: true}
      - run: displace(actor, up_to=actor.speed)

  snapshot:
    name: Snapshot
    about: >-
      Shoot the closest Zeoform, Support or Structure within Snapshot Range, as part of Run and Gun
      or before a Charge.
    page: 34
    key: f
    like: shoot_action
    when: actor.snapshot_arms and not actor.structure and enemies_of(actor)
    needs: {that: actor.mode != aimed, else: "{actor} is using Aimed Fire."}
    steps:
      - choose: victim
        ask: "{actor} shoots whom? {'Any in range' if free_aim(actor) else 'The closest of a type'}"
        note: "{join([arm.reach for arm in actor.snapshot_arms], ' · ')}"
        from: enemies_of(actor)
        remember: actor
        else: {end: }
        fields:
          still:
            toggle: Stays put
            key: p
            when: not actor.moved and (actor.anchor or actor.beside)
      - {set: {actor.mode: run}, when: actor.moved or actor.shots > 1}
      - {run: count_as_moving(actor), when: not still}
      - run: make_attack(actor, victim, actor.snapshot_arms, snapshot)

  aimed_fire:
    name: Aimed Fire
    about: Stay still and shoot any enemy in sight, at any range. Not with an enemy within 2".
    page: 28
    key: a
    like: shoot_action
    when: actor.aimed_arms and enemies_of(actor)
    needs: {that: actor.may_aim, else: "{actor} cannot both move and use Aimed Fire."}
    steps:
      - choose: victim
        ask: "{actor} aims at whom?"
        from: enemies_of(actor)
        remember: actor
        else: {end: }
      - set: {actor.mode: aimed}
      - run: make_attack(actor, victim, actor.aimed_arms, aimed)

  charge:
    name: Charge
    about: >-
      Up to two moves into base contact, then a melee attack at -1 Armor. A snapshot may come
      first. In a Fight, this moves on to another enemy, without the bonus.
    page: 28
    key: c
    like: in_activation
    when: not actor.structure and enemies_of(actor)
    needs:
      that: not actor.mode or (actor.mode == fight and actor.acts_left > 1)
      else: "{actor} can no longer charge in this activation."
    steps:
      - choose: victim
        ask: >-
          {actor} charges whom? It can go {actor.charge_reach}"{' more' if actor.moves else ''}
        from: enemies_of(actor)
        else: {end: }
      - let: {inches: actor.charge_reach}
      - {set: {actor.arriving: true}, when: inches}
      - if: actor.mode == fight
        then: {change: {actor.acts: 2, actor.moves: 1}}
        else: {set: {actor.mode: charge}}
      - run: displace(actor, up_to=inches, toward=victim)
      - run: approach(actor, victim)
      - run: make_attack(actor, victim, actor.melee_arms, actor.closing_in)
        when: approach

  fight:
    name: Fight
    about: >-
      Attack an enemy in base contact, as a model that starts there must. Each unused move buys
      another attack. A weapon strikes once an activation, but a slam can repeat.
    page: 42
    key: g
    like: counted_action
    when: not actor.structure and enemies_of(actor)
    needs:
      that: actor.mode in ['', fight] and not actor.shots
      else: "{actor} can no longer choose Fight in this activation."
    steps:
      - choose: victim
        ask: "{actor} fights whom?"
        from: enemies_of(actor)
        remember: actor
        else: {end: }
      - set: {actor.mode: fight}
      - run: make_attack(actor, victim, actor.melee_arms, melee)

  system_reset:
    name: System Reset
    about: Give up a Move or Shoot action to clear an overload.
    page: 47
    key: r
    like: counted_action
    when: actor.overloaded
    steps:
      # The free roll on activating may have cleared it already, which saves the action.
      - require: actor.overloaded
        else: {change: {actor.acts: -1}}
      - {say: "{actor} resets, and clears its overload.", tone: good}
      - set: {actor.overloaded: 0}

  hazard:
    name: Hazard
    about: Dense terrain and falls overload on 8+. Also for a blocked push, or a Trapper's trap.
    page: 32
    key: h
    for: model
    when: playing and actor.on_table and not actor.structure
    steps:
      - choose: danger
        ask: What befalls {actor}?
        fact: other
        options:
          dense:
            name: Dense terrain
            when: not actor.support
            steps:
              run: risk(actor, inhibit)
          fall:
            name: A fall or long drop
            when: not actor.floater
            steps:
              run: risk(actor, shock)
          blocked:
            name: A push is blocked
            steps:
              run: suffer(actor, overloads=inhibits(1))
          trap:
            name: A Trapper within 6"
            when: trappers_against(actor)
            steps:
              run: spring_traps(actor)
        none: Nothing
    last: {run: check_end}

procedures:
  # A move of any sort ends an Anchor's bonus, and contact with an objective.
  displace:
    params: unit
    defaults: {up_to: none, toward: none, away_from: none}
    steps:
      - set: {unit.moved: true, unit.anchored: 0, unit.beside: none}
      - walk: unit
        up_to: up_to
        toward: toward
        away_from: away_from
        remind: ""

  # Players need not enter the moves of Run and Gun, so its shot stands for them.
  count_as_moving:
    params: actor
    steps:
      run: displace(actor, up_to=0)
      when: not actor.moved

  risk:
    params: [actor, cause]
    one_of: {cause: [burn, shock, inhibit]}
    steps:
      - roll: footing(actor)
      - roll: footing(actor)
        ask: "{actor} is Agile, and re-rolls"
        when: actor.agile and footing.stumbles
      - run: suffer(actor, overloads=[cause])
        when: footing.stumbles

tests:
  footing:
    name: Dense terrain or a fall
    about: On 8+, dense terrain causes an Inhibit overload, and a fall causes a Shock overload.
    page: 32
    like: plain_die
    params: actor
    title: "{actor} risks an overload"
    results: {stumbles: natural >= 8}
    outcome: "{'stumbles' if stumbles else 'unharmed'}"
