actions:
  react:
    name: React
    about: >-
      A model with AP may react when the Active Model misses it, or moves and is then its nearest
      enemy in sight. The nearest such model has first refusal, and only one tries.
    page: 17
    key: r
    when: [playing, watchers]
    steps:
      - choose: reactor
        ask: Who reacts to {active}?
        from: watchers
        detail: "{'parries' if can_parry(option) else 'auto senses' if option.auto_senses else ''}"
      - {run: try_reaction, with: {actor: reactor}}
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

derived:
  alert: self.on_table and (self.ap or self.is_npc) and not self.asleep and not self.captive

terms:
  can_parry: {params: who, is: parrying and any(w.parry for w in who.children)}
  watchers: [m for m in may_react if m.alert]
  granted: [m for m in models if m.reacting or m.compelled]

procedures:
  # Opens a reaction to some models. Only the Active Model provokes one.
  provoke:
    params: [actor, who]
    defaults: {parried: false, by_moving: false}
    steps:
      - {end: , when: actor != active or not actor.on_table}
      - set: {may_react: who, parrying: parried}
      - run: try_reaction
        when: not by_moving and first(watchers).is_npc
        with: {actor: first(watchers)}

  try_reaction:
    name: Reaction
    page: 17
    params: actor
    steps:
      - let: {parries: can_parry(actor)}
      - expire: chance
      - {say: "{actor} parries, and reacts with no test.", when: parries}
      - {roll: reaction(actor), when: not parries}
      - {run: lose_ap, with: {unit: actor}, when: reaction.fumble}
      - run: grant_reaction(actor)
        when: parries or reaction.passed
        with: {actions: 2 if reaction.critical else 1}

  grant_reaction:
    params: [actor, actions]
    steps:
      - set: {actor.halted: false}
      - if: actor.is_npc
        then: {repeat: {run: npc_action(actor)}, times: actions, while: not actor.halted}
        else:
          - {end: , when: not actor.ap}
          - set: {actor.reacting: actions, actor.coin: "''", spotlight: actor}
          - {say: "{actor} may take {plural(actions, 'action')}.", tone: good}
