# What the players judge on the table. These entries are for look-up, and have no effects.

rules:
  Cubes and stacks (p.10): >-
    The mat is 8 squares by 8, and each square is a stack of cubes, with level 1 on the ground.
    A model is in whichever cube holds the centre of its base. The mat's edge is a wall.
  Cube capacity (p.11): >-
    Each team may have Sizes that add up to 4 in a cube, and cannot choose to move in more.
    Items take no room.
  Measuring range (p.11): >-
    Count cubes across the mat, and then levels up or down. The larger count is the distance.
    The target's cube counts, and the shooter's does not.
  Line of Sight (p.12): >-
    A model sees another if any part of one has a view of any part of the other. Ignore whatever
    sticks out past the base or above the head. There is no facing.
  Clear Shot and cover (p.21): >-
    A target that is wholly in view gives the shooter 2 more dice, and cover only denies those.
    Being on a higher level gives 1 more, and a friend in the target's cube costs 2.
  Moving between cubes (p.17): >-
    Each step goes to a neighbouring cube, which may be diagonal or a level up or down. One of
    the shortest routes to it through cube faces must be open.
  Walls and gaps:
    about: >-
      A solid wall stops a move. An opening of about a quarter of the cube's face lets Size 1
      through, a half Size 2, and three quarters Size 3.
    page: The Effect of Scenery on Movement
  Hatches:
    about: >-
      A wall or floor agreed to be Hatch (n) lets models of Size n or less through freely. It
      still blocks sight.
    page: The Effect of Scenery on Movement
  Climbing:
    about: >-
      Going up a level needs scenery on the way that reaches the new cube, unless the model has
      Flight or a Jump Pack. A Vehicle needs a ramp, unless it is a Walker.
    page: Moving up and down levels
  Gaps in floors (p.28):
    A model can cross a gap narrower than a cube as part of a move, on the same level.
  Half-cubes:
    about: >-
      A cube with half its floor or less holds Size 2 for each team. A full wall with no gap makes
      two of them, whose models ignore each other except when an objective is scored.
    page: Partial Cubes
  Walkways and balconies:
    about: >-
      These are half-cubes, and a model must really fit on one. A Size 3 or 4 model may assault
      into one without its Size bonus, and then steps back.
    page: Partial Cubes
  Platforms:
    about: A raised part of a cube's floor changes nothing, but a model must climb to get onto it.
    page: Partial Cubes
  Directly away (p.27): >-
    Extend the line from the attacker through the target into the next cube on that level. The
    attacker settles any doubt, and picks freely if the two share a cube.
  Objectives (p.14):
    As a Round ends, each objective scores once for a team that is alone in its cube.
