format: 2

game:
  id: deadzone
  name: Deadzone
  about: Two Strike Teams fight over a grid of cubes, with exploding d8s and Command Dice.
  publisher: Mantic Games
  teams: 2
  mission: patrol
  setup: set_up
  over: stage == 'over'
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
  playing: stage == 'play'
  scenario: missions[mission]
  models: [m for m in every('model') if m.in_play]
  rival_of:
    params: team
    is: blue if team == red else red

derived:
  roster: [m for m in self.children if m.model]
  fielded: [m for m in self.roster if m.in_play]
  waiting: [m for m in self.fielded if not m.activated]
  commander: first([m for m in self.roster if is_type(m, 'leader')])
