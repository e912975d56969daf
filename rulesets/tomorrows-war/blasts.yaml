# Attacks with a fixed Firepower: shells, mines, bombs and mishaps.

tests:
  blast(actor=none, power=4, sides=8, shelled=none, bare=false, razing=false):
    name: Blast
    about: Shells, mines and accidents have a fixed Firepower. Infantry defend as usual.
    page: 138
    like: attack
    title: "{victim} is hit by {power}D{sides}"
    fields:
      cover:
        choice: Cover
        fact: ground(victim)
        measure: victim.ground_cover
        key: c
        when: not (bare or victim.caught_out)
        default: "'open' if victim.caught_out else victim.cover"
        from: "[ground for ground in covers]"
        label: "{covers[option].name}"
      woods: {toggle: In woods, fact: "on(victim, 'woods')", key: t, when: shelled}
    values:
      demolishing: razing and power >= 4 and indoors(cover)
      dice:
        Firepower: 0 if demolishing else power
        splinters: {is: 1, when: woods and not demolishing}
      die: sides
      counter:
        "{figures_word(min(victim.bodies, dice))}": min(victim.bodies, dice)
        armour: 0 if bare else victim.body_armour
        In Cover: 1 if in_cover(victim, cover) and not bare else 0
        cover: 0 if bare else covers[cover].dice
        vehicle: 0 if bare else victim.hull_cover
        smoke: 0 if bare else victim.smoke
    outcome: "{'it hits the building' if demolishing else hits_in_words(dice, hits)}"

  armour_blast(actor=none, power=2, sides=8, shelled=none, weakened=0, mine=false):
    name: Blast on a vehicle
    about: A fixed Firepower against one facing's armour.
    page: 138
    like: armour_hit
    title: "{victim} is hit by {power}D{sides}"
    values:
      dice: {Firepower: power}
      die: sides
      counter:
        armour: plate_dice(victim, facing)
        from above: -weakened
        hardened: {is: victim.hardened, when: shelled or mine}
        mine resistant: {is: victim.mine_resistant, when: mine}

procedures:
  # Any attack with a fixed Firepower, on infantry or a vehicle. Gives the casualties.
  strike(victim, power):
    defaults:
      sides: 8
      armour_power: 0
      gun_size: 1
      face: none
      shelled: none
      weakened: 0
      bare: false
      mine: false
      firer: none
      # The guns or aircraft, if they can bring a building down.
      razing: none
    steps:
      - {end: 0, when: not victim.targetable or power < 1}
      - set: {victim.fired_on: true}
      - if: victim.afoot
        then:
          - roll: blast(none, victim, power=power, sides=sides, shelled=shelled, bare=bare)
            with: {razing: razing}
            assumed: true
          - {set: {victim.cover: blast.cover}, when: not (victim.caught_out or bare)}
          - if: blast.demolishing
            page: 90
            then:
              - run: test_building(razing, power, sides, [victim])
              - roll: blast(none, victim, sides=sides, shelled=shelled, woods=false)
                with: {power: power + (1 if test_building else -1), cover: victim.cover}
          - run: take_hits(victim, firer, blast.hits, blast, heavy=power)
      # A soft-skin takes the whole of a salvo, or of anything with no AT rating (p.138).
      - let:
          against: power if victim.Class == 1 and (shelled or not armour_power) else armour_power
      - cases:
          - when: victim.crewed and against
            then:
              - roll: armour_blast(none, victim, face=face, power=against, sides=sides)
                with: {shelled: shelled, weakened: weakened, mine: mine}
                assumed: true
              - run: damage_vehicle(victim, armour_blast.hits, column=gun_size)
                when: armour_blast.hits
          - {when: victim.armoured, say: "{victim} is proof against it."}
      - end: take_hits or 0

  # An attack whose casualties call for Morale.
  hazard(victim, power):
    hook: true
    defaults:
      sides: 8
      armour_power: 0
      gun_size: 1
      face: none
      bare: false
      mine: false
      firer: none
    steps:
      - run: strike(victim, power, sides, armour_power, gun_size, face)
        with: {bare: bare, mine: mine, firer: firer}
      - {run: test_morale(victim), when: strike}

  # An explosion at a vehicle, which hits the infantry around it.
  catch_bystanders(centre, reach, power, sides=8):
    - ask: Which infantry are within {reach}" of the blast at {centre}?
      optional: true
      assumed: true
      fields:
        bystanders:
          several: Hit
          fact: within(centre, reach)
          from: troops_on_foot
    - each: victim in bystanders
      run: hazard(victim, power, sides)

actions:
  plant_bomb (p.116):
    name: Plant a bomb
    about: Pass Morale to carry a bomb to within 2" of a vehicle, and a Quality check to set it off.
    group: Attack
    key: P
    like: movement
    rare: true
    when: not actor.ride and (actor.foes where armoured)
    needs:
      actor.foes where armoured and near_enough(actor, actor.top_speed + 2, it):
        No vehicle is within reach.
    steps:
      - choose: foe
        ask: Which vehicle does {actor} go for?
        from: actor.foes where armoured
        where: near_enough(actor, actor.top_speed + 2, option)
      - roll: morale(actor, steps_down=(1 if actor.fit == 1 else 0))
        ask: "{actor} finds the nerve"
        fields:
          bomb:
            choice: Bomb
            key: b
            from: bombs where (it.driven if actor.armoured else not it.driven)
            label: "{option.name}, {option.power}D"
      - require: morale.passed
        else: {run: pin(actor)}
      - run: shift_position(actor)
      - {walk: actor, toward: foe, remind: ""}
      - run: run_the_gauntlet(actor, 'rushing at ' + foe.name)
      - require: not (bomb.driven and actor.knocks)
        else:
          - say: "{actor} blows up short of {foe}."
          - {run: obliterate(actor), when: not actor.wrecked}
      - require: run_the_gauntlet and not (bomb.driven and actor.afoot)
      - {roll: check(actor), ask: "{actor} sets it off"}
      - require: check.passed
      - let: {sides: actor.TQ}
      - {run: obliterate(actor), when: bomb.driven}
      - {run: kill_figure(last(actor.standing)), when: bomb.worn}
      - run: recount(actor)
      - run: hazard(foe, bomb.power, sides, armour_power=bomb.power, gun_size=bomb.gun, mine=true)
      - run: catch_bystanders(foe, bomb.radius, bomb.power, sides)
        when: bomb.radius

data:
  # `gun` is the damage column: 1 light, 2 medium, 3 heavy (p.116).
  bombs:
    - {name: Improvised bomb, power: 2, gun: 1}
    - {name: Sticky bomb, power: 3, gun: 1, radius: 3}
    - {name: Satchel or limpet, power: 4, gun: 2, radius: 4}
    - {name: Suicide vest, power: 6, gun: 2, radius: 6, worn: true}
    - {name: Car bomb, power: 8, gun: 3, radius: 8, driven: true}
    - {name: Van bomb, power: 10, gun: 3, radius: 8, driven: true}
