defaults:
  upgrades: {group: NPC rules, for: npc, page: 39}

kinds:
  npc (p.39): {abstract: true, like: model, side: wild}
  bestiary:
    like: npc
    stats: {agility: 0}
    profiles: |
      id             | name           | armour | strength | toughness | intellect | discipline
      tomb_bot       | Tomb Bot       | 4      | 2        | 2         | 0         | 2
      flesh_drone    | Flesh Drone    | 0      | -1       | 4         | -2        | 0
      rabid_machine  | Rabid Machine  | 5      | 4        | 6         | -2        | 0
      ancient_horror | Ancient Horror | 2      | 6        | 6         | 2         | 0

      id             | parts                          | upgrades
      tomb_bot       | [bot_attack]                   | {unstoppable: 1, artificial: 1}
      flesh_drone    | [drone_attack]                 | {unstoppable: 1}
      rabid_machine  | [machine_attack, machine_beam] | {monstrous: 1, terrifying: 1, artificial: 1}
      ancient_horror | [horror_attack]                | {monstrous: 1, maddening_terror: 1}

      id             | about
      tomb_bot       | A guardian machine that wakes for intruders.
      flesh_drone    | A corpse that walks again.
      rabid_machine  | A war engine that never heard of the peace.
      ancient_horror | Something that should have been left asleep.

  npc_attacks:
    like: natural_weapon
    profiles: |
      id             | name          | damage | range | upgrades
      bot_attack     | Melee attack  | 3      |       |
      drone_attack   | Melee attack  | 2      |       |
      machine_attack | Melee attack  | 3      |       | {stagger: 1}
      machine_beam   | Ranged attack | 3      | 6     | {energy: 1}
      horror_attack  | Melee attack  | 3      |       | {brutal: 1, overkill: 1}

upgrades:
  Unstoppable: Unlike other NPCs, it rolls to Tough it Out.
  Monstrous:
    about: Never prone, and always Toughs it Out. Attacks on it are at +4.
    modifiers: [{roll: attack, role: victim, to: add, add: 4}]
  Terrifying: When it takes a model out, characters of either crew who see it gain 1 Dread.
  Maddening Terror:
    about: Its every attack gives the target 1 Dread, and those who break side with the NPCs.
    before targeted: {role: actor, run: frighten(victim)}

variables:
  actions_taken: {for: model, until: round}

terms:
  waiting_npcs: npcs where actions_taken < 2 and enemies and not captive

derived:
  # Those that the flowchart takes any notice of.
  quarry: self.enemies where standing or self != retaliator

actions:
  add_npc (p.37):
    name: Add an NPC
    about: Bring on one of the four NPCs, for a scenario of your own.
    group: Corrections
    rare: true
    when: playing
    steps:
      - choose: sort_of
        ask: Which NPC?
        by: none
        options:
          tomb_bot: Tomb Bot
          flesh_drone: Flesh Drone
          rabid_machine: Rabid Machine
          ancient_horror: Ancient Horror
      - run: summon(sort_of, 'on the table')

procedures:
  summon(sort_of, where, at=none):
    hook: true
    steps:
      - let:
          taken: max(other.number for other in every('model'))
      - {spawn: made, kind_from: sort_of}
      - set: {made.number: taken + 1}
      - write: {made.name: "{made.kind_name} {made.number}"}
      - {put: made, at: at}
      - put: made
        when: not at
        within: table_zone('the board', 0, 0, board_width, board_depth)
        by: wild
      - remind: Place {made} {where}

  # It stops whenever a character could react, and Space takes it up again.
  npc_phase:
    name: NPCs
    about: >-
      Once both crews have passed, each NPC takes two actions, starting with the one nearest a
      character. NPCs need no AP, gain no Dread, and always react.
    page: 37
    steps:
      - set: {acted: []}
      - while: waiting_npcs and phase == 'npcs'
        repeat:
          - if: active not in waiting_npcs
            then:
              - choose: nearest
                ask: Which NPC is nearest to a character?
                fact: nearest(characters)
                from: waiting_npcs
              - expire: activation
              - set: {active: nearest}
              - {say: "{nearest} activates.", tone: heading}
          - let: {actor: active}
          - change: {actor.actions_taken: 1}
          - run: npc_action(actor)
          - {set: {actor.actions_taken: 2}, when: actor.halted}
          - run: judge
          - require: not watchers and not granted
      - {run: end_round, when: phase == 'npcs'}

  npc_action(actor):
    - require: actor.on_table
    - run: brave_the_flames(actor)
    - {run: flowchart(actor), when: brave_the_flames}
    - run: conclude(actor, aside=actor == retaliator)

  flowchart(actor):
    name: NPC flowchart (ours)
    about: >-
      The book's chart is missing from our text, so this one is ours. Do the first that applies:
      get up; fight an enemy in reach; shoot one in range and sight; fix or reload; move toward the
      nearest enemy in sight; wait. Targets are the nearest, then the standing, then at random.
    page: 37
    hook: true
    steps:
      - require: not actor.prone
        else: {run: stand(actor)}
      - let:
          # Only an NPC can ignore an invisible model that it is in melee with.
          hands_free: not actor.bestial and (actor.is_npc or not actor.engaged)
          loaded: actor.guns where actor.is_npc or actor.ap or not unwieldy
      - choose: deed
        when: not (actor.engaged where it in actor.quarry)
        ask: "{actor}: pick the first that applies (our flowchart)"
        fact: other
        measure:
          when: table_nearest_in_sight(actor, actor.quarry) != none
          text:
            fightable(actor, actor.quarry, actor.blades): f
            hands_free and shootable(actor, actor.quarry, loaded): s
            hands_free and (actor.faulty where parent == actor): x
            table_nearest_in_sight(actor, actor.quarry): m
            else: n
        options:
          f: {name: Fight if in reach, when: actor.quarry}
          s:
            name: Shoot within {max(gun.throw_range for gun in loaded)}"
            when: hands_free and loaded and actor.quarry
          x:
            name: Fix or reload
            when: hands_free and (actor.faulty where parent == actor)
            run: mend(actor)
          m:
            name: Advance if in sight
            when: actor.quarry
            run: walk(actor, 'toward the nearest enemy in sight')
          n: {name: Wait, say: "{actor} waits.", tone: dim}
      - run: assault(actor, in_melee=deed != 's', unpaid=actor.is_npc, advice='The nearest.')
        when: deed in ['f', 's'] or not deed
