# The free rules do not show the Command Die, so one of each face is our assumption.

defaults:
  rules: {page: 16}
  actions: {group: Command, page: 16}

data:
  command_faces:
    - {id: model_dice, name: +1 Model}
    - {id: bonus_dice, name: Extra die}
    - {id: advance_dice, name: Advance}
    - {id: shoot_dice, name: Shoot}
    - {id: assault_dice, name: Assault}
    - {id: order_dice, name: Order}

variables:
  dice_in_hand:
    for: side
    until: round
    page: 16
    profiles: |
      id           | name
      model_dice   | +1 Model dice
      bonus_dice   | Extra dice
      advance_dice | Advance dice
      shoot_dice   | Shoot dice
      assault_dice | Assault dice
      order_dice   | Special Order dice
  ordered: {for: side, default: false, until: activation}
  second_model: {default: false, until: turn}
  commanding: {default: false, until: action}
  bought: {default: [], until: [test, action]}

derived:
  held: command_faces where self[it.id] > 0
  pool: "[face for face in self.held for n in range(self[face.id])]"
  may_reroll:
    any:
      - 2 * count(self.roster where not dead) >= count(self.roster)
      - self.fielded where combat_team_training

terms:
  # A mission's own dice. A modifier would add them to every re-roll too.
  extra_command(team): 0
  may_activate_another:
    all:
      - active and not second_model
      - turn.model_dice > 0
      - turn.waiting - [active]
  may_have_a_die(who): each_free_action or who != active or not commands_spent
  had_die(who, type): who == active and type in commands_spent
  # The faces are alike, so letting one of them count gives the odds of any.
  odds_of_a_face(team, dice):
    text: >-
      On {'one die' if dice == 1 else text(dice) + ' dice'}, a face that you want comes up
      {floor(100 * chance_of('command', one_face(team, dice), 1) + 0.5)}% of the time.
  one_face(team, dice): "{'team': team, 'dice': dice, 'never': 0}"
  may_buy_reroll(who): who.side.held and who not in bought

tests:
  command(team):
    name: Command Dice
    about: >-
      Three a Round, plus a Tactician's. Type real ones as 1 +1 Model, 2 Extra die, 3 Advance,
      4 Shoot, 5 Assault, 6 Special Order.
    page: 15
    hook: true
    mechanic: threshold
    title: Command Dice for {team}
    values:
      die: 6
      # No face counts as a success, so the log shows them all plainly.
      exactly: 1
      never: 4
      dice:
        Command: 3
        Tactician: max([m.tactician for m in team.fielded])
        spotter: extra_command(team)
    results:
      rolled: "[command_faces[face - 1] for face in faces]"
    outcome: "{join(rolled, ', ') or 'any faces'}"

procedures:
  roll_command:
    name: Rolling Command
    page: 15
    hook: true
    steps:
      - set: {commanding: true}
      - each: team in in_turn_order
        run: take_command_dice(team)
      - each: team in in_turn_order
        when: team.may_reroll
        run: recast(team)
      - each: relay in models where communications_relay
        steps:
          - change: {relay.side.model_dice: 1}
          - {say: "{relay} relays a +1 Model result.", page: Keywords}

  take_command_dice(team, again=0):
    - repeat:
        - cases:
            - when: again
              roll: command(team, dice=again)
            - roll: command(team)
        - each: face in command.rolled
          change: {"team[face.id]": 1}
      # A typed result such as r2 names no faces, so it is asked for again.
      until: command.rolled

  recast(team):
    - ask: "{team}: re-roll any Command Dice?"
      by: team
      note: >-
        {odds_of_a_face(team, max(1, count(unwanted)))}
        {'Space with none ticked skips both teams.' if team == turn and rival_of(team).may_reroll
        and not is_app(rival_of(team)) else ''}
      optional: true
      fields:
        unwanted: {several: Re-roll, from: team.pool}
    - require: unwanted
    - each: face in unwanted
      change: {"team[face.id]": -1}
    - run: take_command_dice(team, again=count(unwanted))

  spend_die(team, face):
    - change: {"team[face]": -1}
    - say: "{team} spends a Command Die: {command_faces where it.id == face}."
      page: 16

  buy_reroll(buyer):
    - choose: face
      ask: Which Command Die does {buyer.side} give up?
      by: buyer
      from: buyer.side.held
      assumed: true
    - run: spend_die(buyer.side, face.id)
    - change: {bought: [buyer]}

  activate_another:
    - run: spend_die(turn, 'model_dice')
    - set: {second_model: true}

rules:
  Command:
    about: Each Extra die result adds a die to a Ranged, Fight or Survive test, before it is rolled.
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
        when: not self.berserk
        fields:
          extra:
            choice: Extra dice
            key: x
            from: range(self.side.bonus_dice)
            none: "0"
            default: none
            pay: {change: {self.side.bonus_dice: -extra}}
      - roll: attack
        role: victim
        when: is_hostile(actor, victim)
        fields:
          extra_against:
            choice: Its extra dice
            key: z
            from: range(self.side.bonus_dice)
            none: "0"
            default: none
            pay: {change: {self.side.bonus_dice: -extra_against}}
    modifiers:
      - {roll: [attack, snare, survival], add: extra}
      - {roll: attack, to: counter, add: extra_against}

  bought_reroll:
    name: a Command Die
    about: Any Command Die buys the re-roll of one die, once in a Ranged, Fight or Survive test.
    rerolls:
      - roll: survival
        wait: at_stake
        <<: &for_a_die
          dice: 1
          label: "{self}"
          when: may_buy_reroll(self)
          pay: {run: buy_reroll(self)}
      - <<: *for_a_die
        roll: attack
        key: r
        late: true
        when: may_buy_reroll(self) and not self.berserk
      - <<: *for_a_die
        roll: attack
        role: victim
        pool: counter
        late: true
      - <<: *for_a_die
        roll: snare
        key: r
        when: not successes and may_buy_reroll(self) and not self.berserk
    after shot, blaze, melee, snare, survive, brace, strain:
      expire: test

actions:
  # A free action that a Command Die pays for.
  commanded:
    like: standing_action
    needs:
      not actor.berserk: "{actor} is out of control, and takes no commands."
      may_have_a_die(actor): "{actor} has already had an Advance, Shoot or Assault die."

  another_model:
    name: +1 Model
    about: Ends this activation and starts another of the same team, once in a Turn.
    key: +
    when: playing and may_activate_another
    steps:
      - run: end_activation(active)
      - run: activate_another

  Special Order:
    about: Spends the die and shows the Leader's order, which works even after the Leader's death.
    key: o
    for: model
    anytime: true
    when: playing and actor.side.order_dice > 0
    needs:
      not actor.side.ordered: Only one Special Order is allowed in an activation.
    steps:
      - run: spend_die(actor.side, 'order_dice')
      - set: {actor.side.ordered: true}
      - remind: "Special Order: {actor.side.commander.Order or 'see your force list'}"
