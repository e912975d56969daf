# A scenario's `scoring` is a list of lines. Each has a `side`, a `name`, its `points`, and one of:
#   claim: N      the players claim it, at most N times
#   exit: WHAT    counted when a unit leaves the table: units, vehicles, figures or suits
#   own: COUNT    one of the counts below, for that side
#   enemy: COUNT  the same, for its opponent
# With `without: true` it scores once if the count is zero. `from_turn` and `by_turn` limit claims
# and exits, `at_end` holds it until the game ends, and `wins` makes it an outright victory.

defaults:
  variables: {until: battle}

variables:
  claims: {for: side, default: []}
  extra_points: {for: side}
  banked: {for: side}
  fresh_points: {for: side}
  claims_banked: {for: side}
  fresh_claims: {for: side}
  counting_up: {default: false}
  winner_side: {default: none}
  # Counted when the battle ends, for the report.
  lives_lost: {name: Dead, for: unit}
  hurt_badly: {name: Seriously wounded, for: unit}
  hurt_lightly: {name: Lightly wounded, for: unit}
  taken_prisoner: {name: Captured, for: unit}

derived:
  soldiers: [f for u in self.force for f in u.members if not f.bot]
  free: self.soldiers where place != captured
  killed: count(self.free where condition == dead)
  maimed: count(self.free where condition == serious)
  killed_or_maimed: self.killed + self.maimed
  prisoners: count(self.soldiers - self.free)
  clean_sheet: 0 if self.prisoners else 1
  sound: count(self.free) - self.killed_or_maimed
  effective: sum(u.fit for u in self.force if not u.gone)
  mauled_units: count(self.force where infantry and halved)
  broken_units: count(self.force where fate == 'broken')
  # An aircraft that is shot down counts as a destroyed vehicle (p.127).
  aircraft_lost: count(self.assets where aircraft and shot_down)
  vehicles_destroyed: count(self.force where vehicle and wrecked) + self.aircraft_lost
  vehicles_disabled: count(self.force where disabled)
  knocked: self.force where vehicle and (wrecked or disabled)
  tanks_out: count(self.knocked where Class >= 4)
  others_out: count(self.knocked) - self.tanks_out + self.aircraft_lost
  # Several scenarios count a vehicle that cannot move, or has no crew, as lost.
  write_offs: self.force where vehicle and (wrecked or immobilised or not fit)
  vehicles_lost: count(self.write_offs)
  got_away: self.force where fate == 'exited'
  exits: count(self.got_away)

  score_lines: scoring_for(self) where it.side in [self.id, 'both']
  lines_scored: self.score_lines where tally(self, it)
  points:
    sum:
      - self.extra_points
      - sum(line.points * tally(self, line) for line in self.score_lines if line.points)
  objectives: self.score_lines where it.claim and in_time(it) and not it.at_end
  claimable: self.objectives where tally(self, it) < it.claim and it.unless not in self.claims
  won_outright: any(line.wins for line in self.lines_scored)

terms:
  scoring_for: {hook: true, params: who, is: scenario.scoring}
  losses(who, wound): count(who.members where place != captured and condition == wound)
  in_time(line): (line.from_turn or 0) <= turn <= (line.by_turn or turn)
  open_to_claims: claimed_by_hand and (blue.claimable or red.claimable)
  raw_tally(who, line):
    cases:
      line.own: who[line.own]
      line.enemy: who.enemy[line.enemy]
      else: count(who.claims where it == line.name)
  tally(who, line):
    cases:
      line.at_end and not counting_up: 0
      line.without: 0 if raw_tally(who, line) else 1
      else: raw_tally(who, line)
  worth(who, line): signed(line.points * tally(who, line))
  points_in_words(who):
    sum:
      - "[line.name + ' ' + worth(who, line) for line in who.lines_scored if line.points]"
      - "['Cards and corrections ' + signed(who.extra_points)] if who.extra_points else []"
  exit_count(who, what):
    cases:
      what == 'units': 1 if who.armoured or not who.halved else 0
      what == 'vehicles': 1 if who.armoured else 0
      what == 'figures' or who.powered_armour: count(who.present)
      else: 0
  ahead_on(score):
    cases:
      blue[score] > red[score]: blue
      red[score] > blue[score]: red
  scoreline(score):
    text: "{max(blue[score], red[score])} to {min(blue[score], red[score])}"
  score_text(who, line): >-
    line.name + (': wins' if line.wins else ' ' + signed(line.points))
    + (' by turn ' + text(line.by_turn) if line.by_turn and 'turn' not in line.name else '')
    + (' (×' + text(tally(who, line)) + ')' if tally(who, line) else '')

tables:
  margin:
    name: Margin of victory
    about: Read from the difference in victory points.
    page: 222
    rows:
      0-4: indecisive
      5-9: marginal
      10-14: decisive
      15+: total

actions:
  claim (p.222):
    name: Objective
    about: Score something that only the table shows, since losses and exits are counted for you.
    group: Turn
    key: v
    when: playing and open_to_claims
    steps:
      - choose: entry
        ask: What has been achieved?
        fact: other
        # Those that are used up stay in the list, so that the others keep their numbers.
        from: "[[s, line] for s in [acting_side, acting_side.enemy] for line in s.objectives]"
        label: >-
          {option[0]}: {option[1].name}{'' if option[1] in option[0].claimable else ' (done)'}
        detail: "{signed(option[1].points)}"
        none: Nothing
      - require: entry
      - let: {scorer: "entry[0]", line: "entry[1]"}
      - require: line in scorer.claimable
        else: {say: "{scorer} cannot score that again.", tone: dim}
      - ask: "{line.name}"
        fields:
          how_many:
            number: How many
            fact: other
            min: 1
            max: line.claim - tally(scorer, line)
            default: 1
            when: line.claim > 9
      - run: award(scorer, line, how_many)

  show_scoring (p.222):
    name: Scoring
    about: List what each side scores for in this scenario, and how often it has so far.
    group: Turn
    key: L
    when: playing
    each: scorer in teams
    ask: What {scorer} scores for
    note: "{join([score_text(scorer, line) for line in scorer.score_lines], ' · ')}"

procedures:
  award(scorer, line, times=1):
    - change: {scorer.claims: "[line.name for n in range(times)]"}
    - {say: "{scorer}: {line.name}, {signed(line.points * times)} VP", tone: good, when: times}

  score_exit(leaver):
    - each: line in leaver.side.score_lines where it.exit and in_time(it)
      run: award(leaver.side, line, exit_count(leaver, line.exit))

  bank_points(force_side):
    - set:
        force_side.fresh_points: force_side.points - force_side.banked
        force_side.banked: force_side.points
        force_side.fresh_claims: count(force_side.claims) - force_side.claims_banked
        force_side.claims_banked: count(force_side.claims)
    - say: >-
        {force_side} has {force_side.points} VP:
        {join(points_in_words(force_side), ', ') or 'nothing scored'}
      page: 222
      when: force_side.fresh_points

  mop_up:
    name: Mopping up
    about: When a force is beaten with turns to spare, the victor may walk over to its wounded.
    page: 65
    each: victor in teams where enemy.finished and turn != turn_limit
    steps:
      - let: {actor: first(victor.able_force)}
      - ask: Which wiped-out units does {victor} reach and capture?
        when: actor
        optional: true
        fields:
          taken_alive:
            several: Captured
            fact: other
            measure: taken_as(option.helpless)
            from: victor.enemy.force where helpless
      - each: victim in taken_alive
        run: capture(victim, actor, victim.present)

  end_battle:
    name: Victory
    page: 222
    hook: true
    steps:
      - {say: The battle ends., tone: heading}
      - expire: turn
      - set: {counting_up: true}
      # Those who are still down are treated first, since their wounds decide points.
      - each: who in units
        where: who.downed
        steps:
          - set: {who.helped: true}
          - run: give_first_aid(who)
      - each: straggler in every('figure') where place == abandoned
        when: mission != 'campaign'
        steps:
          - roll: plain_die(up_to=3)
            ask: "{straggler}, left behind, is captured on 4+"
            page: 68
          - {set: {straggler.place: captured}, when: plain_die.total >= 4}
      - {each: scorer in teams, run: last_claims(scorer)}
      - each: who in units
        set:
          who.lives_lost: losses(who, 'dead')
          who.hurt_badly: losses(who, 'serious')
          who.hurt_lightly: losses(who, 'light')
          who.taken_prisoner: count(who.members where place == captured)
      - run: final_count
      - each: scorer in teams
        steps:
          each: line in scorer.lines_scored
          say: "{scorer}: {line.name}, {'victory' if line.wins else worth(scorer, line)}"
      - run: declare_winner

  last_claims(scorer):
    - each: line in scorer.score_lines where it.claim and it.at_end
      steps:
        - ask: "{scorer}: {line.name}?"
          fields:
            done:
              toggle: "Yes"
              fact: other
              measure: achieved(scorer, line)
              key: y
              when: line.claim == 1
            how_many:
              number: How many
              fact: other
              measure: achieved(scorer, line)
              max: line.claim
              default: 0
              when: line.claim > 1
        - change: {scorer.claims: "[line.name for n in range(1 if done else how_many)]"}

  final_count: []

  declare_winner:
    - let:
        outright: teams where won_outright
        lead: abs(blue.points - red.points)
    - set: {winner_side: first(outright) or ahead_on('points')}
    - {table: margin, on: lead}
    - write:
        verdict:
          outright: "{winner_side} wins outright"
          not lead: A draw, {scoreline('points')}
          lead < 5: "Indecisive: {winner_side} leads {scoreline('points')}"
          else: "{winner_side} wins a {margin.name} victory, {scoreline('points')}"
    - {say: "{verdict}", tone: heading}
    - set: {stage: over}
