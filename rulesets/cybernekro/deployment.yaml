procedures:
  deploy_in_halves:
    name: Deployment
    about: The Active Player picks a half and deploys first, at least 10" from the middle line.
    page: 31
    steps:
      - remind: '{turn} deploys in a half, 10" from the middle, then {turn.rival}'
      - run: pick_halves(turn)
      - run: deploy_crew(turn)
      - run: deploy_crew(turn.rival)

  pick_halves(side):
    - require: mapped
      else: {remind: "{side} takes the half farthest from you", when: is_app(side)}
    - choose: half
      ask: "{side} takes which half?"
      by: side
      options: {n: North, s: South}
    - set: {holds_north: side if half == 'n' else side.rival}

  # A crew that the app plays spreads out along the side of its zone that is nearest the middle.
  deploy_crew(side, zone=side.home_zone, frontage=board_width):
    - require: is_app(side)
      else: {each: member in side.crew, put: member, within: zone, by: side}
    - require: mapped
      else:
        remind: Line up {side.crew} from your left, evenly spaced along the front of their zone
    - each: n in range(count(side.crew))
      put: side.crew[n - 1]
      within: zone
      at: >-
        table_spot(board_width / 2 + frontage * (n / (count(side.crew) + 1) - 0.5),
        board_depth / 2 + (2 if side == holds_north else -2))

variables:
  holds_north: {about: The crew whose home edge is the top of the map., default: none}

derived:
  home_edge:
    cases:
      not holds_north: "{'name': 'its home edge'}"
      else: table_edge('north' if self == holds_north else 'south')
  # The zones hold the middles of bases, so each is half a base short.
  home_zone:
    cases:
      self == holds_north:
        table_zone('its deployment zone', 0, 0, board_width, board_depth / 2 - 10.5)
      else: table_zone('its deployment zone', 0, board_depth / 2 + 10.5, board_width, board_depth)
