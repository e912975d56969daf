examples:
  terminals:
    name: Most terminals after round 6 wins
    page: 29
    teams:
      - units: [{name: Ash, upgrades: [Cyber-jack]}, Al]
      - units: [Bo, Cy]
    given:
      - &calm
        # Red is to act, with no hazard. Everyone has all the AP they can hold.
        if: true
        then:
          - let: {ash: "named('Ash')", al: "named('Al')", bo: "named('Bo')", cy: "named('Cy')"}
          - set: {hazard: "'clear'", turn: red}
          - {each: unit, in: characters, steps: {set: {unit.sapped: 0, unit.ap: unit.most_ap}}}
          - {move: red.hand, to: red_deck}
          - {move: black.hand, to: black_deck}
      - set: {round: 6}
    play:
      - do interact Ash
      - Centre
      - 9
      - do interact Ash
      - NW
      - 20
      - expect: ash.ap == 2
      - do interact Bo
      - SE
      - 11
      - next
      - next
      - next
    expect: phase == 'over' and winner == red

  tied_terminals:
    name: Equal terminals are a draw
    page: 29
    teams: &plain
      - units: [Ash, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {round: 6}
    play: [next, next]
    expect: phase == 'over' and not winner

  interact_fumble:
    name: A fumbled Interact knocks the model prone
    page: 21
    teams: *plain
    given: *calm
    play: [do interact Ash, Centre, 1]
    expect: ash.prone

  first_search:
    name: A 6 finds nothing at first, and then the artifact
    page: Exploration
    mission: exploration
    teams: *plain
    given: *calm
    play:
      - do interact Ash
      - Site 1
      - 6
      - expect: not every('artifact')
      - do interact Ash
      - Site 2
      - 6
    expect: count(every('artifact')) == 1

  last_site:
    name: The last site holds the artifact, and taking it off a clear board wins
    page: Exploration
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {bo.out: 1, cy.out: 1}
      - remove: "every('site')[:5]"
    play:
      - do interact Ash
      - Site 6
      - do interact Ash
      - Artifact
      - do move Ash
      - expect: "'Ash 4' in reminders"
      - take B
    expect: winner == red

  nobody_left:
    name: Leaving with the artifact while enemies remain is a draw
    page: Exploration
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {al.out: 1}
      - {spawn: prize, kind: artifact, inside: ash}
    play: [do move Ash, take B]
    expect: phase == 'over' and not winner

  corpses:
    name: Corpses rise on a 4 or more
    page: Exploration
    mission: exploration
    teams: *plain
    given: *calm
    play: [do interact Ash, Site 1, 1, do move Ash, take T, 3, 4 3 6]
    expect: count(every('flesh_drone')) == 2 and count(every('corpse')) == 1

  trap_and_bot:
    name: A trap is Damage 2, and a machine is a Tomb Bot
    page: Exploration
    mission: exploration
    teams: *plain
    given: *calm
    play: [do interact Ash, Site 1, 2, 10, 2 2, waived, do interact Ash, Site 2, 3]
    expect: ash.wounded == 1 and every('tomb_bot')

  treasure:
    name: Falling prone drops treasure
    page: 31
    mission: exploration
    teams: *plain
    given: *calm
    play:
      - do interact Ash
      - Site 1
      - 5
      - do interact Ash
      - Treasure
      - expect: ash.load == 1
      - set Ash.prone yes
    expect: not ash.prizes

  captive:
    name: The prisoner starts with 2 Wounds and no AP
    page: Prisoner
    mission: prisoner
    teams: *plain
    given: *calm
    expect: hostage.wounded == 2 and hostage.side != defender and hostage not in hostage.side.crew

  rescue:
    name: Getting the prisoner off its home edge wins
    page: Prisoner
    mission: prisoner
    teams:
      - units: [{name: Ash, upgrades: [Lockpicks]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hostage.captive: 0, hostage.wounded: 0}
      - set: {hostage: al, defender: black, al.captive: 1}
    play: [do interact Ash, Prison, 9, next, next, set Al.ap 1, do move Al, take B, y]
    expect: winner == red

  blasting:
    name: Damage of 9 breaks the prison door
    page: 31
    mission: prisoner
    teams:
      - units: [{name: Ash, items: [Grenade launcher]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hostage.captive: 0, hostage.wounded: 0}
      - set: {hostage: al, defender: black, al.captive: 1}
    play: [do blast Ash, Prison, 5 4 1 1]
    expect: not al.captive and not ash.guns

  kidnapper_wins:
    name: The kidnapper wins if the prisoner is still there after round 6
    page: Prisoner
    mission: prisoner
    teams: *plain
    given:
      - *calm
      - set: {round: 6}
      - set: {hostage.captive: 0, hostage.wounded: 0}
      - set: {hostage: al, defender: black, al.captive: 1}
    play: [next, next]
    expect: winner == black

  ritual:
    name: The ritual advances twice a round at most
    page: Stop the Ritual
    mission: stop-the-ritual
    teams: *plain
    given:
      - *calm
      - set: {defender: red}
    play:
      - do interact Ash
      - Focus
      - do interact Ash
      - Focus
      - do interact Ash
      - refuse Focus
    expect: ritual == 2 and 'interacts with what' in question

  ritual_won:
    name: At 6 a monster comes, and the defender wins on a clear board
    page: Stop the Ritual
    mission: stop-the-ritual
    teams: *plain
    given:
      - *calm
      - set: {defender: red, ritual: 5, bo.out: 1, cy.turned: 1}
    play: [do interact Ash, Focus, Ancient]
    expect: every('ancient_horror') and winner == red

  ritual_stopped:
    name: The raiders win with no defender or NPC left
    page: Stop the Ritual
    mission: stop-the-ritual
    teams: *plain
    given:
      - *calm
      - set: {defender: red, ash.out: 1, al.gone: 1}
    play: [next]
    expect: winner == black and 'No defender or NPC' in log

  darkness:
    name: Darkness is -3 on shots, unless there is light
    page: 36
    teams:
      - units: [{name: Ash, items: [Rifle]}, {name: Al, upgrades: [Spot light]}]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hazard: "'darkness'"}
    play:
      - do shoot Ash
      - Bo
      - expect: "'3 darkness' in working"
      - lit
      - 11
      - expect: "'Damage' in question"

  noxious_air:
    name: Noxious air is -2 Toughness without a mask
    page: 29
    teams:
      - units: [Ash, Al]
      - units: [{name: Bo, upgrades: [Gas mask]}, Cy]
    given:
      - *calm
      - set: {hazard: "'noxious'"}
    expect: ash.toughness == -2 and bo.toughness == 0

  noxious_complication:
    name: As a complication, noxious air is -2 on Toughness rolls
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'noxious'"}
    play:
      - do hurt Bo
      - h
      - 1
      - 3
      - expect: "'2 Noxious air' in working"

  temperature:
    name: Extreme temperature holds those who fail to 2 AP
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'temperature'"}
    play: [next, next, next, 6, 1, 1, 10, 11, 11, 11]
    expect: ash.ap == 2 and al.ap == 3

  ammo_deficit:
    name: Ammo runs out on a 1
    page: 36
    mission: exploration
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hazard: "'ammo'"}
    play: [do shoot Ash, Bo, "", 5, 1]
    expect: named('Rifle').empty

  pollen:
    name: Pollen is 2 Dread as a complication
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'pollen'"}
    play: [next, next, 10, 11, 11, 11]
    expect: ash.dread == 2 and not al.dread

  quick_pollen:
    name: Pollen is 1 Dread in the quick start
    page: 29
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'pollen'"}
    play: [next, next, 10, 11, 11, 11]
    expect: ash.dread == 1

  discharges:
    name: Electric discharges punish a Fumble
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'discharges'"}
    play: [do fight Ash, Bo, 1, 3, waived]
    expect: ash.wounded == 1

  firebugs:
    name: Firebugs burn those who save AP
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'firebugs'"}
    play: [do move Ash, next]
    expect: ash.burning

  tremors:
    name: Tremors floor those who fail
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'tremors'"}
    play: [next, next, 10, 11, 11, 11]
    expect: ash.prone and not al.prone

  psychic:
    name: Psychic disturbance makes any failed sorcery an Overload
    page: 36
    mission: exploration
    teams:
      - units: [{name: Ash, upgrades: [Sorcerer, Heal]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hazard: "'psychic'"}
    play: [do cast Ash, Bo, "", 10, 1]
    expect: ash.dread == 1

  slippery:
    name: Slippery ground is -2 Agility
    page: 36
    mission: exploration
    teams: *plain
    given:
      - *calm
      - set: {hazard: "'slippery'"}
    play: [do fight Ash, Bo, 12]
    expect: not question

  fog:
    name: Fog takes 3" off ranged weapons only
    page: 36
    mission: exploration
    teams:
      - units: [{name: Ash, items: [Rifle]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - set: {hazard: "'fog'"}
    expect: named('Rifle').range == 21 and count(ash.blades) == 1

  site_keys:
    name: A site keeps its digit when others are searched and treasure lies about
    page: Exploration
    mission: exploration
    teams: *plain
    given: *calm
    play: [do interact Ash, 1, 5, do interact Ash, 3, 4]
    expect: "[s.number for s in every('site')] == [2, 4, 5, 6] and not ash.prizes"

  terminal_keys:
    name: A terminal keeps its digit when another is held
    page: 29
    teams: *plain
    given: *calm
    play: [do interact Ash, 1, 11, do interact Ash, 2, 11]
    expect: "[t.name for t in red.terminals] == ['Centre', 'NW']"

  chained_discharge:
    name: Fumbling a Tough it Out against a discharge draws a second discharge
    page: 36
    teams: *plain
    given:
      - *calm
      - set: {hazard: discharges}
    play: [do fight Ash, Bo, 1, 3, "", 1]
    expect: "'Damage to Ash' in question"

  blasting_from_melee:
    name: A gun cannot blast a door from melee
    page: 21
    teams: &grenadier
      - units: [{name: Ash, items: [Grenade launcher]}, Al]
      - units: [Bo, Cy]
    given:
      - *calm
      - run: engage(ash, bo)
    play: [refuse do blast Ash]
    expect: ash.ap == 3

  blasting_uses_ammo:
    name: A shot at a door can use up the last ammo
    page: 36
    teams: *grenadier
    given:
      - *calm
      - set: {hazard: ammo}
    play: [do blast Ash, 4 4 1 1, 1]
    expect: named('Grenade launcher').empty and 'Remove the door' not in reminders

  blasting_from_afar:
    name: A Short-ranged gun loses a die against a distant door
    page: 13
    teams:
      - units: [{name: Ash, stats: {S: 2}, items: [Excavation laser]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do blast Ash, spread, refuse 3 3 3, 5 4]
    expect: "'Remove the door' in reminders"

  blasting_with_energy:
    name: Energy re-rolls its 1s against a door
    page: 13
    teams:
      - units:
          - name: Ash
            items: [{name: Lance, stats: {damage: 4, range: 12}, upgrades: [Energy]}]
      - units: [Bo]
    given: *calm
    play: [do blast Ash, 4 2 2 1, 5]
    expect: "'Remove the door' in reminders"

  bestial_breach:
    name: A Bestial model can break a door with a melee weapon, but not with a gun
    page: 31
    teams:
      - units:
          - {name: Ash, upgrades: [Bestial], items: [Industrial tool]}
          - {name: Al, upgrades: [Bestial], items: [Grenade launcher]}
      - units: [Bo, Cy]
    given: *calm
    play: [refuse do blast Al!, do blast Ash, 3 3 3]
    expect: ash.ap == 2 and 'Remove the door' in reminders

  forcing_a_door:
    name: A door is tested on the better of Strength and Intellect
    page: 31
    teams:
      - units: [{name: Ash, stats: {S: 2}}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do interact Ash, door, 9]
    expect: "'The door opens' in reminders"

  cabled_door:
    name: A strong model with Neural cabling may test Intellect on a door, for the re-roll
    page: 31
    teams:
      - units: [{name: Ash, stats: {S: 1}, upgrades: [Neural cabling]}, Al]
      - units: [Bo, Cy]
    given: *calm
    play: [do interact Ash, door, cleverly, 10, take N, 11]
    expect: "'The door opens' in reminders and not ash.dread"

  fleeing_past_corpses:
    name: A Flee move can raise corpses
    page: Exploration
    mission: exploration
    teams: *plain
    given:
      - *calm
      - {spawn: body, kind: corpse}
      - set: {ash.burning: 1}
    play: [do move Ash, 5, 4, "", take T, 1, 4]
    expect: every('flesh_drone') and not corpses

  leaving_past_corpses:
    name: A Move off the board can raise corpses where it began
    page: Exploration
    mission: exploration
    teams: *plain
    given:
      - *calm
      - {spawn: body, kind: corpse}
    play: [do move Ash, take B, take T, 1, 4]
    expect: ash.gone and every('flesh_drone') and not watchers

  pushed_past_corpses:
    name: A model that is pushed can raise corpses
    page: Exploration
    mission: exploration
    teams: *plain
    given:
      - *calm
      - {spawn: body, kind: corpse}
    play: [do push Ash, Bo, 5, 2, take T, 1, 3]
    expect: corpses and '0 Flesh Drones' in log
