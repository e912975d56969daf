examples:
  the_opponent_asks_once:
    name: With no map, the opponent asks whom it sees, and otherwise gives an order to move
    opponent: hard
    teams: &pair
      - units: [{name: Ann}]
      - units: [{name: Bob, stats: {RA: 4+}, items: [{name: Rifle, stats: {Range: R6}}]}]
    given:
      - expire: round
      - set: {turn: blue, round: 2}
    play:
      - next
      - expect: question == 'Whom can Bob see within 6 cubes?'
      - ""
    expect: "'Bob moves 2 cubes' in reminders and 'nearest objective' in reminders"

  the_opponent_keeps_its_secrets:
    name: The opponent's Secret Missions are neither logged nor shown
    page: 48
    opponent: hard
    options: {secret_missions: true}
    teams: *pair
    play: [do see_secrets]
    expect:
      - count(blue.secrets) == 2 and secret_words(red) in question
      - not any(goal.name in log for goal in blue.secrets)

  a_hit_by_hand:
    name: A hit that is entered by hand goes through Armour
    page: 25
    teams: [{units: [{name: Ann, stats: {AR: 2, HP: 5}}]}, {units: [{name: Bob}]}]
    play: [do take_hit Ann, "amount=3, piercing=1"]
    expect: named('Ann').damage == 2

  the_opponent_stops_short_of_a_brute:
    name: On its way to an objective, a poor fighter does not run into a good one
    opponent: hard
    terrain: [{kind: crates, at: [7, 1], size: [1, 1]}]
    teams:
      - units: [{name: Ann, stats: {FI: 3+, SV: 3+, AR: 2, HP: 5}}]
      - units: [{name: Bob, stats: {FI: "-"}}]
    given:
      - expire: round
      - remove: item_tokens + (objectives where square != square_of(cube_at(5, 5)))
      - set: {turn: blue}
      - {put: named('Bob'), at: "cube_at(8, 8)"}
      - {put: named('Ann'), at: "cube_at(6, 6)"}
    play: [next]
    expect: cube_of(named('Bob')).name == 'cube 7/7'

  the_opponent_keeps_its_objective:
    name: With no map, a team that scored an objective asks who is on it, and leaves it there
    opponent: hard
    teams: *pair
    given:
      - run: claim_objectives(blue, 2)
      - expire: round
      - set: {turn: blue, round: 2}
    play:
      - next
      - ""
      - expect: question == 'Bob is in the cube of an objective?'
      - "Yes"
      - next
    expect: "'Bob stays where it is' in log and 'Bob moves' not in log"

  the_opponent_does_not_overstack:
    name: With no map, the opponent does not charge into a cube that it knows to be full
    page: 11
    opponent: hard
    teams:
      - units: [Ann]
      - units: [{name: Bob, stats: {FI: 3+}}, {name: Ogre, stats: {SZ: 4}}]
    given:
      - expire: round
      - run: gather([named('Ann'), named('Ogre')])
      - set: {turn: blue, "named('Ogre').activated": 1}
    play: [next, Ann]
    expect: "'Bob sprints' in log"

  the_opponent_saves_its_dice_from_a_shot_that_cannot_hurt_much:
    opponent: hard
    teams:
      - units: [{name: Ann, stats: {RA: 4+}, items: [{name: Rifle, stats: {Range: R6}}]}]
      - units: [{name: Bob, stats: {AR: 1, HP: 4, VP: 3}}]
    given:
      - expire: round
      - set: {turn: red, blue.bonus_dice: 2}
    play: [do shoot Ann, "", 1 1 1]
    expect: blue.bonus_dice == 2
