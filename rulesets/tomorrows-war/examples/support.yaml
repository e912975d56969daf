examples:
  artillery:
    name: A junior leader needs a 5, and the salvo tests Morale before it lands
    page: 137
    mission: &fixed_initiative bugs-in-the-reactor
    teams:
      - units: [{name: Alpha}, Light artillery, Light PGM]
      - units: [{name: Xray}, {kind: command, stats: {C_RAM: 2}}]
    play: [do call_support Alpha, "", "5", caught=Xray, 4 4 4 4]
    expect: "'8d8' in working and '2 C-RAM' in working and not named('Alpha').callable"

  danger_close:
    name: A tie with the D10 brings the salvo down on friends, and shakes them
    page: 130
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha, items: [Forward Observer]}, Light mortars]
      - units: [{name: Xray}]
    play: [do call_support Alpha, "", "3", endangered=Alpha, "6", "6", 4 4 4 4]
    expect: question == 'Alpha is hit by 3D8' and named('Alpha').Morale == 6

  air_strike_next_turn:
    name: A strike arrives next turn, and a 4 against light air defence halves it
    page: 127
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha, items: [TAC]}, Light PGM]
      - units: [{name: Xray}, {kind: command, stats: {Air_defence: Light}}]
    play: [do call_support Alpha, "", "4", do end_phase, do end_phase, "", "4", caught=Xray,
           4 4 4 4]
    expect: turn == 2 and question == 'Xray is hit by 4D10'

  a_low_roll_ends_air_support:
    name: A natural 2 ends air support, whatever is added to it
    page: 126
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha, stats: {TL: 3}, items: [TAC]}, Light PGM]
    play: [do call_support Alpha, designator, "2"]
    expect: first(blue.assets).withdrawn and not question

  jamming_die_shifts:
    name: The gap between sensors and Grid makes a D8 jammer roll a D6, a D10 or a D6
    page: 158
    mission: *fixed_initiative
    teams:
      - units:
          - {name: Low, stats: {TL: 1, Sensor_TL: 2}, upgrades: [ECM]}
          - {name: High, stats: {TL: 2, Sensor_TL: 3}, upgrades: [ECM]}
          - {name: Worse, stats: {TL: 3, Sensor_TL: 2}, upgrades: [ECM]}
      - units: [{name: Xray}, {name: Net, kind: command, stats: {Grid: 3}}]
    play:
      - do jam Low
      - do jam Worse
      - do end_phase
      - do end_phase
      - refuse 7
      - "1"
      - refuse 7
      - "1"
      - set Net.Grid 2
      - do jam High
      - do end_phase
      - do end_phase
      - refuse 11
      - "10"
    expect: question == 'Grid check'

  grid_ties:
    name: A tie goes to the higher Tech Level, and a double failure at equal levels to the defender
    page: 155
    teams:
      - units: [{name: Alpha}, {kind: command, stats: {Grid: 2}}]
    play:
      - do test_grid
      - 3, 2
      - "5"
      - "5"
      - expect: "'[5] vs [5] → the attacker wins' in log"
      - do test_grid
      - 2, 2
      - "3"
      - "2"
      - expect: "'[3] vs [2] → the Grid holds' in log"
      - do test_grid
      - 1, 3
      - "4"
      - "3"
    expect: "'[4] vs [3] → the attacker wins' in log"

  jamming:
    name: Tied jamming fails whatever the Tech Level. A win cuts the Grid for one turn
    page: 159
    mission: *fixed_initiative
    teams:
      - units: [{name: Van, kind: vehicle, stats: {TL: 3}, upgrades: [ECM]}]
      - units: [{name: Xray}, {name: Veterans, stats: {TQ: D10}}, {kind: command, stats: {Grid: 2}}]
    play:
      - do jam Van
      - do end_phase
      - do end_phase
      - "4"
      - "5"
      - "5"
      - expect: turn == 2 and not red.grid_down
      - do jam Van
      - do end_phase
      - do end_phase
      - "4"
      - "6"
      - "5"
      - expect: red.grid_down and named('Xray').pinned and not named('Veterans').pinned
      - do end_phase
      - do end_phase
    expect: turn == 4 and not red.grid_down

  the_deck:
    name: The deck has 72 cards, of which 16 are held and 2 wait for the end
    page: 45
    expect:
      - count(fog) == 72 and count(unique([c.id for c in fog])) == 45
      - count([c for c in fog if c.held and not c.points]) == 16 and count([c for c in fog
        if c.points]) == 2

  a_one_draws_a_card:
    name: A natural 1 in a reaction test draws a card for whoever rolled it
    page: 44
    mission: *fixed_initiative
    teams: &one_each
      - {name: Us, units: [{name: Alpha}]}
      - {name: Them, units: [{name: Xray}]}
    play: [do move Alpha, reacting=Xray, "5", "1", gas]
    expect: named('Xray').TQ == 6 and named('Alpha').TQ == 8

  held_cards:
    name: All Clear waits in the hand until it is played
    page: 45
    teams: *one_each
    play: [do draw_card, Us, all_clear, do draw_card, Us, gas, {expect: blue.gassed}, do play_card,
           All Clear]
    expect: not blue.gassed and not blue.hand

  valor:
    name: Valor turns three casualties into one
    page: 45
    teams: *one_each
    play: [do draw_card, Us, valor, do blast_unit Alpha, "", "", r3, brave, 4 4 4]
    expect: named('Alpha').casualties == 1 and not blue.hand

  golden_bb:
    name: The Golden BB brews up the next vehicle fired at, hit or miss
    page: 45
    mission: *fixed_initiative
    teams:
      - {name: Us, units: [{name: Alpha, items: [RPG]}]}
      - {name: Them, units: [{name: Monster, kind: tank}]}
    play: [do draw_card, Us, golden_bb, do fire Alpha, reacting=none, "", r0, 4 4 4]
    expect:
      - named('Monster').wrecked
      - named('Alpha').Morale == 10 and named('Monster').Morale == 6

  a_breakdown_can_be_mended:
    name: A Good Smack undoes The Lowest Bidder
    page: 45
    teams:
      - {name: Us, units: [{name: Mule, kind: apc}]}
    play:
      - do draw_card
      - Us
      - bidder
      - "1"
      - expect: named('Mule').immobilised and not named('Mule').usable
      - do draw_card
      - Us
      - smack
      - do play_card
      - Smack
    expect: not named('Mule').immobilised and named('Mule').usable

  general_confusion:
    name: General Confusion hands over the initiative without a roll
    page: 45
    teams: *one_each
    given: {set: {holder: blue}}
    play: [do draw_card, Us, confusion, do end_phase, do end_phase, "4"]
    expect: turn == 2 and holder == red and blue.confused

  losing_a_high_tech_grid:
    name: Losing a TL3 Grid pins D8 troops and costs Confidence, unless they are Old School
    page: 159
    teams:
      - {name: Us, units: [{name: Alpha}, {name: Greybeards, upgrades: [Old School]}]}
    play: [do edit_force, Us, "network=3, offline"]
    expect:
      - named('Alpha').pinned and named('Alpha').Confidence == 1
      - not named('Greybeards').pinned and named('Greybeards').Confidence == 2

  artillery_smoke:
    name: Light artillery smoke lasts two turns, and the caller's unit loses his die
    page: 74
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, Light artillery]
      - units: [{name: Xray}]
    play:
      - do call_support Alpha
      - smoke_rounds
      - "5"
      - refuse do move Alpha
      - do fire Alpha
      - reacting=none
      - expect: "'3d8 = 4 figures − 1 on the radio' in working"
      - using=0
      - do end_phase
      - do end_phase
      - expect: turn == 2 and 'Remove' not in reminders
      - do end_phase
      - do end_phase
    expect: "'Remove the smoke' in reminders"

  light_mortar_smoke:
    name: Light mortar smoke only screens the unit that asks
    page: 74
    teams:
      - units: [{name: Alpha}, Light mortars]
    play: [do call_support Alpha, smoke_rounds, "5"]
    expect: named('Alpha').smoke and not smoke_clouds

  on_table_mortars_fire_blind:
    name: A friend calls a mortar team as it would artillery
    page: 78
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, {name: Tube, items: [SAW], upgrades: [Mortar Team]}]
      - units: [{name: Xray}]
    play: [do call_support Alpha, "", "5"]
    expect: question == 'Tube fires at Xray' and named('Tube').activated

  solar_flares:
    name: Under flares, a failed check keeps a sighting off the Grid and stops self-aid
    page: 45
    mission: *fixed_initiative
    teams:
      - units: [{name: Alpha}, {name: Pair, stats: {Figures: 2}}, {kind: command, stats: {Grid: 2}}]
      - units: [{name: Lurkers, upgrades: [Stealthy]}]
    given: {set: {flares: true}}
    play: [do look Alpha, "8", "1", "3", set Pair.casualties 2, do end_phase, do end_phase, "3"]
    expect:
      - named('Lurkers').hidden and named('Alpha') in named('Lurkers').spotted_by
      - turn == 2 and named('Pair').casualties == 2 and not question

  dropship:
    name: A 4 is safe under medium air defence, and a 3 is a crash landing
    page: 130
    teams:
      - units: [{name: Alpha}]
      - units: [{name: Xray}, {kind: command, stats: {Air_defence: Medium}}]
    play: [do drop_in Alpha, ship, "", "4", {expect: not question}, do drop_in Alpha, ship, "", "3"]
    expect: question == 'Casualty check for Alpha'
