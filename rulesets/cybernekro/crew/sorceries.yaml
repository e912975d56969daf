# The sorceries are in the order of the book's D20. Each one's trigger is what it does.

defaults:
  states: {for: model, page: 15}
  upgrades: {group: Sorceries, for: character, page: 15}

tests:
  struggle(stat=strength):
    like: optional_test
    title: "{actor} resists Kinesis"
    outcome:
      made: stays put
      waived: moved
      else: moved and prone

states:
  warded:
    name: Shielded
    about: The Shield sorcery's 3 armour, until it has reduced damage once.
    tone: good
    modifiers: [{stats: armour, add: 3}]
  Asleep: {about: No reactions this round., until: round}
  Invisible:
    about: Nothing can target it, until it takes a test or picks something up.
    tone: good
  compelled:
    name: Mind-controlled
    about: The sorcerer's player chooses its next action, which is free and may hit its allies.
    until: chance
    badge: controlled

variables:
  controller: {about: The last sorcerer to take control of it., for: model, default: none}

derived:
  commander: {about: Whoever makes its choices., is: self.controller if self.compelled else self}
  mind: self.intellect + self.toughness + self.discipline

procedures:
  # Casts Prescience. Gives whether the attack misses.
  foresee(actor, attacker, in_melee):
    page: 15
    steps:
      - run: work_sorcery(actor, upgrade('prescience'), none)
      - require: work_sorcery
      - let:
          inches: distance(actor, 2)
      - {walk: actor, up_to: inches}
      - ask: Move {actor} up to {inches}"
        fields:
          dodged:
            toggle: Out of sight or range
            fact: other
            measure: not attackable(attacker, [actor], in_hand(attacker, in_melee, true), in_melee)
            key: x
          ducked: {toggle: Drops prone, key: g}
      - {set: {actor.prone: 1}, when: ducked}
      - run: displace(actor)
      - {say: The attack misses., when: dodged}
      - end: dodged

upgrades:
  Bolt:
    about: '12": a Damage 1 Electric hit.'
    after manifest:
      - require: spell == 'bolt'
      - run: hit(victim, 1, lightning)
  force_shield:
    name: Shield (sorcery)
    about: '6": +3 armour, until it has reduced damage once.'
    after manifest:
      - require: spell == 'force_shield'
      - set: {victim.warded: 1}
  Heal:
    about: '6": removes a Wound.'
    after manifest:
      - require: spell == 'heal'
      - change: {victim.wounded: -1}
  Leech:
    about: '1": passes one of the caster''s Wounds to the target.'
    after manifest:
      - require: spell == 'leech' and actor.wounded
      - run: wound(victim)
      - change: {actor.wounded: -1}
  Scream:
    about: Everyone else in sight within 6" falls prone on failing a Toughness test.
    after manifest:
      - require: spell == 'scream'
      - ask: "{actor} screams"
        fields:
          hearers:
            several: ""
            fact: within_sight(actor, 6)
            from: models - [actor]
      - each: hearer in hearers
        run: resist_or_be('prone', hearer, toughness, 'the Scream')
  Nightmares:
    about: '12": 2 Dread.'
    after manifest:
      - require: spell == 'nightmares'
      - run: frighten(victim, 2)
  Speed:
    about: '6": 1 more AP.'
    after manifest:
      - require: spell == 'speed' and not victim.is_npc
      - change: {victim.ap: 1}
      - {say: "{victim} gains 1 AP.", tone: good}
  Kinesis:
    about: '6": moves a model or an item D3". A character may resist with Strength, or fall trying.'
    after manifest:
      - require: spell == 'kinesis'
      - choose: thing
        when: victim
        ask: Move what?
        from: "[victim] + (victim.children where slots) + victim.kit"
      - choose: thing
        when: mapped and not victim
        ask: Move what?
        from: actor.loose_near or on_the_ground
      - if: victim and thing == victim and not victim.is_npc
        then:
          - roll: struggle(victim)
          - require: not struggle.passed
          - {set: {victim.prone: 1}, when: not struggle.waived}
      - {dice: d3, as: inches, ask: Inches moved}
      - require: not thing.model
        else: {run: "shove(victim, inches, 'in any direction', pusher=actor)"}
      - remind: Move the {thing or 'item'} {inches}" along the ground
      - require: thing
      - aim: landing
        from: actor
        up_to: 6 + inches
        ask: Which way does the {thing} go?
      - let:
          source: victim or thing
          rest: table_offset(source, inches, table_bearing(source, landing))
      - if: thing.item
        then: {set: {thing.parent: field}}
        else:
          - let: {laden: victim.load}
          - change: {"victim[thing.id]": -1}
          - {spawn: dropped, kind: loose_gear, called: "{thing}"}
          - set: {dropped.gear_id: thing.id, dropped.bulk: laden - victim.load}
      - {put: dropped or thing, at: rest}
  Sleep:
    about: 'In sight: no reactions this round, on failing a Discipline test.'
    after manifest:
      - require: spell == 'sleep'
      - run: resist_or_be('asleep', victim, discipline, 'Sleep', pause=true)
  Technomancy:
    about: >-
      12": on a failed Toughness test, a body-mod dies. An Artificial model also gains a Wound.
    after manifest:
      - require: spell == 'technomancy'
      - {choose: mod, ask: "Which body-mod?", from: victim.body_mods}
      - run: resist(victim, toughness, 'Technomancy', pause=true)
      - require: not resist
      - {set: {"victim[mod.id]": 0}, when: mod}
      - {say: "{victim}'s {mod} stops working.", tone: bad, when: mod}
      - {run: wound(victim), when: victim.artificial}
  Pacify:
    about: '6": jams a ranged weapon.'
    after manifest:
      - require: spell == 'pacify'
      - choose: weapon
        ask: Which weapon?
        from: victim.weapons where (range or thrown) and not jammed
        where: option.range
      - run: misfire(victim, weapon, 'jammed')
        when: weapon and not weapon.reliable
      - {say: "The {weapon} is Reliable, and never jams.", when: weapon.reliable}
  Gut Twist:
    about: '8": a Damage 2 hit that ignores armour, on failing a Toughness test.'
    after manifest:
      - require: spell == 'gut_twist'
      - run: resist(victim, toughness, 'Gut Twist', pause=true)
      - require: not resist
      - run: hit(victim, 2, none, bare=true)
  Prescience:
    about: Cast when attacked, for 1 AP. The sorcerer moves 2" first, and may drop prone.
    after targeted:
      - offer: "{victim}: Prescience"
        when: victim.ap and not (victim.prone or victim.bestial or 'prescience' in victim.tried)
        key: P
        by: victim
        wait: true
        steps:
          - change: {victim.ap: -1}
          - run: engage(actor, victim)
            when: in_melee and not (actor.blades where reach)
          - run: brave_the_flames(victim)
          - run: foresee(victim, actor, in_melee)
            when: brave_the_flames
          - run: conclude(victim, aside=true)
          - end: foresee
  Mind Control:
    about: '8": win a Discipline roll-off to make the target take one action.'
    after manifest:
      - require: spell == 'mind_control'
      - roll: contest(die=20, add=actor.discipline, counter_add=victim.discipline)
        page: 15
        ask: "{actor}'s will against {victim}'s"
      - require: contest.lead > 0
      - set: {victim.compelled: 1, victim.controller: actor, spotlight: victim}
  Invisibility:
    about: '6": nothing can target the model until it takes a test or picks something up.'
    after manifest:
      - require: spell == 'invisibility'
      - set: {victim.invisible: 1}
  Combust:
    about: '12": sets the target on fire.'
    after manifest:
      - require: spell == 'combust'
      - set: {victim.burning: 1}
  Explode Head:
    about: >-
      8", 2 AP: both roll D6 + Intellect, Toughness and Discipline. The loser dies, and a tie
      wounds both.
    after manifest:
      - require: spell == 'explode_head'
      - roll: contest(add=actor.mind, counter_add=victim.mind)
        page: 15
        ask: "{actor}'s mind against {victim}'s"
      - require: contest.lead
        else: {each: "duellist in [actor, victim]", run: wound(duellist)}
      - run: take_out(victim if contest.lead > 0 else actor, dies=true)
  Reality Warp:
    about: '6": a character swaps place, Wounds, Dread, prone and fire with another at random.'
    after manifest:
      - require: spell == 'reality_warp'
      - choose: other
        from: at_large - [actor, victim]
        random: true
      - require: other
      - walk: [victim, other]
        when: not mapped
        by: wild
        remind: Swap {victim} and {other}
      # The first has to stand aside until the second has left.
      - let: {here: spot_of(victim), there: spot_of(other)}
      - {put: victim, at: there}
      - {put: other, at: here}
      - {put: victim, at: there}
      - {remind: "Swap {victim} and {other}", when: mapped}
      - each: track in ['wounded', 'prone', 'burning', 'dread']
        steps:
          - let: {held: "victim[track]"}
          - set: {"victim[track]": "other[track]", "other[track]": held}
      # Each takes over the other's melee.
      - let: {by_victim: victim.contacts, by_other: other.contacts}
      - set: {victim.foes: [], other.foes: []}
      - each: foe in by_victim
        run: engage(other, victim if foe == other else foe)
      - each: foe in by_other - [victim]
        run: engage(victim, foe)
  Fry:
    about: '6": a Neural Overload.'
    after manifest:
      - require: spell == 'fry'
      - run: overload(victim)
  Black Ink:
    about: >-
      6": a 3" cloud blocks sight and gives cover, until the next round ends or the caster falls.
    after manifest:
      - require: spell == 'black_ink'
      - run: place_cloud(actor, 'cloud', 'Black Ink', maker=actor)
    after out:
      when: new
      each: cloud in every('cloud') where maker == unit
      run: clear_cloud(cloud)
