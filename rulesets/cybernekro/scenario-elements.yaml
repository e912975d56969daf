# What the scenarios put on the table, and what working each does.

kinds:
  # An element's number is its key under Interact, whatever else is listed.
  element: {abstract: true, side: field}
  Terminal (p.29):
    about: An Interact and an Intellect test take it, until the other crew does the same.
    like: element
    modifiers: [{stats: open_to, set: "teams - [self.holder]"}]
    after operate:
      - run: tempt_fate(actor, 3 if round >= 5 else 1)
      - roll: tinkering(actor, terminal=true)
      - run: interaction(actor, tinkering)
      - require: interaction
      - set: {self.holder: actor.side}
      - {say: "{actor.side} takes the {self} terminal.", tone: good}
  Site:
    about: A room or container, explored once with an Interact. The last holds the artifact.
    page: Exploration
    like: element
    after operate:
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
    after operate:
      - run: tempt_fate(actor, 3)
      - run: open_door(actor)
      - {run: free_captive, when: open_door}
  Focus:
    about: Each Interact by a defender adds 1 to the ritual, at most twice a round.
    page: Stop the Ritual
    like: element
    modifiers: [{stats: open_to, set: [defender]}]
    after operate:
      - change: {ritual: 1, rites: 1}
      - {say: "The ritual stands at {ritual} of 6.", tone: note}
      - require: ritual >= 6
      - choose: sort_of
        ask: What answers the call?
        options: {rabid_machine: Rabid Machine, ancient_horror: Ancient Horror}
      - remove: self
      - run: summon(sort_of, 'where the Focus was', at=self)
  Corpse: {about: On a 4+ it rises as a Flesh Drone., page: Exploration, side: field}
  Artifact: {about: Carried like a Treasure Token., like: prize}

derived:
  open_to: {about: The crews that can work a scenario element now., is: teams}
  terminals: every('terminal') where holder == self
  # In words, so that a script finds the round as the only number in the result.
  tally: "['none', 'one', 'two', 'three', 'four', 'five'][count(self.terminals)]"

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
  artifact_due: not every('artifact') and count(every('site', true) - sites) > 1

tests:
  rising:
    mechanic: threshold
    page: Exploration
    title: Corpses
    values: {die: 6, dice: 1, target: 4}
    outcome: "{plural(successes, 'Flesh Drone')}"

tables:
  exploring(actor, site):
    name: Search
    about: What a site holds. A 6 is nothing on the first search, or once the artifact is found.
    page: Exploration
    roll: d6
    rows:
      1:
        name: Corpses
        steps:
          - times: 3
            repeat:
              - {spawn: made, kind: corpse}
              - {put: made, at: "table_offset(site, 1, 120 * count(corpses))"}
          - remind: Place 3 corpses at {site}
      2:
        name: A trap
        steps:
          - run: resist(actor, agility, 'the trap', pause=true)
          - run: hit(actor, 2, none)
            when: not resist
      3:
        name: A machine wakes
        run: summon('tomb_bot', 'at ' + site.name, at=site)
      4: Nothing
      5:
        name: A cache
        run: uncover('treasure', 'a Treasure Token', site)
      6:
        name: "{'The artifact' if artifact_due else 'Nothing'}"
        when: artifact_due
        run: uncover('artifact', 'the artifact', site)

procedures:
  add_element(sort_of, called=none, spots=none):
    - {spawn: made, kind_from: sort_of, called: "{called}"}
    - set: {made.number: count(every('element'))}
    - {put: made, at: "spot_at(spots[made.number - 1])", when: spots}

  free_captive:
    - remove: every('prison')
    - set: {hostage.captive: 0}

  uncover(sort_of, words, site):
    - {spawn: made, kind_from: sort_of}
    - {put: made, at: site}
    - remind: Place {words} at {site}

  wake(bodies):
    page: Exploration
    steps:
      - roll: rising(dice=count(bodies))
      - each: body in bodies[:rising.successes]
        steps:
          - let: {grave: spot_of(body)}
          - {remove: body, forget: true}
          - run: summon('flesh_drone', 'in place of a corpse', at=grave)
