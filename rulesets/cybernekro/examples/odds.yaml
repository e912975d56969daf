# Each figure is worked out by hand in the comment above it.

examples:
  # A fist hits on 11-20. Its die is 1-5 (no harm, being Feeble), or a 6 and a bonus die, which
  # makes 7 or 8 (prone) in 2 of 36 and 9 or more (out) in 4 of 36.
  fists_odds:
    name: The odds of a Fight run on to the damage table
    page: 23
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given: &calm
      - set: {hazard: "'clear'", turn: red}
      - {each: unit, in: characters, steps: {set: {unit.ap: 3}}}
    play: [do fight Ash]
    expect: odds == 'miss 50% | unhurt 42% | prone 3% | out 6%'

  # Damage 1 against 1 armour: 1-3 unhurt, 4-5 wounded, and a 6 is prone with a bonus die of 1-3
  # and out with 4-6. A 20 (5%) wounds first, which cancels the armour: 1-5 wounded, and a 6 is
  # prone with 1-2 and out with 3-6. Other hits are 45%.
  critical_odds:
    name: The odds allow for armour, and for a Critical's Wound
    page: 21
    teams:
      - units: [{name: Ash, items: [Improvised weapon]}, Al]
      - units: [{name: Bo, upgrades: [Light armour]}, Cy]
    given: *calm
    play: [do fight Ash, Bo]
    expect: ["'wounded 19%' in odds", "'prone 4%' in odds", "'out 4%' in odds"]

  # One D6 beats another in 15 of 36.
  push_odds:
    name: Choosing whom to Push shows the odds
    page: 21
    teams: *plain
    given: *calm
    play: [do push Ash]
    expect: "'pushed 42%' in odds"

  # Intellect 0 and a cyber-jack succeed on 9-19, besides the 20.
  terminal_odds:
    name: Choosing a terminal shows the odds, with a cyber-jack but not lockpicks
    page: 29
    teams:
      - units: [{name: Ash, upgrades: [Cyber-jack, Lockpicks]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do interact Ash]
    expect: "'success 55%' in odds"

  # Toughness 0 passes on 11-20. For a prone model a Serious Injury is out of action as well, so
  # only the 20, which takes a Critical Injury down two steps, keeps it on the table.
  tough_it_out_prone:
    name: The odds of Tough it Out allow for being prone
    page: 23
    teams: *plain
    given: *calm
    play: [set Bo.prone yes, do hurt Bo, h, 2, 5 5]
    expect: odds == 'out and Dread 50% | out 45% | wounded 5%'
