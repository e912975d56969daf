# What a model may do, and have done to it, in a cube with an enemy.

examples:
  healing_into_melee:
    name: A Medic elsewhere cannot heal a friend who shares a cube with a standing enemy
    page: 17
    teams: [{units: [{name: Ann, upgrades: [Medic]}, Cat, Dan]}, {units: [Bob]}]
    given:
      - if: true
        then: &fresh
          - expire: round
          - set: {turn: red}
          - let: {ann: "named('Ann')", bob: "named('Bob')"}
          - let: {cat: "named('Cat')", dan: "named('Dan')"}
      - run: gather([cat, bob])
      - set: {cat.damage: 1, dan.damage: 1}
    play: [do special Ann, Medic]
    expect: cat.damage == 1 and dan.damage == 0 and not ann.adversaries

  invigorating_into_melee:
    name: Nor can that friend be invigorated, and one that can is known to share the cube
    page: 21
    teams:
      - units:
          - {name: Ann, items: [{name: Jab, stats: {Range: R1}, upgrades: [Invigorate]}]}
          - Cat
          - Dan
      - units: [Bob]
    given:
      - {if: true, then: *fresh}
      - run: gather([cat, bob])
      - set: {cat.activated: 1, dan.activated: 1}
    play: [do shoot Ann, 5 5 1]
    expect: cat.activated and not dan.activated and ann.mates == [dan]

  medi_pack_in_melee:
    name: BOOM! is the only Special Action that a model may take beside a standing enemy
    page: 17
    teams: [{units: [{name: Ann, upgrades: [BOOM! (2), Medi-Pack]}]}, {units: [Bob]}]
    given: &together [{if: true, then: *fresh}, {run: gather(models)}]
    play: [set Ann.damage 1, do special Ann, refuse Medi-Pack, refuse Something, BOOM]
    expect: ann.dead

  the_pinned_let_it_go:
    name: A Pinned enemy does not strike a model that Breaks Away
    page: 26
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: *together
    play: [set Bob.pinned yes, do advance Ann, refuse Bob, ""]
    expect: bob.pinned and not ann.adversaries

  shifting_within_the_cube:
    name: An Advance within the cube draws no Assault
    page: 17
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: *together
    play: [do advance Ann, It stays]
    expect: ann.adversaries and actions_used == 1 and not question

  teleporting_away:
    name: A Teleport is long, must Break Away, and gains nothing from Agile
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Teleport, Agile]}]}, {units: [Bob]}]
    given: *together
    play: [do teleport Ann, Bob, 5 1 1, 1 1 1]
    expect:
      - ann.damage == 1 and actions_used == 2
      - "'up to 3 cubes' in reminders and 'level' not in reminders"

  honourable_collision:
    name: Forced into a Pinned enemy's cube, an Honourable model does not fight
    page: Keywords
    teams: [{units: [&knight {name: Ann, upgrades: [Honourable]}]}, {units: [Bob]}]
    given: *fresh
    play: [set Bob.pinned yes, do hazard Ann, An enemy]
    expect: bob.pinned and ann.adversaries and not question

  honourable_picks_the_standing:
    name: It fights a standing enemy in that cube instead
    page: Keywords
    teams: [{units: [*knight]}, {units: [Bob, Dan]}]
    given: [{if: true, then: *fresh}, {run: gather(blue.roster)}]
    play: [set Bob.pinned yes, do hazard Ann, An enemy, Bob, "", r1]
    expect: dan.damage == 1 and bob.pinned

  thrown_among_the_honourable:
    name: A Pinned model thrown at the Honourable is assaulted by another enemy in the cube
    page: 26
    teams: [{units: [*knight, Cat]}, {units: [Bob]}]
    given: [{if: true, then: *fresh}, {run: gather(red.roster)}]
    play: [set Bob.pinned yes, do hazard Bob, An enemy, Ann, "", r1]
    expect: "'Cat assaults Bob' in log and bob.damage == 1 and not bob.pinned"

  extra_die_against_a_friend:
    name: The victim of a Rampage may spend its team's Command Dice, and the attacker may not
    page: 16
    teams: &rampager [{units: [{name: Ann, upgrades: [Rampage]}, Cat]}, {units: [Bob]}]
    given:
      - {if: true, then: *fresh}
      - set: {ann.damage: 1, red.bonus_dice: 1, red.advance_dice: 1}
    play:
      - do sprint Ann
      - "2"
      - refuse do free_advance Ann
      - do advance Ann
      - do assault Ann
      - Cat
      - refuse extra=1
      - reply=Survives, extra_against=1
      - 5 5 1 1
      - 5 1 1 1 1
    expect: [red.bonus_dice == 0 and cat.damage == 1, "'Cat' in offers and 'Ann' not in offers"]

  frantic:
    name: On a 7 or 8, a Rampaging model moves a cube before its actions
    page: Keywords
    teams: *rampager
    given: [{if: true, then: *fresh}, {set: {ann.damage: 1}}]
    play: [next, Ann, "7", take v]
    expect: "'Move Ann up to 1 cube' in reminders and actions_used == 0"

  frantic_and_pinned:
    name: Or, if it is Pinned, it stands for free
    page: Keywords
    teams: *rampager
    given: [{if: true, then: *fresh}, {set: {ann.damage: 1, ann.pinned: 1}}]
    play: [do stand_up Ann, "8"]
    expect: not ann.pinned and actions_used == 0

  overstacked:
    name: A model is told to leave an overstacked cube as its activation begins
    page: Partial Cubes
    teams:
      - units: [&ogre {name: Ann, stats: {SZ: 3}}, {name: Cat, stats: {SZ: 2}}]
      - units: [Bob]
    given: [{if: true, then: *fresh}, {run: gather(red.roster)}]
    play: [next, Cat]
    expect: "'Cat must first move out' in reminders"

  a_large_medic:
    name: A Size 3 Medic that heals itself is counted once in its cube
    page: 11
    teams: [{units: [{name: Ann, stats: {SZ: 3}, upgrades: [Medic]}]}, {units: [Bob]}]
    given: *fresh
    play: [set Ann.damage 1, do special Ann, Medic]
    expect: not ann.damage and 'over 4 Size' not in reminders

  half_cube:
    name: A large model fights into a half-cube without its Size bonus, and then steps back
    page: Partial Cubes
    teams: [{units: [*ogre]}, {units: [Bob]}]
    given: *fresh
    play: [do assault Ann, Bob, cramped, refuse 5 1 1 1 1, 5 1 1 1, 1 1 1]
    expect: bob.damage == 1 and not ann.adversaries and 'Move Ann back' in reminders
