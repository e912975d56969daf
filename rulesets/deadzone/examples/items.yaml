examples:
  ap_ammo:
    name: AP Ammo adds a die and 1 AP, once
    page: 42
    teams:
      - units: [{name: Ann, upgrades: [AP Ammo], items: [&gun {name: Gun, stats: {Range: R6}}]}]
      - units: [{name: Bob, stats: {AR: 1}}]
    given: &fresh
      - expire: round
      - set: {turn: red, face_down: 8}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')"}
    play: [do shoot Ann, AP Ammo, 5 1 1 1, 1 1 1]
    expect: bob.damage == 1 and not ann.item

  ammo:
    name: Ammo adds a die but no AP
    page: 42
    teams:
      - units: [{name: Ann, upgrades: [Ammo], items: [*gun]}]
      - units: [{name: Bob, stats: {AR: 1}}]
    given: *fresh
    play: [do shoot Ann, loaded, 5 5 1 1, 1 1 1]
    expect: bob.damage == 1 and not ann.item

  stimulants:
    name: Stimulants add a die to either model's Fight test
    page: 42
    teams:
      - units: [{name: Ann, upgrades: [Stimulants]}]
      - units: [{name: Bob, upgrades: [Stimulants]}]
    given: *fresh
    play: [do assault Ann, way=Already there, "dosed, dosed_against", 5 1 1 1, 5 5 1 1]
    expect: ann.damage == 1 and not ann.item and not bob.item

  adrenaline:
    name: Adrenaline turns Speed 1-2 into 2-3
    page: 42
    teams: [{units: [{name: Ann, upgrades: [Adrenaline Shot]}]}, {units: [Bob]}]
    given: *fresh
    play: [do adrenaline Ann, do sprint Ann]
    expect: ann.pace == 2 and 'up to 3 cubes' in reminders and not ann.item

  medi_pack:
    name: A Medi-Pack recovers one HP
    page: 42
    teams: [{units: [{name: Ann, stats: {HP: 3}, upgrades: [Medi-Pack]}]}, {units: [Bob]}]
    given: *fresh
    play: [set Ann.damage 2, do special Ann, Medi-Pack]
    expect: ann.damage == 1 and not ann.item and actions_used == 1

  blades_and_baton:
    name: Combat Blades are used up, and a Shock Baton knocks back and is kept
    page: 42
    teams:
      - units: [{name: Ann, upgrades: [Combat Blades]}]
      - units: [{name: Bob, upgrades: [Shock Baton]}]
    given: *fresh
    play: [do assault Ann, way=Already there, weapon=Combat Blades, r-1]
    expect: not ann.item and bob.shock_baton and 'Push Ann' in reminders

  stun_grenade:
    name: A Stun Grenade that misses scatters, and activates whoever it lands on
    page: 42
    teams: [{units: [{name: Ann, upgrades: [Stun Grenade]}, Cat]}, {units: [Bob]}]
    given: *fresh
    play: [do shoot Ann, 1 2 4, "6", Cat+Bob]
    expect: cat.activated and bob.activated and not bob.damage and 'south' in reminders

  smoke_grenade:
    name: A Smoke Grenade leaves a marker
    page: 42
    teams: [{units: [{name: Ann, upgrades: [Smoke Grenade]}]}, {units: [Bob]}]
    given: *fresh
    play: [do shoot Ann, 5 1 1]
    expect: count(clouds) == 1 and not ann.item and not question

  hacker:
    name: Intel is 1 VP in Patrol, and 2 for a Hacker. A Beast picks up nothing
    page: 42
    teams:
      - units: [{name: Ann, upgrades: [Hacker]}]
      - units: [{name: Bob, upgrades: [Beast]}]
    given: *fresh
    play: [do advance Ann, do pick_up Ann, Intel, do advance Bob, refuse do pick_up Bob!]
    expect: red.vp == 2 and face_down == 7

  booby_trap:
    name: A Booby Trap is Frag (3), unless an Engineer finds it
    page: 42
    teams: [{units: [Ann]}, {units: [{name: Bob, upgrades: [Engineer]}]}]
    given: *fresh
    play:
      - do advance Ann
      - do pick_up Ann
      - Booby Trap
      - ""
      - 4 1 1
      - 1 1 1
      - "1"
      - expect: ann.damage == 1 and ann.pinned and halted
      - do advance Bob
      - do pick_up Bob
      - Booby Trap
    expect: halted and not bob.pinned and not question

  dropping:
    name: A swapped item lies face up. The dead drop what they found, but not Equipment
    page: 42
    teams: [{units: [Ann]}, {units: [{name: Bob, upgrades: [Stimulants]}]}]
    given: *fresh
    play:
      - do sprint Ann
      - do pick_up Ann
      - Ammo
      - do pick_up Ann
      - Frag Grenade
      - Frag Grenade
      - expect: text(face_up) == 'Ammo' and text(ann.guns) == 'Frag Grenade'
      - set Ann.damage 2
      - set Bob.damage 2
    expect: text(face_up) == 'Ammo and Frag Grenade'

  equipment_price:
    name: Equipment adds its price to the model that carries it
    page: 42
    teams:
      - units: [{name: Ann, stats: {Pts: 14pts, Kit: 3}, upgrades: [Medi-Pack]}]
      - units: [{name: Bob, stats: {Pts: 14, Kit: 3}}]
    expect: red.spent == 17 and blue.spent == 14

  leaving_the_new_item:
    name: An item that is not kept lies face up in the cube
    page: 42
    teams: [{units: [{name: Ann, upgrades: [Stimulants]}]}, {units: [Bob]}]
    given: *fresh
    play: [do sprint Ann, do pick_up Ann, Ammo, Stimulants]
    expect: text(face_up) == 'Ammo' and ann.stimulants and 'Leave Ammo face up' in reminders

  dropping_and_destroying:
    name: A dropped item can be picked up again, and a destroyed one is gone
    page: 42
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: *fresh
    play:
      - do sprint Ann
      - do pick_up Ann
      - Ammo
      - take Drop it
      - expect: text(face_up) == 'Ammo' and not ann.item
      - do pick_up Ann
      - Ammo
      - take Destroy it
    expect: not face_up and not ann.item and face_down == 7

  equipment_is_not_left:
    name: Equipment that is swapped for a found item leaves the game
    page: 42
    teams: [{units: [{name: Ann, upgrades: [Stimulants]}]}, {units: [Bob]}]
    given: *fresh
    play: [do sprint Ann, do pick_up Ann, Ammo, Ammo]
    expect: ann.ammo and not ann.stimulants and not face_up
