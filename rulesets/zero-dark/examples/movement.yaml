# What follows every way of moving and acting.

examples:
  bonus_jump_into_contact_starts_cqb:
    name: A jump bought with a bonus action can end in a fight
    page: 17
    play:
      - do sneak Rook
      - 1, 0
      - r2
      - Jump
      - low
      - r1
      - expect: "'contact' in offers"
      - take C
      - contact
      - Grunt 1
      - r1
      - r0
    expect: named('Grunt 1').down

  climber_takes_no_bonus_shot:
    name: No bonus action goes to a hero who is part way up
    page: 16
    given: {set: {named('Rook').climbing: 1}}
    play: [do sneak Wren, "1, 0", r2, "refuse Shoot, who=Rook"]
    expect: named('Rook').climbing

  climber_cannot_drag:
    name: Nor can a climber drag
    page: 16
    given: {set: {named('Rook').climbing: 1}}
    play: [refuse do drag Rook]
    expect: named('Rook').climbing

  climber_cannot_start_a_fight:
    name: Nor can it start a fight
    page: 16
    given: {set: {named('Rook').climbing: 1}}
    play: [refuse do fight Rook]
    expect: not flips_owed

  climber_cannot_join_a_cautious_move:
    name: Nor can it come along on a friend's cautious move
    page: 16
    given: {set: {named('Rook').climbing: 1}}
    play: [do sneak Wren, "refuse 4, 0, others=Rook"]
    expect: named('Rook').climbing

  athlete_acts_on_the_wall:
    name: An athlete part way up can still spend its own climb's bonus actions
    page: 48
    teams: [{units: [{name: Ash, upgrades: athlete}]}]
    play: [do climb Ash, part_way, take T, "3", r2, part_way, refuse Go prone, Token]
    expect: named('Ash').climbing and named('Ash').support

  default_distance_follows_the_group:
    name: A full cautious move by M 4 and M 3 together needs 14
    page: 14
    play: [do sneak Rook, others=Wren]
    expect: "'target 14' in working"

  default_distance_drops_when_moving_alone_again:
    name: Alone again, the same hero needs 8
    page: 14
    play: [do sneak Rook, "7, 0, others=Wren", r1, do sneak Rook!, others=none]
    expect: "'target 8' in working"

  group_on_dangerous_ground:
    name: Each of a group tests for its own inches of dangerous ground
    page: 32
    play: [do sneak Rook, "4, 0, others=Wren, dangerous", r1, "1", r0, "3", r1]
    expect: named('Rook').wounded == 1 and named('Wren').wounded == 2

  companion_creeps_into_contact:
    name: A hero who comes along on a cautious move can end it in a fight
    page: 17
    play: [do sneak Rook, "4, 0, others=Wren", r1, take C, contact, Grunt 1, r1, r0]
    expect: named('Grunt 1').down and 'Wren strikes' in log

  spoiled_cautious_move_is_not_called_unseen:
    name: After its remote's normal move, a hero's passed test cancels nothing
    page: 52
    teams: [{units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip}]}]}]
    play: [do move Zip, "", do sneak Ash!, "2, 0", r1]
    expect: [not cancelled, "'not cautious' in log"]

  escorting_remote_has_an_alert_radius:
    name: A remote that moves with its hero is heard where it goes
    page: 55
    teams: [{units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip}]}]}]
    play: [do move Ash, escorted]
    expect: "'of Zip' in reminders and 'of Ash' in reminders"

  escorting_remote_leaves_overwatch:
    name: A remote's move with its hero ends its overwatch, and can cross bad ground
    page: 21
    teams: [{units: [{name: Ash, upgrades: [sapper, {name: scutter, called: Bug}]}]}]
    given: {set: {named('Bug').overwatch: 1}}
    play: [do move Ash, escorted, take C, "ground=dangerous, distance=2", r1]
    expect: "'Bug: off overwatch' in log and named('Bug').wounded == 1"

  remote_crosses_a_gap:
    name: A remote needs no test to cross a gap
    page: 52
    teams: [{units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip}]}]}]
    play: [do jump Zip, across]
    expect: not question and 'needs no test' in log

  robot_cqb_raises_the_alarm:
    name: A fight that a robot's program starts is heard like any other
    page: 55
    teams: [{units: [Ash, {name: Tin, upgrades: robot}]}]
    play: [do run_program Tin, "Grunt 1, touching", r0, r0, {expect: named('Tin').engaged}]
    expect: "'Alert' in reminders"

  commanding_a_sentry_is_heard:
    name: Setting off a sentry is an action, and alerts bogeys near its owner
    page: 55
    teams: [{units: [{name: Ash, upgrades: sentry gun}]}]
    play: [do deploy_device Ash, on_command, do command_sentry Ash!, Grunt 1, "9", r0]
    expect: "'of Ash' in reminders and 'of Sentry gun' in reminders"

  leaving_a_body_is_heard:
    name: An AI's leaving a body is an action too
    page: 55
    teams: [{units: [{name: Ghost, upgrades: ai}, {name: Tin, upgrades: drone}]}]
    play: [do possess Ghost, do leave_body Tin!]
    expect: not named('Tin').possessed and 'of Tin' in reminders

  watcher_interrupts_once:
    name: A watcher cannot interrupt its own interruption
    page: 21
    play: [do watch Wren, do react, Shoot, refuse do react, Grunt 1, "9", r0]
    expect: not named('Wren').overwatch

  one_bonus_move_with_a_respirator:
    name: Bonus actions from two tests in one action share one move
    page: 18
    teams: [{units: [{name: Ash, upgrades: [respirator, chem grenades]}]}]
    play: [do grenade Ash, "3", r3, Ash, r2, Move, refuse Move]
    expect: question == '1 bonus action'

  one_wound_on_each_of_two_cards:
    name: An Elite shrugs off one wound on each of two cards
    page: 57
    play:
      - do move Rook
      - ground=broken, distance=8, contact
      - r0
      - Elite 5
      - r0
      - r0
      - next
      - qc
      - Elite 5
      - r0
      - r1
      - kc
      - Elite 5
      - r0
      - r1
    expect: not named('Elite 5').down

  wounds_are_forgotten_before_the_second_card:
    name: So does a Boss that is shot back at on both
    page: 57
    play:
      - do move Rook
      - ground=broken, distance=8
      - r0
      - next
      - as
      - Rook
      - "9"
      - r0
      - r2
      - Shoot
      - Boss
      - "9"
      - r2
      - qs
      - Elite 5
      - Wren
      - "9"
      - r0
      - r2
      - Shoot
      - Boss
      - "9"
      - r1
    expect: not named('Boss 9').down

  failed_stress_in_smoke_goes_prone:
    name: Smoke is cover, so a failed stress test in it means going prone
    page: 25
    teams: [{units: [{name: Ash, upgrades: smoke grenades}]}]
    play: [do grenade Ash, "5", r2, next, 2c, Grunt 1, Ash, "9, smoke=1", r0, r0]
    expect: [named('Ash').stressed == 1, named('Ash').prone]

  concealed_hero_drops_prone:
    name: So does one that is failed out of sight
    page: 25
    mission: fight-out
    teams: [{units: [Ash]}]
    given: {set: {named('Ash').targeted: 1, named('Boss 6').status: "'active'"}}
    play: [next, ad, "9", r0, r0, {expect: named('Ash').stressed == 1 and named('Ash').hidden}]
    expect: named('Ash').prone

  dog_follows_a_run_for_cover:
    name: A dog follows a hero who runs for cover
    page: 51
    teams: [{units: [{name: Ash, upgrades: {name: cp dog, called: Rex}}]}]
    play: [next, 2c, Grunt 1, Ash, "9", r0, r0]
    expect: "'toward cover' in reminders and 'Put Rex beside Ash' in reminders"

  carrier_cannot_run_for_cover:
    name: A carrier moves only by dragging, so stress puts it prone
    page: 68
    mission: rescue
    given: {set: {main_objective.carrier: named('Rook')}}
    play: [next, 2c, Grunt 1, Rook, "9", r0, r0]
    expect: named('Rook').prone and 'toward cover' not in reminders

  drag_something_else:
    name: M 4 less a burden of AV 2 is two dice, and one success makes 5"
    page: 16
    play: [do drag Rook, Something else, "2", 4 6]
    expect: "'up to 5' in reminders"

  getting_up_ends_digging_in:
    name: Only a prone character is dug in
    page: 20
    given: {set: {named('Rook').prone: 1, named('Rook').dug_in: 1}}
    play: [set Rook.prone no]
    expect: not named('Rook').dug_in
