examples:
  front_lines:
    name: Front Lines ends once tokens and Regroups are spent, and most objectives wins
    page: 102
    teams: &duel
      - units: [{name: Ace, stats: {activations: 1, impetus: 0, cohesion: 8}}]
      - units: [{name: Bea, stats: {activations: 1, impetus: 0, cohesion: 12}}]
    given: &start {set: {turn: force_a}}
    play:
      - do secure Ace
      - Center
      - do move Bea
      - next
      - next
      - next
      - expect: force_b.force_cohesion == 10
      - do move Ace
      - do move Bea
      - expect: not verdict
      - next
    expect: winner == force_a and 'objectives 1-0' in verdict

  cohesion_breaks_a_tie:
    name: A side may pass rather than spend its Impetus, and level objectives go to Cohesion
    page: 102
    teams: *duel
    given: {set: {turn: force_a, force_a.regroups: 1, force_b.regroups: 1, force_a.impetus_pool: 1}}
    play: [do move Ace, do move Bea, next, {expect: not verdict}, next]
    expect: winner == force_b

  spacing_on_three_feet:
    name: Five objectives on a 3 foot table are 6" apart
    page: 91
    expect: "'6\" apart' in reminders"
  spacing_on_four_feet:
    name: On 4 feet they are 8" apart
    page: 91
    options: {table_width: 4}
    expect: "'8\" apart' in reminders"
  spacing_on_five_feet:
    name: On 5 feet they are 10" apart
    page: 91
    options: {table_width: 5}
    expect: "'10\" apart' in reminders"
  spacing_on_six_feet:
    name: On 6 feet they are 12" apart
    page: 91
    options: {table_width: 6}
    expect: "'12\" apart' in reminders"

  terrain_points:
    name: Tables have a square for each square foot, and an odd point is rolled for
    page: 95
    teams: *duel
    play:
      - do terrain_points
      - set table_width 4
      - set table_depth 4
      - do terrain_points
      - set table_depth 6
      - do terrain_points
      - set table_width 2
      - set table_depth 2
      - do terrain_points
      - "3"
      - "3"
      - "2"
      - "9"
    expect:
      - "'9 squares and 6' in log and '16 squares and 12' in log and '24 squares and 16' in log"
      - "'3 terrain points: 1 each' in log and force_b.name + ' gets a spare point' in log"

  terrain_class:
    name: A piece 4" across is Class 2, and stays 2" from the edges
    page: 94
    play: [do terrain_class, "4, 4, 3"]
    expect: "'Class 2: 3 for a point, at least 2\"' in log"

  raid:
    name: Carrying off every part wins a Raid, even with the last model
    page: 103
    mission: raid
    teams: *duel
    given: [*start, {each: part, in: loose_cargo, steps: {set: {part.carrier: "named('Ace')"}}}]
    play: [do leave_table Ace]
    expect: winner == force_a and force_a.force_cohesion == 8

  loads:
    name: A Support cannot lift Large cargo and is slowed by Medium. Fragile cargo breaks on 8+
    page: 88
    mission: dug-in
    teams: [{units: [{name: Grunt, kind: support}, {name: Ace}]}]
    given:
      - *start
      - {run: add_cargo, with: {pieces: 1}}
      - {run: add_cargo, with: {pieces: 2}}
      - set: {"named('Medium 1').fragile": true}
    play:
      - do secure Grunt
      - refuse Large
      - Medium 1
      - expect: named('Grunt').speed == 4
      - set Grunt.defense_down 1
      - "8"
    expect: named('Medium 1').removed

  dug_in:
    name: Four objectives win Dug In at the enemy's Regroup, and not before
    page: 104
    mission: dug-in
    teams: *duel
    given: {set: {turn: force_a, "named('Left').holder": force_a, "named('Right').holder": force_a}}
    play: [do secure Ace, Center, do move Bea, next, {expect: not verdict}, set Ace.tokens 1,
           do move Ace, next, next]
    expect: winner == force_a and force_b.regroups == 1

  stacked_objective:
    name: A stacked objective drains 4 Cohesion, and with two more it wins Dug In
    page: 91
    mission: dug-in
    teams: *duel
    given:
      - set: {turn: force_b}
      - {each: place, in: "static_objectives[:3]", steps: {set: {place.holder: force_a}}}
      - set: {"static_objectives[3].name": "'Spare'"}
    play: [do double_up, Spare, Center, set Bea.tokens 0, next]
    expect: [count(static_objectives) == 4, force_b.force_cohesion == 4, winner == force_a]

  no_room_at_home:
    name: A table 2 feet deep has no room for the players' objectives, so both are stacked
    page: 91
    mission: dug-in
    options: {table_depth: 2}
    expect: count(static_objectives) == 3 and named('Center').worth == 3

  random_cargo:
    name: The optional table gives three Small on 1-2, two Medium on 3-6 and one Large on 7-10
    page: 89
    given:
      - let: {found: []}
      - each: face
        in: range(10)
        steps:
          - {table: cargo_size, on: face}
          - change: {found: "[cargo_size.value]"}
    expect: found == [3, 3, 2, 2, 2, 2, 1, 1, 1, 1]

  random_map:
    name: A d6 picks a map
    page: 96
    play: [do pick_map, "3"]
    expect: "'Minehead' in log"

  assault:
    name: Three objectives win an Assault at a Regroup, counting the one at home
    page: 105
    mission: assault
    teams: *duel
    given: {set: {turn: force_a, "named('Flank 1').holder": force_a}}
    play: [do secure Ace, Center, do move Bea, next, next]
    expect: winner == force_a

  breakthrough:
    name: Leaving costs the enemy 2, and Cohesion decides even when no models are left
    page: 106
    mission: breakthrough
    teams: *duel
    given: {set: {turn: force_b}}
    play: [do leave_table Bea]
    expect: force_a.force_cohesion == 6 and force_b.force_cohesion == 12 and winner == force_b

  escort:
    name: The escort wins by leaving with the cargo
    page: 107
    mission: escort
    teams: *duel
    given: {set: {turn: force_a, "named('Large cargo').carrier": "named('Ace')"}}
    play: [{expect: named('Ace').speed == 5}, do leave_table Ace]
    expect: winner == force_a

  escort_broken:
    name: If one force breaks, the other claims the cargo that is left
    page: 107
    mission: escort
    teams: *duel
    play: [set Ace.defense_down 4]
    expect: winner == force_b and force_b.score == 1

  meeting_engagement:
    name: Reserves do not hold up a Regroup, and keep a force in the game
    page: 106
    mission: meeting-engagement
    teams:
      - units: [{name: Ace, stats: {impetus: 0}}, {name: Pal, stats: {impetus: 0, cohesion: 6}}]
    given: *start
    play:
      - set Ace.tokens 0
      - next
      - expect: force_a.regroups == 1 and named('Pal').reserve
      - set Ace.defense_down 4
      - expect: not verdict
      - do move Pal!
    expect: "'6\" from any enemy' in reminders and named('Pal').on_table"

  executioner:
    name: The mark is the model with most Impetus, a Zeoform first, and losing it loses the game
    page: 107
    mission: executioner
    teams:
      - units:
          - {name: Aide, kind: support, stats: {impetus: 2}}
          - {name: Pal}
          - {name: Ace, stats: {impetus: 2}}
    play: [set Ace.defense_down 4]
    expect: named('Ace').marked and winner == force_b

  time_limit:
    name: Time called with no clear winner is a draw
    page: 87
    mission: dug-in
    play: [do call_time]
    expect: verdict and not winner

  conceding:
    name: A force that retreats leaves the table to the other
    page: 87
    teams: *duel
    play: [do concede, "2"]
    expect: winner == force_a

  correcting_an_objective:
    name: An objective that is handed to the enemy costs 2 Cohesion at a Regroup
    page: 53
    teams: *duel
    given: *start
    play: [do reassign, Center, "2", set Ace.tokens 0, next]
    expect: force_a.force_cohesion == 6
