# The five scenarios of the book's fourth appendix.

defaults:
  variables: {for: side, until: battle}

missions:
  happy-home (p.222):
    name: Happy Home
    about: Legionnaires look for evidence of a massacre, and the DPRG for its witnesses.
    starters: [happy-home-arden, happy-home-dprg]
    briefing:
      special:
        - The Intel Team scores 3 for each building that it spends a turn searching.
        - A survivor is worth 5, to {blue} if escorted off and to {red} if killed or taken.
        - "{red} scores 5 for killing the Intel Team, or 10 for capturing it."
        - Both sides score for prisoners, mauled units and vehicles.
      fetch:
        - Three civilian survivors.
        - A 4' × 6' table with a village.
    values:
      turns: 8
      opens: blue
      held_for: 1
      notes: ["4' × 6'. Arden starts outdoors in the village, where three survivors hide"]
      scoring:
        - {side: blue, name: Building searched by the Intel Team, points: 3, claim: 9}
        - {side: blue, name: Survivor escorted off, points: 5, claim: 3}
        - {side: red, name: Survivor killed or taken, points: 5, claim: 3}
        - {side: red, name: Intel Team killed, points: 5, claim: 1, unless: Intel Team captured}
        - {side: red, name: Intel Team captured, points: 10, claim: 1, unless: Intel Team killed}
        - {side: both, name: Prisoners, points: 3, enemy: prisoners}
        - {side: both, name: Nobody captured, points: 5, own: clean_sheet, at_end: true}
        - {side: both, name: Units below half strength, points: 2, enemy: mauled_units}
        - {side: blue, name: Vehicles disabled, points: 2, enemy: vehicles_disabled}
        - {side: blue, name: Vehicles destroyed, points: 3, enemy: vehicles_destroyed}
        - {side: red, name: Vehicles out of action, points: 2, enemy: others_out}
        - {side: red, name: Tanks out of action, points: 3, enemy: tanks_out}

  red-ridge (p.227):
    name: The Last Stand at Red Ridge
    about: Six Green Berets in powered armour hold out for as long as they can.
    starters: [red-ridge-green-berets, red-ridge-brazil]
    briefing:
      special:
        - There is no turn limit, and play goes on until one force is out of the fight.
        - "{blue} scores 1 for each turn after the first that anyone is still fighting."
        - "{red} scores for each enemy it downs or captures, and more for finishing by turn 5."
        - A Green Beret who passes a Quality check dies before capture, and attacks with 3 dice.
        - The ridge and the boulders are solid cover, and nobody goes Rapid in the boulders.
      fetch:
        - A 4' × 4' jungle table with a ridge and a boulder field.
    values:
      opens: blue
      held_for: 2
      notes:
        - 4' × 4'. Brazil comes from all four edges
        - The ridge and the boulders are solid cover, and nobody goes Rapid in the boulders
      scoring:
        - {side: blue, name: Turns held after the first, points: 1, own: turns_held}
        - {side: red, name: Killed or seriously wounded, points: 1, enemy: killed_or_maimed}
        - {side: red, name: All down by turn 3, points: 5, enemy: fell_by_3, at_end: true}
        - {side: red, name: All down by turn 5, points: 3, enemy: fell_by_5, at_end: true}
        - {side: red, name: Prisoners, points: 3, enemy: prisoners}
    after open_turn:
      when: blue.effective
      set: {blue.turns_held: turn - 1}
    # Ours. The app never concedes, so a stand-off would go on for ever.
    instead of is_last_turn:
      when: turn >= 12 and app_plays and not (units where has_fired)
      steps:
        - say: The firing has died away.
        - end: true
    before capture:
      when: victim.side == blue
      each: captive in captives
      steps:
        - {roll: check(victim), ask: "{captive} will not be taken alive"}
        - if: check.passed
          then:
            - run: kill_figure(captive)
            - set:
                captives: captives - [captive]
            - run: recount(victim)
            - run: hazard(actor, power=3)

  big-suck (p.231):
    name: The Big Suck
    about: Mercenaries storm a mine's generator, in vacuum and low gravity.
    starters: [big-suck-apex, big-suck-richter]
    briefing:
      special:
        - "{blue} scores 5 for each infantry unit of half strength that ends by the generator."
        - Each vehicle costs it 1 for every turn in which it fires its main gun.
        - "{red} scores 2 for each enemy killed or seriously wounded, and 3 for a vehicle stopped."
        - A vehicle that moves off the road needs a Quality check, or has a mishap in the dust.
      fetch:
        - A 2' × 2' table with the generator's entrance and firm roads.
    values:
      turns: 6
      opens: blue
      held_for: 1
      airless: true
      notes: ["2' × 2', with the generator's entrance and firm roads marked"]
      scoring:
        - side: blue
          name: "Units of half strength or more within 6\" of the generator"
          points: 5
          claim: 4
          at_end: true
        - {side: blue, name: Main guns fired, points: -1, own: main_guns_fired}
        - {side: red, name: Killed or seriously wounded, points: 2, enemy: killed_or_maimed}
        - {side: red, name: Vehicles stopped, points: 3, enemy: vehicles_lost}
    after count_shot:
      when: actor.armoured and actor.main_gun in arms and not actor.fired_main_gun
      steps:
        - set: {actor.fired_main_gun: true}
        - change: {actor.side.main_guns_fired: 1}
    after make_move:
      when: result and who.armoured
      steps:
        - ask: Does {who} leave the road?
          assumed: true
          fields:
            off_road: {toggle: Off the road, fact: "through(who, 'dust')", key: y}
        - require: off_road
        - {roll: check(who), ask: "{who} drives through the dust"}
        - {table: dust_mishap(who), when: not check.passed}

  high-tide (p.235):
    name: The High Tide
    about: Twelve grav tanks meet the last armoured reserve before the capital.
    starters: [high-tide-dprg, high-tide-allies]
    briefing:
      special:
        - "{blue} scores 3 for a Marine tank, and 2 for a fighting suit or an Arden tank."
        - "{red} scores 3 for each tank that it destroys."
        - A vehicle that is immobilised, or has no crew standing, counts as destroyed.
      fetch:
        - A 4' × 6' table.
    values:
      turns: 8
      opens: blue
      held_for: 2
      notes: ["4' × 6'"]
      scoring:
        - {side: blue, name: Marine tanks destroyed, points: 3, enemy: own_tanks_lost}
        - side: blue
          name: Fighting suits and Arden tanks destroyed
          points: 2
          enemy: lesser_vehicles_lost
        - {side: blue, name: Guns destroyed, points: 1, enemy: guns_lost}
        - {side: red, name: Tanks destroyed, points: 3, enemy: vehicles_lost}

  red-star (p.237):
    name: Red Star, Red Streets
    about: Militia screen the retreat of an elite guard through a falling city.
    starters: [red-star-imperial, red-star-nsf]
    briefing:
      lost: The enemy scores more. {red} wins outright if no powered armour gets away.
      special:
        - "{blue} scores 1 for each guard who leaves, and 2 for each militia unit that holds."
        - "{red} scores 1 for each guard killed or seriously wounded, and 2 for mauled militia."
        - The guards never surrender in close assault.
      fetch:
        - A 3' × 3' table of ruined streets.
    values:
      turns: 6
      opens: red
      held_for: 1
      notes: ["3' × 3'. The NSF enters from the south, and the powered armour must get away"]
      scoring:
        - {side: blue, name: Guards escaped, points: 1, exit: suits}
        - {side: blue, name: Militia still standing, points: 2, own: militia_standing, at_end: true}
        - {side: red, name: Militia below half strength, points: 2, enemy: militia_mauled}
        - {side: red, name: Guards killed or seriously wounded, points: 1, enemy: suits_lost}
        - side: red
          name: No guard escaped
          wins: true
          enemy: suits_out
          without: true
          at_end: true

variables:
  turns_held: {}
  main_guns_fired: {}
  fired_main_gun: {for: vehicle, default: false, until: [turn, battle]}

derived:
  all_down: not (self.sound or self.prisoners)
  fell_by_3: 1 if self.all_down and self.turns_held < 3 else 0
  fell_by_5: 1 if self.all_down and 3 <= self.turns_held < 5 else 0
  lesser_vehicles_lost: count(self.write_offs where walker or allied)
  own_tanks_lost: self.vehicles_lost - self.lesser_vehicles_lost
  guns_lost: count(self.force where field_gun and wrecked)
  militia: self.force where infantry and not powered_armour
  militia_mauled: count(self.militia where halved)
  militia_standing: count(self.militia where able and not halved)
  suits_out: count(self.force where powered_armour and fate == 'exited')
  suits_lost: count(self.free where parent.powered_armour and condition in [dead, serious])

upgrades:
  Allied (p.235):
    about: Marks Arden's tanks for scoring in The High Tide.
    group: Vehicles
    for: vehicle

tables:
  dust_mishap(victim):
    name: Dust mishap
    about: For a vehicle that fails its Quality check off the road in The Big Suck.
    page: 233
    roll: d6
    rows:
      1: {name: blinded, set: {victim.blinded: 1}}
      2:
        name: bogged
        steps:
          - remind: "{victim} makes only half a Tactical move"
          - run: fall_short(victim, victim.pace / 2)
      3: {name: turret clogged, set: {victim.half_power: 1}}
      4:
        name: weapons ruined
        steps: {each: arm in victim.weapons, set: {arm.knocked_out: 1}}
      5:
        name: in a pit
        steps:
          - set: {victim.immobilised: 1}
          - let: {crew: victim.fit}
          - run: casualty_check(victim)
          - {run: test_morale(victim), when: victim.fit < crew}
      6: {name: down a crevasse, run: obliterate(victim)}
