procedures:
  score:
    params: [team, amount, reason]
    steps:
      - {end: , when: not amount}
      - change: {team.vp: amount}
      - {say: "{team} scores {amount} VP for {reason}, and has {team.vp}.", tone: good}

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

actions:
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
