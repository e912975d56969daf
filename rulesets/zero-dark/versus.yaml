# Two teams, with the Red Force hostile to both.

data:
  # Every bogey in the box, on the table or in reserve. The dead go back into it.
  versus_stock: {grunt: 8, elite: 4, boss: 2, ewop_bogey: 1, sniper: 1, heavy: 1, mech: 1}

variables:
  turn: {default: none, until: mission}

derived:
  # Records with a `name` and `points`. Each Versus mission sets its own.
  score_lines: "[]"
  score: sum(line.points for line in self.score_lines)
  bagged: [b for b in every('bogey', true) if b.killer.camp == self]
  kill_lines: >-
    [{'name': 'Grunts dead', 'points': count([b for b in self.bagged if b.grunt and not b.mech])},
    {'name': 'Elites dead', 'points': 2 * count([b for b in self.bagged if b.elite])},
    {'name': 'Bosses dead', 'points': 3 * count([b for b in self.bagged if b.boss])},
    {'name': 'Mechs dead', 'points': 4 * count([b for b in self.bagged if b.mech])}]
  thrall_lines: >-
    [{'name': 'Bogeys dominated',
    'points': 2 * count([c for c in self.children if c.thrall and not c.dead])}]

terms:
  other_team:
    params: camp
    is: first(teams - [camp])
  in_use:
    params: type
    is: [b for b in every('bogey', true) if b.kind == type and not b.killer]
  team_is_out: any(not any(c.side == each and not c.thrall for c in fit) for each in teams)
  versus_words: >-
    'A draw, ' + text(team.score) + ' all' if team.score == rival.score
    else (team if team.score > rival.score else rival).name + ' wins '
    + text(max(team.score, rival.score)) + '-' + text(min(team.score, rival.score))

tests:
  roll_off:
    name: Roll-off
    about: Each team tests its Leader's D, or its best, against 6.
    page: 75
    like: test
    params: actor
    title: "{actor} rolls off for {actor.side}"
    values:
      dice: {D: actor.D}
      target: 6

procedures:
  roll_for:
    params: camp
    steps:
      - let: {ours: "[h for h in heroes if h.side == camp]"}
      - roll: roll_off
        with: {actor: "first([h for h in ours if h.leader]) or last(sort(ours, 'D'))"}
      - end: roll_off.successes

  put_down:
    params: actor
    steps:
      - choose: load
        ask: "{actor} drops what?"
        from: actor.carrying
        else: {end: }
      - choose: zone
        ask: Where does {actor} drop {load}?
        from: "[actor.camp] + ([other_team(actor.camp)] if load.objective else [])"
        label: In {option}'s deployment zone
        none: Somewhere else
      - set: {load.carrier: none}
      - {remind: "Put {load} beside {actor}", when: not zone}
      - {run: "deliver(load, zone)", when: zone}

  deliver:
    params: [load, zone]
    steps:
      - set: {load.secured_by: zone}
      - {remove: load, when: load.bogey}
      - {set: {load.exited: 1}, when: load.character}
      - {say: "{zone} secures {load}.", tone: good}
      - remind: Take {load} off the table

actions:
  drop:
    name: Drop
    about: Puts down a load. Inside a deployment zone it scores. It can be a bonus action too.
    page: 79
    key: _
    like: activation
    when: versus and actor.carrying
    steps: [{run: put_down(actor)}, {run: raise_alarm(actor)}]

rules:
  versus_game:
    name: Versus
    about: >-
      The teams take turns, and a pass still flips a card. The Red Force is a fixed set, nothing runs
      down the clock, and the team with more points wins.
    page: 75
    when: versus
    triggers:
      - instead: muster_red_force
        steps:
          - each: type
            in: "['grunt', 'grunt', 'elite', 'boss']"
            keep: [type, deploy_bogey]
            steps:
              - run: deploy_bogey(type)
              - {run: deploy_bogey(type), with: {machine: true}, when: type != 'boss'}
      - before: deploy_bogey
        when: type in ['grunt', 'elite']
        steps:
          - set: {machine: not machine}
            when: 2 * count([b for b in in_use(type) if b.synthetic == machine]) >= versus_stock[type]
      - instead: deploy_bogey
        when: count(in_use(type)) >= versus_stock[type]
        steps: {say: The reserves have no such bogey left., tone: dim}
      - after: deploy_team
        steps:
          - {run: roll_for, with: {camp: team}, as: ours}
          - {run: roll_for, with: {camp: rival}, as: theirs}
          - choose: winner
            from: "teams if ours == theirs else [team if ours > theirs else rival]"
            random: true
          - remind: >-
              {winner} says who {'picks the entry; the other picks who ' if count(brief.entries) > 1
              else ''}deploys first
          - {choose: starter, from: teams, random: true}
          - set: {turn: starter}
          - remind: "{starter} won the toss, and acts first"
      - after: flip_unprompted
        steps:
          - {say: "{turn} passes.", when: guided}
          - set: {active: turn}
      - after: time_passes
        steps: {set: {turn: other_team(turn)}}
      - after: check_for_end
        when: playing and not flips_owed and team_is_out
        steps: {run: end_mission}
