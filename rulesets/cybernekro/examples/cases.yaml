# The book's few worked figures, and the edge cases that follow from its rules.

examples:
  overload_of_five:
    name: A Neural Overload of 5 applies three rows
    page: 10
    teams: &plain
      - units: [Ash, Al]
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
      - set: {ash.ap: 2}
    play: [do hurt Ash, n, 5]
    expect: ash.dread == 1 and ash.ap == 1 and ash.prone and not ash.wounded

  overload_cascade:
    name: With no AP the second row knocks down, so the third wounds
    page: 10
    teams: *plain
    given:
      - *calm
      - set: {ash.ap: 0, ash.dread: 2}
    play: [do hurt Ash, n, 6]
    expect: ash.dread == 3 and ash.prone and ash.wounded == 2 and not ash.out

  damage_of_seven:
    name: Damage of 7 is a Wound and then prone
    page: 23
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 2, 3 4, waived]
    expect: bo.wounded == 1 and bo.prone and not bo.out and not bo.dread

  critical_toughed_out:
    name: Tough it Out makes a Critical Injury Serious
    page: 23
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 2, 5 4, "", 11]
    expect: bo.wounded == 1 and bo.prone and not bo.out

  serious_toughed_out:
    name: Tough it Out makes a Serious Injury Light
    page: 23
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 2, 3 3, "", 11]
    expect: bo.wounded == 1 and not bo.prone

  light_toughed_out:
    name: Tough it Out cancels a Light Injury
    page: 23
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 1, 3, "", 11]
    expect: not bo.wounded and not bo.dread

  bestial_ap:
    name: A Bestial model can be given 4 AP
    page: 7
    teams:
      - units: [{name: Ash, upgrades: [Bestial]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {ash.ap: 0, al.ap: 0}
      - {run: share_ap, with: {side: red}}
    expect: ash.ap == 4 and al.ap == 3

  three_model_ap:
    name: Three models hold 9 AP, and the tenth is lost
    page: 17
    teams: *plain
    given:
      - *calm
      - set: {cy.parent: red}
      - expire: round
      - {run: share_ap, with: {side: red}}
    expect: "[c.ap for c in red.crew] == [3, 3, 3]"

  auto_critical_and_fumble:
    name: Auto can score a Critical and jam at once
    page: 13
    teams:
      - units: [{name: Ash, items: [Auto rifle]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play:
      - do shoot Ash
      - Bo
      - burst
      - 20 1
      - expect: "'[20] -2 = 18 (also 1) → Critical and Fumble' in log"
      - 1 1
      - waived
    expect: bo.wounded == 2 and named('Auto rifle').jammed

  one_bonus_die_only:
    name: Damage 1 adds its bonus die, and a second 6 earns nothing
    page: 23
    teams: *plain
    given: *calm
    play: [do hurt Bo, h, 1, refuse 6 6 6, 6 6, ""]
    expect:
      - "'[6+6] = 12 → Lethal Injury' in log"
      - bo.out

  critical_wound_first:
    name: A Critical's Wound counts, and Electric caps armour at 2
    page: 21
    teams:
      - units: [{name: Ash, items: [Arc weapon]}, Al]
      - units: [{name: Bo, upgrades: [Powered armour]}, Cy]
    given: *calm
    play: [do shoot Ash, Bo, "", 20, 3 4, waived]
    expect:
      - "'[4+3] -1 = 6 → Serious Injury' in log"
      - bo.wounded == 2 and bo.prone

  seventh_wound:
    name: A seventh Wound is out of action, and no Queen can help
    page: 6
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Light armour, Reinforced body]}, Cy]
    given:
      - *calm
      - set: {bo.wounded: 6, bo.armour: 1}
      - {move: black_deck, to: black.hand}
    play:
      - do hurt Bo
      - h
      - 1
      - 1
      - waived
      - expect: "'Queen' not in offers"
      - ""
    expect: bo.out and bo.wounded == 6

  build_over_capacity:
    name: Traits can pass the starting bounds, and capacity uses final Strength
    page: 11
    teams:
      - units:
          - name: Ash
            stats: {S: -1, T: 0, A: -2, I: 1, D: 3}
            upgrades: [Withered, Light armour]
            items: [Rifle, Knife]
          - Al
      - units: [Bo, Cy]
    given: *calm
    expect:
      - ash.agility == -3 and ash.spent == 23
      - ash.capacity == 3 and ash.load == 3.5
