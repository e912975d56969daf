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
    when: burning_ally(actor)
    why: "{actor} smothers the flames."

  run_for_home:
    do: move
    when: is_going_home(actor)
    always: true
    why: "{actor} has one thought: to get out."

  # Fists do next to nothing, so a model with no real blade looks for another way out of a melee.
  cast_at_arms_length:
    do: cast
    when: actor.cornered and cursable(actor)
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
    when: actor.engaged where it in prey(actor)
    always: true
    why: "{actor} is toe to toe with {actor.engaged}."

  work_the_objective:
    do: interact
    when: errand_at_hand(actor)
    always: true
    why: "{actor} gets to work."

  strike_first:
    do: fight
    when:
      - mapped or (actor.brawler and not actor.idle_here)
      - mapped or not is_on_an_errand(actor, temperament)
      - actor.brawler or actor.well_armed or not actor.firearms
      - in_reach(actor)
    always: true
    why: "{actor} has someone within reach."

  last_dash:
    do: move
    levels: hard
    when:
      - mapped and round_limit and round >= round_limit - 1 and actor.ap >= 2
      - table_within(actor, distance(actor, 6) * (actor.ap - 1), approachable(actor))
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
      - cursable(actor)
    why: "{actor} reaches into the static."

  cast_a_blessing:
    do: cast
    when: blessings(actor)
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
    when: remedy(actor)
    why: "{actor} takes a moment to recover."

  chase_the_score:
    do: move
    levels: hard
    when: actor.has_time and must_score(actor)
    why: "{side} needs three terminals, and sends {actor} for one."

  pounce:
    do: move
    when: should_pounce(actor, temperament)
    why: "{actor} smells blood."

  run_an_errand:
    do: move
    levels: [normal, hard]
    when: actor.has_time and is_on_an_errand(actor, temperament)
    why: "{actor} has a job to do."

  remember_the_mission:
    do: move
    levels: easy
    when: actor.runner and approachable(actor)
    why: "{actor} has a job to do."

  open_fire:
    do: shoot
    when:
      - mapped or not actor.brawler
      - good_shots(actor, 0.25 if mapped and not is_on_guard(actor) else 0.1)
    why: "{actor} has a target."

  close_in:
    do: move
    when:
      - actor.has_time and not is_on_guard(actor)
      - prey(actor) or wanted(actor) or hostage.side == rival(side)
      - actor.brawler or actor.firearms or not actor.tried
      - not (mapped and actor.stand_off and table_within_sight(actor, actor.stand_off, prey(actor)))
    why: "{actor} moves up."

  snap_shot:
    do: shoot
    when: mapped and (in_sights(actor) where not endangers_a_friend(actor, it))
    why: "{actor} has nothing better to do than try."

  # A model that stops with AP in hand would catch fire.
  keep_moving:
    do: move
    when: hazard == firebugs and actor == active
    why: "{actor} keeps ahead of the firebugs."

  # The yardstick, which only walks at the nearest enemy and attacks it.
  plainly_get_up: {do: get_up, levels: baseline}
  plainly_fight: {do: fight, levels: baseline, when: in_reach(actor)}
  plainly_shoot: {do: shoot, levels: baseline, when: in_sights(actor)}
  plainly_move: {do: move, levels: baseline, when: prey(actor)}

data:
  # What each sorcery is worth against an enemy.
  curse_worth:
    {explode_head: 6, combust: 5, gut_twist: 4, fry: 3, nightmares: 3, mind_control: 2, bolt: 2,
     leech: 2, pacify: 2, technomancy: 1, kinesis: 1, sleep: 0.5}

terms:
  untried:
    params: who
    is: known(who) where who.sorcerer and id not in who.tried
  mind_of:
    params: who
    is: who.intellect + who.toughness + who.discipline
  # Whether a sorcery would do anything to that model.
  would_bite:
    params: [who, spell, victim]
    cases:
      - {when: spell == 'explode_head', is: who.ap and mind_of(who) >= mind_of(victim) + 3}
      - {when: spell == 'combust', is: not victim.burning and not victim.artificial}
      - {when: spell == 'nightmares', is: not victim.artificial and not victim.is_npc}
      - {when: spell == 'leech', is: who.wounded}
      - {when: spell == 'pacify', is: victim.firearms where not reliable}
      - {when: spell == 'technomancy', is: victim.artificial}
      - {when: spell == 'sleep', is: victim.ap >= 2 and not wanted(who)}
      - {when: spell == 'kinesis', is: victim.standing and not wanted(who)}
      - {is: true}
  marks_for:
    params: [who, spell]
    when: prey(who) where would_bite(who, spell, it)
    is: table_within_sight(who, spell_range(spell), prey(who) where would_bite(who, spell, it))
  cursable:
    params: who
    is: untried(who) where curse_worth[id] and marks_for(who, id)
  blessings:
    params: who
    is: >-
      untried(who) where (id == 'heal' and who.wounded >= 2)
      or (id == 'force_shield' and not who.warded and round > 1)
      or (id == 'invisibility' and not who.invisible and is_going_home(who))
      or (id == 'scream' and mapped and table_within_sight(who, 6, enemies(who) where standing)
      and not table_within(who, 6, allies(who)))
  burning_ally:
    params: who
    when: mapped and not who.compelled
    is: first(table_within(who, 1, allies(who) where burning))
  must_score:
    params: who
    all:
      - quick_start and approachable(who) and count(held_by(who.side)) < 3
      - not (mapped and who.brawler and table_within(who, 3, prey(who)))
  remedy:
    params: who
    cases:
      - {when: who.esoteric_concoction and who.dread >= 2, text: esoteric_concoction}
      - {when: who.trauma_kit and who.wounded >= 2 and not who.artificial, text: trauma_kit}
      - {when: who.repair_kit and who.wounded >= 3 and who.artificial, text: repair_kit}
  # Whether it can reach an enemy with an AP left to fight. A zealot sets off in any case.
  should_pounce:
    params: [who, mood]
    all:
      - mapped and who.brawler and who.standing and not (who.runner and wanted(who))
      - mood != 'scavenger' or not wanted(who)
      - table_within(who, pounce_range(who.ap - 1, mood), prey(who))
  pounce_range:
    params: [spare_ap, mood]
    is: 15 if mood == 'zealot' else 6 * min(spare_ap, 1)
