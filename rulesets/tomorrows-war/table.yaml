# Look-up entries for what the players judge on the table. Only the map applies any of them.

rules:
  Line of sight:
    about: >-
      Trace it between the middles of two units. Half of the firers must see half of the target,
      but any part of a vehicle or a lone figure will do. Sight has no greatest range.
    page: Line of Sight
  Facing:
    about: >-
      Infantry see and fire all round. A vehicle is hit on the front, side or rear according to how
      it stood when it last stopped.
    page: Line of Sight
  Line of fire:
    about: >-
      Regulars hold their fire if friends on the same level are within 2" of the line between the
      two units' middles. Irregulars need not. Firing that near a mob risks hurting civilians.
    page: Line of Fire
  Measuring and moving (p.45): >-
    Measure a move for the leader, and place the others around him. Infantry go 6" at Tactical
    speed or 12" Rapid, and vehicles 10" or 18". Most weapons reach anything in sight.
  Cohesion (p.53): >-
    A unit's figures keep within 1" of each other, or 2" for Regulars in a defensive position.
    A unit that is strung out closes up when it next acts.
  Awareness (p.81): >-
    A unit may react to any move or fire that it can see. It must first spot a Hidden or Stealthy
    enemy, from within its Troop Quality in inches. On a Grid, what one unit spots they all know.
  Out of Contact movement (p.47): >-
    Where a scenario allows it, a unit without the initiative may move any distance along a path
    that no enemy sees. An enemy drone or Grid prevents it.
  Cover (p.57): >-
    A unit has the cover that half of its figures have, or that the fire crosses. Solid is a
    Defence die, improved 2, fortified 3 and a bunker 4. In the open and over 2" from any cover
    it is Exposed, which gives the firer a die.
  Terrain, buildings (p.89): >-
    They are solid cover. Troops enter by any side, see all round and change floors for free, but
    cannot go Rapid into, through or out of one.
  Terrain, water (p.92): >-
    The scenario says where it can be crossed, at Tactical speed. Swimmers who fail a Quality
    check take 4D8 with no armour or cover, unless in powered armour. Hover and grav vehicles
    ignore it.
  Terrain, hills and cliffs (p.93): >-
    Steep ground is crossed at Tactical speed, if at all. Trained climbers start at its edge, and
    take 4D8 with no armour or cover if they fail a Quality check.
  Terrain, woods (p.93): >-
    Light woods do nothing. Average woods are solid cover, block sight beyond 3" and keep vehicles
    to Tactical speed. Dense woods block it beyond 1", slow infantry too, and stop most vehicles.
    Shells gain a die in either.
  Terrain, heavy foliage (p.93): >-
    It blocks sight except at its edge, and within it troops see half their optimum range. Those
    who are not local keep to Tactical speed.
  Terrain, rough ground (p.95): >-
    Wheels and tracks keep to Tactical speed, and the players agree whether infantry and walkers
    do. Jumpers who fail a Quality check on landing take a die for each figure, with no cover.
