# What becomes of a campaign's casualties.

variables:
  pool: {for: figure, default: "", one_of: ["", duty, replacement, missing, lost]}

tests:
  two_quality_dice(actor):
    mechanic: total
    values: {dice: 2, die: "base(actor, 'TQ')"}

tables:
  evacuated_casualty:
    name: Evacuated casualties
    about: Two Quality dice, for a seriously wounded figure who got off the table.
    page: 179
    rows:
      2: {name: deceased, value: lost}
      3: {name: very serious injury, value: lost}
      4-5: {name: serious injury, value: replacement}
      6-7: {name: incapacitated, value: duty}
      8+: {name: back with the unit, value: ""}
  accompanied_casualty:
    name: Accompanied casualties
    about: Two Quality dice, for one still on the table among friends.
    page: 179
    rows:
      2: {name: deceased, value: lost}
      3-4: {name: very serious injury, value: lost}
      5-6: {name: serious injury, value: replacement}
      7-9: {name: incapacitated, value: duty}
      10+: {name: back with the unit, value: ""}
  straggler:
    name: Stragglers
    about: Two Quality dice, for one left alone.
    page: 179
    rows:
      2-3: {name: whereabouts unknown, value: missing}
      4-6: {name: captured, value: captured}
      7-9: {name: recovered late, value: accompanied}
      10+: {name: recovered, value: evacuated}
  replacement:
    name: Replacement
    about: The quality of a newcomer. A unit uses the dice that most of its figures have.
    page: 183
    roll: d6
    rows:
      1-2: {name: "a raw recruit, D6/D8", value: [6, 8]}
      3-5: {name: "a trooper, D8/D8", value: [8, 8]}
      6: {name: "a lifer, D10/D10", value: [10, 10]}

procedures:
  debrief_unit(actor):
    - let:
        roster: actor.children where figure and not bot
        eligible:
          all:
            - actor.drew_blood and actor.engaged and not actor.disgraced
            - not (actor.members where condition == dead or place == captured)
    - each: patient in roster
      cases:
        - when: patient.condition == dead or patient.place == captured
          set: {patient.pool: lost}
        - when: patient.pool == missing or (patient.condition == serious and not patient.pool)
          run: casualty_status(actor, patient)
    - let: {was_fatigued: actor.fatigued}
    - {table: development(actor), when: eligible}
    - run: learn(actor, development.value)
    - {run: tire(actor), when: was_fatigued and development.roll != 1}
    - run: refill(actor, roster)

  casualty_status(actor, patient):
    name: Casualty status
    page: 179
    steps:
      - let:
          found:
            text:
              patient.pool or patient.place == abandoned: alone
              patient.place == evacuated or actor.fate == 'exited': evacuated
              actor.fit: accompanied
              else: alone
      - if: found == 'alone'
        then:
          - {roll: two_quality_dice(actor), ask: "{patient} of {actor} is missing"}
          - {table: straggler, on: two_quality_dice.total, as: status}
          - let: {found: status.value}
      - if: found in ['accompanied', 'evacuated']
        then:
          - {roll: two_quality_dice(actor), ask: "{patient} of {actor} is treated"}
          - if: found == 'evacuated'
            then: {table: evacuated_casualty, on: two_quality_dice.total, as: status}
            else: {table: accompanied_casualty, on: two_quality_dice.total, as: status}
      - say: "{patient} of {actor}: {status.name}"
      - if: found == 'captured'
        then: {set: {patient.place: captured, patient.pool: lost}}
        else: {set: {patient.pool: status.value}}

  refill(actor, roster):
    name: Replacements
    about: >-
      On 4+ the recovering return, and the seriously hurt start to recover. The others are replaced.
      A unit that replaces half its figures may lose all that it has learned.
    page: 183
    steps:
      - let:
          quality: base(actor, 'TQ')
      - each: patient in roster where pool == duty
        steps:
          - roll: check(actor, die=quality)
            ask: "{patient} returns to {actor}"
          - {set: {patient.pool: "''"}, when: check.passed}
      - each: patient in roster where pool == 'replacement'
        steps:
          - roll: check(actor, die=quality)
            ask: "{patient} of {actor} starts to mend"
          - set: {patient.pool: duty if check.passed else lost}
      - let: {newcomers: roster where pool == lost}
      - each: newcomer in newcomers
        steps:
          - table: replacement
          - set:
              newcomer.pool: "''"
              newcomer.TQ: replacement.value[0]
              newcomer.Morale: replacement.value[1]
              newcomer.Leadership: 0
      - require: count(newcomers) * 2 >= count(roster) and any(actor[skill] for skill in advances)
      - roll: check(actor, die=quality, add=-count(newcomers))
        ask: "{actor} keeps its edge"
      - require: not check.passed
      - each: skill in advances
        set:
          actor[skill]: 0
