# Units that divide, and units that join.

defaults:
  actions: {group: Turn, page: 53, like: effort, for: infantry, rare: true}

variables:
  origin: {for: unit, default: none}

terms:
  partners_for(who): >-
    who.side.able_force where it != who and infantry and near_enough(who, who.pace, it)
    and (irregulars == who.irregulars or all(f.leader for f in who.standing))

data:
  # A part takes all of these with it, besides its attributes.
  inherited: [TQ, Morale, Confidence, Supply, Armour, TL, Weapon_TL, Armour_TL, Sensor_TL,
              Stealth_TL]
  # What has befallen a unit. In a merger, these are the larger party's.
  history: [pinned, suppressed, pulled_back, regrouping, react_only, shaken, cowed, disgraced,
            stress, rattled, taunted, shell_shocked, cut_off, spirit, assurance, alertness, short,
            infected, filthy, in_the_zone, blazing, tired_defence, tired_firepower, tired_morale,
            tired_reactions, lost_edge, weary]
  situation: [hidden, spotted_by, cover, dug_in, good_spot, smoke, ride, on_foot, mentor, moved,
              rapid, dismounted, shots, has_fired, reacted, outpaced, dodged, tried_cover,
              tried_smoke, fired_on, scout_fled, interpreter_fled, used_up, windfall, temporary]

actions:
  Split:
    about: Make part of a unit a unit of its own, which does not act this turn.
    key: S
    when: actor.fit > 1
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
      - each: stat in inherited + history + situation + actor.taken
        set:
          part[stat]: base(actor, stat)
      - each: leaver in leavers
        set: {leaver.parent: part, leaver.carries.parent: part}
      - set: {part.activated: 1, part.origin: actor, part.Figures: part.fit}
      - {set: {part.supporters_lost: part.mixed_mob}, when: part.mixed_mob}
      - change: {actor.Figures: -part.fit}
      - {put: part, at: actor}
      - say: "{part} splits from {actor}."

  Merge:
    about: At the start of a turn, join a split part, lone figure or half-strength unit to another.
    key: M
    when: partners_for(actor)
    needs:
      actor.origin or actor.fit == 1 or actor.short_handed: "{actor} is above half strength."
      not turn_under_way or all(f.leader for f in actor.standing):
        Units merge at the start of a turn.
    steps:
      - {choose: host, ask: "{actor} joins whom?", from: partners_for(actor), default: actor.origin}
      - each: stat in history
        when: actor.fit > host.fit or (actor.fit == host.fit and actor[stat] and not host[stat])
        set:
          host[stat]: base(actor, stat)
      - each: joiner in actor.standing where actor.regular and host.irregulars
        set: {joiner.seconded: 1}
      - run: absorb(actor, host)
      - say: "{actor} joins {host}."

procedures:
  absorb(actor, host):
    - each: stat in ['TQ', 'Morale']
      where: base(actor, stat) != base(host, stat)
      steps:
        each: joiner in actor.members where not it[stat]
        set:
          joiner[stat]: base(actor, stat)
    - change: {host.dependents: actor.dependents, host.Figures: count(actor.members)}
    - change: {host.dependents_down: actor.dependents_down}
    - {each: captive in actor.captives_held, set: {captive.captor: host}}
    - {each: joiner in actor.children, set: {joiner.parent: host}}
    - run: recount(host)
    - {remove: actor, forget: true}
