# The five scenarios that close the book's rules chapters.

missions:
  lost-and-found (p.96):
    name: Lost & Found
    about: Marines race to bring a downed pilot out through an ambush. Infantry only.
    starters: [lost-and-found-usmc, lost-and-found-dprg]
    briefing:
      won: "{blue} must get the pilot off the table, and then lead on points."
      lost: "{red} wins outright if the pilot is not off the table when the game ends."
      special:
        - Reaching the pilot scores 3, and getting him off 10 by turn 5 or 7 after it.
        - The pilot moves with a fireteam that reaches him, adds no dice and cannot be hurt.
        - "{red} starts hidden, and its ambushes always go first."
        - "{red} scores for Marines who are killed, seriously wounded or captured."
      fetch:
        - A pilot figure.
        - A 3' × 3' table with woods, walls, buildings and a stream.
    values:
      turns: 8
      opens: blue
      held_for: 1
      ambush: true
      notes:
        - 3' × 3'. The pilot hides in a building, joins a fireteam that reaches him,
          and cannot be hurt
      scoring:
        - {side: blue, name: Pilot reached, points: 3, claim: 1}
        - {side: blue, name: Pilot out early, points: 10, claim: 1, by_turn: 5}
        - {side: blue, name: Pilot out, points: 7, claim: 1, from_turn: 6, unless: Pilot out early}
        - {side: red, name: Marines killed, points: 2, enemy: killed}
        - {side: red, name: Marines seriously wounded, points: 1, enemy: maimed}
        - {side: red, name: Marines captured, points: 3, enemy: prisoners}
        - side: red
          name: Pilot not rescued
          wins: true
          enemy: pilots_out
          without: true
          at_end: true
    modifiers:
      - {name: prepared ambush, roll: ambush, to: add, add: 3, when: actor.side == red}

  tigers-by-the-tail (p.121):
    name: Tigers by the Tail
    about: Two Marine tanks fall on a platoon that is split by a forest road. Vehicles only.
    starters: [tigers-dprg, tigers-usmc]
    briefing:
      won: Lead on points. {red} wins outright by destroying every tank and losing none.
      special:
        - "{blue} scores 2 for each tank that leaves the table, and 1 for each that it destroys."
        - "{red} scores 2 for each tank that it destroys."
        - A tank that is immobilised, or has no crew standing, counts as destroyed.
        - On the forest road, vehicles cannot go Rapid or turn round.
      fetch:
        - A 4' × 4' table with a road through a forest.
    values:
      turns: 6
      opens: red
      held_for: 2
      notes: ["4' × 4'. On the forest road, vehicles cannot go Rapid or turn round"]
      scoring:
        - {side: blue, name: Tanks escaped, points: 2, exit: vehicles}
        - {side: blue, name: Tanks destroyed, points: 1, enemy: vehicles_lost}
        - {side: red, name: Tanks destroyed, points: 2, enemy: vehicles_lost}
        - {side: red, name: A clean sweep, wins: true, own: clean_sweep, at_end: true}

  vallin-farm (p.138):
    name: The First Battle of Vallin Farm
    about: An armoured thrust must get past militia, artillery and powered armour.
    starters: [vallin-farm-dprg, vallin-farm-arden]
    briefing:
      lost: The enemy scores more. {red} wins outright if nobody gets off the south edge.
      special:
        - A {blue} unit that leaves by the south edge scores 3 by turn 3, 2 by turn 5, then 1.
        - "{red} scores 5 for each enemy vehicle, or unit of half strength, left on the table."
        - Arden's powered armour, APC and tank arrive on turn 2.
        - From turn 2, a 5 or 6 brings the DPRG's Grid down.
      fetch:
        - A 4' × 4' table with a village and a road.
    values:
      turns: 6
      opens: blue
      held_for: 1
      notes: ["4' × 4'. The militia hold the village, and the DPRG must leave by the south edge"]
      scoring:
        - {side: blue, name: Through by turn 3, points: 3, exit: units, by_turn: 3}
        - {side: blue, name: Through by turn 5, points: 2, exit: units, from_turn: 4, by_turn: 5}
        - {side: blue, name: Through, points: 1, exit: units, from_turn: 6}
        - {side: both, name: Prisoners, points: 3, enemy: prisoners}
        - {side: both, name: Units below half strength, points: 2, enemy: mauled_units}
        - {side: blue, name: Vehicles disabled, points: 2, enemy: vehicles_disabled}
        - {side: blue, name: Vehicles destroyed, points: 3, enemy: vehicles_destroyed}
        - {side: red, name: Held back, points: 5, enemy: held_back, at_end: true}
        - side: red
          name: Nobody got through
          wins: true
          enemy: exits
          without: true
          at_end: true
    before open_turn:
      when: turn > 1 and blue.networked
      steps:
        - {roll: plain_die(up_to=4), ask: Arden's ECM brings the Grid down on 5+}
        - {set: {blue.grid_down: 1}, when: plain_die.total >= 5}

  bugs-in-the-reactor (p.161):
    name: Bugs in the Reactor
    about: Guards and legionnaires hold off a swarm while thirty colonists run.
    starters: [bugs-colonists, bugs-aliens]
    briefing:
      special:
        - "{blue} has the initiative throughout."
        - A colonist who leaves by the east edge scores 3, a soldier 1, and a dead monarch 5.
        - "{red} scores 2 for each human killed."
        - Colonists join troops within 2", and do not slow them.
        - A lone colonist flees an alien within 6" on a D6 of 4+, and is otherwise frozen.
        - While the King or Queen lives, the broods are led and have D12 Morale.
      fetch:
        - 30 colonists.
        - A 4' × 6' table with a settlement and a reactor.
    values:
      turns: 12
      opens: blue
      held_for: 12
      notes:
        - 4' × 6'. Take turns to place 30 colonists, who join troops within 2"
          and leave to the east
        - A lone colonist flees an alien within 6" on a D6 of 4+, and is otherwise frozen
      scoring:
        - {side: blue, name: Colonists saved, points: 3, claim: 30}
        - {side: blue, name: Troops withdrawn, points: 1, exit: figures}
        - {side: blue, name: King or Queen killed, points: 5, enemy: overminds_killed}
        - {side: red, name: Colonists killed, points: 2, claim: 30}
        - {side: red, name: Troops killed, points: 2, enemy: killed}

  bonaventure-crossing (p.168):
    name: Ambush at Bonaventure Crossing
    about: A patrol must recover its wounded while militia pour in from five hot spots.
    starters: [bonaventure-dprg, bonaventure-militia]
    briefing:
      lost: The enemy scores more. {red} wins outright if the whole patrol is down at the end.
      special:
        - "{blue} always has the initiative."
        - "{red} starts hidden, and is reinforced at a hot spot on every turn after the first."
        - Sanitising a wreck, ransacking it or taking its wounded takes a still, silent turn.
        - "{blue} scores for getting the wounded to the collection point by turn 4."
        - "{blue} also scores for ending with its APC fighting and everyone in the strongpoint."
      fetch:
        - A wrecked APC, and markers for its wounded and the collection point.
        - A 2' × 2' table with buildings at a crossroads.
    values:
      turns: 6
      opens: blue
      ambush: true
      hot_spots: always
      notes:
        - "2' × 2', with a wrecked APC at the crossroads and hot spots 1-5"
        - A unit at a wreck presses J to sanitise it, ransack it or take its wounded
      scoring:
        - {side: blue, name: APC still fighting, points: 4, own: vehicles_fighting, at_end: true}
        - {side: blue, name: Wounded at the collection point, points: 3, claim: 1, by_turn: 4}
        - {side: blue, name: APC sanitised, points: 3, claim: 2}
        - {side: blue, name: Everyone in the strongpoint, points: 3, claim: 1, at_end: true}
        - {side: blue, name: Six still sound, points: 3, own: six_sound, at_end: true}
        - {side: red, name: APC destroyed, points: 5, enemy: vehicles_lost}
        - {side: red, name: APC ransacked, points: 5, claim: 2}
        - {side: red, name: Killed or seriously wounded, points: 1, enemy: killed_or_maimed}
        - {side: red, name: Prisoners, points: 2, enemy: prisoners}
        - side: red
          name: Patrol wiped out
          wins: true
          enemy: survivors
          without: true
          at_end: true
    before close_turn:
      each: actor in able_units where task in wreck_tasks and not moved
      run: finish_at_wreck(actor)
    # Those who get up after the last turn come too late.
    before end_battle:
      set:
        blue.survivors: sum(u.fit for u in blue.force)

data:
  wreck_tasks: [sanitising, ransacking, taking the wounded]

variables:
  wounded_taken: {default: false, until: battle}
  survivors: {for: side, until: battle}

actions:
  work_at_wreck (p.171):
    name: Wreck
    about: Spend the turn on a wrecked APC at Bonaventure Crossing, without moving or firing.
    group: Turn
    key: J
    like: activation
    when: mission == 'bonaventure-crossing' and actor.afoot and not actor.ride
    needs:
      not (actor.moved or actor.has_fired): "{actor} has moved or fired."
      near_enough(actor, 1, landmarks where role == 'wreck'): "{actor} is not at the wreck."
    steps:
      - choose: chore
        ask: What does {actor} do at the wreck?
        options:
          sanitising: {name: Sanitise it, key: s, when: actor.side == blue}
          ransacking: {name: Ransack it, key: r, when: actor.side == red}
          taking the wounded: {name: Take its wounded, key: w, when: not wounded_taken}
      - set: {actor.task: chore}
      - say: "{actor} spends the turn {chore}."

procedures:
  finish_at_wreck(actor):
    - require: actor.task != 'taking the wounded'
      else:
        - {change: {actor.dependents: 1}, when: not wounded_taken}
        - set: {wounded_taken: true}
    - {roll: check(actor), ask: "{actor} sanitises the wreck", when: actor.task == 'sanitising'}
    - require: not failed(check)
    - each: line in actor.side.claimable where it.name in ['APC sanitised', 'APC ransacked']
      # Each wreck counts once, and there is a second only if the patrol loses its own APC.
      when: tally(actor.side, line) <= blue.vehicles_lost
      run: award(actor.side, line)

derived:
  pilots_out: count(self.claims where it in ['Pilot out', 'Pilot out early'])
  clean_sweep:
    all:
      - self.enemy.write_offs and not self.vehicles_lost
      - self.enemy.write_offs == (self.enemy.force where vehicle)
  held_back: count(self.force where left_on_table)
  # A vehicle stays behind when its crew leave without it.
  left_on_table: not (self.gone and self.crewed) if self.vehicle else not (self.gone or self.halved)
  overminds_killed: count(self.force where overmind and members and not present)
  vehicles_fighting: 1 if (self.able_armour where usable and not immobilised) else 0
  in_command: self.present and not self.gone
  six_sound: 1 if self.sound >= 6 else 0

upgrades:
  Overmind (p.153):
    about: While it lives, its side's Irregulars are led and have D12 Morale. It fights as two.
    group: Traits
    for: irregulars
    modifiers:
      - {stats: led, set: true, affects: side, when: self.able}
      - {stats: Morale, set: 12, affects: side, when: unit.irregulars and self.in_command}
      - {roll: melee, add: 2}
