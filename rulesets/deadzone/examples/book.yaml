# The rulebook's worked examples. Where it leaves a stat out, the value here is ours.
# In every example file, Ann is the first team's model and Bob is the second's.

examples:
  shooting_from_above:
    name: High Ground makes four dice, and three successes beat two by one
    page: 21
    teams:
      - units: [{name: Ann, stats: {RA: 4+}, items: [&gun {name: Gun, stats: {Range: R6}}]}]
      - units: [&enforcer {name: Bob, stats: {SV: 4+, AR: 1, HP: 2}}]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')"}
    play: [do shoot Ann, high, 1 5 6 6, 3 4 5]
    expect:
      - "'1 [5] [6] [6] vs 3 [4] [5]' in log"
      - "'loses no HP: 1 damage − 1 Armour' in log"

  assault_on_the_injured:
    name: Moving in, larger, on an Injured foe is six dice against three
    page: 22
    teams:
      - units: &feromite
          - name: Ann
            stats: {FI: 4+, SZ: 2}
            items: [{name: Claws, stats: {Range: CC, AP: AP2}}]
      - units: [{name: Bob, stats: {FI: 4+, HP: 2}}]
    given: *fresh
    play:
      - set Bob.damage 1
      - do advance Ann
      - do assault Ann
      - expect: "'6d8' in working and 'against 3d8' in working"
      - ""
      - 2 3 3 4 5 7
      - 1 2 4
    expect: ["'Bob loses 2 HP' in log", bob.dead, red.vp == 1, actions_used == 1]

  assault_on_the_larger:
    name: A larger foe Survives with four dice, and AP2 cancels its Armour
    page: 22
    teams:
      - units: *feromite
      - units: [{name: Bob, stats: {SV: 5+, AR: 2, HP: 2, SZ: 3}}]
    given: *fresh
    play: [do advance Ann, do assault Ann, reply=Survives, 1 1 4 5, 1 2 4 7]
    expect: bob.damage == 1 and not bob.dead

  armour_then_piercing:
    name: Armour 1 turns 2 damage into 1, and then AP1 lets 1 damage kill
    page: 25
    teams:
      - units: [{name: Ann, items: [*gun, {name: Knife, stats: {Range: CC, AP: AP1}}]}]
      - units: [*enforcer]
    given: *fresh
    play:
      - do shoot Ann
      - ""
      - r2
      - expect: bob.damage == 1 and bob.injured
      - do advance Ann
      - do assault Ann
      - ""
      - r1
    expect: bob.dead

  falling_two_cubes:
    name: From level 3 to level 1, gravity rolls three dice at 5+
    page: 26
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: *fresh
    play: [do hazard Ann, fall, "2", refuse 4 4 4 5, 4 4 5, 1 1 1]
    expect: ann.damage == 1 and ann.pinned

  piercing_keyword:
    name: AP1 leaves 1 of Armour 2, for that attack only
    page: Keywords
    teams:
      - units: [{name: Ann, upgrades: [AP1], items: [*gun]}]
      - units: [{name: Bob, stats: {AR: 2}}]
    given: *fresh
    play: [do shoot Ann, "", r2]
    expect: bob.damage == 1 and bob.AR == 2

  cloak_and_clear_shot:
    name: A Clear Shot at a cloaked model is one die up
    page: Keywords
    teams:
      - units: [{name: Ann, items: [*gun]}]
      - units: [{name: Bob, upgrades: [Cloaking Device]}]
    given: *fresh
    play: [do shoot Ann, clear, refuse 1 1 1 1 1, 1 1 1 5, 1 1 1]
    expect: bob.damage == 1

  energy_shield:
    name: A shield absorbs one of 2 damage, and Armour stops the other
    page: 33
    teams:
      - units: [{name: Ann, items: [*gun]}]
      - units: [{name: Bob, stats: {AR: 1}, upgrades: [Energy Shield (2)]}]
    given: *fresh
    play: [do shoot Ann, "", 5 6 7, 5 1 1, 3 7]
    expect: [bob.damage == 0, "'2 damage − 1 shield − 1 Armour' in log"]

  frag_five:
    name: Frag (5) rolls five dice at 4+, and nothing adds to them
    page: 34
    teams:
      - units:
          - name: Ann
            upgrades: [Holo-Sight, Ammo]
            items: [{name: Tube, stats: {Range: R6}, upgrades: [Explosive - Frag (5)]}]
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann, Bob, refuse 1 1 1 1 1 1, 1 2 3 3 4, 1 1 1]
    expect: bob.damage == 1

  blaze_away:
    name: Six dice and a bonus die make four successes, which Pin a target with two
    page: Keywords
    teams:
      - units: [{name: Ann, items: [{name: Gun, stats: {Range: R6}, upgrades: [Rapid Fire]}]}]
      - units: [Bob]
    given: *fresh
    play: [do blaze_away Ann, clear, 3 3 4 5 7 8 5, 1 5 6]
    expect: bob.pinned and not bob.damage

  recon_margin:
    name: A tie is rolled again, and three successes against one earn two effects
    page: 47
    given: &before_set_up {set: {stage: "'setup'", round: 0}}
    play:
      - do set_up
      - ""
      - 4 1 1 1 1
      - 5 1 1 1 1
      - 4 4 4 1 1
      - 5 4 4 1 1
      - Sump Rats
      - "3"
      - "5"
    expect:
      - turn == blue and face_down == 7 and 'Deploy' in question
      - "'Ash Lance moves 1 model' in reminders"

  recon_cap:
    name: A margin of five earns only three effects, and an 8 is a free choice
    page: 47
    given: *before_set_up
    play: [do set_up, "", r-5, "", "4", "6", "8", Move]
    expect: ["'Sump Rats moves 3 models' in reminders", "'Deploy' in question"]

  target_with_secrets:
    name: 150 points with Secret Missions needs 20 VP
    page: 48
    options: {secret_missions: true}
    teams: [{design: 150, units: [Ann]}, {design: 150, units: [Bob]}]
    expect: vp_target == 20

  recon_looks:
    name: Recon results of 1 and 2 show four items between them
    page: 47
    given: *before_set_up
    play: [do set_up, "", r2, "", "1", "2", take l, ""]
    expect: ["'Ash Lance sees 4 items' in question", "'look at 4 items' in reminders"]
