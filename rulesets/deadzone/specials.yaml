actions:
  Special:
    about: A short action that a keyword, item or scenario gives, and a second must differ.
    group: Special
    page: Actions
    key: x
    like: standing_action
    needs:
      actions_left(actor) >= 1: "{actor} has no action left."
      actor.boom or not actor.engaged:
        "{actor} shares a cube with an enemy, and may only Assault or Advance."
    steps:
      - choose: deed
        ask: Which Special Action does {actor} take?
        by: player_of(actor)
        needs:
          - that: deed == detonate or not (actor.boom and actor.engaged)
            else: "{actor} shares a cube with an enemy, so its only Special Action is BOOM!"
        options:
          heal:
            name: Medic
            key: m
            when: may_heal(actor) and (patients(actor) where may_tend(actor, it))
            run: heal(actor)
          medi_pack:
            name: Medi-Pack
            key: p
            when: may_dose(actor)
            steps:
              - run: lose_item(actor)
              - change: {actor.damage: -1}
          call_in:
            name: Call in a Drop Suit
            key: c
            when: may_call_in(actor)
            run: call_in(actor)
          spot:
            name: Comm-Link
            key: l
            when: actor.comm_link and 'spot' not in actions_done
            run: spot_a_cube(actor)
          detonate:
            name: BOOM!
            key: b
            when: actor.boom
            set: {actor.damage: actor.HP}
          other:
            name: Something else
            key: x
            say: "{actor} takes a Special Action."
      - run: take_action(deed)

  release_cloud:
    name: Cloud
    about: Once a game, as its activation begins or ends, a Gas Cloud or Ink Sac fills the cube.
    group: Special
    page: Keywords
    key: g
    like: activation
    when: has_gas(actor) or (actor.ink_sac and not actor.inked)
    steps:
      - run: make_smoke(actor.toxic_cloud if has_gas(actor) else 0, actor.with_mates)
      - if: has_gas(actor)
        then: {set: {actor.vented: true}}
        else: {set: {actor.inked: true}}
      - require: actions_done or commands_spent or arriving
      - {say: "That ends {actor}'s activation.", tone: dim}
      - run: halt(actor)

variables:
  vented: {name: Cloud used, for: model, default: false}
  inked: {name: Ink Sac used, for: model, default: false}
  invigorated: {for: model, default: false, until: round}

terms:
  has_gas(who): (who.gas_cloud or who.toxic_cloud) and not who.vented
  may_heal(who): who.medic and 'heal' not in actions_done
  may_dose(who): who.medi_pack and who.injured and not who.machine
  may_call_in(who): (who.side.roster where in_reserve) and 'call_in' not in actions_done
  patients(who): who.side.fielded where injured and not machine
  # To be in the cube of a friend who is in a fight, a model would have to be in that fight too.
  may_tend(who, friend): friend in who.with_mates or not (friend.engaged or map_rules)

procedures:
  heal(actor):
    name: Medic
    page: Keywords
    steps:
      - choose: patient
        ask: Whom in its cube does {actor} heal?
        by: player_of(actor)
        from: patients(actor)
        where: may_tend(actor, option)
      - say: "{actor} heals {patient}."
      - set: {patient.damage: 0}
      - run: gather(actor.with_mates + patient.with_mates)

  spot_a_cube(actor):
    - remind: "Mark a cube that {actor} sees: Indirect fire counts it as seen"
    - {aim: place, from: actor, ask: "Which cube does {actor} mark?"}
    - require: place
    - require: not map_rules or sees_cube(actor, place)
      else: {say: That cube is out of sight.}
    - change: {actor.side.spotted: "[square_of(place)]"}

  call_in(actor):
    name: Drop Suit
    page: Keywords
    steps:
      - choose: suit
        ask: Who drops in?
        by: player_of(actor)
        from: actor.side.roster
        where: option.in_reserve
      - cases:
          - {when: mapped, run: "drop_in(suit, 8)"}
          - when: is_app(player_of(actor))
            remind: Place {suit} on top of the empty stack that is nearest to the mat's centre
          - remind: Place {suit} in an empty cube, on top of its stack
      - ask: Who is in the cubes next to {suit}?
        fields:
          near: {several: Models, fact: "within(suit, 1)", from: models}
      - set: {suit.in_reserve: 0}
      - require: near
      - roll: force('The landing', dice=3, target=4)
      - require: force.successes
      # All test before any is thrown, so that a Medic covers its whole cube.
      - let: {beaten: []}
      - each: victim in near
        steps:
          - roll: brace(victim, force.successes)
          - {change: {beaten: [victim]}, when: brace.shortfall}
      - each: victim in beaten
        steps:
          - run: push(victim, suit)
          - run: pin(victim)
