actions:
  movement:
    like: free_action
    when: actor.can_move
    needs:
      - that: not (actor.carrying and missions[mission].burdensome)
        else: "{actor} has {actor.carrying} in tow, and can only Drag."

  move:
    name: Move
    about: Up to twice M. An urgent move is three times M in a straight line, and stuns.
    page: 14
    key: m
    like: movement
    steps:
      - ask: "{actor} moves"
        optional: true
        note: Up to {actor.M * (3 if urgent else 2)}"{' in a straight line, then stunned' if urgent else ''}
        fields:
          urgent: {toggle: Urgent, key: r, when: actor.wounded < 2 and not actor.stunned}
          ground: &ground
            choice: Ground
            key: g
            options: {open: Open, broken: Broken, dangerous: Dangerous}
          distance: {number: Inches, min: 1, max: actor.M * 3, when: ground != 'open'}
          lie_down: {toggle: Go prone, key: p, when: actor.can_go_prone or actor.prone}
          contact: &contact {toggle: Into contact, key: q, when: enemies_of(actor)}
      - say: "{actor} moves{' urgently' if urgent else ''}."
      - {run: relocate}
      - {run: cross_ground, as: spare}
      - {set: {actor.prone: 1}, when: lie_down}
      - {run: stumble, with: {inches: distance}, when: urgent}
      - {run: raise_alarm}
      - {run: close_in, when: contact and actor.can_act}
      - run: bonus_actions
        with: {count: spare + (stumble or 0) + (close_in or 0)}

  sneak:
    name: Cautious move
    about: >-
      Up to M, on level and unbroken ground. A passed test cancels the next primary action. Other
      heroes can push their luck and move too: add all the distances up.
    page: 14
    key: c
    like: movement
    steps:
      - roll: cautious
        note: Up to {actor.M}" each. Give the total that everyone moved.
        fields:
          others:
            several: Also moving
            from: [h for h in heroes if h != actor and h.side == actor.side]
            where: option.free_to_act and option.can_move
          lie_down: {toggle: End prone, key: p, default: actor.prone, when: actor.can_go_prone or actor.prone}
          contact: *contact
        needs:
          - that: distance <= max(1, actor.M) + sum(h.M for h in others) + actor.escort_reach
            else: That is further than a cautious move allows.
      - {run: relocate, with: {stays_prone: lie_down}}
      - {set: {actor.prone: 1}, when: lie_down}
      - each: other
        in: others
        steps: {run: relocate, with: {actor: other, stays_prone: true}}
      - {set: {cancelled: true}, when: cautious.successes}
      - {run: close_in, when: contact}
      - run: bonus_actions
        with: {count: "max(0, cautious.successes - 1) + (close_in or 0)"}

  jump:
    name: Jump
    about: Up, down or across, on M less AV. Failing to cross a gap means a fall.
    page: 15
    key: j
    like: movement
    steps:
      - run: jump
      - run: raise_alarm
      - {run: bonus_actions, with: {count: jump}}

  climb:
    name: Climb
    about: Up to M less AV, or twice M less AV on a ladder.
    page: 15
    key: l
    like: movement
    needs:
      - that: 2 * actor.M > actor.AV
        else: "{actor} is too heavy to climb."
    steps:
      - ask: "{actor} climbs"
        optional: true
        note: Up to {max(0, actor.M - actor.AV)}", or {max(0, 2 * actor.M - actor.AV)}" on a ladder
        fields:
          part_way: {toggle: Ends part way up, key: p}
      - say: "{actor} climbs."
      - run: climb_on
      - run: raise_alarm
      - {run: bonus_actions, with: {count: climb_on or 0}}

  fall:
    name: Fall
    about: Two hits for each full inch, less those that armour saves. It costs no action.
    page: 16
    key: v
    for: character
    when: playing and guided and actor.on_table and not actor.dead
    anytime: true
    steps: {run: fall}
    last: {run: check_for_end}

  drag:
    name: Drag
    about: Move M, and 1" more for each success, with a burden of up to twice your own AV.
    page: 16
    key: y
    like: noisy_action
    when: actor.can_move
    steps:
      - choose: load
        when: not actor.carrying
        ask: What does {actor} drag?
        from: [c for c in characters if c != actor and c.side == actor.side]
        where: option.AV <= 2 * actor.AV
        default: actor.burden
        none: Something else
      - ask: How heavy is it?
        when: not load and not actor.carrying
        fields:
          weight: {number: Its AV, max: 2 * actor.AV, default: 0}
      - roll: haul
        with: {weight: load.AV or weight or 0}
      - set: {actor.burden: load}
      - remind: Move {actor}{' and ' + load.name if load else ''} up to {haul.reach}"
      - {run: relocate}
      - {run: relocate, with: {actor: load, stays_prone: true}, when: load}

derived:
  escort_reach: 0

procedures:
  relocate:
    params: actor
    defaults: {stays_prone: false}
    steps:
      - {expire: answers, of: actor}
      - set: {actor.dug_in: 0, actor.hidden: 0, actor.climbing: 0, actor.obscured: 0}
      - {set: {actor.prone: 0}, when: not stays_prone}

  cross_ground:
    name: Broken and dangerous ground
    about: >-
      Test D against the inches moved. Failing on broken ground means two flips. On dangerous
      ground, each inch is a hit, less one for each success.
    page: 32
    params: [actor, ground, distance]
    steps:
      - {end: 0, when: ground == 'open'}
      - roll: footing
      - if: ground == 'dangerous'
        then:
          - change: {actor.wounded: "max(0, distance - footing.successes)"}
          - end: max(0, footing.successes - distance)
      - if: not footing.successes
        then:
          - change: {flips_owed: 1}
          - {say: The noise earns the Red Force an extra card., tone: bad}
      - end: max(0, footing.successes - 1)

  stumble:
    name: Urgent move
    page: 15
    params: [actor, inches]
    steps:
      - change: {actor.stunned: 1}

  short_move:
    params: actor
    steps:
      - say: "{actor} moves up to {ceil(actor.M / 2)}\"."
      - run: relocate
      - offer: Bad ground or contact
        key: C
        steps:
          - ask: "{actor}'s bonus move"
            fields:
              ground: *ground
              distance: {number: Inches, min: 1, max: ceil(actor.M / 2), when: ground != 'open'}
              contact: *contact
          - run: cross_ground
          - {run: close_in, when: contact and actor.can_act}
          - end: cross_ground + (close_in or 0)

  jump:
    params: actor
    steps:
      - choose: way
        ask: "{actor} jumps"
        options:
          low: Up to own height
          high: Up to twice that
          across: Across a gap
      - if: way == 'across'
        then:
          - roll: long_jump
          - run: relocate
          - {run: fall, when: long_jump.reach < long_jump.gap}
          - end: max(0, long_jump.reach - long_jump.gap)
      - run: vault
        with: {high: way == 'high'}
      - {run: relocate}
      - end: max(0, vault - 1)

  vault:
    params: [actor, high]
    steps:
      - roll: leap
      - end: leap.successes

  climb_on:
    params: [actor, part_way]
    steps:
      - run: relocate
      - set: {actor.climbing: part_way}

  fall:
    params: actor
    steps:
      - set: {actor.climbing: 0}
      - roll: landing
      - {run: relocate, with: {stays_prone: true}}
      - change: {actor.wounded: landing.hits}
