# The free rules do not show the Command Die, so one of each face is our assumption.

data:
  command_faces:
    - {id: model_dice, name: +1 Model}
    - {id: bonus_dice, name: Extra die}
    - {id: advance_dice, name: Advance}
    - {id: shoot_dice, name: Shoot}
    - {id: assault_dice, name: Assault}
    - {id: order_dice, name: Order}

variables:
  model_dice: {name: +1 Model dice, for: side, until: round, page: 16}
  bonus_dice: {name: Extra dice, for: side, until: round, page: 16}
  advance_dice: {name: Advance dice, for: side, until: round, page: 16}
  shoot_dice: {name: Shoot dice, for: side, until: round, page: 16}
  assault_dice: {name: Assault dice, for: side, until: round, page: 16}
  order_dice: {name: Special Order dice, for: side, until: round, page: 16}
  ordered: {for: side, default: false, until: activation}
  second_model: {default: false, until: turn}
  commanding: {default: false, until: action}
  bought: {default: [], until: [test, action]}

derived:
  held: "[face for face in command_faces if self[face.id] > 0]"
  pool: "[face for face in self.held for n in range(self[face.id])]"
  may_reroll: >-
    2 * count([m for m in self.roster if not m.dead]) >= count(self.roster)
    or any(m.combat_team_training for m in self.fielded)

terms:
  may_activate_another: >-
    active and turn.model_dice > 0 and not second_model and turn.waiting - [active]

tests:
  command:
    name: Command Dice
    about: >-
      Three a Round, plus a Tactician's. Type real ones as 1 +1 Model, 2 Extra die, 3 Advance,
      4 Shoot, 5 Assault, 6 Special Order.
    page: 15
    mechanic: threshold
    params: team
    title: "Command Dice for {team}"
    values:
      die: 6
      # No face counts as a success, so the log shows them all plainly.
      exactly: 1
      never: 4
      dice: {Command: 3, Tactician: "max([m.tactician for m in team.fielded])"}
    results: {rolled: "[command_faces[face - 1] for face in faces]"}
    outcome: "{join(rolled, ', ') or 'any faces'}"

procedures:
  roll_command:
    name: Rolling Command
    page: 15
    steps:
      - set: {commanding: true}
      - {each: team, in: "[turn, rival_of(turn)]", steps: {run: take_command_dice(team)}}
      - {each: team, in: "[turn, rival_of(turn)]", where: team.may_reroll, steps: {run: recast(team)}}
      - each: relay
        in: models
        where: relay.communications_relay
        steps:
          - change: {relay.side.model_dice: 1}
          - {say: "{relay} relays a +1 Model result.", page: Keywords}

  take_command_dice:
    params: team
    defaults: {again: 0}
    steps:
      # A typed result such as r2 names no faces, so it is asked for again.
      - keep: [command]
        repeat:
          - {roll: command(team), when: not again}
          - {roll: command(team), with: {dice: again}, when: again}
        while: not command.rolled
      - {each: face, in: command.rolled, steps: {change: {"team[face.id]": 1}}}

  recast:
    params: team
    steps:
      - ask: "{team}: re-roll any Command Dice?"
        note: >-
          Each face comes up 1 time in 6.
          {'Space with none ticked skips both teams.' if team == turn and rival_of(team).may_reroll
          else ''}
        optional: true
        fields:
          unwanted: {several: Re-roll, from: team.pool}
      - {each: face, in: unwanted, keep: [face], steps: {change: {"team[face.id]": -1}}}
      - {run: take_command_dice(team), with: {again: count(unwanted)}, when: unwanted}

  spend_die:
    params: [team, face]
    steps:
      - change: {"team[face]": -1}
      - say: "{team} spends a Command Die: {[f for f in command_faces if f.id == face]}."
        page: 16

  buy_reroll:
    params: buyer
    steps:
      - let: {team: buyer.side}
      - {choose: face, ask: "Which Command Die does {team} give up?", from: team.held}
      - {run: spend_die(team), with: {face: face.id}}
      - change: {bought: [buyer]}

  activate_another:
    steps:
      - {run: spend_die, with: {team: turn, face: "'model_dice'"}}
      - set: {second_model: true}

rules:
  extra_dice:
    name: Command
    about: Each Extra die result adds a die to a Ranged, Fight or Survive test, before it is rolled.
    page: 16
    choices:
      - roll: survival
        when: self.side.bonus_dice > 0
        fields:
          extra:
            number: Extra dice
            max: self.side.bonus_dice
            default: 0
            pay: {change: {self.side.bonus_dice: -extra}}
      # In an attack's form these are choices, which leaves the digits free for picking models.
      - roll: [attack, snare]
        fields:
          extra:
            choice: Extra dice
            key: x
            from: range(self.side.bonus_dice)
            none: "0"
            default: [none]
            pay: {change: {self.side.bonus_dice: -extra}}
      - roll: attack
        role: victim
        when: victim.side != actor.side
        fields:
          extra_against:
            choice: Its extra dice
            key: z
            from: range(self.side.bonus_dice)
            none: "0"
            default: [none]
            pay: {change: {self.side.bonus_dice: -extra_against}}
    modifiers:
      - {roll: [attack, snare, survival], add: extra}
      - {roll: attack, to: counter, add: extra_against}

  bought_reroll:
    name: a Command Die
    about: Any Command Die buys the re-roll of one die, once in a Ranged, Fight or Survive test.
    page: 16
    rerolls:
      - roll: attack
        key: r
        dice: 1
        late: true
        label: "{self}"
        when: self.side.held and self not in bought
        pay: {run: buy_reroll, with: {buyer: self}}
      - roll: attack
        role: victim
        pool: counter
        dice: 1
        late: true
        label: "{self}"
        when: self.side.held and self not in bought
        pay: {run: buy_reroll, with: {buyer: self}}
      - roll: snare
        key: r
        dice: 1
        label: "{self}"
        when: not successes and self.side.held and self not in bought
        pay: {run: buy_reroll, with: {buyer: self}}
      - roll: survival
        dice: 1
        label: "{self}"
        when: self.side.held and self not in bought
        wait: at_stake
        pay: {run: buy_reroll, with: {buyer: self}}
    triggers:
      - {after: [shot, blaze, melee, snare, survive, brace, strain], steps: {expire: test}}

actions:
  # A free action that a Command Die pays for.
  commanded:
    like: standing_action
    needs:
      - that: each_free_action or actor != active or not commands_spent
        else: "{actor} has already had an Advance, Shoot or Assault die."

  another_model:
    name: +1 Model
    about: Ends this activation and starts another of the same team, once in a Turn.
    page: 16
    key: +
    when: playing and may_activate_another
    steps:
      - {run: end_activation, with: {actor: active}}
      - run: activate_another

  special_order:
    name: Special Order
    about: Spends the die and shows the Leader's order, which works even after the Leader's death.
    page: 16
    key: o
    for: model
    anytime: true
    when: playing and actor.side.order_dice > 0
    needs:
      - {that: not actor.side.ordered, else: Only one Special Order is allowed in an activation.}
    steps:
      - {run: spend_die, with: {team: actor.side, face: "'order_dice'"}}
      - set: {actor.side.ordered: true}
      - remind: "Special Order: {actor.side.commander.Order or 'see your force list'}"
