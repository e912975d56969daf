# Twists, forces and unknowns do what their briefings say.

defaults:
  examples: {mission: generated}

examples:
  dawn_comes_every_eighth_flip:
    given:
      - {deal: job, from: generated, including: "['hack', 'dawn', 'no_surprises']"}
      - &begin
        if: true
        then:
          - embark: job
          - run: clear_table
          - run: place_objectives
          - run: muster_red_force
          - run: deploy_team
          - run: station_teams
          - set: {stage: play}
      - set: {visibility: 5}
      - {repeat: {run: time_passes}, times: 17}
    expect: visibility == 3

  relief_comes_after_twelve_flips:
    given:
      - {deal: job, from: generated, including: "['hack', 'relief_column', 'picket', 'no_surprises']"}
      - *begin
      - let: {before: count(bogeys)}
      - {repeat: {run: time_passes}, times: 12}
    expect: count(bogeys) == before + 3

  the_shift_comes_back_after_twenty:
    given:
      - {deal: job, from: generated, including: "['hack', 'shift_change', 'regulars', 'no_surprises']"}
      - *begin
      - {repeat: {run: time_passes}, times: 20}
    expect: count(every('grunt')) == 4 and count(every('elite')) == 4

  a_tip_off_marks_everyone:
    given:
      - {deal: job, from: generated, including: "['hack', 'tipped_off', 'no_surprises']"}
      - *begin
    expect: not unalerted and all(hero.targeted for hero in heroes)

  the_marksman_fires_after_six_flips:
    options: {assist: cards}
    given:
      - {deal: job, from: generated, including: "['hack', 'guardian_angel', 'regulars', 'no_surprises']"}
      - *begin
      - set: {flips_made: 5}
    play: [next, 2h, Grunt 1]
    expect: count(standing) == 8

  the_searchlight_finds_one_hero:
    given:
      - {deal: job, from: generated, including: "['hack', 'searchlights', 'one_way_in', 'no_surprises']"}
      - *begin
      - {repeat: {run: time_passes}, times: 9}
    expect: count(heroes where targeted) == 1

  drugged_guards_get_up:
    given:
      - {deal: job, from: generated, including: "['hack', 'combat_drugs', 'no_surprises']"}
      - *begin
      - set: {first(bogeys).down: 1}
      - {repeat: {run: time_passes}, times: 6}
    expect: not downed

  a_bad_start_wounds_two:
    given:
      - {deal: job, from: generated, including: "['hack', 'bad_start', 'no_surprises']"}
      - *begin
    expect: sort([hero.wounded for hero in heroes]) == [0, 0, 1, 1]

  a_shell_lands_after_five_flips:
    given:
      - {deal: job, from: generated, including: "['hack', 'shelling', 'no_surprises']"}
      - *begin
      - remove: bogeys
      - {repeat: {run: time_passes}, times: 5}
    expect: sum(hero.wounded for hero in heroes) == 1

  mercenary_elites_start_with_a_token:
    given:
      - {deal: job, from: generated, including: "['hack', 'mercenaries', 'storm', 'no_surprises']"}
      - *begin
    expect: "[elite.support for elite in every('elite')] == [1, 1, 1, 1, 1]"

  machines_never_look_away:
    given:
      - {deal: job, from: generated, including: "['hack', 'machines', 'storm', 'no_surprises']"}
      - *begin
    expect: bogeys and not unalerted

  money_buys_a_token_each:
    given:
      - {deal: job, from: generated, including: "['hack', 'funded', 'storm', 'no_surprises']"}
      - *begin
    expect: all(hero.support for hero in heroes)

  good_information_targets_them_all:
    given:
      - {deal: job, from: generated, including: "['hack', 'informed', 'storm', 'no_surprises']"}
      - *begin
    expect: bogeys and all(bogey.targeted for bogey in bogeys)

  a_stirred_up_enemy_is_ready:
    given:
      - {deal: job, from: generated, including: "['hack', 'hornets_nest', 'storm', 'no_surprises']"}
      - *begin
    expect: not unalerted and all(grunt.support for grunt in every('grunt'))

  the_contact_is_bait:
    given:
      - {deal: job, from: generated, including: "['hack', 'stranger', 'regulars', 'storm']"}
      - *begin
    play: [do interact Moss, the contact, "2"]
    expect: named('Moss').targeted and count(every('grunt')) == 5

  the_contact_is_a_medic:
    given:
      - {deal: job, from: generated, including: "['hack', 'stranger', 'storm']"}
      - *begin
      - set: {"named('Rook').wounded": 2}
    play: [do interact Moss, the contact, "5"]
    expect: named('Rook').wounded == 1

  the_contact_is_a_deserter:
    given:
      - {deal: job, from: generated, including: "['hack', 'stranger', 'storm']"}
      - *begin
    play: [do interact Moss, the contact, "8"]
    expect: all(bogey.targeted for bogey in standing)

  the_contact_has_a_file:
    given:
      - {deal: job, from: generated, including: "['hack', 'stranger', 'storm']"}
      - *begin
    play: [do interact Moss, the contact, "11"]
    expect: side_jobs_done == 1

  late_orders_add_a_marker:
    options: {assist: cards}
    given:
      - {deal: job, from: generated, including: "['hack', 'late_orders', 'storm']"}
      - *begin
      - set: {flips_made: 7}
    play: [next, 2h, "6"]
    expect: first(objectives where sideline).name == 'the junction box'

  late_orders_name_an_elite:
    options: {assist: cards}
    given:
      - {deal: job, from: generated, including: "['hack', 'late_orders', 'regulars', 'storm']"}
      - *begin
      - set: {flips_made: 7}
    play: [next, 2h, "10"]
    expect: side_mark.elite and side_mark.priority

  the_scanner_saw_a_rival_crew:
    options: {assist: cards}
    given:
      - {deal: job, from: generated, including: "['hack', 'blip', 'storm']"}
      - *begin
      - set: {flips_made: 9}
    play: [next, 2h, "12"]
    expect: all(bogey.stunned for bogey in standing)
