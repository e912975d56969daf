examples:
  upgrade_ewop:
    name: A buff's successes buy effects, and the rest are bonus actions
    page: 27
    teams: &wizard [units: [{name: Ash, stats: {M: 3, F: 3, A: 5, D: 4}, upgrades: ewop}, Bo]]
    play:
      - set Bo.targeted yes
      - refuse do buff Bo
      - do buff Ash
      - "8"
      - 8 8 8 8 1 1
      - Token
      - Clear
      - +1 FW
      - Rest as
    expect:
      - named('Bo').support and not named('Bo').targeted and named('Bo').FW == 2
      - question == '1 bonus action'

  buff_must_buy_something:
    name: There are no bonus actions unless one success was spent on the friend
    page: 27
    teams: *wizard
    play: [do buff Ash, "8", r3, Done]
    expect: not question

  unseen_within_awareness:
    name: Out of sight adds 4, and works only within D inches
    page: 20
    teams: *wizard
    play: [do hack Ash, Boss, "refuse 5, cover=4", "4, cover=4", r0, revise]
    expect: "'target 8' in working"

  hack_menu:
    name: FW takes dice off a hack, whose successes strip, target, stun and buff the EWOp
    page: 27
    teams: *wizard
    given: [{spawn: hacker, kind: ewop_bogey}, {set: {hacker.support: 1}}]
    play:
      - do hack Ash
      - EWOp
      - expect: "'4d12' in working"
      - "8"
      - r5
      - refuse Buff
      - Strip
      - Target
      - -1 FW
      - Stun
      - Buff
      - Token
    expect:
      - hacker.targeted and hacker.stunned and not hacker.support and hacker.FW == 0
      - named('Ash').support

  programming:
    name: An EWOp changes a program by a buff, or in contact with no test
    page: 28
    teams: [units: [{name: Ash, upgrades: ewop}, {name: Tin, upgrades: robot}]]
    play:
      - do buff Ash
      - "5"
      - r1
      - Program
      - medical
      - expect: named('Tin').doc and not named('Tin').gun_fu
      - do gear Ash!
      - Reprogram
      - support
    expect: named('Tin').lethal

  dominate_a_bogey:
    name: Two successes turn a Sniper, which drops when its master does
    page: 28
    teams: *wizard
    given: &open_sniper
      - spawn: mark
        kind: sniper
      - set: {mark.synthetic: true, mark.targeted: 1}
    play:
      - do dominate Ash
      - "8"
      - r1
      - expect: not every('thrall')
      - do dominate Ash!
      - ""
      - r2
      - expect:
          - mark not in bogeys and last(living).F == 5 and last(living).AV == 2
          - last(living).lethal and last(living).gun_fu and not last(living).iff_on
      - set Ash.wounded 3
    expect: mark in downed and not every('thrall')

  tokens_prevent_domination:
    name: A token keeps a bogey safe
    page: 28
    teams: *wizard
    given: *open_sniper
    play: [set Sniper 8.support 1, refuse do dominate Ash]
    expect: not flips_owed

  dominate_in_cqb:
    name: In contact the victim strikes first, and a hit spoils it
    page: 28
    teams: *wizard
    given: *open_sniper
    play:
      - do fight Ash
      - Sniper
      - r0
      - r0
      - do dominate Ash!
      - r1
      - expect: not question and named('Ash').wounded == 1
      - do dominate Ash!
      - r0
      - r2
    expect: every('thrall') and not named('Ash').engaged

  dominate_a_character:
    name: A drone with FW 2 takes four successes, and changes sides without its specialism
    page: 28
    mission: destroy
    teams: &rivals
      - units: [{name: Ash, upgrades: ewop}, Bo]
      - units:
          - {name: Tin, upgrades: [drone, doc, exoskeleton]}
          - {name: Eve, upgrades: ewop}
          - {name: Ghost, upgrades: ai}
    given: &our_turn {set: {turn: team, "named('Tin').targeted": 1}}
    play:
      - do dominate Ash
      - "5"
      - r4
      - expect: named('Tin').camp == team and not named('Tin').doc and named('Tin').M == 5
      - set Ash.wounded 3
    expect: named('Tin').wounded == 4 and named('Tin').camp == rival

  hack_ends_domination:
    name: A hack frees a dominated friend
    page: 27
    mission: destroy
    teams: *rivals
    given: *our_turn
    play: [do dominate Ash, "5", r4, do hack Eve!, Tin, "5", r1, End domination]
    expect: named('Tin').camp == rival and named('Tin').doc

  hack_a_gadget:
    name: A hack switches off a gadget
    page: 27
    mission: destroy
    teams: *rivals
    given: *our_turn
    play: [do hack Ash, Tin, "5", r1, Gadget, exoskeleton]
    expect: named('Tin').M == 3

  purge:
    name: A purge drives the AI out, and further successes wound it
    page: 29
    mission: destroy
    teams: *rivals
    given: *our_turn
    play: [do possess Ghost!, do hack Ash!, Tin, "5", r3, Purge, Wound, Wound]
    expect: not named('Tin').possessed and named('Ghost').wounded == 2

  interference_limits_actions:
    name: In interference an EWOp cannot move, and a change of state ends it
    page: 29
    teams: *wizard
    given: &inside {set: {"named('Ash').interference": 1}}
    play: [refuse do move Ash, next, 2d, Grunt 1, Ash]
    expect: not named('Ash').interference

  conceal:
    name: Conceal lends Stealthy until the EWOp acts again
    page: 29
    teams: *wizard
    given: *inside
    play: [do conceal Ash, {expect: "named('Bo').stealthy"}, do surface Ash!]
    expect: not named('Bo').stealthy and not named('Ash').interference

  confound:
    name: Confound turns two more cards and picks one, and ends on a failed test
    page: 29
    teams: *wizard
    given: *inside
    play:
      - do confound Ash
      - next
      - qs
      - "y"
      - 10 1 1 1 1
      - Two
      - 2d, 3s
      - 2♦
      - Grunt 1
      - Bo
      - expect: named('Bo').targeted and count(control) == 50
      - next
      - 9c
      - "y"
      - 1 1 1 1 4
    expect: not named('Ash').confounding and 'Which Grunt' in question

  confound_must_take_a_joker:
    name: A Joker among the extra cards must be chosen
    page: 29
    teams: *wizard
    given: *inside
    play: [do confound Ash, next, qs, "y", r1, Two, "2d, joker", "4"]
    expect: every('ewop_bogey')

  duel:
    name: A duel is CQB at any range, against A plus D
    page: 29
    teams: *wizard
    given: [*inside, {spawn: hacker, kind: ewop_bogey}]
    play: [do duel Ash, 5 1 1 1, 7 1]
    expect: hacker.down and not named('Ash').wounded and not named('Ash').engaged

  foretell:
    name: Foretell puts the top cards back in a new order
    page: 29
    teams: *wizard
    given: *inside
    play: [do foretell Ash, r2, "2d, ks", K♠+2♦]
    expect: "[c.id for c in control[:2]] == ['KS', '2D'] and count(control) == 53"

  firewall_shuts_out:
    name: FW as high as A fails a hack, even with a token
    page: 27
    teams: [units: [{name: Ash, upgrades: ewop}]]
    given: [{spawn: machine, kind: mech}, {set: {"named('Ash').support": 1}}]
    play: [do hack Ash, Mech, "token, range=1"]
    expect: not question and '0 successes' in log

  no_reroll_once_the_cards_are_shown:
    name: Foretell's re-rolls are settled before any card is seen
    page: 29
    options: {real_cards: false}
    teams: [{units: [{name: Ash, upgrades: ewop}, {name: Bo, upgrades: leader}]}]
    given: {set: {named('Ash').interference: 1}}
    play: [do foretell Ash, 12 1 2, {expect: "'Re-roll' in offers and 'order' not in question"}, ""]
    expect: "'order' in question and 'Re-roll' not in offers"

  conceal_ends_when_the_ewop_pushes_its_luck:
    name: Joining a friend's cautious move is acting, and ends Conceal
    page: 29
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given: {set: {named('Ash').interference: 1}}
    play:
      - do conceal Ash
      - set Ash.targeted yes
      - expect: named('Bo').stealthy and not named('Ash').interference
      - do sneak Bo!
      - 2, others=Ash
      - r1
    expect: not named('Bo').stealthy

  conceal_ends_when_the_ewop_takes_a_bonus_action:
    name: A bonus action ends it too
    page: 29
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given: {set: {named('Ash').interference: 1}}
    play:
      - do conceal Ash
      - set Ash.targeted yes
      - do sneak Bo!
      - "2"
      - r2
      - Shoot, who=Ash
      - Grunt 1
      - "9"
      - r0
      - expect: "'Ash shoots' in log"
    expect: not named('Bo').stealthy

  duel_an_ewop_whose_deck_is_off:
    name: An EWOp with its spelldeck off can still be duelled
    page: 29
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [{name: Eve, upgrades: ewop}]}
    given: {set: {turn: team}}
    play:
      - do hack Ash
      - Eve
      - "5"
      - r2
      - Gadget
      - spelldeck
      - Interference
      - expect: named('Ash').interference and not named('Eve').spelldeck
      - do duel Ash!
      - r1
      - r0
    expect: named('Eve').wounded == 1

  hardened_gadget_shuts_out_a_weak_ewop:
    name: A hardened gadget's FW 2 shuts out A 2, token or not
    page: 27
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, stats: {A: 2}, upgrades: ewop}]}
      - name: Theirs
        units: [{name: Eve, upgrades: [exoskeleton, {name: hardened, gadget: exoskeleton}]}]
    given: {set: {turn: team, named('Ash').support: 1}}
    play: [do hack Ash, Eve, "token, at_hardened, range=1"]
    expect: not question and named('Eve').exoskeleton
