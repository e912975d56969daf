data:
  # A `state` lasts for the activation. A reaction that `turns` lets the model face its attacker.
  reactions:
    profiles: |
      id            | name          | against                 | state    | turns
      stand         | None          | [shot, melee, approach]
      hunker        | Hunker Down   | [shot]                  | hunkered
      brace         | Brace         | [approach]              | braced
      counterfire   | Counterfire   | [shot, approach]
      escape        | Dodge clear   | [shot, approach]
      dodge         | Dodge short   | [shot, approach]
      reset         | System Reset  | [shot, approach]
      parry         | Parry         | [melee]                 |          | true
      counterattack | Counterattack | [melee]                 |          | true
      evade         | Evade         | [melee]                 | evading  | true
      savior        | Savior
  dodges: [escape, dodge]

defaults:
  states: {page: 30, for: model, until: activation, quiet: true}

states:
  hunkered:
    name: Hunkered down
    about: 2 more Armor against the active model, or 3 behind terrain that it touches.
    badge: hunkered
  Braced: 2 more Armor against the active model.
  Evading:
    about: 2 more Target against the active model, and a half move afterwards. Printed as Evoke.
    before end_activation:
      affects: all
      when: self.on_table
      if: self.anchored or self.beside or trappers_against(self)
      then:
        offer: "{self} takes its half move"
        key: V
        by: self
        steps:
          run: sidestep(self, self.speed / 2)
      else: {walk: self, up_to: self.speed / 2}

variables:
  # For a Medic: whose hits are landing, or false if that attack allows no reaction.
  assailant: {default: none, until: action}

terms:
  # Any model but the active one attacks as a reaction, unless a marker or its own end does it.
  allows_reactions(attacker, arm, how):
    is: not arm.instant and (how == 'marker' or attacker == (active or attacker))
  may_answer(who, attacker, arm, how):
    is: allows_reactions(attacker, arm, how) and may_react(who, attacker)
  # Counterfire needs sight, and so the front arc. A Blast's arc is not the attacker's.
  counter_arms(who, arc, incoming):
    is: who.snapshot_arms where arc == 'front' or seeker or incoming.blast
  may_react(who, foe):
    hook: true
    all:
      - who.side != foe.side
      - who.can_pay or who.skittish
      - any:
          - who.stealth or not foe.stealth
          # A Sensor Array shows up Stealth within 9", which only the map can judge.
          - held(who.side, 'sensor_array') where table_allows(table_within(it, 9, foe))
  reactions_to(who, against): reactions where against in reactions[it].against and is_open(who, it)
  is_open(who, reaction):
    cases:
      not who.can_pay: reaction == 'stand'
      reaction in dodges: who.speed
      reaction == 'counterfire': who.snapshot_arms
      reaction == 'reset': who.overloaded
      else: not (reactions[reaction].state and who[reactions[reaction].state])
  reaction_name(which): ('Dodge' if refereed and which == 'dodge' else reactions[which].name)
  bolts(who, against): who.skittish and against != 'melee'
  # Where dice or the map decide a reaction, it comes before the attack's form, so that the form's
  # working is true.
  reacts_first(who, against):
    is: refereed or bolts(who, against) or (not who.tokens and hackers_against(who.side))

rules:
  Reactions (p.30):
    about: >-
      For a token or Impetus, before any dice. When shot: Hunker Down, Counterfire or Dodge. In
      melee: Parry, Counterattack or Evade. When approached: Brace, Counterfire or Dodge. Dodge
      clear gets out of sight or reach, so the attack is lost. Dodge short does not.
    modifiers:
      - {name: dodged, roll: strike, cap: 0, when: reaction == 'escape'}

procedures:
  # Gives the reaction that takes place.
  declare_reaction(victim, against, actor, weapon=none, how='charge'):
    - roll: skittish_check(victim)
      when: bolts(victim, against)
    - let: {free: skittish_check.successes}
    - choose: reaction
      ask: >-
        How does {victim} react to {actor}'s {weapon.title if weapon else 'approach'}{'' if free
        or victim.tokens else ', for 1 Impetus'}?
      by: victim
      assumed: true
      from:
        cases:
          skittish_check and (free or victim.tokens): dodges
          else: reactions_to(victim, against)
      # On the map, where a Dodge ends decides whether it gets clear.
      where:
        all:
          - table_allows(option != 'escape')
          - option != 'counterfire' or answering_arms(victim, actor)
      label: "{reaction_name(option)}"
    - run: react(victim, reaction, free)
    - end: reaction if react else 'stand'

  # Gives whether the reaction takes place.
  react(victim, reaction, free=false):
    name: Reaction
    page: 30
    steps:
      - require: reaction != 'stand'
      - say: "{victim} reacts: {reaction_name(reaction)}."
      - {run: spend_token(victim), when: not free}
      - require: free or spend_token
      - run: draw_benefit(victim)
      - {set: {"victim[reactions[reaction].state]": 1}, when: "reactions[reaction].state"}
      - {set: {victim.overloaded: 0}, when: reaction == 'reset'}
      - remind: '{victim} may move {victim.speed / 2}" after this activation'
        when: reaction == 'evade'
      - remind: '{victim} dodges up to {victim.speed}"'
        when: reaction in dodges and not is_app(victim) and not refereed
      - run: sidestep(victim, victim.speed)
        when: reaction in dodges
      - end: true

  # A move outside the model's own activation.
  sidestep(unit, inches):
    - run: displace(unit, up_to=inches)
    - require: not unit.removed
    - whoever: place
      from: static_objectives
      fact: touching(unit)
      steps: {set: {unit.beside: place}}
    - run: mind_traps(unit)

  # Gives whether the mover reaches base contact. On the map it follows a Dodge with `spare` inches.
  approach(actor, victim, spare=0):
    name: Reacting to an approach
    about: Counterfire stops the mover if it takes its last Defense or overloads it.
    page: 30
    steps:
      - require: may_react(victim, actor)
        else: {end: true}
      - run: declare_reaction(victim, 'approach', actor)
        as: reaction
      - if: refereed and reaction == 'dodge' and not victim.removed
        then:
          - run: displace(actor, up_to=spare, toward=victim)
          - {set: {reaction: "'escape'"}, when: "not table_touching(actor, victim)"}
      - let: {had: actor.defenses_left, was_overloaded: actor.overloaded}
      - run: make_attack(victim, actor, answering_arms(victim, actor), snapshot, declared='stand')
        when: reaction == 'counterfire'
      - set: {victim.powered: 0}
      - let: {halted: actor.overloaded > was_overloaded or (had and not actor.defenses_left)}
      - {remind: "{actor} stops where it was hit", when: halted and not actor.removed}
      - end: not (halted or actor.removed or victim.removed or reaction == 'escape')
