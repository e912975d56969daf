states:
  conditions:
    for: model
    page: Keywords
    profiles: |
      id          | name           | page | key | until      | badge   | tone | quiet
      # Whatever deals damage logs its own sum.
      damage      | Damage         | 25   | w   |            |         | bad  | true
      activated   | Activated      | 14   | k   | round      |         | dim  | true
      pinned      | Pinned         | 26   | P   |            | pin     | bad
      burning     | On fire        |      |     |            | fire    | bad
      marked      | Marked as Prey |      |     |            | prey
      in_reserve  | In reserve     |      |     |            | reserve |      | true
      berserk     | Out of control |      |     | activation |         | bad
      overcharged | Charged        |      |     | activation
      rushing     | On adrenaline  | 42   |     | round      | SP+1    | good
      used        | Used up        |      |     |            |         |      | true

  damage:
    about: A model with any damage is Injured, and it is killed when damage reaches its HP.
    label: Dmg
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

  activated:
    about: The model has had its Turn this Round.
    badge: "{'' if self.dead else '✓'}"

  pinned:
    about: Lying down. It ends an activation, and the next must start with Stand Up.
    instead of pinned:
      when: new and not self.can_be_pinned
      steps: {say: "{self} cannot be Pinned.", tone: dim}
    after pinned:
      when: new and not corrected
      run: halt(self)

  burning:
    about: When activated, the model tests Survive against 3 dice at 4+, and the fire goes out.
    after begin_activation:
      priority: 3
      steps:
        - run: endure(self, 'The fire', dice=3, target=4)
        - set: {self.burning: 0}
        - {run: halt(self), when: endure}

  marked:
    about: Enemies gain a die on Fight tests against the model.
    modifiers:
      - {name: Prey, roll: melee, role: victim, add: 1, when: actor.side != self.side}
      - name: Prey
        roll: melee
        to: counter
        add: 1
        when: fights_back and victim.side != self.side

  in_reserve:
    about: A Drop Suit waits off the table until a friend calls it in.

  berserk:
    about: The opponent directs the model for this Turn, and it may attack its friends.

  overcharged:
    about: Frenzy (1) until the activation ends, and then a Survive test (2) or 1 HP is lost.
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

  rushing:
    about: Both Speed values are 1 higher for this Round.
    modifiers: [{stats: [pace, dash], add: 1, when: self.speeds}]

  used:
    about: A One-Use weapon that has been used.
    for: armament
