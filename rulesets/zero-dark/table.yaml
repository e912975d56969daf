# The table and the miniatures on it. These are only for look-up.

defaults:
  rules: {page: 32}

rules:
  Sight and facing (p.37): >-
    A figure sees along any clear line from its cylinder to another, within the half circle to its
    front. A moving character, a Vigilant one and an alert bogey see all round.
  Measuring (p.10): >-
    Moves are measured from the centre of the base, and ranges from its nearest edge. Round any
    part of an inch up. With 15mm miniatures, read inches as centimetres.
  Awareness (p.36): >-
    A character notices anything within its D in inches of its base, seen or not. That is enough
    for overwatch, and for a buff or hack at +4.
  Cylinders (p.37): >-
    Sight and contact use an upright cylinder, whatever the pose. At 28mm, Cyl 1 to 3 are 25mm
    wide and 10, 20 and 30mm tall. Cyl 4 is 30 by 40mm, Cyl 5 is 40 by 50, and Cyl 6 is 60 by 70.
  Heights and slopes (p.14): >-
    A normal or urgent move crosses anything up to half the mover's height for free. More takes a
    jump or a climb, as does a slope over 45°. A Grunt climbs 2" at most, and other bogeys 3".
  Open ground:
    Level ground with no rule of its own, at any height, such as a flat roof or a walkway.
  Broken ground: >-
    It cannot be crossed cautiously. Test D against the inches moved, and a failure means two
    cards. A bogey moves 1" less on it.
  Dangerous ground:
    Each inch moved is a hit, less the successes of D against that distance. Bogeys go round it.
  Impassable ground: Closed to characters and bogeys alike.
  Walls: A wall hides whatever is shorter than it. The top of a thick one is open ground.
  Fences: >-
    A fence is in the way, but hides nobody entirely. Wire gives no cover, planks 1, and a thick
    hedge 2.
  Stairs and ramps:
    Stairs, ramps and pitched roofs are open ground, unless you agree that they are damaged.
  Ladders: A ladder doubles M for a climb. You can agree that a rusty one is broken or dangerous.
  Buildings (p.33):
    Treat each wall, roof, floor and stair as terrain of its own, or the whole as impassable.
