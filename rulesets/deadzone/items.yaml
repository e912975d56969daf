# An item is an upgrade, whether it was bought as Equipment or found on the table.

upgrades:
  equipment:
    group: Item
    for: model
    page: 42
    profiles: |
      id              | name            | about
      adrenaline_shot | Adrenaline Shot | Used up to add 1 to both Speed values for a Round.
      ammo            | Ammo            | Used up to add a die to a normal Shoot.
      ap_ammo         | AP Ammo         | Used up to add a die and 1 AP to a normal Shoot.
      combat_blades   | Combat Blades   | A One-Use close combat weapon with Frenzy (1).
      frag_grenade    | Frag Grenade    | A grenade with Frag (3).
      medi_pack       | Medi-Pack
      shock_baton     | Shock Baton     | A close combat weapon with Knockback and Under Control.
      smoke_grenade   | Smoke Grenade   | A grenade that fills a cube with Smoke.
      stimulants      | Stimulants      | Used up to add a die to one Fight or Ranged test.
      stun_grenade    | Stun Grenade    | A grenade that marks everyone in the cube as activated.
  ammo:
    choices: &load
      - roll: shot
        fields:
          loaded: {toggle: "{self.item}", key: i, pay: {run: lose_item(actor)}}
    modifiers:
      - {roll: shot, add: 1, when: loaded}
  ap_ammo:
    choices: *load
    modifiers:
      - {roll: shot, add: 1, when: loaded}
      - {roll: shot, to: piercing, add: 1, when: loaded}
  combat_blades: {creates: held_blades}
  frag_grenade: {creates: thrown_frag}
  medi_pack:
    about: Used up, as a Special Action, to recover 1 HP. It cannot mend a machine.
  shock_baton: {creates: held_baton}
  smoke_grenade: {creates: thrown_smoke}
  stimulants:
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
  stun_grenade: {creates: thrown_stun}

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

derived:
  items: carried_items where it.id in self.taken
  item: first(self.items)
  can_carry: not self.beast and not self.vehicle

actions:
  Adrenaline (p.42):
    about: Uses up the Adrenaline Shot for 1 more Speed this Round, at no cost in actions.
    group: Special
    key: z
    like: activation
    when: actor.adrenaline_shot
    steps:
      - run: lose_item(actor)
      - set: {actor.rushing: 1}

procedures:
  lose_item(actor):
    - {say: "{actor} uses up {actor.item}.", tone: dim}
    - run: clear_hands(actor)

  clear_hands(actor):
    - {set: {"actor[actor.item.id]": 0}, when: actor.item}
    - set: {actor.found: false}
