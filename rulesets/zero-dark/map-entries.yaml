# Where the teams come on, and where they leave, on the map (p.66, p.77).

data:
  table_corners:
    profiles: |
      id         | east | south | opposite   | far_edge
      north-west | 0    | 0     | south-east | south
      north-east | 1    | 0     | south-west | south
      south-west | 0    | 1     | north-east | north
      south-east | 1    | 1     | north-west | north
  opposite_edges: {north: south, east: west, south: north, west: east}

variables:
  home: {for: side, default: [], until: mission}
  far_edge: {default: north, one_of: [north, east, south, west], until: mission}
  # In Versus, the winner of the roll-off.
  first_down: {default: none, until: mission}

terms:
  table_width: table_size()[0]
  table_depth: table_size()[1]
  table_centre: table_spot(table_width / 2, table_depth / 2)
  around_centre(reach): >-
    table_zone('the centre', table_width / 2 - reach, table_depth / 2 - reach,
    table_width / 2 + reach, table_depth / 2 + reach)
  # `east` and `south` say where a box stands, from 0 against one edge to 1 against the other.
  box_at(label, east, south, wide, deep): >-
    table_zone(label, east * (table_width - wide), south * (table_depth - deep),
    east * (table_width - wide) + wide, south * (table_depth - deep) + deep)
  corner_zone(name, size): >-
    box_at('the ' + name + ' corner', table_corners[name].east, table_corners[name].south,
    size, size)
  edge_zone(name):
    cases:
      name in ['north', 'south']:
        box_at('the ' + name + ' zone', 0, 1 if name == 'south' else 0, table_width, 6)
      else: box_at('the ' + name + ' zone', 1 if name == 'east' else 0, 0, 6, table_depth)
  # The zones of an entry, for a team that comes on at a corner or an edge.
  zones_of(state, where_from):
    cases:
      where_from in opposite_edges: "[edge_zone(where_from)]"
      else:
        sum:
          - "[corner_zone(where_from, 12 if state == 'corners' else 6)]"
          - is: "[box_at('the flank', 1 - table_corners[where_from].east, 0.5, 3, 6)]"
            when: state == 'flanking'
          - is: "[box_at('the flank', table_corners[where_from].east, 0.5, 6, 6)]"
            when: state == 'flanks'
  hideout: first(objectives - [main_objective])
  all_edges: "[table_edge(name) for name in opposite_edges]"
  exits_for(who):
    cases:
      versus: all_edges
      brief.style == 'escape': "[main_objective] if main_objective else []"
      else: [table_edge(far_edge)]
  at_exit(who): table_within(who, 0.3, exits_for(who))

procedures:
  station_teams:
    # With no map a zone is only a name, for the opponent to ask about.
    - require: mapped
      else:
        each: us in teams
        set: {us.home: "[table_zone(us.name + \"'s deployment zone\", 0, 0, 0, 0)]"}
    - let: {state: "(entry_taken or first(brief.entries)).id", camp: first_down or team}
    - require: state not in ['concealed', 'other_marker']
      else: {put: characters, at: hideout}
    - choose: where_from
      ask: Where does {camp} come on?
      by: camp
      from:
        cases:
          state in ['planned', 'reshuffled', 'lines']: "['south', 'north', 'west', 'east']"
          else: "['south-west', 'south-east', 'north-west', 'north-east']"
    - let: {corner: "table_corners[where_from]"}
    - set: {far_edge: "corner.far_edge or opposite_edges[where_from]"}
    - run: station(camp, zones_of(state, where_from))
    - run: station(other_team(camp), zones_of(state, corner.opposite or far_edge))
      when: versus

  station(us, zones):
    - set: {us.home: zones}
    - let: {party: characters where it.side == us, flankers: []}
    - ask: Who comes on at the flank?
      when: count(zones) > 1 and count(party where hero) > 1
      by: us
      fields:
        flankers:
          several: Flanking
          from: party where hero
          max: count(party where hero) - 1
    - let: {wing: party where patron in flankers}
    - if: table_range(table_centre, zones[0]) > 20
      then: {put: party - wing, within: "zones[0]", at: table_centre}
      else: {put: party - wing, within: "zones[0]", by: us}
    - {put: wing, within: last(zones), at: table_centre}

  # A piece faces away from its grid's centre.
  stand_on_grid(piece):
    - require: mapped and piece.status != reserve
    - let:
        middle: table_at(piece.anchor if piece.anchor and piece.anchor != field else table_centre)
        spot: table_spot(middle[0] + piece.across - 6.5, middle[1] + piece.down_by - 6.5)
    - put: piece
      at: spot
      facing: table_bearing(table_spot(middle[0], middle[1]), spot)

rules:
  edge_of_the_map:
    after creep, drag_load:
      when: map_rules and playing and actor.free_to_move and exit_open(actor) and at_exit(actor)
      run: reach_exit(actor)
