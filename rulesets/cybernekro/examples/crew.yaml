examples:
  deformed:
    name: Deformed raises two attributes and lowers three
    page: 7
    teams:
      - units:
          - {name: Ash, upgrades: [{name: Deformed, raised: agility, also_raised: intellect}]}
          - Al
      - units: [Bo, Cy]
    given:
      - &calm
        # Red is to act, with no hazard. Everyone has all the AP they can hold.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: red}
          - {each: unit, in: characters, steps: {set: {unit.sapped: 0, unit.ap: unit.most_ap}}}
          - {move: red.hand, to: red_deck}
          - {move: black.hand, to: black_deck}
    expect: "[ash[a] for a in attributes] == [-1, -1, 1, 1, -1]"

  gifted_and_big:
    name: Gifted, Big and Extra limbs add up
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Gifted, Big, Extra limbs]}, Al]
      - units: [Bo, Cy]
    given: *calm
    expect: ash.toughness == 3 and ash.capacity == 7 and ash.spent == 33

  slots:
    name: Heavy armour and two-handers fill two slots, and small items half
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Heavy armour, Extra ammo (3)], items: [Spear]}, Al]
      - units: [Bo, Cy]
    given: *calm
    expect: ash.load == 5.5 and ash.spent == 15 + 12 + 3 + 5

  custom_weapon:
    name: A weapon of your own has its cost, slots and keywords
    page: 13
    teams:
      - units:
          - name: Ash
            items:
              - name: Railgun
                stats: {damage: 2, range: 30, hands: 2, cost: 11}
                upgrades: [Piercing 2]
          - Al
      - units: [{name: Bo, upgrades: [Medium armour]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 11, 3 3, waived]
    expect: ash.spent == 26 and ash.load == 2 and bo.prone

  claw_and_arms:
    name: A claw changes the fists, and Long arms give Reach
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Mechanical claw, Long arms]}, Al]
      - units: [Bo, Cy]
    given: *calm
    expect: all(w.brutal and w.reach and not w.feeble for w in ash.blades)

  heavy:
    name: Heavy is Unwieldy without the Strength, or Augmented arms
    page: 13
    teams:
      - units: [{name: Ash, items: [Heavy weapon]}, Al]
      - units: [{name: Bo, upgrades: [Augmented arms], items: [Heavy rifle]}, Cy]
    given: *calm
    play: [do fight Ash, Bo, "", 2]
    expect: ash.ap == 1 and not named('Heavy rifle').unwieldy

  bestial_actions:
    name: A Bestial model cannot shoot or push
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Bestial], items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [refuse do shoot Ash!, refuse do push Ash!, do move Ash]
    expect: ash.ap == 3

  demonic:
    name: Demonic takes Wounds for Dread, and heals one each round
    page: 7
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Demonic]}, Cy]
    given: *calm
    play:
      - do hurt Bo
      - h
      - 1
      - 3
      - ""
      - 5
      - expect: bo.wounded == 2 and not bo.dread
      - next
      - next
    expect: bo.wounded == 1

  one_shotter:
    name: A One-shotter falls at its first Wound and is out at its second
    page: 7
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [One-shotter]}, Cy]
    given: *calm
    play:
      - do hurt Bo
      - h
      - 1
      - 3
      - waived
      - expect: bo.prone and not bo.wounded
      - do hurt Bo
      - h
      - 1
      - 3
      - waived
      - ""
    expect: bo.out

  driven:
    name: Driven by madness adds Dread to tests
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Driven by madness], items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 3}
    play:
      - do shoot Ash
      - Bo
      - expect: "'+3' in working"

  madness_spent:
    name: The Dread that buys a re-roll no longer adds to it
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Driven by madness], items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 1}
    play: [do shoot Ash, Bo, "", 10, take D, 10]
    expect: not ash.dread and not question

  artificial:
    name: Artificial suffers an extra Electric die, and no Dread
    page: 7
    teams:
      - units: [{name: Ash, items: [Arc weapon]}, Al]
      - units: [{name: Bo, upgrades: [Artificial]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 11, refuse 1 2, 1 2 2, "", 5]
    expect: bo.wounded == 1 and not bo.dread

  darkborn:
    name: Darkborn ignores darkness but not lanterns
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Darkborn], items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Lantern]}, Cy]
    given:
      - *calm
      - set: {hazard: "'darkness'"}
    play:
      - do shoot Ash
      - Bo
      - expect: "'3 Darkborn' in working and 'darkness' not in working"

  unpredictable:
    name: On tails the flowchart acts instead
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Unpredictable]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do move Ash
      - 2
      - expect: "'flowchart' in question"
      - Wait
    expect: ash.ap == 2

  sprinter:
    name: A Reckless sprinter may fall
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Reckless sprinter]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do move Ash, take S, 10]
    expect: ash.prone

  multi_headed:
    name: Multi-headed loses 1 AP when the re-roll fails too
    page: 7
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Multi-headed]}, Cy]
    given: *calm
    play: [do move Ash, do react, Bo, 5, take R, 6]
    expect: bo.ap == 2 and not bo.reacting

  ambidextrous:
    name: Ambidextrous attacks twice at -2 for 1 AP
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Ambidextrous], items: [Sword, Axe]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, "weapon=Sword, second=Axe", 12, 13, 2 2, waived]
    expect: bo.wounded == 1 and ash.ap == 2

  neural_cabling:
    name: A failed cabling re-roll is an Overload
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Neural cabling]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do interact Ash, Centre, 5, take N, 6, 1]
    expect: ash.dread == 1 and not red.terminals

  excessive_cabling:
    name: A failed excessive re-roll is two Overloads
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Excessive neural cabling]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do jump Ash, 5, take C, 6, 1, 1, 0]
    expect: ash.dread == 2

  extra_organs:
    name: Extra organs can cancel the first Wound only
    page: 9
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Extra organs]}, Cy]
    given: *calm
    play:
      - do hurt Bo
      - h
      - 1
      - 3
      - waived
      - 11
      - expect: not bo.wounded
      - do hurt Bo
      - h
      - 1
      - 3
      - waived
    expect: bo.wounded == 1

  stim:
    name: Stim injectors pass one Toughness test, at the cost of an Overload
    page: 9
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Stim injectors]}, Cy]
    given: *calm
    play:
      - do hurt Bo
      - h
      - 1
      - 3
      - stim
      - 1
      - expect: not bo.wounded and bo.dread == 1
      - do hurt Bo
      - h
      - 1
      - 3
      - refuse stim

  reinforced:
    name: A Reinforced body has armour, and Overloads on a Fumble
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Reinforced body]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, 1, 1]
    expect: ash.armour == 1 and ash.dread == 1 and ash.prone

  roly_poly:
    name: Roly-poly gets up free on a success, and stays down on a Fumble
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Roly-poly system]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.prone: 1}
    play:
      - do get_up Ash
      - ""
      - 1
      - expect: ash.prone and ash.ap == 2
      - do get_up Ash
      - ""
      - 11
    expect: not ash.prone and ash.ap == 2

  trauma_kit:
    name: A trauma kit heals 2, once
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Trauma kit]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {al.wounded: 3}
    play: [do use Ash]
    expect: al.wounded == 1 and not ash.trauma_kit

  repair_kit:
    name: A repair kit mends an Artificial model, and is kept
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Repair kit]}, {name: Al, upgrades: [Artificial]}]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {al.wounded: 3}
    play: [do use Ash]
    expect: al.wounded == 2 and ash.repair_kit

  equipment_switch:
    name: With the switch, a Fumble breaks equipment
    page: 21
    options: {equipment_tests: true}
    teams:
      - units: [{name: Ash, upgrades: [Esoteric concoction]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 2}
    play: [do use Ash, 1]
    expect: ash.dread == 2 and not ash.esoteric_concoction

  gas:
    name: Gas ignores armour, and lasts to the end of the next round
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Gas grenade, Medium armour]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do use Ash
      - take G
      - 3
      - waived
      - expect: ash.wounded == 1
      - next
      - next
      - next
      - expect: every('cloud')
      - next
      - 6
      - 6
      - 1
      - 1
      - next
      - next
    expect: not every('cloud')

  extra_ammo:
    name: Extra ammo cancels a jam
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Extra ammo], items: [Shotgun]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 1, take M]
    expect: named('Shotgun').ready and not ash.extra_ammo

  ambidextrous_again:
    name: The second weapon is kept for the next Fight
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Ambidextrous], items: [Sword, Axe]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do fight Ash
      - Bo
      - weapon=Axe, second=Sword
      - 5
      - 5
      - do fight Ash
      - Bo
      - expect: "'Ambidextrous' in working"
      - ""
      - 5
      - expect: "'follows with the Sword' in question"

  unpredictable_unwieldy:
    name: The flowchart cannot fire an Unwieldy gun with a model's last AP
    page: 13
    teams:
      - units: [{name: Ash, upgrades: [Unpredictable], items: [Chain gun]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.ap: 1}
    play: [do move Ash, 2, refuse Shoot, Wait]
    expect: not ash.ap

  unwieldy_off_hand:
    name: An Unwieldy weapon cannot be the second of a pair with a model's last AP
    page: 13
    teams:
      - units: [{name: Ash, upgrades: [Ambidextrous], items: [Sword, Brutal weapon]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.ap: 1}
    play: [do fight Ash, Bo, "refuse weapon=Sword, second=Brutal", "weapon=Sword, second=Fists"]
    expect: "'Ambidextrous' in working"

  paired_pistols:
    name: Ambidextrous fires two pistols at -2 each
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Ambidextrous], items: [Pistol, Auto pistol]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "weapon=Pistol, second=Auto", 12, "", 13, 2 2, waived]
    expect: bo.wounded == 1 and ash.ap == 2

  reinforced_twice:
    name: A Fumble during a Reinforced body's Overload is another Overload
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Reinforced body, Extra organs]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 1}
    play: [do fight Ash, Bo, 1, 6, 1]
    expect: "'Neural Overload' in question"

  augmented_tower_shield:
    name: With Augmented arms, a tower shield does not rule out a Heavy gun
    page: 9
    teams:
      - units: [{name: Ash, upgrades: [Augmented arms, Tower shield], items: [Heavy rifle]}]
      - units: [{name: Bo, items: [Heavy rifle]}]
    given: *calm
    expect:
      - not ruled_out(ash, ash.weapons, 'tower_shield')
      - ruled_out(bo, bo.weapons, 'tower_shield') == bo.guns

  shield_and_dropped_weapons:
    name: A model with a shield can pick up a spear, but no other two-handed weapon
    page: 12
    teams:
      - units: [{name: Ash, upgrades: [Shield]}]
      - units: [{name: Bo, items: [Spear, Rifle]}]
    given:
      - *calm
      - set: {"named('Spear').parent": field, "named('Rifle').parent": field}
    play: [do interact Ash, refuse Rifle, Spear]
    expect: named('Spear').parent == ash

  terrified_by_a_one_shotter:
    name: A Terrifying model that finishes a One-shotter frightens both crews
    page: 39
    teams:
      - units: [{name: Ash, upgrades: [One-shotter]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - {spawn: monster, kind: rabid_machine}
      - set: {ash.prone: 1}
    play: [next, next, Shoot, Ash, "", 11, 2 2 2, waived, Bo]
    expect: ash.out and bo.dread == 1

  concoction:
    name: A concoction clears all Dread, once
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Esoteric concoction]}]
      - units: [Bo]
    given:
      - *calm
      - set: {ash.dread: 3}
    play: [do use Ash]
    expect: not ash.dread and not ash.esoteric_concoction and ash.ap == 2
