defaults:
  upgrades:
    group: Specialisms
    page: 40
    for: hero
    cost: 1
    needs: &only_one
      that: count(self.taken where it in specialism_ids) <= 1
      else: A hero can have only one specialism.

upgrades:
  Doc:
    about: Re-rolls any dice in a medic test on someone else who is not synthetic.
    rerolls:
      - {roll: first_aid, when: patient != self and not patient.synthetic, priority: 2}

  EWOp:
    aliases: electronic warfare operator
    about: Can buff, hack and dominate. A hero who starts as one has a spelldeck free.
    modifiers:
      - {stats: spelldeck, set: 1, when: self.deck_included}

  Leader:
    about: Gives the team its D in re-rolls each mission, for when the Leader is not acting.
    needs:
      - *only_one
      - {that: not (self.drone or self.robot or self.ai), else: A synthetic cannot be the Leader.}
    after issue_kit:
      set: {self.side.rerolls: "max(self.side.rerolls, self.D)"}
    before drop_out:
      set: {self.side.leader_fell: true}

  Sapper:
    about: Brings one free sentry, allows remotes, and re-rolls medic tests on synthetics.
    rerolls:
      - {roll: first_aid, when: patient.synthetic, priority: 2}
    after issue_kit:
      when: not self.has_sentry
      set: {self.sentry_gun: 1}

  Spook: Draws up to its A in cards, and can play one in place of any flip.

data:
  specialism_ids: [doc, ewop, leader, sapper, spook]

piles:
  hand: {name: Hand, for: hero, hidden: versus, seen_by: self.side}

variables:
  rerolls: {name: Re-rolls, for: side, until: mission}
  leader_fell: {for: side, default: false, until: mission}

derived:
  deck_included: "'ewop' not in self.bought"
  comrades: self.side.children where hero

terms:
  spooks: heroes where spook
  cards_for(camp): [card for h in spooks if h.side == camp and not h.ooa for card in h.hand]
  leader_allows(who): who.camp.rerolls and not (acting.leader and acting.camp == who.camp)

rules:
  Leader's re-rolls (p.40):
    about: >-
      Each one re-rolls a die. They are lost once the Leader has gone out of action, unless the
      Second is still in it.
    rerolls:
      - roll: [stat_test, landing, parry, shielding]
        when: leader_allows(self)
        dice: self.camp.rerolls
        label: Leader, {self.camp.rerolls} left
        wait: false
        pay: &spend {change: {self.camp.rerolls: -used}}
      - roll: [shot, melee]
        role: victim
        pool: counter
        when: successes and leader_allows(self)
        dice: self.camp.rerolls
        label: Leader, {self.camp.rerolls} left
        # Play stops for this offer only when the hits would put someone out of action.
        wait: self.wounded + hits >= 3
        pay: *spend
    after drop_out:
      - require: unit.side.leader_fell and unit.side.rerolls
      - require: not (heroes_of(unit.side) where second and not ooa)
      - set: {unit.side.rerolls: 0}
      - {say: The Leader's re-rolls are lost., tone: bad}

  Spook's hand (p.40):
    about: One card can replace each flip. In Versus, the team that just acted decides first.
    after settle_card:
      - require: cards_matter
      - let: {ours: turn or team, theirs: other_team(turn)}
      - offer: "{'Spook' if not versus else ours.name + ' plays a card'}"
        when: cards_for(ours)
        by: ours
        key: P
        wait: not called_for(result)
        steps:
          - run: play_card(ours, result)
          - end: play_card
      - offer: "{theirs} plays a card"
        when: versus and cards_for(theirs)
        by: theirs
        key: $
        wait: not called_for(result)
        steps:
          - run: play_card(theirs, result)
          - end: play_card

procedures:
  deal_hands(most):
    - each: holder in spooks
      steps:
        - draw: cards
          from: control
          to: holder.hand
          count: min(most, holder.A)
          ask: Draw {holder}'s hand
        - {say: "{holder} draws {plural(count(cards), 'card')}.", page: 40}

  play_card(camp, card):
    - choose: played
      ask: Play which card in place of {card}?
      by: camp
      from: cards_for(camp)
      detail: "{order_for(option)}"
      none: Keep {card}
      else: {end: card}
    - {move: played, to: discard}
    - {say: "A Spook plays {played} in place of {card}.", tone: note}
    - end: played

actions:
  Show hand (p.40):
    about: In Versus, a Spook's cards are shown only on request, and never logged.
    group: Turn
    key: "&"
    for: hero
    anytime: true
    when: versus and playing and actor.hand
    ask: "{actor}'s hand"
    note: "{join(actor.hand)}"
