# Explosives, mines and every grenade that is not gas.

procedures:
  # Gives the friend whose IFF voided it, or none.
  blast(actor, payload, radius, direct=none, power=0, vicious=false):
    name: Blast
    about: >-
      Whoever the blast can see takes its radius in hits, less distance and cover, and AV against
      15 saves. Seen or not, all inside it lose their tokens, characters are stunned and prone, and
      a friendly IFF voids it.
    page: 45
    one_of: {payload: [explosive, pulse, light, noise, tag]}
    steps:
      - ask: Who {'else ' if direct else ''}is within {radius}" of the blast, in sight or not?
        optional: true
        assumed: true
        fields:
          caught:
            several: Caught
            fact: within(blast_centre(actor, direct), radius)
            from: standing + living + deployed_devices + markers_out - [blast_centre(actor, direct)]
            where: not option.objective or (option.toughness and payload == explosive)
      - let:
          everyone: ([direct] if direct else []) + caught
          safeguard: first(everyone where trusted_by(actor.camp, it))
      - when: safeguard and payload in [explosive, pulse]
        then:
          - {say: "{safeguard}'s IFF is in the blast, so it does not go off.", tone: bad}
          - end: safeguard
      - each: victim in everyone
        table: payloads(actor, victim, radius, direct, power, vicious)
        on: payload

  explode_on(actor, victim, radius, direct, vicious):
    - set: {victim.support: 0}
    - require: victim != direct or not victim.figure
      else: {run: "harm(victim, 5, actor)"}
    - run: blast_hits(victim, radius, direct, actor)
    - let: {hits: lethal_hits(blast_hits) if vicious else blast_hits}
    - {say: "The blast does not hurt {victim}.", when: not hits}
    - {roll: "blast_save(victim, hits)", when: hits and victim.AV}
    - run: harm(victim, max(0, hits - (blast_save.successes or 0)), actor)
    - require: victim.character and not victim.dead
    - change: {victim.stunned: 1}
    - {set: {victim.prone: 1}, when: victim.can_go_prone}

  blast_hits(victim, radius, direct, actor=none):
    - {end: radius, when: victim == direct}
    - let: {centre: "blast_centre(actor, direct)"}
    - ask: How far is {victim} from the blast?
      note: >-
        {radius} hits, less 1 for each inch and each level of
        cover{'' if distance == none else ': ' + text(hits_at(victim, radius - distance, cover))}
      fields:
        distance:
          number: Inches from the centre
          fact: range(centre, victim)
          max: radius
          remember: false
        cover:
          fact: cover(centre, victim)
          measure: cover_or_unseen(table_offset(centre, 0, 0), victim)
          key: b
          options: {0: "0", 1: "1", 2: "2", 4: Unseen}
          default: victim.obscured
          remember: false
    - end: hits_at(victim, radius - distance, cover)

terms:
  # A direct hit, a mine, or else a point on the ground.
  blast_centre(actor, direct): direct or (actor if actor.device else field)
  hits_at(victim, strength, cover):
    0 if cover == 4 else max(0, strength - cover_level(victim, cover))

tests:
  blast_save(hits):
    name: Armour against a blast
    page: 45
    like: stat_test
    title: "{actor}'s armour against {plural(hits, 'hit')}"
    values:
      dice: {AV: actor.AV}
      target: 15
    outcome: saves {min(hits, successes)}

  gadget_save(piece):
    name: Gadget against E/M
    page: 46
    like: stat_test
    title: "{actor}'s {piece}"
    values:
      dice: {FW: "max(actor.FW, 2 if piece.hard else 0)"}
      target: 13
    outcome: "{'holds' if successes else 'fails'}"

tables:
  payloads(actor, victim, radius, direct, power, vicious):
    name: Blast effects
    about: What each kind of blast does to one figure that it catches.
    page: 46
    rows:
      explosive:
        name: Wounds
        run: explode_on(actor, victim, radius, direct, vicious)
      pulse:
        name: Wounds synthetics, and knocks out gadgets
        steps:
          - {run: "explode_on(actor, victim, radius, direct, vicious)", when: victim.synthetic}
          - each: piece in victim.kit
            where: not piece.off and not victim.dead
            steps:
              - roll: gadget_save(victim, piece)
              - {run: switch_gadget(piece), when: not gadget_save.successes}
      light:
        name: Each hit stuns, unless the victim is synthetic
        steps:
          - require: victim.figure and not victim.synthetic
          - run: blast_hits(victim, radius, direct, actor)
          - {change: {victim.stunned: blast_hits + victim.starlight_visor}, when: blast_hits}
      noise:
        name: One success stuns, two also target, and three also stress or put down
        steps:
          - change: {victim.stunned: 1}
          - {set: {victim.targeted: 1}, when: power >= 2}
          - {change: {victim.stressed: 1, victim.down: 1}, when: power >= 3}
      tag: {name: Targets, set: {victim.targeted: 1}}
