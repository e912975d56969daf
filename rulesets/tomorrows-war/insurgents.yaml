stats:
  Insurgency:
    name: Insurgency Level
    about: From 1 to 6. The higher it is, the likelier are reinforcements and the harder are mobs.
    page: 168
    default: 4
    min: 1
    max: 6

variables:
  cleared_spots: {default: [], until: battle}
  spot_number: {for: unit, until: [turn, battle]}
  temporary: {for: [unit, asset, figure], default: false}
  mentor: {for: irregulars, default: none, until: battle}

derived:
  spots_cleared: count(cleared_spots)

terms:
  reinforced: scenario.hot_spots or (mission == 'campaign' and red.all_irregular)
  insurgency_level: red.hq.Insurgency
  open_spots: range(5) - cleared_spots
  hot_spot(which): first(landmarks where it.role == 'hot spot' and it.serial == which)

tables:
  volunteers:
    name: Reinforcements
    about: Bonaventure Crossing's table, which we also use for any other insurgency.
    page: 171
    roll: 2d6
    # `dice` and `sides` are rolled for the riflemen, and `plus` is added.
    rows:
      2: {name: D6 rifles, value: {dice: 1}}
      3: {name: D3 rifles and a SAW, value: {dice: 1, sides: 3, arm: saw}}
      4: {name: "D6 rifles, and roll again", value: {dice: 1, again: true}}
      5: {name: D3 rifles and an RPG, value: {dice: 1, sides: 3, arm: rpg}}
      6: {name: 2 rifles and an RPG, value: {plus: 2, arm: rpg}}
      7: {name: D6+2 rifles and an RPG, value: {dice: 1, plus: 2, arm: rpg}}
      8: {name: "D6 rifles, and roll again", value: {dice: 1, again: true}}
      9: {name: "D6 rifles, a SAW and a leader", value: {dice: 1, arm: saw, headed: true}}
      10: {name: "D6 rifles, an RPG and a leader", value: {dice: 1, arm: rpg, headed: true}}
      11: {name: D6 rifles and a GPMG, value: {dice: 1, arm: gpmg}}
      12:
        name: "2D6 rifles and a leader, and roll again"
        value: {dice: 2, headed: true, again: true}

rules:
  Hot spots (p.37):
    about: >-
      From turn 2, a D6 no higher than the Insurgency Level brings Irregulars to one of five
      markers. A 6 is their choice, and those sent to a neutralised one are lost.
    when: reinforced
    before open_turn:
      when: turn > 1
      steps:
        - let: {earlier: red.force}
        - run: reinforce
        - offer: Place the reinforcements Hidden
          when: red.force - earlier
          by: red
          key: h
          page: 37
          steps: {each: band in red.force - earlier, set: {band.hidden: 1}}
    before close_turn:
      each: who in able_units where spot_number and not moved
      steps:
        - set: {cleared_spots: "unique(cleared_spots + [who.spot_number])"}
        - remind: Remove hot spot {who.spot_number}
        - {remove: hot_spot(who.spot_number), forget: true}
  Losing a mentor (p.166):
    about: Irregulars whose Control unit is put out of action have a smaller Morale die.
    modifiers:
      - stats: Morale
        shift: -1
        when: self.mentor and not self.mentor.able and self.mentor.fate != 'exited'

procedures:
  reinforce:
    - if: scenario.hot_spots != 'always'
      then:
        - {roll: plain_die, ask: "Reinforcements come on {insurgency_level} or less", page: 168}
        - require: plain_die.total <= insurgency_level
    - times: 10
      until: not volunteers.value.again
      repeat:
        - table: volunteers
        - run: bring_on(volunteers.value)

  bring_on(band):
    - roll: plain_die(dice=band.dice, die=(band.sides or 6))
      as: heads
      ask: How many?
      when: band.dice
    - {roll: plain_die, as: marker, ask: Hot spot}
    - require: marker.total not in cleared_spots and count(cleared_spots) < 5
      else: {say: "That hot spot is neutralised, so they are lost."}
    - run: raise_band(red, (heads.total or 0) + (band.plus or 0), band.arm, band.headed)
      as: who
    - roll: plain_die
      ask: "{blue} picks the hot spot on 4+"
      when: marker.total == 6 and (blue.fighting where misdirection)
    - let:
        where_to:
          text:
            plain_die and plain_die.total >= 4: a hot spot that {blue} picks
            marker.total == 6 and is_app(red): hot spot {first(open_spots)}
            marker.total == 6: any hot spot
            else: hot spot {marker.total}
    - choose: entrance
      ask: Where does {who} arrive?
      when: mapped and marker.total == 6
      by: blue if plain_die and plain_die.total >= 4 else red
      from: "[hot_spot(n) for n in open_spots]"
    - run: set_down(who, entrance or hot_spot(marker.total))
      with:
        words:
          text: Place {who} ({plural(who.fit, 'figure')}) within 4" of {entrance or where_to}

  raise_band(owner, rifles, arm, headed):
    - let: {model: first(owner.force where irregulars)}
    - {spawn: who, kind: irregulars, inside: owner}
    - each: stat in ['TQ', 'Morale', 'Confidence', 'Supply', 'TL', 'shrinking']
      when: model
      set:
        who[stat]: base(model, stat)
    - {spawn: kit, kind_from: arm, inside: who, when: arm}
    - {spawn: boss, kind: leader, inside: who, when: headed}
    - set: {who.Figures: rifles + (1 if arm else 0) + (1 if headed else 0), who.temporary: true}
    - run: muster(who)
    - end: who

actions:
  neutralise (p.37):
    name: Hot spot
    about: A Regular unit that spends the turn still, touching a hot spot, removes it.
    group: Turn
    key: z
    like: activation
    when: reinforced and actor.side == blue and actor.regular and count(cleared_spots) < 5
    needs:
      not actor.moved: "{actor} has moved this turn."
      any(near_enough(actor, 1, hot_spot(n)) for n in open_spots): "{actor} is not at a hot spot."
    steps:
      - choose: marker
        ask: Which hot spot?
        fact: touching(actor)
        measure: table_within(actor, 1, hot_spot(option))
        from: open_spots
        default: actor.standing_at.serial
        label: "Hot spot {option}"
      - set: {actor.spot_number: marker, actor.react_only: 1}

  supervise (p.166):
    name: Mentor
    about: Name the Regulars, within 6" and in sight, who stand in for these Irregulars' leader.
    group: Turn
    key: N
    for: irregulars
    rare: true
    when: playing and actor.able and (actor.mentor or (actor.side.fighting where regular))
    steps:
      - choose: mentor
        ask: Which Regulars have {actor} within 6" and in sight?
        fact: within_sight(actor, 6)
        from: actor.side.fighting where regular
        none: None
      - let: {deserted: actor.mentor.able and not mentor}
      - set: {actor.mentor: mentor}
      - {run: test_morale(actor), when: deserted}
