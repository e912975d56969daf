# Who may react or interrupt, and in what order.

defaults:
  examples:
    # Blue keeps the initiative for the whole of this scenario.
    mission: bugs-in-the-reactor
    teams:
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}

examples:
  a_half_crew_tests_to_interrupt:
    name: Two of a crew of four fail their check, so the tank stays out of the exchange
    page: 111
    teams: &half_crew
      - units: [{name: Alpha}, {name: Brute, kind: tank, stats: {Figures: 4}}]
      - units: [{name: Xray, items: [RPG]}]
    given: &two_dead {each: "hand in named('Brute').members[:2]", set: {hand.condition: dead}}
    play: [do go_on_overwatch Brute, do move Alpha, "reacting=Xray, covering=Brute", "3", "8", "8"]
    expect: question == 'Alpha fires at Xray' and not named('Brute').tests_taken

  a_half_crew_tests_to_return_fire:
    name: A half crew that has passed to move must pass again to answer a shot
    page: 111
    teams: *half_crew
    given: *two_dead
    play: [do move Brute, "4", reacting=Xray, "8", "2", "3"]
    expect: question == 'Xray fires at Brute' and not named('Brute').has_fired

  a_pinned_vehicle_starts_no_fire:
    name: A pinned APC neither interrupts from overwatch nor reacts to a move in the end phase
    page: 111
    teams: &with_an_apc
      - units: [{name: Alpha}, {name: Mule, kind: apc}]
      - units: [{name: Xray}]
    play:
      - do go_on_overwatch Mule
      - set Mule.pinned yes
      - do move Alpha
      - refuse reacting=Xray, covering=Mule
      - ""
      - do end_phase
      - do move Xray
      - refuse reacting=Mule
    expect: not named('Mule').shots

  a_pinned_vehicle_takes_no_opportunity:
    name: A pinned APC cannot give up its activation to fire
    page: 111
    teams: *with_an_apc
    play: [set Mule.pinned yes, do move Alpha, "refuse reacting=Xray, chancing, covering=Mule"]
    expect: not named('Mule').shots

  a_pin_stops_a_vehicles_own_shot:
    name: An APC that is pinned by one enemy does not go on to fire at another
    page: 111
    teams:
      - units: [{name: Mule, kind: apc, stats: {Confidence: Low}}]
      - units: [{name: Xray}, {name: Yankee, items: [RPG]}]
    play: [do fire Mule, Xray, reacting=Yankee, "2", "8", "", r0, 1 1, using=0]
    expect: named('Mule').pinned and not question

  opportunity_fire_costs_an_activation:
    name: A unit that can only react has no activation to give up, and one that has spends it
    page: 43
    teams:
      - units: [{name: Alpha}, {name: Bravo}, {name: Busy}]
      - units: [{name: Xray}]
    play:
      - set Busy.react_only yes
      - do move Alpha
      - refuse reacting=Xray, chancing, covering=Busy
      - reacting=Xray, chancing, covering=Bravo
    expect: named('Bravo').activated and 'Reaction test, Bravo against' in question

  suppression_ends_a_reaction:
    name: A reactor that overwatch suppresses returns fire, but loses its shot at the mover
    page: 70
    teams:
      - units: [{name: Alpha}, {name: Bravo, items: [GPMG]}]
      - units: [{name: Xray}]
    play: [do go_on_overwatch Bravo, do move Alpha, "reacting=Xray, covering=Bravo", "8", "2", "",
           4 1 1 1 1 1, 8 8 8 8 8 8, 1 1 1 1, using=0]
    expect: named('Xray').suppressed and not question

  an_ambush_goes_before_overwatch:
    name: The ambushers check and fire, and only then does overwatch test
    page: 71
    teams: &covered
      - units: [{name: Alpha}, {name: Guard}]
      - units: [{name: Xray}]
    given: &lurking {set: {named('Xray').hidden: 1}}
    play:
      - do go_on_overwatch Guard
      - do move Alpha
      - reacting=Xray, covering=Guard
      - "8"
      - expect: question == 'Xray fires at Alpha'
      - ""
      - r0
      - using=0
      - "2"
      - "8"
    expect: question == 'Guard fires at Xray' and not named('Guard').overwatch

  a_botched_ambush_still_goes_before_overwatch:
    name: In the end phase, ambushers who fail their check fire before overwatch does
    page: 71
    teams: *covered
    given: *lurking
    play:
      - do go_on_overwatch Guard
      - do end_phase
      - do fire Xray
      - Alpha
      - reacting=Guard
      - "2"
      - expect: question == 'Xray fires at Alpha'
      - ""
      - r0
      - "8"
      - "2"
    expect: question == 'Guard fires at Xray'

  no_rapid_reaction_after_firing:
    name: A unit that has fired can still move out of the way, but only at Tactical speed
    page: 47
    given: {set: {named('Xray').has_fired: true, named('Xray').shots: 1}}
    play: [do fire Alpha, evading, "2", "8"]
    expect: named('Xray').moved and not named('Xray').rapid and question == 'Alpha fires at Xray'

  a_caller_cannot_dodge:
    name: A unit that is calling artillery cannot react by moving
    page: 137
    play: [set Xray.on_the_radio yes, do fire Alpha, refuse evading]
    expect: not named('Xray').moved

  the_active_unit_can_draw_a_card:
    name: A natural 1 draws a card for the side with initiative too
    page: 44
    play: [do move Alpha, reacting=Xray, "1", "5", amped]
    expect: blue.alertness == 1 and red.alertness == 0
