states:
  locked (p.54):
    name: Locked on
    about: >-
      A Protocol weapon attacks its marker whenever its owner activates. The marker goes if the
      owner is removed or comes within minimum range.
    for: protocol_weapon
    quiet: true

variables:
  spot: {for: protocol_weapon, default: ""}

derived:
  protocols: self.weapons where protocol_weapon
  markers: self.protocols where locked
  at_spot: {is: "' at ' + self.spot", when: self.spot}

rules:
  Lock-On Markers (p.55):
    about: They attack before the model does anything else, whatever mode it then chooses.
    after activate:
      when: actor == active
      steps: {each: weapon in actor.markers, run: bombard(weapon)}

actions:
  Lock on (p.54):
    about: Use a Shoot action, outside a Charge, to place or move a marker that needs no sight.
    group: Attack
    key: l
    like: shoot_action
    when: actor.protocols where not used
    needs:
      may_shoot(actor, 'aimed') and table_allows(not actor.reserve):
        "{actor} must be on the table, with no enemy within 2\"."
    steps:
      - choose: weapon
        ask: With which weapon?
        from: actor.protocols
        where: not option.used
      - ask: "{weapon.title} locks on"
        note:
          aimed: At least {weapon.minimum}" away
          else: At least {weapon.minimum}" away, and within {weapon.range}"
        fields:
          aimed: {toggle: Aimed Fire, key: a, when: actor.mode != 'aimed' and actor.just_begun}
          noted: {toggle: Note the spot, key: n}
          where: {text: Where, when: noted}
      - set: {actor.mode: "'aimed' if aimed or actor.mode == 'aimed' else run"}
      - {run: count_as_moving(actor), when: actor.mode == run}
      - set: {weapon.used: true}
      - run: place_marker(weapon, where, reach=none if actor.mode == 'aimed' else weapon.range)

  Lift marker (p.55):
    about: Remove a Lock-On Marker, by choice or because its owner came within minimum range.
    group: Attack
    key: L
    for: model
    when: playing and actor.markers
    steps:
      - {choose: weapon, ask: Which marker?, from: actor.markers}
      - set: {weapon.locked: 0}
      - remind: Take away the {weapon.title} marker

procedures:
  place_marker(weapon, where='', reach=none):
    - let: {actor: weapon.parent}
    - aim: mark
      ask: Where does the {weapon.title} lock on?
      from: actor
      up_to: reach or 999
    # A spot inside the minimum range is moved out to it.
    - set:
        mark: table_offset(actor, weapon.minimum + actor.girth / 2, table_bearing(actor, mark))
      when: mark and table_within(actor, weapon.minimum, mark)
    - set: {weapon.locked: 1, weapon.spot: where}
    - {put: weapon, at: mark}
    - say: "{weapon.parent}'s {weapon.title} is locked on."
    - remind: Place the {weapon.title} marker{weapon.at_spot}{marker_order(weapon, reach)}
      when: not refereed

  bombard(weapon):
    name: Protocol weapon
    page: 55
    steps:
      - require: weapon.locked
      - {say: "{weapon.title} lands{weapon.at_spot}.", tone: note}
      - run: catch_others(weapon.parent, weapon, 'marker')
