# Deployment and the moves before the first Turn, on the map or for a team that the app plays.

data:
  # The app's models take these columns in turn.
  middle_outward: [4, 5, 3, 6, 2, 7, 1, 8]

terms:
  # Whether the app must work out a team's moves, and cannot leave them to a reminder.
  is_tracked(team): mapped or is_app(team)
  untracked: deploying where not is_tracked(side)
  line_up(team): (team.fielded where brawler) + (team.fielded where not brawler)
  empty_cubes(team, rows): >-
    [own_cube(team, x, y) for y in rows for x in middle_outward
    if not in_cube(models + objectives, own_cube(team, x, y))]

procedures:
  deploy_teams:
    page: 47
    steps:
      - choose: edge
        when: mapped
        ask: Which zone does {turn} take?
        by: turn
        options:
          top: {name: North, key: n}
          bottom: {name: South, key: s}
      - run: take_zones(rival_of(turn) if edge == bottom else turn)
      - remind: "{turn} takes the zone that is farther from you"
        when: is_app(turn) and not mapped
      - each: team in in_turn_order
        where: is_app(team) and not mapped
        steps:
          - remind: >-
              {team} deploys at ground level along the front of its zone, one to a cube, from the
              middle outward and left first: {line_up(team)}
          - remind: >-
              {team} moves by the shortest way, takes the left of any tie, and ends behind any cover
              in its cube
      - require: mapped
      - each: trooper in line_up(turn) + line_up(rival_of(turn)) where not aerial_deployment
        run: deploy(trooper)
      - each: trooper in deploying where aerial_deployment
        run: drop_in(trooper, 6)

  # A scenario that sets things out by zone hangs its trigger here.
  take_zones(northern):
    - set: {northern.home: "'north'", rival_of(northern).home: "'south'"}
    - require: mapped and scenario.cache
    - each: team in teams
      steps:
        - {spawn: marker, kind: cache_marker, called: "the cache of {team}"}
        - set: {team.cache_cube: marker}
        - {put: marker, at: "own_cube(team, 4, 2)"}

  deploy(trooper):
    - let: {team: trooper.side}
    - {put: trooper, within: zone_of(team.home), by: team, when: not is_app(team)}
    - put: trooper
      at: first(empty_cubes(team, [1, 2]))
      when: is_app(team) or not has_room(trooper, trooper)
    - remind: "{trooper} deploys in {cube_of(trooper)}"
      when: is_app(team) and not map_rules

  # Into an empty cube, within so many rows of its own edge.
  drop_in(trooper, rows):
    - let:
        team: trooper.side
        barred: objectives if stage == setup else []
    - repeat:
        - cases:
            - when: is_app(player_of(trooper))
              put: trooper
              at: first(empty_cubes(team, [4, 3, 2]))
            - {put: trooper, within: "rows_from(team.home, rows)", by: team}
        - let: {taken: "map_rules and (trooper.mates or in_cube(barred, trooper))"}
        - {say: "{trooper} needs an empty cube.", tone: note, when: taken}
      until: not taken or is_app(player_of(trooper))
    - remind: "{trooper} lands in {cube_of(trooper)}"
      when: is_app(team) and not map_rules

  move_early(actor, cubes):
    - run: leave_cube(actor)
    - {walk: actor, up_to: cubes}
    - if: map_rules and actor.adversaries
      then:
        - say: "{actor} cannot join an enemy yet."
        - {walk: actor, toward: actor.came_from, stop_at: backstep(actor)}
    - run: arrive(actor)
