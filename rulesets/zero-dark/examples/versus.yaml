examples:
  versus_set_up:
    name: Versus has a fixed Red Force, visibility 3, and no run-down
    page: 76
    mission: destroy
    teams: &pairs
      - {name: Ours, units: [{name: Ash, upgrades: ewop}, Bo]}
      - {name: Theirs, units: [Eve, {name: Tin, upgrades: drone}]}
    expect:
      - count(bogeys) == 7 and count([b for b in bogeys if b.synthetic]) == 3
      - visibility == 3 and count(control) == 54 and turn

  teams_alternate:
    name: The teams take turns, and a pass still flips a card
    page: 61
    mission: destroy
    teams: *pairs
    given: &ours_first {set: {turn: team}}
    play:
      - refuse do watch Eve
      - next
      - 2d
      - expect: "'nearest to Ours' in question"
      - Grunt 1
      - Ash
      - refuse do watch Ash
      - do watch Eve
    expect: "'Ours passes' in log and named('Eve').overwatch"

  reserves_run_out:
    name: There are only two Bosses, and the dead go back into reserve
    page: 76
    mission: destroy
    teams: *pairs
    options: {complications: advanced}
    given: *ours_first
    play:
      - next
      - joker
      - "11"
      - as, ah, 2c
      - expect: count(every('boss')) == 2
      - do shoot Eve
      - Boss 7
      - "5"
      - r4
      - next
      - joker
      - "2"
    expect: count(every('boss')) == 2

  two_spooks:
    name: Hands are hidden until asked for, and only one card is played on a flip
    page: 40
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: spook}]}
      - {name: Theirs, units: [{name: Eve, upgrades: spook}]}
    given: *ours_first
    play:
      - do show_hand Eve
      - ""
      - next
      - 2s
      - expect: offers == 'Ours plays a card | Theirs plays a card'
      - take P
      - 7♦
    expect: "'Theirs' not in offers and '6♦' not in log and count(named('Eve').hand) == 3"

  shooting_back:
    name: A passed stress test can interrupt with a shot back
    page: 19
    mission: destroy
    teams: *pairs
    given: *ours_first
    play: [do shoot Ash, Eve, "9", r0, r2, Shoot, Ash, "", r1, r0]
    expect: named('Ash').wounded == 1 and named('Ash').stressed == 1

  destroy_friendly_lines:
    name: An unhurt hero scores 2, and a wounded one 1
    page: 78
    mission: destroy
    teams: *pairs
    play: [set Bo.wounded 2]
    expect: team.score == 3 and rival.score == 4

  destroy_enemy_lines:
    name: An enemy on 3, 4 or 5 wounds scores as many, and all of them out scores 10
    page: 78
    mission: destroy
    teams: *pairs
    given: *ours_first
    play:
      - set Eve.wounded 3
      - expect: team.score == 7
      - set Eve.wounded 4
      - expect: team.score == 8
      - do shoot Ash
      - Tin
      - "9"
      - r5
      - next
      - 2d
      - Grunt 1
      - Ash
    expect: result_words == 'Destroy' + ':' + ' Ours wins 23-0'

  destroy_kill_lines:
    name: A Grunt scores 1, an Elite 2, a Boss 3 and a Mech 4, for the killer's team only
    page: 78
    mission: destroy
    teams: *pairs
    given: &with_a_mech [*ours_first, {spawn: machine, kind: mech}]
    play: &kill_one_of_each
      - do shoot Ash
      - Grunt 1
      - "5"
      - r2
      - do shoot Ash!
      - Elite 5
      - "5"
      - r3
      - do shoot Ash!
      - Boss
      - "5"
      - r4
      - do shoot Ash!
      - Mech
      - "5"
      - r4
    expect:
      - "[line.value for line in kill_points(team)] == [1, 2, 3, 4]"
      - team.score == 14 and rival.score == 4

  destroy_domination_lines:
    name: A dominated character scores 5, and a dominated bogey 2
    page: 78
    mission: destroy
    teams: *pairs
    given: [*ours_first, {set: {"named('Tin').targeted": 1, "named('Grunt 2').targeted": 1}}]
    play: [do dominate Ash, Tin, "5", r4, {expect: team.score == 9}, do dominate Ash!, "5", r2]
    expect: team.score == 11

  equal_points_draw:
    name: Equal points are a draw
    page: 78
    mission: destroy
    teams: *pairs
    play: [do abandon, "y"]
    expect: versus_words == 'A draw, 4 all'

  resupply_objective_lines:
    name: The cache scores 2 carried and 5 home, and a crate 1 and 2
    page: 79
    mission: resupply
    teams: *pairs
    given: *ours_first
    play:
      - do interact Ash
      - main cache
      - expect: team.score == 2
      - do drop Ash!
      - Ours
      - expect: team.score == 5
      - do interact Bo!
      - crate A
      - expect: team.score == 6
      - do drop Bo!
      - Ours
    expect: team.score == 7 and count(markers_out) == 4

  resupply_kill_lines:
    name: Kills score in Resupply too
    page: 79
    mission: resupply
    teams: *pairs
    given: *with_a_mech
    play: *kill_one_of_each
    expect: team.score == 10

  resupply_domination_line:
    name: A dominated bogey scores 2
    page: 79
    mission: resupply
    teams: *pairs
    given: &a_targeted_synthetic [*ours_first, {set: {"named('Grunt 2').targeted": 1}}]
    play: [do dominate Ash, "5", r2]
    expect: team.score == 2

  resupply_ends:
    name: A hit destroys a crate, and the mission ends when the last marker is home
    page: 79
    mission: resupply
    teams: *pairs
    given:
      [*ours_first, {each: crate, in: "objectives[2:]", steps: {set: {crate.secured_by: rival}}}]
    play: [do shoot Bo, crate A, "5", r1, do interact Ash!, main cache, do drop Ash!, Ours]
    expect: versus_words == 'Theirs wins 8-5'

  kidnap_bogey_lines:
    name: A Grunt scores 1, an Elite 2, and a Boss 6, which ends the mission
    page: 80
    mission: kidnap
    teams: *pairs
    given: &all_down [*ours_first, {each: bogey, in: bogeys, steps: {set: {bogey.down: 1}}}]
    play:
      - do interact Ash
      - Grunt 1
      - 6 6 1
      - do drop Ash!
      - Ours
      - expect: team.score == 1
      - do interact Ash!
      - Elite 5
      - r1
      - do drop Ash!
      - Ours
      - expect: team.score == 3
      - do interact Ash!
      - Boss
      - r2
      - Drop
      - Ours
    expect: team.score == 9 and stage == 'over'

  kidnap_failure_kills:
    name: A failed capture kills a bogey, and a Mech cannot be taken
    page: 80
    mission: kidnap
    teams: *pairs
    given:
      [*ours_first, {spawn: machine, kind: mech}, {set: {machine.down: 1,
       "named('Boss 7').down": 1}}]
    play: [do interact Ash, refuse Mech, Boss, 6 5 1]
    expect: named('Boss 7').removed and team.score == 0

  kidnap_character_line:
    name: An enemy on four wounds is dragged against its AV, and scores 8
    page: 80
    mission: kidnap
    teams: *pairs
    given: [*ours_first, {set: {"named('Eve').wounded": 4}}]
    play: [do interact Ash, Eve, r1, do drag Ash!, 10 1 1, do drop Ash!, Ours]
    expect: team.score == 8 and not named('Eve').on_table

  kidnap_domination_line:
    name: A dominated bogey scores 2
    page: 80
    mission: kidnap
    teams: *pairs
    given: *a_targeted_synthetic
    play: [do dominate Ash, "5", r2]
    expect: team.score == 2

  captive_taken_from_a_fallen_carrier:
    name: A captive can be taken from a carrier who is out of action
    page: 80
    mission: kidnap
    teams: [{name: Ours, units: [Ash, Bo]}, {name: Theirs, units: [Eve, Fay]}]
    given: {set: {turn: team, named('Boss 7').down: 1, named('Grunt 1').down: 1}}
    play: [do interact Ash, Boss, r1, set Ash.wounded 4, do interact Bo!, Boss, r1]
    expect: named('Boss 7').carrier == named('Bo')

  dead_captive_cannot_be_extracted:
    name: A captive who dies is no longer held
    page: 80
    mission: kidnap
    teams: [{name: Ours, units: [Ash, Bo]}, {name: Theirs, units: [Eve, Fay]}]
    given:
      - set: {turn: team, named('Eve').wounded: 4}
      - run: achieve(named('Ash'), named('Eve'))
    play: [set Eve.wounded 5, refuse do drop Ash]
    expect: not named('Ash').carrying and team.score == 0

  healed_captive_cannot_be_extracted:
    name: Nor is one who is healed
    page: 80
    mission: kidnap
    teams: [{name: Ours, units: [Ash, Bo]}, {name: Theirs, units: [Eve, Fay]}]
    given:
      - set: {turn: team, named('Eve').wounded: 4}
      - run: achieve(named('Ash'), named('Eve'))
    play: [set Eve.wounded 3, refuse do drop Ash]
    expect: not named('Ash').carrying and team.score == 0

  own_hero_is_no_captive:
    name: A team cannot kidnap its own hero, even one that is dominated
    page: 80
    mission: kidnap
    teams: [{name: Ours, units: [Ash, {name: Tin, upgrades: drone}]}, {name: Theirs, units: [Eve]}]
    given: {set: {named('Tin').held_by: rival, named('Tin').dominated: 1, named('Tin').wounded: 4}}
    expect: not captives_for(named('Ash'))

  resupply_goes_on_after_a_team_leaves:
    name: Walking off the table does not end Resupply
    page: 79
    mission: resupply
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: {set: {turn: team}}
    play: [do leave Ash!, next, 2d, Grunt 1]
    expect: playing

  kidnap_goes_on_after_a_team_leaves:
    name: Nor does it end Kidnap
    page: 80
    mission: kidnap
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: {set: {turn: team}}
    play: [do leave Ash!, next, 2d, Grunt 1]
    expect: playing

  destroy_ends_when_a_team_leaves:
    name: It does end Destroy
    page: 78
    mission: destroy
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: {set: {turn: team}}
    play: [do leave Ash, next, 2d, Grunt 1]
    expect: not playing

  stressed_carrier_cannot_drop:
    name: A stressed carrier can only Recover
    page: 22
    mission: resupply
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: {set: {turn: team, main_objective.carrier: named('Ash'), named('Ash').stressed: 1}}
    play: [refuse do drop Ash]
    expect: named('Ash').carrying

  destroy_keeps_bogeys_off_tall_terrain:
    name: Destroy says to move bogeys off Cyl5+ terrain
    page: 78
    mission: destroy
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: [{remove: objectives, forget: true}, {run: place_objectives}]
    expect: "'Cyl5+' in reminders"

  resupply_keeps_bogeys_off_tall_terrain:
    name: Resupply says to move bogeys off Cyl5+ terrain
    page: 79
    mission: resupply
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given: [{remove: objectives, forget: true}, {run: place_objectives}]
    expect: "'Cyl5+' in reminders"
