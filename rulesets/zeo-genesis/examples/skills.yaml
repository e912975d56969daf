examples:
  gunner:
    name: A Gunner re-rolls its misses
    page: 65
    teams:
      - units: [{name: Ace, items: [claviger], upgrades: [Gunner]}]
      - &mark {units: [{name: Mark}]}
    given: &start {set: {turn: force_a}}
    play: [do snapshot Ace, "", 4 2 1, 9 3]
    expect: "'[4] [9] 3' in log"

  melee_specialist_and_support_killer:
    name: Two skills that both re-roll misses do not re-roll a die twice
    page: 66
    teams:
      - units: [{name: Ace, upgrades: [Melee Specialist, Support Killer]}]
      - units: [{name: Grunt, kind: support}]
    given: *start
    play: [do fight Ace, "", 5 2, 5 4]
    expect: not question and '5 4 → miss' in log

  sniper:
    name: A Sniper re-rolls one die and the Combat Die
    page: 66
    teams:
      - units: [{name: Ace, items: [saz_19], upgrades: [Sniper]}]
      - *mark
    given: *start
    play: [do aimed_fire Ace, "", 1 1, "2", 1 1 1 1, "1", take C, "8"]
    expect: named('Mark').defense_down == 2

  zeo_hunter:
    name: A Zeo Hunter that re-rolls its misses keeps its Combat Die
    page: 67
    teams:
      - units: [{name: Ace, items: [az_lance], upgrades: [Zeo Hunter]}]
      - *mark
    given: *start
    play: [do snapshot Ace, "", 1 1, take R, "", 4 1, 1 1 1 1, "1"]
    expect: named('Mark').defense_down == 1 and 'Combat Die' not in offers

  combine_fire:
    name: Two of a weapon fire as one, with 1 more Damage, and both are used
    page: 64
    teams:
      - units: [{name: Ace, items: [gulo, gulo], upgrades: [Combine Fire, Multi-target]}]
      - *mark
    given: *start
    play:
      - do snapshot Ace
      - expect: "'5d10' in working and 'at 8+' in working"
      - ""
      - r-1
    expect: not named('Ace').snapshot_arms

  multi_target:
    name: Multi-target takes a second shot with another weapon, and cannot then charge
    page: 66
    teams:
      - units: [{name: Ace, items: [sar_79, pdw, carbine], upgrades: [Multi-target]}]
      - *mark
    given: *start
    play:
      - do snapshot Ace
      - ""
      - r-1
      - do snapshot Ace
      - refuse weapon=SAR-79
      - ""
      - r-1
      - refuse do snapshot Ace
      - refuse do charge Ace
    expect: named('Ace').acts_left == 1

  anchor:
    name: Standing still earns a bonus Defense, which goes first
    page: 64
    teams:
      - units: [{name: Ace, items: [sar_79], upgrades: [Anchor]}]
      - &gunman {units: [{name: Foe, items: [gulo]}]}
    given: *start
    play:
      - do aimed_fire Ace
      - ""
      - r-1
      - next
      - expect: named('Ace').defenses_left == 4
      - do snapshot Foe
      - ""
      - r1
      - "1"
    expect: named('Ace').defense_down == 0 and not named('Ace').anchored

  bodyguard:
    name: A Bodyguard takes a neighbor's Defense Down
    page: 64
    teams:
      - *gunman
      - units: [{name: Ace}, {name: Guard, upgrades: [Bodyguard]}]
    given: *start
    play: [do snapshot Foe, Ace, "", r1, "1", take B]
    expect: named('Ace').defense_down == 0 and named('Guard').defense_down == 1

  medic:
    name: A Medic's token keeps a Support in play on a 2
    page: 66
    teams:
      - *gunman
      - units: [{name: Grunt, kind: support}, {name: Doc, kind: support, upgrades: [Medic]}]
    given: *start
    play: [do snapshot Foe, Grunt, "", r1, "1", Doc, "2"]
    expect: not named('Grunt').removed and not named('Doc').tokens and force_b.force_cohesion == 2

  medic_escaped:
    name: Esc at the Medic's question still removes the casualty
    page: 66
    teams:
      - *gunman
      - units: [{name: Grunt, kind: support}, {name: Doc, kind: support, upgrades: [Medic]}]
    given: *start
    play: [do snapshot Foe, Grunt, "", r1, "1", esc]
    expect: named('Grunt').removed and named('Doc').tokens

  engineer:
    name: An Engineer mends a Defense on 8+, with a try for each action
    page: 65
    teams: [{units: [{name: Ace}, {name: Fix, kind: support, upgrades: [Engineer]}]}]
    given: *start
    play: [set Ace.defense_down 2, do repair Fix, "7", do repair Fix, "8"]
    expect: named('Ace').defense_down == 1 and named('Fix').acts_left == 1

  exhort:
    name: Exhort gives a token back to Supports nearby
    page: 65
    teams: [{units: [{name: Ace, upgrades: [Exhort]}, {name: Grunt, kind: support}]}]
    given: *start
    play: [set Grunt.tokens 0, do urge_on Ace, Grunt]
    expect: named('Grunt').tokens == 1

  explosive:
    name: Defenses 1 and Armor 2 explode with 3 dice at Damage 4
    page: 65
    teams:
      - *gunman
      - units: [{name: Bomb, kind: drone, stats: {defenses: 1}, upgrades: [Explosive]}, {name: Ace}]
    given: *start
    play: [do snapshot Foe, Bomb, "", r1, "8", Foe]
    expect: "'3d10' in working and 'at 4+' in working"

  hacker:
    name: A Hacker's 10 cancels the Impetus that would have paid for a reaction
    page: 65
    teams:
      - units: [{name: Foe, items: [sar_79], upgrades: [Hacker]}]
      - *mark
    given: *start
    play: [set Mark.tokens 0, do snapshot Foe, Hunker, "10"]
    expect: force_b.impetus_pool == 0 and 'against 5d10' in working

  tactician:
    name: A Tactician's 10 wins the Impetus back
    page: 67
    teams: [{units: [{name: Ace, upgrades: [Tactician]}]}, *mark]
    given: *start
    play: [set Ace.tokens 0, do buy_token Ace, "10"]
    expect: force_a.impetus_pool == 1 and named('Ace').tokens == 1

  ranker:
    name: A Ranker returns to Reserve at a Regroup, and costs Cohesion only once
    page: 66
    teams:
      - units: [{name: Ace, stats: {impetus: 0}}, {name: Grunt, kind: support, upgrades: [Ranker]}]
    given: *start
    play:
      - set Grunt.defense_down 1
      - set Ace.tokens 0
      - next
      - expect: named('Grunt').reserve and named('Grunt').tokens == 1
      - do move Grunt!
      - expect: "'9\" from any enemy' in reminders"
      - set Grunt.defense_down 1
    expect: named('Grunt').removed and force_a.force_cohesion == 2

  infiltrating_ranker:
    name: A Ranker that is an Infiltrator may come back as it first deployed
    page: 66
    teams:
      - units:
          - {name: Ace, stats: {impetus: 0}}
          - {name: Grunt, kind: support, upgrades: [Ranker, Infiltrator]}
    given: *start
    play: [set Grunt.defense_down 1, set Ace.tokens 0, next, do move Grunt!]
    expect: "'infiltrates again' in reminders"

  skittish:
    name: A Skittish model with no token still dodges on a 6
    page: 66
    teams: [*gunman, {units: [{name: Shy, stats: {impetus: 0}, upgrades: [Skittish]}]}]
    given: *start
    play: [set Shy.tokens 0, do snapshot Foe, "", "6", Dodge clear, ""]
    expect: "'dodged' in log and not question"

  stealth:
    name: Nobody without Stealth can react to it
    page: 66
    teams: [{units: [{name: Ace, items: [sar_79], upgrades: [Stealth]}]}, *mark]
    given: *start
    play: [do slip_away Ace, "7", do snapshot Ace, refuse reaction=Hunker]
    expect: "'7\" further' in reminders"

  spotter:
    name: A Spotter places a marker, and next time sets it off
    page: 66
    teams:
      - units: [{name: Ace, items: [druk]}, {name: Eye, upgrades: [Spotter]}]
      - *mark
    given: *start
    play: [do move Eye, next, Place, do move Mark, do move Eye, next, Fire, Mark]
    expect: question == 'Druk attacks Mark' and '4d10' in working

  team_chain:
    name: Team Players follow their leader before the enemy's turn, on a token or Impetus
    page: 67
    teams:
      - units:
          - {name: Boss, upgrades: [Team Leader]}
          - {name: One, kind: support, upgrades: [Team Player]}
          - {name: Two, kind: support, upgrades: [Team Player]}
          - {name: Odd, kind: support}
    given: *start
    play: [set Two.tokens 0, do move Boss, refuse do move Odd, next,
           {expect: "spotlight == named('One')"}, do move One, do move Two, next]
    expect: turn == force_b and force_a.impetus_pool == 0

  drone_chain:
    name: Drones follow only a controller that gave up its shot
    page: 65
    teams: [{units: [{name: Boss, upgrades: [Drone Controller]}, {name: Bot, kind: drone}]}]
    given: *start
    play: [do move Boss, refuse do move Bot, do control_drones Boss, do move Bot]
    expect: active == named('Bot')

  trapper:
    name: A Trapper's die that reaches a Zeoform's Armor inhibits it
    page: 67
    teams: [*mark, {units: [{name: Snare, kind: support, upgrades: [Trapper]}]}]
    given: *start
    play: [do move Mark, do hazard Mark, Trapper, "5"]
    expect: named('Mark').overloaded and 'Snare' in reminders

  agile:
    name: An Agile model re-rolls a fall
    page: 64
    teams: [{units: [{name: Ace, upgrades: [Agile]}]}]
    play: [do hazard Ace, fall, "9", "3"]
    expect: not named('Ace').overloaded and not question

  agile_odds:
    name: An Agile model needs 8+ twice to be overloaded, which is 9 times in 100
    page: 64
    teams: [{units: [{name: Ace, upgrades: [Agile]}]}]
    given: *start
    play: [do hazard Ace]
    expect: "'overload 9%' in odds"

  anchor_holds_when_pushed:
    name: Knockback from Counterfire is not a Move, so the Anchor still gains its Defense
    page: 64
    teams: [{units: [{name: Ace, items: [sar_79], upgrades: [Anchor]}]}, *gunman]
    given: *start
    play: [do aimed_fire Ace, reaction=Counterfire, r-1, "", r1, "6", next]
    expect: "'Push Ace' in reminders and named('Ace').anchored"

  ranker_returns_unstocked:
    name: A Ranker does not bring a Stockpile's die back with it
    page: 66
    teams:
      - units: [{name: Ace, stats: {impetus: 0}}, {name: Grunt, kind: support, upgrades: [Ranker]}]
    given: *start
    play: [set Grunt.stocked 1, set Grunt.defense_down 1, set Ace.tokens 0, next]
    expect: named('Grunt').reserve and not named('Grunt').stocked

  explosion_has_no_damage_type:
    name: An explosion has no damage type, so an Armor Bonus adds no die against it
    page: 65
    teams:
      - units: [{name: Foe, items: [gulo], upgrades: [Impact Armor (1)]}]
      - units: [{name: Bomb, kind: drone, upgrades: [Explosive, Combine Fire]}, {name: Ace}]
    given: *start
    play: [do snapshot Foe, Bomb, "", r1, "1", Foe]
    expect: "'against 5d10' in working"

  second_impetus_after_a_hack:
    name: When a Hacker cancels one Impetus, another may be spent
    page: 65
    teams:
      - units: [{name: Ace, stats: {impetus: 2}}]
      - units: [{name: Foe, upgrades: [Hacker]}]
    given: *start
    play: [set Ace.tokens 0, do buy_token Ace, "10", y, "9"]
    expect: force_a.impetus_pool == 0 and named('Ace').tokens == 1
