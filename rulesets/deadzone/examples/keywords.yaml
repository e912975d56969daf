examples:
  damage_order:
    name: Tough comes first, and Toxic and Dismantle add only to damage that is left
    page: Keywords
    teams:
      - units:
          - name: Ann
            upgrades: [Dismantle]
            items: [{name: Gun, stats: {Range: R6}, upgrades: [Toxic (2)]}]
      - units: [{name: Bob, stats: {AR: 1, HP: 9}, upgrades: [Tough, Walker]}]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')", dan: "named('Dan')"}
    play: [do shoot Ann, "", r2, {expect: bob.damage == 0}, do shoot Ann!, "", r3]
    expect: bob.damage == 3 - 1 - 1 + 2 + 1

  construct_and_bike:
    name: A Construct ignores Toxic and Pinning. Suppression Pins a Bike even on a miss
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Gun, stats: {Range: R6}, upgrades: [Toxic (1), Suppression]}]
      - units:
          - {name: Bob, upgrades: [Construct]}
          - {name: Cat, upgrades: [Bike]}
          - {name: Dan, upgrades: [Vehicle]}
    given: *fresh
    play: [do shoot Ann, Bob, "", r1, do shoot Ann!, Dan, company=Cat, r-1]
    expect: bob.damage == 1 and not bob.pinned and cat.pinned and not dan.pinned

  cube_protection:
    name: A Medic, a Defender Shield and an enemy's Shield Generator all protect their cube
    page: Keywords
    teams:
      - units:
          - {name: Ann, items: [&gun {name: Gun, stats: {Range: R6}}]}
          - {name: Cat, upgrades: [Shield Generator (1)]}
      - units:
          - {name: Bob, stats: {HP: 9}, upgrades: [Resilient (1), Energy Shield (1)]}
          - {name: Dan, upgrades: [Medic, Defender Shield]}
    given: *fresh
    play: [do shoot Ann, Bob, "clear, company=Cat+Dan", 5 5 8 5, 1 1 1, 5 1, 6 5]
    expect: bob.damage == 4 - 1 - 1 - 1 and bob.mates == [cat, dan]

  shooting_dice:
    name: Holo-Sight and Firing Platform add dice, and Stealthy denies a Clear Shot
    page: Keywords
    teams:
      - units:
          - name: Ann
            upgrades: [Vehicle, Holo-Sight, Weight of Fire (1)]
            items:
              - name: Gun
                stats: {Range: R6}
                upgrades: [Firing Platform (2), Weight of Fire (1)]
      - units: [{name: Bob, stats: {HP: 9}, upgrades: [Stealthy]}]
    given: *fresh
    play: [do shoot Ann, refuse clear=yes, "", 1 1 1 1 1 5, 6 7, 1 1 1]
    expect: bob.damage == 3

  sniper_scope:
    name: A long Shoot with a Sniper Scope gains 2 dice, and never the Holo-Sight's
    page: 39
    teams: &sniper
      - units:
          - name: Ann
            upgrades: [Holo-Sight]
            items: [{name: Gun, stats: {Range: R9}, upgrades: [Sniper Scope]}]
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann, {expect: "'5d8' in working"}, "", r0, refuse do advance Ann]
    expect: actions_used == 2

  snap_shot:
    name: After an Advance there is no time to use the scope
    page: 39
    teams: *sniper
    given: *fresh
    play: [do advance Ann, do shoot Ann]
    expect: "'3d8' in working"

  heavy_and_indirect:
    name: Heavy and Indirect are long. An unseen target needs two successes, and Blast only throws
    page: Keywords
    teams:
      - units: [{name: Ann, items: [{name: Gun, stats: {Range: R6}, upgrades: [Heavy]}]}]
      - units: [{name: Bob, items: [{name: Tube, stats: {Range: R8}, upgrades: Indirect (Blast)}]}]
    given: *fresh
    play: [do advance Ann, refuse do shoot Ann, do shoot Bob, unseen, 5 1 1, "2", Ann, "8"]
    expect: actions_used == 2 and ann.pinned and not ann.damage and 'one cube north' in reminders

  fire_control:
    name: Fire Control fires two weapons in one action, and a One-Use weapon is then gone
    page: Keywords
    teams:
      - units:
          - name: Ann
            upgrades: [Fire Control]
            items: [*gun, {name: Rocket, stats: {Range: R6}, upgrades: [One-Use]}]
      - units: [{name: Bob, stats: {HP: 9}}]
    given: *fresh
    play: [do shoot Ann, Gun, Rocket, "", r1, "", r2]
    expect: bob.damage == 3 and actions_used == 1 and text(ann.guns) == 'Gun'

  melee_dice:
    name: Horde, Smash, Prey and Companion all add dice
    page: Keywords
    teams:
      - units:
          - {name: Ann, upgrades: [Horde, Smash (1)], items: [{name: Axe, upgrades: [Smash (1)]}]}
          - {name: Cat, upgrades: [Horde]}
          - {name: Dan, upgrades: [Horde]}
      - units: [{name: Bob, upgrades: [Companion]}]
    given:
      - {if: true, then: *fresh}
      - {run: gather, with: {crowd: models}}
      - set: {bob.marked: 1}
    play: [do assault Ann]
    # 3, a friend, two more of the Horde, Smash twice, and Prey.
    expect: "'9d8' in working and 'against 4d8' in working"

  prey_and_evade:
    name: One success marks Prey even when the shot loses, and Evade may then move
    page: Keywords
    teams:
      - units: [{name: Ann, items: [{name: Gun, stats: {Range: R6}, upgrades: [Prey]}]}]
      - units: [{name: Bob, upgrades: [Evade]}]
    given: *fresh
    play: [do shoot Ann, "", 5 1 1, 5 5 5, take Bob Evades]
    expect: bob.marked and 'Move Bob one cube' in reminders

  stunned_while_leaving:
    name: Stun does no damage, and stops a model that is Breaking Away
    page: Keywords
    teams: [{units: [Ann]}, {units: [{name: Bob, items: [{name: Prod, upgrades: [Stun]}]}]}]
    given: [{if: true, then: *fresh}, {run: gather, with: {crowd: models}}]
    play: [do advance Ann, Bob, "", r3]
    expect: ann.activated and halted and not ann.damage and ann.adversaries

  honourable:
    name: The Honourable neither strike a leaver nor shoot the Pinned
    page: Keywords
    teams: [{units: [Ann]}, {units: [{name: Bob, upgrades: [Honourable], items: [*gun]}]}]
    given: [{if: true, then: *fresh}, {run: gather, with: {crowd: models}}]
    play: [do advance Ann, refuse Bob, Nobody, set Ann.pinned yes, do shoot Bob]
    expect: "'nobody to shoot at' in log and actions_used == 0"

  it_burns:
    name: Flames ignite even on a miss. A fire that wins hurts, goes out and ends the activation
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Flamer, stats: {Range: R3, AP: AP1}, upgrades: [It Burns! (3)]}]
      - units: [{name: Bob, stats: {AR: 1}}]
    given: *fresh
    play: [do shoot Ann, Bob, 1 1 1, {expect: bob.burning}, do sprint Bob, 4 4 1, 1 1 1]
    expect: bob.damage == 1 and not bob.burning and halted and 'Move Bob' not in reminders

  boom:
    name: BOOM! can be set off by choice, and the opponent scores the model
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [BOOM! (2)]}]}, {units: [Bob]}]
    given: [{if: true, then: *fresh}, {run: gather, with: {crowd: models}}]
    play: [do special Ann, BOOM, "", 4 4, 1 1 1]
    expect: ann.dead and bob.dead and red.vp == 1 and blue.vp == 1

  charged:
    name: Charged adds a cube and Frenzy, and then costs 1 HP that Armour and Tough cannot stop
    page: Keywords
    teams: [{units: [{name: Ann, stats: {AR: 2}, upgrades: [Charged, Tough]}]}, {units: [Bob]}]
    given: *fresh
    play:
      - do advance Ann
      - take Charged
      - expect: ann.frenzy == 1 and 'up to 2 cubes' in reminders
      - next
      - 5 1 1
    expect: ann.damage == 1 and not ann.frenzy

  drop_suit:
    name: A Drop Suit waits off the table, and its landing Pins those whom it beats
    page: Keywords
    teams: [{units: [Ann, {name: Cat, upgrades: [Drop Suit]}]}, {units: [Bob, Dan]}]
    given: *fresh
    play:
      - expect: red.waiting == [ann]
      - do special Ann
      - Call in
      - Bob+Dan
      - 4 1 1
      - 1 1 1
      - 5 1 1
    expect: cat in red.waiting and cat.jump_pack and bob.pinned and not bob.damage + dan.pinned

  life_support:
    name: Life Support heals everything, once
    page: Keywords
    teams:
      - units: [{name: Ann, items: [*gun]}]
      - units: [{name: Bob, stats: {HP: 3}, upgrades: [Life Support]}]
    given: *fresh
    play: [do shoot Ann, "", r2, {expect: not bob.damage}, do shoot Ann!, "", r1]
    expect: bob.damage == 1

  life_drain:
    name: Life Drain heals no more than it took to kill
    page: Keywords
    teams:
      - units:
          - name: Ann
            stats: {HP: 5}
            upgrades: [Life Drain]
            items: [{name: Gaze, stats: {Range: R4}, upgrades: [Psychic]}]
      - units: [Bob]
    given: *fresh
    play: [set Ann.damage 4, do shoot Ann, "", r3, refuse Ann+Ann+Ann, Ann+Ann]
    expect: ann.damage == 2 and bob.dead

  medic:
    name: A Medic heals all damage, but not a machine's
    page: Keywords
    teams:
      - units:
          - {name: Ann, upgrades: [Medic]}
          - {name: Cat, stats: {HP: 3}}
          - {name: Dan, upgrades: [Construct]}
      - units: [Bob]
    given: *fresh
    play: [set Cat.damage 2, set Dan.damage 1, do special Ann, Medic]
    expect: cat.damage == 0 and dan.damage == 1

  invigorate:
    name: Two successes let a friend act again, once in a Round
    page: Keywords
    teams:
      - units: [{name: Ann, items: [{name: Jab, stats: {Range: R1}, upgrades: [Invigorate]}]}, Cat]
      - units: [Bob]
    given: *fresh
    play:
      - set Cat.activated yes
      - do shoot Ann
      - 5 5 1
      - expect: not cat.activated
      - set Cat.activated yes
      - do shoot Ann!
    expect: cat.activated and not question

  rampage:
    name: On a 2 the opponent takes over, and friends give no bonus. Under Control skips the roll
    page: Keywords
    teams:
      - units: [{name: Ann, upgrades: [Rampage, Companion]}, Cat]
      - units: [{name: Bob, upgrades: [Rampage]}, {name: Dan, upgrades: [Under Control]}]
    given: [{if: true, then: *fresh}, {set: {ann.damage: 1, bob.damage: 1}}]
    play:
      - do sprint Ann
      - "2"
      - do advance Ann
      - do assault Ann
      - Cat
      - expect: "'4d8' in working"
      - ""
      - r1
      - do sprint Bob
      - calmed
    expect: cat.damage == 1 and not ann.berserk and 'Move Bob' in reminders

  headstrong:
    name: Headstrong stands for free on a 5
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Headstrong]}]}, {units: [Bob]}]
    given: *fresh
    play: [set Ann.pinned yes, do stand_up Ann, "5", do sprint Ann]
    expect: not ann.pinned and actions_done == ['sprint']

  toxic_cloud:
    name: A toxic cloud adds to HP lost inside it, and an Ink Sac bursts on death
    page: Keywords
    teams:
      - units: [{name: Ann, stats: {HP: 3}, upgrades: [Gas Cloud (Toxic(2)), Ink Sac]}]
      - units: [Bob]
    given: *fresh
    play: [do release_cloud Ann, do assault Bob, Ann, "", r1]
    expect: ann.dead and count(clouds) == 2

  trip_mine:
    name: A Trip Mine waits for an enemy, and ends its activation
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Trip Mine]}]}, {units: [Bob]}]
    given: *fresh
    play: [do shoot Ann, 5 1 1, do advance Bob, do hazard Bob, trap, "", 4 1 1, 1 1 1, "3"]
    expect: bob.damage == 1 and halted and not traps and not ann.guns

  thermal_mines:
    name: Thermal Mines pierce Armour 3, once
    page: Keywords
    teams:
      - units: [{name: Ann, upgrades: [Thermal Mines]}]
      - units: [{name: Bob, stats: {AR: 3}}]
    given: *fresh
    play: [do assault Ann, way=Already there, weapon=Thermal Mines, r1]
    expect: bob.damage == 1 and text(ann.blades) == 'Basic weapons'

  fired_trap:
    name: A fired Trap takes an Extra die, Weight of Fire and a bought re-roll
    page: Keywords
    teams:
      - units:
          - name: Ann
            items:
              - {name: Layer, stats: {Range: R4}, upgrades: [Trap, Frag (3), Weight of Fire (1)]}
      - units: [Bob]
    given: [{if: true, then: *fresh}, {set: {red.bonus_dice: 1, red.order_dice: 1}}]
    play: [do shoot Ann, extra=1, 1 1 1 1, "2", take r, "5"]
    expect: [count(traps) == 1, not red.held, "'lands one cube' not in reminders"]

  vehicles_deploy_low:
    name: Set-up reminds a Vehicle to deploy at ground level
    page: Who Goes First
    teams: [{units: [{name: Ann, upgrades: [Walker]}]}, {units: [Bob]}]
    expect: "'Ann must deploy at ground level' in reminders"

  engineer_and_trap:
    name: An Engineer defuses a trap, which ends its activation
    page: Keywords
    teams:
      - units: [{name: Ann, upgrades: [Trip Mine]}]
      - units: [{name: Bob, upgrades: [Engineer]}]
    given: *fresh
    play: [do shoot Ann, 5 1 1, do advance Bob, do hazard Bob, trap]
    expect: halted and not traps and not bob.pinned and not question

  two_special_actions:
    name: Comm-Link is a Special Action, and a different one may follow it
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Comm-Link]}]}, {units: [Bob]}]
    given: *fresh
    play: [do special Ann, Comm-Link, do special Ann]
    expect: "'Mark a cube' in reminders and actions_done == ['spot', 'other']"
