missions:
  patrol:
    name: Patrol
    about: Five Rounds. Score for kills, for Intel, and each Round for objectives held alone.
    page: 49
    values: {rounds: 5, tokens: 8, central_tokens: false, intel: 1, kills_score_from: 1, cache: 0}
    triggers:
      - after: score_round
        steps:
          - ask: "End of Round {round}: VPs for objectives that one team holds alone"
            note: Each is worth 1 or 2, as on the map.
            fields:
              reds: {number: "{red}", max: 16, default: 0, when: red.fielded}
              blues: {number: "{blue}", max: 16, default: 0, when: blue.fielded}
          - {run: claim_objectives, with: {team: red, amount: reds}, when: reds}
          - {run: claim_objectives, with: {team: blue, amount: blues}, when: blues}

  scour:
    name: Scour
    about: Six Rounds. Score for Intel and for items taken to your cache. Kills count from Round 4.
    page: Scour
    values: {rounds: 6, tokens: 12, central_tokens: true, intel: 2, kills_score_from: 4, cache: 2}
    triggers:
      - before: place_items
        steps:
          - remind: Each team names the level of its cache
          - {say: One of the twelve item tokens must be Intel., tone: note}

actions:
  cache_item:
    name: Cache
    about: A model that moves into its team's cache cube trades an item that it found for VPs.
    page: Scour
    key: c
    for: model
    when: playing and scenario.cache and actor.in_play and actor.found
    needs:
      - {that: actor == active and arriving, else: "{actor} must move into the cache cube."}
    steps:
      - {run: score, with: {team: actor.side, amount: scenario.cache, reason: actor.item.name}}
      - run: lose_item

  adjust:
    name: Adjust a team
    about: Corrects a team's VPs and Command Dice, such as for a Special Order or another scenario.
    page: Winning a Game
    key: V
    rare: true
    anytime: true
    when: playing
    steps:
      - {choose: team, ask: "Which team?", from: teams}
      - ask: "{team}"
        fields:
          total: {number: VPs, default: team.vp}
          model: {number: +1 Model, max: 9, default: team.model_dice}
          bonus: {number: Extra die, max: 9, default: team.bonus_dice}
          advance: {number: Advance, max: 9, default: team.advance_dice}
          shoot: {number: Shoot, max: 9, default: team.shoot_dice}
          assault: {number: Assault, max: 9, default: team.assault_dice}
          order: {number: Order, max: 9, default: team.order_dice}
      - set: {team.vp: total, team.model_dice: model, team.bonus_dice: bonus}
      - set: {team.advance_dice: advance, team.shoot_dice: shoot}
      - set: {team.assault_dice: assault, team.order_dice: order}
      - {say: "Corrected: {team} has {team.vp} VP and {team.pool or 'no dice'}.", tone: note}

  concede:
    name: Concede
    about: Ends the game, and the other team wins.
    page: Winning a Game
    rare: true
    when: playing
    steps:
      - {choose: team, ask: "Who concedes?", from: teams}
      - {run: declare, with: {winner: rival_of(team), how: "' by concession'"}}

procedures:
  score:
    params: [team, amount, reason]
    steps:
      - {end: , when: not amount}
      - change: {team.vp: amount}
      - {say: "{team} scores {amount} VP for {reason}, and has {team.vp}.", tone: good}

  # A scenario that scores at the end of a Round hangs its trigger here.
  score_round: {}

  claim_objectives:
    params: [team, amount]
    steps: {run: score, with: {reason: "'objectives'"}}

  check_victory:
    name: Victory
    about: >-
      At the end of a Round, one team at the target wins and two draw. After the last Round, a
      team with no models left loses, and otherwise more VPs win.
    page: Winning a Game
    steps:
      - let:
          there: "[t for t in teams if t.vp >= vp_target]"
          standing: "[t for t in teams if t.fielded]"
          ahead: "[t for t in teams if t.vp > rival_of(t).vp]"
      - if: there
        then: [{run: declare, with: {winner: first(there) if count(there) == 1 else none}}, {end: }]
      - {end: , when: round < scenario.rounds}
      - if: count(standing) == 1
        then: {run: declare, with: {winner: first(standing), how: "' by a wipe-out'"}}
        else: {run: declare, with: {winner: first(ahead)}}

  declare:
    params: winner
    defaults: {how: "''"}
    steps:
      - set: {stage: "'over'"}
      - write: {verdict: "{winner} wins{how}, {winner.vp} VP to {rival_of(winner).vp}"}
        when: winner
      - {write: {verdict: "A draw, {red.vp} VP to {blue.vp}"}, when: not winner}
      - {say: "{verdict}", tone: heading}
