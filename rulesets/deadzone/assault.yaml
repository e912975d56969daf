actions:
  assault:
    name: Assault
    about: A long action against an enemy in the same cube. Straight after moving in, it is free.
    page: 22
    key: a
    like: standing_action
    when: actor.foes
    needs:
      - that: just_moved(actor) or actor.adversaries or actor.berserk
        else: "{actor} is not known to share a cube with an enemy. Move it in first (m or s)."
      - that: just_moved(actor) or can_take(actor, 'assault', 2)
        else: "{actor} has no long action left."
      - {that: just_moved(actor) or actor.FI, else: "{actor} has no Fight stat."}
    steps:
      - let: {moved_in: just_moved(actor)}
      - run: pick_a_fight
      - {end: , when: not pick_a_fight}
      - {run: fight, with: {victim: pick_a_fight, moved_in: moved_in}}
      - {run: take_action, with: {type: "'assault'", length: 2}, when: not moved_in}
      - set: {arriving: false}

  free_assault:
    name: Assault die
    about: Spends a Command Die on a free Assault against an enemy in the same cube.
    page: 16
    key: A
    like: commanded
    when: actor.FI and actor.foes and actor.side.assault_dice > 0
    needs:
      - that: actor.adversaries or actor.berserk
        else: "{actor} is not known to share a cube with an enemy."
      - that: actor != active or 'assault' not in commands_spent
        else: "{actor} has already had an Assault die."
    steps:
      - run: pick_a_fight
      - {end: , when: not pick_a_fight}
      - {run: fight, with: {victim: pick_a_fight}}
      - {run: take_action, with: {type: "'assault'", length: 0, free: true}}

terms:
  just_moved:
    params: who
    is: who == active and arriving and not who.adversaries

procedures:
  pick_a_fight:
    params: actor
    steps:
      - choose: victim
        ask: "{actor} assaults whom?"
        from: actor.foes if actor.berserk else actor.adversaries or actor.foes
        where: not (option.pinned and actor.honourable)
        else: {say: "{actor} is Honourable, and spares the Pinned."}
      - end: victim

  fight:
    params: [actor, victim]
    defaults: {moved_in: false, leaving: false}
    steps:
      - roll: melee
        with: {moved_in: moved_in, leaving: leaving, was_pinned: victim.pinned}
      - set: {means: "'assault'", victim.pinned: 0}
      - {run: gather, with: {crowd: "[actor, victim] + melee.company"}}
      - {set: {victim.marked: 1}, when: melee.weapon.prey and melee.successes, page: Keywords}
      - {run: use_up, with: {weapon: melee.weapon}}
      - {run: use_up, with: {weapon: melee.parry}, when: melee.fights_back}
      - run: strike
        when: melee.margin > 0
        with: {potential: melee.margin, weapon: melee.weapon}
      - run: strike
        when: melee.margin < 0 and melee.fights_back
        with: {victim: actor, potential: -melee.margin, weapon: melee.parry}
      - if: melee.cramped and actor.in_play and actor.cube
        then:
          - {remind: "Move {actor} back to the cube it came from", page: Partial Cubes}
          - {run: leave_cube, with: {mover: actor}}
