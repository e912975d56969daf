# (A) marks those that an Artificial model can take.

defaults:
  upgrades: {group: Body-mods, for: character, page: 9, cost: 5}

upgrades:
  Neural cabling:
    about: May re-roll an Intellect test. Failing the re-roll is a Neural Overload.
    after second_chance:
      - offer: Re-roll (Neural cabling)
        when: throw.stat == 'intellect' and not throw.critical and not result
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
  Jump augmentation: (A) Jumps as far as it moves, in any direction.
  Extra organs:
    about: A Toughness test can cancel its first Wound of the game.
    before wound:
      - require: unit.on_table and not unit.organs_used
      - set: {unit.organs_used: true}
      - run: resist(unit, toughness, 'its first Wound')
      - set: {spared: resist}
  Excessive neural cabling:
    about: May re-roll any test, for one Neural Overload if that passes and two if it fails.
    after second_chance:
      - offer: Re-roll (Excessive cabling)
        when: not throw.critical and not result
        key: C
        wait: not throw.passed
        steps:
          - run: reroll(actor, throw)
          - {repeat: {run: overload(actor)}, times: 1 if reroll.passed else 2}
          - end: reroll
  Auto senses: (A) May react to any Move that ends in its sight, not only the nearest enemy's.
  Stim injectors:
    about: Once a game, passes a Toughness test without rolling, and suffers a Neural Overload.
    choices:
      - roll: attribute_test
        when: stat == toughness and not self.stim_used
        fields: {stim: {toggle: Stim injectors, key: s}}
    modifiers: [{roll: attribute_test, to: sure, set: 1, when: stim}]
    after settle:
      - require: throw.stim
      - set: {actor.stim_used: true}
      - run: overload(actor)
  Reinforced body:
    about: (A) +1 armour, but each Fumble adds a Neural Overload.
    modifiers: [{stats: armour, add: 1}]
  Augmented arms:
    about: (A) Its weapons do not count as Heavy.
    cost: 3
  Roly-poly system:
    about: (A) An Agility test makes Get Up free. A Fumble wastes the AP and leaves it prone.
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
