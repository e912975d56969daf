# Each weapon is a toggle on the shot's form, and they combine.

defaults:
  upgrades:
    group: Weapons
    page: 47
    for: hero
    cost: 1
    needs: {that: not self.ai, else: An AI cannot have weapons.}

upgrades:
  Explosive (p.45):
    aliases: explosive weapon
    about: One shot that kills its target, with a blast of 5" and 1" more for each extra success.
    max: 9
    choices:
      - roll: shot
        when: left_of(self, 'explosive')
        fields:
          explosive: {toggle: Explosive, key: v, default: victim == field}
    modifiers:
      - {roll: shot, to: counter, cap: 0, when: explosive}
    instead of land_shot:
      role: actor
      when: shot.explosive
      priority: 1
      steps:
        - run: expend(actor, 'explosive')
        - run: blast(actor, 'explosive', 4 + shot.struck)
          when: shot.struck
          with:
            direct: victim if victim != field else none
            vicious: shot.deadly
        - run: take_fire(victim, actor, shot, hits=0 if shot.struck else shot.hits)
        - end: 0

  Indirect:
    aliases: indirect weapon
    about: Ignores cover, and needs no sight of an enemy who is targeted or seen by a linked relay.
    choices:
      - roll: shot
        fields:
          indirect:
            toggle: Indirect
            key: i
            default: not in_view(self, victim)
    modifiers:
      - {roll: shot, to: screening, set: 0, when: indirect}

  Lethal:
    aliases: lethal weapon
    about: One success does nothing, but two or more gain an extra hit.
    choices:
      - roll: shot
        when: self.character
        fields:
          lethal: {toggle: Lethal, key: l, default: true}

  Silent:
    aliases: silent weapon
    about: >-
      Dropping the target alerts nobody. The first bonus action cancels the next primary action.
    choices:
      - roll: shot
        fields:
          silent: {toggle: Silent, key: q, default: self.favours_silent}
    before land_shot:
      - set: {self.favours_silent: not not shot.silent}
      - change: {muffled: "[{'actor': self, 'victim': victim, 'hits': shot.hits}]"}
        when: shot.silent
    after land_shot:
      when: shot.silent and result and not cancelled
      steps:
        - set: {cancelled: true}
        - {say: A silent kill cancels the next primary action., tone: good}
        - end: result - 1

  Spray:
    aliases: spray weapon
    about: Up to 12", ignoring armour, Def and cover. Its hits can be shared among nearer bogeys.
    choices:
      - roll: shot
        fields:
          spray: {toggle: Spray, key: y}
    modifiers:
      - {roll: shot, to: screening, set: 0, when: spray}
      - {roll: shot, to: armour, set: 0, when: spray}
      - {roll: shot, to: defence, set: 0, when: spray}
      - {roll: shot, to: counter, cap: 0, when: spray}
    before take_fire:
      role: actor
      when: shot.spray and not shot.explosive and shot.struck and hits
      steps:
        - ask: Share out {plural(hits, 'hit')}
          note: Others must be in view, and nearer than {victim}.
          optional: true
          assumed: true
          fields:
            shares:
              allocate: Hits
              from: "[victim] + (standing - [victim])"
              where: option == victim or in_spray(actor, victim, option)
              max: hits
        - set: {hits: "times(victim, shares) if shares else hits"}
        - each: other in unique(shares - [victim])
          steps:
            - run: harm(other, times(other, shares), actor)
            - change: {actor.overkill: harm}
    after take_fire:
      role: actor
      when: self.overkill
      set: {result: result + self.overkill, self.overkill: 0}

rules:
  # A silent shot is heard once an action or a card ends with its target still up.
  silence_breaks:
    before end_action, turn_card, time_passes:
      when: muffled and playing
      steps:
        - let: {failed: "[entry for entry in muffled if not silenced(entry['victim'])]"}
        - set: {muffled: muffled - failed}
        - each: entry in failed
          run: raise_alarm(entry['actor'], earshot(entry['hits']))

terms:
  in_spray(who, victim, other):
    any:
      - not map_rules
      - table_within_sight(who, table_range(who, victim), other)
  silenced(who): who.down or who.removed or who.dead

variables:
  muffled: {default: [], until: [activation, mission]}
  # The book leaves Silent off until it is declared. The last choice then stands, across missions.
  favours_silent: {for: character, default: false}
  overkill: {for: character, until: action}
