# The army lists price skills, so they cost nothing here: count them in the model's points.

defaults:
  upgrades: {group: Skills, for: model, page: 65}

upgrades:
  Agile (p.64): May re-roll the die for dense terrain or a fall.
  Ammo Hauler (p.64):
    about: A model in contact with it has one more die for one shot in each activation.
    choices:
      - roll: [strike, breaking]
        affects: side
        when: self != actor and self.on_table
        fields:
          fed:
            toggle: Ammo Hauler
            key: z
            fact: touching(skilled(actor.side, 'ammo_hauler') - [actor], actor)
            when: actor == active and not (close or lead or how == 'marker' or actor.resupplied)
            pay: {set: {actor.resupplied: true}}
  Anchor (p.64):
    about: Gains a bonus Defense in an activation without a move, and loses it on moving.
    before end_activation:
      when: not actor.moved and not actor.removed
      set: {actor.anchored: 1}
  Bodyguard (p.64):
    about: May lose a Defense in place of a friend in base contact.
    before lose_defenses:
      affects: side
      priority: 1
      when: downs and self == first(bodyguards_for(victim))
      steps:
        - whoever: guard
          from: bodyguards_for(victim)
          fact: touching(victim)
          steps:
            offer: "{guard} takes it for {victim}"
            key: B
            by: guard
            when: downs > victim.shielded
            steps:
              run: stand_in(guard, victim, downs - victim.shielded)
          unmapped:
            offer: A Bodyguard takes it for {victim}
            key: B
            by: victim
            steps:
              - choose: guard
                ask: Which Bodyguard is in contact?
                fact: touching(victim)
                from: bodyguards_for(victim)
              - run: stand_in(guard, victim, downs)
        - set: {downs: downs - victim.shielded, victim.shielded: 0}
          when: victim.shielded
  Combine Fire (p.64):
    about: Fires two of the same weapon as one, with 1 more Damage and misses re-rolled.
    choices:
      - roll: [strike, breaking]
        fields:
          paired:
            toggle: Combine Fire
            key: p
            default: true
            when: not close and not lead and twin_of(weapon)
    modifiers:
      - {roll: strike, to: counter_target, add: 1, when: paired or lead.paired}
      - {roll: breaking, to: add, add: 1, when: paired or lead.paired}
    rerolls:
      - {roll: strike, when: deliberate and (paired or lead.paired), automatic: true}
    before use_up:
      when: roll.paired and actor == active
      set: {twin_of(roll.weapon).used: true}
  Demolitions:
    about: Sets a charge that destroys a Structure when this model is removed or goes 5" away.
    after take_off: {run: detonate(unit)}
  Drone Controller: Can give up a shot so that its Drones, four at most, activate next.
  Engineer: For an action, mends a Defense or an overload on 8+, for itself or a Zeoform in contact.
  Exhort: For an action, gives a token back to each friendly Support within 6".
  Explosive:
    about: When removed, it makes a 3" Blast with Attacks of Defenses + 2 and Damage of Armor + 2.
    after casualty:
      run: catch_others(unit, how='marker', declared='stand')
      with:
        weapon: >-
          {'name': 'Explosion', 'title': 'Explosion', 'blast': 3, 'template': true,
          'area': true, 'attacks': unit.defenses + 2, 'damage': base(unit, 'armor') + 2}
  Floater: Drops any distance without stopping, and never rolls for a fall.
  Gunner:
    about: Re-rolls misses when shooting.
    rerolls:
      - {roll: strike, when: deliberate and not close, automatic: true}
  Hacker: Cancels an enemy Impetus point on a 10, and blocks 1 Cohesion at each enemy Regroup.
  Infiltrator: >-
    Deploys last, anywhere outside the enemy's zone that is over 6" from enemies and 9" from a
    Sensor Array.
  Medic (p.66): Can react to keep a Support within 6" in play, on 2+. Not for Drones.
  Melee Specialist (p.66):
    about: Re-rolls misses in melee.
    rerolls:
      - {roll: strike, when: close, automatic: true}
  Multi-target (p.66): Shoots a second weapon, in place of a move or as a second aimed shot.
  Ranker (p.66):
    Once removed, it returns to Reserve at a Regroup. Only its first loss costs Cohesion.
  Skittish (p.66): Must Dodge when it can. On 6+ that needs no token.
  Sniper (p.66):
    about: With Aimed Fire, may re-roll one attack die and the Combat Die.
    rerolls:
      - {roll: strike, dice: 1, when: deliberate and how == aimed, automatic: true}
  Spotter (p.66):
    about: After activating, places a friendly Zeoform's unused marker, or sets off one in sight.
    before end_activation:
      when: not actor.removed
      steps:
        - choose: weapon
          ask: "{actor} spots for which weapon?"
          from: "[arm for unit in skilled(actor.side, 'zeoform') for arm in unit.protocols]"
          where:
            all:
              - table_allows(not option.parent.reserve)
              - not option.locked or table_allows(table_in_sight(actor, option))
          label: "{'Fire' if option.locked else 'Place'} {option.parent}'s {option.title}"
          none: None
        - cases:
            - {when: weapon.locked, run: bombard(weapon)}
            - {when: weapon, run: place_marker(weapon)}
  Stealth (p.66):
    Only Stealth models can react to it. Out of all enemy sight, it moves d10" further.
  Support Killer (p.67):
    about: Re-rolls misses against Supports.
    rerolls:
      - {roll: strike, when: deliberate and victim.support, automatic: true}
  Tactician (p.67): Wins back a spent Impetus point on a 10, and adds 1 Impetus at each Regroup.
  Team Leader (p.67):
    about: Its Team Players, three at most, may activate straight after it.
    after activate:
      when: actor == active
      set: {chain: unique(chain + (actor.side.models where led_by == actor))}
  Team Player (p.67): May activate straight after its Team Leader, for a token or Impetus.
  Trapper (p.67):
    An enemy Zeoform that activates or moves within 6" is inhibited on a roll of its Armor.
  Warper (p.67):
    Sight that passes within 6" is obscured, and enemies that near have a 6" Snapshot Range.
  Zeo Hunter (p.67):
    about: Against a Zeoform, re-rolls either its misses or the Combat Die.
    rerolls:
      - roll: strike
        when: deliberate and victim.zeoform
        wait: true
        priority: -1
        pay: {set: {actor.hunted: true}}
    before strike:
      when: not stray
      set: {actor.hunted: false}
