defaults:
  upgrades: {group: Allies, page: 52, for: hero, cost: 1}

upgrades:
  CP dog (p.51):
    about: Follows its hero, and takes the hero's place when an enemy makes contact.
    creates: hound
    max: 4
    aliases: [dog, close protection dog]
    modifiers:
      - {roll: haul, role: load, to: help, add: 1, when: self.guard_dog}
    after relocate:
      each: dog in self.companions where hound and can_move
      if: dog.engaged
      then: {set: {dog.astray: true}}
      else: {run: heel(dog)}
    before touch:
      role: foe
      when:
        all:
          - self.guard_dog and actor.camp != self.camp
          - actor not in self.contacts and not (actor.engaged and self.engaged)
      steps:
        - set: {foe: self.guard_dog}
        - set: {foe.intercepted: actor}
        - {walk: foe, toward: actor, when: mapped}
        - remind: Swap {self} and {foe}
  Emjay:
    about: Gives one re-roll an activation to a character in its sight, and XP if it survives.
    creates: journalist
    max: 4
    aliases: embedded journalist
  Zipper:
    about: A flying remote that ignores height, and always counts as in cover 1. Needs a Sapper.
    creates: flyer
    max: 6
    aliases: [remote, zipper remote]
    needs: &remote_rules
      - that: any(h.sapper and h.zipper + h.scutter for h in self.comrades)
        else: A team's first remote must belong to a Sapper.
      - that: self.sapper or self.zipper + self.scutter <= 1
        else: Only a Sapper can have more than one remote.
  Scutter:
    about: A small remote that goes up and down with no test. Needs a Sapper.
    creates: crawler
    max: 6
    aliases: scutter remote
    needs: *remote_rules

  Gun (p.53):
    aliases: remote gun
    about: Gives a remote F3, or F5 if taken twice. Half a slot each.
    for: remote
    cost: 0.5
    max: 2
    modifiers:
      - {stats: F, add: self.gun_F, when: not self.possessed}

kinds:
  Ally: {like: character, abstract: true}

  allies:
    profiles: |
      id         | name    | like   | page | M | F | A | D | AV | FW | Cyl
      hound      | CP dog  | ally   | 51   | 5 | 0 | 1 | 4 | 1  | 0  | 1
      journalist | Emjay   | ally   | 52   | 2 | 1 | 3 | 2 | 1  | 1  | 3
      remote     | Remote  | ally   | 52   | 5 | 0 | 0 | 0 | 1  | 1
      flyer      | Zipper  | remote | 52   |   |   |   |   |    |    | 3
      crawler    | Scutter | remote | 52   |   |   |   |   |    |    | 2

  hound:
    about: Once it is fighting, it fights to the end. Out of action, it counts as dead.
    after wounded:
      when: 3 <= new < 5
      set: {self.wounded: 5}
    after relocate:
      set: {self.astray: true}
    after die:
      affects: all
      when: unit == self.intercepted and self.astray and self.free_to_move and self.parent.on_table
      run: heel(self)

  journalist:
    about: Acts on its own. If lost, it can be rescued like a hero.
    rerolls:
      - roll: [stat_test, landing, parry]
        affects: side
        when: films(self, actor)
        dice: 1
        priority: 1
        wait: false
        pay: {set: {self.filmed: true}}

  remote:
    about: A drone with its hero's A and D, which acts in the same activation as its hero.
    abstract: true
    modifiers:
      - {stats: synthetic, set: true}
      - {stats: vigilant, floor: 1}
      - {stats: A, set: self.parent.A}
      - {stats: D, set: self.parent.D}

  flyer:
    about: A flying remote.
    modifiers:
      - {stats: can_go_prone, set: false}
      - {stats: terrain_words, set: {text: "(measured flat, over any height)"}}
    triggers: &no_jump_tests
      - instead: vault
        steps:
          - say: "{actor} needs no test."
          - end: 1
      - instead: cross_gap
        steps:
          - say: "{actor} needs no test."
          - set: {actor.gait: scaling}
          - run: relocate(actor, reach=actor.M)
          - end: 0

  crawler:
    about: A crawling remote.
    modifiers:
      - {stats: terrain_words, set: {text: "(counting the inches up and down)"}}
    triggers: *no_jump_tests

procedures:
  heel(dog):
    - {walk: dog, toward: dog.parent, remind: "Put {dog} beside {dog.parent}"}
    - run: leave_position(dog)
    - set: {dog.astray: false, dog.intercepted: none}

states:
  unsighted (p.52):
    name: Cannot see the team
    about: While an emjay has no sight of whoever acts, it gives no re-roll.
    ended: sees the team again
    for: journalist
    key: "*"
    until: mission
    badge: no view

variables:
  astray: {name: Away from its hero, for: hound, default: false, until: mission}
  intercepted: {for: hound, default: none, until: mission}
  filmed: {for: journalist, default: false, until: flip}

terms:
  films(reporter, who):
    all:
      - who == acting and who != reporter and who.camp == reporter.camp and not who.ai
      - reporter.can_act and not reporter.filmed and not reporter.unsighted
      - sight_allows(reporter, who)

derived:
  gun_F: 1 + 2 * self.gun if self.gun else 0
  # Domination parts a hero from its allies.
  companions: self.children where ally and camp == self.camp
  crew: self.parent if self.remote and self.camp == self.parent.camp else self
  remotes: self.companions where remote and can_move and free_to_act
  guard_dog: first(self.companions where hound and can_act and not astray and not engaged)
