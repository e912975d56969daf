defaults:
  actions: {group: Attack, page: 21}

actions:
  Shoot:
    about: Test Discipline to hit a model in range and sight.
    key: s
    like: free_hands_action
    when: [actor.guns, actor.fair_game]
    needs:
      can_wield(actor, actor.guns): An Unwieldy weapon needs 2 AP.
      not map_alone or shootable(actor, actor.fair_game, wieldy(actor, actor.guns)):
        "{actor} has no target in range and sight."
    run: assault(actor, in_melee=false, unpaid=not paid)

  Fight:
    about: Test Agility to hit a model within ½", or 1" with Reach.
    key: f
    like: standing_action
    when: actor.fair_game
    needs:
      not map_alone or fightable(actor, actor.fair_game, wieldy(actor, actor.blades)):
        "{actor} has no enemy in reach."
    run: assault(actor, in_melee=true, unpaid=not paid)

  Push:
    about: Beat a model in melee on D6 + Strength to move it 1".
    key: h
    like: clever_action
    when: actor.fair_game where standing
    needs:
      table_allows(table_within(actor, 0.5, actor.fair_game where standing)):
        "{actor} is not in melee."
    steps:
      - choose: victim
        ask: "{actor} pushes whom?"
        by: actor.commander
        from: actor.fair_game
        where: option.standing and table_allows(table_within(actor, 0.5, option))
        default: actor.engaged or actor.last_target
      - require: victim
      - roll: pushing(actor, victim)
      - require: pushing.lead <= 0
        else: {run: "shove(victim, pusher=actor)"}
      - run: engage(actor, victim)
      - run: provoke(actor, [victim], parried=true)

tests:
  pushing(actor, victim):
    like: contest
    title: "{actor} pushes {victim}"
    values:
      add: {Strength: actor.strength}
      counter_add: {Strength: victim.strength}
    outcome: "{'pushed' if lead > 0 else 'holds'}"

terms:
  can_wield(who, arms): who.compelled or who.ap > 1 or (arms where not unwieldy)
  wieldy(who, arms): (arms where can_wield(who, [it])) or arms
  # Those among `others` that the map puts in range of any of those weapons.
  shootable(who, others, arms):
    table_within_sight(who, max(arm.throw_range for arm in arms), others) if arms else []
  fightable(who, others, arms):
    table_within(who, max(arm.melee_range for arm in arms), others) if arms else []
  attackable(who, others, arms, in_melee):
    fightable(who, others, arms) if in_melee else shootable(who, others, arms)
  within_range(who, others, arms):
    shootable(who, others, arms where range) or fightable(who, others, arms where not range)
  # The weapons that an attack which has begun can use on its target.
  arms_for(who, victim, in_melee, unpaid): >-
    (in_hand(who, in_melee, unpaid)
    where not map_alone or attackable(who, [victim], [it], in_melee))
    or in_hand(who, in_melee, unpaid)
  in_hand(who, in_melee, unpaid): affordable(who, who.blades if in_melee else who.guns, unpaid)

derived:
  fair_game: targets - [self] if self.compelled else self.enemies
  throw_range: self.range or 6
  melee_range: 1 if self.reach else 0.5

procedures:
  # A whole Shoot or Fight action. With `advice`, the flowchart picks the target.
  assault(actor, in_melee, unpaid, victim=none, advice=none, quietly=false):
    - let:
        verb: "'fights' if in_melee else 'shoots'"
        likeliest: actor.engaged or (active if actor.reacting else actor.last_target)
    - choose: victim
      when: not victim and not advice
      ask: "{actor} {verb} whom?"
      by: actor.commander
      from: actor.fair_game
      where: >-
        not map_alone or attackable(actor, [option], in_hand(actor, in_melee, unpaid), in_melee)
      default: likeliest
    - choose: victim
      when: not victim and advice
      ask: "{actor} {verb} whom? {advice}"
      fact: nearest_in_sight(actor)
      measure:
        cases:
          in_melee: table_nearest(actor, actor.quarry)
          else: table_nearest_in_sight(actor, actor.quarry)
      from: actor.fair_game
      where: option in actor.quarry
      default: likeliest
    - require: victim
    - run: targeted(victim, actor, in_melee)
      as: dodged
    - cases:
        - when: dodged or not victim.on_table
          run: hit_nothing(actor, victim, in_melee, unpaid)
        - run: attack_with(actor, victim, in_melee, unpaid)
          as: blow
    - run: attack_with(actor, victim, in_melee, unpaid, blow.second)
      when: blow.second and not actor.prone
      as: other
    - run: provoke(actor, [victim], parried=in_melee)
      when: not quietly and (dodged or blow.missed or other.missed)

  # An event. A trigger that ends it with `true` has made the attack miss.
  targeted(victim, actor, in_melee=false): {hook: true}

  # An attack that misses with no roll has still used its weapons. It asks which if that matters.
  hit_nothing(actor, victim, in_melee, unpaid):
    page: 15
    steps:
      - let:
          arms: in_hand(actor, in_melee, unpaid)
      - require:
          any:
            - not unpaid and (arms where unwieldy)
            - not in_melee and (arms where reload or not range or hazard == ammo)
      - ask: What did {actor} attack with?
        by: actor.commander
        fields:
          weapon:
            choice: Weapon
            key: v
            from: arms
            default: best(arms)
          second:
            choice: Second weapon
            key: n
            from: off_hand(arms, weapon) if actor.ambidextrous else []
            none: None
            default: [none]
      - run: heft(actor, [weapon, second], unpaid)
      - each: arm in [weapon, second]
        when: arm and not in_melee
        run: after_shot(actor, victim, arm)

  # Pays an Unwieldy weapon's second AP.
  heft(actor, arms, unpaid):
    page: 13
    when: not unpaid and (arms where it.unwieldy)
    change: {actor.ap: -1}

  # One weapon's attack. A weapon that is given is the second of a pair.
  attack_with(actor, victim, in_melee, unpaid, weapon=none):
    - require: actor.on_table and victim.on_table and (in_melee or actor.guns)
    - run: tempt_fate(actor, 2 if victim.prone else 1)
    - cases:
        - when: in_melee and weapon
          roll: strike(actor, victim, weapon=weapon, paired=true)
          ask: "{actor} follows with the {weapon}"
          assumed: true
          as: aim
        - when: in_melee
          roll: strike(actor, victim, unpaid=unpaid)
          note: "{weapon}: {weapon.punch}"
          as: aim
        - when: weapon
          roll: shot(actor, victim, weapon=weapon, paired=true)
          ask: "{actor} follows with the {weapon}"
          assumed: true
          as: aim
        - roll: shot(actor, victim, unpaid=unpaid)
          note: '{weapon}: {weapon.throw_range}", {weapon.punch} {actor.sight_words}'
          as: aim
    - run: settle(actor, aim)
      as: throw
    - let: {weapon: aim.weapon}
    - set: {actor.last_target: victim}
    - run: heft(actor, [weapon, aim.second], unpaid)
      when: not aim.paired
    - run: engage(actor, victim)
      when: in_melee and not weapon.reach
    - {change: {victim.times_missed: 1}, when: not throw.passed}
    - cases:
        - when: throw.passed
          run: land(actor, victim, aim, throw.critical)
        - when: aim.crowded and not throw.fumble and throw.total > 7
          run: stray(actor, victim, aim)
    - {set: {actor.prone: 1}, when: in_melee and throw.fumble}
    - run: after_shot(actor, victim, weapon, throw)
      when: not in_melee
    - end: "{'missed': not throw.passed, 'second': aim.second}"

  land(actor, victim, aim, critical=false):
    - ask: The hit on {victim} splashes
      when: aim.weapon.splash
      assumed: true
      fields:
        splashed:
          several: ""
          fact: within(victim, 1)
          from: models - [victim]
          default: victim.engaged
    - run: hit(victim, aim.power, aim.weapon, actor, critical, aim.in_melee)
    - each: bystander in splashed
      run: hit(bystander, aim.power - 1, aim.weapon, actor)

  stray(actor, victim, aim):
    name: Shooting into melee
    about: A shot into melee that fails by less than 4 hits a random neighbour of the target.
    page: 21
    steps:
      - ask: The shot strays
        fields:
          near:
            several: ""
            fact: within(victim, 0.5)
            from: models - [victim, actor]
            default: victim.engaged
      - {choose: unlucky, from: near, random: true}
      - require: unlucky
      - say: The shot hits {unlucky} instead.
      - run: land(actor, unlucky, aim)

  # Follows every shot, at a model or a door, whether or not there was a hit roll.
  after_shot(actor, victim, weapon, throw=none):
    - require: weapon.range
      else:
        - set: {weapon.parent: field}
        - {put: weapon, at: victim}
        - remind: The {weapon} lands beside {victim}
    - {set: {weapon.unloaded: 1}, when: weapon.reload}
    - require: throw.fumble
    - run: misfire(actor, weapon, 'jammed')
      when: not weapon.reliable
    - run: hit(actor, weapon.damage, weapon)
      when: weapon.unstable

  misfire(actor, weapon, fault, spared=false):
    - require: not spared
    - set: {"weapon[fault]": 1}

  # The app cannot see contact, so it takes two models that have fought to be in melee.
  engage(actor, victim):
    - set:
        actor.foes: unique(actor.foes + [victim])
        victim.foes: unique(victim.foes + [actor])

  # Straight back from the pusher, unless `way` says otherwise.
  shove(unit, inches=1, way=none, pusher=none):
    - let: {began: spot_of(unit)}
    - walk: unit
      away_from: {is: pusher, when: not way}
      thrown: true
      up_to: inches
      by: pusher
      remind: Move {unit} {inches}" {way or 'straight back'}
    - let: {drop: level_of(began) - level_of(unit) if began else 0}
    # A platform is an obstacle to anyone who is pushed at its foot.
    - {put: unit, at: began, when: drop < 0}
    - offer: "{unit} hits an obstacle"
      key: O
      fact: ground(unit)
      measure: pusher != none and not way and table_within(began, inches - 0.3, spot_of(unit))
      steps: {set: {unit.prone: 1}}
    - offer: "{unit} goes over a ledge"
      key: L
      fact: ground(unit)
      measure: drop > 0
      steps: {run: "fall(unit, drop or none)"}
    - run: displace(unit)
