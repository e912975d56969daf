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
