# What a campaign teaches a team.

defaults:
  upgrades: {group: Campaign, for: unit, page: 183}

data:
  specialities: &specialities
    [advanced_overwatch, get_some, cover_fire, babysitters, alley_dogs, fearsome, cowboys,
     shoot_and_scoot, eyes_on_the_prize, bushmasters, hard, ace_pointman]
  leaders_gifts: &gifts
    [able_and_willing, plan_b, misdirection, master_of_chaos, command_die, snap_out_of_it]

terms:
  advances: "['firepower_rank', 'defence_rank', 'reaction_rank'] + specialities + leaders_gifts"

variables:
  used_up: {for: [unit, side], default: [], until: battle}
  stance: {for: unit, until: action}
  windfall: {for: [unit, side], default: [], until: battle}

tables:
  development(actor):
    name: Unit development
    about: For a team that caused a casualty, came under fire and had nobody killed or captured.
    page: 180
    roll: d10
    rows:
      1: {name: "{actor} is fatigued", run: tire(actor)}
      2-5: "{actor} learns nothing new"
      6: {name: "{actor} gains a Firepower rank", value: [firepower_rank]}
      7: {name: "{actor} gains a Defence rank", value: [defence_rank]}
      8: {name: "{actor} gains a Reaction rank", value: [reaction_rank]}
      9: {name: "{actor} gains a speciality", value: *specialities}
      10: {name: "the leader of {actor} improves", value: *gifts}

procedures:
  # Of several skills, a die picks one.
  learn(actor, skills):
    - require: skills
    - {roll: plain_die(die=count(skills)), ask: The skill gained, when: count(skills) > 1}
    - let:
        skill: skills[clamp(plain_die.total or 1, 1, count(skills)) - 1]
        entry: first(upgrades where it.id == skill)
    - set:
        actor[skill]: min(entry.max, base(actor, skill) + 1)
    - {say: "{actor}: {entry.name}. {entry.about}", tone: good}

upgrades:
  Firepower Rank (p.182):
    about: First a re-roll once a game, then 2" more optimum range, then larger attack dice.
    max: 3
    modifiers: [{roll: [gunfire, melee, swarm], to: die, shift: 1, when: level == 3}]
    rerolls:
      - roll: [gunfire, melee, swarm]
        dice: 1
        when: "'firepower' not in self.used_up"
        pay: {change: {self.used_up: "['firepower']"}}
  Defence Rank (p.182):
    about: >-
      First a re-roll once a game, then an excellent position to start in, then larger Defence dice.
    max: 3
    modifiers:
      - {roll: [shot, blast, melee], role: victim, to: counter_die, shift: 1, when: level == 3}
    rerolls:
      - roll: [shot, blast, melee]
        role: victim
        pool: counter
        dice: 1
        wait: successes
        when: "'defence' not in self.used_up"
        pay: {change: {self.used_up: "['defence']"}}
    after deploy: {affects: all, when: level >= 2, set: {self.good_spot: 1}}
  Reaction Rank (p.182):
    about: First a re-roll once a game, then no penalties to react, then a larger reaction die.
    max: 3
    modifiers:
      - roll: reaction
        to: add
        when: level >= 2
        floor:
          sum:
            - {is: self.overwatch, when: not self.mortar_team}
            - self.awareness_drugs + self.frenzy_drugs
            - max(0, self.alertness) + max(0, self.side.alertness)
      - {roll: reaction, to: die, shift: 1, when: level == 3}
    rerolls:
      - roll: reaction
        wait: total < 4
        when: "'reaction' not in self.used_up"
        pay: {change: {self.used_up: "['reaction']"}}

  Advanced Overwatch:
    On overwatch, it can add half its Firepower to a friend's, which counts as a shot.
  Get Some:
    about: On winning a reaction test, it can trade a Defence die for a Firepower die.
    choices:
      - roll: shot
        when: self.won_test
        fields:
          bold: {toggle: Get some, key: g, pay: {set: {self.stance: -1}}}
    modifiers:
      - {roll: shot, add: 1, when: bold}
      - {roll: shot, role: victim, to: counter, add: "min(0, self.stance)"}
  Cover Fire:
    about: On winning a reaction test, it can trade a Firepower die for a Defence die.
    choices:
      - roll: shot
        when: self.won_test
        fields:
          wary: {toggle: Cover fire, key: k, pay: {set: {self.stance: 1}}}
    modifiers:
      - {roll: shot, then_add: -1, when: wary}
      - {roll: shot, role: victim, to: counter, add: "max(0, self.stance)"}
  Babysitters: Dependents cost it no Firepower.
  Alley Dogs: It can take cover after a Tactical move.
  Fearsome: Irregulars shrink from it on a 2, and defensive fire at it is halved.
  Cowboys:
    about: It splits fire over one more target.
    modifiers: [{stats: most_targets, add: 1}]
  Shoot And Scoot: With no wounded, it can go Rapid after firing.
  Eyes On The Prize: Table only. No enemy arrives within 6" of it.
  Bushmasters: Table only. It moves 3" before the game.
  Hard:
    about: Once a game it can re-roll first aid.
    after diagnose:
      when: result != 'fit' and 'hard' not in self.used_up
      steps:
        offer: Re-roll first aid (Hard)
        by: self
        key: H
        wait: true
        steps:
          - change: {self.used_up: "['hard']"}
          - run: diagnose(who, patient, skilled)
          - set: {result: diagnose}
  ace_pointman:
    name: Ace Point Man
    about: It has a Pointman.
    modifiers: [{stats: pointman, set: 1}]

  Able And Willing:
    about: It can re-roll its first failed Morale check of a game.
    after morale:
      when: not passed and 'willing' not in self.used_up
      steps:
        - change: {self.used_up: "['willing']"}
        - roll: morale(actor, steps_down)
          ask: "{self} tries again"
          assumed: true
        - set: {passed: morale.passed, faces: morale.faces}
  Plan B:
    about: Its side starts each game holding a Fog of War card.
    after deploy:
      affects: all
      when: self.able
      steps: {draw: card, from: fog, to: self.side.hand}
  Misdirection: When a hot spot roll is 6, you pick the spot on a 4+.
  Master Of Chaos:
    about: Before a game, see the top two Fog of War cards and bury either.
    after deploy:
      affects: all
      when: self.able and not real_cards
      steps:
        - ask: "For {self.side} only: the top of the Fog of War deck"
          by: self
          fields:
            buried: {several: Bury, from: "fog[:2]", detail: "{option.text}"}
        - {move: buried, to: fog, bottom: true}
  command_die:
    name: Situational Awareness
    about: Once a game, an extra die. The app offers it when the unit fires.
    choices:
      - roll: gunfire
        when: "'command' not in self.used_up"
        fields:
          commanded: {toggle: Command die, key: m, pay: {change: {self.used_up: "['command']"}}}
    modifiers: [{roll: [shot, anti_armour], then_add: 1, when: commanded and using}]
  Snap Out Of It:
    about: A Quality check lifts its fatigue for one game. The name is ours.
    after deploy:
      affects: all
      when: self.able and self.fatigued
      steps:
        - {roll: check(self), ask: "{self} shakes off its fatigue"}
        - {change: {self.windfall: "['snapped out']"}, when: check.passed}

rules:
  Advanced Overwatch (p.183):
    about: The friend's fire form lists the teams that can join in. The cap of 10 dice still holds.
    choices:
      - roll: shot
        fields:
          backers:
            several: Joins in
            from: >-
              actor.side.force - [actor]
              where advanced_overwatch and overwatch and can_fire and using == actor
            pay:
              each: backer in backers
              run: count_shot(backer, backer.usable)
    modifiers:
      - name: overwatch
        roll: shot
        add: sum((u.raw_firepower - u.shots) // 2 for u in backers)
