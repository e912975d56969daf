format: 2

game:
  id: cybernekro
  name: Cybernekr0
  about: Two crews of misfits fight through the ruins of dead ages. Core rules 1.1.3.
  publisher: M. P. Pawlowski
  teams: 2
  mission: quick-start
  setup: set_up
  over: phase == over
  winner: winner
  fallen: self.out
  result:
    winner: "{scenario.name}: {winner} wins in round {round}"
    else: "{scenario.name}: a draw in round {round}"
  briefing:
    special:
      - text: "{hazard_words[hazard]}{', for this round' if quick_start else ''}."
        when: hazard != clear
    fetch:
      - A board 24" to 36" square, with plenty of terrain
      - A tape measure
      - {text: Three D20s and a handful of D6s, when: real_dice}
      - {text: "A deck of cards, split by colour, with a Joker in each half", when: real_cards}
      - text: A round 3" template for each cloud of gas or ink
        when: every('cloud') or (models where gas_grenade or black_ink)

# Each crew is known by the colour of its Fate cards.
sides:
  red: {name: Red, team: true}
  black: {name: Black, team: true}
  wild: {name: NPCs}
  field: {name: The table}

options:
  Random scenario (p.31):
    A D3 picks Exploration, Prisoner or Stop the Ritual in place of the one chosen.
  card_stops (p.27):
    name: Stop for Fate cards
    about: Pause before and after every test, so that no card is ever played with hindsight.
  Wounds weaken (p.43):
    about: Each Wound is -1 on Toughness and Morale tests, as only the quick reference has it.
    switch: true
  equipment_tests (p.21):
    name: Equipment needs a test
    about: Use Equipment takes an Intellect test. The book gives it a Fumble, but names no test.
    switch: true

variables:
  phase: {default: setup, one_of: [setup, start, action, npcs, morale, between, over]}
  round: {name: Round}
  turn: {about: The Active Player., default: none}
  active: {about: The Active Model., default: none}
  spotlight: {about: The model that the screen selects., default: none}
  winner: {default: none}
  has_passed: {name: Passed, for: side, default: false, until: round}

terms:
  scenario: missions[mission]
  playing: phase in [action, 'npcs']
  models: every('model') where on_table
  characters: models where not is_npc
  npcs: models where is_npc
  at_large: characters where not captive
  # Those who can be picked for an attack, a sorcery or a piece of equipment.
  targets: models where not invisible and not captive

derived:
  rival: black if self == red else red
  crew: at_large where side == self
  headcount: count(characters where side == self)
  wits: max(member.intellect for member in self.crew)
  allies: (self.side.crew - [self]) where not self.is_npc
  # An invisible model is still an opponent: it can react, and take a free Fight.
  opponents: models where camp != self.camp and not captive
  enemies: self.opponents where not invisible
