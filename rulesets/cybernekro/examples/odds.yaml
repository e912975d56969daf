# Each figure is worked out in the comment above it.

examples:
  # A fist hits on 11-20. Its die is 1-5 (no harm, being Feeble), or a 6 and a bonus die, which
  # makes 7 or 8 (prone) in 2 of 36 and 9 or more (out) in 4 of 36. In 20ths, Tough it Out
  # leaves the first prone in 9 and out in 1, and the second prone in 9 and out in 10, unless it
  # is the Lethal 12. So out is (2 + 30 + 20) / 720 of hits, and prone is (18 + 27) / 720.
  fists_odds:
    name: The odds of a Fight run on through the damage table and Tough it Out
    page: 23
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given: &calm
      - set: {hazard: "'clear'", turn: red}
      - {each: unit, in: characters, steps: {set: {unit.ap: 3}}}
    play: [do fight Ash]
    expect: "'Bo missed 50% | Bo unhurt 43% | Bo prone 3% | Bo out 4% | Ash prone 5%' in odds"

  # Damage 1 against 1 armour: in 36ths, a plain hit (45%) is Light in 12, Serious in 3 and
  # Critical in 3. A 20 (5%) wounds first, which cancels the armour: Light in 18, Serious in 2,
  # Critical in 3 and Lethal in 1. Tough it Out moves each +1, 0, -1 or -2 in 1, 9, 9 and 1 of 20.
  # That comes to 12.8% wounded, 4.6% prone and 2.4% out.
  critical_odds:
    name: The odds allow for armour, and for a Critical's Wound
    page: 21
    teams:
      - units: [{name: Ash, items: [Improvised weapon]}, Al]
      - units: [{name: Bo, upgrades: [Light armour]}, Cy]
    given: *calm
    play: [do fight Ash, Bo]
    expect: "'Bo wounded 13% | Bo prone 5% | Bo out 2%' in odds"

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
    expect: "'wounded 5% | out 95%' in odds"
