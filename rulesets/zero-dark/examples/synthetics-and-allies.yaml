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
    expect:
      fits(named('Cy'), 'zipper') and not fits(named('Bo'), 'zipper')
      and fits(named('Ash'), 'zipper')

  upgrade_scutter:
    name: A scutter gets over an obstacle with no test
    page: 52
    teams: [units: [{name: Ash, upgrades: [sapper, {name: scutter, called: Bug}]}]]
    play: [do jump Bug, high]
    expect: not question and 'needs no test' in log and named('Bug').Cyl == 2

  upgrade_gun:
    name: Two guns give a remote F5, and then its hero does not shoot as well
    page: 53
    teams:
      [units: [{name: Ash, upgrades: [sapper, {name: zipper, called: Zip, upgrades: [gun, gun]}]}]]
    play: [do shoot Zip, Grunt 1, "9", 3 3 3 3 3, refuse do shoot Ash, do move Ash, ""]
    expect: named('Grunt 1').down and named('Ash').spent == 3 and flips_owed == 1

  ai_possesses_a_body_at_three_wounds:
    name: A body that can still act can still be possessed
    page: 51
    teams: [{units: [{name: Ghost, upgrades: ai}, {name: Tin, upgrades: drone}, Bo]}]
    given: {set: {named('Tin').wounded: 3}}
    play: [do possess Ghost, next, 2h, Grunt 1, Grunt 2]
    expect: named('Tin').possessed

  body_keeps_its_own_stats_for_the_flip:
    name: The AI's stats arrive only after the card that follows
    page: 51
    teams:
      - units:
          - {name: Ghost, stats: {M: 2, F: 6, A: 5, D: 2}, upgrades: ai}
          - {name: Tin, stats: {F: 2, D: 2}, upgrades: drone}
    play: [do possess Ghost, next, 2s, Grunt 1, Nobody, take C]
    expect: ["'strikes Tin' in question", "'target 4' in working"]

  possession_ends_overwatch:
    name: Being possessed is a change of state, which ends overwatch
    page: 21
    teams: [{units: [{name: Ghost, upgrades: ai}, {name: Tin, upgrades: drone}]}]
    given: {set: {named('Tin').overwatch: 1}}
    play: [do possess Ghost, next, 2h, Grunt 1, Grunt 2]
    expect: [named('Tin').possessed, not named('Tin').overwatch]

  killing_a_dog_is_one_kill:
    name: A dog taken to three wounds dies once
    page: 51
    mission: destroy
    teams:
      - {name: Ours, units: [Ash]}
      - {name: Theirs, units: [{name: Eve, upgrades: {name: cp dog, called: Rex}}]}
    given: {set: {turn: team}}
    play: [do shoot Ash, Rex, "3", r3]
    expect: [named('Rex').dead, named('Ash').kills == 1]

  dog_returns_after_killing_its_target:
    name: After its kill, a dog is put back beside a hero who has moved on
    page: 51
    teams: [{units: [{name: Ash, upgrades: {name: cp dog, called: Rex}}]}]
    play:
      - next
      - 2c
      - Grunt 1
      - Nobody
      - take C
      - Ash
      - r0
      - r0
      - do move Ash
      - ""
      - next
      - 3c
      - Grunt 1
      - r0
      - r2
    expect: named('Grunt 1').removed and 'Put Rex beside Ash' in reminders

  dog_leaves_concealment_with_its_hero:
    name: A dog that follows its hero out of hiding can be seen
    page: 66
    mission: fight-out
    teams: [{units: [{name: Ash, upgrades: [{name: cp dog, called: Biscuit}]}]}]
    play:
      - expect: named('Biscuit').hidden
      - do move Ash
      - ""
      - expect: not named('Ash').hidden and 'Biscuit' in reminders
    expect: not named('Biscuit').hidden

  no_remote_shot_after_a_grenade:
    name: A hero's grenade is the one shot that it shares with its remote
    page: 53
    teams:
      - units: [{name: Ash, upgrades: [sapper, frag, {name: zipper, called: Zip, upgrades: gun}]}]
    play: [do grenade Ash, Grunt 1, "9", r0, refuse do shoot Zip]
    expect: flips_owed == 1

  no_remote_shot_after_a_programmed_shot:
    name: So is a robot hero's shot
    page: 53
    teams:
      - units: [{name: Tin, upgrades: [robot, sapper, {name: zipper, called: Zip, upgrades: gun}]}]
    play: [do run_program Tin, Grunt 1, "9", r0, refuse do shoot Zip]
    expect: flips_owed == 1

  no_grenade_after_a_remote_shot:
    name: Nor can the hero throw once its remote has fired
    page: 53
    teams:
      - units: [{name: Ash, upgrades: [sapper, frag, {name: zipper, called: Zip, upgrades: gun}]}]
    play: [do shoot Zip, Grunt 1, "9", r0, refuse do grenade Ash]
    expect: flips_owed == 1

  emjay_films_a_fall:
    name: An emjay's re-roll covers the armour dice of a fall in the action
    page: 52
    teams: [{units: [{name: Ash, upgrades: emjay}]}]
    play: [do jump Ash, across, "3", r0, "1", "5"]
    expect: "'Re-roll' in offers"

  robot_drags_its_captive:
    name: A robot with a captive drags, whatever its program
    page: 68
    mission: rescue
    teams: [{units: [{name: Tin, upgrades: robot}]}]
    given: {set: {main_objective.carrier: named('Tin')}}
    play: [do run_program Tin]
    expect: question == 'Tin drags'

  medical_robot_seeks_the_wounded:
    name: A Medical robot heads for a wounded friend that it does not touch
    page: 50
    teams: [{units: [{name: Tin, upgrades: {name: robot, program: medical}}, Ash]}]
    given: {set: {named('Ash').wounded: 1}}
    play: [do run_program Tin, "No", Move, ""]
    expect: "'nearest wounded friend' in reminders"

  engaged_robot_fights:
    name: An engaged robot fights
    page: 20
    teams: [{units: [{name: Tin, upgrades: robot}]}]
    play: [do run_program Tin, "Boss, touching", r0, r0, do run_program Tin!]
    expect: question == 'Tin strikes Boss 6'
