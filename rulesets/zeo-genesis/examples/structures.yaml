# In Front Lines, set-up puts the first Structure on Point 1.

examples:
  demolition_natural_one:
    name: A HAC-20 makes 16 against a Data Relay on a 1, but only a 2 destroys it
    page: 59
    teams:
      - units: [{name: Ace, items: [hac_20]}]
      - units: [{name: Bea}, {kind: data_relay}]
    given: &start {set: {turn: force_a}}
    play:
      - do wreck Ace
      - Data Relay
      - expect: "'destroyed 90%' in odds"
      - Snapshot
      - ""
      - expect: "'+15' in working"
      - "1"
      - expect: not named('Data Relay').removed
      - do move Bea
      - do wreck Ace
      - Data Relay
      - Snapshot
      - ""
      - "2"
    expect: named('Data Relay').removed and count(static_objectives) == 5

  break_it:
    name: Moving adds Speed and Armor, and a blade adds its dice and the better Damage
    page: 60
    teams: [{units: [{name: Ace, items: [krait]}]}, &bea {units: [{name: Bea, items: [gulo]}]}]
    given: *start
    play:
      - do wreck Ace
      - Concrete
      - Move through
      - "6"
      - expect: "'+11 = 17 → holds' in log"
      - do wreck Ace
      - Concrete
      - Melee
      - ""
      - "7"
    expect: "'+11 = 18 → destroyed' in log"

  contested:
    name: An objective that an enemy touches cannot be secured, and gives nobody its benefit
    page: 58
    teams: [{units: [{name: Ace}, {kind: energy_outlet}]}, *bea]
    given: *start
    play: [do secure Ace, Point 1, do secure Bea, Point 1, y, do fight Ace]
    expect: named('Point 1').holder == force_a and not named('Ace').powered

  secured_by_staying:
    name: A Structure is secured by ending an activation at it, and not by passing it
    page: 58
    teams: [{units: [{name: Ace}, {kind: data_relay}]}, *bea]
    given: *start
    play:
      - do secure Ace
      - Point 1
      - do move Ace
      - do secure Bea
      - Point 1
      - expect: not named('Point 1').holder
      - next
    expect: named('Point 1').holder == force_b

  energy_outlet:
    name: Activating at an Energy Outlet adds 1 to Speed, Target and Melee until the turn ends
    page: 62
    teams: [{units: [{name: Ace}, {kind: energy_outlet}]}, *bea]
    given: [*start, {let: {ace: "named('Ace')"}}]
    play:
      - do secure Ace
      - Point 1
      - do move Bea
      - do move Ace
      - expect: "[ace.speed, ace.target, ace.melee] == [7, 5, 3]"
      - next
    expect: ace.speed == 6 and not ace.beside

  stockpile:
    name: A Munitions Stockpile adds a die to the next attack
    page: 62
    teams: [{units: [{name: Ace, items: [sar_79]}, {kind: munitions_stockpile}]}, *bea]
    given: *start
    play: [do secure Ace, Point 1, do move Bea, do aimed_fire Ace, "", 1 1 1 1 1]
    expect: not question and not named('Ace').stocked

  refueling_bay:
    name: Refueling mends a Defense and ends the actions. A destroyed bay burns those nearby
    page: 63
    teams: [{units: [{name: Ace}, {kind: refueling_bay}]}, *bea]
    given: *start
    play:
      - set Ace.defense_down 2
      - do secure Ace
      - Point 1
      - do move Bea
      - do refuel Ace
      - refuse do move Ace
      - do wreck Bea
      - Refueling
      - Snapshot
      - ""
      - "4"
      - ""
    expect: named('Ace').defense_down == 1 and named('Ace').overloaded

  field_generator:
    name: A Field Generator adds an Armor die
    page: 62
    teams: [*bea, {units: [{name: Ace}, {kind: field_generator}]}]
    given: *start
    play: [do snapshot Bea, in_field, 4 1 1 1 1, 1 1 1 1 7 7]
    expect: "'saved' in log"

  defense_node:
    name: A Defense Node fights for whoever secures it
    page: 61
    teams: [{units: [{name: Ace}, {name: Node, kind: defense_node, items: [ast_10]}]}, *bea]
    given: *start
    play:
      - refuse do aimed_fire Node
      - do move Ace
      - do secure Bea
      - Point 1
      - do move Ace
      - do aimed_fire Node
    expect: question == 'Node shoots Ace'

  cryo_crate:
    name: A carried Cryo-Crate is secured and slows its carrier, until the carrier is removed
    page: 61
    teams: [{units: [{name: Ace}, {name: Pal}, {kind: cryo_crate}]}, *bea]
    given: *start
    play:
      - do secure Ace
      - Point 1
      - y
      - expect: named('Ace').speed == 5 and force_a.score == 1
      - set Ace.defense_down 4
    expect: force_a.score == 0 and not named('Point 1').carrier

  deployable:
    name: A Deployable Structure takes a turn, and needs a held objective
    page: 58
    teams: [{units: [{name: Ace}, {kind: data_relay, upgrades: [Deployable]}]}, *bea]
    given: *start
    play: [refuse do deploy_structure, do secure Ace, Center, do move Bea, do deploy_structure]
    expect: named('Data Relay').site == named('Center') and turn == force_b

  demolitions:
    name: A charge goes off when the model that set it is removed
    page: 65
    teams: [{units: [{name: Ace, upgrades: [Demolitions]}, {name: Pal}, {kind: data_relay}]}, *bea]
    given: *start
    play: [do set_charge Ace, set Ace.defense_down 4]
    expect: named('Data Relay').removed

  blast_on_a_structure:
    name: A Blast centered on a Structure also attacks a model under it, which reacts first
    page: 38
    teams:
      - units: [{name: Ace, items: [boomer]}]
      - &relay {units: [{name: Bea}, {kind: data_relay}]}
    given: *start
    play: [do wreck Ace, Data Relay, Snapshot, Boomer frag, Bea, Hunker Down, "6"]
    expect:
      - named('Data Relay').removed and question == 'Ace shoots Bea'
      - "'target 4' in working and 'against 7d10' in working"

  blast_on_a_model_catches_a_structure:
    name: A Structure under a Blast is rolled against with Damage 7 and 3 Attacks
    page: 59
    teams: [{units: [{name: Ace, items: [boomer]}]}, *relay]
    given: *start
    play: [do snapshot Ace, Boomer frag, Data Relay, "", r-1, "6"]
    expect: named('Data Relay').removed and '+10 = 16' in log

  hauler_and_twins_against_a_structure:
    name: An Ammo Hauler and Combine Fire each add 1 to a Gulo's 12 against a Structure
    page: 64
    teams:
      - units:
          - {name: Ace, items: [gulo, gulo], upgrades: [Combine Fire]}
          - {name: Mule, kind: support, upgrades: [Ammo Hauler]}
      - *relay
    given: *start
    play: [do wreck Ace, Data Relay, Snapshot, fed, "2"]
    expect: ["'+14 = 16' in log", named('Data Relay').removed, not named('Ace').snapshot_arms]

  fusillade_against_terrain:
    name: Fusillade adds its Attack to a Light-Pulsar's 9, within Snapshot Range only
    page: 39
    teams: [{units: [{name: Ace, items: [light_pulsar]}]}, *bea]
    given: *start
    play: [do wreck Ace, Concrete, Snapshot, "8", do move Bea,
           do wreck Ace, Concrete, Aimed, "8", take N]
    expect:
      - "'+10 = 18 → destroyed' in log"
      - "'+9 = 17 → holds' in log and 'Fusillade makes it 18' in log"

  stockpile_against_terrain:
    name: A Stockpile's Attack counts against terrain, and is then used up
    page: 62
    teams: [{units: [{name: Ace, items: [sar_79]}]}, *bea]
    given: {set: {turn: force_a, named('Ace').stocked: 1}}
    play: [do wreck Ace, Concrete, Snapshot, "8"]
    expect: "'+10 = 18' in log and not named('Ace').stocked"

  stockpile_in_counterfire:
    name: A stocked Counterfire has its extra die against every model under the Blast
    page: 62
    teams:
      - units: [{name: Ace, items: [sar_79]}, {name: Pal}]
      - units: [{name: Bea, items: [gpg_grenade]}]
    given: {set: {turn: force_a, named('Bea').stocked: 1}}
    play: [do snapshot Ace, reaction=Counterfire, r-1, "", 1 1 1, Pal, "", 1 1 1]
    expect: not question and not named('Bea').stocked

  node_is_not_pushed:
    name: Knockback does not shift a Defense Node
    page: 61
    teams: [*bea, {units: [{name: Ace}, {name: Node, kind: defense_node}]}]
    given: *start
    play: [do snapshot Bea, Node, "", r1, "6"]
    expect: named('Node').defense_down == 1 and 'Push' not in reminders

  node_is_a_casualty:
    name: A charge removes a Defense Node as a casualty, with its Cohesion
    page: 53
    teams:
      - units: [{name: Ace, upgrades: [Demolitions]}]
      - units: [{name: Bea}, {name: Node, kind: defense_node, stats: {cohesion: 1}}]
    given: *start
    play: [do set_charge Ace, do blow_charge Ace]
    expect: named('Node').removed and force_b.force_cohesion == 2

  carried_crate_is_safe:
    name: A Cryo-Crate that is being carried cannot be blown up
    page: 89
    teams: [{units: [{name: Ace, upgrades: [Demolitions]}, {kind: cryo_crate}]}, *bea]
    given: *start
    play: [do set_charge Ace, do secure Bea, Point 1, y, do blow_charge Ace]
    expect: not named('Cryo-Crate').removed and force_b.score == 1
