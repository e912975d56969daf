# A keyword with no effects of its own is read where it matters, such as in damage.yaml.

defaults:
  upgrades: {group: Model, page: Keywords}
  tables: {page: Keywords, params: actor, roll: d8}

upgrades:
  Aerial Deployment:
    May deploy last, on top of a stack, off objectives and 2 or more cubes from any enemy.
  Agile: A move may include one more level up or down in the same stack.
  Beast: Cannot carry items or work controls, but can claim objectives.
  Bike:
    about: A Vehicle that can be Pinned.
    modifiers: [{stats: vehicle, set: 1}]
  BOOM!:
    about: Explodes as Frag (n) when killed, or by choice as a Special Action.
    parameter: true
    after kill:
      priority: -1
      steps:
        - run: ask_who_is_there(known=self.with_mates)
          with: {place: {text: "the cube where {self} explodes"}}
          as: crowd
        - run: explode(crowd, level)
  Charged:
    about: May Advance a cube further and gain Frenzy (1), at the risk of 1 HP.
    after charge_up:
      - offer: Charged (+1 cube, Frenzy)
        by: player_of(self)
        key: v
        steps: {set: {self.overcharged: 1}}
  Cloaking Device: Shots at models in or next to its cube lose a die. It does not add to smoke.
  Combat Team Training: Its team may re-roll Command Dice even below half strength.
  Comm-Link: A Special Action marks a cube in sight, which Indirect weapons then count as seen.
  Communications Relay: Adds a +1 Model result each Round, which cannot be re-rolled.
  Companion: Always has the bonus for a friend in an Assault.
  Construct: Never Pinned, and untouched by Toxic, Medic and Life Drain.
  Defender Shield: +1 Armour. On a Size 1 or 2 bearer it also covers such friends in the cube, once.
  Drop Suit:
    about: Starts off the table. Its landing can throw and Pin neighbours. Counts as a Jump Pack.
    modifiers: [{stats: jump_pack, set: 1}]
  Energy Shield (p.33):
    about: Rolls n dice against potential damage, and each 6+ absorbs a point.
    parameter: true
  Engineer: Defuses traps and Booby Traps, which ends its activation. Allows Remote models.
  Evade:
    aliases: [Evasion]
    about: May move a cube after being shot at, unless it is killed or Pinned.
    after after_fire:
      - offer: "{self} Evades"
        when: self.in_play and not self.pinned
        by: self
        key: v
        steps:
          - run: leave_cube(self)
          - walk: self
            up_to: 1
            remind: Move {self} one cube
          - run: arrive(self)
          - require: self.in_play
          - whoever: foe
            from: self.foes
            fact: within(self, 0)
            steps:
              - run: collide(self)
              - end:
            unmapped:
              offer: "{self} enters an enemy's cube"
              fact: within(self.foes, 0, self)
              key: n
              steps: {run: collide(self)}
  Fire Control: A Shoot action may use two weapons, unless a Command Die paid for it.
  Flight: Changes level and crosses gaps freely, and takes no harm from falling.
  Gas Cloud:
    aliases: [Gas Cloud Smoke]
    about: Once a game, places Smoke in its cube as its activation begins or ends.
  Toxic Cloud:
    about: A Gas Cloud in which any model that loses HP loses n more.
    aliases: [Gas Cloud Toxic, Toxic Gas Cloud, Toxic Smoke]
    parameter: true
  Hacker: Scores 1 more VP for finding Intel.
  Headstrong:
    about: If it starts an activation Pinned, it stands for free on 5+.
    after begin_activation:
      when: self.pinned and not halted
      table: headstrong(self)
  Honourable: Never targets a Pinned model, nor strikes one that Breaks Away.
  Horde:
    about: In close combat, gains a die for each other Horde friend in the cube.
    modifiers:
      - {roll: melee, add: "fellows(self, company)"}
      - {roll: melee, role: victim, to: counter, add: "fellows(self, company)"}
  Ink Sac:
    about: Places Smoke in its cube once a game, and again when it is killed.
    after kill: {run: make_smoke(crowd=self.with_mates)}
  Jump Pack: Clears levels, walls and one-cube gaps, and takes no harm from falling.
  Life Support:
    about: Once a game, heals all damage when the model loses HP and lives.
    after damage:
      when: new > old and not corrected and not self.dead
      steps:
        - {say: "{self}'s Life Support is used up.", tone: good}
        - set: {self.life_support: 0, self.damage: 0}
  Medic:
    about: Fully heals a living friend in its cube as a Special Action, and gives Resilient (1).
    rerolls:
      - roll: [ranged_attack, melee]
        role: victim
        affects: side
        pool: counter
        dice: 1
        automatic: true
        when: not fights_back and not victim.machine and self in [victim] + company
      - roll: survival
        affects: side
        dice: 1
        automatic: true
        when: not victim.machine and self in victim.cover
  Rampage:
    about: While Injured, it rolls at each activation, and the opponent may take control.
    after begin_activation:
      priority: 2
      when: self.injured and not halted
      steps:
        - ask: Is {self} with {join(handlers(self), ' or ')}?
          when: handlers(self)
          fields:
            calmed:
              toggle: Under Control
              fact: within(handlers(self), 0, self)
              key: c
              default: handlers(self) where it in self.mates
        - {table: rampage(self), when: not calmed}
  Remote:
    about: Can be taken only in a team that has an Engineer.
    needs:
      self.side.roster where engineer: A Remote model needs an Engineer in the team.
  Resilient:
    about: Re-rolls n dice in Survive tests.
    parameter: true
    rerolls:
      - {roll: survival, dice: level, automatic: true}
      - roll: attack
        role: victim
        pool: counter
        dice: level
        automatic: true
        when: not fights_back
  Scout: May Sprint for free before the first Turn, and pick up items, but not join a model.
  Shield Generator:
    about: An Energy Shield (n) for every model in its cube, of either side.
    parameter: true
  Solid: Never Pinned, and never moved by a weapon.
  Stealthy: Nobody gets a Clear Shot at it.
  Tactician:
    about: Adds n Command Dice while in play. Only the best Tactician counts.
    parameter: true
  Teleport: May move 3 cubes through anything as a long action.
  Tenacious: An enemy that Breaks Away from its cube loses a Survive die.
  Thermal Mines:
    about: A One-Use close combat weapon with AP3.
    creates: thermal_charge
  Tough: Loses 1 HP fewer from each attack.
  Trip Mine:
    about: A One-Use grenade with Range 4 that lays a Frag (3) trap.
    creates: thrown_mine
  Under Control: A friend that starts its activation in this cube does not roll for Rampage.
  Vehicle (p.41):
    about: Solid, carries no items, and changes level only by ramps.
    modifiers: [{stats: solid, set: 1}]
  Walker (p.41):
    about: A Vehicle that can climb.
    modifiers: [{stats: vehicle, set: 1}]

kinds:
  mines:
    like: armament
    profiles: |
      id             | name          | Range | AP | upgrades
      thermal_charge | Thermal Mines |       | 3  | {one_use: 1}
      thrown_mine    | Trip Mine     | R4    |    | {grenade: 1, trap: 1, frag: 3}

tables:
  rampage:
    name: Rampage
    about: Rolled when an Injured model with Rampage is activated.
    rows:
      1-2:
        name: the opponent controls {actor}
        steps:
          - set: {actor.berserk: 1}
          - remind: "{rival_of(actor.side)} chooses {actor}'s actions"
      3-6: "{actor} acts as normal"
      7-8:
        name: "{actor} is frantic"
        if: actor.pinned
        then: {run: rise(actor)}
        else:
          offer: Move a cube for free
          key: v
          steps:
            run: move(actor, 1)

  headstrong:
    name: Headstrong
    about: Rolled when a Pinned model with Headstrong is activated.
    rows:
      1-4: "{actor} must spend an action to stand"
      5-8: {name: "{actor} stands up for free", run: rise(actor)}

rules:
  # A rule rather than the keyword's own modifier, since a second Tenacious model adds nothing.
  Tenacious:
    modifiers:
      - roll: melee
        to: counter
        add: -1
        when: leaving and ([actor] + company where tenacious and side != victim.side)

terms:
  fellows(who, company): count(company where horde and side == who.side)
  handlers(who): who.side.fielded - [who] where under_control or any(w.under_control for w in arms)
