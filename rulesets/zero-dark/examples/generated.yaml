# Each example deals the parts that it is about, and keeps the rest out of the way.

defaults:
  examples: {mission: generated}

examples:
  a_theft_rings_the_alarm:
    given:
      - {deal: job, from: generated, including: "['steal', 'regulars', 'dawn', 'no_surprises']"}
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
    play: [do interact Rook, "1", 12 1 1]
    expect:
      - main_objective.carrier == named('Rook') and not won
      - count(every('elite')) == 5 and not unalerted

  a_charge_wins_only_when_it_blows:
    given:
      - {deal: job, from: generated, including: "['sabotage', 'storm', 'no_surprises']"}
      - *begin
      - {repeat: {run: "achieve(named('Rook'), main_objective)"}, times: 3}
      - {repeat: {run: time_passes}, times: 4}
    options: {assist: cards}
    play: [expect: not won, next, 2h, Rook]
    expect: won and named('Rook').wounded == 3

  the_mark_leaves_on_time:
    given:
      - {deal: job, from: generated, including: "['assassinate', 'storm', 'no_surprises']"}
      - *begin
      - {repeat: {run: time_passes}, times: 20}
    expect: the_mark.boss and the_mark.removed and not won and nothing_left

  the_mark_must_be_dead:
    given:
      - {deal: job, from: generated, including: "['assassinate', 'storm']"}
      - *begin
      - set: {the_mark.down: 1}
    expect: not won

  a_ward_dies_of_the_third_wound:
    given:
      - {deal: job, from: generated, including: "['escort', 'storm']"}
      - *begin
      - {repeat: {run: "harm(the_ward.carrier, 1, none)"}, times: 3}
    teams: [units: [Ash]]
    expect: the_ward.removed and not won and nothing_left

  a_bogey_by_the_beacon_sends_the_lift_round:
    given:
      - {deal: job, from: generated, including: "['hold', 'storm', 'no_surprises']"}
      - *begin
      - set: {flips_made: 19}
    options: {assist: cards}
    play: [next, 2h, Rook + Wren + Grunt 1, expect: not way_out,
           expect: "'will not land beside Grunt 1' in log",
           next, 3h, next, 4h, next, 5h, next, 6h, Rook + Wren]
    expect: way_out and not won

  one_cache_of_three_is_real:
    given:
      - {deal: job, from: generated, including: "['search', 'storm']"}
      - *begin
      - {repeat: {run: "achieve(named('Moss'), first(open_sites))"}, while: open_sites}
    expect: main_objective.carrier == named('Moss') and main_objective.name == brief.find

  a_hack_takes_every_console:
    given:
      - {deal: job, from: generated, including: "['hack', 'storm']"}
      - *begin
      - {repeat: {run: "achieve(named('Moss'), first(open_sites))"}, times: 2}
    play: [expect: not won, do interact Moss, console C, 12 1 1 1 1]
    expect: won

  a_break_out_can_leave_one_behind:
    given:
      - {deal: job, from: generated, including: "['break_out', 'storm']"}
      - *begin
      - {each: "hero in heroes[:2]", run: leave_table(hero)}
    play: [expect: not won, do leave Moss]
    expect: won

  no_more_miniatures_than_are_owned:
    options: {bogeys_owned: "6", specials_owned: neither}
    given:
      - {remove: first(bogeys)}
      - run: send_for(['mech', 'grunt', 'grunt'])
    expect: count(bogeys) == 6 and not every('mech')

  a_win_leaves_an_edge_a_grudge_and_a_rescue:
    mission: generated-operation
    given:
      - {deal: job, from: generated, including: "['hack', 'storm']"}
      - *begin
      - {each: console in open_sites, set: {console.progress: 1}}
      - set: {"named('Wren').wounded": 3}
    play: [do abandon, "y", none, next, Accept]
    expect:
      - leg == 1 and count(battles_fought) == 1 and 'Left behind' in named('Wren').fate
      - "[job.aftermath for job in jobs_on_offer] == ['their_codes', 'their_codes']"
      - jobs_on_offer[0].objective == 'jailbreak' and 'Wren' in jobs_on_offer[0].about
      - jobs_on_offer[1].grudge == 'old_enemy' and nemesis.name in jobs_on_offer[1].about

  a_lost_job_stirs_them_up:
    mission: generated-operation
    play: [next, "1", "", "", do abandon, "y", none, next, Accept]
    expect: leg == 0 and all(job.aftermath == 'hornets_nest' for job in jobs_on_offer)
