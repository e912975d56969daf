# Base contact, and who must fight.

examples:
  bogey_keeps_fighting_a_fallen_hero:
    name: A Boss standing over a fallen hero ignores a diamond, and fights
    page: 20
    play: [do fight Rook, Boss, r0, r3, next, ad]
    expect: "'strikes Rook' in question"

  fallen_hero_in_contact_cannot_shoot:
    name: Three wounds do not free a hero from the Boss that it touches
    page: 20
    play: [do fight Rook, Boss, r0, r3, next, 2h, Grunt 1, Grunt 2, refuse do shoot Rook]
    expect: named('Rook').wounded == 3

  bogey_fights_on_against_a_fallen_hero:
    name: A Grunt does the same, and takes no token for the diamond
    page: 20
    play: [do fight Rook, Grunt 1, r0, r3, {expect: named('Rook').wounded == 3}, next, 2d, Grunt 1]
    expect: not named('Grunt 1').support and 'strikes Rook' in question

  healed_hero_is_still_in_contact:
    name: First aid moves nobody, so the fight goes on
    page: 20
    play: [do fight Rook, Grunt 1, r0, r3, do medic Moss!, r1, {expect: named('Rook').wounded == 2}]
    expect: named('Rook').engaged and named('Grunt 1').engaged

  first_pair_stays_engaged:
    name: Newcomers to a fight do not part the two who began it
    page: 20
    play:
      - do fight Rook
      - Grunt 1
      - r0
      - r0
      - next
      - 2d
      - Grunt 2
      - Wren
      - take C
      - Rook
      - r0
      - r0
      - do fight Wren
      - Grunt 1
      - r0
      - r0
      - set Grunt 2.down yes
    expect: named('Rook').engaged

  bogey_revived_in_contact_is_engaged:
    name: A heart stands a Grunt up against the hero who felled it
    page: 20
    play:
      - do fight Rook
      - Grunt 1
      - r1
      - r0
      - expect: named('Grunt 1').down
      - next
      - 2h
      - Grunt 2
      - Grunt 3
      - expect: not named('Grunt 1').down
    expect: named('Rook').engaged and named('Grunt 1').engaged

  move_touches_two_bogeys:
    name: A hero who reaches two Grunts is still held by the second
    page: 20
    play: [do move Rook, contact, "Grunt 1, crowded", Grunt 2, r2, r0]
    expect: named('Grunt 1').removed and named('Rook').engaged and named('Grunt 2').engaged

  bogey_touches_two_heroes:
    name: A Grunt that reaches two heroes fights one and holds both
    page: 20
    play: [next, 7d, Grunt 1, Rook, take C, "Rook, crowded", Wren, r0, r0]
    expect: named('Rook').engaged and named('Wren').engaged and not named('Moss').engaged

  dragged_out_of_a_fight:
    name: Dragging a fallen hero away ends its contact
    page: 20
    play: [do fight Rook, Boss, r0, r3, do drag Wren!, Rook, r0]
    expect: not named('Rook').engaged and not named('Boss 9').engaged

  correcting_contact:
    name: Correcting engaged parts both figures
    page: 20
    play: [do fight Rook, Boss, r0, r0, set Rook.engaged no]
    expect: not named('Boss 9').engaged

  cqb_outcome_matches_play_with_a_token:
    name: In CQB a Grunt's token is a die, so two hits kill it
    page: 30
    given: {set: {named('Grunt 1').support: 1}}
    play: [do fight Rook, Grunt 1, r2, r0]
    expect: named('Grunt 1').removed and '2 hits' in log

  cqb_outcome_matches_play_with_two_tokens:
    name: An Elite's two tokens are dice too, so three hits kill it
    page: 30
    given: {set: {named('Elite 5').support: 2}}
    play: [do fight Rook, Elite 5, r3, r0]
    expect: named('Elite 5').removed and '3 hits' in log

  mech_fights_as_a_grunt:
    name: A Mech is hit on 5, as a Grunt is
    page: 58
    given: {spawn: machine, kind: mech}
    play: [do fight Rook, Mech]
    expect: "'target 5' in working"

  shield_on_defence:
    name: A shield can block a bogey that charges in
    page: 41
    teams: [{units: [{name: Ash, upgrades: combat shield}]}]
    play: [next, 2s, Grunt 1, Nobody, take C, Block, 9 1, "9"]
    expect: not named('Ash').wounded and named('Grunt 1').down
