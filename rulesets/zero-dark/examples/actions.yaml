# The basic actions and the states. In Data Grab, visibility is 5.

examples:
  move_owes_a_flip:
    name: After one action the Red Force must have its card
    page: 12
    play: [do move Rook, "", refuse do move Wren, next, 2d, Grunt 1, Rook, do move Wren, lie_down]
    expect: named('Wren').prone and flips_owed == 1 and 'within 12"' in reminders

  urgent_move_stuns:
    name: An urgent move stuns, which costs a point of each stat
    page: 15
    play: [do move Rook, urgent]
    expect: named('Rook').stunned == 1 and named('Rook').F == 3 and named('Rook').AV == 1

  broken_ground:
    name: Failing on broken ground means two cards
    page: 32
    play: [do move Rook, "ground=broken, distance=8", 1 1 2 3, next, 2d, Grunt 1, Rook, 3h]
    expect: count(discard) == 2

  dangerous_ground:
    name: Each inch of dangerous ground is a hit, less the successes
    page: 32
    play: [do move Rook, "ground=dangerous, distance=4", r3]
    expect: named('Rook').wounded == 1

  push_your_luck:
    name: Heroes who creep together make one test on the total distance
    page: 14
    play: [do sneak Rook, "refuse 7, 0", "7, 0, others=Wren", 1 2 3 7]
    expect: not cancelled and 'noticed' in log

  climber_falls_when_hit:
    name: A wound knocks a climber off
    page: 16
    play: [do climb Rook, part_way, next, 2s, Grunt 1, Rook, "9", r1, "1", "5"]
    expect: named('Rook').wounded == 3 and not named('Rook').climbing

  drag_a_friend_out:
    name: A drag goes M and 1" a success, and the burden can be taken off the table
    page: 16
    given: {set: {"named('Wren').wounded": 3, got_out: true}}
    play:
      - do drag Rook
      - Wren
      - 10 11 1
      - expect: "'up to 6\"' in reminders"
      - do leave Rook
      - ""
    expect: named('Wren').exited and named('Rook').exited

  shot_target_number:
    name: Range, visibility, Def and cover make the target, and a token and targeted add dice
    page: 16
    given: {set: {"named('Elite 5').targeted": 1, "named('Rook').support": 1}}
    play: [do shoot Rook, Elite 5, "token, range=7, cover=2", 1 1 2 2 3 7]
    expect:
      - "'1 hit' in log and not named('Elite 5').targeted and not named('Rook').support"

  noise_of_a_shot:
    name: A shot alerts bogeys within 12" for each hit
    page: 55
    play: [do shoot Rook, Boss, "9", r2]
    expect: "'within 24\"' in reminders"

  cover_gives_armour_dice:
    name: Prone and dug in behind cover is obscured 3, for the target and for armour dice
    page: 21
    given: {set: {"named('Rook').prone": 1, "named('Rook').obscured": 2}}
    play: [do dig_in Rook, next, 2s, Grunt 1, Rook, "4", r0, revise]
    expect: "'target 13' in working and 'against 4d12' in working"

  cover_counts_twice_switch:
    name: With the switch on, cover also raises the AV in the target
    page: 21
    options: {cover_counts_twice: true}
    play: [next, 2s, Grunt 1, Rook, "4, cover=2", r0, revise]
    expect: "'target 14' in working"

  targeted_character_is_always_hit:
    name: A targeted character takes a hit even from a miss, and is then clear
    page: 22
    given: {set: {"named('Rook').targeted": 1}}
    play: [next, 2s, Grunt 1, Rook, "20", 1 2 3, r1]
    expect: named('Rook').wounded == 1 and not named('Rook').targeted

  targeted_bogey_switch:
    name: With the switch on, a targeted bogey takes the extra hit too
    page: 22
    options: {targeted_hits_bogeys: true, difficulty: easy}
    play: [do shoot Rook, Grunt 1, "9", r0]
    expect: named('Grunt 1').down

  token_cancels_a_hit:
    name: A character's token cancels one hit
    page: 30
    given: {set: {"named('Rook').support": 1}}
    play: [next, 2s, Grunt 1, Rook, range=9, r2, t, r1]
    expect: named('Rook').wounded == 1 and not named('Rook').support

  close_combat:
    name: Both sides roll in CQB, a Grunt on F plus D and a hero on 5
    page: 17
    play: [do move Rook, contact, Grunt 1, 5 1 1 1, 8 7]
    expect:
      - named('Grunt 1').down and named('Rook').wounded == 1 and not named('Rook').engaged

  engaged_must_fight:
    name: An engaged hero cannot shoot, and its foe fights whatever the suit
    page: 20
    play:
      - do fight Rook
      - Boss
      - r0
      - r0
      - next
      - ac
      - r2
      - r0
      - refuse do shoot Rook
    expect: named('Rook').wounded == 2 and named('Boss 9').engaged

  medic_heals_one:
    name: A medic test heals one wound and a level of stun, and the rest are bonus actions
    page: 17
    given: {set: {"named('Rook').wounded": 3, "named('Rook').stunned": 2}}
    play: [do medic Moss, r3]
    expect:
      named('Rook').wounded == 2 and named('Rook').stunned == 1 and question == '2 bonus actions'

  recover_from_stress:
    name: A stressed character can only Recover
    page: 18
    given: {set: {"named('Rook').stressed": 2}}
    play: [refuse do move Rook, do recover Rook, r3]
    expect: not named('Rook').stressed and question == '1 bonus action'

  overwatch_interrupts:
    name: A watcher kills the bogey that is about to shoot
    page: 21
    play: [do watch Wren, next, 2s, Grunt 1, Rook, do react, Shoot, Grunt 1, "6", r2]
    expect: named('Grunt 1').removed and not named('Wren').overwatch and not question

  shake_off_stun:
    name: An action takes off one level of stun
    page: 22
    given: {set: {"named('Rook').stunned": 2}}
    play: [do shake_off Rook]
    expect: named('Rook').stunned == 1

  shake_off_targeted:
    name: D against 13 loses targeted
    page: 22
    given: {set: {"named('Rook').targeted": 1}}
    play: [do shake_off Rook, 6 7 1 1]
    expect: not named('Rook').targeted

  finish_a_down_bogey:
    name: A hero kills a down bogey with no test
    page: 58
    given: {set: {"named('Boss 9').down": 1}}
    play: [do finish Rook]
    expect: named('Boss 9').removed

  wound_penalties:
    name: Three wounds take 2 from each stat and stop all movement, and four stop everything
    page: 22
    given: {set: {"named('Rook').wounded": 3, "named('Wren').wounded": 4}}
    play: [refuse do move Rook, refuse do shoot Wren, do shoot Rook, Grunt 1]
    expect: "'2d12' in working"

  interact_takes_the_node:
    name: A against 10 takes the node
    page: 70
    play: [do interact Rook, node, 4 6 1]
    expect: main_objective.carrier == named('Rook') and reference == named('Rook')

  urgent_charge_fights_unstunned:
    name: An urgent move's stun waits until its CQB is over
    page: 18
    play:
      - do move Rook
      - urgent, contact
      - Grunt 1
      - 5 1 1 1
      - 1 1
    expect: named('Grunt 1').down and named('Rook').stunned == 1

  cautious_on_dangerous_ground:
    name: A cautious move of 3" over dangerous ground, with one success, is two hits
    page: 32
    play: [do sneak Rook, "3, 0, dangerous", r1, r1]
    expect: cancelled and named('Rook').wounded == 2

  drag_over_broken_ground:
    name: A drag that fails on broken ground means two cards
    page: 32
    play: [do drag Rook, Wren, r0, take C, "ground=broken, distance=4", r0]
    expect: flips_owed == 2

  moving_lets_go:
    name: A friend who was dragged stays behind after any other move
    page: 16
    given: {set: {"named('Wren').wounded": 3, got_out: true}}
    play: [do drag Rook, Wren, r0, do move Rook!, "", do leave Rook]
    expect: named('Rook').exited and not named('Wren').exited

  no_cover_means_prone:
    name: A character who fails a stress test and reaches no cover goes prone
    page: 25
    play: [next, 2c, Grunt 1, Rook, "9", r0, r0, take B]
    expect: named('Rook').stressed == 1 and named('Rook').prone

  stressed_cannot_leave:
    name: A stressed character cannot leave the table
    page: 22
    given: {set: {"named('Rook').stressed": 1, got_out: true}}
    play: [refuse do leave Rook]
    expect: not named('Rook').exited

  take_the_node_from_a_friend:
    name: A carrier is the marker, so a friend can take the node from one who cannot move
    page: 65
    given: {set: {main_objective.carrier: "named('Rook')", "named('Rook').wounded": 3}}
    play: [do interact Wren, the node from Rook, 4 6 1]
    expect: main_objective.carrier == named('Wren')

  allies_leave_objectives_alone:
    name: An emjay cannot take the node
    page: 9
    teams: [units: [{name: Bo, upgrades: [{name: emjay, called: Scoop}]}]]
    play: [refuse do interact Scoop]
    expect: not main_objective.carrier

  prone_cannot_jump:
    name: A prone character can neither jump nor climb
    page: 22
    given: {set: {"named('Rook').prone": 1}}
    play: [refuse do jump Rook, refuse do climb Rook]
    expect: named('Rook').prone

  dangerous_ladder:
    name: Climbing 3" of a dangerous ladder, with two successes, is one hit
    page: 32
    play: [do climb Rook, "", take C, "ground=dangerous, distance=3", r2]
    expect: named('Rook').wounded == 1

  jump_into_contact:
    name: A jump that ends in contact starts CQB
    page: 17
    play: [do jump Rook, low, r1, take C, contact, Grunt 1, r1, r0]
    expect: named('Grunt 1').down

  odds_before_a_jump:
    name: Three dice fall short of 10 in 84 rolls out of 1,728
    page: 15
    play: [do jump Rook]
    expect: "'stopped 5%' in odds"

  odds_before_first_aid:
    name: Three dice fail against 13 in 220 rolls out of 1,728
    page: 17
    given: {set: {named('Wren').wounded: 1, named('Moss').wounded: 1}}
    play: [do medic Rook]
    expect: "'failed 13%' in odds"

  cautious_distance_counts_everyone:
    name: Heroes who push their luck each move their own M, and the test is against the sum
    page: 14
    teams: [units: [{name: Ash, stats: {M: 3}}, {name: Bo, stats: {M: 5, F: 2}}]]
    play: [do sneak Ash, "8, others=Bo", r1, do sneak Ash!]
    expect: "'target 16' in working"

  moving_off_the_table:
    name: A move can end off the table, once the way out is open
    page: 70
    teams: [units: [Ash]]
    play:
      - do interact Ash
      - node
      - r1
      - next
      - 2d
      - Grunt 1
      - do move Ash
      - leaving
    expect: verdict == 'won'
