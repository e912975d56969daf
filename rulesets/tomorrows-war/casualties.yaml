tests:
  who_is_hit:
    name: Who got hit?
    about: Rolled when it matters. Five figures use a D10 halved, and a repeat is rolled again.
    page: 64
    mechanic: total
    params: line
    title: Casualty in {first(line).parent}
    values:
      dice: 1
      die: first([sides for sides in [6, 8, 10, 12] if sides % count(line) == 0]) or count(line)
    results: {unlucky: "line[clamp(ceil(total * count(line) / die), 1, count(line)) - 1]"}
    outcome: "{unlucky}"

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
        tech: (machine.TL or actor.TL) - attack_tech if attack_tech else 0
        heavy weapon: -(heavy >= 2)
        technician: any(f.technician for f in actor.standing)
    outcome: "{'survives' if passed else 'destroyed'}"

tables:
  first_aid:
    name: First aid
    about: One D6 for each casualty, at the start of the next turn.
    page: 66
    die: 6
    rows:
      - {on: 1, name: dead, value: dead}
      - {on: 2-3, name: serious wound, value: serious}
      - {on: 4-5, name: light wound, value: light}
      - {on: 6, name: back up, value: fit}
  advanced_first_aid:
    name: Advanced first aid
    about: The kinder table, for a unit with a medic or trauma care.
    page: 67
    die: 6
    rows:
      - {on: 1, name: dead, value: dead}
      - {on: 2, name: serious wound, value: serious}
      - {on: 3-4, name: light wound, value: light}
      - {on: 5-6, name: back up, value: fit}
  all_or_nothing:
    name: Casualty check
    about: For burns, and for troops who carry their fallen away. Only a 6 returns.
    page: 77
    die: 6
    rows:
      - {on: 1-5, name: dead, value: dead}
      - {on: 6, name: back up, value: fit}

data:
  severity: {fit: 0, light: 1, serious: 2, dead: 3}
  wound_names: {fit: back up, light: lightly wounded, serious: seriously wounded, dead: dead}

variables:
  dependents_down: {for: unit, until: battle}
  helped: {for: unit, default: false, until: [upkeep, battle]}
  medic_busy: {for: unit, default: false, until: [upkeep, battle]}

derived:
  has_medic: any(f.medic for f in self.standing)
  treatable: self.fit or self.helped or self.trauma_care or self.on_grid or self_aid_for_all
  burdened: self.afoot and self.wounded and not self.cavalry
  helpless: not self.gone and not self.fit and self.present and true

procedures:
  recount:
    params: who
    steps: {set: {who.casualties: count(who.downed), who.wiped_out: not who.fit}}

  # Gives how many of the hits became casualties.
  take_hits:
    name: Casualties
    page: 64
    params: [victim, actor, hits]
    defaults: {roll: none, heavy: 0, attack_tech: 0, burning: false, picked: false}
    steps:
      - {end: 0, when: hits < 1 or not victim.fit}
      - let:
          bystander: >-
            (victim.dependents or victim.present - victim.standing)
            and count([face for face in roll.counter_faces
            if face < 4]) * 2 > count(roll.counter_faces)
          line: victim.standing
          struck: []
          lost: 0
      - if: bystander
        page: 68
        then:
          - let: {hits: hits - 1, lost: 1}
          - say: One hit falls on {'a dependent' if victim.dependents else 'an earlier casualty'}.
          - if: victim.dependents
            then: {change: {victim.dependents_down: 1}}
            else: {set: {first(victim.present - victim.standing).down: true}}
      - choose: marked
        when: picked and 0 < hits < count(line)
        ask: "{actor} picks off whom?"
        from: "[f for f in line if f.kind != 'figure' or f.carries]"
        label: "{option}{' (' + text(option.carries) + ')' if option.carries else ''}"
      - {let: {struck: [marked]}, when: marked}
      - keep: [struck]
        repeat:
          - roll: who_is_hit(line)
          - let: {struck: "unique(struck + [who_is_hit.unlucky])"}
        while: count(struck) < hits < count(line) and matters_who(victim, line - struck)
        times: 40
      # Among equals, the last in line falls first.
      - let: {struck: "(struck + (line - struck)[::-1])[:hits]"}
      - each: fallen
        in: struck
        keep: [lost]
        steps:
          - {run: "fell(victim, fallen)", with: {heavy: heavy, attack_tech: attack_tech, burning: burning}}
          - let: {lost: lost + fell}
      - {run: recount, with: {who: victim}}
      - {set: {actor.drew_blood: true}, when: lost}
      - change: {actor.kills: lost}
      - {say: "{victim} is wiped out.", tone: bad, when: not victim.fit}
      - end: lost

  # Gives 1 if the figure became a casualty.
  fell:
    params: [victim, fallen]
    defaults: {heavy: 0, attack_tech: 0, burning: false}
    steps:
      - if: fallen.bot
        then:
          - {roll: "bot_survival(heavy=heavy, attack_tech=attack_tech)", with: {actor: victim, machine: fallen}, when: not victim.drone}
          - {end: 0, when: bot_survival.passed}
          - set: {fallen.condition: "'dead'"}
          - end: 1
      - let: {toughness: "max(6, victim.hard_to_kill) - 2 * (heavy >= 3)"}
      - if: victim.hard_to_kill and toughness >= 6
        page: 191
        then:
          - {roll: check, ask: "{victim} is hard to kill", with: {actor: victim, die: toughness}}
          - {end: 0, when: check.passed}
      - set: {fallen.down: true, fallen.burned: burning}
      - if: fallen.carries and victim.irregulars
        then:
          - {roll: check, ask: "{victim} picks up the {fallen.carries}", with: {actor: victim}}
          - let: {heir: "first([f for f in victim.standing - victim.specialists if not f.carries])"}
          - set: {fallen.carries.knocked_out: not check.passed}
          - {set: {heir.carries: fallen.carries, fallen.carries: none}, when: check.passed and heir}
      - if: fallen.carries.flamer and not fallen.carries.knocked_out
        page: 77
        then:
          - roll: plain_die
            ask: The fuel tank bursts on a 1
            with: {up_to: 1, low: "'yes'", high: "'no'"}
          - if: plain_die.total == 1 and victim.fit
            then:
              - set: {fallen.carries.knocked_out: 1}
              - roll: blast(victim=victim)
                with: {actor: none, power: 8, sides: 6, bare: true, cover: "'open'"}
              - {run: take_hits(victim), with: {actor: none, hits: blast.hits, burning: true}}
      - end: 1

  give_first_aid:
    name: First aid
    about: >-
      Someone must be standing, unless the unit has self-aid or the Grid. A serious wound, or a death
      and a failed Quality check, leaves it only reacting this turn.
    page: 65
    params: who
    steps:
      - choose: doctor
        when: not (who.has_medic or who.lifesavers or who.trauma_care or who.armoured or counting_up)
        ask: Call a medic to {who}, from within a Rapid move?
        page: 67
        from: >-
          [u for u in who.side.force if u.able and u.has_medic and not u.medic_busy
          and not u.downed]
        default: none
        none: "No"
      - set: {doctor.medic_busy: true}
      - let: {tended: doctor or who.fit or who.helped or who.trauma_care or self_aid_for_all}
      - {run: reach_grid(who), as: tended, when: not tended}
      - if: not tended
        then:
          - remind: "{who} needs first aid: bring a friend to it and use Wounded (t)"
          - end:
      - let:
          skilled: doctor or who.has_medic or who.lifesavers or who.trauma_care
          outcomes: []
      - {say: "First aid for {who}", tone: note}
      - each: patient
        in: who.downed
        keep: [diagnose, outcomes]
        steps:
          - run: diagnose(who, patient, skilled)
          - let: {outcomes: "outcomes + [diagnose]"}
          - set: {patient.down: false, patient.burned: false, patient.thrown: false}
          - set: {patient.condition: diagnose}
            when: severity[diagnose] > severity[patient.condition]
      - keep: [diagnose]
        repeat:
          - {run: "diagnose(who, skilled=skilled)", with: {patient: none}}
          - say: "A dependent of {who}: {diagnose}"
          - change: {who.dependents: -(diagnose == 'dead'), who.dependents_down: -1}
        while: who.dependents_down > 0
      - run: recount(who)
      - remind: >-
          {who}: {join([text(count([o for o in outcomes if o == wound])) + ' ' + wound_names[wound]
          for wound in unique(outcomes)], ', ')}
        when: outcomes and not counting_up
      - roll: check
        ask: "{who} takes in the loss"
        page: 66
        with: {actor: who}
        when: not counting_up and who.able and 'dead' in outcomes and 'serious' not in outcomes
      - set: {who.react_only: 1}
        when: not counting_up and who.able and ('serious' in outcomes or (check and not check.passed))
      - {run: count_crew(who), when: who.armoured}

  # Gives fit, light, serious or dead.
  diagnose:
    params: [who, patient, skilled]
    steps:
      - if: (airless and who.afoot and not who.powered_armour) or who.cannibal
        page: 96
        then:
          - roll: check
            ask: "{'The suit of ' + text(patient) if airless else text(who) + ' eyes its wounded'}"
            with: {actor: who}
          - {end: "'dead'", when: not check.passed}
      - table: all_or_nothing
        as: aid
        when: patient.burned or who.cavemen
      - table: advanced_first_aid
        ask: "Advanced first aid, {patient} of {who}"
        as: aid
        add: -1 if patient.thrown else 0
        when: not aid and skilled
      - table: first_aid
        ask: "First aid, {patient} of {who}"
        as: aid
        add: -1 if patient.thrown else 0
        when: not aid
      - end: >-
          'fit' if aid.roll == 5 and who.side.victory_or_death and not patient.burned else aid.value

  capture:
    name: Prisoners
    about: Captives become the dependents of whoever holds them, and are freed if it is beaten.
    page: 83
    params: [victim, actor, captives]
    steps:
      - each: captive
        in: captives
        steps: {set: {captive.place: "'captured'", captive.captor: actor, captive.down: false}}
      - {say: "{actor} takes {plural(count(captives), 'prisoner')}.", tone: note, when: captives}
      - each: freed
        in: every('figure')
        where: freed.captor == victim
        steps: {set: {freed.place: "'evacuated'", freed.captor: none}}
      - change: {actor.dependents: count(captives) + victim.dependents}
      - set: {victim.dependents: 0}
      - {run: recount, with: {who: victim}}

terms:
  matters_who:
    params: [who, line]
    is: >-
      any(f.kind != 'figure' and (who.irregulars or f.kind != 'leader' or f.Leadership or f.Morale)
      and not who.bots or (f.carries and (who.irregulars or f.carries.flamer)) for f in line)

actions:
  tend:
    name: Wounded
    about: Evacuate or abandon casualties, hand over dependents, or reach a wiped-out unit.
    page: 67
    key: t
    for: unit
    when: >-
      playing and not actor.gone
      and (actor.wounded or actor.dependents or (actor.able and any(u.helpless for u in units)))
    steps:
      - choose: task
        ask: What does {actor} do?
        none: Nothing
        options:
          walk:
            name: Send the lightly wounded to the rear
            when: any(f.condition == 'light' for f in actor.standing)
            steps:
              each: patient
              in: "[f for f in actor.standing if f.condition == 'light']"
              steps: {set: {patient.place: "'evacuated'"}}
          evacuate:
            name: Hand over the seriously wounded
            when: any(f.condition == 'serious' for f in actor.present)
            steps:
              each: patient
              in: "[f for f in actor.present if f.condition == 'serious']"
              steps: {set: {patient.place: "'evacuated'", patient.down: false}}
          deliver:
            name: Hand over dependents
            when: actor.dependents
            steps:
              - say: "{actor} hands over {plural(actor.dependents, 'dependent')}."
              - set: {actor.dependents: 0, actor.dependents_down: 0}
              - each: captive
                in: every('figure')
                where: captive.captor == actor
                steps: {set: {captive.captor: none}}
          aid:
            name: Aid a wiped-out friend
            when: actor.able and any(u.helpless for u in actor.side.force)
            steps:
              - choose: friend
                ask: Which unit?
                from: "[u for u in actor.side.force if u.helpless]"
              - set: {friend.helped: true}
              - say: "{friend} gets first aid next turn."
          seize:
            name: Capture a wiped-out enemy
            when: actor.able and any(u.helpless for u in actor.enemy.force)
            steps:
              - choose: victim
                ask: Which unit?
                from: "[u for u in actor.enemy.force if u.helpless]"
              - {run: "capture(victim, actor)", with: {captives: victim.present}}
          abandon:
            name: Abandon them
            when: actor.able and (actor.present - actor.standing or actor.dependents)
            steps:
              - each: patient
                in: actor.present - actor.standing
                steps:
                  set:
                    patient.place: "'abandoned'"
                    patient.down: false
                    patient.condition: "'serious'"
              - set: {actor.dependents: 0, actor.dependents_down: 0}
              - let: {collapses: actor.drill <= 6 or actor.Morale == 6}
              - change: {actor.disgraced: 1}
              - {run: retire, with: {who: actor, why: "'ineffective'"}, when: collapses}
      - {run: recount, with: {who: actor}}
      - say: "{actor} now has {actor.strength} up."
        when: task in ['walk', 'evacuate', 'abandon']

  correct_figure:
    name: Correct a figure
    about: Set one figure's wound or whereabouts by hand.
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
        detail: >-
          {'down' if option.down else option.condition if option.place == 'here' else option.place}
      - ask: "{patient}"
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
      - {run: recount, with: {who: actor}}
      - say: "Corrected: {patient} of {actor} is {'down' if lying else wound}, {whereabouts}"
        tone: note
