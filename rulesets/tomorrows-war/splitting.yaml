# Units that divide, and units that join.

variables:
  origin: {for: unit, default: none}

terms:
  partners_for:
    params: who
    is: >-
      who.side.able_force where it != who and infantry
      and (irregulars == who.irregulars or all(f.leader for f in who.standing))

data:
  # What a part takes with it, besides its attributes.
  inherited: [TQ, Morale, Confidence, Supply, Armour, TL, Weapon_TL, Armour_TL, Sensor_TL,
              Stealth_TL, shaken, pinned, hidden, cover]

actions:
  split:
    name: Split
    about: Part of a unit becomes a unit of its own. Only one part acts this turn.
    page: 53
    key: S
    for: infantry
    rare: true
    when: playing and actor.able and actor.fit > 1
    steps:
      - ask: Who leaves {actor}?
        fields:
          leavers:
            several: Figures
            from: actor.standing
            label: "{option.with_weapon}"
            min: 1
            max: actor.fit - 1
      - {spawn: part, kind_from: actor.kind, inside: actor.side, called: "{actor} B"}
      - {remove: part.children, forget: true}
      - each: stat in inherited + actor.taken
        set:
          part[stat]: base(actor, stat)
      - each: leaver in leavers
        set: {leaver.parent: part, leaver.carries.parent: part}
      - set: {part.activated: 1, part.origin: actor, part.Figures: part.fit}
      - change: {actor.Figures: -part.fit}
      - say: "{part} splits from {actor}."

  merge:
    name: Merge
    about: >-
      At the start of a turn, a split part, a lone figure or a half-strength unit joins another.
    page: 53
    key: M
    for: infantry
    rare: true
    when: playing and actor.able and partners_for(actor)
    needs:
      that: actor.origin or actor.fit == 1 or actor.short_handed
      else: "{actor} is above half strength."
    steps:
      - {choose: host, ask: "{actor} joins whom?", from: partners_for(actor), default: actor.origin}
      - run: absorb(actor, host)
      - say: "{actor} joins {host}."

procedures:
  absorb:
    params: [actor, host]
    steps:
      - each: stat in ['TQ', 'Morale']
        where: base(actor, stat) != base(host, stat)
        steps:
          each: joiner in actor.members where not it[stat]
          set:
            joiner[stat]: base(actor, stat)
      - change: {host.dependents: actor.dependents, host.Figures: count(actor.members)}
      - {each: joiner in actor.children, set: {joiner.parent: host}}
      - run: recount(host)
      - {remove: actor, forget: true}
