# Co-op: each hero can have a `player`, in the team file or set here.

defaults:
  actions: {group: Turn, page: 75}

variables:
  ambition: {name: Personal objective, for: hero, default: ""}
  fulfilled: {for: hero, default: false, until: mission}

terms:
  players: unique([h.player for h in available if h.player])

actions:
  assign_player (p.61):
    name: Player
    about: Says who plays this hero, which is how a player joins, and gives it a personal objective.
    key: "'"
    for: hero
    rare: true
    when: stage != over
    steps:
      - ask: Who plays {actor}?
        by: none
        fields:
          owner: {text: Player, default: actor.player}
      - ask: What is {actor}'s personal objective? Leave it blank for none
        by: none
        fields:
          aim: {text: Objective, default: actor.ambition}
      - set: {actor.player: owner, actor.ambition: aim}
      - say: "{owner or 'Nobody in particular'} plays {actor}.{' Objective: ' + aim if aim else ''}"

  Player joins:
    about: A new player takes over at least one hero.
    key: j
    when: resting and available
    steps:
      - ask: Who is joining?
        by: none
        fields:
          owner: {text: Player, default: "'Player ' + text(count(players) + 1)"}
      - ask: Which heroes does {owner} play?
        by: none
        fields:
          theirs: {several: Heroes, from: available, min: 1, detail: "{option.player}"}
      - {each: hero in theirs, set: {hero.player: owner}}
      - say: "{owner} joins, and plays {theirs}."

  Player leaves:
    about: The leaving player's heroes go to those who stay.
    key: l
    when: resting and count(players) > 1
    steps:
      - {choose: leaver, ask: "Who is leaving?", by: none, from: players}
      - let: {staying: "players - [leaver]"}
      - each: hero in every('hero')
        where: hero.player == leaver
        steps:
          - {choose: heir, ask: "Who takes over {hero}?", by: none, from: staying}
          - set: {hero.player: heir}
      - say: "{leaver} leaves the game."

procedures:
  # Gives the name of the player who chooses, if there are several.
  chooser_of(shares):
    name: Who chooses a supply drop
    about: The player who paid the most XP. The Leader's player settles a tie.
    page: 66
    steps:
      - require: count(players) > 1
      - let:
          paid: [h.player for h in shares]
          arbiter: first([h.player for h in available if h.leader and h.player])
      - choose: chooser
        ask: "{arbiter or 'Team leader'}: it is a tie, so who chooses?"
        by: none
        from: players
        where: times(option, paid) == max(times(each, paid) for each in players)
      - end: chooser

rules:
  Team game (p.61):
    about: >-
      Players agree who acts next, and the Leader's player settles disputes. The book gives no
      reward for a personal objective, so its line in the debrief starts at 0 XP.
    after begin_activation:
      when: actor.patron.player
      steps: {say: "{actor.patron.player} plays {actor}.", tone: dim}
    after tally:
      run: award('Personal objective', heroes where fulfilled, xp=0, shown=true)
