upgrades:
  lethal:
    name: Lethal
    group: Weapons
    about: One success does nothing, but two or more gain an extra hit.
    page: 47
    cost: 1
    choices:
      - roll: shot
        when: self.character
        fields:
          lethal: {toggle: Lethal, key: l, default: true}

  gun_fu:
    name: Gun-Fu
    group: Traits
    about: Any number of bonus actions can be shots, each at 1 more range than the last.
    page: 48
    cost: 1
    modifiers:
      - {stats: may_repeat, set: "['shoot']"}
      - {roll: shot, to: target, add: self.bonus_shots}
