format: 2

game:
  id: zeo-genesis
  name: Zeo Genesis
  about: Skirmishes between armored suits and their support teams, in alternating activations.
  publisher: Best Hobby
  teams: 2
  most_teams: 4
  mission: front-lines
  setup: set_up
  over: verdict != ''
  result: "{verdict}"
  winner: winner
  fallen: self.removed and not self.withdrawn
  briefing:
    won: Break every enemy force, or leave it with no models.
    lost: Your Cohesion reaches 0, or you have no models on the table or in Reserve.
    special:
      - text: "Deployment: {scenario.zones}."
        when: scenario.zones
      - text: Each side has {plural(scenario.regroup_limit, 'Regroup')} in the whole game.
        when: scenario.regroup_limit
      - text: Play ends when no side has a token, a Regroup or Impetus that it will spend.
        when: scenario.regroup_limit
      - text: Your Regroup costs 2 Cohesion for each fixed objective that an enemy holds.
        when: static_objectives
    fetch:
      - A table {table_width} feet by {table_depth}, with tall terrain in each square foot.
      - A tape measure.
      - Six or more d10s each, and one of another color as the Combat Die.
      - text: "{plural(count(static_objectives), 'objective marker')}, and flags for owners."
        when: static_objectives
      - text: "{plural(count(every('cargo', true)), 'cargo marker')}."
        when: every('cargo', true)
      - text: A Lock-On Marker for each Protocol weapon.
        when: every('protocol_weapon', true)
      - text: The Blast and Cone templates that your weapons use.
        when: every('profile', true) where template

sides:
  force-a: {name: Force A, team: true}
  force-b: {name: Force B, team: true}
  force-c: {name: Force C, team: true}
  force-d: {name: Force D, team: true}
  field: {name: The table}

options:
  Table width (p.91):
    about: The length of the centerline. It spaces the objectives.
    choices: {2: 2 feet, 3: 3 feet, 4: 4 feet, 5: 5 feet, 6: 6 feet}
    default: 3
  Table depth (p.91):
    about: From one deployment edge to the other. It decides which objectives start secured.
    choices: {2: 2 feet, 3: 3 feet, 4: 4 feet, 5: 5 feet, 6: 6 feet}
    default: 3

  impetus_at_once (p.52):
    name: Impetus activates at once
    about: A model with no token can activate on Impetus, without first using a turn to buy one.
    switch: true
  engineers_mend_drones (p.57):
    name: Engineers repair Drones
    about: The Drone rules hint at this, though the Engineer skill does not list Drones.
    switch: true
    default: true
  fragile_cargo (p.89):
    name: Fragile cargo can be lost
    about: A fragile objective is destroyed on 8+ when its carrier is removed.
    switch: true
    default: true
    when: mission in [raid, escort, random]

variables:
  verdict: {default: ""}
  winner: {default: none}
  first_player: {default: none}
  # The side whose turn it is, and whether it has used that turn yet.
  turn: {default: none}
  turn_used: {default: false}
  active: {default: none, until: activation}
  # Models that may activate next, before the turn passes.
  chain: {default: []}
  spotlight: {default: none}

terms:
  playing: turn and not verdict
  scenario: missions[mission]
  contenders: teams where not beaten
  all_models: every('model', true)
  on_field: every('model') where on_table
  friends_of(who): on_field where side == who.side
  enemies_of(who): on_field where side != who.side
  skilled(force, skill): on_field where side == force and it[skill]
  hackers_against(force): on_field where side != force and hacker
  # The sides in playing order, starting after this one and ending with it.
  sides_after(force): (contenders where seat > force.seat) + (contenders where seat <= force.seat)
  from_first: "[first_player] + (sides_after(first_player) - [first_player])"
