format: 2

game:
  id: deadzone
  name: Deadzone
  about: Two Strike Teams fight over a grid of cubes, with exploding d8s and Command Dice.
  publisher: Mantic Games
  distance: "{} cubes"
  teams: 2
  mission: patrol
  setup: set_up
  over: stage == over
  result: "{verdict}"
  winner: victor
  fallen: self.dead
  career:
    Games: 1
    Wins: 1 if victor == self.side else 0
    Kills: self.kills
    Wounds: self.wounds_taken
    Falls: 1 if self.dead else 0
    Fell: self.epitaph if self.dead else ''
  briefing:
    won: >-
      Be the only team with {vp_target} VP as a Round ends, or have more VPs after
      Round {last_round}.
    lost: >-
      The other team wins on VPs, or after Round {last_round} nobody has {vp_target} VP and only
      your team has no models left.
    special:
      - It is a draw if both teams reach {vp_target} VP in the same Round.
      - text: Each team has two Secret Missions a Round, worth 1 VP each.
        when: secret_missions
    fetch:
      - A mat of 8 by 8 squares, with plenty of scenery
      - About ten d8s
      - 3 Command Dice a team, and more for a Tactician
      - Counters for damage, activations and VPs
      - {text: "{scenario.tokens} item tokens, shuffled face down", when: scenario.tokens}
      - Markers for any smoke, fire, traps or Prey

sides:
  red: {name: Red, team: true}
  blue: {name: Blue, team: true}
  battlefield: {name: The battlefield}

options:
  Secret Missions (p.48):
    Each team has two hidden goals a Round, worth 1 VP each. The target rises by 4.
  each_free_action (p.16):
    name: One of each free action
    about: An activation may spend an Advance, a Shoot and an Assault die, not just one of them.
    switch: true
  keep_any_secret (p.48):
    name: Keep any Secret Mission
    about: An unfinished Secret Mission may carry over even if the other was completed.
    switch: true
    when: secret_missions

variables:
  stage: {default: setup, one_of: [setup, play, over]}
  verdict: {default: ""}
  victor: {default: none}
  round: {name: Round, page: 14}
  vp_target: {name: VPs to win, page: Winning a Game}
  vp: {name: VPs, for: side, page: Winning a Game}
  size: {for: side}

terms:
  playing: stage == play
  scenario: missions[mission]
  models: every('model') where in_play
  in_turn_order: [turn, rival_of(turn)]
  rival_of(team): blue if team == red else red
  # The team that makes a model's decisions, which a Rampage can change.
  player_of(who): rival_of(who.side) if who.berserk else who.side

derived:
  roster: self.children where model
  fielded: self.roster where in_play
  waiting: self.fielded where not activated
  leaders: self.roster where is_type(it, 'leader')
  commander: first(self.leaders)
  principal: self.commander or last(sort(self.roster, 'spent'))
