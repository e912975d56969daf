missions:
  Campaign (p.173):
    about: >-
      A series of battles with secret orders and momentum to spend. Casualties, fatigue and
      experience carry over, and the most points in all wins.
    briefing:
      won: Have the most campaign points after {campaign_length} battles.
      lost: The enemy has more campaign points at the end.
      special:
        - Each Regular force has secret orders, which are worth 15 if carried out.
        - Momentum buys assets at the start of a turn, and what is left counts as points.
        - A battle may end after turn 5, 6 or 7, and always ends after turn 8.
        - A Regular force loses points for its own wounded, dead and captured.
        - A fatigued unit recovers by sitting a battle out.
      fetch:
        - Four objective markers, one for each quarter of the table.
        - Miniatures for any assets that you may buy.
    terms:
      scoring_for(who): insurgent_scoring if who.all_irregular else regular_scoring
    before deploy: {priority: 1, run: plan_operation}
    instead of is_last_turn:
      - {end: true, when: turn >= 8 or side_beaten}
      - {end: false, when: turn < 5}
      - {roll: plain_die(die=2 * turn - 4), ask: The battle goes on with 4+, page: 177}
      - end: plain_die.total < 4
    before end_battle:
      each: force_side in teams where not all_irregular
      steps:
        - {table: orders, on: force_side.secret_orders}
        - {say: "{force_side} had these orders. {orders.name}", tone: note}
    instead of declare_winner: {run: after_action}

options:
  Campaign length (p.173):
    about: How many battles it lasts.
    choices:
      {3: 3 battles, 4: 4 battles, 6: 6 battles, 8: 8 battles, 10: 10 battles, 12: 12 battles}
    default: 3
    when: mission == 'campaign'

variables:
  operation: {name: Battles begun}
  secret_orders: {for: side, hidden: playing, until: battle}
  momentum: {name: Momentum, for: side, until: battle}
  campaign_points: {name: Campaign points, for: side}
  drew_blood: {for: unit, default: false, until: battle}
  engaged: {for: unit, default: false, until: battle}

derived:
  hurt: count(self.free where condition in [light, serious])
  officers_lost: count(self.soldiers where officer and (condition != 'fit' or place == captured))
  leaders_killed: count(self.free where leader and condition == dead)
  afvs_disabled: count(self.force where disabled and Class > 1)
  afvs_destroyed: count(self.force where vehicle and wrecked and Class > 1) + self.aircraft_lost
  orders_failed: 0 if self.all_irregular or 'Orders carried out' in self.claims else 1
  all_civilians_hurt: blue.civilians_hurt + red.civilians_hurt

terms:
  buyers: teams where momentum >= 2 and not is_app(it)

data:
  regular_scoring:
    - {side: both, name: Orders carried out, points: 15, claim: 1, at_end: true}
    - {side: both, name: Own wounded, points: -1, own: hurt}
    - {side: both, name: Own dead, points: -2, own: killed}
    - {side: both, name: Own captured, points: -3, own: prisoners}
    - {side: both, name: Officers among those, points: -1, own: officers_lost}
    - {side: both, name: AFVs disabled, points: 3, enemy: afvs_disabled}
    - {side: both, name: AFVs destroyed, points: 5, enemy: afvs_destroyed}
    - {side: both, name: Mobs dispersed, points: 5, own: mobs_dispersed}
    - {side: both, name: Momentum left, points: 1, own: momentum, at_end: true}
  insurgent_scoring:
    - {side: both, name: Own leaders killed, points: -1, own: leaders_killed}
    - {side: both, name: Vehicles disabled, points: 5, enemy: vehicles_disabled}
    - {side: both, name: Vehicles destroyed, points: 7, enemy: vehicles_destroyed}
    - {side: both, name: Civilian casualties, points: 5, own: all_civilians_hurt}
    - {side: both, name: Mobs won over, points: 3, own: mobs_roused}
    - {side: both, name: Enemy orders failed, points: 15, enemy: orders_failed, at_end: true}
  # The book prices these (p.176) but gives no profiles, so what arrives is ours.
  asset_prices:
    - {name: Sniper team, cost: 2, brings: [snipers]}
    - {name: Light mortars, cost: 2, brings: [light_mortars]}
    - {name: Fireteam, cost: 2, brings: [infantry]}
    - {name: Squad, cost: 5, brings: [infantry, infantry]}
    - {name: Soft-skin transport, cost: 3, brings: [truck]}
    - {name: APC, cost: 6, brings: [apc]}
    - {name: SpecOps fireteam, cost: 3, brings: [operators]}
    - {name: SpecOps squad, cost: 6, brings: [operators, operators]}
    - {name: Transport helo, cost: 6, brings: [helo]}
    - {name: Powered armour fireteam, cost: 6, brings: [armoured_team]}
    - {name: Tank, cost: 8, brings: [tank]}
    - {name: VTOL gunship, cost: 8, brings: [gunship]}
    - {name: Artillery, cost: 8, brings: [battery]}
    - {name: Fixed-wing air support, cost: 8, brings: [aircraft]}
    - {name: Gunship air support, cost: 10, brings: [pylon]}
    - {name: Interface strike, cost: 12, brings: [interface]}

tables:
  orders:
    name: Secret orders
    about: Each Regular force rolls its own, and keeps it from the other until the end.
    page: 175
    roll: d6
    quiet: true
    rows:
      1: >-
          Breaking Contact: deploy within 3" of the centre line,
          and get half your force off your own edge by the end of turn 4.
      2: >-
          Blocking Positions: deploy within 6" of your edge. Hold an objective in the far half,
          with no enemy within 5".
      3: "Over Run: deploy within 6\" of your edge, and get half your force off the far edge."
      4: >-
          Snatch and Grab: reach an objective in the far half, then get a unit off your own edge.
      5: >-
          Sweep and Clear: deploy 5" in, cross the centre line by the end of turn 4,
          and let no enemy leave.
      6: >-
          Consolidate: deploy within 3" of the centre line,
          and end holding both objectives in your half.

actions:
  read_orders (p.175):
    name: Orders
    about: Show one side its secret orders, while the other player looks away.
    group: Turn
    key: O
    anytime: true
    when: playing and mission == 'campaign'
    steps:
      - choose: reader
        ask: Whose secret orders?
        by: none
        from: teams where secret_orders and not is_app(it)
        none: Nobody's
      - require: reader
      - {table: orders, on: reader.secret_orders}
      - {ask: "For {reader} only", by: reader, note: "{orders.name}"}

  buy_asset (p.177):
    name: Assets
    about: At the start of a turn, spend momentum on help, or keep it for victory points.
    group: Support
    key: A
    when: playing and buyers
    needs:
      not turn_under_way: Assets are bought at the start of a turn.
    steps:
      - {choose: buyer, ask: Who buys?, by: none, from: buyers}
      - run: go_shopping(buyer)

  Next battle (p.175):
    about: Clear the table and begin the campaign's next battle.
    group: Turn
    key: space
    when: stage == debrief
    escapable: false
    steps:
      - remove: every('figure') where temporary
        forget: true
      - remove: (units + every('asset') where temporary) + every('structure', true)
        forget: true
      - {remove: landmarks + every('smoke_screen'), forget: true}
      - lay_table:
      - {move: fog_discard + blue.hand + red.hand, to: fog, shuffle: true}
      - each: soldier in every('figure')
        set: {soldier.condition: {text: fit}, soldier.place: hospital if soldier.pool else here}
      - expire: battle
      - expire: answers
      - expire: reminders
      - set: {stage: play, verdict: "''"}
      - run: begin_battle

procedures:
  go_shopping(buyer):
    - choose: bought
      ask: "{buyer} has {buyer.momentum} momentum"
      by: buyer
      from: asset_prices where it.cost <= buyer.momentum
      label: "{option.name} ({option.cost})"
      none: Nothing
    - require: bought
    - change: {buyer.momentum: -bought.cost}
    - each: profile in bought.brings
      steps:
        - {spawn: who, kind_from: profile, inside: buyer}
        - set: {who.temporary: true}
        - {run: muster(who), when: who.unit}
        - remind: "{who} joins {buyer}{' at its table edge' if who.unit else ''}"
        - {put: who, at: buyer.way_in, when: who.unit}

  plan_operation:
    - change: {operation: 1}
    - {say: "Battle {operation} of {campaign_length}", tone: mission}
    - each: force_side in teams where not all_irregular
      steps:
        - table: orders
        - {roll: plain_die(dice=2), ask: "Momentum for {force_side}", page: 175}
        - set: {force_side.secret_orders: orders.roll, force_side.momentum: plain_die.total}
        - ask: Which units of {force_side} sit this one out?
          by: force_side
          when: operation > 1
          optional: true
          fields:
            resting:
              several: Resting
              from: force_side.able_force
              detail: "{'fatigued' if option.fatigued else ''}"
              max: count(force_side.able_force) - 1
        - each: who in force_side.force
          where: who in resting or base(who, 'Morale') - 2 * who.tired_morale < 6
          steps:
            - {expire: rest, of: who}
            - set: {who.fate: {text: resting}, who.gone: 1}
    - remind: Read your secret orders (O), then pick an objective in each quarter and deploy

  after_action:
    name: After action
    page: 178
    steps:
      # A ratio means nothing unless both totals are above zero, so the usual margins serve then.
      - let:
          best: max(blue.points, red.points)
          worst: min(blue.points, red.points)
          decisive: best >= 3 * worst if worst > 0 else best - worst >= 15
          clear_win: best >= 2 * worst if worst > 0 else best - worst >= 10
      - set: {winner_side: ahead_on('points')}
      - write:
          verdict:
            not winner_side: A draw, {best} to {worst}
            decisive: "{winner_side} wins a decisive victory, {best} to {worst}"
            clear_win: "{winner_side} wins a victory, {best} to {worst}"
            else: "{winner_side} wins a marginal victory, {best} to {worst}"
      - {say: "{verdict}", tone: heading}
      - each: force_side in teams
        change: {force_side.campaign_points: force_side.points}
      - each: actor in units
        when: actor.origin
        run: absorb(actor, actor.origin)
      - each: force_side in teams
        steps:
          - table: insurgency_growth
            when: force_side.all_irregular and winner_side != force_side.enemy
          - run: learn(force_side, insurgency_growth.value)
          - each: actor in force_side.force where regular and not temporary
            run: debrief_unit(actor)
          - change: {force_side.campaign_points: -5 * force_side.prisoners}
            when: not force_side.all_irregular
      - say: "Campaign points: {blue} {blue.campaign_points}, {red} {red.campaign_points}"
        tone: note
      - set: {stage: debrief if operation < campaign_length else over}
      - require: stage == over
      - let: {champion: ahead_on('campaign_points')}
      - write:
          verdict:
            champion: "{champion} wins the campaign, {scoreline('campaign_points')}"
            else: The campaign is drawn, {scoreline('campaign_points')}
      - {say: "{verdict}", tone: heading}
