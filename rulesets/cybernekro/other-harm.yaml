tests:
  surge(unit):
    like: dice_roll
    page: 10
    title: "{unit}'s Neural Overload"
    values: {add: {Dread: unit.dread}}
    outcome: "{'death' if total >= 9 else plural((total + 1) // 2, 'effect')}"

procedures:
  # The `drop` is known only on the map.
  fall(unit, drop=none):
    name: Falling
    about: A drop of over 2" is a Damage 1 hit for each 3" or part, ignoring armour, then prone.
    page: 23
    steps:
      - ask: "{unit} falls"
        fields:
          height:
            number: Inches, rounded up
            fact: other
            measure: {is: ceil(drop), when: drop != none}
            max: 36
            default: 3
      - require: height > 2
      - times: ceil(height / 3)
        repeat:
          - run: hit(unit, 1, none, bare=true)
      - {set: {unit.prone: 1}, when: unit.on_table}

  hit_by_hand(actor):
    - ask: "{actor} is hit"
      fields:
        power: {number: Damage, fact: other, min: 1, max: 9, default: 1}
        bare: {toggle: Ignores armour, fact: other}
    - run: hit(actor, power, none, bare=bare)

  overload(unit):
    name: Neural Overload
    about: >-
      D6 + Dread, with every row reached. 1: Dread. 3: lose 1 AP, or prone with none. 5: prone, or
      a Wound if already so. 7: a Wound. 9: death.
    page: 10
    steps:
      - require: unit.on_table
      - roll: surge(unit)
      - run: frighten(unit)
      - require: unit.on_table and surge.total >= 3
      - if: unit.ap
        then: {run: lose_ap(unit)}
        else: {set: {unit.prone: 1}}
      - require: unit.on_table and surge.total >= 5
      - if: unit.prone
        then: {run: wound(unit)}
        else: {set: {unit.prone: 1}}
      - require: surge.total >= 7
      - run: wound(unit)
      - require: surge.total >= 9
      - run: take_out(unit, dies=true)

defaults:
  actions: {group: Corrections, page: 23, for: model, rare: true, when: actor.on_table}

actions:
  hurt:
    name: Other harm
    about: Apply a fall, a Neural Overload or a hit that no action covers.
    key: y
    choose: cause
    ask: What happens to {actor}?
    fact: other
    options:
      f: {name: A fall, steps: [run: fall(actor), run: displace(actor)]}
      n: {name: A Neural Overload, run: overload(actor)}
      h: {name: A hit, run: hit_by_hand(actor)}
    last: {run: judge}

  enter_hit:
    name: Enter a hit
    about: Roll damage against any model at any moment, with its armour and Tough it Out.
    anytime: true
    run: hit_by_hand(actor)
    last: {run: judge}
