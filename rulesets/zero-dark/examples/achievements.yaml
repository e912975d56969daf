# Each of these starts with the node already out, so that abandoning or leaving ends a won mission.

examples:
  all_clear_and_perfect_break:
    name: An unhurt win is both All Clear and Perfect Break, and the carrier is the Goalscorer
    page: 64
    given: &node_out {set: {main_objective.secured_by: "named('Rook')"}}
    play: [do abandon, "y"]
    expect:
      - reasons == ['All Clear', 'Perfect Break', 'Goalscorer']
      - "[h.gained for h in heroes] == [3, 2, 2, 2]"

  all_clear_only:
    name: One wound spoils Perfect Break
    page: 64
    given: *node_out
    play: [set Wren.wounded 1, do abandon, "y"]
    expect: reasons == ['All Clear', 'Goalscorer']

  no_witnesses:
    name: No Witnesses ignores bogeys that are down
    page: 64
    teams: [units: [Rook]]
    given: [*node_out, {each: bogey, in: bogeys, steps: {set: {bogey.down: 1}}}]
    play: [do leave Rook]
    expect: awarded(named('Rook'), 'No Witnesses') == 1

  assassins_and_priority_target:
    name: Two dead Bosses are Assassins, and one that was an objective pays as well
    page: 64
    given: [*node_out, {spawn: chief, kind: boss}, {set: {chief.priority: true}}]
    play: [do shoot Rook, Boss 9, "5", r4, do shoot Rook!, Boss 10, "5", r4, do abandon, "y"]
    expect:
      awarded(named('Wren'), 'Assassins') == 1 and awarded(named('Wren'), 'Priority Target') == 1

  next_time_its_personal:
    name: A Boss kills a hero, and the survivors take it personally
    page: 64
    given: *node_out
    play: [next, as, Wren, "5", r5, do abandon, "y"]
    expect: "[h.gained for h in heroes] == [2, 0, 1, 1]"

  pyrrhic_victory:
    name: The only hero left earns 2 XP
    page: 64
    given: *node_out
    play: [set Wren.wounded 3, set Moss.wounded 4, set Vesper.wounded 5, do leave Rook]
    expect: reasons == ['Pyrrhic Victory', 'Goalscorer'] and named('Rook').gained == 3

  up_to_the_wire:
    name: A win on the last card earns 1 XP
    page: 64
    given: [*node_out, {move: "[c for c in control if c.id != '2D']", to: discard}]
    play: [next, 2d, Grunt 1, Rook]
    expect: awarded(named('Moss'), 'Up to the Wire') == 1

  emjay_xp:
    name: A live emjay pays each hero 1 XP, and its own hero 2
    page: 66
    teams: [units: [Rook, {name: Bo, upgrades: emjay}]]
    given: *node_out
    play: [do abandon, "y"]
    expect: "[awarded(h, 'Emjay') for h in heroes] == [1, 2]"

  emjay_needs_a_win:
    name: Giving up at once earns nothing from an emjay
    page: 66
    teams: [units: [Rook, {name: Bo, upgrades: emjay}]]
    play: [do abandon, "y"]
    expect: "[h.gained for h in heroes] == [0, 0]"

  insane_xp:
    name: Insane adds 2 XP to a win and its complication
    page: 64
    options: {difficulty: insane}
    given: *node_out
    play: [next, joker, "4", Wren, do abandon, "y"]
    expect: named('Wren').gained == 5

  hard_xp:
    name: Hard adds 1
    page: 64
    options: {difficulty: hard}
    given: *node_out
    play: [do abandon, "y"]
    expect: named('Wren').gained == 3

  easy_xp:
    name: Easy takes 1 away, but not below 0
    page: 64
    options: {difficulty: easy}
    play: [do abandon, "y"]
    expect: named('Wren').gained == 0 and awarded(named('Wren'), 'Easy') == -1

  rescue_achievements:
    name: One captive is I Owe You One, two Goshdarn Hero, and three Just Showing Off Now
    page: 68
    mission: rescue
    given:
      - {each: goal, in: "objectives[:3]", steps: {set: {goal.secured_by: "named('Rook')"}}}
      - set: {"last(objectives).secured_by": "named('Wren')"}
    play: [do abandon, "y"]
    expect: "[h.gained for h in heroes] == [9, 3, 2, 2]"

  goshdarn_hero:
    name: Two captives pay 2 XP, and 2 more
    page: 68
    mission: rescue
    given: {each: goal, in: "objectives[:2]", steps: {set: {goal.secured_by: "named('Rook')"}}}
    play: [do abandon, "y"]
    expect: named('Rook').gained == 6 and 'Just Showing Off Now' not in reasons
