actions:
  Set up (p.45):
    about: Places the items, rolls Recon, and starts the first Round.
    group: Turn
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
        when: not mapped
        by: none
        note: Command Dice are rolled next.
      - set: {stage: play}
      - run: begin_round

variables:
  spots: {default: []}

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
