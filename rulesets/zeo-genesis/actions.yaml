# A model's first action activates it, and its actions imply the Activation Mode.

defaults:
  variables: {for: model, until: activation}

variables:
  mode: {default: "", one_of: ["", run, aimed, charge, fight]}
  acts: {}
  moves: {}
  shots: {}
  last_action: {default: other, one_of: &sorts [move, shoot, melee, closing, other]}
  moved: {default: false}
  # It has taken a snapshot, or something else that Aimed Fire has no room for.
  hurried: {default: false}
  # The action under way has brought it on from Reserve.
  entering: {default: false, until: action}
  # Its last move may still turn out to have ended at an objective.
  arriving: {default: false}
  # The enemy that it has struck from the front, and has not moved since.
  squared_to: {default: none}

derived:
  acts_left:
    cases:
      self.mode == aimed or self.structure: 1 + self.multi_target - self.acts
      self.mode == charge: -self.acts
      else: 3 - self.acts
  shots_left: 0 if self.mode in [charge, fight] else 1 + self.multi_target - self.shots
  poised: not (self.mode or self.moved or self.hurried or self.reserve)
  may_aim: self.mode == aimed or (self.poised and self.acts <= self.multi_target)
  # The action under way, which is already counted, can still be Aimed Fire.
  just_begun: self.poised and self.acts <= 1 + self.multi_target
  may_fight: self.mode in ['', fight] and not self.shots
  may_charge: not self.mode and self.shots < 2 and self.last_action != closing
  # A Charge has a snapshot and two moves, and any other action takes the place of one.
  charge_reach: self.speed * clamp(min(2 - self.moves, 3 - self.acts), 0, 1 if self.mode else 2)
  may_move: not self.structure and self.mode != aimed
  has_move: self.may_move and self.moves < 2 and self.acts_left > 0
  # It can begin a Move action, or go on with the one that it has just made.
  can_go_on: self.has_move or self.last_action == move

actions:
  in_play:
    when: playing
    last: {run: check_end}

  in_activation:
    like: in_play
    for: model
    when: actor.usable
    needs:
      actor == active or actor in followers or actor.side == next_side:
        It is {next_side}'s turn.{' Space moves on.' if active or not next_side.ready else ''}
      actor == active or actor.tokens or acts_on_impetus(actor): "{actor} has no activation token."
    first:
      - {run: activate(actor), when: actor != active}
      - require: playing and actor == active and not actor.removed

  # A model that begins in contact has to strike before it does anything else.
  unengaged:
    like: in_activation
    needs:
      not refereed or actor.acts or not engaged_with(actor):
        "{actor} is in contact, and must Fight first."

  with_action_left:
    like: in_activation
    needs: {that: actor.acts_left > 0, else: "{actor} has no actions left."}

  counted_action:
    like: with_action_left
    first: {run: spend_action(actor)}

  shoot_action:
    like: with_action_left
    needs: {that: actor.shots_left > 0, else: "{actor} has no Shoot action left."}
    first:
      run: spend_action(actor, shoot)

  Move (p.31):
    about: Go up to Speed in inches, twice in any mode but Aimed Fire.
    key: m
    group: Move
    like: unengaged
    when: not actor.structure
    needs: {that: actor.has_move, else: "{actor} has no Move action left."}
    steps:
      - {say: '{actor} moves up to {actor.speed}".', tone: note, when: not is_app(actor)}
      - run: take_move(actor)
      - run: arrive(actor)

  Snapshot (p.34):
    about: Shoot the closest enemy of a type within Snapshot Range, on the move or before a Charge.
    key: f
    group: Attack
    like: shoot_action
    when: actor.snapshot_arms and not actor.structure and enemies_of(actor)
    needs:
      actor.mode != aimed: "{actor} is using Aimed Fire."
      may_shoot(actor, 'snapshot'): "{actor} is too near an enemy to shoot."
      has_target(actor, 'snapshot'): "{actor} has nobody in range and sight."
    steps:
      - choose: victim
        ask: "{actor} shoots whom? {'Any in range' if free_aim(actor) else 'The closest of a type'}"
        note: "{join([arm.reach for arm in actor.snapshot_arms], ' · ')}"
        from: enemies_of(actor)
        where: may_attack(actor, option, 'snapshot')
        remember: actor
        else: {end: }
        fields:
          still:
            toggle: Stays put
            key: p
            when: not actor.moved and (actor.anchor or actor.beside)
            measure: true if table_at(actor) else none
      - {run: count_as_moving(actor), when: not still}
      - run: attack_action(actor, victim, snapshot)

  Aimed Fire (p.28):
    about: Stay still and shoot any enemy in sight, at any range, if none is within 2".
    key: a
    group: Attack
    like: shoot_action
    when: actor.aimed_arms and enemies_of(actor)
    needs:
      actor.may_aim: "{actor} cannot both move and use Aimed Fire."
      may_shoot(actor, 'aimed'): "{actor} is too near an enemy to aim."
      has_target(actor, 'aimed'): "{actor} has nobody in sight."
    steps:
      - choose: victim
        ask: "{actor} aims at whom?"
        from: enemies_of(actor)
        where: may_attack(actor, option, 'aimed')
        remember: actor
        else: {end: }
      - run: attack_action(actor, victim, aimed)

  Charge (p.28):
    about: >-
      Make up to two moves into base contact and strike at -1 Armor, or in a Fight move on to
      another enemy without that bonus.
    key: c
    group: Attack
    like: unengaged
    when: not actor.structure and enemies_of(actor)
    needs:
      actor.may_charge or (actor.mode == fight and actor.has_move and actor.acts_left > 1):
        "{actor} can no longer charge in this activation."
      any(may_close_on(actor, foe) for foe in enemies_of(actor)): "{actor} has nobody within reach."
    steps:
      - choose: victim
        ask: >-
          {actor} charges whom? It can go {actor.charge_reach}"{' more' if actor.moves else ''}
        from: enemies_of(actor)
        where: may_close_on(actor, option)
        else: {end: }
      - let: {inches: actor.charge_reach}
      - {set: {actor.arriving: true}, when: inches}
      - cases:
          - {when: actor.mode == fight, run: "spend_action(actor, move)"}
          - set: {actor.mode: charge}
      - remind: '{actor} charges up to {inches}" into contact with {victim}'
        when: under_orders(actor)
      - run: displace(actor, up_to=inches, toward=victim)
      - run: spend_action(actor, melee)
      - run: arrive(actor)
      - require: not actor.removed
      - require: table_allows(table_touching(actor, victim))
        else: {say: "{actor} falls short.", tone: note}
      - run: approach(actor, victim, spare=inches - (table_moved(actor) or 0))
      - run: attack_action(actor, victim, melee if actor.mode == 'fight' else charge)
        when: approach

  Fight (p.42):
    about: Strike an enemy in base contact, and once more for each move given up.
    key: g
    group: Attack
    like: with_action_left
    when: not actor.structure and enemies_of(actor)
    needs:
      actor.may_fight: "{actor} can no longer choose Fight in this activation."
      not refereed or engaged_with(actor): "{actor} touches no enemy."
    steps:
      - choose: victim
        ask: "{actor} fights whom?"
        from: enemies_of(actor)
        where: table_allows(table_touching(actor, option))
        remember: actor
        else: {end: }
      - offer: "{victim} reacts to the approach"
        key: A
        by: victim
        when: actor.last_action == move and may_react(victim, actor)
        steps:
          - set: {actor.mode: fight, actor.last_action: other}
          - run: approach(actor, victim)
          - require: approach
      - run: spend_action(actor, melee)
      - run: attack_action(actor, victim, melee)

  System Reset (p.47):
    about: Give up a Move or Shoot action to clear an overload.
    key: r
    group: Recover
    like: counted_action
    when: actor.overloaded
    steps:
      # The free roll on activating may have cleared it already, which saves the action.
      - require: actor.overloaded
        else: {change: {actor.acts: -1}}
      - {say: "{actor} resets, and clears its overload.", tone: good}
      - set: {actor.overloaded: 0}

  Hazard (p.32):
    about: Settle dense terrain, a fall, a blocked push or a trap, any of which can overload.
    key: h
    group: Move
    like: in_play
    for: model
    when: actor.on_table and not actor.structure and not refereed
    choose: danger
    ask: What befalls {actor}?
    fact: other
    options:
      dense:
        name: Dense terrain
        when: not actor.support
        run: risk(actor, inhibit)
      fall:
        name: A fall or long drop
        when: not actor.floater
        steps:
          - {set: {actor.moves: 2, actor.last_action: other}, when: actor == active, page: 33}
          - run: risk(actor, shock)
      blocked:
        name: A push is blocked
        run: suffer(actor, overloads=inhibits(1))
      trap:
        name: A Trapper within 6"
        when: trappers_against(actor)
        roll: trapping(actor)
    none: Nothing

terms:
  acts_on_impetus(who): who.side.impetus_pool and (impetus_at_once or who in chain)
  arms_for(who, target, how):
    cases:
      how == 'snapshot': who.snapshot_arms
      how == 'aimed': who.aimed_arms
      target.model: who.melee_arms
      else: who.melee_arms where melee_only

procedures:
  # Every action is counted here. A `closing` one must be the last of its activation.
  spend_action(actor, sort=other):
    one_of: {sort: *sorts}
    steps:
      - change: {actor.acts: 1}
      - set: {actor.last_action: sort}
      - {when: sort == move, change: {actor.moves: 1}}
      - {when: sort == closing, change: {actor.acts: "max(0, actor.acts_left)"}}
      - {when: sort == shoot, change: {actor.shots: 1}}
      - {when: sort == shoot and actor.moved and not actor.mode, set: {actor.mode: run}}

  # One Move action. If the model has just come on from Reserve, that was it.
  take_move(actor, toward=none):
    - require: not actor.entering
    - run: spend_action(actor, move)
    - set: {actor.arriving: true}
    - run: displace(actor, up_to=actor.speed, toward=toward)

  # The active model's attack on a model, a Structure or terrain, which settles its mode.
  attack_action(actor, target, how):
    one_of: {how: [snapshot, aimed, melee, charge]}
    steps:
      - cases:
          - {when: how != snapshot, set: {actor.mode: fight if how == melee else how}}
          - {when: actor.shots > 1, set: {actor.mode: run}}
          - set: {actor.hurried: true}
      - let:
          arms: bearing_on(actor, target, how) if refereed else arms_for(actor, target, how)
      - require: arms or not refereed
      - run: turn_to(actor, target)
      - set: {actor.grappling: true, target.grappling: true}
        when: target.model and how in [melee, charge]
      - run: make_attack(actor, target, arms, how)

  # A model's own move ends an Anchor's bonus. Being `pushed` only breaks contact with an objective.
  displace(unit, up_to=none, toward=none, away_from=none, pushed=false):
    - set: {unit.beside: none, unit.grappling: false, unit.squared_to: none}
    - {set: {unit.moved: true, unit.anchored: 0}, when: not pushed}
    - {set: {unit.pressed: true}, when: refereed and not pushed and crowded_out(unit)}
    # The map and the app's orders give every move, so there is none to stand for.
    - require: up_to != 0 or not (table_at(unit) or is_app(unit))
    - let: {start: "table_offset(unit, 0, 0)"}
    - if: pushed
      then:
        walk: unit
        up_to: up_to
        toward: toward
        away_from: away_from
        thrown: true
        remind: ""
      else: {walk: unit, up_to: up_to, toward: toward, remind: ""}
    - run: after_moving(unit, start, pushed)
      when: table_at(unit)

  # Players need not enter the moves of Run and Gun, so its shot stands for them.
  count_as_moving(actor):
    - run: displace(actor, up_to=0)
      when: not actor.moved

  risk(actor, cause):
    one_of: {cause: [burn, shock, inhibit]}
    steps:
      - roll: footing(actor)
      - roll: footing(actor)
        ask: "{actor} is Agile, and re-rolls"
        when: actor.agile and footing.stumbles
      - run: suffer(actor, overloads=[cause])
        when: footing.stumbles

tests:
  footing(actor):
    name: Dense terrain or a fall
    about: On 8+, dense terrain causes an Inhibit overload, and a fall causes a Shock overload.
    page: 32
    like: plain_die
    title: "{actor} risks an overload"
    results: {stumbles: natural >= 8}
    outcome: {stumbles: stumbles, else: unharmed}
