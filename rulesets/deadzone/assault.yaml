actions:
  Assault (p.22):
    about: >-
      Fights an enemy, for the price of the move into its cube, or as a long action if it is
      already there.
    group: Attack
    key: a
    like: standing_action
    when: actor.foes
    needs:
      has_time_to_assault(actor): "{actor} has no action left for an Assault."
      actor.FI or not actor.adversaries: "{actor} has no Fight stat."
      not map_rules or can_get_at(actor):
        "{actor} cannot reach an enemy with the actions that it has left."
    steps:
      - require: not just_moved(actor) or map_rules or is_app(player_of(actor))
        else: {run: fight_on_arrival(actor)}
      - run: pick_a_fight(actor, may_move=true)
      - run: take_action('assault', 2)
        when: pick_a_fight

  free_assault (p.16):
    name: Assault die
    about: Spends a Command Die on a free Assault against an enemy in the same cube.
    group: Command
    key: A
    like: commanded
    when: actor.FI and actor.foes and actor.side.assault_dice > 0
    needs:
      actor.adversaries: "{actor} is not known to share a cube with an enemy."
      not had_die(actor, 'assault'): "{actor} has already had an Assault die."
    steps:
      - run: take_action('assault', free=true)
      - run: pick_a_fight(actor)
      - {run: refund('assault'), when: not pick_a_fight}

tests:
  melee(moved_in=false, was_pinned=false, leaving=false):
    name: Assault
    about: 3 dice of Fight against 3 of Fight or Survive. A Fight test that wins does damage.
    page: 22
    hook: true
    like: attack
    title: "{actor} assaults {victim}"
    fields:
      crowded:
        toggle: Others in the cube
        fact: within(models - [actor, victim], 0, victim)
        key: c
        when: count(models) > 2
        default: onlookers(actor, victim)
      company:
        several: Who
        fact: within(victim, 0)
        when: crowded
        from: models - [actor, victim]
        default: onlookers(actor, victim) if crowded else []
      reply:
        choice: "{victim}"
        by: player_of(victim)
        key: f
        options:
          fight: {name: Fights back, when: victim.FI and not was_pinned and not leaving}
          survive: Survives
      weapon:
        choice: Weapon
        by: player_of(actor)
        key: g
        from: actor.blades
      parry:
        choice: Its weapon
        by: player_of(victim)
        key: G
        when: reply == fight
        from: victim.blades
      cramped:
        toggle: Half-cube
        fact: ground(victim)
        measure: table_on(victim, 'gantry')
        key: h
        when: moved_in and actor.SZ >= 3 and actor.SZ > victim.SZ
    values:
      fights_back: 1 if reply == fight else 0
      dice:
        "": 3
        moved in: {is: 1, when: moved_in}
        friend: {is: 1, when: "has_friend(actor, victim, company)"}
        Injured foe: {is: 1, when: victim.injured}
        larger: {is: 1, when: actor.SZ > victim.SZ and not cramped}
        Pinned foe: {is: 1, when: was_pinned}
      target: actor.FI
      counter:
        "": 3
        friend: {is: 1, when: "has_friend(victim, actor, company)"}
        Injured foe: {is: 1, when: actor.injured}
        larger: {is: 1, when: victim.SZ > actor.SZ}
      counter_target: victim.FI if fights_back else victim.SV
    results:
      loser: victim if won else actor
      blade: weapon if won else parry
      potential: abs(margin) if won or fights_back else 0
    outcome:
      won: "{actor} hits"
      potential: "{victim} hits"
      else: no hit

derived:
  # Whether it makes the free Assault on an enemy that leaves or stands up.
  takes_openings: not self.pinned and not self.honourable

terms:
  onlookers(who, foe): foe.mates + who.mates - [who, foe]
  has_friend(who, foe, company):
    all:
      - not who.berserk and not foe.berserk
      - who.companion or (company where side == who.side)
  just_moved(who): who == active and arriving and not who.adversaries
  # How a model can get into an enemy's cube, the longest move first.
  ways: "['sprint', 'advance', 'die']"
  stride(who, way):
    is: who.dash if way == 'sprint' else who.pace + who.charged if way == 'advance' else 1
  is_in_stride(who, foe, cubes):
    is: not map_rules or (table_within(who, cubes, foe) and has_room(who, foe))
  can_afford(who, way):
    cases:
      not who.speeds: false
      way != 'die': can_take(who, way, 2 if way == 'sprint' else 1)
      else:
        all:
          - who.side.advance_dice > 0 and not who.berserk
          - may_have_a_die(who) and not had_die(who, 'advance')
  has_time_to_assault(who):
    any:
      - just_moved(who) or can_take(who, 'assault', 2)
      - not who.adversaries and (can_afford(who, 'advance') or can_afford(who, 'die'))
  may_go(who, way):
    all:
      - can_afford(who, way)
      - not map_rules or any(is_in_stride(who, foe, stride(who, way)) for foe in quarry(who))
  can_get_at(who):
    cases:
      who.adversaries: quarry(who) and can_take(who, 'assault', 2)
      else: any(may_go(who, way) for way in ways)
  spares(who, foe): who.honourable and foe.pinned
  quarry(who): (who.foes if who.berserk else who.adversaries or who.foes) where not spares(who, it)

procedures:
  # Gives the victim, if it was fought with no further move.
  pick_a_fight(actor, among=actor.foes, moved_in=false, may_move=false):
    - choose: victim
      ask: "{actor} assaults whom?"
      by: player_of(actor)
      from: quarry(actor) where it in among
      where: way == none or is_in_stride(actor, option, stride(actor, way))
      note: {way == die: This spends an Advance die.}
      fields:
        way:
          choice: Getting there
          key: m
          when: may_move and not actor.adversaries
          options:
            advance:
              name: Advance {plural(actor.pace, 'cube')}
              when: may_go(actor, 'advance')
            sprint:
              name: Sprint {plural(actor.dash, 'cube')}
              when: may_go(actor, 'sprint')
            die:
              name: Advance die
              when: may_go(actor, 'die')
            there:
              name: Already there
              when: actor.FI and can_take(actor, 'assault', 2) and not map_rules
    - require: victim
      else: {say: "{actor} is Honourable, and spares the Pinned."}
    - require: way in [none, there]
      else:
        run: close_in(actor, victim, way)
    - run: fight(actor, victim, moved_in)
    - end: victim

  close_in(actor, victim, way):
    - cases:
        - {when: way == 'sprint', run: "take_action('sprint', 2)"}
        - run: take_action('advance', free=way == 'die')
    - {run: charge_up(actor), when: way == 'advance'}
    - run: leave_cube(actor)
    - set: {arriving: true}
    - walk: actor
      toward: victim
      up_to:
        is: actor.pace + actor.overcharged if way == 'advance' else stride(actor, way)
        when: map_rules
      remind: Move {actor} into {victim}'s cube
    - run: arrive(actor)
    - cases:
        - when: not actor.square or (victim in actor.mates and not halted)
          run: fight(actor, victim, moved_in=true)
        - when: actor.adversaries and not halted
          run: fight_on_arrival(actor)
        - say: "{actor} does not get to {victim}."
    - set: {arriving: false}

  fight_on_arrival(actor, among=actor.foes):
    escapable: true
    steps:
      - run: pick_a_fight(actor, among, moved_in=true)
      - {set: {arriving: false}, when: actor == active}

  fight(actor, victim, moved_in=false, leaving=false):
    hook: true
    steps:
      - roll: melee(actor, victim, moved_in, was_pinned=victim.pinned, leaving=leaving)
      - set: {victim.pinned: 0}
      - run: gather([actor, victim] + melee.company)
      - run: mark_prey(melee.weapon, victim, melee.successes)
      - run: use_up(melee.weapon)
      - if: melee.fights_back
        then:
          - run: mark_prey(melee.parry, actor, melee.counters)
          - run: use_up(melee.parry)
      - run: strike(melee.loser, melee.potential, melee.blade)
        when: melee.potential
      - require: melee.cramped and actor.in_play and actor.cube
      - walk: actor
        toward: actor.came_from or 'the cube it came from'
        stop_at: backstep(actor) if actor.came_from else 0
        up_to: 1
        remind: Move {actor} back to the cube it came from
        page: Partial Cubes
      - run: leave_cube(actor)
