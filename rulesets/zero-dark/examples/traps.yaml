# The five rules that players most often get wrong.

examples:
  no_bogeys_means_complications:
    name: With no bogey standing, every flip is a complication
    page: 56
    given:
      - {each: bogey, in: bogeys, steps: {set: {bogey.down: 1}}}
    play: [next, 2c, "8"]
    expect:
      - all(h.targeted and h.earned == 1 for h in heroes)
      - "'Perimeter Alarm' in order_title"

  gun_fu_adds_range:
    name: Each further Gun-Fu shot adds 1 to the range
    page: 48
    teams:
      - units: [{name: Ash, upgrades: [gun-fu]}]
    play:
      - do sneak Ash
      - 2, 0
      - r4
      - Shoot
      - Grunt 1
      - expect: "'Gun-Fu' not in working"
      - "10"
      - r0
      - Shoot
      - Grunt 1
      - expect: "'target 17' in working and '1 Gun-Fu' in working"
      - ""
      - r0
      - Shoot
      - Grunt 1
      - expect: "'target 18' in working"

  wounds_add_up_within_an_action:
    name: A Boss that takes two wounds twice in one action dies
    page: 57
    teams:
      - units: [{name: Ash, upgrades: [gun-fu]}]
    given: {let: {boss: "named('Boss 6')"}}
    play: [do sneak Ash, "2, 0", r3, Shoot, Boss, "10", r2, Shoot, Boss, "10", r2]
    expect: boss.removed

  wounds_are_forgotten_between_actions:
    name: Two wounds in each of two actions leave a Boss unharmed
    page: 57
    given: {let: {boss: "named('Boss 9')"}}
    play:
      - do shoot Rook
      - Boss
      - "10"
      - r2
      - expect: boss.hurt == 0
      - do shoot Rook!
      - Boss
      - "10"
      - r2
    expect: not boss.removed and not boss.down

  deployment_is_a_small_grid:
    name: Bogeys deploy on a 12" square around the objective
    page: 54
    expect:
      - count(bogeys) == 9
      - all(1 <= b.across <= 12 and 1 <= b.down_by <= 12 for b in bogeys)

  winning_does_not_end_the_mission:
    name: Play goes on once the objective is out, and heroes can still be lost
    page: 70
    play:
      - do interact Rook
      - node
      - r1
      - next
      - ah
      - Grunt 1
      - expect: exit_edge == '♥'
      - do leave Rook
      - expect: won and playing
      - set Wren.wounded 5
    expect: named('Wren').dead and playing
