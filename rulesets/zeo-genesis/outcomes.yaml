# How the odds name what befalls a model. Anything less takes the words of the last roll.

defaults:
  outcomes: {for: model}

outcomes:
  casualty: {when: unit.removed and not was.removed, text: removed}
  # Only the players know whether a Medic is near enough, so the odds stop at that question.
  dying: {when: unit.defense_down > unit.defenses, text: needs a Medic}
  battered: {when: unit.defenses_left < was.defenses_left - 1, text: 2+ Defenses}
  damaged: {when: unit.defenses_left < was.defenses_left, text: 1 Defense}
  overload: {when: unit.overloaded > was.overloaded, text: overload}
