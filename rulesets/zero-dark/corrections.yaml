# Actions that keep the app in step with the table.

defaults:
  actions: {group: Corrections}

actions:
  passed_cautious_move (p.14):
    name: Passed a cautious move
    about: When you roll for the team yourself, this cancels the next primary action.
    key: c
    when: playing and not guided and not cancelled
    steps:
      - set: {cancelled: true}
      - say: The next primary action is cancelled.

  alert_all (p.55):
    name: All alert
    about: Marks every bogey as alert.
    key: A
    anytime: true
    when: playing and unalerted
    steps:
      - {each: bogey in standing, set: {bogey.alert: 1}}
      - say: Every bogey is alert.

  add_bogey:
    name: Add a bogey
    about: Adds a bogey, to match the miniatures on the table.
    key: +
    anytime: true
    rare: true
    when: stage in [deploy, play]
    steps:
      - choose: type
        ask: Add which bogey?
        by: none
        fields:
          machine: {toggle: Synthetic, key: y}
        from: "[type for type in bogey_names]"
        label: "{bogey_names[option]}"
      - {spawn: bogey, kind_from: type}
      - set: {bogey.synthetic: machine}
      - {put: bogey, at: reference or table_centre}
      - say: "Corrected: added {bogey}."

  Remove bogey:
    about: Takes a bogey out of the game without counting it as killed.
    key: '-'
    for: bogey
    anytime: true
    rare: true
    steps:
      - run: disengage(actor)
      - remove: actor
      - say: "Corrected: removed {actor}."

  claim:
    name: Took an objective
    about: When you roll for the team yourself, this records a success on an objective.
    key: i
    for: character
    when: playing and not guided and actor.free_to_act and goals_for(actor)
    steps:
      - {choose: goal, ask: "What did {actor} succeed on?", from: goals_for(actor)}
      - run: achieve(actor, goal)
    last: {run: check_for_end}

  take_hits (p.57):
    name: Hits
    about: When you roll for the team yourself, this applies one action's hits to a bogey.
    key: f
    for: bogey
    when: playing and not guided and actor.on_table
    steps:
      - ask: How many hits does {actor} take in this action?
        by: none
        fields:
          hits: {number: Hits, min: 1, max: 20, default: 1}
      - run: harm(actor, hits, none)

  Enter hits (p.24):
    about: >-
      Applies hits to any figure or device. A bogey's tokens soak them, a character's token can
      cancel one from a shot, and armour saves against a blast.
    key: '"'
    for: [figure, device]
    anytime: true
    rare: true
    when: playing and actor in living + bogeys + deployed_devices
    steps:
      - ask: "{actor} is hit"
        by: none
        fields:
          hits: {number: Hits, min: 1, max: 20, default: 1}
          source:
            choice: From
            key: f
            when: actor.character
            options: {shot: "A shot, after armour", blast: A blast, other: Anything else}
          cancel: {toggle: Spend token, key: t, when: source == 'shot' and actor.support}
      - {roll: "blast_save(actor, hits)", when: source == 'blast' and actor.AV}
      - {set: {actor.support: 0}, when: cancel}
      - run: harm(actor, max(0, hits - (blast_save.successes or 0) - (1 if cancel else 0)), none)
      - {run: stress_test(actor), when: source == 'shot'}

  mend_kit:
    name: Correct kit
    about: Sets which gadgets are off, and gives back or uses up a grenade or charge.
    key: ^
    for: character
    anytime: true
    rare: true
    when: actor.kit or actor.stores
    steps:
      - ask: "{actor}'s kit"
        by: none
        fields:
          dark: {several: Switched off, from: actor.kit, default: actor.kit where off}
          item: {choice: Supply, from: actor.stores, label: "{supplies[option]}"}
          left:
            number: Left
            when: item
            max: full_load(actor, item)
            default: left_of(actor, item) if item else 0
      - each: piece in actor.kit
        when: piece.off != (piece in dark)
        run: switch_gadget(piece)
      - require: item and left != left_of(actor, item)
      - let: {gone: "[item for n in range(full_load(actor, item) - left)]"}
      - set: {actor.expended: "actor.expended - [item] + gone"}
      - say: "Corrected: {actor} has {left} {supplies[item]}."

  hit_objective (p.65):
    name: Objective damage
    about: Sets how much damage an objective has taken.
    anytime: true
    rare: true
    key: "|"
    when: playing and (markers_out where toughness)
    steps:
      - choose: goal
        ask: Which objective?
        by: none
        from: markers_out
        where: option.toughness
      - ask: "{goal}"
        by: none
        fields:
          wounds: {number: Damage, max: goal.toughness, default: goal.damage}
      - set: {goal.damage: wounds}
