defaults:
  upgrades: {group: Traits, page: 48, for: hero}

upgrades:
  Athlete:
    about: Low jumps need no test, high ones need 10, and a long one gains 1". Climbs can go on.
    cost: trait_cost(self, 'athlete')
    modifiers:
      - {roll: leap, to: target, set: 10}
      - {roll: long_jump, to: spring, add: 1}
    instead of vault:
      when: not high
      steps:
        - say: "{actor} clears it with no test."
        - end: 1
    after climb_on:
      - offer: Test to climb again
        key: T
        steps:
          - roll: scramble(actor)
          - {run: climb_on(actor), when: scramble.successes}
          - end: beyond_one(scramble.successes)

  Courageous:
    about: One more die in stress tests.
    cost: trait_cost(self, 'courageous')
    modifiers:
      - {roll: stress, add: 1}

  Gun-Fu:
    about: Any number of bonus actions can be shots, each at 1 more range than the last.
    cost: trait_cost(self, 'gun_fu')
    modifiers:
      - {stats: fires_freely, set: true}
      - {roll: shot, to: target, add: self.bonus_shots}

  Inhuman:
    about: Takes no stress tests, and is never stressed. A robot has it free.
    cost: 0 if self.robot else trait_cost(self, 'inhuman')
    modifiers:
      - {stats: fearless, set: true}

  Second:
    about: Keeps the Leader's re-rolls alive once the Leader is out of action. One to a team.
    cost: trait_cost(self, 'second')
    needs:
      count(self.comrades where 'second' in taken) <= 1: A team can have only one Second.
      not self.robot: A robot cannot be the Second.

  Stealthy:
    about: After a cautious move, any number of bonus actions can be moves. Not while stunned.
    cost: trait_cost(self, 'stealthy')
    modifiers:
      - {stats: moves_freely, set: true, when: self.creeping and not self.stunned}

  Vigilant (p.49):
    about: Always sees all round. A drone has it free.
    cost: 0 if self.drone else trait_cost(self, 'vigilant')
    modifiers:
      - {stats: field_of_view, set: 360}

tests:
  scramble:
    name: Athletic climb
    about: One success gives a second climb, and the rest are bonus actions.
    page: 48
    like: stat_test
    title: "{actor} scrambles on"
    fields:
      distance: {number: Inches climbed, fact: moved(actor), min: 1, max: 24}
    values:
      dice: {D: actor.D, AV: -actor.AV}
      target: {for distance: 2 * distance}
    outcome: "{pass_words(successes, 'climbs again', 'stops')}"

data:
  trait_ids: [athlete, courageous, gun_fu, inhuman, second, stealthy, vigilant]

terms:
  # An AI has one trait free.
  trait_cost(who, trait): 0 if who.ai and trait == first(who.taken where it in trait_ids) else 1
