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

sides:
  red: {name: Red, team: true}
  blue: {name: Blue, team: true}
  battlefield: {name: The battlefield}

options:
  secret_missions:
    name: Secret Missions
    about: Each team has two hidden goals a Round, worth 1 VP each. The target rises by 4.
    page: 48
  each_free_action:
    name: One of each free action
    about: An activation may spend an Advance, a Shoot and an Assault die, not just one of them.
    page: 16
    switch: true
  keep_any_secret:
    name: Keep any Secret Mission
    about: An unfinished Secret Mission may carry over even if the other was completed.
    page: 48
    switch: true
    when: secret_missions

variables:
  stage: {default: setup, one_of: [setup, play, over]}
  verdict: {default: ""}
  round: {name: Round, page: 14}
  vp_target: {name: VPs to win, page: Winning a Game}
  vp: {name: VPs, for: side, page: Winning a Game}
  size: {for: side}

terms:
  playing: stage == play
  scenario: missions[mission]
  models: every('model') where in_play
  in_turn_order: [turn, rival_of(turn)]
  rival_of:
    params: team
    is: blue if team == red else red
  # The team that makes a model's decisions, which a Rampage can change.
  player_of:
    params: who
    is: rival_of(who.side) if who.berserk else who.side

derived:
  roster: self.children where model
  fielded: self.roster where in_play
  waiting: self.fielded where not activated
  leaders: self.roster where is_type(it, 'leader')
  commander: first(self.leaders)
