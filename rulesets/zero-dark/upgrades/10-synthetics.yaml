defaults:
  upgrades:
    group: Synthetics
    for: hero
    cost: 1
    needs:
      that: self.drone + self.robot + self.ai <= 1
      else: A synthetic is a drone, a robot or an AI, and only one of them.
  states: {page: 51, for: character, until: mission}
  actions: {group: Move, page: 51}

upgrades:
  Drone (p.49):
    aliases: [synthetic, synthetic drone]
    about: "A synthetic with an operator: FW 2, Vigilant, and immune to stress and gas."
    modifiers:
      - {stats: synthetic, set: true}
      - {stats: FW, set: 2}
      - {stats: vigilant, floor: 1}

  Robot (p.50):
    aliases: synthetic robot
    about: A synthetic with FW 2 that follows a program, and gains an upgrade from it.
    options: {program: [assault, assassin, support, medical]}
    modifiers:
      - {stats: synthetic, set: true}
      - {stats: FW, set: 2}
      - {stats: inhuman, floor: 1}
      - {stats: gun_fu, floor: 1, when: self.program == assault}
      - {stats: stealthy, floor: 1, when: self.program == assassin}
      - {stats: lethal, floor: 1, when: self.program == 'support'}
      - {stats: doc, floor: 1, when: self.program == medical}

  AI (p.51):
    aliases: [artificial intelligence, synthetic AI]
    about: No miniature. It buffs and hacks whoever is targeted, or possesses a friendly synthetic.
    modifiers:
      - {stats: synthetic, set: true}
      - {stats: [AV, FW, Cyl], cap: 0}

variables:
  program: {for: character, default: assault, one_of: [assault, assassin, support, medical]}
  possessor: {for: character, default: none, until: mission}
  settling: {for: character, default: false, until: [activation, flip]}
  host: {for: character, default: none, until: mission}

derived:
  programmed: self.robot and not self.possessed
  # The AI whose stats a body has, from the activation after it was possessed.
  possessing_ai: none if self.settling else self.possessor

states:
  Shut down:
    about: A robot that cannot follow its program is out of action for the rest of the mission.
    tone: bad
    after shut_down:
      when: new
      run: drop_out(unit)

  Possessed:
    about: >-
      From the next activation the body has the AI's stats and upgrades, on top of its own kit. A
      wound drives the AI out.
    badge: "{self.possessor or 'possessed'}"
    modifiers:
      - {stats: M, set: "lasting(self, 'M')"}
      - {stats: F, set: "lasting(self, 'F')"}
      - {stats: A, set: "lasting(self, 'A')"}
      - {stats: D, set: "lasting(self, 'D')"}
      - {stats: doc, floor: self.possessing_ai.doc}
      - {stats: ewop, floor: self.possessing_ai.ewop}
      - {stats: sapper, floor: self.possessing_ai.sapper}
      - {stats: athlete, floor: self.possessing_ai.athlete}
      - {stats: gun_fu, floor: self.possessing_ai.gun_fu}
      - {stats: stealthy, floor: self.possessing_ai.stealthy}
      - {stats: vigilant, floor: self.possessing_ai.vigilant}
    after wounded:
      when: new > old
      set: {self.possessed: 0}
    after possessed:
      - require: not new
      - set: {unit.possessor.host: none, unit.possessor: none}
      - {run: release(unit), when: (unit.held_by or unit.thrall) and not unit.dominated}

actions:
  Possess:
    about: An AI takes over a friendly synthetic, which then acts in its place.
    key: m
    like: free_action
    when: actor.ai and bodies_for(actor)
    steps:
      - {choose: body, ask: "{actor} possesses whom?", from: bodies_for(actor)}
      - require: body
      - set: {body.possessor: actor, actor.host: body, body.settling: true}
      - set: {body.possessed: 1, body.dominated: 0}

  leave_body:
    name: Leave the body
    about: The AI goes back to the datastream, and the body is itself again.
    key: "@"
    like: activation
    when: actor.possessed
    set: {actor.possessed: 0}

terms:
  bodies_for(who): friends_of(who) where synthetic and not possessed and can_act
