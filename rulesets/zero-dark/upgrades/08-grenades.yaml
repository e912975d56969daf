# A hero's first lot of grenades costs a slot, and each further lot half of one.

upgrades:
  brightlight_grenades:
    name: Brightlight grenades
    aliases: [Brightlight]
    group: Grenades
    about: Two grenades. Each hit of the blast stuns instead of wounding. Synthetics ignore it.
    page: 46
    for: hero
    cost: grenade_cost(self, 'brightlight_grenades', copy)
    max: 4
    needs: &can_carry {that: not self.ai, else: An AI cannot have weapons.}

  chem_grenades:
    name: Chem grenades
    aliases: [Chem, chemical grenades]
    group: Grenades
    about: Two grenades. Gas that wounds and stuns characters, and stuns bogeys.
    page: 46
    for: hero
    cost: grenade_cost(self, 'chem_grenades', copy)
    max: 4
    needs: *can_carry

  digismoke_grenades:
    name: Digismoke grenades
    aliases: [Digismoke]
    group: Grenades
    about: One grenade. Gas that adds 4 to visibility a marker, and blinds heatlight visors.
    page: 46
    for: hero
    cost: grenade_cost(self, 'digismoke_grenades', copy)
    max: 4
    needs: *can_carry

  em_grenades:
    name: E/M grenades
    aliases: [E/M, EMP grenades]
    group: Grenades
    about: Two grenades. An explosive blast for synthetics alone, which also knocks out gadgets.
    page: 46
    for: hero
    cost: grenade_cost(self, 'em_grenades', copy)
    max: 4
    needs: *can_carry

  frag_grenades:
    name: Fragmenting grenades
    aliases: [Fragmenting, frag, frag grenades, fragmentation grenades, grenades]
    group: Grenades
    about: Two grenades. An explosive blast of 2", or 3" with a lucky 12.
    page: 46
    for: hero
    cost: grenade_cost(self, 'frag_grenades', copy)
    max: 4
    needs: *can_carry

  smoke_grenades:
    name: Smoke grenades
    aliases: [Smoke]
    group: Grenades
    about: Two grenades. Gas that adds 2 to visibility a marker, and gives cover.
    page: 46
    for: hero
    cost: grenade_cost(self, 'smoke_grenades', copy)
    max: 4
    needs: *can_carry

  stun_grenades:
    name: Stun grenades
    aliases: [Stun]
    group: Grenades
    about: Two grenades. A small blast that stuns, then targets, then stresses or puts down.
    page: 47
    for: hero
    cost: grenade_cost(self, 'stun_grenades', copy)
    max: 4
    needs: *can_carry

  tag_grenades:
    name: Tag grenades
    aliases: [Tag]
    group: Grenades
    about: One grenade. Everyone in the blast is targeted.
    page: 47
    for: hero
    cost: grenade_cost(self, 'tag_grenades', copy)
    max: 4
    needs: *can_carry

data:
  grenade_types:
    brightlight_grenades: {lot: 2, payload: light}
    chem_grenades: {lot: 2, gas: chem}
    digismoke_grenades: {lot: 1, gas: digismoke}
    em_grenades: {lot: 2, payload: pulse}
    frag_grenades: {lot: 2, payload: explosive, small: true}
    smoke_grenades: {lot: 2, gas: smoke}
    stun_grenades: {lot: 2, payload: noise, small: true}
    tag_grenades: {lot: 1, payload: tag}
  store_names:
    explosive: explosive
    ablative: ablative
    brightlight_grenades: brightlight
    chem_grenades: chem
    digismoke_grenades: digismoke
    em_grenades: E/M
    frag_grenades: frag
    smoke_grenades: smoke
    stun_grenades: stun
    tag_grenades: tag

actions:
  grenade:
    name: Grenade
    about: >-
      A shot with three dice that ignores cover and uses no other upgrade. One success falls short,
      two are on target, and three also give a bonus action.
    page: 45
    key: g
    like: skill
    when: actor.grenades_left
    steps:
      - run: throw_grenade(actor)
      - {run: bonus_actions(actor), with: {count: throw_grenade}}

tests:
  lob:
    name: Grenade
    page: 46
    like: sighting
    params: item
    defaults: {cover: 0, screening: 0, dice: 3, counter: 0}
    title: "{actor} throws {store_names[item]}{'' if victim == field else ' at ' + victim.name}"
    outcome: >-
      {['wasted', 'short', 'on target'][min(2, successes)]}{bonus_words(min(1, successes - 2))}

procedures:
  throw_grenade:
    params: actor
    steps:
      - choose: item
        ask: Which grenade?
        from: actor.grenades_left
        label: "{store_names[option]} ({left_of(actor, option)})"
        else: {end: 0}
      - let: {type: "grenade_types[item]"}
      - choose: victim
        ask: "{actor} aims at what?"
        from: >-
          ([] if type.gas else [e for e in hostile_to(actor) if not e.hidden or e.targeted]) + [field]
      - roll: lob(actor, victim, item)
      - run: expend(actor, item)
      - set: {victim.targeted: 0}
      - remind: It lands {text(min(lob.faces)) + '"' if lob.faces else 'the lowest die'} short
        when: lob.successes == 1
      - {run: release_gas, with: {type: type.gas}, when: lob.successes and type.gas}
      - run: blast(actor)
        when: lob.successes and type.payload
        with:
          payload: type.payload
          radius: (3 if 12 in lob.faces else 2) if type.small else 4 + lob.successes
          direct: victim if lob.successes > 1 and victim != field else none
          power: lob.successes
      - run: stress_test(victim)
      - {run: raise_alarm(actor), with: {radius: "12 * max(1, lob.successes)"}}
      - end: 1 if lob.successes > 2 else 0

  expend:
    params: [actor, item]
    steps:
      - change: {actor.expended: "[item]"}
      - {say: "{actor}'s {store_names[item]}: {left_of(actor, item) or 'none'} left.", tone: dim}

variables:
  # Kept from one mission to the next, until a supply drop.
  expended: {for: character, default: []}

derived:
  stores: [item for item in self.taken if item in store_names]
  grenades_left: [item for item in self.stores if item in grenade_types and left_of(self, item)]

terms:
  grenade_cost:
    params: [who, item, copy]
    is: 1 if copy == 1 and item == first([u for u in who.taken if u in grenade_types]) else 0.5
  full_load:
    params: [who, item]
    is: who[item] * (grenade_types[item].lot or 1)
  left_of:
    params: [who, item]
    is: who[item] and max(0, full_load(who, item) - times(item, who.expended))
