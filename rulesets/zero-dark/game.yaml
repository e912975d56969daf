format: 2

game:
  id: zero-dark
  featured: true
  name: "Horizon Wars: Zero Dark"
  about: A small team of heroes against a Red Force that a deck of cards runs.
  publisher: Precinct Omega
  mission: data-grab
  setup: set_up
  over: stage == over
  result: "{result_words}"
  winner:
    cases:
      versus and team.score == rival.score: none
      versus: team if team.score > rival.score else rival
      plan: red_force if next_leg else team
      else: team if verdict == 'won' else red_force
  fallen:
    any:
      - self.dead or self.removed or self.status == 'lost'
      - self.ooa and (self.secured_by or not self.exited)
  battles: >-
    [{'name': past.name, 'level': past.level, 'winner': team if past.won else red_force}
    for past in battles_fought]
  career:
    Missions: self.missions_served
    Kills: self.kills
    Wounds: self.wounds_taken
    Achievements: self.honours
    Fell: self.fate
  guide: first-steps
  ways:
    cards:
      name: Deck and trackers only
      about: The app flips the Control Deck and keeps the states. You do the rest.
      options: {assist: cards, real_dice: false}
      bare: true
  briefing:
    won:
      versus: Have more points than the other team when the mission ends.
      else: Complete the primary objective.
    lost:
      versus: Have fewer points when the mission ends. Equal points draw.
      set_series: A mission that is not won must be played again.
      else: The deck runs out, or nobody fit is left on the table, before you have won.
    special:
      - A card is flipped after every action, and the last card ends the mission.
      - text: Visibility {visibility} is added to the target number of every shot.
        when: not at_base
      - text: A win does not end play, and anyone left out of action on the table is lost.
        when: not versus
      - {text: "The teams take turns, and a pass still flips a card.", when: versus}
      - {text: Bogeys deploy targeted., when: difficulty == easy}
      - {text: Bogeys deploy with a support token., when: difficulty == hard}
      - {text: Bogeys deploy with a full set of support tokens., when: difficulty == insane}
      - text: XP, wounds and used kit carry over from one mission to the next.
        when: set_series
      - {text: A lost hero can be rescued or replaced., when: set_series}
    fetch:
      - {text: "{force_words}", when: not versus and not (brief.generated and brief.chain)}
      - {text: "8 Grunts and 4 Elites, half of each synthetic, and 2 Bosses", when: versus}
      - text: An EWOp, a Sniper, a Heavy and a Mech, for complications
        when: specials_owned == 'all'
      - text: An EWOp, a Sniper and a Heavy, for complications
        when: specials_owned == 'infantry'
      - text: Spare Grunts, Elites and Bosses, for reinforcements
        when: not versus and complications != basic and bogeys_owned == 'plenty'
      - A 4' square table with plenty of terrain, and a tape measure
      - {text: Six or more d12s, when: real_dice or not guided}
      - {text: A pack of cards with both Jokers, when: real_cards}
      - {text: "Eight 40mm markers for each gas grenade", when: gas_carried}

sides:
  team: {name: Team, team: true}
  rival: {name: Rival team, team: true}
  red-force: {name: Red Force}
  field: {name: the ground}

options:
  Difficulty (p.64):
    about: Easy deploys bogeys targeted. Hard gives each a token, and Insane all it can hold.
    choices: {easy: Easy, normal: Normal, hard: Hard, insane: Insane}
    default: normal
    first_page: true
  Complications (p.59):
    about: >-
      Basic only brings on special bogeys. Advanced has twelve results. By the book is advanced,
      except in Versus.
    choices: {usual: By the book, basic: Basic, advanced: Advanced}
    default: usual
  assist:
    name: Assistance
    about: The app can guide both sides, run only the Red Force, or just read out each card.
    choices: {guided: All guided, enemy: Red Force only, cards: Cards only}
    default: guided
  synthetics (p.54):
    name: Synthetic bogeys
    about: Which of the starting Red Force are synthetic.
    choices: {organic: None, half: Every other one, all: All}
    default: organic

  Cover counts twice (p.21):
    about: The AV that cover gives a character raises the target number too, not only armour dice.
    switch: true
  targeted_hits_bogeys (p.22):
    name: Targeted bogeys take an extra hit
    about: The extra hit for being targeted applies to bogeys as well as characters.
    switch: true
  generous_stress (p.25):
    name: Every stress success is a bonus action
    about: An unstressed character need not spend a success on passing the stress test.
    switch: true
  last_card_counts (p.56):
    name: Resolve the last card
    about: The Red Force acts on the last card before the mission ends.
    switch: true
    default: true
  secondary_xp (p.65):
    name: Secondary objectives pay 1 XP
    about: Our own reward for a Priority Target, and for extra objectives in a mission you make.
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
  stage: {default: deploy, one_of: [deploy, play, debrief, between, campaign, over]}
  verdict: {default: "", one_of: ["", won, lost, abandoned, decided]}
  visibility: {name: Visibility, about: Added to the target number of every shot., page: 17}
  flips_owed: {name: Flips owed, until: mission}
  cancelled: {name: Next primary action cancelled, default: false, until: mission}
  jokers_waiting: {until: mission}
  shown_card: {default: none, until: mission}
  order_title: {default: "", until: mission}
  order_text: {default: "", until: mission}

terms:
  playing: stage == play
  guided: assist == 'guided'
  asking: assist != cards
  brief: missions[mission]
  versus: brief.teams == 2
  # An operation whose missions are picked beforehand, until the first of them starts.
  set_series: brief.chain and not brief.generated
  # Those who are on this mission, even if they have left the table.
  squad: every('hero') + every('ally') where serving
  heroes: squad where hero
  # Those who have a miniature on the table.
  characters: squad where embodied and not exited
  living: characters where not dead
  fit: characters where not ooa
  bogeys: every('bogey') where serving
  reserves: every('bogey') where status == reserve
  standing: bogeys where not down
  downed: bogeys where down and not carrier
  objectives: every('objective')
  friends_of(who): living where camp == who.camp
  enemies_of(who): (bogeys where not down or hurt) + (living where camp != who.camp)
  force_words: {text: "4 Grunts, {plural(count(heroes), 'Elite')} and a Boss"}
  gas_carried: any(supplies[item].gas for hero in heroes for item in hero.stores)
  times(item, items): count(items where it == item)
