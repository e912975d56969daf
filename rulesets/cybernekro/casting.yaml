actions:
  cast:
    name: Sorcery
    about: Test Intellect to work a known sorcery on something in sight, once each a round.
    page: 21
    key: t
    like: clever_action
    when: castable(actor, actor.ap - 1)
    steps:
      - choose: spell
        ask: "{actor} casts what?"
        from: castable(actor, actor.ap)
        detail: "{option.about}"
        else: {end: }
      - choose: victim
        when: spell.id not in untargeted
        ask: "{spell.name} on whom?"
        note: "{spell.about}"
        from: subjects(actor, spell.id)
        default: >-
          enemies(actor) if spell.id not in kindly
          else [c for c in crew(actor.side) if c.wounded and spell.id == 'heal'] or actor
        options:
          loose: {name: Something on the ground, key: g, when: spell.id == 'kinesis'}
      - let: {victim: none if victim == 'loose' else victim}
      - run: work_sorcery(actor, spell, victim)
      - {run: "manifest(actor, victim=victim)", with: {spell: spell.id}, when: work_sorcery and actor.on_table}

tests:
  casting:
    name: Sorcery test
    about: Intellect, at -4 in melee. A Fumble is a Neural Overload.
    page: 21
    like: attribute_test
    params: [spell, victim]
    defaults: {stat: "'intellect'"}
    title: "{actor} casts {spell.name}{' on ' + text(victim) if victim else ''}"
    fields:
      crowded: {toggle: In melee, key: m, default: actor.engaged}
    values:
      add: {Intellect: actor.intellect, melee: -4 if crowded else 0}

data:
  untargeted: [scream, prescience, black_ink]
  kindly: [force_shield, heal, speed, invisibility]

variables:
  tried: {about: The sorceries attempted this round., for: character, default: [], until: round}

terms:
  sorceries: [u for u in upgrades if u.group == 'Sorceries']
  known: {params: who, is: "[s for s in sorceries if who[s.id]]"}
  castable:
    params: [who, spare_ap]
    is: >-
      [s for s in (known(who) if who.sorcerer else []) if s.id not in who.tried
      and s.id != 'prescience' and (s.id != 'explode_head' or spare_ap > 0)
      and (s.id in untargeted or subjects(who, s.id))]
  subjects:
    params: [who, spell]
    is: >-
      [m for m in targets if (m != who or spell in kindly + ['kinesis'])
      and (spell != 'reality_warp' or (not m.is_npc and count(characters) > 2))
      and (spell != 'technomancy' or mods_of(m) or m.artificial)
      and (spell != 'pacify' or any(w.range for w in m.guns))]
  mods_of: {params: who, is: "[u for u in upgrades if u.group == 'Body-mods' and who[u.id]]"}
  gear_of:
    params: who
    is: "[u for u in upgrades if u.group in ['Equipment', 'Armour'] and who[u.id]]"

procedures:
  learn:
    name: Techno-sorceries
    about: After deployment, each Sorcerer picks one sorcery or rolls two different ones on a D20.
    page: 15
    params: actor
    steps:
      # One that was picked in the builder is kept.
      - {end: , when: known(actor)}
      - choose: way
        ask: "{actor}'s sorceries"
        options: {r: Roll two, p: Pick one}
      - choose: spell
        when: way == 'p'
        ask: "{actor} knows which sorcery?"
        from: sorceries
        detail: "{option.about}"
      - {set: {"actor[spell.id]": 1}, when: spell}
      - while: way == 'r' and count(known(actor)) < 2
        repeat:
          - {roll: dice_roll, ask: "{actor} rolls for a sorcery", with: {die: 20}}
          - set: {"actor[sorceries[clamp(dice_roll.total, 1, 20) - 1].id]": 1}
      - say: "{actor} knows {known(actor)}."

  # Gives whether the sorcery works.
  work_sorcery:
    params: [actor, spell, victim]
    steps:
      - {roll: "casting(actor, spell, victim)", note: "{spell.about}"}
      - set: {actor.tried: "actor.tried + [spell.id]"}
      - {change: {actor.ap: -1}, when: spell.id == 'explode_head'}
      - run: overload
        when: casting.fumble or (hazard == 'psychic' and not casting.passed)
        with: {unit: actor}
      - end: casting.passed

  manifest: {params: [actor, spell, victim]}
