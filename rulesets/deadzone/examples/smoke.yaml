examples:
  assaulting_into_gas:
    name: An attacker that loses its fight inside a toxic cloud loses the extra HP
    page: Keywords
    teams:
      - units: [&gasser {name: Ann, stats: {HP: 9}, upgrades: [Gas Cloud (Toxic(2))]}]
      - units: [&big {name: Bob, stats: {HP: 9}}]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')"}
    play: [do release_cloud Ann, do assault Bob, Ann, "", 1 1 1 1, 5 1 1]
    expect: bob.damage == 1 + 2

  the_cloud_stays_behind:
    name: A cloud stays when its maker leaves, and walking into it meets whoever is there
    page: Keywords
    teams: [{units: [*gasser]}, {units: [*big]}]
    given: *fresh
    play:
      - do release_cloud Ann
      - do advance Ann
      - expect: not ann.gassed
      - do hazard Ann
      - A toxic cloud
      - do advance Bob
      - do hazard Bob
      - A toxic cloud
      - ""
      - 5 1 1 1
      - 1 1 1
    expect: ann.damage == 1 + 2 and actions_used == 1

  toxic_smoke:
    name: Toxic Smoke (1) does no damage, but adds 1 to HP lost in its cube until it clears
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Mortar, stats: {Range: R5}, upgrades: [Indirect - Toxic Smoke (1)]}]
      - units: [*big]
    given: *fresh
    play:
      - do shoot Ann
      - ""
      - 5 1 1
      - Bob
      - expect: "'Place Smoke 1, Toxic (1)' in reminders and actions_used == 2"
      - expect: not bob.damage and not bob.pinned and not ann.gassed
      - do hazard Bob
      - wall
      - 5 1 1
      - 1 1 1
      - expect: bob.damage == 1 + 1
      - set Bob.activated yes
      - next
      - ""
      - "5"
    expect: not clouds and not bob.gassed

  smoke_beside_toxic:
    name: Smoke with Toxic (1) is a toxic cloud, but a Toxic model's Smoke Grenade is not
    page: Keywords
    teams:
      - units: [{name: Ann, items: [{name: Flask, upgrades: [Grenade (Smoke), Toxic (1)]}]}]
      - units: [{name: Bob, upgrades: [Toxic (1), Smoke Grenade]}]
    given: *fresh
    play: [do shoot Ann, 5 1 1, Bob, do shoot Bob, 5 1 1]
    expect: bob.gassed == 1 and [c.poison for c in clouds] == [1, 0] and not question

  frag_with_a_cloud:
    name: A weapon with Frag and a cloud does both
    page: Keywords
    teams:
      - units:
          - name: Ann
            items: [{name: Bomb, upgrades: [Grenade - Frag (2), Toxic Smoke (1)]}]
      - units:
          - {name: Bob, stats: {HP: 9}, items: [{name: Pot, upgrades: [Grenade, Smoke, Blast]}]}
    given: *fresh
    play:
      - do shoot Ann
      - 5 1 1
      - Bob
      - 4 1
      - 1 1 1
      - "2"
      - expect: bob.damage == 1 + 1 and not bob.gassed
      - do stand_up Bob
      - do shoot Bob
      - 5 1 1
      - Ann
      - "2"
    expect: ann.pinned and count(clouds) == 2

  the_stronger_cloud:
    name: A weaker cloud does not thin a stronger one in the same cube
    page: Keywords
    teams: [{units: [Ann]}, {units: [Bob]}]
    given:
      - {if: true, then: *fresh}
      - run: make_smoke(3, [ann])
      - run: make_smoke(1, [ann])
    expect: ann.gassed == 3

  charged_in_gas:
    name: The HP lost to Charged counts for a toxic cloud
    page: Keywords
    teams:
      - units: [{name: Ann, stats: {HP: 9}, upgrades: [Charged, Toxic Smoke (2)]}]
      - units: [Bob]
    given: *fresh
    play: [do advance Ann, take Charged, do release_cloud Ann, next, 5 1 1]
    expect: ann.damage == 1 + 2

  a_wall_keeps_it_in_the_cube:
    name: A model that is knocked into a wall is still in its cube, and in the cloud there
    page: 26
    teams: [{units: [*gasser]}, {units: [{name: Bob, upgrades: [Knockback]}]}]
    given: *fresh
    play: [do release_cloud Ann, do assault Bob, Ann, "", r1, do hazard Ann, wall, 5 1 1, 1 1 1]
    expect: ann.damage == 2 * (1 + 2) and ann.adversaries == [bob]

  a_late_cloud_ends_the_activation:
    name: A cloud that follows an action is the last thing that the model does
    page: Keywords
    teams:
      - units: [{name: Ann, upgrades: [Ink Sac], items: [&gun {name: Gun, stats: {Range: R6}}]}]
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann, "", r0, do release_cloud Ann, refuse do advance Ann]
    expect: count(clouds) == 1

  gas_and_ink:
    name: A Gas Cloud and an Ink Sac each work once
    page: Keywords
    teams: [{units: [{name: Ann, upgrades: [Gas Cloud, Ink Sac]}]}, {units: [Bob]}]
    given: *fresh
    play: [do release_cloud Ann, do release_cloud Ann, refuse do release_cloud Ann!]
    expect: count(clouds) == 2

  smoke_blocks_sight:
    name: A shot out of smoke or into it is queried
    page: 39
    teams:
      - units: [{name: Ann, upgrades: [Gas Cloud], items: [*gun]}]
      - units: [{name: Bob, items: [*gun]}]
    given: *fresh
    play: [do release_cloud Ann, refuse do shoot Ann, do shoot Bob, refuse high, seen, r1]
    expect: ann.damage == 1

  firing_blind:
    name: From inside smoke, a Psychic weapon works as usual and Indirect fire is unseen
    page: 39
    teams:
      - units: [{name: Ann, items: [{name: Gaze, stats: {Range: R4}, upgrades: [Psychic]}]}]
      - units: [{name: Bob, items: [{name: Tube, stats: {Range: R8}, upgrades: Indirect (Blast)}]}]
    given: [{if: true, then: *fresh}, {run: make_smoke}]
    play: [do hazard Bob, Smoke, do shoot Ann, "", r1, do shoot Bob, "", 5 1 1]
    expect: bob.damage == 1 and 'Scatter' in question
