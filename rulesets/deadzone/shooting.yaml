actions:
  shooting:
    like: standing_action
    when: actor.guns
    needs: &free_to_shoot
      not actor.adversaries: "{actor} shares a cube with an enemy."
      not actor.cloud or (actor.guns where not needs_sight):
        "{actor} is in {actor.cloud}, which blocks its sight."

  Shoot (p.21):
    about: Fires a weapon or throws a grenade, as a short action unless Heavy or Indirect.
    group: Attack
    key: f
    like: shooting
    needs:
      in_time(actor, actor.guns): "{actor} has no action left to Shoot."
      with_a_target(timely_guns(actor)): &no_target "{actor} has no target in range and sight."
    run: open_fire(actor, actor.guns)

  Blaze Away:
    about: A Shoot action with a Rapid Fire weapon, to Pin the target rather than hurt it.
    group: Attack
    page: Keywords
    key: b
    like: shooting
    when: rapid_guns(actor)
    needs:
      in_time(actor, rapid_guns(actor)): "{actor} has no action left to Shoot."
      with_a_target(rapid_guns(actor)): *no_target
    run: open_fire(actor, rapid_guns(actor), blazing=true)

  free_shoot (p.16):
    name: Shoot die
    about: Spends a Command Die on a free Shoot action, short or long, with one weapon.
    group: Command
    key: F
    like: commanded
    when: actor.guns and actor.side.shoot_dice > 0
    needs:
      <<: *free_to_shoot
      not had_die(actor, 'shoot'): "{actor} has already had a Shoot die."
      with_a_target(actor.guns): *no_target
    run: open_fire(actor, actor.guns, free=true)

tests:
  ranged_attack(weapon, unhurried, basic=3):
    hook: true
    like: attack
    fields:
      company:
        several: In its cube
        fact: within(victim, 0)
        from: models - [actor, victim] if weapon.suppression else protectors(victim)
        where: option != actor
        default: victim.mates
      clear:
        toggle: Clear Shot
        fact: other
        measure: table_cover(actor, victim) == 0 if table_cover(actor, victim) != none else none
        key: c
        when: not victim.stealthy
        remember: [actor, victim]
      high:
        toggle: High Ground
        fact: above(actor, victim)
        key: h
        remember: [actor, victim]
      friendly_fire:
        toggle: Friend in its cube
        fact: within(actor.side.fielded - [actor, victim], 0, victim)
        key: f
        # The app knows which of its own models are in a fight.
        when: mapped or not is_app(actor)
        default: target_cube(victim, weapon, company) - [victim] where side == actor.side
      obscured:
        toggle: Smoke or cloak
        fact: crosses(actor, victim, 'smoke or cloak')
        measure:
          any:
            - passes_smoke(actor, victim)
            - any(table_within(m, 1, victim) for m in models if m.cloaking_device)
        remember: false
        key: s
        when: clouds or (models where cloaking_device)
        default: target_cube(victim, weapon, company) where cloaking_device
      # For a model that has left its cloud in some way that the app did not hear of.
      seen:
        toggle: Neither is in the smoke
        fact: in_sight(actor, victim)
        key: n
        when: screen_between(actor, victim, weapon)
    values:
      dice:
        "": basic
        Clear Shot: {is: 2, when: clear}
        High Ground: {is: 1, when: high}
        Friendly Fire:
          is: -2
          when: friendly_fire or (is_app(actor) and not mapped and actor.side in victim.sides_near)
        smoke or cloak: {is: -1, when: obscured}
      target: actor.RA
      counter_target: victim.SV
    outcome: "{'hits' if won else 'misses'}"

  shot:
    name: Shoot
    about: 3 dice of Ranged against 3 of Survive. The shooter's margin is the potential damage.
    page: 21
    hook: true
    like: ranged_attack
    title: "{actor} shoots {victim} with {weapon}"
    values: {piercing: weapon.AP}

  blaze(basic=4):
    name: Blaze Away
    about: 4 dice of Ranged against 3 of Survive. A win Pins the target and does no damage.
    page: Keywords
    like: ranged_attack
    title: "{actor} blazes away at {victim}"

  jolt:
    like: bare_ranged
    page: Keywords
    results: {works: successes >= 2}
    outcome: "{'invigorates' if works else 'no effect (needs 2)'}"

derived:
  sides_near: "[m.side for m in self.mates]"
  shoot_length: 2 if self.heavy or self.indirect else 1
  needs_sight: not (self.psychic or self.indirect or self.grenade or self.invigorate)
  hits_a_cube:
    any:
      - self.explosive or self.indirect or self.grenade or self.trap
      - self.frag or self.blast or self.makes_smoke or self.it_burns

terms:
  screen_between(who, foe, weapon): (foe.cloud or who.cloud) if weapon.needs_sight else none
  # The target, those ticked on the form, and its known mates whom the form does not list.
  target_cube(victim, weapon, company):
    sum:
      - [victim]
      - company or []
      - {is: victim.mates - protectors(victim), when: not weapon.suppression}
  rapid_guns(who): who.guns where rapid_fire
  with_a_target(weapons): weapons where not map_rules or hits_a_cube or invigorate or in_reach
  in_time(who, weapons): weapons where can_take(who, 'shoot', shoot_length)
  # A player who insists on a shot with no time left has the choice of them all.
  timely_guns(who): in_time(who, who.guns) or who.guns

procedures:
  open_fire(actor, choice, blazing=false, free=false):
    # The die goes first, so that it cannot buy a re-roll in the shot that it pays for.
    - run: take_action('shoot', free=true)
      when: free
    - let:
        usable: choice if free else in_time(actor, choice) or choice
    - choose: weapon
      ask: "{actor} uses which weapon?"
      by: player_of(actor)
      from: with_a_target(usable) or usable
      detail: "{weapon_words(option)}"
    - choose: second
      when: actor.fire_control and not free and timely_guns(actor) - [weapon]
      page: Keywords
      ask: Which second weapon? Declare both targets now.
      by: player_of(actor)
      from: timely_guns(actor) - [weapon]
      detail: "{weapon_words(option)}"
      none: Only one
    - let: {unhurried: free or actions_left(actor) == 2}
    - run: discharge(actor, weapon, blazing, may_blaze=free, unhurried=unhurried)
      as: length
    - {run: refund('shoot'), when: free and not length}
    - require: length and not free
    - run: take_action('shoot', length)
    - require: second and actor.in_play
    - run: discharge(actor, second, blazing=false, may_blaze=true, unhurried=unhurried)
    - change:
        actions_used: max(0, (discharge or 0) - length)

  # Gives the short actions that it took, or none if there was no target.
  discharge(actor, weapon, blazing, may_blaze, unhurried):
    - cases:
        - {when: weapon.invigorate, run: "invigorating(actor, weapon)", as: length}
        - {when: weapon.hits_a_cube, run: "fire_at_a_cube(actor, weapon)", as: length}
    - {end: length, when: weapon.invigorate or weapon.hits_a_cube}
    - choose: victim
      ask: "{actor} fires {weapon} ({weapon_words(weapon)}) at whom?"
      by: player_of(actor)
      from: actor.foes - actor.mates
      where: not spares(actor, option) and (not map_rules or option in weapon.in_reach)
      fields:
        pinning: {toggle: Blaze Away, key: b, when: may_blaze and weapon.rapid_fire}
    - require: victim
      else: {say: "{actor} has nobody to shoot at."}
    - run: shoot_at(actor, victim, weapon, blazing or pinning, unhurried)
    - end: 2 if shoot_at.aimed else weapon.shoot_length

  shoot_at(actor, victim, weapon, blazing, unhurried):
    hook: true
    steps:
      - cases:
          - when: blazing
            roll: blaze(actor, victim, weapon, unhurried)
            needs: &no_smoke
              that: seen or not screen_between(actor, victim, weapon)
              else: "{screen_between(actor, victim, weapon)} hides {victim} from {actor}."
          - roll: shot(actor, victim, weapon, unhurried)
            needs: *no_smoke
      - let:
          fired: blaze if blazing else shot
          crowd: target_cube(victim, weapon, fired.company)
      - run: gather(crowd)
      - run: mark_prey(weapon, victim, shot.successes)
      - run: use_up(weapon)
      - run: pin_down(actor, victim)
        when: blazing and (blaze.won or weapon.suppression)
      - run: push(victim, actor)
        when: blaze.won and weapon.knockback
      - run: strike(victim, shot.margin, weapon, shot.piercing)
        when: shot.won
      - {run: suppress(crowd), when: weapon.suppression}
      - run: after_fire(victim)
      - end: fired

  # Gives whether a standing model went down. A Secret Mission hangs its trigger here.
  pin_down(actor, victim):
    - require: not victim.pinned
    - run: pin(victim)
    - end: victim.pinned

  suppress(crowd):
    name: Suppression
    page: Keywords
    steps: {each: member in crowd, run: pin(member)}

  # Evade hangs its trigger here.
  after_fire(victim): {}

  invigorating(actor, weapon):
    name: Invigorate
    page: Keywords
    steps:
      - choose: friend
        ask: Whom in its cube does {actor} invigorate?
        by: player_of(actor)
        from: actor.side.fielded - [actor]
        where:
          all:
            - option.activated and not option.invigorated
            # Even a Pinned enemy in the cube prevents a Shoot action.
            - option in actor.mates or not option.adversaries
            - option in actor.mates or not map_rules
      - require: friend
        else: {say: No activated friend can be invigorated.}
      - roll: jolt(actor, weapon)
      - run: gather(actor.with_mates + friend.with_mates)
      - run: use_up(weapon)
      - if: jolt.works
        then:
          - set: {friend.activated: 0, friend.invigorated: true}
          - {say: "{friend} can be activated again.", tone: good}
      - end: weapon.shoot_length
