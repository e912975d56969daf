examples:
  two_short_actions:
    name: A model takes two different short actions or one long one, and Space hands over
    page: 17
    teams: &two_each
      - units: [&ann {name: Ann, items: [{name: Gun, stats: {Range: R6}}]}, Cat]
      - units: [{name: Bob, stats: {HP: 9}}, Dan]
    given: &fresh
      - expire: round
      - set: {turn: red}
      - let: {ann: "named('Ann')", bob: "named('Bob')", cat: "named('Cat')", dan: "named('Dan')"}
    play:
      - refuse do advance Bob
      - do advance Ann
      - refuse do advance Ann
      - refuse do sprint Ann
      - refuse do advance Cat
      - do shoot Ann
      - Bob
      - ""
      - r0
      - refuse do special Ann
      - next
    expect: ann.activated and turn == blue and not active

  passing:
    name: Only the team with fewer models left may Pass
    page: 14
    teams: *two_each
    given: *fresh
    play: [refuse do pass, set Cat.activated yes, do pass, refuse do pass]
    expect: turn == blue

  first_to_finish:
    name: Who finishes first starts the next Round, with new Command Dice
    page: 14
    teams: [{units: [Ann, Cat]}, {units: [Bob]}]
    given: *fresh
    play:
      - do sprint Ann
      - do sprint Bob
      - do sprint Cat
      - next
      - 1, 3
      - 1 2 2
      - 4 5 6
      - "1"
      - "3"
      - ""
    expect:
      - round == 2 and turn == blue and not ann.activated
      - red.vp == 1 and blue.vp == 3
      - text(blue.pool) == 'Extra die, Extra die and Advance'
      - text(red.pool) == 'Shoot, Assault and Order'

  command_keywords:
    name: The best Tactician adds dice, a Relay adds a result, and a broken team cannot re-roll
    page: 15
    teams:
      - units:
          - {name: Ann, upgrades: [Tactician (2)]}
          - {name: Cat, upgrades: [Tactician (1), Communications Relay]}
      - units: [Bob, Dan, Eve]
    given:
      - {if: true, then: *fresh}
      - {each: one, in: models, steps: {set: {one.activated: 1}}}
      - set: {bob.damage: 2, dan.damage: 2}
    play: [next, "", 2 2 2 2 2, 2 2 2, ""]
    expect: red.bonus_dice == 5 and red.model_dice == 1 and not question

  combat_team_training:
    name: Exactly half a team may re-roll, and less may with Combat Team Training
    page: 15
    teams:
      - units: [Ann, Cat]
      - units: [Bob, Dan, {name: Eve, upgrades: [Combat Team Training]}]
    given: *fresh
    play: [set Cat.damage 2, set Bob.damage 2, set Dan.damage 2]
    expect: red.may_reroll and blue.may_reroll

  one_more_model:
    name: +1 Model keeps the Initiative, once in a Turn
    page: 16
    teams: [{units: [Ann, Cat, Eve]}, {units: [Bob]}]
    given: [{if: true, then: *fresh}, {set: {red.model_dice: 2}}]
    play: [do sprint Ann, next, take +, do sprint Cat, refuse do another_model, next]
    expect: turn == blue and red.model_dice == 1 and '+1' not in offers

  one_free_action:
    name: A Shoot die works after a long action, and then an Advance die is refused
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.shoot_dice: 1, red.advance_dice: 1}}]
    play:
      - do sprint Ann
      - do free_shoot Ann
      - Bob
      - ""
      - r1
      - refuse do free_advance Ann
      - set each_free_action yes
      - do free_advance Ann
    expect: bob.damage == 1 and not red.pool

  extra_dice:
    name: Extra dice stack, and either side may spend them
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.bonus_dice: 2, blue.bonus_dice: 1}}]
    play: [do shoot Ann, Bob, "extra=2, extra_against=1", 5 5 5 5 5, 5 5 1 1]
    expect: bob.damage == 3 and not red.pool and not blue.pool

  extra_dice_against_a_wall:
    name: An Extra die also helps a Survive test that stands alone
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.bonus_dice: 1}}]
    play: [do hazard Ann, wall, 5 1 1, "1", 1 1 1 5]
    expect: not ann.damage and not red.pool and not question

  bought_rerolls:
    name: Each side may buy one re-roll in a test, with any Command Die
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.order_dice: 2, blue.shoot_dice: 1}}]
    play: [do shoot Ann, Bob, "", 1 1 5, 1 1 1, take r, "6", take R, "7"]
    expect: [bob.damage == 1, red.order_dice == 1 and not blue.pool, "'Re-roll' not in offers"]

  special_order:
    name: A Special Order outlives its Leader, and is spent once in an activation
    page: 16
    teams:
      - units: [{name: Ann, stats: {Order: Charge}, upgrades: [Leader]}, Cat]
      - units: [Bob]
    given: [{if: true, then: *fresh}, {set: {red.order_dice: 2, ann.damage: 2}}]
    play: [do special_order Cat, refuse do special_order Cat]
    expect: "red.order_dice == 1 and 'Special Order: Charge' in reminders"

  both_reach_the_target:
    name: 15 VP against 12 is a draw when the target is 12
    page: Winning a Game
    given: &round_over {each: one, in: models, steps: {set: {one.activated: 1}}}
    play: [next, "15, 12"]
    expect: [vp_target == 12, "'A draw, 15 VP to 12: both' in verdict"]

  the_target_waits:
    name: Reaching the target wins only once the Round ends
    page: Winning a Game
    given: [*round_over, {set: {blue.vp: 12}}]
    play: [{expect: playing}, next, "11, 0"]
    expect: verdict == 'Sump Rats wins, 12 VP to 11'

  most_points:
    name: After Round 5, more VPs win
    page: Winning a Game
    given: [*round_over, {set: {round: 5}}]
    play: [next, "2, 1"]
    expect: verdict == 'Ash Lance wins, 2 VP to 1'

  wiped_out:
    name: After Round 5, a team with no models loses though it has more VPs
    page: Winning a Game
    teams: [{units: [Ann]}, {units: [Bob]}]
    given: [*round_over, {set: {round: 5, red.vp: 9}}]
    play: [set Ann.damage 2, next, ""]
    expect: verdict == 'Team II wins by a wipe-out, 1 VP to 9'

  size_from_costs:
    name: With no agreed size, 230 points is a 250-point game and needs 24 VP
    page: Winning a Game
    teams: [{units: [{name: Ann, stats: {Pts: 200}, items: [{name: Axe, stats: {Pts: 30}}]}]},
            {units: [Bob]}]
    expect: vp_target == 24

  scour_scoring:
    name: Scour pays 2 for Intel and for a cached item, and for kills only from Round 4
    page: Scour
    mission: scour
    teams: *two_each
    given: *fresh
    play:
      - expect: count(spots) == 12 and text(spots[:4]) == '4/4, 4/5, 5/4 and 5/5'
      - do sprint Ann
      - do pick_up Ann
      - Intel
      - do pick_up Ann
      - Ammo
      - do cache_item Ann
      - set round 3
      - set Dan.damage 2
      - expect: red.vp == 4 and not ann.item
      - set round 4
      - set Bob.damage 9
    expect: red.vp == 5

  scour_is_longer:
    name: Scour goes on after Round 5
    page: Scour
    mission: scour
    given: [*round_over, {set: {round: 5}}]
    play: [next]
    expect: round == 6 and playing

  secret_missions_score:
    name: A double scores twice, and a weapon can make its model a Specialist
    page: 48
    options: {secret_missions: true}
    teams:
      - units: [*ann]
      - units: [{name: Bob, upgrades: [Troop], items: [{name: Axe, upgrades: [Specialist]}]}, Dan]
    given:
      - {if: true, then: *fresh}
      - set: {red.secrets: "[secret_goals[2], secret_goals[2], secret_goals[4], secret_goals[5]]"}
    play: [do shoot Ann, Bob, "", r2]
    expect: red.vp == 1 + 2 + 1 and text(red.secrets) == 'Kill with an Assault'

  secret_missions_carry_over:
    name: One of two unfinished Secret Missions may be kept, and none is logged
    page: 48
    options: {secret_missions: true}
    teams: *two_each
    given:
      - *round_over
      - set: {turn: red, red.secrets: "secret_goals[4:6]"}
      - set: {blue.secrets: "[secret_goals[0], secret_goals[6]]"}
    play: [next, "0, 2", typed=no, Shoot]
    expect:
      - blue.vp == 3 and red.secrets[0].id == 'shoot' and 'Kill with' not in log
      - "[g.id for g in goals_for(red)] == ['objective', 'assault', 'shoot', 'blaze']"

  smoke_clears:
    name: Smoke stays on a 4 and clears on a 5
    page: 39
    given: [*round_over, {run: make_smoke}, {run: make_smoke}]
    play: [next, "", "4", "5"]
    expect: text(clouds) == 'Smoke 1' and 'Remove Smoke 2' in reminders

  secret_missions_typed:
    name: Real d8s give Secret Missions without entering the log, and an impossible one is refused
    page: 48
    options: {secret_missions: true}
    teams: *two_each
    given: [*round_over, {set: {turn: red, red.secrets: "[]", blue.secrets: "[]"}}]
    play: [next, "0, 0", "", refuse 2, "7", "8", Claim]
    expect:
      - "[g.id for g in red.secrets] == ['blaze', 'objective']"
      - "'Blaze' not in log"

  the_end_phase_is_not_cancelled:
    name: Esc cannot skip the End Phase or the next Round's Command Dice
    page: 14
    teams: *two_each
    given: [*round_over]
    play: [next, refuse esc, "0, 0", refuse esc]
    expect: round == 2 and 'Command Dice' in question

  a_die_is_spent_once:
    name: The Shoot die that pays for a shot cannot buy its re-roll too
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.shoot_dice: 1}}]
    play: [do free_shoot Ann, Bob, "", 1 1 5, 1 1 1]
    expect: red.shoot_dice == 0 and 'Re-roll' not in offers

  an_assault_die_is_spent_once:
    name: Nor can the Assault die
    page: 16
    teams: *two_each
    given:
      - {if: true, then: *fresh}
      - set: {red.assault_dice: 1}
      - {run: gather, with: {crowd: "[ann, bob]"}}
    play: [do free_assault Ann, "", 1 1 5, 1 1 1]
    expect: red.assault_dice == 0 and 'Re-roll' not in offers

  an_unused_die_is_kept:
    name: Cancelling a free Shoot action keeps its die
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.shoot_dice: 1}}]
    play: [do free_shoot Ann, Bob, esc]
    expect: red.shoot_dice == 1 and not commands_spent

  a_die_with_no_target_is_kept:
    name: So does finding nobody to shoot at
    page: 16
    teams:
      - units: [{name: Ann, upgrades: [Honourable], items: [{name: Gun, stats: {Range: R6}}]}]
      - units: [Bob]
    given: [{if: true, then: *fresh}, {set: {red.shoot_dice: 1, bob.pinned: 1}}]
    play: [do free_shoot Ann]
    expect: red.shoot_dice == 1 and not commands_spent

  no_pause_when_armour_holds:
    name: Play stops for a Survive re-roll only if HP would be lost
    page: 25
    teams: [{units: [{name: Ann, stats: {AR: 1}}]}, {units: [Bob]}]
    given: [{if: true, then: *fresh}, {set: {red.order_dice: 1, face_down: 1}}]
    play: [do advance Ann, do pick_up Ann, Booby Trap, "", 4 1 1, 1 1 1]
    expect: not ann.damage and 'Scatter' in question

  command_dice_need_faces:
    name: Command Dice typed as a bare result are asked for again
    page: 15
    teams: *two_each
    given: [*round_over, {set: {turn: red}}]
    play: [next, "0, 0", r2, 1 2 3, 1 2 3]
    expect: count(red.pool) == 3 and count(blue.pool) == 3

  one_more_model_by_key:
    name: +1 Model ends the activation, and the same team picks who is next
    page: 16
    teams: *two_each
    given: [{if: true, then: *fresh}, {set: {red.model_dice: 1}}]
    play: [do sprint Ann, do another_model, next]
    expect: ann.activated and active == cat and not red.model_dice

  passing_when_asked:
    name: A team that may Pass can do so when it is asked who acts
    page: 14
    teams: [{units: [Ann]}, {units: [Bob, Dan]}]
    given: *fresh
    play: [next, Pass]
    expect: turn == blue and not ann.activated

  finishing_by_a_death:
    name: A team whose last waiting model is killed has finished first
    page: 14
    teams: [{units: [*ann]}, {units: [Bob]}]
    given: *fresh
    play: [do shoot Ann, "", r2, next]
    expect: finished_first == blue

  conceding:
    name: A team's VPs can be corrected, and one that concedes loses whatever they are
    page: Winning a Game
    play: [do adjust, Ash Lance, total=7, do concede, Ash Lance]
    expect: verdict == 'Sump Rats wins by concession, 0 VP to 7'
