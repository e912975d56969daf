examples:
  upgrade_drone:
    name: A drone takes no stress test, has FW 2 and is Vigilant, and cannot lead
    page: 49
    teams: [units: [{name: Tin, upgrades: drone}]]
    play: [next, 2s, Grunt 1, Tin, "9", r0]
    expect:
      - not question and named('Tin').FW == 2
      - named('Tin').vigilant and not fits(named('Tin'), 'leader')

  upgrade_robot:
    name: An Assault robot shoots what it sees, and has Gun-Fu
    page: 50
    teams: &assault [units: [{name: Tin, upgrades: robot}, Ash]]
    play: [refuse do move Tin, do run_program Tin, Grunt 1, "5", r4, Shoot, Grunt 2, "5", r2, Shoot]
    expect: named('Tin').kills == 2 and 'shoots whom' in question

  assault_program_moves:
    name: Seeing nobody, it heads for the objective
    page: 50
    teams: *assault
    play: [do run_program Tin, Nobody, Move, ""]
    expect: "'nearer to the node' in reminders"

  robot_turns_on_a_silent_friend:
    name: A friend whose IFF is off is an enemy to it
    page: 50
    teams: *assault
    given: {set: {"named('Ash').switched_off": "['iff']"}}
    play: [do run_program Tin, Ash]
    expect: question == 'Tin shoots Ash'

  assassin_program:
    name: An Assassin creeps, Stealthy, until it can work on an objective
    page: 50
    teams: [units: [{name: Tin, upgrades: {name: robot, program: assassin}}]]
    play: [do run_program Tin, "No", "2, 0", r3, Move, Move, do run_program Tin!, node, r1]
    expect: cancelled and named('Tin').carrying

  support_program:
    name: A Support robot watches first, and then shoots with Lethal
    page: 50
    teams: [units: [{name: Tin, upgrades: {name: robot, program: support}}]]
    play:
      - do run_program Tin
      - Elite 5
      - expect: named('Tin').overwatch
      - do run_program Tin!
      - Elite 5
      - "9"
      - r2
    expect: named('Elite 5').removed

  medical_program:
    name: A Medical robot treats a friend in contact, as a Doc
    page: 50
    teams: [units: [{name: Tin, upgrades: {name: robot, program: medical}}, Ash]]
    play: [set Ash.wounded 2, do run_program Tin, Ash, 1 2 3, take R, "", 6 7 1]
    expect: named('Ash').wounded == 1

  robot_error:
    name: With no friend left, it shuts down
    page: 51
    teams: [units: [{name: Tin, upgrades: {name: robot, program: medical}}]]
    play: [do run_program Tin]
    expect: named('Tin').ooa and verdict == 'lost'

  upgrade_ai:
    name: An AI hacks only the targeted, needs no deck, and has one trait free
    page: 51
    teams: &ghost
      - units:
          - {name: Ghost, stats: {M: 2, F: 6, A: 5, D: 2}, upgrades: [ai, gun-fu]}
          - {name: Tin, upgrades: [drone, medium armour]}
    play:
      - refuse do hack Ghost
      - refuse do shoot Ghost
      - set Boss 7.targeted yes
      - do hack Ghost
    expect:
      - question == 'Ghost hacks Boss 7' and '5d12' in working
      - named('Ghost').spent == 1 and not fits(named('Ghost'), 'lethal') and count(living) == 1

  possession:
    name: The body has the AI's stats and traits and its own armour, until it is wounded
    page: 51
    teams: *ghost
    play:
      - do possess Ghost
      - expect: named('Tin').possessed and named('Tin').F == 4
      - next
      - 2h
      - Grunt 1
      - Grunt 2
      - expect: named('Tin').F == 6 and named('Tin').AV == 3 and named('Tin').gun_fu
      - next
      - 2s
      - Grunt 1
      - Tin
      - "9"
      - r1
    expect: named('Tin').F == 4 and named('Tin').wounded == 1 and named('Ghost').can_act

  upgrade_cp_dog:
    name: The dog takes its hero's place in a fight, and out of action it is dead
    page: 51
    teams: &handler [units: [{name: Ash, upgrades: {name: cp dog, called: Rex}}, Bo]]
    play: [next, 2c, Grunt 1, Nobody, take C, Ash, r3, r0]
    expect: named('Rex').dead and not named('Ash').wounded

  dog_helps_drag:
    name: The dog adds 1" to a drag of its hero
    page: 52
    teams: *handler
    play: [set Ash.wounded 3, do drag Bo, Ash, r1]
    expect: "'up to 6\"' in reminders"

  upgrade_emjay:
    name: An emjay gives one die a re-roll in each activation
    page: 52
    teams: &filmed [units: [{name: Ash, upgrades: {name: emjay, called: Scoop}}]]
    play: [do sneak Ash, "4, 0", 8 2 2 1, take R, "", "9", Shoot, Grunt 1, "9", 1 1 1 1]
    expect: "'Re-rolled 1' in log and 'Re-roll' not in offers"

  emjay_needs_sight:
    name: It gives none when it cannot see
    page: 52
    teams: *filmed
    play: [set Scoop.unsighted yes, do sneak Ash, "4, 0", 1 1 1 1]
    expect: "'Re-roll' not in offers"

  allies_take_no_bonus_actions:
    name: An ally's bonus actions go to a hero
    page: 18
    teams: *filmed
    play: [do sneak Scoop, "1, 0", r2, Token]
    expect: named('Ash').support and not named('Scoop').support

  upgrade_zipper:
    name: A zipper acts with its hero, and is always in cover 1
    page: 52
    teams: &flown [units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip}]}, Bo]]
    play:
      - do move Ash
      - ""
      - do move Zip
      - ""
      - refuse do move Zip
      - next
      - 2s
      - Grunt 1
      - Zip
      - 9, cover=2
      - r0
      - revise
    expect: "'target 16' in working and named('Zip').D == 4"

  remote_spoils_a_cautious_move:
    name: A move is cautious only if the remote's is too
    page: 52
    teams: *flown
    play: [do sneak Ash, "2, 0", r1, {expect: cancelled}, do move Zip, ""]
    expect: not cancelled

  remotes_need_a_sapper:
    name: Others can have one remote once the Sapper has one
    page: 52
    teams: [units: [{name: Ash, upgrades: [sapper, zipper]}, {name: Bo, upgrades: scutter}, Cy]]
    expect: fits(named('Cy'), 'zipper') and not fits(named('Bo'), 'zipper') and fits(named('Ash'), 'zipper')

  upgrade_scutter:
    name: A scutter gets over an obstacle with no test
    page: 52
    teams: [units: [{name: Ash, upgrades: [sapper, {name: scutter, called: Bug}]}]]
    play: [do jump Bug, high]
    expect: not question and 'needs no test' in log and named('Bug').Cyl == 2

  upgrade_gun:
    name: Two guns give a remote F5, and then its hero does not shoot as well
    page: 53
    teams: [units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip, upgrades: [gun, gun]}]}]]
    play: [do shoot Zip, Grunt 1, "9", 3 3 3 3 3, refuse do shoot Ash, do move Ash, ""]
    expect: named('Grunt 1').down and named('Ash').spent == 3 and flips_owed == 1
