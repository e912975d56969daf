# Buffs and hacks. Each success buys one effect from a menu, and the rest become bonus actions.

defaults:
  actions: {group: EW, page: 27, like: skill}
  tests: {page: 27, like: spell}

actions:
  Buff:
    about: Tests A, plus a friend's FW, against range and cover, and each success helps that friend.
    key: a
    when: actor.can_cast and buffable_by(actor)
    steps:
      - {choose: victim, ask: "{actor} buffs whom?", from: buffable_by(actor)}
      - require: victim
      - roll: buffing(actor, victim)
        needs: &in_reach
          that:
            any:
              - cover < 4 and (victim.targeted or cover_from(actor, victim, cover) < 4)
              - range <= actor.D or via_relay
          else: Out of sight, it must be within {actor}'s awareness of {actor.D}".
      - run: raise_alarm(actor)
      - let: {left: buffing.successes, spent_one: false}
      - while: left > 0
        repeat:
          - run: buff_effect(victim, left, spent_one)
          - require: buff_effect
            else: {run: "bonus_actions(actor, left)", when: spent_one}
          - set: {left: left - 1, spent_one: true}

  Hack:
    about: >-
      Tests A, less an enemy's FW, against range and cover, and each success hinders that enemy.
    key: k
    when: actor.can_cast and hackable_by(actor)
    steps:
      - {choose: victim, ask: "{actor} hacks whom?", from: hackable_by(actor)}
      - require: victim
      - {roll: "hacking(actor, victim)", needs: *in_reach}
      - run: raise_alarm(actor)
      - let: {left: hacking.successes, done: [], mind: victim.possessor}
      - while: left > 0
        repeat:
          - let: {deep: hacking.at_hardened or victim.FW >= 2}
          - run: hack_effect(actor, victim, left, done, mind, deep)
          - require: hack_effect
            else: {run: "bonus_actions(actor, left)", when: done}
          - change: {left: -1, done: [hack_effect]}
          # A bogey that has been freed is still the target.
          - {set: {victim: victim.original}, when: victim.thrall and victim.removed}

tests:
  spell(victim):
    like: stat_test
    fields:
      range:
        fact: range(actor, victim)
        measure: table_range(friends_of(actor) if actor.ai else actor, victim)
        min: 1
      cover:
        fact: cover(actor, victim)
        measure: cover_or_unseen(actor, victim)
        remember: false
        key: b
        options: {0: "0", 1: "1", 2: "2", 4: {name: Unseen, when: not victim.targeted}}
        default: 4 if victim.hidden and not victim.targeted else victim.obscured
    values:
      wall: victim.FW
      target: {range: range, cover: "4 if cover == 4 else cover_from(actor, victim, cover)"}

  buffing:
    name: Buff
    title: "{actor} buffs {victim}"
    values:
      dice: {A: actor.A, FW: victim.FW}

  hacking:
    name: Hack
    title: "{actor} hacks {victim}"
    fields:
      at_hardened:
        toggle: At a hardened gadget
        key: h
        when: victim.FW < 2 and not victim.device and (victim.kit where hard)
    values:
      wall: 2 if at_hardened else victim.FW
      dice: {A: actor.A, FW: -wall}

procedures:
  # Each of these gives what was bought, or none.
  buff_effect(friend, left, spent_one):
    - choose: effect
      ask: "{plural(left, 'success')} to spend on {friend}"
      by: friend.camp
      optional: true
      none: "{'Rest as bonus actions' if spent_one else 'Done'}"
      options:
        t:
          name: Token
          when: friend.character and not friend.support
          set: {friend.support: 1}
        x: {name: Clear targeted, when: friend.targeted, set: {friend.targeted: 0}}
        f:
          name: +1 FW
          when: friend.FW < 3 and not friend.ai
          steps: [{change: {friend.fw_shift: 1}}, {say: "{friend}: FW {friend.FW}"}]
        r: {name: Program, when: friend.robot, run: reprogram(friend)}
        g: {name: Gadget, when: friend.kit, run: pick_switch(friend.kit)}
    - end: effect

  hack_effect(actor, victim, left, done, mind, deep):
    - let:
        pieces: victim.kit where not off and (deep or victim.device or not hard)
    - choose: effect
      ask: "{plural(left, 'success')} to spend on {victim}"
      optional: true
      none: "{'Rest as bonus actions' if done else 'Done'}"
      options:
        x: {name: Target, when: not victim.targeted, set: {victim.targeted: 1}}
        t: {name: Strip a token, when: victim.support, change: {victim.support: -1}}
        f:
          name: -1 FW
          when: victim.FW
          steps: [{change: {victim.fw_shift: -1}}, {say: "{victim}: FW {victim.FW}"}]
        z:
          name: Stun
          when: (victim.ewop or victim.ewop_bogey) and victim.stunned < 4
          change: {victim.stunned: 1}
        i:
          name: Interference
          when: not actor.interference
          set: {actor.interference: 1}
        o: {name: End domination, when: victim.dominated, set: {victim.dominated: 0}}
        p: {name: Purge, when: victim.possessed, set: {victim.possessed: 0}}
        w:
          name: Wound {mind}
          when: "'p' in done and not mind.dead"
          run: harm(mind, 1, actor)
        r:
          name: Program
          when: victim.robot and victim.on_table
          run: reprogram(victim)
        g: {name: Gadget off, when: pieces, run: pick_switch(pieces)}
        a:
          name: Buff {actor}
          when: done and 'a' not in done
          run: buff_effect(actor, left=1, spent_one=false)
    - end: effect

rules:
  firewall_too_strong:
    modifiers:
      # Not even a token helps against FW as high as the EWOp's A.
      - {name: shut out, roll: [hacking, domination], cap: 0, when: wall >= actor.A}

derived:
  can_cast: self.ai or (self.ewop and self.spelldeck)

terms:
  # An AI in the datastream sees only those who are targeted.
  on_the_net(who, other):
    cases:
      other.targeted or who.ai: other.targeted
      else:
        any:
          - sight_allows(who, other) or table_within(who, who.D, other)
          - who.linked.live and sight_allows(who.linked, other)
  buffable_by(who): friends_of(who) + own_devices(who) where it != who and on_the_net(who, it)
  hackable_by(who): >-
    hostile_to(who)
    where not objective and not (device and switched_off) and on_the_net(who, it)
