data:
  reaction_names:
    stand: None
    hunker: Hunker Down
    counterfire: Counterfire
    escape: Dodge clear
    dodge: Dodge short
    parry: Parry
    counterattack: Counterattack
    evade: Evade
    brace: Brace
    reset: System Reset
  reaction_lists:
    shot: [stand, hunker, counterfire, escape, dodge, reset]
    melee: [stand, parry, counterattack, evade]
    approach: [stand, brace, counterfire, escape, dodge, reset]

states:
  hunkered:
    name: Hunkered down
    about: 2 more Armor against the active model, or 3 behind terrain that it touches.
    page: 30
    for: model
    until: activation
    badge: hunkered
    quiet: true
  braced:
    name: Braced
    about: 2 more Armor against the active model.
    page: 30
    for: model
    until: activation
    quiet: true
  evading:
    name: Evading
    about: 2 more Target against the active model, and a half move afterwards. Printed as Evoke.
    page: 30
    for: model
    until: activation
    quiet: true

terms:
  # A Sensor Array shows up Stealth within 9", which the players judge.
  may_react:
    params: [who, foe]
    is: >-
      who.side != foe.side and (who.can_pay or who.skittish)
      and (who.stealth or not foe.stealth or held(who.side, 'sensor_array'))
  reactions_to:
    params: [who, against]
    is: >-
      (reaction_lists[against] if who.can_pay else ['stand'])
      - ([] if who.speed else ['escape', 'dodge'])
      - ([] if who.snapshot_arms else ['counterfire'])
      - ([] if who.overloaded else ['reset'])
      - (['hunker'] if who.hunkered else [])
      - (['brace'] if who.braced else [])
      - (['evade'] if who.evading else [])
  hits_back: {params: reaction, is: "reaction in ['counterfire', 'counterattack']"}
  # Such a reaction is settled before the attack's form, so that the form's odds are true.
  dice_decide_reaction:
    params: [who, against]
    is: (who.skittish and against != 'melee') or (not who.tokens and hackers_against(who.side))

rules:
  reactions:
    name: Reactions
    about: >-
      For a token or Impetus, before any dice. When shot: Hunker Down, Counterfire or Dodge. In
      melee: Parry, Counterattack or Evade. When approached: Brace, Counterfire or Dodge. Dodge
      clear gets out of sight or reach, so the attack is lost. Dodge short does not.
    page: 30
    modifiers:
      - {name: dodged, roll: strike, cap: 0, when: reaction == 'escape'}

procedures:
  declare_reaction:
    params: [victim, actor, against, arms, how, lead]
    steps:
      - let: {bolts: victim.skittish and against != 'melee'}
      - {roll: skittish_check(victim), when: bolts}
      - let: {free: skittish_check.successes}
      - choose: reaction
        ask: "{victim} reacts{'' if free or victim.tokens else ', for 1 Impetus'}?"
        from: >-
          ['escape', 'dodge'] if bolts and (free or victim.tokens) else reactions_to(victim, against)
        label: "{reaction_names[option]}"
        note: "{'The odds are of the reply by ' + victim.name if hits_back(reaction) else ''}"
      - {run: "react(victim, reaction)", with: {free: free}}
      - end: reaction if react else 'stand'

  # Gives whether the reaction takes place.
  react:
    name: Reaction
    page: 30
    params: [victim, reaction]
    defaults: {free: false}
    steps:
      - {end: false, when: reaction == 'stand'}
      - say: "{victim} reacts: {reaction_names[reaction]}."
      - {run: spend_token, with: {unit: victim}, when: not free}
      - {end: false, when: not free and not spend_token}
      - {run: draw_benefit, with: {unit: victim}}
      - {set: {victim.hunkered: 1}, when: reaction == 'hunker'}
      - {set: {victim.braced: 1}, when: reaction == 'brace'}
      - {set: {victim.evading: 1}, when: reaction == 'evade'}
      - {set: {victim.overloaded: 0}, when: reaction == 'reset'}
      - remind: "{victim} may move {victim.speed / 2}\" after this activation"
        when: reaction == 'evade'
      - if: reaction in ['escape', 'dodge']
        then:
          - remind: "{victim} dodges up to {victim.speed}\""
          - {run: displace, with: {unit: victim}}
      - end: true

  # Gives whether the mover reaches base contact.
  approach:
    name: Reacting to an approach
    about: Counterfire stops the mover if it takes its last Defense or overloads it.
    page: 30
    params: [actor, victim, arms, how]
    steps:
      - {end: true, when: "not may_react(victim, actor)"}
      - {run: "declare_reaction(victim, actor, arms=arms, how=how)", with: {against: "'approach'", lead: none}, as: reaction}
      - let: {had: actor.defenses_left, was_overloaded: actor.overloaded}
      - run: make_attack
        when: reaction == 'counterfire'
        with:
          {actor: victim, victim: actor, arms: victim.snapshot_arms, how: "'snapshot'",
           declared: "'stand'"}
      - set: {victim.powered: 0}
      - let: {halted: actor.overloaded > was_overloaded or (had and not actor.defenses_left)}
      - {remind: "{actor} stops where it was hit", when: halted and not actor.removed}
      - end: not (halted or actor.removed or victim.removed or reaction == 'escape')
