defaults:
  states: {for: model, page: Keywords}

states:
  # Whatever deals damage logs its own sum.
  Damage (p.25):
    about: A model with any damage is Injured, and it is killed when damage reaches its HP.
    label: Dmg
    key: w
    tone: bad
    quiet: true
    max: self.HP
    triggers:
      - after: damage
        when: corrected or new < old
        say: "{self} has {self.HP - new} of {self.HP} HP left."
      - after: damage
        when: new > old or corrected
        change: {self.wounds_taken: "min(new, self.HP) - old"}
      - after: damage
        when: self.dead
        run: kill(self)
      - after: damage
        when: old >= self.HP and not self.dead
        steps:
          - change: {rival_of(self.side).vp: -self.bounty}
          - say: "{self} is back in play, and the {self.bounty} VP for it are taken back."
          - set: {self.bounty: 0}
  Activated (p.14):
    about: The model has had its Turn this Round.
    key: k
    until: round
    tone: dim
    quiet: true
    badge: "{'' if self.dead else '✓'}"
  Pinned (p.26):
    about: Lying down. It ends an activation, and the next must start with Stand Up.
    key: P
    badge: pin
    tone: bad
    instead of pinned:
      when: new and not self.can_be_pinned
      steps: {say: "{self} cannot be Pinned.", tone: dim}
    after pinned:
      when: new and not corrected
      run: halt(self)
  burning:
    name: On fire
    about: When activated, the model tests Survive against 3 dice at 4+, and the fire goes out.
    badge: fire
    tone: bad
    after begin_activation:
      priority: 3
      steps:
        - run: endure(self, 'The fire', dice=3, target=4)
        - set: {self.burning: 0}
        - {run: halt(self), when: endure}
  marked:
    name: Marked as Prey
    about: Enemies gain a die on Fight tests against the model.
    badge: prey
    modifiers:
      - {name: Prey, roll: melee, role: victim, add: 1, when: actor.side != self.side}
      - name: Prey
        roll: melee
        to: counter
        add: 1
        when: fights_back and victim.side != self.side
  In reserve:
    about: A Drop Suit waits off the table until a friend calls it in.
    badge: reserve
    quiet: true
  berserk:
    name: Out of control
    about: The opponent directs the model for this Turn, and it may attack its friends.
    until: activation
    tone: bad
  overcharged:
    name: Charged
    about: Frenzy (1) until the activation ends, and then a Survive test (2) or 1 HP is lost.
    until: activation
    modifiers: [{stats: frenzy, add: 1}]
    before end_activation:
      when: self.in_play
      steps:
        - roll: strain(self, 2)
        - require: strain.shortfall
        - let:
            lost: 1 + toxin(self, none)
        - say: "{self} loses {lost} HP."
        - change: {self.damage: lost}
  rushing (p.42):
    name: On adrenaline
    about: Both Speed values are 1 higher for this Round.
    until: round
    badge: SP+1
    tone: good
    modifiers: [{stats: [pace, dash], add: 1, when: self.speeds}]
  used:
    name: Used up
    about: A One-Use weapon that has been used.
    quiet: true
    for: armament
