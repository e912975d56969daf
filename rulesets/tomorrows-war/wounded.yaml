# The wounded and prisoners whom a unit has with it.

derived:
  burdened: self.afoot and self.wounded and not self.cavalry
  helpless: self.present and not (self.gone or self.fit)
  stretcher_cases: self.present - self.standing
  walking_wounded: self.standing where condition == light
  badly_wounded: self.present where condition == serious
  captives_held: every('figure') where captor == self

terms:
  fallen_by(who, owner): owner.force where helpless and near_enough(who, 1, it)

procedures:
  capture(victim, actor, captives):
    name: Prisoners
    about: Captives become the dependents of whoever holds them, and are freed if it is beaten.
    page: 83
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
  release(actor):
    - change: {actor.dependents: -count(actor.captives_held)}
    - set:
        actor.dependents_down: min(actor.dependents_down, actor.dependents)
    - each: captive in actor.captives_held
      set: {captive.place: evacuated, captive.captor: none}

actions:
  tend (p.67):
    name: Wounded
    about: Evacuate or abandon casualties, hand over dependents, or reach a wiped-out unit.
    group: Recover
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
            each: patient in actor.walking_wounded
            set: {patient.place: evacuated}
          evacuate:
            name: Hand over the seriously wounded
            when: actor.badly_wounded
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
            run: release(actor)
          finish:
            name: Finish off the prisoners
            when: actor.able and actor.irregulars and actor.captives_held
            steps:
              - {each: captive in actor.captives_held, run: kill_figure(captive)}
              - run: release(actor)
      - run: recount(actor)
      - say: "{actor} now has {actor.strength} up."
        when: task in ['walk', 'evacuate', 'abandon']
