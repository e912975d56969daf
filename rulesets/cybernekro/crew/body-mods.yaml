# (A) marks those that an Artificial model can take.

defaults:
  upgrades: {group: Body-mods, for: character, page: 9}

upgrades:
  Neural cabling:
    about: May re-roll an Intellect test. Failing the re-roll is a Neural Overload.
    cost: 5
    after second_chance:
      when: throw.stat == 'intellect' and not throw.critical and not result
      steps:
        - offer: Re-roll (Neural cabling)
          key: N
          wait: not throw.passed
          steps:
            - run: reroll(actor, throw)
            - {run: overload(actor), when: not reroll.passed}
            - end: reroll
  Mechanical claw:
    about: (A) Its fists are Brutal, and no longer Feeble.
    cost: 2
    modifiers:
      - {stats: feeble, affects: children, set: 0, when: unit.fists}
      - {stats: brutal, affects: children, set: 1, when: unit.fists}
  Jump augmentation:
    about: (A) Jumps as far as it moves, in any direction.
    cost: 5
  Extra organs:
    about: A Toughness test can cancel its first Wound of the game.
    cost: 5
    before wound:
      when: unit.on_table and not unit.organs_used
      steps:
        - set: {unit.organs_used: true}
        - run: resist(unit, toughness, 'its first Wound')
        - set: {spared: resist}
  Excessive neural cabling:
    about: May re-roll any test, for one Neural Overload if that passes and two if it fails.
    cost: 5
    after second_chance:
      when: not throw.critical and not result
      steps:
        - offer: Re-roll (Excessive cabling)
          key: C
          wait: not throw.passed
          steps:
            - run: reroll(actor, throw)
            - {repeat: {run: overload(actor)}, times: 1 if reroll.passed else 2}
            - end: reroll
  Auto senses:
    about: (A) May react to any Move that ends in its sight, not only the nearest enemy's.
    cost: 5
  Stim injectors:
    about: Once a game, passes a Toughness test without rolling, and suffers a Neural Overload.
    cost: 5
    choices:
      - roll: attribute_test
        when: stat == toughness and not self.stim_used
        fields: {stim: {toggle: Stim injectors, key: s}}
    modifiers: [{roll: attribute_test, to: sure, set: 1, when: stim}]
    after settle:
      when: throw.stim
      steps:
        - set: {actor.stim_used: true}
        - run: overload(actor)
  Reinforced body:
    about: (A) +1 armour, but each Fumble adds a Neural Overload.
    cost: 5
    modifiers: [{stats: armour, add: 1}]
  Augmented arms:
    about: (A) Its weapons do not count as Heavy.
    cost: 3
  Roly-poly system:
    about: (A) An Agility test makes Get Up free. A Fumble wastes the AP and leaves it prone.
    cost: 5
    instead of stand:
      when: not actor.is_npc
      steps:
        - roll: spring_up(actor)
        - {run: refund(actor), when: spring_up.passed}
        - {set: {actor.prone: 0}, when: not spring_up.fumble}

tests:
  spring_up:
    like: optional_test
    title: "{actor} gets up"
    outcome:
      made: up for free
      bottom: stays prone
      else: up for 1 AP

variables:
  organs_used: {name: Extra organs used, for: character, default: false}
  stim_used: {name: Stim injectors used, for: character, default: false}
