actions:
  react:
    name: React
    about: Test Agility to act out of turn, after the Active Model moves or misses.
    group: Turn
    page: 17
    key: r
    when: [playing, watchers]
    steps:
      - choose: reactor
        ask: Who reacts to {active}?
        by: first(watchers)
        from: watchers
        detail:
          cases:
            - {when: can_parry(option), text: parries}
            - {when: option.auto_senses, text: auto senses}
      - run: try_reaction(reactor)
    last: {run: judge}

states:
  reacting:
    name: Reacting
    about: The model may take this many actions out of turn, paying AP as usual.
    page: 17
    for: model
    max: 2
    until: chance
    badge: reacts
    tone: good
    quiet: true

tests:
  reaction:
    name: Reaction test
    about: Agility. Success earns one action and a Critical two. A Fumble loses 1 AP.
    page: 17
    like: attribute_test
    defaults: {reacts: true}
    title: "{actor} reacts"

variables:
  may_react: {default: [], until: chance}
  parrying: {default: false, until: chance}
  retaliator: {about: The NPC that is reacting to an attack., default: none, until: action}

derived:
  alert: self.on_table and (self.ap or self.is_npc) and not self.asleep and not self.captive

terms:
  can_parry:
    params: who
    is: parrying and any(arm.parry for arm in who.weapons)
  watchers: may_react where alert
  granted: models where reacting or compelled

procedures:
  # Opens a reaction to some models. Only the Active Model provokes one, and not by reacting.
  provoke:
    params: [actor, who]
    defaults: {parried: false, by_moving: false}
    steps:
      - require: actor == active and actor.on_table and not actor.reacting
      - set: {may_react: who, parrying: parried}
      - require: not by_moving and first(watchers).is_npc
      - set: {retaliator: first(watchers)}
      - run: try_reaction(retaliator)
      - set: {retaliator: none}

  try_reaction:
    name: Reaction
    about: >-
      A model with AP may react when the Active Model misses it, or moves and is then its nearest
      enemy in sight. The nearest such model has first refusal, and only one tries.
    page: 17
    params: actor
    steps:
      - let: {parries: can_parry(actor)}
      - expire: chance
      - {say: "{actor} parries, and reacts with no test.", when: parries}
      - {roll: reaction(actor), when: not parries}
      - {run: lose_ap(actor), when: reaction.fumble}
      - run: grant_reaction(actor, 2 if reaction.critical else 1)
        when: parries or reaction.passed

  grant_reaction:
    params: [actor, actions]
    steps:
      - set: {actor.halted: false}
      - if: actor.is_npc
        then:
          - repeat: {run: npc_action(actor)}
            times: actions
            while: not actor.halted
        else:
          - require: actor.ap
          - set: {actor.reacting: actions, actor.coin: "''", spotlight: actor}
          - {say: "{actor} may take {plural(actions, 'action')}.", tone: good}
