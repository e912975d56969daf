# What one job of an operation leaves to the next. An objective names the `spoils` of winning it.

defaults:
  parts: {slot: aftermath, chance: 0, weight: -1}

parts:
  clean_slate: {name: Nothing, chance: 1, weight: 0}
  funded:
    name: Well funded
    stories: ["What you took from {last_site} sold well, and you are better equipped for it."]
    briefing: {special: [Each hero starts with a token.]}
    after deploy_team:
      - {each: hero in heroes, set: {hero.support: 1}}
  Blackout:
    stories: ["Their power has been failing ever since you blew up {last_site}."]
    briefing: {special: [Visibility is 2 higher.]}
    after place_objectives:
      change: {visibility: 2}
  Leaderless:
    stories:
      - Since the killing at {last_site}, their officers have been finding reasons to stay home.
    values: {absent: [elite]}
  Bloodied:
    stories: ["They have not yet replaced the people whom they lost at {last_site}."]
    values: {absent: [grunt, elite]}
  informed:
    name: Well informed
    stories: ["Thanks to {last_site}, we know where every one of them will be standing."]
    briefing: {special: [The starting Red Force is targeted.]}
    before deploy_team:
      - {each: bogey in standing, set: {bogey.targeted: 1}}
  Their codes:
    stories: ["The codes from {last_site} still work."]
    briefing: {special: [Interacts and cautious moves have target numbers 2 lower.]}
    modifiers:
      - {name: their codes, roll: interaction, to: target, add: -2}
      - {name: their codes, roll: cautious, to: target, add: -2, floor: 1}
  Off their map:
    stories: ["They are still combing {last_site} for you, which has thinned the guard here."]
    values: {absent: [grunt, elite]}
  hornets_nest:
    name: Stirred up
    weight: 1
    stories:
      - After the mess at {last_site}, nobody on their side is sleeping.
      - They have been on alert ever since {last_site}.
    briefing: {special: ["Every bogey starts alert, and each Grunt with a token."]}
    before deploy_team:
      - {each: bogey in standing, set: {bogey.alert: 1}}
      - {each: bogey in standing where grunt, set: {bogey.support: 1}}

  strangers: {slot: grudge, name: Nobody you know, chance: 1, weight: 0}
  old_enemy:
    name: An old enemy
    slot: grudge
    weight: 1
    titles: [Unfinished Business, "{nemesis.name} Again"]
    stories:
      - "{nemesis.name} walked away from {nemesis.site}, and has been asking about {hated} by name."
      - "{nemesis.name} was disgraced by {nemesis.site}, and blames {hated} for it."
      - "{nemesis.name} has kept a picture of {hated} ever since {nemesis.site}."
    briefing:
      special:
        - "{nemesis.name or 'An old enemy'} is the Boss, has +1 Att, and pays 1 XP each if killed."
        - {text: "{hated} starts targeted.", when: hated in heroes}
    modifiers: [{stats: Att, add: 1, when: unit.returning}]
    before deploy_team:
      - require: nemesis
      - let: {chief: first(bogeys where boss)}
      - write: {chief.name: "{nemesis.name}"}
      - set: {chief.returning: true, chief.priority: true}
      - {set: {hated.targeted: 1}, when: hated in heroes}
