# A keyword with no effects of its own is read where it matters, such as in damage.yaml.

upgrades:
  aerial_deployment:
    name: Aerial Deployment
    group: Model
    about: May deploy last, on top of a stack, off objectives and 2 or more cubes from any enemy.
    page: Keywords
  agile:
    name: Agile
    group: Model
    about: A move may include one more level up or down in the same stack.
    page: Keywords
  beast:
    name: Beast
    group: Model
    about: Cannot carry items or work controls, but can claim objectives.
    page: Keywords
  bike:
    name: Bike
    group: Model
    about: A Vehicle that can be Pinned.
    page: Keywords
    modifiers: [{stats: vehicle, set: 1}]
  boom:
    name: BOOM!
    group: Model
    parameter: true
    about: Explodes as Frag (n) when killed, or by choice as a Special Action.
    page: Keywords
    triggers:
      - after: kill
        priority: -1
        steps:
          - run: ask_who_is_there
            with:
              place: "'the cube where ' + self.name + ' explodes'"
              known: self.mates
              power: level
            as: crowd
          - {run: explode(crowd), with: {power: level}}
  charged:
    name: Charged
    group: Model
    about: May Advance a cube further and gain Frenzy (1), at the risk of 1 HP.
    page: Keywords
    triggers:
      - after: charge_up
        steps: {offer: "Charged (+1 cube, Frenzy)", key: v, steps: {set: {self.overcharged: 1}}}
  cloaking_device:
    name: Cloaking Device
    group: Model
    about: Shots at models in or next to its cube lose a die. It does not add to smoke.
    page: Keywords
  combat_team_training:
    name: Combat Team Training
    group: Model
    about: Its team may re-roll Command Dice even below half strength.
    page: Keywords
  comm_link:
    name: Comm-Link
    group: Model
    about: A Special Action marks a cube in sight, which Indirect weapons then count as seen.
    page: Keywords
  communications_relay:
    name: Communications Relay
    group: Model
    about: Adds a +1 Model result each Round, which cannot be re-rolled.
    page: Keywords
  companion:
    name: Companion
    group: Model
    about: Always has the bonus for a friend in an Assault.
    page: Keywords
  construct:
    name: Construct
    group: Model
    about: Never Pinned, and untouched by Toxic, Medic and Life Drain.
    page: Keywords
  defender_shield:
    name: Defender Shield
    group: Model
    about: +1 Armour. On a Size 1 or 2 bearer it also covers such friends in the cube, once.
    page: Keywords
  drop_suit:
    name: Drop Suit
    group: Model
    about: Starts off the table. Its landing can throw and Pin neighbours. Counts as a Jump Pack.
    page: Keywords
    modifiers: [{stats: jump_pack, set: 1}]
  energy_shield:
    name: Energy Shield
    group: Model
    parameter: true
    about: Rolls n dice against potential damage, and each 6+ absorbs a point.
    page: 33
  engineer:
    name: Engineer
    group: Model
    about: Defuses traps and Booby Traps, which ends its activation. Allows Remote models.
    page: Keywords
  evade:
    name: Evade
    aliases: [Evasion]
    group: Model
    about: May move a cube after being shot at, unless it is killed or Pinned.
    page: Keywords
    triggers:
      - after: after_fire
        when: self.in_play and not self.pinned
        steps:
          - offer: "{self} Evades"
            key: v
            steps:
              - {run: leave_cube, with: {mover: self}}
              - remind: Move {self} one cube
              - offer: "{self} enters an enemy's cube"
                key: n
                steps: {run: collide, with: {actor: self}}
  fire_control:
    name: Fire Control
    group: Model
    about: A Shoot action may use two weapons, unless a Command Die paid for it.
    page: Keywords
  flight:
    name: Flight
    group: Model
    about: Changes level and crosses gaps freely, and takes no harm from falling.
    page: Keywords
  gas_cloud:
    name: Gas Cloud
    aliases: [Gas Cloud Smoke]
    group: Model
    about: Once a game, places Smoke in its cube as its activation begins or ends.
    page: Keywords
  toxic_cloud:
    name: Toxic Cloud
    aliases: [Gas Cloud Toxic, Toxic Gas Cloud]
    group: Model
    parameter: true
    about: A Gas Cloud in which any model that loses HP loses n more.
    page: Keywords
  hacker:
    name: Hacker
    group: Model
    about: Scores 1 more VP for finding Intel.
    page: Keywords
  headstrong:
    name: Headstrong
    group: Model
    about: If it starts an activation Pinned, it stands for free on 5+.
    page: Keywords
    triggers:
      - {after: begin_activation, when: self.pinned and not halted, steps: {table: headstrong(actor)}}
  honourable:
    name: Honourable
    group: Model
    about: Never targets a Pinned model, nor strikes one that Breaks Away.
    page: Keywords
  horde:
    name: Horde
    group: Model
    about: In close combat, gains a die for each other Horde friend in the cube.
    page: Keywords
    modifiers:
      - {roll: melee, add: "fellows(self, company)"}
      - {roll: melee, role: victim, to: counter, add: "fellows(self, company)"}
  ink_sac:
    name: Ink Sac
    group: Model
    about: Places Smoke in its cube once a game, and again when it is killed.
    page: Keywords
    triggers:
      - {after: kill, steps: {run: make_smoke}}
  jump_pack:
    name: Jump Pack
    group: Model
    about: Clears levels, walls and one-cube gaps, and takes no harm from falling.
    page: Keywords
  life_support:
    name: Life Support
    group: Model
    about: Once a game, heals all damage when the model loses HP and lives.
    page: Keywords
    triggers:
      - after: damage
        when: new > old and not corrected and not self.dead
        steps:
          - {say: "{self}'s Life Support is used up.", tone: good}
          - set: {self.life_support: 0, self.damage: 0}
  medic:
    name: Medic
    group: Model
    about: Fully heals a living friend in its cube as a Special Action, and gives Resilient (1).
    page: Keywords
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
        when: not victim.machine and self in [victim] + victim.mates
  rampage:
    name: Rampage
    group: Model
    about: While Injured, it rolls at each activation, and the opponent may take control.
    page: Keywords
    triggers:
      - after: begin_activation
        priority: 2
        when: self.injured and not halted
        steps:
          - ask: Is {self} with {join(handlers(self), ' or ')}?
            when: handlers(self)
            fields:
              calmed:
                toggle: Under Control
                key: c
                default: any(m in self.mates for m in handlers(self))
          - {table: rampage(actor), when: not calmed}
  remote:
    name: Remote
    group: Model
    about: Can be taken only in a team that has an Engineer.
    page: Keywords
    needs:
      - that: any(m.engineer for m in self.side.roster)
        else: A Remote model needs an Engineer in the team.
  resilient:
    name: Resilient
    group: Model
    parameter: true
    about: Re-rolls n dice in Survive tests.
    page: Keywords
    rerolls:
      - {roll: survival, dice: level, automatic: true}
      - roll: attack
        role: victim
        pool: counter
        dice: level
        automatic: true
        when: not fights_back
  scout:
    name: Scout
    group: Model
    about: May Sprint for free before the first Turn, and pick up items, but not join a model.
    page: Keywords
  shield_generator:
    name: Shield Generator
    group: Model
    parameter: true
    about: An Energy Shield (n) for every model in its cube, of either side.
    page: Keywords
  solid:
    name: Solid
    group: Model
    about: Never Pinned, and never moved by a weapon.
    page: Keywords
  stealthy:
    name: Stealthy
    group: Model
    about: Nobody gets a Clear Shot at it.
    page: Keywords
  tactician:
    name: Tactician
    group: Model
    parameter: true
    about: Adds n Command Dice while in play. Only the best Tactician counts.
    page: Keywords
  teleport:
    name: Teleport
    group: Model
    about: May move 3 cubes through anything as a long action.
    page: Keywords
  tenacious:
    name: Tenacious
    group: Model
    about: An enemy that Breaks Away from its cube loses a Survive die.
    page: Keywords
  thermal_mines:
    name: Thermal Mines
    group: Model
    about: A One-Use close combat weapon with AP3.
    page: Keywords
    creates: thermal_charge
  tough:
    name: Tough
    group: Model
    about: Loses 1 HP fewer from each attack.
    page: Keywords
  trip_mine:
    name: Trip Mine
    group: Model
    about: A One-Use grenade with Range 4 that lays a Frag (3) trap.
    page: Keywords
    creates: thrown_mine
  under_control:
    name: Under Control
    group: Model
    about: A friend that starts its activation in this cube does not roll for Rampage.
    page: Keywords
  vehicle:
    name: Vehicle
    group: Model
    about: Solid, carries no items, and changes level only by ramps.
    page: 41
    modifiers: [{stats: solid, set: 1}]
  walker:
    name: Walker
    group: Model
    about: A Vehicle that can climb.
    page: 41
    modifiers: [{stats: vehicle, set: 1}]

kinds:
  thermal_charge: {name: Thermal Mines, like: armament, stats: {AP: 3}, upgrades: {one_use: 1}}
  thrown_mine:
    name: Trip Mine
    like: armament
    stats: {Range: R4}
    upgrades: {grenade: 1, trap: 1, frag: 3}

tables:
  rampage:
    name: Rampage
    about: Rolled when an Injured model with Rampage is activated.
    page: Keywords
    params: actor
    die: 8
    rows:
      - on: 1-2
        name: the opponent controls {actor}
        steps:
          - set: {actor.berserk: 1}
          - remind: "{rival_of(actor.side)} chooses {actor}'s actions"
      - {on: 3-6, name: "{actor} acts as normal"}
      - on: 7-8
        name: "{actor} is frantic"
        steps:
          - if: actor.pinned
            then: {run: rise(actor)}
            else:
              - {offer: Move a cube for free, key: v, steps: {run: move(actor), with: {cubes: 1}}}

  headstrong:
    name: Headstrong
    about: Rolled when a Pinned model with Headstrong is activated.
    page: Keywords
    params: actor
    die: 8
    rows:
      - {on: 1-4, name: "{actor} must spend an action to stand"}
      - {on: 5-8, name: "{actor} stands up for free", steps: {run: rise(actor)}}

rules:
  # A rule rather than the keyword's own modifier, since a second Tenacious model adds nothing.
  held_fast:
    name: Tenacious
    modifiers:
      - roll: melee
        to: counter
        add: -1
        when: leaving and any(m.tenacious and m.side != victim.side for m in [actor] + company)

terms:
  fellows:
    params: [who, company]
    is: count([m for m in company if m.horde and m.side == who.side])
  handlers:
    params: who
    is: >-
      [m for m in who.side.fielded - [who]
      if m.under_control or any(w.under_control for w in m.arms)]
  move_words:
    params: who
    is: >-
      (', +1 level' if who.agile else '')
      + (' (Flight)' if who.flight else ' (Jump Pack)' if who.jump_pack
      else ' (ramps only)' if who.vehicle and not who.walker else '')
