# Gadgets are on or off. The three visors share one switch, and a respirator has none.

data:
  gadget_names:
    spelldeck: spelldeck
    exoskeleton: exoskeleton
    visor: visor
    cape: cape
    combat_shield: shield
    drop_rig: drop rig
    jump_rig: jump rig
    firewall: firewall
    iff: IFF
  visor_ids: [heatlight_visor, relay_visor, starlight_visor]

variables:
  switched_off: {for: [character, device], default: [], until: mission}
  cloned_from: {for: character, default: none, until: mission}
  fw_shift: {name: FW from buffs and hacks, for: [figure, device], until: mission}

derived:
  has_iff: self.character and self.embodied and (not self.no_iff or self.iff)
  iff_on:
    cases:
      self.has_iff: "'iff' not in self.switched_off"
      else: any(d.beacon and d.live for d in self.carried)
  owned:
    sum:
      - self.taken - ['iff']
      - {is: "['iff']", when: self.has_iff}
      - {is: "['spelldeck']", when: self.ewop and self.deck_included and self.embodied}
      - {is: "['visor']", when: self.taken where it in visor_ids}
  gadgets: gadget_names where it in self.owned
  hardenable:
    sum:
      - self.gadgets - ['iff']
      - "[d.gadget_id for d in self.children if d.device]"
      - {is: "['iff']", when: self.has_iff}
  # A hardening that names no gadget protects the first that is still without one.
  hardened_by_name: [h.gadget for h in self.children if h.hardening]
  hard_gadgets: >-
    self.hardened_by_name
    + (self.hardenable - self.hardened_by_name)[:times('first', self.hardened_by_name)]
  # Everything with a switch: a character's gadgets and relay, or a deployed device itself.
  kit:
    cases:
      self.device:
        "[switch_of(self, 'power', self.name, self.gadget_id in self.parent.hard_gadgets)]"
      else:
        sum:
          - "[switch_of(self, g, gadget_names[g], g in self.hard_gadgets) for g in self.gadgets]"
          - "[first(d.kit) for d in self.carried if d.beacon]"

terms:
  switch_of(who, item, label, hard):
    "{'holder': who, 'id': item, 'name': label, 'off': item in who.switched_off, 'hard': hard}"
  trusted_by(camp, who):
    who.character and who.iff_on and (who.camp == camp or who.cloned_from == camp)
  own_switches(who): who.kit where off or id != 'iff' or who.advanced_iff
  iff_donors(who):
    cases:
      who.advanced_iff and who.iff_on:
        downed + (characters where ooa and camp != who.camp) where next_to(who, it)
      else: []
  gear_jobs(who):
    any: [own_switches(who), iff_donors(who), devices_near(who), relays_for(who), robots_for(who)]

rules:
  Gadget off (p.41):
    about: A gadget that is off does nothing, and cannot be hacked. Switching takes an action.
    modifiers:
      - {stats: combat_shield, cap: 0, when: "'combat_shield' in self.switched_off"}
      - {stats: drop_rig, cap: 0, when: "'drop_rig' in self.switched_off"}
      - {stats: exoskeleton, cap: 0, when: "'exoskeleton' in self.switched_off"}
      - {stats: M, add: -1, when: "'exoskeleton' in self.switched_off"}
      - {stats: firewall, cap: 0, when: "'firewall' in self.switched_off"}
      - {stats: jump_rig, cap: 0, when: "'jump_rig' in self.switched_off"}
      - {stats: spelldeck, cap: 0, when: "'spelldeck' in self.switched_off"}
      - {stats: cape, cap: 0, when: "'cape' in self.switched_off"}
      - stats: [heatlight_visor, relay_visor, starlight_visor]
        cap: 0
        when: "'visor' in self.switched_off"
    after pulse:
      - let: {switches: "[p for holder in living + deployed_devices for p in holder.kit]"}
      - each: piece in switches where not off
        steps:
          - {roll: "shielding(piece.holder, piece)", when: piece.hard}
          - run: switch_gadget(piece)
            when: not (piece.hard and shielding.successes)

  Firewalls (p.27):
    about: Without a working IFF, a character's FW starts from 0. Our ruling caps FW at 3.
    modifiers:
      - {name: no IFF, stats: FW, set: 0, when: self.character and not self.iff_on}
      - {name: EW, stats: FW, add: self.fw_shift, cap: 3}

tests:
  shielding(actor, piece):
    name: Hardened
    page: 44
    mechanic: threshold
    title: "{actor}'s hardened {piece}"
    values: {die: 12, dice: 1, target: 6}
    outcome: "{'holds' if successes else 'fails'}"

procedures:
  switch_gadget(piece):
    - let: {holder: piece.holder}
    - if: piece.off
      then: {set: {holder.switched_off: "holder.switched_off - [piece.id]"}}
      else: {change: {holder.switched_off: [piece.id]}}
    - say: "{holder}: {'' if holder.device else piece.name + ' '}{'on' if piece.off else 'off'}"
      tone: note
    - {run: review_contact, when: piece.id == 'iff'}
    - require: not piece.off
    - {set: {holder.interference: 0}, when: piece.id == 'spelldeck'}
    - {set: {holder.cloned_from: none}, when: piece.id == 'iff'}
    - {set: {holder.linked: none}, when: piece.id == 'visor'}

  pick_switch(pieces):
    - choose: piece
      ask: Switch which gadget?
      by: acting
      from: pieces
      label: "Turn {option} {'on' if option.off else 'off'}"
    - {run: switch_gadget(piece), when: piece}

actions:
  Gear (p.41):
    about: >-
      Switches a gadget, clones an IFF, picks up a device, links a relay visor, or reprograms a
      robot in contact.
    group: Support
    key: I
    like: skill
    when: actor.embodied and gear_jobs(actor)
    steps:
      - choose: job
        ask: What does {actor} do?
        options:
          g:
            name: Switch a gadget
            when: own_switches(actor)
            run: pick_switch(own_switches(actor))
          c:
            name: Clone an IFF
            when: iff_donors(actor)
            steps:
              - choose: donor
                ask: From whom, in contact?
                fact: touching(actor)
                from: iff_donors(actor)
              - set: {actor.cloned_from: donor.camp}
              - say: "{actor}'s IFF now passes as {donor.camp}'s too."
          p:
            name: Pick up a device
            when: devices_near(actor)
            run: pick_up_device(actor)
          l:
            name: Link to a relay
            when: relays_for(actor)
            steps:
              - {choose: source, ask: "Which relay?", from: relays_for(actor)}
              - set: {actor.linked: source}
              - say: "{actor} sees through {source}."
          r:
            name: Reprogram a robot
            when: robots_for(actor)
            steps:
              - choose: machine
                ask: Which robot, in contact?
                fact: touching(actor)
                from: robots_for(actor)
              - {run: reprogram(machine), when: machine}
