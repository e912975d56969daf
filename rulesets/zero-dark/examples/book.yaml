# The book's own worked examples, and a few sums that follow from them.

examples:
  falling_three_inches:
    name: A 3" fall is six hits, and a 6 and a 12 save two
    page: 16
    teams: [units: [{name: Lin, upgrades: light armour}]]
    play: [do fall Lin, "3", 6 12]
    expect: named('Lin').wounded == 4

  four_hits_on_a_grunt:
    name: Two hits kill a Grunt, and the other two are bonus actions
    page: 19
    play:
      - do shoot Wren
      - Grunt 1
      - "6"
      - 5 7 8 10 12
      - expect: named('Grunt 1').removed and question == '2 bonus actions'
      - Go prone
      - Token
    expect:
      named('Wren').prone and named('Wren').support and named('Wren').kills == 1 and not question

  cautious_move_with_bonuses:
    name: A 2" cautious move near one bogey needs 5, and its first success cancels the order
    page: 19
    play:
      - do sneak Rook
      - 2, 1
      - 5 6 7 8
      - expect: cancelled and question == '3 bonus actions'
      - Shoot
      - Elite 5
      - "4"
      - r4
      - expect: named('Elite 5').removed and question == '3 bonus actions'
      - refuse Shoot
      - revise
      - expect: "'shoots Elite 5' in question"

  cautious_move_target:
    name: The target is twice the distance, and one for each bogey near
    page: 14
    play: [do sneak Rook, "2, 1", "", revise]
    expect: "'target 5' in working"

  stress_bonus:
    name: The first success passes a stress test, and the second is a bonus action
    page: 19
    teams: [units: [{name: Erik, stats: {D: 3}}, Ash]]
    play: [next, 2s, Grunt 1, Erik, "20", r0, 3 4 12]
    expect: question == '1 bonus action' and not named('Erik').stressed

  generous_stress_switch:
    name: With the switch on, both successes are bonus actions
    page: 25
    options: {generous_stress: true}
    play: [next, 2s, Grunt 1, Rook, "20", r0, r2]
    expect: question == '2 bonus actions'

  wounded_stress_test:
    name: D 4 with two wounds rolls three dice
    page: 25
    play: [next, 2s, Grunt 1, Rook, "9", r2, refuse 2 7 12 1, 2 7 12]
    expect: named('Rook').wounded == 2 and named('Rook').D == 3

  failed_stress_in_cover:
    name: Failing a stress test in cover means stress, and going prone
    page: 25
    teams: [units: [{name: Yrsula, stats: {D: 3}}]]
    play: [next, 2s, Grunt 1, Yrsula, "9, cover=1", r0, 1 3 4]
    expect: named('Yrsula').stressed == 1 and named('Yrsula').prone

  armour_blocks_both:
    name: A counter 12 removes a 12 and cancels a success as well
    page: 25
    teams: [units: [{name: Salim, upgrades: medium armour}]]
    given: {set: {visibility: 4}}
    play: [next, qs, Salim, "8", 7 8 12, 2 6 12, r1]
    expect: named('Salim').wounded == 0 and 'miss' in log

  token_soaks_one_hit:
    name: One hit on a Grunt with a token only takes the token
    page: 30
    given: &grunt_with_token
      - let: {grunt: "named('Grunt 1')"}
      - set: {grunt.support: 1}
    play: [do shoot Rook, Grunt 1, "9", r1]
    expect: not grunt.support and not grunt.down

  token_then_down:
    name: Two hits put it down
    page: 30
    given: *grunt_with_token
    play: [do shoot Rook, Grunt 1, "9", r2]
    expect: grunt.down and not grunt.removed

  token_then_dead:
    name: Three hits kill it
    page: 30
    given: *grunt_with_token
    play: [do shoot Rook, Grunt 1, "9", r3]
    expect: grunt.removed and not question

  boss_spends_tokens:
    name: A Boss with three tokens loses one to a hit, then shoots with five dice
    page: 30
    given: {set: {"named('Boss 9').support": 3}}
    play:
      - do shoot Rook
      - Boss
      - "9"
      - r1
      - next
      - as
      - Rook
      - expect: "'5d12' in working"
      - ""
      - r0
      - r1
    expect: named('Boss 9').support == 0

  blast_catches_a_friend:
    name: Four successes make an 8" blast; a hero at 7" takes a hit, and an Elite in cover dies
    page: 45
    teams: [units: [{name: Wash, stats: {F: 5, D: 3}, upgrades: explosive}, Lincoln]]
    given:
      - set:
          {visibility: 0, "named('Lincoln').switched_off": "['iff']", "named('Elite 5').support": 1}
    play:
      - do shoot Wash
      - Boss
      - 15, explosive
      - 4 4 11 12 12
      - expect: "'within 8\"' in question"
      - Lincoln+Elite 5
      - "7"
      - "3"
      - 3, cover=2
    expect:
      - named('Boss 7').removed and named('Elite 5').removed
      - named('Lincoln').wounded == 1 and named('Lincoln').stunned == 1 and named('Lincoln').prone

  four_heroes_face_nine_bogeys:
    name: Four heroes face four Grunts, four Elites and a Boss
    page: 54
    expect:
      - count(every('grunt')) == 4 and count(every('elite')) == 4 and count(every('boss')) == 1
      - not any(b.synthetic for b in bogeys) and count(control) == 54

  jump_up:
    name: M 4 less AV 2 jumps a wall with a 4 and a 7
    page: 15
    teams: [units: [{name: Malone, upgrades: light armour}]]
    play: [do jump Malone, low, 4 7]
    expect: "'clears it' in log"

  jump_across:
    name: Four successes clear a 3" gap, with one to spare
    page: 15
    play: [do jump Vesper, across, "3", 3 3 9 12]
    expect: question == '1 bonus action'

  jump_falls_short:
    name: Two successes at a 3" gap mean a fall
    page: 15
    teams: [units: [{name: Gregor, stats: {M: 3}, upgrades: no armour}]]
    play: [do jump Gregor, across, "3", 4 8 11, "1"]
    expect: named('Gregor').wounded == 2
