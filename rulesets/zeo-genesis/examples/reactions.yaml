examples:
  no_savior_against_instant:
    name: An Instant weapon allows no reaction, not even a Medic's
    page: 39
    teams:
      - units: [{name: Ace, items: [{name: Flash, upgrades: [Instant]}]}]
      - &medic
        units:
          - {name: Grunt, kind: support, items: [pdw]}
          - {name: Doc, kind: support, upgrades: [Medic]}
          - {name: Bea}
    given: &start {set: {turn: force_a}}
    play: [do snapshot Ace, Grunt, "", r1, "1"]
    expect: named('Grunt').removed and named('Doc').tokens == 1 and not question

  no_savior_against_a_reaction:
    name: A Medic cannot react to Counterfire, which is itself a reaction
    page: 30
    teams: [*medic, &gunman {units: [{name: Foe, items: [sar_79]}]}]
    given: *start
    play: [do snapshot Grunt, reaction=Counterfire, r-1, "", r1, "1"]
    expect: named('Grunt').removed and named('Doc').tokens == 1 and not question

  savior_at_a_stockpile:
    name: Savior is a reaction, so a Medic at a Stockpile is stocked by it
    page: 62
    teams:
      - units:
          - {name: Grunt, kind: support}
          - {name: Doc, kind: support, stats: {activations: 2}, upgrades: [Medic]}
          - {kind: munitions_stockpile}
      - *gunman
    given: *start
    play: [do secure Doc, Point 1, do snapshot Foe, Grunt, "", r1, "1", Doc, "2"]
    expect: named('Doc').stocked and not named('Grunt').removed

  counterfire_needs_the_front_arc:
    name: A model that is shot in the rear cannot Counterfire
    page: 30
    teams: [{units: [{name: Ace, items: [pdw]}]}, *gunman]
    given: *start
    play: [do snapshot Ace, "refuse reaction=Counterfire, arc=Rear", arc=Rear, r-1]
    expect: named('Foe').tokens == 2

  a_seeker_answers_from_any_arc:
    name: Only a Seeker, which needs no sight, can Counterfire to the rear
    page: 39
    teams: [{units: [{name: Ace, items: [pdw]}]}, {units: [{name: Foe, items: [gulo]}]}]
    given: *start
    play: [do snapshot Ace, "reaction=Counterfire, arc=Rear", r-1]
    expect: "'Gulo smart' in working"

  gunner_removed_in_the_exchange:
    name: A Gunner that Counterfire removes still re-rolls against the rest of its Blast
    page: 30
    teams:
      - units: [{name: Ace, kind: support, items: [gpg_grenade], upgrades: [Gunner]}, {name: Pal}]
      - units: [{name: Foe, items: [sar_79]}, {name: Mate}]
    given: *start
    play: [do snapshot Ace, Foe, Mate, None, reaction=Counterfire, r-1, "", r1, "1", "", 1 1, 2 3]
    expect: named('Ace').removed and 'Re-rolled 1 1 → 2 3' in log

  explosion_has_no_skills:
    name: An explosion is not its model's shot, so a Zeo Hunter's re-rolls neither die
    page: 65
    teams:
      - *gunman
      - units: [{name: Bomb, kind: drone, upgrades: [Explosive, Zeo Hunter]}, {name: Bea}]
    given: *start
    play: [do snapshot Foe, Bomb, "", r1, "1", Foe, "", 4 1, 1 1 1 1 1, "1"]
    expect: named('Foe').defense_down == 1 and not question

  hunter_chooses_for_each_attack:
    name: A Zeo Hunter that re-rolled its Counterfire can re-roll its Counterattack's Combat Die
    page: 67
    teams:
      - units: [{name: Ace}]
      - units: [{name: Foe, items: [az_lance], upgrades: [Zeo Hunter]}]
    given: *start
    play: [do charge Ace, Counterfire, "", 1 1, take R, "", 1 1,
           reaction=Counterattack, r-1, "", r1, "1", take C, "8"]
    expect: named('Ace').defense_down == 2

  evading_is_a_move:
    name: An Anchor that takes Evade's half move loses its bonus
    page: 64
    teams: [{units: [{name: Ace}]}, {units: [{name: Foe, upgrades: [Anchor]}]}]
    given: {set: {turn: force_a, named('Foe').anchored: 1}}
    play: [do fight Ace, reaction=Evade, r-1, next, {expect: "named('Foe').anchored"}, take V]
    expect: not named('Foe').anchored

  dodging_past_a_trapper:
    name: A Zeoform that dodges is reminded of Trappers, as one that activates is
    page: 67
    teams: [{units: [{name: Ace, items: [pdw], upgrades: [Trapper]}]}, *gunman]
    given: *start
    play: [do snapshot Ace, reaction=Dodge clear]
    expect: "'If Foe is or comes within 6' in reminders"

  reset_as_a_reaction:
    name: A System Reset as a reaction clears the overload before the dice
    page: 47
    teams: [{units: [{name: Ace, items: [pdw]}]}, *gunman]
    given: *start
    play: [set Foe.overloaded 1, do snapshot Ace, reaction=System Reset, 3 3 3 3]
    expect: not named('Foe').overloaded and named('Foe').tokens == 1 and 'miss' in log

  no_reaction_to_a_stealthy_charge:
    name: A Stealth model's charge cannot be met with Brace
    page: 66
    teams: [{units: [{name: Ace, upgrades: [Stealth]}]}, *gunman]
    given: *start
    play: [do charge Ace]
    expect: question == 'Ace strikes Foe' and 'against 4d10' in working
