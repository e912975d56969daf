variables:
  prisoner: {for: objective, default: none}

missions:
  Rescue (p.68):
    about: >-
      Free captives with A(10) and drag them to the table edge opposite your own. The VIP wins
      the mission. A good first game.
    briefing:
      won: Drag the primary captive off the edge opposite your own.
      lost: The primary captive is killed, or time or the team runs out before it is out.
      special:
        - A character with a captive can only Drag, and can go back in after delivering it.
        - One hit kills a captive that nobody has freed.
        - Each captive pays its rescuer 1 XP, and a second and a third pay 2 more each.
      fetch:
        - "{max(4, count(missing))} markers or miniatures for the captives"
    values:
      darkness: 2
      burdensome: true
      must_drag: true
      captives: true
      entries: [{id: planned}, {id: reshuffled, cost: 5}, {id: flanking, cost: 10}]
    terms:
      last_task: {text: "{'Free more, or get out' if won and markers_out else 'Get everyone out'}"}
      # The first grid is centred on the table, and later ones on the primary objective.
      centres_for(piece): "[reference if playing else field]"
    # In an operation the captives are the lost, and a hero comes before an emjay.
    after deploy_team:
      - choose: chief
        ask: Which captive is the primary objective?
        by: team
        from: (missing where hero) or missing
      - let: {captives: "[chief] + (missing - [chief]) if chief else []"}
      - each: position in range(0, max(4, count(missing)) - 1)
        steps:
          - let:
              who: first(captives[position:])
              letter: letters[position % 12] if position else ''
              label:
                text:
                  who or letter: captive {who or letter}
                  else: the VIP
          - run: add_objective(label, delicate, needed=10, main=position == 0, letter=letter)
          - set: {add_objective.prisoner: who}
      - remind: Centre the grid on the middle of the table; letters are captives
      - remind: Put {main_objective} at the grid's corner furthest from a hero
    after station_teams:
      - require: mapped
      - let:
          grid_corners: "[table_offset(table_centre, 8, turn) for turn in [45, 135, 225, 315]]"
      - {put: main_objective, at: "table_farthest(characters, grid_corners)"}
    instead of reach_exit:
      when: delivers(actor)
      run: hand_over_captive(actor)

procedures:
  hand_over_captive(actor):
    - {each: goal in actor.carrying, run: "secure(actor, goal)"}
    - choose: next_step
      ask: Does {actor} go back in?
      options:
        stay: Stays on the table
        leave: {name: Leaves too, run: reach_exit(actor)}

rules:
  # For any mission with `captives`, and listed after its other awards.
  paying_rescuers:
    when: brief.captives
    after achievements:
      priority: -1
      each: hero in heroes
      steps:
        - run: award('I Owe You One', hero, xp=rescued_by(hero))
        - run: award('Goshdarn Hero', hero, xp=2)
          when: rescued_by(hero) >= 2
        - run: award('Just Showing Off Now', hero, xp=2)
          when: rescued_by(hero) >= 3
