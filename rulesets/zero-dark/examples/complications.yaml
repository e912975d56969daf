examples:
  basic_passes_along:
    name: A basic complication passes to the next special bogey, and round from Mech to EWOp
    page: 59
    options: {complications: basic}
    given: {spawn: machine, kind: mech}
    play: [next, joker, "11"]
    expect: count(every('ewop_bogey')) == 1 and first(every('ewop_bogey')).alert

  basic_with_all_out:
    name: With all four out it does nothing, but still pays XP
    page: 59
    options: {complications: basic}
    given: {each: type, in: specials, steps: {spawn: extra, kind_from: type}}
    play: [next, joker, "1"]
    expect: count(bogeys) == 13 and named('Rook').earned == 1

  no_xp_when_out_of_action:
    name: A hero who is out of action earns nothing from a complication
    page: 63
    given: {set: {"named('Rook').wounded": 3}}
    play: [next, joker, "4"]
    expect: "[h.earned for h in heroes] == [0, 1, 1, 1]"

  last_minute_intel:
    name: Last-minute Intel deploys three bogeys again
    page: 60
    play: [next, joker, "1", Grunt 1+Grunt 2+Boss]
    expect: "'Place Grunt 1' in reminders and 'Place Boss 9' in reminders and count(bogeys) == 9"

  priority_target:
    name: Priority Target brings a second Boss, and then makes one an objective
    page: 60
    play: [next, joker, "2", next, joker, "2"]
    expect: count(every('boss')) == 2 and count([b for b in bogeys if b.priority]) == 1

  poor_intel_moves_the_node:
    name: Poor Intel moves an objective that has not been achieved
    page: 60
    play: [next, joker, "3"]
    expect: "'Place the node' in reminders"

  poor_intel_undoes_a_win:
    name: It cancels one that has, while a hero is still on the table
    page: 60
    given: {set: {main_objective.secured_by: "named('Rook')"}}
    play: [next, joker, "3", Wren]
    expect: not won

  special_bogeys:
    name: Rows 5 and 6 bring a Sniper and a Heavy
    page: 60
    play: [next, joker, "5", next, joker, "6"]
    expect: "[b.kind for b in bogeys[9:]] == ['sniper', 'heavy']"

  mech_then_alarm:
    name: A second Mech becomes a Perimeter Alarm
    page: 60
    play: [next, joker, "7", next, joker, "7"]
    expect: count(every('mech')) == 1 and all(h.targeted for h in heroes)

  perimeter_alarm:
    name: The alarm targets, or else stresses, or else stuns
    page: 60
    given:
      - set: {"named('Wren').targeted": 1, "named('Moss').targeted": 1, "named('Moss').stressed": 1}
    play: [next, joker, "8"]
    expect:
      - named('Rook').targeted and not named('Rook').stressed and named('Wren').stressed == 1
      - named('Moss').stressed == 1 and named('Moss').stunned == 1

  betrayal:
    name: Betrayal gives tokens, and a full bogey stresses the nearest character
    page: 60
    given: {set: {"named('Grunt 1').support": 1}}
    play: [next, joker, "9", Wren]
    expect: all(b.support == 1 for b in bogeys) and named('Wren').stressed == 1

  em_pulse:
    name: The pulse wounds synthetics and switches off all but respirators
    page: 60
    teams: [units: [{name: Tin, upgrades: [drone, exoskeleton, respirator]}]]
    play: [next, joker, "10"]
    expect:
      - named('Tin').wounded == 1 and named('Tin').M == 3
      - named('Tin').FW == 0 and named('Tin').respirator

  reinforcements:
    name: Three cards bring three bogeys, and the black ones are synthetic
    page: 55
    play: [next, joker, "11", "2c, kh, as"]
    expect:
      - "[b.kind for b in bogeys[9:]] == ['grunt', 'elite', 'boss']"
      - "[b.synthetic for b in bogeys[9:]] == [true, false, true] and count(control) == 50"

  booby_trap:
    name: The trap gives two wounds and a stun
    page: 60
    play: [next, joker, "12", Moss]
    expect: named('Moss').wounded == 2 and named('Moss').stunned == 1

  players_pick_who_stands_in_for_the_objective:
    name: With the objective out and no Leader or Second, the players pick the hero
    page: 65
    teams: [{units: [Ash, Bo, Cy]}]
    given: {set: {main_objective.secured_by: named('Cy'), named('Cy').exited: 1}}
    play: [next, joker, "12", Bo]
    expect: named('Bo').wounded == 2 and not named('Ash').wounded

  last_minute_intel_on_insane:
    name: Bogeys that deploy again on Insane get all their tokens back
    page: 64
    options: {difficulty: insane}
    given: {each: bogey, in: bogeys, steps: {set: {bogey.support: 0}}}
    play: [next, joker, "1", Grunt 1+Elite 5+Boss]
    expect: sum(b.support for b in bogeys) == 6

  last_minute_intel_on_easy:
    name: On Easy they come back targeted
    page: 64
    options: {difficulty: easy}
    given: {each: bogey, in: bogeys, steps: {set: {bogey.targeted: 0}}}
    play: [next, joker, "1", Grunt 1+Elite 5+Boss]
    expect: count([b for b in bogeys if b.targeted]) == 3

  redeployed_bogeys_leave_their_cover:
    name: A bogey that deploys again leaves its cover behind
    page: 60
    given: {set: {named('Grunt 1').obscured: 2, named('Grunt 2').hidden: 1}}
    play: [next, joker, "1", Grunt 1+Grunt 2+Boss]
    expect: not named('Grunt 1').obscured and not named('Grunt 2').hidden

  betrayal_lands_together:
    name: Two full bogeys give the same hero two levels of stress, and no stun
    page: 20
    given: {set: {named('Grunt 1').support: 1, named('Grunt 2').support: 1}}
    play: [next, joker, "9", Wren, Wren]
    expect: named('Wren').stressed == 2 and not named('Wren').stunned

  basic_sniper_and_heavy:
    name: On the basic table a 4 brings a Sniper, and a 7 a Heavy
    page: 59
    options: {complications: basic}
    play: [next, joker, "4", next, joker, "7"]
    expect: "[b.kind for b in bogeys[9:]] == ['sniper', 'heavy']"
