# How a campaign wears a team down, until it rests.

defaults:
  states: {page: 182, for: unit, max: 9, badge: "", until: rest}

derived:
  fatigued:
    any:
      - self.tired_defence or self.tired_firepower or self.tired_morale or self.tired_reactions
      - self.lost_edge or self.weary
  flagging: "'snapped out' not in self.windfall"

tables:
  combat_fatigue:
    name: Combat fatigue
    about: Two Quality dice. Results add up, with a new roll each battle, until the team rests.
    page: 182
    rows:
      2-3: {name: Degraded Defence, value: tired_defence}
      4-5: {name: Degraded Firepower, value: tired_firepower}
      6-7: {name: Degraded Morale, value: tired_morale}
      8-9: {name: Degraded Reactions, value: tired_reactions}
      10-11: {name: Loss of Edge, value: lost_edge}
      12+: {name: Fatigued, value: weary}

procedures:
  tire(actor):
    - {roll: two_quality_dice(actor), ask: "Combat fatigue for {actor}"}
    - {table: combat_fatigue, on: two_quality_dice.total}
    - change: {"actor[combat_fatigue.value]": 1}

states:
  tired_defence:
    name: Degraded Defence
    about: One Defence die is a size smaller.
  tired_firepower:
    name: Degraded Firepower
    about: One Firepower die is a size smaller.
  tired_morale:
    name: Degraded Morale
    about: A Morale die lower. Below D6 the team must rest.
    modifiers: [{stats: Morale, shift: -level, when: self.flagging}]
  tired_reactions:
    name: Degraded Reactions
    about: A smaller die in reaction tests.
    modifiers: [{roll: reaction, to: die, shift: -level, when: self.flagging}]
  lost_edge:
    name: Loss of Edge
    about: Its Firepower, Defence and Reaction ranks do nothing.
    ended: has its edge back
    max: 1
    modifiers: [{stats: [firepower_rank, defence_rank, reaction_rank], cap: 0, when: self.flagging}]
  Weary: It starts each battle with more combat stress.
