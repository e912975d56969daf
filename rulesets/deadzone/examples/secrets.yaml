examples:
  boom_is_no_assault:
    name: A death by BOOM! in the middle of an Assault is not an Assault kill
    page: 48
    options: &secrets {secret_missions: true}
    teams: [{units: [Ann, Cat]}, {units: [{name: Bob, upgrades: [BOOM! (3)]}, Dan]}]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')"}
      # Both teams hold the Assault, Shoot and Blaze Away missions.
      - set: {red.secrets: "secret_goals[4:]", blue.secrets: "secret_goals[4:]"}
    play: [do assault Ann, "way=Already there, Bob", reply=Survives, r2, Ann, 4 4 1, 1 1 1]
    expect: [ann.dead and bob.dead, red.vp == 1 + 1, blue.vp == 1]

  boom_is_no_shot:
    name: Nor is it a Shoot kill, when a shot set it off
    page: 48
    options: *secrets
    teams:
      - units: [&gunner {name: Ann, items: [{name: Gun, stats: {Range: R6}, upgrades: Rapid Fire}]}]
      - units: [{name: Bob, upgrades: [BOOM! (3)]}, Cat]
    given: *fresh
    play: [do shoot Ann, Bob, "", r2, {expect: red.vp == 1 + 1}, Ann, 4 4 1, 1 1 1]
    expect: ann.dead and blue.vp == 1

  blazing_at_the_pinned:
    name: A Blaze Away scores only by Pinning a model that was standing
    page: 48
    options: *secrets
    teams: [{units: [*gunner]}, {units: [Bob, Cat]}]
    given: [{if: true, then: *fresh}, {set: {bob.pinned: 1}}]
    play:
      - do blaze_away Ann
      - Bob
      - ""
      - r1
      - expect: red.vp == 0
      - do blaze_away Ann!
      - Cat
      - ""
      - r1
    expect: red.vp == 1

  a_rampage_scores_for_the_opponent:
    name: A friend shot by a model out of control counts as the opponent's Shoot kill
    page: 48
    options: *secrets
    teams:
      - units: [{name: Ann, upgrades: [Rampage], items: [{name: Gun, stats: {Range: R6}}]}, Cat]
      - units: [Bob]
    given: [{if: true, then: *fresh}, {set: {ann.damage: 1}}]
    play: [do shoot Ann, "2", do shoot Ann, Cat, "", r2]
    expect: cat.dead and blue.vp == 1 + 1 and red.vp == 0

  seeing_secrets:
    name: A team can look at its Secret Missions, which stay out of the log
    page: 48
    options: *secrets
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: *fresh
    play: [do see_secrets, Team II]
    expect: "'Kill with an Assault' in question and 'Kill with' not in log"
