actions:
  Shoot (p.16):
    about: Tests F against an enemy, and hits beyond those that kill become bonus actions.
    group: Attack
    key: f
    like: basic_action
    when: actor.armed and targets_for(actor)
    needs:
      not outgunned(actor): Either a hero or its remote shoots, not both.
    steps:
      - run: shoot(actor)
      - run: bonus_actions(actor, shoot)

tests:
  # What shots, paint and grenades share.
  sighting(victim, blind=false):
    like: stat_test
    fields:
      range:
        fact: range(actor, victim)
        min: 1
      cover:
        fact: cover(actor, victim)
        measure: cover_on_map(actor, victim)
        key: b
        when: victim != field
        options: {0: "0", 1: "1", 2: "2"}
        default: victim.obscured
        remember: [actor, victim, victim.obscured]
      smoke:
        choice: Smoke markers
        fact: crosses(actor, victim, 'smoke')
        measure: markers_crossed(actor, victim, 'smoke')
        key: m
        when: gas_out('smoke')
        options: &markers {0: "0", 1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6"}
        default: 0
        remember: sort([actor, victim], 'id')
      digismoke:
        choice: Digismoke markers
        fact: crosses(actor, victim, 'digismoke')
        measure: markers_crossed(actor, victim, 'digismoke')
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
      dice:
        F: {is: actor.F, when: not actor.bogey}
        Att: {is: actor.Att, when: actor.bogey}
      target:
        range: range
        dark: darkness
        smoke: haze
        cape: shroud
        AV: armour
        Def: defence
        "{'cover (stunned)' if actor.character and actor.stunned else 'cover'}": screening
      counter:
        AV: victim.AV
        cover: {is: screening, when: victim.character}

  # What shots and grenades share: a stress test follows.
  attack:
    like: sighting
    fields:
      brace:
        toggle: "{victim}'s token on stress"
        by: victim.camp
        key: T
        when: victim.support and feels_stress(victim)

  shot(shielded=false):
    name: Shooting
    about: The target number is range, darkness, cover, and the victim's AV or Def.
    page: 16
    hook: true
    like: attack
    title: "{actor} shoots {victim}"
    counter_name: "{victim}'s armour"
    between:
      - choose: shielded
        when:
          all:
            - victim.character and victim.support and not explosive
            - successes or victim.targeted
        ask: >-
          {plural(successes, 'success')} before armour{', and a hit for being targeted'
          if victim.targeted else ''}. Spend {victim}'s token to cancel a hit?
        by: victim.camp
        page: 30
        optional: true
        assumed: true
        none: Keep it
        options:
          t: {name: Spend it, set: {victim.support: 0}}
          s: {name: Use it on the stress test, when: feels_stress(victim) and not brace}
      - {run: hand_over_dice(victim), when: counter}
    results:
      deadly: lethal or (actor.bogey and actor.lethal)
      struck: lethal_hits(successes) if deadly else successes
      extra: 1 if victim.targeted and (not victim.bogey or targeted_hits_bogeys) else 0
      hits: max(0, struck + extra - (1 if shielded == 't' else 0))
    outcome:
      explosive and struck: blast {4 + struck}"
      deadly and successes and not struck and not hits: no hit (Lethal)
      else: "{hit_words(hits)}"

  signal_attack(cover=0, smoke=0, digismoke=0, screening=0, dice=actor.Att):
    name: EWOp attack
    about: An enemy EWOp's attack ignores sight and cover, and loses a die for each level of FW.
    page: 58
    like: shot
    title: "{actor} attacks {victim}"

rules:
  signal_firewall:
    modifiers:
      - {name: FW, roll: signal_attack, add: -victim.FW}

procedures:
  # Gives the bonus actions that the shot earned.
  shoot(actor, victim=none):
    - choose: victim
      when: not victim
      ask: "{actor} shoots whom?"
      from: targets_for(actor)
      remember: actor
      else: {end: 0}
    - {run: aim_at_ground(actor), when: victim == field}
    - roll: shot(actor, victim)
      when: actor.can_act
      needs:
        - {that: not spray or range <= 12, else: A spray reaches only 12".}
        - {that: not (spray and indirect), else: A spray cannot be indirect.}
        - that: explosive or victim != field
          else: Only an explosive can be aimed at the ground.
        - that: sees(actor, victim, cover) or (indirect and guided_onto(actor, victim))
          else: "{victim} is entirely obscured, so only a guided, indirect shot can reach it."
    - require: shot
      else: {end: 0}
    - run: open_fire(actor)
    - run: land_shot(actor, victim, shot)
    - {run: "raise_alarm(actor, earshot(shot.hits))", when: not shot.silent}
    - end: land_shot

  # A shot or a throw is heard by its hits, and not as other actions are.
  open_fire(actor):
    - set: {actor.heard: true, fired: true}
      when: not actor.camp.spending

  land_shot(actor, victim, shot):
    - run: take_fire(victim, actor, shot)
    - end: take_fire

  bogey_attack(bogey, victim, by_signal=false, blind=false):
    name: Red Force attack
    about: A bogey rolls its Att and spends every token that it has. Attacking makes it alert.
    page: 57
    hook: true
    steps:
      - require: victim and bogey.can_act
      - set: {bogey.alert: 1}
      # An interruption can put the bogey down while the form is open.
      - roll: shot(bogey, victim)
        when: bogey.can_act and not by_signal
      - roll: signal_attack(bogey, victim, blind=blind)
        when: bogey.can_act and by_signal
        as: shot
      - require: shot
      - set: {bogey.support: 0}
      - run: take_fire(victim, bogey, shot)

  # Gives the hits that were left over.
  take_fire(victim, actor, shot, hits=shot.hits):
    - set: {victim.targeted: 0}
    - run: harm(victim, hits, actor)
    - run: come_under_fire(victim, shot, shot.brace or shot.shielded == 's')
    - end: harm

  come_under_fire(victim, shot, braced):
    - run: stress_test(victim, token=braced and victim.support, in_cover=shot.cover or shot.haze)

derived:
  armed: self.embodied and lasting(self, 'F') > 0

terms:
  cover_level(who, terrain): 1 if who.flyer else min(2, (terrain or 0) + who.prone) + who.dug_in
  cover_from(viewer, who, terrain):
    sum:
      - cover_level(who, terrain)
      - {is: 1, when: viewer.character and viewer.stunned and who != field}
  sees(viewer, who, terrain): not who.hidden and cover_from(viewer, who, terrain) < 4
  in_view(viewer, who):
    all:
      - sees(viewer, who, who.obscured)
      - sight_allows(viewer, who)
  guided_onto(viewer, who):
    who.targeted or (viewer.linked.live and sight_allows(viewer.linked, who))
  can_aim_at(viewer, who): in_view(viewer, who) or (viewer.indirect and guided_onto(viewer, who))
  hostile_to(who):
    sum:
      - enemies_of(who)
      - deployed_devices where camp != who.camp
      - markers_out where versus and toughness
  targets_for(who):
    sum:
      - hostile_to(who) + mistaken_by(who) where can_aim_at(who, it)
      - {is: [field], when: "left_of(who, 'explosive')"}
  lethal_hits(hits): hits + 1 if hits > 1 else 0
  earshot(hits): 12 * max(1, hits)
