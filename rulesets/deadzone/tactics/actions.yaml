# Ours. What the opponent's models do, in the order that it thinks of them.

tactics:
  wait_and_see:
    do: pass
    levels: hard
    when: mapped and all(m.patience > -1 for m in side.waiting)
    why: "{side} has no target yet, and lets you show your hand."
  get_up:
    do: stand_up
    always: true
    levels: [baseline, easy, normal, hard]
    why: "{actor} has seen enough of the floor."

  bank_the_loot:
    do: cache_item
    always: true
    when: not actor.berserk and (mapped or not rummaged) and is_at_cache(actor)
    why: "{actor} brings it home."
  loot:
    do: pick_up
    always: true
    when:
      - actor == active and not rummaged and not actor.berserk and not actor.found
      - cases:
          mapped: in_cube(item_tokens, actor) where glimpsed.id != 'booby_trap'
          scenario.cache and (face_down > 0 or item_tokens):
            table_touching(actor, item_tokens or {'name':'a face-down item'})
    why: "{actor} cannot leave a crate unopened."

  back_out:
    do: advance
    temperaments: wary
    when:
      - actor.adversaries and not actor.brawler and not actor.post
      - best_fight(actor) < 0 and can_slip_out(actor)
    why: "{actor} wants no part of this fight."
  blow_up:
    do: special
    levels: [normal, hard]
    when:
      - actor.boom and actor.engaged and actor.health == 1 and best_fight(actor) < -1
      - count(actor.with_mates where it.side == side) == 1
    why: "{actor} will not go alone."
  fight_on:
    do: assault
    always: true
    when: actor.adversaries and best_fight(actor) > -1.5
    why: "{actor} has a fight to finish."
  press_home:
    do: free_assault
    levels: [normal, hard]
    when: best_fight(actor) > 0
    why: "{actor} strikes again while it has the upper hand."
  call_it_down:
    do: special
    when: not actor.engaged and is_calling(actor)
    why: "{actor} calls for help from above."

  # A wipe-out would throw the lead away.
  lie_low:
    do: sprint
    levels: [normal, hard]
    when: is_last_hope(actor) and (not mapped or is_exposed(actor) or is_stalked(actor))
    why: "{actor} only has to stay alive."

  inject:
    do: adrenaline
    levels: [normal, hard]
    when: actor != active and not actor.post and not actor.laden
    why: "{actor} is in a hurry."
  charge:
    do: assault
    when:
      - not actor.adversaries and actor.brawler and not actor.laden
      - mapped or actor != active or not actions_done - ['stand']
      - best_charge(actor) > (-0.5 if temperament == 'savage' else 0.2)
    why: "{actor} is close enough to use its hands."
  pile_in:
    do: assault
    temperaments: savage
    when: mapped and not actor.adversaries and not actor.marksman and best_charge(actor) > 0.3
    why: "{actor} would rather do this up close."

  step_up:
    do: advance
    when: actor.to_go <= actor.pace and is_bound(actor, temperament)
    why: "{actor} is one step from {actor.destination}."
  die_to_get_there:
    do: free_advance
    levels: [normal, hard]
    when:
      - actor.to_go == 1 or (actor.to_go == actor.pace + 1 and can_afford(actor, 'advance'))
      - is_bound(actor, temperament)
    why: A Command Die gets {actor} to {actor.destination} in time.
  dash_for_it:
    do: sprint
    when:
      - any:
          - actor.to_go <= actor.dash or actor.laden
          - (mapped or round == 1) and (temperament == 'grasping' or scenario.cache)
      - is_bound(actor, temperament)
    why: "{actor} has its eye on the prize, and runs."
  evict:
    do: assault
    levels: hard
    when:
      - mapped and not actor.adversaries and not actor.post and not actor.laden
      - best_charge(actor) > max([best_gain(w) for w in actor.ready_guns] + [0]) + 0.3
    why: "{actor} sees more to gain from a charge than a shot."

  keep_heads_down:
    do: blaze_away
    levels: [normal, hard]
    when:
      - actor.main_gun.rapid_fire
      - worth_pinning(actor.main_gun, 0.7 if temperament == 'wary' else 0.3)
    why: "{actor} is unlikely to kill, so it makes someone duck."
  fire:
    do: shoot
    always: true
    when: in_time(actor, actor.ready_guns)
    why: "{actor} has a target."
  fire_again:
    do: free_shoot
    levels: [normal, hard]
    when: actor == active and actor.ready_guns
    why: "{actor} has a target, and a Shoot die to spend."
  patch_up:
    do: special
    when: not actor.engaged and (is_healing(actor) or is_dosing(actor))
    why: "{actor} stops the bleeding."
  smoke_screen:
    do: shoot
    levels: [normal, hard]
    when: actor.post and not actor.cloud and smoke_of(actor)
    why: "{actor} means to hold this ground unseen."
  vent:
    do: release_cloud
    levels: [normal, hard]
    when: actor == active and not actions_left(actor) and (actor.post or actor.injured)
    why: "{actor} would rather not be seen."

  find_a_shot:
    do: advance
    when:
      - not actor.adversaries and roams(actor, temperament) and not actor.brawler
      - actor.hostiles and 'shoot' not in actions_done and actor.main_gun.shoot_length == 1
      - not mapped or table_within(actor, actor.main_gun.reach + actor.pace, actor.hostiles)
    why: "{actor} shifts for a line of fire."
  run:
    do: sprint
    always: true
    when: actor.hostiles if roams(actor, temperament) else is_bound(actor, temperament)
    why: "{actor} has ground to cover."
  walk_on:
    do: advance
    always: true
    when:
      cases:
        not roams(actor, temperament): is_bound(actor, temperament)
        actor.hostiles and not actor.adversaries:
          actor.brawler or 'shoot' not in actions_done or (mapped and is_exposed(actor))
    why: "{actor} has time to move as well."
  keep_moving:
    do: advance
    when: is_loitering(actor)
    why: "{actor} will not give the sentry guns time to aim."
  duck_the_guns:
    do: free_advance
    levels: [normal, hard]
    when: actor == active and is_loitering(actor)
    why: A Command Die keeps {actor} out of the sentry guns' sights.
  hurry:
    do: free_advance
    levels: [normal, hard]
    when:
      - mapped or round == 1 or scenario.cache
      - actor == active and is_bound(actor, temperament)
    why: A Command Die takes {actor} a cube farther.

terms:
  is_last_hope(who):
    all:
      - count(who.side.fielded) == 1 and count(who.hostiles) > 1 and not who.berserk
      - who.side.vp > rival_of(who.side).vp and scenario.cache and not who.found
  is_stalked(who): any(table_within(foe, foe.dash + 1, who) for foe in who.hostiles)
  is_calling(who): may_call_in(who) and round > 1
  is_healing(who): may_heal(who) and (patients(who) where it in who.with_mates)
  is_dosing(who): may_dose(who) and not who.laden
  smoke_of(who): first(in_time(who, who.guns) where smoke and not touches_models and not indirect)
  is_bound(who, mood):
    all:
      - not who.adversaries and who.destination and who.to_go and not roams(who, mood)
      - is_safe(who) and not is_barred(who, 1) and not is_posted(who)
  # With no map it asks, but only if its team scored an objective in the last Round.
  is_posted(who):
    cases:
      mapped or who.side.holding_in != round: who.post
      else: table_on(who, 'the cube of ' + (join(sites_for(who), ' or ') or 'an objective'))
  # Whether a move of so many cubes toward its goal is likely to end in a bad fight on the way.
  is_barred(who, cubes):
    all:
      - mapped and who.destination and who.to_go > cubes
      - any(fight_gain(who, foe, impetus) < 0 for foe in who.hostiles if is_ahead(who, foe, cubes))
  is_ahead(who, foe, cubes):
    all:
      - table_range(who, foe) == cubes
      - table_range(foe, who.next_stop) < table_range(who, who.next_stop)
      - (table_bearing(who, foe) - table_bearing(who, who.next_stop) + 40) % 360 < 80
  # Whether it can walk to where it is going without starting a fight that it would regret.
  is_safe(who):
    any:
      - not mapped or who.to_go > who.dash
      - all(fight_gain(who, foe, impetus) > 0 for foe in in_cube(who.hostiles, who.next_stop))
