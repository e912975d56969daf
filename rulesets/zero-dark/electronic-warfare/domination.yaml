actions:
  Dominate (p.28):
    about: >-
      Takes over a targeted synthetic that has no token, with more successes than its FW plus one,
      unless a victim in contact hits first.
    group: EW
    key: M
    like: combat_action
    when: actor.can_cast and dominable_by(actor)
    steps:
      - {choose: victim, ask: "{actor} dominates whom?", from: dominable_by(actor)}
      - require: victim
      - if: actor.engaged
        then:
          - run: strike(victim, actor)
          - run: harm(actor, strike.hits, victim)
          - require: not strike.hits
            else: {say: The blow spoils the attempt., tone: bad}
          - roll: domination(actor, victim, range=1, cover=0)
        else:
          - roll: domination(actor, victim)
      - {run: "take_over(actor, victim)", when: domination.mastered}

tests:
  domination:
    name: Dominate
    page: 28
    like: spell
    title: "{actor} tries to dominate {victim}"
    values:
      dice: {A: actor.A, FW: -victim.FW}
    results: {mastered: successes > 1 + victim.FW}
    outcome: "{'dominated' if mastered else 'resists'}"

terms:
  dominable_by(who): >-
    (fighting(who) if who.engaged else enemies_of(who))
    where synthetic and targeted and not (support or down)

kinds:
  thrall (p.28):
    name: Dominated bogey
    about: It joins the team as a robot with the Assault program and no IFF.
    like: ally
    upgrades: {robot: 1, no_iff: 1}

data:
  thrall_profiles:
    profiles: |
      id         | Cyl | M | F | A | D | AV
      grunt      | 3   | 2 | 2 | 2 | 2 | 1
      elite      | 3   | 3 | 3 | 3 | 3 | 2
      boss       | 3   | 3 | 3 | 4 | 4 | 2
      ewop_bogey | 3   | 2 | 1 | 3 | 2 | 1
      heavy      | 4   | 3 | 4 | 3 | 3 | 3
      sniper     | 3   | 3 | 5 | 3 | 3 | 2
      mech       | 6   | 3 | 4 | 2 | 3 | 3

variables:
  master: {for: character, default: none, until: mission}
  held_by: {for: [character, device], default: none, until: mission}
  original: {for: thrall, default: none}

states:
  Dominated (p.28):
    about: >-
      It fights for its master's team, without its specialism or traits. If the master goes out of
      action, a character drops to four wounds and a bogey goes down.
    for: character
    until: mission
    badge: ruled by {self.master or 'the enemy'}
    modifiers:
      - stats: [doc, ewop, leader, sapper, spook,
                athlete, courageous, gun_fu, second, stealthy, vigilant]
        cap: 0
    after dominated:
      when: not new and not unit.possessed
      run: release(unit)
    instead of leave_table:
      when: not self.thrall
      steps:
        - set: {self.wounded: 5}
        - remind: Take {self} off the table

procedures:
  take_over(actor, victim):
    - cases:
        - {when: victim.bogey, run: "turn_bogey(actor, victim)"}
        # A team that wins its own character back has only freed it.
        - when: victim.side == actor.camp
          set: {victim.possessed: 0, victim.dominated: 0}
        - then:
            - {set: {victim.parent: actor.camp}, when: victim.thrall}
            - {set: {victim.held_by: actor.camp}, when: not victim.thrall}
            - set: {victim.master: actor, victim.dominated: 1, victim.possessed: 0}
            - set: {victim.overwatch: 0}
    - run: review_contact

  # The bogey itself waits off the table, so that it keeps its number if it comes back.
  turn_bogey(actor, victim):
    - {spawn: puppet, kind: thrall, inside: actor.camp, called: "{victim} (turned)"}
    - each: stat in core_stats + ['AV', 'Cyl']
      set: {"puppet[stat]": "thrall_profiles[victim.kind][stat]"}
    - set: {puppet.original: victim, puppet.master: actor, puppet.lethal: victim.lethal}
    - run: pass_on(victim, puppet)
    - set: {puppet.dominated: 1}

  # One miniature goes from being a bogey to being a character, or back.
  pass_on(former, heir):
    - each: state in ['targeted', 'stunned', 'support', 'obscured', 'hidden']
      set: {"heir[state]": "former[state]"}
    - each: other in former.contacts
      set: {other.contacts: "other.contacts - [former] + [heir]"}
    - set: {heir.contacts: former.contacts, former.contacts: [], former.engaged: 0}
    - remove: former
    - {put: heir, at: former}

  release(unit):
    - set: {unit.held_by: none, unit.master: none}
    - if: unit.thrall and not unit.dead
      then:
        - let: {bogey: unit.original}
        - set: {bogey.removed: false}
        - run: pass_on(unit, bogey)
        - {set: {bogey.down: 1}, when: unit.ooa}
        - {put: unit.carrying, at: unit}
        - {each: load in unit.carrying, set: {load.carrier: none}}
        - say: "{bogey} rejoins the Red Force."
    - run: review_contact

rules:
  masters_fall:
    after drop_out:
      - {set: {unit.host.possessed: 0}, when: unit.host}
      - each: puppet in living where dominated and master == unit
        steps:
          - set: {puppet.dominated: 0}
          - if: puppet.thrall
            then: {set: {puppet.original.down: 1}}
            else: {set: {puppet.wounded: 4}}
