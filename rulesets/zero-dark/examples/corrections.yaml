# Keeping the app in step with the table.

examples:
  adding_and_removing_bogeys:
    name: A bogey can be added or removed, and neither is a kill or an action
    page: 54
    play: [do add_bogey, "Sniper, machine", do remove_bogey Grunt 1]
    expect:
      - count(bogeys) == 9 and last(bogeys).sniper and last(bogeys).synthetic
      - not named('Grunt 1').killer and not flips_owed

  everyone_is_alert:
    name: Alert bogeys see all round
    page: 55
    play: [do alert_all]
    expect: all(b.field_of_view == 360 for b in bogeys)

  the_dead_stay_dead:
    name: Nothing changes the wounds of the dead
    page: 20
    given: [{set: {named('Rook').wounded: 5}}, {change: {named('Rook').wounded: -1}}]
    expect: named('Rook').dead

  hits_entered_by_hand_meet_tokens_and_armour:
    given: {set: {"named('Grunt 1').support": 1}}
    play:
      - do enter_hits Grunt 1
      - hits=2
      - do enter_hits Rook
      - hits=2, source=blast
      - "12"
    expect: named('Grunt 1').down and named('Rook').wounded == 1

  running_only_the_red_force_leaves_my_own_dice_mine:
    options: {assist: enemy, real_dice: mine}
    given:
      - run: hand_over_dice(named('Rook'))
      - run: time_passes
    expect: real_dice == 'mine'

  a_token_that_is_spent_is_logged_in_plain_words:
    page: 30
    given: {set: {"named('Rook').support": 1}}
    play: [do enter_hits Rook, "2, cancel", r1]
    expect:
      - named('Rook').wounded == 1
      - "'Rook: no token left' in log"
