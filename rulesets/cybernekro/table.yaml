# What the players judge for themselves. These are only for looking up.

defaults:
  rules: {page: 19}

rules:
  Measuring (p.3): Distances are in inches, from base to base. You may measure at any time.
  Line of sight (p.3): >-
    A model is seen if a clear line reaches its torso: a head, limb or weapon is not enough. A
    prone model behind an obstacle is hidden. The rules give models no facing.
  Cover (p.21): >-
    A target has cover if terrain or another model hides any vital part of it from the attacker.
    Shots at it are at -4.
  Melee (p.21): >-
    Standing enemies within ½" of each other are in melee. Neither can Shoot, Interact, Fix,
    reload or use equipment, and sorcery is at -4.
  Board and base sizes (p.3):
    The board is a square of 24" to 36". Bases of 25 to 40 mm suit the game best.
  Clear terrain: >-
    Open ground, ramps, stairs and steps lower than 1" cost nothing. Allies can be passed
    through, and enemies cannot. No penalty takes a move below 1".
  Difficult terrain: >-
    A move that crosses any is 2" shorter, on top of any climbing. Agree before the game what
    counts, such as rubble, shallows or thickets.
  Climbing: >-
    A rise or drop of 1" or more has to be climbed, which makes the move 2" shorter. Agree
    before the game which walls allow it.
  Gaps: A jump crosses up to 3", and lands at most ½" higher or 2" lower than it began.
  Obstacles and ledges (p.21):
    A model pushed into an obstacle stops and drops prone. One pushed over a ledge falls.
