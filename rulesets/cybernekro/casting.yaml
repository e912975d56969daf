actions:
  cast (p.21):
    name: Sorcery
    about: Test Intellect to work a known sorcery on something in sight, once each a round.
    group: Sorcery
    key: t
    like: clever_action
    when: castable(actor, actor.ap - 1)
    steps:
      - choose: spell
        ask: "{actor} casts what?"
        by: actor.commander
        from: castable(actor, actor.ap)
        detail: "{option.about}"
      - require: spell
      - choose: victim
        when: spell.id not in untargeted
        ask: "{spell.name} on whom?"
        note: "{spell.about}"
        by: actor.commander
        assumed: true
        from: subjects(actor, spell.id)
        default:
          cases:
            spell.id == 'heal': (actor.side.crew where wounded) or actor
            spell.id in kindly: actor
            else: actor.enemies
        options:
          loose:
            name: Something on the ground
            key: g
            when: spell.id == 'kinesis' and table_allows(actor.loose_near)
      - let: {victim: none if victim == 'loose' else victim}
      - run: work_sorcery(actor, spell, victim)
      - require: work_sorcery
      - run: manifest(actor, spell.id, victim)

tests:
  casting(spell, victim, stat=intellect):
    name: Sorcery test
    about: Intellect, at -4 in melee. A Fumble is a Neural Overload.
    page: 21
    like: attribute_test
    title:
      victim: "{actor} casts {spell.name} on {victim}"
      else: "{actor} casts {spell.name}"
    fields:
      crowded:
        toggle: In melee
        fact: within(actor.enemies, 0.5, actor)
        measure: table_within(actor.opponents where standing, 0.5, actor)
        key: m
        default: actor.engaged
    values:
      add:
        Intellect: actor.intellect
        melee: {is: -4, when: crowded}

data:
  untargeted: [scream, prescience, black_ink]
  kindly: [force_shield, heal, speed, invisibility]
  # In inches. Any other reaches 6".
  spell_ranges:
    {leech: 1, gut_twist: 8, mind_control: 8, explode_head: 8, bolt: 12, nightmares: 12,
     technomancy: 12, combust: 12, sleep: 99}

variables:
  tried: {about: The sorceries attempted this round., for: character, default: [], until: round}

terms:
  sorceries: upgrades where group == 'Sorceries'
  castable(who, spare_ap): >-
    who.spells
    where who.sorcerer and id not in who.tried
    where id != 'prescience'
    where id != 'explode_head' or spare_ap > 0 or who.compelled
    where id in untargeted or subjects(who, id)
  subjects(who, spell): >-
    targets
    where it != who or spell in kindly or spell == 'kinesis'
    where spell != 'reality_warp' or (not is_npc and count(at_large) > 2)
    where spell != 'technomancy' or body_mods or artificial
    where spell != 'pacify' or any(gun.range and not gun.jammed for gun in weapons)
    where it == who or not map_alone or table_within_sight(who, spell_range(spell), it)
  spell_range(spell): spell_ranges[spell] or 6

derived:
  spells: sorceries where self[id]
  body_mods: upgrades where group == 'Body-mods' and self[id]
  kit: upgrades where group in ['Equipment', 'Armour'] and self[id]
  loose_near: table_within_sight(self, 6, on_the_ground)

procedures:
  learn(actor):
    name: Techno-sorceries
    about: After deployment, each Sorcerer picks one sorcery or rolls two different ones on a D20.
    page: 15
    steps:
      # One that was picked in the builder is kept.
      - require: not actor.spells
      - choose: way
        ask: "{actor}'s sorceries"
        options: {r: Roll two, p: Pick one}
      - choose: spell
        when: way == 'p'
        ask: "{actor} knows which sorcery?"
        from: sorceries
        detail: "{option.about}"
      - {set: {"actor[spell.id]": 1}, when: spell}
      - while: way == 'r' and count(actor.spells) < 2
        repeat:
          - {dice: d20, as: row, ask: "{actor} rolls for a sorcery"}
          - set: {"actor[sorceries[clamp(row, 1, 20) - 1].id]": 1}
      - say: "{actor} knows {actor.spells}."

  # Gives whether the sorcery works.
  work_sorcery(actor, spell, victim):
    - run: tempt_fate(actor, 1)
    - roll: casting(actor, spell, victim, settled_later=1)
      note: "{spell.about}"
    - run: settle(actor, casting)
      as: throw
    - set:
        actor.tried: actor.tried + [spell.id]
    - {change: {actor.ap: -1}, when: spell.id == 'explode_head' and not actor.compelled}
    - run: overload(actor)
      when: throw.fumble or (hazard == psychic and not throw.passed)
    - end: throw.passed and actor.on_table

  # An event: each sorcery says what it does.
  manifest(actor, spell, victim): {hook: true}
