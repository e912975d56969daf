# The actions, rolls and markers that skills bring with them.

defaults:
  variables: {for: model}

states:
  Anchored (p.64):
    about: A bonus Defense, which is the first to go.
    for: model
    tone: good
    before lose_defenses:
      when: downs
      set: {victim.anchored: 0, downs: downs - 1}

variables:
  led_by: {default: none}
  flown_by: {default: none}
  resupplied: {default: false, until: activation}
  exhorted: {default: false, until: activation}
  slips: {until: activation}
  hunted: {default: false, until: action}
  # The Defense Downs that Bodyguards have just taken in its place.
  shielded: {until: action}
  mined_by: {for: structure, default: none}

terms:
  twin_of(arm): first(arm.whole.parent.unfired where it != arm.whole and name == arm.whole.name)
  trappers_against(who): enemies_of(who) where trapper and who.zeoform
  bodyguards_for(who): skilled(who.side, 'bodyguard') - [who]
  drones_of(who): who.side.models where flown_by == who
  repairable_by(who): >-
    friends_of(who) where (defense_down or overloaded)
    and (it == who or zeoform or (drone and engineers_mend_drones))
  charges_of(who): every('structure') where mined_by == who

rules:
  Ammo Hauler's die (p.64):
    about: One more die, on every target of the shot.
    modifiers:
      - {name: Ammo Hauler, roll: strike, add: 1, when: not stray and (fed or lead.fed)}
      - {name: Ammo Hauler, roll: breaking, to: add, add: 1, when: fed or lead.fed}
  Traps (p.67):
    about: A Zeoform is reminded of enemy Trappers when it activates, dodges or evades.
    after activate:
      when: actor == active
      run: mind_traps(actor)
    after trapping:
      run: suffer(actor, overloads=inhibits(successes))

actions:
  Repair (p.65):
    about: Spend an action to restore a Defense or clear an overload on 8+.
    key: n
    group: Recover
    like: counted_action
    when: actor.engineer and repairable_by(actor)
    needs:
      actor in repairable_by(actor) or table_allows(table_touching(actor, repairable_by(actor))):
        "{actor} touches nothing that needs repair."
    steps:
      - choose: patient
        ask: "{actor} repairs whom?"
        from: repairable_by(actor)
        where: option == actor or table_allows(table_touching(actor, option))
        else: {end: }
      - choose: fault
        ask: Repair what on {patient}?
        assumed: true
        options:
          defense_down: {name: A Defense, when: patient.defense_down}
          overloaded: {name: The overload, when: patient.overloaded}
      - roll: mending(actor, patient, fault)
      - {change: {"patient[fault]": -1}, when: mending.successes}

  urge_on (p.65):
    name: Exhort
    about: Once an activation, give a used token back to each other friendly Support within 6".
    key: y
    group: Recover
    like: counted_action
    when: actor.exhort
    needs:
      not actor.exhorted: "{actor} can exhort only once in an activation."
      actor.may_move: "{actor} is using Aimed Fire."
    steps:
      - ask: ""
        fields:
          urged:
            several: Supports
            fact: within(actor, 6)
            from: skilled(actor.side, 'support')
            where: option != actor and option.tokens < option.activations
      - set: {actor.exhorted: true, actor.hurried: true}
      - {each: unit in urged, change: {unit.tokens: 1}}
      - say: "{actor} exhorts {urged or 'nobody'}."

  Control drones (p.65):
    about: Give up a shot so that the controller's Drones may activate next.
    key: k
    group: Turn
    like: shoot_action
    when: drones_of(actor)
    steps:
      - set: {chain: unique(chain + drones_of(actor))}
      - say: "{actor} directs its drones."

  Set charge (p.65):
    about: Give up a shot to mine a Structure that the model was touching when it activated.
    key: j
    group: Attack
    like: shoot_action
    when: actor.demolitions and standing_structures
    needs:
      that:
        all:
          - actor.began_at.installation or not (actor.moved or actor.reserve)
          - table_allows(table_touching(actor, standing_structures))
      else: "{actor} did not begin its activation at a Structure."
    steps:
      - choose: thing
        ask: On which Structure?
        from: standing_structures
        where: table_allows(table_touching(actor, option))
        default: actor.began_at.installation
        else: {end: }
      - set: {thing.mined_by: actor}
      - remind: Mark the charge on {thing}. J once {actor} is over 5" away

  blow_charge (p.65):
    name: Detonate
    about: The model has gone more than 5" from its charge, so the Structure is destroyed.
    key: J
    group: Attack
    like: in_play
    for: model
    when: charges_of(actor) and not refereed
    run: detonate(actor)

  slip_away (p.66):
    name: Unseen move
    about: Out of every enemy's sight, a Stealth model adds d10" to this move.
    key: z
    group: Move
    like: in_activation
    when: actor.stealth
    needs:
      actor.can_go_on and actor.slips < 2: "{actor} has no move to add to."
      table_allows(not table_seen_by(actor, enemies_of(actor))): "{actor} is in an enemy's sight."
    steps:
      - change: {actor.slips: 1}
      - roll: plain_die
        ask: "{actor} moves unseen"
      - remind: '{actor} may go {plain_die.natural}" further while out of sight'
      - run: displace(actor, up_to=plain_die.natural)
      - run: arrive(actor)

procedures:
  # Gives whether the model stays in play.
  savior(unit):
    name: Medic
    page: 66
    escapable: true
    steps:
      - require: unit.support and not unit.drone and not unit.structure and assailant != false
      - let: {foe: assailant or active}
      - choose: rescuer
        ask: Does a Medic within 6" try to save {unit}?
        by: unit
        from: skilled(unit.side, 'medic') - [unit]
        where:
          all:
            - option.can_pay and table_allows(table_within(unit, 6, option))
            - not foe or foe.side == unit.side or may_react(option, foe)
        label: "{option}{'' if option.tokens else ' (Impetus)'}"
        none: Nobody
      - require: rescuer
      - let: {was_powered: rescuer.powered}
      - run: react(rescuer, 'savior')
      - set: {rescuer.powered: was_powered}
      - require: react
      - roll: first_aid
      - require: first_aid.successes
      - set: {unit.defense_down: unit.defenses}
      - end: true

  stand_in(guard, victim, downs):
    - let:
        most: min(downs, guard.defenses_left + 1)
    - ask: How many does {guard} take?
      by: guard
      fields:
        share: {number: Defenses, min: 1, max: most, default: 1, when: most > 1}
    - run: lose_defenses(guard, share)
    - change: {victim.shielded: share}

  return_rankers(force):
    name: Ranker
    page: 66
    each: unit in all_models where side == force and ranker and removed and not withdrawn
    set:
      unit.removed: false
      unit.defense_down: 0
      unit.overloaded: 0
      unit.stocked: 0
      unit.reserve: 1

  mind_traps(actor, spent=[]):
    - whoever: snare
      from: trappers_against(actor) - spent
      fact: within(actor, 6)
      when: trappers_against(actor) - spent
      steps:
        roll: trapping(actor, traps_near=1)
      unmapped:
        remind: If {actor} is or comes within 6" of {trappers_against(actor)}, press h

  detonate(unit):
    name: Demolitions
    page: 65
    each: thing in charges_of(unit)
    run: destroy(thing)
    when: thing in standing_structures

tests:
  skill_rolls:
    like: check
    profiles: |
      id             | name          | page | outcome
      hacking        | Hackers       | 65   | {successes: Impetus cancelled, else: no effect}
      tactics        | Tacticians    | 67   | {successes: Impetus restored, else: no effect}
      skittish_check | Skittish roll | 66   | {successes: free Dodge, else: no free Dodge}
      first_aid      | Savior        | 66   | {successes: saved, else: lost}
      mending        | Repair roll   | 65   | {successes: repaired, else: failed}
      trapping       | Trappers      | 67
  hacking(force):
    about: A die for each Hacker. One at a Data Relay has a second, which stands for its re-roll.
    values:
      dice:
        Hackers: count(hackers_against(force))
        Data Relay: count(hackers_against(force) where benefit.data_relay)
      target: 10
  tactics(force):
    values:
      dice: count(skilled(force, 'tactician'))
      target: 10
  skittish_check(victim):
    title: "{victim} is skittish"
  first_aid:
    values: {target: 2}
  mending(actor, patient, fault):
    about: At a Resource Collector, a second die stands for the re-roll to restore a Defense.
    title: "{actor} repairs {patient}'s {'overload' if fault == 'overloaded' else 'Defense'}"
    values:
      dice: 2 if fault == 'defense_down' and actor.benefit.resource_collector else 1
      target: 8
  trapping(actor):
    fields:
      traps_near:
        number: Trappers within 6"
        fact: other
        measure: table_within(actor, 6, trappers_against(actor))
        when: count(trappers_against(actor)) > 1
        min: 1
        max: count(trappers_against(actor))
        default: 1
    values: {dice: traps_near, target: {Armor: actor.armor}}
    outcome: "{plural(successes, 'trap')} sprung"
