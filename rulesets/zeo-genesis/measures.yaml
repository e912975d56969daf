# How the map judges sight, range and templates.

variables:
  # Its whole base is under the area attack that is being rolled.
  engulfed: {for: model, default: false, until: action}
  # It has been within 2" of an enemy in this activation, which rules out Run and Gun.
  pressed: {for: model, default: false, until: activation}

data:
  # The Cone template, as a wedge: its length, and the degrees to each side.
  wedge: {length: 8, spread: 15}

terms:
  gap_in_degrees(one, other): abs((one - other + 180) % 360 - 180)
  engaged_with(who): (table_touching(who, enemies_of(who)) or []) if not who.reserve else []
  crowded_out(who): table_within(who, 2, enemies_of(who))
  warpers_near(who): on_field where warper and table_within(it, 6, who)
  snapshot_range(who, arm):
    cases:
      arm.range == -3: wedge.length
      warpers_near(who) where side != who.side: min(6, arm.range)
      else: arm.range
  # Range and sight, without regard to who else is closer.
  reaches(who, arm, foe, how):
    cases:
      how in ['melee', 'charge']: table_touching(who, foe)
      (how == 'aimed' and arm.range != -3) or table_within(who, snapshot_range(who, arm), foe):
        arm.seeker or table_in_sight(who, foe)
  of_a_type(foe, among): among where zeoform == foe.zeoform and structure == foe.structure
  may_pick(who, arm, foe, how):
    cases:
      not foe.model or how in ['melee', 'charge']: true
      arm.seeker: table_nearest(who, enemies_of(who)) == foe
      how == 'aimed' or arm.guided or free_aim(who): true
      else: table_nearest_in_sight(who, of_a_type(foe, enemies_of(who))) == foe
  bearing_on(who, foe, how):
    is: arms_for(who, foe, how) where reaches(who, it, foe, how) and may_pick(who, it, foe, how)
  may_attack(who, foe, how): not refereed or (not who.reserve and bearing_on(who, foe, how))
  has_target(who, how): not refereed or any(may_attack(who, foe, how) for foe in enemies_of(who))
  # With an enemy within 2", the only shot is the one that opens a Charge.
  may_shoot(who, how):
    any:
      - not refereed or not (who.pressed or crowded_out(who))
      - how == 'snapshot' and not who.moved and not engaged_with(who)
  answering_arms(who, foe): >-
    who.snapshot_arms where not refereed
    or (reaches(who, it, foe, 'snapshot') and (seeker or table_facing(who, foe)))
  may_close_on(who, foe):
    is: not refereed or (not who.reserve and table_within(who, who.charge_reach, foe))
  # The way is judged by its length alone, so a move that has to go round may fall short.
  may_get_to(who, place): table_within(who, who.speed if who.has_move else 0.3, place)

  # Where an attack comes from, for cover and arcs.
  origin(who, arm, how): arm if how == 'marker' and arm.whole else who
  cover_between(source, foe):
    when: table_cover(source, foe) != none
    text:
      not table_cover(source, foe):
        "{'obscured' if warpers_near(source) or warpers_near(foe) else 'clear'}"
      is_sheltered(foe, table_bearing(foe, source)): touching
      else: obscured
  is_sheltered(who, way): table_crosses(who, table_offset(who, who.girth / 2 + 0.5, way), 'shelter')
  arc_toward(who, source):
    when: table_at(who) and table_at(source)
    text:
      table_facing(who, source): front
      gap_in_degrees(table_bearing(who, source), table_at(who)[3]) > 135: rear
      else: flank
  angled_on(source, foe):
    any:
      - arc_toward(foe, source) in (['flank', 'rear'] if foe.shields else ['rear'])
      - source.model and overlooks(source, foe)
  overlooks(who, foe):
    is: table_at(who)[2] >= table_at(foe)[2] + foe.girth
    when: table_at(who) and table_at(foe)
  # `center` is the spot at which the weapon is pointed. A Beam runs on from there.
  under_area(who, arm, center, thing):
    cases:
      not center or not table_at(thing): none
      arm.blast: table_within(center, arm.blast, thing)
      thing == who: false
      arm.beam: >-
        any(table_within(table_offset(center, inch, table_bearing(who, center)), 0.1, thing)
        for inch in range(arm.beam))
      else:
        all:
          - table_within_sight(who, wedge.length, thing)
          - gap_in_degrees(table_bearing(who, thing), table_bearing(who, center)) <= wedge.spread
  wholly_under(arm, center, thing):
    cases:
      arm.blast: table_within(center, arm.blast - thing.girth / 2, table_offset(thing, 0, 0))
      else: thing.support
