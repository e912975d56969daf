# A hero's first lot of grenades costs a slot, and each further lot half of one.

defaults:
  upgrades:
    group: Grenades
    page: 46
    for: hero
    max: 4
    needs: {that: not self.ai, else: An AI cannot have weapons.}

upgrades:
  Brightlight grenades:
    aliases: Brightlight
    about: Two grenades. Each hit of the blast stuns instead of wounding. Synthetics ignore it.
    cost: grenade_cost(self, 'brightlight_grenades', copy)

  Chem grenades:
    aliases: [Chem, chemical grenades]
    about: Two grenades. Gas that wounds and stuns characters, and stuns bogeys.
    cost: grenade_cost(self, 'chem_grenades', copy)

  Digismoke grenades:
    aliases: Digismoke
    about: One grenade. Gas that adds 4 to visibility a marker, and blinds heatlight visors.
    cost: grenade_cost(self, 'digismoke_grenades', copy)

  em_grenades:
    name: E/M grenades
    aliases: [E/M, EMP grenades]
    about: Two grenades. An explosive blast for synthetics alone, which also knocks out gadgets.
    cost: grenade_cost(self, 'em_grenades', copy)

  frag_grenades:
    name: Fragmenting grenades
    aliases: [Fragmenting, frag, frag grenades, fragmentation grenades, grenades]
    about: Two grenades. An explosive blast of 2", or 3" with a lucky 12.
    cost: grenade_cost(self, 'frag_grenades', copy)

  Smoke grenades:
    aliases: Smoke
    about: Two grenades. Gas that adds 2 to visibility a marker, and gives cover.
    cost: grenade_cost(self, 'smoke_grenades', copy)

  Stun grenades (p.47):
    aliases: Stun
    about: Two grenades. A small blast that stuns, then targets, then stresses or puts down.
    cost: grenade_cost(self, 'stun_grenades', copy)

  Tag grenades (p.47):
    aliases: Tag
    about: One grenade. Everyone in the blast is targeted.
    cost: grenade_cost(self, 'tag_grenades', copy)

data:
  # Whatever runs out. A grenade comes in a `lot`.
  supplies:
    profiles: |
      id                   | name        | lot | payload   | gas       | small
      explosive            | explosive
      ablative             | ablative
      brightlight_grenades | brightlight | 2   | light
      chem_grenades        | chem        | 2   |           | chem
      digismoke_grenades   | digismoke   | 1   |           | digismoke
      em_grenades          | E/M         | 2   | pulse
      frag_grenades        | frag        | 2   | explosive |           | true
      smoke_grenades       | smoke       | 2   |           | smoke
      stun_grenades        | stun        | 2   | noise     |           | true
      tag_grenades         | tag         | 1   | tag

actions:
  Grenade (p.45):
    about: >-
      Throws with three dice, ignoring cover and other upgrades: one success falls short, two are on
      target, and three also give a bonus action.
    group: Attack
    key: g
    like: skill
    when: actor.grenades_left
    needs:
      not outgunned(actor): Either a hero or its remote shoots, not both.
    steps:
      - run: throw_grenade(actor)
      - run: bonus_actions(actor, throw_grenade)

tests:
  lob(item, cover=0, screening=0, dice=3, counter=0):
    name: Grenade
    page: 46
    like: attack
    title: "{actor} throws {supplies[item]}{'' if victim == field else ' at ' + victim.name}"
    outcome:
      successes == 0: wasted
      successes == 1: short
      successes == 2: on target
      else: on target, 1 bonus

procedures:
  throw_grenade(actor):
    - choose: item
      ask: Which grenade?
      from: actor.grenades_left
      label: "{supplies[option]} ({left_of(actor, option)})"
      else: {end: 0}
    - let: {type: "supplies[item]"}
    - choose: victim
      ask: "{actor} aims at what?"
      from:
        sum:
          - is: hostile_to(actor) where targeted or (not hidden and sight_allows(actor, it))
            when: not type.gas
          - [field]
    - {run: aim_at_ground(actor), when: victim == field}
    - roll: lob(actor, victim, item)
    - run: open_fire(actor)
    - run: expend(actor, item)
    - set: {victim.targeted: 0}
    - remind: It lands {text(min(lob.faces)) + '"' if lob.faces else 'the lowest die'} short
      when: lob.successes == 1
    - run: mark_ground(landing_spot(actor, victim, min(lob.faces or [1])))
      when: mapped and lob.successes == 1
    - {run: release_gas(type.gas), when: lob.successes and type.gas}
    - run: blast(actor)
      when: lob.successes and type.payload
      with:
        payload: type.payload
        radius: (3 if 12 in lob.faces else 2) if type.small else 4 + lob.successes
        direct: victim if lob.successes > 1 and victim != field else none
        power: lob.successes
    - run: come_under_fire(victim, lob, lob.brace)
    - run: raise_alarm(actor, earshot(lob.successes))
    - end: 1 if lob.successes > 2 else 0

  expend(actor, item):
    - change: {actor.expended: [item]}
    - {say: "{actor}'s {supplies[item]}: {left_of(actor, item) or 'none'} left.", tone: dim}

variables:
  # Kept from one mission to the next, until a supply drop.
  expended: {for: character, default: []}

derived:
  stores: self.taken where it in supplies
  grenades_left: self.stores where supplies[it].lot and left_of(self, it)

terms:
  landing_spot(who, victim, short):
    table_offset(victim, min(short, table_range(who, victim)), table_bearing(victim, who))
  grenade_cost(who, item, copy):
    1 if copy == 1 and item == first(who.stores where supplies[it].lot) else 0.5
  full_load(who, item): who[item] * (supplies[item].lot or 1)
  left_of(who, item): who[item] and max(0, full_load(who, item) - times(item, who.expended))
