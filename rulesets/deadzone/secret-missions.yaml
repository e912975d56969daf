# A Secret Mission is never logged until it is completed.

data:
  secret_goals:
    - {id: objective, name: Claim an objective}
    - {id: leader, name: Kill the Leader}
    - {id: specialist, name: Kill a Specialist}
    - {id: support, name: Kill a Support model}
    - {id: assault, name: Kill with an Assault}
    - {id: shoot, name: Kill with a Shoot action}
    - {id: blaze, name: Pin with a Blaze Away}

variables:
  secrets: {for: side, default: [], hidden: true}

terms:
  secret_words(team):
    text:
      count(team.secrets) == 2 and first(team.secrets) == last(team.secrets):
        "{first(team.secrets)}, twice"
      team.secrets: "{join(team.secrets, '; ')}"
      else: both are done
  fields_a(team, type): any(is_type(m, type) for m in team.roster)
  # A mission against a type that the enemy never brought is re-rolled, so it is left out.
  goals_for(team): secret_goals where it.id not in model_types or fields_a(rival_of(team), it.id)

rules:
  Secret Mission (p.48):
    about: Two are rolled for each team every Round. Each scores 1 VP, and a double scores twice.
    when: secret_missions
    before roll_command:
      - {each: team in in_turn_order, run: brief(team)}
    after kill:
      run: achieve(rival_of(victim.side), (model_types where is_type(victim, it)) + [means])
    after pin_down:
      when: result and is_hostile(actor, victim)
      run: achieve(rival_of(victim.side), ['blaze'])
    after claim_objectives:
      run: achieve(team, ['objective'])

actions:
  see_secrets (p.48):
    name: Secrets
    about: Shows a team its Secret Missions, once the opponent has looked away.
    group: Turn
    key: S
    anytime: true
    when: playing and secret_missions and (teams where not is_app(it))
    steps:
      - choose: team
        ask: Whose Secret Missions? The other player looks away.
        by: none
        from: teams where not is_app(it)
      - ask: "{team}: {secret_words(team)}"
        by: team

procedures:
  brief(team):
    # The toggle makes this a real question, so that Space cannot run on to the other's secrets.
    - ask: "Secret Missions for {team}: the other player looks away"
      when: not is_app(team)
      by: team
      fields:
        show: {toggle: Show them now, default: not real_dice}
        typed: {toggle: Type my own d8s, key: t, default: real_dice}
    - choose: kept
      when: count(team.secrets) == 2 or (team.secrets and keep_any_secret)
      ask: Does {team} keep one from the last Round?
      by: team
      from: secret_goals where it in team.secrets
      none: Neither
    - set: {team.secrets: "[kept] if kept else []"}
    - repeat:
        - cases:
            - {when: typed, run: type_secret(team), as: goal}
            - choose: goal
              from: goals_for(team) + ['any']
              random: true
        - choose: goal
          when: goal == 'any'
          ask: "An 8: choose one"
          by: team
          from: goals_for(team)
        - change: {team.secrets: [goal]}
      while: count(team.secrets) < 2
    - ask: "{team}: {secret_words(team)}"
      by: team
      note: S shows them again.
      when: show

  # A question rather than a roll, since rolls are logged.
  type_secret(team):
    - choose: goal
      ask: "{team}: roll a d8 in secret"
      by: team
      note: Roll again if its number is not here.
      from: range(7)
      where: secret_goals[option - 1] in goals_for(team)
      label: "{secret_goals[option - 1]}"
      options: {8: Choose one}
    - end: "'any' if goal == 8 else secret_goals[goal - 1]"

  achieve(team, deeds):
    - let: {done: team.secrets where it.id in deeds}
    - set: {team.secrets: team.secrets - done}
    - each: goal in done
      steps:
        - change: {team.vp: 1}
        - {say: "Secret Mission: {goal}. {team} has {team.vp} VP.", tone: good}
