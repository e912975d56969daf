defaults:
  outcomes: {for: model}

outcomes:
  taken_out: {text: out, when: unit.out and not was.out}
  broken: {text: turns NPC, when: unit.turned and not was.turned}
  felled: {text: prone, when: unit.prone and not was.prone}
  ignited: {text: on fire, when: unit.burning and not was.burning}
  injured: {text: wounded, when: unit.wounded > was.wounded}
  shaken: {text: gains Dread, when: unit.dread > was.dread}
  unhurt: {text: unhurt, when: unit.times_hit > was.times_hit}
  missed: {text: missed, when: unit.times_missed > was.times_missed}
  calmed: {text: sheds Dread, when: unit.dread < was.dread}

variables:
  # These let the odds name an attack that left no mark, whatever is rolled after it.
  times_hit: {for: model}
  times_missed: {for: model}
