data:
  cover_dice: {exposed: 0, open: 0, solid: 1, building: 1, improved: 2, fortified: 3, bunker: 4}
  covers: [exposed, open, solid, building, improved, fortified, bunker]
  cover_names:
    {exposed: Exposed, open: None, solid: Solid, building: Building, improved: Improved,
     fortified: Fortified, bunker: Bunker}

tests:
  fire:
    name: Firepower against Defence
    about: >-
      Both sides drop dice under 4. Each Defence die then cancels one attack die that is no higher,
      matched as well as possible. Every attack die left is a hit.
    page: 63
    mechanic: matching
    values: {dice: 1, die: 8, counter: 0, counter_die: 0, target: 4}
    required: [dice, die]
    outcome: "{plural(successes, 'hit')}"

  attack:
    like: fire
    params: [actor, victim]
    counter_name: Defence of {victim}
    values:
      counter_die: victim.TQ
      odd_dice: odd_count(actor, actor.tired_firepower)
      odd_die: odd_size(actor)
      odd_counter: 0 if victim.crewed else odd_count(victim, victim.tired_defence)
      odd_counter_die: odd_size(victim)
    results: {hits: "min(successes, victim.bodies)"}
    outcome: "{'no shot' if dice < 1 else text(hits) + ' down' if hits else 'no casualties'}"

  # A unit's own fire, which its state and its supplies affect.
  gunfire:
    like: attack
    defaults:
      declared: false
      penalty: 0
      armed: actor.usable - (actor.volley if declared else [])
      hands: actor.fit - (actor.hands_used if declared else 0)
      earlier: actor.shots - (declared and actor.opened_fire)
    title: "{actor} fires at {victim}"

  shot:
    name: Fire at infantry
    about: A die a figure, plus support weapons and bonuses, up to 10. Penalties come after that.
    page: 60
    like: gunfire
    defaults: {close: false, sniping: false}
    fields:
      using:
        choice: With
        key: a
        from: >-
          [w for w in armed if w.AP] if actor.crewed else [actor] + [w for w in armed if w.flamer]
        label: "{'its weapons' if option == actor else option}"
        none: No shot
        pay:
          run: come_under_fire(victim, actor)
          with: {calibre: "heaviest(using, support)", burning: using.flamer}
          when: not sniping
      split:
        toggle: Split
        key: l
        when: using == actor and declared and hands > 1 and actor.most_targets > 1
      shooters: {number: Figures, when: split, min: 1, max: hands, default: hands}
      support:
        several: Support
        when: split
        from: &carried "[w for w in armed if not w.flamer][:shooters] if using == actor else []"
        default: *carried
      near:
        toggle: Within {optimum(actor, support, shooters)}"
        key: o
        when: >-
          not close and using and not using.flamer and not always_near(actor, support, shooters)
          and (actor.advanced_sensors or weather != 'mist')
        remember: [actor, victim]
      cover:
        choice: Cover
        key: c
        when: not (sniping or victim.caught_out)
        default: "'open' if sniping or victim.caught_out else victim.cover"
        from: covers
        label: "{cover_names[option]}"
      suppressing:
        toggle: Suppress
        key: s
        when: using and victim.Confidence < 3 and not hosing(actor, using, support)
        default: actor.dismounted
      past_mob: {toggle: Mob within 2" of the line, key: v, when: civilians}
    values:
      by_hand: using == actor
      flame: using.flamer
      alone: by_hand and dedicated(actor, support, shooters)
      optimal: >-
        (near or close or always_near(actor, support, shooters))
        and (actor.advanced_sensors or weather != 'mist')
      attack_tech: actor.weapon_tech if by_hand or not using else using.tech
      demolishing: cover in ['building', 'bunker'] and not flame and heaviest(using, support) >= 4
      dice:
        "{figures_word(shooters)}": shooters if by_hand else 0
        support: sum(w.AP for w in support)
        advanced: sum(w.solo_dice if alone else w.pooled_dice for w in support)
        "{using}": 0 if by_hand else using.AP
        weapon team: 2 if by_hand and actor.crack_team else 0
        tech: 0 if flame else max(0, attack_tech - victim.armour_tech)
        optimum range: by_hand and optimal and not (actor.mounted and not actor.cavalry)
        exposed: cover == 'exposed'
      die: actor.TQ
      terrain_dice: 0 if flame else cover_dice[cover]
      hugging: not flame and in_cover(victim, cover)
      worn: 0 if flame else victim.body_armour
      counter:
        "{figures_word(1 if sniping else min(victim.bodies, dice))}": >-
          1 if sniping else min(victim.bodies, dice)
        armour: worn
        tech: 0 if flame else max(0, victim.armour_tech - attack_tech)
        In Cover: hugging
        cover: terrain_dice
        vehicle: 2 if sniping else min(2, victim.ride.Class or 0)
        smoke: victim.smoke and not flame
        pierced: >-
          -min(worn + terrain_dice + hugging,
          sum(w.solo_pierce if alone else w.pooled_pierce for w in support) if by_hand
          else using.solo_pierce or 0)
    # Coming under fire may have pinned the target, which shrinks its Defence dice.
    between:
      - {set: {counter_die: "die_step(victim.TQ, victim.defence_rank >= 3)"}}
    results: {hits: "min(successes, 1 if sniping else victim.bodies)"}
    outcome: >-
      {'aims at the building' if demolishing else 'no shot' if dice < 1
      else text(hits) + ' down' if hits else 'no casualties'}

rules:
  firepower:
    name: Firepower
    about: Infantry stop at 10 dice, and then lose one for each earlier shot this turn.
    page: 62
    modifiers:
      - {name: supplies, roll: gunfire, add: 1, when: actor.Supply > 0}
      - {name: over the cap, roll: shot, cap: 10, when: by_hand}
      - {name: supplies, roll: gunfire, then_add: -1, when: actor.Supply < 0}
      - {name: earlier fire, roll: gunfire, then_add: -earlier}
      - {name: being charged, roll: gunfire, then_add: -penalty}
      - {name: suppressing, roll: shot, then_add: -2, when: suppressing}
      - name: moved weapons
        roll: shot
        then_add: -sum(clamp(w.AP - 1, 0, 2) for w in support)
        when: actor.moved
      - {name: darkness, roll: gunfire, then_add: -1, when: night and actor.night_blind}
      - {name: held, roll: shot, cap: 0, when: not using or demolishing}
  defence:
    name: Defence
    about: A die a figure, but no more than the Firepower. Then armour and cover, from 1 to 10 dice.
    page: 57
    modifiers:
      - name: over the cap
        roll: [shot, blast, melee]
        to: counter
        cap: 10
        when: not uncapped_defence
      - {name: minimum, roll: attack, to: counter, floor: 1, when: dice > 0}
      - {name: no shot, roll: attack, to: counter, cap: 0, when: dice < 1}

derived:
  caught_out: self.charging or self.ride or self.swarming
  most_targets: self.TQ // 2 - 2
  crack_team: self.weapon_team and base(self, 'TQ') >= 8 and self.fit > 1 and not self.halved
  can_fire: >-
    self.able and not self.cowed and not self.busy and not self.unarmed and not self.jinking
    and not (self.ducking and self.drill <= 6) and self.shots < self.raw_firepower
    and not ((self.irregulars or (self.field_gun and self.crewed)) and self.has_fired)
    and not (self.crewed and self.fire_or_move and self.moved)
    and not (self.crewed and self.field_gun and self.halved)
    and (not self.ride or self.ride.firing_ports or self.ride.open_sided)
  raw_firepower: >-
    max(max(w.AP, w.AT) for w in self.usable) if self.crewed
    else min(10, self.fit + sum(w.AP for w in self.usable) + 2 * self.crack_team)
  # What is left of the unit to fire in this activation.
  more_to_fire: >-
    self.able and self.usable - self.volley and (self.Class == 5
    or count(self.volley) < (1 if self.fit * 2 <= count(self.members) else 2)) if self.crewed
    else self.fit > self.hands_used and self.targets < self.most_targets
  targetable: >-
    not self.gone and (self.able or self.armoured) and (not self.ride or self.ride.open_sided)

  # Advanced weapons, p.76 and p.105. Fired apart from the rifles, each Tech Level adds an effect.
  advanced: self.Type if self.AP >= 2 and self.parent.infantry else 0
  pooled_dice: self.advanced in [1, 3]
  pooled_pierce: self.advanced == 4
  solo_dice: self.advanced in [1, 3, 4] or (self.advanced == 2 and self.tech == 3)
  solo_pierce: >-
    [0, 0, 0, 1, 2][self.Type] if not self.parent.infantry
    else [0, 0, 0, self.tech >= 2, self.tech - 1][self.advanced]
  anti_tank: self.AT + (self.advanced in [1, 3] and self.tech == 3)
  damage_bonus: >-
    (self.advanced in [1, 2] and self.tech >= 2) if self.parent.infantry else self.Type == 2

terms:
  # A pool's odd dice are those of unlike figures, or else those that fatigue has shrunk.
  odd_count:
    params: [who, tired]
    is: count(unlike(who, 'TQ')) or (tired if who.flagging and who.TQ > 6 else 0)
  odd_size:
    params: who
    is: odd_die_of(who, 'TQ') if unlike(who, 'TQ') else die_step(who.TQ or 6, -1)
  dedicated:
    params: [who, arms, figures]
    is: arms and (who.weapon_team or figures <= count(arms)) and true or false
  optimum:
    name: Optimum range
    about: Troop Quality in inches. It doubles for powered armour, or for support weapons alone.
    page: 60
    params: [who, arms, figures]
    is: >-
      6 if weather == 'storm' and not who.advanced_sensors
      else (who.TQ + 2 * (who.firepower_rank >= 2))
      * (2 if who.powered_armour or who.crewed or dedicated(who, arms, figures) else 1)
      * (1.5 if any(w.advanced == 2 for w in arms) else 1)
      * (0.5 if night and who.night_blind else 1)
  always_near:
    params: [who, arms, figures]
    is: >-
      (who.crewed and not who.technical) or who.bots or who.sniper
      or (dedicated(who, arms, figures) and all(w.advanced == 2 for w in arms))
  heaviest:
    params: [source, arms]
    is: max([source.AP or 0] + [w.AP for w in arms])
  daunts:
    params: [who, target]
    is: who.intimidating or (who.powered_armour and not target.powered_armour)
  hosing:
    params: [who, source, arms]
    is: who.weapon_team or source.machine_gun or any(w.machine_gun for w in arms)
  in_cover:
    params: [who, ground]
    is: >-
      who.afoot and not (who.mounted or who.caught_out)
      and (who.dug_in or (who.regular and not who.moved and ground != 'exposed'))

procedures:
  shoot:
    params: [actor, victim]
    defaults: {declared: false, penalty: 0, close: false}
    steps:
      - {end: , when: actor.scrambling or not victim.targetable}
      - if: actor.assailants and victim not in actor.assailants
        then: [{say: "{actor} can fire only at those who are assaulting it.", page: 118}, {end: }]
      - end:
        when: not (actor.can_fire or (declared and actor.opened_fire and actor.more_to_fire))
      - run: find_target(actor, victim)
      - {end: , when: not find_target}
      - choose: part
        when: victim.armoured and victim.unbuttoned
        ask: "{actor} aims at which part of {victim}?"
        options: {hull: The vehicle, commander: Its commander}
      - if: part != 'commander' and victim.crewed and (victim.vehicle or can_harm(actor, victim))
        then: {run: "shoot_vehicle(actor, victim, declared, penalty)", as: shot}
        else: {run: "shoot_troops(actor, victim, declared, penalty, close)", with: {sniping: part == 'commander'}, as: shot}
      - {end: , when: not shot}
      - change: {actor.shots: not (declared and actor.opened_fire)}
      - set: {actor.has_fired: true}
      - {set: {actor.hidden: 0}, when: not actor.silenced}
      - if: declared
        then:
          - set: {actor.opened_fire: true}
          - change:
              actor.volley: shot.support if shot.using == actor else [shot.using]
              actor.hands_used: shot.shooters if shot.using == actor else 1
              actor.targets: victim.afoot and shot.using == actor

  # Gives the roll, unless fire was held.
  shoot_troops:
    params: [actor, victim, declared, penalty, close, sniping]
    steps:
      - roll: shot(actor, victim)
        with: {declared: declared, penalty: penalty, close: close, sniping: sniping}
      - {end: , when: not shot.using}
      - {set: {victim.cover: shot.cover}, when: not victim.caught_out}
      - {run: stray_fire(actor), when: shot.past_mob}
      - let: {heavy: "heaviest(shot.using, shot.support)"}
      - if: shot.demolishing
        then:
          - {run: shell_building(actor), with: {power: heavy, occupants: [victim]}}
          - end: shot
      - run: take_hits(victim, actor)
        with:
          hits: shot.hits
          roll: shot
          heavy: heavy
          attack_tech: shot.attack_tech
          burning: shot.flame
          picked: actor.sniper or (shot.optimal and any(f.marksman for f in actor.standing))
      - {run: commander_hit(victim), with: {hurt: take_hits}, when: sniping}
      - {end: shot, when: sniping}
      - {run: test_morale, with: {who: victim, feared: actor, routs: shot.flame}, when: take_hits}
      - run: suppress(victim)
        when: >-
          not take_hits and (((shot.suppressing or hosing(actor, shot.using, shot.support))
          and (not shot.faces or max(shot.faces) >= 4) and shot.dice >= (1 if victim.Confidence == 1
          else 3))
          or (not victim.tested and (heavy >= 3 or daunts(actor, victim) or shot.using.intimidating
          or any(w.intimidating for w in shot.support))))
      - set: {victim.tested: false}
      - if: shot.flame and shot.cover == 'building'
        then:
          - {roll: plain_die, ask: The building catches fire on 4+, with: {up_to: 3}}
          - {remind: "The building burns: {victim} must leave it", when: plain_die.total >= 4}
      - end: shot
