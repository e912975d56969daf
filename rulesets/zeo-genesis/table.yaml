# What the players judge on the table, for look-up.

rules:
  Measuring (p.25): >-
    Measure between the nearest edges of bases, whenever you like. Ignore limbs and guns that
    overhang. No part of a base may go further than the move allows.
  Size and height (p.25): A model counts as being as tall as its base is wide, whatever its pose.
  Facing and arcs (p.25): >-
    The front and rear arcs are 90 degrees each, with the sides between. A model sees and attacks
    only to its front, and turns freely as it moves or attacks. An attack from the rear takes an
    Armor die, and in melee 1 from Target too.
  Line of sight (p.35): >-
    Draw a line between the nearest points of the bases. Terrain at least as tall as both models
    blocks it. Any other model's base blocks a snapshot. Aimed Fire passes over models that are
    shorter than the shooter or the target, which is then obscured.
  Obscured and cover (p.37): >-
    A target is obscured, for +1 Target, if the line crosses terrain or part of its base is
    hidden. Touching that terrain gives a Support 1 more Armor, and anyone a third die for Hunker
    Down.
  Higher ground (p.36): >-
    A shooter whose base is at least level with the target's top has -1 Target, as has a melee
    attacker that has just dropped into contact. Each full inch back from an edge hides an inch of
    the ground below.
  Picking a target (p.34): >-
    For a snapshot, name Zeoforms, Supports or Structures, and shoot the closest of them in sight
    and range. Aimed Fire picks any enemy in sight.
  Activation Modes (p.28): >-
    Run and Gun is two moves and a snapshot, in any order. Aimed Fire is one shot and no move.
    Charge is a snapshot, two moves and a blow, in that order. Fight is a blow and two moves, and
    each move can be traded for another blow.
  Enemies nearby (p.31): >-
    With an enemy within 2", a model cannot Run and Gun or aim, and only a Charge, a Fight or a
    reaction may move that near. One that starts in base contact must Fight, and strike at least
    once. A model may pass through friends, but not enemies.
  Weapons in melee (p.42): >-
    Each weapon strikes once an activation, adding its Attacks to Melee. A gun rolls only its own
    Attacks, at +1 Target. A slam can repeat, and its Damage is the attacker's Armor.
  Open terrain (p.32): >-
    Rough ground, thin woods and walls shorter than the model do not slow it, but can obscure it.
  Dense terrain (p.32): >-
    After each move that enters, leaves or crosses thick jungle, marsh or wreckage, a Zeoform
    takes an Inhibit overload on 8+. Supports do not roll.
  Impenetrable terrain (p.32):
    Buildings, and walls taller than the model, must be gone round, climbed or broken.
  Climbing and jumping (p.33): >-
    Each inch up costs an inch of movement, and going down is free. A model can jump a gap if its
    whole base gets across. Two moves can be joined for either, but the activation must end where
    the base fits.
  Dropping and falling (p.33): >-
    A drop of up to the model's height is free, and one of up to twice that ends the move. A
    longer drop, or being pushed off an edge, ends its moving for the activation and is a Shock
    overload on 8+.
  Reaching an objective (p.88): >-
    Ending a move in contact secures an objective or picks up cargo. A Structure is secured only
    when the activation ends. The app takes a model to be in contact until it next moves.
