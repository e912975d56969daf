# Close quarter battle (p.17).

actions:
  fight (p.17):
    name: CQB
    about: "Fights an enemy in contact: both sides roll, and the hits land together."
    group: Attack
    key: q
    like: combat_action
    when:
      - guided and actor.embodied and enemies_of(actor)
      - actor.engaged or not map_rules or in_arms_reach(actor)
    run: fight_on(actor)

  finish (p.58):
    name: Finish off
    about: A hero in contact with a down bogey kills it, with no test.
    group: Attack
    key: K
    like: basic_action
    when: actor.hero and at_mercy(actor)
    run: finish_off(actor)

tests:
  melee(victim, guard='F'):
    name: CQB
    about: Both sides roll at once, and each success is a hit. Armour does not help.
    page: 17
    hook: true
    like: stat_test
    title: "{actor} strikes {victim}"
    counter_name: "{victim}'s shield"
    values:
      dice:
        D: {is: actor.D, when: not actor.bogey}
        Att: {is: actor.Att, when: actor.bogey}
      target:
        cases:
          victim.bogey: 4 + victim.rank
          else: max(1, lasting(victim, guard) + lasting(victim, 'D') - victim.wounded)
      counter:
        shield: {is: victim.AV, when: victim.blocking}
    between: {run: hand_over_dice(victim), when: counter}
    results: {hits: successes}
    outcome: "{hit_words(hits)}"

terms:
  in_arms_reach(who): enemies_of(who) + mistaken_by(who) where not down and next_to(who, it)

procedures:
  fight_on(actor):
    - run: close_in(actor)
    - run: wrap_up(actor, close_in)

  close_in(actor):
    - let: {foes: (actor.engaged and fighting(actor)) or in_arms_reach(actor)}
    - choose: foe
      ask: "{actor} fights whom?"
      fact: touching(actor)
      from: foes
      fields:
        crowded:
          toggle: Touches others too
          fact: other
          measure: count(table_touching(actor, foes) or []) > 1
          key: o
          when: count(foes) > 1 and not actor.engaged
      else: {end: 0}
    - {run: "touch_others(actor, foes - [foe])", when: crowded}
    - run: close_combat(actor, foe)
    - end: close_combat

  close_combat(actor, foe):
    name: CQB
    page: 17
    hook: true
    steps:
      - run: touch(actor, foe)
      - run: trade_blows(actor, touch)
      - end: trade_blows

  # Gives the attacker's spare hits. A defending character spends its own at once.
  trade_blows(actor, foe, guard='F'):
    - each: fighter in [actor, foe]
      when: fighter.combat_shield and guard == 'F' and fighter.can_act
      run: raise_shield(fighter)
    - set: {actor.alert: 1, foe.alert: 1}
    - {run: "strike(actor, foe, guard)", as: blow}
    - {run: "strike(foe, actor, guard)", as: reply}
    - set: {actor.blocking: false, foe.blocking: false}
    - {run: "harm(foe, blow.hits + reply.recoil, actor)", as: spare}
    - {run: "harm(actor, reply.hits + blow.recoil, foe)", as: theirs}
    - {run: "bonus_actions(foe, theirs)", when: foe.character}
    - end: spare

  # Gives the hits on the victim, and those that its shield turns back on the actor.
  strike(actor, victim, guard='F'):
    - roll: melee(actor, victim, guard=guard)
      when: actor.can_act and not actor.blocking
    - {set: {actor.support: 0}, when: actor.bogey}
    - {run: "shield_bash(victim, melee)", when: melee and victim.blocking}
    - end: "{'hits': melee.hits or 0, 'recoil': shield_bash or 0}"

  finish_off(actor):
    - choose: victim
      ask: Whom does {actor} finish off?
      from: at_mercy(actor)
    - require: victim
    - run: harm(victim, hits_to_kill(victim), actor)
