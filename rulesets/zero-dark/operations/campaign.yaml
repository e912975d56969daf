# Between operations.

defaults:
  actions: {group: Turn, page: 64}

variables:
  # Slots that were bought or supplied, and so do not run down the clock.
  extra_slots: {for: hero}
  bought: {for: character, default: []}

terms:
  listing(item): first(upgrades where id == item)
  # These make other upgrades free, which is no refund for one that a hero has already.
  slots_for(who, item):
    1 if item in ['ewop', 'sapper', 'drone', 'robot', 'ai'] else price(who, item)
  for_sale(who, item):
    any:
      - item.slots > 0 and item.id not in ['no_armour', 'no_iff']
      - item.id == 'light_armour' and who.AV < 2

actions:
  end_operation (p.63):
    name: End the operation
    about: Wounds heal, kit is restocked, the evacuated come back, and heroes can spend their XP.
    key: space
    when: between_missions and not next_leg
    steps:
      - choose: sure
        ask: End {operation_name}?
        by: team
        options: {y: End it}
        none: Not yet
      - require: sure
      - set: {stage: campaign}
      - {say: "{operation_name} is complete.", tone: heading}
      - run: restock
      - each: member in every('character') - missing
        steps:
          - if: member.status == casevac
            then:
              - {each: stat in member.injuries, change: {"member[stat]": 1}}
              - set: {member.injuries: [], vacancies: "max(0, vacancies - 1)"}
              - {say: "{member} has made a full recovery.", tone: good}
          - set: {member.wounded: 0, member.status: "'active'"}

  Next operation (p.62):
    about: Starts another operation with the same team, or ends the campaign.
    key: space
    when: stage == campaign
    steps:
      - choose: next_step
        ask: What next?
        by: team
        options:
          gemini:
            name: Operation Gemini
            run: start_operation('Operation Gemini', gemini_plan)
          own: {name: Make an operation, run: design_operation}
          retire: {name: End the campaign, set: {stage: over}}
          dealt: {name: A generated operation, key: g, run: deal_operation}

  buy_upgrade:
    name: Buy an upgrade
    about: Pays 10 XP a slot for a hero or its ally, which does not run down the clock.
    key: i
    for: character
    when: stage == campaign and actor.serving
    steps:
      - let: {payer: actor.patron}
      - run: pick_upgrade(actor, slots=9, for_xp=true)
        as: item
      - require: item
      - let: {slots: "slots_for(actor, item)", before: payer.spent}
      - change: {payer.xp: "-ceil(10 * slots)", actor.bought: [item]}
      - run: fit_upgrade(actor, item)
      - change: {payer.extra_slots: payer.spent - before}

  buy_fix:
    name: Buy a fix
    about: 5 XP gives back one stat point that was lost.
    key: f
    for: hero
    when: stage == campaign and actor.serving and actor.injuries
    steps:
      - choose: stat
        ask: Fix which of {actor}'s stats, for 5 XP?
        by: team
        from: unique(actor.injuries)
        none: None
        needs: {that: not stat or actor.xp >= 5, else: "{short_of(5, actor.xp)}"}
      - require: stat
      - change: {"actor[stat]": 1, actor.xp: -5}
      - set:
          actor.injuries: >-
            actor.injuries - [stat] + [stat for n in range(times(stat, actor.injuries) - 1)]
      - {say: "{actor} is back to {stat} {lasting(actor, stat)}.", tone: good}

procedures:
  # Gives the id of an upgrade that `who` can take, or none.
  pick_upgrade(who, slots, for_xp):
    - choose: shelf
      ask: >-
        What sort of upgrade for {who}?
        {text(who.patron.xp) + ' XP' if for_xp else plural(slots, 'slot')} left
      by: team
      from: unique([u.group for u in upgrades if any(who[owner] for owner in u.owners)])
      none: Nothing
    - require: shelf
    - let:
        stock: >-
          [{'id': u.id, 'name': u.name, 'about': u.about, 'slots': slots_for(who, u.id)}
          for u in upgrades if u.group == shelf and fits(who, u.id)]
    - choose: item
      ask: Which upgrade for {who}?
      by: team
      from: stock
      where: option.slots <= slots and (not for_xp or for_sale(who, option))
      label: "{option} ({text(10 * option.slots) + ' XP' if for_xp else option.slots})"
      detail: "{option.about}"
      none: Nothing
      needs:
        that: not item or not for_xp or 10 * item.slots <= who.patron.xp
        else: "{short_of(10 * item.slots, who.patron.xp)}"
    - end: item.id

  fit_upgrade(who, item):
    - change: {"who[item]": 1}
    - {say: "{who} gains {listing(item)}.", tone: good}
    - choose: value
      when: item in armour_values
      ask: Which AV?
      by: team
      from: armour_values[item]
      label: AV {option}
    - choose: routine
      when: item == 'robot'
      ask: Which program?
      by: team
      from: program_names
    - choose: guarded
      when: item == 'hardened'
      ask: Harden which gadget?
      by: team
      from: unique(who.hardenable - who.hardened_by_name)
    - choose: type
      when: item == 'sapper' and not who.has_sentry
      ask: Which sentry comes free?
      by: team
      from: "['sentry_gun', 'claymore', 'ap_mine']"
      label: "{listing(option)}"
    - {set: {who.av: value}, when: value}
    - {set: {who.program: routine}, when: routine}
    - {set: {"last(who.children).gadget": guarded}, when: guarded}
    - {set: {"who[type]": 1}, when: type}

data:
  armour_values: {light_armour: [2, 1], heavy_armour: [4, 5], superheavy_armour: [6, 7]}

derived:
  has_sentry: self.ai or self.sentry_gun or self.claymore or self.ap_mine
