# What the players judge on the table, for look-up.

rules:
  Measuring:
    about: >-
      Measure between the nearest edges of bases, whenever you like. Ignore limbs and guns that
      overhang. No part of a base may go further than the move allows.
    page: 25
  Size and height:
    about: A model counts as being as tall as its base is wide, whatever its pose.
    page: 25
  Facing and arcs:
    about: >-
      The front and rear arcs are 90 degrees each, with the sides between. A model sees and attacks
      only to its front, and turns freely as it moves or attacks. An attack from the rear takes an
      Armor die, and in melee 1 from Target too.
    page: 25
  Line of sight:
    about: >-
      Draw a line between the nearest points of the bases. Terrain at least as tall as both models
      blocks it. Any other model's base blocks a snapshot. Aimed Fire passes over models that are
      shorter than the shooter or the target, which is then obscured.
    page: 35
  Obscured and cover:
    about: >-
      A target is obscured, for +1 Target, if the line crosses terrain or part of its base is
      hidden. Touching that terrain gives a Support 1 more Armor, and anyone a third die for Hunker
      Down.
    page: 37
  Higher ground:
    about: >-
      A shooter whose base is at least level with the target's top has -1 Target, as has a melee
      attacker that has just dropped into contact. Each full inch back from an edge hides an inch of
      the ground below.
    page: 36
  Picking a target:
    about: >-
      For a snapshot, name Zeoforms, Supports or Structures, and shoot the closest of them in sight
      and range. Aimed Fire picks any enemy in sight.
    page: 34
  Activation Modes:
    about: >-
      Run and Gun is two moves and a snapshot, in any order. Aimed Fire is one shot and no move.
      Charge is a snapshot, two moves and a blow, in that order. Fight is a blow and two moves, and
      each move can be traded for another blow.
    page: 28
  Enemies nearby:
    about: >-
      With an enemy within 2", a model cannot Run and Gun or aim, and only a Charge, a Fight or a
      reaction may move that near. One that starts in base contact must Fight, and strike at least
      once. A model may pass through friends, but not enemies.
    page: 31
  Weapons in melee:
    about: >-
      Each weapon strikes once an activation, adding its Attacks to Melee. A gun rolls only its own
      Attacks, at +1 Target. A slam can repeat, and its Damage is the attacker's Armor.
    page: 42
  Open terrain:
    about: >-
      Rough ground, thin woods and walls shorter than the model do not slow it, but can obscure it.
    page: 32
  Dense terrain:
    about: >-
      After each move that enters, leaves or crosses thick jungle, marsh or wreckage, a Zeoform
      takes an Inhibit overload on 8+. Supports do not roll.
    page: 32
  Impenetrable terrain:
    about: Buildings, and walls taller than the model, must be gone round, climbed or broken.
    page: 32
  Climbing and jumping:
    about: >-
      Each inch up costs an inch of movement, and going down is free. A model can jump a gap if its
      whole base gets across. Two moves can be joined for either, but the activation must end where
      the base fits.
    page: 33
  Dropping and falling:
    about: >-
      A drop of up to the model's height is free, and one of up to twice that ends the move. A
      longer drop, or being pushed off an edge, ends its moving for the activation and is a Shock
      overload on 8+.
    page: 33
  Reaching an objective:
    about: >-
      Ending a move in contact secures an objective or picks up cargo. A Structure is secured only
      when the activation ends. The app takes a model to be in contact until it next moves.
    page: 88
