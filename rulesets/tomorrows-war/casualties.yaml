tests:
  who_is_hit(line):
    name: Who got hit?
    about: >-
      Rolled when it matters. Five figures use a D10 halved and seven a D8. A repeat, or a number
      that is nobody's, is rolled again.
    page: 64
    mechanic: total
    title: Casualty in {first(line).parent}
    values:
      dice: 1
      die:
        cases:
          count(line) <= 6: first([6, 8, 10] where it % count(line) == 0)
          else: first([8, 10, 12, 20, 100] where it >= count(line))
    results:
      unlucky: first(line[ceil(total / (die // count(line))) - 1:])
    outcome: "{unlucky or 'roll again'}"

  bot_survival(machine, heavy, attack_tech):
    name: Bot survival
    about: A bot that is hit keeps going on 4+, and is otherwise destroyed.
    page: 145
    like: check
    title: "{machine} is hit"
    values:
      die: 6
      add:
        tech: {is: (machine.TL or actor.TL) - attack_tech, when: attack_tech}
        heavy weapon: {is: -1, when: heavy >= 2}
        technician: {is: 1, when: actor.standing where technician}
    outcome: "{'survives' if passed else 'destroyed'}"

variables:
  dependents_down: {for: unit, until: battle}

procedures:
  recount(who):
    - {set: {who.casualties: count(who.downed), who.wiped_out: not who.fit}}

  kill_figure(fallen):
    - {set: {fallen.condition: dead, fallen.down: false}}

  # Gives how many of the hits became casualties.
  take_hits(victim, actor, hits, roll=none, heavy=0, attack_tech=0, burning=false, picked=false):
    name: Casualties
    page: 64
    hook: true
    steps:
      - {end: 0, when: hits < 1 or not victim.fit}
      - let: {lost: 0}
      - if: (victim.dependents or victim.stretcher_cases) and mostly_failed(roll.counter_faces)
        page: 68
        then:
          - change: {hits: -1, lost: 1}
          - say: One hit falls on {'a dependent' if victim.dependents else 'an earlier casualty'}.
          - if: victim.dependents
            then: {change: {victim.dependents_down: 1}}
            else: {set: {first(victim.stretcher_cases).down: true}}
      - run: pick_casualties(victim, actor, hits, picked)
      - each: fallen in pick_casualties
        steps:
          - run: fell(victim, fallen, heavy, attack_tech, burning)
          - change: {lost: fell}
      - run: recount(victim)
      - {set: {actor.drew_blood: true}, when: lost}
      - change: {actor.kills: lost}
      - {say: "{victim} is wiped out.", tone: bad, when: not victim.fit}
      - end: lost

  # Gives the figures that are hit. Among equals, the last in line falls first.
  pick_casualties(victim, actor, hits, picked):
    - let: {line: victim.standing}
    - choose: marked
      when: picked and 0 < hits < count(line)
      ask: "{actor} picks off whom?"
      assumed: true
      from: line where kind != 'figure' or carries
      label: "{option.with_weapon}"
    - let:
        struck: "[marked] if marked else []"
    - while: count(struck) < hits < count(line) and ((line - struck) where stands_out(victim, it))
      times: 40
      repeat:
        - roll: who_is_hit(line)
        - set:
            struck: unique(struck + [who_is_hit.unlucky])
          when: who_is_hit.unlucky
    - end: (struck + (line - struck)[::-1])[:hits]

  # Gives 1 if the figure became a casualty.
  fell(victim, fallen, heavy=0, attack_tech=0, burning=false):
    - if: fallen.bot
      then:
        - roll: bot_survival(victim, fallen, heavy, attack_tech)
          when: not victim.drone
        - {end: 0, when: bot_survival.passed}
        - set: {fallen.condition: dead}
        - end: 1
    - let:
        toughness: max(6, victim.hard_to_kill) - (2 if heavy >= 3 else 0)
    - if: victim.hard_to_kill and toughness >= 6
      page: 191
      then:
        - roll: check(victim, die=toughness)
          ask: "{victim} is hard to kill"
        - {end: 0, when: check.passed}
    - set: {fallen.down: true, fallen.burned: burning}
    - if: fallen.carries and victim.irregulars
      then:
        - {roll: check(victim), ask: "{victim} picks up the {fallen.carries}"}
        - let: {heir: first((victim.standing - victim.specialists) where not carries)}
        - set: {fallen.carries.knocked_out: not check.passed}
        - {set: {heir.carries: fallen.carries, fallen.carries: none}, when: check.passed and heir}
    - if: fallen.carries.flamer and not fallen.carries.knocked_out
      page: 77
      then:
        - roll: plain_die(up_to=1, low='yes', high='no')
          ask: The fuel tank bursts on a 1
        - if: plain_die.total == 1 and victim.fit
          then:
            - set: {fallen.carries.knocked_out: 1}
            - roll: blast(none, victim, power=8, sides=6, bare=true, cover='open')
            - run: take_hits(victim, none, blast.hits, burning=true)
    - end: 1

terms:
  mostly_failed(faces): count([face for face in faces if face < 4]) * 2 > count(faces)
  stands_out(who, soldier):
    cases:
      soldier.carries and (who.irregulars or soldier.carries.flamer): true
      who.bots or soldier.kind == 'figure': false
      else: who.irregulars or soldier.kind != 'leader' or soldier.Leadership or soldier.Morale
