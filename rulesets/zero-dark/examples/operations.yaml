examples:
  debrief_and_next_mission:
    name: Accepting banks the edited XP, heals one wound, and leads to The Heist with a full deck
    page: 63
    mission: gemini
    given: &node_out {set: {main_objective.secured_by: "named('Rook')"}}
    play:
      - set Wren.wounded 1
      - set Moss.wounded 2
      - next
      - joker
      - "4"
      - Wren
      - do abandon
      - "y"
      - none
      - do change_award
      - Goalscorer
      - "3"
      - next
      - Accept
      - expect:
          "[h.xp for h in heroes] == [5, 2, 2, 2] and [h.wounded for h in heroes] == [0, 0, 1, 0]"
      - next
      - level=hard
      - ""
    expect:
      - mission == 'the-heist' and playing and count(control) == 54
      - count(bogeys) == 9 and all(b.support == 1 for b in bogeys)

  replay_restores_the_start:
    name: A wiped-out team cannot accept, and a replay starts the mission afresh
    page: 63
    mission: gemini
    teams: [units: [Ash]]
    given: {set: {"named('Ash').wounded": 3}}
    play: [next, next, refuse Accept, Replay, ""]
    expect: playing and mission == 'data-grab' and not named('Ash').wounded

  a_loss_must_be_refought:
    name: After an accepted loss, the same mission comes next, with no supply drop
    page: 63
    mission: gemini
    play: [do abandon, "y", none, next, Accept, refuse do supply_drop]
    expect: next_leg.name == 'Data Grab'

  restart_wipes_xp:
    name: A restart loses the XP, and can be from any mission reached
    page: 63
    mission: gemini
    given: *node_out
    play: [set Wren.wounded 5, do abandon, "y", none, next, Accept, do restart, The Heist]
    expect: next_leg.name == 'The Heist' and team_xp == 0 and not missing

  lost_hero_is_rescued:
    name: A lost hero forfeits its XP, and comes back wounded and a stat point down
    page: 63
    mission: gemini
    given: [*node_out, {set: {"named('Wren').xp": 4, "named('Wren').wounded": 4}}]
    play:
      - do abandon
      - "y"
      - none
      - next
      - Accept
      - expect: missing == [named('Wren')] and named('Wren').xp == 0
      - do attempt_rescue
      - ""
      - ""
      - expect: count(every('elite')) == 3 and main_objective.name == 'captive Wren'
      - do interact Moss
      - captive Wren
      - r1
      - do leave Moss
      - stay
      - do abandon
      - "y"
      - none
      - next
      - Accept
      - F 5
    expect:
      - named('Wren').status == 'active' and named('Wren').wounded == 1 and named('Wren').F == 4
      - next_leg.name == 'The Heist' and named('Moss').xp == 3 and named('Moss').rescuer

  debt_of_honour:
    name: Losing a rescuer costs each hero 1 XP a mission
    page: 68
    mission: gemini
    given: [*node_out, {set: {"named('Moss').rescuer": true}}]
    play: [do abandon, "y", Moss, next, Accept]
    expect: debt and [h.xp for h in heroes] == [2, 1, 1]

  casevac:
    name: A hero dragged out with M 2 who loses it is evacuated
    page: 63
    mission: gemini
    teams: [units: [Rook, {name: Bo, stats: {M: 2}}]]
    given: [*node_out, {set: {"named('Bo').wounded": 3, "named('Bo').exited": 1}}]
    play: [do leave Rook, next, Accept, M 2]
    expect: named('Bo').status == 'casevac' and count(available) == 1

  replacement:
    name: A replacement has 15 points and three upgrades, which run down the clock
    page: 63
    mission: gemini
    teams: [units: [Rook, Bo]]
    given: *node_out
    play:
      - do abandon
      - "y"
      - Bo
      - next
      - Accept
      - do recruit
      - Nix
      - refuse 5, 5, 3, 3
      - 5, 4, 3, 3
      - Armour
      - Heavy armour
      - "5"
      - Weapons
      - Lethal
      - refuse do attempt_rescue
    expect: not question and named('Nix').AV == 5 and named('Nix').lethal and slots_taken == 3

  only_four_deploy:
    name: With five heroes, one guards the rendezvous
    page: 63
    mission: gemini
    given: &won_already
      - *node_out
      - {run: tally}
      - {set: {verdict: "'won'"}}
      - {run: accept_result}
    teams: [units: [Rook, Bo, Cy, Dee, Eve]]
    play: [next, refuse Rook+Bo+Cy+Dee+Eve, Rook+Bo+Cy+Eve, ""]
    expect: count(heroes) == 4 and count(every('elite')) == 4 and named('Dee').status == 'reserve'

  supply_drop:
    name: Pooled XP buys a drop, which restocks and does not shorten the clock
    page: 66
    mission: gemini
    teams: [units: [Rook, {name: Bo, upgrades: smoke grenades}, Cy]]
    given:
      - set: {"named('Bo').expended": "['smoke_grenades']"}
      - *node_out
      - {run: tally}
      - {run: accept_result}
    play:
      - do supply_drop
      - refuse 2
      - "1"
      - refuse by_hand, picked=Rook*5
      - by_hand, picked=Rook*3+Bo*2
      - "12"
      - "7"
      - Cy
      - refuse do supply_drop
    expect:
      - named('Cy').silent and [h.xp for h in heroes] == [0, 0, 2]
      - left_of(named('Bo'), 'smoke_grenades') == 2 and slots_taken == 1

  overspending_names_the_gap:
    name: A refusal says how much XP is missing
    page: 63
    expect: "'3 XP short' in short_of(10, 7)"

  supply_choice_goes_to_the_payer:
    name: In co-op, the player who paid the most chooses between two rolls
    page: 66
    mission: gemini
    teams: &two_players [units: [{name: Rook, player: Sam}, {name: Bo, player: Kim}]]
    given: *won_already
    play:
      - set Bo.xp 7
      - do supply_drop
      - "2"
      - "2"
      - "10"
      - expect: "'Kim' in question"
      - +2 AV
      - Rook
    expect: named('Rook').AV == 3 and team_xp == 0

  players_come_and_go:
    name: A player can join or leave between missions
    page: 75
    mission: gemini
    teams: *two_players
    given: *won_already
    play: [do player_joins, Lee, Rook, do player_leaves, Kim]
    expect: players == ['Lee'] and named('Bo').player == 'Lee'

  personal_objective:
    name: The log names the player, and the debrief asks about personal objectives
    page: 61
    mission: gemini
    teams: *two_players
    play: [do assign_player Bo, Kim, Kill the Boss, do watch Bo, do abandon, "y", none, Bo]
    expect: "'Kim plays Bo' in log and holders_of('Personal objective') == [named('Bo')]"

  paying_for_an_entry:
    name: A flanking entry costs 5 XP, and a small table starts with a complication
    page: 71
    mission: gemini
    given: *won_already
    play: [next, "", "entry=Flanking, currency=xp, cramped", "", "4"]
    expect: team_xp == 4 and count(control) == 54 and every('ewop_bogey')

  paying_with_cards:
    name: Without the XP, it costs five cards
    page: 71
    mission: gemini
    teams: [units: [Rook]]
    given: *won_already
    play: [next, "", "refuse entry=Flanking, currency=xp", entry=Flanking, ""]
    expect: count(control) == 49 and team_xp == 3

  sow_confusion:
    name: In place of No Witnesses, the players pick where Fight Out's bogeys deploy
    page: 72
    mission: gemini
    teams: [units: [Rook]]
    given: *won_already
    play:
      - next
      - ""
      - ""
      - do interact Rook
      - console
      - r1
      - set the vault.progress 2
      - set Grunt 1.down yes
      - set Grunt 2.down yes
      - set Grunt 3.down yes
      - set Grunt 4.down yes
      - set Elite 5.down yes
      - set Boss 6.down yes
      - do leave Rook
      - Sow
      - expect: named('Rook').gained == 2
      - next
      - Accept
      - next
      - ""
      - 2h
      - entry=Other marker, currency=cards
      - ""
      - black
      - ""
    expect:
      - all(b.anchor.name == 'the black marker' for b in every('bogey'))
      - main_objective.name == 'the red marker' and count(control) == 48

  spending_between_operations:
    name: An upgrade is 10 XP a slot and a fix 5, and bought ones cost no cards
    page: 64
    mission: gemini
    teams: [units: [Rook]]
    given:
      - *node_out
      - {run: accept_result}
      - set:
          {leg: 3, "named('Rook').xp": 22, "named('Rook').F": 3, "named('Rook').injuries": "['F']"}
    play:
      - next
      - "y"
      - do buy_upgrade Rook
      - Specialisms
      - EWOp
      - expect: not named('Rook').spelldeck
      - do buy_fix Rook
      - F
      - do buy_upgrade Rook
      - Gadgets
      - refuse Spelldeck
      - Nothing
      - next
      - Operation Gemini
    expect:
      - named('Rook').xp == 7 and named('Rook').F == 4 and slots_taken == 0
      - next_leg.name == 'Data Grab'

  chaining_missions:
    name: Players chain a mission of their own with one of the book's
    page: 62
    mission: gemini
    given: {set: {stage: "'campaign'"}}
    play:
      - next
      - Make an operation
      - Dusk
      - "2"
      - Your own mission
      - Pump House
      - 1, 2, 0, 0
      - 0, 1, style=sabotage
      - The Heist
      - next
      - ""
      - ""
      - expect: count(bogeys) == 2 and visibility == 1 and count(objectives) == 2
      - do interact Rook
      - the objective
    expect: won and brief.name == 'Pump House' and last(plan).name == 'The Heist'

  carrying_on:
    name: A team that wins a single mission can keep its XP and go on
    given: *node_out
    play: [do abandon, "y", do carry_on, none, next, Accept]
    expect: between_missions and named('Rook').xp == 3

  buying_ewop_with_a_deck:
    name: EWOp still costs 10 XP for a hero who has a spelldeck, and an ally's gun costs its hero 5
    page: 64
    teams: [units: [{name: Rook, upgrades: spelldeck}, {name: Bo, upgrades: [sapper, zipper]}]]
    given: {set: {stage: "'campaign'", "named('Rook').xp": 10, "named('Bo').xp": 5}}
    play: [do buy_upgrade Rook, Specialisms, EWOp, do buy_upgrade Zipper 3, Allies, Gun]
    expect:
      team_xp == 0 and named('Rook').can_cast and named('Zipper 3').F == 3 and slots_taken == 3

  opening_balance_was_already_spent:
    name: A lost hero keeps none of an opening balance that it has spent
    page: 63
    mission: gemini
    teams: [{units: [Rook, Bo]}]
    given: {set: {stage: "'campaign'", named('Rook').xp: 5}}
    play:
      - next
      - Operation Gemini
      - next
      - ""
      - entry=Flanking, currency=xp
      - expect: playing and named('Rook').xp == 0
      - do interact Rook
      - node
      - r1
      - do leave Rook!
      - do leave Bo!
      - next
      - Accept
      - expect: named('Rook').xp == 3
      - next
      - ""
      - ""
      - set Rook.wounded 5
      - do abandon
      - "y"
      - none
      - next
      - Accept
      - expect: missing == [named('Rook')]
    expect: named('Rook').xp == 0

  lost_rescue_in_the_plan_pays_no_achievements:
    name: A Rescue that must be played again pays no achievements
    page: 64
    mission: rescue
    given:
      - set: {plan: "[{'id': 'rescue', 'name': 'Rescue'}]"}
      - {each: goal, in: "objectives[2:]", steps: {set: {goal.secured_by: named('Rook')}}}
    play: [do abandon, "y", none, next, Accept, {expect: next_leg.name == 'Rescue'}]
    expect: named('Rook').xp == 0

  lost_mission_pays_no_priority_target:
    name: Nor does a lost mission pay for a Priority Target
    page: 65
    given: {set: {named('Boss 9').priority: true}}
    play: [do shoot Rook, Boss, "5", r4, do abandon, "y"]
    expect: not reasons

  lost_hero_comes_before_the_emjay:
    name: A lone lost hero is the primary objective, ahead of an emjay
    page: 68
    mission: gemini
    teams: [{units: [{name: Rook, upgrades: [{name: emjay, called: Em}]}, Bo]}]
    given:
      set:
        main_objective.secured_by: named('Rook')
        named('Em').wounded: 4
        named('Bo').wounded: 4
    play:
      - do leave Rook
      - next
      - Accept
      - do attempt_rescue
      - ""
      - ""
      - expect: mission == 'rescue' and question
    expect: main_objective.prisoner == named('Bo')

  players_pick_the_primary_captive:
    name: With two heroes lost, the players say which is the primary objective
    page: 68
    mission: gemini
    teams: [{units: [Rook, Bo, Cy]}]
    given:
      set:
        main_objective.secured_by: named('Rook')
        named('Bo').wounded: 4
        named('Cy').wounded: 4
    play: [do leave Rook, next, Accept, do attempt_rescue, "", Cy]
    expect: main_objective.prisoner == named('Cy')

  shut_down_robot_dragged_out_loses_a_stat:
    name: A robot that shut down and was dragged out loses a stat point
    page: 63
    mission: gemini
    teams: [{units: [Rook, {name: Tin, upgrades: robot}]}]
    given:
      - set: {main_objective.secured_by: named('Rook')}
      - set: {named('Tin').shut_down: 1, named('Tin').exited: 1}
    play: [do leave Rook, {expect: named('Tin').ooa and not named('Tin').lost}, next, Accept]
    expect: "'Which stat does Tin lose' in question"

  casevac_comes_back:
    name: An evacuated hero is whole again when the operation ends
    page: 63
    mission: gemini
    teams: [{units: [Rook, {name: Bo, stats: {M: 2}}]}]
    given:
      set:
        main_objective.secured_by: named('Rook')
        named('Bo').wounded: 3
        named('Bo').exited: 1
        leg: 2
    play: [do leave Rook, next, Accept, M 2, next, "y"]
    expect: named('Bo').M == 2 and named('Bo') in available

  supplied_visor:
    name: A 9 and then a 4 is a heatlight visor
    page: 67
    mission: gemini
    teams: [{units: [Rook]}]
    given:
      - set: {main_objective.secured_by: named('Rook')}
      - run: accept_result
      - set: {named('Rook').xp: 5}
    play: [do supply_drop, "1", "9", "4"]
    expect: named('Rook').heatlight_visor and not team_xp

  supplied_rig:
    name: A 10 is either rig
    page: 67
    mission: gemini
    teams: [{units: [Rook]}]
    given:
      - set: {main_objective.secured_by: named('Rook')}
      - run: accept_result
      - set: {named('Rook').xp: 5}
    play: [do supply_drop, "1", "10", Jump rig]
    expect: named('Rook').jump_rig and not team_xp

  supplied_grenades:
    name: An 11 and then a 12 is a tag grenade
    page: 67
    mission: gemini
    teams: [{units: [Rook]}]
    given:
      - set: {main_objective.secured_by: named('Rook')}
      - run: accept_result
      - set: {named('Rook').xp: 5}
    play: [do supply_drop, "1", "11", "12"]
    expect: named('Rook').tag_grenades and not team_xp

  bought_upgrades_ask_for_their_options:
    name: Heavy armour is two slots and AV 4 or 5, and a Sapper brings one sentry free
    page: 64
    teams: [units: [Rook, Bo]]
    given: {set: {stage: "'campaign'", "named('Rook').xp": 30, "named('Bo').xp": 15}}
    play:
      - do buy_upgrade Rook
      - Armour
      - Heavy armour
      - AV 5
      - do buy_upgrade Rook
      - Specialisms
      - Sapper
      - Claymore mine
      - do buy_upgrade Bo
      - Synthetics
      - Robot
      - medical
    expect:
      - named('Rook').AV == 5 and named('Rook').claymore and named('Bo').doc
      - team_xp == 5
