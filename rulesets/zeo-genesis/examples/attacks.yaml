# Dice are typed in order: attack dice, Armor dice, then the Combat Die.

examples:
  overview_meson_cannon:
    name: A Meson Cannon's 2 hits on a Stormer are saved on 7+, with 4 dice
    page: 4
    teams:
      - units: [{name: Wolf, kind: amaroq, items: [meson_cannon]}]
      - units: [{name: Mark, kind: stormer_rookie}]
    given: &start {set: {turn: force_a}}
    play:
      - do snapshot Wolf
      - expect:
          - "'4d10' in working and 'target 4' in working"
          - "'against 4d10' in working and 'at 5+' in working"
      - ""
      - 4 9 3 1
      - 7 6 6 5
      - "1"
    expect: named('Mark').defense_down == 1

  focus_by_hits:
    name: With Focus, Damage 5 is saved on 6+ after one hit, and on 9+ after four
    page: 39
    given:
      - roll: attack
        as: one
        with: {dice: 4, target: 4, counter: 4, damage: 5, focus: 1,
               faces: [4, 1, 2, 3], counter_faces: [5, 6, 7, 8]}
      - roll: attack
        as: three
        with: {dice: 4, target: 4, counter: 4, damage: 5, focus: 1,
               faces: [4, 4, 4, 3], counter_faces: [6, 7, 8, 9]}
      - roll: attack
        as: four
        with: {dice: 4, target: 4, counter: 4, damage: 5, focus: 1,
               faces: [4, 4, 4, 4], counter_faces: [6, 7, 8, 9]}
    expect: [one.counters == 3, three.counters == 2, four.counters == 1, four.result == 3]

  natural_one_misses:
    name: A 1 misses even when Target is down to 1+
    page: 24
    teams:
      - units: [{name: Gun, items: [big_daddy]}]
      - units: [{name: Mark, kind: stormer_rookie}]
    given: *start
    play: [do snapshot Gun, Big Daddy frag, "", high, 1 1 2, 1 2 3 4 6, "1"]
    expect:
      - "'1 1 [2]' in log"
      - named('Mark').defenses_left == 2 and force_b.force_cohesion == 2

  all_saved_but_the_combat_die_lands:
    name: Saves that only equal the hits leave the Combat Die standing
    page: 46
    teams: &gulo_against_amaroq
      - units: [{name: Gun, items: [gulo]}]
      - units: [{name: Wolf, kind: amaroq}]
    given: *start
    play: [do snapshot Gun, "", 5 9 4 2 1, 7 10 6 3 2 1, "8"]
    expect: ["'Shrapnel' in log", named('Wolf').defenses_left == 3, force_b.force_cohesion == 3]

  spare_save:
    name: A spare save cancels the Combat Die, and a miss rolls nothing more
    page: 46
    teams: *gulo_against_amaroq
    given: *start
    play:
      - do snapshot Gun
      - ""
      - 5 9 4 2 1
      - 7 10 8 3 2 1
      - expect: not question and 'saved' in log
      - next
      - do move Wolf
      - do snapshot Gun
      - ""
      - 4 4 3 2 1
    expect: not question and 'miss' in log and named('Wolf').defenses_left == 4

  typed_result:
    name: A typed result of no hits left asks whether the Combat Die counts
    page: 46
    teams: *gulo_against_amaroq
    given: *start
    play: [do snapshot Gun, "", r0, y, "3"]
    expect: force_b.force_cohesion == 2 and named('Wolf').defenses_left == 4

  typed_armor_bonus:
    name: With an Armor Bonus, a lone save goes on the Combat Die
    page: 46
    teams: &impact_proof
      - units: [{name: Gun, items: [gulo]}]
      - units: [{name: Wolf, kind: amaroq, stats: {armor: 5}, upgrades: [Impact Armor (1)]}]
    given: *start
    play: [do snapshot Gun, "", 5 9 8 2 1, 7 6 5 3 2 1, "10"]
    expect: named('Wolf').defenses_left == 3 and not named('Wolf').overloaded

  typed_armor_choice:
    name: When saves equal hits, the defender picks between a hit and the Combat Die
    page: 46
    teams: *impact_proof
    given: *start
    play: [do snapshot Gun, "", 5 4 3 2 1, 7 6 5 3 2 1, "10", c]
    expect: named('Wolf').defenses_left == 3 and not named('Wolf').overloaded

  focus_beyond_ten:
    name: Five hits from a Meson Array cannot be saved, even by 10s
    page: 39
    teams:
      - units:
          - {name: Gun, items: [meson_array]}
          - {name: Mule, kind: support, upgrades: [Ammo Hauler]}
      - units: [{name: Mark, kind: stormer_rookie}]
    given: *start
    play: [do snapshot Gun, fed, 4 5 6 9 10, 10 10 10 10, "3"]
    expect: named('Mark').defenses_left == 2 and force_b.force_cohesion == 1

  support_converts_overload:
    name: An overload removes a Support, and Under Fire still counts
    page: 57
    teams:
      - units: [{name: Gun, items: [baby_boomer]}]
      - units: [{name: Grunt, kind: support}, {name: Wolf, kind: amaroq}]
    given: *start
    play: [do snapshot Gun, Grunt, "", 8 3, 5 2, "4"]
    expect: [named('Grunt').removed, not named('Grunt').overloaded, force_b.force_cohesion == 2]

  component_blocks_both_burns:
    name: One 6 stops the weapon's Burn and the Combat Die's
    page: 47
    teams:
      - units: [{name: Gun, items: [plasma_inductor]}]
      - units: [{name: Mark, kind: stormer_rookie, upgrades: [Ablative Armor]}]
    given: *start
    play: [do snapshot Gun, "", "", 4 7 3 2 1, 6 5 4 3 2, "7", "6"]
    expect: not question and named('Mark').defenses_left == 3 and not named('Mark').overloaded

  overload_profile:
    name: An overload takes 1 from Speed, Target, Armor and Melee, and is counted once
    page: 46
    teams: &shock_against_stormer
      - units: [{name: Gun, items: [energy_fist]}]
      - units: [{name: Mark, kind: stormer_experienced}]
    given: [{let: {m: "named('Mark')"}}, {set: {turn: force_a, m.overloaded: 1}}]
    play: [do fight Gun]
    expect:
      - "[m.speed, m.target, m.armor, m.melee] == [5, 4, 4, 2]"
      - "[m.defenses, m.activations, m.impetus, m.cohesion] == [3, 2, 1, 3]"
      - "'target 4' in working and 'against 2d10' in working"

  second_overload:
    name: A second overload is a Defense Down
    page: 47
    teams: *shock_against_stormer
    given: &overloaded_on_two
      - let: {m: "named('Mark')"}
      - set: {turn: force_a, m.overloaded: 1, m.defense_down: 1}
    play: [do fight Gun, "", 4 1 1, 1 1, "1"]
    expect: m.defenses_left == 1 and m.overloaded and not m.removed

  second_overload_at_zero:
    name: With no Defenses left, a second overload removes the model
    page: 47
    teams: *shock_against_stormer
    given: *overloaded_on_two
    play: [set Mark.defense_down 3, do fight Gun, "", 4 1 1, 1 1, "1"]
    expect: m.removed and winner == force_a

  three_downs_at_once:
    name: An overload weapon and Shockwave take three Defenses from an overloaded model
    page: 47
    teams: *shock_against_stormer
    given: *overloaded_on_two
    play: [do fight Gun, "", 4 1 1, 1 1, "10"]
    expect: m.removed and m.overloaded

  odds_of_removal:
    name: With no Armor, 1 die at 6+ removes a Support half the time, whatever the Combat Die
    page: 37
    teams:
      - units: [{name: Gun, items: [{name: Dart, stats: {attacks: 1}}], upgrades: [GuardCorps]}]
      - units: [{name: Grunt, kind: support, stats: {armor: 0}}]
    given: *start
    play: [do snapshot Gun]
    expect: "'removed 50%' in odds and 'miss 50%' in odds"

  odds_count_the_combat_die:
    name: Half the shots get through, and 3 in 10 of those cost a second Defense on the Combat Die
    page: 46
    teams:
      - units: [{name: Gun, items: [{name: Dart, stats: {attacks: 1}}], upgrades: [GuardCorps]}]
      - units: [{name: Mark, stats: {target: 6+, armor: 0}}]
    given: *start
    play: [do snapshot Gun]
    expect: "'2+ Defenses 15%' in odds and '1 Defense 35%' in odds"

  odds_of_a_second_overload:
    name: On an overloaded model, 5 faces of the Pact die cost a second Defense
    page: 47
    teams:
      - units: [{name: Gun, items: [{name: Dart, stats: {attacks: 1}}], upgrades: [Pact]}]
      - units: [{name: Mark, stats: {target: 6+, armor: 0}}]
    given: *start
    play: [set Mark.overloaded 1, do snapshot Gun]
    expect: "'2+ Defenses 30%' in odds and '1 Defense 30%' in odds"

  counterfire_at_a_charge:
    name: Counterfire against a charge is a snapshot at the mover
    page: 30
    teams:
      - units: [{name: Gun, items: [krait]}]
      - units: [{name: Mark, items: [rip_cannon]}]
    given: *start
    play: [do charge Gun, Counterfire]
    expect: question == 'Mark shoots Gun' and '8d10' in working

  malware:
    name: Malware overloads the target and takes a token
    page: 46
    teams:
      - units: [{name: Gun, items: [rip_gun]}]
      - units: [{name: Mark}]
    given: *start
    play: [refuse do aimed_fire Gun, do snapshot Gun, "", 4 1 1 1 1 1, 6 1 1 1 1, "10"]
    expect: named('Mark').overloaded and named('Mark').tokens == 1

  blocked_push:
    name: Repel and Knockback push, and a blocked push is an Inhibit overload
    page: 39
    teams:
      - units: [{name: Gun, items: [brutus]}]
      - units: [{name: Mark}]
    given: *start
    play:
      - do snapshot Gun
      - ""
      - ""
      - 4 5 6 1
      - 6 1 1 1 1
      - "6"
      - expect: "'2\" away, then 5\" away' in reminders"
      - take K
      - "1"
    expect: named('Mark').overloaded and named('Mark').defense_down == 1

  blast_full_or_partial:
    name: A Blast attacks each model under it, at -2 only for one wholly inside
    page: 38
    teams:
      - units: [{name: Gun, items: [boomer]}]
      - units: [{name: Ace}, {name: Bea}]
    given: *start
    play:
      - do snapshot Gun
      - Bea
      - Boomer burn
      - Ace
      - None
      - expect: "'target 2' in working"
      - ""
      - 1 1 1 1
    expect: question == 'Gun shoots Ace' and 'target 4' in working

  all_react_first:
    name: Everyone under a template may react before any dice are rolled
    page: 30
    teams:
      - units: [{name: Gun, items: [plasma_inductor]}]
      - units: [{name: Ace}, {name: Bea}]
    given: *start
    play: [do snapshot Gun, Ace, Bea, Hunker Down]
    expect: named('Bea').hunkered and question == 'Gun shoots Ace'

  beam:
    name: A Beam attacks the models that its line touches, and no others
    page: 38
    teams:
      - units: [{name: Gun, items: [king_lance]}]
      - units: [{name: Ace}, {name: Bea}, {name: Cal}]
    given: *start
    play:
      - do snapshot Gun
      - Ace
      - expect: "'4\" Beam' in question"
      - Bea
      - None
      - ""
      - r1
      - "1"
      - ""
      - r1
      - "1"
    expect: "[m.defense_down for m in force_b.models] == [1, 1, 0] and not question"

  aim_and_fusillade:
    name: Aiming lowers Target, and Fusillade adds its die only within Snapshot Range
    page: 36
    teams:
      - units: [{name: Gun, items: [light_pulsar]}]
      - units: [{name: Mark}]
    given: *start
    play:
      - do aimed_fire Gun
      - expect: "'2d10' in working and 'target 3' in working"
      - esc
      - do snapshot Gun
    expect: "'3d10' in working and 'target 4' in working"

  charge:
    name: A charge takes an Armor die, and a gun in melee loses that and hits less easily
    page: 44
    teams:
      - units: [{name: Gun, items: [krait, gulo]}]
      - units: [{name: Mark}]
    given: *start
    play:
      - do charge Gun
      - None
      - expect: "'4d10' in working and 'target 4' in working and 'against 3d10' in working"
      - weapon=Gulo standard
      - 5 4 4 4 4
      - 7 7 1 1 1
    expect: "'[5] 4 4 4 4' in log and 'saved' in log"

  fight:
    name: A Fight is three attacks. A weapon strikes once, and a slam's Damage is its Armor
    page: 42
    teams:
      - units: [{name: Gun, items: [krait]}]
      - units: [{name: Mark}]
    given: *start
    play:
      - do fight Gun
      - ""
      - 1 1 1 1
      - do fight Gun
      - expect: "'2d10' in working and 'at 5+' in working"
      - ""
      - 1 1
      - do fight Gun
      - ""
      - 1 1
      - refuse do fight Gun
    expect: named('Gun').tokens == 1

  shooting_into_melee:
    name: Misses into a melee strike a friend, who takes the Combat Die for having more hits
    page: 43
    teams:
      - units: [{name: Gun, items: [gulo]}, {name: Pal}]
      - units: [{name: Mark}]
    given: *start
    play: [do snapshot Gun, crowded, 5 4 4 1 1, 1 1 1 1 1, "", 5 5 4 4, 1 1 1 1 1, "8"]
    expect: named('Mark').defense_down == 1 and named('Pal').defense_down == 2

  odds_follow_the_table:
    name: Odds follow the table that is rolled, and the Pact's takes a second Defense on 8-9 only
    page: 46
    teams:
      - units: [{name: Gun, items: [{name: Dart, stats: {attacks: 1}}], upgrades: [GuardCorps]}]
      - units: [{name: Mark, stats: {target: 6+, armor: 0}}]
    given: {set: {turn: force_a, force_a.faction: pact}}
    play: [do snapshot Gun]
    expect: "'2+ Defenses 10%' in odds and '1 Defense 40%' in odds"

  pull:
    name: Pull drags the target an inch for each hit left, and a blocked move inhibits it
    page: 39
    teams:
      - units: [{name: Gun, items: [{name: Hook, upgrades: [Pull]}]}]
      - units: [{name: Mark}]
    given: *start
    play: [do snapshot Gun, "", r2, "1", do hazard Mark, A push]
    expect: "'2\" nearer' in reminders and named('Mark').overloaded"
