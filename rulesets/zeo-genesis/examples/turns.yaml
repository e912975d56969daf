examples:
  starting_pools:
    name: Impetus and Cohesion add up, and the leader adds 4 Cohesion
    page: 53
    teams:
      - units:
          - {name: One, stats: {impetus: 1, cohesion: 9}, upgrades: [Leader]}
          - {name: Two, stats: {impetus: 1, cohesion: 9}}
          - {name: Aide, kind: support, stats: {impetus: 1, cohesion: 2}}
      - units: [{name: Alone, stats: {cohesion: 20}}]
    expect: [force_a.impetus_pool == 3, force_a.force_cohesion == 24, force_b.force_cohesion == 20]

  alternation:
    name: Sides alternate, and an enemy's action closes the open activation
    page: 28
    teams: &duel
      - units: [{name: Ace, items: [gulo, krait]}]
      - units: [{name: Bea, items: [rip_cannon, rakke_claw]}]
    given: &start {set: {turn: force_a}}
    play:
      - refuse do move Bea
      - do move Ace
      - refuse do aimed_fire Ace
      - do move Ace
      - refuse do move Ace
      - do move Bea
      - next
    expect: turn == force_a and named('Ace').tokens == 1 and named('Bea').tokens == 1

  own_regroup:
    name: A side with no tokens Regroups alone, and that takes its turn
    page: 29
    teams: *duel
    given: *start
    play: [set Ace.tokens 0, set Bea.tokens 1, refuse do move Ace, next]
    expect: [named('Ace').tokens == 2, named('Bea').tokens == 1, turn == force_b]

  regroup_ledger:
    name: Three enemy objectives, Impetus, a Collector, a Hacker, a Tactician and a Relay
    page: 53
    mission: breakthrough
    teams:
      - units:
          - {name: Ace, stats: {cohesion: 14}, upgrades: [Engineer, Tactician]}
          - {kind: resource_collector}
          - {kind: data_relay}
      - units: [{name: Bea, upgrades: [Hacker]}]
    given:
      - {run: add_objective, with: {called: "'Fifth'"}}
      - each: place
        in: static_objectives
        steps: {set: {place.holder: force_a if place.installation else force_b}}
      - let: {ace: "named('Ace')"}
      - set:
          turn: force_a
          force_a.force_cohesion: 7
          ace.tokens: 0
          ace.beside: named('Resource Collector').site
    play:
      - next
      - expect: force_a.force_cohesion == 1
      - y
      - "9"
      - "9"
    expect: force_a.force_cohesion == 4 and force_a.impetus_pool == 2

  relay_pays_for_cohesion:
    name: The Impetus that a Data Relay gives during a Regroup can buy 2 Cohesion in that Regroup
    page: 61
    teams:
      - units: [{name: Ace, stats: {impetus: 0, cohesion: 7}}, {kind: data_relay}]
      - units: [{name: Bea}]
    given:
      - set:
          turn: force_a
          "named('Data Relay').site.holder": force_a
          "named('Center').holder": force_b
    play: [set Ace.tokens 0, next, y]
    expect: force_a.force_cohesion == 7 - 2 + 2 and force_a.impetus_pool == 0

  drained_at_regroup:
    name: Objectives drain Cohesion before any can be bought back
    page: 53
    teams: *duel
    given: {set: {turn: force_a, "named('Center').holder": force_b}}
    play: [set Ace.tokens 0, next]
    expect: winner == force_b

  buying_a_token:
    name: Impetus buys a token for a later turn
    page: 52
    teams: *duel
    given: *start
    play: [refuse do buy_token Ace, set Ace.tokens 0, do buy_token Ace]
    expect: named('Ace').tokens == 1 and force_a.impetus_pool == 0 and turn == force_b

  impetus_at_once:
    name: With the switch, Impetus pays for an activation directly
    page: 52
    options: {impetus_at_once: true}
    teams: *duel
    given: *start
    play: [set Ace.tokens 0, do move Ace]
    expect: active == named('Ace') and force_a.impetus_pool == 0

  recovery_and_reset:
    name: An overload stays on a 5 and goes on a 6, and a System Reset clears it for an action
    page: 47
    teams: *duel
    given: *start
    play:
      - set Ace.overloaded 1
      - set Bea.overloaded 1
      - do move Ace
      - "5"
      - expect: named('Ace').overloaded and 'up to 5"' in log
      - do system_reset Ace
      - do move Bea
      - "6"
    expect: not named('Ace').overloaded and not named('Bea').overloaded

  dense_terrain_twice:
    name: Dense terrain overloads on 8+, and a second time that is a Defense Down
    page: 32
    teams: *duel
    play:
      - do hazard Ace
      - Dense
      - "7"
      - expect: not named('Ace').overloaded
      - do hazard Ace
      - Dense
      - "8"
      - do hazard Ace
      - Dense
      - "10"
    expect: named('Ace').overloaded and named('Ace').defense_down == 1

  hunker_down:
    name: Hunkering behind terrain adds 3 Armor dice, for a token
    page: 30
    teams: *duel
    given: *start
    play: [do snapshot Ace, "reaction=Hunker, cover=Touching", 5 1 1 1 1, 1 1 1 1 1 1 7 7]
    expect: named('Bea').tokens == 1 and 'saved' in log

  dodge:
    name: A Dodge out of sight wastes the shot, and Impetus can pay for it
    page: 30
    teams: *duel
    given: *start
    play: [set Bea.tokens 0, do snapshot Ace, reaction=Dodge clear, refuse do snapshot Ace]
    expect: not question and force_b.impetus_pool == 0 and 'Bea dodges' in reminders

  counterfire_is_simultaneous:
    name: A model that is removed still gets its Counterfire
    page: 30
    teams: *duel
    given: *start
    play:
      - set Ace.defense_down 3
      - set Bea.defense_down 3
      - do snapshot Ace
      - reaction=Counterfire
      - r1
      - ""
      - r1
      - "1"
      - "1"
    expect: named('Ace').removed and named('Bea').removed and 'A draw' in verdict

  parry_and_evade:
    name: Parry adds Melee to Armor once, and Evade lasts the whole activation
    page: 30
    teams: *duel
    given: *start
    play:
      - do fight Ace
      - reaction=Parry
      - 4 1 1 1
      - 7 7 1 1 1 1
      - do fight Ace
      - "weapon=Slam, reaction=Evade"
      - 5 5
      - do fight Ace
    expect: "'target 6' in working and 'against 5d10' in working and named('Bea').tokens == 0"

  brace:
    name: Bracing against a charge adds 2 Armor dice
    page: 30
    teams: *duel
    given: *start
    play: [do charge Ace, Brace]
    expect: "'against 5d10' in working"

  counterfire_stops_a_charge:
    name: An overload from Counterfire stops a charge
    page: 30
    teams: *duel
    given: *start
    play: [do charge Ace, Counterfire, "", r1, "6"]
    expect: not question and 'Ace stops' in reminders

  lock_on_sequence:
    name: A marker attacks at each later activation, even a Fight, from where it then lies
    page: 55
    mission: dug-in
    options: {impetus_at_once: true}
    teams:
      - units: [{name: Wolf, kind: amaroq, items: [nanoswarm], upgrades: [Multi-target]}]
      - units: [{name: Mark, stats: {activations: 4}}]
    given: *start
    play:
      - do lock_on Wolf
      - aimed, noted, where=P1
      - expect: "'lands' not in log"
      - do move Mark
      - do fight Wolf
      - expect: "'lands at P1' in log"
      - ""
      - ""
      - 1 1 1
      - do move Mark
      - do lock_on Wolf
      - Mark
      - expect: "'3d10' in working and 'against 4d10' in working and 'at 8+' in working"
      - ""
      - 1 1 1
      - noted, where=P2
      - do move Mark
      - next
      - next
      - do move Mark
      - expect: "'lands at P2' not in log"
      - do move Wolf
    expect: "'lands at P2' in log"

  three_forces:
    name: With three forces, a broken one leaves the table and the other two play on
    page: 87
    teams: [{units: [{name: Ace}]}, {units: [{name: Bea}]}, {units: [{name: Cal}]}]
    given: *start
    play:
      - do move Ace
      - set force-b.force_cohesion 0
      - next
    expect: named('Bea').removed and turn == force_c and not verdict

  correcting_a_casualty:
    name: Taking back the last Defense Down brings back the model and its Cohesion
    page: 53
    teams: [{units: [{name: Ace}, {name: Pal}]}]
    play:
      - set Ace.defense_down 4
      - expect: named('Ace').removed and force_a.force_cohesion == 2
      - set Ace.defense_down 3
    expect: not named('Ace').removed and force_a.force_cohesion == 4

  charge_after_moving:
    name: A snapshot that follows a move to an objective rules out a Charge
    page: 28
    teams: *duel
    given: *start
    play: [do secure Ace, Center, do snapshot Ace, "", r-1, refuse do charge Ace]
    expect: named('Ace').mode == 'run'

  objectives_take_moves:
    name: Each objective needs a Move action to end at it, so an activation secures two at most
    page: 88
    teams: *duel
    given: *start
    play:
      - do secure Ace
      - Center
      - refuse do aimed_fire Ace
      - do secure Ace
      - Point 2
      - refuse do secure Ace
      - refuse do move Ace
    expect: force_a.score == 2 and named('Ace').acts_left == 1

  objective_at_the_end_of_a_move:
    name: Two moves that end at an objective leave the snapshot
    page: 28
    teams: *duel
    given: *start
    play: [do move Ace, do move Ace, do secure Ace, Center, refuse do secure Ace]
    expect: force_a.score == 1 and named('Ace').acts_left == 1

  objective_at_the_end_of_a_charge:
    name: A Charge's move can end at an objective
    page: 88
    teams: *duel
    given: *start
    play: [do charge Ace, None, "", 1 1 1 1, do secure Ace, Center, refuse do secure Ace]
    expect: force_a.score == 1

  no_objective_when_aiming:
    name: Aimed Fire has no Move action, so it secures no objective
    page: 28
    teams: *duel
    given: *start
    play: [do aimed_fire Ace, "", 1 1 1 1 1, refuse do secure Ace]
    expect: force_a.score == 0

  charge_reach:
    name: A Charge that has made one of its moves has 6" to go
    page: 28
    teams: [{units: [{name: Ace}]}, {units: [{name: Bea}, {name: Cal}]}]
    given: *start
    play: [do move Ace, do charge Ace]
    expect: "'go 6\" more' in question"

  impetus_is_kept_by_default:
    name: Enter at a Regroup does not spend Impetus on Cohesion
    page: 53
    teams: *duel
    given: {set: {turn: force_a, force_a.force_cohesion: 1}}
    play: [set Ace.tokens 0, next, ""]
    expect: force_a.impetus_pool == 1 and force_a.force_cohesion == 1 and turn == force_b

  space_after_a_marker:
    name: Space cannot end an activation while its marker is still landing
    page: 55
    teams: [{units: [{name: Ace, items: [druk]}]}, {units: [{name: Bea}]}]
    given: *start
    play: [do lock_on Ace, "", do move Bea, do move Ace, refuse next, ""]
    expect: active == named('Ace')

  the_first_player_is_selected:
    name: After set-up, the selection is on a model of the side that starts
    page: 92
    seed: 3
    expect: spotlight.side == first_player

  space_activates:
    name: Space asks which model activates, and spends its token
    page: 28
    teams: [{units: [{name: Ace}, {name: Pal}]}]
    given: *start
    play: [next, Pal]
    expect: active == named('Pal') and named('Pal').tokens == 1

  lifting_a_marker:
    name: A marker that has been lifted does not land
    page: 55
    teams: [{units: [{name: Ace, items: [druk]}]}, {units: [{name: Bea}]}]
    given: *start
    play: [do lock_on Ace, "", do lift_marker Ace, do move Bea, do move Ace]
    expect: not question and 'lands' not in log

  free_recovery_saves_the_reset:
    name: An overload that clears on activating needs no action to reset it
    page: 47
    teams: *duel
    given: *start
    play: [set Ace.overloaded 1, do system_reset Ace, "6"]
    expect: named('Ace').acts_left == 3 and not named('Ace').overloaded

  correcting_the_pools:
    name: A force whose Cohesion is corrected to zero has lost
    page: 87
    teams: *duel
    play: [do adjust, "1", "will=0, drive=3"]
    expect: winner == force_b and force_a.impetus_pool == 3
