# Weapons that hit a whole cube: first how the shot gets there, then what it does.

tests:
  lob:
    name: Grenades and Indirect fire
    about: One success lands on target, or two for an unseen Indirect target. A failure scatters.
    page: Keywords
    like: bare_ranged
    fields:
      unseen:
        toggle: Neither seen nor spotted
        fact: other
        measure:
          all:
            - square_of(impact) not in actor.side.spotted
            - not table_in_sight(actor, in_cube(actor.foes, impact))
        key: n
        when: weapon.indirect
        default: weapon.indirect and actor.cloud != none
    results:
      lands: successes >= (2 if unseen else 1)
    outcome: "{'on target' if lands else 'scatters'}"

  # Unlike Grenade and Indirect, Trap does not forbid extra dice and re-rolls.
  snare:
    name: Firing a Trap
    about: One success places the trap on target. A failure scatters.
    page: Keywords
    like: lob
    title: "{actor} fires {weapon}"
    fields:
      obscured:
        toggle: Past smoke
        fact: other
        measure: passes_smoke(actor, impact)
        key: s
        when: clouds
    values:
      dice:
        "": 3
        smoke: {is: -1, when: obscured}

derived:
  makes_smoke: self.smoke or self.gas_cloud or self.toxic_cloud
  # Smoke does no damage of its own, so Toxic beside it describes the cloud.
  cloud_poison:
    cases:
      self.toxic_cloud: self.toxic_cloud
      self.frag or self.it_burns: 0
      else: base(self, 'toxic')
  touches_models:
    any:
      - self.cloud_poison or self.frag or self.it_burns
      - self.blast or self.stun or self.suppression

procedures:
  # The app names a model as its `mark`, and a player picks a cube.
  fire_at_a_cube(actor, weapon):
    - if: is_app(player_of(actor))
      then:
        - choose: mark
          by: player_of(actor)
          ask: At whose cube?
          from:
            sum:
              - weapon.in_reach if map_rules else actor.foes
              - {is: "[actor]", when: not weapon.touches_models and not weapon.indirect}
        - require: mark
        - say: "{actor} aims {weapon} at {'its own cube' if mark == actor else mark}."
        - set: {impact: cube_of(mark)}
      else:
        - {aim: place, from: actor, up_to: weapon.reach, ask: "Where does {weapon} go?"}
        - require: not map_rules or may_aim_at(weapon, place)
          else:
            say: That cube is {'too near' if weapon.indirect else 'out of sight'}.
        - set: {impact: cube_of(place)}
    - cases:
        - when: weapon.indirect or weapon.grenade
          roll: lob(actor, weapon)
        - when: weapon.trap
          roll: snare(actor, weapon)
          as: lob
        - say: "{actor} fires {weapon} ({weapon_words(weapon)})."
    - if: lob and not lob.lands
      then:
        - table: scatter
        - remind: "{weapon} lands one cube {scatter.name} of its target"
        - {run: "stray(weapon, compass[scatter.roll - 1])", when: impact}
    - run: use_up(weapon)
    - if: weapon.trap
      then:
        - {spawn: marker, kind: trap_marker}
        - set: {marker.laid_with: weapon}
        - {put: marker, at: impact}
        - remind: Place {marker} (h on an enemy who enters)
      else:
        run: payload(weapon, mark.with_mates if mark and (lob.lands or not lob) else [])
    - end: weapon.shoot_length

  stray(weapon, step):
    - let: {place: "cube_beside(impact, step)"}
    - if: not is_on_the_mat(place) or (weapon.grenade and is_walled_off(impact, place))
      then: {say: "It bounces off a wall, and back."}
      else: {set: {impact: place}}

  payload(weapon, known):
    - require: weapon.touches_models or not weapon.makes_smoke
      else: {run: make_smoke(crowd=known)}
    - run: ask_who_is_there(known=known)
      with: {place: {text: "the cube that {weapon} hits"}}
      as: crowd
    - run: make_smoke(weapon.cloud_poison, crowd)
      when: weapon.makes_smoke
    - run: ignite(crowd, weapon)
      when: weapon.it_burns and crowd
    - run: explode(crowd, weapon.frag, weapon)
      when: weapon.frag
    - each: victim in crowd
      where: victim.in_play and not weapon.frag and not weapon.it_burns
      steps:
        - {run: stun(victim), when: weapon.stun}
        - {run: throw(victim), when: weapon.blast}
    - {run: suppress(crowd), when: weapon.suppression}
    - each: victim in crowd
      when: weapon.it_burns and not weapon.trap
      run: after_fire(victim)

  explode(crowd, power, weapon=none):
    name: Frag
    about: One roll at 4+ against each model's Survive. All who live are thrown and Pinned.
    page: 34
    hook: true
    steps:
      - require: crowd
      - roll: force(dice=power, target=4)
        with: {cause: {text: "Frag ({power})"}}
      - run: engulf(crowd, force.successes, weapon)
      - each: victim in crowd
        when: victim.in_play
        run: throw(victim)

  ignite(crowd, weapon):
    name: It Burns!
    about: One unmodified Ranged roll against each model's Survive. All are set on fire.
    page: Keywords
    steps:
      - roll: bare_ranged(weapon.parent, weapon)
      - run: engulf(crowd, bare_ranged.successes, weapon)
      - each: victim in crowd
        where: victim.in_play
        steps:
          - set: {victim.burning: 1}
          - run: mark_prey(weapon, victim, bare_ranged.successes)

  engulf(crowd, strength, weapon):
    # A model with BOOM! can start a second blast in the middle of this one.
    - let: {earlier: caught}
    - set: {caught: crowd}
    - each: victim in crowd
      when: victim.in_play
      run: withstand(victim, strength, weapon)
    - set: {caught: earlier}
