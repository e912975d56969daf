actions:
  play_card:
    name: Card
    about: Play a Fog of War card that a side is holding.
    page: 45
    key: g
    when: playing and any(c.held in ['any time', none] for s in teams for c in s.hand)
    steps:
      - choose: entry
        ask: Play which card?
        from: "[[s, c] for s in teams for c in s.hand if c.held in ['any time', none]]"
        label: "{option[0]}: {option[1]}"
        detail: "{option[1].text}"
        none: None
      - {run: use_card, with: {owner: "entry[0]", card: "entry[1]"}, when: entry}

  draw_card:
    name: Draw a Fog of War card
    about: When a scenario calls for one.
    page: 45
    key: F
    rare: true
    when: playing
    steps:
      - {choose: owner, ask: Who draws?, from: teams}
      - {run: fog_card(owner), with: {forced: true}}

procedures:
  fog_card:
    name: Fog of War
    page: 45
    params: owner
    defaults: {forced: false}
    steps:
      - {end: , when: fog_of_war == 'never' and not forced}
      - {move: fog_discard, to: fog, shuffle: true, when: not fog}
      - {draw: card, from: fog, to: owner.hand, ask: "{owner} draws a Fog of War card"}
      - {end: , when: not card}
      - set: {last_card: card}
      - {say: "{owner} draws {card}: {card.text}", tone: card}
      - {run: "use_card(owner, card)", when: not card.held}

  use_card:
    params: [owner, card]
    steps:
      - {move: card, to: fog_discard}
      - {say: "{owner} plays {card}.", tone: card, when: card.held}
      - let: {mine: "[u for u in owner.force if u.able]"}
      - {choose: who, from: mine, random: true}
      - {table: "card_effect(owner, mine, who)", on: card.id}

  # Gives the id of the card that the other side plays against a request for support, if any.
  spoil_support:
    params: [actor, cards]
    steps:
      - choose: card
        ask: Does {actor.enemy} play a card?
        from: "[c for c in actor.enemy.hand if c.id in cards]"
        detail: "{option.text}"
        none: "No"
      - {run: use_card(card=card), with: {owner: actor.enemy}, when: card}
      - end: card.id

  recall_asset:
    params: who
    defaults: {due: false}
    steps:
      - {roll: plain_die, ask: "{who} goes now on 1-2, this turn on 3-4", when: not due}
      - let: {leaves: due or plain_die.total <= 2}
      - set: {who.recalled_soon: 0 if leaves else 1 if plain_die.total <= 4 else 2}
      - {end: , when: not leaves}
      - set: {who.withdrawn: 1}
      - if: who.vehicle
        then: [{run: unload, with: {victim: who}}, {run: retire(who), with: {why: "'recalled'"}}]

  break_down:
    params: [who, halts, arms]
    steps:
      - set: {who.breakdown: "{'halts': halts and not who.immobilised, 'arms': arms}"}
      - {set: {who.immobilised: 1}, when: halts}
      - {each: arm, in: arms, steps: {set: {arm.knocked_out: 1}}}

  shut_down:
    params: machine
    steps:
      - set: {machine.place: "'fled'"}
      - {say: "{machine} of {machine.parent} shuts down.", tone: bad}

rules:
  held_cards:
    name: Held cards
    about: Some cards wait for their moment, and the app offers or plays them then.
    page: 45
    triggers:
      - before: take_hits
        when: hits > 1 and victim.infantry and any(c.id == 'valor' for c in victim.side.hand)
        steps:
          - ask: "{victim} takes {hits} casualties"
            fields: {brave: {toggle: Play Valor Above and Beyond, key: y}}
          - {end: , when: not brave}
          - run: use_card
            with:
              owner: victim.side
              card: "first([c for c in victim.side.hand if c.id == 'valor'])"
          - set: {hits: 1}
      - instead: resolve_hit
        when: >-
          victim.vehicle and arm.weapon and arm.anti_tank and any(c.id == 'golden_bb'
          for c in actor.side.hand)
        steps:
          - run: use_card
            with:
              owner: actor.side
              card: "first([c for c in actor.side.hand if c.id == 'golden_bb'])"
          - {table: damage_effect(victim), on: "'brew'"}
          - set: {actor.side.heartened: 1, victim.side.dismayed: 1}
      - before: final_count
        steps:
          each: owner
          in: teams
          steps:
            each: card
            in: "[c for c in owner.hand if c.points]"
            steps:
              - change: {owner.extra_points: card.points}
              - say: "{owner}: {card}, {signed(card.points)}"
      - after: open_turn
        when: fog_of_war == 'frequent' and holder.fighting
        steps:
          - roll: check
            ask: Fog of War comes on a failure
            with: {actor: "last(sort(holder.fighting, 'TQ'))"}
          - {run: fog_card, with: {owner: holder}, when: not check.passed}

tables:
  card_effect:
    name: Fog of War effects
    about: What the app does for each card. A random unit is one of the drawer's that can still fight.
    page: Fog of War cards
    params: [owner, mine, who]
    rows:
      - on: excellent
        steps:
          - {choose: who, ask: Who finds an excellent position?, from: mine}
          - set: {who.good_spot: 1}
      - on: swiss_cheese
        steps: {remind: "{owner.enemy} picks unfortified solid cover that no longer counts"}
      - on: fire_fire
        steps: {remind: "{owner} sets a building in sight alight; those inside move 4\" out"}
      - on: bell
        steps:
          - {roll: plain_die, ask: Morale rises on 4+, with: {up_to: 3}}
          - change: {owner.spirit: 1 if plain_die.total >= 4 else -1}
      - {on: grounded, steps: {set: {weather: "'storm'"}}}
      - {on: ammunition, steps: {set: {owner.short: 1}}}
      - {on: colonel, steps: {set: {owner.garbled_on: turn}}}
      - on: friendly_fire
        steps:
          - run: ground_aircraft(owner)
          - {run: damage_vehicle, with: {victim: who, hits: 1, column: 2}, when: who.armoured}
          - {end: , when: not who or who.vehicle}
          - {roll: survival, with: {actor: who, steps: 0}}
          - {run: take_hits, with: {victim: who, actor: none, hits: survival.hits}}
          - {run: test_morale(who), when: take_hits}
      - {on: incoming, steps: {run: hazard, with: {victim: who, power: 6, sides: 6}, when: who}}
      - on: hunted
        steps:
          - {spawn: who, kind: snipers, inside: owner.enemy}
          - run: muster(who)
          - set: {who.hidden: 1, who.dug_in: 1, who.temporary: true}
          - remind: "{owner.enemy} places {who} within 24\" of an enemy"
      - on: mad_minute
        steps:
          - {choose: who, from: "[u for u in mine if u.infantry]", random: true}
          - set: {who.blazing: 1}
      - {on: hack, steps: {change: {owner.enemy.hacked: 1}}}
      - on: recall
        steps:
          - choose: who
            ask: "{owner.enemy} picks what is recalled"
            from: "[u for u in mine if u.armoured] + [a for a in owner.assets if not a.withdrawn]"
          - {run: recall_asset(who), when: who}
      - {on: confusion, steps: {set: {owner.confused: 1}}}
      - on: zone
        steps:
          - {choose: who, ask: Who is in the zone?, from: mine}
          - set: {who.in_the_zone: 1}
      - on: man_down
        steps:
          - {end: , when: not who}
          - {run: take_hits, with: {victim: who, actor: none, hits: 1}}
          - {run: give_first_aid(who), when: who.downed}
      - on: bidder
        steps:
          - {choose: who, from: "[u for u in mine if u.armoured]", random: true}
          - {table: breakdowns(who), when: who}
      - {on: stack, steps: {set: {owner.no_air_until: turn + 1}}}
      - on: bug_out
        steps:
          each: guns
          in: "[a for a in owner.assets if a.battery]"
          steps: {set: {guns.withdrawn: 1}}
      - {on: amped, steps: {change: {owner.alertness: 1}}}
      - on: smack
        steps:
          - {choose: who, from: "[u for u in mine if u.breakdown or u.infected]", random: true}
          - {set: {who.immobilised: 0}, when: who.breakdown.halts}
          - {each: arm, in: who.breakdown.arms, steps: {set: {arm.knocked_out: 0}}}
          - set: {who.breakdown: none, who.infected: 0}
      - {on: who_goes_there, steps: {set: {weather: "'mist'"}}}
      - {on: clouds, steps: {set: {weather: "'clear'"}}}
      - {on: gas, steps: {set: {owner.gassed: 1}}}
      - {on: all_clear, steps: {set: {owner.gassed: 0}}}
      - on: grid_fails
        steps:
          - let: {cut: "first([s for s in [owner, owner.enemy] if s.hq.Grid])"}
          - set: {cut.grid_down: 1, cut.jammed_for: 0}
      - {on: grid_up, steps: {set: {owner.grid_down: 0, owner.jammed_for: 0}}}
      - {on: solar_flares, steps: {set: {flares: true}}}
      - on: dust
        steps:
          each: machine
          in: "[f for u in mine for f in u.standing if f.bot]"
          keep: [machine, plain_die]
          steps:
            - roll: plain_die
              ask: "{machine} keeps going on 4+"
              with: {die: 4 + 2 * (machine.TL or machine.parent.TL)}
            - {run: shut_down(machine), when: plain_die.total < 4}
      - on: field_book
        steps:
          - {choose: patient, from: "[f for f in who.standing if not f.bot]", random: true}
          - {end: , when: not patient}
          - {roll: plain_die, ask: "{patient} of {who} is seriously hurt, or killed on a 6"}
          - set: {patient.condition: "'dead' if plain_die.total == 6 else 'serious'"}
          - change: {who.spirit: -1}
      - on: crap
        steps:
          - choose: who
            ask: Who stops being stealthy?
            from: "[u for u in owner.enemy.force if u.able and u.stealthy]"
          - set: {who.filthy: 1}
      - on: stomach
        steps:
          - {roll: plain_die, ask: "{who} is alert on 1-4, jumpy on 5-6", when: who}
          - {change: {who.alertness: 1 if plain_die.total <= 4 else -1}, when: who}
      - on: bad_day
        steps: [{change: {who.spirit: -1, who.assurance: -1}}, {say: "It is {who}.", when: who}]
      - on: good_day
        steps: [{change: {who.spirit: 1, who.assurance: 1}}, {say: "It is {who}.", when: who}]
      - on: bug
        steps:
          - {choose: machine, from: "[f for u in mine for f in u.standing if f.bot]", random: true}
          - {run: shut_down(machine), when: machine}
      - on: hal
        steps:
          - {choose: who, from: "[u for u in mine if u.powered_armour]", random: true}
          - set: {who.infected: 1}
          - each: wearer
            in: who.standing
            keep: [plain_die]
            steps:
              - {roll: plain_die, ask: "The suit of {wearer} locks on a 1", with: {die: who.TQ}}
              - {set: {wearer.condition: "'serious'"}, when: plain_die.total == 1}
      - on: watch_step
        steps:
          run: hazard
          with: {victim: who, power: 4, armour_power: 2, face: "'Deck'", mine: true}
          when: who
      # These do their work where they are played.
      - {on: golden_bb}
      - {on: valor}
      - {on: negative}
      - {on: of_course}
      - {on: coordinates}
      - {on: missile_larger}

  breakdowns:
    name: Breakdown
    about: For The Lowest Bidder. A Good Smack mends it.
    page: Fog of War cards
    die: 6
    params: who
    rows:
      - on: 1
        name: "{who} is dead in the road"
        steps: {run: break_down(who), with: {halts: true, arms: who.usable}}
      - {on: 2-3, name: "{who} cannot move", steps: {run: break_down(who), with: {halts: true, arms: []}}}
      - on: 4-5
        name: "the MGs of {who} jam"
        steps: {run: break_down(who), with: {halts: false, arms: "[w for w in who.usable if not w.AT]"}}
      - on: 6
        name: "the main gun of {who} fails"
        steps: {run: break_down(who), with: {halts: false, arms: "who.weapons[:1]"}}
