# Ours: which model acts, and what it does.

tactics:
  # With a map it can see who has the most to gain, and that model goes first.
  check_fire:
    do: lift_marker
    levels: [normal, hard]
    priority: 4
    when: [may_open(actor), actor.markers where marker_worth(it) < 0]
    why: "{actor} will not shell its own side."
  get_away:
    do: leave_table
    levels: [easy, normal, hard]
    priority: 3
    always: true
    when: [table_at(actor), actor.runs_for_it, "may_get_to(actor, ways_out(actor))"]
    why: "{actor} is away."
  pick_off:
    do: snapshot
    levels: hard
    priority: 2
    when:
      - may_open(actor) and not actor.precious and (enemies_of(actor) where precious)
      - targets(actor, 'snapshot') where precious
    why: "{actor} sees the one that matters."
  race:
    do: move
    levels: [normal, hard]
    priority: 1
    when:
      - may_open(actor) and loose_cargo
      - not in_stride(actor, actor.wants) and in_reach(actor, actor.wants where cargo)
    why: "{actor} can get there first."
  # Supports die easily, so they take their ground early and leave the last word to the Zeoforms.
  screen_fires:
    do: snapshot
    levels: [normal, hard]
    priority: 1
    when: [screening(actor), "targets(actor, 'snapshot')"]
    why: "{actor} goes while it still can."
  screen_advances:
    do: move
    levels: [normal, hard]
    priority: 1
    when: [screening(actor), "not in_stride(actor, actor.wants)"]
    why: "{actor} goes while it still can."
  pounce:
    do: secure
    levels: hard
    priority: 1
    when: may_open(actor) and (in_stride(actor, actor.wants) where holder or cargo)
    why: "{actor} spots a prize that nobody is guarding."

  fight_on:
    do: fight
    always: true
    when:
      - in_melee(actor)
      - not (actor.acts and better_off_elsewhere(actor))
    why: "{actor} is toe to toe."
  leave:
    do: leave_table
    always: true
    when: [actor.runs_for_it, "in_stride(actor, ways_out(actor))"]
    why: "{actor} is away."
  opening_shot:
    do: snapshot
    when:
      - not actor.shots and not actor.moves
      - any:
          - actor.keeps_back
          - actor.errands and not (actor.guarding and side.leads)
          - would_charge(actor, temperament)
      - targets(actor, 'snapshot')
    why: "{actor} fires before it moves."
  lie_low:
    do: move
    levels: [normal, hard]
    when: [actor.keeps_back, "table_in_sight(actor, enemies_of(actor))"]
  blood_up:
    do: charge
    temperaments: reckless
    when:
      - actor.zeoform and not in_reach(actor, actor.wants where cargo or holder)
      - not in_stride(actor, actor.wants)
      - soft_targets(actor, nerve(actor, temperament))
    why: "{actor} would rather settle it up close."
  # A model that shoots between its moves has to stay 2" from the enemy.
  passing_shot:
    do: snapshot
    levels: [normal, hard]
    when:
      - table_at(actor) and actor.errands and actor.moves and not actor.shots
      - not table_within(actor, actor.speed + 2, enemies_of(actor))
      - targets(actor, 'snapshot')
    why: "{actor} fires without breaking stride."
  grab:
    do: secure
    when: [not actor.securing, "in_stride(actor, actor.wants)"]
    why: "{actor} plays the mission."
  close_in:
    do: charge
    when: would_charge(actor, temperament)
    why: "{actor} likes its odds up close."
  snipe:
    do: aimed_fire
    when:
      - actor.marksman and not actor.runs_for_it and not in_reach(actor, actor.wants)
      - targets(actor, 'aimed')
    why: "{actor} cannot shoot on the move, so it stays and aims."
  run_errand:
    do: move
    when:
      - actor.errands and not actor.securing
      # One that stands on an objective keeps the enemy off it.
      - any:
          - not actor.guarding or in_reach(actor, actor.wants)
          - not (actor.moves or side.leads or (temperament == 'wary' and scenario.regroup_limit))
  take_aim:
    do: aimed_fire
    when: targets(actor, 'aimed') and (not actor.brawler or actor.guarding or actor.marked)
    why: "{actor} plants its feet and aims."
  open_fire:
    do: snapshot
    when: [not mid_stride(actor), "targets(actor, 'snapshot')"]
    why: "{actor} has a target."
  cornered:
    do: charge
    when:
      - not actor.shots and not mid_stride(actor)
      - table_at(actor) or actor.gun_range < actor.charge_reach or in_range(actor)
      - soft_targets(actor, 0.1 if actor.zeoform else 0.35)
      - not actor.guarding or table_within(actor, 2, chargeable(actor))
    why: "{actor} has no shot, so it goes in."
  rally_round:
    do: urge_on
    when: count(skilled(side, 'support') where not tokens) > (0 if actor.tokens else 1)
    why: "{actor} has words for the weary."
  reboot:
    do: system_reset
    when: actor == active
    why: "{actor} has a moment to clear its systems."
  call_it_in:
    do: lock_on
    when:
      - actor == active or actor.guarding
      - enemies_of(actor) and (table_at(actor) or not actor.markers)
      - actor.protocols where may_mark(actor, it)
    why: "{actor} calls down fire for later."
  hunt:
    do: move
    when:
      - not (actor.errands or actor.securing or actor.guarding or actor.keeps_back)
      - not actor.shots or actor.brawler
      - not (actor.shots and table_at(actor) and table_within(actor, 4, actor.prey))
      - not (actor.marked and count(side.fighters where on_table) > 1)
  come_on:
    do: move
    always: true
    when: actor.reserve
  refuel_now:
    do: refuel
    why: "{actor} tops up."
  patch_up:
    do: repair
    when: actor == active and (table_at(actor) or actor in repairable_by(actor))
    why: "{actor} gets the tools out."
  send_drones:
    do: control_drones
    when: drones_of(actor) where tokens
    why: "{actor} lets the drones do the work."

  build:
    do: deploy_structure
    priority: -1
    when: out_of_tokens
    why: There is time to dig in.
  # A Regroup costs Cohesion for each objective that the enemy holds, and may hand it the game.
  one_more_push:
    do: buy_token
    priority: -1
    levels: [normal, hard]
    when:
      - out_of_tokens and (table_at(actor) or side.doomed)
      - not (actor.beside and in_melee(actor))
      - in_reach(actor, actor.wants where holder or cargo or not side.may_regroup)
    why: "{actor} can still take some ground."
  last_stand:
    do: buy_token
    priority: -2
    levels: [normal, hard]
    always: true
    when: out_of_tokens and side.doomed and side.may_regroup
    why: A Regroup now would lose the game.
  second_wind:
    do: buy_token
    priority: -2
    levels: [baseline, easy, normal, hard]
    always: true
    when: out_of_tokens and not side.may_regroup
    why: Unspent Impetus counts for nothing.
  done:
    do: stand_down
    priority: -3
    levels: [baseline, easy, normal, hard]
    always: true

terms:
  may_open(who): table_at(who) and not active
  would_charge(who, temper):
    all:
      - table_at(who) or who.brawler or (who.zeoform and temper == 'reckless')
      - not who.runs_for_it and not mid_stride(who) and not in_reach(who, who.wants)
      - soft_targets(who, nerve(who, temper))
  # With no map, it does not stop between its moves to ask what it can see.
  mid_stride(who): not table_at(who) and who.moves and who.has_move and not who.beside
  screening(who): who.support and may_open(who) and in_reach(who, who.wants)
  # Once it has struck the blow that contact demands.
  better_off_elsewhere(who):
    cases:
      who.runs_for_it or who.keeps_back: true
      not table_at(who) or who.beside or (in_melee(who) where precious): false
      else: in_reach(who, who.wants)
