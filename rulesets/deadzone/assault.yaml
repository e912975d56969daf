actions:
  assault:
    name: Assault
    about: >-
      Moves into an enemy's cube and fights, for the price of the move. Against an enemy that is
      already in the cube, it is a long action.
    page: 22
    key: a
    like: standing_action
    when: actor.foes
    needs:
      - that: just_moved(actor) or can_take(actor, 'assault', 2) or may_close(actor)
        else: "{actor} has no action left for an Assault."
      - {that: actor.FI or not actor.adversaries, else: "{actor} has no Fight stat."}
    steps:
      - if: just_moved(actor)
        then: [{run: fight_on_arrival(actor)}, {end: }]
      - choose: victim
        ask: "{actor} assaults whom?"
        from: quarry(actor)
        note: "{'This spends an Advance die.' if way == 'die' else ''}"
        fields:
          way:
            choice: Getting there
            key: m
            when: not actor.adversaries
            options:
              advance:
                name: Advance {plural(actor.pace, 'cube')}
                when: actor.speeds and can_take(actor, 'advance', 1)
              sprint:
                name: Sprint {plural(actor.dash, 'cube')}
                when: actor.speeds and can_take(actor, 'sprint', 2)
              die: {name: Advance die, when: may_spend_advance(actor)}
              there: {name: Already there, when: "actor.FI and can_take(actor, 'assault', 2)"}
        else: [{say: "{actor} is Honourable, and spares the Pinned."}, {end: }]
      - if: way in [none, 'there']
        then:
          - run: fight(actor, victim)
          - {run: take_action, with: {type: "'assault'", length: 2}}
        else:
          - {run: "close_in(actor, victim)", with: {way: way}}
          - {run: "fight(actor, victim)", with: {moved_in: true}}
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
      - {run: take_action, with: {type: "'assault'", length: 0, free: true}}
      - run: pick_a_fight(actor)
      - if: pick_a_fight
        then: {run: fight(actor), with: {victim: pick_a_fight}}
        else: {run: refund, with: {type: "'assault'"}}

tests:
  melee:
    name: Assault
    about: 3 dice of Fight against 3 of Fight or Survive. A Fight test that wins does damage.
    page: 22
    like: attack
    defaults: {moved_in: false, was_pinned: false, leaving: false}
    title: "{actor} assaults {victim}"
    fields:
      crowded:
        toggle: Others in the cube
        key: c
        when: count(models) > 2
        default: "victim.mates + actor.mates - [actor, victim]"
      company:
        several: Who
        when: crowded
        from: "models - [actor, victim]"
        default: "victim.mates + actor.mates - [actor, victim] if crowded else []"
      reply:
        choice: "{victim}"
        key: f
        options:
          fight: {name: Fights back, when: victim.FI and not was_pinned and not leaving}
          survive: Survives
      weapon: {choice: Weapon, key: g, from: actor.blades}
      parry: {choice: Its weapon, key: G, from: victim.blades, when: reply == 'fight'}
      cramped:
        toggle: Half-cube
        key: h
        when: moved_in and actor.SZ >= 3 and actor.SZ > victim.SZ
    values:
      fights_back: reply == 'fight'
      dice:
        "": 3
        moved in: moved_in
        friend: has_friend(actor, victim, company)
        Injured foe: victim.injured
        larger: actor.SZ > victim.SZ and not cramped
        Pinned foe: was_pinned
      target: actor.FI
      counter:
        "": 3
        friend: has_friend(victim, actor, company)
        Injured foe: actor.injured
        larger: victim.SZ > actor.SZ
      counter_target: victim.FI if fights_back else victim.SV
    results:
      loser: victim if margin > 0 else actor
      blade: weapon if margin > 0 else parry
      potential: abs(margin) if margin > 0 or fights_back else 0
      cube: company + [actor, victim] - [loser]
    outcome: "{blow_words(loser, harm_words(loser, potential, blade, blade.AP, cube))}"

terms:
  blow_words:
    params: [who, harm]
    is: "'no damage' if harm == 'unharmed' else who.name + ' ' + harm"
  has_friend:
    params: [who, foe, company]
    is: >-
      not who.berserk and not foe.berserk
      and (who.companion > 0 or who.side in [m.side for m in company])
  just_moved:
    params: who
    is: who == active and arriving and not who.adversaries
  may_spend_advance:
    params: who
    is: >-
      who.speeds and who.side.advance_dice > 0 and (who != active or not commands_spent
      or (each_free_action and 'advance' not in commands_spent))
  may_close:
    params: who
    is: >-
      not who.adversaries
      and (may_spend_advance(who) or (who.speeds and can_take(who, 'advance', 1)))
  quarry:
    params: who
    is: >-
      [m for m in (who.foes if who.berserk else who.adversaries or who.foes)
      if not (m.pinned and who.honourable)]

procedures:
  close_in:
    params: [actor, victim, way]
    steps:
      - if: way == 'die'
        then: {run: take_action, with: {type: "'advance'", length: 0, free: true}}
        else: {run: take_action, with: {type: way, length: 2 if way == 'sprint' else 1}}
      - {run: charge_up(actor), when: way == 'advance'}
      - {run: leave_cube, with: {mover: actor}}
      - set: {arriving: true}
      - remind: Move {actor} into {victim}'s cube

  fight_on_arrival:
    params: actor
    escapable: true
    steps:
      - {run: pick_a_fight(actor), with: {moved_in: true}}
      - {run: fight(actor), with: {victim: pick_a_fight, moved_in: true}, when: pick_a_fight}
      - set: {arriving: false}

  pick_a_fight:
    params: actor
    defaults: {moved_in: false}
    steps:
      - choose: victim
        ask: "{actor} assaults whom?"
        from: quarry(actor)
        else: {say: "{actor} is Honourable, and spares the Pinned."}
      - end: victim

  fight:
    params: [actor, victim]
    defaults: {moved_in: false, leaving: false}
    steps:
      - roll: melee(actor, victim)
        with: {moved_in: moved_in, leaving: leaving, was_pinned: victim.pinned}
      - set: {means: "'assault'", victim.pinned: 0}
      - {run: gather, with: {crowd: "[actor, victim] + melee.company"}}
      - {set: {victim.marked: 1}, when: melee.weapon.prey and melee.successes, page: Keywords}
      - {run: use_up, with: {weapon: melee.weapon}}
      - {run: use_up, with: {weapon: melee.parry}, when: melee.fights_back}
      - run: strike
        when: melee.potential
        with: {victim: melee.loser, potential: melee.potential, weapon: melee.blade}
      - if: melee.cramped and actor.in_play and actor.cube
        then:
          - {remind: "Move {actor} back to the cube it came from", page: Partial Cubes}
          - {run: leave_cube, with: {mover: actor}}
