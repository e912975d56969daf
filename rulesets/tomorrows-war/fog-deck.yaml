defaults:
  variables: {until: battle}
  states: {page: Fog of War cards, for: unit, until: battle}

decks:
  fog:
    name: Fog of War
    about: Drawn by a player who rolls a natural 1 in a reaction test. Reshuffled when it runs out.
    page: 45
    discard: fog_discard
    # `held` says when a card that is kept gets played. The rest take effect at once.
    cards:
      excellent:
        name: An Excellent Position
        text: One of your units has a Defence die until it moves.
      swiss_cheese:
        name: Swiss Cheese
        text: Your opponent picks a piece of solid cover that no longer counts.
      fire_fire:
        name: Fire! Fire!
        copies: 2
        text: A building in sight burns, and must be left.
      bell:
        name: The Bell Tolls
        copies: 2
        text: Your force's Morale falls a die on 1-3 and rises on 4-6.
      grounded:
        name: You're Grounded!
        copies: 2
        text: A storm. No aircraft fly and optimum range is 6".
      ammunition: {name: Pass the Ammunition, copies: 2, text: Your force is now poorly supplied.}
      colonel:
        name: The Colonel Said WHAT?!
        copies: 2
        text: "You lose next turn's initiative, or if it is fixed, halt."
      friendly_fire:
        name: Nothing Friendly About It
        copies: 2
        text: Friendly fire hits a random unit. Your aircraft leave.
      incoming: {name: Incoming!, copies: 2, text: A random unit of yours takes 6D6.}
      hunted: {name: Hunted, text: Your opponent gains a hidden sniper team.}
      mad_minute:
        name: Mad Minute!
        copies: 2
        text: "A random unit has a Firepower die this turn, and may run short."
      hack:
        name: These Guys Can Hack It
        copies: 2
        text: Your opponent's next initiative roll loses a die.
        values: {held: any time}
      recall:
        name: Where Are YOU Going?
        copies: 2
        text: Your opponent picks a vehicle or asset of yours to be recalled.
      confusion:
        name: General Confusion
        copies: 2
        text: You have no initiative until a turn ends with a 5 or 6.
      zone:
        name: In the Zone!
        copies: 2
        text: One unit has larger dice and High Confidence this turn.
      man_down:
        name: Man Down!
        copies: 2
        text: "A random unit takes a casualty, treated at once."
      bidder: {name: The Lowest Bidder, copies: 2, text: A random vehicle of yours breaks down.}
      stack:
        name: Shuffling the Stack
        copies: 2
        text: You call no air strikes this turn or next.
      bug_out: {name: Bug Out!, text: Your artillery is gone for the game.}
      amped: {name: Amped Up!, text: Your force has +1 to reaction tests.}
      golden_bb:
        name: The Golden BB
        text: Your next anti-tank shot brews up its target.
        values: {held: next AT shot}
      smack:
        name: A Good Smack!
        copies: 2
        text: Mend a vehicle that a card broke down.
        values: {held: any time}
      who_goes_there:
        name: Who Goes There?
        text: "Mist. No optimum range, no Rapid moves, no fire past 18\"."
      clouds: {name: A Break in the Clouds, copies: 2, text: The weather clears.}
      gas:
        name: Gas! Gas! Gas!
        copies: 2
        text: Your infantry lose a Quality die and have -1 to react.
      all_clear: {name: All Clear!, copies: 2, text: Ends the gas alert., values: {held: any time}}
      grid_fails:
        name: Grid Down
        copies: 2
        text: "Your Grid fails, or if you have none, your opponent's."
      grid_up: {name: Grid Up, copies: 2, text: Restores your Grid., values: {held: any time}}
      solar_flares:
        name: Solar Flares
        text: Anything done over a Grid first needs a Quality check.
      dust:
        name: Dust Gets in My Eyes
        text: Each of your bots shuts down unless its Tech Level die rolls 4+.
      field_book:
        name: Read the Field Book!
        copies: 2
        text: "A random figure is badly hurt or killed, and its unit's Morale falls."
      crap:
        name: Covered in Crap
        text: An enemy unit stops being Stealthy.
        values: {held: any time}
      stomach:
        name: Was That Your Stomach?
        text: "A random unit has +1 to react on 1-4, and -1 on 5-6."
      negative:
        name: Negative on Your Request
        copies: 2
        text: Cancels an enemy air request.
        values: {held: enemy support}
      of_course:
        name: Of Course I Know
        text: An enemy strike or salvo lands on its caller.
        values: {held: enemy support}
      bad_day:
        name: A Bad Day to Die
        copies: 2
        text: A random unit loses a Morale die and a Confidence level.
      good_day:
        name: A Good Day to Die
        copies: 2
        text: A random unit gains a Morale die and a Confidence level.
      bug: {name: "Yeah, That's a Bug", text: A random bot of yours shuts down.}
      valor:
        name: Valor Above and Beyond
        text: Several casualties from one attack become one.
        values: {held: when hit}
      holo_vids:
        name: On the Holo-Vids
        text: Lose 3 victory points when the game ends.
        values: {held: at the end, points: -3}
      star:
        name: "You're a Star, Grunt!"
        text: Gain 3 victory points when the game ends.
        values: {held: at the end, points: 3}
      hal:
        name: Hal? Hal? HAL?
        copies: 2
        text: "A powered unit drops off the Grid, and suits lock up on a 1."
      coordinates:
        name: These Coordinates
        text: Turn an enemy salvo on its own side.
        values: {held: enemy support}
      missile_larger:
        name: Missile Getting Larger
        text: Turn an enemy air strike on its own side.
        values: {held: enemy support}
      watch_step:
        name: Watch Your Step!
        copies: 2
        text: "A random unit hits a mine, AP:4/AT:2(L)."

piles:
  fog_discard: {name: Fog of War discards}
  hand: {name: Held cards, for: side, hidden: playing and app_plays}

variables:
  weather: {name: Weather, default: clear, one_of: [clear, storm, mist]}
  flares: {name: Solar flares, default: false}
  last_card: {default: none, until: [turn, battle]}
  hacked: {for: side}
  garbled_on: {for: side}
  spirit: {for: [side, unit]}
  assurance: {for: unit}
  alertness: {for: [side, unit]}
  breakdown: {for: vehicle, default: none}

derived:
  garbled: self.garbled_on and self.garbled_on == turn - 1
  halted:
    all:
      - self.garbled_on and turn <= self.garbled_on + 1
      - self.garbled_on < (scenario.held_for or 0) or self.all_irregular != self.enemy.all_irregular

states:
  good_spot:
    name: In an excellent position
    about: A Defence die until the unit moves.
    badge: +1D
    tone: good
    modifiers:
      - name: position
        roll: [shot, blast, anti_armour, armour_blast]
        role: victim
        to: counter
        add: 1
  In the zone:
    about: Larger Quality and Morale dice, and High Confidence, for the turn.
    badge: zone
    tone: good
    until: [turn, battle]
    modifiers: [{stats: [TQ, drill, Morale], shift: 1}, {stats: Confidence, floor: 3}]
  blazing:
    name: Having a mad minute
    about: A Firepower die this turn. A failed Quality check then leaves it poorly supplied.
    badge: mad minute
    until: [turn, battle]
    modifiers: [{name: mad minute, roll: [gunfire, melee, swarm], add: 1}]
    before close_turn:
      affects: all
      steps:
        - {roll: check(self), ask: "{self} counts its ammunition"}
        - {set: {self.short: 1}, when: not check.passed}
  short:
    name: Poorly supplied
    about: A Firepower die less for the game.
    for: [unit, side]
    badge: low ammo
    modifiers:
      - {stats: Supply, cap: -1}
      - {stats: Supply, cap: -1, affects: children, when: unit.unit}
  gassed:
    name: In chemical gear
    about: The force's infantry lose a Quality die, and have -1 to react.
    for: side
    tone: bad
    modifiers:
      - {stats: [TQ, drill], shift: -1, affects: children, when: unit.infantry and not unit.bots}
      - name: gas
        roll: reaction
        to: add
        add: -1
        affects: children
        when: actor.infantry and not actor.bots
  Dismayed:
    about: The whole force has a smaller Morale die for the turn.
    for: side
    until: [turn, battle]
    modifiers: [{stats: Morale, shift: -1, affects: children}]
  confused:
    name: Under General Confusion
    about: The force cannot have the initiative. A 5 or 6 at the end of a turn ends this.
    for: side
    before close_turn:
      affects: all
      steps:
        - {roll: plain_die(up_to=4), ask: General Confusion loses interest on 5+}
        - set: {self.confused: plain_die.total < 5}
  recalled_soon:
    name: Being recalled
    about: At level 1 it leaves when the turn ends. At 2 it rolls again then, and at 3 a turn later.
    for: [vehicle, asset]
    max: 3
    badge: recalled
    quiet: true
    before close_turn:
      affects: all
      if: level == 3
      then: {set: {self.recalled_soon: 2}}
      else:
        run: recall_asset(self, due=(level == 1))
  infected:
    name: Suits infected
    about: The unit is off the Grid until A Good Smack is played.
    badge: virus
  filthy:
    name: No longer stealthy
    about: It has lost its Stealthy attribute for the game.
    ended: stealthy again
    badge: ""
    modifiers: [{stats: stealthy, cap: 0}]

rules:
  Fog of War (p.45):
    about: Lasting changes to Morale, Confidence and reactions that cards have made.
    modifiers:
      - stats: Morale
        shift: self.spirit + self.side.spirit
        when: self.unit and (self.spirit or self.side.spirit)
      - {stats: Confidence, shift: self.assurance, when: self.assurance}
      - {roll: reaction, to: add, add: actor.alertness + actor.side.alertness}
