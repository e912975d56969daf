examples:
  the_tracker_knocks_figures_down:
    name: The casualty tracker takes plain troopers first, and can be wound back
    page: 64
    teams:
      - units: [{name: Section, items: [Medic]}]
    play: [set Section.casualties 3,
           {expect: "named('Section').fit == 1 and named('Section').has_medic"},
           set Section.casualties 1]
    expect: named('Section').fit == 3

  fire_at_dependents:
    name: When Defence mostly fails, exactly one hit falls on a dependent
    page: 68
    teams:
      - units: [{name: Rebels, stats: {TQ: D6, TL: 1}}]
      - units: [{name: Marines, stats: {Armour: 0}}]
    given: {set: {holder: blue, named('Marines').dependents: 2, named('Marines').moved: 1}}
    play: [do fire Rebels, reacting=none, "", 2 3 5 6, 1 2 3 4, 4 4 4]
    expect: named('Marines').casualties == 1 and named('Marines').dependents_down == 1

  who_got_hit:
    name: Among five figures, D10 rolls of 4 and 7 pick the second and the fourth
    page: 64
    teams:
      - units: [&shooters {name: Shooters}]
      - units:
          - name: Section
            stats: {Figures: 5}
            items: [Leader, {name: Grenadier, kind: figure}, Bot,
                    {name: Rifleman, kind: figure, count: 2}]
    given: {set: {holder: blue}}
    play: [do fire Shooters, reacting=none, "", r2, "4", "3", "7", 4 4]
    expect: "[f.name for f in named('Section').downed] == ['Grenadier', 'Rifleman 1']"

  excess_hits_are_ignored:
    name: Six hits on four figures are four casualties
    page: 64
    teams:
      - units: [{name: Legion}, {name: Reserve}]
    play: [do blast_unit Legion, "8", "", r6]
    expect: named('Legion').casualties == 4 and named('Reserve').fit == 4

  first_aid_dead_and_unhurt:
    name: A 1 is a death that calls for a Quality check, and a 6 gets back up
    page: 66
    mission: &fixed_initiative bugs-in-the-reactor
    teams: &two_teams
      - units: [{name: Mercs}]
      - units: [{name: Bandits}]
    play: [set Mercs.casualties 2, do end_phase, do end_phase, "1", "6", "4"]
    expect:
      - turn == 2 and named('Mercs').fit == 3 and blue.killed == 1
      - not named('Mercs').react_only and not named('Mercs').burdened

  first_aid_serious:
    name: A 3 is a serious wound, so the unit only reacts and must test to run
    page: 66
    mission: *fixed_initiative
    teams: *two_teams
    play: [set Mercs.casualties 1, do end_phase, do end_phase, "3", refuse do move Mercs]
    expect: blue.maimed == 1 and named('Mercs').react_only and named('Mercs').burdened

  first_aid_light:
    name: A 4 is a light wound. He fights on, but slows the unit
    page: 67
    mission: *fixed_initiative
    teams: *two_teams
    play: [set Mercs.casualties 1, do end_phase, do end_phase, "4", do move Mercs, fast, "3"]
    expect:
      - named('Mercs').fit == 4 and not named('Mercs').react_only
      - named('Mercs').moved and not named('Mercs').rapid

  a_medic_makes_a_three_light:
    name: A medic who is called over uses the advanced table
    page: 67
    mission: *fixed_initiative
    teams:
      - units: [{name: Mercs}, {name: HQ, items: [Medic]}]
      - units: [{name: Bandits}]
    play:
      - set Mercs.casualties 1
      - do end_phase
      - do end_phase
      - expect: "'dead 17% | serious wound 33% | light wound 33% | back up 17%' in odds"
      - expect: "'1 back up 50%' in odds"
      - HQ
      - "3"
    expect: named('Mercs').fit == 4 and blue.hurt == 1 and blue.maimed == 0

  a_wiped_out_unit_waits_for_help:
    name: With nobody standing there is no first aid until a friend arrives
    page: 65
    mission: *fixed_initiative
    teams:
      - units: [{name: Pair, stats: {Figures: 2}}, {name: Friends}]
      - units: [{name: Bandits}]
    play:
      - set Pair.casualties 2
      - do end_phase
      - do end_phase
      - expect: turn == 2 and named('Pair').casualties == 2
      - do tend Friends
      - aid
      - do end_phase
      - do end_phase
      - "6"
      - "6"
    expect: named('Pair').fit == 2

  vacuum_kills:
    name: In vacuum a failed Quality check is death before any first aid
    page: 96
    mission: *fixed_initiative
    options: {vacuum: true}
    teams: *two_teams
    play: [set Mercs.casualties 1, do end_phase, do end_phase, "3", "2"]
    expect: blue.killed == 1 and named('Mercs').react_only

  abandoning_casualties:
    name: Leaving the wounded costs a Quality die and a Morale die
    page: 67
    teams: *two_teams
    play: [set Mercs.casualties 1, do tend Mercs, abandon]
    expect: named('Mercs').TQ == 6 and named('Mercs').Morale == 6 and not named('Mercs').burdened

  morale_tie_then_second_pin:
    name: Two against two pins, the robot adds no die, and a second pin is a Pull Back
    page: 86
    mission: *fixed_initiative
    teams:
      - units: [{name: Section, stats: {Figures: 5, TQ: D6}, items: [Bot]}]
      - units: [{name: Bandits}]
    play:
      - do check_morale Section
      - 8 4 3 2
      - expect: >-
          named('Section').pinned and not named('Section').can_fire
          and not named('Section').pulled_back
      - do check_morale Section
      - 6 3 2 2
      - expect: named('Section').pulled_back
      - do end_phase
      - do end_phase
    expect: named('Section').regrouping and not named('Section').pinned

  irregulars_shrink_and_break:
    name: Three against three shakes them and a 1 deserts, but not the leader. At D6 they break
    page: 167
    teams:
      - units:
          - name: Band
            kind: irregulars
            stats: {Figures: 6, Morale: D8}
            items: [Leader]
            upgrades: [Shrinks]
          - name: Rabble
            kind: irregulars
            stats: {Figures: 6, Morale: D6}
            items: [Leader]
            upgrades: [Shrinks]
    play: [do check_morale Band, 1 2 4 6 1 5, do check_morale Rabble, 1 2 4 6 1 5]
    expect:
      - named('Band').fit == 5 and named('Band').chief and named('Band').Morale == 6
      - named('Rabble').fate == 'broken'

  bots_roll_to_survive:
    name: A dumb TL3 bot is D10, and one that fails its roll is destroyed at once
    page: 145
    teams:
      - units: [{name: Sentries, kind: dumb_bots, stats: {Figures: 2, TL: 3}}]
    play: [do blast_unit Sentries, "1", "", r2, "4", "3"]
    expect: >-
      named('Sentries').TQ == 10 and named('Sentries').fit == 1 and not named('Sentries').casualties

  mixed_leadership:
    name: Leaders of +1 and -2 add a level of stress, and +2 and -1 take one off
    page: 88
    mission: *fixed_initiative
    options: {combat_stress: 3}
    teams:
      - units:
          - name: Sour
            items: [{kind: leader, stats: {Leadership: 1}}, {kind: leader, stats: {Leadership: -2}}]
      - units:
          - name: Sweet
            items: [{kind: leader, stats: {Leadership: 2}}, {kind: leader, stats: {Leadership: -1}}]
    # The turn's +1 and the -1 for a quiet turn cancel out.
    play: [do end_phase, do end_phase, "", 4 4 3 3, 2 2 2 1]
    expect:
      - named('Sour').stress == 4 and named('Sweet').stress == 2
      - named('Sour').rattled and named('Sour').Confidence == 1 and not named('Sweet').rattled

  an_irregular_gunner_falls:
    name: When an Irregular gunner is hit, a failed Quality check loses the weapon
    page: 64
    teams:
      - units: [{name: Band, kind: irregulars, stats: {Figures: 3}, items: [Leader, RPG]}]
    # A D6 among three figures: a 3 or 4 is the second, who carries the RPG.
    play: [do blast_unit Band, "", "", r1, "4", "3", 4 4]
    expect: not named('Band').usable and named('Band').chief

  hard_to_kill:
    name: A D8 survival die shrinks to a D6 against a heavy weapon
    page: 191
    teams:
      - units: [{name: Brute, stats: {Figures: 1}, upgrades: [Hard To Kill (8)]}]
    play: [do blast_unit Brute, "3", "", r1, refuse 7, "4"]
    expect: named('Brute').fit == 1 and not question

  the_last_man_takes_the_heavier_weapon:
    name: Regulars are cross-trained, so a lone survivor fires the RPG for 1 + 2 dice
    page: 64
    teams:
      - units: [{name: Section, items: [SAW, RPG]}]
      - units: [{name: Xray}]
    given: {set: {holder: blue}}
    play: [set Section.casualties 3, do fire Section, reacting=none]
    expect: "'3d8 = 1 figure + 2 support' in working"

  wiped_out_until_someone_gets_up:
    name: A unit with nobody standing is wiped out, until a friend's first aid raises one of them
    page: 65
    mission: bugs-in-the-reactor
    teams:
      - units: [{name: Alpha}, {name: Bravo, stats: {Figures: 1}}]
      - units: [{name: Xray}]
    play:
      - set Bravo.casualties 1
      - expect: named('Bravo').wiped_out
      - do tend Alpha
      - aid
      - do end_phase
      - do end_phase
      - "6"
    expect: named('Bravo').fit == 1 and not named('Bravo').wiped_out
