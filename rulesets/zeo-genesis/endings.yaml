defaults:
  actions: {group: Turn, rare: true, when: playing}

actions:
  Call time (p.87):
    about: >-
      End the game at the agreed time, as a draw unless one side leads by the scenario's measure.
    steps:
      - {run: end_activation, when: active}
      - {run: tally, when: playing and (scenario.regroup_limit or every('cargo'))}
      - run: declare(contenders, 'time is up')
        when: playing

  Concede:
    about: A force gives up and retreats.
    steps:
      - {choose: force, ask: Who concedes?, by: none, from: contenders}
      - say: "{force} concedes."
      - set: {force.force_cohesion: 0}
      - run: check_end

terms:
  leaders_by(forces, measure): forces where it[measure] == max(rival[measure] for rival in forces)
  # Beaten forces count too, but lose a tie to one that is still on the table.
  best_of_all(measure): (leaders_by(teams, measure) where not beaten) or leaders_by(teams, measure)
  scoreline(winners, forces, measure):
    is: join([force[measure] for force in winners + (forces - winners)], '-')

derived:
  score:
    hook: true
    is: sum(place.worth for place in self.secured)

procedures:
  check_end:
    name: Ending the game
    about: A force loses at zero Cohesion, or with no models left on the table or in Reserve.
    page: 87
    steps:
      - {run: sudden_death, when: playing}
      - require: playing
      - let: {reason: none}
      - each: force in contenders
        where: not force.force_cohesion or not force.fighters
        steps:
          - set: {force.beaten: true}
          - write:
              reason: "{force} {'has no models left' if force.force_cohesion else 'is broken'}"
          - {say: "{reason}.", tone: bad}
      - require: count(contenders) > 1
        else: {run: last_standing(reason)}
      - each: unit in [unit for force in teams - contenders for unit in force.fighters]
        steps:
          - run: drop_cargo(unit)
          - run: take_off(unit)
      - {run: hand_over, when: turn.beaten and not active}
      - {run: tally, when: not active and all(force.exhausted for force in contenders)}

  # Scenarios replace these three where they differ.
  sudden_death:
    hook: true

  last_standing(reason):
    hook: true
    run: declare(contenders, reason)

  tally:
    hook: true
    steps:
      - let:
          ahead: leaders_by(contenders, 'score')
          winners: leaders_by(ahead, 'force_cohesion')
          reason: ('objectives ' + scoreline(winners, contenders, 'score'))
      - write: {reason: "{reason}, Cohesion {scoreline(winners, contenders, 'force_cohesion')}"}
        when: count(ahead) != 1
      - run: declare(winners, reason)

  # Ends the game in favor of whichever force, beaten or not, has the most of something.
  decide_by(measure, called):
    - let: {winners: best_of_all(measure)}
    - run: declare(winners, called + ' ' + scoreline(winners, teams, measure))

  check_ground:
    - let: {ahead: contenders where scenario.to_hold and score >= scenario.to_hold}
    - run: declare(ahead, text(first(ahead).score) + ' objectives held at a Regroup')
      when: ahead

  declare(winners, reason):
    hook: true
    steps:
      - set: {winner: first(winners) if count(winners) == 1 else none}
      - write: {verdict: "{winner.name + ' wins' if winner else 'A draw'}: {reason}"}
      - expire: activation
      - {say: "{verdict}.", tone: heading}
