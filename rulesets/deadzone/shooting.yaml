actions:
  shooting:
    like: standing_action
    when: actor.guns
    needs:
      - {that: not actor.adversaries, else: "{actor} shares a cube with an enemy."}

  shoot:
    name: Shoot
    about: Fires a weapon or throws a grenade. It is short, or long if Heavy or Indirect.
    page: 21
    key: f
    like: shooting
    needs:
      - {that: "in_time(actor, actor.guns)", else: "{actor} has no action left to Shoot."}
    steps: {run: open_fire(actor), with: {choice: actor.guns}}

  blaze_away:
    name: Blaze Away
    about: A Shoot action with a Rapid Fire weapon, to Pin the target rather than hurt it.
    page: Keywords
    key: b
    like: shooting
    when: rapid_guns(actor)
    needs:
      - {that: "in_time(actor, rapid_guns(actor))", else: "{actor} has no action left to Shoot."}
    steps: {run: open_fire(actor), with: {choice: rapid_guns(actor), blazing: true}}

  free_shoot:
    name: Shoot die
    about: Spends a Command Die on a free Shoot action, short or long, with one weapon.
    page: 16
    key: F
    like: commanded
    when: actor.guns and actor.side.shoot_dice > 0
    needs:
      - {that: not actor.adversaries, else: "{actor} shares a cube with an enemy."}
      - that: actor != active or 'shoot' not in commands_spent
        else: "{actor} has already had a Shoot die."
    steps: {run: open_fire(actor), with: {choice: actor.guns, free: true}}

tests:
  ranged_attack:
    like: attack
    params: [weapon, unhurried]
    defaults: {basic: 3}
    fields:
      company:
        several: In its cube
        from: "models - [actor, victim] if weapon.suppression else protectors(victim)"
        default: victim.mates
      clear: {toggle: Clear Shot, key: c, when: not victim.stealthy, remember: [actor, victim]}
      high: {toggle: High Ground, key: h, remember: [actor, victim]}
      friendly_fire:
        toggle: Friend in its cube
        key: f
        default: actor.side in [m.side for m in victim.mates]
      obscured:
        toggle: Smoke or cloak
        key: s
        when: clouds or any(m.cloaking_device for m in models)
        default: any(m.cloaking_device for m in [victim] + victim.mates)
    values:
      dice:
        "": basic
        Clear Shot: 2 * clear
        High Ground: high
        Friendly Fire: -2 * friendly_fire
        smoke or cloak: -obscured
      target: actor.RA
      counter_target: victim.SV

  shot:
    name: Shoot
    about: 3 dice of Ranged against 3 of Survive. The shooter's margin is the potential damage.
    page: 21
    like: ranged_attack
    title: "{actor} shoots {victim} with {weapon}"
    values:
      piercing: weapon.AP
    outcome: "{harm_words(victim, margin, weapon, piercing, company)}"

  blaze:
    name: Blaze Away
    about: 4 dice of Ranged against 3 of Survive. A win Pins the target and does no damage.
    page: Keywords
    like: ranged_attack
    title: "{actor} blazes away at {victim}"
    defaults: {basic: 4}
    outcome: "{'Pinned' if margin > 0 and victim.can_be_pinned else 'no effect'}"

  jolt:
    like: bare_ranged
    page: Keywords
    results: {works: successes >= 2}
    outcome: "{'invigorates' if works else 'no effect (needs 2)'}"

derived:
  shoot_length: 2 if self.heavy or self.indirect else 1
  hits_a_cube: >-
    self.explosive or self.indirect or self.grenade or self.trap or self.frag or self.blast
    or self.smoke or self.toxic_cloud or self.it_burns

terms:
  rapid_guns:
    params: who
    is: "[w for w in who.guns if w.rapid_fire]"
  in_time:
    params: [who, weapons]
    is: "[w for w in weapons if can_take(who, 'shoot', w.shoot_length)]"

procedures:
  open_fire:
    params: [actor, choice]
    defaults: {blazing: false, free: false}
    steps:
      # The die goes first, so that it cannot buy a re-roll in the shot that it pays for.
      - {run: take_action, with: {type: "'shoot'", length: 0, free: true}, when: free}
      - let: {usable: "choice if free else in_time(actor, choice) or choice"}
      - choose: weapon
        ask: "{actor} uses which weapon?"
        from: usable
        detail: "{weapon_words(option)}"
      - choose: second
        when: actor.fire_control and not free and usable - [weapon]
        page: Keywords
        ask: Which second weapon? Declare both targets now.
        from: usable - [weapon]
        detail: "{weapon_words(option)}"
        none: Only one
      - let: {unhurried: free or actions_left(actor) == 2}
      - {run: "discharge(actor, weapon, blazing, unhurried=unhurried)", with: {may_blaze: free}, as: length}
      - {run: refund, with: {type: "'shoot'"}, when: free and not length}
      - {end: , when: free or not length}
      - {run: take_action(length=length), with: {type: "'shoot'"}}
      - if: second and actor.in_play
        then:
          - {run: "discharge(actor, unhurried=unhurried)", with: {weapon: second, blazing: false, may_blaze: true}}
          - change: {actions_used: "max(0, discharge - length)"}

  # Gives the short actions that it took, which is 0 if there was no target.
  discharge:
    params: [actor, weapon, blazing, may_blaze, unhurried]
    steps:
      - if: weapon.invigorate
        then: [{run: "invigorating(actor, weapon)"}, {end: invigorating}]
      - if: weapon.hits_a_cube
        then: [{run: "bombard(actor, weapon)"}, {end: weapon.shoot_length}]
      - choose: victim
        ask: "{actor} fires {weapon} ({weapon_words(weapon)}) at whom?"
        from: actor.foes - actor.mates
        where: not (option.pinned and actor.honourable)
        fields:
          pinning: {toggle: Blaze Away, key: b, when: may_blaze and weapon.rapid_fire}
        else: [{say: "{actor} has nobody to shoot at."}, {end: 0}]
      - {run: "shoot_at(actor, victim, weapon, unhurried=unhurried)", with: {blazing: blazing or pinning}}
      - end: 2 if shoot_at.aimed else weapon.shoot_length

  shoot_at:
    params: [actor, victim, weapon, blazing, unhurried]
    steps:
      - if: blazing
        then: {roll: "blaze(actor, victim, weapon, unhurried)", as: fired}
        else: {roll: "shot(actor, victim, weapon, unhurried)", as: fired}
      - set: {means: "'shoot'"}
      - run: use_up(weapon)
      - let:
          listed: "models if weapon.suppression else protectors(victim)"
          crowd: "[victim] + fired.company + (victim.mates - listed)"
      - run: gather(crowd)
      - set: {victim.marked: 1}
        when: weapon.prey and fired.successes and not blazing
      - {run: "pin_down(actor, victim)", when: fired.margin > 0 and blazing}
      - run: strike(victim, weapon=weapon)
        when: fired.margin > 0 and not blazing
        with: {potential: fired.margin, piercing: fired.piercing}
      - {run: suppress(crowd), when: weapon.suppression}
      - run: after_fire(victim)
      - end: fired

  pin_down:
    params: [actor, victim]
    steps: {set: {victim.pinned: 1}}

  suppress:
    name: Suppression
    page: Keywords
    params: crowd
    steps: {each: member, in: crowd, where: member.in_play, steps: {set: {member.pinned: 1}}}

  # Evade hangs its trigger here.
  after_fire:
    params: victim

  invigorating:
    name: Invigorate
    page: Keywords
    params: [actor, weapon]
    steps:
      - choose: friend
        ask: Whom in its cube does {actor} invigorate?
        from: actor.side.fielded - [actor]
        where: option.activated and not option.invigorated
        else: [{say: "No activated friend can be invigorated."}, {end: 0}]
      - roll: jolt(actor, weapon)
      - run: use_up(weapon)
      - if: jolt.works
        then:
          - set: {friend.activated: 0, friend.invigorated: true}
          - {say: "{friend} can be activated again.", tone: good}
      - end: weapon.shoot_length

  use_up:
    params: weapon
    steps:
      - {end: , when: not weapon.single_use}
      - if: weapon.item_weapon
        then: {run: lose_item, with: {actor: weapon.parent}}
        else: {set: {weapon.used: 1}}
