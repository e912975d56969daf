data:
  # For each class, the columns for small arms and for light, medium and heavy guns. A column reads
  # from a roll of 1 up. A + marks a result that also calls for a casualty check.
  damage_tables:
    # Soft-skin, p.109
    - - [shock, shock, shock, shock, power, speed, gun, stop, speed+, gun+, stop+, kill]
      - [shock, power, speed, stop, gun, kill, kill, brew, brew, boom, boom, boom]
      - &soft [speed, stop, gun, kill, kill, kill, brew, brew, boom, boom, boom, boom]
      - *soft
    # Light
    - - []
      - [shock, power, speed, stop, gun, kill, kill, brew, brew, brew, brew, boom]
      - [power, speed, stop, gun, kill, kill, brew, brew, brew, brew, boom, boom]
      - [speed, stop, gun, kill, kill, brew, brew, brew, brew, boom, boom, boom]
    # Medium
    - - []
      - [shock, shock, shock, optics, power, speed, gun, stop, speed+, gun+, stop+, kill]
      - [shock, power, speed, stop, gun, kill, kill, brew, brew, brew, brew, boom]
      - [power, speed, stop, gun, kill, kill, brew, brew, brew, brew, boom, boom]
    # Heavy
    - - []
      - [shock, shock, shock, optics, power, speed, gun, stop, speed+, gun+, stop+, gun+]
      - [shock, shock, shock, optics, power, speed, gun, stop, speed+, gun+, stop+, kill]
      - [shock, power, speed, stop, gun, kill, kill, brew, brew, brew, brew, boom]
    # Gigantic, p.119
    - - []
      - [ping, ping, ping, optics, speed, dent, crew, dent, speed, system, stop, crew]
      - [ping, ping, optics, speed, dent, crew, dent, speed, system, stop, kill, brew]
      - [ping, optics, speed, dent, crew, dent, speed, system, stop, kill, brew, boom]
  # Light, medium and heavy VTOLs, p.134. The last row is 8 or more.
  vtol_tables:
    - - [ping, ping, jink, jink, away, away, power, land]
      - [jink, jink, away, away, power, land, land, crash]
      - &frail [jink, away, away, power, land, land, crash, crash]
      - *frail
    - - []
      - [ping, jink, jink, away, away, power, land, land]
      - [jink, jink, away, away, power, land, land, crash]
      - [jink, away, away, power, land, land, crash, crash]
    - - []
      - [ping, ping, jink, jink, away, away, power, land]
      - [ping, jink, jink, away, away, power, land, land]
      - [jink, jink, away, away, power, land, land, crash]
  with_a_check: {speed+: speed, stop+: stop, gun+: gun}
  damage_names:
    ping: Ping
    shock: Suppressed
    optics: Optics damaged
    power: Half Firepower
    speed: Half movement
    stop: Immobilised
    gun: Main gun out
    speed+: Half movement, casualty check
    stop+: Immobilised, casualty check
    gun+: Main gun out, casualty check
    dent: One weapon at half Firepower
    system: One weapon out
    crew: Crew casualty
    kill: Vehicle kill
    brew: Brew up
    boom: Catastrophic kill
    jink: Jink
    away: Withdraw
    land: Forced landing
    crash: Crash

tests:
  damage(victim, hits, column):
    name: Vehicle damage
    about: A D8 for one hit, a D10 for two and a D12 for more, read by class and gun size.
    page: 108
    mechanic: total
    defaults:
      bonus: 0
      chart:
        cases:
          victim.vtol: vtol_tables[clamp(victim.Class - 2, 0, 2)][column]
          else: damage_tables[victim.Class - 1][column]
    title: Damage to {victim}
    values:
      dice: 1
      die: die_step(6, hits)
      add: {weapon: bonus, deathtrap: 2 * victim.deathtrap}
    results:
      effect: chart[clamp(total, 1, count(chart)) - 1]
    outcome: "{damage_names[effect]}"

  survival(actor, steps):
    name: Casualty check
    about: Everyone aboard needs 4+ on a Quality die, a die lower in a brew-up.
    page: 110
    mechanic: threshold
    title: Casualty check for {actor}
    values:
      dice: {"{figures_word(actor.fit)}": actor.fit}
      die: die_step(actor.TQ, steps)
      target: 4
    results: {hits: "max(0, dice - successes)"}
    outcome: "{text(hits) + ' down' if hits else 'all unhurt'}"

terms:
  in_effect(victim, effect):
    cases:
      effect == 'optics': victim.blinded
      effect in ['speed', 'stop']: victim.immobilised
      effect == 'gun': victim.main_gun.knocked_out
      effect == 'power': victim.half_power and victim.main_gun.knocked_out

tables:
  damage_effect(victim):
    name: Damage results
    about: What each result does. Damage that is already in effect is a casualty check and no more.
    page: 108
    # A row's value says whether the crew then think of bailing out.
    rows:
      ping:
        name: No damage
        steps:
          - {roll: morale(victim), assumed: true, when: victim.vtol and victim.able}
          - {set: {victim.jinking: 1}, when: failed(morale)}
      shock:
        name: Suppressed for the turn
        steps:
          - set: {victim.suppressed: 1}
          - run: commander_hit(victim, hurt=false)
            when: victim.unbuttoned
      optics:
        name: -1 to reaction tests
        value: true
        set: {victim.blinded: 1}
      power:
        name: Half Firepower. Twice, the main gun is out
        value: true
        steps:
          - {table: damage_effect(victim), on: {text: gun}, when: victim.half_power}
          - set: {victim.half_power: 1}
      speed:
        name: Half movement. Twice, immobilised
        value: true
        steps:
          - {table: damage_effect(victim), on: {text: stop}, when: victim.slowed}
          - set: {victim.slowed: not victim.immobilised}
      stop:
        name: Immobilised
        value: true
        set: {victim.immobilised: 1}
      gun:
        name: Main gun out
        value: true
        set: {victim.main_gun.knocked_out: 1}
      dent:
        name: A random weapon at half Firepower. Twice, it is out
        steps:
          - {choose: arm, from: victim.working_weapons, random: true}
          - set: {arm.knocked_out: arm.half_power, arm.half_power: 1}
      system:
        name: A random weapon is out
        value: true
        steps:
          - {choose: arm, from: victim.working_weapons, random: true}
          - set: {arm.knocked_out: 1}
      crew:
        name: One of the crew is a casualty
        run: take_hits(victim, none, hits=1)
      kill:
        name: Destroyed, with a casualty check
        steps: [{run: casualty_check(victim)}, {run: wreck(victim)}]
      brew:
        name: Destroyed, with a casualty check a die lower
        steps:
          - run: casualty_check(victim, steps=-1)
          - run: wreck(victim)
      boom:
        name: Destroyed, and everyone aboard is killed
        run: obliterate(victim)
      jink:
        name: No more attacks or unloading this turn
        set: {victim.jinking: 1}
      away:
        name: Leaves the table until it passes a Morale check
        steps:
          - run: retire(victim, 'away')
          - remind: Take {victim} off the table
      land:
        name: Down in a random quarter, with a casualty check
        steps:
          - put: victim
          - run: casualty_check(victim)
          - run: wreck(victim)
          - remind: "{victim} comes down in a random quarter of the table"
      crash:
        name: Lost with everyone aboard
        run: obliterate(victim)

procedures:
  damage_vehicle(victim, hits, column, bonus=0):
    hook: true
    steps:
      - roll: damage(victim, hits, column, bonus)
      - change: {victim.knocks: 1}
      - require: not victim.field_gun
        page: 113
        else:
          - {set: {victim.wrecked: 1}, when: damage.effect != 'shock'}
          - {run: test_morale(victim), when: victim.wrecked}
      - run: suffer_damage(victim, damage.effect)

  # One result from a damage table, and the checks that follow it.
  suffer_damage(victim, rolled):
    - let:
        effect: with_a_check[rolled] or rolled
        repeated: in_effect(victim, effect)
        crew: victim.fit
    - {table: damage_effect(victim), on: effect, when: not repeated}
    - {say: "{victim} has that damage already.", when: repeated}
    - {run: casualty_check(victim), when: repeated or effect != rolled}
    - let:
        grounded: victim.armoured and not victim.vtol
        alarming: grounded and damage_effect.value
        optics: effect == 'optics'
        dented: grounded and effect == 'dent'
    - run: test_morale(victim)
      when: victim.fit < crew or dented or (alarming and not optics)
      page: 111
    - run: dismay_crews(victim, 'damaged', up_to=1)
      when: alarming or dented
    - run: bail_out_check(victim)
      when:
        any:
          - grounded and victim.Confidence == 1
          - alarming and not (optics and victim.Class == 5)

  # Passengers test Morale for their losses here. The crew's check is left to the caller.
  casualty_check(victim, steps=0):
    - run: roll_to_survive(victim, steps + victim.lifesaver, tests_morale=false)
      when: victim.fit
    - each: rider in victim.passengers where fit
      run: roll_to_survive(rider, steps)

  roll_to_survive(who, steps=0, tests_morale=true):
    - roll: survival(who, steps)
    - run: take_hits(who, none, survival.hits)
    - {run: test_morale(who), when: take_hits and tests_morale}

  obliterate(victim):
    - run: kill_all_aboard(victim)
    - run: wreck(victim)

  kill_all_aboard(victim):
    - each: aboard in [victim] + victim.passengers
      steps:
        - {each: fallen in aboard.present, run: kill_figure(fallen)}
        - run: recount(aboard)

  wreck(victim):
    # An AI has no body to get out with.
    - if: victim.ai or victim.backup_ai
      then:
        - {each: mind in victim.present where bot, run: kill_figure(mind)}
        - run: recount(victim)
    - run: set_down(victim)
      with: {words: {text: "Place the crew of {victim} beside the wreck"}}
      when: victim.armoured and victim.present
    - set: {victim.scrambling: victim.armoured}
    - set: {victim.wrecked: 1, victim.overwatch: 0, victim.unbuttoned: 0, victim.bailed: 0}
    - run: unload(victim)
    - run: dismay_crews(victim, 'destroyed', up_to=2)

  dismay_crews(victim, news, up_to):
    name: A friend is hit
    about: Crews within 12" test Morale at a wreck, unless High Confidence. Low test at any damage.
    page: 111
    steps:
      - ask: Which crews within 12" see {victim} {news}?
        optional: true
        assumed: true
        fields:
          onlookers:
            several: Sees it
            fact: within_sight(victim, 12)
            from: victim.side.able_armour where Confidence <= up_to and it != victim
      - {each: who in onlookers, run: test_morale(who)}

  unload(victim):
    - each: rider in victim.passengers
      steps:
        - set: {rider.ride: none}
        - run: set_down(rider, victim)
          with: {words: {text: "Place {rider} beside {victim}"}}
          when: rider.present

  bail_out_check(victim):
    name: Bailing out
    about: After damage, or any hit if Low Confidence, a crew that fails Morale gets out.
    page: 112
    steps:
      - require: victim.able and victim.humans
      - roll: morale(victim, steps_down=-victim.safe_haven)
        ask: Bail-out check, {victim}
        page: 112
        assumed: true
      - require: not morale.passed
      - set: {victim.bailed: 1, victim.bailed_on: turn}
      - set: {victim.overwatch: 0, victim.scrambling: true}
      - run: unload(victim)
      - run: retire(victim, 'ineffective')
        when: victim.drill <= 6
      - change: {victim.lost_faith: 1}
      - run: set_down(victim)
        with:
          words:
            text: >-
              Place the crew of {victim} within 4"{', in the nearest cover or else behind it'
              if is_app(victim) else ''}
        when: not victim.gone

  count_crew(who):
    name: Last of the crew
    about: A lone survivor abandons the vehicle, which counts as destroyed. A back-up AI takes over.
    page: 111
    steps:
      - require: who.armoured and who.fit <= 1 and who.crew_lost and not (who.fit and who.downed)
      - cases:
          - when: who.backup_ai and not (who.members where bot)
            then:
              - {spawn: mind, kind: bot, inside: who, called: Back-up AI}
              - set: {mind.temporary: true}
              - run: recount(who)
              - say: The back-up AI takes over {who}.
          - when: not (who.downed or (who.standing where bot))
            run: wreck(who)

rules:
  A VTOL returns (p.134):
    about: One that was driven off comes back with its passengers when it passes a Morale check.
    before open_turn:
      each: actor in units where vtol and fate == 'away' and fit
      steps:
        - {roll: morale(actor), ask: "{actor} turns back to the fight"}
        - if: morale.passed
          then:
            - each: who in units where it == actor or ride == actor
              set: {who.gone: 0, who.fate: {text: out}}
            - run: set_down(actor, actor.side.way_in)
              with: {words: {text: "{actor} returns"}}
