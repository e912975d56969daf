actions:
  play_card (p.45):
    name: Card
    about: Play a Fog of War card that a side is holding.
    group: Support
    key: g
    when: playing and playable_cards
    steps:
      - choose: entry
        ask: Play which card?
        by: none
        from: playable_cards
        label: "{option[0]}: {option[1]}"
        detail: "{option[1].text}"
        none: None
      - require: entry
      - run: use_card(entry[0], entry[1])

terms:
  playable_cards: "[[s, c] for s in teams if not is_app(s) for c in s.free_cards]"
  card_in_hand(owner, wanted): first(owner.hand where it.id == wanted)

procedures:
  fog_card(owner, forced=false):
    name: Fog of War
    page: 45
    hook: true
    steps:
      - require: forced or fog_of_war != never
      - {move: fog_discard, to: fog, shuffle: true, when: not fog}
      - {draw: card, from: fog, to: owner.hand, ask: "{owner} draws a Fog of War card"}
      - require: card
      - require: not (card.held and is_app(owner))
        else:
          - {say: "{owner} draws a card, and keeps it.", tone: card}
          - {say: "{owner} holds {card}: {card.text}", tone: card, seen_by: owner}
      - set: {last_card: card}
      - {say: "{owner} draws {card}, and reads: {card.text}", tone: card}
      - run: use_card(owner, card)
        when: not card.held

  use_card(owner, card):
    - {move: card, to: fog_discard}
    - {say: "{owner} plays {card}.", tone: card, when: card.held}
    - {choose: who, from: owner.able_force, random: true}
    - table: card_effect(owner, owner.able_force, who)
      on: card.id

  # Gives the id of the card that the other side plays against a request for support, if any.
  spoil_support(actor, cards):
    - choose: card
      ask: Does {actor.enemy} play a card?
      by: actor.enemy
      from: actor.enemy.hand where it.id in cards
      detail: "{option.text}"
      none: "No"
    - require: card
    - run: use_card(actor.enemy, card)
    - end: card.id

  recall_asset(who, due=false):
    - {roll: plain_die, ask: "{who} goes now on 1-2, this turn on 3-4", when: not due}
    - require: due or plain_die.total <= 2
      else: {set: {who.recalled_soon: 1 if plain_die.total <= 4 else who.recalled_soon or 3}}
    - set: {who.recalled_soon: 0, who.withdrawn: 1}
    - require: who.vehicle
    - run: unload(who)
    - run: retire(who, 'recalled')

  break_down(who, halts, arms):
    # Only what was working can be mended later.
    - let:
        stalled: who.breakdown.halts or (halts and not who.immobilised)
        jammed: (who.breakdown.arms or []) + (arms where not knocked_out)
    - set: {who.breakdown: "{'halts': stalled, 'arms': jammed}"}
    - {set: {who.immobilised: 1}, when: halts}
    - {each: arm in arms, set: {arm.knocked_out: 1}}

  shut_down(machine):
    - set: {machine.place: fled}
    - {say: "{machine} of {machine.parent} shuts down.", tone: bad}
    - run: recount(machine.parent)

rules:
  Held cards (p.45):
    about: Some cards wait for their moment, and the app offers or plays them then.
    before take_hits:
      when: hits > 1 and victim.infantry and card_in_hand(victim.side, 'valor')
      steps:
        - ask: "{victim} takes {hits} casualties"
          by: victim
          assumed: true
          fields:
            brave: {toggle: Play Valor Above and Beyond, key: y}
        - require: brave
        - run: use_card(victim.side, card_in_hand(victim.side, 'valor'))
        - set: {hits: 1}
    instead of resolve_hit:
      when:
        all:
          - victim.vehicle and arm.weapon and arm.anti_tank
          - card_in_hand(actor.side, 'golden_bb')
      steps:
        - run: use_card(actor.side, card_in_hand(actor.side, 'golden_bb'))
        - run: suffer_damage(victim, 'brew')
        - set: {actor.drew_blood: true}
        - set: {actor.side.heartened: 1, victim.side.dismayed: 1}
    before final_count:
      each: owner in teams
      steps:
        each: card in owner.hand where it.points
        steps:
          - change: {owner.extra_points: card.points}
          - say: "{owner}: {card}, {signed(card.points)}"
    after open_turn:
      when: fog_of_war == frequent and holder.fighting
      steps:
        - roll: check(last(sort(holder.fighting, 'TQ')))
          ask: Fog of War comes on a failure
        - {run: fog_card(holder), when: not check.passed}

tables:
  card_effect(owner, mine, who):
    name: Fog of War effects
    about: What each card does. A random unit is one of the drawer's that can still fight.
    page: Fog of War cards
    rows:
      excellent:
        - choose: who
          ask: Who finds an excellent position?
          by: owner
          from: mine where cover not in ['fortified', 'bunker']
        - set: {who.good_spot: 1}
      swiss_cheese:
        remind: "{owner.enemy} picks unfortified solid cover that no longer counts"
      fire_fire:
        - whoever: occupant
          from: troops_on_foot
          fact: other
          measure: taken_as(occupant == first(owner.foes where housed))
          steps: {walk: occupant, up_to: 4}
          unmapped: {remind: "{owner} sets a building in sight alight; those inside move 4\" out"}
      bell:
        - {roll: plain_die(up_to=3), ask: Morale rises on 4+}
        - change: {owner.spirit: 1 if plain_die.total >= 4 else -1}
      grounded: {set: {weather: storm}}
      ammunition: {set: {owner.short: 1}}
      colonel: {set: {owner.garbled_on: turn}}
      friendly_fire:
        - run: ground_aircraft(owner)
        - let: {victim: who.ride or who}
        - cases:
            - when: victim.armoured
              run: damage_vehicle(victim, hits=1, column=2)
            - {when: victim, run: roll_to_survive(victim)}
      incoming:
        - require: who
        - run: stray_salvo(who.ride or who, owner.enemy, power=6, sides=6)
      hunted:
        - {spawn: who, kind: snipers, inside: owner.enemy}
        - run: muster(who)
        - set: {who.hidden: 1, who.dug_in: 1, who.temporary: true}
        - let: {quarry: first(owner.able_force)}
        - run: set_down(who, table_offset(quarry, 18, table_bearing(quarry, who.side.way_in)))
          with:
            words:
              text:
                is_app(who): Place {who} in the cover that is nearest to 18" from {quarry}
                else: '{owner.enemy} places {who} within 24" of an enemy'
      mad_minute:
        - {choose: who, from: mine where infantry, random: true}
        - set: {who.blazing: 1}
      hack: {change: {owner.enemy.hacked: 1}}
      recall:
        - choose: who
          ask: "{owner.enemy} picks what is recalled"
          by: owner.enemy
          from: (mine where armoured) + (owner.assets where not withdrawn)
        - {run: recall_asset(who), when: who}
      confusion: {set: {owner.confused: 1}}
      zone:
        - {choose: who, ask: Who is in the zone?, by: owner, from: mine}
        - set: {who.in_the_zone: 1}
      man_down:
        - require: who
        - let: {earlier: who.downed}
        - run: take_hits(who, none, hits=1)
        - {run: test_morale(who), when: take_hits}
        - run: give_first_aid(who, patients=who.downed - earlier)
          when: who.downed - earlier
      bidder:
        - {choose: who, from: mine where armoured, random: true}
        - {table: breakdowns(who), when: who}
      stack: {set: {owner.no_air_until: turn + 1}}
      bug_out:
        each: guns in owner.assets where battery
        set: {guns.withdrawn: 1}
      amped: {change: {owner.alertness: 1}}
      smack:
        - {choose: who, from: mine where breakdown or infected, random: true}
        - {set: {who.immobilised: 0}, when: who.breakdown.halts}
        - {each: arm in who.breakdown.arms, set: {arm.knocked_out: 0}}
        - set: {who.breakdown: none, who.infected: 0}
      who_goes_there: {set: {weather: mist}}
      clouds: {set: {weather: clear}}
      gas: {set: {owner.gassed: 1}}
      all_clear: {set: {owner.gassed: 0}}
      grid_fails:
        - let: {cut: "first([owner, owner.enemy] where hq.Grid)"}
        - set: {cut.grid_down: 1, cut.jammed_for: 0}
      grid_up: {set: {owner.grid_down: 0, owner.jammed_for: 0}}
      solar_flares: {set: {flares: true}}
      dust:
        each: machine in owner.working_bots
        steps:
          - roll: plain_die(die=tech_die(machine.TL or machine.parent.TL))
            ask: "{machine} keeps going on 4+"
          - {run: shut_down(machine), when: plain_die.total < 4}
      field_book:
        - {choose: patient, from: who.standing where not bot, random: true}
        - require: patient
        - {roll: plain_die, ask: "{patient} of {who} is seriously hurt, or killed on a 6"}
        - set: {patient.condition: dead if plain_die.total == 6 else serious}
        - change: {who.spirit: -1}
        - run: recount(who)
        - run: count_crew(who)
      crap:
        - choose: who
          ask: Who stops being stealthy?
          by: owner
          from: owner.enemy.able_force where stealthy
        - set: {who.filthy: 1}
      stomach:
        - require: who
        - {roll: plain_die, ask: "{who} is alert on 1-4, jumpy on 5-6"}
        - change: {who.alertness: 1 if plain_die.total <= 4 else -1}
      bad_day: [{change: {who.spirit: -1, who.assurance: -1}}, {say: "It is {who}.", when: who}]
      good_day: [{change: {who.spirit: 1, who.assurance: 1}}, {say: "It is {who}.", when: who}]
      bug:
        - {choose: machine, from: owner.working_bots, random: true}
        - {run: shut_down(machine), when: machine}
      hal:
        - {choose: who, from: mine where powered_armour, random: true}
        - set: {who.infected: 1}
        - each: wearer in who.standing
          steps:
            - {roll: plain_die(die=who.TQ), ask: "The suit of {wearer} locks on a 1"}
            - {set: {wearer.condition: serious}, when: plain_die.total == 1}
        - {run: recount(who), when: who}
      watch_step:
        - require: who
        - run: hazard(who.ride or who, power=4, armour_power=2, face='Deck', mine=true)
      # These do their work where they are played.
      golden_bb:
      valor:
      negative:
      of_course:
      coordinates:
      missile_larger:

  breakdowns(who):
    name: Breakdown
    about: For The Lowest Bidder. A Good Smack mends it.
    page: Fog of War cards
    roll: d6
    rows:
      1:
        name: "{who} is dead in the road"
        run: break_down(who, halts=true, arms=who.weapons)
      2-3:
        name: "{who} cannot move"
        run: break_down(who, halts=true, arms=[])
      4-5:
        name: the MGs of {who} jam
        run: break_down(who, halts=false, arms=(who.weapons where light_arm))
      6:
        name: the main gun of {who} fails
        run: break_down(who, halts=false, arms=who.weapons[:1])

derived:
  free_cards: self.hand where it.held in ['any time', none]
  working_bots: "[f for u in self.able_force for f in u.standing if f.bot]"
