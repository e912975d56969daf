# What each Activation Mode leaves room for, whichever action is used.

examples:
  entry_is_a_move:
    name: A model that comes on from Reserve and shoots has one Move action left
    page: 90
    teams: &late
      - units: [{name: Scout}, {name: Late, items: [gulo]}]
      - &bea {units: [{name: Bea, stats: {cohesion: 6}}]}
    given: &in_reserve {set: {turn: force_a, named('Late').reserve: 1}}
    play: [do snapshot Late, "", r-1, do move Late, refuse do move Late]
    expect: named('Late').on_table

  entry_is_counted_once:
    name: The Move that brings a model on is the first of its two
    page: 90
    teams: *late
    given: *in_reserve
    play: [do move Late, do move Late, refuse do move Late]
    expect: named('Late').acts_left == 1

  charge_from_reserve:
    name: A model that charges from Reserve has one move left once it is on
    page: 90
    teams: [{units: [{name: Scout}, {name: Late}]}, {units: [{name: Bea}, {name: Cal}]}]
    given: *in_reserve
    play: [do charge Late]
    expect: "'go 6\" more' in question"

  exit_after_a_charge:
    name: A Charge ends with its blow, so the model cannot then leave the table
    page: 28
    mission: breakthrough
    teams: &pair
      - units: [{name: Ace, items: [gulo, krait]}, {name: Pal}]
      - *bea
    given: &start {set: {turn: force_a}}
    play: [do charge Ace, None, "", r-1, refuse do leave_table Ace]
    expect: force_b.force_cohesion == 6

  exit_after_a_fight:
    name: Three blows use up both moves, and leave none to get off the table
    page: 28
    mission: breakthrough
    teams: *pair
    given: *start
    play: [do fight Ace, "", r-1, do fight Ace, "", r-1, do fight Ace, "", r-1,
           refuse do leave_table Ace]
    expect: force_b.force_cohesion == 6

  exit_on_the_last_move:
    name: The second move can be the one that leaves the table
    page: 106
    mission: breakthrough
    teams: *pair
    given: *start
    play: [do snapshot Ace, "", r-1, do move Ace, do move Ace, do leave_table Ace]
    expect: force_b.force_cohesion == 4

  shooting_terrain_fixes_the_mode:
    name: A move and then a shot at terrain is Run and Gun, which has no melee
    page: 28
    teams: *pair
    given: *start
    play: [do move Ace, do wreck Ace, Concrete, Snapshot, "", "1", refuse do charge Ace]
    expect: named('Ace').mode == 'run'

  striking_terrain_fixes_the_mode:
    name: A blow at terrain is part of a Fight, which has no snapshot
    page: 28
    teams: *pair
    given: *start
    play: [do wreck Ace, Concrete, Melee, "", "1", refuse do snapshot Ace]
    expect: named('Ace').mode == 'fight'

  rams_are_moves:
    name: Each try at moving through terrain is a Move action
    page: 60
    teams: *pair
    given: *start
    play: [do wreck Ace, Concrete, Move through, "1", do wreck Ace, Concrete, Move through, "1",
           refuse do move Ace]
    expect: named('Ace').acts_left == 1

  no_blow_at_terrain_in_run_and_gun:
    name: Run and Gun has no blow at terrain, nor a third move through it
    page: 28
    teams: *pair
    given: *start
    play: [do move Ace, do snapshot Ace, "", r-1, do wreck Ace, Concrete, "1"]
    expect: named('Ace').moves == 2 and '+11 = 12' in log

  charging_terrain:
    name: A snapshot and two moves leave the blow that ends a Charge, for terrain too
    page: 28
    teams: *pair
    given: *start
    play: [do snapshot Ace, "", r-1, do move Ace, do move Ace, do wreck Ace, Concrete, "", "7",
           refuse do wreck Ace]
    expect: "'+11 = 18 → destroyed' in log"

  long_drop:
    name: After a long drop, a model moves no further in that activation
    page: 33
    teams: *pair
    given: *start
    play: [do move Ace, do hazard Ace, fall, "7", refuse do move Ace, do snapshot Ace]
    expect: question == 'Ace shoots Bea'

  moving_on_in_a_fight:
    name: A Fight's move to another enemy takes no Armor die from it
    page: 44
    teams: *pair
    given: *start
    play: [do fight Ace, "", r-1, do charge Ace, None]
    expect: "'against 5d10' in working and named('Ace').acts_left == 0"

  order_after_moving:
    name: Giving up a shot after a move is Run and Gun too
    page: 28
    teams:
      - units: [{name: Ace, upgrades: [Drone Controller]}, {name: Bot, kind: drone}]
      - *bea
    given: *start
    play: [do move Ace, do control_drones Ace, refuse do charge Ace]
    expect: named('Ace').mode == 'run'

  reset_then_aim:
    name: With Multi-target, a System Reset can replace the first of two aimed shots
    page: 47
    teams: [{units: [{name: Ace, items: [gulo, pdw], upgrades: [Multi-target]}]}, *bea]
    given: *start
    play: [set Ace.overloaded 1, do system_reset Ace, "1", do aimed_fire Ace, "", r-1,
           refuse do aimed_fire Ace]
    expect: named('Ace').mode == 'aimed' and not named('Ace').overloaded

  one_lock_on_a_weapon:
    name: Multi-target's second shot cannot place the same marker again
    page: 66
    teams: [{units: [{name: Ace, items: [druk], upgrades: [Multi-target]}]}, *bea]
    given: *start
    play: [do lock_on Ace, "", refuse do lock_on Ace]
    expect: named('Ace').shots_left == 1

  no_charge_after_refueling:
    name: Refueling is the last action, so no Charge follows it
    page: 63
    teams: [{units: [{name: Ace}, {kind: refueling_bay}]}, *bea]
    given: *start
    play: [set Ace.defense_down 1, do secure Ace, Point 1, do move Bea, do refuel Ace,
           refuse do charge Ace]
    expect: named('Ace').defense_down == 0

  unseen_move_needs_a_move:
    name: Stealth adds to a move, so Aimed Fire gains nothing from it
    page: 66
    teams: [{units: [{name: Ace, items: [gulo], upgrades: [Stealth]}]}, *bea]
    given: *start
    play: [do aimed_fire Ace, "", r-1, refuse do slip_away Ace]
    expect: not named('Ace').moved

  exhort_once:
    name: Exhort replaces one action, and gives the speaker no token
    page: 65
    teams:
      - units:
          - {name: Ace, kind: support, upgrades: [Exhort]}
          - {name: Grunt, kind: support, stats: {activations: 2}}
    given: *start
    play: [set Grunt.tokens 0, do urge_on Ace, refuse Ace, Grunt, refuse do urge_on Ace]
    expect: named('Grunt').tokens == 1 and named('Ace').tokens == 0

  charge_needs_contact_at_the_start:
    name: A model that has walked up to a Structure sets its charge in the next activation
    page: 65
    teams: [{units: [{name: Ace, upgrades: [Demolitions]}, {kind: data_relay}]}, *bea]
    given: *start
    play: [do secure Ace, Point 1, refuse do set_charge Ace, do move Bea, do move Ace,
           do set_charge Ace, do blow_charge Ace]
    expect: named('Data Relay').removed

  approach_in_a_fight:
    name: A Move that ends in contact can be met with Brace, as a Charge can
    page: 30
    teams: *pair
    given: *start
    play: [do move Ace, do fight Ace, take A, Brace]
    expect: "'against 6d10' in working and named('Bea').tokens == 1"

  several_pieces_in_one_move:
    name: One move that ends among four Small pieces can pick them all up
    page: 89
    mission: dug-in
    teams: *pair
    given: [*start, run: add_cargo(4)]
    play: [do secure Ace, Small 1, take G, Small 2, take G, Small 3, take G]
    expect: count(named('Ace').load) == 4 and named('Ace').moves == 1

  time_ends_the_activation:
    name: When time is called, the open activation is completed and secures its Structure
    page: 87
    teams: [{units: [{name: Ace}, {kind: data_relay}]}, *bea]
    given: *start
    play: [do secure Ace, Point 1, do call_time]
    expect: winner == force_a
