# Basic movement (p.14), and bad ground (p.32).

defaults:
  actions: {group: Move, page: 14, like: movement}
  tests: {like: discipline_test}

actions:
  movement:
    like: basic_action
    when: actor.can_move
    needs:
      not actor.burdened: "{actor} has {actor.carrying} in tow, and can only Drag."

  Move:
    about: Moves up to twice M, or urgently up to three times M in a straight line, which stuns.
    key: m
    run: make_move(actor)

  rush:
    name: Urgent move
    about: On the map, moves up to three times M, which stuns.
    key: r
    when: mapped and actor.wounded < 2 and not (actor.stunned or actor.stressed or actor.programmed)
    run: make_move(actor, rushing=true)

  sneak:
    name: Cautious move
    about: >-
      Moves up to M on level, unbroken ground, alone or with other heroes, and a passed D test on
      the total distance cancels the next primary action.
    key: c
    run: creep(actor)

tests:
  cautious:
    name: Cautious move
    page: 14
    title: "{actor} moves cautiously"
    fields:
      distance:
        number: Inches
        fact: moved(actor)
        measure: clamp(table_moved(actor), 1, max(1, actor.M))
        when: not under_orders(actor)
        max: 40
        # A full move depends on who comes along, so 0 stands for it.
        default: 0 if followers(actor) else creeping_reach(actor, [])
      near:
        number: Bogeys within 12"
        fact: within(standing, 12, actor)
        when: standing
        max: count(standing)
        default: 0
        remember: actor
      others:
        several: Also moving
        from: followers(actor)
        default: usual_company(actor)
    values:
      # On the map the others have yet to move, so each counts as going its full M.
      inches:
        cases:
          distance and mapped: distance + sum(h.M for h in others)
          else: distance or creeping_reach(actor, others)
      target: {for distance: 2 * inches, "{'bogey' if near == 1 else 'bogeys'} near": near}
    outcome:
      is: pass_words(successes, 'passed, but not cautious' if spoiled else 'unseen', 'noticed')

  footing(distance, ground):
    name: Bad ground
    page: 32
    title: "{actor} crosses bad ground"
    values:
      target: {inches: distance}
    outcome:
      cases:
        ground == 'dangerous': plural(max(0, distance - successes), 'hit')
        else: pass_words(successes, 'quiet', 'noisy')

procedures:
  make_move(actor, rushing=false):
    - run: set_out(actor, stride(actor, rushing))
    - ask: "{actor} moves"
      optional: true
      note: >-
        Up to {stride(actor, urgent)}"{' in a straight line' if urgent else ''}
        {actor.terrain_words}
      fields:
        urgent:
          toggle: Urgent
          key: r
          when: actor.wounded < 2 and not actor.stunned
          measure: rushing or table_moved(actor) > stride(actor, false) + 1
        ground: &ground
          choice: Ground
          fact: ground(actor)
          key: g
          options: {open: Open, broken: Broken, dangerous: Dangerous}
        distance:
          number: Inches
          fact: moved(actor)
          when: ground != open or (urgent and actor.jump_rig)
          min: 1
          max: max(1, stride(actor, urgent))
        lie_down: {toggle: Go prone, key: p, when: actor.can_go_prone or actor.prone}
        contact: &contact
          toggle: Into contact
          fact: touching(enemies_of(actor), actor)
          key: q
          when: enemies_of(actor)
        leaving:
          toggle: Leaves the table
          fact: other
          measure: at_exit(actor)
          key: l
          when: exit_open(actor)
        escorted: {toggle: Remote too, key: o, when: actor.remotes - acted}
    - say: "{actor} moves{' urgently' if urgent else ''}."
    - run: relocate(actor, reach=stride(actor, urgent))
    - {run: "bring_remotes(actor.remotes - acted)", when: escorted}
    - {run: "cross_ground(actor, ground, distance)", as: spare}
    - {set: {actor.prone: 1}, when: lie_down}
    - {run: "keep_balance(actor, distance)", when: urgent}
    - run: raise_alarm(actor)
    - {run: close_in(actor), when: contact and actor.can_act}
    - run: bonus_actions(actor, spare + beyond_one(keep_balance) + (close_in or 0))
    # The stun comes at the end of the action, so after its CQB and bonus actions.
    - {change: {actor.stunned: 1}, when: urgent and not keep_balance and playing, page: 15}
    - {run: reach_exit(actor), when: leaving and playing and actor.free_to_move}

  # On the map a move comes before the form that asks about it.
  set_out(actor, reach):
    - {walk: actor, toward: actor.bound_for, up_to: reach, by: actor.camp, ahead: true}

  bring_remotes(escorts):
    - each: escort in escorts
      steps:
        - run: move_along(escort, 2 * escort.M)
        - remind: Move {escort} up to {2 * escort.M}"
        - run: raise_alarm(escort)
    - run: offer_company_hazards(escorts)
    - run: bonus_actions(first(escorts), offer_company_hazards)

  # A move in another character's action.
  move_along(actor, reach, stays_prone=false):
    - change: {acted: [actor]}
    - run: take_part(actor)
    - run: relocate(actor, stays_prone, reach)

  # Gives the successes against an urgent move's stun. Only a jump rig has any.
  keep_balance(actor, inches):
    - end: 0

  creep(actor):
    - set: {actor.gait: soft}
    - run: set_out(actor, max(1, actor.M))
    - roll: cautious(actor)
      note:
        mapped: Anyone else who moves counts as going its full M.
        under_orders(actor):
          It goes round broken and dangerous ground, and stops 1" short of any enemy.
        else: >-
          {'Give the total, or' if others else 'Give the inches, or'} 0 for a full move:
          {join([h.name + ' ' + text(h.M) + '"' for h in [actor] + others], ', ')}
      fields:
        lie_down:
          toggle: End prone
          key: p
          when: actor.can_go_prone or actor.prone
          default: actor.prone
        contact: {<<: *contact, when: enemies_of(actor) and not under_orders(actor)}
        dangerous:
          toggle: Dangerous
          when: not under_orders(actor)
          fact: ground(actor)
          measure: table_through(actor, 'dangerous')
          key: g
      needs:
        that: distance <= creeping_reach(actor, others)
        else: That is further than a cautious move allows.
    - {set: {cancelled: true, crept: true}, when: cautious.successes and not spoiled}
    - let: {company: cautious.others, spare: beyond_one(cautious.successes)}
    - set: {actor.creeping: true, actor.company: company}
    - run: relocate(actor, stays_prone=lie_down, reach=max(1, actor.M))
    - {set: {actor.prone: 1}, when: lie_down}
    - each: other in company
      steps:
        - set: {other.creeping: true, other.gait: soft}
        - run: move_along(other, other.M, stays_prone=true)
    - each: mover in [actor] + company
      where: dangerous
      steps:
        - ask: How far did {mover} go? 0 if it kept off the dangerous ground
          when: company
          fields:
            own: {number: Inches, fact: moved(mover), max: "max(1, mover.M)", default: mover.M}
        - run: cross_ground(mover, 'dangerous', own or cautious.inches)
          when: own or not company
        - change: {spare: cross_ground or 0}
    - {run: close_in(actor), when: contact and actor.can_act}
    - {run: offer_company_hazards(company), when: company}
    - run: bonus_actions(actor, spare + (close_in or 0) + (offer_company_hazards or 0))

  short_move(actor):
    - let: {reach: ceil(actor.M / 2)}
    - say: '{actor} moves up to {reach}".'
    - run: relocate(actor, reach=reach)
    - run: offer_hazards(actor, reach)
    - end: offer_hazards

  # For a move that has no form of its own. Gives the bonus actions that it earned.
  offer_hazards(actor, reach):
    - require: actor.can_act
    - whoever: foe
      from: enemies_of(actor) where not down
      fact: touching(actor)
      steps:
        - {run: "close_combat(actor, foe)", when: actor.can_act}
        - end: close_combat
    - offer: Bad ground or contact
      key: C
      fact: other
      measure: on_bad_ground(actor)
      steps:
        - run: ask_hazards(actor, reach)
        - end: ask_hazards

  offer_company_hazards(company):
    - let: {spare: 0}
    - offer: Bad ground or contact for {company}
      key: C
      fact: other
      measure: any(on_bad_ground(h) or table_touching(h, enemies_of(h)) for h in company)
      steps:
        each: mover in company where can_act
        steps:
          - run: ask_hazards(mover, 2 * mover.M)
          - change: {spare: ask_hazards}
    - end: spare

  ask_hazards(actor, reach):
    - ask: "{actor}'s move"
      fields:
        ground: *ground
        distance:
          number: Inches
          fact: moved(actor)
          when: ground != open
          min: 1
          max: max(1, reach)
        contact: *contact
    - run: cross_ground(actor, ground, distance)
    - {run: close_in(actor), when: contact and actor.can_act}
    - end: cross_ground + (close_in or 0)

  cross_ground(actor, ground, distance):
    name: Broken and dangerous ground
    about: >-
      Test D against the inches moved. Failing on broken ground means two flips. On dangerous
      ground, each inch is a hit, less one for each success.
    page: 32
    one_of: {ground: [open, broken, dangerous]}
    steps:
      - {end: 0, when: ground == open}
      - roll: footing(actor, distance, ground)
      - when: ground == dangerous
        then:
          - run: harm(actor, max(0, distance - footing.successes), none)
          - end: max(0, footing.successes - distance)
      - {end: footing.successes - 1, when: footing.successes}
      - change: {flips_owed: 1}
      - {say: The noise earns the Red Force an extra card., tone: bad}
      - end: 0

  # Every move of a character's, of whatever sort.
  relocate(actor, stays_prone=false, reach=none):
    hook: true
    steps:
      - {walk: actor, up_to: reach, by: actor.camp}
      - set: {actor.gait: plain, actor.bound_for: none}
      - run: leave_position(actor, stays_prone)
      - run: pass_by(actor)

  # What any figure leaves behind when it moves, or is moved.
  leave_position(unit, stays_prone=false):
    - run: disengage(unit)
    - set: {unit.dug_in: 0, unit.hidden: 0, unit.climbing: 0, unit.obscured: 0}
    - {set: {unit.burden: none}, when: unit.character}
    - {set: {unit.prone: 0}, when: not stays_prone}
    - {each: load in unit.carrying where figure, run: "leave_position(load, stays_prone=true)"}

variables:
  # Who came along on the last cautious move.
  company: {for: character, default: [], until: mission}
  creeping: {for: character, default: false, until: action}

terms:
  # With no map, the app's order for a cautious move goes the whole way, and round any trouble.
  under_orders(who): is_app(who) and not mapped
  stride(who, urgent): who.M * (3 if urgent else 2)
  # A move is not cautious if a remote, or its hero, has already done something else (p.52).
  spoiled: count(acted) > 1
  followers(who): (heroes - [who] where camp == who.camp) + who.remotes where free_to_act and mobile
  usual_company(who): followers(who) where it in who.company
  creeping_reach(who, company): max(1, who.M) + sum(h.M for h in company)

derived:
  burdened: brief.burdensome and self.carrying
  mobile: self.can_move and not self.burdened
  terrain_words: "''"
