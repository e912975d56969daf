defaults:
  rules: {page: 36}

variables:
  hazard:
    name: Conditions
    about: The complication, or in the quick start scenario, this round's environment.
    page: 36
    default: clear
    one_of:
      [clear, darkness, dusk, noxious, temperature, ammo, pollen, discharges, firebugs, tremors,
       psychic, slippery, fog]

data:
  dim_light:
    darkness: {penalty: 3, sight: 6}
    dusk: {penalty: 2, sight: 9}
  hazard_words:
    darkness: 'Darkness: shots at -3, sight 6"'
    dusk: 'Partial darkness: shots at -2, sight 9"'
    noxious: "Noxious air: Toughness -2"
    temperature: "Temperature: Toughness or 2 AP"
    ammo: "Ammo deficit: guns can run dry"
    pollen: "Pollen: Intellect or Dread"
    discharges: "Discharges: Fumbles shock"
    firebugs: "Firebugs: saving AP burns"
    tremors: "Tremors: Agility or prone"
    psychic: "Psychic: failed sorcery Overloads"
    slippery: "Slippery: Agility -2"
    fog: 'Fog: ranged weapons lose 3"'

terms:
  # The quick start scenario has its own versions of three of these.
  quick_start: mission == 'quick-start'
  gloom: dim_light[hazard].penalty or 0

derived:
  night_sight: dim_light[hazard].sight * (2 if self.night_vision_goggles else 1)
  sight_words:
    when: gloom and not self.darkborn
    text: · sees {self.night_sight}"

tables:
  environment:
    name: Environment
    about: Rolled at the start of each round of the quick start scenario.
    page: 29
    roll: d6
    rows:
      1: {name: Darkness, value: darkness}
      2: {name: Partial darkness, value: dusk}
      3: {name: Noxious air, value: noxious}
      4: {name: Tremors, value: tremors}
      5: {name: Hallucinogenic pollen, value: pollen}
      6: {name: No effect, value: clear}

  complication:
    name: Complication (Ace 1 to King 13)
    about: One card sets it for the game. Our text has lost the ranks, so we take them in order.
    page: 36
    roll: d13
    rows:
      1: {name: Darkness, value: darkness}
      2: {name: Partial darkness, value: dusk}
      3: {name: Noxious air, value: noxious}
      4: {name: Extreme temperature, value: temperature}
      5: {name: Ammo deficit, value: ammo}
      6: {name: Hallucinogenic pollen, value: pollen}
      7: {name: Electric discharges, value: discharges}
      8: {name: Firebug swarms, value: firebugs}
      9: {name: Tremors, value: tremors}
      10: {name: Psychic disturbance, value: psychic}
      11: {name: Slippery ground, value: slippery}
      12: {name: Fog, value: fog}
      13: {name: No complication, value: clear}

procedures:
  complicate:
    # The odds on the screen have room for only eight of the rows.
    - table: complication
      ask: Complication (Ace 1 to King 13, each 1 in 13)
    - set: {hazard: complication.value}

states:
  Sapped (p.36):
    about: The temperature holds it to 2 AP this round.
    for: character
    until: round
    badge: ""
    quiet: true
    modifiers: [{stats: most_ap, cap: 2}]

# `shot` applies darkness, `backfire` discharges, and `work_sorcery` psychic disturbance.
rules:
  Darkness: Shots are at -3 and sight ends at 6". In partial darkness it is -2 and 9".

  Psychic disturbance: Any failed sorcery is a Neural Overload.

  Noxious air:
    about: -2 on Toughness rolls, unless the model is masked or Artificial.
    when: hazard == noxious
    modifiers:
      # The quick start scenario lowers the attribute itself.
      - {stats: toughness, add: -2, when: quick_start and not unit.sealed}
      - roll: attribute_test
        to: add
        add: -2
        when: not quick_start and stat == toughness and not actor.sealed

  Extreme temperature:
    about: A character that fails a Toughness test can be given only 2 AP that round.
    when: hazard == temperature
    before share_ap:
      each: actor in side.crew
      steps:
        - run: resist(actor, toughness, 'the temperature')
        - {set: {actor.sapped: 1}, when: not resist}
        - {say: "{actor} can be given only 2 AP.", tone: bad, when: not resist}

  Ammo deficit:
    about: After each shot, a 1 on a D6 leaves the weapon useless for the game.
    when: hazard == ammo
    after after_shot:
      - {dice: d6, as: supply, ask: "Ammo, out on a 1", when: weapon.range}
      - run: misfire(actor, weapon, 'empty')
        when: supply == 1

  Hallucinogenic pollen:
    about: >-
      Before morale, each character that is not masked or Artificial tests Intellect. Failure is
      2 Dread, or 1 in the quick start scenario.
    when: hazard == pollen
    before morale_phase:
      each: actor in characters where not sealed
      steps:
        - run: resist(actor, intellect, 'the pollen')
        - run: frighten(actor, 1 if quick_start else 2)
          when: not resist

  Electric discharges: A model that Fumbles takes a Damage 1 Electric hit.

  Firebug swarms:
    about: A character that ends its activation with AP to spare catches fire.
    when: hazard == firebugs
    before end_activation: {when: unit.ap, set: {unit.burning: 1}}

  Tremors:
    about: As the round ends, characters test Agility or fall. In the quick start, NPCs do too.
    when: hazard == tremors
    after round_ends:
      - each: actor in models if quick_start else characters
        when: not actor.prone and not actor.monstrous
        run: resist_or_be('prone', actor, agility, 'the tremors')

  Slippery ground:
    about: Every Agility roll is at -2.
    when: hazard == slippery
    modifiers:
      - {roll: attribute_test, to: add, add: -2, when: stat == agility}
      - {roll: shot, to: add, add: -2, when: not weapon.range}

  Fog:
    about: Ranged weapons lose 3" of range.
    when: hazard == fog
    modifiers: [{stats: range, add: -3, floor: 1, when: "base(unit, 'range')"}]
