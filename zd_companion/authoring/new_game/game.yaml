format: 2

game:
  id: tiny-duel
  name: Tiny Duel
  about: Two gangs trade shots for three rounds.
  teams: 2
  mission: showdown
  setup: set_up
  over: round > 3 or count(gangs_standing) < 2
  result: "{plural(count(gangs_standing), 'gang')} left standing"

sides:
  left: {team: true}
  right: {team: true}

missions:
  Showdown: The last gang standing wins.

variables:
  round: {name: Round, default: 1}

terms:
  fighters: every('fighter')
  gangs_standing: teams where count(children where not out)

screen:
  goal: Round {min(round, 3)} of 3

panels:
  gang:
    each: gang in teams
    title: "{gang}"
    units: gang.children
    columns: [aim, grit]
    pips: wounds
    faded: unit.out
