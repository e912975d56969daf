# The special rules and scoring of the book's scenarios.

examples:
  a_wreck_is_ransacked_once:
    name: Two bands at the one wreck score 5 between them
    page: 171
    mission: bonaventure-crossing
    teams: &crossing
      - {name: Patrol, units: [{name: Alpha}, {name: Mule, kind: apc}]}
      - name: Militia
        units: [{name: Band, kind: irregulars, count: 2, items: [Leader]}]
    play: [do end_phase, do work_at_wreck Band 1, ransacking, do work_at_wreck Band 2, ransacking,
           do end_phase]
    expect: red.points == 5

  a_patrol_that_is_all_down_has_lost:
    name: First aid after the last turn does not undo the militia's victory
    page: 171
    mission: bonaventure-crossing
    teams:
      - {name: Patrol, units: [{name: Alpha, stats: {Figures: 1}}]}
      - {name: Militia, units: [{name: Band, kind: irregulars}]}
    play: [set Alpha.casualties 1, do stop, "", "6", ""]
    expect: verdict == 'Militia wins outright'

  reinforcements_may_arrive_hidden:
    name: A 9 brings a D6 of rifles, a SAW and a leader, and Misdirection picks their hot spot
    page: 37
    mission: bonaventure-crossing
    teams: *crossing
    given: {set: {named('Alpha').misdirection: 1}}
    play: [do end_phase, do end_phase, 4 5, "2", "6", "4", take h]
    expect:
      - last(red.force).fit == 4 and last(red.force).chief and last(red.force).hidden
      - "'that Patrol picks' in reminders"

  a_wreck_is_held_back_though_its_crew_get_through:
    name: At Vallin Farm the wreck is worth 5 to Arden, and a tank that was recalled is not
    page: 140
    mission: vallin-farm
    teams:
      - units: [{name: Brute, kind: tank}, {name: Other, kind: tank}]
      - units: [{name: Xray}]
    given: {run: "retire(named('Other'), 'recalled')"}
    play: [set Brute.wrecked yes, do leave Brute!, "", {expect: blue.held_back == 1},
           set Other.gone no]
    expect: blue.held_back == 2

  a_monarch_off_the_table_leads_nobody:
    name: The brood's Morale is back to D8
    page: 152
    mission: bugs-in-the-reactor
    teams:
      - units: [{name: Alpha}]
      - units:
          - {name: King, kind: irregulars, stats: {Figures: 1}, upgrades: [Overmind]}
          - {name: Brood, kind: irregulars, stats: {Morale: D8}}
    play: [do leave King!, ""]
    expect: named('Brood').Morale == 8

  a_main_gun_costs_a_point_whatever_it_hits:
    name: In The Big Suck, shelling a building counts
    page: 232
    mission: big-suck
    teams: &moon
      - units: [{name: Brute, kind: tank}]
      - units: [{name: Xray}]
    play: [do shell Brute, "", "", 1 1 1 1 1 1, 1 1 1 1 1 1]
    expect: blue.points == -1

  a_pit_in_the_dust:
    name: A 5 immobilises the vehicle, and a crew casualty calls for Morale
    page: 233
    mission: big-suck
    teams: *moon
    play: [do move Brute, "", off_road, "3", "5", 4 4 1, 1 1]
    expect: named('Brute').pinned and red.points == 3

  dust_in_the_guns:
    name: A 4 ruins every weapon
    page: 233
    mission: big-suck
    teams: *moon
    play: [do move Brute, "", off_road, "3", "4"]
    expect: not named('Brute').usable

  a_crevasse:
    name: A 6 is 3 points for the vehicle and 2 for each of its crew
    page: 233
    mission: big-suck
    teams: *moon
    play: [do move Brute, "", off_road, "3", "6"]
    expect: red.points == 9

  the_abandoned_may_be_captured:
    name: At the end, a 4 makes a prisoner of a casualty who was left behind
    page: 68
    teams: &one_each
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    play: [set Alpha.casualties 1, do tend Alpha, abandon, do stop, "", "4"]
    expect: blue.prisoners == 1 and verdict == 'Them wins a marginal victory, 6 to 0'

  corrections:
    name: Points and the initiative can be changed by hand, and the scoring listed
    page: 222
    teams: *one_each
    given: {set: {holder: blue}}
    play: [do adjust_points, "Them, 4", do swap_initiative, do show_scoring]
    expect: red.points == 4 and holder == red and question == 'What Us scores for'
