# The figures come from adding up every way that the exploding dice can fall, not from the app.

examples:
  shielded_shot_odds:
    name: A shot's odds run on through an Energy Shield (2)
    page: 33
    teams:
      - units: [{name: Ann, stats: {RA: 4+}, items: [&gun {name: Gun, stats: {Range: R6}}]}]
      - units: [&shielded {name: Bob, upgrades: [Energy Shield (2)]}]
    given: &fresh
      - expire: round
      - set: {turn: red}
    play: [do shoot Ann]
    expect: "'misses 51% | unharmed 18% | loses 1 HP 17% | killed 13%' in odds"

  generator_odds:
    name: In an Assault, the attacker's own Shield Generator covers its target
    page: Keywords
    teams:
      - units: [{name: Ann, stats: {FI: 4+}, upgrades: [Shield Generator (1)]}]
      - units: [Bob]
    given: *fresh
    play: [do assault Ann, way=Already there]
    expect: "'Bob killed 18%' in odds"

  shielded_survive_odds:
    name: So do the odds of a Survive test, here against a wall's two successes
    page: 33
    teams: [{units: [Ann]}, {units: [*shielded]}]
    given: [{if: true, then: *fresh}, {set: {blue.bonus_dice: 1}}]
    play: [do hazard Bob, wall, 5 5 1]
    expect: "'holds 55% | Pinned 22% | loses 1 HP 18% | killed 5%' in odds"

  # Three dice at 4+ all fail 27 times in 512.
  grenade_odds:
    name: Choosing a grenade shows its chance of landing
    page: Keywords
    teams:
      - units: [{name: Ann, stats: {RA: 4+}, upgrades: [Frag Grenade, Trip Mine]}]
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann]
    expect: "'on target 95%' in odds"

  frag_odds:
    name: Saying who is in the cube gives the odds of Frag (3) against Survive 5+
    page: 34
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: [{if: true, then: *fresh}, {set: {face_down: 1}}]
    play: [do advance Ann, do pick_up Ann, Booby Trap]
    expect: "'Pinned 51% | loses 1 HP 24% | killed 24%' in odds"

  life_support_odds:
    name: Life Support undoes any loss short of a kill
    page: Keywords
    teams:
      - units: [{name: Ann, stats: {RA: 4+}, items: [*gun]}]
      - units: [{name: Bob, upgrades: [Life Support]}]
    given: *fresh
    play: [do shoot Ann]
    expect: "'misses 51% | uses Life Support 24% | killed 24%' in odds"

  stun_odds:
    name: Any win with a Stun weapon stuns
    page: Keywords
    teams:
      - units:
          - {name: Ann, stats: {RA: 4+}, items: [{name: Gun, stats: {Range: R6}, upgrades: [Stun]}]}
      - units: [Bob]
    given: *fresh
    play: [do shoot Ann]
    expect: "'misses 51% | stunned 49%' in odds"

  friends_left_behind:
    name: The odds of moving in leave out a friend in the cube that is being left
    page: 22
    teams: [{units: [Ann, Cat]}, {units: [Bob, Dan]}]
    given: [{if: true, then: *fresh}, {run: gather(red.roster)}]
    play: [do assault Ann]
    expect: "'4d8' in working and 'moved in' in working and 'friend' not in working"
