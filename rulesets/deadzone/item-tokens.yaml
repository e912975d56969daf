# Item tokens: turning them over, picking them up and putting them down.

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

actions:
  Pick up (p.42):
    about: Takes an item, one at most, for free during a move through a cube with no enemy.
    group: Special
    key: i
    like: model_action
    when: actor.can_carry and (face_down > 0 or face_up)
    needs:
      (just_moved(actor) and not halted) or (actor.scout and not begun):
        An item is picked up during a move, in a cube with no enemy.
      not map_rules or in_cube(item_tokens, actor): There is no item in {actor}'s cube.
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
      - remove: marker
      - set: {rummaged: true}
      - cases:
          - {when: token == 'hidden', run: turn_over(marker.glimpsed), as: token}
          - set:
              face_up: without_one(face_up, token)
      - cases:
          - when: token.id == 'intel'
            run: score(actor.side, (scenario.intel or 0) + actor.hacker, 'Intel')
          - when: token.id == 'booby_trap'
            run: set_off_booby_trap(actor)
          - run: take_item(actor, token)

procedures:
  deal_item:
    - {choose: token, from: bag or item_types, random: true}
    - set: {bag: "bag - [token]"}
    - end: token

  turn_over(known):
    - choose: token
      ask: What is on the token?
      fact: other
      measure: option == known if known else not option.id
      from: "[{'name': 'Let the app deal'}] + item_types"
    - {run: deal_item, as: token, when: not token.id}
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
      - require: not actor.engineer
        else:
          - {say: "{actor} defuses it, which ends the activation.", tone: good}
          - run: halt(actor)
      - run: ask_who_is_there('the cube', actor.with_mates)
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
        - let: {other: actor.item if kept == new else token}
        - cases:
            - when: not destroy and (kept == old or actor.found)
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

  lay_token(place, token=none):
    - require: mapped
    - {spawn: marker, kind: item_marker, called: "{token or 'an item'}"}
    - set: {marker.showing: token}
    - {put: marker, at: place}
