examples:
  chained_eights:
    name: Three 8s earn three bonus dice
    page: Dice Tests
    teams:
      - units: [{name: Ann, stats: {RA: 6+}, items: [&gun {name: Gun, stats: {Range: R6}}]}]
      - units: [&big {name: Bob, stats: {HP: 9}}]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')", dan: "named('Dan')"}
    play: [do shoot Ann, "", refuse 8 8 2, 8 8 2 8 5 6, 1 1 1]
    expect: bob.damage == 4

  empty_pool:
    name: Friendly Fire and smoke leave no dice at all
    page: Dice Tests
    teams:
      - units: [{name: Ann, items: [*gun]}]
      - units: [Bob]
    given: &smoky [{if: true, then: *fresh}, {run: make_smoke}]
    play: [do shoot Ann, "friendly_fire, obscured", 1 1 1]
    expect: ["'no dice vs 1 1 1 → misses' in log", not question]

  blank_survive:
    name: A blank stat rolls nothing, even with modifiers
    page: Dice Tests
    teams: [{units: [Ann]}, {units: [{name: Bob, stats: {FI: "-", SV: "-", SZ: 2}}]}]
    given: *fresh
    play: [do advance Ann, do assault Ann, 5 1 1 1]
    expect: bob.damage == 1 and not question

  surviving_is_harmless:
    name: A Survive test that wins does nothing
    page: 22
    teams: &duel [{units: [{name: Ann, stats: {FI: 4+}}]}, {units: [{name: Bob, stats: {SV: 4+}}]}]
    given: *fresh
    play: [do assault Ann, way=Already there, reply=Survives, 1 2 3, 4 5 6]
    expect: not ann.damage and not bob.damage and actions_used == 2

  fighting_back:
    name: A defender that wins its Fight test deals the margin, and a kill ends the activation
    page: 22
    teams: *duel
    given: *fresh
    play: [do advance Ann, do assault Ann, "", 1 2 3 4, 5 6 7]
    expect: ann.dead and blue.vp == 1 and halted

  reroll_explodes:
    name: Frenzy turns a failure into an 8, which earns its bonus die
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Frenzy (1)]}]}, {units: [*big]}]
    given: *fresh
    play: [do assault Ann, way=Already there, "", 1 2 6, 8 5, 1 1 1]
    expect: bob.damage == 3

  spare_piercing:
    name: AP beyond the Armour adds nothing
    page: 25
    teams:
      - units: [{name: Ann, items: [{name: Gun, stats: {Range: R6, AP: AP3}}]}]
      - units: [{name: Bob, stats: {AR: 1}}]
    given: *fresh
    play: [do shoot Ann, "", r1]
    expect: bob.damage == 1

  frag_on_three:
    name: One Frag roll meets each Survive test, and throws all but the Solid
    page: 34
    teams:
      - units: [{name: Ann, upgrades: [Frag Grenade]}]
      - units:
          - {name: Bob, stats: {AR: 1}}
          - {name: Cat, stats: {SV: 4+}}
          - {name: Dan, stats: {HP: 3}, upgrades: [Solid]}
    given: *fresh
    play: [do shoot Ann, 5 1 1, Bob+Cat+Dan, 4 7 1, 1 2 3, 4 5 6, 1 1 5, "2", "4"]
    expect:
      - "[bob.damage, cat.damage, dan.damage] == [1, 0, 1]"
      - bob.pinned and cat.pinned and not dan.pinned
      - "'Throw Cat east' in reminders and 'Throw Dan' not in reminders"
      - not ann.item and not ann.guns and not question

  breaking_away:
    name: A model that leaves can only Survive, with a die less against the Tenacious
    page: 17
    teams: [{units: [Ann]}, {units: [{name: Bob, upgrades: [Tenacious]}]}]
    given:
      - {if: true, then: *fresh}
      - {run: gather, with: {crowd: "[ann, bob]"}}
    play: [refuse do sprint Ann, do advance Ann, Bob, 5 6 1, refuse 5 1 1, 5 1]
    expect: ann.damage == 1 and not ann.adversaries and 'Move Ann' in reminders

  pinned_target:
    name: A Pinned target stands, can only Survive, and gives the attacker a die
    page: 22
    teams: *duel
    given: *fresh
    play: [set Bob.pinned yes, do advance Ann, do assault Ann, 1 1 1 1 1, 4 5 6]
    expect: not bob.pinned and not ann.damage and not question

  standing_up_among_enemies:
    name: Standing Up beside an enemy draws an Assault with the Pinned bonus
    page: Actions
    teams: *duel
    given:
      - {if: true, then: *fresh}
      - {run: gather, with: {crowd: "[ann, bob]"}}
      - set: {ann.pinned: 1}
    play: [refuse do advance Ann, do stand_up Ann, 5 1 1 1, 1 1 1]
    expect: ann.damage == 1 and not ann.pinned and actions_used == 1

  wall:
    name: A wall that wins damages and Pins, and one that draws does neither
    page: 26
    teams: *duel
    given: *fresh
    play: [do hazard Ann, wall, 5 6 1, 5 1 1, do hazard Bob, wall, 5 1 1, 4 1 1]
    expect: [ann.damage == 1 and ann.pinned, not bob.damage and not bob.pinned]

  harmless_falls:
    name: A fall Pins even when it does no damage, but not with a Jump Pack
    page: 26
    teams: [{units: [Ann]}, {units: [{name: Bob, upgrades: [Jump Pack]}]}]
    given: *fresh
    play: [do hazard Ann, fall, "4", 1 1 1 1 1, do hazard Bob, fall]
    expect: ann.pinned and not ann.damage and not bob.pinned and not question

  thrown_into_an_enemy:
    name: Two Pinned models that are thrown together both stand, and do not fight
    page: 26
    teams: *duel
    given: *fresh
    play: [set Ann.pinned yes, set Bob.pinned yes, do hazard Ann, An enemy]
    expect: not ann.pinned and not bob.pinned and ann.adversaries and not question

  undoing_a_kill:
    name: Taking a wound off a dead model takes its VPs back
    page: 25
    teams:
      - units: [Ann]
      - units: [{name: Bob, stats: {VP: 2}, items: [{name: Axe, stats: {VP: 1}}]}]
    given: *fresh
    play: [set Bob.damage 2, {expect: red.vp == 3}, set Bob.damage 1]
    expect: red.vp == 0 and bob.in_play

  closing_in:
    name: One Assault key moves in and fights, for the price of the Advance
    page: 17
    teams: [{units: [Ann]}, {units: [*big]}]
    given: *fresh
    play: [do assault Ann, Bob, "", 5 5 1 1, 1 1 1]
    expect: [bob.damage == 2, actions_used == 1, "actions_done == ['advance']", ann.adversaries]

  sprinting_in:
    name: A Sprint into an enemy takes the long action, and an Advance die takes none
    page: 17
    teams: [{units: [Ann]}, {units: [*big, Dan]}]
    given: [{if: true, then: *fresh}, {set: {blue.advance_dice: 1}}]
    play:
      - do assault Ann
      - way=Sprint, Bob
      - ""
      - r0
      - expect: actions_used == 2
      - refuse do assault Ann
      - do assault Dan
      - way=Advance die, Ann
    expect: actions_used == 0 and blue.advance_dice == 0 and 'moved in' in working

  a_move_leads_to_the_fight:
    name: A move that enters an enemy's cube leads to a free Assault, and Esc keeps the move
    page: 17
    teams: [{units: [Ann]}, {units: [*big]}]
    given: *fresh
    play: [do advance Ann, take a, esc, {expect: actions_used == 1}, take a, "", 5 1 1 1, 1 1 1]
    expect: bob.damage == 1 and actions_used == 1

  evading_into_an_enemy:
    name: A model that Evades into an enemy's cube assaults it
    page: Keywords
    teams: [{units: [{name: Ann, items: [*gun]}]}, {units: [{name: Bob, upgrades: [Evade]}]}]
    given: *fresh
    play: [do shoot Ann, "", r0, take v, take n, "", 5 1 1 1, 1 1 1]
    expect: ann.damage == 1

  others_in_the_cube:
    name: A friend in the cube adds a die, and is remembered for the next fight
    page: 22
    teams: [{units: [Ann, Cat]}, {units: [*big]}]
    given: *fresh
    play:
      - do assault Ann
      - Bob
      - crowded, company=Cat
      - refuse 1 1 1 1
      - 1 1 1 1 1
      - 1 1 1
      - do assault Bob
      - Ann
    expect: "'1 friend' in working"

  default_weapons:
    name: A grenade is never the first choice, and a plain blade replaces basic weapons
    page: 22
    teams:
      - units: [{name: Ann, upgrades: [Frag Grenade], items: [*gun, {name: Knife}]}]
      - units: [{name: Bob, items: [{name: Club, upgrades: [Knockback]}]}]
    given: *fresh
    expect:
      - text(ann.guns) == 'Gun and Frag Grenade' and text(ann.blades) == 'Knife'
      - text(bob.blades) == 'Club and Basic weapons'

  trap_past_smoke:
    name: A Trap that is fired past smoke has two dice
    page: 39
    teams:
      - units:
          - name: Ann
            items: [{name: Layer, stats: {Range: R4}, upgrades: [Trap, Frag (3)]}]
      - units: [Bob]
    given: *smoky
    play: [do shoot Ann, obscured, refuse 5 1 1, 5 1]
    expect: count(traps) == 1 and not question

  prey_fighting_back:
    name: A defender's Prey weapon marks its attacker on any success, but not if it only Survives
    page: Keywords
    teams: [{units: [Ann]}, {units: [{name: Bob, items: [{name: Barb, upgrades: [Prey]}]}]}]
    given: *fresh
    play:
      - do assault Ann
      - way=Already there
      - reply=Survives
      - 1 1 1
      - 5 5 1
      - expect: not ann.marked
      - do assault Ann!
      - ""
      - 5 1 1
      - 5 1 1
    expect: ann.marked and not ann.damage

  prey_in_flames:
    name: It Burns! marks Prey too, and Suppression Pins before the target can Evade
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Spray, stats: {Range: R3}, upgrades: [It Burns!, Prey, Suppression]}]
      - units: [{name: Bob, upgrades: [Evade]}]
    given: *fresh
    play: [do shoot Ann, Bob, 5 1 1, 5 1 1]
    expect: bob.marked and bob.pinned and 'Evades' not in offers

  blazing_knockback:
    name: A Blaze Away that wins knocks back, and marks no Prey
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Gun, stats: {Range: R6}, upgrades: [Rapid Fire, Knockback, Prey]}]
      - units: [Bob]
    given: *fresh
    play: [do blaze_away Ann, "", 5 1 1 1, 1 1 1]
    expect: bob.pinned and 'Push Bob' in reminders and not bob.marked

  blazing_with_fire_control:
    name: With Fire Control, one weapon can Blaze Away while another shoots
    page: Keywords
    teams:
      - units:
          - name: Ann
            upgrades: [Fire Control]
            items: [*gun, {name: Hose, stats: {Range: R6}, upgrades: [Rapid Fire]}]
      - units: [Bob]
    given: *fresh
    play: [do blaze_away Ann, Gun, "", r1, "", r1]
    expect: bob.pinned and bob.damage == 1 and actions_used == 1

  a_friend_named_in_the_cube:
    name: Naming a friend in the target's cube is Friendly Fire, and the shooter cannot be named
    page: 21
    teams:
      - units:
          - {name: Ann, upgrades: [Shield Generator (1)], items: [*gun]}
          - {name: Cat, upgrades: [Shield Generator (1)]}
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann, refuse company=Ann, company=Cat, refuse 5 1 1, "5", 1 1 1, "1"]
    expect: bob.damage == 1

  a_blast_hits_all_at_once:
    name: A Medic with a Defender Shield covers its friend in the Frag that kills it
    page: 34
    teams:
      - units: [{name: Ann, upgrades: [Frag Grenade]}]
      - units: [{name: Bob, stats: {HP: 1}, upgrades: [Medic, Defender Shield]}, Cat]
    given: *fresh
    play: [do shoot Ann, 5 1 1, Bob+Cat, 4 4 4, 1 1 1, "1", 1 1 1, "5", "2"]
    expect: bob.dead and cat.damage == 3 - 1 - 1

  a_landing_hits_all_at_once:
    name: A Medic covers its friend against the Drop Suit that throws it
    page: Keywords
    teams:
      - units: [Ann, {name: Cat, upgrades: [Drop Suit]}]
      - units: [{name: Bob, upgrades: [Medic]}, Dan]
    given: [{if: true, then: *fresh}, {run: "gather([bob, dan])"}]
    play: [do special Ann, Call in, Bob+Dan, 4 1 1, 1 1 1, "1", 1 1 1, "5"]
    expect: bob.pinned and not dan.pinned

  shields_on_a_weapon:
    name: A shield that is printed on a weapon protects its model
    page: 33
    teams:
      - units: [{name: Ann, items: [*gun]}]
      - units: [{name: Bob, items: [{name: Slab, upgrades: [Defender Shield, Energy Shield (1)]}]}]
    given: *fresh
    play: [do shoot Ann, "", r3, "6"]
    expect: bob.damage == 3 - 1 - 1

  partial_floor:
    name: A model lands on a walkway on a 5, and falls past it on a 4
    page: 27
    teams: *duel
    given: *fresh
    play: [do hazard Ann, A partial floor, "5", do hazard Bob, A partial floor, "4", "2", 1 1 1]
    expect: bob.pinned and not ann.pinned

  thrown_at_a_standing_enemy:
    name: A Pinned model thrown at a standing enemy is assaulted, with the Pinned bonus
    page: 26
    teams: *duel
    given: *fresh
    play: [set Ann.pinned yes, do hazard Ann, An enemy, 5 1 1 1, 1 1 1]
    expect: ann.damage == 1 and not ann.pinned
