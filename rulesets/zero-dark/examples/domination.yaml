# A figure that changes sides.

examples:
  domination_ends_overwatch:
    name: Changing sides ends overwatch
    page: 21
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [Eve, {name: Tin, upgrades: drone}]}
    given:
      - set: {turn: team, named('Tin').targeted: 1}
      - set: {named('Tin').overwatch: 1, named('Ash').A: 6}
    play: [do dominate Ash, "3", r4]
    expect: [named('Tin').dominated, not named('Tin').overwatch]

  climber_cannot_dominate:
    name: A climber can no more dominate than hack
    page: 16
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given:
      - set: {named('Grunt 1').synthetic: true, named('Grunt 1').targeted: 1}
      - set: {named('Ash').climbing: 1}
    play: [refuse do hack Ash, refuse do dominate Ash]
    expect: not flips_owed

  rescuer_cannot_dominate:
    name: Nor can an EWOp who is dragging a captive
    page: 68
    mission: rescue
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given:
      - set: {named('Grunt 1').synthetic: true, named('Grunt 1').targeted: 1}
      - set: {main_objective.carrier: named('Ash')}
    play: [refuse do hack Ash, refuse do dominate Ash]
    expect: not flips_owed

  spoiled_domination_raises_the_alarm:
    name: An attempt that a blow spoils is still heard
    page: 55
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given: {set: {named('Grunt 1').synthetic: true, named('Grunt 1').targeted: 1}}
    play:
      - do fight Ash
      - Grunt 1
      - r0
      - r0
      - expect: "'Alert' in reminders"
      - do dominate Ash!
      - r1
      - expect: named('Ash').wounded == 1 and not every('thrall')
    expect: "'Alert' in reminders"

  rival_takes_over_a_dominated_bogey:
    name: A dominated bogey can change hands, with its 2 points
    page: 28
    mission: resupply
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [{name: Eve, upgrades: ewop}]}
    given: {set: {turn: team, named('Grunt 2').targeted: 1}}
    play:
      - do dominate Ash
      - "5"
      - r2
      - expect: team.score == 2 and last(living).targeted and not last(living).support
      - do dominate Eve!
      - "5"
      - r2
    expect: rival.score == 2 and team.score == 0

  mission_ends_without_the_dominated_bogey:
    name: Nobody waits for a dominated bogey to leave the table
    page: 28
    teams: [{units: [{name: Ash, upgrades: ewop}]}]
    given:
      - set: {named('Grunt 1').synthetic: true, named('Grunt 1').targeted: 1}
      - set: {main_objective.carrier: named('Ash'), exit_edge: "'♦'"}
    play:
      - do dominate Ash
      - "5"
      - r2
      - expect: count(every('thrall')) == 1
      - do leave Ash!
      - expect: named('Ash').exited and won
    expect: verdict == 'won' and not playing

  dog_does_not_fight_its_own_team:
    name: A dominated hero's dog stays loyal, and does not step in
    page: 28
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}, Bo]}
      - {name: Theirs, units: [Eve, {name: Tin, upgrades: [drone, {name: cp dog, called: Rex}]}]}
    given: {set: {turn: team, named('Tin').targeted: 1}}
    play: [do dominate Ash, "5", r4, do fight Eve!, Tin, r0, r0]
    expect: named('Tin').engaged and not named('Rex').engaged

  remote_does_not_follow_an_enemy:
    name: A dominated hero's remote stays with the old team
    page: 28
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}, Bo]}
      - name: Theirs
        units: [Eve, {name: Tin, upgrades: [drone, sapper, {name: zipper, called: Midge}]}]
    given: {set: {turn: team, named('Tin').targeted: 1}}
    play: [do dominate Ash, "5", r4]
    expect: not named('Tin').remotes and named('Midge').camp == rival

  free_a_bogey_and_target_it:
    name: A hack's later successes land on the bogey that it has freed
    page: 27
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [{name: Eve, upgrades: ewop}]}
    given: {set: {turn: team, named('Grunt 2').targeted: 1}}
    play:
      - do dominate Ash
      - "5"
      - r2
      - set Grunt 2 (turned).targeted no
      - do hack Eve!
      - Grunt 2 (turned)
      - "5"
      - r2
      - End domination
      - Target
    expect: "[b.name for b in standing if b.targeted] == ['Grunt 2']"

  earlier_kills_stay_with_the_team:
    name: Dominating a killer does not take its points
    page: 79
    mission: resupply
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}, Bo]}
      - {name: Theirs, units: [{name: Eve, upgrades: ewop}, {name: Tin, upgrades: drone}]}
    given: {set: {turn: rival, named('Tin').targeted: 1}}
    play:
      - do shoot Tin
      - Boss
      - "5"
      - r4
      - expect: rival.score == 3 and team.score == 0
      - do dominate Ash!
      - "5"
      - r4
      - expect: named('Tin').dominated
    expect: rival.score == 3 and team.score == 0

  kills_made_while_dominated_stay_with_the_master:
    name: Nor does freeing one
    page: 79
    mission: resupply
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}, Bo]}
      - {name: Theirs, units: [{name: Eve, upgrades: ewop}, {name: Tin, upgrades: drone}]}
    given: {set: {turn: team, named('Tin').targeted: 1}}
    play:
      - do dominate Ash
      - "5"
      - r4
      - do shoot Tin!
      - Boss
      - "5"
      - r4
      - expect: team.score == 3 and rival.score == 0
      - do hack Eve!
      - Tin
      - "5"
      - r1
      - End domination
      - expect: not named('Tin').dominated
    expect: team.score == 3 and rival.score == 0

  turned_bogey_stays_where_it_is:
    name: A bogey keeps its cover and contact as it changes sides and back
    page: 28
    teams: [{units: [{name: Ash, upgrades: ewop}, Bo]}]
    given:
      set:
        named('Grunt 1').synthetic: true
        named('Grunt 1').targeted: 1
        named('Grunt 1').obscured: 2
    play:
      - do fight Bo
      - Grunt 1
      - r0
      - r0
      - do dominate Ash!
      - "5"
      - r2
      - expect: last(living).obscured == 2 and not named('Bo').engaged
      - set Grunt 1 (turned).dominated no
    expect: named('Grunt 1').obscured == 2 and named('Bo').engaged

  dominated_hero_deploys_for_its_master:
    name: A sentry that a dominated hero puts down serves its master's team
    page: 28
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [Eve, {name: Tin, upgrades: [drone, sentry gun]}]}
    given: {set: {turn: team, named('Tin').targeted: 1}}
    play: [do dominate Ash, "5", r4, do deploy_device Tin!, "", do trip_sentry, refuse Ash, Eve]
    expect: "'shoots Eve' in question"

  emjay_ignores_a_dominated_friend:
    name: An emjay gives no re-roll to a friend who has changed sides
    page: 28
    mission: destroy
    teams:
      - {name: Ours, units: [{name: Ash, upgrades: ewop}]}
      - {name: Theirs, units: [{name: Eve, upgrades: emjay}, {name: Tin, upgrades: drone}]}
    given: {set: {turn: team, named('Tin').targeted: 1}}
    play: [do dominate Ash, "5", r4, do shoot Tin!, Grunt 1, "9", 1 1 1 1]
    expect: "'Re-roll' not in offers"
