examples:
  bolt_sorcery:
    name: Bolt is a Damage 1 Electric hit, once a round
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Bolt]}, Al]
      - units: [{name: Bo, upgrades: [Powered armour]}, Cy]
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
    play: [do cast Ash, Bo, "", 11, 5, waived, refuse do cast Ash]
    expect: bo.wounded == 1

  shield_sorcery:
    name: Shield is 3 armour, once
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, force_shield]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, do hurt Bo, h, 1, 5]
    expect: not bo.wounded and not bo.warded and not question

  heal_sorcery:
    name: Heal removes a Wound
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Heal]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {bo.wounded: 2}
    play: [do cast Ash, Bo, "", 11]
    expect: bo.wounded == 1

  leech_sorcery:
    name: Leech moves a Wound
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Leech]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.wounded: 1}
    play: [do cast Ash, Bo, "", 11]
    expect: bo.wounded == 1 and not ash.wounded

  scream_sorcery:
    name: Scream floors those who fail
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Scream]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, "", 11, Al+Bo, 10, 11]
    expect: al.prone and not bo.prone

  nightmares_sorcery:
    name: Nightmares is 2 Dread
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Nightmares]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11]
    expect: bo.dread == 2

  speed_sorcery:
    name: Speed can give a fourth AP
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Speed]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11]
    expect: bo.ap == 4

  kinesis_sorcery:
    name: Failing to resist Kinesis also knocks down
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, "", 10, 2]
    expect: bo.prone and 'Move Bo 2' in reminders

  kinesis_item_sorcery:
    name: Kinesis takes an item, which can be picked up
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis]}, Al]
      - units: [{name: Bo, upgrades: [Lantern]}, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, Lantern, 2, do interact Ash, Lantern]
    expect: ash.lantern and not bo.lantern

  sleep_sorcery:
    name: Sleep stops reactions
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Sleep]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 10, do move Ash]
    expect: watchers == [cy]

  technomancy_sorcery:
    name: Technomancy kills a body-mod, and wounds a machine
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Technomancy]}, Al]
      - units: [{name: Bo, upgrades: [Artificial, Reinforced body]}, Cy]
    given: *calm
    play: [do cast Ash, "", 11, 10]
    expect: not bo.armour and bo.wounded == 1

  pacify_sorcery:
    name: Pacify jams a gun
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Pacify]}, Al]
      - units: [{name: Bo, items: [Shotgun]}, Cy]
    given: *calm
    play: [do cast Ash, "", 11]
    expect: named('Shotgun').jammed

  gut_twist_sorcery:
    name: Gut Twist ignores armour
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Gut Twist]}, Al]
      - units: [{name: Bo, upgrades: [Heavy armour]}, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 10, 2 1, waived]
    expect: bo.wounded == 1

  prescience_sorcery:
    name: Prescience can dodge a shot
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Prescience]}, Al]
      - units: [{name: Bo, items: [Rifle]}, Cy]
    given: *calm
    play: [next, do shoot Bo, Ash, take P, "", 11, dodged]
    expect: ash.ap == 2 and bo.ap == 2 and 'misses' in log

  prescience_prone:
    name: A prone sorcerer cannot cast Prescience
    page: 3
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Prescience]}, Al]
      - units: [{name: Bo, items: [Rifle]}, Cy]
    given:
      - *calm
      - set: {ash.prone: 1}
    play: [next, do shoot Bo, Ash]
    expect: "'Prescience' not in offers and 'Bo shoots Ash' in question"

  mind_control_sorcery:
    name: Mind Control turns a model on its ally
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Mind Control]}, Al]
      - units: [{name: Bo, items: [Rifle]}, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 12, 11, do shoot Bo, Cy, "", 11, 2 2, waived]
    expect: cy.wounded == 1 and bo.ap == 3 and not granted and active == ash

  invisibility_sorcery:
    name: Invisibility lasts until a test
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Invisibility]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do cast Ash
      - Al
      - ""
      - 11
      - expect: bo.enemies == [ash]
      - next
      - next
      - do jump Al
      - 11
    expect: not al.invisible

  combust_sorcery:
    name: Combust sets a fire
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Combust]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11]
    expect: bo.burning

  explode_head_sorcery:
    name: Explode Head costs 2 AP, and kills the loser
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Explode Head]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 4, 3, ""]
    expect: bo.out and ash.ap == 1

  explode_tie_sorcery:
    name: A tied Explode Head wounds both
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Explode Head]}, Al]
      - units: [{name: Bo, stats: {T: 1}}, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 4, 3]
    expect: bo.wounded == 1 and ash.wounded == 1

  reality_warp_sorcery:
    name: Reality Warp swaps two characters
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Reality Warp]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {cy.gone: 1, bo.wounded: 2, bo.prone: 1, al.dread: 1}
    play: [do cast Ash, Bo, "", 11]
    expect:
      - al.wounded == 2 and al.prone and bo.dread == 1
      - not (bo.wounded or bo.prone or al.dread)

  fry_sorcery:
    name: Fry is a Neural Overload
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Fry]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 3]
    expect: bo.dread == 1 and bo.ap == 2

  black_ink_sorcery:
    name: Black Ink goes with its caster
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Black Ink]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do cast Ash
      - ""
      - 11
      - expect: every('cloud')
      - set Ash.out yes
    expect: not every('cloud')

  hindered_sorcery:
    name: Melee is -4, a concealer -3, and a Fumble an Overload
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Heal]}, Al]
      - units: [{name: Bo, upgrades: [Mind concealer]}, Cy]
    given: *calm
    play: [do cast Ash, Bo, crowded, 1, 1]
    expect:
      - "'[1] -7' in log"
      - ash.dread == 1

  rolled_sorceries:
    name: A Sorcerer who picks none rolls two
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer]}, Al]
      - units: [Bo, Cy]
    given: *calm
    expect: count(ash.spells) == 2

  pacify_unloaded:
    name: Pacify can jam a gun that is waiting for a reload
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Pacify]}, Al]
      - units: [{name: Bo, items: [New age musket]}, Cy]
    given:
      - *calm
      - set: {"named('New age musket').unloaded": 1}
    play: [do cast Ash, "", 11]
    expect: named('New age musket').jammed

  controlled_brawl:
    name: Allies who are made to Fight are not in melee afterwards
    page: 21
    teams: &controller
      - units: [{name: Ash, upgrades: [Sorcerer, Mind Control]}, Al]
      - units: [{name: Bo, upgrades: [Sorcerer, Explode Head]}, Cy]
    given: *calm
    play: [do cast Ash, Bo, "", 11, 12, 11, do fight Bo, Cy, 5]
    expect: not bo.engaged and not cy.engaged

  controlled_panic:
    name: A burning model that panics under Mind Control loses 1 AP
    page: 26
    teams: *controller
    given:
      - *calm
      - set: {bo.burning: 1}
    play: [do cast Ash, Bo, "", 11, 12, 11, do move Bo, 10, 3, ""]
    expect: bo.ap == 2 and not granted

  dodged_reload:
    name: A musket that is dodged has still been fired
    page: 13
    teams:
      - units: [{name: Ash, items: [New age musket]}, Al]
      - units: &seer [{name: Bo, upgrades: [Sorcerer, Prescience]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, take P, "", 15, "dodged, ducked"]
    expect: named('New age musket').unloaded and bo.prone and watchers == [bo]

  dodged_unwieldy:
    name: An Unwieldy attack that is dodged still costs 2 AP
    page: 13
    teams:
      - units: [{name: Ash, items: [Industrial tool]}, Al]
      - units: *seer
    given: *calm
    play: [do fight Ash, Bo, take P, "", 15, dodged, Industrial]
    expect: ash.ap == 1 and bo.ap == 2 and not ash.engaged

  dodged_throw:
    name: A knife that is dodged lands, and a pistol fired with it rolls for ammo
    page: 13
    teams:
      - units: [{name: Ash, upgrades: [Ambidextrous], items: [Knife, Pistol]}, Al]
      - units: *seer
    given:
      - *calm
      - set: {hazard: ammo}
    play: [do shoot Ash, Bo, take P, "", 15, dodged, "weapon=Knife, second=Pistol", 1]
    expect: named('Knife') in on_the_ground and named('Pistol').empty

  prescience_in_melee:
    name: Prescience against a Fight is cast from melee, at -4
    page: 21
    teams:
      - units: [Ash, Al]
      - units: *seer
    given: *calm
    play: [do fight Ash, Bo, take P, "", 14]
    expect: "'[14] -4 = 10' in log and 'Ash fights Bo' in question"

  burning_prescience:
    name: A burning sorcerer tests Discipline before Prescience, and may panic
    page: 26
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: *seer
    given:
      - *calm
      - set: {bo.burning: 1}
    play: [do shoot Ash, Bo, take P, 10, 3, ""]
    expect: bo.ap == 2 and 'casts' not in log and 'Ash shoots Bo' in question

  laden_prescience:
    name: Heavy armour takes 1" off the move of Prescience
    page: 12
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Sorcerer, Prescience, Heavy armour]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, take P, "", 11]
    expect: "'up to 1' in question"

  warped_into_melee:
    name: Reality Warp swaps melees with places
    page: 15
    teams: &warper
      - units: [{name: Ash, upgrades: [Sorcerer, Reality Warp]}]
      - units: [Bo, Cy]
    given:
      - *calm
      - run: engage(ash, bo)
    play: [do cast Ash, Bo, "", 15]
    expect: ash.engaged == [cy] and not bo.engaged

  warp_spares_the_prisoner:
    name: Reality Warp leaves the prisoner out of the draw
    page: 15
    teams: *warper
    given:
      - *calm
      - set: {cy.captive: 1}
    play: [refuse do cast Ash]
    expect: ash.ap == 3

  dropped_armour:
    name: Dropped heavy armour fills two slots, and cannot go over another suit
    page: 12
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis, Light armour]}, Al]
      - units:
          - {name: Bo, upgrades: [Heavy armour]}
          - {name: Cy, stats: {S: -2}, items: [Rifle]}
    given: *calm
    play:
      - do cast Ash
      - Bo
      - ""
      - 11
      - Heavy armour
      - 2
      - expect: (characters where first(on_the_ground) in it.within_reach) == [al, bo]
      - do interact Bo
      - Heavy armour
    expect: bo.armour == 3 and bo.load == 2

  dropped_small_item:
    name: A small item that is dropped fits in half a slot
    page: 11
    teams:
      - units:
          - name: Ash
            stats: {S: -2}
            upgrades: [Sorcerer, Kinesis]
            items: [Rifle, Knife]
      - units: [{name: Bo, upgrades: [Extra ammo]}]
    given: *calm
    play: [do cast Ash, Bo, "", 11, Extra ammo, 2, do interact Ash, Extra ammo]
    expect: ash.extra_ammo and ash.load == 3

  dropped_shield:
    name: A dropped shield is no use to a model with a rifle
    page: 12
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis], items: [Rifle]}]
      - units: [{name: Bo, upgrades: [Shield]}]
    given: *calm
    play: [do cast Ash, Bo, "", 11, Shield, 2, do interact Ash, refuse Shield]
    expect: first(on_the_ground) in bo.within_reach

  dropped_lantern:
    name: A lantern on the ground still lights a target
    page: 11
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Kinesis], items: [Rifle]}]
      - units: [{name: Bo, upgrades: [Lantern]}]
    given:
      - *calm
      - set: {hazard: darkness}
    play: [do cast Ash, Bo, "", 11, Lantern, 1, do shoot Ash, lit, 11]
    expect: "'Damage' in question"

  warped_demon:
    name: Dread that Reality Warp brings a Demonic model becomes Wounds
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Reality Warp]}]
      - units: [{name: Bo, upgrades: [Demonic]}, Cy]
    given:
      - *calm
      - set: {cy.dread: 2, cy.wounded: 1}
    play: [do cast Ash, Bo, "", 11]
    expect: bo.wounded == 3 and not (bo.dread or cy.dread or cy.wounded)

  controlled_explosion:
    name: Under Mind Control, Explode Head costs neither of its AP
    page: 15
    teams: *controller
    given:
      - *calm
      - set: {bo.ap: 1}
    play: [do cast Ash, Bo, "", 11, 12, 11, do cast Bo, Cy, "", 10]
    expect: bo.ap == 1 and 'casts Explode Head' in log

  will_against_will:
    name: The roll-off of Mind Control is no Attribute Test, so Driven by madness adds nothing
    page: 15
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Mind Control, Driven by madness]}]
      - units: [Bo]
    given:
      - *calm
      - set: {ash.dread: 2}
    play: [do cast Ash, "", 11, "", 10, 11]
    expect: not bo.compelled and not question

  pacify_reliable:
    name: Pacify cannot jam a Reliable gun
    page: 13
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Pacify]}]
      - units: [{name: Bo, items: [Rifle]}]
    given: *calm
    play: [do cast Ash, "", 11]
    expect: named('Rifle').ready and 'never jams' in log
