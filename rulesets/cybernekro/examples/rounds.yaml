examples:
  alternating:
    name: Crews alternate, and a model can save AP for later
    page: 17
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given:
      - &calm
        # Red is to act, with no hazard. Everyone has all the AP they can hold.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: red}
          - {each: unit, in: characters, steps: {set: {unit.sapped: 0, unit.ap: unit.most_ap}}}
          - {move: red.hand, to: red_deck}
          - {move: black.hand, to: black_deck}
    play: [do move Ash, refuse do move Al, next, refuse do move Ash, do move Bo, do move Ash]
    expect: ash.ap == 1 and bo.ap == 2 and active == ash

  passing_is_final:
    name: A crew that passes does not act again
    page: 17
    teams: *plain
    given: *calm
    play: [next, do move Bo, next, refuse do move Ash, do move Cy]
    expect: red.has_passed and active == cy

  reaction:
    name: A reaction is one action, paid for, and provokes nothing
    page: 17
    teams: *plain
    given: *calm
    play: [do move Ash, do react, Bo, 11, do move Bo, refuse do react, do move Ash]
    expect: bo.ap == 2 and ash.ap == 1 and active == ash

  critical_reaction:
    name: A Critical reaction is two actions
    page: 17
    teams: *plain
    given: *calm
    play: [do move Ash, do react, Bo, 20, do move Bo, do move Bo]
    expect: bo.ap == 1 and not granted and active == ash

  fumbled_reaction:
    name: A fumbled reaction loses 1 AP, and nobody else tries
    page: 17
    teams: *plain
    given: *calm
    play: [do move Ash, do react, Bo, 1, refuse do react]
    expect: bo.ap == 2

  parry:
    name: Parry reacts to a missed Fight with no test
    page: 13
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, items: [Sword]}, Cy]
    given: *calm
    play: [do fight Ash, Bo, 5, do react]
    expect: bo.reacting == 1

  initiative:
    name: Initiative ties are re-rolled, and the winner picks
    page: 17
    teams:
      - units: [{name: Ash, stats: {I: 1}}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - next
      - next
      - next
      - 6
      - 3
      - 4
      - 2
      - 4
      - expect: "'won the initiative' in question"
      - 2
    expect: round == 2 and turn == black

  sharing_ap:
    name: Ten AP are shared, from 1 to 3 each
    page: 17
    teams: *plain
    given:
      - *calm
      - set: {bo.parent: red, cy.parent: red}
    play:
      [next, next, 6, "refuse Ash*4+Al*2+Bo*2+Cy*2", "refuse Ash*3+Al*3+Bo*3",
       "Ash*1+Al*3+Bo*3+Cy*3"]
    expect: ash.ap == 1 and cy.ap == 3

  morale:
    name: Allies help, a Critical removes two, and what is left flees
    page: 25
    teams: *plain
    given:
      - *calm
      - set: {ash.dread: 4, ash.prone: 1}
    play:
      - next
      - next
      - 1
      - 10
      - 20
      - 5
      - 5
      - expect: "'flees 4' in question"
      - ""
    expect: ash.dread == 1 and not ash.prone

  inspiring:
    name: An Inspiring ally lends its Discipline
    page: 7
    teams:
      - units: [Ash, {name: Al, stats: {D: 3}, upgrades: [Inspiring]}]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 1}
    play: [next, next, 1, 7]
    expect: not ash.dread

  breaking:
    name: With 4 Dread left, a character flees three times and turns
    page: 25
    teams: *plain
    given:
      - *calm
      - set: {ash.dread: 3}
    play:
      - next
      - next
      - 0
      - 1
      - 5
      - 5
      - expect: "'flees 12' in question"
      - ""
    expect: ash.is_npc and al in ash.enemies and bo in ash.enemies

  lobotomised:
    name: Lobotomised never flees
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Lobotomised]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 1}
    play: [next, next, 0, 5]
    expect: ash.dread == 1 and phase == 'between' and not question

  on_fire:
    name: A burning model may panic, and burns as the round ends
    page: 26
    teams: *plain
    given:
      - *calm
      - set: {ash.burning: 1}
    play:
      - do move Ash
      - 10
      - 4
      - ""
      - expect: ash.ap == 2
      - refuse do move Ash
      - next
      - next
      - next
      - 3
      - waived
    expect: ash.wounded == 1

  putting_out:
    name: An Interact puts out a fire
    page: 26
    teams: *plain
    given:
      - *calm
      - set: {ash.burning: 1}
    play: [do interact Al, Put out]
    expect: not ash.burning

  npc_turn:
    name: An NPC takes two actions, and needs no AP
    page: 37
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: tomb_bot}
      - {each: unit, in: characters, steps: {set: {unit.ap: 0}}}
    play: [next, Advance, Fight, Ash, 11, 2 2 1 1, waived]
    expect: ash.wounded == 1 and phase == 'between'

  npc_reacts:
    name: An NPC that is missed always reacts
    page: 37
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: flesh_drone}
    play: [do shoot Ash, Flesh, "", 5, 11, Advance]
    expect: "'Move Flesh Drone' in reminders"

  unstoppable:
    name: An Unstoppable NPC rolls to Tough it Out
    page: 39
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: flesh_drone}
    play: [do shoot Ash, Flesh, "", 11, 3 3, 7]
    expect: monster.wounded == 1 and not monster.prone

  monstrous:
    name: A monster is +4 to hit, always saves, and never falls
    page: 39
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: ancient_horror}
    play: [do shoot Ash, Ancient, "", 7, 6 5 1]
    expect: monster.wounded == 1 and not monster.prone and not monster.out

  terrifying:
    name: A Rabid Machine frightens both crews
    page: 39
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: rabid_machine}
    play: [do shoot Ash, Rabid, "", 2, 11, Shoot, Ash, "", 11, 5 5 2, waived, Al+Bo]
    expect: ash.out and al.dread == 1 and bo.dread == 1 and not cy.dread

  maddening:
    name: An Ancient Horror's attack gives Dread even if it misses
    page: 39
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: ancient_horror}
    play: [do shoot Ash, Ancient, "", 2, 11, Fight, Ash, 2]
    expect: ash.dread == 1

  second_thoughts:
    name: An attack that is dropped before its roll costs nothing
    page: 21
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, esc]
    expect: ash.ap == 3 and not active

  fleeing_with_treasure:
    name: Treasure is dropped first, so two Flee moves in heavy armour are 3" each
    page: 25
    teams:
      - units: [{name: Ash, upgrades: [Heavy armour]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: loot, kind: treasure}
      - set: {loot.parent: ash, ash.dread: 2}
    play: [next, next, 0, 5, 5]
    expect: "'flees 6' in question and not ash.prizes"

  panic_in_heavy_armour:
    name: Heavy armour takes 1" off a burning model's flight
    page: 26
    teams:
      - units: [{name: Ash, upgrades: [Heavy armour]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.burning: 1}
    play: [do move Ash, 5, 4]
    expect: "'flees 3' in question"

  first_selection:
    name: Round 1 opens with a model of the starting crew selected
    page: 17
    # Intellect 3 always beats -2 or ties, and a tie is rolled again.
    teams:
      - units: [{name: Ash, stats: {I: -2}}]
      - units: [{name: Bo, stats: {I: 3}}]
    expect: round == 1 and turn == black and spotlight == named('Bo')

  burning_free_fight:
    name: A burning model tests before a free Fight, and a panic costs it 1 AP
    page: 26
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
      - set: {bo.burning: 1}
    play:
      - do move Ash
      - Bo
      - expect: "'Bo tests Discipline' in question"
      - 10
      - 3
      - ""
    expect: bo.ap == 2 and 'Bo fights' not in log and 'Move Ash 6' in reminders

  burning_free_fight_passed:
    name: A burning model that keeps its head takes its free Fight
    page: 26
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
      - set: {bo.burning: 1}
    play: [do move Ash, Bo, 11]
    expect: bo.ap == 3 and 'Bo fights Ash' in question

  free_fight_provokes_nothing:
    name: A free Fight that misses gives no reaction, even when it is the Active Model's
    page: 19
    teams: *plain
    given: *calm
    play: [do fight Ash, Bo, 5, do react, 11, do move Bo, Ash, 5]
    expect: ash.ap == 2 and not watchers

  free_fight_declined:
    name: A model that leaves melee unstruck still draws no reaction, and cannot leave the board
    page: 19
    teams: *plain
    given: *calm
    play: [do move Ash, take F, ""]
    expect: not question and not watchers and 'Leave' not in offers

  free_fight_in_gas:
    name: A free Fight is an action, so it can end in gas
    page: 11
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
      - {spawn: cloud, kind: gas_cloud}
    play: [do move Ash, Bo, 5, take A, 3, waived]
    expect: bo.wounded == 1 and 'Ash ends in the gas' in offers

  npc_reacts_in_gas:
    name: An NPC's reaction and the attack that drew it can each end in gas
    page: 11
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: flesh_drone}
      - {spawn: cloud, kind: gas_cloud}
    play: [do fight Ash, Flesh, 5, 11, Ash, 5]
    expect: "'Drone 1 ends in the gas' in offers and 'Ash ends in the gas' in offers"

  parried_push:
    name: Parry also answers a Push that fails
    page: 13
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, items: [Sword]}, Cy]
    given: *calm
    play: [do push Ash, Bo, 2, 5, do react]
    expect: bo.reacting == 1

  npc_spares_the_prone:
    name: An NPC that reacts to an attack passes over prone models
    page: 37
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: rabid_machine}
      - set: {al.prone: 1}
    play: [do shoot Ash, Rabid, "", 2, 11, Shoot, refuse Al, Bo]
    expect: "'shoots Bo' in question"

  npc_hunts_the_prone:
    name: In its own activation an NPC may attack a prone model, and a prone NPC gets up first
    page: 37
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: tomb_bot}
      - set: {al.prone: 1, monster.prone: 1}
    play: [next, next, Fight, Al]
    expect: not monster.prone and 'fights Al' in question

  npc_and_the_invisible:
    name: An NPC is not held in melee by an invisible model
    page: 15
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: tomb_bot}
      - run: engage(monster, ash)
      - set: {ash.invisible: 1}
    play: [next, next, Wait]
    expect: "'waits' in log and 'flowchart' in question"

  invisible_watcher:
    name: An invisible model can still react to a move
    page: 15
    teams: *plain
    given:
      - *calm
      - set: {bo.invisible: 1}
    play: [do move Ash]
    expect: watchers == [bo, cy]

  invisible_guard:
    name: An invisible model can still take a free Fight
    page: 15
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
      - set: {bo.invisible: 1}
    play: [do move Ash, Bo]
    expect: "'Bo fights Ash' in question"

  jumping_prone:
    name: A jump can end prone, like any move
    page: 19
    teams: *plain
    given: *calm
    play: [do jump Ash, 11, take P]
    expect: ash.prone

  failed_jump:
    name: A failed jump is still a Move that can be reacted to, but it is no sprint
    page: 17
    teams:
      - units: [{name: Ash, upgrades: [Reckless sprinter]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do jump Ash, 10, 2]
    expect: watchers == [bo, cy] and not ash.prone and 'Sprint' not in offers

  fleeing_into_a_corner:
    name: A flight that meets a corner ends prone
    page: 25
    teams: *plain
    given: &shaken
      - *calm
      - set: {ash.dread: 1}
    play: [next, next, 0, 5, k]
    expect: ash.prone

  fleeing_over_a_ledge:
    name: A flight over a 3" ledge is one Damage 1 hit, and then prone
    page: 25
    teams: *plain
    given: *shaken
    play: [next, next, 0, 5, l, 3, 3, waived]
    expect: ash.wounded == 1 and ash.prone

  fleeing_off_the_board:
    name: A flight off the board is not out of action
    page: 25
    teams: *plain
    given: *shaken
    play: [next, next, 0, 5, x]
    expect: ash.gone and not ash.out

  enthralled:
    name: A character that breaks before an Ancient Horror sides with it
    page: 39
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: ancient_horror}
      - set: {ash.dread: 4, monster.actions_taken: 2}
    play: [next, next, 0, 5, 5, 5, 5, ""]
    expect: ash.is_npc and ash not in monster.enemies and al in ash.enemies

  monstrous_critical_injury:
    name: A monster turns a Critical Injury into one Wound, with no roll
    page: 39
    teams: *plain
    given:
      - *calm
      - {spawn: monster, kind: ancient_horror}
    play: [do hurt Ancient Horror 1, h, "2, bare", 5 5]
    expect: monster.wounded == 1 and not monster.out and not question

  declined_reaction:
    name: A reaction that is declined costs no AP, and the activation goes on
    page: 17
    teams: *plain
    given: *calm
    play: [do move Ash, do react, Bo, 11, next]
    expect: bo.ap == 3 and not granted and active == ash

  invisible_escape:
    name: No free Fight can be aimed at an invisible model
    page: 15
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
      - set: {ash.invisible: 1}
    play: [do move Ash, Bo]
    expect: not question and not ash.engaged
