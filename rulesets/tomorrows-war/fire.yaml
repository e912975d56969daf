# Fire at infantry. Fire at vehicles is in vehicles.yaml.

data:
  covers:
    profiles: |
      id        | name      | dice
      exposed   | Exposed   | 0
      open      | None      | 0
      solid     | Solid     | 1
      building  | Building  | 1
      improved  | Improved  | 2
      fortified | Fortified | 3
      bunker    | Bunker    | 4

procedures:
  # `declared` marks the active unit's own Fire action, which it can split between targets.
  shoot(actor, victim, declared=false, penalty=0, close=false):
    hook: true
    steps:
      - require: victim.targetable and not actor.scrambling
      - require: not actor.assailants or victim in actor.assailants
        else: {say: "{actor} can fire only at those who are assaulting it.", page: 118}
      - require: actor.can_fire or (declared and actor.opened_fire and actor.more_to_fire)
      - require: penalty or actor.firing_blind or in_line(actor, victim)
        else: {say: "{actor} has lost sight of {victim}.", tone: dim}
      - run: find_target(actor, victim)
      - require: find_target
      - choose: part
        when: victim.armoured and victim.unbuttoned
        ask: "{actor} aims at which part of {victim}?"
        options: {hull: The vehicle, commander: Its commander}
        assumed: true
      - let: {sniping: part == 'commander'}
      - cases:
          - when: victim.crewed and not sniping and (victim.vehicle or actor.anti_tank_arms)
            run: shoot_vehicle(actor, victim, declared, penalty)
            as: shot
          - run: shoot_troops(actor, victim, declared, penalty, close, sniping)
            as: shot
      - require: shot
      - require: shot.using == actor
        else:
          run: count_shot(actor, [shot.using], declared)
      - run: count_shot(actor, shot.support, declared, shot.shooters)
      - change: {actor.targets: 1, actor.dice_spent: shot.share or 0}
        when: declared and victim.afoot

  # What firing costs a unit, whatever it fired at. `arms` are the support weapons that it used.
  count_shot(actor, arms, declared=false, hands=1):
    - {change: {actor.shots: 1}, when: not (declared and actor.opened_fire)}
    - set: {actor.has_fired: true}
    - {set: {actor.hidden: 0}, when: arms or not actor.silenced}
    - require: declared
    - set: {actor.opened_fire: true}
    - change: {actor.volley: arms, actor.hands_used: hands}

  # Gives the roll, unless fire was held.
  shoot_troops(actor, victim, declared, penalty, close, sniping):
    - roll: shot(actor, victim, declared, penalty, close=close, sniping=sniping)
    - require: shot.using
    - {set: {victim.cover: shot.cover}, when: not victim.caught_out}
    - {run: stray_fire(actor), when: shot.past_mob}
    - let:
        heavy: heaviest(shot.using, shot.support)
    - require: not shot.demolishing
      else:
        - run: shell_building(actor, wrecker(shot.using, shot.support), [victim])
        - end: shot
    - run: take_hits(victim, actor, shot.hits, shot, heavy, shot.attack_tech, burning=shot.flame)
      with: {picked: actor.sniper or (shot.optimal and actor.has_marksman)}
    - require: not sniping
      else:
        - run: commander_hit(victim, hurt=take_hits)
        - end: shot
    - cases:
        - when: take_hits
          run: test_morale(victim, feared=actor, routs=shot.flame)
        - when: intimidates(shot, actor, victim) or suppresses(shot, actor, victim)
          run: suppress(victim)
    - set: {victim.tested: false}
    - if: shot.flame and shot.cover == 'building'
      then:
        - {roll: plain_die(up_to=3), ask: The building catches fire on 4+}
        - walk: victim
          up_to: victim.pace
          when: plain_die.total >= 4
          remind: "The building burns: {victim} must leave it"
    - end: shot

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

  attack(actor, victim):
    like: fire
    counter_name: Defence of {victim}
    values:
      counter_die: victim.TQ
      odd_dice: odd_count(actor, actor.tired_firepower)
      odd_die: odd_size(actor)
      odd_counter: 0 if victim.crewed else odd_count(victim, victim.tired_defence)
      odd_counter_die: odd_size(victim)
    results:
      hits: min(successes, victim.bodies)
    outcome: "{hits_in_words(dice, hits)}"

  # A unit's own fire, which its state and its supplies affect.
  gunfire:
    like: attack
    defaults:
      declared: false
      penalty: 0
      repelling: actor.hard_skinned and (penalty > 0 or count(actor.assailants) > 0)
      armed:
        cases:
          repelling: actor.close_defences
          else: >-
            (actor.usable - (actor.volley if declared else []))
            where penalty or carries_to(it, victim)
      hands: actor.fit - (actor.hands_used if declared else 0)
      earlier: actor.shots - (1 if declared and actor.opened_fire else 0)
    title: "{actor} fires at {victim}"

  shot(close=false, sniping=false):
    name: Fire at infantry
    about: A die a figure, plus support weapons and bonuses, up to 10. Penalties come after that.
    page: 60
    hook: true
    like: gunfire
    fields:
      using:
        choice: With
        key: a
        from: (armed where AP) if actor.crewed else [actor] + (armed where flamer)
        label: "{'its weapons' if option == actor else option}"
        none: No shot
        pay:
          run: come_under_fire(victim, actor, heaviest(using, support), using.flamer)
          when: not sniping
      split:
        toggle: Split
        key: l
        when:
          all:
            - using == actor and declared and hands > 1
            - actor.most_targets > 1 or actor.left_for_armour
      shooters: {number: Figures, when: split, min: 1, max: hands, default: hands}
      support:
        several: Support
        when: split
        from: &carried (armed where not flamer)[:shooters] if using == actor else []
        default: *carried
      near:
        fact: within(actor, optimum(actor, support, shooters), victim)
        key: o
        when:
          all:
            - using and not using.flamer
            - not (close or actor.fogbound or always_near(actor, support, shooters))
            - told_within(actor, optimum(actor, support, shooters), victim) == none
        remember: [actor, victim]
      cover:
        choice: Cover
        fact: cover(actor, victim)
        measure: cover_against(actor, victim)
        remember: false
        key: c
        when: not (sniping or victim.caught_out or (asks_sparingly and victim.cover_told))
        default: "'open' if sniping or victim.caught_out else victim.cover"
        from: "[ground for ground in covers]"
        label: "{covers[option].name}"
      suppressing:
        toggle: Suppress
        key: s
        when:
          all:
            - using and victim.Confidence < 3 and not hosing(actor, using, support)
            - not (declared and actor.dismounted)
      past_mob:
        toggle: Mob within 2" of the line
        fact: crosses(actor, victim, 'a mob')
        remember: false
        key: v
        when: civilians
    values:
      by_hand: using == actor
      flame: using.flamer
      alone: by_hand and dedicated(actor, support, shooters)
      optimal:
        all:
          - not actor.fogbound
          - any:
              - near or close or always_near(actor, support, shooters)
              - asks_sparingly and told_within(actor, optimum(actor, support, shooters), victim)
      attack_tech: actor.weapon_tech if by_hand or not using else using.tech
      demolishing: indoors(cover) and (wrecker(using, support).AP or 0) >= 4
      # Troops who have just dismounted have no choice (p.103).
      keeping_down: suppressing or (declared and actor.dismounted)
      spent_dice: actor.dice_spent if declared else 0
      teamwork: actor.team_dice if by_hand and not spent_dice else 0
      share: shooters + sum(w.AP for w in support) + teamwork
      dice:
        "{figures_word(shooters)}": {is: shooters, when: by_hand}
        support: sum(w.AP for w in support)
        advanced: sum(w.solo_dice if alone else w.pooled_dice for w in support)
        "{using}": {is: using.AP, when: not by_hand}
        weapon team: teamwork
        passengers: {is: actor.rider_dice, when: repelling and using}
        tech: 0 if flame else tech_lead(attack_tech, victim.armour_tech)
        optimum range: {is: 1, when: by_hand and optimal and not actor.riding}
        exposed: {is: 1, when: cover == 'exposed'}
      die: actor.TQ
      defenders: 1 if sniping else min(victim.bodies, dice)
      terrain_dice: 0 if flame else covers[cover].dice
      hugging: 1 if in_cover(victim, cover) and not flame else 0
      worn: 0 if flame else victim.body_armour
      piercing:
        cases:
          not by_hand: using.solo_pierce or 0
          else: sum(w.solo_pierce if alone else w.pooled_pierce for w in support)
      counter:
        "{figures_word(defenders)}": defenders
        armour: worn
        tech: 0 if flame else tech_lead(victim.armour_tech, attack_tech)
        In Cover: hugging
        cover: terrain_dice
        vehicle: {is: 2 if sniping else victim.hull_cover, when: not flame}
        smoke: {is: 1, when: victim.smoke and not flame}
        pierced: -min(piercing, worn + terrain_dice + hugging)
    # Coming under fire may have pinned the target, which shrinks its Defence dice.
    between:
      set:
        counter_die: die_step(victim.TQ, 1 if victim.defence_rank >= 3 else 0)
    results:
      hits: min(successes, 1 if sniping else victim.bodies)
    outcome: "{'aims at the building' if demolishing else hits_in_words(dice, hits)}"

rules:
  Firepower (p.62):
    about: >-
      Infantry stop at 10 dice, however they split them, and then lose one for each earlier shot
      this turn. Supplies and darkness count in close assault too.
    modifiers:
      - {name: supplies, roll: &fighting [gunfire, melee, swarm], add: 1, when: actor.Supply > 0}
      - {name: over the cap, roll: shot, cap: "max(0, 10 - spent_dice)", when: by_hand}
      - {name: supplies, roll: *fighting, then_add: -1, when: actor.Supply < 0}
      - {name: earlier fire, roll: gunfire, then_add: -earlier}
      - {name: being charged, roll: gunfire, then_add: -penalty}
      - name: suppressing
        roll: shot
        then_add: -2
        when: keeping_down and not hosing(actor, using, support)
      - name: suppressing
        roll: anti_armour
        then_add: -2
        when: declared and actor.dismounted and not hosing(actor, using, [])
      - name: moved weapons
        roll: shot
        then_add: -sum(w.bulk for w in support)
        when: actor.moved
      - {name: darkness, roll: *fighting, then_add: -1, when: night and actor.night_blind}
      - {name: held, roll: shot, cap: 0, when: not using or demolishing}
  Defence (p.57):
    about: A die a figure, but no more than the Firepower. Then armour and cover, from 1 to 10 dice.
    modifiers:
      - name: over the cap
        roll: [shot, blast, melee]
        to: counter
        cap: 10
        when: not uncapped_defence
      - {name: minimum, roll: attack, to: counter, floor: 1, when: dice > 0}
      - {name: no shot, roll: attack, to: counter, cap: 0, when: dice < 1}

derived:
  can_fire:
    all:
      - self.able and self.shots < self.raw_firepower
      - not (self.cowed or self.busy or self.unarmed or self.jinking)
      - not (self.ducking and self.drill <= 6)
      - not (self.has_fired and (self.irregulars or (self.crewed and self.field_gun)))
      - not (self.crewed and self.fire_or_move and self.moved)
      - not (self.crewed and self.field_gun and self.halved)
      - not self.ride or self.ride.firing_ports or self.ride.open_sided
  raw_firepower:
    cases:
      self.crewed: max(max(w.AP, w.AT) for w in self.usable)
      else: min(10, self.fit + self.support_dice + self.team_dice)
  support_dice: sum(w.AP for w in self.usable)
  # A flamethrower never adds its dice to the unit's (p.77).
  pooled_weapons: self.usable where self.infantry and not flamer
  crack_team: self.weapon_team and base(self, 'TQ') >= 8 and self.fit > 1 and not self.halved
  team_dice: 2 if self.crack_team else 0
  most_targets: self.TQ // 2 - 2
  # How many weapons a vehicle fires in one activation (p.106, p.119).
  most_weapons:
    cases:
      self.short_handed: 1
      self.Class < 5: 2
      self.automated: self.TL + 1
      else: count(self.weapons)
  # Whether any of the unit is left to fire in this activation.
  more_to_fire:
    cases:
      self.crewed:
        all:
          - self.able and self.usable - self.volley
          - count(self.volley) < self.most_weapons
      else: self.fit > self.hands_used and (self.may_split or self.left_for_armour)
  may_split: self.targets < self.most_targets and self.dice_spent < 10
  # Support weapons that fire at a vehicle are no part of a split (p.63).
  left_for_armour: >-
    any(against_armour(w, foe) > 0
    for w in self.usable - self.volley for foe in self.enemy.able_armour)
  targetable:
    all:
      - not self.gone and (self.able or self.armoured)
      - not self.ride or self.ride.open_sided
  caught_out: self.charging or self.ride or self.swarming

  # The dice that a weapon loses when its unit moves.
  bulk: clamp(self.AP - 1, 0, 2)

terms:
  optimum(who, arms, figures):
    name: Optimum range
    about: Troop Quality in inches. It doubles for powered armour, or for support weapons alone.
    page: 60
    hook: true
    is: >-
      eyesight(who, (who.TQ + (2 if who.firepower_rank >= 2 else 0))
      * (2 if who.powered_armour or who.crewed or dedicated(who, arms, figures) else 1)
      * (1.5 if any(w.is_laser for w in arms) else 1))
  # What darkness and storms leave of an optimum range, for firing or for spotting.
  eyesight(who, reach):
    is: min(reach * (0.5 if night and who.night_blind else 1), 6 if who.stormbound else reach)
  always_near(who, arms, figures):
    cases:
      who.crewed: not who.technical
      who.stormbound: false
      else:
        any:
          - who.bots or who.sniper
          - dedicated(who, arms, figures) and all(w.is_laser for w in arms)
  # Whether support weapons fire apart from the rifles.
  dedicated(who, arms, figures):
    all: [arms, who.weapon_team or figures <= count(arms)]
  heaviest(source, arms): max([source.AP or 0] + [w.AP for w in arms])
  wrecker(source, arms): last(sort(([source] + arms) where it.weapon and explosive, 'AP'))
  in_cover(who, ground):
    all:
      - who.afoot and not (who.mounted or who.caught_out)
      - any:
          - who.dug_in
          - who.regular and not who.moved and (ground != 'exposed' or who.sniper)

  hosing(who, source, arms):
    is: who.weapon_team or source.machine_gun or any(w.machine_gun for w in arms)
  suppresses(shot, who, target):
    all:
      - shot.keeping_down or hosing(who, shot.using, shot.support)
      - shot.dice >= (1 if target.Confidence == 1 else 3)
      - shot.any_on_target
  daunts(who, target): who.intimidating or (who.powered_armour and not target.powered_armour)
  # A check for coming under fire also serves for this.
  intimidates(shot, who, target):
    when: not target.tested
    any:
      - daunts(who, target)
      - heaviest(shot.using, shot.support) >= 3
      - any(w.intimidating for w in [shot.using] + shot.support)

  # A pool's odd dice are those of unlike figures, or else those that fatigue has shrunk.
  odd_count(who, tired): count(unlike(who, 'TQ')) or (tired if who.flagging and who.TQ > 6 else 0)
  odd_size(who): odd_die_of(who, 'TQ') if unlike(who, 'TQ') else die_step(who.TQ or 6, -1)
  hits_in_words(dice, hits):
    text:
      dice < 1: no shot
      hits: "{hits} down"
      else: no casualties
