# The sorceries are in the order of the book's D20. Each one's trigger is what it does.

tests:
  struggle:
    like: optional_test
    defaults: {stat: "'strength'"}
    title: "{actor} resists Kinesis"
    outcome: "{'stays put' if made else 'moved' if waived else 'moved and prone'}"

states:
  warded:
    name: Shielded
    about: The Shield sorcery's 3 armour, until it has reduced damage once.
    page: 15
    for: model
    tone: good
    modifiers: [{stats: armour, add: 3}]
  asleep: {name: Asleep, about: No reactions this round., page: 15, for: model, until: round}
  invisible:
    name: Invisible
    about: Nothing can target it, until it takes a test or picks something up.
    page: 15
    for: model
    tone: good
  compelled:
    name: Mind-controlled
    about: The sorcerer's player chooses its next action, which is free and may hit its allies.
    page: 15
    for: model
    until: chance
    badge: controlled

upgrades:
  bolt:
    name: Bolt
    about: '12": a Damage 1 Electric hit.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'bolt'
        steps: {run: hit(victim), with: {power: 1, weapon: lightning}}
  force_shield:
    name: Shield (sorcery)
    about: '6": +3 armour, until it has reduced damage once.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'force_shield'
        steps: {set: {victim.warded: 1}}
  heal:
    name: Heal
    about: '6": removes a Wound.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'heal'
        steps: {change: {victim.wounded: -1}}
  leech:
    name: Leech
    about: '1": passes one of the caster''s Wounds to the target.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'leech'
        steps:
          - if: actor.wounded
            then: [{run: wound, with: {unit: victim}}, {change: {actor.wounded: -1}}]
  scream:
    name: Scream
    about: Everyone else in sight within 6" falls prone on failing a Toughness test.
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'scream'
        steps:
          - ask: Who is in sight of {actor}, within 6"?
            fields: {hearers: {several: Models, from: "models - [actor]"}}
          - each: hearer
            in: hearers
            steps:
              - {run: resist, with: {actor: hearer, stat: "'toughness'", danger: "'the Scream'"}}
              - {set: {hearer.prone: 1}, when: not resist}
  nightmares:
    name: Nightmares
    about: '12": 2 Dread.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'nightmares'
        steps: {run: frighten, with: {unit: victim, amount: 2}}
  speed:
    name: Speed
    about: '6": 1 more AP.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'speed'
        steps:
          - if: not victim.is_npc
            then: [{change: {victim.ap: 1}}, {say: "{victim} gains 1 AP.", tone: good}]
  kinesis:
    name: Kinesis
    about: '6": moves a model or an item D3". A character may resist with Strength, or fall trying.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'kinesis'
        steps:
          - choose: thing
            when: victim
            ask: Move what?
            from: "[victim] + [i for i in victim.children if i.slots] + gear_of(victim)"
          - if: victim and thing == victim and not victim.is_npc
            then:
              - {roll: struggle, with: {actor: victim}}
              - {end: , when: struggle.passed}
              - {set: {victim.prone: 1}, when: not struggle.waived}
          - {roll: dice_roll, ask: Inches moved, with: {die: 3}, as: far}
          - if: thing.model
            then: {run: shove, with: {unit: victim, inches: far.total, way: "'in any direction'"}}
            else:
              - remind: Move the {thing or 'item'} {far.total}" along the ground
              - {set: {thing.parent: field}, when: thing.item}
              - if: thing and not thing.item
                then:
                  - change: {"victim[thing.id]": -1}
                  - {spawn: dropped, kind: loose_gear, called: "{thing}"}
                  - set: {dropped.gear_id: thing.id}
  sleep:
    name: Sleep
    about: 'In sight: no reactions this round, on failing a Discipline test.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'sleep'
        steps:
          - {run: resist, with: {actor: victim, stat: "'discipline'", danger: "'Sleep'", pause: true}}
          - {set: {victim.asleep: 1}, when: not resist}
  technomancy:
    name: Technomancy
    about: '12": on a failed Toughness test, a body-mod dies. An Artificial model also gains a Wound.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'technomancy'
        steps:
          - {choose: mod, ask: "Which body-mod?", from: mods_of(victim)}
          - run: resist
            with: {actor: victim, stat: "'toughness'", danger: "'Technomancy'", pause: true}
          - {end: , when: resist}
          - if: mod
            then: [{set: {"victim[mod.id]": 0}}, {say: "{victim}'s {mod} stops working.", tone: bad}]
          - {run: wound, with: {unit: victim}, when: victim.artificial}
  pacify:
    name: Pacify
    about: '6": jams a ranged weapon.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'pacify'
        steps:
          - {choose: weapon, ask: "Which weapon?", from: victim.guns, where: option.range}
          - run: misfire(weapon=weapon)
            when: weapon and not weapon.reliable
            with: {actor: victim, fault: "'jammed'"}
          - {say: "The {weapon} is Reliable, and never jams.", when: weapon.reliable}
  gut_twist:
    name: Gut Twist
    about: '8": a Damage 2 hit that ignores armour, on failing a Toughness test.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'gut_twist'
        steps:
          - run: resist
            with: {actor: victim, stat: "'toughness'", danger: "'Gut Twist'", pause: true}
          - {run: hit(victim), with: {power: 2, weapon: none, bare: true}, when: not resist}
  prescience:
    name: Prescience
    about: Cast when attacked, for 1 AP. The sorcerer moves 2" first, and may drop prone.
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: targeted
        when: victim.ap and not (victim.prone or victim.bestial or 'prescience' in victim.tried)
        steps:
          - offer: "{victim}: Prescience"
            key: P
            wait: true
            steps:
              - change: {victim.ap: -1}
              - {run: work_sorcery, with: {actor: victim, spell: "upgrade('prescience')", victim: none}}
              - {end: , when: not work_sorcery}
              - {run: displace, with: {unit: victim}}
              - ask: Move {victim} up to 2"
                fields:
                  dodged: {toggle: Out of sight or range, key: x}
                  ducked: {toggle: Drops prone, key: g}
              - {set: {victim.prone: 1}, when: ducked}
              - {say: The attack misses., when: dodged}
              - end: dodged
  mind_control:
    name: Mind Control
    about: '8": win a Discipline roll-off to make the target take one action.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'mind_control'
        steps:
          - roll: contest
            page: 15
            ask: "{actor}'s will against {victim}'s"
            with: {die: 20, add: actor.discipline, counter_add: victim.discipline}
          - {set: {victim.compelled: 1, spotlight: victim}, when: contest.lead > 0}
  invisibility:
    name: Invisibility
    about: '6": nothing can target the model until it takes a test or picks something up.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'invisibility'
        steps: {set: {victim.invisible: 1}}
  combust:
    name: Combust
    about: '12": sets the target on fire.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'combust'
        steps: {set: {victim.burning: 1}}
  explode_head:
    name: Explode Head
    about: >-
      8", 2 AP: both roll D6 + Intellect, Toughness and Discipline. The loser dies, and a tie
      wounds both.
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'explode_head'
        steps:
          - roll: contest
            page: 15
            ask: "{actor}'s mind against {victim}'s"
            with:
              add: actor.intellect + actor.toughness + actor.discipline
              counter_add: victim.intellect + victim.toughness + victim.discipline
          - if: contest.lead
            then: {run: take_out, with: {unit: victim if contest.lead > 0 else actor, dies: true}}
            else: {each: unit, in: [actor, victim], steps: {run: wound(unit)}}
  reality_warp:
    name: Reality Warp
    about: '6": a character swaps place, Wounds, Dread, prone and fire with another at random.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'reality_warp'
        steps:
          - {choose: other, from: "characters - [actor, victim]", random: true, else: {end: }}
          - remind: Swap {victim} and {other}
          - each: track
            in: "['wounded', 'dread', 'prone', 'burning']"
            steps:
              - let: {held: "victim[track]"}
              - set: {"victim[track]": "other[track]", "other[track]": held}
          - {each: unit, in: [victim, other], steps: {run: displace(unit)}}
  fry:
    name: Fry
    about: '6": a Neural Overload.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'fry'
        steps: {run: overload, with: {unit: victim}}
  black_ink:
    name: Black Ink
    about: '6": a 3" cloud blocks sight and gives cover, until the next round ends or the caster falls.'
    group: Sorceries
    for: character
    page: 15
    triggers:
      - after: manifest
        when: spell == 'black_ink'
        steps:
          - {spawn: cloud, kind: cloud, called: Black Ink}
          - set: {cloud.last_round: round + 1, cloud.maker: actor}
          - remind: Place 3" of Black Ink wholly within 6" of {actor}
      - after: out
        when: new
        steps:
          - each: cloud
            in: every('cloud')
            where: cloud.maker == unit
            keep: [cloud]
            steps: [{remind: "Remove the {cloud}"}, {remove: cloud, forget: true}]
