defaults:
  actions: {page: Winning a Game, rare: true, when: playing}

terms:
  # Those who have met the scenario's goal at the end of a Round. If both have, they draw.
  victors:
    hook: true
    is: teams where vp >= vp_target

procedures:
  score(team, amount, reason):
    hook: true
    steps:
      - require: amount
      - change: {team.vp: amount}
      - {say: "{team} scores {amount} VP for {reason}, and has {team.vp}.", tone: good}

  check_victory:
    name: Victory
    about: >-
      At the end of a Round, one team at the target wins and two draw. After the last Round, a
      team with no models left loses, and otherwise more VPs win.
    page: Winning a Game
    steps:
      - let: {standing: teams where fielded}
      - cases:
          - when: count(victors) > 1
            run: "declare(none, ': both reached the target')"
          - when: victors
            run: declare(first(victors))
          - when: round >= last_round and count(standing) == 1
            run: declare(first(standing), ' by a wipe-out')
          - when: round >= last_round
            run: declare(first(teams where vp > rival_of(it).vp))

  declare(winner, how=''):
    hook: true
    steps:
      - set: {stage: over, victor: winner}
      - if: winner
        then: {write: {verdict: "{winner} wins{how}, {winner.vp} VP to {rival_of(winner).vp}"}}
        else: {write: {verdict: "A draw, {red.vp} VP to {blue.vp}{how}"}}
      - {say: "{verdict}", tone: heading}

actions:
  adjust:
    name: Adjust a team
    about: Corrects a team's VPs and Command Dice, such as for a Special Order or another scenario.
    group: Corrections
    key: V
    anytime: true
    steps:
      - {choose: team, ask: "Which team?", by: none, from: teams}
      - ask: "{team}"
        by: none
        fields:
          total: {number: VPs, default: team.vp}
          model: {number: +1 Model, max: 9, default: team.model_dice}
          bonus: {number: Extra die, max: 9, default: team.bonus_dice}
          advance: {number: Advance, max: 9, default: team.advance_dice}
          shoot: {number: Shoot, max: 9, default: team.shoot_dice}
          assault: {number: Assault, max: 9, default: team.assault_dice}
          order: {number: Order, max: 9, default: team.order_dice}
      - set:
          team.vp: total
          team.model_dice: model
          team.bonus_dice: bonus
          team.advance_dice: advance
          team.shoot_dice: shoot
          team.assault_dice: assault
          team.order_dice: order
      - {say: "Corrected: {team} has {team.vp} VP and {team.pool or 'no dice'}.", tone: note}

  Concede:
    about: Ends the game, and the other team wins.
    group: Turn
    steps:
      - {choose: team, ask: "Who concedes?", by: none, from: teams}
      - run: declare(rival_of(team), ' by concession')
