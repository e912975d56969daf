# A hero with A 3 passes with `r1`. `play` starts after set-up, so deployment is tested in
# operations.

examples:
  data_grab_exit:
    name: The next card's suit picks the exit, and after a Joker the next one picks again
    page: 70
    options: {assist: cards}
    play:
      - do claim Rook
      - refuse do leave Rook
      - next
      - 2d
      - expect: exit_edge == '♦'
      - next
      - joker
      - "4"
      - next
      - 2c
    expect: exit_edge == '♣'

  data_grab_joker_first:
    name: A Joker in place of the first card is a complication, and then another flip
    page: 70
    options: {assist: cards}
    play: [do claim Rook, next, joker, "4", 2h]
    expect: exit_edge == '♥' and every('ewop_bogey')

  dead_carrier_drops_it:
    name: The marker goes back where its carrier dies
    page: 65
    play: [do interact Rook, node, r1, set Rook.wounded 5]
    expect: not main_objective.carrier and 'Put the node' in reminders

  reference_passes_to_the_leader:
    name: Once the objective is out, events centre on the Leader
    page: 65
    teams: [units: [Ash, {name: Bo, upgrades: second}, {name: Cy, upgrades: leader}]]
    given: {set: {main_objective.secured_by: "named('Ash')"}}
    play: [{expect: "reference == named('Cy')"}, set Cy.wounded 5]
    expect: reference == named('Bo')

  abandoning:
    name: A mission can be abandoned
    play: [do abandon, "y"]
    expect: verdict == 'abandoned' and stage == 'over'

  rescue_drags:
    name: Whoever frees a captive must drag, and can go back in after delivering it
    page: 68
    mission: rescue
    play:
      - expect: count(objectives) == 4 and visibility == 2
      - do interact Rook
      - VIP
      - r1
      - next
      - 2d
      - Grunt 1
      - Wren
      - refuse do move Rook
      - refuse do shoot Rook
      - do drag Rook
      - 10 1 1 1
      - do leave Rook
      - stay
    expect: won and playing and named('Rook').on_table

  heist_stages:
    name: The console takes 13, and the vault two tests against 15
    page: 71
    mission: the-heist
    teams: [units: [Ash]]
    play:
      - refuse do leave Ash
      - do interact Ash
      - console
      - 6 6 1
      - do interact Ash!
      - vault
      - 6 6 2
      - do interact Ash!
      - vault
      - 6 6 3
      - expect: not way_out
      - do interact Ash!
      - vault
      - 6 6 3
      - do leave Ash
    expect: verdict == 'won'

  heist_poor_intel:
    name: Poor Intel means that the console must be done again
    page: 60
    mission: the-heist
    play: [do interact Rook, console, r1, next, joker, "3", do interact Rook, refuse vault]
    expect: not named('the console').done

  tough_objective:
    name: A tough objective takes five wounds
    page: 65
    mission: the-heist
    play: [do hit_objective, "4", {expect: "main_objective.AV == 5"}, set the console.damage 5]
    expect: not main_objective

  fight_out_start:
    name: The team starts unseen, and bogeys rolled off the table are in reserve
    page: 73
    mission: fight-out
    expect:
      - all(h.hidden for h in heroes) and count(control) == 53
      - main_objective.name == 'the red marker'
      - count(bogeys) + count(reserves) == 9 and reserves
      - all(b.across >= 5 and b.down_by >= 5 for b in bogeys if b.anchor == main_objective)

  fight_out_reserves:
    name: A far bogey goes into reserve, and reserves come on after later cards
    page: 73
    mission: fight-out
    options: {assist: cards}
    given:
      - {each: bogey, in: reserves, steps: {set: {bogey.status: "'active'"}}}
    play:
      - do withdraw_bogey Grunt 1
      - expect: count(reserves) == 1
      - next
      - 2h
      - next
      - 3h
      - next
      - 4h
      - next
      - 5h
      - next
      - 6h
      - next
      - 7h
    expect: not reserves

  last_one_out:
    name: An Interact leaves by the sewer, and the last one out earns 1 XP
    page: 73
    mission: fight-out
    teams: [units: [Ash, Bo]]
    play: [do interact Ash, red, do interact Bo!, red]
    expect:
      - verdict == 'won'
      - holders_of('Last One Out') == [named('Bo')] and named('Bo').gained == 3

  own_mission:
    name: A mission made in the app is played like any other
    mission: custom
    teams: [units: [Ash]]
    play: [do interact Ash, objective, r1, do leave Ash]
    expect: result_words == 'Night Raid' + ':' + ' won' and count(bogeys) == 6

  fight_out_poor_intel:
    name: Poor Intel moves the exit every time, since the team's own marker is no objective
    page: 73
    mission: fight-out
    play:
      - next
      - joker
      - "3"
      - expect: "'Place the red marker' in reminders"
      - next
      - joker
      - "3"
      - expect: "'Place the red marker' in reminders"
    expect: "'wrong: the black marker' not in log and main_objective.name == 'the red marker'"

  fight_out_says_what_the_reserves_do:
    name: The reserves roll after a secondary action, and the 30" is checked after the activation
    page: 73
    mission: fight-out
    options: {assist: cards}
    play: [next, 2h]
    expect:
      - "'from the reserves' in log or 'nobody comes on' in log"
      - "'Over 30' in reminders"

  dragged_carrier_is_the_goalscorer:
    name: Goalscorer goes to the carrier, not to whoever drags it off
    page: 70
    teams: [{units: [Ash, Bo]}]
    given: {set: {main_objective.carrier: named('Bo'), named('Bo').wounded: 3, exit_edge: "'♥'"}}
    play: [do drag Ash, Bo, r0, do leave Ash, ""]
    expect: [verdict == 'won', "holders_of('Goalscorer') == [named('Bo')]"]

  no_reserves_after_the_bogey_dies:
    name: No secondary action means no roll for the reserves
    page: 73
    mission: fight-out
    teams: [{units: [Ash]}]
    given:
      - {each: bogey, in: every('bogey'), steps: {set: {bogey.status: "'reserve'"}}}
      - set: {named('Grunt 1').status: "'active'"}
      - {each: marker, in: objectives, steps: {set: {marker.corner: "''"}}}
    play: [do fight Ash, r0, r0, next, 2s, r0, r2]
    expect: [named('Grunt 1').removed, not standing and 'reserves' not in question]

  marker_is_chosen_before_the_red_force_deploys:
    name: In Fight Out the team picks its marker before any bogey is placed
    page: 73
    mission: gemini
    given: {set: {stage: "'between'", leg: 2}}
    play: [next, "", 2h, {expect: mission == 'fight-out' and question}]
    expect: count(every('bogey')) == 0

  heist_deploys_on_either_marker:
    name: Once the vault is found, bogeys deploy around either marker
    page: 54
    mission: the-heist
    given:
      - run: achieve(named('Rook'), main_objective)
      - {repeat: {run: deploy_bogey('grunt')}, times: 20}
    expect:
      - count(objectives) == 2 and count(bogeys) == 29
      - count(unique([b.anchor.name for b in bogeys[9:]])) == 2

  secondary_captive_before_the_vip:
    name: Captives can be delivered in any order
    page: 68
    mission: rescue
    given: {set: {last(objectives).carrier: named('Rook')}}
    play: [do drag Rook, 10 1 1 1, do leave Rook, stay]
    expect: last(objectives).secured_by == named('Rook') and named('Rook').on_table

  open_vault_stays_open:
    name: Poor Intel does not shut a vault that is open
    page: 71
    mission: the-heist
    teams: [{units: [Ash]}]
    play:
      - do interact Ash
      - console
      - r1
      - set the vault.progress 2
      - set the console.progress 0
      - do interact Ash!
      - vault
    expect: verdict == 'won'

  rescuer_leaves_too:
    name: A rescuer can follow its captive off the table
    page: 68
    mission: rescue
    teams: [{units: [Ash]}]
    given: {set: {main_objective.carrier: named('Ash')}}
    play: [do leave Ash, leave]
    expect: verdict == 'won'
