actions:
  call_time:
    name: Call time
    about: The agreed time is up. A clear lead by the scenario's measure wins; otherwise it is a draw.
    page: 87
    rare: true
    when: playing
    steps:
      - {run: tally, when: scenario.regroup_limit or every('cargo')}
      - {run: declare, with: {winners: contenders, reason: "'time is up'"}, when: playing}

  concede:
    name: Concede
    about: A force gives up and retreats.
    rare: true
    when: playing
    steps:
      - {choose: force, ask: Who concedes?, from: contenders}
      - say: "{force} concedes."
      - set: {force.force_cohesion: 0}
      - run: check_end

terms:
  leaders_by:
    params: [forces, measure]
    is: "[s for s in forces if s[measure] == max(t[measure] for t in forces)]"
  # Beaten forces count too, but lose a tie to one that is still on the table.
  best_of_all:
    params: measure
    is: "[s for s in leaders_by(teams, measure) if not s.beaten] or leaders_by(teams, measure)"
  scoreline:
    params: [winners, forces, measure]
    is: "join([s[measure] for s in winners + (forces - winners)], '-')"

derived:
  score: sum(o.worth for o in self.secured)

procedures:
  check_end:
    name: Ending the game
    about: A force loses at zero Cohesion, or with no models left on the table or in Reserve.
    page: 87
    steps:
      - {run: sudden_death, when: playing}
      - {end: , when: not playing}
      - each: force
        in: contenders
        where: not force.force_cohesion or not force.fighters
        keep: [reason]
        steps:
          - set: {force.beaten: true}
          - let:
              reason: force.name + (' has no models left' if force.force_cohesion else ' is broken')
          - {say: "{reason}.", tone: bad}
      - if: count(contenders) <= 1
        then: [{run: last_standing(reason)}, {end: }]
      - each: unit
        in: "[m for s in teams if s.beaten for m in s.fighters]"
        steps: [{run: drop_cargo(unit)}, {run: take_off(unit)}]
      - {run: hand_over, when: turn.beaten and not active}
      - {run: tally, when: not active and all(s.exhausted for s in contenders)}

  # Scenarios replace these three where they differ.
  sudden_death: {}

  last_standing:
    params: reason
    steps: {run: declare(reason=reason), with: {winners: contenders}}

  tally:
    steps:
      - let:
          ahead: leaders_by(contenders, 'score')
          winners: leaders_by(ahead, 'force_cohesion')
      - run: declare(winners)
        with:
          reason: >-
            'objectives ' + scoreline(winners, contenders, 'score') + ('' if count(ahead) == 1
            else ', Cohesion ' + scoreline(winners, contenders, 'force_cohesion'))

  check_ground:
    steps:
      - let: {ahead: "[s for s in contenders if s.score >= (scenario.to_hold or 99)]"}
      - run: declare
        when: ahead
        with: {winners: ahead, reason: "text(first(ahead).score) + ' objectives held at a Regroup'"}

  declare:
    params: [winners, reason]
    steps:
      - set: {winner: first(winners) if count(winners) == 1 else none}
      - write: {verdict: "{winner.name + ' wins' if winner else 'A draw'}: {reason}"}
      - expire: activation
      - {say: "{verdict}.", tone: heading}
