tests:
  who_is_hit:
    name: Who got hit?
    about: >-
      Rolled when it matters. Five figures use a D10 halved and seven a D8. A repeat, or a number
      that is nobody's, is rolled again.
    page: 64
    mechanic: total
    params: line
    title: Casualty in {first(line).parent}
    values:
      dice: 1
      die:
        cases:
          - when: count(line) <= 6
            is: first([6, 8, 10] where it % count(line) == 0)
          - is: first([8, 10, 12, 20, 100] where it >= count(line))
    results:
      unlucky: first(line[ceil(total / (die // count(line))) - 1:])
    outcome: "{unlucky or 'roll again'}"

  bot_survival:
    name: Bot survival
    about: A bot that is hit keeps going on 4+, and is otherwise destroyed.
    page: 145
    like: check
    params: [machine, heavy, attack_tech]
    title: "{machine} is hit"
    values:
      die: 6
      add:
        tech: {is: (machine.TL or actor.TL) - attack_tech, when: attack_tech}
        heavy weapon: {is: -1, when: heavy >= 2}
        technician: {is: 1, when: actor.standing where technician}
    outcome: "{'survives' if passed else 'destroyed'}"

tables:
  first_aid:
    name: First aid
    about: One D6 for each casualty, at the start of the next turn.
    page: 66
    roll: d6
    rows:
      - {on: 1, name: dead, value: dead}
      - {on: 2-3, name: serious wound, value: serious}
      - {on: 4-5, name: light wound, value: light}
      - {on: 6, name: back up, value: fit}
  advanced_first_aid:
    name: Advanced first aid
    about: The kinder table, for a unit with a medic or trauma care.
    page: 67
    roll: d6
    rows:
      - {on: 1, name: dead, value: dead}
      - {on: 2, name: serious wound, value: serious}
      - {on: 3-4, name: light wound, value: light}
      - {on: 5-6, name: back up, value: fit}
  all_or_nothing:
    name: Casualty check
    about: For burns, and for troops who carry their fallen away. Only a 6 returns.
    page: 77
    roll: d6
    rows:
      - {on: 1-5, name: dead, value: dead}
      - {on: 6, name: back up, value: fit}

data:
  severity: {fit: 0, light: 1, serious: 2, dead: 3}
  wound_names: {fit: back up, light: lightly wounded, serious: seriously wounded, dead: dead}

variables:
  dependents_down: {for: unit, until: battle}
  helped: {for: unit, default: false, until: [upkeep, battle]}
  # The one unit that its medic has treated this turn.
  tending: {for: unit, default: none, until: [turn, battle]}

derived:
  skilled_aid: (self.has_medic and medic_free(self, self)) or self.lifesavers or self.trauma_care
  can_send_medic: (self.has_medic or self.special_forces) and not self.downed
  treatable: self.fit or self.helped or self.trauma_care or self.on_grid or self_aid_for_all
  burdened: self.afoot and self.wounded and not self.cavalry
  helpless: self.present and not (self.gone or self.fit)
  stretcher_cases: self.present - self.standing
  walking_wounded: self.standing where condition == light
  badly_wounded: self.present where condition == serious
  captives_held: every('figure') where captor == self

procedures:
  recount:
    params: who
    steps: {set: {who.casualties: count(who.downed), who.wiped_out: not who.fit}}

  kill_figure:
    params: fallen
    steps: {set: {fallen.condition: dead, fallen.down: false}}

  # Gives how many of the hits became casualties.
  take_hits:
    name: Casualties
    page: 64
    hook: true
    params: [victim, actor, hits]
    defaults: {roll: none, heavy: 0, attack_tech: 0, burning: false, picked: false}
    steps:
      - {end: 0, when: hits < 1 or not victim.fit}
      - let: {lost: 0}
      - if: (victim.dependents or victim.stretcher_cases) and mostly_failed(roll.counter_faces)
        page: 68
        then:
          - change: {hits: -1, lost: 1}
          - say: One hit falls on {'a dependent' if victim.dependents else 'an earlier casualty'}.
          - if: victim.dependents
            then: {change: {victim.dependents_down: 1}}
            else: {set: {first(victim.stretcher_cases).down: true}}
      - run: pick_casualties(victim, actor, hits, picked)
      - each: fallen in pick_casualties
        steps:
          - run: fell(victim, fallen, heavy, attack_tech, burning)
          - change: {lost: fell}
      - run: recount(victim)
      - {set: {actor.drew_blood: true}, when: lost}
      - change: {actor.kills: lost}
      - {say: "{victim} is wiped out.", tone: bad, when: not victim.fit}
      - end: lost

  # Gives the figures that are hit. Among equals, the last in line falls first.
  pick_casualties:
    params: [victim, actor, hits, picked]
    steps:
      - let: {line: victim.standing}
      - choose: marked
        when: picked and 0 < hits < count(line)
        ask: "{actor} picks off whom?"
        assumed: true
        from: line where kind != 'figure' or carries
        label: "{option.with_weapon}"
      - let:
          struck: "[marked] if marked else []"
      - while: count(struck) < hits < count(line) and matters_who(victim, line - struck)
        times: 40
        repeat:
          - roll: who_is_hit(line)
          - set:
              struck: unique(struck + [who_is_hit.unlucky])
            when: who_is_hit.unlucky
      - end: (struck + (line - struck)[::-1])[:hits]

  # Gives 1 if the figure became a casualty.
  fell:
    params: [victim, fallen]
    defaults: {heavy: 0, attack_tech: 0, burning: false}
    steps:
      - if: fallen.bot
        then:
          - roll: bot_survival(victim, fallen, heavy, attack_tech)
            when: not victim.drone
          - {end: 0, when: bot_survival.passed}
          - set: {fallen.condition: dead}
          - end: 1
      - let:
          toughness: max(6, victim.hard_to_kill) - (2 if heavy >= 3 else 0)
      - if: victim.hard_to_kill and toughness >= 6
        page: 191
        then:
          - roll: check(victim, die=toughness)
            ask: "{victim} is hard to kill"
          - {end: 0, when: check.passed}
      - set: {fallen.down: true, fallen.burned: burning}
      - if: fallen.carries and victim.irregulars
        then:
          - {roll: check(victim), ask: "{victim} picks up the {fallen.carries}"}
          - let: {heir: first((victim.standing - victim.specialists) where not carries)}
          - set: {fallen.carries.knocked_out: not check.passed}
          - {set: {heir.carries: fallen.carries, fallen.carries: none}, when: check.passed and heir}
      - if: fallen.carries.flamer and not fallen.carries.knocked_out
        page: 77
        then:
          - roll: plain_die(up_to=1, low='yes', high='no')
            ask: The fuel tank bursts on a 1
          - if: plain_die.total == 1 and victim.fit
            then:
              - set: {fallen.carries.knocked_out: 1}
              - roll: blast(none, victim, power=8, sides=6, bare=true, cover='open')
              - run: take_hits(victim, none, blast.hits, burning=true)
      - end: 1

  give_first_aid:
    name: First aid
    about: >-
      Someone must be standing, unless the unit has self-aid or the Grid. A serious wound, or a
      death and a failed Quality check, leaves it only reacting this turn.
    page: 65
    params: who
    defaults: {patients: who.downed}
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
  diagnose:
    hook: true
    params: [who, patient, skilled]
    steps:
      - if: (airless and who.afoot and not who.powered_armour) or who.cannibal
        page: 96
        then:
          - roll: check(who)
            ask:
              cases:
                - {when: airless, text: "The suit of {patient}"}
                - text: "{who} eyes its wounded"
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

  capture:
    name: Prisoners
    about: Captives become the dependents of whoever holds them, and are freed if it is beaten.
    page: 83
    params: [victim, actor, captives]
    steps:
      - each: captive in captives
        set: {captive.place: captured, captive.captor: actor, captive.down: false}
      - {say: "{actor} takes {plural(count(captives), 'prisoner')}.", tone: note, when: captives}
      - each: freed in victim.captives_held
        set: {freed.place: evacuated, freed.captor: none}
      - change: {actor.dependents: count(captives) + victim.dependents}
      - set: {victim.dependents: 0}
      - run: recount(victim)

  # Those who are let go are no longer prisoners, but take no more part in the game (p.68).
  release:
    params: actor
    steps:
      - change: {actor.dependents: -count(actor.captives_held)}
      - set:
          actor.dependents_down: min(actor.dependents_down, actor.dependents)
      - each: captive in actor.captives_held
        set: {captive.place: evacuated, captive.captor: none}

terms:
  fallen_by:
    params: [who, owner]
    is: owner.force where helpless and near_enough(who, 1, it)
  medic_free:
    params: [owner, who]
    is: owner.tending in [none, who]
  mostly_failed:
    params: faces
    is: count([face for face in faces if face < 4]) * 2 > count(faces)
  matters_who:
    params: [who, line]
    is: any(stands_out(who, soldier) for soldier in line)
  stands_out:
    params: [who, soldier]
    cases:
      - {when: soldier.carries and (who.irregulars or soldier.carries.flamer), is: true}
      - {when: who.bots or soldier.kind == 'figure', is: false}
      - is: who.irregulars or soldier.kind != 'leader' or soldier.Leadership or soldier.Morale
  wound_tally:
    params: [wounds, wound]
    text: "{count(wounds where it == wound)} {wound_names[wound]}"

actions:
  tend:
    name: Wounded
    about: Evacuate or abandon casualties, hand over dependents, or reach a wiped-out unit.
    group: Recover
    page: 67
    key: t
    for: unit
    when:
      all:
        - playing and not actor.gone
        - actor.wounded or actor.dependents or (actor.able and (units where helpless))
    steps:
      - choose: task
        ask: What does {actor} do?
        none: Nothing
        options:
          walk:
            name: Send the lightly wounded to the rear
            when: actor.walking_wounded
            steps:
              each: patient in actor.walking_wounded
              set: {patient.place: evacuated}
          evacuate:
            name: Hand over the seriously wounded
            when: actor.badly_wounded
            steps:
              each: patient in actor.badly_wounded
              set: {patient.place: evacuated, patient.down: false}
          deliver:
            name: Hand over dependents
            when: actor.dependents
            steps:
              - say: "{actor} hands over {plural(actor.dependents, 'dependent')}."
              - set: {actor.dependents: 0, actor.dependents_down: 0}
              - each: captive in actor.captives_held
                set: {captive.captor: none}
          aid:
            name: Aid a wiped-out friend
            when: actor.able and fallen_by(actor, actor.side)
            steps:
              - {choose: friend, ask: Which unit?, from: "fallen_by(actor, actor.side)"}
              - set: {friend.helped: true}
              - say: "{friend} gets first aid next turn."
          seize:
            name: Capture a wiped-out enemy
            when: actor.able and fallen_by(actor, actor.enemy)
            steps:
              - {choose: victim, ask: Which unit?, from: "fallen_by(actor, actor.enemy)"}
              - run: capture(victim, actor, victim.present)
          abandon:
            name: Abandon them
            when:
              all:
                - actor.able
                - actor.stretcher_cases or actor.dependents > count(actor.captives_held)
            steps:
              - run: release(actor)
              - each: patient in actor.stretcher_cases
                set: {patient.place: abandoned, patient.down: false, patient.condition: serious}
              - set: {actor.dependents: 0, actor.dependents_down: 0}
              - let: {collapses: actor.drill <= 6 or actor.Morale == 6}
              - change: {actor.disgraced: 1}
              - run: retire(actor, 'ineffective')
                when: collapses
          release:
            name: Let the prisoners go
            when: actor.captives_held
            steps: {run: release(actor)}
          finish:
            name: Finish off the prisoners
            when: actor.able and actor.irregulars and actor.captives_held
            steps:
              - {each: captive in actor.captives_held, run: kill_figure(captive)}
              - run: release(actor)
      - run: recount(actor)
      - say: "{actor} now has {actor.strength} up."
        when: task in ['walk', 'evacuate', 'abandon']

  correct_figure:
    name: Correct a figure
    about: Set one figure's wound or whereabouts by hand.
    group: Corrections
    page: 65
    key: G
    for: unit
    rare: true
    anytime: true
    when: actor.members
    steps:
      - choose: patient
        ask: Which figure of {actor}?
        from: actor.members
        by: none
        detail:
          cases:
            - {when: option.down, text: down}
            - {when: option.place == here, is: option.condition}
            - is: option.place
      - ask: "{patient}"
        by: none
        fields:
          wound:
            choice: Wound
            from: "['fit', 'light', 'serious', 'dead']"
            default: patient.condition
          lying: {toggle: Awaiting first aid, default: patient.down}
          whereabouts:
            choice: Where
            from: "['here', 'evacuated', 'abandoned', 'captured', 'fled']"
            default: patient.place
      - set: {patient.condition: wound, patient.down: lying, patient.place: whereabouts}
      - run: recount(actor)
      - say: "Corrected: {patient} of {actor} is {'down' if lying else wound}, {whereabouts}"
        tone: note
