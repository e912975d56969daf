# Basic movement (p.14), and bad ground (p.32).

actions:
  movement:
    like: basic_action
    when: actor.can_move
    needs:
      - that: not actor.burdened
        else: "{actor} has {actor.carrying} in tow, and can only Drag."

  move:
    name: Move
    about: Up to twice M. An urgent move is three times M in a straight line, and stuns.
    page: 14
    key: m
    like: movement
    steps: {run: make_move(actor)}

  sneak:
    name: Cautious move
    about: >-
      Up to M, on level and unbroken ground. A passed test cancels the next primary action. Other
      heroes can push their luck and move too: add all the distances up.
    page: 14
    key: c
    like: movement
    steps: {run: creep(actor)}

tests:
  cautious:
    name: Cautious move
    page: 14
    like: stat_test
    title: "{actor} moves cautiously"
    fields:
      distance: {number: Inches, min: 1, max: 40, default: "creeping_reach(actor, usual_company(actor))"}
      near:
        number: Bogeys within 12"
        when: standing
        max: count(standing)
        default: 0
        remember: actor
    values:
      dice: {D: actor.D}
      target: {for distance: 2 * distance, "{'bogey' if near == 1 else 'bogeys'} near": near}
    outcome: "{'unseen' if successes else 'noticed'}{bonus_words(successes - 1)}"

  footing:
    name: Bad ground
    page: 32
    like: stat_test
    params: [distance, ground]
    title: "{actor} crosses bad ground"
    values:
      dice: {D: actor.D}
      target: {inches: distance}
    outcome: >-
      {plural(max(0, distance - successes), 'wound') if ground == 'dangerous'
      else 'quiet' + bonus_words(successes - 1) if successes else 'noisy'}

procedures:
  make_move:
    params: actor
    steps:
      - ask: "{actor} moves"
        optional: true
        note: >-
          Up to {actor.M * (3 if urgent else 2)}"{' in a straight line' if urgent else ''}
          {actor.terrain_words}
        fields:
          urgent: {toggle: Urgent, key: r, when: actor.wounded < 2 and not actor.stunned}
          ground: &ground
            choice: Ground
            key: g
            options: {open: Open, broken: Broken, dangerous: Dangerous}
          distance:
            number: Inches
            when: ground != 'open' or (urgent and actor.jump_rig)
            min: 1
            max: max(1, actor.M * (3 if urgent else 2))
          lie_down: {toggle: Go prone, key: p, when: actor.can_go_prone or actor.prone}
          contact: &contact {toggle: Into contact, key: q, when: enemies_of(actor)}
          leaving: {toggle: Leaves the table, key: l, when: exit_open(actor)}
          escorted: {toggle: Remote too, key: o, when: actor.remotes - acted}
      - say: "{actor} moves{' urgently' if urgent else ''}."
      - run: relocate(actor)
      - each: escort
        in: actor.remotes - acted if escorted else []
        steps:
          - change: {acted: "[escort]"}
          - {run: relocate, with: {actor: escort}}
          - remind: Move {escort} up to {2 * escort.M}"
      - {run: "cross_ground(actor, ground, distance)", as: spare}
      - {set: {actor.prone: 1}, when: lie_down}
      - {run: keep_balance(actor), with: {inches: distance}, when: urgent}
      - run: raise_alarm(actor)
      - {run: close_in(actor), when: contact and actor.can_act}
      - run: bonus_actions(actor)
        with: {count: "spare + max(0, (keep_balance or 0) - 1) + (close_in or 0)"}
      # The stun comes at the end of the action, so after its CQB and bonus actions.
      - {change: {actor.stunned: 1}, when: urgent and not keep_balance and playing, page: 15}
      - {run: reach_exit(actor), when: leaving and playing and actor.can_move and not actor.engaged}

  # Gives the successes against an urgent move's stun. Only a jump rig has any.
  keep_balance:
    params: [actor, inches]
    steps: {end: 0}

  creep:
    params: actor
    steps:
      - roll: cautious(actor)
        note: >-
          {'Give the total: ' if others else ''}{join([h.name + ' up to ' + text(h.M) + '"'
          for h in [actor] + others], ', ')}
        fields:
          others:
            several: Also moving
            from: followers(actor)
            default: usual_company(actor)
          lie_down:
            toggle: End prone
            key: p
            when: actor.can_go_prone or actor.prone
            default: actor.prone
          contact: *contact
          dangerous: {toggle: Dangerous, key: g}
        needs:
          - that: distance <= creeping_reach(actor, others)
            else: That is further than a cautious move allows.
      # It is not cautious if a remote, or its hero, has already done something else.
      - {set: {cancelled: true, crept: true}, when: cautious.successes and count(acted) == 1}
      - set: {actor.creeping: true, acted: acted + others, actor.company: others}
      - {run: relocate(actor), with: {stays_prone: lie_down}}
      - {set: {actor.prone: 1}, when: lie_down}
      - each: other
        in: others
        steps:
          - set: {other.creeping: true, other.overwatch: 0}
          - {run: relocate, with: {actor: other, stays_prone: true}}
      - run: cross_ground(actor)
        with:
          ground: "'dangerous' if dangerous else 'open'"
          distance: min(cautious.distance, max(1, actor.M))
      - {run: close_in(actor), when: contact and actor.can_act}
      - run: bonus_actions(actor)
        with: {count: "max(0, cautious.successes - 1) + cross_ground + (close_in or 0)"}

  short_move:
    params: actor
    steps:
      - say: "{actor} moves up to {ceil(actor.M / 2)}\"."
      - run: relocate(actor)
      - {run: offer_hazards(actor), with: {reach: ceil(actor.M / 2)}}
      - end: offer_hazards

  # For a move that has no form of its own. Gives the bonus actions that it earned.
  offer_hazards:
    params: [actor, reach]
    steps:
      - offer: Bad ground or contact
        key: C
        steps:
          - ask: "{actor}'s move"
            fields:
              ground: *ground
              distance: {number: Inches, when: ground != 'open', min: 1, max: "max(1, reach)"}
              contact: *contact
          - run: cross_ground(actor, ground, distance)
          - {run: close_in(actor), when: contact and actor.can_act}
          - end: cross_ground + (close_in or 0)

  cross_ground:
    name: Broken and dangerous ground
    about: >-
      Test D against the inches moved. Failing on broken ground means two flips. On dangerous
      ground, each inch is a hit, less one for each success.
    page: 32
    params: [actor, ground, distance]
    steps:
      - {end: 0, when: ground == 'open'}
      - roll: footing(actor, distance, ground)
      - if: ground == 'dangerous'
        then:
          - change: {actor.wounded: "max(0, distance - footing.successes)"}
          - end: max(0, footing.successes - distance)
      - if: not footing.successes
        then:
          - change: {flips_owed: 1}
          - {say: The noise earns the Red Force an extra card., tone: bad}
      - end: max(0, footing.successes - 1)

  relocate:
    params: actor
    defaults: {stays_prone: false}
    steps:
      - {expire: answers, of: actor}
      - set: {actor.dug_in: 0, actor.hidden: 0, actor.climbing: 0, actor.obscured: 0}
      - set: {actor.burden: none}
      - {set: {actor.prone: 0}, when: not stays_prone}

variables:
  # Who came along on the last cautious move.
  company: {for: character, default: [], until: mission}
  creeping: {for: character, default: false, until: action}

terms:
  followers:
    params: who
    is: >-
      [c for c in [h for h in heroes if h != who and h.camp == who.camp] + who.remotes
      if c.free_to_act and c.can_move and not c.burdened]
  usual_company:
    params: who
    is: [c for c in followers(who) if c in who.company]
  creeping_reach:
    params: [who, company]
    is: max(1, who.M) + sum(h.M for h in company)
  # Whether a move can end off the table. Fight Out's exit takes an Interact of its own.
  exit_open:
    params: who
    is: >-
      not versus and not brief.slow_exit and (way_out if brief.style == 'escape'
      else won or (who.carrying and (exit_edge or not brief.hidden_exit)))

derived:
  burdened: brief.burdensome and self.carrying
  terrain_words: "''"
