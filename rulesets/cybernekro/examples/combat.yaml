examples:
  shot_modifiers:
    name: Cover, range and size add up
    page: 21
    teams:
      - units: [{name: Ash, stats: {D: 2}, items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Big]}, Cy]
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
    play:
      - do shoot Ash
      - Bo
      - "cover, far"
      - 12
      - expect: not bo.wounded and 'miss' in log
      - do shoot Ash
      - Bo
      - expect: "'-2' in working"

  jam_and_fix:
    name: A Fumble jams, and a Critical Fix is free
    page: 21
    teams:
      - units: [{name: Ash, items: [Shotgun]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 1, refuse do shoot Ash, do fix Ash, 20]
    expect: named('Shotgun').ready and ash.ap == 2

  fix_fumble:
    name: A fumbled Fix destroys the weapon
    page: 21
    teams:
      - units: [{name: Ash, items: [Shotgun]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 1, do fix Ash, 1]
    expect: named('Shotgun').removed

  reliable_reload:
    name: A crossbow never jams, but must be reloaded
    page: 13
    teams:
      - units: [{name: Ash, items: [Crossbow]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do shoot Ash
      - Bo
      - ""
      - 1
      - expect: not named('Crossbow').jammed and not ash.guns
      - do fix Ash
    expect: ash.guns and ash.ap == 1

  unstable:
    name: An Unstable Fumble hurts the user
    page: 13
    teams:
      - units: [{name: Ash, items: [Energy pistol]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 1, 2 2 2, waived]
    expect: ash.wounded == 1 and not ash.guns

  stray_shot:
    name: Failing by 3 into melee hits a neighbour
    page: 21
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, crowded, 12, Al, 2 2, waived]
    expect: al.wounded == 1 and not bo.wounded

  wide_shot:
    name: Failing by 4 into melee hits nobody
    page: 21
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, crowded, 11]
    expect: not question

  short_ranged:
    name: Short-ranged loses a die past half range
    page: 13
    teams:
      - units: [{name: Ash, items: [Shotgun]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, spread, 11, refuse 2 2 2, 2 2, waived]
    expect: bo.wounded == 1

  splash_and_fire:
    name: Splash hits neighbours with a die fewer, and Fire can catch
    page: 13
    teams:
      - units: [{name: Ash, items: [Flamethrower]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 11, Cy, 1 1, 10, 3, waived, 11]
    expect: bo.burning and not cy.burning and cy.wounded == 1

  hazard_suit:
    name: A hazard suit is 4 armour against Electric, uncapped
    page: 12
    teams:
      - units: [{name: Ash, items: [Arc weapon]}, Al]
      - units: [{name: Bo, upgrades: [Hazard suit]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 11, 3 3]
    expect: not bo.wounded and not question

  energy_and_shield:
    name: 1s and 6s are re-rolled before the bonus die
    page: 12
    teams:
      - units: [{name: Ash, items: [Energy weapon]}, Al]
      - units: [{name: Bo, upgrades: [Shield]}, Cy]
    given: *calm
    play: [do fight Ash, Bo, "", 11, 1 6 2, 6 1, 3, waived]
    expect:
      - "'[6+3] = 9 (also 2 1)' in log"
      - bo.out

  tower_and_stealth:
    name: A tower shield is cover, and spoils a stealth suit
    page: 12
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Tower shield, Stealth suit]}, Cy]
    given: *calm
    play:
      - do shoot Ash
      - Bo
      - refuse lurking
      - expect: "'4 cover' in working"

  stealth_suit:
    name: A stealth suit is -2 beside terrain
    page: 12
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [{name: Bo, upgrades: [Stealth suit]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, lurking, 12]
    expect: not question

  overkill_brutal:
    name: Overkill keeps three, Piercing ignores armour, and Brutal is -4
    page: 13
    teams:
      - units: [{name: Ash, items: [Industrial tool]}, Al]
      - units: [{name: Bo, upgrades: [Medium armour]}, Cy]
    given: *calm
    play:
      - do fight Ash
      - Bo
      - ""
      - 11
      - 2 2 2
      - expect: "'Serious' in question and '4 Brutal' in working"
    expect: ash.ap == 1

  stronger_and_feeble:
    name: Strength adds a die, and fists knock down without wounding
    page: 21
    teams:
      - units: [{name: Ash, stats: {S: 1}}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, 11, 3 3, waived]
    expect: bo.prone and not bo.wounded

  prone_target:
    name: A prone target is +2 to fight, and a Serious Injury finishes it
    page: 21
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {bo.prone: 1}
    play: [do fight Ash, Bo, 9, 6 1, waived, Cy]
    expect: bo.out and bo.wounded == 1 and cy.dread == 1

  stagger:
    name: Stagger pushes, perhaps into an obstacle
    page: 13
    teams:
      - units: [{name: Ash, items: [Mace]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, "", 11, 1 1, 10, take O]
    expect: bo.prone and not ash.engaged

  thrown:
    name: A thrown knife uses Agility, and anyone can pick it up
    page: 13
    teams:
      - units: [{name: Ash, stats: {A: 2}, items: [Knife]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 9, 1, next, do interact Bo, Knife]
    expect: named('Knife').parent == bo

  tough_it_out_extremes:
    name: A Critical lowers two steps; a Fumble raises one and gives Dread
    page: 23
    teams: *plain
    given: *calm
    play:
      - do hurt Bo
      - h
      - 2
      - 5 4
      - ""
      - 20
      - expect: bo.wounded == 1 and not bo.prone
      - do hurt Bo
      - h
      - 1
      - 2
      - ""
      - 1
    expect: bo.wounded == 2 and bo.prone and bo.dread == 1

  wounds_switch:
    name: With the switch, Wounds weaken Toughness tests
    page: 43
    options: {wounds_weaken: true}
    teams: *plain
    given:
      - *calm
      - set: {bo.wounded: 2}
    play:
      - do hurt Bo
      - h
      - 1
      - 1
      - expect: "'2 Wounds' in working"

  falling:
    name: A fall of 4" is two hits that ignore armour
    page: 23
    teams:
      - units: [{name: Ash, upgrades: [Heavy armour]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do jump Ash, 10, 4, 3, waived, 2, waived]
    expect: ash.wounded == 2 and ash.prone

  push:
    name: A tied Push fails, and lets the target react
    page: 21
    teams: *plain
    given: *calm
    play:
      - do push Ash
      - Bo
      - 3
      - 3
      - expect: watchers == [bo]
      - do push Ash
      - Bo
      - 4
      - 3
    expect: "'Move Bo 1' in reminders"

  surrounded:
    name: A miss on a surrounded target is re-rolled, once
    page: 24
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 3, take R, 4]
    expect: "'Re-roll' not in offers"

  spending_dread:
    name: Dread can be spent to re-roll a success
    page: 25
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.dread: 1}
    play: [do shoot Ash, Bo, "", 15, take D, 3]
    expect: not ash.dread and not question

  leaving_melee:
    name: Leaving melee gives a free Fight and no reaction
    page: 19
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, 5, refuse do shoot Ash, do move Ash, "", 5]
    expect: bo.ap == 3 and not watchers and not ash.engaged

  overload_kills:
    name: An Overload of 9 kills
    page: 10
    teams: *plain
    given:
      - *calm
      - set: {ash.dread: 3}
    play: [do hurt Ash, n, 6, ""]
    expect: ash.out

  escaping_tough_it_out:
    name: Esc at Tough it Out takes the injury without rolling, and so without Dread
    page: 23
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 15, 3 4, {expect: "'tough out' in question"}, esc]
    expect: bo.wounded == 1 and bo.prone and not bo.dread and not question

  feeble_light_injury:
    name: A Light Injury from fists does nothing to a standing model, so it has nothing to tough out
    page: 13
    teams: *plain
    given: *calm
    play: [do fight Ash, Bo, 11, 4]
    expect: not question and not bo.wounded

  short_ranged_and_far:
    name: A Short-ranged weapon of 30" keeps its dice between 12" and 15"
    page: 13
    teams:
      - units:
          - name: Ash
            items: [{name: Scattergun, stats: {damage: 3, range: 30}, upgrades: [Short-ranged]}]
          - Al
      - units: [Bo, Cy]
    given: *calm
    play: [do shoot Ash, Bo, far, 13, refuse 2 2, 2 2 2, waived]
    expect: bo.wounded == 1

  shotgun_at_prone:
    name: Beyond 6", a shotgun is at -2 against a prone model and loses a die, on one answer
    page: 21
    teams:
      - units: [{name: Ash, items: [Shotgun]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [set Bo.prone yes, do shoot Ash, Bo, refuse spread, far, 13, refuse 2 2 2, 2 2, waived]
    expect: bo.wounded == 1 and '[13] -2 = 11 → hit' in log

  pushing_the_prone:
    name: A prone model is not in melee, so it cannot be Pushed
    page: 21
    teams:
      - units: [Ash, Al]
      - units: [Bo, Cy, Di]
    given:
      - *calm
      - set: {bo.prone: 1}
    play: [do push Ash, refuse Bo, Cy]
    expect: "'pushes Cy' in question"

  following_up:
    name: An attacker that follows a Staggered model is still in melee with it
    page: 13
    teams:
      - units: [{name: Ash, items: [Mace]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do fight Ash, Bo, "", 11, 1 1, 10, take V]
    expect: ash.engaged == [bo]

  falling_out_of_melee:
    name: A model that falls has left its melee, and a drop of 2" does no harm
    page: 23
    teams: *plain
    given:
      - *calm
      - run: engage(ash, bo)
    play: [do hurt Bo, f, 2]
    expect: not ash.engaged and not bo.prone and not question
