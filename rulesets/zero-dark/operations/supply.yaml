variables:
  drop_allowed: {default: false}
  plating: {name: AV from supply drops, for: hero}

terms:
  team_xp: sum(h.xp for h in available)
  short_of(cost, held):
    text: "That costs {cost} XP, with only {held} to spend: {cost - held} XP short."
  crate_name(item): crate_names[item] or listing(item)

data:
  crate_names: {plate: +1 AV, plates: +2 AV, rig: Drop rig or jump rig}

actions:
  Supply drop (p.66):
    about: >-
      After a win, restocks the team and buys a roll on the table for 5 XP, or the pick of two for
      10.
    group: Turn
    key: y
    when: between_missions and drop_allowed
    steps:
      - choose: rolls
        ask: Call a supply drop? The team has {team_xp} XP
        by: team
        options:
          1: One roll, for 5 XP
          2: The pick of two rolls, for 10 XP
        none: Not now
        needs: {that: team_xp >= 5 * (rolls or 0), else: "{short_of(5 * rolls, team_xp)}"}
      - require: rolls
      - {run: pool_xp(5 * rolls), as: shares}
      - set: {drop_allowed: false}
      - run: restock
      - run: chooser_of(shares)
      - let: {found: [], lead: "chooser_of + ': ' if chooser_of else ''"}
      - times: rolls
        repeat:
          - table: supply_drops
          - change: {found: [supply_drops.value]}
      - choose: item
        ask: "{lead}Take which?"
        by: team
        from: unique(found)
        label: "{crate_name(option)}"
        detail: "{listing(option).about}"
      - choose: item
        when: item == 'rig'
        ask: "{lead}Which rig?"
        by: team
        options: {drop_rig: Drop rig, jump_rig: Jump rig}
      - choose: hero
        ask: "{lead}Who takes {crate_name(item)}?"
        by: team
        note: "{listing(item).about}"
        from: available
        detail: "{'has one' if item in option.taken else ''}"
        where: option.embodied if item in crate_names else fits(option, item)
      - require: hero
        else: {say: "Nobody can use {crate_name(item)}."}
      - if: item in crate_names
        then:
          - change: {hero.plating: 2 if item == 'plates' else 1}
          - {say: "{hero} now has AV {hero.AV}.", tone: good}
        else:
          - change: {hero.extra_slots: "price(hero, item)"}
          - run: fit_upgrade(hero, item)

procedures:
  # Gives one entry for each XP that a hero paid.
  pool_xp(cost):
    name: Spending XP
    about: Between missions and at deployment, any heroes can share a cost.
    page: 63
    steps:
      - let: {shares: []}
      - repeat:
          - let: {most: "max(h.xp - times(h, shares) for h in available)"}
          - change: {shares: "[h for h in available if h.xp - times(h, shares) == most][:1]"}
        times: cost
      - ask: Pay {cost} XP
        by: team
        when: team_xp > cost and count(available where xp) > 1
        note: >-
          {join([h.name + ' ' + text(times(h, picked or shares))
          for h in unique(picked or shares)], ', ')}
        fields:
          by_hand: {toggle: Choose who pays, key: c}
          picked:
            allocate: XP
            when: by_hand
            from: available where xp
            label: "{option} ({option.xp})"
            max: cost
        needs:
          that: all(times(h, picked) <= h.xp for h in available)
          else: >-
            {first([h.name + ' is ' + text(times(h, picked) - h.xp) + ' XP short.'
            for h in available if times(h, picked) > h.xp])}
      - let: {shares: picked or shares}
      - each: hero in unique(shares)
        steps:
          # The oldest XP goes first, so a lost hero keeps only what is left of its opening balance.
          - let: {paid: "times(hero, shares)"}
          - set: {hero.xp: hero.xp - paid, hero.xp_brought: "max(0, hero.xp_brought - paid)"}
          - say: "{hero} pays {paid} XP."
      - end: shares

  restock:
    - {each: member in every('character'), set: {member.expended: []}}
    - {each: piece in every('device'), set: {piece.used_up: false}}
    - say: Grenades, explosives and sentries are restocked.

rules:
  supplied_armour:
    modifiers:
      - {name: supply drop, stats: AV, add: self.plating, when: self.hero}

defaults:
  tables: {page: 67, die: 12}

tables:
  supply_drops:
    name: Supply drop
    about: What the crate holds.
    rows:
      1: {name: +1 AV, value: plate}
      2: {name: +2 AV, value: plates}
      3: {name: Combat shield, value: combat_shield}
      4: {name: Advanced IFF, value: advanced_iff}
      5: {name: Exoskeleton, value: exoskeleton}
      6: {name: Respirator, value: respirator}
      7: {name: Relay, value: relay}
      8: {name: Thermo-optic cape, value: cape}
      9: {name: A visor, steps: [{table: supplied_visors}, {end: supplied_visors.value}]}
      10: {name: Drop rig or jump rig, value: rig}
      11:
        name: Grenades
        steps: [{table: supplied_grenades}, {end: supplied_grenades.value}]
      12: {name: A weapon, steps: [{table: supplied_weapons}, {end: supplied_weapons.value}]}

  supplied_visors:
    name: Supply drop visor
    about: Which visor the crate holds.
    rows:
      1-4: {name: Heatlight, value: heatlight_visor}
      5-8: {name: Relay, value: relay_visor}
      9-12: {name: Starlight, value: starlight_visor}

  supplied_grenades:
    name: Supply drop grenades
    about: Which grenades the crate holds.
    rows:
      1: {name: Brightlight, value: brightlight_grenades}
      2: {name: Chem, value: chem_grenades}
      3: {name: Digismoke, value: digismoke_grenades}
      4: {name: E/M, value: em_grenades}
      5-7: {name: Fragmenting, value: frag_grenades}
      8-9: {name: Smoke, value: smoke_grenades}
      10-11: {name: Stun, value: stun_grenades}
      12: {name: Tag, value: tag_grenades}

  supplied_weapons:
    name: Supply drop weapon
    about: Which weapon the crate holds. The book gives 6 to two rows, and we read it as Lethal.
    rows:
      1-3: {name: Explosive, value: explosive}
      4-6: {name: Lethal, value: lethal}
      7-8: {name: Silent, value: silent}
      9-12: {name: Spray, value: spray}
