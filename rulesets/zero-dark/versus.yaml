# Two teams, with the Red Force hostile to both.

data:
  # Every bogey in the box, on the table or in reserve. The dead go back into it.
  versus_stock: {grunt: 8, elite: 4, boss: 2, ewop_bogey: 1, sniper: 1, heavy: 1, mech: 1}

variables:
  turn: {default: none, until: mission}

derived:
  score: sum(line.value for line in scoring(self))
  bagged: every('bogey', true) where slain_for == self

terms:
  # A team's `labelled` points. Each Versus mission has its own.
  scoring(us): {hook: true, is: []}
  kill_points(us):
    labelled:
      Grunts dead: count(us.bagged where grunt and not mech)
      Elites dead: 2 * count(us.bagged where elite)
      Bosses dead: 3 * count(us.bagged where boss)
      Mechs dead: 4 * count(us.bagged where mech)
  thrall_points(us):
    labelled:
      Bogeys dominated: 2 * count(us.children where thrall and not dead)
  heroes_of(us): heroes where side == us
  rivals_of(us): heroes where side != us
  other_team(camp): first(teams - [camp])
  in_use(type): every('bogey', true) where kind == type and not killer
  beaten(us): not (own_squad where side == us and embodied and not ooa)
  versus_words:
    text:
      team.score > rival.score: "{team} wins {team.score}-{rival.score}"
      rival.score > team.score: "{rival} wins {rival.score}-{team.score}"
      else: A draw, {team.score} all

tests:
  roll_off(actor):
    name: Roll-off
    about: Each team tests its Leader's D, or its best, against 6.
    page: 75
    like: test
    title: "{actor} rolls off for {actor.side}"
    values:
      dice: {D: actor.D}
      target: 6

procedures:
  mark_centre:
    - run: add_objective('the centre', job=landmark, main=true)
    - remind: Centre the grid on the middle of the table

  roll_for(camp):
    - let: {ours: heroes_of(camp)}
    - roll: roll_off(first(ours where leader) or last(sort(ours, 'D')))
    - end: roll_off.successes

  put_down(actor):
    - choose: load
      ask: "{actor} drops what?"
      from: actor.carrying
    - require: load
    - choose: zone
      ask: Where does {actor} drop {load}?
      fact: other
      measure: table_touching(actor, option.home)
      from: "[actor.camp] + ([other_team(actor.camp)] if load.objective else [])"
      label: In {option}'s deployment zone
      none: Somewhere else
    - set: {load.carrier: none}
    - {put: load, at: actor}
    - require: zone
      else: {remind: "Put {load} beside {actor}"}
    - set: {load.secured_by: zone}
    - {remove: load, when: load.bogey}
    - {set: {load.exited: 1}, when: load.character}
    - {say: "{zone} secures {load}.", tone: good}
    - remind: Take {load} off the table

actions:
  Drop (p.79):
    about: Puts down a load, which scores inside a deployment zone, and can be a bonus action too.
    group: Support
    key: _
    like: activation
    when: versus and actor.carrying
    needs:
      not actor.engaged: "{actor} is engaged, and must fight."
      not actor.stressed: "{actor} is stressed, and can only Recover."
    run: put_down(actor)

rules:
  Versus (p.75):
    about: >-
      The teams take turns, and a pass still flips a card. The Red Force is a fixed set, nothing
      runs down the clock, and the team with more points wins.
    when: versus
    instead of muster_red_force:
      each: type in ['grunt', 'grunt', 'elite', 'boss']
      steps:
        - run: deploy_bogey(type)
        - run: deploy_bogey(type, machine=true)
          when: type != 'boss'
    before deploy_bogey:
      - require: type in ['grunt', 'elite']
      - set: {machine: not machine}
        when: 2 * count(in_use(type) where synthetic == machine) >= versus_stock[type]
    instead of deploy_bogey:
      when: count(in_use(type)) >= versus_stock[type]
      steps: {say: The reserves have no such bogey left., tone: dim}
    after deploy_team:
      - {run: roll_for(team), as: ours}
      - {run: roll_for(rival), as: theirs}
      - choose: winner
        from: "teams if ours == theirs else [team if ours > theirs else rival]"
        random: true
      - set: {first_down: winner}
      - when: not mapped
        remind: >-
          {winner} says who {'picks the entry; the other picks who ' if count(brief.entries) > 1
          else ''}deploys first
      - each: camp in teams
        when: is_app(camp) and not mapped
        remind: >-
          {camp} deploys second if it has the say, 1" apart, behind the cover that is nearest to
          the middle of its zone's front
      - {choose: starter, from: teams, random: true}
      - set: {turn: starter}
      - remind: "{starter} won the toss, and acts first"
    after flip_unprompted:
      - {say: "{turn} passes.", when: guided}
      - set: {active: turn}
    after time_passes:
      set: {turn: other_team(turn)}
    after check_for_end:
      when: playing and not flips_owed and any(beaten(us) for us in teams)
      run: end_mission
