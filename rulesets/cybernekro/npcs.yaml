kinds:
  npc: {abstract: true, like: model, side: wild, page: 39}
  tomb_bot:
    name: Tomb Bot
    about: A guardian machine that wakes for intruders.
    like: npc
    stats: {armour: 4, strength: 2, toughness: 2, agility: 0, intellect: 0, discipline: 2}
    upgrades: {unstoppable: 1, artificial: 1}
    parts: [bot_attack]
  flesh_drone:
    name: Flesh Drone
    about: A corpse that walks again.
    like: npc
    stats: {armour: 0, strength: -1, toughness: 4, agility: 0, intellect: -2, discipline: 0}
    upgrades: {unstoppable: 1}
    parts: [drone_attack]
  rabid_machine:
    name: Rabid Machine
    about: A war engine that never heard of the peace.
    like: npc
    stats: {armour: 5, strength: 4, toughness: 6, agility: 0, intellect: -2, discipline: 0}
    upgrades: {monstrous: 1, terrifying: 1, artificial: 1}
    parts: [machine_attack, machine_beam]
  ancient_horror:
    name: Ancient Horror
    about: Something that should have been left asleep.
    like: npc
    stats: {armour: 2, strength: 6, toughness: 6, agility: 0, intellect: 2, discipline: 0}
    upgrades: {monstrous: 1, maddening_terror: 1}
    parts: [horror_attack]

  bot_attack: {name: Melee attack, like: natural_weapon, stats: {damage: 3}}
  drone_attack: {name: Melee attack, like: natural_weapon, stats: {damage: 2}}
  machine_attack:
    {name: Melee attack, like: natural_weapon, stats: {damage: 3}, upgrades: {stagger: 1}}
  machine_beam:
    {name: Ranged attack, like: natural_weapon, stats: {damage: 3, range: 6}, upgrades: {energy: 1}}
  horror_attack:
    name: Melee attack
    like: natural_weapon
    stats: {damage: 3}
    upgrades: {brutal: 1, overkill: 1}

upgrades:
  unstoppable:
    name: Unstoppable
    about: Unlike other NPCs, it rolls to Tough it Out.
    group: NPC rules
    for: npc
    page: 39
  monstrous:
    name: Monstrous
    about: Never prone, and always Toughs it Out. Attacks on it are at +4.
    group: NPC rules
    for: npc
    page: 39
    modifiers: [{roll: attack, role: victim, to: add, add: 4}]
  terrifying:
    name: Terrifying
    about: When it takes a model out, characters of either crew who see it gain 1 Dread.
    group: NPC rules
    for: npc
    page: 39
  maddening_terror:
    name: Maddening Terror
    about: Its every attack gives the target 1 Dread, and those who break side with the NPCs.
    group: NPC rules
    for: npc
    page: 39
    triggers:
      - {before: targeted, role: actor, steps: {run: frighten, with: {unit: victim}}}

variables:
  actions_taken: {for: model, until: round}

terms:
  waiting_npcs: [n for n in npcs if n.actions_taken < 2 and enemies(n) and not n.captive]

actions:
  add_npc:
    name: Add an NPC
    about: Brings on one of the four NPCs, for a scenario of your own.
    page: 37
    rare: true
    when: playing
    steps:
      - choose: sort_of
        ask: Which NPC?
        options:
          tomb_bot: Tomb Bot
          flesh_drone: Flesh Drone
          rabid_machine: Rabid Machine
          ancient_horror: Ancient Horror
      - {run: summon(sort_of), with: {where: "'on the table'"}}

procedures:
  summon:
    params: [sort_of, where]
    steps:
      - let: {taken: "max(m.number for m in every('model'))"}
      - {spawn: made, kind_from: sort_of}
      - set: {made.number: taken + 1}
      - write: {made.name: "{made.kind_name} {made.number}"}
      - remind: Place {made} {where}

  # It stops whenever a character could react, and Space takes it up again.
  npc_phase:
    name: NPCs
    about: >-
      Once both crews have passed, each NPC takes two actions, starting with the one nearest a
      character. NPCs need no AP, gain no Dread, and always react.
    page: 37
    steps:
      - while: waiting_npcs and phase == 'npcs'
        keep: [nearest]
        repeat:
          - if: active not in waiting_npcs
            then:
              - choose: nearest
                ask: Which NPC is nearest to a character?
                from: waiting_npcs
              - expire: activation
              - set: {active: nearest}
              - {say: "{nearest} activates.", tone: heading}
          - let: {actor: active}
          - change: {actor.actions_taken: 1}
          - run: npc_action(actor)
          - {set: {actor.actions_taken: 2}, when: actor.halted}
          - run: judge
          - {end: , when: watchers or granted}
      - {run: end_round, when: phase == 'npcs'}

  npc_action:
    params: actor
    steps:
      - {end: , when: not actor.on_table}
      - if: actor.burning
        then: [{run: brave_the_flames(actor)}, {end: , when: not brave_the_flames}]
      - run: flowchart(actor)
      - run: finish_action(actor)

  flowchart:
    name: NPC flowchart (ours)
    about: >-
      The book's chart is missing from our text, so this one is ours. Do the first that applies:
      get up; fight an enemy in reach; shoot one in range and sight; fix or reload; move toward the
      nearest enemy in sight; wait. Targets are the nearest, then the standing, then at random.
    page: 37
    params: actor
    steps:
      - {if: actor.prone, then: [{run: stand(actor)}, {end: }]}
      - let: {nearest: "' The nearest (not prone, if reacting).'"}
      - choose: deed
        when: not actor.engaged
        ask: "{actor}: pick the first that applies (our flowchart)"
        options:
          f: {name: Fight if in reach, when: enemies(actor)}
          s:
            name: Shoot within {max(w.range or 6 for w in actor.guns)}"
            when: enemies(actor) and actor.guns and not actor.bestial
          x:
            name: Fix or reload
            when: any(w.parent == actor for w in faulty(actor)) and not actor.bestial
          m: Advance if in sight
          n: Wait
      - run: assault(actor)
        when: deed in [none, 'f', 's']
        with: {in_melee: deed != 's', unpaid: actor.is_npc, advice: nearest}
      - {run: mend(actor), when: deed == 'x'}
      - {run: walk(actor), with: {way: "'toward the nearest enemy in sight'"}, when: deed == 'm'}
      - {say: "{actor} waits.", tone: dim, when: deed == 'n'}
