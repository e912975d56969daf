# On the map, which judges range, sight and contact. The table is bare unless it is given terrain.

defaults:
  examples: {terrain: []}

examples:
  a_restricted_entry_is_a_six_inch_corner:
    page: 66
    expect:
      - all(table_at(h)[0] <= 6 and table_at(h)[1] >= 42 for h in heroes)
      - all(table_within(main_objective, 9, bogey) for bogey in bogeys)

  versus_teams_start_within_six_inches_of_opposite_edges:
    page: 77
    mission: destroy
    expect:
      - all(table_at(h)[1] >= 42 for h in heroes_of(first_down))
      - all(table_at(h)[1] <= 6 for h in rivals_of(first_down))

  fight_out_starts_at_a_marker:
    page: 73
    mission: fight-out
    expect: all(table_within(hideout, 2, h) for h in heroes)

  the_vip_is_at_the_far_corner_of_the_grid:
    page: 68
    mission: rescue
    expect: table_at(main_objective)[1] < 19

  a_move_alerts_bogeys_within_twelve_inches:
    page: 55
    given:
      - &two_grunts
        if: true
        then:
          - let: {hero: first(heroes), near: "named('Grunt 1')", far: "named('Grunt 2')"}
          - remove: bogeys - [near, far]
          - {put: hero, at: "table_spot(10, 24)"}
          - {put: near, at: "table_spot(10, 10)"}
          - {put: far, at: "table_spot(40, 10)"}
    play: [do move Rook, 10 20, ""]
    expect: near.alert and not far.alert

  a_rush_is_three_times_m_and_stuns:
    page: 14
    given: [*two_grunts]
    play: [do rush Rook, refuse 10 38, 10 36, ""]
    expect: hero.stunned == 1 and table_moved(hero) == 12

  a_bogey_that_reaches_a_hero_fights_it:
    page: 57
    given: [*two_grunts, {put: near, at: "table_spot(10, 21.5)"}]
    play: [next, 2h, r1, r1]
    expect: hero.wounded == 1 and near.down

  a_bonus_move_into_contact_is_a_fight:
    page: 17
    given: [*two_grunts, {put: near, at: "table_spot(10, 19)"}]
    play: [do sneak Rook, 10 22, "", r2, Move, 10 20, r2, r0]
    expect: near.removed and not hero.wounded

  a_watcher_interrupts_a_bogey_that_it_sees:
    page: 21
    given:
      - *two_grunts
      - {put: hero, at: "table_spot(10, 24)", facing: near}
      - set: {hero.overwatch: 1}
    play: [next, 2h, Token]
    expect: hero.support and not hero.overwatch

  a_wall_hides_a_hero_from_an_attack:
    page: 56
    terrain: [{kind: wall, at: [0, 16], size: [20, 1]}]
    given: [*two_grunts, {put: heroes, at: "table_spot(10, 20)"}, set: {near.alert: 1}]
    play: [next, 2s]
    expect: "'sees nobody' in order_text and not hero.wounded"

  a_grenade_with_one_success_falls_short_by_its_lowest_die:
    page: 46
    teams: [units: [{name: Ash, upgrades: [smoke grenades]}]]
    given: [*two_grunts]
    play: [do grenade Ash, 20 24, 9 8 3]
    expect: table_at(first(clouds))[:2] == [17, 24]

  chem_gas_wounds_and_stuns_whoever_walks_into_it:
    page: 46
    given:
      - *two_grunts
      - {spawn: cloud, kind: cloud, called: chem}
      - set: {cloud.gas: chem}
      - {put: cloud, at: "table_spot(10, 30)"}
    play: [do move Rook, 10 30, ""]
    expect: hero.wounded == 1 and hero.stunned == 1

  chem_gas_stuns_a_bogey_that_it_spreads_to:
    page: 46
    given:
      - *two_grunts
      - {spawn: cloud, kind: cloud, called: chem}
      - set: {cloud.gas: chem, cloud.phase: growing}
      - {put: cloud, at: "table_spot(40, 12.3)"}
      - run: time_passes
    expect: cloud.markers == 4 and far.stunned == 1

  a_sentry_on_auto_shoots_a_bogey_that_comes_within_its_radius:
    page: 42
    teams: [units: [{name: Ash, upgrades: [sapper, sentry gun]}]]
    given: [*two_grunts]
    play: [do deploy_device Ash, "", next, 2h, r3]
    expect: near.removed

  a_dragged_friend_comes_along:
    page: 16
    given: [*two_grunts, {put: "named('Wren')", at: "table_spot(10, 25)"}]
    play: [do drag Rook, Wren, r0, 14 24]
    expect: table_range(hero, named('Wren')) <= 1

  a_cautious_move_can_leave_by_the_exit:
    page: 70
    given:
      - *two_grunts
      - set: {main_objective.carrier: hero, exit_edge: "'♣'"}
      - {put: hero, at: "table_spot(24, 3)"}
    play: [do sneak Rook, 24 0.5, "", r1]
    expect: won and hero.exited

  a_bogey_over_thirty_inches_away_goes_into_reserve:
    page: 73
    mission: fight-out
    given:
      - let: {stray: first(every('boss')), guard: first(every('elite'))}
      - set: {stray.status: "'active'", guard.status: "'active'"}
      - {put: stray, at: main_objective}
      - {put: guard, at: "table_offset(hideout, 9, table_bearing(hideout, main_objective))"}
      - run: time_passes
    expect: stray in reserves and guard in standing

  a_crate_dropped_outside_a_zone_stays_where_it_is:
    page: 79
    mission: resupply
    given:
      - let: {hero: first(heroes_of(team))}
      - {put: hero, at: "table_spot(5, 30)"}
      - set: {main_objective.carrier: hero, turn: team}
    play: [do drop Rook]
    expect: table_range(hero, main_objective) <= 1 and not team.score

  a_scutter_jumps_with_no_test:
    page: 52
    teams: [units: [{name: Ash, upgrades: [sapper, {name: scutter, called: Mite}]}]]
    given: [*two_grunts, {put: "named('Mite')", at: "table_spot(20, 40)"}]
    play: [do jump Mite, Across, 24 40]
    expect: ["'needs no test' in log", "table_at(named('Mite'))[:2] == [24, 40]"]
