# Patterns for the actions that cost AP.

actions:
  model_action:
    for: model
    when: [playing, actor.on_table, actor.compelled or not actor.is_npc, not actor.captive]
    needs:
      - {that: actor.ap or actor.compelled, else: "{actor} has no AP."}
      - that:
          any:
            - actor.reacting or actor.compelled
            - phase == action and actor == active and not actor.halted
            - phase == action and actor != active and actor.side == up_next
        else: It is not {actor}'s turn.
      - that: actor in granted or not (granted where is_app(commander))
        else: "{granted} acts first. Press Space."
    first:
      - let: {paid: not actor.compelled}
      - run: begin_action(actor, paid)
      - require: begin_action
    last:
      - run: finish_action(actor)
      - run: judge
      - {run: offer_king(actor), when: actor == active}

  standing_action:
    like: model_action
    needs: {that: not actor.prone, else: "{actor} is prone, and can only crawl or get up."}

  clever_action: {like: standing_action, when: not actor.bestial}

  free_hands_action:
    like: clever_action
    needs: {that: not actor.engaged, else: "{actor} is in melee with {actor.engaged}."}

variables:
  acted: {about: The models whose actions a King could answer now., default: [], until: round}
  halted: {for: model, default: false, until: [activation, round]}
  coin: {for: character, default: "", one_of: ["", heads, tails], until: [activation, round]}

tables:
  coin_toss:
    name: Unpredictable
    about: Heads, the player chooses. Tails, the NPC flowchart does.
    page: 7
    roll: d2
    rows:
      1: {name: heads, value: heads}
      2: {name: tails, value: tails}

procedures:
  # Pays the first AP. Gives whether the action that was chosen goes ahead.
  begin_action(actor, paid):
    - set: {acted: []}
    - if: actor not in granted
      then:
        - expire: chance
        - {run: activate(actor), when: actor != active and phase == action}
    - {change: {actor.ap: -1}, when: paid}
    - run: brave_the_flames(actor, paid)
    - require: brave_the_flames
    - {end: true, when: not paid or not actor.unpredictable}
    - {table: coin_toss, when: not actor.coin}
    - {set: {actor.coin: coin_toss.value}, when: coin_toss}
    - {run: flowchart(actor), when: actor.coin == tails}
    - end: actor.coin == heads

  # Acting with another model ends the last activation, as Space would have.
  activate(actor):
    name: Activation
    about: A model with AP acts until its player stops. Any AP left are kept for later in the round.
    page: 17
    steps:
      - {run: end_activation, when: active}
      - expire: reminders
      - set: {active: actor, spotlight: actor, turn: actor.side, phase: action}
      - {say: "{actor} activates.", tone: heading}

  # Every action opens with `brave_the_flames` and closes with this. One that is `aside` comes in
  # the middle of another model's: a free Fight, Prescience or an NPC's reaction.
  conclude(actor, aside=false):
    - set:
        acted: unique(acted + [actor])
    - whoever: gassed
      when: every('gas_cloud') and actor.on_table and not actor.sealed
      from: [actor]
      fact: touching(every('gas_cloud'))
      steps: &choke
        - run: hit(actor, 1, none, bare=true)
      # Both offers can be open at once, so each has a key.
      unmapped:
        cases:
          - when: aside
            offer: "{actor} ends in the gas"
            key: A
            fact: touching(every('gas_cloud'), actor)
            steps: *choke
          - offer: "{actor} ends in the gas"
            key: G
            fact: touching(every('gas_cloud'), actor)
            steps: *choke

  finish_action(actor):
    - run: conclude(actor)
    - require: actor in granted
    - if: actor.compelled
      then: {set: {actor.compelled: 0}}
      else: {set: {actor.reacting: actor.reacting - 1 if actor.ap else 0}}
    - {set: {spotlight: active}, when: actor not in granted}

  refund(actor):
    - require: actor in characters and not actor.compelled
    - change: {actor.ap: 1}
    - {say: The action costs no AP., tone: good}

  lose_ap(unit):
    - {say: "{unit} loses 1 AP.", tone: bad, when: unit.ap}
    - change: {unit.ap: -1}
