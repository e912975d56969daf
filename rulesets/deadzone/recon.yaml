variables:
  # The Recon effects that have been rolled, added up.
  recon_looks: {until: action}
  recon_discards: {until: action}
  recon_moves: {until: action}
  recon_redeploys: {until: action}

tests:
  recon:
    name: Recon
    about: 5 dice each at the Leader's Recon value. The winner chooses who starts.
    page: Who Goes First
    like: opposed
    counter_name: "{blue}"
    values: {dice: 5, target: 5, counter: 5, counter_target: 5}
    outcome: "{red if margin > 0 else blue if margin else 'nobody'} wins"

procedures:
  reconnoitre:
    page: 47
    steps:
      - {run: recon_value(red), as: reds}
      - {run: recon_value(blue), as: blues}
      - repeat:
          roll: recon(target=reds, counter_target=blues)
        until: recon.margin
        keep: recon
      - let: {team: red if recon.margin > 0 else blue}
      - choose: starter
        ask: "{team} won Recon. Who picks a zone, deploys and goes first?"
        by: team
        from: [team, rival_of(team)]
      - set: {turn: starter}
      - remind: "{starter} deploys, then {rival_of(starter)}"
      - remind: "{untracked where vehicle} must deploy at ground level"
        when: untracked where vehicle
      - remind: "{untracked where aerial_deployment} may deploy from the air"
        when: untracked where aerial_deployment
      - run: deploy_teams
      - repeat: {table: recon_effect(team)}
        times: min(3, abs(recon.margin))
      - change: {face_down: -recon_discards}
      - run: peek(team, recon_looks)
        when: recon_looks
      - run: use_recon(team)
      - walk: untracked where scout
        remind: "{untracked where scout} may make a Scout Sprint"
      - each: trooper in deploying - untracked where scout
        run: move_early(trooper, trooper.dash)

  recon_value(team):
    - {end: team.commander.Recon, when: team.commander.Recon}
    - ask: What is the Recon value of {team}?
      by: team
      fields:
        value: {number: Recon, min: 1, max: 8, default: 5}
    - end: value

  peek(team, tokens):
    - require: not map_rules
      else:
        each: marker in tokens_from(team)[:tokens]
        run: glimpse(team, marker)
    - require: not is_app(team)
    - remind: "{team} may look at {plural(tokens, 'item')}"
    - offer: Deal the items to look at
      by: team
      key: l
      steps:
        - {ask: "Only {team} may look", by: team, note: Enter shows the items.}
        - let: {seen: []}
        - repeat:
            - run: deal_item
            - change: {seen: [deal_item]}
          times: min(tokens, face_down)
        - ask: "{team} sees {plural(count(seen), 'item')}"
          by: team
          note: "{seen}. Remember where each lies, and name it when it is picked up."

  glimpse(team, marker):
    - {run: deal_item, as: token}
    - set: {marker.glimpsed: token, marker.glimpsed_by: team}
    - ask: "{team} looks at the item in {cube_of(marker)}: {token}"
      when: not is_app(team)
      by: team

  use_recon(team):
    page: 47
    steps:
      - require: is_tracked(team)
        else:
          - remind: "{team} discards {plural(recon_discards, 'item')} unseen"
            when: recon_discards
          - {remind: "{team} moves {plural(recon_moves, 'model')} up to a cube", when: recon_moves}
          - {remind: "{team} may redeploy {recon_redeploys} models", when: recon_redeploys}
      - repeat:
          - remove: last(tokens_from(team))
          - remind: "{team} discards the face-down item that is farthest from its zone"
        times: recon_discards
      - repeat:
          - choose: moved_up
            ask: Whom does {team} redeploy?
            by: team
            from: team.fielded
            none: Nobody
          - {run: deploy(moved_up), when: moved_up}
        times: 0 if is_app(team) else recon_redeploys
      - let: {unmoved: team.fielded}
      - repeat:
          - choose: moved_up
            ask: Whom does {team} move a cube?
            by: team
            from: unmoved
            none: Nobody
          - set: {unmoved: "unmoved - [moved_up]"}
          - {run: "move_early(moved_up, 1)", when: moved_up}
        times: recon_moves

tables:
  recon_effect(team):
    name: Recon effect
    about: The Recon winner rolls once for each success of the margin, three times at most.
    page: 47
    roll: d8
    rows:
      1: {name: look at an item, change: {recon_looks: 1}}
      2: {name: look at three items, change: {recon_looks: 3}}
      3: {name: discard an item, change: {recon_discards: 1}}
      4-6: {name: move a model, change: {recon_moves: 1}}
      7: {name: redeploy two models, change: {recon_redeploys: 2}}
      8:
        name: choose
        steps:
          - choose: wish
            ask: Which Recon effect does {team} take?
            by: team
            options:
              4: {name: Move a model, key: m}
              7: {name: Redeploy two, key: r}
              2: {name: Look at three items, key: l}
              3: {name: Discard an item, key: x}
          - {table: recon_effect(team), on: wish}
