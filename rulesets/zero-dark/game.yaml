format: 1

game:
  id: zero-dark
  name: "Horizon Wars: Zero Dark"
  about: A small team of heroes against a Red Force that a deck of cards runs.
  publisher: Precinct Omega
  mission: data-grab
  setup: set_up
  over: stage == 'over'
  result: "{missions[mission].name}: {verdict}"

sides:
  team: {name: Team, team: true}
  rival: {name: Rival team, team: true}
  red-force: {name: Red Force}
  field: {name: The table}

options:
  difficulty:
    name: Difficulty
    about: Easy deploys bogeys targeted. Hard gives each a token, and Insane all it can hold.
    page: 64
    choices: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}
    default: normal
  complications:
    name: Complications
    about: Basic only brings on special bogeys. Advanced has twelve results.
    page: 59
    choices: {basic: Basic, advanced: Advanced}
    default: advanced
  assist:
    name: Assistance
    about: The app can guide both sides, run only the Red Force, or just read out each card.
    choices: {guided: All guided, enemy: Red Force only, cards: Cards only}
    default: guided
  synthetics:
    name: Synthetic bogeys
    about: Which of the starting Red Force are synthetic.
    page: 54
    choices: {organic: None, half: Every other one, all: All}
    default: organic

  cover_counts_twice:
    name: Cover counts twice
    about: The AV that cover gives a character raises the target number too, not only armour dice.
    page: 21
    switch: true
  targeted_hits_bogeys:
    name: Targeted bogeys take an extra hit
    about: The extra hit for being targeted applies to bogeys as well as characters.
    page: 22
    switch: true
  generous_stress:
    name: Every stress success is a bonus action
    about: An unstressed character need not spend a success on passing the stress test.
    page: 25
    switch: true
  last_card_counts:
    name: Resolve the last card
    about: The Red Force acts on the last card before the mission ends.
    page: 56
    switch: true
    default: true

decks:
  control:
    name: Control Deck
    about: An ordinary pack with two Jokers. It gives the Red Force its orders and is the clock.
    page: 54
    suits: [clubs, diamonds, hearts, spades]
    jokers: 2
    discard: discard
    forecast:
      Grunt: called_for(card) == 'grunt'
      Elite: called_for(card) == 'elite'
      Boss: called_for(card) == 'boss'
      Complication: not called_for(card)
      ♣ Command: card.suit == 'clubs'
      ♦ Technical: card.suit == 'diamonds'
      ♥ Support: card.suit == 'hearts'
      ♠ Attack: card.suit == 'spades'

piles:
  discard: {name: Discard pile}
  run_down: {name: Cards run off the clock}

variables:
  stage: {default: deploy, one_of: [deploy, play, over]}
  verdict: {default: "", one_of: ["", won, lost, abandoned]}
  visibility: {name: Visibility, about: Added to the target number of every shot., page: 17}
  flips_owed: {name: Flips owed, until: mission}
  cancelled: {name: Next primary action cancelled, default: false, until: mission}
  jokers_waiting: {until: mission}
  active: {default: none, until: mission}
  shown_card: {default: none, until: mission}
  order_title: {default: "", until: mission}
  order_text: {default: "", until: mission}

terms:
  playing: stage == 'play'
  guided: assist == 'guided'
  asking: assist != 'cards'
  heroes: every('hero')
  characters: [c for c in every('character') if c.on_table]
  living: [c for c in characters if not c.dead]
  fit: [c for c in characters if not c.ooa]
  bogeys: every('bogey')
  standing: [b for b in bogeys if not b.down]
  downed: [b for b in bogeys if b.down]
  objectives: every('objective')
  enemies_of:
    params: who
    is: "[b for b in bogeys if not b.down or b.hurt] + [c for c in living if c.side != who.side]"
