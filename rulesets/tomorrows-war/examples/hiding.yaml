# Hiding, spotting and silenced fire.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  a_saw_gives_away_silenced_rifles:
    name: A support weapon cannot be silenced
    page: 82
    teams:
      - units: [{name: Ghosts, items: [SAW], upgrades: [Stealthy, Suppressed Weapons]}]
      - units: [{name: Xray}]
    play: [do fire Ghosts, reacting=none, "8", "", r0]
    expect: not named('Ghosts').hidden

  silenced_fire_cannot_be_forestalled:
    name: Silenced rifles fire first with no check, and the target must spot them to answer
    page: 82
    teams:
      - units: [{name: Ghosts, upgrades: [Stealthy, Suppressed Weapons]}]
      - units: [{name: Xray}]
    play:
      - do fire Ghosts
      - ""
      - expect: question == 'Ghosts fires at Xray' and '3d8' in working
      - ""
      - r0
      - "4"
      - "4"
    expect: named('Ghosts').hidden and not named('Xray').has_fired and not question

  no_hiding_after_firing:
    name: Chameleon suits hide again only after a turn without firing
    page: 82
    teams:
      - units: [{name: Ghosts, upgrades: [Chameleon Suits]}]
      - units: [{name: Xray}]
    given: {set: {named('Ghosts').hidden: 0}}
    play: [do fire Ghosts, reacting=none, "", r0, refuse do hide Ghosts, do end_phase, do end_phase,
           do hide Ghosts, "4"]
    expect: named('Ghosts').hidden

  spotted_until_out_of_sight:
    name: A Stealthy unit that has been spotted stays so on the move, until it gets out of sight
    page: 81
    teams: &stealthy
      - units: [{name: Ghosts, upgrades: [Stealthy]}]
      - units: [{name: Xray}]
    given: {set: {named('Ghosts').spotted_by: red.force}}
    play:
      - do move Ghosts
      - ""
      - expect: not hidden_from(named('Ghosts'), named('Xray'))
      - do end_phase
      - do end_phase
      - do move Ghosts
      - vanishing
    expect: hidden_from(named('Ghosts'), named('Xray'))

  a_stealthy_move_must_be_spotted:
    name: A reactor that fails to spot the move takes no reaction test
    page: 81
    teams: *stealthy
    play: [do move Ghosts, reacting=Xray, "5", "4"]
    expect: not question and not named('Xray').tests_taken

  a_charge_needs_a_target_in_view:
    name: A hidden unit must be spotted before it is charged
    page: 81
    play: [set Xray.hidden yes, do assault Alpha, "3", "2"]
    expect: not question and not named('Alpha').moved

  snipers_need_no_checks:
    name: A still sniper team hides without a roll, and is In Cover even when Exposed
    page: 79
    teams:
      - units: [{name: Eyes, stats: {Figures: 2}, upgrades: [Sniper]}]
      - units: [{name: Xray}]
    play: [{expect: "named('Eyes').hidden"}, set Eyes.hidden no, do hide Eyes]
    expect: named('Eyes').hidden and in_cover(named('Eyes'), 'exposed')

  darkness_shortens_spotting:
    name: Without night vision, D8 troops spot to 4"
    page: 80
    options: {night: true}
    given: {set: {named('Alpha').night_blind: 1}}
    expect: named('Alpha').sight == 4 and named('Xray').sight == 8

  elusive:
    name: A tied opposed check leaves nothing to fire at
    page: 191
    given: {set: {named('Xray').elusive: 1}}
    play: [do fire Alpha, reacting=none, "5", "5"]
    expect: not question and not named('Alpha').has_fired
