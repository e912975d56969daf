# Deployment and objectives, on the map or against the app. A landmark's role is one of:
#   objective  scored by ending a turn within 3", with no enemy within 5"
#   quarter    a campaign's objective, held in the same way
#   search     scored by the Intel Team's ending a turn there
#   escort     people who join infantry that reach them, and score when it leaves the table
#   aid post   scored by bringing the wreck's wounded there
#   goal       where a force should be when the game ends
#   wreck, hot spot  where a unit must be for the action of that name

kinds:
  landmark (p.37): {name: Objective, about: A place that a scenario cares about., side: terrain}

variables:
  plan: {for: landmark, default: none}
  serial: {for: landmark}
  bearer: {for: landmark, default: none}
  spot_at: {for: landmark, default: none}
  standing_at: {for: unit, default: none, until: battle}
  left_on_turn: {for: unit, until: battle}
  bears_wounded: {for: unit, default: false, until: battle}
  raided: {for: side, default: false, until: battle}
  crossed_in_time: {for: side, default: false, until: battle}

terms:
  # A scenario from a house rule has Encounter's table, and its objectives are claimed by hand.
  layout: layouts[mission] or layouts.encounter
  claimed_by_hand: not (map_rules and layouts[mission])
  landmarks: every('landmark')
  across(inches): inches * table_size()[0] / layout.size[0]
  along(inches): inches * table_size()[1] / layout.size[1]
  zone_of(box): table_zone('its zone', across(box[0]), along(box[1]), across(box[2]), along(box[3]))
  is_wide(box): box[2] - box[0] >= box[3] - box[1]
  # The `nth` of `many` places that are spread along a zone.
  slot_in(box, nth, many):
    cases:
      is_wide(box): >-
        table_spot(across(box[0] + (box[2] - box[0]) * nth / (many + 1)),
        along((box[1] + box[3]) / 2))
      else: >-
        table_spot(across((box[0] + box[2]) / 2),
        along(box[1] + (box[3] - box[1]) * nth / (many + 1)))
  cover_near(who, slot, zone): >-
    first([table_offset(slot, far, 30 * n) for far in [0, 2, 4, 6, 8, 10]
    for n in range(12 if far else 1) if mapped and who.infantry]
    where table_within(it, 0, zone) and table_on(it, 'cover')
    and not table_within(who.side.able_force - [who], 1, it)) or slot
  intel_team: first(blue.force where name == 'Intel Team') or first(blue.force)

  wanted_by(spot, who):
    cases:
      spot.role == 'escort':
        all:
          - who.afoot and not spot.bearer.able
          - spot.plan.side == who.side.id or spot.plan.prey
      spot.role == 'quarter': spot in who.side.quarters_wanted
      spot.role == 'hot spot':
        all:
          - who.regular and who.afoot
          - any(line.own == 'spots_cleared' for line in who.side.score_lines)
      spot.role == 'wreck':
        who.afoot and not who.bears_wounded and who.side.wreck_work and turn < turn_limit
      spot.plan.side != who.side.id: false
      spot.role == 'search': who == intel_team
      spot.role == 'aid post': who.bears_wounded
      else: true
  holds(owner, spot):
    all:
      - table_within(owner.able_force, 3, spot)
      - not table_within(owner.enemy.able_force, 5, spot)

  # How many times a line that is claimed at the end has been earned.
  achieved(scorer, line):
    when: layouts[mission]
    cases:
      mission == 'campaign': scorer.orders_met
      line.claim > 1:
        count(table_within(the_goal, 6, scorer.able_force where infantry and not halved))
      else: >-
        count(scorer.able_force) > 0
        and all(table_within(the_goal, 4, u) for u in scorer.able_force if u.infantry)
  the_goal: first(landmarks where it.role == 'goal')

derived:
  role: (self.plan.role or 'objective') if self.plan else none
  claimant: blue if self.plan.side == 'blue' else red
  # A side's objectives bear its initial, and the major one a capital.
  letters:
    text:
      self.plan.mark: "{self.plan.mark}{self.serial or ''}"
      self.plan.scores == 'Major objective': "{upper(self.claimant.name[:1])}"
      else: "{lower(self.claimant.name[:1])}"
  # How near a unit must come.
  radius: 3 if self.role in ['objective', 'quarter', 'goal'] else 2 if self.plan.heads else 1

  home_edge: "'south' if self == blue else 'north'"
  # Breaking Contact and Consolidate start on the centre line (p.175).
  starts_forward: self.secret_orders in [1, 6]
  zones:
    cases:
      self.starts_forward: "[[0, 18, 48, 21]] if self == blue else [[0, 15, 48, 18]]"
      else: layout[self.id]
  way_in: slot_in(layout.arrives[self.id] or first(layout[self.id]), 1, 1)
  ways_out:
    cases:
      self.secret_orders in [1, 3, 4]:
        "[table_edge(self.enemy.home_edge if self.secret_orders == 3 else self.home_edge)]"
      layout.exits[self.id]: "[table_edge(layout.exits[self.id])]"
      else: "[table_edge(edge) for edge in ['west', 'north', 'south', 'east']]"
  wreck_work:
    any:
      - self == blue and not wounded_taken
      - not (self.claims where it in ['APC sanitised', 'APC ransacked'])
  quarters_wanted:
    cases:
      self.secret_orders == 6: landmarks where it.plan.half == self.id
      self.secret_orders in [2, 5] or (self.secret_orders == 4 and not self.raided):
        landmarks where it.plan.half == self.enemy.id
  took_the_field: count(self.force where fate != 'resting' and not temporary)
  orders_met:
    cases:
      self.secret_orders == 1:
        2 * count(self.got_away where left_on_turn <= 4) >= self.took_the_field
      self.secret_orders == 2: any(holds(self, spot) for spot in self.quarters_wanted)
      self.secret_orders == 3: 2 * self.exits >= self.took_the_field
      self.secret_orders == 4: self.raided and self.exits > 0
      self.secret_orders == 5: self.crossed_in_time and not self.enemy.exits
      else: all(holds(self, spot) for spot in self.quarters_wanted)

  escorting: landmarks where bearer == self
  places_wanted: landmarks where wanted_by(it, self)
  leaving:
    cases:
      self.escorting: true
      self.side.secret_orders in [1, 3]: true
      self.side.secret_orders == 4: self.side.raided and not self.side.exits
      self.side != blue or self.places_wanted: false
      else: layout.leaves == 'all' or (layout.leaves == 'suits' and self.powered_armour)
  # Where the scenario wants it. The goal comes last, once there is nothing else to do.
  errands:
    cases:
      not self.unit: "[]"
      self.leaving: self.side.ways_out
      else: (self.places_wanted where role != 'goal') or self.places_wanted

rules:
  Objectives on the map (p.222):
    about: The map scores objectives for whoever reaches or holds them. The distances are ours.
    when: mapped or app_plays
    after deploy:
      - run: mark_the_table
      - {each: owner in teams, run: take_the_field(owner)}
    before close_turn:
      priority: -1
      steps:
        - each: who in able_units where not ride
          steps:
            - {run: look_around(who), when: mapped}
            - run: hold_ground(who, who.standing_at)
              when: who.standing_at in landmarks
        - each: owner in teams where mapped and secret_orders == 5 and turn <= 4
          when: any((table_at(u)[1] < along(18)) == (owner == blue) for u in owner.able_force)
          set: {owner.crossed_in_time: true}
    before score_exit:
      - set: {leaver.left_on_turn: turn}
      - each: party in leaver.escorting
        steps:
          - run: score_line(leaver.side, party.plan.saved, party.plan.heads)
          - {remove: party, forget: true}
    before finish_at_wreck:
      when: actor.task == 'taking the wounded' and not wounded_taken
      set: {actor.bears_wounded: true}
    before absorb:
      - {each: party in actor.escorting, set: {party.bearer: host}}
    before final_count:
      when: mission == 'happy-home' and mapped and not intel_team.present
      steps:
        - let: {caught: intel_team.members where place == captured}
        - run: score_line(red, ['Intel Team captured' if caught else 'Intel Team killed'])

procedures:
  mark_the_table:
    - each: entry in layouts[mission].landmarks
      steps:
        - {run: "add_landmark(entry, entry.at)", when: entry.at}
        - each: n in range(count(entry.places))
          run: add_landmark(entry, entry.places[n - 1], n)
    - each: n in range(5 if reinforced else 0)
      run: add_landmark(hot_spot_plan, nth=n)
      with: {at: "[hot_spot_places[n - 1][i] * layout.size[i] for i in [0, 1]]"}
    - remind: >-
        Unless you agree other places, mark these, in inches across and down:
        {join([m.name + ' at ' + join(m.spot_at, ' by ') for m in landmarks], '; ')}
      when: landmarks and not map_rules

  add_landmark(entry, at, nth=0):
    - {spawn: spot, kind: landmark}
    - set: {spot.plan: entry, spot.serial: nth, spot.spot_at: "[floor(n) for n in at]"}
    - write:
        spot.name:
          nth: "{entry.name} {nth}"
          not entry.role: "{spot.claimant}'s {entry.name}"
          else: "{entry.name}"
    - {put: spot, at: "table_spot(across(at[0]), along(at[1]))"}

  take_the_field(owner):
    - let: {line_up: owner.able_force where not ride}
    - each: n in range(count(line_up))
      steps:
        - let:
            who: line_up[n - 1]
            box: owner.zones[(n - 1) % count(owner.zones)]
        - if: is_app(owner)
          then:
            put: who
            at: cover_near(who, slot_in(box, n, count(line_up)), zone_of(box))
            facing: owner.enemy.way_in
          else: {put: who, within: zone_of(box), by: owner, facing: owner.enemy.way_in}
        - {set: {who.cover: who.ground_cover}, when: who.ground_cover}
    - remind: >-
        Deploy {owner} {'3" short of the centre line' if owner.starts_forward
        else layout['from'][owner.id]}, evenly spaced from
        {'west to east' if is_wide(first(owner.zones)) else 'north to south'}, each in the
        nearest cover: {line_up}
      when: is_app(owner) and not mapped

  # Deals with whatever a unit has reached. With no map, the player says so for the app's units.
  look_around(who):
    - require: who.able and (mapped or is_app(who))
    - {set: {who.standing_at: none}, when: mapped}
    - each: spot in who.places_wanted
      when: mapped and table_within(who, spot.radius, spot)
      run: reach_landmark(who, spot)
    - require: not mapped and who.errand.landmark and not who.hunting
    # It is a question, since an offer would be passed over by the key that moves the game on.
    - ask: Has {who} reached {who.errand}?
      when: who.moved
      fields:
        arrived:
          toggle: It is within {who.errand.radius}"
          fact: within(who, who.errand.radius, who.errand)
          key: y
    - run: reach_landmark(who, who.errand)
      when: arrived if who.moved else who.standing_at == who.errand

  reach_landmark(who, spot):
    - set: {who.standing_at: spot}
    - cases:
        - when: spot.role == 'escort' and spot.plan.side == who.side.id
          then:
            - set: {spot.bearer: who}
            - {say: "{spot}: now with {who}.", tone: note}
            - run: score_line(who.side, [spot.plan.scores])
        - when: spot.role == 'escort'
          then:
            - run: score_line(who.side, [spot.plan.prey], spot.plan.heads)
            - {remove: spot, forget: true}
        - when: spot.role == 'aid post'
          then:
            - run: score_line(who.side, [spot.plan.scores])
            - set: {who.bears_wounded: false, who.dependents: "max(0, who.dependents - 1)"}
        - {when: spot.role == 'quarter', set: {who.side.raided: true}}

  hold_ground(who, spot):
    - require: spot.role == 'objective' or (spot.role == 'search' and not who.moved)
    - ask: Is {who}'s hold on {spot} disputed?
      fields:
        contested:
          toggle: An enemy is within 5" of it
          fact: within(who.enemy.able_force, 5, spot)
          key: y
          when: spot.role == 'objective' and who.enemy.able_force
    - require: not contested
    - run: score_line(who.side, [spot.plan.scores])
    - {remove: spot, forget: true}

  # Scores the first of the lines named that can still be claimed.
  score_line(scorer, names, times=1):
    - let: {line: first(scorer.claimable where it.name in names)}
    - run: award(scorer, line, times)
      when: line
