missions:
  quick-start:
    name: Quick start
    about: Five terminals and a new hazard each round. Hold the most terminals after round 6.
    page: 29
    values: {rounds: 6, goal: Hold the most terminals}
    result: >-
      Quick start: {winner.name + ' wins' if winner else 'a draw'} in round {round}, with
      {tally(winner or red)} of the terminals to {tally(rival(winner or red))}
    briefing:
      won: Your crew holds more terminals when round 6 ends.
      lost: The other crew holds more, and equal numbers are a draw.
      special:
        - An Interact within 1" and a passed Intellect test take a terminal.
        - A terminal stays yours until the other crew takes it.
        - A D6 sets a new environment at the start of each round.
      fetch:
        - 5 terminal markers
    triggers:
      - after: deploy
        steps:
          - each: place in ['Centre', 'NW', 'NE', 'SW', 'SE']
            run: add_element('terminal', place)
          - each: terminal in every('terminal')
            put: terminal
            at: spot_at(terminal_spots[terminal.number - 1])
          - remind: Place a terminal in the centre, and one halfway to each corner
          - run: deploy_in_halves
      - after: round_begins
        steps:
          - table: environment
          - set: {hazard: environment.value}
      - {after: judge, when: not characters, steps: {run: time_up}}
      - after: time_up
        steps:
          - let: {reds: count(held_by(red)), blacks: count(held_by(black))}
          - {say: "Terminals: {red} {reds}, {black} {blacks}.", tone: note}
          - run: end_game(ahead_by(reds - blacks))

  exploration:
    name: Exploration
    about: >-
      Search the rooms for the artifact. To win, carry it off the board and leave no enemy or NPC
      on it.
    page: Exploration
    values: {goal: Take the artifact and clear the board}
    briefing:
      won: Your crew has carried the artifact off the board, and no enemy or NPC is left on it.
      lost: The other crew does so, and if neither can it is a draw.
      special:
        - Each site can be explored once, with an Interact.
        - A site may hold corpses, a trap, a Tomb Bot, treasure or the artifact.
        - The first site explored never holds the artifact.
        - The last site holds it, unless it has been found.
        - A move that starts or ends within 3" of a corpse raises a Flesh Drone on a 4+.
        - The artifact and each Treasure Token fill a slot and take 2" off every move.
        - There is no round limit.
      fetch:
        - "{count(every('site', true))} rooms or containers, numbered"
        - An artifact marker and a few Treasure Tokens
        - Corpse tokens, 3 for each find, and as many Flesh Drones
        - A Tomb Bot for each that wakes
    triggers:
      - after: deploy
        steps:
          - ask: Spread the rooms or containers over the table
            by: none
            fields: {rooms: {number: How many, min: 6, max: 12, default: 6}}
          - each: n in range(rooms)
            run: add_element('site', 'Site ' + text(n))
          - each: site in sites
            put: site
            at: spot_at(site_spots[site.number - 1])
          - remind: Mark the sites 1 to {rooms}
          - run: deploy_in_halves
          - run: complicate
      - after: judge
        steps:
          - let:
              bearer: first(every('artifact')).parent
              thief: bearer.side if bearer.gone and not bearer.is_npc else none
          - when: thief and not npcs and not headcount(rival(thief))
            run: end_game(thief, 'The artifact is out, and no enemy or NPC is left.')
          - when: not characters or (thief and not headcount(thief))
            run: end_game(none, 'No crew can both take the artifact and clear the board.')
      - after: displace
        when: corpses
        steps:
          - whoever: body
            from: corpses
            fact: within(unit, 3)
            measure: table_within(unit, 3, body) or table_within(unit.stops, 3.5, body)
            steps:
              - run: wake([body])
            unmapped:
              offer: Passed near corpses
              key: T
              fact: within(corpses, 3, unit)
              steps: {run: disturb_corpses}

  prisoner:
    name: Prisoner
    about: >-
      The crew that deploys first holds one of the other's. Get the prisoner off its home edge
      within 6 rounds, or the kidnapper wins by keeping it on the table.
    page: Prisoner
    values:
      rounds: 6
      goal: Get the prisoner home
      first_role: The crew that deploys first is the kidnapper.
    briefing:
      won: "{hostage.side} wins if {hostage} leaves by its home edge before round 6 is over."
      lost: "{defender} wins if {hostage} is still on the table then."
      special:
        - "{hostage} began the game in the prison, with 2 Wounds."
        - Until freed, the prisoner has no AP and adds nothing to initiative or Fate cards.
        - The prison door opens to an Interact with a Strength or Intellect test.
        - A weapon with Overkill or Damage 4 can blast it open on 9 or more.
        - It is a draw if the prisoner goes out of action or leaves by another edge.
      fetch:
        - A prison with a door
    triggers:
      - after: deploy
        steps:
          - {choose: victim, from: crew(rival(turn)), random: true}
          - set: {defender: turn, hostage: victim, victim.captive: 1, victim.wounded: 2}
          - run: add_element('prison')
          - remind: Place the prison at one end, with {victim} inside
          - remind: '{turn} deploys within 6" of it'
          - remind: '{rival(turn)} deploys in the other half, 10" from the middle'
          - run: pick_halves(turn)
          - let: {door: first(every('prison')), north: turn == holds_north}
          - {put: door, at: "spot_at([15, 3 if north else 27])"}
          - {put: victim, at: "table_offset(door, 1, 0 if north else 180)"}
          - run: deploy_crew(turn, zone_around(door, 6), frontage=12)
          - run: deploy_crew(rival(turn), home_zone(rival(turn)))
          - run: complicate
      - after: leave
        when: unit == hostage and not unit.turned
        steps:
          - choose: edge
            ask: Did {unit} leave by its home edge?
            fact: other
            measure: "'y' if table_touching(unit, home_edge(unit.side)) else 'n'"
            options: {y: "Yes", n: "No"}
          - when: edge == 'y'
            run: end_game(unit.side, 'The prisoner is home.')
      - after: judge
        when: not hostage.on_table
        steps:
          - run: end_game(none, 'The prisoner is lost to both crews.')
      - after: time_up
        steps:
          - run: end_game(defender, 'The prisoner is still on the table.')

  stop-the-ritual:
    name: Stop the Ritual
    about: >-
      The crew that deploys first works the Focus six times, at most twice a round, to raise a
      monster, and must then see its rivals off. They win by clearing defenders and NPCs.
    page: Stop the Ritual
    values:
      goal: Finish or stop the ritual
      first_role: The crew that deploys first defends the ritual.
    briefing:
      won: "{defender} wins once the ritual is done and no rival is left, except as an NPC."
      lost: "{rival(defender)} wins once no defender and no NPC is on the table."
      special:
        - Each Interact by a defender at the Focus adds 1 to the ritual, at most twice a round.
        - At 6, the defender swaps the Focus for a Rabid Machine or an Ancient Horror.
        - The monster is an NPC, and attacks both crews.
        - There is no round limit.
      fetch:
        - An idol, altar or machine for the Focus
        - A Rabid Machine or an Ancient Horror
    triggers:
      - after: deploy
        steps:
          - set: {defender: turn}
          - run: add_element('focus')
          - remind: '{turn} deploys within 3" of the central Focus'
          - remind: '{rival(turn)} deploys in one half, 10" from the middle'
          - {put: every('focus'), at: "spot_at([15, 15])"}
          - run: pick_halves(rival(turn))
          - run: deploy_crew(turn, zone_around(first(every('focus')), 3), frontage=7)
          - run: deploy_crew(rival(turn), home_zone(rival(turn)))
          - run: complicate
      - after: judge
        steps:
          - let: {raiders: rival(defender)}
          - when: ritual >= 6 and not headcount(raiders)
            run: end_game(defender, 'The ritual is done, and the other crew is gone.')
          - when: not headcount(defender) and not npcs
            run: end_game(raiders, 'No defender or NPC is left.')
          - when: not characters
            run: end_game(none, 'Neither crew is left.')

kinds:
  # An element's number is its key under Interact, whatever else is listed.
  element: {abstract: true, side: field}
  terminal:
    name: Terminal
    about: An Interact and an Intellect test take it, until the other crew does the same.
    page: 29
    like: element
    modifiers: [{stats: open_to, set: "teams - [self.holder]"}]
    triggers:
      - after: operate
        steps:
          - run: tempt_fate(actor, 3 if round >= 5 else 1)
          - roll: tinkering(actor, terminal=true)
          - run: interaction(actor, tinkering)
          - require: interaction
          - set: {self.holder: actor.side}
          - {say: "{actor.side} takes the {self} terminal.", tone: good}
  site:
    name: Site
    about: A room or container, explored once with an Interact. The last holds the artifact.
    page: Exploration
    like: element
    triggers:
      - after: operate
        steps:
          - remove: self
          - cases:
              - when: sites or every('artifact')
                table: exploring(actor, self)
              - table: exploring(actor, self)
                on: 6
  prison:
    name: Prison door
    about: It opens like any door, and frees the prisoner.
    page: Prisoner
    like: element
    modifiers: [{stats: open_to, set: [hostage.side]}]
    triggers:
      - after: operate
        steps:
          - run: tempt_fate(actor, 3)
          - run: open_door(actor)
          - {run: free_captive, when: open_door}
  focus:
    name: Focus
    about: Each Interact by a defender adds 1 to the ritual, at most twice a round.
    page: Stop the Ritual
    like: element
    modifiers: [{stats: open_to, set: [defender]}]
    triggers:
      - after: operate
        steps:
          - change: {ritual: 1, rites: 1}
          - {say: "The ritual stands at {ritual} of 6.", tone: note}
          - require: ritual >= 6
          - choose: sort_of
            ask: What answers the call?
            options: {rabid_machine: Rabid Machine, ancient_horror: Ancient Horror}
          - remove: self
          - run: summon(sort_of, 'where the Focus was', at=self)
  corpse: {name: Corpse, about: On a 4+ it rises as a Flesh Drone., page: Exploration, side: field}
  artifact: {name: Artifact, about: Carried like a Treasure Token., like: prize}

derived:
  open_to: {about: The crews that can work a scenario element now., is: teams}

states:
  captive:
    name: Imprisoned
    about: It has no AP, and its Intellect does not count for initiative or Fate cards.
    page: Prisoner
    for: character
    badge: captive
    tone: bad

variables:
  holder: {for: terminal, default: none}
  defender: {about: The kidnapper or the ritual's crew., default: none}
  hostage: {default: none}
  ritual: {name: Ritual counter}
  rites: {about: Parts of the ritual done this round., until: round}

terms:
  sites: every('site')
  corpses: every('corpse')
  held_by:
    params: team
    is: every('terminal') where holder == team
  # In words, so that a script finds the round as the only number in the result.
  tally:
    params: team
    is: "['none', 'one', 'two', 'three', 'four', 'five'][count(held_by(team))]"
  artifact_due: not every('artifact') and count(every('site', true) - sites) > 1

tests:
  rising:
    mechanic: threshold
    page: Exploration
    title: Corpses
    values: {die: 6, dice: 1, target: 4}
    outcome: "{plural(successes, 'Flesh Drone')}"

tables:
  scenario_pick:
    name: Scenario
    about: Our text has lost the scenarios' card ranks, so a D3 picks among the three it has.
    page: 31
    roll: d3
    rows:
      - {on: 1, name: Exploration, steps: {set: {mission: exploration}}}
      - {on: 2, name: Prisoner, steps: {set: {mission: prisoner}}}
      - {on: 3, name: Stop the Ritual, steps: {set: {mission: "'stop-the-ritual'"}}}

  exploring:
    name: Search
    about: What a site holds. A 6 is nothing on the first search, or once the artifact is found.
    page: Exploration
    params: [actor, site]
    roll: d6
    rows:
      - on: 1
        name: Corpses
        steps:
          - times: 3
            repeat:
              - {spawn: made, kind: corpse}
              - {put: made, at: "table_offset(site, 1, 120 * count(corpses))"}
          - remind: Place 3 corpses at {site}
      - on: 2
        name: A trap
        steps:
          - run: resist(actor, agility, 'the trap', pause=true)
          - run: hit(actor, 2, none)
            when: not resist
      - on: 3
        name: A machine wakes
        steps:
          - run: summon('tomb_bot', 'at ' + site.name, at=site)
      - {on: 4, name: Nothing}
      - on: 5
        name: A cache
        steps:
          - {spawn: made, kind: treasure}
          - {put: made, at: site}
          - remind: Place a Treasure Token at {site}
      - on: 6
        name: "{'The artifact' if artifact_due else 'Nothing'}"
        steps:
          - require: artifact_due
          - {spawn: made, kind: artifact}
          - {put: made, at: site}
          - remind: Place the artifact at {site}

procedures:
  add_element:
    params: sort_of
    defaults: {called: none}
    steps:
      - {spawn: made, kind_from: sort_of, called: "{called}"}
      - set: {made.number: count(every('element'))}

  deploy_in_halves:
    name: Deployment
    about: The Active Player picks a half and deploys first, at least 10" from the middle line.
    page: 31
    steps:
      - remind: '{turn} deploys in a half, 10" from the middle, then {rival(turn)}'
      - run: pick_halves(turn)
      - each: side in [turn, rival(turn)]
        run: deploy_crew(side, home_zone(side))

  complicate:
    steps:
      # The odds on the screen have room for only eight of the rows.
      - table: complication
        ask: Complication (Ace 1 to King 13, each 1 in 13)
      - set: {hazard: complication.value}

  free_captive:
    steps:
      - remove: every('prison')
      - set: {hostage.captive: 0}

  disturb_corpses:
    page: Exploration
    steps:
      - ask: Corpses within 3" of where the move began or ended
        fields:
          near: {number: Corpses, fact: other, max: count(corpses), default: 3}
      - run: wake(corpses[:near])
        when: near

  wake:
    page: Exploration
    params: bodies
    steps:
      - roll: rising(dice=count(bodies))
      - each: body in bodies[:rising.successes]
        steps:
          - let: {grave: spot_of(body)}
          - {remove: body, forget: true}
          - run: summon('flesh_drone', 'in place of a corpse', at=grave)
