# What becomes of a casualty at the start of the next turn.

tables:
  first_aid:
    name: First aid
    about: One D6 for each casualty, at the start of the next turn.
    page: 66
    roll: d6
    rows:
      1: {name: dead, value: dead}
      2-3: {name: serious wound, value: serious}
      4-5: {name: light wound, value: light}
      6: {name: back up, value: fit}
  advanced_first_aid:
    name: Advanced first aid
    about: The kinder table, for a unit with a medic or trauma care.
    page: 67
    roll: d6
    rows:
      1: {name: dead, value: dead}
      2: {name: serious wound, value: serious}
      3-4: {name: light wound, value: light}
      5-6: {name: back up, value: fit}
  all_or_nothing:
    name: Casualty check
    about: For burns, and for troops who carry their fallen away. Only a 6 returns.
    page: 77
    roll: d6
    rows:
      1-5: {name: dead, value: dead}
      6: {name: back up, value: fit}

data:
  severity: {fit: 0, light: 1, serious: 2, dead: 3}
  wound_names: {fit: back up, light: lightly wounded, serious: seriously wounded, dead: dead}

variables:
  helped: {for: unit, default: false, until: [upkeep, battle]}
  # The one unit that its medic has treated this turn.
  tending: {for: unit, default: none, until: [turn, battle]}

derived:
  skilled_aid: (self.has_medic and medic_free(self, self)) or self.lifesavers or self.trauma_care
  can_send_medic: (self.has_medic or self.special_forces) and not self.downed
  treatable: self.fit or self.helped or self.trauma_care or self.on_grid or self_aid_for_all

terms:
  medic_free(owner, who): owner.tending in [none, who]
  wound_tally(wounds, wound):
    text: "{count(wounds where it == wound)} {wound_names[wound]}"

procedures:
  give_first_aid(who, patients=who.downed):
    name: First aid
    about: >-
      Someone must be standing, unless the unit has self-aid or the Grid. A serious wound, or a
      death and a failed Quality check, leaves it only reacting this turn.
    page: 65
    steps:
      - {run: count_crew(who), when: who.backup_ai and not (who.fit or counting_up)}
      - choose: doctor
        when: not (who.skilled_aid or who.armoured or counting_up)
        ask: Call a medic to {who}, from within a Rapid move?
        by: who
        page: 67
        from: who.side.able_force where can_send_medic and medic_free(it, who)
        where: near_enough(option, option.sprint, who)
        default: none
        none: "No"
      - set: {doctor.tending: who}
      - {set: {who.tending: who}, when: who.has_medic and not who.tending}
      - let: {tended: doctor or who.fit or who.helped or who.trauma_care or self_aid_for_all}
      - {run: reach_grid(who), as: tended, when: not tended}
      - whoever: friend
        when: not tended
        from: who.side.able_force
        fact: touching(who)
        steps: {set: {who.helped: true}}
        unmapped: {remind: "{who} needs first aid: bring a friend to it and use Wounded (t)"}
      - require: tended or who.helped
      - let: {skilled: doctor or who.skilled_aid, wounds: []}
      - {say: "First aid for {who}", tone: note}
      - each: patient in patients
        steps:
          - run: diagnose(who, patient, skilled)
          - change: {wounds: [diagnose]}
          - set: {patient.down: false, patient.burned: false, patient.thrown: false}
          - set: {patient.condition: diagnose}
            when: severity[diagnose] > severity[patient.condition]
      - while: who.dependents_down > 0
        repeat:
          - run: diagnose(who, none, skilled)
          - say: "A dependent of {who}: {diagnose}"
          - {change: {who.dependents: -1}, when: diagnose == 'dead'}
          - change: {who.dependents_down: -1}
      - run: recount(who)
      - if: wounds and not counting_up
        then:
          - remind: "{who}: {join([wound_tally(wounds, wound) for wound in unique(wounds)], ', ')}"
          - cases:
              - when: who.able and 'serious' in wounds
                set: {who.react_only: 1}
              - when: who.able and 'dead' in wounds
                then:
                  - {roll: check(who), ask: "{who} takes in the loss", page: 66}
                  - {set: {who.react_only: 1}, when: not check.passed}
      - run: count_crew(who)

  # Gives fit, light, serious or dead.
  diagnose(who, patient, skilled):
    hook: true
    steps:
      - if: (airless and who.unsuited) or who.cannibal
        page: 96
        then:
          - roll: check(who)
            ask:
              airless: The suit of {patient}
              else: "{who} eyes its wounded"
          - {end: {text: dead}, when: not check.passed}
      - let: {fall: -1 if patient.thrown else 0}
      - cases:
          - when: patient.burned or who.cavemen
            table: all_or_nothing
            as: aid
          - when: skilled
            table: advanced_first_aid
            ask: Advanced first aid, {patient} of {who}
            add: fall
            as: aid
          - table: first_aid
            ask: First aid, {patient} of {who}
            add: fall
            as: aid
      - end: {text: fit}
        when: aid.roll == 5 and who.side.victory_or_death and not patient.burned
      - end: aid.value
