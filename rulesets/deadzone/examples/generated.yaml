# Each deals its mission after Patrol's set-up, and then sets it out.

examples:
  a_plant_is_wrecked_once:
    name: With the map off, a team names what it holds, and a wrecked plant is gone
    teams: &pair
      - units: [{name: Ann, upgrades: [Leader]}, {name: Al}]
      - units: [{name: Bob, stats: {RA: 4+}, items: [{name: Rifle, stats: {Range: R6}}]}]
    given:
      - deal: job
        from: generated
        including: "['demolition', 'dust', 'nothing_more', 'their_lead']"
      - embark: job
      - run: take_zones(red)
      - run: claim_site(red, first(open_to(red)))
    expect:
      - red.vp == 4 and count(open_to(red)) == 1 and count(open_to(blue)) == 2
      - blue.vp == 4 and scenario.rating == 'Hard'
      - named('Bob').main_gun.reach == 4

  only_a_key_holder_holds_a_lock:
    name: A lock scores for a Leader alone, and the Leader is worth more dead
    terrain: &open [{kind: crates, at: [7, 1], size: [1, 1]}]
    teams: *pair
    given:
      - remove: objectives
      - deal: job
        from: generated
        including: "['two_keys', 'dust', 'red_mist', 'level_ground']"
      - embark: job
      - run: take_zones(red)
      - {put: named('Ann'), at: "cube_at(3, 4)"}
      - {put: named('Al'), at: "cube_at(6, 5)"}
    expect:
      - count(objectives where is_held_by(red, it)) == 1
      - kill_value(named('Ann')) == 3 and kill_value(named('Al')) == 1

  the_search_ends_with_one_site:
    name: Searching leaves one site, which is worth 3 VP
    teams: *pair
    given:
      - deal: job
        from: generated
        including: "['search', 'downpour', 'red_mist', 'our_wounds']"
      - embark: job
      - run: take_zones(red)
      - repeat: {run: "claim_site(red, first(objectives))"}
        while: objectives where unsearched
    expect:
      - "[site.prize for site in objectives] == [3]"
      - named('Al').damage == 1 and named('Bob').stealthy

  the_opponent_is_told_which_markers:
    name: With no map, the order names only the markers that the model can score
    opponent: hard
    teams: *pair
    given:
      - deal: job
        from: generated
        including: "['demolition', 'dust', 'nothing_more', 'level_ground']"
      - embark: job
      - run: take_zones(red)
      - expire: round
      - set: {turn: blue, round: 2}
    play: [next, ""]
    expect: first(open_to(blue)).noun in reminders and first(open_to(red)).noun not in reminders

  the_opponent_does_not_loiter:
    name: Under the sentry guns, a model that holds an objective shifts within its cube
    opponent: hard
    terrain: *open
    teams: [{units: [{name: Ann}]}, {units: [{name: Bob, stats: {FI: "-"}}]}]
    given:
      - deal: job
        from: generated
        including: "['signal', 'sentry_guns', 'dust', 'level_ground']"
      - embark: job
      - expire: round
      - set: {turn: blue}
      - {put: named('Bob'), at: first(objectives)}
      - set: {"named('Bob').post": first(objectives)}
    play: [next]
    expect: named('Bob').has_stirred and named('Bob').post

  a_spotter_adds_no_re_rolls:
    name: A spotter's Command Dice are added to the roll, and not again to a re-roll
    teams: *pair
    given:
      - deal: job
        from: generated
        including: "['signal', 'dust', 'low_gravity', 'our_spotter']"
      - embark: job
    expect:
      - worked('command', {'team':red}).dice == 6 and worked('command', {'team':blue}).dice == 3
      - worked('command', {'team':red, 'dice':1}).dice == 1
      - named('Bob').airborne
