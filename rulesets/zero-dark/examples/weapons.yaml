examples:
  upgrade_lethal:
    name: Lethal makes one success nothing, and two successes three hits
    page: 47
    teams: [units: [{name: Ash, upgrades: lethal}]]
    play:
      - do shoot Ash
      - Grunt 1
      - "9"
      - r1
      - do shoot Ash!
      - Elite 5
      - "9"
      - r2
      - do shoot Ash!
      - Grunt 2
      - 9, lethal=no
      - r1
    expect: not named('Grunt 1').down and named('Elite 5').removed and named('Grunt 2').down

  upgrade_explosive:
    name: One success kills even a Boss with tokens, and the shot is used up
    page: 45
    options: {difficulty: insane}
    teams: [units: [{name: Ash, upgrades: explosive}]]
    play:
      [do shoot Ash, Boss, "9, explosive", r1, "", do shoot Ash!, Grunt 1, "refuse 9,
       explosive=yes"]
    expect: named('Boss 6').removed

  explosive_wrecks_the_objective:
    name: A blast that destroys the node loses the mission
    page: 65
    teams: [units: [{name: Ash, upgrades: explosive}]]
    play: [do shoot Ash, ground, "9", r1, node, "1", 7 8, do leave Ash]
    expect: not objectives and verdict == 'lost'

  lethal_explosive:
    name: A lethal blast spares its fringe and hits harder inside it
    page: 47
    teams: [units: [{name: Ash, upgrades: [explosive, lethal]}]]
    play: [do shoot Ash, ground, "9", r2, Grunt 1+Elite 5, "6", "5"]
    expect: not named('Grunt 1').down and named('Elite 5').removed

  upgrade_indirect:
    name: An indirect shot reaches a hidden bogey that is targeted, and ignores cover
    page: 47
    teams: [units: [{name: Ash, upgrades: indirect}]]
    given:
      - set:
          {"named('Grunt 1').hidden": 1, "named('Grunt 2').hidden": 1,
           "named('Grunt 2').targeted": 1}
    play: [do shoot Ash, refuse Grunt 1, Grunt 2, "9, cover=2", 3 3 3 3 3]
    expect: named('Grunt 2').down

  upgrade_silent:
    name: A silent kill alerts nobody, and its first bonus action cancels the next order
    page: 47
    teams: [units: [{name: Ash, upgrades: silent}]]
    play: [do shoot Ash, Grunt 1, "9, silent", r4]
    expect: cancelled and question == '1 bonus action' and 'Alert' not in reminders

  upgrade_spray:
    name: A spray ignores Def and cover, and shares its hits
    page: 47
    teams: [units: [{name: Tom, stats: {F: 5, D: 3}, upgrades: [spray, indirect]}]]
    given: {set: {visibility: 0}}
    play:
      - do shoot Tom
      - Grunt 1
      - refuse 13, spray
      - refuse 10, spray, indirect
      - 10, cover=2, spray
      - 3 5 6 1 12
      - Grunt 1+Grunt 2*2
    expect: named('Grunt 1').down and named('Grunt 2').removed

  upgrade_frag_grenades:
    name: On target it kills, and a lucky 12 widens the blast to 3"
    page: 46
    teams: &frags [units: [{name: Ash, upgrades: fragmenting grenades}]]
    play: [do grenade Ash, Boss, "4", 12 1 1, Grunt 1, "2"]
    expect:
      named('Boss 6').removed and named('Grunt 1').down
      and left_of(named('Ash'), 'frag_grenades') == 1

  grenade_falls_short:
    name: With one success it falls short by the lowest die
    page: 46
    teams: *frags
    play: [do grenade Ash, Boss, "4", 9 8 2, ""]
    expect: not named('Boss 6').removed and '2" short' in reminders

  grenades_run_out:
    name: A miss is wasted, three successes give a bonus action, and two grenades are all there are
    page: 46
    teams: *frags
    play:
      - do grenade Ash
      - ground
      - "4"
      - r0
      - do grenade Ash!
      - ground
      - "4"
      - r4
      - ""
      - expect: question == '1 bonus action'
    expect: not named('Ash').grenades_left

  upgrade_brightlight_grenades:
    name: Each hit stuns, a starlight visor makes it worse, and synthetics ignore it
    page: 46
    teams: [units: [{name: Ash, upgrades: [brightlight grenades, starlight visor]}]]
    given: {set: {"named('Grunt 2').synthetic": true}}
    play: [do grenade Ash, ground, "5", r2, Ash+Grunt 1+Grunt 2, "5", "3"]
    expect:
      named('Ash').stunned == 2 and named('Grunt 1').stunned == 3 and not named('Grunt 2').stunned

  upgrade_chem_grenades:
    name: Chem wounds and stuns a character, kills one out of action, and stuns a bogey
    page: 46
    teams: [units: [{name: Ash, upgrades: chem grenades}, Bo]]
    play: [set Bo.wounded 3, do grenade Ash, "5", r2, Bo+Grunt 1, do breathe_gas Ash]
    expect:
      - named('Bo').dead and named('Grunt 1').stunned == 1
      - named('Ash').wounded == 1 and named('Ash').stunned == 1

  upgrade_smoke_grenades:
    name: Two smoke markers add 4 to a shot, and give cover
    page: 46
    teams: &smoker [units: [{name: Ash, upgrades: smoke grenades}]]
    play: [do grenade Ash, "5", r2, next, 2s, Grunt 1, Ash, "9, smoke=2", r0, revise]
    expect: "'target 20' in working and 'against 2d12' in working"

  gas_grows_and_fades:
    name: Gas is two markers, then four, six and eight, and then dwindles
    page: 30
    options: {assist: cards}
    teams: *smoker
    play:
      - do grenade Ash
      - "5"
      - r2
      - next
      - 2h
      - expect: first(clouds).markers == 2
      - next
      - 3h
      - next
      - 4h
      - next
      - 5h
      - expect: first(clouds).markers == 8
      - next
      - 6h
      - expect: first(clouds).markers == 6 and 'Remove two' in reminders
      - next
      - 7h
      - next
      - 9h
      - next
      - 10h
    expect: not clouds

  upgrade_digismoke_grenades:
    name: One digismoke marker adds 4, and blinds a heatlight visor
    page: 46
    teams: [units: [{name: Ash, upgrades: [digismoke grenades, heatlight visor]}]]
    play: [do grenade Ash, "5", r2, do shoot Ash!, Grunt 1, "9, digismoke=1", r0, revise]
    expect: "'target 20' in working"

  upgrade_em_grenades:
    name: E/M kills synthetics only, and knocks out gadgets that fail FW against 13
    page: 46
    teams:
      [units: [{name: Ash, upgrades: E/M grenades}, {name: Bo, upgrades: [no IFF, exoskeleton]}]]
    given: {set: {"named('Grunt 2').synthetic": true}}
    play: [do grenade Ash, ground, "5", r2, Bo+Grunt 1+Grunt 2, "2"]
    expect:
      - named('Grunt 2').removed and not named('Grunt 1').down
      - not named('Bo').wounded and named('Bo').M == 3

  upgrade_stun_grenades:
    name: Three successes stun, target and put down
    page: 47
    teams: [units: [{name: Ash, upgrades: stun grenades}]]
    play: [do grenade Ash, Boss, "5", r3, Ash]
    expect:
      - named('Boss 6').stunned and named('Boss 6').targeted and named('Boss 6').down
      - named('Ash').stressed == 1

  upgrade_tag_grenades:
    name: One tag grenade targets all in the blast, and as a second type costs half a slot
    page: 47
    teams: [units: [{name: Ash, upgrades: [smoke grenades, tag grenades]}]]
    play: [do grenade Ash, tag, Boss, "5", r2, Grunt 1]
    expect:
      - named('Boss 6').targeted and named('Grunt 1').targeted
      - named('Ash').grenades_left == ['smoke_grenades'] and named('Ash').spent == 1.5

  lethal_says_why_it_failed:
    name: One success with Lethal is no hit, and the log says why
    page: 47
    teams: [units: [{name: Ash, upgrades: [lethal]}]]
    play: [do shoot Ash, Grunt 1, "9", 11 6 1 1]
    expect: "'no hit (Lethal)' in log and not named('Grunt 1').down"

  silent_stays_declared:
    name: Silent is off until it is declared, and then stays on
    page: 45
    teams: [units: [{name: Ash, upgrades: silent}]]
    play:
      - do shoot Ash
      - Grunt 1
      - "9"
      - r1
      - expect: "'Alert' in reminders"
      - do shoot Ash!
      - Grunt 2
      - 9, silent
      - r1
      - do shoot Ash!
      - Grunt 3
      - "9"
      - r1
    expect: named('Grunt 3').down and 'Alert' not in reminders

  undeclared_indirect_leaves_cover:
    name: Cover counts until Indirect is ticked
    page: 45
    teams: [{units: [{name: Ash, upgrades: indirect}]}]
    play: [do shoot Ash, Grunt 1, "9, cover=2"]
    expect: "'target 17' in working"

  two_silent_shots_that_kill_alert_nobody:
    name: A Boss that dies to the second silent shot raises no alarm
    page: 47
    teams: [{units: [{name: Ash, upgrades: [gun-fu, silent]}]}]
    play: [do sneak Ash, "2, 0", r3, Shoot, Boss, "10, silent", r2, Shoot, Boss, "10, silent", r2]
    expect: [named('Boss 6').removed, "'Alert' not in reminders"]

  silent_victim_that_gets_up_raises_the_alarm:
    name: A silent shot is heard if the card that follows revives its victim
    page: 47
    teams: [{units: [{name: Ash, upgrades: silent}]}]
    play: [do shoot Ash, Grunt 1, "9, silent", r1, next, 2h, Grunt 2, Grunt 3]
    expect: [not named('Grunt 1').down, "'Alert' in reminders"]

  silent_miss_is_heard:
    name: A silent miss is heard before the card
    page: 47
    teams: [{units: [{name: Ash, upgrades: silent}]}]
    play: [do shoot Ash, Grunt 1, "9, silent", r0]
    expect: "'within 12' in reminders and flips_owed"

  stunned_shooter_cannot_see_a_dug_in_target:
    name: A stunned shooter cannot see obscured 3, even as given in the form
    page: 22
    mission: destroy
    teams: [{name: Ours, units: [Ash]}, {name: Theirs, units: [Eve]}]
    given:
      set: {turn: team, named('Ash').stunned: 1, named('Eve').prone: 1, named('Eve').dug_in: 1}
    play: [do shoot Ash, Eve, "refuse 9, cover=2"]
    expect: not named('Eve').wounded

  stunned_painter_cannot_see_either:
    name: Nor can it paint that target
    page: 22
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: heatlight visor}]}
      - {name: Theirs, units: [Eve]}
    given:
      set: {turn: team, named('Ash').stunned: 1, named('Eve').prone: 1, named('Eve').dug_in: 1}
    play: [do paint Ash, Eve, "refuse 9, cover=2", "9, cover=0", r1]
    expect: named('Eve').targeted

  stunned_hacker_needs_awareness:
    name: And it can hack that target only within its awareness
    page: 22
    mission: destroy
    teams: [{name: Ours, units: [{name: Ash, upgrades: ewop}]}, {name: Theirs, units: [Eve]}]
    given:
      set: {turn: team, named('Ash').stunned: 1, named('Eve').prone: 1, named('Eve').dug_in: 1}
    play: [do hack Ash, Eve, "refuse 9, cover=2", "3, cover=2"]
    expect: "'target 7' in working"

  indirect_needs_guiding:
    name: An indirect shot at an unseen target needs it to be targeted
    page: 47
    mission: destroy
    teams: [{name: Ours, units: [{name: Ash, upgrades: indirect}]}, {name: Theirs, units: [Eve]}]
    given:
      set: {turn: team, named('Ash').stunned: 1, named('Eve').prone: 1, named('Eve').dug_in: 1}
    play: [do shoot Ash, Eve, "refuse 9, cover=2, indirect", "9, cover=0, indirect"]
    expect: "'target 13' in working"

  blast_reaches_behind_a_wall:
    name: Out of its sight, a blast does no wounds but still stuns and floors
    page: 45
    teams: [{units: [{name: Ash, upgrades: explosive}, {name: Bo, upgrades: no IFF}]}]
    given: {set: {named('Bo').support: 1}}
    play: [do shoot Ash, ground, "9", r1, Bo, "2, cover=Unseen"]
    expect:
      - not named('Bo').wounded and not named('Bo').support
      - named('Bo').stunned == 1 and named('Bo').prone

  brightlight_must_be_seen:
    name: A starlight visor adds nothing to a flash that does not reach it
    page: 44
    teams: [{units: [{name: Ash, upgrades: [brightlight grenades, starlight visor]}]}]
    play: [do grenade Ash, ground, "5", r2, Ash, "2, cover=Unseen"]
    expect: not named('Ash').stunned

  gun_fu_throws_one_grenade:
    name: Gun-Fu is an upgrade, so it gives no second grenade
    page: 46
    teams: [{units: [{name: Ash, upgrades: [gun-fu, frag]}]}]
    play: [do sneak Ash, "2, 0", r3, Grenade, ground, "5", r0, refuse Grenade]
    expect: question == '1 bonus action'

  token_on_stress_after_a_grenade:
    name: A token adds a die to the stress test after a grenade
    page: 30
    mission: destroy
    teams: [{name: Ours, units: [{name: Ash, upgrades: frag}]}, {name: Theirs, units: [Eve]}]
    given: {set: {turn: team, named('Eve').support: 1}}
    play: [do grenade Ash, Eve, "range=9, brace", r0, 2 2 2 2 2]
    expect: not named('Eve').support and not named('Eve').stressed

  token_on_stress_at_the_last_moment:
    name: With real dice it can be spent just before the stress test
    page: 30
    given: {set: {named('Rook').support: 1}}
    play: [next, 2c, Grunt 1, Rook, range=9, r0, take T, 2 2 2 2 2]
    expect: not named('Rook').support and not named('Rook').stressed

  token_kept_for_stress_after_a_hit:
    name: Or it can be set aside for that test once the hits are known
    page: 30
    given: {set: {named('Rook').support: 1}}
    play: [next, 2c, Grunt 1, Rook, range=9, r1, s, 2 2 2 2 2]
    expect: named('Rook').wounded == 1 and not named('Rook').support and not named('Rook').stressed

  token_on_a_gadget_test:
    name: A token is the second die of a gadget's test against E/M
    page: 30
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: E/M grenades}]}
      - {name: Theirs, units: [Eve]}
    given: {set: {turn: team, named('Eve').support: 1}}
    play: [do grenade Ash, ground, "9", r2, Eve, token, 6 7]
    expect: named('Eve').iff_on and not named('Eve').support
