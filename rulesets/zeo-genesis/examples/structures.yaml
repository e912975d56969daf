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
      - expect: "'+15' in working"
      - ""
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
