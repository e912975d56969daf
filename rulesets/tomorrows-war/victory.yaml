# A scenario's `scoring` is a list of lines. Each has a `side`, a `name`, its `points`, and one of:
#   claim: N      the players claim it, at most N times
#   exit: WHAT    counted when a unit leaves the table: units, vehicles, figures or suits
#   own: COUNT    one of the counts below, for that side
#   enemy: COUNT  the same, for its opponent
# With `without: true` it scores once if the count is zero. `from_turn` and `by_turn` limit claims
# and exits, `at_end` holds it until the game ends, and `wins` makes it an outright victory.

variables:
  claims: {for: side, default: [], until: battle}
  extra_points: {for: side, until: battle}
  banked: {for: side, until: battle}
  fresh_points: {for: side, until: battle}
  claims_banked: {for: side, until: battle}
  fresh_claims: {for: side, until: battle}
  counting_up: {default: false, until: battle}
  winner_side: {default: none, until: battle}
  # Counted when the battle ends, for the report.
  lives_lost: {name: Dead, for: unit, until: battle}
  hurt_badly: {name: Seriously wounded, for: unit, until: battle}
  hurt_lightly: {name: Lightly wounded, for: unit, until: battle}
  taken_prisoner: {name: Captured, for: unit, until: battle}

derived:
  soldiers: [f for u in self.force for f in u.members if not f.bot]
  free: [f for f in self.soldiers if f.place != 'captured']
  killed: count([f for f in self.free if f.condition == 'dead'])
  maimed: count([f for f in self.free if f.condition == 'serious'])
  killed_or_maimed: self.killed + self.maimed
  prisoners: count(self.soldiers - self.free)
  sound: count(self.free) - self.killed_or_maimed
  effective: sum(u.fit for u in self.force if not u.gone)
  mauled_units: count([u for u in self.force if u.infantry and u.halved])
  broken_units: count([u for u in self.force if u.fate == 'broken'])
  vehicles_destroyed: >-
    count([u for u in self.children if (u.vehicle and u.wrecked) or (u.aircraft and u.shot_down)])
  vehicles_disabled: count([u for u in self.force if u.disabled])
  knocked: [u for u in self.force if u.vehicle and (u.wrecked or u.disabled)]
  tanks_out: count([u for u in self.knocked if u.Class >= 4])
  others_out: count(self.knocked) - self.tanks_out
  # Several scenarios count a vehicle that cannot move, or has no crew, as lost.
  write_offs: [u for u in self.force if u.vehicle and (u.wrecked or u.immobilised or not u.fit)]
  vehicles_lost: count(self.write_offs)
  exits: count([u for u in self.force if u.fate == 'exited'])

  score_lines: >-
    [line for line in (campaign_lines(self) if mission == 'campaign' else scenario.scoring)
    if line.side in [self.id, 'both']]
  points: >-
    self.extra_points + sum(line.points * tally(self, line) for line in self.score_lines
    if line.points)
  objectives: [line for line in self.score_lines if line.claim and in_time(line) and not line.at_end]
  claimable: >-
    [line for line in self.objectives if tally(self, line) < line.claim
    and line.unless not in self.claims]
  won_outright: any(line.wins and tally(self, line) for line in self.score_lines)

terms:
  losses:
    params: [who, wound]
    is: count([f for f in who.members if f.place != 'captured' and f.condition == wound])
  in_time:
    params: line
    is: (line.from_turn or 0) <= turn <= (line.by_turn or turn)
  raw_tally:
    params: [who, line]
    is: >-
      who[line.own] if line.own else who.enemy[line.enemy] if line.enemy
      else count([name for name in who.claims if name == line.name])
  tally:
    params: [who, line]
    is: >-
      0 if line.at_end and not counting_up
      else (0 if raw_tally(who, line) else 1) if line.without else raw_tally(who, line)
  score_text:
    params: [who, line]
    is: >-
      line.name + (': wins' if line.wins else ' ' + signed(line.points))
      + (' by turn ' + text(line.by_turn) if line.by_turn and 'turn' not in line.name else '')
      + (' (×' + text(tally(who, line)) + ')' if tally(who, line) else '')

tables:
  margin:
    name: Margin of victory
    about: Read from the difference in victory points.
    page: 222
    rows:
      - {on: 0-4, name: indecisive}
      - {on: 5-9, name: marginal}
      - {on: 10-14, name: decisive}
      - {on: 15+, name: total}

actions:
  claim:
    name: Objective
    about: Score something that only the table shows. Losses and exits are counted for you.
    page: 222
    key: v
    when: playing and (blue.claimable or red.claimable)
    steps:
      - choose: entry
        ask: What has been achieved?
        # Those that are used up stay in the list, so that the others keep their numbers.
        from: "[[s, line] for s in [acting_side, acting_side.enemy] for line in s.objectives]"
        label: "{option[0]}: {option[1].name}{'' if option[1] in option[0].claimable else ' (done)'}"
        detail: "{signed(option[1].points)}"
        none: Nothing
      - {end: , when: not entry}
      - let: {scorer: "entry[0]", line: "entry[1]"}
      - if: line not in scorer.claimable
        then: [{say: "{scorer} cannot score that again.", tone: dim}, {end: }]
      - ask: "{line.name}"
        fields:
          how_many:
            number: How many
            min: 1
            max: "line.claim - tally(scorer, line)"
            default: 1
            when: line.claim > 9
      - {run: "award(scorer, line)", with: {times: how_many}}

  show_scoring:
    name: Scoring
    about: List what each side scores for in this scenario, and how often it has so far.
    page: 222
    key: L
    when: playing
    steps:
      each: scorer
      in: teams
      steps:
        ask: What {scorer} scores for
        note: "{join([score_text(scorer, line) for line in scorer.score_lines], ' · ')}"

  adjust_points:
    name: Adjust victory points
    about: Add or take points by hand.
    page: 222
    key: V
    rare: true
    when: playing
    steps:
      - ask: Adjust victory points
        fields:
          scorer: {choice: Side, from: teams}
          amount: {number: Points, min: -50, max: 50, default: 1}
      - change: {scorer.extra_points: amount}
      - {say: "Corrected: {signed(amount)} VP for {scorer}", tone: note}

procedures:
  award:
    params: [scorer, line]
    defaults: {times: 1}
    steps:
      - change: {scorer.claims: "[line.name for n in range(times)]"}
      - {say: "{scorer}: {line.name}, {signed(line.points * times)} VP", tone: good, when: times}

  score_exit:
    params: leaver
    steps:
      each: line
      in: "[line for line in leaver.side.score_lines if line.exit and in_time(line)]"
      steps:
        run: award(line=line)
        with:
          scorer: leaver.side
          times: >-
            {'units': leaver.armoured or not leaver.halved, 'vehicles': leaver.armoured,
            'figures': count(leaver.present), 'suits': count(leaver.present) *
            leaver.powered_armour}[line.exit] + 0

  bank_points:
    params: force_side
    steps:
      - set:
          force_side.fresh_points: force_side.points - force_side.banked
          force_side.banked: force_side.points
          force_side.fresh_claims: count(force_side.claims) - force_side.claims_banked
          force_side.claims_banked: count(force_side.claims)
      - say: >-
          {force_side} has {force_side.points} VP: {join([line.name + ' '
          + signed(line.points * tally(force_side, line)) for line in force_side.score_lines
          if line.points and tally(force_side, line)] + (['Cards and corrections '
          + signed(force_side.extra_points)] if force_side.extra_points else []), ', ')
          or 'nothing scored'}
        page: 222
        when: force_side.fresh_points

  mop_up:
    name: Mopping up
    about: When a force is beaten with turns to spare, the victor may walk over to its wounded.
    page: 65
    steps:
      each: victor
      in: "[s for s in teams if s.enemy.finished and turn != scenario.turns]"
      keep: [taken_alive, capture]
      steps:
        - let: {actor: "first([u for u in victor.force if u.able])"}
        - ask: Which wiped-out units does {victor} reach and capture?
          when: actor
          optional: true
          fields:
            taken_alive: {several: Captured, from: "[u for u in victor.enemy.force if u.helpless]"}
        - each: victim
          in: taken_alive or []
          keep: [capture]
          steps: {run: "capture(victim, actor)", with: {captives: victim.present}}

  end_battle:
    name: Victory
    page: 222
    steps:
      - {say: The battle ends., tone: heading}
      - expire: turn
      - set: {counting_up: true}
      # Those who are still down are treated first, since their wounds decide points.
      - each: who
        in: units
        where: who.downed
        steps: [{set: {who.helped: true}}, {run: give_first_aid(who)}]
      - each: straggler
        in: every('figure')
        where: straggler.place == 'abandoned' and mission != 'campaign'
        steps:
          - roll: plain_die
            ask: "{straggler}, left behind, is captured on 4+"
            with: {up_to: 3}
            page: 68
          - {set: {straggler.place: "'captured'"}, when: plain_die.total >= 4}
      - each: scorer
        in: teams
        keep: [line]
        steps:
          - each: line
            in: "[line for line in scorer.score_lines if line.claim and line.at_end]"
            keep: [line]
            steps:
              - ask: "{scorer}: {line.name}?"
                fields:
                  done: {toggle: "Yes", key: y, when: line.claim == 1}
                  how_many: {number: How many, max: line.claim, default: 0, when: line.claim > 1}
              - change: {scorer.claims: "[line.name for n in range(how_many + done)]"}
      - each: who
        in: units
        steps:
          set:
            who.lives_lost: losses(who, 'dead')
            who.hurt_badly: losses(who, 'serious')
            who.hurt_lightly: losses(who, 'light')
            who.taken_prisoner: count([f for f in who.members if f.place == 'captured'])
      - run: final_count
      - each: scorer
        in: teams
        keep: [line]
        steps:
          each: line
          in: "[line for line in scorer.score_lines if tally(scorer, line)]"
          keep: [line]
          steps:
            say: >-
              {scorer}: {line.name}, {'victory' if line.wins
              else signed(line.points * tally(scorer, line))}
      - run: declare_winner

  final_count: {steps: []}

  declare_winner:
    steps:
      - let:
          outright: "[s for s in teams if s.won_outright]"
          lead: abs(blue.points - red.points)
      - set:
          winner_side: >-
            first(outright) or (none if not lead else blue if blue.points > red.points else red)
      - {table: margin, on: lead}
      - let:
          score: "text(max(blue.points, red.points)) + ' to ' + text(min(blue.points, red.points))"
      - write:
          verdict: >-
            {text(winner_side) + ' wins outright' if outright
            else 'A draw, ' + score if not lead
            else 'Indecisive: ' + text(winner_side) + ' leads ' + score if lead < 5
            else text(winner_side) + ' wins a ' + margin.name + ' victory, ' + score}
      - {say: "{verdict}", tone: heading}
      - set: {stage: "'over'"}
