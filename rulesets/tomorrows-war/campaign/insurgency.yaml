# How an insurgency grows from battle to battle.

defaults:
  upgrades: {page: 185, for: side}
  actions: {page: 185, group: Support}

tables:
  insurgency_growth:
    name: Building the insurgency
    about: Rolled after a draw or better.
    page: 185
    roll: d10
    rows:
      1: {name: disillusionment, value: [disillusioned]}
      2-5: no development
      6: {name: supplies, value: [better_supplies]}
      7: {name: troops, value: [better_troops]}
      8: {name: tactics, value: [better_tactics]}
      9:
        name: a speciality
        value: [avengers, revolutionary_light, night_stalkers, unpredictable, trap_artists,
                victory_or_death]
      10: {name: leadership, value: [better_leaders]}

procedures:
  roll_windfall(lucky, gift):
    - each: who in lucky
      steps:
        - {roll: plain_die, ask: "{who} gets better {gift} on 4+"}
        - {change: {who.windfall: [gift]}, when: plain_die.total >= 4}

upgrades:
  disillusioned:
    name: Disillusionment
    about: The insurgents shrink.
    modifiers: [{stats: shrinking, set: 1, affects: children}]
  better_supplies:
    name: Improved Supplies
    about: First a level better on 4+, then at least Normal, then Abundant for each unit on 4+.
    max: 3
    modifiers:
      - {stats: Supply, shift: 1, affects: children, when: "'supplies' in self.windfall"}
      - {stats: Supply, set: 0, affects: children, when: "level >= 2 and base(unit, 'Supply') < 0"}
      - {stats: Supply, set: 1, affects: children, when: "'supplies' in unit.windfall"}
    after deploy:
      affects: all
      when: level != 2
      run: roll_windfall([self] if level == 1 else self.force, 'supplies')
  better_troops:
    name: Improved Troops
    about: First D8/D10 for each unit on 4+, then for all, then D10/D10 on 4+.
    max: 3
    modifiers:
      - stats: [TQ, drill]
        set: "max(base(unit, 'TQ'), 10 if level == 3 and 'troops' in unit.windfall else 8)"
        affects: children
        when: &stiffened unit.unit and (level >= 2 or 'troops' in unit.windfall)
      - {stats: Morale, set: "max(base(unit, 'Morale'), 10)", affects: children, when: *stiffened}
    after deploy:
      affects: all
      when: level != 2
      run: roll_windfall(self.force, 'troops')
  better_tactics:
    name: Improved Tactics
    about: First Stealthy, then -1 to spot them, then +1 to react.
    max: 3
    modifiers:
      - {stats: stealthy, set: 1, affects: children}
      - {roll: spotting, role: victim, to: add, add: -1, affects: children, when: level >= 2}
      - {roll: reaction, to: add, add: 1, affects: children, when: level == 3}
  better_leaders:
    name: Improved Leadership
    about: First leaders have D10 Morale, then an extra die once a game, then a rallying speech.
    max: 3
    modifiers:
      - stats: Morale
        set: 10
        affects: children
        when: unit.chief and base(unit, 'Morale') < 10
      - {roll: [shot, anti_armour], then_add: 1, affects: children, when: inspired and using}
    choices:
      - roll: gunfire
        affects: children
        when: level >= 2 and 'command' not in self.used_up
        fields:
          inspired: {toggle: Extra die, key: m, pay: {change: {self.used_up: "['command']"}}}
  Avengers:
    about: Enemy Irregulars have -1 to react.
    modifiers:
      - roll: reaction
        to: add
        add: -1
        affects: all
        when: actor.irregulars and actor.side != self
  revolutionary_light:
    name: Light Of The Revolution
    about: Before a game, each enemy scout (D8) and interpreter (D6) needs 4+ to stay.
    after deploy:
      affects: all
      each: actor in self.enemy.fighting
      steps:
        - if: actor.scout
          then:
            - roll: check(actor, die=8)
              ask: The scout of {actor} stays loyal
            - set: {actor.scout_fled: not check.passed}
        - if: actor.interpreter
          then:
            - roll: check(actor, die=6)
              ask: The interpreter of {actor} stays loyal
            - set: {actor.interpreter_fled: not check.passed}
  Night Stalkers:
    about: A larger Morale die at night.
    modifiers: [{stats: Morale, shift: 1, affects: children, when: night}]
  Unpredictable: Once a game, make the enemy draw a Fog of War card.
  trap_artists:
    name: Booby Trap Artists
    about: "No effect, since the book has no booby trap cards."
  Victory Or Death: A first aid roll of 5 also means unhurt.

actions:
  rally:
    name: Battle cry
    about: Once a game, every insurgent's Morale rises a die.
    key: r
    for: irregulars
    when: playing and actor.side.better_leaders == 3 and 'speech' not in actor.side.used_up
    steps:
      - change: {actor.side.spirit: 1, actor.side.used_up: "['speech']"}
      - {say: "{actor.side} takes heart.", tone: good}

  confound:
    name: Unpredictable
    about: Once a game, the enemy must draw a Fog of War card.
    key: q
    when: playing and tricksters
    steps:
      - {choose: trickster, ask: Who springs a surprise?, by: none, from: tricksters}
      - change: {trickster.used_up: "['surprise']"}
      - run: fog_card(trickster.enemy, forced=true)

terms:
  tricksters: teams where unpredictable and 'surprise' not in used_up
