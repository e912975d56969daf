# What the map measures, forbids and scores.

defaults:
  examples:
    mission: encounter
    options: {fog_of_war: never}
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    terrain: [{kind: wall, at: [0, 0], size: [4, 1]}]
    given: &face_to_face
      - set: {holder: blue, active: named('Alpha')}
      - put: named('Alpha')
        at: table_spot(24, 30)
      - put: named('Xray')
        at: table_spot(24, 6)

examples:
  a_building_blocks_fire:
    page: 89
    terrain: &block [{kind: building, at: [18, 15], size: [12, 5]}]
    play: [refuse do fire Alpha]
    expect: not named('Alpha').in_view

  troops_see_out_of_a_building:
    page: 89
    terrain: [{kind: building, at: [22, 4], size: [4, 4]}]
    expect:
      - named('Alpha').in_view == [named('Xray')]
      - cover_against(named('Alpha'), named('Xray')) == 'building'

  open_ground_is_exposed:
    page: 57
    expect: cover_against(named('Alpha'), named('Xray')) == 'exposed'

  a_wall_covers_one_way:
    page: 57
    terrain: [{kind: wall, at: [20, 8], size: [8, 1]}]
    expect:
      - cover_against(named('Alpha'), named('Xray')) == 'solid'
      - cover_against(table_spot(24, 1), named('Xray')) == 'open'

  a_long_move_is_rapid:
    page: 47
    terrain: *block
    play: [do move Alpha, refuse 24 10, 24 22]
    expect: named('Alpha').rapid and not question

  a_short_move_is_tactical:
    page: 45
    terrain: *block
    play: [do move Alpha, 24 25]
    expect: named('Alpha').moved and not named('Alpha').rapid

  those_in_sight_may_react:
    page: 41
    play: [do move Alpha, 24 25, reacting=Xray]
    expect: "'Reaction test' in question"

  a_charge_needs_reach:
    page: 83
    play: [refuse do assault Alpha]
    expect: not named('Alpha').in_charge_reach

  leaving_needs_an_edge:
    page: 37
    terrain: *block
    play: [do move Alpha, 24 29, refuse do leave Alpha]
    expect: named('Alpha').able

  armour_faces_by_bearing:
    page: 107
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray, kind: tank}]
    given:
      put: named('Xray')
      at: table_spot(24, 18)
      facing: 0
    expect:
      - face_shown(named('Xray'), table_spot(24, 2)) == 'Front'
      - face_shown(named('Xray'), table_spot(40, 18)) == 'Side'
      - face_shown(named('Xray'), table_spot(24, 34)) == 'Rear'

  an_objective_scores_when_the_turn_ends:
    page: 222
    given:
      - put: named('Alpha')
        at: table_spot(8, 16)
      - run: close_turn
    expect: blue.claims == ['Minor objective']

  an_enemy_contests_an_objective:
    page: 222
    given:
      - put: named('Alpha')
        at: table_spot(8, 16)
      - put: named('Xray')
        at: table_spot(8, 10)
      - run: close_turn
    expect: not blue.claims

  the_pilot_leaves_with_his_escort:
    page: 96
    mission: lost-and-found
    given:
      - put: named('Alpha')
        at: table_spot(18, 16)
      - run: look_around(named('Alpha'))
      - put: named('Alpha')
        at: table_spot(18, 35)
      - set: {named('Alpha').moved: 1}
    play: [do leave Alpha, ""]
    expect: blue.claims == ['Pilot reached', 'Pilot out early']

  dismounting_starts_beside_the_vehicle:
    page: 103
    teams:
      - units: [{name: Alpha}, {name: Mule, kind: apc}]
      - units: [{name: Xray}]
    terrain: *block
    given:
      - set: {holder: blue}
      - set: {named('Alpha').ride: "named('Mule')"}
      - put: named('Xray')
        at: table_spot(24, 6)
      - put: named('Mule')
        at: table_spot(24, 30)
    play: [do dismount Alpha, 24 26]
    expect: table_at(named('Alpha'))[:2] == [24, 26] and not named('Alpha').ride

  hits_can_be_entered_by_hand:
    page: 64
    play: [do enter_hits Xray, hits=2, 8 8]
    expect: named('Xray').casualties == 2

  units_in_contact_see_each_other_in_dense_woods:
    page: 93
    terrain: [{kind: thicket, at: [18, 12], size: [12, 12]}]
    given:
      - put: named('Alpha')
        at: table_spot(24, 20)
      - put: named('Xray')
        at: table_spot(24, 16)
    expect: named('Alpha').in_view == [named('Xray')]
