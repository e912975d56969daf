# Attributes that change how a unit gets on with its friends, its captives and its guides.

defaults:
  states: {for: unit, badge: "", until: battle}
  upgrades: {group: Traits, for: unit}

upgrades:
  Inspiring (p.192):
    about: >-
      Friends in sight gain a Confidence level. If it is destroyed, halved or pulled back, they
      need a Quality check or are Pinned.
    modifiers:
      - stats: Confidence
        shift: 1
        affects: side
        when: self == first([u for u in self.side.force if unit in u.admirers])
    after open_turn:
      affects: all
      when: self.uplifting
      run: gather_admirers(self)
    after take_hits, casualties, pulled_back, wrecked, gone:
      priority: -1
      when: self.admirers and not self.uplifting
      steps:
        - let: {onlookers: "[] if self.fate == 'exited' else self.admirers"}
        - set: {self.admirers: []}
        - each: who in onlookers where able and not fearless
          steps:
            - {roll: check(who), ask: "{who} sees {self} falter"}
            - {run: pin(who), when: not check.passed}

  Animosity (p.190):
    about: >-
      When a friend scores an objective, or it fails Morale with two 1s, it needs a Quality check.
      Otherwise it trades 2 dice of fire with that friend, or the nearest.
    after morale:
      when: not passed and count(faces where it == 1) > 1
      steps:
        - choose: friend
          ask: Which friend is nearest to {self}?
          fact: nearest(self)
          from: self.side.able_force - [self]
        - require: friend
        - run: squabble(self, friend)

  Hungry (p.191):
    about: It eats its captives, who then score nothing, unless it passes a Quality check.
    before capture:
      role: actor
      priority: -1
      when: captives
      steps:
        - {roll: check(self), ask: "{self} eyes its captives"}
        - require: not check.passed
        - {each: captive in captives, run: kill_figure(captive)}
        - {say: "{self} eats {plural(count(captives), 'captive')}.", tone: bad}
        - set: {captives: []}

  scout (p.192):
    name: Indigenous Scout
    about: >-
      A D8 guide who spots at any range on 4+. Ambushes on the unit roll a die lower. Under first
      fire the scout needs 4+ to stay.
    for: infantry
    modifiers: [{roll: ambush, role: victim, to: die, shift: -1, when: not self.pointman}]
    before come_under_fire:
      when: not self.engaged
      steps:
        - roll: check(self, die=8)
          ask: The scout of {self} stays
        - set: {self.scout_fled: not check.passed}

states:
  scout_fled (p.192):
    name: Without its scout
    about: The scout has slipped away for the game.
    modifiers: [{stats: scout, cap: 0}]
  interpreter_fled (p.185):
    name: Without its interpreter
    about: The interpreter has changed sides for the game.
    modifiers: [{stats: interpreter, cap: 0}]

variables:
  admirers: {for: unit, default: [], until: battle}

derived:
  uplifting: self.inspiring and self.able and not (self.halved or self.pulled_back or self.wrecked)

rules:
  Animosity over points (p.190):
    about: The unit with Animosity that is nearest to the one that scored is the one to test.
    after award:
      when: line.claim and (scorer.able_force where animosity)
      steps:
        - choose: friend
          ask: Which unit scored?
          fact: other
          measure: taken_as(option == active)
          from: scorer.able_force
        - choose: actor
          ask: Which unit with Animosity is nearest to {friend}?
          fact: nearest(friend)
          from: scorer.able_force where animosity and it != friend
        - require: actor
        - run: squabble(actor, friend)

procedures:
  gather_admirers(actor):
    - ask: Who can see the inspiring {actor}?
      optional: true
      fields:
        onlookers:
          several: In sight
          fact: seen_by(actor)
          from: actor.side.able_force - [actor]
          default: actor.admirers
    - set: {actor.admirers: onlookers}

  squabble(actor, friend):
    - {roll: check(actor), ask: "{actor} keeps its temper with {friend}"}
    - require: not check.passed
    - run: hazard(friend, power=2, sides=actor.TQ)
    - run: hazard(actor, power=2, sides=friend.TQ)
      when: friend.able
