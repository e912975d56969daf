# A model's first action activates it, and its actions imply the Activation Mode.

variables:
  mode: {for: model, default: "", one_of: ["", run, aimed, charge, fight], until: activation}
  acts: {for: model, until: activation}
  moves: {for: model, until: activation}
  shots: {for: model, until: activation}
  moved: {for: model, default: false, until: activation}
  # Its last move may still turn out to have ended at an objective.
  arriving: {for: model, default: false, until: activation}

derived:
  acts_left: >-
    (1 + self.multi_target if self.mode == 'aimed' or self.structure
    else 0 if self.mode == 'charge' else 3) - self.acts
  shots_left: 0 if self.mode in ['charge', 'fight'] else 1 + self.multi_target - self.shots
  may_aim: self.mode == 'aimed' or not (self.mode or self.acts or self.moved or self.reserve)
  # A Charge has a snapshot and two moves, and any other action takes the place of one.
  charge_reach: self.speed * clamp(min(2 - self.moves, 3 - self.acts), 0, 1 if self.mode else 2)
  closing_in: "'melee' if self.mode == 'fight' else 'charge'"
  may_move: not self.structure and self.mode != 'aimed'
  has_move: self.may_move and self.moves < 2 and self.acts_left > 0

actions:
  in_activation:
    for: model
    when: playing and actor.usable
    needs:
      - that: actor == active or actor in followers or actor.side == next_side
        else: It is {next_side}'s turn.{' Space moves on.' if active or not next_side.ready else ''}
      - that: >-
          actor == active or actor.tokens
          or (actor.side.impetus_pool and (impetus_at_once or actor in chain))
        else: "{actor} has no activation token."
    first:
      - {run: activate(actor), when: actor != active}
      - {end: , when: not playing or actor != active or actor.removed}
    last: {run: check_end}

  counted_action:
    like: in_activation
    needs: {that: actor.acts_left > 0, else: "{actor} has no actions left."}
    first:
      - change: {actor.acts: 1}

  shoot_action:
    like: counted_action
    needs: {that: actor.shots_left > 0, else: "{actor} has no Shoot action left."}
    first:
      - change: {actor.shots: 1}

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
      - say: "{actor} moves up to {actor.speed}\"."
        tone: note
      - change: {actor.moves: 1}
      - set: {actor.arriving: true}
      - {run: displace, with: {unit: actor}}

  snapshot:
    name: Snapshot
    about: >-
      Shoot the closest Zeoform, Support or Structure within Snapshot Range, as part of Run and Gun
      or before a Charge.
    page: 34
    key: f
    like: shoot_action
    when: actor.snapshot_arms and not actor.structure and enemies_of(actor)
    needs: {that: actor.mode != 'aimed', else: "{actor} is using Aimed Fire."}
    steps:
      - choose: victim
        ask: "{actor} shoots whom? {'Any in range' if free_aim(actor) else 'The closest of a type'}"
        note: "{join([p.reach for p in actor.snapshot_arms], ' · ')}"
        from: enemies_of(actor)
        remember: actor
        else: {end: }
        fields:
          still: {toggle: Stays put, key: p, when: not actor.moved and (actor.anchor or actor.beside)}
      - {set: {actor.mode: "'run'"}, when: actor.moved or actor.shots > 1}
      - {run: displace, with: {unit: actor}, when: not still and not actor.moved}
      - {run: "make_attack(actor, victim)", with: {arms: actor.snapshot_arms, how: "'snapshot'"}}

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
      - set: {actor.mode: "'aimed'"}
      - {run: "make_attack(actor, victim)", with: {arms: actor.aimed_arms, how: "'aimed'"}}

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
      - that: actor.mode == '' or (actor.mode == 'fight' and actor.acts_left > 1)
        else: "{actor} can no longer charge in this activation."
    steps:
      - choose: victim
        ask: "{actor} charges whom? It can go {actor.charge_reach}\"{' more' if actor.moves else ''}"
        from: enemies_of(actor)
        else: {end: }
      - {set: {actor.arriving: true}, when: actor.charge_reach}
      - {change: {actor.acts: 2, actor.moves: 1}, when: actor.mode == 'fight'}
      - {set: {actor.mode: "'charge'"}, when: actor.mode != 'fight'}
      - {run: displace, with: {unit: actor}}
      - {run: "approach(actor, victim)", with: {arms: actor.melee_arms, how: actor.closing_in}}
      - {run: "make_attack(actor, victim)", with: {arms: actor.melee_arms, how: actor.closing_in}, when: approach}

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
      - that: actor.mode in ['', 'fight'] and not actor.shots
        else: "{actor} can no longer choose Fight in this activation."
    steps:
      - choose: victim
        ask: "{actor} fights whom?"
        from: enemies_of(actor)
        remember: actor
        else: {end: }
      - set: {actor.mode: "'fight'"}
      - {run: "make_attack(actor, victim)", with: {arms: actor.melee_arms, how: "'melee'"}}

  system_reset:
    name: System Reset
    about: Give up a Move or Shoot action to clear an overload.
    page: 47
    key: r
    like: counted_action
    when: actor.overloaded
    steps:
      # The free roll on activating may have cleared it already, which saves the action.
      - {change: {actor.acts: -1}, when: not actor.overloaded}
      - {say: "{actor} resets, and clears its overload.", when: actor.overloaded, tone: good}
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
        options:
          dense:
            name: Dense terrain
            when: not actor.support
            steps: {run: risk(actor), with: {cause: "'inhibit'"}}
          fall:
            name: A fall or long drop
            when: not actor.floater
            steps: {run: risk(actor), with: {cause: "'shock'"}}
          blocked:
            name: A push is blocked
            steps: {run: suffer, with: {victim: actor, overloads: "['inhibit']"}}
          trap:
            name: A Trapper within 6"
            when: trappers_against(actor)
            steps: {run: spring_traps(actor)}
        none: Nothing
    last: {run: check_end}

procedures:
  displace:
    params: unit
    steps:
      - set: {unit.moved: true, unit.anchored: 0, unit.beside: none}
      - {expire: answers, of: unit}

  risk:
    params: [actor, cause]
    steps:
      - roll: footing(actor)
      - roll: footing(actor)
        ask: "{actor} is Agile, and re-rolls"
        when: actor.agile and footing.natural >= 8
      - {run: suffer, with: {victim: actor, overloads: [cause]}, when: footing.natural >= 8}

tests:
  footing:
    name: Dense terrain or a fall
    about: On 8+, dense terrain causes an Inhibit overload, and a fall causes a Shock overload.
    page: 32
    mechanic: total
    params: actor
    title: "{actor} risks an overload"
    # The odds count an Agile model's re-roll as the lower of two dice.
    values: {die: 10, dice: 1, keep: -1}
    outcome: "{'overload' if natural >= 8 else 'unharmed'}"
