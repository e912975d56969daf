# An item is an upgrade, whether it was bought as Equipment or found on the table.

defaults:
  upgrades: {group: Item, for: model, page: 42}
  actions: {page: 42}

upgrades:
  adrenaline_shot:
    name: Adrenaline Shot
    about: Used up to add 1 to both Speed values for a Round.
  ammo:
    name: Ammo
    about: Used up to add a die to a normal Shoot.
    choices:
      - roll: shot
        fields:
          loaded: {toggle: Ammo, key: i, pay: {run: lose_item(actor)}}
    modifiers:
      - {roll: shot, add: 1, when: loaded}
  ap_ammo:
    name: AP Ammo
    about: Used up to add a die and 1 AP to a normal Shoot.
    choices:
      - roll: shot
        fields:
          loaded: {toggle: AP Ammo, key: i, pay: {run: lose_item(actor)}}
    modifiers:
      - {roll: shot, add: 1, when: loaded}
      - {roll: shot, to: piercing, add: 1, when: loaded}
  combat_blades:
    name: Combat Blades
    about: A One-Use close combat weapon with Frenzy (1).
    creates: held_blades
  frag_grenade:
    name: Frag Grenade
    about: A grenade with Frag (3).
    creates: thrown_frag
  medi_pack:
    name: Medi-Pack
    about: Used up, as a Special Action, to recover 1 HP. It cannot mend a machine.
  shock_baton:
    name: Shock Baton
    about: A close combat weapon with Knockback and Under Control.
    creates: held_baton
  smoke_grenade:
    name: Smoke Grenade
    about: A grenade that fills a cube with Smoke.
    creates: thrown_smoke
  stimulants:
    name: Stimulants
    about: Used up to add a die to one Fight or Ranged test.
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
            when: reply == fight
            pay: {run: lose_item(victim)}
    modifiers:
      - {roll: [attack, snare], add: 1, when: dosed}
      - {roll: melee, role: victim, to: counter, add: 1, when: dosed_against}
  stun_grenade:
    name: Stun Grenade
    about: A grenade that marks everyone in the cube as activated.
    creates: thrown_stun

kinds:
  item_weapon: {like: armament, abstract: true}
  carried_weapons:
    like: item_weapon
    profiles: |
      id           | name          | upgrades
      held_blades  | Combat Blades | {frenzy: 1, one_use: 1}
      held_baton   | Shock Baton   | {knockback: 1, under_control: 1}
      thrown_frag  | Frag Grenade  | {grenade: 1, frag: 3}
      thrown_smoke | Smoke Grenade | {grenade: 1, smoke: 1}
      thrown_stun  | Stun Grenade  | {grenade: 1, stun: 1}

variables:
  face_down: {name: Face-down items, page: 42}
  face_up: {default: []}
  # What the app can still deal. The free rules give no quantities, so ours is one of each.
  bag: {default: [], hidden: true, seen_by: []}
  found: {name: Carries a found item, for: model, default: false}
  # Whether the active model has picked something up since it last moved.
  rummaged: {default: false, until: activation}

data:
  other_tokens:
    - {id: intel, name: Intel}
    - {id: booby_trap, name: Booby Trap}

terms:
  carried_items: "[{'id': u.id, 'name': u.name} for u in upgrades if u.group == 'Item']"
  item_types: carried_items + other_tokens
  # The token in a model's cube that shows this item, or for none, one that is face down.
  token_under(who, token): first(in_cube(item_tokens, who) where showing == token)
  without_one(things, one): (things - [one]) + (things where it == one)[1:]

derived:
  items: carried_items where it.id in self.taken
  item: first(self.items)
  can_carry: not self.beast and not self.vehicle

actions:
  pick_up:
    name: Pick up
    about: Takes an item, one at most, for free during a move through a cube with no enemy.
    group: Special
    key: i
    for: model
    when:
      - playing and actor.in_play and actor.can_carry
      - face_down > 0 or face_up
    needs:
      - that: (just_moved(actor) and not halted) or (actor.scout and not begun)
        else: An item is picked up during a move, in a cube with no enemy.
      - that: not map_rules or in_cube(item_tokens, actor)
        else: There is no item in {actor}'s cube.
    steps:
      - choose: token
        ask: Which item does {actor} pick up?
        from: face_up
        where: not map_rules or token_under(actor, option)
        options:
          hidden:
            name: A face-down one
            key: i
            when: face_down > 0 and (not map_rules or token_under(actor, none))
      - let:
          marker: token_under(actor, none if token == 'hidden' else token)
      - {remove: marker, when: marker}
      - set: {rummaged: true}
      - cases:
          - {when: token == 'hidden', run: turn_over(marker.glimpsed), as: token}
          - set:
              face_up: without_one(face_up, token)
      - cases:
          - when: token.id == 'intel'
            run: score(actor.side, intel_value(actor), 'Intel')
          - when: token.id == 'booby_trap'
            run: set_off_booby_trap(actor)
          - run: take_item(actor, token)

  adrenaline:
    name: Adrenaline
    about: Uses up the Adrenaline Shot for 1 more Speed this Round, at no cost in actions.
    group: Special
    key: z
    like: activation
    when: actor.adrenaline_shot
    steps:
      - run: lose_item(actor)
      - set: {actor.rushing: 1}

procedures:
  turn_over(known=none):
    - choose: token
      ask: What is on the token?
      fact: other
      measure: option == known if known else not option.id
      from: "[{'name': 'Let the app deal'}] + item_types"
    - {choose: token, from: bag or item_types, random: true, when: not token.id}
    - set:
        bag: bag - [token]
        face_down: face_down - 1
    - say: The token is {token}.
    - end: token

  set_off_booby_trap(actor):
    name: Booby Trap
    about: Frag (3) in the cube, unless an Engineer finds it.
    page: 42
    steps:
      - if: actor.engineer
        then:
          - {say: "{actor} defuses it, which ends the activation.", tone: good}
          - run: halt(actor)
        else:
          - run: ask_who_is_there('the cube', known=actor.with_mates, centre=actor)
            as: crowd
          - run: explode(crowd, 3)

  take_item(actor, token):
    - if: actor.item
      then:
        - choose: kept
          ask: Which does {actor} keep?
          options: {new: "{token}", old: "{actor.item}"}
          fields:
            destroy: {toggle: Destroy the other, key: x}
        - let:
            other: actor.item if kept == new else token
            lies: not destroy and (kept == old or actor.found)
        - cases:
            - when: lies
              run: leave_item(actor, other)
            - {say: "{other} leaves the game.", tone: dim}
        - require: kept == new
        - run: clear_hands(actor)
    - set: {"actor[token.id]": 1, actor.found: true}
    - {say: "{actor} carries {token}.", tone: good}
    - offer: Drop it
      key: D
      steps:
        - run: put_down(actor)
        - end:
    - offer: Destroy it
      key: X
      steps:
        - {say: "{actor} destroys {token}.", tone: dim}
        - run: clear_hands(actor)

  put_down(actor):
    - run: leave_item(actor, actor.item)
    - run: clear_hands(actor)

  leave_item(actor, token):
    - change: {face_up: [token]}
    - run: lay_token(actor, token)
    - remind: Leave {token} face up in {actor}'s cube

  lose_item(actor):
    - {say: "{actor} uses up {actor.item}.", tone: dim}
    - run: clear_hands(actor)

  clear_hands(actor):
    - {set: {"actor[actor.item.id]": 0}, when: actor.item}
    - set: {actor.found: false}
