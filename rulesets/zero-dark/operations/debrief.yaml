variables:
  xp: {name: XP, for: hero}
  xp_brought: {for: hero}
  earned: {name: Complications faced, for: hero, until: mission}
  # This mission's XP, as records with a `name` and `xp`.
  awards: {for: hero, default: [], until: mission}
  stranded: {for: character, default: false, until: mission}

derived:
  gained: {name: Earns, is: "0 if self.lost else max(0, sum(line.xp for line in self.awards))"}
  lost: not self.exited and (self.ooa or self.stranded)

terms:
  survivors: heroes where not lost
  own_squad: squad where not thrall
  wiped_out: all(h.ooa for h in heroes)
  reasons: unique([line.name for h in heroes for line in h.awards])
  awarded(hero, reason): sum(line.xp for line in hero.awards if line.name == reason)
  holders_of(reason): [h for h in heroes if any(line.name == reason for line in h.awards)]

actions:
  close_debrief (p.64):
    name: Accept or replay
    about: >-
      Accepts the XP and casualties, or goes back to the start of the mission, which a wiped-out
      team must do.
    group: Turn
    key: space
    escapable: false
    when: stage == debrief
    steps:
      - run: pick_outcome
      - cases:
          - {when: pick_outcome == 'y', run: accept_result}
          - {when: pick_outcome == 'x', run: restart_operation}
          - when: pick_outcome == 'g'
            then:
              - set: {stage: over}
              - {say: "{operation_name} is given up.", tone: heading}
          - when: pick_outcome == 'r'
            then:
              - let: {fought: battles_fought}
              - {checkpoint: mission, restore: true}
              - set: {battles_fought: fought}
              - run: start_mission

  change_award (p.63):
    name: Change XP
    about: Sets one line of the debrief, or adds a line, for some or all of the heroes.
    group: Corrections
    key: c
    when: stage == debrief
    steps:
      - choose: reason
        ask: Change which line?
        by: none
        from: unique(reasons + ['Other'])
      - ask: "{reason}"
        by: none
        fields:
          amount:
            number: XP each
            min: -9
            max: 30
            default: awarded(first(holders_of(reason)), reason)
          who: {several: For, from: heroes, default: holders_of(reason) or survivors}
      - each: hero in who
        steps:
          - set: {hero.awards: "[line for line in hero.awards if line.name != reason]"}
          - run: award(reason, hero, xp=amount, shown=true)
      - say: "Corrected: {reason} is {signed(amount)} XP for {who or 'nobody'}."

  reopen_debrief:
    name: Answer again
    about: Asks the debrief's questions again, and works out the XP afresh.
    group: Corrections
    key: q
    rare: true
    when: stage == debrief
    run: debrief_questions

  Carry on (p.62):
    about: Keeps the team from a single mission, with its XP and wounds, and begins a campaign.
    group: Turn
    key: c
    when: stage == over and verdict == 'won' and not plan
    steps:
      - set: {operation_name: brief.name, stage: debrief}
      - set: {plan: "[designed if mission == 'custom' else leg_of(mission)]"}
      - run: debrief_questions

procedures:
  debrief_questions:
    - let:
        stragglers: fit where hero or journalist
        hopefuls: heroes where ambition
    - ask: Who was left behind on the table, and is lost?
      note: By the book, only those who are out of action are lost, so tick nobody.
      fields:
        behind:
          several: Lost
          fact: other
          measure: option.stranded
          from: stragglers
          default: stragglers where stranded
    - {each: member in stragglers, set: {member.stranded: member in behind}}
    - ask: Who met their personal objective?
      fields:
        met: {several: Met, by: none, from: hopefuls, detail: "{option.ambition}"}
    - {each: hero in hopefuls, set: {hero.fulfilled: hero in met}}
    - run: mission_questions
    - run: tally

  # For a mission to hang its own part of the debrief on.
  mission_questions: {}

  # What counts even after a loss is a trigger on this.
  tally:
    - each: hero in heroes
      steps:
        - set: {hero.awards: []}
        - run: award('Complications', hero, xp=hero.earned)
    - {run: achievements, when: moving_on}

  # Achievements are triggers on this.
  achievements: {hook: true}

  award(reason, to, xp=1, shown=false):
    hook: true
    each: hero in to
    when: (xp or shown) and not hero.lost
    change: {hero.awards: "[{'name': reason, 'xp': xp}]"}

  pick_outcome:
    escapable: true
    steps:
      - choose: outcome
        ask: "{result_words}. {'The operation has failed.' if wiped_out else 'Keep this result?'}"
        by: team
        fields:
          level:
            choice: Replay on
            key: l
            when: replayable
            from: difficulties
            label: "{difficulty_names[option]}"
            default: difficulty
        options:
          y: {name: Accept, when: not wiped_out or not replayable}
          r: {name: Replay the mission, when: replayable}
          x: {name: Restart, when: wiped_out and replayable}
          g: {name: Give up the campaign, when: not won}
        none: Not yet
      - {set: {difficulty: level}, when: outcome == 'r'}
      - end: outcome
