# Sentries and relays: gadgets that can be put down, and then have a marker of their own.

defaults:
  upgrades:
    group: Gadgets
    page: 42
    for: hero
    max: 9
    needs: {that: not self.ai, else: An AI cannot have gadgets.}
  actions: {group: Attack, page: 42}

upgrades:
  Sentry gun (p.43):
    aliases: sentry
    about: Once deployed, it shoots with F4 and draws Red Force fire. A Sapper has one sentry free.
    cost: 0 if self.sapper and copy == 1 else 1
    creates: turret

  claymore (p.43):
    name: Claymore mine
    about: A sentry that goes off once, with an F3 shot at everyone in front of it.
    cost: 0 if self.sapper and copy == 1 and not self.sentry_gun else 1
    creates: fan_mine

  AP mine:
    aliases: antipersonnel mine
    about: A sentry that goes off once, with a 5" explosive blast.
    cost: 0 if self.sapper and copy == 1 and not (self.sentry_gun or self.claymore) else 1
    creates: blast_mine

  Relay:
    about: Lends relay visors its all-round sight, and is an IFF for its carrier. Deployable.
    for: [hero, remote]
    cost: 0.5 if self.remote else 1
    max: 4
    creates: beacon

kinds:
  Device (p.20):
    about: A deployed gadget can be shot, buffed and hacked. One hit destroys it.
    abstract: true
    stats: {FW: 1, Cyl: 1}
    modifiers:
      - {name: Hardened, stats: FW, set: 2, when: self.gadget_id in self.parent.hard_gadgets}
  Sentry: {like: device, abstract: true, numbered: true}
  turret: {name: Sentry gun, like: sentry, stats: {F: 4}}
  fan_mine: {name: Claymore, like: sentry, stats: {F: 3}}
  blast_mine: {name: AP mine, like: sentry}
  beacon: {name: Relay, like: device, numbered: true}

variables:
  deployed: {name: Deployed, for: device, default: false, until: mission}
  # Kept from one mission to the next, until a supply drop.
  used_up: {name: Used up, for: device, default: false}
  bearer: {for: device, default: none, until: mission}
  automatic: {name: Auto setting, for: sentry, default: false, until: mission}
  watch_radius: {name: Operating radius, for: sentry, until: mission}
  reloading: {for: sentry, default: false, until: mission}

derived:
  holder: self.bearer or self.parent
  gadget_id: "'relay' if self.beacon else 'sentry'"
  live: not self.used_up and not self.switched_off and (self.deployed or self.holder.on_table)
  carried: devices where holder == self and not deployed
  # A remote's own relay is built in.
  deployable: self.carried where not (self.remote and it.parent == self)

terms:
  devices: every('device') where parent.serving and not used_up
  deployed_devices: devices where deployed
  primed: deployed_devices where automatic and live and not reloading
  own_devices(who): deployed_devices where camp == who.camp
  commanded_by(who): deployed_devices where sentry and holder == who and live and not automatic
  devices_near(who): own_devices(who) where next_to(who, it)
  # Whether the map shows that a sentry on auto should go off.
  tripped(piece):
    all:
      - table_within_sight(piece, piece.watch_radius, strangers_to(piece))
      - any:
          - piece.turret
          - not table_within(piece, piece.watch_radius, living where trusted_by(piece.camp, it))
  strangers_to(what): standing + (living where not trusted_by(what.camp, it))

actions:
  deploy_device (p.41):
    name: Deploy
    about: Puts down a relay or a sentry, which interrupts on auto and costs an action on command.
    group: Support
    key: "N"
    like: skill
    when: actor.deployable
    steps:
      - {choose: piece, ask: "Deploy what?", from: actor.deployable}
      - require: piece
      - ask: "{actor} deploys {piece}"
        when: piece.sentry
        optional: true
        fields:
          radius: {number: Radius, min: 1, max: 12, default: 12 if piece.turret else 4}
          on_command: {toggle: On command, key: c}
      - set: {piece.deployed: true, piece.bearer: actor, piece.held_by: actor.held_by}
      - set: {piece.automatic: not on_command, piece.watch_radius: radius, piece.switched_off: []}
        when: piece.sentry
      - put: piece
        at: table_offset(actor, 1, table_at(actor)[3])
        facing: table_at(actor)[3]
        when: mapped
      - remind: Put {piece} beside {actor}{', and mark its front' if piece.fan_mine else ''}

  trip_sentry:
    name: Sentry fires
    about: A sentry on auto interrupts when anyone without a friendly IFF comes within its radius.
    key: F
    anytime: true
    when: playing and primed and (not map_rules or (primed where tripped(it)))
    steps:
      - {choose: piece, ask: "Which sentry?", fact: other, measure: tripped(option), from: primed}
      - require: piece
      - run: set_off(piece)

  command_sentry:
    name: Fire sentry
    about: Whoever deployed a sentry on command spends an action to set it off.
    key: V
    like: skill
    when: commanded_by(actor)
    steps:
      - {choose: piece, ask: "Which sentry?", from: commanded_by(actor)}
      - require: piece
      - run: set_off(piece)

procedures:
  set_off(piece):
    - {table: sentry_attacks(piece), on: piece.kind}

  sentry_shot(actor, victim):
    - roll: shot(actor, victim)
      needs:
        that: not (actor.turret and actor.automatic) or range <= actor.watch_radius
        else: That is outside its radius of {actor.watch_radius}".
    - run: take_fire(victim, actor, shot)
    - run: raise_alarm(actor, earshot(shot.hits))

  # Gives whether a mine on auto waits for a friend, who is known to be within `reach` of it.
  held_back(mine, friend, reach=none):
    - require: friend and mine.automatic
    - ask: Is {friend} inside {mine}'s radius of {mine.watch_radius}"?
      when: not reach or mine.watch_radius < reach
      optional: true
      fields:
        outside:
          toggle: Outside it
          fact: other
          measure: not table_within(mine, mine.watch_radius, friend)
          key: o
    - require: not outside
    - say: "{mine} waits for {friend} to leave its radius."
    - end: true

  pick_up_device(actor):
    - choose: piece
      ask: Pick up what, in contact?
      fact: touching(actor)
      from: devices_near(actor)
    - require: piece
    - set: {piece.deployed: false, piece.bearer: actor, piece.targeted: 0, piece.held_by: none}
    - remind: Take {piece} off the table

  wreck(unit):
    - set: {unit.used_up: true, unit.deployed: false}
    - say: "{unit} is destroyed."
    - remind: Take {unit} off the table

tables:
  sentry_attacks(actor):
    name: Sentry attacks
    about: A mine on auto stays quiet while a friendly IFF is inside its radius.
    page: 42
    rows:
      turret:
        name: A sentry gun shoots once between flips
        steps:
          - choose: victim
            ask: "{actor} shoots whom?"
            from: strangers_to(actor) where sight_allows(actor, it)
            measure: table_nearest_in_sight(actor, strangers_to(actor)) if actor.automatic else none
          - require: victim
          - run: sentry_shot(actor, victim)
          - set: {actor.reloading: true}
      fan_mine:
        name: A claymore shoots everyone in front of it
        steps:
          - ask: Who is in front of {actor}?
            note:
              actor.automatic: It stays quiet if a friendly IFF is in its radius.
            fields:
              caught: {several: In view, fact: in_sight(actor), from: standing + living}
          - run: held_back(actor, first(caught where trusted_by(actor.camp, it)))
          - require: not held_back
          - {each: victim in caught, run: "sentry_shot(actor, victim)"}
          - run: wreck(actor)
      blast_mine:
        name: An AP mine explodes
        steps:
          - run: blast(actor, 'explosive', 5)
          - run: held_back(actor, blast, reach=5)
          - require: not held_back
          - {run: raise_alarm(actor), when: not blast}
          - run: wreck(actor)

rules:
  sentries_reload:
    before turn_card:
      - {each: piece in deployed_devices, set: {piece.reloading: false}}
