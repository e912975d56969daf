# What a move on the map runs into.

procedures:
  turn_to(unit, foe):
    - walk: unit
      toward: foe
      up_to: 0
      when: table_facing(unit, foe) == false

  # A move of Run and Gun that ends within 2" of an enemy is taken back to where it was still clear.
  keep_distance(unit, start):
    page: 31
    steps:
      - require: refereed and unit.mode == run and crowded_out(unit)
      - say: '{unit} must keep 2" from {crowded_out(unit)} in Run and Gun.'
        tone: note
      - let:
          way: table_bearing(unit, start)
          line: "[table_offset(unit, half / 2, way) for half in range(2 * table_moved(unit))]"
          clear: line where not table_within(it, 2.1 + unit.girth / 2, enemies_of(unit))
      - {put: unit, at: first(clear) or start, facing: way + 180}

  # What the move that it has just made on the map has run into.
  after_moving(unit, start, pushed):
    - let: {tangled: "table_moved(unit) and table_through(unit, 'dense')"}
    - {run: "keep_distance(unit, start)", when: not pushed}
    - let: {drop: "table_at(start)[2] - table_at(unit)[2]"}
    - run: risk(unit, inhibit)
      when: tangled and not unit.support
    - run: risk(unit, shock)
      when: drop > (0 if pushed else 2 * unit.girth) and not unit.floater and not unit.removed
    - require: not unit.removed
    - run: mind_traps(unit, table_within(start, 6 + unit.girth / 2, trappers_against(unit)) or [])
      when: unit == active and not pushed
    - each: arm in unit.markers
      where: table_range(unit, arm) and not table_range(unit, arm) >= arm.minimum
      steps:
        - set: {arm.locked: 0}
        - remind: Take away the {arm.title} marker
    - run: detonate(unit)
      when: charges_of(unit) and table_within(unit, 5, charges_of(unit)) == []

  # A model of its own accord ends a move touching an objective.
  arrive(actor):
    - require: table_at(actor) and not actor.removed
    - whoever: place
      from: within_grasp(actor)
      fact: touching(actor)
      steps:
        cases:
          - {when: not place.cargo, run: "reach_site(actor, place)"}
          - {when: "can_lift(actor, place)", run: "pick_up(actor, place)"}
