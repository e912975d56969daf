# What tilts a mission. Each value names the team that it befalls, and the weight is the first's.

defaults:
  parts: {slot: odds}

parts:
  # Every mission has this part, which applies whatever the one that is dealt says.
  tilt:
    slot: frame
    chance: 0
    briefing:
      special:
        - text: "{team_that_is('guided')} rolls 3 more Command Dice each Round."
          when: scenario.guided
        - text: >-
            {team_that_is('drilled')} rolls another die in each Shoot, Blaze Away and Assault,
            whichever team makes it.
          when: scenario.drilled
        - {text: "{team_that_is('ahead')} starts with 4 VP.", when: scenario.ahead}
        - text: "These models of {team_that_is('mauled')} start with 1 damage: {walking_wounded}."
          when: walking_wounded
    terms:
      extra_command(team): 3 if befalls(team, 'guided') else 0
    modifiers:
      - {name: drill, roll: attack, add: 1, when: "befalls(actor.side, 'drilled')"}
      - {name: drill, roll: attack, to: counter, add: 1, when: "befalls(victim.side, 'drilled')"}
      # So that the opponent allows for it.
      - {name: drill, stats: fight_dice, add: 1, when: "befalls(unit.side, 'drilled')"}
    after take_zones:
      - each: casualty in walking_wounded
        set: {casualty.damage: 1}
      - run: score(team_that_is('ahead'), 4, 'getting there first')
        when: scenario.ahead

  tilts:
    profiles: |
      id            | weight | chance | values          | titles
      level_ground  |        | 4
      our_spotter   | -1     |        | {guided: red}
      their_spotter | 1      |        | {guided: blue}  | [Open Channel]
      their_wounds  | -1     |        | {mauled: blue}
      our_wounds    | 1      |        | {mauled: red}   | [Walking Wounded]
      our_drill     | -2     |        | {drilled: red}
      their_drill   | 2      | 2      | {drilled: blue} | [Outclassed]
      our_lead      | -1     |        | {ahead: red}
      their_lead    | 1      |        | {ahead: blue}   | [Late to the Party]
  level_ground:
    stories:
      - They know no more than you do.
      - On paper there is nothing to choose between the two teams.
      - Nobody is coming to help either side.
      - The bookmakers on the station are offering evens.
      - ""
      - ""
  our_spotter:
    stories:
      - For once you have a spotter overhead, and she is good.
      - You have broken their cipher, and they have not noticed.
  their_spotter:
    stories:
      - Assume that they can hear your radio, because they can.
      - They have someone overhead, calling out your every move.
  their_wounds:
    stories:
      - They met something on the way in, and there is a blood trail to prove it.
      - Their transport landed badly, and most of them are limping.
  our_wounds:
    stories:
      - You have come straight from the last job, and the dressings need changing.
      - Your transport hit a mine on the way, and hardly anyone walked away whole.
  our_drill:
    stories:
      - You have rehearsed this for a week, and they were told about it at breakfast.
      - Your people grew up here, and know every angle.
  their_drill:
    stories:
      - The other team has done this before, to people better than you.
      - They have had a week to learn the ground. You have had this briefing.
      - The fee is unusually generous, and now that you have seen who is coming, you know why.
  our_lead:
    stories:
      - You have been here since dawn, and half the job is done.
      - They were given the wrong time, which cost you a bottle of something good.
  their_lead:
    stories:
      - You are an hour late, and they have not wasted it.
      - They got here first, and have already sent something home to show for it.

terms:
  befalls(team, fate): scenario[fate] == team.id
  team_that_is(fate): first(teams where befalls(it, fate))
  walking_wounded: (team_that_is('mauled').roster or []) where HP > 1 and it != side.principal
