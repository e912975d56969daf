actions:
  shoot:
    name: Shoot
    about: Test F. Hits beyond those that kill become bonus actions.
    page: 16
    key: f
    like: basic_action
    when: actor.armed and targets_for(actor)
    needs:
      - that: not (joins(actor) and fired)
        else: Either a hero or its remote shoots, not both.
    steps:
      - set: {fired: true}
      - run: shoot(actor)
      - {run: bonus_actions(actor), with: {count: shoot}}

tests:
  # What shots, paint and grenades share.
  sighting:
    like: stat_test
    params: victim
    defaults: {blind: false}
    fields:
      range: {number: Range, min: 1, remember: "sort([actor, victim], 'id')"}
      cover:
        choice: Cover
        key: b
        when: victim != field
        options: {0: "0", 1: "1", 2: "2"}
        default: victim.obscured
        remember: [actor, victim, victim.obscured]
      smoke:
        choice: Smoke markers
        key: m
        when: gas_out('smoke')
        options: &markers {0: "0", 1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6"}
        default: 0
        remember: sort([actor, victim], 'id')
      digismoke:
        choice: Digismoke markers
        key: g
        when: gas_out('digismoke')
        options: *markers
        default: 0
        remember: sort([actor, victim], 'id')
    values:
      darkness: 0 if blind else visibility
      haze: 2 * smoke + 4 * digismoke
      shroud: 0
      screening: cover_from(actor, victim, max(cover, 1 if haze else 0))
      armour: victim.AV + (screening if victim.character and cover_counts_twice else 0)
      defence: victim.Def
      dice: {"{'Att' if actor.bogey else 'F'}": actor.Att if actor.bogey else actor.F}
      target:
        range: range
        dark: darkness
        smoke: haze
        cape: shroud
        AV: armour
        Def: defence
        "{'cover (stunned)' if actor.character and actor.stunned else 'cover'}": screening
      counter: {AV: victim.AV, cover: screening if victim.character else 0}

  shot:
    name: Shooting
    about: The target number is range, darkness, cover, and the victim's AV or Def.
    page: 16
    like: sighting
    defaults: {shielded: false}
    title: "{actor} shoots {victim}"
    counter_name: "{victim}'s armour"
    fields:
      brace:
        toggle: "{victim}'s token on stress"
        key: T
        when: victim.character and victim.support and not victim.ooa and not victim.fearless
    between:
      - choose: shielded
        when: victim.character and victim.support and (successes or victim.targeted) and not explosive
        ask: "{plural(successes, 'success')} before armour. Spend {victim}'s token to cancel a hit?"
        page: 30
        optional: true
        none: Keep it
        options:
          t: {name: Spend it, steps: {set: {victim.support: 0}}}
    results:
      deadly: lethal or (actor.bogey and actor.lethal)
      struck: lethal_hits(successes) if deadly else successes
      extra: victim.targeted and (not victim.bogey or targeted_hits_bogeys)
      hits: max(0, struck + extra - (1 if shielded else 0))
    outcome: >-
      {'blast ' + text(4 + struck) + '"' if explosive and struck
      else 'no hit (Lethal)' if deadly and successes and not struck and not hits
      else harm_words(victim, hits)}

  signal_attack:
    name: EWOp attack
    about: An enemy EWOp's attack ignores sight and cover, and loses a die for each level of FW.
    page: 58
    like: shot
    defaults: {cover: 0, smoke: 0, digismoke: 0, screening: 0, dice: actor.Att}
    title: "{actor} attacks {victim}"

rules:
  signal_firewall:
    modifiers:
      - {name: FW, roll: signal_attack, add: -victim.FW}

procedures:
  # Gives the bonus actions that the shot earned.
  shoot:
    params: actor
    defaults: {victim: none}
    steps:
      - choose: victim
        when: not victim
        ask: "{actor} shoots whom?"
        from: targets_for(actor)
        remember: actor
        else: {end: 0}
      - roll: shot(actor, victim)
        when: actor.can_act
        needs:
          - {that: not spray or range <= 12, else: A spray reaches only 12".}
          - {that: not (spray and indirect), else: A spray cannot be indirect.}
          - {that: explosive or victim != field, else: Only an explosive can be aimed at the ground.}
          - that: indirect or in_view(actor, victim)
            else: "{victim} is entirely obscured, so the shot must be indirect."
      - {end: 0, when: not shot}
      - run: land_shot(actor, victim, shot)
      - if: not (shot.silent and (victim.down or victim.removed or victim.dead))
        then: {run: raise_alarm(actor), with: {radius: "12 * max(1, shot.hits)"}}
      - end: land_shot

  land_shot:
    params: [actor, victim, shot]
    steps:
      - run: take_fire(victim, actor, shot)
      - end: take_fire

  bogey_attack:
    name: Red Force attack
    about: A bogey rolls its Att and spends every token that it has. Attacking makes it alert.
    page: 57
    params: [bogey, victim]
    defaults: {by_signal: false, blind: false}
    steps:
      - {end: , when: not victim or not bogey.can_act}
      - set: {bogey.alert: 1}
      - if: not by_signal
        then: {roll: shot(victim=victim), with: {actor: bogey}, when: bogey.can_act}
        else:
          - {roll: signal_attack(victim=victim), with: {actor: bogey, blind: blind}, as: shot, when: bogey.can_act}
      - {end: , when: not shot}
      - set: {bogey.support: 0}
      - {run: "take_fire(victim, shot=shot)", with: {actor: bogey}}

  # Gives the hits that were left over.
  take_fire:
    params: [victim, actor, shot]
    defaults: {hits: shot.hits}
    steps:
      - set: {victim.targeted: 0}
      - run: harm(victim, hits, actor)
      - run: stress_test(victim)
        with: {token: shot.brace and victim.support, in_cover: shot.cover}
      - end: harm

derived:
  armed: self.embodied and lasting(self, 'F') > 0

terms:
  cover_level:
    params: [who, terrain]
    is: 1 if who.flyer else min(2, (terrain or 0) + who.prone) + who.dug_in
  cover_from:
    params: [viewer, who, terrain]
    is: cover_level(who, terrain) + (viewer.character and viewer.stunned > 0 and who != field)
  in_view:
    params: [viewer, who]
    is: not who.hidden and cover_from(viewer, who, who.obscured) < 4
  hostile_to:
    params: who
    is: >-
      enemies_of(who) + [d for d in deployed_devices if d.camp != who.camp]
      + [o for o in markers_out if versus and o.toughness]
  targets_for:
    params: who
    is: >-
      [e for e in hostile_to(who) + mistaken_by(who)
      if in_view(who, e) or (who.indirect and (e.targeted or who.linked.live))]
      + ([field] if left_of(who, 'explosive') else [])
  lethal_hits:
    params: hits
    is: hits + 1 if hits > 1 else 0
  harm_words:
    params: [who, hits]
    is: >-
      'miss' if not hits
      else 'destroyed' if who.device
      else plural(hits, 'wound') if not who.bogey
      else 'dead' if hits - who.support + who.hurt > who.Wnd
      else 'down' if hits - who.support + who.hurt == who.Wnd
      else 'hit, still up'
