# An item is an upgrade, whether it was bought as Equipment or found on the table.

upgrades:
  adrenaline_shot:
    name: Adrenaline Shot
    group: Item
    for: model
    about: Used up to add 1 to both Speed values for a Round.
    page: 42
  ammo:
    name: Ammo
    group: Item
    for: model
    about: Used up to add a die to a normal Shoot.
    page: 42
    choices:
      - roll: shot
        fields:
          loaded: {toggle: Ammo, key: i, pay: {run: lose_item(actor)}}
    modifiers: [{roll: shot, add: loaded}]
  ap_ammo:
    name: AP Ammo
    group: Item
    for: model
    about: Used up to add a die and 1 AP to a normal Shoot.
    page: 42
    choices:
      - roll: shot
        fields:
          loaded: {toggle: AP Ammo, key: i, pay: {run: lose_item(actor)}}
    modifiers: [{roll: shot, add: loaded}, {roll: shot, to: piercing, add: loaded}]
  combat_blades:
    name: Combat Blades
    group: Item
    for: model
    about: A One-Use close combat weapon with Frenzy (1).
    page: 42
    creates: held_blades
  frag_grenade:
    name: Frag Grenade
    group: Item
    for: model
    about: A grenade with Frag (3).
    page: 42
    creates: thrown_frag
  medi_pack:
    name: Medi-Pack
    group: Item
    for: model
    about: Used up, as a Special Action, to recover 1 HP. It cannot mend a machine.
    page: 42
  shock_baton:
    name: Shock Baton
    group: Item
    for: model
    about: A close combat weapon with Knockback and Under Control.
    page: 42
    creates: held_baton
  smoke_grenade:
    name: Smoke Grenade
    group: Item
    for: model
    about: A grenade that fills a cube with Smoke.
    page: 42
    creates: thrown_smoke
  stimulants:
    name: Stimulants
    group: Item
    for: model
    about: Used up to add a die to one Fight or Ranged test.
    page: 42
    choices:
      - roll: [attack, snare]
        fields:
          dosed: {toggle: Stimulants, key: i, pay: {run: lose_item(actor)}}
      - roll: melee
        role: victim
        fields:
          dosed_against:
            toggle: Its Stimulants
            key: I
            when: reply == 'fight'
            pay: {run: lose_item, with: {actor: victim}}
    modifiers:
      - {roll: [attack, snare], add: dosed}
      - {roll: melee, role: victim, to: counter, add: dosed_against}
  stun_grenade:
    name: Stun Grenade
    group: Item
    for: model
    about: A grenade that marks everyone in the cube as activated.
    page: 42
    creates: thrown_stun

kinds:
  item_weapon: {like: armament, abstract: true}
  held_blades: {name: Combat Blades, like: item_weapon, upgrades: {frenzy: 1, one_use: 1}}
  held_baton: {name: Shock Baton, like: item_weapon, upgrades: {knockback: 1, under_control: 1}}
  thrown_frag: {name: Frag Grenade, like: item_weapon, upgrades: {grenade: 1, frag: 3}}
  thrown_smoke: {name: Smoke Grenade, like: item_weapon, upgrades: {grenade: 1, smoke: 1}}
  thrown_stun: {name: Stun Grenade, like: item_weapon, upgrades: {grenade: 1, stun: 1}}

variables:
  face_down: {name: Face-down items, page: 42}
  face_up: {default: []}
  # What the app can still deal. The free rules give no quantities, so ours is one of each.
  bag: {default: []}
  found: {name: Carries a found item, for: model, default: false}

terms:
  carried_items: "[{'id': u.id, 'name': u.name} for u in upgrades if u.group == 'Item']"
  item_types: >-
    carried_items + [{'id': 'intel', 'name': 'Intel'}, {'id': 'booby_trap', 'name': 'Booby Trap'}]
  without_one:
    params: [things, one]
    is: "(things - [one]) + [t for t in things if t == one][1:]"

derived:
  items: "[i for i in carried_items if i.id in self.taken]"
  item: first(self.items)

actions:
  pick_up:
    name: Pick up
    about: Free, during a move through a cube with no enemy in it. A model carries one item.
    page: 42
    key: i
    for: model
    when: [playing, actor.in_play, not actor.beast and not actor.vehicle, face_down > 0 or face_up]
    needs:
      - that: (just_moved(actor) and not halted) or (actor.scout and not begun)
        else: An item is picked up during a move, in a cube with no enemy.
    steps:
      - choose: token
        ask: Which item does {actor} pick up?
        from: face_up
        options:
          hidden: {name: A face-down one, key: i, when: face_down > 0}
      - if: token == 'hidden'
        then: {run: turn_over, as: token}
        else: {set: {face_up: "without_one(face_up, token)"}}
      - if: token.id == 'intel'
        then:
          - run: score
            with: {team: actor.side, amount: scenario.intel + actor.hacker, reason: "'Intel'"}
          - end:
      - {run: set_off_booby_trap(actor), when: token.id == 'booby_trap'}
      - {run: "take_item(actor, token)", when: token.id != 'booby_trap'}

  adrenaline:
    name: Adrenaline
    about: Uses up the Adrenaline Shot, at no cost in actions.
    page: 42
    key: z
    like: activation
    when: actor.adrenaline_shot
    steps: [{run: lose_item(actor)}, {set: {actor.rushing: 1}}]

procedures:
  turn_over:
    steps:
      - choose: token
        ask: What is on the token?
        from: "[{'name': 'Let the app deal'}] + item_types"
      - {choose: token, from: bag or item_types, random: true, when: not token.id}
      - set: {bag: "bag - [token]", face_down: face_down - 1}
      - say: The token is {token}.
      - end: token

  set_off_booby_trap:
    name: Booby Trap
    about: Frag (3) in the cube, unless an Engineer finds it.
    page: 42
    params: actor
    steps:
      - if: actor.engineer
        then:
          - {say: "{actor} defuses it, which ends the activation.", tone: good}
          - {set: {halted: true}, when: actor == active}
          - end:
      - {run: ask_who_is_there, with: {place: "'the cube'", known: "[actor]", power: 3}, as: crowd}
      - {run: explode(crowd), with: {power: 3}}

  take_item:
    params: [actor, token]
    steps:
      - if: actor.item
        then:
          - choose: kept
            ask: Which does {actor} keep?
            options: {new: "{token}", old: "{actor.item}"}
            fields:
              destroy: {toggle: Destroy the other, key: x}
          - let:
              other: actor.item if kept == 'new' else token
              lies: not destroy and (kept == 'old' or actor.found)
          - {run: leave_item(actor), with: {token: other}, when: lies}
          - {say: "{other} leaves the game.", tone: dim, when: not lies}
          - {end: , when: kept == 'old'}
          - run: clear_hands(actor)
      - set: {"actor[token.id]": 1, actor.found: true}
      - {say: "{actor} carries {token}.", tone: good}
      - {offer: Drop it, key: D, steps: [{run: put_down(actor)}, {end: }]}
      - offer: Destroy it
        key: X
        steps: [{say: "{actor} destroys {token}.", tone: dim}, {run: clear_hands(actor)}]

  put_down:
    params: actor
    steps:
      - {run: leave_item(actor), with: {token: actor.item}}
      - run: clear_hands(actor)

  leave_item:
    params: [actor, token]
    steps:
      - change: {face_up: [token]}
      - remind: Leave {token} face up in {actor}'s cube

  lose_item:
    params: actor
    steps:
      - {say: "{actor} uses up {actor.item}.", tone: dim}
      - run: clear_hands(actor)

  clear_hands:
    params: actor
    steps:
      - {set: {"actor[actor.item.id]": 0}, when: actor.item}
      - set: {actor.found: false}
