actions:
  React (p.17):
    about: Test Agility to act out of turn, after the Active Model moves or misses.
    group: Turn
    key: r
    when: [playing, watchers]
    run: pick_reactor
    last: {run: judge}

states:
  Reacting (p.17):
    about: The model may take this many actions out of turn, paying AP as usual.
    for: model
    max: 2
    until: chance
    badge: reacts
    tone: good
    quiet: true

tests:
  reaction(reacts=true):
    name: Reaction test
    about: Agility. Success earns one action and a Critical two. A Fumble loses 1 AP.
    page: 17
    like: attribute_test
    title: "{actor} reacts"

variables:
  may_react: {default: [], until: chance}
  parrying: {default: false, until: chance}
  retaliator: {about: The NPC that is reacting to an attack., default: none, until: action}

derived:
  alert: self.on_table and (self.ap or self.is_npc) and not self.asleep and not self.captive
  can_parry: parrying and any(arm.parry for arm in self.weapons)

terms:
  watchers: may_react where alert
  # Whether a move lets a model react, as far as the map can tell.
  notices(who, mover):
    cases:
      who.auto_senses: table_in_sight(who, mover)
      else: table_nearest_in_sight(who, who.enemies) == mover
  granted: models where reacting or compelled

procedures:
  # Opens a reaction to some models. Only the Active Model provokes one, and not by reacting.
  provoke(actor, who, parried=false, by_moving=false):
    - require: actor == active and actor.on_table and not actor.reacting
    - set:
        may_react: who where not (by_moving and map_alone) or (alert and notices(it, actor))
        parrying: parried
    - run: npc_reacts(actor, by_moving)
    - each: side in teams where is_app(it)
      run: app_reacts(side, actor, by_moving)
    - {run: "npc_reacts(actor, by_moving)", when: by_moving}
    # This holds up a crew that the app plays until the player has had their chance.
    - offer: React to {actor}
      when: is_app(actor) and watchers
      key: r
      by: first(watchers)
      steps: {run: pick_reactor}

  pick_reactor:
    - choose: reactor
      ask: Who reacts to {active}?
      by: first(watchers)
      from: watchers
      detail:
        option.can_parry: parries
        option.auto_senses: auto senses
    - run: try_reaction(reactor)

  # An NPC always reacts to a miss, and on the map alone, to a move if it has first refusal.
  npc_reacts(actor, by_moving):
    - let:
        foremost:
          cases:
            not by_moving: first(watchers)
            map_alone: table_nearest(actor, watchers) or none
    - require: foremost.is_npc
    - {set: {retaliator: foremost}, when: not by_moving}
    - run: try_reaction(foremost)
    - set: {retaliator: none}

  # A crew that the app plays decides at once, so that the next action cannot pass it by.
  app_reacts(side, mover, by_moving):
    - let:
        able: watchers where it.side == side and not is_npc
        unsure: by_moving and not map_alone
    - require: able
    - set: {may_react: may_react - able}
    - choose: seer
      when: unsure
      ask: Who now has {mover} as its nearest enemy in sight? If several, the nearest.
      note: {text: "With Auto senses, any sight of it will do.", when: able where auto_senses}
      fact: other
      measure:
        is: table_nearest(mover, able where notices(it, mover))
        when: table_in_sight(able, mover) != none
      from: able
      none: Nobody
      default: [none]
      optional: true
    - choose: reactor
      when: seer or not unsure
      ask: Who reacts to {mover}?
      by: side
      from: "[seer] if unsure else able"
      none: Nobody
    - {run: try_reaction(reactor), when: reactor}

  try_reaction(actor):
    name: Reaction
    about: >-
      A model with AP may react when the Active Model misses it, or moves and is then its nearest
      enemy in sight. The nearest such model has first refusal, and only one tries.
    page: 17
    steps:
      - let: {parries: actor.can_parry}
      - expire: chance
      - {say: "{actor} parries, and reacts with no test.", when: parries}
      - {roll: reaction(actor), when: not parries}
      - {run: lose_ap(actor), when: reaction.fumble}
      - run: grant_reaction(actor, 2 if reaction.critical else 1)
        when: parries or reaction.passed

  grant_reaction(actor, actions):
    - set: {actor.halted: false}
    - repeat: {run: npc_action(actor)}
      when: actor.is_npc
      times: actions
      while: not actor.halted
    - require: actor.ap and not actor.is_npc
    - set: {actor.reacting: actions, actor.coin: "''", spotlight: actor}
    - {say: "{actor} may take {plural(actions, 'action')}.", tone: good}
