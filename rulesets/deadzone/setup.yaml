actions:
  set_up:
    name: Set up
    about: Places the items, rolls Recon, and starts the first Round.
    group: Turn
    page: 45
    when: stage == setup
    escapable: false
    steps:
      - set:
          vp_target:
            sum:
              - 12
              - 4 * max(0, (game_size - 100) // 50)
              - {is: 4, when: secret_missions}
      - each: trooper in models where drop_suit
        set: {trooper.in_reserve: 1}
      - run: place_items
      - run: reconnoitre
      - ask: Deploy, then carry out Recon effects and Scout moves
        when: not map_rules
        by: none
        note: Command Dice are rolled next.
      - set: {stage: play}
      - run: begin_round

variables:
  spots: {default: []}
  # The Recon effects that have been rolled, added up.
  recon_looks: {until: action}
  recon_discards: {until: action}
  recon_moves: {until: action}
  recon_redeploys: {until: action}

terms:
  # With no size agreed in a team's design, it is the next step of 50 that holds both teams.
  game_size: max(red.size, blue.size) or 50 * ceil(max(red.spent, blue.spent) / 50)
  begun: round > 1 or active or (every('model') where activated)
  deploying: turn.fielded + rival_of(turn).fielded
  spot_at(across, down): "{'name': text(across) + '/' + text(down), 'across': across, 'down': down}"

tests:
  grid_reference:
    mechanic: total
    quiet: true
    values: {die: 8, dice: 2}

  recon:
    name: Recon
    about: 5 dice each at the Leader's Recon value. The winner chooses who starts.
    page: Who Goes First
    like: opposed
    title: Recon
    counter_name: "{blue}"
    values: {dice: 5, target: 5, counter: 5, counter_target: 5}
    outcome: "{red if margin > 0 else blue if margin else 'nobody'} wins"

procedures:
  place_items:
    name: Placing items
    page: 45
    steps:
      - set:
          face_down: scenario.tokens or 0
          bag: item_types
          spots: "[spot_at(x, y) for x in [4, 5] for y in [4, 5] if scenario.central_tokens]"
      - require: face_down
      - let: {again: false}
      - repeat:
          - let: {settled: count(spots)}
          - repeat:
              - roll: grid_reference
              - change: {spots: "[spot_at(grid_reference.faces[0], grid_reference.faces[1])]"}
            while: count(spots) < face_down
          - ask: Place the {'new ' if again else ''}items face down
            note: Any that you tick are rolled again.
            optional: true
            fields:
              misplaced:
                several: In a deployment zone
                fact: other
                measure: option.down in [1, 8]
                from: sort(spots[settled:], 'name')
          - each: spot in misplaced
            set:
              spots: without_one(spots, spot)
          - set: {again: true}
        while: count(spots) < face_down
      - say: Items lie at {join(sort(spots, 'name'), ' ')}.
      - each: site in spots
        run: lay_token(cube_at(site.across, site.down))

  reconnoitre:
    page: 47
    steps:
      - {run: recon_value(red), as: reds}
      - {run: recon_value(blue), as: blues}
      - let: {lead: 0}
      - repeat:
          - roll: recon(target=reds, counter_target=blues)
          - set: {lead: recon.margin}
        until: lead
      - let: {team: red if lead > 0 else blue}
      - choose: starter
        ask: "{team} won Recon. Who picks a zone, deploys and goes first?"
        by: team
        from: [team, rival_of(team)]
      - set: {turn: starter}
      - remind: "{starter} deploys, then {rival_of(starter)}"
      - run: remind_of('vehicle', 'must deploy at ground level')
      - run: remind_of('aerial_deployment', 'may deploy from the air')
      - run: deploy_teams
      - repeat: {table: recon_effect(team)}
        times: min(3, abs(lead))
      - change: {face_down: -recon_discards}
      - run: peek(team, recon_looks)
        when: recon_looks
      - if: is_tracked(team)
        then: {run: use_recon(team)}
        else:
          - remind: "{team} discards {plural(recon_discards, 'item')} unseen"
            when: recon_discards
          - {remind: "{team} moves {plural(recon_moves, 'model')} up to a cube", when: recon_moves}
          - {remind: "{team} may redeploy {recon_redeploys} models", when: recon_redeploys}
      - let: {scouts: deploying where scout and not is_tracked(side)}
      - walk: scouts
        remind: "{scouts} may make a Scout Sprint"
      - each: trooper in (deploying where scout) - scouts
        run: move_early(trooper, trooper.dash)

  recon_value(team):
    - {end: team.commander.Recon, when: team.commander.Recon}
    - ask: What is the Recon value of {team}?
      by: team
      fields:
        value: {number: Recon, min: 1, max: 8, default: 5}
    - end: value

  remind_of(keyword, deed):
    - let: {able: "deploying where it[keyword] and not is_tracked(side)"}
    - {remind: "{able} {deed}", when: able}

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
            - {choose: token, from: bag or item_types, random: true}
            - change: {seen: [token]}
            - set: {bag: "bag - [token]"}
          times: min(tokens, face_down)
        - ask: "{team} sees {plural(count(seen), 'item')}"
          by: team
          note: "{seen}. Remember where each lies, and name it when it is picked up."

  glimpse(team, marker):
    - {choose: token, from: bag or item_types, random: true}
    - set: {bag: "bag - [token]", marker.glimpsed: token, marker.glimpsed_by: team}
    - ask: "{team} looks at the item in {cube_of(marker)}: {token}"
      when: not is_app(team)
      by: team

tables:
  recon_effect(team):
    name: Recon effect
    about: The Recon winner rolls once for each success of the margin, three times at most.
    page: 47
    roll: d8
    rows:
      - {on: 1, name: look at an item, steps: {change: {recon_looks: 1}}}
      - {on: 2, name: look at three items, steps: {change: {recon_looks: 3}}}
      - {on: 3, name: discard an item, steps: {change: {recon_discards: 1}}}
      - {on: 4-6, name: move a model, steps: {change: {recon_moves: 1}}}
      - {on: 7, name: redeploy two models, steps: {change: {recon_redeploys: 2}}}
      - on: 8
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
