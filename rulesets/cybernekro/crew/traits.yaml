defaults:
  upgrades: {group: Traits, for: character, page: 7, cost: 5}

upgrades:
  Big:
    about: +2 Toughness, but attacks on it are at +2.
    modifiers:
      - {stats: toughness, add: 2}
      - {roll: attack, role: victim, to: add, add: 2}
  Small:
    about: Attacks on it are at -2, but it has -2 Toughness.
    modifiers:
      - {stats: toughness, add: -2}
      - {roll: attack, role: victim, to: add, add: -2}
  Sorcerer:
    about: Knows one techno-sorcery of its choice, or two at random.
    cost: 10
  Ambidextrous:
    about: One action can attack a target with two one-handed weapons, each at -2.
    modifiers: [{roll: [shot, strike], to: add, add: -2, when: paired or second}]
  Deformed:
    about: +1 to two attributes of your choice, and -1 to the other three.
    cost: 3
    options:
      raised: [strength, toughness, agility, intellect, discipline]
      also_raised: [toughness, strength, agility, intellect, discipline]
    needs: {that: self.raised != self.also_raised, else: Deformed raises two different attributes.}
    modifiers:
      - {stats: strength, add: "warp(self, 'strength')"}
      - {stats: toughness, add: "warp(self, 'toughness')"}
      - {stats: agility, add: "warp(self, 'agility')"}
      - {stats: intellect, add: "warp(self, 'intellect')"}
      - {stats: discipline, add: "warp(self, 'discipline')"}
  Long arms:
    about: Its melee weapons all have Reach.
    modifiers: [{stats: reach, affects: children, set: 1, when: unit.weapon and not unit.range}]
  Extra limbs:
    about: Climbs at full speed, and carries one more item.
    cost: 3
    modifiers: [{stats: capacity, add: 1}]
  Lobotomised:
    aliases: Lobotomized
    about: Never flees. It cannot Fix, use equipment or work scenario elements, but can pick up.
    cost: 3
    instead of flee: {say: "{unit} does not flee."}
  Multi-headed:
    about: May re-roll a failed reaction test, and loses 1 AP if that fails too.
    after second_chance:
      priority: 1
      when: throw.reacts and not throw.passed and not result
      steps:
        - offer: Re-roll (Multi-headed)
          key: R
          wait: true
          steps:
            - run: reroll(actor, throw)
            - {run: lose_ap(actor), when: not reroll.passed}
            - end: reroll
  Bestial:
    about: Can only Move, Get Up and Fight, but may be given a fourth AP.
    cost: 0
    modifiers: [{stats: most_ap, add: 1}]
  Demonic:
    about: Gains Wounds in place of Dread, and heals one after each Morale Phase.
    cost: 3
    instead of dread:
      when: new > old and not unit.artificial and not unit.turned
      steps: {repeat: {run: wound(unit)}, times: new - old}
    after recover: {change: {unit.wounded: -1}}
  Inspiring: Allies who can see it may use its Discipline in the Morale Phase.
  Unpredictable:
    about: A coin is tossed at each activation and reaction. On tails, the NPC flowchart runs it.
    cost: -3
  Jinxed:
    about: Fumbles on 1 or 2, and scores Criticals on 19 or 20.
    cost: 2
    modifiers: [{roll: attribute_test, to: edge, add: 1}]
  Darkborn:
    about: Ignores darkness, but is at -3 to hit anyone who carries a light.
    modifiers: [{roll: attack, to: add, add: -3, when: victim.has_light}]
  One-shotter:
    about: A Wound knocks it prone instead, or out of action if it is prone.
    cost: -5
    instead of wound:
      when: not spared and unit.on_table
      if: unit.prone
      then: {run: "take_out(unit, by)"}
      else: {set: {unit.prone: 1}}
  Reckless sprinter:
    about: May add 1" to a move or jump, and then falls prone on failing an Agility test.
    after arrive:
      - offer: Sprint 1" more
        when: actor.standing and not fell
        key: S
        steps:
          - walk: actor
            up_to: 1
            remind: Move {actor} 1" further
          - run: resist_or_be('prone', actor, agility, 'a tumble')
  Driven by madness:
    about: Each Dread is +1 on all its tests.
    modifiers: [{roll: attribute_test, to: add, add: self.dread}]
  Artificial:
    about: >-
      Immune to Dread, fire and bad air, but Electric attacks roll one more die. Repair kits mend
      it and trauma kits do not. Only body-mods marked A fit it.
    cost: 8
    needs:
      that: >-
        not (self.neural_cabling or self.extra_organs or self.excessive_neural_cabling
        or self.stim_injectors)
      else: An Artificial model can take only the body-mods marked A.
  Withered:
    about: -1 Strength, Toughness and Agility.
    cost: -5
    modifiers: [{stats: [strength, toughness, agility], add: -1}]
  Gifted:
    about: +1 to every attribute.
    cost: 10
    modifiers: [{stats: [strength, toughness, agility, intellect, discipline], add: 1}]

variables:
  raised: {name: Raised, for: character, default: none}
  also_raised: {name: Also raised, for: character, default: none}

terms:
  warp(who, stat): 1 if stat in [who.raised, who.also_raised] else -1
