missions:
  quick-start (p.29):
    name: Quick start
    about: Five terminals and a new hazard each round. Hold the most terminals after round 6.
    values: {rounds: 6, goal: Hold the most terminals}
    result: >-
      Quick start: {winner.name + ' wins' if winner else 'a draw'} in round {round}, with
      {(winner or red).tally} of the terminals to {((winner or red).rival).tally}
    briefing:
      won: Your crew holds more terminals when round 6 ends.
      lost: The other crew holds more, and equal numbers are a draw.
      special:
        - An Interact within 1" and a passed Intellect test take a terminal.
        - A terminal stays yours until the other crew takes it.
        - A D6 sets a new environment at the start of each round.
      fetch:
        - 5 terminal markers
    after deploy:
      - each: place in ['Centre', 'NW', 'NE', 'SW', 'SE']
        run: add_element('terminal', place, terminal_spots)
      - remind: Place a terminal in the centre, and one halfway to each corner
      - run: deploy_in_halves
    after round_begins:
      - table: environment
      - set: {hazard: environment.value}
    after judge: {when: not characters, run: time_up}
    after time_up:
      - let: {reds: count(red.terminals), blacks: count(black.terminals)}
      - {say: "Terminals: {red} {reds}, {black} {blacks}.", tone: note}
      - run: end_game(ahead_by(reds - blacks))

  Exploration:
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
    after deploy:
      - ask: Spread the rooms or containers over the table
        by: none
        fields: {rooms: {number: How many, min: 6, max: 12, default: 6}}
      - each: n in range(rooms)
        run: add_element('site', 'Site ' + text(n), site_spots)
      - remind: Mark the sites 1 to {rooms}
      - run: deploy_in_halves
      - run: complicate
    after judge:
      - let:
          bearer: first(every('artifact')).parent
          thief: bearer.side if bearer.gone and not bearer.is_npc else none
      - when: thief and not npcs and not thief.rival.headcount
        run: end_game(thief, 'The artifact is out, and no enemy or NPC is left.')
      - when: not characters or (thief and not thief.headcount)
        run: end_game(none, 'No crew can both take the artifact and clear the board.')
    after displace:
      - require: corpses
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
          steps:
            - ask: Corpses within 3" of where the move began or ended
              fields:
                near: {number: Corpses, fact: other, max: count(corpses), default: 3}
            - run: wake(corpses[:near])
              when: near

  Prisoner:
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
    after deploy:
      - {choose: victim, from: turn.rival.crew, random: true}
      - set: {defender: turn, hostage: victim, victim.captive: 1, victim.wounded: 2}
      - run: add_element('prison')
      - remind: Place the prison at one end, with {victim} inside
      - remind: '{turn} deploys within 6" of it'
      - remind: '{turn.rival} deploys in the other half, 10" from the middle'
      - run: pick_halves(turn)
      - let: {door: first(every('prison')), north: turn == holds_north}
      - {put: door, at: "spot_at([15, 3 if north else 27])"}
      - {put: victim, at: "table_offset(door, 1, 0 if north else 180)"}
      - run: deploy_crew(turn, zone_around(door, 6), frontage=12)
      - run: deploy_crew(turn.rival)
      - run: complicate
    after leave:
      - require: unit == hostage and not unit.turned
      - choose: edge
        ask: Did {unit} leave by its home edge?
        fact: other
        measure: "'y' if table_touching(unit, unit.side.home_edge) else 'n'"
        options: {y: "Yes", n: "No"}
      - when: edge == 'y'
        run: end_game(unit.side, 'The prisoner is home.')
    after judge:
      when: not hostage.on_table
      run: end_game(none, 'The prisoner is lost to both crews.')
    after time_up:
      run: end_game(defender, 'The prisoner is still on the table.')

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
      lost: "{defender.rival} wins once no defender and no NPC is on the table."
      special:
        - Each Interact by a defender at the Focus adds 1 to the ritual, at most twice a round.
        - At 6, the defender swaps the Focus for a Rabid Machine or an Ancient Horror.
        - The monster is an NPC, and attacks both crews.
        - There is no round limit.
      fetch:
        - An idol, altar or machine for the Focus
        - A Rabid Machine or an Ancient Horror
    after deploy:
      - set: {defender: turn}
      - run: add_element('focus', spots=[[15, 15]])
      - remind: '{turn} deploys within 3" of the central Focus'
      - remind: '{turn.rival} deploys in one half, 10" from the middle'
      - run: pick_halves(turn.rival)
      - run: deploy_crew(turn, zone_around(first(every('focus')), 3), frontage=7)
      - run: deploy_crew(turn.rival)
      - run: complicate
    after judge:
      - let: {raiders: defender.rival}
      - when: ritual >= 6 and not raiders.headcount
        run: end_game(defender, 'The ritual is done, and the other crew is gone.')
      - when: not defender.headcount and not npcs
        run: end_game(raiders, 'No defender or NPC is left.')
      - when: not characters
        run: end_game(none, 'Neither crew is left.')

tables:
  scenario_pick:
    name: Scenario
    about: Our text has lost the scenarios' card ranks, so a D3 picks among the three it has.
    page: 31
    roll: d3
    rows:
      1: {name: Exploration, set: {mission: exploration}}
      2: {name: Prisoner, set: {mission: prisoner}}
      3: {name: Stop the Ritual, set: {mission: "'stop-the-ritual'"}}
