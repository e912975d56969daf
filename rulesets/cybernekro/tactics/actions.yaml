# What a model does next: the first of these that holds.

tactics:
  get_up:
    do: get_up
    always: true
    why: "{actor} is easy meat on the ground, and gets up."

  beat_out_the_flames:
    do: interact
    when: actor.burning
    why: "{actor} would rather not burn."

  put_out_an_ally:
    do: interact
    levels: hard
    when: actor.burning_ally
    why: "{actor} smothers the flames."

  # With no map this asks whether it has got there, which the offer to leave cannot.
  step_off_the_board:
    do: move
    when: actor.is_going_home and table_touching(actor.way_out, actor)
    always: true
    why: "{actor} has reached the edge."

  run_for_home:
    do: move
    when: actor.is_going_home
    always: true
    why: "{actor} has one thought: to get out."

  # Fists do next to nothing, so a model with no real blade looks for another way out of a melee.
  cast_at_arms_length:
    do: cast
    when: actor.cornered and actor.cursable
    why: "{actor} trusts its mind more than its fists."

  push_clear:
    do: push
    levels: [normal, hard]
    when:
      - actor.cornered and actor.firearms and actor.ap >= 2 and count(actor.engaged) == 1
      - actor.strength >= first(actor.engaged).strength - 1
    why: "{actor} needs room to shoot."

  step_back:
    do: move
    levels: [normal, hard]
    when: actor.cornered and actor.gun_range >= 8 and actor.ap >= 2 and count(actor.engaged) == 1
    why: "{actor} risks a blow to get room to shoot."

  fight_on:
    do: fight
    when: actor.engaged where it in actor.prey
    always: true
    why: "{actor} is toe to toe with {actor.engaged}."

  work_the_objective:
    do: interact
    when: actor.errand_at_hand
    always: true
    why: "{actor} gets to work."

  strike_first:
    do: fight
    when:
      - mapped or (actor.brawler and not actor.idle_here)
      - mapped or not is_on_an_errand(actor, temperament)
      - actor.brawler or actor.well_armed or not actor.firearms
      - actor.in_reach
    always: true
    why: "{actor} has someone within reach."

  last_dash:
    do: move
    levels: hard
    when:
      - mapped and round_limit and round >= round_limit - 1 and actor.ap >= 2
      - table_within(actor, distance(actor, 6) * (actor.ap - 1), actor.approachable)
    why: Time is short, and {actor} can still get there.

  # The door must be open by round 4, or the prisoner has too few AP to get home.
  run_for_the_prison:
    do: move
    levels: [normal, hard]
    when: hostage.captive and side == hostage.side and actor.runner
    why: "{hostage} cannot wait, so {actor} runs for the door."

  cast_a_curse:
    do: cast
    when:
      # With no map, one on an errand looks round only before its first move and after its last.
      - any:
          - mapped or actor.ap == 1
          - round > 1 and (actor != active or not is_on_an_errand(actor, temperament))
      - actor.cursable
    why: "{actor} reaches into the static."

  cast_a_blessing:
    do: cast
    when: actor.blessings
    why: "{actor} looks after itself."

  reload:
    do: fix
    when: not actor.firearms and not actor.brawler and (actor.weapons where jammed or unloaded)
    why: "{actor} needs a gun that works."

  finish_the_fallen:
    do: shoot
    levels: hard
    when:
      - mapped
      - good_shots(actor, 0.3) where prone
    why: "{actor} will not let a fallen enemy get up."

  take_a_clean_shot:
    do: shoot
    when:
      - mapped
      - good_shots(actor, 0.6 if is_on_an_errand(actor, temperament) else 0.4)
    why: "{actor} has a clean shot."

  take_a_long_shot:
    do: shoot
    temperaments: stalker
    when:
      - mapped and not actor.runner and round > 1
      - good_shots(actor, 0.25)
    why: "{actor} likes it better from here."

  patch_up:
    do: use
    levels: [normal, hard]
    when: actor.remedy
    why: "{actor} takes a moment to recover."

  chase_the_score:
    do: move
    levels: hard
    when: actor.has_time and actor.must_score
    why: "{side} needs three terminals, and sends {actor} for one."

  pounce:
    do: move
    when: should_pounce(actor, temperament, actor.ap - 1)
    why: "{actor} smells blood."

  run_an_errand:
    do: move
    levels: [normal, hard]
    when: actor.has_time and is_on_an_errand(actor, temperament)
    why: "{actor} has a job to do."

  remember_the_mission:
    do: move
    levels: easy
    when: actor.runner and actor.approachable
    why: "{actor} has a job to do."

  open_fire:
    do: shoot
    when:
      - mapped or not actor.brawler
      - good_shots(actor, 0.25 if mapped and not actor.is_on_guard else 0.1)
    why: "{actor} has a target."

  close_in:
    do: move
    when:
      - actor.has_time and not actor.is_on_guard
      - actor.prey or actor.wanted or hostage.side == side.rival
      - actor.brawler or actor.firearms or not actor.tried
      - not (mapped and actor.stand_off and table_within_sight(actor, actor.stand_off, actor.prey))
    why: "{actor} moves up."

  snap_shot:
    do: shoot
    when: mapped and (actor.in_sights where not endangers_a_friend(actor, it))
    why: "{actor} has nothing better to do than try."

  # A model that stops with AP in hand would catch fire.
  keep_moving:
    do: move
    when: hazard == firebugs and actor == active
    why: "{actor} keeps ahead of the firebugs."

data:
  # What each sorcery is worth against an enemy.
  curse_worth:
    {explode_head: 6, combust: 5, gut_twist: 4, fry: 3, nightmares: 3, mind_control: 2, bolt: 2,
     leech: 2, pacify: 2, technomancy: 1, kinesis: 1, sleep: 0.5}

terms:
  # Whether a sorcery would do anything to that model.
  would_bite(who, spell, victim):
    cases:
      spell == 'explode_head': who.ap and who.mind >= victim.mind + 3
      spell == 'combust': not victim.burning and not victim.artificial
      spell == 'nightmares': not victim.artificial and not victim.is_npc
      spell == 'leech': who.wounded
      spell == 'pacify': victim.firearms where not reliable
      spell == 'technomancy': victim.artificial
      spell == 'sleep': victim.ap >= 2 and not who.wanted
      spell == 'kinesis': victim.standing and not who.wanted
      else: true
  marks_for(who, spell):
    table_within_sight(who, spell_range(spell), who.prey where would_bite(who, spell, it))
  # Whether it can reach an enemy with an AP left to fight. A zealot sets off in any case.
  should_pounce(who, mood, spare_ap):
    all:
      - mapped and who.brawler and who.standing
      - not (who.wanted and (who.runner or mood == 'scavenger'))
      - table_within(who, 15 if mood == 'zealot' else 6 * min(spare_ap, 1), who.prey)

derived:
  untried: self.spells where self.sorcerer and id not in self.tried
  cursable: self.untried where curse_worth[id] and marks_for(self, id)
  blessings: >-
    self.untried where (id == 'heal' and self.wounded >= 2)
    or (id == 'force_shield' and not self.warded and round > 1)
    or (id == 'invisibility' and not self.invisible and self.is_going_home)
    or (id == 'scream' and mapped and table_within_sight(self, 6, self.enemies where standing)
    and not table_within(self, 6, self.allies))
  burning_ally:
    when: mapped and not self.compelled
    is: first(table_within(self, 1, self.allies where burning))
  must_score:
    all:
      - quick_start and self.approachable and count(self.side.terminals) < 3
      - not (mapped and self.brawler and table_within(self, 3, self.prey))
  remedy:
    text:
      self.esoteric_concoction and self.dread >= 2: esoteric_concoction
      self.trauma_kit and self.wounded >= 2 and not self.artificial: trauma_kit
      self.repair_kit and self.wounded >= 3 and self.artificial: repair_kit
