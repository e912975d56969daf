# An operation is a `plan` of missions, each of which must be won before the next.

defaults:
  actions: {group: Turn, page: 63}

missions:
  operation (p.62):
    name: Your own operation
    about: Chain the book's missions, and any that you make, into an operation.
    briefing:
      won: Win each of your missions in turn.
      fetch: [The objective markers of each mission that you pick]
    values: {chain: true}
    instead of start_game:
      - run: design_operation
      - run: launch(first(plan))

variables:
  operation_name: {default: ""}
  plan: {default: []}
  # How many of the plan's missions have been won.
  leg: {}
  history: {default: []}
  # Whether this mission is a Rescue outside the plan.
  interlude: {default: false}
  replayable: {default: false}
  most_heroes: {name: Heroes on a mission, for: side, default: 4}
  ration: {name: Upgrades for each hero, for: side, default: 4}

terms:
  between_missions: stage == between
  resting: stage in [between, campaign]
  available: every('hero') where status in ['active', 'reserve']
  next_leg: first(plan[leg:])
  leg_of(m): "{'id': m, 'name': missions[m].name}"
  playable: >-
    [leg_of(m) for m in missions if missions[m].teams == 1
    and not (missions[m].chain or missions[m].generated or m == 'first-steps')]

actions:
  Next mission:
    about: Picks the difficulty and who goes, while the others guard the rendezvous.
    key: space
    escapable: false
    when: between_missions and next_leg
    needs: &someone_to_send {that: available, else: Nobody is left to send. Call for a replacement.}
    steps:
      - {run: pick_job, when: next_leg.open}
      - require: pick_job or not next_leg.open
      - run: pick_squad((pick_job or next_leg).name)
      - require: pick_squad
      - set: {interlude: "pick_job.objective == 'jailbreak' and count(missing) > 0"}
      - run: launch(pick_job or next_leg)

  attempt_rescue (p.68):
    name: Rescue
    about: >-
      Plays Rescue for everyone who has been lost so far, in place of calling for a replacement.
    key: r
    escapable: false
    when: between_missions and missing
    needs:
      - *someone_to_send
      - that: fresh_loss
        else: A Rescue comes straight after a loss, in place of a replacement.
    steps:
      - run: pick_squad('Rescue')
      - require: pick_squad
      - set: {interlude: true}
      - run: "launch({'id': 'rescue'})"

  Restart:
    about: >-
      Goes back to the start of any mission so far, with the team as it began the operation and no
      XP.
    key: X
    rare: true
    when: between_missions or (stage == debrief and replayable)
    run: restart_operation

procedures:
  design_operation:
    - ask: Make an operation
      by: none
      fields:
        title: {text: Name, default: "'Operation Lantern'"}
    - ask: "{title}"
      by: team
      fields:
        length: {number: Missions, min: 1, max: 9, default: 2}
    - let: {legs: []}
    - each: position in range(length)
      steps:
        - {choose: picked, ask: "Mission {position} of {length}", by: none, from: playable}
        - {run: design_mission, when: picked.id == 'custom'}
        - change: {legs: "[design_mission if picked.id == 'custom' else picked]"}
    - run: start_operation(title or 'Operation', legs)

  start_operation(title, legs):
    - set: {operation_name: title, plan: legs, leg: 0, history: [], stage: between}
    - set: {drop_allowed: false, fresh_loss: false, sown: false, interlude: false}
    - {each: hero in every('hero'), set: {hero.xp_brought: hero.xp}}
    - {say: "{title}", tone: chapter}
    - checkpoint: operation

  pick_squad(title):
    escapable: true
    steps:
      - ask: "{title}"
        by: team
        fields:
          going:
            several: Who goes
            from: available
            min: 1
            max: team.most_heroes
            default: sort(available, 'status')[:team.most_heroes]
          level:
            choice: Difficulty
            key: l
            from: difficulties
            label: "{difficulty_names[option]}"
            default: difficulty
      - set: {difficulty: level}
      - each: hero in available
        set: {hero.status: "'active' if hero in going else 'reserve'"}
      - end: true

  launch(leg_plan):
    - set: {mission: leg_plan.id, replayable: true}
    - {set: {designed: leg_plan}, when: mission == 'custom'}
    - {embark: leg_plan, when: leg_plan.parts}
    - checkpoint: mission
    - run: start_mission

  restart_operation:
    - choose: position
      ask: Restart from which mission? All XP, and all that was gained, is lost
      by: team
      from: range(min(leg + 1, count(plan)))
      label: "{plan[option - 1].name}"
      none: Do not restart
    - require: position
    - {checkpoint: operation, restore: true}
    - set: {leg: position - 1}
    - {each: hero in every('hero'), set: {hero.xp: 0, hero.xp_brought: 0}}
    - {say: "{operation_name} restarts at {next_leg}.", tone: heading}
