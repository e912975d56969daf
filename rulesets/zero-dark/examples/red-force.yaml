examples:
  clubs_shoot:
    name: On a club, a bogey shoots and then gains a token
    page: 56
    play: [next, 2c, Grunt 1, Rook, "9", r1, r1]
    expect: named('Rook').wounded == 1 and named('Grunt 1').support == 1 and named('Grunt 1').alert

  clubs_move:
    name: Seeing nobody, it moves, gains a token, and moves again
    page: 56
    play: [next, qc, Elite 5, Nobody]
    expect:
      - named('Elite 5').support == 1
      - "'Elite 5 moves 3\"' in reminders and 'Elite 5 then moves 3\"' in reminders"

  diamonds_target:
    name: On a diamond, it gains a token and targets someone
    page: 56
    play: [next, 2d, Grunt 1, Wren]
    expect: named('Wren').targeted and named('Grunt 1').support == 1

  diamonds_shoot:
    name: With everyone targeted it shoots, with its new token
    page: 56
    given: {each: hero, in: heroes, steps: {set: {hero.targeted: 1}}}
    play: [next, 2d, Grunt 1, Wren]
    expect: "'4d12' in working"

  hearts_support:
    name: On a heart, two bogeys gain tokens and a down one gets up
    page: 56
    given: {set: {"named('Grunt 2').down": 1}}
    play: [next, 2h, Grunt 1, Boss]
    expect: named('Grunt 1').support and named('Boss 9').support and not named('Grunt 2').down

  spades_spare_the_fallen:
    name: On a spade, it ignores those out of action, and closes on its victim
    page: 56
    given: {set: {"named('Rook').wounded": 3}}
    play: [next, 2s, Grunt 1, refuse Rook, Wren, "9", r0, r1]
    expect: "'toward Wren' in reminders"

  class_escalates:
    name: With no Grunt standing, a number card activates an Elite
    page: 56
    given: {each: bogey, in: "every('grunt')", steps: {set: {bogey.down: 1}}}
    play: [next, 2d]
    expect: "'Which Elite' in question"

  class_never_falls:
    name: An Ace with no Boss is a complication, although Grunts remain
    page: 56
    given: {set: {"named('Boss 9').down": 1}}
    play: [next, as, "4"]
    expect: count(every('ewop_bogey')) == 1

  cancelled_primary:
    name: A cautious move cancels the primary action, but not the move after it
    page: 14
    play: [do sneak Rook, "2, 0", r1, next, 2s, Grunt 1]
    expect: "not question and not cancelled and 'Grunt 1 then moves' in reminders"

  cancelling_spares_no_complication:
    name: A cautious move does not stop a Joker
    page: 14
    play: [do sneak Rook, "2, 0", r1, next, joker, "8"]
    expect: all(h.targeted for h in heroes) and not cancelled

  stunned_bogey:
    name: A stunned bogey loses its tokens and its order, and all shed a level
    page: 22
    given:
      {set: {"named('Grunt 1').support": 1, "named('Grunt 1').stunned": 2,
       "named('Boss 9').stunned": 1}}
    play: [next, 2s, Grunt 1]
    expect:
      named('Grunt 1').stunned == 1 and not named('Grunt 1').support and not named('Boss 9').stunned

  token_limits:
    name: On Insane, bogeys deploy with one, two or three tokens by class
    page: 64
    options: {difficulty: insane}
    expect: "[b.support for b in bogeys] == [1, 1, 1, 1, 2, 2, 2, 2, 3]"

  hard_tokens:
    name: On Hard, each has one
    page: 64
    options: {difficulty: hard}
    expect: all(b.support == 1 for b in bogeys)

  ewop_clubs:
    name: An EWOp on a club targets all that it sees
    page: 58
    given: &an_ewop {spawn: hacker, kind: ewop_bogey}
    play: [next, 2c, EWOp, Rook+Moss]
    expect: "[h.name for h in heroes if h.targeted] == ['Rook', 'Moss']"

  ewop_diamonds:
    name: On a diamond it attacks a targeted character, with a die less for FW
    page: 58
    given: [*an_ewop, {set: {"named('Rook').targeted": 1, "named('Rook').prone": 1}}]
    play: [next, 2d, EWOp, Rook, "9", r0, revise]
    expect: "'2d12' in working and 'target 15' in working"

  ewop_hearts:
    name: On a heart it frees a targeted bogey
    page: 58
    given: [*an_ewop, {set: {"named('Boss 9').targeted": 1}}]
    play: [next, 2h, EWOp]
    expect: not named('Boss 9').targeted

  ewop_spades:
    name: On a spade it attacks the targeted, through any darkness
    page: 58
    given: [*an_ewop, {set: {"named('Rook').targeted": 1}}]
    play: [next, 2s, EWOp, "9", r0, revise]
    expect: "'target 10' in working"

  ewop_wounds_a_synthetic:
    name: With nobody targeted, it wounds a synthetic
    page: 58
    teams: [units: [Ash, {name: Tin, upgrades: drone}]]
    given: *an_ewop
    play: [next, 2s, EWOp]
    expect: named('Tin').wounded == 1

  sniper_is_lethal:
    name: A Sniper's two successes are three hits
    page: 58
    given: {spawn: marksman, kind: sniper}
    play: [next, qs, Sniper, Rook, "9", r2]
    expect: named('Rook').wounded == 3

  last_card_ends_it:
    name: The last card is resolved, and then the mission is over
    page: 56
    given: {move: "[c for c in control if c.id != '2D']", to: discard}
    play: [next, 2d, Grunt 1, Rook]
    expect: "'Rook: targeted' in log and verdict == 'lost' and stage == 'over'"

  last_card_switch:
    name: With the switch off, the last card only ends it
    page: 56
    options: {last_card_counts: false}
    given: {move: "[c for c in control if c.id != '2D']", to: discard}
    play: [next, 2d]
    expect: "'Grunt · Technical' not in log and stage == 'over'"

  cards_only:
    name: At the lowest assistance, a flip asks nothing
    options: {assist: cards}
    play: [next, qs]
    expect: not question and 'nearest Elite shoots' in order_text

  clock_runs_down:
    name: Halves are added up for the team and then rounded up
    page: 54
    teams: [units: [{name: Ash, upgrades: [lethal, smoke grenades, stun grenades, ewop]}]]
    expect: count(control) == 50

  joker_in_the_run_down:
    name: A Joker that was run off the clock is a complication after deployment
    page: 54
    teams:
      - units:
          - {name: Ash, upgrades: [lethal, silent, spray, indirect]}
          - {name: Bo, upgrades: [lethal, silent, spray]}
    expect: any(c.joker for c in run_down) and named('Ash').earned == 1

  cancelled_order_is_shown_at_once:
    name: A cancelled order says so while the bogey is still being picked
    page: 14
    play:
      - do sneak Rook
      - "2"
      - r1
      - next
      - 7c
      - expect: "'cancelled' in order_text and 'nearest' in question"
      - Grunt 1
    expect: named('Grunt 1').support == 0 and 'Grunt 1 then moves' in reminders

  victim_starts_on_whoever_acted:
    name: The question of who is nearest starts on the character who acted
    page: 56
    play: [do watch Wren, next, 7d, Grunt 1, ""]
    expect: named('Wren').targeted and not named('Rook').targeted

  armour_dice_are_named:
    name: The armour dice are asked for as the victim's
    page: 24
    play: [next, 2s, Grunt 1, Rook, "9", 8 10]
    expect: "\"Rook's armour\" in question"

  contact_ends_the_move:
    name: A bogey that makes contact has no move left to make
    page: 57
    play: [next, 7d, Grunt 1, Rook, take C, Rook, r0, r0]
    expect: "'Grunt 1' not in reminders"

  unalert_bogey_is_asked_about_its_front:
    name: A bogey that is not alert is asked only about its front
    page: 55
    play: [next, 2s, Grunt 1]
    expect: "'front' in question"

  player_rolls_the_stress_test:
    name: With Red Force only, a hero's stress dice are asked for
    page: 25
    seed: 2
    options: {assist: enemy, real_dice: false}
    given: {set: {named('Rook').AV: 0}}
    play: [next, 2c, Grunt 1, Rook, "30"]
    expect: "\"Rook's stress test\" == question"

  player_rolls_the_hero_in_cqb:
    name: So are its blows, while the app rolls the bogey's
    page: 17
    seed: 2
    options: {assist: enemy, real_dice: false}
    play:
      - next
      - 2c
      - Grunt 1
      - Nobody
      - take C
      - Rook
      - expect: question == 'Rook strikes Grunt 1'
      - r1
    expect: named('Grunt 1').down and not real_dice

  hits_by_hand_meet_tokens:
    name: With Red Force only, a token soaks the first hit that is entered
    page: 57
    options: {assist: enemy, difficulty: hard}
    play: [set Grunt 1.hurt 1, do take_hits Elite 5, "3"]
    expect:
      - not named('Grunt 1').support and not named('Grunt 1').down
      - named('Elite 5').down and not named('Elite 5').removed

  last_order_is_read_out:
    name: With cards only, the last card's order is in the log
    page: 56
    options: {assist: cards}
    given: {move: "[c for c in control if c.id != 'QS']", to: discard}
    play: [next, qs]
    expect: "'shoots' in log and not playing"

  cards_only_cancelled:
    name: With cards only, a passed cautious move cancels the next order
    page: 14
    options: {assist: cards}
    play: [do passed_cautious_move, next, qs]
    expect: "'cancelled' in order_text and 'Then it moves' in order_text"

  ewop_sees_nobody:
    name: An EWOp that sees nobody on a club moves and gains a token
    page: 58
    given: {spawn: hacker, kind: ewop_bogey}
    play: [next, 2c, EWOp, none]
    expect: hacker.support == 1 and 'nearest' in reminders

  ewop_targets_the_nearest:
    name: On a diamond it targets the nearest character
    page: 58
    given: {spawn: hacker, kind: ewop_bogey}
    play: [next, 2d, EWOp, Moss]
    expect: named('Moss').targeted and not named('Moss').wounded

  spade_after_a_kill:
    name: A bogey that drops its victim on a spade closes on someone still fit
    page: 56
    play: [next, 2s, Grunt 1, Rook, "9", r3]
    expect: "'nearest fit character' in reminders"

  deployment_is_logged:
    name: The log keeps the square of every bogey
    page: 54
    mission: gemini
    given: {set: {stage: "'between'"}}
    play: [next, "", ""]
    expect: all(b.name + ' at ' + text(b.across) + '/' + text(b.down_by) in log for b in bogeys)
